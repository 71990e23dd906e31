//! Turning one key of a table into columns.

use super::groups::{Groups, places};
use super::{KeyRole, KeySource, KeyValue, Row, Table};
use crate::stats::Slot;
use std::collections::HashMap;
use std::sync::OnceLock;

/// Trying each key in turn on more rows than this would take long, for a grid too long to read.
const MOST_TO_CHOOSE_FOR: usize = 1_000_000;

pub struct Pivot {
    table: Table,
    /// The key that goes across.
    across: usize,
    /// Each of its values, and the first case, series or bucket that has it.
    headings: Vec<(KeyValue, u32)>,
    /// Each row's place among those.
    heading_of: Vec<u32>,
    /// The keys that go down.
    pub down: Vec<usize>,
    /// Each line's rows, in the order of their headings.
    lines: Groups,
    /// Each case by its values for the keys that go down, and then for the one that goes across.
    cases: OnceLock<HashMap<Vec<KeyValue>, u32>>,
}

impl Pivot {
    /// A line holds rows that agree in the keys that go down. A case that is repeated has the same
    /// figures, and gets another line only if that line is whole.
    fn new(table: &Table, across: usize, down: Vec<usize>) -> Self {
        let (alike, mut lines) = (Groups::of(table, &down, &|_| true), Groups::default());
        let (heading_of, headings) = headings(table, across);
        for group in alike.iter() {
            let mut rows: Vec<_> =
                group.iter().map(|&row| [0, heading_of[row as usize], row]).collect();
            rows.sort_unstable();
            for same_heading in rows.chunk_by_mut(|a, b| a[1] == b[1]) {
                same_heading.iter_mut().zip(0..).for_each(|(row, repeat)| row[0] = repeat);
            }
            rows.sort_unstable();
            let whole = rows.partition_point(|row| row[0] == 0);
            for line in rows.chunk_by(|a, b| a[0] == b[0]).filter(|line| line.len() == whole) {
                lines.push(line.iter().map(|row| row[2]));
            }
        }
        drop(alike);
        lines.sort_by(&|rows| rows.iter().copied().min().unwrap_or(0));
        let (table, cases) = (table.clone(), OnceLock::new());
        Self { table, across, headings, heading_of, down, lines, cases }
    }

    /// With this key across, and every other that tells rows apart down.
    pub fn of(table: &Table, across: usize) -> Self {
        let down = table.telling_columns().into_iter().filter(|&column| column != across);
        Self::new(table, across, down.collect())
    }

    /// The narrowest grid with no gaps, or else that is half full, if two or more keys vary. Where
    /// two keys were swept, one of those goes across and each outcome gets its own run of lines.
    pub fn best(table: &Table) -> Option<Self> {
        let (telling, rows) = (table.telling_columns(), table.rows().len());
        let varying: Vec<_> = telling.iter().copied().filter(|&at| table.varies(at)).collect();
        if varying.len() < 2 || rows > MOST_TO_CHOOSE_FOR {
            return None;
        }
        let pivots = varying.iter().map(|&across| Self::of(table, across));
        let gaps = |pivot: &Self| {
            let held: usize = pivot.lines.iter().map(<[u32]>::len).sum();
            (pivot.lines() as u64 * pivot.headings() as u64) - held as u64
        };
        // A row that was cut would leave a gap like that of one that never came up.
        let most_gaps = if table.heading().arrangement.top.is_some() { 0 } else { rows as u64 };
        let sweeps = is_of_cases(table) && varying.len() > 2;
        let leads = |column: usize| sweeps && is_subject(table, column);
        let mut pivot = pivots
            .filter(|pivot| gaps(pivot) <= most_gaps)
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

    /// The names of the keys that go down, then the headings.
    pub fn header(&self, joint: char) -> Vec<String> {
        let name = |column: usize| &self.table.heading().keys[column].name;
        let (key, values) = (name(self.across), self.headings.iter().map(|heading| &heading.0));
        // People would take `trouble none` and `minor` for two keys.
        let is_keyed = joint == ' ' && values.clone().any(|value| value.needs_its_key(key));
        let across = values.map(|value| match is_keyed {
            true => format!("{key} {value}"),
            false => value.labelled(key, joint),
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
        match found {
            Ok(at) => PivotCell::Row(row(rows[at])),
            Err(_) => self.unseen(row(rows[0]), heading).map_or(PivotCell::Gap, PivotCell::Unseen),
        }
    }

    /// What a line has under a heading for which it has no row, if that was counted at all.
    fn unseen(&self, line: Row, heading: usize) -> Option<Row<'_>> {
        let (mut case, mut slot) = (line.number(KeySource::Case), line.slot());
        let (value, number) = &self.headings[heading];
        match self.source(self.across) {
            KeySource::Series => slot.series = *number,
            KeySource::Bucket => slot.bucket = *number,
            KeySource::Case => case = *self.cases().get(&self.case_keys(line, value.clone()))?,
        }
        let row = self.table.row_at(case, slot);
        // A slot with hits has its row elsewhere, or was left out on purpose.
        let is_unseen = self.table.legend().counts(case as usize, slot) && row.estimate().hits == 0;
        let is_named = self.down.iter().all(|&column| row.key_at(column) == line.key_at(column));
        (is_unseen && is_named).then_some(row)
    }

    fn source(&self, column: usize) -> KeySource {
        self.table.heading().keys[column].source
    }

    fn case_keys(&self, row: Row, across: KeyValue) -> Vec<KeyValue> {
        let down = self.down.iter().filter(|&&column| self.source(column) == KeySource::Case);
        down.map(|&column| row.key_at(column)).chain([across]).collect()
    }

    fn cases(&self) -> &HashMap<Vec<KeyValue>, u32> {
        self.cases.get_or_init(|| {
            let keys = |case| {
                let row = self.table.row_at(case, Slot::new(0, 0));
                (self.case_keys(row, row.key_at(self.across)), case)
            };
            (0..self.table.tallies().len() as u32).map(keys).collect()
        })
    }
}

pub enum PivotCell<'t> {
    Key(KeyValue),
    Row(Row<'t>),
    /// It was counted, and never came up.
    Unseen(Row<'t>),
    /// There is no such case.
    Gap,
}

/// Each row's heading, and the headings in their own order, however the rows have been sorted.
fn headings(table: &Table, column: usize) -> (Vec<u32>, Vec<(KeyValue, u32)>) {
    let ((mut places, values), source) =
        (places(table, column), table.heading().keys[column].source);
    let mut firsts: Vec<_> = (0..values.len() as u32).map(|place| [u32::MAX, 0, place]).collect();
    for (row, &place) in table.rows().zip(&places) {
        let first = &mut firsts[place as usize][0];
        *first = row.number(source).min(*first);
    }
    firsts.sort_unstable();
    let mut moved = vec![0; values.len()];
    firsts.iter().zip(0..).for_each(|(first, to)| moved[first[2] as usize] = to);
    places.iter_mut().for_each(|place| *place = moved[*place as usize]);
    (places, firsts.iter().map(|first| (values[first[2] as usize].clone(), first[0])).collect())
}

fn is_subject(table: &Table, column: usize) -> bool {
    let key = &table.heading().keys[column];
    key.role == KeyRole::Subject && key.source == KeySource::Series
}

fn is_of_cases(table: &Table) -> bool {
    table.heading().keys[0].role == KeyRole::Serial
}
