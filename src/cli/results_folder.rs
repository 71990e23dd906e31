//! Bringing a folder of results up to date.

use super::ExitStatus;
use super::console::{Console, Text, buffered};
use super::destination::{Destination, FilesInUse};
use crate::error::{Result, bail};
use crate::model::spelling::excerpt;
use crate::question::{read_text, visible_entries};
use crate::report::{Format, Report};
use crate::task::{Finding, INDEX, ResultsIndex, Scenario};
use std::fs::{self, File};
use std::io::{self, BufReader, Bytes, Read, Write};
use std::path::{Path, PathBuf};

const MOST_INDEX_MEGABYTES: u64 = 256;

pub struct ResultsFolder<'s> {
    out: PathBuf,
    scenarios: &'s [Scenario],
    /// Each table's files, with its number among the pages.
    files: Vec<(PathBuf, usize, Format)>,
    in_use: FilesInUse,
}

impl<'s> ResultsFolder<'s> {
    /// Refuses a folder in which a result would replace a file of the user's own.
    pub fn new(
        out: Option<PathBuf>,
        scenarios: &'s [Scenario],
        inputs: &[PathBuf],
    ) -> Result<Self> {
        let (out, mut files) = (out.unwrap_or_else(|| "results".into()), Vec::new());
        let pages =
            scenarios.iter().flat_map(|one| one.pages.iter().map(move |page| (&one.name, page)));
        for (number, (scenario, page)) in pages.enumerate() {
            let file = |&format| (out.join(scenario).join(page.file(format)), number, format);
            files.extend(page.formats.iter().map(file));
        }
        let mut in_use = FilesInUse::new(inputs);
        for (path, ..) in &files {
            in_use.add("the result", &Destination::new(path)?)?;
        }
        let folder = Self { out, scenarios, files, in_use };
        folder.index().map(|_| folder)
    }

    fn index(&self) -> Result<ResultsIndex> {
        let path = self.out.join(INDEX);
        if !path.exists() {
            return Ok(ResultsIndex::default());
        }
        match ResultsIndex::parse(&read_text(&path, MOST_INDEX_MEGABYTES)?) {
            Some(index) => Ok(index),
            None => bail!(
                "--out: the index of the results would replace {}, which `spoil run` did not write; \
                 name another folder",
                path.display()
            ),
        }
    }

    /// Refuses, before any work, a folder in which some result could not be written.
    pub fn make(&self) -> Result<()> {
        for folder in self.scenarios.iter().map(|scenario| self.out.join(&scenario.name)) {
            if let Err(error) = fs::create_dir_all(&folder) {
                bail!("--out: cannot make the folder {}: {error}", folder.display());
            }
        }
        let index = self.out.join(INDEX);
        let mut paths = self.files.iter().map(|file| &file.0).chain([&index]);
        paths.try_for_each(|path| Destination::new(path)?.check())
    }

    pub fn publish(&self, findings: Vec<Finding>, console: &mut Console) -> Result<ExitStatus> {
        // Another run may be about to change the index. The lock goes with this process, and where
        // a folder cannot be locked there is no more to be done.
        let _lock = File::open(&self.out).and_then(|folder| folder.lock().map(|()| folder));
        let (index, mut changed, mut log) = (self.index()?, 0, String::new());
        let mut renew = |path: &Path, text: Text, console: &mut Console| {
            changed += 1;
            Destination::new(path)?.write(console, text)
        };
        let scenarios = self.quoting(&findings, console);
        self.each_stale_table(findings, console, &mut renew)?;
        // Only the old index knows which files may be removed, so it is replaced last.
        for path in self.orphans(&index) {
            if let Err(error) = fs::remove_file(&path) {
                bail!("cannot remove {}, whose table is gone: {error}", path.display());
            }
            log += &format!("removed: {}\n", path.display());
        }
        self.if_stale((&index, &scenarios), console, &mut renew)?;
        let (files, out) = (self.files.len() + 1, self.out.display());
        console.say(&format!("{log}{files} files in {out}, of which {changed} changed.\n"))
    }

    /// Names what [`publish`](Self::publish) would change.
    pub fn name_stale(&self, findings: Vec<Finding>, console: &mut Console) -> Result<ExitStatus> {
        let (index, mut stale) = (self.index()?, Vec::new());
        let mut note = |path: &Path, _: Text, _: &mut Console| {
            stale.push(path.to_owned());
            Ok(())
        };
        let scenarios = self.quoting(&findings, console);
        self.each_stale_table(findings, console, &mut note)?;
        self.if_stale((&index, &scenarios), console, &mut note)?;
        stale.extend(self.orphans(&index));
        if stale.is_empty() {
            return console.say(&format!("All {} files are up to date.\n", self.files.len() + 1));
        }
        let lines: String =
            stale.iter().map(|path| format!("stale: {}\n", path.display())).collect();
        console.say(&lines).map(|_| ExitStatus::Failed)
    }

    fn each_stale_table(
        &self,
        findings: Vec<Finding>,
        console: &mut Console,
        visit: Visitor,
    ) -> Result<()> {
        let pages = self.scenarios.iter().flat_map(|scenario| &scenario.pages);
        let reports = pages.zip(findings).map(|(page, Finding { mut report, .. })| {
            report.wide = page.wide;
            page.title.iter().for_each(|title| report.set_title(title));
            report
        });
        let (reports, crew): (Vec<Report>, _) = (reports.collect(), console.runner.crew);
        for &(ref path, page, format) in &self.files {
            let text: Text = &|out| reports[page].write(format, crew, out);
            if !holds(path, text) {
                visit(path, text, console)?;
            }
        }
        Ok(())
    }

    /// The scenarios, with the figures that their findings quote filled in.
    fn quoting(&self, findings: &[Finding], console: &Console) -> Vec<Scenario> {
        let mut scenarios = self.scenarios.to_vec();
        for (page, finding) in scenarios.iter_mut().flat_map(|one| &mut one.pages).zip(findings) {
            let Some(sentence) = &mut page.finding else { continue };
            let unfilled;
            (*sentence, unfilled) = finding.report.quote(sentence);
            let warning = |keys: &String| {
                let (keys, table) = (excerpt(keys), &page.name);
                format!(
                    "`{keys}` in the finding of `{table}` names no single row, so it stays as it is"
                )
            };
            console.warn(&unfilled.iter().map(warning).collect::<Vec<_>>());
        }
        scenarios
    }

    fn if_stale(
        &self,
        (index, scenarios): (&ResultsIndex, &[Scenario]),
        console: &mut Console,
        visit: Visitor,
    ) -> Result<()> {
        let new = index.updated(scenarios, &|name| self.out.join(name).is_dir());
        let (path, text): (_, Text) = (self.out.join(INDEX), &|out| out.write_all(new.as_bytes()));
        if holds(&path, text) { Ok(()) } else { visit(&path, text, console) }
    }

    /// What an earlier run wrote for a table or a format that is gone, unless it is now an input.
    fn orphans(&self, index: &ResultsIndex) -> Vec<PathBuf> {
        let mut orphans = Vec::new();
        for Scenario { name, .. } in self.scenarios {
            for path in visible_entries(&self.out.join(name)).unwrap_or_default() {
                // Some file systems take names that differ in letter case for the same.
                let is_kept =
                    self.files.iter().any(|file| file.0.as_os_str().eq_ignore_ascii_case(&path));
                let file = path.file_name().unwrap_or_default().to_string_lossy();
                if !is_kept && index.lists(name, &file) && !self.in_use.has(&path) {
                    orphans.push(path);
                }
            }
        }
        orphans
    }
}

/// What is done with a file that is missing or different, given its new text.
type Visitor<'v> = &'v mut dyn FnMut(&Path, Text, &mut Console) -> Result<()>;

/// Whether a file holds this text, with either line ending.
fn holds(path: &Path, text: Text) -> bool {
    File::open(path).is_ok_and(|file| {
        let mut old = Due(BufReader::new(file).bytes());
        buffered(&mut old, text).is_ok() && old.next().is_none()
    })
}

/// A writer that fails as soon as it is given anything but a file's own bytes.
struct Due(Bytes<BufReader<File>>);

impl Due {
    fn next(&mut self) -> Option<u8> {
        self.0.by_ref().map_while(io::Result::ok).find(|&byte| byte != b'\r')
    }
}

impl Write for Due {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match bytes.iter().all(|&byte| self.next() == Some(byte)) {
            true => Ok(bytes.len()),
            false => Err(io::ErrorKind::InvalidData.into()),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
