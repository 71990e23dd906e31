//! The trials of one question: which to run next, and what they have given so far.

use super::room::RowLimit;
use crate::experiment::Experiment;
use crate::question::{Amount, Precision, Sampling, Trials};
use crate::random::Dice;
use crate::report::{Legend, Table};
use crate::stats::Tally;
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// A search for precision gives up on a condition that has not held in this many times the default
/// number of trials.
const PATIENCE: u64 = 4;
/// No round of that search is more than this many times all the trials before it.
const GROWTH: f64 = 16.0;

/// Trials come in rounds, and each round in jobs: one block of one case.
pub struct Counting {
    experiment: Box<dyn Experiment>,
    sampling: Sampling,
    /// Each case's tally, and how many rows it gives.
    tallies: Vec<Mutex<(Tally, u64)>>,
    rows: AtomicU64,
    /// The trials that each case has had once this round is over.
    goal: u64,
}

impl Counting {
    pub fn new(experiment: Box<dyn Experiment>, sampling: Sampling) -> Self {
        let tallies = experiment.legend().cases.iter().map(|_| Mutex::default()).collect();
        Self { experiment, sampling, tallies, rows: AtomicU64::new(0), goal: 0 }
    }

    pub fn legend(&self) -> &Arc<Legend> {
        self.experiment.legend()
    }

    pub fn default_trials(&self) -> Trials {
        self.experiment.default_trials()
    }

    /// The trials that each case has had, or will have once the round in hand is over.
    pub fn goal(&self) -> Trials {
        Trials(self.goal)
    }

    /// The jobs of the next round that the question asks for, if it asks for another.
    pub fn next_round(&mut self) -> Option<Range<u64>> {
        match self.sampling.amount {
            Amount::Precision(precision) => self.round_to(self.trials_for(precision)?),
            _ if self.goal > 0 => None,
            Amount::Default => Some(self.jobs_to(self.default_trials().0)),
            Amount::Trials(trials) => Some(self.jobs_to(trials.0)),
        }
    }

    /// The jobs that bring each case to at least so many trials, in whole blocks so that another
    /// round can follow.
    pub fn round_to(&mut self, trials: Trials) -> Option<Range<u64>> {
        let goal = trials.min(Trials::MOST).0.next_multiple_of(self.experiment.block().into());
        (goal > self.goal).then(|| self.jobs_to(goal))
    }

    fn jobs_to(&mut self, goal: u64) -> Range<u64> {
        let (size, cases) = (u64::from(self.experiment.block()), self.tallies.len() as u64);
        std::mem::replace(&mut self.goal, goal) / size * cases..goal.div_ceil(size) * cases
    }

    /// How many trials look enough, if those so far are not.
    fn trials_for(&self, precision: Precision) -> Option<Trials> {
        let (done, patience) = (self.goal as f64, (PATIENCE * self.default_trials().0) as f64);
        if self.goal == 0 {
            // Even no hits at all take about this many trials to pin down.
            let first = (2.0 / precision.0).max(1000.0);
            let has_condition = self.legend().heading.given.is_some();
            return Some(Trials(if has_condition { first.min(patience) } else { first } as u64));
        }
        let wanted = (0..self.tallies.len()).map(|case| {
            let tally = self.tally(case);
            if tally.counted == 0 {
                return patience.min(GROWTH * done);
            }
            let shortfall = Table::widest_half_width(self.legend(), case, tally) / precision.0;
            let growth = (1.02 * shortfall * shortfall).min(GROWTH);
            if shortfall > 1.0 { (done * growth).floor() + 1.0 } else { 0.0 }
        });
        Some(wanted.fold(0.0, f64::max)).filter(|&wanted| wanted > done).map(|n| Trials(n as u64))
    }

    /// Runs one job, and says how many trials it had.
    pub fn run(&self, job: u64) -> u64 {
        let (size, cases) = (u64::from(self.experiment.block()), self.tallies.len() as u64);
        let (block, case) = (job / cases, job % cases);
        let trials = size.min(self.goal - block * size);
        let mut dice = Dice::stream(self.sampling.seed, block);
        let tally = self.experiment.run(case as usize, &mut dice, trials as u32);
        let (sum, rows) = &mut *self.lock(case as usize);
        let slots = sum.cells().len();
        sum.add(tally);
        if *rows == 0 || sum.cells().len() > slots {
            let now = self.legend().rows(case as usize, sum).len() as u64;
            self.rows.fetch_add(now - std::mem::replace(rows, now), Ordering::Relaxed);
        }
        trials
    }

    /// The room that its answer takes so far.
    pub fn room(&self) -> RowLimit {
        RowLimit::of(self.rows.load(Ordering::Relaxed), self.tallies.len())
    }

    fn lock(&self, case: usize) -> MutexGuard<'_, (Tally, u64)> {
        self.tallies[case].lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn tally(&self, case: usize) -> Tally {
        self.lock(case).0.clone()
    }

    /// Each case's tally.
    pub fn into_tallies(self) -> Vec<Tally> {
        (0..self.tallies.len()).map(|case| std::mem::take(&mut self.lock(case).0)).collect()
    }
}
