//! The makers of objects and monsters, which levels and actions share.
//!
//! A [`Maker`] rolls things by one [`Site`]'s [`Tables`] and lists those that matter to the question.
//! It skips whatever cannot change the answer, so of anything else it may list some, all or none.

mod artifacts;
mod births;
mod contents;
mod death;
mod draws;
mod kit;
mod monsters;
mod objects;
mod pack;
mod posts;
mod sieve;
mod site;
mod species;
mod tables;
#[cfg(test)]
mod tests;
mod usable;

pub use monsters::Birth;
pub use posts::{Rank, Shrine};
pub use site::{Plane, Region, Site};
pub use species::ClassDraw;
pub use tables::{MonsterInterest, Tables};

use super::stock::Stock;
use crate::model::{Item, ObjectId, Thing};
use crate::random::Dice;
use artifacts::Artifacts;
use births::Births;

pub struct Maker<'t> {
    pub dice: Dice,
    /// What the level holds so far.
    pub made: Vec<Thing>,
    /// Whether the level has a graveyard, where the undead seldom leave anything.
    pub graveyard: bool,
    pub stock: &'static Stock,
    pub tables: &'t Tables,
    births: Births,
    artifacts: Artifacts,
    /// The cloak that looks like an opera cloak in this game, once a vampire has needed it.
    opera_cloak: Option<ObjectId>,
    /// The objects of the monster that is being equipped.
    pack: Vec<Item>,
}

/// A moment that a maker can go back to.
#[derive(Clone, Copy, Debug)]
pub struct Mark {
    made: usize,
    artifacts: Artifacts,
}

impl<'t> Maker<'t> {
    /// A maker at the start of a game, on a level with these tables. Only this allocates.
    pub fn new(dice: Dice, tables: &'t Tables) -> Self {
        Self {
            dice,
            made: Vec::with_capacity(4096),
            graveyard: false,
            stock: tables.stock,
            tables,
            births: Births::new(tables.stock),
            artifacts: Artifacts::default(),
            opera_cloak: None,
            pack: Vec::with_capacity(64),
        }
    }

    /// Forgets the unique monsters and artifacts that have been made.
    #[inline]
    pub fn begin_game(&mut self) {
        self.births.begin_game();
        self.artifacts = Artifacts::default();
        self.opera_cloak = None;
    }

    /// Empties `made`, and counts births afresh.
    #[inline]
    pub fn begin_level(&mut self, tables: &'t Tables) {
        self.tables = tables;
        self.made.clear();
        self.graveyard = false;
        self.births.begin_level();
    }

    #[inline]
    pub fn mark(&self) -> Mark {
        Mark { made: self.made.len(), artifacts: self.artifacts }
    }

    /// Unmakes everything since `mark`, artifacts included. Births still count.
    #[inline]
    pub fn rewind(&mut self, mark: Mark) {
        self.made.truncate(mark.made);
        self.artifacts = mark.artifacts;
    }

    /// What has been listed since `mark`.
    #[inline]
    pub fn since(&self, mark: Mark) -> &[Thing] {
        &self.made[mark.made..]
    }
}
