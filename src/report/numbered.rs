//! A sparse table of things by number.

use serde::{Deserialize, Serialize};

/// Pairs in the order of their numbers. A `BTreeMap` would do, but each kind of those is ten
/// thousand lines of code to compile.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Numbered<T>(Vec<(u32, T)>);

impl<T> Numbered<T> {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn get(&self, number: u32) -> Option<&T> {
        self.place(number).ok().map(|at| &self.0[at].1)
    }

    /// What has this number, which is `new` if nothing had it before.
    pub fn entry(&mut self, number: u32, new: T) -> &mut T {
        let at = self.place(number).unwrap_or_else(|at| {
            self.0.insert(at, (number, new));
            at
        });
        &mut self.0[at].1
    }

    pub fn iter(&self) -> impl Iterator<Item = (u32, &T)> {
        self.0.iter().map(|(number, one)| (*number, one))
    }

    pub fn into_pairs(self) -> Vec<(u32, T)> {
        self.0
    }

    fn place(&self, number: u32) -> Result<usize, usize> {
        self.0.binary_search_by_key(&number, |pair| pair.0)
    }
}

impl<T> Default for Numbered<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}
