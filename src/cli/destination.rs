//! Where bytes go. A file is replaced whole or not at all, and never if it is an input.

use super::console::{Console, Text, buffered};
use crate::error::{Error, Result, bail};
use crate::runner::begin_work;
use atomic_write_file::AtomicWriteFile;
use std::collections::HashMap;
use std::fs::OpenOptions;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

#[derive(Debug, Default)]
pub enum Destination {
    #[default]
    Stdout,
    /// A device, a pipe or a file that the shell has opened, which is written through.
    Stream(PathBuf),
    /// The path as it was typed, and where its links lead.
    File(PathBuf, PathBuf),
}

impl Destination {
    pub fn new(path: &Path) -> Result<Self> {
        if path.as_os_str() == "-" {
            return Ok(Self::Stdout);
        }
        let mut target = path.to_owned();
        for _ in 0..MOST_LINKS {
            let folder = folder_of(&target);
            let is_descriptor = folder.canonicalize().is_ok_and(|folder| {
                folder.ends_with("fd")
                    && (folder.starts_with("/proc") || folder.starts_with("/dev"))
            });
            match target.read_link() {
                _ if is_descriptor && target.ends_with("1") => return Ok(Self::Stdout),
                _ if is_descriptor => return Ok(Self::Stream(path.to_owned())),
                Ok(next) => target = folder.join(next),
                Err(_) if target.metadata().is_ok_and(|kind| !kind.is_file() && !kind.is_dir()) => {
                    return Ok(Self::Stream(path.to_owned()));
                }
                Err(_) => return Ok(Self::File(path.to_owned(), target)),
            }
        }
        Err(unwritable(path, io::Error::other("its links go round in a loop")))
    }

    /// Refuses, before any work, a place that could not be written after it.
    pub fn check(&self) -> Result<()> {
        match self {
            Self::Stdout => Ok(()),
            Self::Stream(path) => {
                path.metadata().map(drop).map_err(|error| unwritable(path, error))
            }
            Self::File(path, target) => open(target)
                .and_then(AtomicWriteFile::discard)
                .map_err(|error| unwritable(path, error)),
        }
    }

    pub fn write(&self, console: &mut Console, text: Text) -> Result<()> {
        let (path, written) = match self {
            Self::Stdout => return console.print(text),
            Self::Stream(path) => {
                let stream = OpenOptions::new().append(true).open(path);
                console.runner.progress.clear();
                (path, stream.and_then(|mut stream| buffered(&mut stream, text)))
            }
            Self::File(path, target) => {
                begin_work();
                let replace = |mut file| {
                    buffered(&mut file, text).and_then(|()| AtomicWriteFile::commit(file))
                };
                (path, open(target).and_then(replace))
            }
        };
        written.map_err(|error| unwritable(path, error))
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn unwritable(path: &Path, error: io::Error) -> Error {
    Error::new(format!("cannot write {}: {error}; choose another place", path.display()))
}

fn open(path: &Path) -> io::Result<AtomicWriteFile> {
    if path.is_dir() || path.as_os_str().as_encoded_bytes().ends_with(b"/") {
        return Err(ErrorKind::IsADirectory.into());
    }
    if path.exists() {
        OpenOptions::new().append(true).open(path)?;
    }
    AtomicWriteFile::open(path)
}

/// What stays the same however a file is named.
#[derive(PartialEq, Eq, Hash)]
enum FileIdentity {
    #[cfg(unix)]
    Inode(u64, u64),
    Path(PathBuf),
}

impl FileIdentity {
    /// Anything but a plain file, or a place for one, has none.
    fn of(path: &Path) -> Option<Self> {
        match path.metadata() {
            Ok(kind) if !kind.is_file() => None,
            #[cfg(unix)]
            Ok(file) => {
                use std::os::unix::fs::MetadataExt;
                Some(Self::Inode(file.dev(), file.ino()))
            }
            #[cfg(not(unix))]
            Ok(_) => path.canonicalize().ok().map(Self::Path),
            Err(_) => {
                Some(Self::Path(folder_of(path).canonicalize().ok()?.join(path.file_name()?)))
            }
        }
    }
}

/// The files that a command reads or will write, so that none is written over another.
pub struct FilesInUse(HashMap<FileIdentity, String>);

impl FilesInUse {
    pub fn new(inputs: &[PathBuf]) -> Self {
        let input = |path: &PathBuf| {
            Some((FileIdentity::of(path)?, format!("the input {}", path.display())))
        };
        Self(inputs.iter().filter_map(input).collect())
    }

    pub fn has(&self, path: &Path) -> bool {
        FileIdentity::of(path).is_some_and(|identity| self.0.contains_key(&identity))
    }

    /// Refuses a destination that is already in use. `what` says where it was named.
    pub fn add(&mut self, what: &str, destination: &Destination) -> Result<()> {
        let (Destination::File(path, target) | Destination::Stream(path @ target)) = destination
        else {
            return Ok(());
        };
        let own = format!("{what} {}", path.display());
        match FileIdentity::of(target).and_then(|identity| self.0.insert(identity, own.clone())) {
            Some(other) => bail!("{own} would replace {other}; give each its own file"),
            None => Ok(()),
        }
    }
}
