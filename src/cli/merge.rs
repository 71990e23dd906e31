//! `spoil merge`.

use super::output::{OutputArgs, Reply};
use super::{results_folder, work};
use crate::error::{Result, bail};
use crate::runner::Runner;
use crate::task::{Merged, merge, shard_files};
use std::path::PathBuf;

/// Add up shards into the answer that one machine would have given
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  spoil find nethack altar --trials 1M --shard 1/2 -o part-1.json
  spoil find nethack altar --trials 1M --shard 2/2 -o part-2.json
  spoil merge part-*.json -o altar.csv")]
pub struct Args {
    /// Every shard of one run, in any order, or their folder
    #[arg(required = true, value_name = "SHARD.json")]
    files: Vec<PathBuf>,
    /// The folder for the results of a sharded `spoil run` [default: results]
    #[arg(long, value_name = "FOLDER")]
    out: Option<PathBuf>,
    #[command(flatten)]
    output: OutputArgs,
}

impl Args {
    pub fn execute(self, runner: &Runner) -> Result<Reply> {
        let Merged { scenarios, mut findings } = merge(&shard_files(&self.files)?, runner.crew)?;
        match (scenarios.is_empty(), self.out) {
            (true, None) => {
                self.output.check(findings[0].report.can_be_plotted())?;
                work::deliver(findings.remove(0), &self.output)
            }
            (false, out) if !self.output.is_directed() => {
                results_folder::publish(&out.unwrap_or("results".into()), &scenarios, findings)
            }
            (true, Some(_)) => bail!("these shards give one table; use -o FILE, not --out"),
            (false, _) => bail!("these shards are from `spoil run`; give only --out FOLDER"),
        }
    }
}
