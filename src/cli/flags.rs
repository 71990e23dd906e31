//! Flags that several commands share.

use super::output::OutputArgs;
use crate::error::{Result, bail};
use crate::games::GameName;
use crate::model::spelling::suggestion;
use crate::model::{HeroWords, Xl};
use crate::question::{Amount, Precision, Sampling, Trials};
use crate::random::Seed;
use crate::runner::Shard;
use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use strum::VariantArray;

pub const DEFAULT_SEED: u64 = 1;

#[derive(clap::Args)]
pub struct Common {
    #[command(flatten)]
    pub sampling: SamplingArgs,
    #[command(flatten)]
    pub output: OutputArgs,
}

impl Common {
    /// Refuses flags that belong to the outer command, in a question that a file holds.
    pub fn check_inner(&self) -> Result<()> {
        if self.sampling.shard.is_some() || self.output.is_directed() {
            bail!(
                "--shard, --format, -o and --plot do not belong in a file's question; remove them"
            );
        }
        Ok(())
    }
}

#[derive(Clone, Copy, clap::Args)]
#[command(next_help_heading = "Sampling")]
pub struct SamplingArgs {
    /// Trials for each case: 50000, 1e6 or 1M [default: about a second's worth]
    #[arg(long, value_name = "N")]
    trials: Option<Trials>,
    /// Run until every chance is known to within this, such as 0.1%
    #[arg(long, value_name = "P", conflicts_with = "trials")]
    precision: Option<Precision>,
    /// The same seed gives the same answer [default: 1]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Run slice K of N, for `spoil merge` to add up
    #[arg(long, value_name = "K/N")]
    pub shard: Option<Shard>,
}

impl SamplingArgs {
    pub fn or_defaults(self) -> Sampling {
        self.over(Sampling { amount: Amount::Default, seed: Seed(DEFAULT_SEED) })
    }

    /// These flags as they would be typed, but for `--shard`, which does not change an answer.
    pub fn words(self) -> Vec<String> {
        let flags = [
            ("--trials", self.trials.map(|trials| trials.0.to_string())),
            ("--precision", self.precision.map(|precision| precision.0.to_string())),
            ("--seed", self.seed.map(|seed| seed.to_string())),
        ];
        flags
            .into_iter()
            .filter_map(|(flag, value)| Some([flag.to_owned(), value?]))
            .flatten()
            .collect()
    }

    /// `inner`, but for whatever these flags set.
    pub fn over(self, inner: Sampling) -> Sampling {
        let amount = self.trials.map(Amount::Trials).or(self.precision.map(Amount::Precision));
        Sampling {
            amount: amount.unwrap_or(inner.amount),
            seed: self.seed.map_or(inner.seed, Seed),
        }
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "The hero (NetHack and SLASH'EM)")]
pub struct HeroArgs {
    /// Experience level from 1 to 30, or `depth` to rise as in play [default: 1]
    #[arg(long, value_parser = xl)]
    xl: Option<Xl>,
    /// [default: wizard]
    #[arg(long)]
    role: Option<String>,
    /// [default: human]
    #[arg(long)]
    race: Option<String>,
    /// [default: neutral, where the role and race allow it]
    #[arg(long)]
    align: Option<String>,
    /// [default: male, where the role allows it]
    #[arg(long)]
    gender: Option<String>,
}

impl From<HeroArgs> for HeroWords {
    fn from(HeroArgs { xl, role, race, align, gender }: HeroArgs) -> Self {
        Self { xl, role, race, align, gender }
    }
}

fn xl(text: &str) -> std::result::Result<Xl, &'static str> {
    let fixed = text.parse().ok().filter(|level| (1..=30).contains(level)).map(Xl::Fixed);
    let by_depth = text.eq_ignore_ascii_case("depth").then_some(Xl::ByDepth);
    fixed.or(by_depth).ok_or("write a level from 1 to 30, or `depth`")
}

/// Reads a game's name however it is spelled, and offers the four to shell completion.
#[derive(Clone)]
pub struct GameParser;

impl TypedValueParser for GameParser {
    type Value = GameName;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&clap::Arg>,
        value: &std::ffi::OsStr,
    ) -> clap::error::Result<GameName> {
        let game = |text: String| {
            let games = GameName::VARIANTS.iter().map(|&game| (game.into(), game));
            let names: Vec<&str> = games.clone().map(|game| game.0).collect();
            let found = crate::model::spelling::named(&text, games).map(|game| game.1);
            found.ok_or_else(|| {
                format!("the games are {}{}", names.join(", "), suggestion(&text, names))
            })
        };
        StringValueParser::new().try_map(game).parse_ref(command, argument, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(GameName::VARIANTS.iter().map(|game| PossibleValue::new(<&str>::from(game)))))
    }
}
