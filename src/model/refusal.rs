//! Why a game will not answer a question.

use thiserror::Error;

/// A request that the game would not allow, or that is not modelled.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{reason}")]
pub struct Refusal {
    /// What is wrong, and what to ask instead.
    pub reason: String,
    /// The key at fault, so that a cases file can point at its column.
    pub key: Option<&'static str>,
    /// Whether each word is sound, and only this combination is not. A sweep leaves it out.
    pub is_clash: bool,
}

impl Refusal {
    pub fn new(reason: impl Into<String>) -> Self {
        Self { reason: reason.into(), key: None, is_clash: false }
    }

    pub fn of_key(key: &'static str, reason: impl Into<String>) -> Self {
        Self { reason: reason.into(), key: Some(key), is_clash: false }
    }

    pub fn clash(self) -> Self {
        Self { is_clash: true, ..self }
    }
}
