//! The program: carrying out each verb, and where its output goes.

mod answer;
mod check;
mod console;
mod destination;
mod export;
mod facts;
mod manual;
mod merge;
mod output;
mod results_folder;
mod run;

use crate::crew::Crew;
use crate::error::Result;
use crate::question::grammar::{Invocation, Request, Verb, flags, parse};
use crate::report::VERSION;
use crate::runner::{INTERRUPTED_STATUS, catch_interrupts};
use console::{Console, complain};
use std::process::ExitCode;

const MOST_THREADS: usize = 1_024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum ExitStatus {
    Done = 0,
    /// A claim is false, or a result is stale.
    Failed = 1,
    BadInput = 2,
    Interrupted = INTERRUPTED_STATUS as isize,
}

/// The `spoil` program: reads the process's arguments, prints the answer and gives the exit status.
pub fn main() -> ExitCode {
    catch_interrupts();
    let status = Console::of_process(respond).unwrap_or_else(|error| {
        complain("error", &error.to_string());
        ExitStatus::BadInput
    });
    ExitCode::from(status as u8)
}

/// What [`ask`](crate::ask) does.
pub fn carry_out(line: Invocation, out: &mut Vec<u8>) -> Result<()> {
    execute(line, &mut Console::silent(out)).map(drop)
}

fn respond(console: &mut Console) -> Result<ExitStatus> {
    match parse(std::env::args_os().skip(1).collect())? {
        Request::Do(line) => execute(line, console),
        Request::Help(verb, words) => {
            console.say(&(manual::help(verb, console.coloured) + &manual::keys(verb, &words)?))
        }
        Request::Version => console.say(&format!("spoil {VERSION}\n")),
        Request::Nothing => {
            complain(
                "error",
                &format!("name a command\n\n{}", manual::help(None, false).trim_end()),
            );
            Ok(ExitStatus::BadInput)
        }
    }
}

fn execute(mut line: Invocation, console: &mut Console) -> Result<ExitStatus> {
    let threads = |text: &str| {
        let allowed = text.parse().ok().filter(|threads| (1..=MOST_THREADS).contains(threads));
        allowed.ok_or_else(|| format!("write a number from 1 to {MOST_THREADS}"))
    };
    console.runner.crew = Crew::new(line.value(&flags::THREADS, threads)?);
    match line.verb {
        Verb::Find | Verb::Census | Verb::Layout | Verb::Fight | Verb::Try | Verb::Check => {
            answer::answer(line, console)
        }
        Verb::Show => facts::show(line, console),
        Verb::List => facts::list(line, console),
        Verb::Data => export::export(line, console),
        Verb::Run => run::run(line, console),
        Verb::Merge => merge::merge(line, console),
        Verb::Completions => manual::completions(line, console),
        Verb::Man => manual::man(line, console),
    }
}
