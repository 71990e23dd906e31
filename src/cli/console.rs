//! Standard output, standard error and the progress bar.

use super::ExitStatus;
use crate::crew::Crew;
use crate::error::{Result, bail};
use crate::report::one_line;
use crate::runner::{Progress, Runner};
use std::io::{self, BufWriter, ErrorKind, Write, stderr, stdout};

/// After this many warnings of one kind, the rest are only counted.
const MOST_WARNINGS: usize = 20;

/// Writes something out, as often as it is asked to.
pub type Text<'t> = &'t dyn Fn(&mut dyn Write) -> io::Result<()>;

pub struct Console<'o> {
    out: &'o mut dyn Write,
    warns: bool,
    pub coloured: bool,
    pub runner: Runner,
}

impl<'o> Console<'o> {
    /// It shows no progress and no warning.
    pub fn silent(out: &'o mut dyn Write) -> Self {
        let runner = Runner { crew: Crew::ALONE, progress: Progress::hidden() };
        Self { out, warns: false, coloured: false, runner }
    }

    pub fn of_process(work: fn(&mut Console) -> Result<ExitStatus>) -> Result<ExitStatus> {
        let coloured = anstream::AutoStream::choice(&stdout()) != anstream::ColorChoice::Never;
        // anstream's writer turns colours into calls for a Windows console that needs them.
        let out: &mut dyn Write = if coloured { &mut anstream::stdout() } else { &mut stdout() };
        let runner = Runner { crew: Crew::ALONE, progress: Progress::on_terminal() };
        work(&mut Console { out, warns: true, coloured, runner })
    }

    /// A reader that closes the pipe has had all that it wants.
    pub fn print(&mut self, text: Text) -> Result<()> {
        self.runner.progress.clear();
        match buffered(self.out, text) {
            Err(error) if error.kind() != ErrorKind::BrokenPipe => {
                bail!("cannot write the answer: {error}")
            }
            _ => Ok(()),
        }
    }

    pub fn say(&mut self, text: &str) -> Result<ExitStatus> {
        self.print(&|out| out.write_all(text.as_bytes())).map(|()| ExitStatus::Done)
    }

    pub fn warn(&self, warnings: &[String]) {
        let (shown, more) = warnings.split_at(warnings.len().min(MOST_WARNINGS));
        let more = (!more.is_empty()).then(|| format!("and {} more", more.len()));
        for warning in shown.iter().chain(&more).filter(|_| self.warns) {
            self.runner.progress.aside(&|| complain("warning", &one_line(warning)));
        }
    }

    pub fn interrupted(&self, outcome: &str) -> ExitStatus {
        self.warn(&[format!("interrupted: {outcome}")]);
        ExitStatus::Interrupted
    }
}

pub fn buffered(out: &mut dyn Write, text: Text) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, out);
    text(&mut out).and_then(|()| out.flush())
}

pub fn complain(label: &str, message: &str) {
    // With standard error closed there is nobody left to tell.
    let _ = writeln!(stderr(), "{label}: {message}");
}
