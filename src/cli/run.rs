//! `spoil run`.

use super::flags::SamplingArgs;
use super::output::{Reply, check_writable};
use super::results_folder::{make_folders, publish, stale};
use super::{Cli, work};
use crate::crew::{Crew, interrupted};
use crate::error::{Error, Result};
use crate::question::scenario::{self, ScenarioFile, TableEntry};
use crate::report::Format;
use crate::runner::{Runner, Shard};
use crate::task::{Job, Page, Scenario, Task, measure_pages};
use clap::ValueEnum;
use std::path::{Path, PathBuf};

/// Rebuild every table and plot that some scenario files describe
#[derive(clap::Args)]
#[command(after_help = "\
A scenario is TOML:
  format = 1
  title = \"What a pacifist finds\"
  [[table]]
  name = \"holy-water\"
  ask = 'find nethack \"holy water\" --conduct pacifist'
  formats = [\"csv\", \"wiki\", \"svg\"]

Examples:
  spoil run scenarios --out results
  spoil run scenarios/rogue.toml --out results --check")]
pub struct Args {
    /// Scenario files, or folders of them
    #[arg(required = true, value_name = "SCENARIOS")]
    paths: Vec<PathBuf>,
    /// The folder for the results
    #[arg(long, value_name = "FOLDER", default_value = "results")]
    out: PathBuf,
    /// Write nothing, and exit with status 1 if any result is stale
    #[arg(long, conflicts_with = "shard")]
    check: bool,
    /// The file for a shard
    #[arg(short, long, value_name = "FILE", requires = "shard")]
    output: Option<PathBuf>,
    #[command(flatten)]
    sampling: SamplingArgs,
}

impl Args {
    pub fn execute(self, runner: &Runner) -> Result<Reply> {
        let files = scenario::read_all(&self.paths)?;
        let mut tasks = Vec::new();
        let scenarios =
            files.iter().map(|file| self.scenario(file, &mut tasks)).collect::<Result<Vec<_>>>()?;
        let briefs: Vec<_> = tasks.iter().map(Task::brief).collect();
        if let Some(shard) = self.sampling.shard {
            self.output.iter().try_for_each(|path| check_writable(path))?;
            let counts = measure_pages(&scenarios, &tasks, runner, shard)?;
            return work::slice(&Job { scenarios, briefs }, shard, self.output.as_deref(), &counts);
        }
        if !self.check {
            make_folders(&self.out, &scenarios)?;
        }
        let counts = measure_pages(&scenarios, &tasks, runner, Shard::WHOLE)?;
        let findings =
            briefs.into_iter().zip(counts).map(|(brief, counts)| brief.conclude(counts)).collect();
        if interrupted() {
            return Ok(Reply::default().interrupted("no result was changed"));
        }
        if self.check {
            stale(&self.out, &scenarios, findings)
        } else {
            publish(&self.out, &scenarios, findings)
        }
    }

    fn scenario(&self, file: &ScenarioFile, tasks: &mut Vec<Task>) -> Result<Scenario> {
        let pages = file.contents.tables.iter().map(|entry| self.page(file, entry, tasks));
        let title = file.contents.title.clone().filter(|title| !title.trim().is_empty());
        let title = title.unwrap_or_else(|| file.name.clone());
        Ok(Scenario { name: file.name.clone(), title, pages: pages.collect::<Result<_>>()? })
    }

    fn page(&self, file: &ScenarioFile, entry: &TableEntry, tasks: &mut Vec<Task>) -> Result<Page> {
        let TableEntry { name, title, ask, formats } = entry;
        let read = || {
            let folder = file.path.parent().unwrap_or(Path::new(""));
            let (mut task, common) = Cli::from_line(ask.get_ref())?.command.into_task(folder)?;
            common.check_inner()?;
            task.resample(|inner| self.sampling.over(inner));
            task.prepare(Crew::ALONE)?;
            self.sampling.shard.map_or(Ok(()), |_| task.check_shardable())?;
            Ok((task, common.output.wide))
        };
        let (task, wide) = read().map_err(|error: Error| file.mistake(ask.span(), error))?;
        let mut chosen = Vec::new();
        for word in formats.iter().flat_map(|formats| formats.get_ref()) {
            let problem = match Format::from_str(word.get_ref().trim(), true) {
                Ok(Format::Svg) if !task.can_be_plotted() => {
                    "verdicts cannot be plotted; remove svg"
                }
                Ok(format) if chosen.contains(&format) => "this format is listed twice",
                Ok(format) => {
                    chosen.push(format);
                    continue;
                }
                Err(_) => "the formats are csv, json, markdown, wiki, svg and table",
            };
            return Err(file.mistake(word.span(), problem));
        }
        let formats = match formats {
            Some(list) if chosen.is_empty() => {
                return Err(file.mistake(list.span(), "name a format"));
            }
            Some(_) => chosen,
            None => vec![Format::Csv],
        };
        let (name, title, ask) = (name.get_ref().clone(), title.clone(), ask.get_ref().clone());
        tasks.push(task);
        Ok(Page { name, title, ask, formats, wide })
    }
}
