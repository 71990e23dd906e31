//! Doors in rooms' walls (`finddpos`, `dosdoor`).

use super::Builder;
use super::map::Spot;
use super::terrain::Terrain;
use crate::games::nethack::make::ClassDraw;
use serde::Deserialize;

pub const MOST_DOORS: u32 = 120;
/// A wall's doors are the bits of one word.
pub const LONGEST_WALL: i32 = u32::BITS as i32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    North,
    South,
    West,
    East,
}

impl Side {
    /// The way out through it.
    #[inline(always)]
    pub fn outwards(self) -> (i32, i32) {
        [(0, -1), (0, 1), (-1, 0), (1, 0)][self as usize]
    }

    #[inline(always)]
    pub fn opposite(self) -> Self {
        [Self::South, Self::North, Self::East, Self::West][self as usize]
    }
}

/// A square of a room's wall.
#[derive(Clone, Copy)]
pub struct DoorSite {
    room: usize,
    side: Side,
    /// Its place in the wall, as one bit.
    bit: u32,
    pub spot: Spot,
    /// Whether it has no door, and none next to it.
    pub is_free: bool,
}

impl Builder<'_> {
    /// A random square of a wall, or else the first that can take a door, or else its first door.
    #[inline(always)]
    pub(super) fn door_site(&mut self, room: usize, side: Side) -> DoorSite {
        let (floor, doors) = (self.rooms[room].floor, self.rooms[room].openings[side as usize]);
        let length = [floor.width(), floor.height()][side as usize / 2];
        let free = !(doors | doors << 1 | doors >> 1) & u32::MAX >> (LONGEST_WALL - length);
        let random = free & 1 << self.dice.below(length);
        let choices = [doors, free, random][usize::from(free != 0) + usize::from(random != 0)];
        let along = choices.trailing_zeros() as i32;
        let (x, y) = (floor.left + along, floor.top + along);
        let spots =
            [(x, floor.top - 1), (x, floor.bottom + 1), (floor.left - 1, y), (floor.right + 1, y)];
        let (x, y) = spots[side as usize];
        DoorSite { room, side, bit: 1 << along, spot: Spot::at(x, y), is_free: free != 0 }
    }

    /// It is secret with a chance of `secrecy` in 40, unless it replaces another.
    #[inline(always)]
    pub(super) fn door(&mut self, site: DoorSite, secrecy: i32) {
        let mut hand = self.dice.handful();
        let secret = hand.chance(secrecy, 40) & site.is_free;
        let closed = !secret & hand.chance(4, 15);
        let doors = [Terrain::Doorway, Terrain::ClosedDoor, Terrain::SecretDoor];
        self.map[site.spot].terrain = doors[2 * usize::from(secret) + usize::from(closed)];
        // One closed door in 25 is trapped, and a fifth of those are mimics instead.
        if hand.one_in(125) && closed && self.difficulty() >= 9 {
            self.map[site.spot].terrain = Terrain::Doorway;
            self.with_map_dice(|builder| builder.mimic(site.spot));
        }
        let room = &mut self.rooms[site.room];
        room.first_door =
            std::hint::select_unpredictable(room.doors == 0, site.spot, room.first_door);
        room.openings[site.side as usize] |= site.bit;
        room.doors += 1;
        self.doors += 1;
    }

    /// The door at the end of a corridor, which is secret one time in eight.
    #[inline(always)]
    pub(super) fn corridor_door(&mut self, site: DoorSite) {
        self.door(site, 5);
    }

    #[cold]
    pub(super) fn mimic(&mut self, spot: Spot) {
        let species = self.maker.species_of_class('m', ClassDraw::Usual);
        self.monster_if_free(species, spot);
    }
}
