//! Corridors (`makecorridors`, `join`).

use super::Map;
use super::digger::{DigEnd, Digger, Direct, LONGEST, Rock, Wandering};
use super::doors::{MOST_DOORS, Secrecy, Side};
use super::{Mark, Rect, SquareGrid};
use crate::games::nethack::data::{Corridors, RoomsJoined};
use crate::random::{Dice, Geometric, Handful};
use std::hint::select_unpredictable;
use std::iter::successors;
use std::sync::LazyLock;

/// How far digging goes before something happens, so that it need not roll at each step.
pub struct Digging {
    /// Steps before a spare passage is given up.
    patience: Geometric,
    /// Squares of a spare passage before one that gets a boulder, if it is new.
    boulders: Geometric,
    wandering: Wandering,
}

pub static DIGGING: LazyLock<Digging> = LazyLock::new(|| Digging {
    patience: Geometric::far(1.0 / 35.0),
    boulders: Geometric::far(1.0 / 50.0),
    wandering: Wandering::new(),
});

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
        let Until::Thoroughfares(awaited) = until else { return false };
        let first = |rooms: u16| self.rooms[rooms.trailing_zeros() as usize].doors;
        let rest = |&rooms: &u16| Some(rooms & rooms.wrapping_sub(1));
        successors(Some(awaited), rest).take_while(|&rooms| rooms != 0).all(|it| first(it) > 1)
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
        self.blocked.copy_from(&self.grid.dug);
        self.grid.secrets = self.dice.bits();
        let apart = |map: &Self, a: usize, b: usize| map.rooms[a].network != map.rooms[b].network;
        for room in 1..count {
            self.join_needed(room - 1, room);
            if self.has_dug(until) {
                return;
            } else if self.dice.one_in(50) {
                break;
            }
        }
        if self.rooms.iter().all(|room| room.network == 0) {
            return;
        }
        for room in 2..count {
            if apart(self, room - 2, room) {
                self.join_needed(room - 2, room);
            }
        }
        for from in 0..count {
            let mut joined_any = false;
            for to in 0..count {
                if apart(self, from, to) {
                    self.join_needed(from, to);
                    joined_any = true;
                }
            }
            if !joined_any {
                break;
            }
        }
    }

    #[inline(always)]
    fn join_needed(&mut self, from: usize, to: usize) {
        let hand = self.dice.handful();
        self.join::<false>(from, to, hand);
    }

    pub fn dig_spare_corridors(&mut self, until: Until) {
        let count = self.rooms.len();
        if count > 2 {
            for _ in 0..self.dice.below(count as i32) + 4 {
                let mut hand = self.dice.handful();
                let (from, to) = (hand.index(count), hand.index(count - 2));
                self.join::<true>(from, if to >= from { to + 2 } else { to }, hand);
                if self.has_dug(until) {
                    return;
                }
            }
        }
    }

    /// A corridor that the level does not need is `SPARE`: it may stop short, and may have boulders.
    #[inline(never)]
    fn join<const SPARE: bool>(&mut self, from: usize, to: usize, mut hand: Handful) {
        let Self { rooms, doors, grid, blocked, dice, digging, corridor_boulders, .. } = self;
        let (Ok([here, there]), true) =
            (rooms.get_disjoint_mut([from, to]), doors.count < MOST_DOORS)
        else {
            return;
        };
        let side = facing(here.floor, there.floor);
        let exit = doors.site(from, side, &mut hand);
        let start = exit.spot + side.outwards();
        if SPARE && grid.dug.has(start) {
            return;
        }
        if !SPARE || exit.is_free {
            doors.add((here, grid), exit, Secrecy::CORRIDOR, &mut hand);
        }
        let entry = doors.site(to, side.opposite(), &mut hand);
        let mut digger = Digger::new(start, entry.spot + -side.outwards());
        let dig = |digger: &mut _, grid: &mut SquareGrid, squares, dice: &mut _| {
            digging.dig(self.rules.corridors, digger, (blocked, &mut grid.dug), squares, dice)
        };
        let end = if SPARE {
            let most = digging.patience.next(dice, 0, LONGEST).unwrap_or(LONGEST);
            let (mut dug, mut unrolled) = (0, 0);
            loop {
                let next = digging.boulders.next(dice, unrolled, most);
                let end = dig(&mut digger, grid, next.unwrap_or(most) - dug, dice);
                let (None, Some(next)) = (end, next) else { break end };
                if !grid.dug.has(digger.spot) && !grid.is_secret(digger.spot) {
                    grid[digger.spot].marks |= Mark::Boulder;
                    corridor_boulders.push(digger.spot);
                }
                (dug, unrolled) = (next, next + 1);
            }
        } else {
            dig(&mut digger, grid, LONGEST, dice)
        };
        if end != Some(DigEnd::Arrived) {
            return;
        }
        if !SPARE || entry.is_free {
            doors.add((there, grid), entry, Secrecy::CORRIDOR, &mut hand);
        }
        let network = here.network.min(there.network);
        (here.network, there.network) = (network, network);
    }
}

/// The side of one room by which a corridor leaves for another.
#[inline(always)]
fn facing(here: Rect, there: Rect) -> Side {
    let side = select_unpredictable(there.right < here.left, Side::West, Side::South);
    let side = select_unpredictable(there.bottom < here.top, Side::North, side);
    select_unpredictable(there.left > here.right, Side::East, side)
}

impl Digging {
    #[inline(always)]
    pub(super) fn dig(
        &self,
        gait: Corridors,
        digger: &mut Digger,
        rock: Rock,
        squares: u32,
        dice: &mut Dice,
    ) -> Option<DigEnd> {
        match gait {
            Corridors::Direct => digger.dig(&Direct, rock, squares, dice),
            Corridors::Wandering => digger.dig(&self.wandering, rock, squares, dice),
        }
    }
}
