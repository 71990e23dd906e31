//! `spoil run`.

use super::ExitStatus;
use super::answer::{deliver_shard, finish_inner, read_task};
use super::console::Console;
use super::output::OutputFlags;
use super::results_folder::ResultsFolder;
use crate::crew::{Crew, interrupted};
use crate::error::{Result, bail};
use crate::question::grammar::{Invocation, flags};
use crate::question::scenario::{self, ScenarioFile, TableEntry};
use crate::question::{Inputs, SamplingFlags};
use crate::report::Format;
use crate::runner::{RowLimit, Shard};
use crate::task::{Job, Page, Scenario, Task, measure_pages};
use std::path::Path;

pub fn run(mut line: Invocation, console: &mut Console) -> Result<ExitStatus> {
    let (out, only_check) = (line.path(&flags::OUT), line.switch(&flags::CHECK));
    let (shard, output) = (line.value(&flags::SHARD, str::parse)?, OutputFlags::read(&mut line)?);
    if shard.is_none() && output.is_directed() {
        bail!("-o names the file for a --shard; name the folder for the results with --out");
    }
    let (files, sampling) = (scenario::read_all(&line.paths())?, SamplingFlags::read(&mut line)?);
    line.finish()?;
    let mut pages = PageReader {
        sampling,
        is_sharded: shard.is_some(),
        crew: console.runner.crew,
        count: files.iter().map(|file| file.contents.tables.len()).sum(),
        room: RowLimit::default(),
        tasks: Vec::new(),
        inputs: Inputs::default(),
    };
    let scenarios = files.iter().map(|file| pages.scenario(file)).collect::<Result<Vec<_>>>()?;
    let PageReader { tasks, inputs, .. } = pages;
    let briefs = tasks.iter().map(Task::brief);
    console.warn(&inputs.warnings);
    if let Some(shard) = shard {
        let destination = output.check_for_shard(&inputs.files)?;
        let counts = measure_pages(&scenarios, &tasks, &console.runner, shard)?;
        let job = Job { scenarios, briefs: briefs.collect() };
        return deliver_shard(shard, &job, &counts, &destination, console);
    }
    let folder = ResultsFolder::new(out, &scenarios, &inputs.files)?;
    if !only_check {
        folder.make()?;
    }
    let counts = measure_pages(&scenarios, &tasks, &console.runner, Shard::WHOLE)?;
    let findings = briefs.zip(counts).map(|(brief, counts)| brief.conclude(counts)).collect();
    match (interrupted(), only_check) {
        (true, _) => Ok(console.interrupted("no result was changed")),
        (false, true) => folder.name_stale(findings, console),
        (false, false) => folder.publish(findings, console),
    }
}

/// Checks every table of some scenarios before any is run.
struct PageReader {
    sampling: SamplingFlags,
    is_sharded: bool,
    crew: Crew,
    /// How many tables there are in all. Their counts are held together.
    count: usize,
    room: RowLimit,
    tasks: Vec<Task>,
    inputs: Inputs,
}

impl PageReader {
    fn scenario(&mut self, file: &ScenarioFile) -> Result<Scenario> {
        self.inputs.files.push(file.path.clone());
        let pages = file.contents.tables.iter().map(|entry| self.page(file, entry));
        let title = file.contents.title.clone().filter(|title| !title.trim().is_empty());
        let title = title.unwrap_or_else(|| file.name.clone());
        Ok(Scenario { name: file.name.clone(), title, pages: pages.collect::<Result<_>>()? })
    }

    fn page(&mut self, file: &ScenarioFile, entry: &TableEntry) -> Result<Page> {
        let TableEntry { name, title, ask, .. } = entry;
        let task = self.task(ask.get_ref(), file.path.parent().unwrap_or(Path::new("")));
        let (task, wide) = task.map_err(|error| file.mistake(ask.span(), error))?;
        let formats = formats(file, entry, task.can_be_plotted())?;
        self.inputs.add(task.inputs(), &file.place(ask.span()));
        self.tasks.push(task);
        let (name, title, ask) = (name.get_ref().clone(), title.clone(), ask.get_ref().clone());
        Ok(Page { name, title, ask, formats, wide, finding: entry.finding.clone() })
    }

    fn task(&mut self, words: &str, folder: &Path) -> Result<(Task, bool)> {
        let mut line = Invocation::of_line(words)?;
        let mut task = read_task(&mut line, folder, self.crew)?;
        let wide = finish_inner(line)?;
        task.resample(|inner| self.sampling.over(inner));
        if self.is_sharded {
            task.check_shardable()?;
        }
        self.room = task.prepare(self.crew)?.forecast(self.room, self.count, self.crew)?;
        Ok((task, wide))
    }
}

fn formats(file: &ScenarioFile, entry: &TableEntry, can_plot: bool) -> Result<Vec<Format>> {
    let Some(list) = &entry.formats else { return Ok(vec![Format::Csv]) };
    let mut chosen = Vec::new();
    for word in list.get_ref() {
        let problem = match word.get_ref().trim().parse() {
            Ok(Format::Svg) if !can_plot => "verdicts and lists cannot be plotted; remove svg",
            Ok(format) if chosen.contains(&format) => "this format is listed twice",
            Ok(format) => {
                chosen.push(format);
                continue;
            }
            Err(_) => "the formats are csv, json, markdown, wiki, svg and table",
        };
        return Err(file.mistake(word.span(), problem));
    }
    if chosen.is_empty() { Err(file.mistake(list.span(), "name a format")) } else { Ok(chosen) }
}
