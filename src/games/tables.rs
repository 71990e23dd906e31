//! Reading the tables that Rogue and Omega have in common.

use super::layers::{Entry, Fields, Layers, Read};
use crate::model::Alias;
use crate::model::spelling::{excerpt, suggestion};

/// No table has more rows, which keeps those that are worked out from them short.
const MOST_ROWS: usize = 250;

/// Reads each row of a table, which must have some.
pub fn rows<T>(file: &Entry, mut read: impl FnMut(&str, &mut Fields) -> Read<T>) -> Read<Vec<T>> {
    if !(1..=MOST_ROWS).contains(&file.table()?.len()) {
        return Err(file.error(format!("this table needs from 1 to {MOST_ROWS} rows")));
    }
    file.each_named(|name, row| row.read(|row| read(name, row)))
}

/// The position of a row.
pub fn row_named(file: &Entry, name: &str) -> Result<usize, String> {
    let names = || file.table().into_iter().flatten().map(|row| &*row.0);
    let problem = || format!("there is no `{}`{}", excerpt(name), suggestion(name, names()));
    names().position(|own| own == name).ok_or_else(problem)
}

pub fn title(layers: &Layers) -> Read<String> {
    layers.file("version.toml")?.read(|file| file.get("title"))
}

/// Players' words, each before its phrase.
pub fn aliases(layers: &Layers) -> Read<Vec<Alias>> {
    layers.file("aliases.csv")?.each_named(|short, row| {
        Ok(Alias { short: short.to_owned(), phrase: row.read(|row| row.get("phrase"))? })
    })
}
