//! A table of estimates as people read it: few columns and few digits.

use super::digits::{self, thousands};
use super::footer::{self, denominators};
use super::grid::Worded;
use super::legend::KeyColumn;
use super::pivot::{Pivot, PivotCell};
use super::{
    Focus, Grid, Heading, KeySource, KeyValue, Row, Table, Value, View, digest, distribution,
};
use crate::stats::Estimate;

/// Keys any wider than this in all leave no room for intervals.
const ROOM_FOR_KEYS: usize = 32;

/// What an action's row may start with, and what people read in its place.
const PREFIXES: [(&str, &str); 4] =
    [("object:", ""), ("monster:", ""), ("artifact:", ""), ("class:", "any ")];

/// The table in people's words, without its rows for what cannot happen.
pub fn possible(table: &Table) -> Table {
    let table = &without_prefixes(table);
    let Heading { impossible, spared, medians, .. } = table.heading();
    // None by the deepest depth says the same of all the others.
    if !medians.is_empty() && footer::has_no_hits(table) {
        let deepest = table.rows().map(|row| row.slot().bucket).max();
        return table.keeping(&|row| Some(row.slot().bucket) == deepest);
    }
    if impossible.is_empty() && spared.is_empty() {
        return table.clone();
    }
    table.keeping(&|row| {
        let series = row.number(KeySource::Series);
        spared.binary_search(&series).is_err()
            && (!impossible.contains(&series) || row.estimate().mean > 0.0)
    })
}

fn without_prefixes(table: &Table) -> Table {
    let is_outcome = |key: &KeyColumn| key.source == KeySource::Series && key.name == "outcome";
    if !table.heading().keys.iter().any(is_outcome) {
        return table.clone();
    }
    table.renaming_series(&|name| {
        PREFIXES.iter().find_map(|(old, new)| Some(format!("{new}{}", name.strip_prefix(old)?)))
    })
}

pub fn view(table: &Table, wide: bool) -> View {
    let table = &possible(table);
    let told = |grids| View { footer: footer::all(table), ..View::new(&table.title, grids) };
    if wide {
        return told(vec![across(Pivot::forced(table), true)]);
    }
    digest::view(table)
        .or_else(|| distribution::view(table))
        .unwrap_or_else(|| told(vec![grid(table)]))
}

/// With one key across, if that makes it shorter.
pub fn grid(table: &Table) -> Grid {
    let can_pivot = !table.is_distribution() && !table.is_of_spans() && denominators(table).is_ok();
    let by_mean = table.of_means();
    let figures = if table.heading().arrangement.is_by_mean() { &by_mean } else { table };
    let pivot = can_pivot.then(|| Pivot::best(figures)).flatten();
    pivot.map_or_else(|| long(table), |pivot| across(pivot, false))
}

/// A chance, beside a bar that is whole at `full`.
pub fn chance(estimate: Estimate, full: f64) -> Value {
    let (text, value) = (digits::chance_for_people(estimate), estimate.chance().max(0.0));
    Value::Worded(Box::new(Worded { text, value, bar: Some(value / full) }))
}

pub fn plain_chance(estimate: Estimate) -> Value {
    Value::figure(digits::chance_for_people(estimate), estimate.chance().max(0.0))
}

pub fn key(key: KeyValue) -> Value {
    if key == KeyValue::Any { Value::figure(key.to_string(), 0.0) } else { key.into() }
}

pub fn mean(estimate: Estimate) -> Value {
    Value::figure(digits::mean_for_people(estimate), estimate.mean.max(0.0))
}

/// What never came up is blank, unless the grid is to be `filled`.
pub fn across(pivot: Pivot, filled: bool) -> Grid {
    let repeated = Some(pivot.down.len());
    let mut grid = Grid::lazy(pivot.header(' '), pivot.lines(), move |line, columns| {
        let cell = |column| match pivot.cell(line, column) {
            PivotCell::Key(value) => key(value),
            PivotCell::Unseen(_) if !filled => Value::Empty,
            PivotCell::Row(row) | PivotCell::Unseen(row) => match row.focus() {
                Focus::Mean => mean(row.estimate()),
                _ => chance(row.estimate(), 1.0),
            },
            PivotCell::Gap => Value::Empty,
        };
        columns.map(cell).collect()
    });
    grid.repeated = repeated;
    grid
}

/// A column of the table that has a line for each row.
#[derive(Clone, Copy)]
enum Shown {
    Key(usize),
    Chance,
    AtLeast,
    Interval,
    Mean,
    Trials,
}

impl Shown {
    fn name(self, table: &Table) -> String {
        let name = match self {
            // Unlike other keys, a span's are never typed.
            Self::Key(column) if table.is_of_spans() => {
                &table.heading().keys[column].name.replace('_', " ")
            }
            Self::Key(column) => &table.heading().keys[column].name,
            Self::Chance if table.is_distribution() => "exactly",
            Self::Chance => "chance",
            Self::AtLeast => "at least",
            Self::Interval => "95% interval",
            Self::Mean => "mean",
            Self::Trials => "trials",
        };
        name.to_owned()
    }

    fn cell(self, row: Row) -> Value {
        let interval = |text| Value::figure(text, row.headline().max(0.0));
        match (self, row.focus()) {
            (Self::Key(column), _) => key(row.key_at(column)),
            (Self::Chance, Focus::Mean) | (Self::Mean, Focus::Chance) => Value::Empty,
            (Self::Chance, _) => chance(row.estimate(), 1.0),
            (Self::AtLeast, _) => row.at_least().map(plain_chance).into(),
            (Self::Interval, Focus::Mean) => {
                interval(digits::mean_interval_for_people(row.estimate()))
            }
            (Self::Interval, _) => interval(digits::interval_for_people(row.estimate())),
            (Self::Mean, _) => mean(row.estimate()),
            (Self::Trials, _) => Value::figure(thousands(row.trials()), row.trials() as f64),
        }
    }
}

/// With a line for each row.
pub fn long(table: &Table) -> Grid {
    let keys = table.telling_columns();
    let width = |&column: &usize| {
        let widths = table.rows().map(|row| Value::from(row.key_at(column)).to_string().len());
        2 + widths.max().unwrap_or(0)
    };
    let has_room = || keys.iter().map(width).sum::<usize>() <= ROOM_FOR_KEYS;
    let is_amount = |row: Row| match row.focus() {
        Focus::Both => row.estimate().mean > row.estimate().chance(),
        focus => focus == Focus::Mean,
    };
    let mut measures = [
        (Shown::Chance, table.rows().any(|row| row.focus() != Focus::Mean)),
        (Shown::AtLeast, table.is_distribution()),
        (Shown::Interval, !table.is_distribution() && table.focus.is_none() && has_room()),
        (Shown::Mean, table.rows().any(is_amount)),
        (Shown::Trials, denominators(table).is_err()),
    ];
    // An interval follows the figure that it is of.
    if !measures[0].1 {
        measures.swap(2, 3);
    }
    let measures = measures.into_iter().filter(|measure| measure.1).map(|measure| measure.0);
    let shown: Vec<_> = keys.iter().copied().map(Shown::Key).chain(measures).collect();
    let header = shown.iter().map(|column| column.name(table)).collect();
    let (count, table) = (table.rows().len(), table.clone());
    let mut grid = Grid::lazy(header, count, move |row, columns| {
        shown[columns].iter().map(|column| column.cell(table.row(row))).collect()
    });
    grid.repeated = Some(keys.len());
    grid
}
