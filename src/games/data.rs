//! Data files embedded in the binary. A mistake in one names its file and line.

use crate::model::{Alias, Id, IdVec, Refusal};
use serde::de::DeserializeOwned;
use std::fmt::Display;
use thiserror::Error;

/// Embeds a file, given its path below `src/games/`.
macro_rules! data_file {
    ($path:expr) => {
        $crate::games::data::DataFile {
            path: concat!("src/games/", $path),
            text: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/games/", $path)),
        }
    };
}
pub(crate) use data_file;

#[derive(Clone, Copy, Debug)]
pub struct DataFile {
    pub path: &'static str,
    pub text: &'static str,
}

#[derive(Clone, Debug, Error)]
#[error("{path}:{line}: {problem}")]
pub struct DataError {
    path: String,
    line: usize,
    problem: String,
}

impl DataError {
    pub fn new(path: impl Into<String>, line: usize, problem: impl Display) -> Self {
        Self { path: path.into(), line, problem: problem.to_string() }
    }
}

impl From<DataError> for Refusal {
    fn from(error: DataError) -> Self {
        Self::new(error.to_string())
    }
}

impl DataFile {
    /// Reads a CSV table, skipping lines that start with `#`. A problem that `each` finds in a row
    /// is reported at that row.
    pub fn csv<T: DeserializeOwned>(
        self,
        mut each: impl FnMut(T) -> Result<(), String>,
    ) -> Result<(), DataError> {
        let mut reader =
            csv::ReaderBuilder::new().comment(Some(b'#')).from_reader(self.text.as_bytes());
        let header = reader.headers().map_err(|error| self.error_at(0, error))?.clone();
        let mut record = csv::StringRecord::new();
        loop {
            let done = match reader.read_record(&mut record) {
                Ok(false) => return Ok(()),
                Ok(true) => record.deserialize(Some(&header)),
                Err(error) => Err(error),
            };
            let last_byte = reader.position().byte() as usize - 1;
            let done = done.map_err(|error| error.to_string()).and_then(&mut each);
            done.map_err(|problem| self.error_at(last_byte, problem))?;
        }
    }

    /// A CSV table whose rows need no further checks.
    pub fn rows<I: Id, T: DeserializeOwned>(self) -> Result<IdVec<I, T>, DataError> {
        let mut rows = IdVec::default();
        self.csv(|row| {
            rows.push(row);
            Ok(())
        })?;
        Ok(rows)
    }

    /// A CSV table of players' words, each before its phrase.
    pub fn aliases(self) -> Result<Vec<Alias>, DataError> {
        let mut aliases = Vec::new();
        self.csv(|(short, phrase)| {
            aliases.push(Alias { short, phrase });
            Ok(())
        })?;
        Ok(aliases)
    }

    /// A problem at a byte of this file.
    pub fn error_at(self, offset: usize, problem: impl Display) -> DataError {
        let before = &self.text.as_bytes()[..offset.min(self.text.len())];
        let line = 1 + before.iter().filter(|&&byte| byte == b'\n').count();
        DataError::new(self.path, line, problem)
    }
}

/// Embedded data that the tests load, so that a mistake in it cannot reach a user.
pub fn embedded<T>(loaded: Result<T, DataError>) -> T {
    loaded.unwrap_or_else(|error| panic!("{error}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bad_csv_row_is_reported_at_its_line() {
        let file = DataFile { path: "a.csv", text: "# fields\nname,level\nant,1\n# more\nbat,x\n" };
        let error = file.csv(|_: (String, u8)| Ok(())).unwrap_err();
        assert!(error.to_string().starts_with("a.csv:5: "), "{error}");
    }
}
