//! Omega 0.90.4: melee on the game's clock, and the smaller rules of its monster pages.

mod actions;
mod cards;
mod clock;
mod duel;
mod hero;
mod lore;
mod maneuvers;
mod melee;
mod monsters;
mod objects;
mod roll;
mod stance;
mod status;
#[cfg(test)]
mod tests;
mod turn;

use crate::model::{
    Action, Card, Catalog, Depth, Game, Generator, HeroWords, MonsterId, ObjectId, Refusal, Trip,
    Wants,
};
use lore::lore;
use std::sync::Arc;

struct Omega;

pub fn game() -> Arc<dyn Game> {
    Arc::new(Omega)
}

impl Game for Omega {
    fn title(&self) -> &str {
        "Omega 0.90.4"
    }

    fn catalog(&self) -> &Arc<Catalog> {
        &lore().catalog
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
        Some((&duel::FIGHT).into())
    }

    fn actions(self: Arc<Self>) -> Vec<Action> {
        actions::ALL.iter().map(Into::into).collect()
    }

    fn unmodelled_actions(&self) -> Vec<&'static str> {
        vec!["object"]
    }

    fn object_card(&self, object: ObjectId) -> Card {
        cards::object(lore(), object)
    }

    fn monster_card(&self, monster: MonsterId) -> Card {
        cards::monster(lore(), monster)
    }
}
