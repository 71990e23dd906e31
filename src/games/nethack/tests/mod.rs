//! NetHack against counts from the real games, and its shortcuts against the long way round.
//!
//! Each comparison is that of `figures`, which a true simulator fails about once in 1.7 million.
//! There are fewer than 6,000 figures here, and all are seeded.

mod actions;
mod allocation;
mod census;
mod data;
mod dungeon;
mod everyday;
mod melee;
mod monsters;
mod narrow;
mod objects;
mod previews;
mod shapes;
mod wanderers;

use super::hero::Hero;
use super::level::{Construction, OrdinarySamplers, PlanPosition, PreparedLevel, PreparedLevels};
use super::rules::{LevelContext, LevelRules, Maker};
use super::shortcuts::{Relevance, SiftedOdds};
use super::{GameData, Version};
use crate::games::layers::{Layer, Read};
use crate::model::{Depth, Game, HeroWords, Item, Place, Sink, Stop, Thing, Trip, Wants, Xl};
use crate::random::{Dice, Seed};
use std::sync::Arc;

/// An ordinary level above Medusa, with no branch on it.
const PLAIN: PlanPosition =
    PlanPosition { link: None, is_above_medusa: true, offers_ludios: false, is_for_novelty: false };

struct Unheard;

impl Sink for Unheard {
    fn level(&mut self, _: Stop, _: &[Thing]) {}

    fn end_trial(&mut self) {}
}

fn nethack() -> Arc<GameData> {
    Version::NetHack343.data()
}

/// A version with more files laid over it.
fn amended(version: Version, files: &[(&str, &str)]) -> Read<Arc<GameData>> {
    let mut layers = version.layers()?;
    let files = files.iter().map(|&(name, text)| (name.into(), text.to_owned().into())).collect();
    layers.0.push(Layer { folder: "variant".into(), files, ..Layer::default() });
    GameData::load(layers).map(Arc::new)
}

/// A version with some words of its own file changed, and the line that they are on.
fn edited(version: Version, file: &str, old: &str, new: &str) -> (Read<Arc<GameData>>, usize) {
    let mut layers = version.layers().unwrap();
    let own = &mut layers.0.last_mut().unwrap().files;
    let text = &mut own.iter_mut().find(|it| it.0 == file).unwrap().1;
    let line = 1 + text.lines().position(|line| line.contains(old)).expect(old);
    *text = text.replacen(old, new, 1).into();
    (GameData::load(layers).map(Arc::new), line)
}

fn hero(data: &GameData, xl: u8) -> Hero {
    Hero::new(data, &HeroWords { xl: Some(Xl::Fixed(xl)), ..HeroWords::default() }).unwrap()
}

fn everything(data: &GameData) -> Wants {
    Wants::contents(&data.catalog, Place::ON_LEVEL)
}

fn at(depth: u8) -> LevelContext {
    LevelContext::ordinary(Depth(depth))
}

fn odds_for(data: &Arc<GameData>, level: LevelContext, xl: u8, wants: &Wants) -> SiftedOdds {
    let relevance = Arc::new(Relevance::new(data, wants));
    SiftedOdds::new(LevelRules::new(data, hero(data, xl), level), relevance)
}

/// Odds for which everything on a level matters.
fn odds(data: &Arc<GameData>, level: LevelContext, xl: u8) -> SiftedOdds {
    odds_for(data, level, xl, &everything(data))
}

fn ordinary(levels: &PreparedLevels, depth: u8) -> (&PreparedLevel, &OrdinarySamplers) {
    let level = levels.get(levels.data.dungeon.landmarks.ordinary, depth, Depth(depth), true);
    let Construction::Ordinary(samplers) = &level.construction else { panic!("not ordinary") };
    (level, samplers)
}

/// The result of `trial` in each of so many new games.
fn games<T>(
    odds: &SiftedOdds,
    count: u64,
    mut trial: impl FnMut(&mut Maker) -> T,
) -> impl Iterator<Item = T> {
    let mut maker = Maker::new(Dice::stream(Seed(1), count), odds);
    (0..count).map(move |_| {
        maker.begin_game();
        maker.begin_level(odds);
        trial(&mut maker)
    })
}

fn items(things: &[Thing]) -> impl Iterator<Item = (Item, Place)> {
    things.iter().filter_map(|thing| match *thing {
        Thing::Object(item, place) => Some((item, place)),
        _ => None,
    })
}

fn one_level(data: &GameData, slug: &str, depth: Option<u8>) -> Trip {
    Trip::Level { levels: vec![data.dungeon.level(slug).unwrap()], depth: depth.map(Depth) }
}

/// Every branch that a wizard can enter, to the very end.
fn whole_game(data: &GameData) -> Trip {
    Trip::Journey {
        route: data.dungeon.branches.ids().collect(),
        deepest: data.dungeon.deepest,
        halts: Vec::new(),
    }
}

/// Gives `each` all the things of each of so many trials, for a wizard whose level is the depth.
fn explore(
    data: &Arc<GameData>,
    trip: &Trip,
    wants: &Wants,
    trials: u32,
    each: impl FnMut(&[Thing]),
) {
    explore_as(Xl::ByDepth, data, trip, wants, trials, each);
}

fn explore_as(
    xl: Xl,
    data: &Arc<GameData>,
    trip: &Trip,
    wants: &Wants,
    trials: u32,
    each: impl FnMut(&[Thing]),
) {
    struct Trials<F>(Vec<Thing>, F);

    impl<F: FnMut(&[Thing])> Sink for Trials<F> {
        fn level(&mut self, _: Stop, things: &[Thing]) {
            self.0.extend(things);
        }

        fn end_trial(&mut self) {
            self.1(&self.0);
            self.0.clear();
        }
    }

    let hero = HeroWords { xl: Some(xl), ..HeroWords::default() };
    let generator = data.clone().explore(trip, &hero, wants).unwrap();
    let mut dice = Dice::stream(Seed(2), trials.into());
    generator.run(&mut dice, trials, &mut Trials(Vec::new(), each));
}
