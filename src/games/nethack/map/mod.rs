//! A level's geometry: rooms, corridors, doors, mazes and caves, and which squares are taken.
//!
//! Nothing here knows what a room holds. A [`Map`] rolls with dice of its own, so what is on a level
//! does not depend on whether its map was drawn.

mod bearing;
mod cave;
mod corridors;
mod crowding;
mod digger;
mod doors;
mod fixtures;
mod free_space;
mod gait;
mod geometry;
mod grid;
mod hall;
mod maze;
mod niches;
mod rock;
mod rogue_level;
mod rooms;
mod sites;
mod sketch;
mod square_set;
mod terrain;
mod traps;

pub use cave::{Cave, FIELD};
pub use corridors::Until;
pub use doors::{LONGEST_WALL, Side};
pub use free_space::FreeSpace;
pub use geometry::{ALL_COLUMNS, COLUMNS, ROWS, Rect, Spot};
pub use grid::{Mark, Square, SquareGrid};
pub use hall::Hall;
pub use maze::{MAZE, MazeStyle, share_around};
pub use niches::NicheDoor;
pub use rock::INTERIOR;
pub use rogue_level::{EMPTY_ROGUE_CELL, ROGUE_CELLS};
pub use rooms::{LARGEST_ROOM, LARGEST_STOCK, MOST_ROOMS, Room, Stairs};
pub use sites::Purpose;
pub use terrain::{DRY, SOLID, Terrain, WALKABLE, WATER};
pub use traps::Trap;

use super::data::MapRules;
use crate::random::Dice;
use corridors::{SPARE_ODDS, SpareOdds};
use doors::Doors;
use square_set::SquareSet;

pub struct Map {
    pub dice: Dice,
    rules: MapRules,
    pub grid: SquareGrid,
    pub rooms: Vec<Room>,
    /// The rooms with the way down and the way up.
    stair_rooms: [usize; 2],
    pub doors: Doors,
    pub traps: Vec<(Spot, Trap)>,
    /// Squares that have held a fountain, an altar or the like.
    fixtures: Vec<Spot>,
    /// Where digging a corridor has left a boulder.
    pub corridor_boulders: Vec<Spot>,
    /// The rooms, which corridors must go round.
    blocked: SquareSet,
    spare_odds: &'static SpareOdds,
    /// Squares in hand while a cave or maze is made.
    trail: Vec<Spot>,
    /// Where monsters and objects are, if the map is to be shown.
    glyphs: Option<Vec<(Spot, char)>>,
}

impl Map {
    /// Only this allocates.
    pub fn new(dice: Dice, rules: MapRules) -> Box<Self> {
        Box::new(Self {
            dice,
            rules,
            grid: SquareGrid::default(),
            rooms: Vec::with_capacity(128),
            stair_rooms: [0; 2],
            doors: Doors::new(rules.main_door),
            traps: Vec::with_capacity(512),
            fixtures: Vec::with_capacity(2048),
            corridor_boulders: Vec::with_capacity(128),
            blocked: SquareSet::default(),
            spare_odds: &SPARE_ODDS,
            trail: Vec::with_capacity(2048),
            glyphs: None,
        })
    }

    /// Forgets the last level, but for its squares: those are cleared only if they are drawn on.
    #[inline]
    pub fn begin_level(&mut self) {
        self.rooms.clear();
        self.doors.clear();
        self.traps.clear();
        self.fixtures.clear();
        self.corridor_boulders.clear();
        self.glyphs.iter_mut().for_each(Vec::clear);
    }

    /// The first of many squares from `find` that `suits`.
    #[inline]
    pub fn spot_where(
        &mut self,
        mut find: impl FnMut(&mut Self) -> Spot,
        suits: impl Fn(&Self, Spot) -> bool,
    ) -> Option<Spot> {
        (0..200).find_map(|_| Some(find(self)).filter(|&spot| suits(self, spot)))
    }
}
