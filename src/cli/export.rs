//! `spoil data`: a game's data files, written out to start a variant from.

use super::ExitStatus;
use super::console::Console;
use crate::error::{Error, Result, bail};
use crate::games::DataSet;
use crate::question::grammar::{Invocation, flags};
use crate::question::join;
use crate::runner::begin_work;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

pub fn export(mut line: Invocation, console: &mut Console) -> Result<ExitStatus> {
    let (game, folder) = (line.game()?, line.path(&flags::OUT));
    line.finish()?;
    let Some(folder) = folder.filter(|folder| !folder.as_os_str().is_empty()) else {
        bail!("`data` needs a folder, as in: spoil data {game} --out my-variant");
    };
    let files = DataSet::of(game)?.export();
    let files: Vec<_> = files.into_iter().map(|(name, text)| (folder.join(name), text)).collect();
    if let Some((path, _)) = files.iter().find(|file| file.0.symlink_metadata().is_ok()) {
        bail!("{} is there already, so nothing was written; choose a new folder", path.display());
    }
    begin_work();
    let mut made = Vec::new();
    for (path, text) in &files {
        write_new(path, text, &mut made).map_err(|error| {
            // Half a set would pass for a variant.
            made.iter().for_each(|path| drop(fs::remove_file(path)));
            Error::new(format!("cannot write {}: {error}; choose another place", path.display()))
        })?;
    }
    let (count, folder) = (files.len(), join(&[folder.display().to_string()]));
    console.say(&format!(
        "Wrote {count} files to {folder}. Change them, and add --data {folder} to a question about \
         {game}.\n"
    ))
}

fn write_new(path: &Path, text: &str, made: &mut Vec<PathBuf>) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut file = File::create_new(path)?;
    made.push(path.to_owned());
    file.write_all(text.as_bytes())
}
