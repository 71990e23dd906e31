//! Turning one key of a table into columns.

use super::table::Role;
use super::{Row, Table, Value};
use std::collections::{BTreeMap, HashMap};

pub struct Pivot<'t> {
    /// The key that goes across.
    pub across: usize,
    /// Its values.
    pub headings: Vec<&'t Value>,
    /// The keys that go down.
    pub down: Vec<usize>,
    pub lines: Vec<Line<'t>>,
}

pub struct Line<'t> {
    /// Any row of the line, for the keys that go down.
    pub first: &'t Row,
    /// Each row, by the position of its heading.
    cells: BTreeMap<usize, &'t Row>,
}

impl<'t> Line<'t> {
    pub fn cell(&self, heading: usize) -> Option<&'t Row> {
        self.cells.get(&heading).copied()
    }
}

impl<'t> Pivot<'t> {
    /// Groups rows that agree in the keys that go down. A case that is repeated gets a new line.
    fn new(table: &'t Table, across: usize, down: Vec<usize>) -> Self {
        let mut pivot = Self { across, headings: Vec::new(), down, lines: Vec::new() };
        let (mut headings, mut lines) = (HashMap::new(), HashMap::new());
        for row in &table.rows {
            let heading = *headings.entry(row.key(across)).or_insert_with(|| {
                pivot.headings.push(row.key(across));
                pivot.headings.len() - 1
            });
            let keys: Vec<_> = pivot.down.iter().map(|&column| row.key(column)).collect();
            let line = lines.entry(keys).or_insert(usize::MAX);
            if pivot.lines.get(*line).is_none_or(|line| line.cell(heading).is_some()) {
                *line = pivot.lines.len();
                pivot.lines.push(Line { first: row, cells: BTreeMap::new() });
            }
            pivot.lines[*line].cells.insert(heading, row);
        }
        pivot
    }

    /// The narrowest grid with no gaps, or else that is half full, if two or more keys vary. Where
    /// two keys were swept, one of those goes across and each outcome gets its own run of lines.
    pub fn best(table: &'t Table) -> Option<Self> {
        let telling = table.telling_columns();
        let varying: Vec<_> = telling.iter().copied().filter(|&at| table.varies(at)).collect();
        let is_subject = |column: usize| table.keys[column].role == Role::Subject;
        let pivots = varying.iter().filter(|_| varying.len() > 1).map(|&across| {
            Self::new(table, across, telling.iter().copied().filter(|&at| at != across).collect())
        });
        let gaps = |pivot: &Self| pivot.lines.len() * pivot.headings.len() - table.rows.len();
        let sweeps = table.keys[0].role == Role::Serial && varying.len() > 2;
        let mut pivot =
            pivots.filter(|pivot| gaps(pivot) <= table.rows.len()).min_by_key(|pivot| {
                (gaps(pivot) > 0, sweeps && is_subject(pivot.across), pivot.headings.len())
            })?;
        if let Some(subject) = pivot.down.iter().position(|&at| sweeps && is_subject(at)) {
            pivot.lead_with(subject);
        }
        Some(pivot)
    }

    /// As [`best`](Self::best), but any table gives a grid.
    pub fn forced(table: &'t Table) -> Self {
        Self::best(table).unwrap_or_else(|| {
            let mut down = table.telling_columns();
            // Swept keys could each take thousands of values, and leave such a grid nearly empty.
            let varying = down.iter().filter(|&&column| table.varies(column)).count();
            let is_subject = |column: usize| table.keys[column].role == Role::Subject;
            let goes_across = |&column: &usize| match varying {
                1 => table.varies(column),
                _ if table.keys[0].role == Role::Serial => is_subject(column),
                _ => table.varies(column),
            };
            let across = down.remove(down.iter().rposition(goes_across).unwrap_or(0));
            Self::new(table, across, down)
        })
    }

    fn lead_with(&mut self, position: usize) {
        self.down[..=position].rotate_right(1);
        let (mut order, column) = (HashMap::new(), self.down[0]);
        self.lines.sort_by_cached_key(|line| {
            let next = order.len();
            *order.entry(line.first.key(column)).or_insert(next)
        });
    }

    /// A column's heading. A bare number would not say what it counts.
    pub fn heading(&self, table: &Table, heading: usize, joint: char) -> String {
        match self.headings[heading] {
            Value::Text(text) if !["yes", "no", "none", "any"].contains(&&**text) => {
                text.to_string()
            }
            Value::Empty => format!("{}{joint}any", table.keys[self.across].name),
            value => format!("{}{joint}{value}", table.keys[self.across].name),
        }
    }
}
