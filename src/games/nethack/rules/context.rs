//! The level that things are being made on, and the rules as they stand there.

use super::Recipe;
use super::object_odds::ObjectOdds;
use super::species::Population;
use crate::games::nethack::GameData;
use crate::games::nethack::data::ClassTable;
use crate::games::nethack::dungeon::Region;
use crate::games::nethack::hero::{Align, Hero};
use crate::model::Depth;
use std::sync::{Arc, OnceLock};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LevelContext {
    /// It sets the level of a hero who rises with depth. On the Planes, give the Sanctum's.
    pub depth: Depth,
    /// The depth, except on the Planes and in some branches that are climbed (`level_difficulty`).
    pub difficulty: i32,
    /// Its floor within its branch (`dunlev`).
    pub number: u8,
    /// Its floor when all branches are counted in a row, which decides its gems (`ledger_no`).
    pub ledger: u8,
    pub region: Region,
    /// The alignment of monsters that it favours.
    pub bias: Option<Align>,
    pub no_teleport: bool,
    /// Whether a hole here has anywhere to lead.
    pub has_level_below: bool,
}

impl LevelContext {
    /// An ordinary level of the Dungeons of Doom.
    pub fn ordinary(depth: Depth) -> Self {
        Self {
            depth,
            difficulty: depth.get(),
            number: depth.0,
            ledger: depth.0,
            region: Region::Doom,
            bias: None,
            no_teleport: false,
            has_level_below: true,
        }
    }

    pub fn class_table(self) -> ClassTable {
        match self.region {
            Region::RogueLevel => ClassTable::RogueLevel,
            Region::Gehennom => ClassTable::Gehennom,
            _ => ClassTable::Main,
        }
    }
}

/// One version's rules, for one hero on one level.
pub struct LevelRules {
    pub data: Arc<GameData>,
    pub hero: Hero,
    /// The hero's experience level here.
    pub xl: i32,
    pub level: LevelContext,
    pub objects: Arc<ObjectOdds>,
    pub population: Population,
    /// One draw for a bag of holding, after one for any other container.
    pub(super) treasures: [OnceLock<Arc<Recipe>>; 2],
}

impl LevelRules {
    pub fn new(data: &Arc<GameData>, hero: Hero, level: LevelContext) -> Self {
        let mut rules = Self {
            data: data.clone(),
            hero,
            xl: hero.level_at(level.depth).into(),
            level,
            objects: data.object_odds.at(data, level.ledger),
            population: Population::default(),
            treasures: Default::default(),
        };
        rules.population = Population::new(&rules);
        rules
    }
}
