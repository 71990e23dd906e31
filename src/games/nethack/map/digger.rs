//! Digging a passage from one square to another.
//!
//! [`Bearing`] has the rule for each step. Where nothing is in the way, the steps in one row are
//! taken together, as a run.

use super::bearing::{Bearing, first_heading};
use super::gait::{Direct, Gait, Wandering};
use super::geometry::Stride;
use super::square_set::{Boundary, SquareSet};
use super::{COLUMNS, ROWS, Spot};
use crate::games::nethack::data::Corridors;
use crate::random::Dice;
use std::hint::select_unpredictable;
use std::ops::ControlFlow::{self, Break, Continue};

/// No passage has more squares.
pub const LONGEST: u32 = 501;

pub struct Digger<'m> {
    /// The squares that it must go round, and those that have been dug.
    blocked: &'m SquareSet,
    dug: &'m mut SquareSet,
    /// The next square to dig.
    spot: Spot,
    goal: Spot,
    /// `None` until it has moved.
    heading: Option<Stride>,
    /// How many more squares it digs at most.
    squares: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DigEnd {
    Arrived,
    Short,
}

impl<'m> Digger<'m> {
    #[inline(always)]
    pub fn new(blocked: &'m SquareSet, dug: &'m mut SquareSet, [spot, goal]: [Spot; 2]) -> Self {
        Self { blocked, dug, spot, goal, heading: None, squares: LONGEST as i32 }
    }

    /// One that gives up after so many squares.
    #[inline(always)]
    pub fn at_most(self, squares: u32) -> Self {
        Self { squares: squares as i32, ..self }
    }

    #[inline(always)]
    pub fn dig(self, gait: Corridors, dice: &mut Dice) -> DigEnd {
        match gait {
            Corridors::Direct => self.dig_by::<Direct>(dice),
            Corridors::Wandering => self.dig_by::<Wandering>(dice),
        }
    }

    #[inline(always)]
    fn dig_by<G: Gait>(mut self, dice: &mut Dice) -> DigEnd {
        match self.runs::<G>(dice) {
            Break(end) => end,
            // It hands on a copy, so that the usual case can keep to registers.
            Continue(()) => Self { ..self }.go_round::<G>(dice),
        }
    }

    /// The rest of a passage that has met a room.
    #[inline(never)]
    fn go_round<G: Gait>(mut self, dice: &mut Dice) -> DigEnd {
        // After a run, it must take a step: the way that the run chose may have been the shorter.
        let mut has_run = true;
        loop {
            let bearing = self.bearing();
            let end = match bearing.is_plain() && !has_run {
                true => self.runs::<G>(dice),
                false => self.step::<G>(bearing, dice),
            };
            if let Break(end) = end {
                return end;
            }
            has_run = bearing.is_plain() && !has_run;
        }
    }

    #[inline(always)]
    fn bearing(&self) -> Bearing {
        Bearing::new(self.spot, self.goal, self.heading(), |spot| !self.blocked.has(spot))
    }

    #[inline(always)]
    fn heading(&self) -> Stride {
        self.heading.unwrap_or_else(|| first_heading(self.spot, self.goal))
    }

    /// Digs one square, and moves on. If a run has ended because its way was blocked, only one way
    /// is left, so the roll that chose it is of no account.
    #[inline(always)]
    fn step<G: Gait>(&mut self, bearing: Bearing, dice: &mut Dice) -> ControlFlow<DigEnd> {
        if self.squares == 0 {
            return Break(DigEnd::Short);
        }
        self.dug.add(self.spot);
        if self.spot == self.goal {
            return Break(DigEnd::Arrived);
        }
        let step = bearing.next(|lead| G::strays(lead, dice));
        (self.spot, self.heading, self.squares) = (self.spot + step, Some(step), self.squares - 1);
        let is_stuck =
            !is_diggable(self.spot) || bearing.is_cornered() && self.blocked.has(self.spot);
        if is_stuck { Break(DigEnd::Short) } else { Continue(()) }
    }

    /// Digs row by row, until a room is in its way. It must not be going away from its goal.
    #[inline(always)]
    fn runs<G: Gait>(&mut self, dice: &mut Dice) -> ControlFlow<DigEnd> {
        let Self { spot: start, goal, blocked, .. } = *self;
        let (far_x, far_y) = (goal.x() - start.x(), goal.y() - start.y());
        let (sideways, onwards) = (Stride::along_row(far_x), Stride::along_column(far_y));
        let (columns, rows) = (far_x * sideways.sign(), far_y * onwards.sign());
        // Places along a row are told by the boundary before them: its own, its goal's, and the one
        // from which the two ways are alike. Each step moves the first or the last of those on.
        let mut here = Boundary::before(start.x(), far_x >= 0);
        let (there, mut tie) = (here + columns, here + (columns - rows));
        let steps = (columns + rows).min(self.squares - 1);
        let (gait, mut last, mut y, mut came_from) = (G::new(dice), here + steps, start.y(), here);
        let keeps_heading = i32::from(here == tie && !self.heading().is_vertical());
        let mut end = here + keeps_heading;
        loop {
            end = end + gait.run(y, tie - end, there - end, dice);
            if (tie == there) | (end >= last) {
                end = last;
                break;
            }
            let run = here.to(end + 1);
            if !(blocked.row(y) & run).is_empty() {
                break;
            }
            self.dug.add_to_row(y, run);
            (came_from, here, tie, last, y) = (here, end, tie + 1, last + -1, y + onwards.sign());
        }
        let in_the_way = blocked.row(y) & here.to(end + 1);
        if in_the_way.is_empty() {
            self.dug.add_to_row(y, here.to(end + 1));
            let arrives = columns + rows < self.squares;
            return Break(select_unpredictable(arrives, DigEnd::Arrived, DigEnd::Short));
        }

        let (x, bits) = (goal.x() - (there - here) * sideways.sign(), in_the_way.bits());
        let nearest = select_unpredictable(far_x >= 0, bits.trailing_zeros(), bits.ilog2());
        let (end, run) = match x.abs_diff(nearest as i32) as i32 {
            0 if y == start.y() => return Break(DigEnd::Short),
            // It could not come to this row, and is still at the end of the last.
            0 => (Spot::at(x, y) + -onwards, here - came_from),
            open => {
                self.dug.add_to_row(y, here.to(here + open));
                (Spot::at(x, y) + sideways * (open - 1), open - 1)
            }
        };
        let heading = select_unpredictable(end.y() == start.y(), self.heading(), onwards);
        (self.spot, self.heading) = (end, Some(select_unpredictable(run > 0, sideways, heading)));
        self.squares -= (end.x().abs_diff(start.x()) + end.y().abs_diff(start.y())) as i32;
        Continue(())
    }
}

#[inline(always)]
fn is_diggable(spot: Spot) -> bool {
    (1..COLUMNS - 1).contains(&spot.x()) & (1..ROWS - 1).contains(&spot.y())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::nethack::map::Rect;
    use crate::random::Seed;

    /// Rooms that may touch, and the ends of a passage among them.
    fn scene(dice: &mut Dice) -> (SquareSet, [Spot; 2], u32) {
        let (mut blocked, field) = (SquareSet::default(), Rect::sized(1, 1, 40, ROWS - 2));
        for _ in 0..4 {
            blocked.add_all(Rect::sized(dice.die(30), dice.die(14), dice.die(9), dice.die(6)));
        }
        let mut open =
            std::iter::repeat_with(|| field.random_spot(dice)).filter(|&it| !blocked.has(it));
        let ends = [open.next().unwrap(), open.next().unwrap()];
        (blocked, ends, dice.below(80) as u32)
    }

    fn step_by_step<G: Gait>(mut digger: Digger, dice: &mut Dice) -> DigEnd {
        std::iter::repeat_with(|| digger.step::<G>(digger.bearing(), dice))
            .find_map(|it| it.break_value())
            .unwrap()
    }

    #[test]
    fn runs_dig_the_squares_that_steps_do() {
        let dice = &mut Dice::stream(Seed(1), 0);
        for _ in 0..20_000 {
            let ((blocked, ends, most), [mut slow, mut fast]) = (scene(dice), Default::default());
            let end =
                step_by_step::<Direct>(Digger::new(&blocked, &mut slow, ends).at_most(most), dice);
            assert_eq!(
                Digger::new(&blocked, &mut fast, ends).at_most(most).dig_by::<Direct>(dice),
                end
            );
            assert_eq!(fast, slow, "{ends:?}");
        }
    }

    /// Six standard errors for each of 25,000 squares: a false alarm once in 20,000 seeds.
    #[test]
    fn wandering_runs_dig_each_square_as_often_as_steps_do() {
        type Way = fn(Digger, &mut Dice) -> DigEnd;
        let agrees = |slow: Way| {
            let dice = &mut Dice::stream(Seed(2), 0);
            (0..30).all(|_| {
                let (blocked, ends, most) = scene(dice);
                let [fast, slow] = [|it: Digger, dice: &mut _| it.dig_by::<Wandering>(dice), slow]
                    .map(|way: Way| {
                        let mut counts = vec![0.0f64; 1 << 12];
                        for _ in 0..3000 {
                            let mut dug = SquareSet::default();
                            way(Digger::new(&blocked, &mut dug, ends).at_most(most), dice);
                            dug.beyond(&blocked).for_each(|spot| counts[spot.index()] += 1.0);
                        }
                        counts
                    });
                fast.iter()
                    .zip(slow)
                    .all(|(fast, slow)| (fast - slow).abs() <= 6.0 * (fast + slow).sqrt())
            })
        };
        assert!(agrees(step_by_step::<Wandering>));
        assert!(!agrees(step_by_step::<Direct>));
    }
}
