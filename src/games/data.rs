//! A mistake in a data file, which names its file and line.

use crate::model::Refusal;
use std::fmt::{self, Display};

/// Embeds a file of counts, given its path below `src/games/`.
#[cfg(test)]
macro_rules! data_file {
    ($path:expr) => {
        $crate::games::data::DataFile {
            path: concat!("src/games/", $path),
            text: include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/games/", $path)),
        }
    };
}
#[cfg(test)]
pub(crate) use data_file;

#[cfg(test)]
#[derive(Clone, Copy, Debug)]
pub struct DataFile {
    pub path: &'static str,
    pub text: &'static str,
}

#[derive(Clone, Debug)]
pub struct DataError {
    path: String,
    /// 0 if it is in no file, but in a flag that `path` quotes.
    line: usize,
    problem: String,
}

impl DataError {
    pub fn new(path: impl Into<String>, line: usize, problem: impl Display) -> Self {
        Self { path: path.into(), line, problem: problem.to_string() }
    }

    /// Whether it is in the file or flag that `start` begins.
    pub fn is_in(&self, start: &str) -> bool {
        self.path.starts_with(start)
    }
}

impl Display for DataError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self { path, line: 0, problem } => write!(formatter, "{path}: {problem}"),
            Self { path, line, problem } => write!(formatter, "{path}:{line}: {problem}"),
        }
    }
}

impl From<DataError> for Refusal {
    fn from(error: DataError) -> Self {
        Self::new(error.to_string())
    }
}

#[cfg(test)]
impl DataFile {
    /// Reads a CSV table, skipping lines that start with `#`. A problem that `each` finds in a row
    /// is reported at that row.
    pub fn csv<T: serde::de::DeserializeOwned>(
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
