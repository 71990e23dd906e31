//! Reading a user's file as text, and finding the files in a folder.

use crate::error::{Error, Result, bail};
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};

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
pub fn read_text(path: &Path, most_megabytes: u64) -> Result<String> {
    let most = most_megabytes << 20;
    let mut text = String::new();
    let read = File::open(path).and_then(|file| {
        let mut options = DecodeReaderBytesBuilder::new();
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
            Err(Error::new(format!("cannot read {name}: {error}")))
        }
        _ => bail!("{name} is not UTF-8 text; save it with the encoding UTF-8"),
    }
}
