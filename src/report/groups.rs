//! Gathering the rows that agree in some keys, in a few bytes a row.

use super::{KeySource, KeyValue, Row, Table};
use std::collections::HashMap;
use std::ops::Range;

/// Lists of row numbers, held end to end.
#[derive(Default)]
pub struct Groups {
    rows: Vec<u32>,
    spans: Vec<Range<u32>>,
}

impl Groups {
    /// The rows that pass `keep`, by their values in `columns`. Rows and groups stay in the order
    /// in which they first come.
    pub fn of(table: &Table, columns: &[usize], keep: &dyn Fn(Row) -> bool) -> Self {
        let mut sources = [KeySource::Case, KeySource::Series, KeySource::Bucket].map(|source| {
            let own = |column: &usize| table.heading().keys[*column].source == source;
            let columns = columns.iter().copied().filter(own).collect();
            Likeness { source, columns, by_number: HashMap::new(), by_keys: HashMap::new() }
        });
        let mut sorted = Vec::with_capacity(table.rows().len());
        for (row, number) in table.rows().zip(0u32..).filter(|row| keep(row.0)) {
            sorted.push((sources.each_mut().map(|source| source.of(row)), number));
        }
        sorted.sort_unstable();
        let mut groups = Self::default();
        for group in sorted.chunk_by(|a, b| a.0 == b.0) {
            groups.push(group.iter().map(|row| row.1));
        }
        groups.sort_by(&|rows| rows[0]);
        groups
    }

    pub fn push(&mut self, rows: impl Iterator<Item = u32>) {
        let start = self.rows.len() as u32;
        self.rows.extend(rows);
        self.spans.push(start..self.rows.len() as u32);
    }

    pub fn count(&self) -> usize {
        self.spans.len()
    }

    pub fn get(&self, group: usize) -> &[u32] {
        within(&self.rows, &self.spans[group])
    }

    pub fn iter(&self) -> impl Iterator<Item = &[u32]> {
        self.spans.iter().map(|span| within(&self.rows, span))
    }

    /// Groups of one rank keep their order.
    pub fn sort_by(&mut self, rank: &dyn Fn(&[u32]) -> u32) {
        self.spans.sort_by_key(|span| rank(within(&self.rows, span)));
    }
}

fn within<'r>(rows: &'r [u32], span: &Range<u32>) -> &'r [u32] {
    &rows[span.start as usize..span.end as usize]
}

/// Numbers one source's cases, series or buckets, so that those alike in some keys get the same.
struct Likeness {
    source: KeySource,
    columns: Vec<usize>,
    by_number: HashMap<u32, u32>,
    by_keys: HashMap<Vec<KeyValue>, u32>,
}

impl Likeness {
    fn of(&mut self, row: Row) -> u32 {
        *self.by_number.entry(row.number(self.source)).or_insert_with(|| {
            let keys = self.columns.iter().map(|&column| row.key_at(column)).collect();
            let next = self.by_keys.len() as u32;
            *self.by_keys.entry(keys).or_insert(next)
        })
    }
}

/// Each row's value in one column, as its place among the values in the order in which they come.
pub fn places(table: &Table, column: usize) -> (Vec<u32>, Vec<KeyValue>) {
    let (mut places, mut values) = (HashMap::new(), Vec::new());
    let rows = table.rows().map(|row| {
        *places.entry(row.key_at(column)).or_insert_with_key(|value| {
            values.push(value.clone());
            values.len() as u32 - 1
        })
    });
    (rows.collect(), values)
}
