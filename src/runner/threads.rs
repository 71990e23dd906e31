//! Running rounds of trials on every core, with a progress bar.

use super::{Counting, Progress, RowLimit, Shard, begin_work};
use crate::crew::{Crew, interrupted};
use crate::error::Result;
use crate::question::Trials;
use std::ops::Range;

pub struct Runner {
    pub crew: Crew,
    pub progress: Progress,
}

impl Runner {
    /// Runs one shard's part of a question, after `taken` by other answers. An interrupt leaves it
    /// short.
    pub fn finish(&self, counting: &mut Counting, shard: Shard, taken: RowLimit) -> Result<()> {
        let mut done = Trials(0);
        while !interrupted()
            && let Some(jobs) = counting.next_round()
        {
            self.expect(counting, done, shard);
            self.run(counting, shard.slice(jobs), taken)?;
            done = counting.goal();
        }
        Ok(())
    }

    /// Brings each case to at least so many trials.
    pub fn reach(&self, counting: &mut Counting, trials: Trials) -> Result<()> {
        let done = counting.goal();
        let jobs = counting.round_to(trials).unwrap_or_default();
        self.expect(counting, done, Shard::WHOLE);
        self.run(counting, jobs, RowLimit::default())
    }

    fn expect(&self, counting: &Counting, done: Trials, shard: Shard) {
        let trials = (counting.goal().0 - done.0) * counting.legend().cases.len() as u64;
        self.progress.expect(trials / u64::from(shard.count));
    }

    fn run(&self, counting: &Counting, jobs: Range<u64>, taken: RowLimit) -> Result<()> {
        begin_work();
        let fits = || (taken + counting.room()).check();
        self.crew.each(jobs, &|job| {
            self.progress.advance(counting.run(job));
            !interrupted() && fits().is_ok()
        });
        fits()
    }
}
