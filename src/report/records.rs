//! A table as data, for CSV and JSON.

use super::pivot::Pivot;
use super::{Grid, Row, Table, Value};
use crate::stats::{Estimate, Interval};

const MEASURES: [&str; 7] = ["trials", "hits", "chance", "chance_low", "chance_high", "mean", "sd"];
const AT_LEAST: [&str; 3] = ["at_least", "at_least_low", "at_least_high"];

/// Rows are made when asked for, since a sweep can have a million.
pub struct Records<'t> {
    pub header: Vec<String>,
    count: usize,
    row: Box<dyn Fn(usize) -> Vec<Value> + Sync + 't>,
}

impl Records<'_> {
    /// Writes runs of rows on every core, and returns the pieces in order.
    pub fn write(
        &self,
        run: impl Fn(&mut dyn Iterator<Item = Vec<Value>>) -> String + Sync,
    ) -> Vec<String> {
        use rayon::prelude::*;
        const RUN: usize = 1 << 10;
        let starts = (0..self.count).into_par_iter().step_by(RUN);
        starts.map(|start| run(&mut (start..self.count.min(start + RUN)).map(&self.row))).collect()
    }
}

/// Writes rows' cells. Most of a sweep's repeat the row above, and are not written again.
pub struct Cells {
    above: Vec<Value>,
    texts: Vec<String>,
    write: fn(&mut String, &Value),
}

impl Cells {
    pub fn new(write: fn(&mut String, &Value)) -> Self {
        Self { above: Vec::new(), texts: Vec::new(), write }
    }

    pub fn of(&mut self, row: Vec<Value>) -> &[String] {
        self.texts.resize(row.len(), String::new());
        for (column, (value, text)) in row.iter().zip(&mut self.texts).enumerate() {
            if self.above.get(column) != Some(value) {
                text.clear();
                (self.write)(text, value);
            }
        }
        self.above = row;
        &self.texts
    }
}

pub fn of_grid(grid: &Grid) -> Records<'_> {
    let row = Box::new(|index: usize| grid.rows[index].clone());
    Records { header: grid.header.clone(), count: grid.rows.len(), row }
}

fn chance(estimate: &Estimate) -> [f64; 3] {
    let Interval { low, high } = estimate.interval();
    [estimate.chance(), low, high]
}

/// One row for each estimate.
pub fn tidy(table: &Table) -> Records<'_> {
    let extra = AT_LEAST.into_iter().filter(|_| table.is_distribution());
    let header = table.keys.iter().map(|key| key.name).chain(MEASURES).chain(extra);
    let row = Box::new(|index: usize| {
        let row @ Row { estimate, at_least, .. } = &table.rows[index];
        let mut cells = Vec::with_capacity(table.keys.len() + MEASURES.len() + AT_LEAST.len());
        cells.extend(row.keys().cloned());
        cells.extend([estimate.trials, estimate.hits].map(|count| Value::Integer(count as i64)));
        cells.extend(chance(estimate).map(Value::real));
        cells.extend([estimate.mean, estimate.sd].map(Value::real));
        cells.extend(at_least.iter().flat_map(chance).map(Value::real));
        cells
    });
    Records { header: header.map(str::to_owned).collect(), count: table.rows.len(), row }
}

/// A grid of chances, or of means for outcomes that are amounts.
pub fn wide(table: &Table) -> Records<'_> {
    let pivot = Pivot::forced(table);
    let down = pivot.down.iter().map(|&column| table.keys[column].name.to_owned());
    let across = (0..pivot.headings.len()).map(|heading| pivot.heading(table, heading, '='));
    let (header, count) = (down.chain(across).collect(), pivot.lines.len());
    let row = Box::new(move |index: usize| {
        let line = &pivot.lines[index];
        let keys = pivot.down.iter().map(|&column| line.first.key(column).clone());
        let cell = |heading| line.cell(heading).map(|row| Value::real(row.headline())).into();
        keys.chain((0..pivot.headings.len()).map(cell)).collect()
    });
    Records { header, count, row }
}
