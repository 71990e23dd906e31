//! Laying a user's folder over a game.

use super::{ABOUT, DataSet, FORMAT, is_level, is_table, merged};
use crate::games::layers::{Entry, Layer, Layers, MergedFile, Read, Trail};
use crate::games::{DataError, GameName};
use crate::model::spelling::{excerpt, suggestion};
use std::borrow::Cow;
use std::sync::Arc;

/// The columns that say how a row is laid over its namesake.
const LAYERING: [&str; 3] = ["follows", "remove", "replace"];
/// These keep every merge and search of a user's file quick.
const MOST_ENTRIES: usize = 2000;
const LONGEST_LIST: usize = 300;
const DEEPEST: usize = 16;

/// What a CSV file is like in the game itself.
pub struct TableShape<'d> {
    /// The first is that of the rows' names.
    pub columns: Vec<&'static str>,
    /// Those that no row leaves empty.
    pub needed: Vec<&'static str>,
    pub rows: Vec<&'d str>,
}

impl TableShape<'_> {
    /// With those that any table may have.
    pub fn all_columns(&self) -> Vec<&'static str> {
        [&self.columns[..], &LAYERING].concat()
    }
}

impl DataSet {
    pub fn shape(&self, name: &str) -> Option<TableShape<'_>> {
        let rows = self.tables().find(|file| file.name == name)?.tree.fields();
        let columns = self.columns(name);
        let is_filled = |column: &&str| rows.iter().all(|row| row.1.field(column).is_some());
        let needed = columns.iter().copied().filter(is_filled).collect();
        Some(TableShape { columns, needed, rows: rows.iter().map(|row| &*row.0).collect() })
    }

    /// Those of a table, in any of the game's own layers.
    pub(super) fn columns(&self, name: &str) -> Vec<&'static str> {
        let mut columns = Vec::new();
        for file in self.built_in.0.iter().flat_map(|layer| &layer.files) {
            let (true, &Cow::Borrowed(text)) = (file.0 == name, &file.1) else { continue };
            let header = text.lines().find(|line| !line.is_empty() && !line.starts_with('#'));
            for column in header.unwrap_or_default().split(',') {
                if !columns.contains(&column) && !LAYERING.contains(&column) {
                    columns.push(column);
                }
            }
        }
        columns
    }

    /// The name that a user's file has among the game's, or the reason why it has none.
    pub fn file_named(&self, typed: &str) -> Result<String, String> {
        let name = typed.to_lowercase();
        let is_new_level = is_level(&name) && !is_table(&name) && self.file_names().any(is_level);
        if is_new_level || self.file_names().any(|own| own == name) {
            return Ok(name);
        }
        let nearest = suggestion(typed, self.file_names());
        Err(format!("{} has no data file `{}`{nearest}", self.game, excerpt(typed)))
    }

    /// Refuses a folder that is for a later program or another game, given its `version.toml`.
    /// This comes first, since such a folder's other files would only seem to be wrong.
    pub fn check_fit(&self, folder: &str, about: &str) -> Read<()> {
        let layer = layer(folder, vec![(ABOUT.to_owned(), about.to_owned())]);
        let Some(about) = layer.file(ABOUT)? else { return Ok(()) };
        if let Some(format) = about.field("format")
            && format.within(1..=i32::MAX)? > FORMAT
        {
            let problem = format!("this version of spoil reads format {FORMAT}; upgrade it");
            return Err(format.error(problem));
        }
        if let Some(parent) = about.field("parent") {
            return Err(
                parent.error("a folder is laid over the game that is asked; remove `parent`")
            );
        }
        about.field("game").map_or(Ok(()), |game| {
            game.look_up(|name| match name.parse::<GameName>() {
                Ok(game) if game == self.game => Ok(()),
                Ok(game) => {
                    Err(format!("this data is for {game}, not {}; ask that game", self.game))
                }
                Err(_) => Err(format!("there is no game `{}`", excerpt(name))),
            })
        })
    }

    /// The game with a folder's files laid over its own. Each is a name and a text.
    pub fn under(&self, folder: &str, files: Vec<(String, String)>) -> Read<Self> {
        let mut top = layer(folder, files);
        if let Some(list) = top.file(ABOUT)?.as_ref().and_then(|about| about.field("replaces")) {
            let names = list.each(|name| name.look_up(|name| self.file_named(name)))?;
            // A file that was deleted from the folder is the game's own again.
            top.replaces = names.into_iter().filter(|name| top.text(name).is_some()).collect();
        }
        let names: Vec<_> = top.files.iter().map(|file| file.0.clone()).collect();
        for name in &names {
            top.file(name)?.as_ref().map_or(Ok(()), check_size)?;
        }
        let layers = Layers([&self.built_in.0[..], &[top]].concat());
        let mut variant = Self { folder: folder.to_owned(), ..self.clone() };
        for name in names {
            let tree = Arc::new(merged(&layers, &name)?);
            match variant.files.binary_search_by(|file| file.name.cmp(&name)) {
                Ok(at) => variant.files[at].tree = tree,
                Err(at) => variant.files.insert(at, MergedFile { name, tree, original: None }),
            }
        }
        Ok(variant)
    }
}

fn layer(folder: &str, files: Vec<(String, String)>) -> Layer {
    let files = files.into_iter().map(|(name, text)| (name, text.into())).collect();
    Layer { folder: folder.to_owned(), files, ..Layer::default() }
}

fn check_size(file: &Entry) -> Read<()> {
    let mut error = None::<DataError>;
    file.walk(Trail::default(), &mut |trail, entry| {
        if entry.fields().len() > MOST_ENTRIES || entry.list().len() > LONGEST_LIST {
            error = Some(entry.error(format!(
                "a table has {MOST_ENTRIES} entries at most, and a list {LONGEST_LIST}"
            )));
        } else if trail.steps.len() > DEEPEST {
            error = Some(entry.error("this is nested too deeply"));
        }
        error.is_none()
    });
    error.map_or(Ok(()), Err)
}
