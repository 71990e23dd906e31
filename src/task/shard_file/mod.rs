//! The file that `--shard` writes and `merge` reads. See `docs/contributing/shard-files.md`.

mod format_1;
mod format_2;
mod sum;

#[cfg(test)]
pub use sum::Sum;
pub use sum::{Merged, merge, shard_files};

use super::{Counts, Job};
use crate::error::{Error, Result, bail};
use crate::report::VERSION;
use crate::runner::Shard;
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};
use std::io::{self, Write};

const FORMAT: u32 = 2;

/// What every format shares. The job and the counts stay as text until the checksum vouches for them.
#[derive(Serialize, Deserialize)]
struct Envelope<'t> {
    format: u32,
    spoil: String,
    shard: Shard,
    #[serde(borrow, alias = "order")]
    job: &'t RawValue,
    #[serde(borrow, alias = "tallies")]
    counts: &'t RawValue,
    checksum: u32,
}

impl<'t> Envelope<'t> {
    fn parse(text: &'t str) -> Result<Self> {
        #[derive(Deserialize)]
        struct ShardVersion {
            format: u32,
        }
        let ShardVersion { format } = parse(text)?;
        if !(1..=FORMAT).contains(&format) {
            bail!("it is in format {format}, and this version reads 1 to {FORMAT}; upgrade spoil");
        }
        let envelope: Self = parse(text)?;
        if envelope.sum() != envelope.checksum {
            bail!("it was cut short or changed after it was written; run that shard again");
        }
        Ok(envelope)
    }

    /// CRC-32, without white space, which tools that copy JSON may change.
    fn sum(&self) -> u32 {
        let mut sum = crc32fast::Hasher::new();
        for text in [&self.shard.to_string(), self.job.get(), self.counts.get()] {
            text.split_ascii_whitespace().for_each(|run| sum.update(run.as_bytes()));
        }
        sum.finalize()
    }
}

fn parse<'t, T: Deserialize<'t>>(text: &'t str) -> Result<T> {
    serde_json::from_str(text).map_err(|error| match error.is_eof() {
        true => Error::new(format!("it is cut short ({error}); run that shard again")),
        false => foreign(&error),
    })
}

fn foreign(problem: &dyn std::fmt::Display) -> Error {
    Error::new(format!("it is not a file that --shard wrote ({problem})"))
}

/// There are counts for each of the job's briefs.
pub fn write_shard(
    shard: Shard,
    job: &Job,
    counts: &[Counts],
    out: &mut dyn Write,
) -> io::Result<()> {
    let (job, counts) = (to_raw_value(job)?, format_2::text(counts)?);
    let (job, counts, spoil) = (&*job, &*counts, VERSION.to_owned());
    let envelope = Envelope { format: FORMAT, spoil, shard, job, counts, checksum: 0 };
    serde_json::to_writer_pretty(&mut *out, &Envelope { checksum: envelope.sum(), ..envelope })?;
    writeln!(out)
}
