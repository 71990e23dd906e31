//! Turning one key of a table into columns.

use super::groups::{Groups, places};
use super::{KeyRole, KeyValue, Row, Table};

/// Trying each key in turn on more rows than this would take long, for a grid too long to read.
const MOST_TO_CHOOSE_FOR: usize = 1_000_000;

pub struct Pivot {
    table: Table,
    /// The key that goes across.
    across: usize,
    /// Its values.
    headings: Vec<KeyValue>,
    /// Each row's place among those.
    heading_of: Vec<u32>,
    /// The keys that go down.
    pub down: Vec<usize>,
    /// Each line's rows, in the order of their headings.
    lines: Groups,
}

impl Pivot {
    /// A line holds rows that agree in the keys that go down. A case that is repeated gets another.
    fn new(table: &Table, across: usize, down: Vec<usize>) -> Self {
        let (alike, mut lines) = (Groups::of(table, &down, &|_| true), Groups::default());
        let (heading_of, headings) = places(table, across);
        for group in alike.iter() {
            let mut rows: Vec<_> =
                group.iter().map(|&row| [0, heading_of[row as usize], row]).collect();
            rows.sort_unstable();
            for same_heading in rows.chunk_by_mut(|a, b| a[1] == b[1]) {
                same_heading.iter_mut().zip(0..).for_each(|(row, repeat)| row[0] = repeat);
            }
            rows.sort_unstable();
            for line in rows.chunk_by(|a, b| a[0] == b[0]) {
                lines.push(line.iter().map(|row| row[2]));
            }
        }
        drop(alike);
        lines.sort_by(&|rows| rows.iter().copied().min().unwrap_or(0));
        Self { table: table.clone(), across, headings, heading_of, down, lines }
    }

    /// The narrowest grid with no gaps, or else that is half full, if two or more keys vary. Where
    /// two keys were swept, one of those goes across and each outcome gets its own run of lines.
    pub fn best(table: &Table) -> Option<Self> {
        let (telling, rows) = (table.telling_columns(), table.rows().len());
        let varying: Vec<_> = telling.iter().copied().filter(|&at| table.varies(at)).collect();
        if varying.len() < 2 || rows > MOST_TO_CHOOSE_FOR {
            return None;
        }
        let pivots = varying.iter().map(|&across| {
            Self::new(table, across, telling.iter().copied().filter(|&at| at != across).collect())
        });
        let gaps = |pivot: &Self| pivot.lines() as u64 * pivot.headings() as u64 - rows as u64;
        let sweeps = is_of_cases(table) && varying.len() > 2;
        let leads = |column: usize| sweeps && is_subject(table, column);
        let mut pivot = pivots
            .filter(|pivot| gaps(pivot) <= rows as u64)
            .min_by_key(|pivot| (gaps(pivot) > 0, leads(pivot.across), pivot.headings()))?;
        if let Some(subject) = pivot.down.iter().position(|&column| leads(column)) {
            pivot.down[..=subject].rotate_right(1);
            let (place_of, _) = places(table, pivot.down[0]);
            pivot.lines.sort_by(&|rows| place_of[rows[0] as usize]);
        }
        Some(pivot)
    }

    /// As [`best`](Self::best), but any table gives a grid.
    pub fn forced(table: &Table) -> Self {
        Self::best(table).unwrap_or_else(|| {
            let mut down = table.telling_columns();
            // Swept keys could each take thousands of values, and leave such a grid nearly empty.
            let varying = down.iter().filter(|&&column| table.varies(column)).count();
            let goes_across = |&column: &usize| match varying {
                1 => table.varies(column),
                _ if is_of_cases(table) => is_subject(table, column),
                _ => table.varies(column),
            };
            let across = down.remove(down.iter().rposition(goes_across).unwrap_or(0));
            Self::new(table, across, down)
        })
    }

    pub fn lines(&self) -> usize {
        self.lines.count()
    }

    pub fn headings(&self) -> usize {
        self.headings.len()
    }

    /// The names of the keys that go down, then the headings. A bare number would not say what it
    /// counts, so it follows its key and `joint`.
    pub fn header(&self, joint: char) -> Vec<String> {
        let name = |column: usize| &self.table.heading().keys[column].name;
        let across = self.headings.iter().map(|value| match value.as_text() {
            Some(text) if !["yes", "no", "none", "any"].contains(&text) => text.to_owned(),
            _ => format!("{}{joint}{value}", name(self.across)),
        });
        self.down.iter().map(|&column| name(column).clone()).chain(across).collect()
    }

    /// What stands in a column of the [`header`](Self::header).
    pub fn cell(&self, line: usize, column: usize) -> PivotCell<'_> {
        let (rows, row) = (self.lines.get(line), |row: u32| self.table.row(row as usize));
        let Some(heading) = column.checked_sub(self.down.len()) else {
            return PivotCell::Key(row(rows[0]).key_at(self.down[column]));
        };
        let found =
            rows.binary_search_by_key(&heading, |&row| self.heading_of[row as usize] as usize);
        found.map_or(PivotCell::Gap, |at| PivotCell::Row(row(rows[at])))
    }
}

pub enum PivotCell<'t> {
    Key(KeyValue),
    Row(Row<'t>),
    Gap,
}

fn is_subject(table: &Table, column: usize) -> bool {
    table.heading().keys[column].role == KeyRole::Subject
}

fn is_of_cases(table: &Table) -> bool {
    table.heading().keys[0].role == KeyRole::Serial
}
