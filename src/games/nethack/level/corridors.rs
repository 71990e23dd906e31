//! Corridors (`makecorridors`, `join`, `dig_corridor`).

use super::Builder;
use super::columns::Columns;
use super::doors::{MOST_DOORS, Side};
use super::map::{COLUMNS, Mark, ROWS, Spot, Step};
use super::terrain::Terrain;
use crate::model::{Item, Place};
use crate::random::{Odds, Streak};
use std::hint::select_unpredictable;

pub const LONGEST: u32 = 501;
const SECRET: f64 = 1.0 / 100.0;
const BOULDER: f64 = (1.0 - SECRET) / 50.0;

/// How far digging goes before something happens, so that it need not roll at each step.
pub struct Digging {
    /// Steps before a spare passage is given up.
    patience: Streak,
    /// Squares before a secret one; in a spare passage, before that or a boulder.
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

/// The way that a passage is going, and where its goal lies from there.
#[derive(Clone, Copy)]
struct Heading {
    step: Step,
    /// How far the goal is that way. It is negative once the passage is going away from it.
    along: i32,
    /// The step at right angles that leads towards the goal, and how far it is that way.
    turn: Step,
    across: i32,
}

impl Heading {
    #[inline(always)]
    fn new(spot: Spot, goal: Spot, step: Step) -> Self {
        let (far_x, far_y) = (goal.x() - spot.x(), goal.y() - spot.y());
        let (along, across, turn) = select_unpredictable(
            step.is_vertical(),
            (far_y, far_x, Step::new(far_x >> 31 | 1, 0)),
            (far_x, far_y, Step::new(0, far_y >> 31 | 1)),
        );
        Self { step, along: along * step.sign(), turn, across: across.abs() }
    }

    /// A passage starts to the east, south, west or north, whichever first leads towards its goal.
    #[inline(always)]
    fn setting_out(start: Spot, goal: Spot) -> Self {
        let (far_x, far_y) = (goal.x() - start.x(), goal.y() - start.y());
        let goes_across = (far_x > 0) | (far_y <= 0) & (far_x < 0);
        let steps = (Step::new(far_x >> 31 | 1, 0), Step::new(0, far_y >> 31 | 1));
        Self::new(start, goal, select_unpredictable(goes_across, steps.0, steps.1))
    }

    /// Turned, if the goal is further off to the side than ahead.
    #[inline(always)]
    fn by_the_longer_way(self) -> Self {
        let Self { step, along, turn, across } = self;
        let turns = across > along;
        Self {
            step: select_unpredictable(turns, turn, step),
            along: along.max(across),
            turn: select_unpredictable(turns, step, turn),
            across: along.min(across),
        }
    }

    /// The longer way if it is open, or the other, or else a turn away from the goal.
    #[inline(always)]
    fn detour(self, can_go: impl Fn(Step) -> bool) -> Option<Step> {
        let turn = select_unpredictable(self.across == 0, self.turn.forwards(), self.turn);
        let (can_turn, can_go_on) = (can_go(turn), can_go(self.step));
        let turns = !can_go_on | can_turn & (self.across > self.along.abs());
        let step =
            select_unpredictable(turns, select_unpredictable(can_turn, turn, -turn), self.step);
        can_go(step).then_some(step)
    }
}

/// One square of a passage.
#[derive(Clone, Copy, Default)]
pub struct Stride {
    spot: Spot,
    /// What was dug in its column before.
    column: u32,
}

/// Digs a passage and fills `path` with its squares, until it arrives or is stuck, and says how many.
#[inline(never)]
fn trace(
    blocked: &Columns,
    dug: &mut Columns,
    start: Spot,
    goal: Spot,
    path: &mut [Stride],
) -> usize {
    if blocked.has(start) || !is_diggable(start) {
        return 0;
    }
    let (mut spot, mut heading) = (start, Heading::setting_out(start, goal));
    for (length, slot) in (1..).zip(&mut *path) {
        *slot = Stride { spot, column: dug.add(spot) };
        if spot == goal {
            return length;
        }
        let can_go = |step: Step| !blocked.has(spot + step);
        let straight = heading.by_the_longer_way();
        if heading.along >= 0 && can_go(straight.step) {
            (spot, heading) =
                (spot + straight.step, Heading { along: straight.along - 1, ..straight });
        } else if let Some(step) = heading.detour(can_go).filter(|&step| is_diggable(spot + step)) {
            (spot, heading) = (spot + step, Heading::new(spot + step, goal, step));
        } else {
            return length;
        }
    }
    path.len()
}

#[inline(always)]
fn is_diggable(spot: Spot) -> bool {
    (1..COLUMNS - 1).contains(&spot.x()) & (1..ROWS - 1).contains(&spot.y())
}

impl Builder<'_> {
    pub(super) fn dig_corridors(&mut self) {
        let count = self.rooms.len();
        **self.blocked = *self.map.dug;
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

    /// A corridor that the level does not need is `spare`: it may stop short, and may have boulders.
    fn join(&mut self, from: usize, to: usize, spare: bool) {
        if self.doors >= MOST_DOORS {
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
        if spare && self.map.dug.has(start) {
            return;
        }
        if !spare || exit.is_free {
            self.corridor_door(from, exit);
        }
        if !self.corridor(start, entry.spot + -side.outwards(), spare) {
            return;
        }
        if !spare || entry.is_free {
            self.corridor_door(to, entry);
        }
        let network = self.rooms[from].network.min(self.rooms[to].network);
        (self.rooms[from].network, self.rooms[to].network) = (network, network);
    }

    /// Returns whether it got to its goal.
    #[inline(always)]
    fn corridor(&mut self, start: Spot, goal: Spot, spare: bool) -> bool {
        let odds = &self.lore.digging;
        let patience = if spare { odds.patience.next(&mut self.dice, 0, LONGEST) } else { None };
        let length = trace(
            &self.blocked,
            &mut self.map.dug,
            start,
            goal,
            &mut self.path[..patience.unwrap_or(LONGEST) as usize],
        );
        let (surprises, mut from) = (&odds.surprise[usize::from(spare)], 0);
        while let Some(step) = surprises.next(&mut self.dice, from, length as u32) {
            self.surprise(self.path[step as usize], spare);
            from = step + 1;
        }
        self.path[..length].last().is_some_and(|last| last.spot == goal)
    }

    /// Makes a square secret or puts a boulder on it, unless it has been dug before.
    #[cold]
    fn surprise(&mut self, Stride { spot, column }: Stride, spare: bool) {
        match column >> spot.y() & 1 == 1 {
            true => {}
            false if spare && self.dice.happens(Odds::new(BOULDER / (SECRET + BOULDER))) => {
                self.drop_boulder(spot)
            }
            false => self.map[spot].terrain = Terrain::SecretCorridor,
        }
    }

    /// Digs through a cave, where nothing is in the way.
    pub(super) fn tunnel(&mut self, start: Spot, goal: Spot, open: Terrain) {
        let length = trace(&Columns::default(), &mut self.map.dug, start, goal, &mut *self.path);
        self.path[..length].iter().for_each(|stride| self.map[stride.spot].terrain = open);
    }

    pub(super) fn drop_boulder(&mut self, spot: Spot) {
        self.map[spot].marks |= Mark::Boulder;
        self.maker.put_bare(Item::plain(self.lore.cast.boulder), Place::Floor);
    }
}
