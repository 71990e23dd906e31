//! Which way a passage goes from one square (`dig_corridor`).

use super::Spot;
use super::geometry::Stride;
use std::hint::select_unpredictable;

/// The way that a passage is going, and where its goal lies from there.
#[derive(Clone, Copy)]
pub struct Bearing {
    step: Stride,
    /// How far the goal is that way. It is negative once the passage is going away from it.
    along: i32,
    /// The step at right angles that leads towards the goal, and how far it is that way.
    turn: Stride,
    across: i32,
    can_go_on: bool,
    can_turn: bool,
}

/// A passage starts to the east, south, west or north, whichever first leads towards its goal.
#[inline(always)]
pub fn first_heading(start: Spot, goal: Spot) -> Stride {
    let (far_x, far_y) = (goal.x() - start.x(), goal.y() - start.y());
    let is_level = (far_x > 0) | (far_y <= 0) & (far_x < 0);
    select_unpredictable(is_level, Stride::along_row(far_x), Stride::along_column(far_y))
}

impl Bearing {
    #[inline(always)]
    pub fn new(spot: Spot, goal: Spot, step: Stride, is_open: impl Fn(Spot) -> bool) -> Self {
        let (far_x, far_y) = (goal.x() - spot.x(), goal.y() - spot.y());
        let (along, across, turn) = select_unpredictable(
            step.is_vertical(),
            (far_y, far_x, Stride::along_row(far_x)),
            (far_x, far_y, Stride::along_column(far_y)),
        );
        let (can_go_on, can_turn) = (is_open(spot + step), is_open(spot + turn));
        let (along, across) = (along * step.sign(), across * turn.sign());
        Self { step, along, turn, across, can_go_on, can_turn }
    }

    /// Whether it is not going away from its goal, and the longer way is open.
    #[inline(always)]
    pub fn is_plain(self) -> bool {
        (self.along >= 0)
            & select_unpredictable(self.across > self.along, self.can_turn, self.can_go_on)
    }

    #[inline(always)]
    pub fn is_cornered(self) -> bool {
        !self.can_go_on & !self.can_turn
    }

    /// The longer way if it is open, or the other, or else a turn away from the goal. If there are
    /// two ways, and one is longer by some lead, it takes the shorter if it `strays`.
    #[inline(always)]
    pub fn next(self, strays: impl FnOnce(i32) -> bool) -> Stride {
        if !(self.can_go_on & self.can_turn) {
            let turn = select_unpredictable(self.can_turn, self.turn, -self.turn);
            return select_unpredictable(self.can_go_on, self.step, turn);
        }
        let (along, across) = (self.along.abs(), self.across);
        let strays = along.min(across) > 0 && along != across && strays(along - across);
        select_unpredictable((across > along) ^ strays, self.turn, self.step)
    }
}
