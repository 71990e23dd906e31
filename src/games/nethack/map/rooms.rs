//! A level's rooms, and their order (`makerooms`, `sort_rooms`).

use super::{FreeSpace, Map, Purpose, Rect, Spot};
use crate::model::RoomId;

/// The game allows 40, but its map has no space for so many. See `docs/nethack.md`.
pub const MOST_ROOMS: usize = 14;
/// The floor of the largest random room.
pub const LARGEST_ROOM: i32 = 66;
/// The same without its shorter side, as a row by a shop's door stays bare: 11 by 6, or 13 by 5.
pub const LARGEST_STOCK: i32 = 60;

#[derive(Clone, Copy, Debug)]
#[repr(align(32))]
pub struct Room {
    pub floor: Rect,
    /// `None` for an ordinary room.
    pub kind: Option<RoomId>,
    pub doors: u8,
    /// The one that a shop or zoo goes by. It means nothing until there is a door.
    pub main_door: Spot,
    pub stairs: Option<Stairs>,
    /// Rooms with the same number are known to be joined.
    pub network: u8,
}

impl Room {
    #[inline(always)]
    pub fn new(floor: Rect, kind: Option<RoomId>) -> Self {
        Self { floor, kind, doors: 0, main_door: Spot::default(), stairs: None, network: 0 }
    }

    #[inline(always)]
    pub fn is_ordinary(&self) -> bool {
        self.kind.is_none()
    }

    /// It has no stairs, and not yet a second door.
    #[inline(always)]
    pub fn could_be_shop(&self) -> bool {
        self.is_ordinary() & self.stairs.is_none() & (self.doors <= 1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stairs {
    Up,
    Down,
}

impl Map {
    /// Places rooms until one finds no space, or there are `enough`. It may set a place aside for
    /// a vault.
    #[inline(never)]
    pub fn place_rooms(&mut self, space: &mut FreeSpace, enough: usize) -> Option<Rect> {
        self.grid.dug.clear();
        // Once there are six rooms, each turn has an even chance to be the vault's one try.
        let mut before_vault = Some(6 + self.dice.bits().trailing_zeros() as usize);
        let mut vault = None;
        while self.rooms.len() < enough && space.count() > 0 {
            if before_vault == Some(self.rooms.len()) {
                (vault, before_vault) = (self.random_site(space, Purpose::Vault), None);
            } else if let Some(floor) = self.random_site(space, Purpose::Room) {
                self.add_room(floor, None);
            } else {
                break;
            }
        }
        vault
    }

    /// It is not drawn yet.
    #[inline]
    pub fn add_room(&mut self, floor: Rect, kind: Option<RoomId>) {
        self.grid.dug.add_all(floor.grown(1));
        self.rooms.push(Room::new(floor, kind));
    }

    /// Draws the rooms that have been placed, on stone.
    #[inline(never)]
    pub fn draw_rooms(&mut self) {
        self.grid.clear_squares();
        self.rooms.iter().for_each(|room| self.grid.draw_room(room.floor));
    }

    /// Corridors join rooms from left to right.
    pub fn sort_rooms(&mut self) {
        // Counting the rooms before each takes no branch that depends on them, as a sort would.
        let mut unsorted = [(Rect::default(), None); MOST_ROOMS];
        let mut keys = [i16::MAX; MOST_ROOMS.next_power_of_two()];
        for (index, room) in self.rooms.iter().enumerate() {
            unsorted[index] = (room.floor, room.kind);
            keys[index] = (room.floor.left as usize * MOST_ROOMS + index) as i16;
        }
        let mut ranks = [0u16; MOST_ROOMS.next_power_of_two()];
        for &other in &keys[..self.rooms.len()] {
            ranks.iter_mut().zip(&keys).for_each(|(rank, &key)| *rank += u16::from(other < key));
        }
        for index in 0..self.rooms.len() {
            let ((floor, kind), network) = (unsorted[index], ranks[index] as u8);
            self.rooms[usize::from(network)] = Room { network, ..Room::new(floor, kind) };
            self.doors.set_walls(network.into(), floor);
        }
    }

    /// In place of sorting them: corridors then join them in the order in which they were placed.
    pub fn number_rooms(&mut self) {
        for (room, network) in self.rooms.iter_mut().zip(0..) {
            room.network = network;
            self.doors.set_walls(network.into(), room.floor);
        }
    }
}
