//! Digging a passage from one square to another.
//!
//! [`Bearing`] has the rule for each step. Where nothing is in the way, the steps in one row are
//! taken together, as a run.

use super::bearing::{Bearing, first_heading, strays_one_in};
use super::geometry::Stride;
use super::square_set::{Boundary, SquareSet};
use super::{COLUMNS, ROWS, Spot};
use crate::random::{Dice, Weighted};
use std::hint::select_unpredictable;

/// No passage has more squares.
pub const LONGEST: u32 = 501;

pub struct Digger {
    /// The next square to dig.
    pub spot: Spot,
    goal: Spot,
    heading: Stride,
    /// Whether it is going round a room, step by step.
    is_hindered: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DigEnd {
    Arrived,
    Stuck,
}

/// How a passage chooses between the two ways that bring it nearer.
pub trait Gait {
    fn strays(&self, bearing: Bearing, dice: &mut Dice) -> bool;

    /// The steps that it would take along a row that it has just come to, if its goal is further
    /// off that way by `lead`, and `most` columns off in all.
    fn run(&self, lead: i32, most: i32, dice: &mut Dice) -> i32;
}

/// It takes the longer way, and keeps its heading if they are alike.
pub struct Direct;

impl Gait for Direct {
    #[inline(always)]
    fn strays(&self, _: Bearing, _: &mut Dice) -> bool {
        false
    }

    #[inline(always)]
    fn run(&self, lead: i32, _: i32, _: &mut Dice) -> i32 {
        select_unpredictable(lead > 0, lead + 1, 0)
    }
}

/// It may take the shorter way. This has the odds of each run, for each lead from `-ROWS`.
pub struct Wandering(Vec<Weighted<u8>>);

impl Wandering {
    pub fn new() -> Self {
        /// A longer run is too rare for a table to draw.
        const NEGLIGIBLE: f64 = 1e-12;
        let runs = |first: i32| {
            let (mut runs, mut unbroken) = (Vec::new(), 1.0);
            while unbroken > NEGLIGIBLE {
                let lead = first - runs.len() as i32;
                let stray = 1.0 / f64::from(strays_one_in(lead));
                let goes_on = match lead {
                    1.. => 1.0 - stray,
                    0 => f64::from(u8::from(!runs.is_empty())),
                    _ => stray,
                };
                runs.push((runs.len() as u8, unbroken * (1.0 - goes_on)));
                unbroken *= goes_on;
            }
            Weighted::new(runs).expect("every run ends")
        };
        Self((-ROWS..COLUMNS).map(runs).collect())
    }
}

impl Gait for Wandering {
    #[inline(always)]
    fn strays(&self, bearing: Bearing, dice: &mut Dice) -> bool {
        let lead = bearing.lead();
        lead.is_some() & dice.one_in(strays_one_in(lead.unwrap_or(0)))
    }

    #[inline(always)]
    fn run(&self, lead: i32, most: i32, dice: &mut Dice) -> i32 {
        most.min(self.0[(lead + ROWS) as usize].draw(dice).into())
    }
}

/// The squares that a passage must go round, and those that have been dug.
pub type Rock<'m> = (&'m SquareSet, &'m mut SquareSet);

impl Digger {
    #[inline(always)]
    pub fn new(spot: Spot, goal: Spot) -> Self {
        Self { spot, goal, heading: first_heading(spot, goal), is_hindered: false }
    }

    /// Digs so many squares, unless the passage ends first.
    #[inline(always)]
    pub fn dig(
        &mut self,
        gait: &impl Gait,
        (blocked, dug): Rock,
        mut squares: u32,
        dice: &mut Dice,
    ) -> Option<DigEnd> {
        while squares > 0 {
            let end = match self.is_hindered {
                false => {
                    dice.in_registers(|dice| self.runs(gait, (blocked, dug), &mut squares, dice))
                }
                true => self.steps(gait, (blocked, dug), &mut squares, dice),
            };
            if end.is_some() {
                return end;
            }
        }
        None
    }

    /// Digs square by square, until the longer way to its goal is open.
    #[inline(never)]
    fn steps(
        &mut self,
        gait: &impl Gait,
        (blocked, dug): Rock,
        squares: &mut u32,
        dice: &mut Dice,
    ) -> Option<DigEnd> {
        // If a run has ended because its way was blocked, rolling again changes nothing.
        let mut bearing = Bearing::new(self.spot, self.goal, self.heading);
        while self.is_hindered && *squares > 0 {
            let spot = self.spot;
            dug.add(spot);
            if spot == self.goal {
                return Some(DigEnd::Arrived);
            }
            let step = bearing.next(gait.strays(bearing, dice), |step| !blocked.has(spot + step));
            let Some(step) = step.filter(|&step| is_diggable(spot + step)) else {
                return Some(DigEnd::Stuck);
            };
            (self.spot, self.heading, *squares) = (spot + step, step, *squares - 1);
            bearing = Bearing::new(self.spot, self.goal, step);
            self.is_hindered = bearing.plain_way().is_none_or(|way| blocked.has(self.spot + way));
        }
        None
    }

    /// Digs row by row, until a room is in its way.
    #[inline(always)]
    fn runs(
        &mut self,
        gait: &impl Gait,
        (blocked, dug): Rock,
        squares: &mut u32,
        dice: &mut Dice,
    ) -> Option<DigEnd> {
        let (start, goal) = (self.spot, self.goal);
        let (far_x, far_y) = (goal.x() - start.x(), goal.y() - start.y());
        let (sideways, onwards) = (Stride::along_row(far_x), Stride::along_column(far_y));
        let (mut columns, rows) = (far_x * sideways.sign(), far_y * onwards.sign());
        let far = columns + rows;
        let (mut lead, mut left) = (columns - rows, far.min(*squares as i32));
        let (mut behind, mut y) = (Boundary::before(start.x(), far_x >= 0), start.y());
        let keeps_heading = i32::from((lead == 0) & !self.heading.is_vertical());
        let mut run = keeps_heading + gait.run(lead - keeps_heading, columns - keeps_heading, dice);
        let mut last_run = 0;
        loop {
            if (y == goal.y()) | (run >= left) {
                run = left;
                break;
            }
            let row = behind.span(run + 1);
            if blocked[y] & row != 0 {
                break;
            }
            dug[y] |= row;
            (behind, y, last_run) = (behind.after(run), y + onwards.sign(), run);
            (columns, lead, left) = (columns - run, lead - run + 1, left - run - 1);
            run = gait.run(lead, columns, dice);
        }
        let in_the_way = blocked[y] & behind.span(run + 1);
        if (in_the_way == 0) & (far < *squares as i32) {
            dug[y] |= behind.span(run + 1);
            return Some(DigEnd::Arrived);
        }

        let x = goal.x() - columns * sideways.sign();
        self.is_hindered = in_the_way != 0;
        if self.is_hindered {
            let ends = (in_the_way.trailing_zeros(), in_the_way.ilog2());
            run = x.abs_diff(select_unpredictable(far_x >= 0, ends.0, ends.1) as i32) as i32 - 1;
        }
        if run >= 0 {
            dug[y] |= behind.span(run);
            self.spot = Spot::at(x, y) + sideways * run;
        } else if y == start.y() {
            return Some(DigEnd::Stuck);
        } else {
            // It could not come to this row, and is still at the end of the last.
            (self.spot, run) = (Spot::at(x, y) + -onwards, last_run);
        }
        let heading = select_unpredictable(self.spot.y() == start.y(), self.heading, onwards);
        self.heading = select_unpredictable(run > 0, sideways, heading);
        *squares -= self.spot.x().abs_diff(start.x()) + self.spot.y().abs_diff(start.y());
        None
    }
}

#[inline(always)]
fn is_diggable(spot: Spot) -> bool {
    (1..COLUMNS - 1).contains(&spot.x()) & (1..ROWS - 1).contains(&spot.y())
}
