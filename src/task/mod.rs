//! Whole jobs: a question, a file of claims or a set of scenarios, run here or in shards.

mod audit;
mod results;
mod shard_file;

pub use audit::Audit;
pub use results::{INDEX, Page, Scenario, is_indexed, result_files};
pub use shard_file::ShardFile;

use crate::error::{Result, bail};
use crate::experiment::{self, Experiment};
use crate::question::{Amount, Question, Sampling};
use crate::report::{Body, Report};
use crate::runner::{Runner, Shard, interrupted};
use crate::stats::Tally;
use serde::{Deserialize, Serialize};

/// What gives one report.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Task {
    Ask(Box<Question>),
    Check(Audit),
}

/// What one command was told to work out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Job {
    One(Task),
    Run(Vec<Scenario>),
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
        }
    }

    /// Changes how every question is sampled.
    pub fn resample(&mut self, change: impl Fn(Sampling) -> Sampling) {
        let questions = match self {
            Self::Ask(question) => vec![&mut **question],
            Self::Check(audit) => audit.claims.iter_mut().map(|(_, question)| question).collect(),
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

    pub fn prepare(&self) -> Result<Prepared<'_>> {
        let experiments = self.questions().into_iter().map(experiment::prepare);
        Ok(Prepared { task: self, experiments: experiments.collect::<Result<_>>()? })
    }
}

/// A task with an experiment for each of its questions.
pub struct Prepared<'t> {
    task: &'t Task,
    experiments: Vec<Box<dyn Experiment>>,
}

impl Prepared<'_> {
    /// A tally for each case of a question, or for each claim.
    pub fn measure(&self, runner: &Runner, shard: Shard) -> Vec<Tally> {
        match self.task {
            Task::Ask(question) => runner.measure(&*self.experiments[0], question.sampling, shard),
            Task::Check(audit) => audit.measure(&self.experiments, runner, shard),
        }
    }

    pub fn conclude(&self, tallies: &[Tally]) -> Finding {
        let mut finding = match self.task {
            Task::Ask(question) => {
                let body =
                    Body::Estimates(self.experiments[0].table(tallies), question.sampling.seed);
                Finding { report: Report::new(body, question.command(), question), refuted: false }
            }
            Task::Check(audit) => audit.conclude(&self.experiments, tallies),
        };
        finding.report.partial = interrupted();
        finding
    }
}

impl Job {
    /// Each task, after what the progress bar calls it.
    pub fn tasks(&self) -> Vec<(String, &Task)> {
        match self {
            Self::One(task) => vec![(String::new(), task)],
            Self::Run(scenarios) => {
                let pages =
                    scenarios.iter().flat_map(|one| one.pages.iter().map(move |page| (one, page)));
                let count = pages.clone().count();
                let label = |number, scenario: &Scenario, page: &Page| {
                    format!("[{number}/{count}] {}/{}", scenario.name, page.name)
                };
                pages.zip(1..).map(|((one, page), at)| (label(at, one, page), &page.task)).collect()
            }
        }
    }

    /// Runs the tasks in turn, and stops after one that is interrupted.
    pub fn each<T>(&self, runner: &Runner, mut run: impl FnMut(Prepared) -> T) -> Result<Vec<T>> {
        let mut results = Vec::new();
        for (label, task) in self.tasks() {
            runner.progress.begin(&label);
            results.push(run(task.prepare()?));
            if interrupted() {
                break;
            }
        }
        Ok(results)
    }
}
