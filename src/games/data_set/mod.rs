//! All of a game's data, as a variant's developer sees it: to be listed, changed and written out.
//!
//! Nothing here knows what a file means, so any file that a game gains is covered. A changed set
//! becomes a game through the same readers as a built-in one.

mod changes;
mod export;
mod facts;
mod folder;
mod rules;
#[cfg(test)]
mod tests;

pub use changes::Change;
pub use facts::Fact;
pub use folder::TableShape;

use super::GameName;
use super::layers::{Entry, Layer, Layers, MergedFile, Read};
use super::nethack::OPTIONAL_FILES;
use crate::model::Game;
use std::sync::Arc;

/// That of a folder of data. A later program still reads every earlier one.
const FORMAT: i32 = 1;
const ABOUT: &str = "version.toml";
/// The fields of [`ABOUT`] that say how layers are stacked, which are no facts of the game.
const STACKING: [&str; 4] = ["format", "game", "parent", "replaces"];

#[derive(Clone, Debug)]
pub struct DataSet {
    pub game: GameName,
    /// Its own, without a user's.
    built_in: Arc<Layers>,
    /// What messages call a user's folder.
    folder: String,
    /// In the order of their names.
    files: Vec<MergedFile>,
}

impl DataSet {
    /// The game as it is.
    pub fn of(game: GameName) -> Read<Self> {
        let layers = game.layers()?;
        let mut names: Vec<_> = layers.0.iter().flat_map(|it| &it.files).map(|it| &it.0).collect();
        names.sort();
        names.dedup();
        if let Some(actions) = layers.file(ABOUT)?.field("actions") {
            let actions = || actions.list().iter().filter_map(Entry::as_text);
            for unread in OPTIONAL_FILES.iter().filter(|files| !actions().any(files.are_read_by)) {
                names.retain(|name| !unread.names.contains(&name.as_str()));
            }
        }
        let file = |name: &&String| {
            let tree = Arc::new(merged(&layers, name)?);
            Ok(MergedFile { name: name.to_string(), original: Some(tree.clone()), tree })
        };
        let files = names.iter().map(file).collect::<Read<_>>()?;
        Ok(Self { game, built_in: Arc::new(layers), folder: game.to_string(), files })
    }

    /// The game that this data makes. All of it is checked, whatever a question will need.
    pub fn load(&self) -> Read<Arc<dyn Game>> {
        let (folder, merged) = (self.folder.clone(), self.files.clone());
        self.game.variant(Layers(vec![Layer { folder, merged, ..Layer::default() }]))
    }

    pub fn file_names(&self) -> impl Iterator<Item = &str> + Clone {
        self.files.iter().map(|file| &*file.name)
    }

    fn tables(&self) -> impl Iterator<Item = &MergedFile> + Clone {
        self.files.iter().filter(|file| is_table(&file.name))
    }
}

fn merged(layers: &Layers, name: &str) -> Read<Entry> {
    Ok(layers.file(name)?.without(if name == ABOUT { &STACKING } else { &[] }))
}

fn is_table(file: &str) -> bool {
    file.ends_with(".csv")
}

fn is_level(file: &str) -> bool {
    file.starts_with("levels/")
}

/// A file's name without its folder or extension.
fn stem(file: &str) -> &str {
    let name = file.rsplit_once('/').map_or(file, |parts| parts.1);
    name.split_once('.').map_or(name, |parts| parts.0)
}
