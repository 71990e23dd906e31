//! Omega 0.90.4: melee on the game's clock, and the smaller rules of its monster pages.

mod actions;
mod cards;
mod clock;
mod data;
mod duel;
mod ending;
mod fight;
mod flurry;
mod hero;
mod maneuvers;
mod melee;
mod monsters;
mod objects;
mod roll;
mod rules;
mod stance;
mod status;
#[cfg(test)]
mod tests;
mod turn;

use crate::games::data::embedded;
use crate::games::layers::{Layer, Layers, Read};
use crate::model::{
    Action, Card, Catalog, Depth, Game, Generator, HeroWords, MonsterId, ObjectId, Refusal, Trip,
    Wants,
};
use data::OmegaData;
use include_dir::{Dir, include_dir};
use std::sync::{Arc, OnceLock};

struct Omega(Arc<OmegaData>);

pub fn game() -> Arc<dyn Game> {
    static DATA: OnceLock<Arc<OmegaData>> = OnceLock::new();
    Arc::new(Omega(DATA.get_or_init(|| Arc::new(embedded(OmegaData::load(&layers())))).clone()))
}

pub fn layers() -> Layers {
    static FOLDER: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/games/omega/data");
    Layers(vec![Layer::built_in("omega".into(), &FOLDER)])
}

/// The game with other data than its own.
pub fn variant(layers: &Layers) -> Read<Arc<dyn Game>> {
    Ok(Arc::new(Omega(Arc::new(OmegaData::load(layers)?))))
}

impl Game for Omega {
    fn title(&self) -> &str {
        &self.0.title
    }

    fn catalog(&self) -> &Arc<Catalog> {
        &self.0.catalog
    }

    fn deepest(&self) -> Option<Depth> {
        None
    }

    fn explore(
        self: Arc<Self>,
        _: &Trip,
        _: &HeroWords,
        _: &Wants,
    ) -> Result<Box<dyn Generator>, Refusal> {
        Err(Refusal::new(
            "Omega's levels are not modelled; `spoil try omega encounter` draws its monsters",
        ))
    }

    fn fight(self: Arc<Self>) -> Option<Action> {
        Some(duel::FIGHT.with(&self.0))
    }

    fn actions(self: Arc<Self>) -> Vec<Action> {
        actions::ALL.iter().map(|action| action.with(&self.0)).collect()
    }

    fn unmodelled_actions(&self) -> Vec<&'static str> {
        vec!["object"]
    }

    fn object_card(&self, object: ObjectId) -> Card {
        cards::object(&self.0, object)
    }

    fn monster_card(&self, monster: MonsterId) -> Card {
        cards::monster(&self.0, monster)
    }
}
