//! `spoil census`.

use super::flags::{Common, GameParser, HeroArgs};
use crate::games::GameName;
use crate::question::{Census, Depths, Subject};

/// Everything that one level holds, with its chance and its mean number
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  spoil census nethack --level ordinary --depth 10
  spoil census slashem --level mall --split -o mall.csv")]
pub struct Args {
    #[arg(value_parser = GameParser)]
    game: GameName,
    /// A slug, title or family; `spoil list GAME levels` has them
    #[arg(long, default_value = "ordinary")]
    level: String,
    /// 10, 1..20 or 5,10,20 [default: 1..20; for a special level, wherever it lies]
    #[arg(long)]
    depth: Option<Depths>,
    /// Add a row for each place, each blessing and each pair of them
    #[arg(long)]
    split: bool,
    #[command(flatten)]
    hero: HeroArgs,
    #[command(flatten)]
    common: Common,
}

impl Args {
    pub fn into_parts(self) -> (GameName, Subject, Common) {
        let Self { game, level, depth, split, hero, common } = self;
        (game, Subject::Census(Census { level, depths: depth, split, hero: hero.into() }), common)
    }
}
