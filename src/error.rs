//! Why a command cannot be carried out.

use crate::games::DataError;
use crate::model::Refusal;
use crate::report::one_line;
use std::fmt::{self, Display};

/// Bad input. Its message says where the mistake is and what to do about it.
#[derive(Clone, Debug)]
pub struct Error {
    message: String,
}

impl std::error::Error for Error {}

impl Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.message)
    }
}

impl Error {
    /// A message may quote anything that a user wrote, so nothing in it may drive a terminal.
    pub(crate) fn new(message: impl AsRef<str>) -> Self {
        Self { message: one_line(message.as_ref()) }
    }

    pub(crate) fn followed_by(self, line: &str) -> Self {
        Self { message: format!("{}\n{}", self.message, one_line(line)) }
    }

    pub(crate) fn interrupted() -> Self {
        Self::new("interrupted")
    }

    /// Names the file, row or flag that the mistake is in.
    pub(crate) fn within(self, place: impl Display) -> Self {
        Self { message: format!("{}: {}", one_line(&place.to_string()), self.message) }
    }
}

impl From<DataError> for Error {
    fn from(error: DataError) -> Self {
        Self::new(error.to_string())
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::new(refusal.reason)
    }
}

pub(crate) type Result<T> = std::result::Result<T, Error>;

/// Returns early with an [`Error`] whose message is formatted.
macro_rules! bail {
    ($($message:tt)+) => {
        return Err($crate::error::Error::new(format!($($message)+)))
    };
}
pub(crate) use bail;
