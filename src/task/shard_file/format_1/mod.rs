//! Format 1, which spoil 0.1.0 wrote, migrated into named counts.
//!
//! Its tallies number things by their places in that release's tables. The JSON files here record
//! those tables, and the code records how each kind of question numbered its rows. All of it is
//! frozen: it follows no later change to a game or a question. Today's games are asked only to spell
//! what a user typed, such as the hero and the values of keys, and as typed will do where they cannot.

mod actions;
mod levels;
mod question;
mod record;

use super::{foreign, parse};
use crate::crew::Crew;
use crate::error::Result;
use crate::question::claims::Claim;
use crate::report::{Asked, Format};
use crate::stats::Tally;
use crate::task::{Brief, Counts, Job, Page, Scenario, audit};
use question::{OldQuestion, OldVerb};
use record::Records;
use serde::Deserialize;
use serde_json::value::RawValue;

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum OldJob {
    One(OldTask),
    Run(Vec<OldScenario>),
}

#[derive(Deserialize)]
struct OldScenario {
    name: String,
    title: String,
    pages: Vec<OldPage>,
}

#[derive(Deserialize)]
struct OldPage {
    name: String,
    title: Option<String>,
    ask: String,
    formats: Vec<Format>,
    wide: bool,
    task: OldTask,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum OldTask {
    Ask(Box<RawValue>),
    Check { command: String, claims: Vec<(Claim, OldQuestion)> },
}

fn scenarios_and_tasks(job: &str) -> Result<(Vec<Scenario>, Vec<OldTask>)> {
    let old = match parse(job)? {
        OldJob::One(task) => return Ok((Vec::new(), vec![task])),
        OldJob::Run(scenarios) => scenarios,
    };
    let (mut scenarios, mut tasks) = (Vec::new(), Vec::new());
    for OldScenario { name, title, pages: old_pages } in old {
        let mut pages = Vec::new();
        for OldPage { name, title, ask, formats, wide, task } in old_pages {
            pages.push(Page { name, title, ask, formats, wide, finding: None });
            tasks.push(task);
        }
        scenarios.push(Scenario { name, title, pages });
    }
    Ok((scenarios, tasks))
}

pub fn job(job: &str) -> Result<Job> {
    let (scenarios, tasks) = scenarios_and_tasks(job)?;
    let briefs = tasks.into_iter().map(|task| match task {
        OldTask::Ask(question) => {
            let old: OldQuestion = parse(question.get())?;
            let asked = Asked { command: old.command(), question };
            Ok(Brief { asked, seed: old.seed, claims: Vec::new(), facts: None })
        }
        OldTask::Check { command, claims } => {
            let seed = claims.first().ok_or_else(|| foreign(&"it has no claims"))?.1.seed;
            let commands: Vec<_> = claims.iter().map(|claim| claim.1.command()).collect();
            let claims = claims.into_iter().map(|claim| claim.0).collect();
            Ok(audit::brief(command, claims, &commands, seed))
        }
    });
    Ok(Job { scenarios, briefs: briefs.collect::<Result<_>>()? })
}

/// The sum of some shards' tallies: for each task, one for each case or claim.
#[derive(Default)]
pub struct NumberedSum(Vec<Vec<Tally>>);

impl NumberedSum {
    pub fn add(&mut self, tallies: &RawValue) -> Result<()> {
        let parts: Vec<Vec<&RawValue>> = parse(tallies.get())?;
        self.0.resize(parts.len().max(self.0.len()), Vec::new());
        for (sums, parts) in self.0.iter_mut().zip(parts) {
            sums.resize(parts.len().max(sums.len()), Tally::default());
            for (sum, part) in sums.iter_mut().zip(parts) {
                sum.add(parse(part.get())?);
            }
        }
        Ok(())
    }

    pub fn into_counts(self, job: &str, crew: Crew) -> Result<Vec<Counts>> {
        let records = Records::load();
        let name = |question: &OldQuestion, tallies: Vec<Tally>, spell: bool| {
            let record = records.of(question.game)?;
            let counts = match question.verb {
                OldVerb::Find => levels::find(record, question, tallies),
                OldVerb::Census => levels::census(record, question, tallies),
                OldVerb::Layout => levels::layout(record, question, tallies),
                OldVerb::Fight | OldVerb::Try => {
                    actions::counts(record, question, tallies, spell.then_some(crew))
                }
            };
            let fits = |counts: &Counts| counts.legend.cases.len() == counts.tallies.len();
            counts.filter(fits).ok_or_else(|| foreign(&"its counts do not match its question"))
        };
        let tasks = scenarios_and_tasks(job)?.1.into_iter().zip(self.0);
        let counts = tasks.map(|(task, tallies)| match task {
            OldTask::Ask(question) => name(&parse(question.get())?, tallies, true),
            OldTask::Check { claims, .. } => {
                let claimed = claims.iter().zip(tallies).map(|((_, question), tally)| {
                    let Counts { legend, tallies } = name(question, vec![tally], false)?;
                    Ok(audit::claimed(&legend, &tallies[0]))
                });
                claimed.collect::<Result<_>>().map(audit::counts)
            }
        });
        counts.collect()
    }
}
