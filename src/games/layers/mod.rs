//! Data files that are laid over one another, as a version of a game is over its parent.
//!
//! A TOML or CSV file is parsed into a tree of [`Entry`]s, each of which remembers its file and
//! line. [`Layers::file`] merges the trees of one name, and the result is read through [`Fields`].
//! `docs/data.md` gives the rules of merging.

mod entry;
mod fields;
mod merge;
mod parse;
#[cfg(test)]
mod tests;
mod text;

pub use entry::Entry;
pub use fields::Fields;
pub use text::FromText;
pub(crate) use text::words;

use super::data::DataError;
use std::borrow::Cow;

/// What reading data gives.
pub type Read<T> = Result<T, DataError>;

/// One folder of data files.
#[derive(Clone, Debug, Default)]
pub struct Layer {
    /// What messages call the folder.
    pub folder: String,
    /// Each file's path within it, and its text.
    pub files: Vec<(String, Cow<'static, str>)>,
    /// The files that take the place of those beneath, instead of amending them.
    pub replaces: Vec<String>,
}

/// From the bottom one up.
#[derive(Clone, Debug)]
pub struct Layers(pub Vec<Layer>);

impl Layer {
    /// This layer's own file of a name, if it has one.
    pub fn file(&self, name: &str) -> Read<Option<Entry>> {
        let file = self.files.iter().find(|file| file.0 == name);
        file.map(|(_, text)| parse::file(&format!("{}/{name}", self.folder), text)).transpose()
    }
}

impl Layers {
    /// The file of this name as the top layer has it, with all that it inherits.
    pub fn file(&self, name: &str) -> Read<Entry> {
        let replaces = |layer: &Layer| layer.replaces.iter().any(|replaced| replaced == name);
        let mut merged = None::<Entry>;
        for layer in &self.0[self.0.iter().rposition(replaces).unwrap_or(0)..] {
            if let Some(over) = layer.file(name)? {
                merged = Some(merge::lay(merged, over)?);
            }
        }
        let folder = self.0.last().map_or("", |layer| &layer.folder);
        merged.ok_or_else(|| DataError::new(format!("{folder}/{name}"), 1, "this file is missing"))
    }
}
