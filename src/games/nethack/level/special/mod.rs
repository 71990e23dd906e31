//! Special levels, which are described by facts and not by maps. See `docs/special-levels.md`.

mod annex;
mod build;
mod compile;
mod file;
mod library;

pub use library::Library;

use super::cave::Cave;
use super::goods::{Chance, Count, Goods};
use super::lairs::Hall;
use super::map::{Rect, Spot, Square};
use super::terrain::Terrain;
use super::traps::Trap;
use crate::model::{MonsterId, RoomId, Thing};
use enumset::EnumSet;
use file::{Flag, Priest};

/// A level whose names are looked up, and whose described areas are laid out in the annex.
pub struct Special {
    flags: EnumSet<Flag>,
    /// The rooms and features that every such level has, and that nothing else depends on.
    fixed: Vec<Thing>,
    cave: Option<Cave>,
    covers: Vec<Rect>,
    /// The percentage of a whole maze that lies around it.
    maze: Option<i32>,
    classes: Vec<char>,
    portals: u8,
    pools: u32,
    moats: u32,
    ore: Option<u32>,
    annex: Vec<Square>,
    areas: Vec<Area>,
}

struct Area {
    ground: Ground,
    /// How many times it is made.
    count: u8,
    stairs: u8,
    /// The square kept for the way to another branch.
    link: Option<Spot>,
    fixtures: Vec<Terrain>,
    priests: Vec<Priest>,
    traps: Vec<Listed<Vec<Trap>>>,
    monsters: Vec<Listed<Who>>,
    objects: Vec<(Goods, Vec<Spot>)>,
    gold: Vec<Listed<Count>>,
    /// Whether a random square can be in a shop.
    has_shop: bool,
}

enum Ground {
    Fixed {
        dry: Vec<Spot>,
        halls: Vec<Hall>,
    },
    Cave,
    Room {
        kind: RoomId,
        chance: Chance,
        size: Option<[i32; 2]>,
        centred: bool,
    },
    /// A room within the last [`Ground::Room`].
    Inner {
        hall: Hall,
        chance: Chance,
    },
}

struct Listed<T> {
    what: T,
    count: Count,
    chance: Chance,
    /// A square for each, or none if they go on random ones.
    squares: Vec<Spot>,
}

#[derive(Clone, Copy)]
enum Who {
    Anyone,
    Class(char),
    /// The class at this position, once the level's classes are shuffled.
    Shuffled(usize),
    Species(MonsterId),
}

impl Special {
    pub fn forbids_teleporting(&self) -> bool {
        self.flags.contains(Flag::NoTeleport)
    }

    pub fn is_wooded(&self) -> bool {
        self.flags.contains(Flag::Wooded)
    }

    /// Whether all of it is on the map proper.
    pub fn is_generated(&self) -> bool {
        self.annex.is_empty()
    }
}
