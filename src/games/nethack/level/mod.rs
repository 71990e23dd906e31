//! Making one level: its stages, in the game's order, each of which draws on the map and the rules.

mod ground;
mod halls;
mod maze;
mod ordinary;
mod prepared;
mod rogue_level;
mod special;
mod special_rooms;

pub use ordinary::OrdinarySamplers;
pub use prepared::{Construction, PreparedLevel, PreparedLevels};
pub use special_rooms::{RoomSamplers, SWAMP_TRIES};

use super::dungeon::Way;
use super::map::{Map, Rect, Spot, Stairs, Terrain, Trap};
use super::rules::{Location, Maker, Squares};
use super::shortcuts::{Repeated, Sampler};
use crate::model::{Aspect, Place, Thing};
use crate::random::Dice;

pub struct Builder<'l> {
    pub maker: Maker<'l>,
    pub map: Box<Map>,
    pub level: &'l PreparedLevel,
    position: PlanPosition,
    /// The squares of the room that is being filled.
    squares: Vec<Spot>,
    /// Roughly how many nanoseconds its levels have taken, by the stages that they went through.
    pub effort: u64,
}

/// What one game's plan says of the level in hand.
#[derive(Clone, Copy, Debug, Default)]
pub struct PlanPosition {
    pub link: Option<Way>,
    pub is_above_medusa: bool,
    /// Whether a vault here would get the portal to Fort Ludios.
    pub offers_ludios: bool,
    /// Whether it is made only to learn if a shop here takes the game's novelty.
    pub is_for_novelty: bool,
}

/// What each stage adds to [`Builder::effort`], from `cargo bench`.
mod effort {
    pub const LEVEL: u64 = 250;
    pub const ROOMS: u64 = 1_500;
    pub const CORRIDORS: u64 = 2_500;
    pub const CROWD: u64 = 1_500;
    pub const MAZE: u64 = 8_000;
    pub const CAVE: u64 = 25_000;
}

impl<'l> Builder<'l> {
    /// Only this allocates. Any of the question's levels will do to start with.
    pub fn new(dice: &mut Dice, level: &'l PreparedLevel) -> Self {
        Self {
            maker: Maker::new(dice.fork(), &level.odds),
            map: Map::new(dice.fork(), level.odds.rules.data.rules.map),
            level,
            position: PlanPosition::default(),
            squares: Vec::with_capacity(2048),
            effort: 0,
        }
    }

    #[inline(always)]
    pub fn begin_level(&mut self, level: &'l PreparedLevel, position: PlanPosition) {
        (self.level, self.position) = (level, position);
        self.effort += effort::LEVEL;
        self.maker.begin_level(&level.odds);
        self.map.begin_level();
    }

    /// Makes a level, and leaves in the maker's list at least all that is wanted of it.
    pub fn make(&mut self, level: &'l PreparedLevel, position: PlanPosition) {
        self.begin_level(level, position);
        match &level.construction {
            Construction::Ordinary(samplers) => self.ordinary_level(samplers),
            Construction::Rogue(samplers) => self.rogue_level(samplers),
            Construction::Maze(samplers) => self.maze_level(samplers),
            Construction::Special(samplers) => self.special_level(samplers),
        }
        if level.lists_map {
            self.list_map();
        }
    }

    /// Works out the attitudes and the gods on the level just made, if they are wanted.
    #[inline]
    pub fn add_details(&mut self) {
        if self.maker.aspects.contains(Aspect::Attitude) {
            self.maker.temper();
        }
        if self.maker.aspects.contains(Aspect::God) {
            self.maker.dedicate(match &self.level.construction {
                Construction::Special(special) => Some(&special.level.gods),
                _ => None,
            });
        }
    }

    /// Whether the level just made has the portal to Fort Ludios.
    pub fn leads_to_ludios(&self) -> bool {
        let vault = Some(self.maker.data.rooms.vault);
        self.position.offers_ludios && self.map.rooms.last().is_some_and(|room| room.kind == vault)
    }

    /// The map of the level just made, unless part of it is only described.
    pub fn finish_sketch(&self) -> Option<String> {
        let is_described = matches!(&self.level.construction, Construction::Special(it) if it.level.has_described_areas());
        (!is_described).then(|| self.map.finish_sketch())
    }

    /// Rooms, traps and features are listed last, since a later one can replace an earlier.
    fn list_map(&mut self) {
        let (made, map, data) = (&mut self.maker.made, &self.map, self.maker.data);
        made.extend(
            map.rooms.iter().map(|room| Thing::room(room.kind.unwrap_or(data.rooms.ordinary))),
        );
        made.extend(map.traps.iter().map(|&(_, trap)| Thing::Trap(trap.id())));
        made.extend(map.fixtures().filter_map(|it| data.about.feature(it)).map(Thing::feature));
    }

    #[inline(always)]
    fn make_at(&mut self, sampler: &Sampler, squares: Squares) {
        self.maker.make(sampler, &Location::among(squares), &mut *self.map);
    }

    /// Tries a sampler on so many squares, where it does not matter which they are.
    #[inline(always)]
    fn make_on_any(&mut self, tries: &Repeated, squares: u32, place: Place) {
        if tries.matters() {
            self.maker.make_all(tries, squares, place);
        }
    }

    /// The stairs or portal to another branch, on a square that `find` picks (`place_branch`).
    fn place_link(&mut self, mut find: impl FnMut(&mut Map) -> Spot) {
        let Some(way) = self.position.link.filter(|way| *way != Way::Nothing) else { return };
        let spot = self.map.free_spot(&mut find).unwrap_or_else(|| find(&mut self.map));
        match way {
            Way::Portal => self.map.set_trap(spot, Trap::MagicPortal),
            _ if self.maker.rules.level.number == 1 => self.map.build_stairs(spot, Stairs::Up),
            _ => self.map.build_stairs(spot, Stairs::Down),
        }
    }

    /// What digging has left in corridors and doorways.
    fn stock_corridors(&mut self) {
        let by_map = &self.level.by_map;
        let boulders = self.map.corridor_boulders.len() as u32;
        self.make_on_any(&by_map.corridor_boulder, boulders, Place::Floor);
        let (mut from, doors) = (0, self.map.doors.closed().len());
        while let Some(door) = by_map.closed_door.next(&mut self.maker.dice, from, doors) {
            let spot = self.map.doors.closed()[door];
            self.map.grid[spot].terrain = Terrain::Doorway;
            self.maker.make_picked(
                &by_map.closed_door,
                &Location::among(Squares::One(spot)),
                &mut *self.map,
            );
            from = door + 1;
        }
    }

    fn mineralize(&mut self) {
        let rock = &self.level.by_map.rock;
        let squares = if rock.is_empty() { 0 } else { self.map.solid_rock() };
        rock.iter().for_each(|tries| self.make_on_any(tries, squares, Place::Buried));
    }

    fn grow_kelp(&mut self, within: Rect) {
        let by_map = &self.level.by_map;
        for (kelp, water) in [(&by_map.pool, Terrain::Pool), (&by_map.moat, Terrain::Moat)] {
            if kelp.matters() {
                self.make_on_any(kelp, self.map.squares_of(water, within), Place::Floor);
            }
        }
    }
}
