//! `spoil layout`.

use super::flags::{Common, GameParser, HeroArgs};
use crate::games::GameName;
use crate::question::Subject;

/// The depths at which games put each level and each branch's entrance
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  spoil layout nethack\n  spoil layout slashem -o layout.csv")]
pub struct Args {
    #[arg(value_parser = GameParser)]
    game: GameName,
    #[command(flatten)]
    hero: HeroArgs,
    #[command(flatten)]
    common: Common,
}

impl Args {
    pub fn into_parts(self) -> (GameName, Subject, Common) {
        (self.game, Subject::Layout { hero: self.hero.into() }, self.common)
    }
}
