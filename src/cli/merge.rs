//! `spoil merge`.

use super::console::Console;
use super::output::OutputFlags;
use super::results_folder::ResultsFolder;
use super::{ExitStatus, answer};
use crate::error::{Result, bail};
use crate::question::grammar::{Invocation, flags};
use crate::question::{arrangement, join};
use crate::task::{self, Merged, shard_files};

pub fn merge(mut line: Invocation, console: &mut Console) -> Result<ExitStatus> {
    let (files, out) = (shard_files(&line.paths())?, line.path(&flags::OUT));
    let (output, arrangement) = (OutputFlags::read(&mut line)?, arrangement(&mut line)?);
    line.finish()?;
    let Merged { scenarios, mut findings } = task::merge(&files, console.runner.crew)?;
    match (scenarios.is_empty(), out) {
        (true, None) => {
            let output = output.check(findings[0].report.can_be_plotted(), &files)?;
            findings[0].report.arrange(&arrangement, &join(&arrangement.words()))?;
            answer::deliver(findings.remove(0), output, console)
        }
        (false, out) if !output.is_directed() && arrangement.words().is_empty() => {
            let folder = ResultsFolder::new(out, &scenarios, &files)?;
            folder.make()?;
            folder.publish(findings, console)
        }
        (true, Some(_)) => bail!("these shards give one table; use -o FILE, not --out"),
        (false, _) => bail!("these shards are from `spoil run`; give only --out FOLDER"),
    }
}
