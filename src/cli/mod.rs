//! The command line: one file for each command.

mod attempt;
mod census;
mod check;
mod find;
mod flags;
mod layout;
mod list;
mod merge;
mod output;
mod process;
mod results_folder;
mod run;
mod show;
mod work;

pub use process::{ask, main};

use crate::error::{Error, Result, bail};
use crate::question::{self, Question};
use crate::report::VERSION;
use crate::runner::Runner;
use crate::task::Task;
use clap::{CommandFactory, Parser, Subcommand};
use flags::Common;
use output::Reply;
use std::path::Path;

/// Answers roguelike spoiler questions by generating millions of levels and fights
#[derive(Parser)]
#[command(
    name = "spoil",
    version,
    max_term_width = 80,
    after_help = "\
Games: nethack (3.4.3), slashem (0.0.7E7F3), rogue (5.2), omega (0.90.4)

Examples:
  spoil find nethack \"holy water\" --conduct pacifist
  spoil fight rogue troll xl=5..10 hp=50
  spoil list nethack actions
  spoil find --help"
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Threads to run on; the answer is the same [default: one for each core]
    #[arg(long, global = true, value_name = "N", help_heading = "Sampling")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

#[derive(Subcommand)]
enum Command {
    Find(find::Args),
    Census(census::Args),
    Layout(layout::Args),
    Fight(attempt::FightArgs),
    Try(attempt::TryArgs),
    Show(show::Args),
    List(list::Args),
    Check(check::Args),
    Run(run::Args),
    Merge(merge::Args),
    /// Print a completion script for a shell
    #[command(
        after_help = "Examples:\n  spoil completions bash > ~/.local/share/bash-completion/completions/spoil"
    )]
    Completions {
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
    /// Print the man page
    #[command(
        after_help = "Examples:\n  spoil man | man -l -\n  spoil man find > ~/.local/share/man/man1/spoil-find.1"
    )]
    Man {
        /// The command whose own page to print
        command: Option<String>,
    },
}

impl Cli {
    /// Parses the words after the program's name.
    fn from_words(
        words: impl IntoIterator<Item = std::ffi::OsString>,
    ) -> clap::error::Result<Self> {
        // A space keeps a thing such as `-1 ring` from being taken for a flag.
        let shield =
            |word: std::ffi::OsString| match word.to_str().and_then(|w| w.strip_prefix('-')) {
                Some(rest) if rest.starts_with(|c: char| c.is_ascii_digit()) => {
                    format!(" -{rest}").into()
                }
                _ => word,
            };
        Self::try_parse_from(["spoil".into()].into_iter().chain(words.into_iter().map(shield)))
    }

    /// Parses a question as a scenario, a claim or the library holds it.
    fn from_line(line: &str) -> Result<Self> {
        Self::from_words(question::split(line)?.into_iter().map(Into::into)).map_err(|error| {
            let message = error.render().to_string();
            let lines = message
                .lines()
                .take_while(|line| !line.starts_with("Usage:") && !line.starts_with("For more"));
            let message =
                lines.map(str::trim).filter(|line| !line.is_empty()).collect::<Vec<_>>().join("; ");
            match message.strip_prefix("error: ") {
                Some(problem) => Error::new(problem),
                None => {
                    Error::new("this is not a question; write one such as `find nethack altar`")
                }
            }
        })
    }
}

impl Command {
    fn execute(self, runner: &Runner) -> Result<Reply> {
        match self {
            Self::Show(args) => args.execute(),
            Self::List(args) => args.execute(),
            Self::Run(args) => args.execute(runner),
            Self::Merge(args) => args.execute(runner),
            Self::Completions { shell } => Ok(Reply::written(|to| {
                clap_complete::generate(shell, &mut Cli::command(), "spoil", to);
            })),
            Self::Man { command } => man_page(command.as_deref()),
            question => {
                let (task, common) = question.into_task(Path::new(""))?;
                work::answer(task, &common, runner)
            }
        }
    }

    /// The files that it names are relative to `folder`.
    fn into_task(self, folder: &Path) -> Result<(Task, Common)> {
        if let Self::Check(args) = self {
            return args.into_task(folder);
        }
        self.into_question(folder).map(|(question, common)| (Task::Ask(Box::new(question)), common))
    }

    fn into_question(self, folder: &Path) -> Result<(Question, Common)> {
        let (game, subject, common) = match self {
            Self::Find(args) => args.into_parts(),
            Self::Census(args) => args.into_parts(),
            Self::Layout(args) => args.into_parts(),
            Self::Fight(args) => args.into_parts(folder)?,
            Self::Try(args) => args.into_parts(folder)?,
            _ => bail!("this is not a question; start with find, census, layout, fight or try"),
        };
        Ok((Question { game, subject, sampling: common.sampling.or_defaults() }, common))
    }
}

fn man_page(name: Option<&str>) -> Result<Reply> {
    let mut command = Cli::command().disable_help_subcommand(true);
    command.build();
    if let Some(name) = name {
        let Some(own) = command.find_subcommand(name) else {
            bail!("`{name}` is not a command; `spoil --help` lists them");
        };
        command = own.clone();
    }
    Ok(Reply::written(|to| {
        let page = clap_mangen::Man::new(command).source(format!("spoil {VERSION}"));
        page.render(to).expect("memory can be written")
    }))
}
