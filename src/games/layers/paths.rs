//! Finding a place in a tree of entries, and changing what is there.

use super::entry::Node;
use super::{Entry, Read, merge};
use std::sync::Arc;

/// The fields that name a table in a list.
const LABELS: [&str; 3] = ["name", "room", "class"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PathStep {
    Key(Arc<str>),
    Index(usize),
}

/// The way to an entry, and the names that people know it by.
#[derive(Clone, Debug, Default)]
pub struct Trail {
    pub steps: Vec<PathStep>,
    pub names: Vec<Arc<str>>,
}

impl Trail {
    /// On to `entry`. A table in a list goes by its own name, or else by its number.
    pub fn to(&self, step: PathStep, entry: &Entry) -> Self {
        let name = match (&step, &entry.contents) {
            (PathStep::Key(key), _) => Some(key.clone()),
            (PathStep::Index(_), Node::List(_)) => None,
            (PathStep::Index(at), _) => {
                let label = LABELS.iter().find_map(|label| entry.field(label)?.as_text());
                Some(label.map_or_else(|| (at + 1).to_string().into(), Arc::from))
            }
        };
        let mut trail = self.clone();
        trail.steps.push(step);
        trail.names.extend(name);
        trail
    }
}

impl Entry {
    pub fn as_text(&self) -> Option<&str> {
        if let Node::Text(text) = &self.contents { Some(text) } else { None }
    }

    pub fn as_list(&self) -> Option<&[Self]> {
        if let Node::List(list) = &self.contents { Some(list) } else { None }
    }

    /// Whether the two were written in one file.
    pub fn is_beside(&self, other: &Self) -> bool {
        self.path == other.path
    }

    pub fn is_table(&self) -> bool {
        matches!(self.contents, Node::Table(_))
    }

    /// Those of a table. Anything else has none.
    pub fn fields(&self) -> &[(Arc<str>, Self)] {
        if let Node::Table(fields) = &self.contents { fields } else { &[] }
    }

    pub fn field(&self, key: &str) -> Option<&Self> {
        self.fields().iter().find(|field| *field.0 == *key).map(|field| &field.1)
    }

    /// Takes these out of a table.
    pub fn without(mut self, keys: &[&str]) -> Self {
        if let Node::Table(fields) = &mut self.contents {
            fields.retain(|field| !keys.contains(&&*field.0));
        }
        self
    }

    pub fn at(&self, steps: &[PathStep]) -> Option<&Self> {
        steps.iter().try_fold(self, |entry, step| match step {
            PathStep::Key(key) => entry.field(key),
            PathStep::Index(at) => entry.as_list()?.get(*at),
        })
    }

    /// Visits each table and list within this entry, from itself on. Where `visit` gives `false`,
    /// what lies within that one is passed over.
    pub fn walk<'e>(&'e self, trail: Trail, visit: &mut dyn FnMut(&Trail, &'e Self) -> bool) {
        if !visit(&trail, self) {
            return;
        }
        let fields = self.fields().iter().map(|(key, entry)| (PathStep::Key(key.clone()), entry));
        let listed = self.as_list().unwrap_or_default().iter().enumerate();
        for (step, entry) in fields.chain(listed.map(|(at, entry)| (PathStep::Index(at), entry))) {
            if entry.as_text().is_none() {
                entry.walk(trail.to(step, entry), visit);
            }
        }
    }

    /// Lays one value over a field of the table that `steps` lead to, which is made if it is not
    /// there. A mistake in it is blamed on `source`.
    pub fn set(&mut self, steps: &[PathStep], field: &str, value: &str, source: &str) -> Read<()> {
        let entry = |contents| Self { contents, path: source.into(), line: 0 };
        let mut table = self;
        for step in steps {
            table = match (step, &mut table.contents) {
                (PathStep::Key(key), Node::Table(fields)) => {
                    let at = fields.iter().position(|own| own.0 == *key).unwrap_or_else(|| {
                        fields.push((key.clone(), entry(Node::Table(Vec::new()))));
                        fields.len() - 1
                    });
                    &mut fields[at].1
                }
                (PathStep::Index(at), Node::List(list)) if *at < list.len() => &mut list[*at],
                _ => return Err(entry(Node::List(Vec::new())).error("there is no such table")),
            };
        }
        if value != "-" || table.field(field).is_some() {
            let change = (field.into(), entry(Node::Text(value.into())));
            *table = merge::lay(Some(table.clone()), entry(Node::Table(vec![change])))?;
        }
        Ok(())
    }
}
