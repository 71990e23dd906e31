//! Special levels, which are described by facts and not by maps.
//! See `docs/contributing/special-levels.md`.

mod contents;
mod file;
mod inventory;
mod library;
mod recipes;
mod scratch_map;

pub use contents::contents;
pub use library::SpecialLevels;

use super::data::ListedObject;
use super::data::rooms::RoomKinds;
use super::map::{Cave, Hall, Rect, Spot, Square, Terrain, Trap};
use super::rules::Faith;
use crate::games::layers::words;
use crate::model::{Attitude, FeatureId, MonsterId, RoomId, Thing};
use crate::random::{Chance, DiceRoll};
use enumset::EnumSet;

/// A level whose names are looked up, and whose described areas are laid out as squares.
pub struct SpecialLevel {
    pub flags: EnumSet<LevelFlag>,
    /// The rooms and features that every such level has, and that nothing else depends on.
    pub fixed: Vec<Thing>,
    /// Whose its altars are, those in temples first.
    pub gods: Vec<Faith>,
    pub cave: Option<Cave>,
    pub covers: Vec<Rect>,
    /// No patch of cave that lies within one of these is a room.
    pub frames: Vec<Rect>,
    /// The percentage of a whole maze that lies around it.
    pub maze: Option<i32>,
    /// For each time that the maze is stocked, the part of the map that is open by then.
    pub walks: Vec<Rect>,
    pub scenery: Vec<Patch>,
    pub classes: Vec<char>,
    pub portals: u8,
    pub pools: u16,
    pub moats: u16,
    pub rock: Option<u16>,
    pub described: Vec<Square>,
    pub areas: Vec<Area>,
}

words! {
    pub enum LevelFlag { NoTeleport, HardFloor, TrapDoors, Wooded, Haunted, Abandoned, Flooded }
}

/// Squares of the fixed part whose terrain varies. They are only counted.
#[derive(Clone, Copy)]
pub struct Patch {
    pub terrain: Terrain,
    pub squares: u16,
    /// The chance for each square, and for the whole.
    pub share: Chance,
    pub chance: Chance,
}

pub struct Area {
    pub shape: Shape,
    /// How many times it is tried, and the chance of each try.
    pub count: DiceRoll,
    pub exists: Chance,
    pub stairs: u8,
    /// The square kept for the way to another branch.
    pub link: Option<Spot>,
    /// Whether a random square can be in a shop.
    pub has_shops: bool,
    features: Vec<Terrain>,
    /// The squares of those that monsters can be put on.
    boulders: Vec<Spot>,
    priests: Vec<Inventoried<Priest>>,
    /// With no kinds, it is a random one.
    traps: Vec<Inventoried<Vec<Trap>>>,
    monsters: Vec<Inventoried<ListedMonster>>,
    /// Each with the class of monster that it is of, if that is stated.
    objects: Vec<(ListedObject, Option<char>, Option<Spot>)>,
    /// The amount of each heap, unless it is the usual one, and how many there are.
    gold: Vec<(Option<DiceRoll>, DiceRoll, Option<Spot>)>,
}

pub enum Shape {
    Fixed {
        dry: Vec<Spot>,
        /// A block of water, of lava and of stone, if it has any.
        others: Vec<Vec<Spot>>,
        halls: Vec<DescribedHall>,
    },
    Cave,
    Room {
        kind: RoomId,
        chance: Chance,
        size: Option<[i32; 2]>,
        is_centred: bool,
    },
    /// A room within the last [`Shape::Room`].
    Inner {
        hall: DescribedHall,
        chance: Chance,
    },
}

pub struct DescribedHall {
    pub kind: RoomId,
    pub hall: Hall,
    /// The squares that are filled.
    pub stocked: Vec<Spot>,
    /// The same two with another door, which it has half of the time.
    pub other_way: Option<(Hall, Vec<Spot>)>,
}

struct Inventoried<T> {
    what: T,
    count: DiceRoll,
    chance: Chance,
    /// A square for each, or none if they go on random ones.
    squares: Vec<Spot>,
}

struct ListedMonster {
    identity: LevelIdentity,
    attitude: Option<Attitude>,
    /// The chance that it is put on the map's top row.
    top_row: Chance,
}

enum LevelIdentity {
    Random,
    Class(char),
    /// The class at this position, once the level's classes are shuffled.
    Shuffled(usize),
    /// One of these, evenly.
    Species(Vec<MonsterId>),
}

#[derive(Clone, Copy)]
struct Priest {
    faith: Faith,
    is_high: bool,
    has_amulet: bool,
}

impl SpecialLevel {
    /// Whether `gods` says whose each of its altars is.
    pub fn states_its_gods(&self, altar: Option<FeatureId>) -> bool {
        let fixed = self.fixed.iter().filter(|&&thing| Some(thing) == altar.map(Thing::feature));
        let built = self.areas.iter().flat_map(|area| &area.features);
        fixed.count() + built.filter(|&&it| it == Terrain::Altar).count() <= self.gods.len()
    }

    /// Whether any of its shops could have the game's novelty.
    pub fn offers_novelty(&self, rooms: &RoomKinds) -> bool {
        let halls = self.areas.iter().flat_map(|area| area.shape.halls());
        halls.filter_map(|hall| rooms.all[hall.kind].shop.as_ref()).any(|it| it.novelty.is_some())
    }

    pub fn has_described_areas(&self) -> bool {
        !self.described.is_empty()
    }
}

impl Shape {
    fn halls(&self) -> &[DescribedHall] {
        match self {
            Self::Fixed { halls, .. } => halls,
            Self::Inner { hall, .. } => std::slice::from_ref(hall),
            Self::Cave | Self::Room { .. } => &[],
        }
    }
}
