//! A table as data, for CSV and JSON.

use super::pivot::{Pivot, PivotCell};
use super::{Grid, Table, Value};
use crate::crew::Crew;
use crate::stats::{Estimate, Interval};
use std::io::{self, Write};
use std::ops::Range;

const MEASURES: [&str; 7] = ["trials", "hits", "chance", "chance_low", "chance_high", "mean", "sd"];
const AT_LEAST: [&str; 3] = ["at_least", "at_least_low", "at_least_high"];
/// Cells in the run of rows that one thread writes at a time.
const RUN: usize = 1 << 12;
/// Runs that are held in memory at once.
const RUNS: usize = 64;

/// A run of a grid's rows, as the text of their cells.
pub struct RowRun<'g> {
    grid: &'g Grid,
    rows: Range<usize>,
    above: Vec<Value>,
    texts: Vec<String>,
}

impl RowRun<'_> {
    /// The next row's number and cells. Most of a sweep's repeat the row above, and keep their text.
    pub fn next_row(&mut self, word: fn(&mut String, &Value)) -> Option<(usize, &[String])> {
        let number = self.rows.next()?;
        let row = self.grid.row(number);
        self.texts.resize(row.len(), String::new());
        for (column, (value, text)) in row.iter().zip(&mut self.texts).enumerate() {
            if self.above.get(column) != Some(value) {
                text.clear();
                word(text, value);
            }
        }
        self.above = row;
        Some((number, &self.texts))
    }
}

/// Turns runs of rows into bytes on every thread, and writes them in order.
pub fn write_rows(
    grid: &Grid,
    encode: &(dyn Fn(RowRun) -> io::Result<Vec<u8>> + Sync),
    crew: Crew,
    out: &mut dyn Write,
) -> io::Result<()> {
    let length = (RUN / grid.header.len().max(1)).max(1);
    for first in (0..grid.count()).step_by(RUNS * length) {
        let runs = crew.map((grid.count() - first).div_ceil(length).min(RUNS), &|run| {
            let rows = first + run * length..grid.count().min(first + (run + 1) * length);
            encode(RowRun { grid, rows, above: Vec::new(), texts: Vec::new() })
        })?;
        runs.iter().try_for_each(|bytes| out.write_all(bytes))?;
    }
    Ok(())
}

fn chance(estimate: Estimate) -> [f64; 3] {
    let Interval { low, high } = estimate.interval();
    [estimate.chance(), low, high]
}

/// One row for each estimate.
pub fn tidy(table: &Table) -> Grid {
    let extra = AT_LEAST.into_iter().filter(|_| table.is_distribution());
    let header: Vec<_> = table.keys().chain(MEASURES).chain(extra).map(str::to_owned).collect();
    let (count, width, table) = (table.rows().len(), header.len(), table.clone());
    Grid::lazy(header, count, move |row, columns| {
        let (row, mut cells) = (table.row(row), Vec::with_capacity(width));
        let estimate = row.estimate();
        cells.extend(row.keys().map(Value::from));
        cells.extend([estimate.trials, estimate.hits].map(|count| Value::Integer(count as i64)));
        cells.extend(chance(estimate).map(Value::real));
        cells.extend([estimate.mean, estimate.sd].map(Value::real));
        cells.extend(row.at_least().into_iter().flat_map(chance).map(Value::real));
        cells.truncate(columns.end);
        cells.drain(..columns.start);
        cells
    })
}

/// A grid of chances, or of means for outcomes that are amounts.
pub fn wide(table: &Table) -> Grid {
    let pivot = Pivot::forced(table);
    Grid::lazy(pivot.header('='), pivot.lines(), move |line, columns| {
        let cell = |column| match pivot.cell(line, column) {
            PivotCell::Key(key) => key.into(),
            PivotCell::Row(row) | PivotCell::Unseen(row) => Value::real(row.headline()),
            PivotCell::Gap => Value::Empty,
        };
        columns.map(cell).collect()
    })
}
