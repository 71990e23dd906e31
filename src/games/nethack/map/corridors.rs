//! Corridors (`makecorridors`, `join`).

use super::Map;
use super::digger::{DigEnd, Digger, LONGEST};
use super::doors::{MOST_DOORS, Secrecy, Side};
use super::square_set::Columns;
use super::{COLUMNS, Mark, ROWS, Rect, Spot};
use crate::games::nethack::data::RoomsJoined;
use crate::random::{Geometric, Handful, Scatter};
use std::hint::select_unpredictable;
use std::iter::successors;
use std::sync::LazyLock;

/// The squares of all the rows but the first and the last.
const DIGGABLE: usize = (COLUMNS * (ROWS - 2)) as usize;

/// The odds of a spare corridor, in a form that takes no roll at each step (`dig_corridor`).
pub struct SpareOdds {
    /// Steps before it is given up.
    patience: Geometric,
    /// The squares that get a boulder if it is the first to dig them.
    boulders: Scatter,
}

pub static SPARE_ODDS: LazyLock<SpareOdds> = LazyLock::new(|| SpareOdds {
    patience: Geometric::far(1.0 / 35.0),
    boulders: Scatter::new(DIGGABLE as i32, 1.0 / 50.0),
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
            let hand = self.dice.handful();
            self.join::<false>(room - 1, room, hand);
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

    /// For the few rooms that the first pass has left apart.
    #[inline(never)]
    fn join_needed(&mut self, from: usize, to: usize) {
        let hand = self.dice.handful();
        self.join::<false>(from, to, hand);
    }

    pub fn dig_spare_corridors(&mut self, until: Until) {
        let (count, needed) = (self.rooms.len(), *self.grid.dug.rows());
        if count <= 2 {
            return;
        }
        for _ in 0..self.dice.below(count as i32) + 4 {
            let mut hand = self.dice.handful();
            let (from, to) = (hand.index(count), hand.index(count - 2));
            self.join::<true>(from, if to >= from { to + 2 } else { to }, hand);
            if self.has_dug(until) {
                break;
            }
        }
        self.leave_boulders(&needed);
    }

    /// On some of the squares that have been dug since `before`, unless they are secret.
    #[inline(always)]
    fn leave_boulders(&mut self, before: &[Columns; ROWS as usize]) {
        const DARTS_AT_A_DRAW: u16 = 3;
        let mut rows = [[0u8; COLUMNS as usize / 8]; ROWS as usize - 2];
        for (row, y) in rows.iter_mut().zip(1..) {
            let bytes = (self.grid.dug.row(y).bits() & !before[y as usize].bits()).to_le_bytes();
            *row = *bytes.first_chunk().expect("a row has bits to spare");
        }
        let (mut hit, mut hits) = ([0u16; 1 << u8::BITS], 0u8);
        let mut throw = |hand: &mut Handful| {
            let square = hand.index(DIGGABLE);
            hit[usize::from(hits)] = square as u16;
            hits += rows.as_flattened()[square / 8] >> (square % 8) & 1;
        };
        let darts = self.spare_odds.boulders.darts(&mut self.dice);
        for _ in 0..darts / DARTS_AT_A_DRAW {
            let mut hand = self.dice.handful();
            (0..DARTS_AT_A_DRAW).for_each(|_| throw(&mut hand));
        }
        (0..darts % DARTS_AT_A_DRAW).for_each(|_| throw(&mut self.dice.handful()));
        for square in hit[..hits.into()].iter().map(|&square| i32::from(square)) {
            let spot = Spot::at(square % COLUMNS, 1 + square / COLUMNS);
            if !self.grid.is_secret(spot) && self.grid[spot].marks.insert(Mark::Boulder) {
                self.corridor_boulders.push(spot);
            }
        }
    }

    /// A corridor that the level does not need is `SPARE`: it may stop short.
    #[inline(always)]
    fn join<const SPARE: bool>(&mut self, from: usize, to: usize, mut hand: Handful) {
        let Self { rooms, doors, grid, blocked, dice, spare_odds, .. } = self;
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
        let most = if SPARE { spare_odds.patience.next(dice, 0, LONGEST) } else { None };
        let digger = Digger::new(blocked, &mut grid.dug, [start, entry.spot + -side.outwards()]);
        if digger.at_most(most.unwrap_or(LONGEST)).dig(self.rules.corridors, dice) == DigEnd::Short
        {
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
