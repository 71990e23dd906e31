//! `spoil merge`.

use super::output::{OutputArgs, Reply};
use super::{results_folder, work};
use crate::error::{Result, bail};
use crate::task::{Job, ShardFile};
use std::path::PathBuf;

/// Add up shards into the answer that one machine would have given
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  spoil find nethack altar --trials 1M --shard 1/2 -o part-1.json
  spoil find nethack altar --trials 1M --shard 2/2 -o part-2.json
  spoil merge part-*.json -o altar.csv")]
pub struct Args {
    /// Every shard of one run, in any order
    #[arg(required = true, value_name = "SHARD.json")]
    files: Vec<PathBuf>,
    /// The folder for the results of a sharded `spoil run` [default: results]
    #[arg(long, value_name = "FOLDER")]
    out: Option<PathBuf>,
    #[command(flatten)]
    output: OutputArgs,
}

impl Args {
    pub fn execute(self) -> Result<Reply> {
        let ShardFile { version, order, tallies, .. } =
            ShardFile::merge(&self.files[0], &self.files[1..])?;
        let findings = order.tasks().into_iter().zip(&tallies).map(|((_, task), tallies)| {
            let mut finding = task.prepare()?.conclude(tallies);
            finding.report.version.clone_from(&version);
            Ok(finding)
        });
        let mut findings = findings.collect::<Result<Vec<_>>>()?;
        match (&order, self.out) {
            (Job::One(task), None) => {
                self.output.check(task.can_be_plotted())?;
                work::deliver(findings.remove(0), &self.output)
            }
            (Job::Run(scenarios), out) if !self.output.is_directed() => {
                results_folder::publish(&out.unwrap_or("results".into()), scenarios, findings)
            }
            (Job::One(_), Some(_)) => {
                bail!("these shards give one table; use -o FILE, not --out")
            }
            (Job::Run(_), _) => {
                bail!("these shards are from `spoil run`; give only --out FOLDER")
            }
        }
    }
}
