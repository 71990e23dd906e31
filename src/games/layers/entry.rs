//! One value of a data file, and where it was written.

use super::{Fields, FromText, Read};
use crate::games::data::DataError;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::sync::Arc;

#[derive(Clone, Debug)]
pub struct Entry {
    pub(super) contents: Node,
    pub(super) path: Arc<str>,
    pub(super) line: usize,
}

#[derive(Clone, Debug)]
pub(super) enum Node {
    /// A word, a number or a flag: only its reader knows which.
    Text(Box<str>),
    List(Vec<Entry>),
    /// In the order in which they are written.
    Table(Vec<(Arc<str>, Entry)>),
}

impl Entry {
    /// A mistake in this entry.
    pub fn error(&self, problem: impl Display) -> DataError {
        DataError::new(&*self.path, self.line, problem)
    }

    /// Reports a failed check at this entry's line.
    pub fn check<T>(&self, checked: Result<T, impl Display>) -> Read<T> {
        checked.map_err(|problem| self.error(problem))
    }

    pub fn text(&self) -> Read<&str> {
        match &self.contents {
            Node::Text(text) => Ok(text),
            _ => Err(self.error("this must be one value, not a list or a table")),
        }
    }

    pub fn parse<T: FromText>(&self) -> Read<T> {
        self.look_up(T::from_text)
    }

    pub fn within(&self, range: RangeInclusive<i32>) -> Read<i32> {
        self.look_up(|text| super::text::whole_number(text, range))
    }

    /// What its text names.
    pub fn look_up<T>(&self, find: impl FnOnce(&str) -> Result<T, String>) -> Read<T> {
        self.check(find(self.text()?))
    }

    /// The entries of a list. Anything else is a list of one.
    pub fn list(&self) -> &[Self] {
        match &self.contents {
            Node::List(entries) => entries,
            _ => std::slice::from_ref(self),
        }
    }

    /// Reads each entry of a list.
    pub fn each<T>(&self, read: impl FnMut(&Self) -> Read<T>) -> Read<Vec<T>> {
        self.list().iter().map(read).collect()
    }

    /// What each entry of a list names. There must be at least one.
    pub fn look_up_each<T>(&self, find: impl Fn(&str) -> Result<T, String>) -> Read<Vec<T>> {
        if self.list().is_empty() {
            return Err(self.error("this list is empty"));
        }
        self.each(|entry| entry.look_up(&find))
    }

    /// A list of so many values.
    pub fn array<T: FromText, const N: usize>(&self) -> Read<[T; N]> {
        let array = self.each(Self::parse)?.try_into();
        array.map_err(|_| self.error(format!("this must be a list of {N}")))
    }

    /// The entries of a table, each after its key.
    pub fn table(&self) -> Read<&[(Arc<str>, Self)]> {
        match &self.contents {
            Node::Table(entries) => Ok(entries),
            _ => Err(self.error("this must be a table")),
        }
    }

    /// Reads each entry of a table whose keys are names.
    pub fn each_named<T>(&self, mut read: impl FnMut(&str, &Self) -> Read<T>) -> Read<Vec<T>> {
        self.table()?.iter().map(|(name, entry)| read(name, entry)).collect()
    }

    /// Reads a table whose keys are fields, and refuses any that `read` did not ask for.
    pub fn read<'e, T>(&'e self, read: impl FnOnce(&mut Fields<'e>) -> Read<T>) -> Read<T> {
        let mut fields = Fields::of(self)?;
        let value = read(&mut fields)?;
        fields.finish().map(|()| value)
    }
}
