//! Data files that are laid over one another, as a version of a game is over its parent.
//!
//! A TOML or CSV file is parsed into a tree of [`Entry`]s, each of which remembers its file and
//! line. [`Layers::file`] merges the trees of one name, and the result is read through [`Fields`].
//! `docs/contributing/data.md` gives the rules of merging.

mod comments;
mod entry;
mod fields;
mod merge;
mod parse;
mod paths;
#[cfg(test)]
mod tests;
mod text;
mod write;

pub use comments::{Comments, opening_comment};
pub use entry::Entry;
pub use fields::Fields;
pub use paths::{PathStep, Trail};
pub use text::FromText;
pub(crate) use text::words;

use super::data::DataError;
use include_dir::{Dir, DirEntry};
use std::borrow::Cow;
use std::sync::Arc;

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
    /// Files that are already laid over all those beneath, and perhaps changed since.
    pub merged: Vec<MergedFile>,
}

#[derive(Clone, Debug)]
pub struct MergedFile {
    pub name: String,
    pub tree: Arc<Entry>,
    /// As it is built in, unless it is new.
    pub original: Option<Arc<Entry>>,
}

/// From the bottom one up.
#[derive(Clone, Debug)]
pub struct Layers(pub Vec<Layer>);

impl Layer {
    /// A folder that is part of the program.
    pub fn built_in(name: String, folder: &'static Dir) -> Self {
        let (mut files, mut entries) = (Vec::new(), Vec::from_iter(folder.entries()));
        while let Some(entry) = entries.pop() {
            match entry {
                DirEntry::Dir(inner) => entries.extend(inner.entries()),
                DirEntry::File(file) => {
                    let path = file.path().strip_prefix(folder.path()).unwrap_or(file.path());
                    let text = file.contents_utf8().expect("built-in data is UTF-8").into();
                    files.push((path.to_string_lossy().replace('\\', "/"), text));
                }
            }
        }
        Self { folder: name, files, ..Self::default() }
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        self.files.iter().find(|file| file.0 == name).map(|file| &*file.1)
    }

    /// This layer's own file of a name, if it has one.
    pub fn file(&self, name: &str) -> Read<Option<Entry>> {
        self.text(name)
            .map(|text| parse::file(&format!("{}/{name}", self.folder), text))
            .transpose()
    }
}

impl Layers {
    /// The file of this name as the top layer has it, with all that it inherits.
    pub fn file(&self, name: &str) -> Read<Entry> {
        if let Some(file) = self.merged().iter().find(|file| file.name == name) {
            return Ok(Entry::clone(&file.tree));
        }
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

    pub fn merged(&self) -> &[MergedFile] {
        self.0.last().map_or(&[], |top| &top.merged)
    }

    /// Each row or table that a variant has added to a file, after the file's name and its own.
    pub fn added(&self) -> impl Iterator<Item = (&str, &Arc<str>, &Entry)> {
        self.merged().iter().flat_map(|MergedFile { name, tree, original }| {
            let is_new =
                move |key: &str| original.as_ref().is_none_or(|it| it.field(key).is_none());
            let added = tree.fields().iter().filter(move |entry| is_new(&entry.0));
            added.map(|(key, entry)| (&**name, key, entry))
        })
    }
}
