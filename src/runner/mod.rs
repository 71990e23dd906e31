//! Runs an experiment's trials on every core.
//!
//! Trials come in fixed blocks. Each block has its own random stream, numbered by its case and its
//! position, and gives an integer tally. So the sum is the same however blocks are shared out.

mod interrupt;
mod progress;
mod shard;

pub use interrupt::{INTERRUPTED_STATUS, catch_interrupts, interrupted};
pub use progress::Progress;
pub use shard::Shard;

use crate::error::{Error, Result};
use crate::experiment::Experiment;
use crate::question::{Amount, Precision, Sampling, Trials};
use crate::random::{Dice, Seed};
use crate::stats::Tally;
use rayon::prelude::*;
use std::sync::Mutex;

/// A search for precision gives up after this many times the default number of trials, if its
/// condition has still not held.
const PATIENCE: u64 = 16;

pub struct Runner {
    pool: rayon::ThreadPool,
    pub progress: Progress,
}

impl Runner {
    /// With no number of threads, there is one for each core.
    pub fn new(threads: Option<usize>, progress: Progress) -> Result<Self> {
        let builder = rayon::ThreadPoolBuilder::new().num_threads(threads.unwrap_or(0));
        let pool = builder.build().map_err(|error| Error::new(format!("--threads: {error}")))?;
        Ok(Self { pool, progress })
    }

    /// Runs `work` so that whatever it does in parallel uses these threads.
    pub fn within<T: Send>(&self, work: impl FnOnce() -> T + Send) -> T {
        self.pool.install(work)
    }

    /// One shard's part of a question: a tally for each case. An interrupt leaves it short.
    pub fn measure(&self, experiment: &dyn Experiment, how: Sampling, shard: Shard) -> Vec<Tally> {
        let trials = match how.amount {
            Amount::Default => experiment.default_trials(),
            Amount::Trials(trials) => trials,
            Amount::Precision(precision) => return self.reach(experiment, how.seed, precision),
        };
        let mut tallies = vec![Tally::default(); experiment.cases()];
        self.extend(experiment, how.seed, shard, 0, trials.0, &mut tallies);
        tallies
    }

    /// Runs `first` trials, then as many in all as `next` asks for on seeing the tallies.
    pub fn in_rounds(
        &self,
        experiment: &dyn Experiment,
        seed: Seed,
        first: Trials,
        mut next: impl FnMut(Trials, &[Tally]) -> Option<Trials>,
    ) -> Vec<Tally> {
        let mut tallies = vec![Tally::default(); experiment.cases()];
        let (mut done, mut goal) = (0, Some(first));
        while let Some(trials) = goal.filter(|_| !interrupted() && done < Trials::MOST.0) {
            let end = trials.min(Trials::MOST).0.next_multiple_of(experiment.block().into());
            self.extend(experiment, seed, Shard::WHOLE, done, end, &mut tallies);
            done = end;
            goal = next(Trials(done), &tallies);
        }
        tallies
    }

    fn reach(&self, experiment: &dyn Experiment, seed: Seed, precision: Precision) -> Vec<Tally> {
        // Even no hits at all take about this many trials to pin down.
        let first = Trials((2.0 / precision.0).max(1000.0) as u64);
        self.in_rounds(experiment, seed, first, |done, tallies| {
            let hopeless = done.0 >= PATIENCE * experiment.default_trials().0;
            let table = experiment.table(tallies);
            let rows = table.rows.iter().filter(|row| row.estimate.trials > 0 || !hopeless);
            let widest = rows.map(|row| row.widest_half_width()).fold(0.0, f64::max);
            let shortfall = widest / precision.0;
            let growth = (1.02 * shortfall * shortfall).min(16.0);
            (shortfall > 1.0).then_some(Trials((done.0 as f64 * growth) as u64 + 1))
        })
    }

    /// Adds each case's trials numbered `start..end`, where `start` begins a block.
    fn extend(
        &self,
        experiment: &dyn Experiment,
        seed: Seed,
        shard: Shard,
        start: u64,
        end: u64,
        tallies: &mut [Tally],
    ) {
        let (size, cases) = (u64::from(experiment.block()), tallies.len() as u64);
        let jobs = shard.slice(start / size * cases..end.div_ceil(size) * cases);
        self.progress.expect((end - start) * cases / u64::from(shard.count));
        let tallies: Vec<_> = tallies.iter_mut().map(Mutex::new).collect();
        let run = |job: usize| {
            let (block, case) = (job as u64 / cases, job as u64 % cases);
            let trials = size.min(end - block * size);
            let mut dice = Dice::stream(seed, case << 40 | block);
            let tally = experiment.run(case as usize, &mut dice, trials as u32);
            tallies[case as usize].lock().ok()?.add(tally);
            self.progress.advance(trials);
            (!interrupted()).then_some(())
        };
        let jobs = jobs.start as usize..jobs.end as usize;
        self.pool.install(|| jobs.into_par_iter().with_max_len(1).try_for_each(run));
    }
}
