//! How a passage chooses between the two ways that bring it nearer its goal (`dig_corridor`).

use super::{COLUMNS, ROWS};
use crate::random::{ByteTable, Dice};
use std::hint::select_unpredictable;
use std::sync::LazyLock;

pub trait Gait {
    /// Whether a step takes the shorter way, if the other is longer by `lead`.
    fn strays(lead: i32, dice: &mut Dice) -> bool;

    /// Readies the runs of one passage, of which there is one for each row at most.
    fn new(dice: &mut Dice) -> Self;

    /// What comes of its steps: how many it takes along row `y`, which it has just come to, if its
    /// goal is `most` columns off, and further that way than the other by `lead`.
    fn run(&self, y: i32, lead: i32, most: i32, dice: &mut Dice) -> i32;
}

/// It takes the longer way, and keeps its heading if they are alike.
pub struct Direct;

impl Gait for Direct {
    #[inline(always)]
    fn strays(_: i32, _: &mut Dice) -> bool {
        false
    }

    #[inline(always)]
    fn new(_: &mut Dice) -> Self {
        Self
    }

    #[inline(always)]
    fn run(&self, _: i32, lead: i32, _: i32, _: &mut Dice) -> i32 {
        select_unpredictable(lead > 0, lead + 1, 0)
    }
}

/// The same, but it may take the shorter way, and the likelier the more alike they are.
pub struct Wandering {
    runs: &'static [ByteTable; LEADS],
    /// A byte for each row, and some to spare.
    rolls: [[u8; 8]; 4],
}

/// From `-ROWS`, and up to a power of two.
const LEADS: usize = ((ROWS + COLUMNS) as usize).next_power_of_two();

static RUNS: LazyLock<Box<[ByteTable; LEADS]>> = LazyLock::new(|| {
    Box::new(std::array::from_fn(|at| ByteTable::new(&runs_from((at as i32 - ROWS).min(COLUMNS)))))
});

/// If one way is longer by `lead`, a step takes the other one time in so many.
#[inline(always)]
fn strays_one_in(lead: i32) -> i32 {
    lead.abs() + 1
}

/// The chance of each length of run.
fn runs_from(first: i32) -> Vec<f64> {
    /// A longer run is too rare for a table to draw.
    const NEGLIGIBLE: f64 = 1e-12;
    let (mut chances, mut unbroken) = (Vec::new(), 1.0);
    while unbroken > NEGLIGIBLE {
        let lead = first - chances.len() as i32;
        let strays = 1.0 / f64::from(strays_one_in(lead));
        let goes_on = match lead {
            1.. => 1.0 - strays,
            0 if chances.is_empty() => 0.0,
            0 => 1.0,
            _ => strays,
        };
        chances.push(unbroken * (1.0 - goes_on));
        unbroken *= goes_on;
    }
    chances
}

impl Gait for Wandering {
    #[inline(always)]
    fn strays(lead: i32, dice: &mut Dice) -> bool {
        dice.one_in(strays_one_in(lead))
    }

    #[inline(always)]
    fn new(dice: &mut Dice) -> Self {
        let mut eight = || dice.bits().to_le_bytes();
        Self { runs: &RUNS, rolls: [eight(), eight(), eight(), [0; _]] }
    }

    #[inline(always)]
    fn run(&self, y: i32, lead: i32, most: i32, dice: &mut Dice) -> i32 {
        let rolls = self.rolls.as_flattened();
        let run =
            self.runs[(lead + ROWS) as usize % LEADS].draw(rolls[y as usize % rolls.len()], dice);
        most.min(run.into())
    }
}
