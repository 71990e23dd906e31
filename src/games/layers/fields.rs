//! The fields of one table, which a reader declares and reads in the same breath.

use super::{Entry, FromText, Read};
use crate::model::spelling::{excerpt, suggestion};
use std::ops::RangeInclusive;
use std::sync::Arc;

pub struct Fields<'e> {
    /// The table itself, to blame for a mistake that is in no one field.
    pub whole: &'e Entry,
    entries: &'e [(Arc<str>, Entry)],
    asked: Vec<&'static str>,
}

impl<'e> Fields<'e> {
    pub(super) fn of(whole: &'e Entry) -> Read<Self> {
        Ok(Self { whole, entries: whole.table()?, asked: Vec::with_capacity(24) })
    }

    /// A field that may be left out.
    pub fn entry(&mut self, name: &'static str) -> Option<&'e Entry> {
        self.asked.push(name);
        self.entries.iter().find(|entry| *entry.0 == *name).map(|entry| &entry.1)
    }

    pub fn needed(&mut self, name: &'static str) -> Read<&'e Entry> {
        self.entry(name).ok_or_else(|| {
            let is_near = |key: &str| !suggestion(key, [name]).is_empty();
            let mut others = self.entries.iter().filter(|entry| !self.asked.contains(&&*entry.0));
            match others.find(|entry| is_near(&entry.0)) {
                Some((key, near)) => near.error(format!("`{name}` is missing; is `{key}` it?")),
                None => self.whole.error(format!("`{name}` is missing")),
            }
        })
    }

    pub fn get<T: FromText>(&mut self, name: &'static str) -> Read<T> {
        self.needed(name)?.parse()
    }

    pub fn optional<T: FromText>(&mut self, name: &'static str) -> Read<Option<T>> {
        self.entry(name).map(Entry::parse).transpose()
    }

    /// A field that is zero, false or empty if it is left out.
    pub fn or_default<T: FromText + Default>(&mut self, name: &'static str) -> Read<T> {
        Ok(self.optional(name)?.unwrap_or_default())
    }

    pub fn within(&mut self, name: &'static str, range: RangeInclusive<i32>) -> Read<i32> {
        self.needed(name)?.within(range)
    }

    /// What a field names, if it is there.
    pub fn look_up<T>(
        &mut self,
        name: &'static str,
        find: impl FnOnce(&str) -> Result<T, String>,
    ) -> Read<Option<T>> {
        self.entry(name).map(|entry| entry.look_up(find)).transpose()
    }

    /// Reads each entry of a list that may be left out.
    pub fn each<T>(
        &mut self,
        name: &'static str,
        read: impl FnMut(&Entry) -> Read<T>,
    ) -> Read<Vec<T>> {
        self.entry(name).map_or(Ok(Vec::new()), |list| list.each(read))
    }

    /// Reads each entry of a table that may be left out.
    pub fn each_named<T>(
        &mut self,
        name: &'static str,
        read: impl FnMut(&str, &Entry) -> Read<T>,
    ) -> Read<Vec<T>> {
        self.entry(name).map_or(Ok(Vec::new()), |table| table.each_named(read))
    }

    pub(super) fn finish(mut self) -> Read<()> {
        let Some((key, entry)) = self.entries.iter().find(|e| !self.asked.contains(&&*e.0)) else {
            return Ok(());
        };
        let mut seen = std::collections::HashSet::new();
        self.asked.retain(|name| seen.insert(*name));
        let (all, nearest) = (self.asked.join(", "), suggestion(key, self.asked));
        Err(entry.error(format!("`{}` is not one of the fields {all}{nearest}", excerpt(key))))
    }
}
