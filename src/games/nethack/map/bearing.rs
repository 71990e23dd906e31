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
    pub fn new(spot: Spot, goal: Spot, step: Stride) -> Self {
        let (far_x, far_y) = (goal.x() - spot.x(), goal.y() - spot.y());
        let (along, across, turn) = select_unpredictable(
            step.is_vertical(),
            (far_y, far_x, Stride::along_row(far_x)),
            (far_x, far_y, Stride::along_column(far_y)),
        );
        Self { step, along: along * step.sign(), turn, across: across.abs() }
    }

    /// How much longer one way to the goal is than the other, if there are two and they differ.
    #[inline(always)]
    pub fn lead(self) -> Option<i32> {
        let along = self.along.abs();
        Some(along - self.across).filter(|&lead| (along.min(self.across) > 0) & (lead != 0))
    }

    /// The longer way, unless it is going away from its goal.
    #[inline(always)]
    pub fn plain_way(self) -> Option<Stride> {
        let way = select_unpredictable(self.across > self.along, self.turn, self.step);
        (self.along >= 0).then_some(way)
    }

    /// The longer way if it is open, or the other, or else a turn away from the goal. One that
    /// `strays` tries the shorter way first.
    #[inline(always)]
    pub fn next(self, strays: bool, can_go: impl Fn(Stride) -> bool) -> Option<Stride> {
        let (can_turn, can_go_on) = (can_go(self.turn), can_go(self.step));
        let turns = !can_go_on | can_turn & ((self.across > self.along.abs()) ^ strays);
        let turn = select_unpredictable(can_turn, self.turn, -self.turn);
        Some(select_unpredictable(turns, turn, self.step)).filter(|&step| can_go(step))
    }
}
