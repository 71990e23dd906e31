//! Corridors (`makecorridors`, `join`, `dig_corridor`).

use super::Builder;
use super::doors::{MOST_DOORS, Side};
use super::map::{COLUMNS, Mark, ROWS, Spot};
use super::terrain::Terrain;
use crate::model::{Item, Place};
use crate::random::{Odds, Streak};
use std::hint::select_unpredictable;

const LONGEST: u32 = 501;
const SECRET: f64 = 1.0 / 100.0;
const BOULDER: f64 = (1.0 - SECRET) / 50.0;

/// What a passage is dug from and into.
#[derive(Clone, Copy)]
pub struct Passage {
    pub rock: Terrain,
    pub open: Terrain,
    /// One that the level does not need may stop short, and may have boulders in it.
    pub spare: bool,
}

/// How far digging goes before something happens, so that it need not roll at each step.
pub struct Digging {
    /// Steps before a spare passage is given up.
    patience: Streak,
    /// New squares before a secret one; in a spare passage, before that or a boulder.
    surprise: [Streak; 2],
}

impl Digging {
    pub fn new() -> Self {
        Self {
            patience: Streak::new(1.0 / 35.0),
            surprise: [SECRET, SECRET + BOULDER].map(Streak::new),
        }
    }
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
        let side = select_unpredictable(there.right < here.left, Side::West, Side::South);
        let side = select_unpredictable(there.bottom < here.top, Side::North, side);
        let side = select_unpredictable(there.left > here.right, Side::East, side);
        let (exit, entry) = (self.door_site(from, side), self.door_site(to, side.opposite()));
        let (dx, dy) = side.outwards();
        let start = exit.spot.step(dx, dy);
        if spare && self.map[start].terrain != Terrain::Stone {
            return;
        }
        if !spare || exit.is_free {
            self.corridor_door(exit);
        }
        let passage = Passage { rock: Terrain::Stone, open: Terrain::Corridor, spare };
        if !self.dig(start, entry.spot.step(-dx, -dy), passage) {
            return;
        }
        if !spare || entry.is_free {
            self.corridor_door(entry);
        }
        let network = self.rooms[from].network.min(self.rooms[to].network);
        (self.rooms[from].network, self.rooms[to].network) = (network, network);
    }

    /// Digs towards `goal`, turning to whichever way is the longer. Returns whether it got there.
    #[inline(always)]
    pub(super) fn dig(&mut self, start: Spot, goal: Spot, passage: Passage) -> bool {
        let Passage { rock, open, spare } = passage;
        let (passable, odds) = (rock | open | Terrain::SecretCorridor, &self.lore.digging);
        let mut until =
            |streak: &Streak| streak.next(&mut self.dice, 0, LONGEST).unwrap_or(LONGEST);
        let steps = if spare { until(&odds.patience) } else { LONGEST };
        let mut until_surprise = 1 + until(&odds.surprise[usize::from(spare)]);
        let (mut x, mut y, goal_x, goal_y) = (start.x(), start.y(), goal.x(), goal.y());
        let goes_across = (goal_x > x) | (goal_y <= y) & (goal_x < x);
        let (mut dx, mut dy) = select_unpredictable(
            goes_across,
            ((goal_x - x).signum(), 0),
            (0, (goal_y - y).signum()),
        );
        if !self.map[start].terrain.is(passable) {
            return false;
        }
        for _ in 0..steps {
            if !(1..COLUMNS - 1).contains(&x) || !(1..ROWS - 1).contains(&y) {
                return false;
            }
            let spot = Spot::at(x, y);
            let (terrain, column) = (self.map[spot].terrain, x as usize);
            self.map[spot].terrain = select_unpredictable(terrain == rock, open, terrain);
            self.map.dug[column] |= 1 << y;
            until_surprise -= u32::from(terrain == rock);
            if until_surprise == 0 {
                until_surprise = self.surprise(spot, passage);
            }
            if spot == goal {
                return true;
            }
            let (far_x, far_y) = (goal_x - x, goal_y - y);
            let is_across = dy == 0;
            let turn = select_unpredictable(is_across, (0, far_y >> 31 | 1), (far_x >> 31 | 1, 0));
            let lead = far_y.abs() - far_x.abs();
            let overdue = select_unpredictable(is_across, lead, -lead) > 0;
            let ahead = (dx, dy);
            (dx, dy) = select_unpredictable(overdue, turn, ahead);
            let can_go = |(dx, dy)| self.map[spot.step(dx, dy)].terrain.is(passable);
            if !can_go((dx, dy)) {
                let other = select_unpredictable(overdue, ahead, turn);
                (dx, dy) = select_unpredictable(can_go(other), other, (-turn.0, -turn.1));
                if !can_go((dx, dy)) {
                    return false;
                }
            }
            (x, y) = (x + dx, y + dy);
        }
        false
    }

    /// Makes a new square secret or puts a boulder on it, and says how soon the next comes.
    #[cold]
    fn surprise(&mut self, spot: Spot, passage: Passage) -> u32 {
        if passage.spare && self.dice.happens(Odds::new(BOULDER / (SECRET + BOULDER))) {
            self.drop_boulder(spot);
        } else if passage.open == Terrain::Corridor {
            self.map[spot].terrain = Terrain::SecretCorridor;
        }
        let streak = &self.lore.digging.surprise[usize::from(passage.spare)];
        1 + streak.next(&mut self.dice, 0, LONGEST).unwrap_or(LONGEST)
    }

    pub(super) fn drop_boulder(&mut self, spot: Spot) {
        self.map[spot].marks |= Mark::Boulder;
        self.maker.put_bare(Item::plain(self.lore.cast.boulder), Place::Floor);
    }
}
