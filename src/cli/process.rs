//! The two ways in: as a process, and as a library call.

use super::Cli;
use super::output::{Reply, Status};
use crate::crew::Crew;
use crate::error::{Error, Result};
use crate::report::colour_bars;
use crate::runner::{Progress, Runner, catch_interrupts};
use std::io::{ErrorKind, Write, stderr, stdout};
use std::process::ExitCode;

/// Carries out one command line, such as `find nethack altar --format csv`, and returns what it
/// would print. It draws no progress bar and catches no signal.
///
/// # Errors
///
/// Whatever would make the program exit with status 2.
pub fn ask(command_line: &str) -> std::result::Result<String, Error> {
    Ok(execute(Cli::from_line(command_line)?, Progress::hidden())?.text)
}

/// The `spoil` program: reads the process's arguments, prints the answer and gives the exit status.
pub fn main() -> ExitCode {
    let cli = Cli::from_words(std::env::args_os().skip(1)).unwrap_or_else(|error| error.exit());
    catch_interrupts();
    let status = execute(cli, Progress::on_terminal()).and_then(print).unwrap_or_else(|error| {
        complain("error", &error.to_string());
        Status::BadInput
    });
    ExitCode::from(status as u8)
}

fn execute(cli: Cli, progress: Progress) -> Result<Reply> {
    cli.command.execute(&Runner { crew: Crew::new(cli.threads.map(usize::from)), progress })
}

fn print(reply: Reply) -> Result<Status> {
    let coloured = anstream::AutoStream::choice(&stdout()) != anstream::ColorChoice::Never;
    let text = if coloured && reply.for_people { colour_bars(&reply.text) } else { reply.text };
    let printed = stdout().write_all(text.as_bytes()).and_then(|()| stdout().flush());
    reply.warnings.iter().for_each(|warning| complain("warning", warning));
    match printed {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Error::new(format!("cannot write the answer: {error}")))
        }
        _ => Ok(reply.status),
    }
}

fn complain(label: &str, message: &str) {
    // With standard error closed there is nobody left to tell.
    let _ = writeln!(stderr(), "{label}: {message}");
}
