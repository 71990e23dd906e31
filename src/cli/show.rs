//! `spoil show`.

use super::flags::{DEFAULT_SEED, GameParser, HeroArgs};
use super::output::{OutputArgs, Reply};
use crate::error::Result;
use crate::experiment::sample_level;
use crate::games::GameName;
use crate::question::{Amount, Census, Depths, Question, Sampling, Subject};
use crate::random::Seed;
use crate::report::{Asked, Body, Report};

/// One sampled level: its map, where one is generated, and its contents
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  spoil show nethack --level ordinary --depth 10 --seed 7
  spoil show nethack --level minetown")]
pub struct Args {
    #[arg(value_parser = GameParser)]
    game: GameName,
    /// A slug, title or family; `spoil list GAME levels` has them
    #[arg(long, default_value = "ordinary")]
    level: String,
    /// [default: 1; for a special level, wherever it lies]
    #[arg(long)]
    depth: Option<Depths>,
    /// Each seed gives another level
    #[arg(long, value_name = "N", default_value_t = DEFAULT_SEED)]
    seed: u64,
    #[command(flatten)]
    hero: HeroArgs,
    #[command(flatten)]
    output: OutputArgs,
}

impl Args {
    pub fn execute(self) -> Result<Reply> {
        let Self { game, level, depth, output, .. } = self;
        output.check(false)?;
        let (seed, hero) = (Seed(self.seed), self.hero.into());
        let (data, view) = sample_level(&game.game(), (&level, depth.as_ref()), &hero, seed)?;
        let asked = serde_json::json!({
            "game": game, "verb": "show", "level": level, "depths": depth, "hero": hero, "seed": seed,
        });
        // It takes the same words as a census of that level.
        let subject = Subject::Census(Census { level, depths: depth, split: false, hero });
        let census =
            Question { game, subject, sampling: Sampling { amount: Amount::Default, seed } };
        let command = census.command().replacen("census", "show", 1);
        output.deliver(Report::new(Body::Facts(data, view), Asked::new(command, &asked)))
    }
}
