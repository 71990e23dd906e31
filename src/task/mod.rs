//! Whole jobs: a question, a file of claims or a set of scenarios, run here or in shards.

mod audit;
mod listed;
mod results;
mod shard_file;

pub use audit::Audit;
pub use listed::Listed;
pub use results::{INDEX, Page, ResultsIndex, Scenario};
#[cfg(test)]
pub use shard_file::Sum;
pub use shard_file::{Merged, merge, shard_files, write_shard};

use crate::crew::{Crew, interrupted};
use crate::error::{Result, bail};
use crate::experiment::{self, Experiment};
use crate::question::claims::Claim;
use crate::question::{Amount, Inputs, Question, Sampling};
use crate::random::Seed;
use crate::report::{Asked, Body, Legend, Report, Table};
use crate::runner::{Counting, RowLimit, Runner, Shard};
use crate::stats::Tally;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// What gives one report.
#[derive(Clone, Debug)]
pub enum Task {
    Ask(Box<Question>),
    Check(Audit),
    List(Box<List>),
}

/// Facts, which take no trials.
#[derive(Clone, Debug)]
pub struct List {
    pub asked: Asked,
    pub facts: Listed,
    pub inputs: Inputs,
}

/// What a report tells of its task. It is only text, so any later version can repeat it.
#[derive(Debug, Serialize, Deserialize)]
pub struct Brief {
    asked: Asked,
    seed: Seed,
    /// A question has none.
    claims: Vec<Claim>,
    /// Only a list has them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    facts: Option<Listed>,
}

/// What one command was told to work out.
#[derive(Debug, Serialize, Deserialize)]
pub struct Job {
    /// None but for `spoil run`, which has a brief for each of their pages.
    pub scenarios: Vec<Scenario>,
    pub briefs: Vec<Brief>,
}

/// What a task's trials gave: a tally for each case, and the names of what they count.
#[derive(Debug)]
pub struct Counts {
    legend: Arc<Legend>,
    pub tallies: Vec<Tally>,
}

/// A task's report, and whether it found a claim false.
pub struct Finding {
    pub report: Report,
    pub refuted: bool,
}

impl Task {
    pub fn questions(&self) -> Vec<&Question> {
        match self {
            Self::Ask(question) => vec![question],
            Self::Check(audit) => audit.claims.iter().map(|(_, question)| question).collect(),
            Self::List(_) => Vec::new(),
        }
    }

    pub fn inputs(&self) -> &Inputs {
        match self {
            Self::Ask(question) => &question.inputs,
            Self::Check(audit) => &audit.inputs,
            Self::List(list) => &list.inputs,
        }
    }

    /// Changes how every question is sampled.
    pub fn resample(&mut self, change: impl Fn(Sampling) -> Sampling) {
        let questions = match self {
            Self::Ask(question) => vec![&mut **question],
            Self::Check(audit) => audit.claims.iter_mut().map(|(_, question)| question).collect(),
            Self::List(_) => Vec::new(),
        };
        questions.into_iter().for_each(|question| question.sampling = change(question.sampling));
    }

    pub fn can_be_plotted(&self) -> bool {
        matches!(self, Self::Ask(_))
    }

    pub fn check_shardable(&self) -> Result<()> {
        let to_precision =
            |question: &&Question| matches!(question.sampling.amount, Amount::Precision(_));
        if self.questions().iter().any(to_precision) {
            bail!(
                "--shard cannot go with --precision: no shard sees all the trials, so none can \
                 tell when to stop; give --trials instead"
            );
        }
        Ok(())
    }

    pub fn brief(&self) -> Brief {
        match self {
            Self::Ask(question) => {
                let asked = Asked::new(question.command(), question);
                Brief { asked, seed: question.sampling.seed, claims: Vec::new(), facts: None }
            }
            Self::Check(audit) => audit.brief(),
            Self::List(list) => {
                let (asked, facts) = (list.asked.clone(), Some(list.facts.clone()));
                Brief { asked, seed: Seed(0), claims: Vec::new(), facts }
            }
        }
    }

    pub fn prepare(&self, crew: Crew) -> Result<Prepared<'_>> {
        Ok(match self {
            Self::Ask(question) => {
                Prepared::Ask(experiment::prepare(question, crew)?, question.sampling)
            }
            Self::Check(audit) => Prepared::Check(audit),
            Self::List(_) => Prepared::List,
        })
    }
}

/// A task whose names have all been looked up.
pub enum Prepared<'t> {
    Ask(Box<dyn Experiment>, Sampling),
    Check(&'t Audit),
    List,
}

impl Prepared<'_> {
    /// Refuses an answer, one of so many `tables`, that would not fit beside those before it.
    pub fn forecast(&self, taken: RowLimit, tables: usize, crew: Crew) -> Result<RowLimit> {
        match self {
            Self::Ask(experiment, how) => taken.forecast(&**experiment, how.amount, tables, crew),
            Self::Check(audit) => Ok(taken + RowLimit::of(0, audit.claims.len())),
            Self::List => Ok(taken),
        }
    }

    /// Runs one shard's trials, and adds the room that their counts take.
    pub fn measure(self, runner: &Runner, shard: Shard, taken: &mut RowLimit) -> Result<Counts> {
        match self {
            Self::Ask(experiment, sampling) => {
                let mut counting = Counting::new(experiment, sampling);
                runner.finish(&mut counting, shard, *taken)?;
                *taken = *taken + counting.room();
                Ok(Counts { legend: counting.legend().clone(), tallies: counting.into_tallies() })
            }
            Self::Check(audit) => audit.measure(runner, shard),
            // Every table of a shard has counts, so a list has those of one empty trial.
            Self::List => Ok(audit::counts(vec![Tally::new(1, 1, [])])),
        }
    }
}

impl Brief {
    pub fn conclude(self, Counts { legend, tallies }: Counts) -> Finding {
        let mut finding = if let Some(facts) = self.facts {
            Finding { report: Report::new(facts.into_body(), self.asked), refuted: false }
        } else if self.claims.is_empty() {
            let body = Body::Estimates(Table::new(legend, tallies, self.seed));
            Finding { report: Report::new(body, self.asked), refuted: false }
        } else {
            audit::conclude(self, &tallies)
        };
        finding.report.partial = interrupted();
        finding
    }
}

/// Runs the task of each page in turn, and stops after one that is interrupted.
pub fn measure_pages(
    scenarios: &[Scenario],
    tasks: &[Task],
    runner: &Runner,
    shard: Shard,
) -> Result<Vec<Counts>> {
    let pages = scenarios.iter().flat_map(|one| one.pages.iter().map(move |page| (one, page)));
    let (mut counts, mut taken) = (Vec::new(), RowLimit::default());
    for ((scenario, page), task) in pages.zip(tasks).take_while(|_| !interrupted()) {
        let (number, all) = (counts.len() + 1, tasks.len());
        runner.progress.begin(&format!("[{number}/{all}] {}/{}", scenario.name, page.name));
        match task.prepare(runner.crew) {
            Err(_) if interrupted() => break,
            prepared => counts.push(prepared?.measure(runner, shard, &mut taken)?),
        }
    }
    Ok(counts)
}
