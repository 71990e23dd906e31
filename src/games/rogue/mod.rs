//! Rogue 5.2: its levels, its duels and the smaller rules of its spoiler.

mod actions;
mod cards;
mod combat;
mod data;
mod duel;
mod hero;
mod level;
mod loot;
mod matchup;
mod monsters;
mod objects;
mod rings;
mod roll;
mod rules;
#[cfg(test)]
mod tests;

use crate::games::data::embedded;
use crate::games::layers::{Layer, Layers, Read};
use crate::model::{
    Action, Card, Catalog, Depth, FactSheet, FactTopic, Game, Generator, HeroWords, MonsterId,
    ObjectId, Place, Refusal, Trip, Wants,
};
use data::RogueData;
use enumset::EnumSet;
use include_dir::{Dir, include_dir};
use std::sync::{Arc, OnceLock};

/// Where the amulet first lies. Monsters grow stronger with each level below it.
const AMULET_DEPTH: i32 = 26;
/// The game has no bottom. By here every monster has 75 levels or more.
const DEEPEST: Depth = Depth(100);

struct Rogue(Arc<RogueData>);

pub fn game() -> Arc<dyn Game> {
    static DATA: OnceLock<Arc<RogueData>> = OnceLock::new();
    Arc::new(Rogue(DATA.get_or_init(|| Arc::new(embedded(RogueData::load(&layers())))).clone()))
}

pub fn layers() -> Layers {
    static FOLDER: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/games/rogue/data");
    Layers(vec![Layer::built_in("rogue".into(), &FOLDER)])
}

/// The game with other data than its own.
pub fn variant(layers: &Layers) -> Read<Arc<dyn Game>> {
    Ok(Arc::new(Rogue(Arc::new(RogueData::load(layers)?))))
}

impl Game for Rogue {
    fn title(&self) -> &str {
        &self.0.title
    }

    fn catalog(&self) -> &Arc<Catalog> {
        &self.0.catalog
    }

    fn deepest(&self) -> Option<Depth> {
        Some(DEEPEST)
    }

    fn places(&self) -> EnumSet<Place> {
        Place::Floor | Place::Carried
    }

    fn explore(
        self: Arc<Self>,
        trip: &Trip,
        hero: &HeroWords,
        wants: &Wants,
    ) -> Result<Box<dyn Generator>, Refusal> {
        if !hero.turns.is_zero() {
            return Err(Refusal::new(
                "Rogue's wandering monsters are not modelled; leave out --turns",
            ));
        }
        if *hero != HeroWords::default() {
            return Err(Refusal::new(
                "Rogue's levels are the same for every hero; leave out --xl, --role, --race, \
                 --align and --gender",
            ));
        }
        if let Some(place) = [Place::Start, Place::Drops].into_iter().find(|&p| wants.reaches(p)) {
            return Err(Refusal::new(format!(
                "the reach `{place}` is not modelled for Rogue; use `floor`, or `carried` for \
                 what monsters drop"
            )));
        }
        if matches!(trip, Trip::Journey { halts, .. } if !halts.is_empty()) {
            return Err(Refusal::new("Rogue's levels have no names; give --depth a number"));
        }
        Ok(Box::new(level::Descent::new(&self.0, trip, wants)?))
    }

    fn fight(self: Arc<Self>) -> Option<Action> {
        Some(duel::FIGHT.with(&self.0))
    }

    fn actions(self: Arc<Self>) -> Vec<Action> {
        actions::ALL.iter().map(|action| action.with(&self.0)).collect()
    }

    fn fact_sheet(
        self: Arc<Self>,
        topic: FactTopic,
        names: &[&str],
    ) -> Option<Result<FactSheet, Refusal>> {
        (topic == FactTopic::Strength).then(|| match names {
            [] => Ok(cards::strength()),
            _ => Err(Refusal::new("the table of strength takes no name; leave it out")),
        })
    }

    fn object_card(&self, object: ObjectId) -> Card {
        cards::object(&self.0, object)
    }

    fn monster_card(&self, monster: MonsterId) -> Card {
        cards::monster(&self.0, monster)
    }
}
