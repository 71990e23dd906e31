//! Where an answer goes. A file is replaced whole or not at all.

use crate::crew::Crew;
use crate::error::{Error, Result, bail};
use crate::report::{Format, Report};
use crate::runner::INTERRUPTED_STATUS;
use atomic_write_file::AtomicWriteFile;
use clap::ValueEnum;
use std::io::Write;
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Status {
    #[default]
    Done = 0,
    /// A claim is false, or a result is stale.
    Failed = 1,
    BadInput = 2,
    Interrupted = INTERRUPTED_STATUS as isize,
}

/// What a command leaves for the process to print.
#[derive(Default)]
pub struct Reply {
    pub text: String,
    pub for_people: bool,
    pub warnings: Vec<String>,
    pub status: Status,
}

impl Reply {
    pub fn text(text: String) -> Self {
        Self { text, ..Self::default() }
    }

    pub fn written(write: impl FnOnce(&mut Vec<u8>)) -> Self {
        let mut bytes = Vec::new();
        write(&mut bytes);
        Self::text(String::from_utf8_lossy(&bytes).into_owned())
    }

    pub fn interrupted(mut self, warning: &str) -> Self {
        self.warnings.push(format!("interrupted: {warning}"));
        Self { status: Status::Interrupted, ..self }
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
pub struct OutputArgs {
    /// [default: table, or what the extension of -o implies]
    #[arg(long, ignore_case = true)]
    format: Option<Format>,
    /// Write to a file instead of standard output
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Turn one key into columns
    #[arg(long)]
    pub wide: bool,
    /// Also draw the answer
    #[arg(long, value_name = "FILE.svg")]
    plot: Option<PathBuf>,
}

impl OutputArgs {
    pub fn is_directed(&self) -> bool {
        self.format.is_some() || self.output.is_some() || self.plot.is_some()
    }

    fn format(&self) -> Result<Format> {
        let Some(path) = self.output.as_ref().filter(|_| self.format.is_none()) else {
            return Ok(self.format.unwrap_or(Format::Table));
        };
        let Some(extension) = path.extension() else { return Ok(Format::Table) };
        Format::from_str(&extension.to_string_lossy(), true).map_err(|_| {
            let known = "end it in .csv, .json, .md, .wiki, .svg or .txt, or add --format";
            Error::new(format!("-o: the name {} implies no format; {known}", path.display()))
        })
    }

    /// Refuses, before any work, what could not be delivered after it.
    pub fn check(&self, can_plot: bool) -> Result<()> {
        if !can_plot && (self.format()? == Format::Svg || self.plot.is_some()) {
            bail!("only chances and means can be plotted; leave out --plot and svg");
        }
        if let Some(plot) = &self.plot {
            if !plot.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("svg")) {
                bail!("--plot: plots are SVG, so end the name {} in .svg", plot.display());
            }
            if self.output.as_ref() == Some(plot) {
                bail!("-o and --plot both name {}; give each its own file", plot.display());
            }
        }
        self.format()?;
        self.output.iter().chain(&self.plot).try_for_each(|path| check_writable(path))
    }

    /// The same for a shard, which is always JSON.
    pub fn check_for_shard(&self) -> Result<()> {
        if self.format.is_some_and(|format| format != Format::Json)
            || self.wide
            || self.plot.is_some()
        {
            bail!(
                "a shard holds raw counts as JSON; give --format, --wide and --plot to `spoil merge`"
            );
        }
        self.output.iter().try_for_each(|path| check_writable(path))
    }

    /// A partial report is printed, and replaces no file.
    pub fn deliver(&self, mut report: Report) -> Result<Reply> {
        report.wide = self.wide;
        let render = |report: &Report, format| {
            Reply::written(|to| _ = report.write(format, Crew::ALONE, to))
        };
        let format = self.format()?;
        let mut reply = render(&report, format);
        reply.for_people = format == Format::Table;
        reply.warnings.extend(report.warnings().into_iter().filter(|_| !reply.for_people));
        if report.partial {
            return Ok(reply.interrupted("this answer is partial, and no file was written"));
        }
        if let Some(path) = &self.plot {
            write_whole(path, &render(&report, Format::Svg).text)?;
        }
        send(reply, self.output.as_deref())
    }
}

/// Moves a reply's text to a file, if one is named.
pub fn send(mut reply: Reply, path: Option<&Path>) -> Result<Reply> {
    if let Some(path) = path {
        write_whole(path, &std::mem::take(&mut reply.text))?;
    }
    Ok(reply)
}

fn unwritable(path: &Path, error: std::io::Error) -> Error {
    Error::new(format!("cannot write {}: {error}; choose another place", path.display()))
}

/// A device or a pipe, which can only be written through.
fn is_stream(path: &Path) -> bool {
    path.metadata().is_ok_and(|kind| !kind.is_file() && !kind.is_dir())
}

fn open(path: &Path) -> std::io::Result<AtomicWriteFile> {
    if path.is_dir() || path.as_os_str().as_encoded_bytes().ends_with(b"/") {
        return Err(std::io::ErrorKind::IsADirectory.into());
    }
    if path.exists() {
        std::fs::OpenOptions::new().append(true).open(path)?;
    }
    // Replace what a link points at, not the link.
    AtomicWriteFile::open(path.canonicalize().as_deref().unwrap_or(path))
}

pub fn check_writable(path: &Path) -> Result<()> {
    if is_stream(path) {
        return Ok(());
    }
    open(path).and_then(AtomicWriteFile::discard).map_err(|error| unwritable(path, error))
}

pub fn write_whole(path: &Path, text: &str) -> Result<()> {
    let written = match is_stream(path) {
        true => std::fs::write(path, text),
        false => open(path)
            .and_then(|mut file| file.write_all(text.as_bytes()).and_then(|()| file.commit())),
    };
    written.map_err(|error| unwritable(path, error))
}
