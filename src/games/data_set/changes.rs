//! How a set of data differs from the game's own.

use super::{DataSet, is_table, stem};
use crate::games::GameName;
use crate::games::layers::{Entry, PathStep, Trail};
use serde::Serialize;

/// One difference. A table or a list is written as in TOML.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Change {
    pub game: GameName,
    pub file: String,
    /// As `--set` takes it.
    pub name: String,
    /// `None` for what was added.
    pub from: Option<String>,
    /// `None` for what was removed.
    pub to: Option<String>,
}

impl Change {
    /// The last part of the name of a change that only moves a table's entries.
    pub const ORDER: &str = "(order)";
}

struct Comparison<'c> {
    game: GameName,
    file: &'c str,
    changes: &'c mut Vec<Change>,
}

impl DataSet {
    pub fn changes(&self) -> Vec<Change> {
        let mut changes = Vec::new();
        for file in &self.files {
            let mut comparison =
                Comparison { game: self.game, file: &file.name, changes: &mut changes };
            comparison.tables(&Trail::default(), file.original.as_deref(), &file.tree);
        }
        changes
    }

    /// A warning of what the game would change along with these facts, but this program does not.
    pub fn caveat(&self, changed: &[&str]) -> Option<String> {
        let monsters = self.tables().find(|file| file.name == "monsters.csv")?;
        changed.iter().find_map(|name| {
            let (species, field) = name.rsplit_once('.')?;
            let difficulty = monsters.tree.field(species)?.field("difficulty")?;
            let own = format!("{species}.difficulty");
            let is_cause = ["level", "speed", "ac", "attacks"].contains(&field);
            (is_cause && !changed.contains(&&*own)).then(|| {
                format!(
                    "The game works out difficulty from a species' other facts. Here `{own}`, which \
                     decides its depths, stays {difficulty} unless it is changed too."
                )
            })
        })
    }
}

impl Comparison<'_> {
    fn entries(&mut self, trail: &Trail, old: Option<&Entry>, new: Option<&Entry>) {
        let lists = old.and_then(Entry::as_list).zip(new.and_then(Entry::as_list));
        match (old, new, lists) {
            (Some(old), Some(new), _) if old.is_table() && new.is_table() => {
                self.tables(trail, Some(old), new);
            }
            (.., Some((old, new))) if old.len() == new.len() => {
                for (at, (old, new)) in old.iter().zip(new).enumerate() {
                    self.entries(&trail.to(PathStep::Index(at), old), Some(old), Some(new));
                }
            }
            _ => {
                let text = |entry: &Entry| {
                    entry.as_text().map_or_else(|| entry.to_string(), str::to_owned)
                };
                self.note(trail.names.iter().map(|name| &**name), old.map(text), new.map(text));
            }
        }
    }

    fn tables(&mut self, trail: &Trail, old: Option<&Entry>, new: &Entry) {
        if old.is_some_and(|old| std::ptr::eq(old, new)) {
            return;
        }
        let (before, after) = (old.map_or(&[][..], Entry::fields), new.fields());
        let earlier = |key: &str| old.and_then(|old| old.field(key));
        let added = || after.iter().filter(|field| earlier(&field.0).is_none());
        for (key, entry) in before.iter().chain(added()) {
            self.entries(
                &trail.to(PathStep::Key(key.clone()), entry),
                earlier(key),
                new.field(key),
            );
        }
        // The cells of a row have no order, and TOML puts a table's values before its tables.
        let is_row = is_table(self.file) && !trail.steps.is_empty();
        let order = |mut fields: Vec<&(std::sync::Arc<str>, Entry)>| {
            fields.sort_by_key(|field| field.1.is_table());
            Vec::from_iter(fields.iter().map(|field| &*field.0)).join(", ")
        };
        let kept = before.iter().filter(|field| new.field(&field.0).is_some());
        if !is_row {
            let [from, to] = [kept.chain(added()).collect(), after.iter().collect()].map(order);
            self.note(
                trail.names.iter().map(|name| &**name).chain([Change::ORDER]),
                Some(from),
                Some(to),
            );
        }
    }

    fn note<'n>(
        &mut self,
        names: impl Iterator<Item = &'n str>,
        from: Option<String>,
        to: Option<String>,
    ) {
        if from != to {
            let names: Vec<_> = names.collect();
            let is_loose = names.len() == 1 && (!is_table(self.file) || names[0] == Change::ORDER);
            let group = if is_loose { format!("{}.", stem(self.file)) } else { String::new() };
            let (game, file, name) = (self.game, self.file.to_owned(), group + &names.join("."));
            self.changes.push(Change { game, file, name, from, to });
        }
    }
}
