//! Adding up the shards of one run.

use super::format_1::{self, NumberedSum};
use super::format_2::NamedSum;
use super::{Envelope, foreign, parse};
use crate::crew::Crew;
use crate::error::{Result, bail};
use crate::question::{has_extension, read_text, visible_entries};
use crate::report::Asked;
use crate::runner::Shard;
use crate::task::{Counts, Finding, Job, Scenario};
use std::collections::HashMap;
use std::path::{Path, PathBuf};

const MOST_MEGABYTES: u64 = 256;

/// What one machine would have found.
pub struct Merged {
    /// None unless the shards are from `spoil run`.
    pub scenarios: Vec<Scenario>,
    pub findings: Vec<Finding>,
}

/// The files that some paths stand for. A folder stands for each `.json` file in it, and for the
/// `stdout` of each folder in it, which is where GNU parallel keeps what a job prints.
pub fn shard_files(paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for path in paths {
        let Some(entries) = visible_entries(path) else {
            files.push(path.clone());
            continue;
        };
        let shard = |entry: PathBuf| match has_extension(&entry, "json") {
            true => Some(entry),
            false => Some(entry.join("stdout")).filter(|file| file.is_file()),
        };
        let before = files.len();
        files.extend(entries.into_iter().filter_map(shard));
        if files.len() == before {
            bail!("{} holds no shard; name the folder with the .json files", path.display());
        }
    }
    Ok(files)
}

/// The sum of all the shards of one run, of which there is at least one.
pub fn merge(files: &[PathBuf], crew: Crew) -> Result<Merged> {
    let first = files[0].display();
    let (mut sum, mut seen) = (None::<Sum>, HashMap::<u32, &Path>::new());
    for path in files {
        let (name, text) = (path.display(), read_text(path, MOST_MEGABYTES)?);
        let part = Envelope::parse(&text).map_err(|error| error.within(&name))?;
        let sum = sum.get_or_insert_with(|| Sum::like(&part));
        if let Some((what, its, others)) = sum.difference(&part).map_err(|e| e.within(&name))? {
            bail!("{name} is from another {what} than {first}: {its}, not {others}");
        }
        if let Some(earlier) = seen.insert(part.shard.number, path) {
            bail!("{name} repeats shard {} from {}; give each once", part.shard, earlier.display());
        }
        sum.add(&part).map_err(|error| error.within(&name))?;
    }
    let sum = sum.expect("there is a file");
    let (count, found) = (sum.shard.count, seen.len());
    let missing: Vec<_> = (1..=count).filter(|number| !seen.contains_key(number)).collect();
    let (what, advice) = match missing[..] {
        [] => return sum.conclude(crew).map_err(|error| error.within(first)),
        [one] => (format!("shard {one}/{count}"), "its file, or run it"),
        _ => (format!("{} of the {count} shards", missing.len()), "their files, or run them"),
    };
    let list = ranges(&missing);
    bail!(
        "missing {what} of the run that made {first} ({found} given); add {advice} again: --array={list}"
    )
}

/// `2,5-7`, as Slurm takes it.
fn ranges(numbers: &[u32]) -> String {
    let runs = numbers.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    });
    runs.collect::<Vec<_>>().join(",")
}

pub struct Sum {
    /// These three are the first shard's.
    version: String,
    shard: Shard,
    job: String,
    counts: Totals,
}

enum Totals {
    Format1(NumberedSum),
    Format2(NamedSum),
}

impl Sum {
    fn like(first: &Envelope) -> Self {
        let counts = match first.format {
            1 => Totals::Format1(NumberedSum::default()),
            _ => Totals::Format2(NamedSum::default()),
        };
        Self {
            version: first.spoil.clone(),
            shard: first.shard,
            job: first.job.get().into(),
            counts,
        }
    }

    fn add(&mut self, part: &Envelope) -> Result<()> {
        match &mut self.counts {
            Totals::Format1(sum) => sum.add(part.counts),
            Totals::Format2(sum) => sum.add(part.counts),
        }
    }

    fn job(&self, text: &str) -> Result<Job> {
        match self.counts {
            Totals::Format1(_) => format_1::job(text),
            Totals::Format2(_) => parse(text),
        }
    }

    /// What keeps a shard from being added, and its value there and here.
    fn difference(&self, part: &Envelope) -> Result<Option<(&'static str, String, String)>> {
        fn bare(text: &str) -> impl Iterator<Item = u8> {
            text.bytes().filter(|byte| !byte.is_ascii_whitespace())
        }
        Ok(if part.spoil != self.version {
            Some(("version", format!("spoil {}", part.spoil), format!("spoil {}", self.version)))
        } else if part.job.get() != self.job && !bare(part.job.get()).eq(bare(&self.job)) {
            let (its, ours) = (self.job(part.job.get())?.briefs, self.job(&self.job)?.briefs);
            let unlike = its.iter().zip(&ours).find(|(a, b)| a.asked.command != b.asked.command);
            Some(match unlike {
                Some((a, b)) => {
                    let what = if a.seed == b.seed { "question" } else { "seed" };
                    (what, format!("`{}`", a.asked.command), format!("`{}`", b.asked.command))
                }
                None => {
                    ("question", "one set of tables, claims or cases".into(), "the other".into())
                }
            })
        } else if part.shard.count != self.shard.count {
            Some(("split", format!("{} shards", part.shard.count), self.shard.count.to_string()))
        } else {
            None
        })
    }

    fn into_counts(self, crew: Crew) -> Result<Vec<Counts>> {
        match self.counts {
            Totals::Format1(sum) => sum.into_counts(&self.job, crew),
            Totals::Format2(sum) => sum.into_counts(),
        }
    }

    fn conclude(self, crew: Crew) -> Result<Merged> {
        let (Job { scenarios, briefs }, version) = (self.job(&self.job)?, self.version.clone());
        let counts = self.into_counts(crew)?;
        let pages = scenarios.iter().map(|scenario| scenario.pages.len()).sum::<usize>().max(1);
        if [briefs.len(), counts.len()] != [pages; 2] {
            return Err(foreign(&"its counts do not match its tables"));
        }
        let findings = briefs.into_iter().zip(counts).map(|(mut brief, counts)| {
            brief.claims.iter().try_for_each(|claim| claim.figure().map(drop))?;
            // An answer's question is one line, however the shard has been spaced.
            let question: serde_json::Value = parse(brief.asked.question.get())?;
            brief.asked = Asked::new(brief.asked.command, &question);
            let mut finding = brief.conclude(counts);
            finding.report.version.clone_from(&version);
            Ok(finding)
        });
        Ok(Merged { scenarios, findings: findings.collect::<Result<_>>()? })
    }

    /// Which shard a file holds, and its counts.
    #[cfg(test)]
    pub fn of_one(text: &str) -> Result<(Shard, Vec<Counts>)> {
        let part = Envelope::parse(text)?;
        let mut sum = Self::like(&part);
        sum.add(&part)?;
        Ok((part.shard, sum.into_counts(Crew::ALONE)?))
    }
}
