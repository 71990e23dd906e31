//! The way that a passage takes from one square to another (`dig_corridor`).

use super::columns::Columns;
use super::geometry::Stride;
use super::{COLUMNS, ROWS, Spot};
use crate::random::Dice;
use std::hint::select_unpredictable;

/// No passage has more squares.
pub const LONGEST: u32 = 501;

pub struct Digger {
    /// The next square to dig.
    pub spot: Spot,
    goal: Spot,
    heading: Bearing,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DigEnd {
    Arrived,
    Stuck,
}

impl Digger {
    /// `None` if it cannot even start.
    #[inline(always)]
    pub fn new(blocked: &Columns, spot: Spot, goal: Spot) -> Option<Self> {
        let can_start = !blocked.has(spot) & is_diggable(spot);
        can_start.then(|| Self { spot, goal, heading: Bearing::setting_out(spot, goal) })
    }

    /// Digs so many squares, unless the passage ends first.
    #[inline(never)]
    pub fn dig(
        &mut self,
        blocked: &Columns,
        dug: &mut Columns,
        mut squares: u32,
    ) -> Option<DigEnd> {
        let (mut spot, mut heading) = (self.spot, self.heading);
        loop {
            if heading.along >= 0 {
                let far = heading.along + heading.across;
                // Each step takes it one nearer, so its distance also counts the squares.
                let stop = far.saturating_sub_unsigned(squares).max(0);
                while heading.along + heading.across > stop {
                    let straight = heading.by_the_longer_way();
                    if blocked.has(spot + straight.step) {
                        break;
                    }
                    dug.add(spot);
                    (spot, heading) =
                        (spot + straight.step, Bearing { along: straight.along - 1, ..straight });
                }
                squares -= (far - heading.along - heading.across) as u32;
            }
            if squares == 0 {
                (self.spot, self.heading) = (spot, heading);
                return None;
            }
            dug.add(spot);
            if spot == self.goal {
                return Some(DigEnd::Arrived);
            }
            let detour = heading.detour(false, |step| !blocked.has(spot + step));
            let Some(step) = detour.filter(|&step| is_diggable(spot + step)) else {
                return Some(DigEnd::Stuck);
            };
            (spot, heading) = (spot + step, Bearing::new(spot + step, self.goal, step));
            squares -= 1;
        }
    }

    /// The same, but a step may close the shorter of the two gaps to its goal. That is likelier
    /// the more alike they are.
    #[inline(never)]
    pub fn wander(
        &mut self,
        blocked: &Columns,
        dug: &mut Columns,
        mut squares: u32,
        dice: &mut Dice,
    ) -> Option<DigEnd> {
        let (mut spot, mut heading) = (self.spot, self.heading);
        loop {
            dice.in_registers(|dice| {
                while (squares > 0) & (heading.along >= 0) & (spot != self.goal) {
                    let turns = (heading.across > heading.along) ^ heading.strays(dice);
                    let nearer = heading.turned(turns);
                    if blocked.has(spot + nearer.step) {
                        break;
                    }
                    dug.add(spot);
                    (spot, heading) =
                        (spot + nearer.step, Bearing { along: nearer.along - 1, ..nearer });
                    squares -= 1;
                }
            });
            if squares == 0 {
                (self.spot, self.heading) = (spot, heading);
                return None;
            }
            dug.add(spot);
            if spot == self.goal {
                return Some(DigEnd::Arrived);
            }
            // If the way that it chose was blocked, rolling again changes nothing.
            let detour = heading.detour(heading.strays(dice), |step| !blocked.has(spot + step));
            let Some(step) = detour.filter(|&step| is_diggable(spot + step)) else {
                return Some(DigEnd::Stuck);
            };
            (spot, heading) = (spot + step, Bearing::new(spot + step, self.goal, step));
            squares -= 1;
        }
    }
}

/// The way that a passage is going, and where its goal lies from there.
#[derive(Clone, Copy)]
struct Bearing {
    step: Stride,
    /// How far the goal is that way. It is negative once the passage is going away from it.
    along: i32,
    /// The step at right angles that leads towards the goal, and how far it is that way.
    turn: Stride,
    across: i32,
}

impl Bearing {
    #[inline(always)]
    fn new(spot: Spot, goal: Spot, step: Stride) -> Self {
        let (far_x, far_y) = (goal.x() - spot.x(), goal.y() - spot.y());
        let (along, across, turn) = select_unpredictable(
            step.is_vertical(),
            (far_y, far_x, Stride::new(far_x >> 31 | 1, 0)),
            (far_x, far_y, Stride::new(0, far_y >> 31 | 1)),
        );
        Self { step, along: along * step.sign(), turn, across: across.abs() }
    }

    /// A passage starts to the east, south, west or north, whichever first leads towards its goal.
    #[inline(always)]
    fn setting_out(start: Spot, goal: Spot) -> Self {
        let (far_x, far_y) = (goal.x() - start.x(), goal.y() - start.y());
        let goes_across = (far_x > 0) | (far_y <= 0) & (far_x < 0);
        let steps = (Stride::new(far_x >> 31 | 1, 0), Stride::new(0, far_y >> 31 | 1));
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

    #[inline(always)]
    fn turned(self, turns: bool) -> Self {
        let Self { step, along, turn, across } = self;
        Self {
            step: select_unpredictable(turns, turn, step),
            along: select_unpredictable(turns, across, along),
            turn: select_unpredictable(turns, step, turn),
            across: select_unpredictable(turns, along, across),
        }
    }

    /// Whether a passage that wanders takes the shorter way.
    #[inline(always)]
    fn strays(self, dice: &mut Dice) -> bool {
        let (along, across) = (self.along.abs(), self.across);
        (along.min(across) > 0) & (along != across) & dice.one_in((along - across).abs() + 1)
    }

    /// The longer way if it is open, or the other, or else a turn away from the goal. One that
    /// `strays` tries the shorter way first.
    #[inline(always)]
    fn detour(self, strays: bool, can_go: impl Fn(Stride) -> bool) -> Option<Stride> {
        let turn = select_unpredictable(self.across == 0, self.turn.forwards(), self.turn);
        let (can_turn, can_go_on) = (can_go(turn), can_go(self.step));
        let turns = !can_go_on | can_turn & ((self.across > self.along.abs()) ^ strays);
        let step =
            select_unpredictable(turns, select_unpredictable(can_turn, turn, -turn), self.step);
        can_go(step).then_some(step)
    }
}

#[inline(always)]
fn is_diggable(spot: Spot) -> bool {
    (1..COLUMNS - 1).contains(&spot.x()) & (1..ROWS - 1).contains(&spot.y())
}
