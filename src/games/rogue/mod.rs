//! Rogue 5.2: its levels, its duels and the smaller rules of its spoiler.

mod actions;
mod cards;
mod combat;
mod duel;
mod hero;
mod level;
mod loot;
mod lore;
mod monsters;
mod objects;
mod rings;
mod roll;
#[cfg(test)]
mod tests;

use crate::model::{
    Action, Card, Catalog, Depth, Game, Generator, HeroWords, MonsterId, ObjectId, Place, Refusal,
    Trip, Wants,
};
use lore::{Lore, lore};

/// Where the amulet first lies. Monsters grow stronger with each level below it.
const AMULET_DEPTH: i32 = 26;
/// The game has no bottom. By here every monster has 75 levels or more.
const DEEPEST: Depth = Depth(100);

pub fn game() -> &'static dyn Game {
    lore()
}

impl Game for Lore {
    fn title(&self) -> &'static str {
        "Rogue 5.2"
    }

    fn catalog(&self) -> &Catalog {
        &self.catalog
    }

    fn deepest(&self) -> Option<Depth> {
        Some(DEEPEST)
    }

    fn explore(
        &'static self,
        trip: &Trip,
        hero: &HeroWords,
        wants: &Wants,
    ) -> Result<Box<dyn Generator>, Refusal> {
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
        Ok(Box::new(level::Descent::new(self, trip, wants)?))
    }

    fn fight(&self) -> Option<&'static Action> {
        Some(&duel::FIGHT)
    }

    fn actions(&self) -> &'static [Action] {
        &actions::ALL
    }

    fn object_card(&self, object: ObjectId) -> Card {
        cards::object(self, object)
    }

    fn monster_card(&self, monster: MonsterId) -> Card {
        cards::monster(self, monster)
    }
}
