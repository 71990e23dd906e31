//! Carrying out an order, whole or as a shard.

use super::flags::Common;
use super::output::{OutputArgs, Reply, Status, send};
use crate::crew::interrupted;
use crate::error::Result;
use crate::runner::{Room, Runner, Shard};
use crate::task::{Counts, Finding, Job, Task, write_shard};
use std::path::Path;

pub fn answer(task: Task, common: &Common, runner: &Runner) -> Result<Reply> {
    let Common { sampling, output } = common;
    let prepared = task.prepare(runner.crew)?;
    prepared.forecast(Room::default(), 1, runner.crew)?;
    if let Some(shard) = sampling.shard {
        output.check_for_shard()?;
        task.check_shardable()?;
        let counts = prepared.measure(runner, shard, &mut Room::default())?;
        let job = Job { scenarios: Vec::new(), briefs: vec![task.brief()] };
        return slice(&job, shard, output.output.as_deref(), &[counts]);
    }
    output.check(task.can_be_plotted())?;
    deliver(
        task.brief().conclude(prepared.measure(runner, Shard::WHOLE, &mut Room::default())?),
        output,
    )
}

pub fn deliver(Finding { report, refuted }: Finding, output: &OutputArgs) -> Result<Reply> {
    let mut reply = output.deliver(report)?;
    if refuted && reply.status == Status::Done {
        reply.status = Status::Failed;
    }
    Ok(reply)
}

/// Runs one shard of an order, and writes its file.
pub fn slice(job: &Job, shard: Shard, file: Option<&Path>, counts: &[Counts]) -> Result<Reply> {
    if interrupted() {
        return Ok(Reply::default().interrupted("the shard is unfinished, so nothing was written"));
    }
    send(Reply::written(|to| _ = write_shard(shard, job, counts, to)), file)
}
