//! A command line in, and its text out.

use crate::error::Error;
use crate::question::grammar::Invocation;

/// Carries out one command line, such as `find nethack altar --format csv`, and returns what it
/// would print on standard output. It draws no progress bar and catches no signal.
///
/// Without the feature `cli` it takes only a [`Question`](crate::Question), with `--format` and
/// `--wide`, and runs it on the calling thread.
///
/// # Errors
///
/// Whatever would make the program exit with status 2.
pub fn ask(command_line: &str) -> Result<String, Error> {
    let mut text = Vec::new();
    carry_out(Invocation::of_line(command_line)?, &mut text)?;
    Ok(String::from_utf8(text).expect("every format is text"))
}

#[cfg(feature = "cli")]
use crate::cli::carry_out;

#[cfg(not(feature = "cli"))]
fn carry_out(mut line: Invocation, out: &mut Vec<u8>) -> Result<(), Error> {
    use crate::question::grammar::flags;
    use crate::report::{Asked, Body, Format, Report};

    let question = crate::Question::read(&mut line, "".as_ref())?;
    let format = line.choice(&flags::FORMAT)?.unwrap_or(Format::Table);
    let wide = line.switch(&flags::WIDE);
    line.switch(&flags::THREADS);
    line.finish()?;
    let mut run = crate::Run::new(&question)?;
    while run.step() {}
    let partial = !run.is_finished();
    let mut report =
        Report::new(Body::Estimates(run.finish()), Asked::new(question.command(), &question));
    (report.wide, report.partial) = (wide, partial);
    report
        .write(format, crate::crew::Crew::ALONE, out)
        .map_err(|error| Error::new(error.to_string()))
}
