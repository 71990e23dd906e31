//! A question or a file of claims, carried out whole or as a shard.

use super::console::Console;
use super::destination::Destination;
use super::output::{Output, OutputFlags};
use super::{ExitStatus, check, facts};
use crate::crew::{Crew, interrupted};
use crate::error::{Result, bail};
use crate::question::Question;
use crate::question::grammar::{Invocation, Verb, flags};
use crate::runner::{RowLimit, Shard};
use crate::task::{Counts, Finding, Job, Task, write_shard};
use std::path::Path;

pub fn answer(mut line: Invocation, console: &mut Console) -> Result<ExitStatus> {
    let (crew, shard) = (console.runner.crew, line.value(&flags::SHARD, str::parse)?);
    let output = OutputFlags::read(&mut line)?;
    let task = read_task(&mut line, Path::new(""), crew)?;
    line.finish()?;
    let (prepared, inputs) = (task.prepare(crew)?, task.inputs());
    let measure = |shard, console: &Console| {
        prepared.forecast(RowLimit::default(), 1, crew)?;
        console.warn(&inputs.warnings);
        prepared.measure(&console.runner, shard, &mut RowLimit::default())
    };
    let Some(shard) = shard else {
        let output = output.check(task.can_be_plotted(), &inputs.files)?;
        return deliver(task.brief().conclude(measure(Shard::WHOLE, console)?), output, console);
    };
    task.check_shardable()?;
    let destination = output.check_for_shard(&inputs.files)?;
    let job = Job { scenarios: Vec::new(), briefs: vec![task.brief()] };
    deliver_shard(shard, &job, &[measure(shard, console)?], &destination, console)
}

/// The files that it names are relative to `folder`.
pub fn read_task(line: &mut Invocation, folder: &Path, crew: Crew) -> Result<Task> {
    Ok(match line.verb {
        Verb::Check => Task::Check(check::read(line, folder, crew)?),
        Verb::List => Task::List(Box::new(facts::read_list(line, folder)?)),
        _ => Task::Ask(Box::new(Question::read(line, folder)?)),
    })
}

/// Refuses what belongs to the outer command, in a line that a file holds. Says if it has `--wide`.
pub fn finish_inner(mut line: Invocation) -> Result<bool> {
    let (wide, _) = (line.switch(&flags::WIDE), line.switch(&flags::THREADS));
    if line.finish().is_err() {
        bail!("--shard, --format, -o and --plot do not belong in a file's question; remove them");
    }
    Ok(wide)
}

pub fn deliver(
    Finding { report, refuted }: Finding,
    output: Output,
    console: &mut Console,
) -> Result<ExitStatus> {
    let status = output.deliver(report, console)?;
    Ok(if refuted && status == ExitStatus::Done { ExitStatus::Failed } else { status })
}

pub fn deliver_shard(
    shard: Shard,
    job: &Job,
    counts: &[Counts],
    destination: &Destination,
    console: &mut Console,
) -> Result<ExitStatus> {
    if interrupted() {
        return Ok(console.interrupted("the shard is unfinished, so nothing was written"));
    }
    destination
        .write(console, &|out| write_shard(shard, job, counts, out))
        .map(|()| ExitStatus::Done)
}
