//! Fact-checking: a verdict on each claim of a file.

mod verdicts;

pub use verdicts::conclude;

use super::{Brief, Counts};
use crate::crew::interrupted;
use crate::error::Result;
use crate::experiment;
use crate::question::claims::Claim;
use crate::question::{Amount, Inputs, Question, Trials};
use crate::random::Seed;
use crate::report::{Asked, Focus, Legend};
use crate::runner::{Counting, RowLimit, Runner, Shard};
use crate::stats::{Estimate, Figure, Judge, Slot, Tally};

const TITLE: &str = "Published figures beside ours";
/// A close verdict gets four times the trials, up to this many looks in all.
const LOOKS: u32 = 5;
/// The first look takes this part of a question's default trials.
const FIRST_SHARE: u64 = 16;

/// Where a claim's tally keeps its one row.
const CLAIMED: Slot = Slot { series: 0, bucket: 0 };

/// Each claim's question gives one row.
#[derive(Clone, Debug)]
pub struct Audit {
    pub command: String,
    pub claims: Vec<(Claim, Question)>,
    pub inputs: Inputs,
}

fn figure(claim: &Claim) -> Figure {
    claim.figure().expect("a claim is checked when it is read")
}

fn judge(claims: usize) -> Judge {
    Judge::new(claims * LOOKS as usize)
}

fn estimate(tally: &Tally) -> Estimate {
    Estimate::new(tally.counted, tally.get(CLAIMED))
}

/// The part of a question's tally that a claim is about.
pub fn claimed(legend: &Legend, tally: &Tally) -> Tally {
    Tally::new(tally.drawn, tally.counted, legend.only_row().map(|row| (CLAIMED, tally.get(row))))
}

/// What is told of an audit, given its claims and the command that asks each.
pub fn brief(command: String, claims: Vec<Claim>, commands: &[String], seed: Seed) -> Brief {
    let question = serde_json::json!({ "verb": "check", "claims": commands });
    Brief { asked: Asked::new(command, &question), seed, claims, facts: None }
}

/// Each claim is a case.
pub fn counts(tallies: Vec<Tally>) -> Counts {
    let mut legend = Legend::new(TITLE, "trial");
    legend.name_series(0, Vec::new(), Focus::Both);
    legend.cases = vec![Vec::new(); tallies.len()];
    Counts { legend: legend.into(), tallies }
}

impl Audit {
    pub fn brief(&self) -> Brief {
        let claims =
            self.claims.iter().map(|(claim, question)| (claim.clone(), question.command()));
        let (claims, commands): (Vec<_>, Vec<_>) = claims.unzip();
        brief(self.command.clone(), claims, &commands, self.claims[0].1.sampling.seed)
    }

    /// A shard takes whole claims, since how many trials one needs depends on all that it has had.
    pub fn measure(&self, runner: &Runner, shard: Shard) -> Result<Counts> {
        let count = self.claims.len();
        let mut tallies = vec![Tally::default(); count];
        for number in shard.slice(0..count as u64).map(|number| number as usize) {
            runner.progress.begin_part(&format!("claim {}/{count} ", number + 1));
            match self.test(&self.claims[number], runner) {
                Err(_) if interrupted() => break,
                tally => tallies[number] = tally?,
            }
            if interrupted() {
                break;
            }
        }
        Ok(counts(tallies))
    }

    /// An experiment is large, so each is prepared only when its turn comes.
    fn test(&self, (claim, question): &(Claim, Question), runner: &Runner) -> Result<Tally> {
        let counting =
            &mut Counting::new(experiment::prepare(question, runner.crew)?, question.sampling);
        let so_far = |counting: &Counting| claimed(counting.legend(), &counting.tally(0));
        if question.sampling.amount != Amount::Default {
            runner.finish(counting, Shard::WHOLE, RowLimit::default())?;
            return Ok(so_far(counting));
        }
        let (judge, mut trials) =
            (judge(self.claims.len()), counting.default_trials().0 / FIRST_SHARE);
        for _ in 0..LOOKS {
            runner.reach(counting, Trials(trials))?;
            if interrupted() || !judge.is_close(figure(claim), estimate(&so_far(counting))) {
                break;
            }
            trials = 4 * counting.goal().0;
        }
        Ok(so_far(counting))
    }
}
