//! Bringing a folder of results up to date.

use super::output::{Reply, Status, check_writable, write_whole};
use crate::error::{Result, bail};
use crate::task::{Finding, INDEX, Scenario, is_indexed, result_files};
use std::fs;
use std::path::{Path, PathBuf};

/// How a folder differs from what its scenarios now give.
struct Changes {
    files: usize,
    /// Each file that is missing or different, with its new text. The index is last.
    written: Vec<(PathBuf, String)>,
    /// What an earlier run wrote for a table or a format that is gone.
    removed: Vec<PathBuf>,
}

impl Changes {
    fn new(out: &Path, scenarios: &[Scenario], findings: Vec<Finding>) -> Result<Self> {
        let index = fs::read_to_string(out.join(INDEX)).unwrap_or_default();
        let files = result_files(scenarios, findings, &index, |name| out.join(name).is_dir())?;
        let files: Vec<_> = files.into_iter().map(|(path, text)| (out.join(path), text)).collect();
        let mut removed = Vec::new();
        for Scenario { name, .. } in scenarios {
            for entry in out.join(name).read_dir().into_iter().flatten().flatten() {
                // Some file systems take names that differ in letter case for the same.
                let is_this = |path: &Path| path.as_os_str().eq_ignore_ascii_case(entry.path());
                if is_indexed(&index, name, &entry.file_name().to_string_lossy())
                    && !files.iter().any(|file| is_this(&file.0))
                {
                    removed.push(entry.path());
                }
            }
        }
        removed.sort();
        let differs = |(path, text): &(PathBuf, String)| {
            fs::read(path).ok().is_none_or(|old| old != text.as_bytes())
        };
        Ok(Self {
            files: files.len(),
            written: files.into_iter().filter(differs).collect(),
            removed,
        })
    }
}

/// Refuses, before any work, a folder in which some result could not be written.
pub fn make_folders(out: &Path, scenarios: &[Scenario]) -> Result<()> {
    for scenario in scenarios {
        let folder = out.join(&scenario.name);
        if let Err(error) = fs::create_dir_all(&folder) {
            bail!("--out: cannot make the folder {}: {error}", folder.display());
        }
        for page in &scenario.pages {
            page.formats.iter().try_for_each(|&f| check_writable(&folder.join(page.file(f))))?;
        }
    }
    check_writable(&out.join(INDEX))
}

pub fn publish(out: &Path, scenarios: &[Scenario], findings: Vec<Finding>) -> Result<Reply> {
    make_folders(out, scenarios)?;
    let Changes { files, written, removed } = Changes::new(out, scenarios, findings)?;
    let mut text = String::new();
    let (index, tables): (Vec<_>, Vec<_>) =
        written.iter().partition(|file| file.0 == out.join(INDEX));
    tables.into_iter().try_for_each(|(path, text)| write_whole(path, text))?;
    // Only the old index knows which files may be removed, so it is replaced last.
    for path in &removed {
        if let Err(error) = fs::remove_file(path) {
            bail!("cannot remove {}, whose table is gone: {error}", path.display());
        }
        text += &format!("removed: {}\n", path.display());
    }
    index.into_iter().try_for_each(|(path, text)| write_whole(path, text))?;
    text += &format!("{files} files in {}, of which {} changed.\n", out.display(), written.len());
    Ok(Reply::text(text))
}

/// Names what [`publish`] would change.
pub fn stale(out: &Path, scenarios: &[Scenario], findings: Vec<Finding>) -> Result<Reply> {
    let Changes { files, written, removed } = Changes::new(out, scenarios, findings)?;
    let paths = written.iter().map(|file| &file.0).chain(&removed);
    let stale: String = paths.map(|path| format!("stale: {}\n", path.display())).collect();
    Ok(match stale.is_empty() {
        true => Reply::text(format!("All {files} files are up to date.\n")),
        false => Reply { status: Status::Failed, ..Reply::text(stale) },
    })
}
