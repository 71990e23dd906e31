//! Why a command cannot be carried out.

use crate::model::Refusal;
use std::fmt::Display;
use thiserror::Error;

/// Bad input. Its message says where the mistake is and what to do about it.
#[derive(Clone, Debug, Error)]
#[error("{message}")]
pub struct Error {
    message: String,
}

impl Error {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self { message: message.into() }
    }

    pub(crate) fn interrupted() -> Self {
        Self::new("interrupted before any trial was run")
    }

    /// Names the file, row or flag that the mistake is in.
    pub(crate) fn within(self, place: impl Display) -> Self {
        Self::new(format!("{place}: {}", self.message))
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
