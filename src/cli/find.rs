//! `spoil find`.

use super::flags::{Common, GameParser, HeroArgs};
use crate::games::GameName;
use crate::question::{By, Depths, Each, Find, Reach, Subject};

/// The chance of finding things by a depth, or on one level
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  spoil find nethack \"holy water\" \"magic whistle\" --conduct pacifist
  spoil find nethack \"2 holy water and magic lamp\" --route main+mines --depth 10
  spoil find nethack spellbook --level oracle --by count
  spoil find rogue --each object --depth 5,10 -o objects.csv")]
pub struct Args {
    #[arg(value_parser = GameParser)]
    game: GameName,
    /// Typed as a wish is: "blessed +2 GDSM", wand, altar, "2 shop and no temple"
    #[arg(value_name = "THING", required_unless_present = "each")]
    things: Vec<String>,
    /// Instead of things, a row for every one of a kind
    #[arg(long, value_name = "KIND", conflicts_with = "things", ignore_case = true)]
    each: Option<Each>,
    /// Count everything down to these depths: 10, 1..20 or 5,10,20 [default: 1..20]
    #[arg(long)]
    depth: Option<Depths>,
    /// The branches visited, such as main+mines+sokoban, or all [default: main]
    #[arg(long)]
    route: Option<String>,
    /// One level instead of a route, such as oracle or minetown
    #[arg(long, conflicts_with = "route")]
    level: Option<String>,
    /// The places that count: floor, container, shop, buried, carried (together, any), start and
    /// drops, joined by +
    #[arg(long, default_value = "any")]
    reach: Reach,
    /// Count only what this conduct can reach
    #[arg(long, conflicts_with = "reach", ignore_case = true)]
    conduct: Option<Conduct>,
    /// How to split each thing's rows
    #[arg(long, default_value = "depth", ignore_case = true)]
    by: By,
    /// Count only the trials in which this holds
    #[arg(long, value_name = "THING")]
    given: Option<String>,
    #[command(flatten)]
    hero: HeroArgs,
    #[command(flatten)]
    common: Common,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Conduct {
    Pacifist,
}

impl Args {
    pub fn into_parts(self) -> (GameName, Subject, Common) {
        let Self { each, level, route, by, given, .. } = self;
        let find = Find {
            things: self.things.iter().map(|thing| thing.trim().to_owned()).collect(),
            each,
            level,
            route,
            depths: self.depth,
            reach: self.conduct.map_or(self.reach, |Conduct::Pacifist| Reach::PACIFIST),
            by,
            given: given.map(|given| given.trim().to_owned()),
            hero: self.hero.into(),
        };
        (self.game, Subject::Find(find), self.common)
    }
}
