//! The library's way to run a question: one block at a time, on the caller's thread.

use super::{Counting, RowLimit};
use crate::crew::Crew;
use crate::error::Error;
use crate::experiment;
use crate::question::Question;
use crate::random::Seed;
use crate::report::Table;
use std::fmt;
use std::ops::Range;

/// A question whose trials are being run. Once finished, it has the very figures that the command
/// gives.
///
/// It works only within [`step`](Self::step), on the thread that calls it, so a program can show the
/// figures as they settle and stop when it likes.
///
/// ```
/// use spoil::{Question, Run};
///
/// let question = Question::parse("fight rogue troll xl=8 hp=60 --outcome win --trials 1e9")?;
/// let mut run = Run::new(&question)?;
/// let is_settled = |run: &Run| {
///     let interval = run.table().rows().next().unwrap().estimate().interval();
///     interval.high - interval.low < 0.01
/// };
/// while run.step() && !is_settled(&run) {}
/// assert!(!run.is_finished());
/// # Ok::<(), spoil::Error>(())
/// ```
pub struct Run {
    counting: Counting,
    seed: Seed,
    /// What is left of the round in hand. It is empty once no round is to follow.
    jobs: Range<u64>,
}

impl Run {
    /// Looks up every name in a question, and gets ready to run it.
    ///
    /// # Errors
    ///
    /// A name that the game does not have, anything else that it would not allow or that is not
    /// modelled, or an answer with more rows than the limit.
    ///
    /// ```
    /// use spoil::{Question, Run};
    ///
    /// let error = Run::new(&Question::parse("find nethack 'holy watr'")?).unwrap_err();
    /// assert!(error.to_string().contains("did you mean `holy water`?"));
    /// # Ok::<(), spoil::Error>(())
    /// ```
    pub fn new(question: &Question) -> Result<Self, Error> {
        let (experiment, sampling) =
            (experiment::prepare(question, Crew::ALONE)?, question.sampling);
        RowLimit::default().forecast(&*experiment, sampling.amount, 1, Crew::ALONE)?;
        let mut counting = Counting::new(experiment, sampling);
        let jobs = counting.next_round().unwrap_or_default();
        Ok(Self { counting, seed: sampling.seed, jobs })
    }

    /// Runs one block of one case's trials, and says whether there was one left to run.
    ///
    /// Cases take turns. An answer that outgrows the limit on rows has no more blocks, and stays
    /// unfinished.
    pub fn step(&mut self) -> bool {
        let Some(job) = self.counting.room().check().ok().and_then(|()| self.jobs.next()) else {
            return false;
        };
        self.counting.run(job);
        if self.jobs.is_empty() {
            self.jobs = self.counting.next_round().unwrap_or_default();
        }
        true
    }

    /// Whether it has had all the trials that its question asks for.
    pub fn is_finished(&self) -> bool {
        self.jobs.is_empty()
    }

    /// The figures so far. This copies every count, so call it as often as you draw, and no more.
    pub fn table(&self) -> Table {
        let legend = self.counting.legend();
        let tallies = (0..legend.cases.len()).map(|case| self.counting.tally(case));
        Table::new(legend.clone(), tallies.collect(), self.seed)
    }

    /// Runs all the steps that are left, and gives the figures.
    pub fn finish(mut self) -> Table {
        while self.step() {}
        Table::new(self.counting.legend().clone(), self.counting.into_tallies(), self.seed)
    }
}

impl fmt::Debug for Run {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let title = &self.counting.legend().heading.title;
        formatter
            .debug_struct("Run")
            .field("title", title)
            .field("jobs", &self.jobs)
            .finish_non_exhaustive()
    }
}
