//! The flags that say what becomes of an answer.

use super::ExitStatus;
use super::console::Console;
use super::destination::{Destination, FilesInUse};
use crate::error::{Error, Result, bail};
use crate::question::grammar::{Invocation, flags};
use crate::question::has_extension;
use crate::report::{Format, Report};
use std::path::PathBuf;

pub struct OutputFlags {
    format: Option<Format>,
    file: Option<PathBuf>,
    wide: bool,
    plot: Option<PathBuf>,
}

/// Places that were found fit to take an answer.
pub struct Output {
    format: Format,
    destination: Destination,
    wide: bool,
    plot: Option<Destination>,
}

impl OutputFlags {
    pub fn read(line: &mut Invocation) -> Result<Self> {
        Ok(Self {
            format: line.choice(&flags::FORMAT)?,
            file: line.path(&flags::OUTPUT),
            wide: line.switch(&flags::WIDE),
            plot: line.path(&flags::PLOT),
        })
    }

    pub fn is_directed(&self) -> bool {
        self.format.is_some() || self.file.is_some() || self.plot.is_some()
    }

    fn format(&self) -> Result<Format> {
        let Some(path) = self.file.as_ref().filter(|_| self.format.is_none()) else {
            return Ok(self.format.unwrap_or(Format::Table));
        };
        let Some(extension) = path.extension() else { return Ok(Format::Table) };
        extension.to_string_lossy().parse().map_err(|_| {
            let known = "end it in .csv, .json, .md, .wiki, .svg or .txt, or add --format";
            Error::new(format!("-o: the name {} implies no format; {known}", path.display()))
        })
    }

    /// Refuses, before any work, what could not be delivered after it.
    pub fn check(self, can_plot: bool, inputs: &[PathBuf]) -> Result<Output> {
        let format = self.format()?;
        if !can_plot && (format == Format::Svg || self.plot.is_some()) {
            bail!("only chances and means can be plotted; leave out --plot and svg");
        }
        if let Some(plot) = self.plot.as_ref().filter(|plot| !has_extension(plot, "svg")) {
            bail!("--plot: plots are SVG, so end the name {} in .svg", plot.display());
        }
        let files = &mut FilesInUse::new(inputs);
        let destination = checked("-o", self.file, files)?.unwrap_or_default();
        Ok(Output {
            format,
            destination,
            wide: self.wide,
            plot: checked("--plot", self.plot, files)?,
        })
    }

    /// The same for a shard, which is always JSON.
    pub fn check_for_shard(self, inputs: &[PathBuf]) -> Result<Destination> {
        if self.format.is_some_and(|format| format != Format::Json)
            || self.wide
            || self.plot.is_some()
        {
            bail!(
                "a shard holds raw counts as JSON; give --format, --wide and --plot to `spoil merge`"
            );
        }
        Ok(checked("-o", self.file, &mut FilesInUse::new(inputs))?.unwrap_or_default())
    }
}

fn checked(
    flag: &str,
    path: Option<PathBuf>,
    files: &mut FilesInUse,
) -> Result<Option<Destination>> {
    let Some(path) = path else { return Ok(None) };
    let destination = Destination::new(&path)?;
    files.add(flag, &destination)?;
    destination.check().map(|()| Some(destination))
}

impl Output {
    /// A partial report is printed, and replaces no file.
    pub fn deliver(self, mut report: Report, console: &mut Console) -> Result<ExitStatus> {
        let (crew, partial) = (console.runner.crew, report.partial);
        let destination = if partial { Destination::Stdout } else { self.destination };
        report.wide = self.wide;
        report.coloured = console.coloured && matches!(destination, Destination::Stdout);
        // The figures matter more than their plot, so they go first.
        destination.write(console, &|out| report.write(self.format, crew, out))?;
        if let Some(plot) = self.plot.filter(|_| !partial) {
            plot.write(console, &|out| report.write(Format::Svg, crew, out))?;
        }
        if self.format != Format::Table {
            console.warn(&report.cautions);
        }
        Ok(match partial {
            true => console.interrupted("this answer is partial, and no file was written"),
            false => ExitStatus::Done,
        })
    }
}
