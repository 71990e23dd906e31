//! What a row holds under one key.

use crate::model::Depth;
use serde::{Deserialize, Deserializer, Serialize};
use std::fmt;
use std::sync::Arc;

/// What a [`Row`](crate::Row) holds under one key, such as its depth or its thing.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum KeyValue {
    /// The key was not held to any one value. It is an empty cell in CSV.
    Any,
    /// A depth, a count, an experience level and so on.
    Integer(i64),
    /// A name, or a phrase as it was typed.
    Text(Arc<str>),
}

impl KeyValue {
    /// The number, if it is one.
    pub fn as_integer(&self) -> Option<i64> {
        if let Self::Integer(number) = self { Some(*number) } else { None }
    }

    /// The text, if it is text.
    pub fn as_text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    /// As a heading or a label. A bare number or `yes` would not say what it is of, so it follows
    /// its key and `joint`.
    pub(crate) fn labelled(&self, key: &str, joint: char) -> String {
        if self.needs_its_key(key) { format!("{key}{joint}{self}") } else { self.to_string() }
    }

    pub(crate) fn needs_its_key(&self, key: &str) -> bool {
        let is_vague = |text| ["yes", "no", "none", "any", "all", "depth"].contains(&text);
        // A fact that `--set` changes may take any word or fraction.
        key.contains('.') || self.as_text().is_none_or(is_vague)
    }

    /// A number if the text is one.
    pub(crate) fn read(text: &str) -> Self {
        text.parse().map_or_else(|_| text.into(), Self::Integer)
    }

    pub(crate) fn of_depth(depth: Option<Depth>) -> Self {
        depth.map_or(Self::Any, |depth| Self::Integer(depth.0.into()))
    }
}

impl From<&str> for KeyValue {
    fn from(text: &str) -> Self {
        if text.is_empty() { Self::Any } else { Self::Text(text.into()) }
    }
}

impl<'de> Deserialize<'de> for KeyValue {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let value = serde_json::Value::deserialize(from)?;
        Ok(value.as_i64().map_or_else(|| value.as_str().unwrap_or_default().into(), Self::Integer))
    }
}

impl fmt::Display for KeyValue {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Any => formatter.pad("any"),
            Self::Integer(number) => number.fmt(formatter),
            Self::Text(text) => text.fmt(formatter),
        }
    }
}
