//! All that the makers need to know of a level.

use super::super::hero::Align;
use super::super::stock::ClassTable;
use crate::model::Depth;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Site {
    /// It sets the level of a hero who rises with depth. On the Planes, give the Sanctum's.
    pub depth: Depth,
    /// The depth, except on the Planes (`level_difficulty`).
    pub difficulty: i32,
    /// The level's number when all branches are counted in a row, which decides its gems.
    pub gem_level: i32,
    pub region: Region,
    /// The alignment of monsters that the level favours.
    pub bias: Option<Align>,
    pub no_teleport: bool,
}

impl Site {
    /// From this `gem_level` on, every gem can be drawn.
    pub const ALL_GEMS: i32 = 27;

    /// An ordinary level of the Dungeons of Doom.
    pub fn ordinary(depth: Depth) -> Self {
        let (difficulty, gem_level) = (depth.get(), depth.get());
        Self { depth, difficulty, gem_level, region: Region::Doom, bias: None, no_teleport: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Region {
    Doom,
    Oracle,
    RogueLevel,
    Mines,
    Sokoban,
    Quest,
    Gehennom,
    Vlad,
    Plane(Plane),
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Plane {
    Earth,
    Air,
    Fire,
    Water,
    Astral,
}

impl Region {
    pub fn class_table(self) -> ClassTable {
        match self {
            Self::RogueLevel => ClassTable::RogueLevel,
            Self::Gehennom => ClassTable::Gehennom,
            _ => ClassTable::Main,
        }
    }
}
