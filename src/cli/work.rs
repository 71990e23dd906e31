//! Carrying out an order, whole or as a shard.

use super::flags::Common;
use super::output::{OutputArgs, Reply, Status, send};
use crate::error::Result;
use crate::runner::{Runner, Shard, interrupted};
use crate::task::{Finding, Job, ShardFile, Task};
use std::path::Path;

pub fn answer(task: Task, common: &Common, runner: &Runner) -> Result<Reply> {
    let Common { sampling, output } = common;
    if let Some(shard) = sampling.shard {
        output.check_for_shard()?;
        return slice(&Job::One(task), shard, output.output.as_deref(), runner);
    }
    let prepared = task.prepare()?;
    output.check(task.can_be_plotted())?;
    deliver(prepared.conclude(&prepared.measure(runner, Shard::WHOLE)), output)
}

pub fn deliver(Finding { report, refuted }: Finding, output: &OutputArgs) -> Result<Reply> {
    let mut reply = output.deliver(report)?;
    if refuted && reply.status == Status::Done {
        reply.status = Status::Failed;
    }
    Ok(reply)
}

/// Runs one shard of an order, and writes its file.
pub fn slice(order: &Job, shard: Shard, file: Option<&Path>, runner: &Runner) -> Result<Reply> {
    order.tasks().iter().try_for_each(|(_, task)| task.check_shardable())?;
    let tallies = order.each(runner, |task| task.measure(runner, shard))?;
    if interrupted() {
        return Ok(Reply::default().interrupted("the shard is unfinished, so nothing was written"));
    }
    send(Reply::text(ShardFile::text(shard, order, &tallies)), file)
}
