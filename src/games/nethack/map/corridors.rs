//! Corridors (`makecorridors`, `join`).

use super::Map;
use super::digger::{DigEnd, Digger, LONGEST};
use super::doors::{MOST_DOORS, Side};
use super::terrain::Terrain;
use super::{Mark, Spot};
use crate::games::nethack::data::{Corridors, RoomsJoined};
use crate::random::{Geometric, Odds};
use std::hint::select_unpredictable;

/// The chance that a new square is secret, and else that one of a spare passage has a boulder.
const SECRET: f64 = 1.0 / 100.0;
const BOULDER: f64 = (1.0 - SECRET) / 50.0;

/// How far digging goes before something happens, so that it need not roll at each step.
pub struct Digging {
    /// Steps before a spare passage is given up.
    patience: Geometric,
    /// Squares before a secret one; in a spare passage, before that or a boulder.
    surprise: [Geometric; 2],
}

impl Digging {
    pub fn new() -> Self {
        Self {
            patience: Geometric::far(1.0 / 35.0),
            surprise: [SECRET, SECRET + BOULDER].map(Geometric::far),
        }
    }
}

/// How long corridors are worth digging.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Until {
    Done,
    /// Each of these rooms, a bit for each, has two doors.
    Thoroughfares(u16),
}

impl Map {
    #[inline(always)]
    fn has_dug(&self, until: Until) -> bool {
        matches!(until, Until::Thoroughfares(rooms) if rooms & !self.doors.thoroughfares == 0)
    }

    pub fn dig_corridors(&mut self, order: RoomsJoined) {
        match order {
            RoomsJoined::Sorted => self.sort_rooms(),
            RoomsJoined::AsListed => self.number_rooms(),
        }
        self.dig_needed_corridors(Until::Done);
        self.dig_spare_corridors(Until::Done);
    }

    /// Those that join all the rooms, which have been sorted.
    pub fn dig_needed_corridors(&mut self, until: Until) {
        let count = self.rooms.len();
        *self.blocked = *self.grid.dug;
        let apart = |map: &Self, a: usize, b: usize| map.rooms[a].network != map.rooms[b].network;
        for room in 1..count {
            self.join::<false>(room - 1, room);
            if self.has_dug(until) {
                return;
            } else if self.dice.one_in(50) {
                break;
            }
        }
        for room in 2..count {
            if apart(self, room - 2, room) {
                self.join::<false>(room - 2, room);
            }
        }
        for from in 0..count {
            let mut joined_any = false;
            for to in 0..count {
                if apart(self, from, to) {
                    self.join::<false>(from, to);
                    joined_any = true;
                }
            }
            if !joined_any {
                break;
            }
        }
    }

    pub fn dig_spare_corridors(&mut self, until: Until) {
        let count = self.rooms.len();
        if count > 2 {
            for _ in 0..self.dice.below(count as i32) + 4 {
                let mut hand = self.dice.handful();
                let (from, to) = (hand.below(count as i32), hand.below(count as i32 - 2));
                self.join::<true>(from as usize, if to >= from { to + 2 } else { to } as usize);
                if self.has_dug(until) {
                    return;
                }
            }
        }
    }

    /// A corridor that the level does not need is `SPARE`: it may stop short, and may have boulders.
    fn join<const SPARE: bool>(&mut self, from: usize, to: usize) {
        if self.doors.count >= MOST_DOORS {
            return;
        }
        let (here, there) = (self.rooms[from].floor, self.rooms[to].floor);
        let side = select_unpredictable(there.right < here.left, Side::West, Side::South);
        let side = select_unpredictable(there.bottom < here.top, Side::North, side);
        let side = select_unpredictable(there.left > here.right, Side::East, side);
        let mut hand = self.dice.handful();
        let exit = self.walls[from][side as usize].door_site(side, &mut hand);
        let entry = self.walls[to][side.opposite() as usize].door_site(side.opposite(), &mut hand);
        let start = exit.spot + side.outwards();
        if SPARE && self.grid.dug.has(start) {
            return;
        }
        if !SPARE || exit.is_free {
            self.corridor_door(from, exit);
        }
        if !self.corridor(start, entry.spot + -side.outwards(), SPARE) {
            return;
        }
        if !SPARE || entry.is_free {
            self.corridor_door(to, entry);
        }
        let network = self.rooms[from].network.min(self.rooms[to].network);
        (self.rooms[from].network, self.rooms[to].network) = (network, network);
    }

    /// Returns whether it got to its goal.
    #[inline(always)]
    fn corridor(&mut self, start: Spot, goal: Spot, spare: bool) -> bool {
        let Some(mut digger) = Digger::new(&self.blocked, start, goal) else { return false };
        let patience =
            if spare { self.digging.patience.next(&mut self.dice, 0, LONGEST) } else { None };
        let (end, mut dug, mut unrolled) = (patience.unwrap_or(LONGEST), 0, 0);
        loop {
            let next =
                self.digging.surprise[usize::from(spare)].next(&mut self.dice, unrolled, end);
            let ending = self.dig_on(&mut digger, next.unwrap_or(end) - dug);
            let (None, Some(next)) = (ending, next) else { return ending == Some(DigEnd::Arrived) };
            self.surprise(digger.spot, spare);
            (dug, unrolled) = (next, next + 1);
        }
    }

    #[inline(always)]
    pub(super) fn dig_on(&mut self, digger: &mut Digger, squares: u32) -> Option<DigEnd> {
        let (blocked, dug) = (&self.blocked, &mut self.grid.dug);
        match self.rules.corridors {
            Corridors::Direct => digger.dig(blocked, dug, squares),
            Corridors::Wandering => digger.wander(blocked, dug, squares, &mut self.dice),
        }
    }

    /// Makes a square secret or puts a boulder on it, unless it has been dug before.
    #[cold]
    fn surprise(&mut self, spot: Spot, spare: bool) {
        if self.grid.dug.has(spot) {
            return;
        }
        match spare && self.dice.happens(Odds::new(BOULDER / (SECRET + BOULDER))) {
            true => {
                self.grid[spot].marks |= Mark::Boulder;
                self.corridor_boulders.push(spot);
            }
            false => self.grid[spot].terrain = Terrain::SecretCorridor,
        }
    }
}
