//! Corridors and doors (`makecorridors`, `join`, `dig_corridor`, `dosdoor`).

use super::Builder;
use super::map::{COLUMNS, Mark, ROWS, Rect, Spot};
use super::terrain::{DOORS, PLAIN_WALLS, Terrain};
use crate::games::nethack::make::ClassDraw;
use crate::model::Place;

const MOST_DOORS: u32 = 120;
const LONGEST: u32 = 501;

/// What a passage is dug from and into.
#[derive(Clone, Copy)]
pub struct Passage {
    pub rock: Terrain,
    pub open: Terrain,
    /// One that the level does not need may stop short, and may have boulders in it.
    pub spare: bool,
}

impl Builder<'_> {
    pub(super) fn dig_corridors(&mut self) {
        let count = self.rooms.len();
        let apart = |builder: &Self, a: usize, b: usize| {
            builder.rooms[a].network != builder.rooms[b].network
        };
        for room in 1..count {
            self.join(room - 1, room, false);
            if self.dice.one_in(50) {
                break;
            }
        }
        for room in 2..count {
            if apart(self, room - 2, room) {
                self.join(room - 2, room, false);
            }
        }
        for from in 0..count {
            let mut joined_any = false;
            for to in 0..count {
                if apart(self, from, to) {
                    self.join(from, to, false);
                    joined_any = true;
                }
            }
            if !joined_any {
                break;
            }
        }
        if count > 2 {
            for _ in 0..self.dice.below(count as i32) + 4 {
                let mut hand = self.dice.handful();
                let (from, to) = (hand.below(count as i32), hand.below(count as i32 - 2));
                self.join(from as usize, if to >= from { to + 2 } else { to } as usize, true);
            }
        }
    }

    fn join(&mut self, from: usize, to: usize, spare: bool) {
        if self.doors >= MOST_DOORS {
            return;
        }
        let (here, there) = (self.rooms[from].floor, self.rooms[to].floor);
        let (dx, dy) = match () {
            () if there.left > here.right => (1, 0),
            () if there.bottom < here.top => (0, -1),
            () if there.right < here.left => (-1, 0),
            () => (0, 1),
        };
        let (exit, entry) =
            (self.door_site(wall(here, dx, dy)), self.door_site(wall(there, -dx, -dy)));
        let start = exit.step(dx, dy);
        if spare && self.map[start].terrain != Terrain::Stone {
            return;
        }
        if !spare || self.takes_door(exit) {
            self.random_door(exit, from);
        }
        let passage = Passage { rock: Terrain::Stone, open: Terrain::Corridor, spare };
        if !self.dig(start, entry.step(-dx, -dy), passage) {
            return;
        }
        if !spare || self.takes_door(entry) {
            self.random_door(entry, to);
        }
        let network = self.rooms[from].network.min(self.rooms[to].network);
        (self.rooms[from].network, self.rooms[to].network) = (network, network);
    }

    /// Digs towards `goal`, turning to whichever way is the longer. Returns whether it got there.
    #[inline(always)]
    pub(super) fn dig(&mut self, start: Spot, goal: Spot, passage: Passage) -> bool {
        let Passage { rock, open, spare } = passage;
        let passable = rock | open | Terrain::SecretCorridor;
        let (mut spot, goal_x, goal_y) = (start, goal.x(), goal.y());
        let (mut dx, mut dy) = match () {
            () if goal_x > start.x() => (1, 0),
            () if goal_y > start.y() => (0, 1),
            () if goal_x < start.x() => (-1, 0),
            () => (0, -1),
        };
        for _ in 0..LONGEST {
            let (x, y, mut hand) = (spot.x(), spot.y(), self.dice.handful());
            let off_map = !(1..COLUMNS - 1).contains(&x) | !(1..ROWS - 1).contains(&y);
            let terrain = self.map[spot].terrain;
            if (spare & hand.one_in(35)) | off_map | !terrain.is(passable) {
                return false;
            }
            let (fresh, secret) = (terrain == rock, (open == Terrain::Corridor) & hand.one_in(100));
            let dug = if secret { Terrain::SecretCorridor } else { open };
            self.map.dig(spot, if fresh { dug } else { terrain });
            if spare & hand.one_in(50) & fresh & !secret {
                self.drop_boulder(spot);
            }
            if spot == goal {
                return true;
            }
            let can_go = |dx, dy| self.map[spot.step(dx, dy)].terrain.is(passable);
            let (far_x, far_y) = ((x - goal_x).abs(), (y - goal_y).abs());
            let (turn, overdue) = match dx {
                0 => ((if goal_x < x { -1 } else { 1 }, 0), far_x > far_y),
                _ => ((0, if goal_y < y { -1 } else { 1 }), far_y > far_x),
            };
            let (can_turn, can_go_on) = (can_go(turn.0, turn.1), can_go(dx, dy));
            let turn = if can_turn { turn } else { (-turn.0, -turn.1) };
            (dx, dy) =
                std::hint::select_unpredictable(can_go_on & !(overdue & can_turn), (dx, dy), turn);
            spot = spot.step(dx, dy);
        }
        false
    }

    pub(super) fn drop_boulder(&mut self, spot: Spot) {
        self.map[spot].marks |= Mark::Boulder;
        self.maker.object(self.lore.cast.boulder, Place::Floor, false);
    }

    #[inline(always)]
    fn takes_door(&self, spot: Spot) -> bool {
        self.map[spot].terrain.is(PLAIN_WALLS)
            & !self.map.is_by_door(spot)
            & (self.doors < MOST_DOORS)
    }

    /// A random square of a wall, or else the first that can take a door or has one (`finddpos`).
    #[inline]
    pub(super) fn door_site(&mut self, wall: Rect) -> Spot {
        let spot = wall.random_spot(&mut self.dice);
        if self.takes_door(spot) {
            return spot;
        }
        let spot = wall.spots().find(|&spot| self.takes_door(spot));
        let spot = spot.or_else(|| wall.spots().find(|&spot| self.map[spot].terrain.is(DOORS)));
        spot.unwrap_or(Spot::at(wall.left, wall.bottom))
    }

    #[inline]
    pub(super) fn random_door(&mut self, spot: Spot, room: usize) {
        if self.doors < MOST_DOORS {
            let secret = self.dice.one_in(8);
            self.door(spot, room, secret);
        }
    }

    #[inline]
    pub(super) fn door(&mut self, spot: Spot, room: usize, secret: bool) {
        let secret = secret & self.map[spot].terrain.is(PLAIN_WALLS);
        let mut hand = self.dice.handful();
        let closed = !secret & hand.one_in(3) & !hand.one_in(5);
        // One closed door in 25 is trapped, and a fifth of those are mimics instead.
        let mimic = closed & hand.one_in(125) & (self.difficulty() >= 9);
        let doors = [Terrain::Doorway, Terrain::ClosedDoor, Terrain::SecretDoor];
        self.map[spot].terrain = doors[2 * usize::from(secret) + usize::from(closed & !mimic)];
        if mimic {
            self.mimic(spot);
        }
        let room = &mut self.rooms[room];
        room.first_door = room.first_door.or(Some(spot));
        room.doors += 1;
        self.doors += 1;
    }

    #[cold]
    pub(super) fn mimic(&mut self, spot: Spot) {
        let species = self.maker.species_of_class('m', ClassDraw::Usual);
        self.monster_if_free(species, spot);
    }
}

/// The wall on one side of a floor, without its corners.
#[inline(always)]
pub fn wall(floor: Rect, dx: i32, dy: i32) -> Rect {
    let across = |step: i32, low: i32, high: i32| match step {
        0 => (low, high),
        1 => (high + 1, high + 1),
        _ => (low - 1, low - 1),
    };
    let ((left, right), (top, bottom)) =
        (across(dx, floor.left, floor.right), across(dy, floor.top, floor.bottom));
    Rect { left, top, right, bottom }
}
