//! The file that `--shard` writes and `merge` reads.

use super::Job;
use crate::error::{Error, Result, bail};
use crate::question::{By, Question, Subject, read_text};
use crate::report::VERSION;
use crate::runner::Shard;
use crate::stats::Tally;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

const FORMAT: u32 = 1;
const MOST_MEGABYTES: u64 = 256;
/// An error names this many missing shards at most.
const NAMED: usize = 10;

/// One shard's tallies, or the sum of several shards'.
#[derive(Debug)]
pub struct ShardFile {
    pub version: String,
    pub shard: Shard,
    pub order: Job,
    /// For each task of the order.
    pub tallies: Vec<Vec<Tally>>,
}

/// The file itself. The order and the tallies stay as text until the checksum has vouched for them.
#[derive(Serialize, Deserialize)]
struct Stored {
    format: u32,
    spoil: String,
    shard: Shard,
    order: Box<RawValue>,
    tallies: Box<RawValue>,
    checksum: u32,
}

impl Stored {
    /// CRC-32, without white space, which tools that copy JSON may change.
    fn sum(&self) -> u32 {
        let text = [&self.shard.to_string(), self.order.get(), self.tallies.get()].concat();
        crc32fast::hash(text.replace(|c: char| c.is_ascii_whitespace(), "").as_bytes())
    }
}

impl ShardFile {
    pub fn text(shard: Shard, order: &Job, tallies: &[Vec<Tally>]) -> String {
        let write = || {
            let order = serde_json::value::to_raw_value(order)?;
            let tallies = serde_json::value::to_raw_value(tallies)?;
            let spoil = VERSION.to_owned();
            let stored = Stored { format: FORMAT, spoil, shard, order, tallies, checksum: 0 };
            serde_json::to_string_pretty(&Stored { checksum: stored.sum(), ..stored })
        };
        write().expect("an order has only text for keys") + "\n"
    }

    pub fn parse(text: &str) -> Result<Self> {
        let unreadable = |error: serde_json::Error| match error.is_eof() {
            true => Error::new(format!("it is cut short ({error}); run that shard again")),
            false => Error::new(format!("it is not a file that --shard wrote ({error})")),
        };
        #[derive(Deserialize)]
        struct Versioned {
            format: u32,
        }
        let Versioned { format } = serde_json::from_str(text).map_err(unreadable)?;
        if format != FORMAT {
            bail!(
                "it is in format {format}, and this version reads format {FORMAT}; upgrade spoil"
            );
        }
        let stored: Stored = serde_json::from_str(text).map_err(unreadable)?;
        if stored.sum() != stored.checksum {
            bail!("it was cut short or changed after it was written; run that shard again");
        }
        let order = serde_json::from_str(stored.order.get()).map_err(unreadable)?;
        let tallies = serde_json::from_str(stored.tallies.get()).map_err(unreadable)?;
        Ok(Self { version: stored.spoil, shard: stored.shard, order, tallies })
    }

    fn read(path: &Path) -> Result<Self> {
        Self::parse(&read_text(path, MOST_MEGABYTES)?).map_err(|error| error.within(path.display()))
    }

    /// The sum of all the shards of one run.
    pub fn merge(first: &Path, rest: &[PathBuf]) -> Result<Self> {
        let mut sum = Self::read(first)?;
        let mut seen = BTreeMap::from([(sum.shard.number, first)]);
        for path in rest {
            let part = Self::read(path)?;
            let (name, first) = (path.display(), first.display());
            if let Some((what, its, others)) = part.difference(&sum) {
                bail!("{name} is from another {what} than {first}: {its}, not {others}");
            }
            if let Some(earlier) = seen.insert(part.shard.number, path) {
                bail!(
                    "{name} repeats shard {} from {}; give each once",
                    part.shard,
                    earlier.display()
                );
            }
            let parts = part.tallies.into_iter().flatten();
            sum.tallies.iter_mut().flatten().zip(parts).for_each(|(sum, part)| sum.add(part));
        }
        if sum.version != VERSION && sum.questions().any(is_numbered_by_the_catalog) {
            let (first, version) = (first.display(), &sum.version);
            bail!(
                "{first} is from another version, which may number things differently: spoil \
                 {version}, not spoil {VERSION}; merge it with that version"
            );
        }
        let count = sum.shard.count;
        let missing = (1..=count).filter(|number| !seen.contains_key(number));
        let names: Vec<_> = missing.take(NAMED).map(|number| format!("{number}/{count}")).collect();
        if !names.is_empty() {
            let (names, first, found) = (names.join(", "), first.display(), seen.len());
            bail!(
                "missing shard {names} of the run that made {first} ({found} given); add its file"
            );
        }
        Ok(sum)
    }

    fn questions(&self) -> impl Iterator<Item = &Question> {
        self.order.tasks().into_iter().flat_map(|task| task.1.questions())
    }

    /// What keeps two shards from being merged, and its value in each.
    fn difference(&self, other: &Self) -> Option<(&'static str, String, String)> {
        if self.version != other.version {
            Some(("version", format!("spoil {}", self.version), format!("spoil {}", other.version)))
        } else if let Some((a, b)) = self.questions().zip(other.questions()).find(|(a, b)| a != b) {
            let what = if a.sampling.seed == b.sampling.seed { "question" } else { "seed" };
            Some((what, format!("`{}`", a.command()), format!("`{}`", b.command())))
        } else if self.order != other.order {
            Some(("question", "one set of tables or claims".to_owned(), "the other".to_owned()))
        } else if self.shard.count != other.shard.count {
            Some(("split", format!("{} shards", self.shard.count), other.shard.count.to_string()))
        } else {
            None
        }
    }
}

/// Whether its tallies number things by their rows in a game's data, which a release may reorder.
fn is_numbered_by_the_catalog(question: &Question) -> bool {
    match &question.subject {
        Subject::Find(find) => find.each.is_some() || find.by == By::Level,
        Subject::Fight(_) => false,
        Subject::Census(_) | Subject::Layout { .. } | Subject::Try(_) => true,
    }
}
