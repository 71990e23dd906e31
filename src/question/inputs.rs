//! Reading users' files, and keeping track of what was read.

use crate::error::{Result, bail};
use std::path::{Path, PathBuf};

/// What a command has read.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Inputs {
    /// No output may replace these.
    pub files: Vec<PathBuf>,
    /// Each says where something could be read in two ways, and which was taken.
    pub warnings: Vec<String>,
}

impl Inputs {
    pub fn read(&mut self, path: &Path, most_megabytes: u64) -> Result<String> {
        self.files.push(path.to_owned());
        read_text(path, most_megabytes)
    }

    /// Adds what was read for a question that stands at `place` in a file.
    pub fn add(&mut self, inner: &Self, place: &str) {
        self.files.extend_from_slice(&inner.files);
        self.warn(place, &inner.warnings);
    }

    pub fn warn(&mut self, place: &str, warnings: &[String]) {
        self.warnings.extend(warnings.iter().map(|warning| format!("{place}: {warning}")));
    }
}

/// Where a file is that is named relative to `folder`. A path from Windows works anywhere.
pub fn locate(folder: &Path, name: &Path) -> PathBuf {
    match (folder.join(name), name.to_str()) {
        (path, Some(name)) if !path.exists() => folder.join(name.replace('\\', "/")),
        (path, _) => path,
    }
}

/// What a folder holds, but for hidden files, in order. It is `None` for anything but a folder.
pub fn visible_entries(folder: &Path) -> Option<Vec<PathBuf>> {
    let entries = folder.read_dir().ok()?.flatten();
    let visible = entries.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let mut paths: Vec<_> = visible.map(|entry| entry.path()).collect();
    paths.sort();
    Some(paths)
}

pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

/// Reads UTF-8, or UTF-16 with a byte-order mark, and refuses a file over `most_megabytes`.
#[cfg(feature = "cli")]
pub fn read_text(path: &Path, most_megabytes: u64) -> Result<String> {
    use std::io::{ErrorKind, Read};
    let (most, mut text) = (most_megabytes << 20, String::new());
    let read = std::fs::File::open(path).and_then(|file| {
        let mut options = encoding_rs_io::DecodeReaderBytesBuilder::new();
        let decoder = options.utf8_passthru(true).strip_bom(true).build(file);
        decoder.take(most + 1).read_to_string(&mut text)
    });
    let name = path.display();
    match read {
        Ok(bytes) if bytes as u64 > most => {
            bail!("{name} is over the limit of {most_megabytes} MB")
        }
        Ok(_) if !text.contains('\0') => Ok(text),
        Err(error) if error.kind() != ErrorKind::InvalidData => {
            bail!("cannot read {name}: {error}")
        }
        _ => bail!("{name} is not UTF-8 text; save it with the encoding UTF-8"),
    }
}

#[cfg(not(feature = "cli"))]
pub fn read_text(path: &Path, _: u64) -> Result<String> {
    bail!("cannot read {}: files need the feature `cli`", path.display())
}
