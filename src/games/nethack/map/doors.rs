//! Doors in rooms' walls (`finddpos`, `dosdoor`).

use super::Map;
use super::geometry::Stride;
use super::terrain::Terrain;
use super::{Rect, Spot};
use crate::games::layers::words;
use crate::games::nethack::data::MainDoor;
use crate::random::Handful;
use std::hint::select_unpredictable;

pub const MOST_DOORS: u32 = 120;
/// A wall's doors are the bits of one word.
pub const LONGEST_WALL: i32 = u64::BITS as i32;

/// The chance that a door is secret: so many times in so many.
#[derive(Clone, Copy)]
pub struct Secrecy(i32, i32);

impl Secrecy {
    const CORRIDOR: Self = Self(1, 8);
    pub const NICHE: Self = Self(4, 5);
    pub const ALWAYS: Self = Self(1, 1);
}

pub struct Doors {
    pub count: u32,
    /// A bit for each room that has more than one.
    pub(super) thoroughfares: u16,
    closed: [Spot; 1 << u8::BITS],
    closed_count: u8,
}

impl Default for Doors {
    fn default() -> Self {
        Self { count: 0, thoroughfares: 0, closed: [Spot::default(); _], closed_count: 0 }
    }
}

impl Doors {
    pub(super) fn clear(&mut self) {
        (self.count, self.thoroughfares, self.closed_count) = (0, 0, 0);
    }

    /// Those that were made closed or locked, but not secret.
    pub fn closed(&self) -> &[Spot] {
        &self.closed[..self.closed_count.into()]
    }
}

words! {
    pub enum Side { North, South, West, East }
}

impl Side {
    /// The way out through it.
    #[inline(always)]
    pub fn outwards(self) -> Stride {
        const STEPS: [Stride; 4] =
            [Stride::new(0, -1), Stride::new(0, 1), Stride::new(-1, 0), Stride::new(1, 0)];
        STEPS[self as usize]
    }

    #[inline(always)]
    pub fn opposite(self) -> Self {
        const OPPOSITES: &[Side; 4] = &[Side::South, Side::North, Side::East, Side::West];
        OPPOSITES[self as usize]
    }
}

/// One side of a room, without its corners.
#[derive(Clone, Copy, Debug, Default)]
pub struct Wall {
    first: Spot,
    length: i32,
    /// A bit for each square that has a door.
    doors: u64,
    /// A bit for each square that has no door, and none next to it.
    free: u64,
}

impl Wall {
    /// In the order of [`Side`].
    #[inline]
    pub fn around(floor: Rect) -> [Self; 4] {
        let wall = |x, y, length: i32| Self {
            first: Spot::at(x, y),
            length,
            doors: 0,
            free: u64::MAX >> (LONGEST_WALL - length),
        };
        let Rect { left, top, right, bottom } = floor;
        let (width, height) = (floor.width(), floor.height());
        [
            wall(left, top - 1, width),
            wall(left, bottom + 1, width),
            wall(left - 1, top, height),
            wall(right + 1, top, height),
        ]
    }
}

/// A square of a room's wall.
#[derive(Clone, Copy)]
pub struct DoorSite {
    side: Side,
    /// Its place in the wall, as one bit.
    bit: u64,
    pub spot: Spot,
    /// Whether it has no door, and none next to it.
    pub is_free: bool,
}

impl Wall {
    /// A random square of a wall, or else the first that can take a door, or else its first door.
    #[inline(always)]
    pub fn door_site(&self, side: Side, hand: &mut Handful) -> DoorSite {
        let Wall { first, length, doors, free } = *self;
        let random = free & 1 << hand.below(length);
        let fallback = select_unpredictable(free != 0, free, doors);
        let along = select_unpredictable(random != 0, random, fallback).trailing_zeros() as i32;
        let spot = select_unpredictable(
            side.outwards().is_vertical(),
            first.step(along, 0),
            first.step(0, along),
        );
        DoorSite { side, bit: 1 << along, spot, is_free: free != 0 }
    }
}

impl Map {
    /// A door that replaces another is never secret.
    #[inline(always)]
    pub(super) fn door(&mut self, room: usize, site: DoorSite, secrecy: Secrecy) {
        let mut hand = self.dice.handful();
        let secret = hand.chance(secrecy.0, secrecy.1) & site.is_free;
        // One doorway in three has a door, and one such door in five stands open.
        let closed = !secret & hand.one_in(3) & !hand.one_in(5);
        let doors = [Terrain::Doorway, Terrain::ClosedDoor, Terrain::SecretDoor];
        self.grid[site.spot].terrain = doors[2 * usize::from(secret) + usize::from(closed)];
        self.doors.closed[usize::from(self.doors.closed_count)] = site.spot;
        self.doors.closed_count = self.doors.closed_count.wrapping_add(closed.into());
        self.doors.thoroughfares |= u16::from(self.rooms[room].doors > 0) << room;
        let (wall, room) = (&mut self.walls[room][site.side as usize], &mut self.rooms[room]);
        let is_main = match self.rules.main_door {
            MainDoor::Oldest => room.doors == 0,
            MainDoor::Newest => true,
        };
        room.main_door = select_unpredictable(is_main, site.spot, room.main_door);
        wall.doors |= site.bit;
        wall.free &= !(site.bit | site.bit << 1 | site.bit >> 1);
        room.doors += 1;
        self.doors.count += 1;
    }

    #[inline(always)]
    pub(super) fn corridor_door(&mut self, room: usize, site: DoorSite) {
        self.door(room, site, Secrecy::CORRIDOR);
    }
}
