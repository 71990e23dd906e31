//! The limit on an answer's size, which keeps any command under a gigabyte of memory.

use crate::crew::Crew;
use crate::error::{Result, bail};
use crate::experiment::Experiment;
use crate::question::{Amount, Trials};
use crate::random::{Dice, Seed};
use crate::report::thousands;
use crate::stats::Tally;
use std::ops::Add;

/// A row takes 60 bytes, and up to 30 more while a key is turned into columns.
const MOST_ROWS: u64 = 8_000_000;
/// A forecast may fall short, so a run that has begun gets this many more.
const GRACE: u64 = 1_000_000;
/// A case's keys take the memory of about this many rows.
const ROWS_A_CASE: u64 = 10;
/// A forecast runs one block of one case in this many, up to `MOST_SAMPLED`.
const SAMPLED: usize = 16;
const MOST_SAMPLED: usize = 128;

/// Memory, counted in rows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct RowLimit(u64);

impl RowLimit {
    pub fn of(rows: u64, cases: usize) -> Self {
        Self(rows.saturating_add(ROWS_A_CASE * cases as u64))
    }

    /// The room that is needed once an answer, one of so many `tables`, is held beside this. Only a
    /// question that could pass the limit is tried on a sample of its cases.
    pub fn forecast(
        self,
        experiment: &dyn Experiment,
        amount: Amount,
        tables: usize,
        crew: Crew,
    ) -> Result<Self> {
        let trials = match amount {
            Amount::Default => experiment.default_trials().0,
            Amount::Trials(trials) => trials.0,
            // A chance of one half is the hardest to pin down, and takes about this many.
            Amount::Precision(precision) => (precision.0.powi(-2) as u64).min(Trials::MOST.0),
        };
        let (legend, block) = (experiment.legend(), trials.min(experiment.block().into()));
        let cases = legend.cases.len();
        let bound = Self::of(legend.most_rows(trials).saturating_mul(cases as u64), cases);
        // Among several tables, loose bounds may use up an eighth of the room in all.
        if bound.0 <= if tables == 1 { MOST_ROWS } else { MOST_ROWS / 8 / tables as u64 } {
            return Ok(self + bound);
        }
        let sampled = cases.div_ceil(SAMPLED).min(MOST_SAMPLED);
        let rows = crew.map(sampled, &|draw| {
            let dice = &mut Dice::stream(Seed(0), draw as u64);
            let case = dice.below(cases as i32) as usize;
            let tally = experiment.run(case, dice, block as u32);
            let rows = legend.rows(case, &tally).len() as u64 + unseen(&tally, trials / block - 1);
            Result::Ok(rows.min(legend.most_rows(trials)))
        })?;
        let room = self + Self::of(rows.iter().sum::<u64>() * cases as u64 / sampled as u64, cases);
        if room.0 > MOST_ROWS {
            let rounded = thousands(room.0.next_multiple_of(100_000));
            bail!("this would give about {rounded} rows, {}", advice());
        }
        Ok(room)
    }

    /// Refuses to go on with an answer that has outgrown its forecast.
    pub fn check(self) -> Result<()> {
        if self.0 > MOST_ROWS + GRACE {
            bail!("this has given {} rows so far, {}", thousands(self.0), advice());
        }
        Ok(())
    }
}

impl Add for RowLimit {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

fn advice() -> String {
    let most = thousands(MOST_ROWS);
    format!("and the limit is {most}; sweep fewer values, or pick some rows with --outcome")
}

/// The slots that so many more blocks will hit for the first time. Each block finds about as many as
/// were hit once (Good and Turing), until those that are left run out (Chao).
fn unseen(tally: &Tally, blocks: u64) -> u64 {
    let hit = |times| tally.cells().filter(|(_, sums)| sums.hits == times).count() as u64;
    let (once, twice) = (hit(1), hit(2));
    once.saturating_mul(blocks).min(once * once.saturating_sub(1) / (2 * (twice + 1)))
}
