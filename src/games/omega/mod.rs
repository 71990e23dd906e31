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
use lore::{Lore, lore};

pub fn game() -> &'static dyn Game {
    lore()
}

impl Game for Lore {
    fn title(&self) -> &'static str {
        "Omega 0.90.4"
    }

    fn catalog(&self) -> &Catalog {
        &self.catalog
    }

    fn deepest(&self) -> Option<Depth> {
        None
    }

    fn explore(
        &'static self,
        _: &Trip,
        _: &HeroWords,
        _: &Wants,
    ) -> Result<Box<dyn Generator>, Refusal> {
        Err(Refusal::new(
            "Omega's levels are not modelled; `spoil try omega encounter` draws its monsters",
        ))
    }

    fn fight(&self) -> Option<&'static Action> {
        Some(&duel::FIGHT)
    }

    fn actions(&self) -> &'static [Action] {
        &actions::ALL
    }

    fn unmodelled_actions(&self) -> Vec<&'static str> {
        vec!["object"]
    }

    fn object_card(&self, object: ObjectId) -> Card {
        cards::object(self, object)
    }

    fn monster_card(&self, monster: MonsterId) -> Card {
        cards::monster(self, monster)
    }
}
