//! A table of estimates as people read it: few columns, few digits and one footer.

use super::digits::{self, counted, thousands};
use super::grid::Worded;
use super::pivot::{Pivot, PivotCell};
use super::{Buckets, Focus, Grid, Heading, KeyRole, KeySource, KeyValue, Row, Table, Value, View};
use crate::stats::Estimate;

/// Keys any wider than this in all leave no room for intervals.
const ROOM_FOR_KEYS: usize = 32;
/// With more things than this, the footer leaves out their median depths.
const MOST_MEDIANS: usize = 12;

/// The table without its rows for what cannot happen.
pub fn possible(table: &Table) -> Table {
    let Heading { impossible, spared, .. } = table.heading();
    if impossible.is_empty() && spared.is_empty() {
        return table.clone();
    }
    table.keeping(&|row| {
        let series = row.number(KeySource::Series);
        spared.binary_search(&series).is_err()
            && (!impossible.contains(&series) || row.estimate().mean > 0.0)
    })
}

pub fn view(table: &Table, wide: bool) -> View {
    let table = &possible(table);
    let pivot = match wide {
        true => Some(Pivot::forced(table)),
        false if table.is_distribution() || denominators(table).is_err() => None,
        false => Pivot::best(table),
    };
    let grid = pivot.map_or_else(|| long(table), across);
    View { footer: footer(table), ..View::new(&table.title, vec![grid]) }
}

fn chance(estimate: Estimate) -> Value {
    let (text, value) = (digits::chance_for_people(estimate), estimate.chance().max(0.0));
    Value::Worded(Box::new(Worded { text, value, has_bar: true }))
}

fn key(key: KeyValue) -> Value {
    if key == KeyValue::Any { Value::figure(key.to_string(), 0.0) } else { key.into() }
}

fn mean(estimate: Estimate) -> Value {
    Value::figure(digits::mean_for_people(estimate), estimate.mean.max(0.0))
}

fn across(pivot: Pivot) -> Grid {
    let repeated = Some(pivot.down.len());
    let mut grid = Grid::lazy(pivot.header(' '), pivot.lines(), move |line, columns| {
        let cell = |column| match pivot.cell(line, column) {
            PivotCell::Key(value) => key(value),
            PivotCell::Row(row) if row.focus() == Focus::Mean => mean(row.estimate()),
            PivotCell::Row(row) => chance(row.estimate()),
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
    fn name(self, table: &Table) -> &str {
        match self {
            Self::Key(column) => &table.heading().keys[column].name,
            Self::Chance if table.is_distribution() => "exactly",
            Self::Chance => "chance",
            Self::AtLeast => "at least",
            Self::Interval => "95% interval",
            Self::Mean => "mean",
            Self::Trials => "trials",
        }
    }

    fn cell(self, row: Row) -> Value {
        let interval = |text| Value::figure(text, row.headline().max(0.0));
        let plain = |n: Estimate| Value::figure(digits::chance_for_people(n), n.chance().max(0.0));
        match (self, row.focus()) {
            (Self::Key(column), _) => key(row.key_at(column)),
            (Self::Chance, Focus::Mean) | (Self::Mean, Focus::Chance) => Value::Empty,
            (Self::Chance, _) => chance(row.estimate()),
            (Self::AtLeast, _) => row.at_least().map(plain).into(),
            (Self::Interval, Focus::Mean) => {
                interval(digits::mean_interval_for_people(row.estimate()))
            }
            (Self::Interval, _) => interval(digits::interval_for_people(row.estimate())),
            (Self::Mean, _) => mean(row.estimate()),
            (Self::Trials, _) => Value::figure(thousands(row.trials()), row.trials() as f64),
        }
    }
}

fn long(table: &Table) -> Grid {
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
    let measures = [
        (Shown::Chance, table.rows().any(|row| row.focus() != Focus::Mean)),
        (Shown::AtLeast, table.is_distribution()),
        (Shown::Interval, !table.is_distribution() && has_room()),
        (Shown::Mean, table.rows().any(is_amount)),
        (Shown::Trials, denominators(table).is_err()),
    ];
    let measures = measures.into_iter().filter(|measure| measure.1).map(|measure| measure.0);
    let shown: Vec<_> = keys.iter().copied().map(Shown::Key).chain(measures).collect();
    let header = shown.iter().map(|column| column.name(table).to_owned()).collect();
    let (count, table) = (table.rows().len(), table.clone());
    let mut grid = Grid::lazy(header, count, move |row, columns| {
        shown[columns].iter().map(|column| column.cell(table.row(row))).collect()
    });
    grid.repeated = Some(keys.len());
    grid
}

/// The rows' one number of trials, or else the fewest and the most.
fn denominators(table: &Table) -> Result<u64, (u64, u64)> {
    let trials = || table.rows().map(|row| row.trials());
    let (fewest, most) = (trials().min().unwrap_or(0), trials().max().unwrap_or(0));
    if fewest == most { Ok(most) } else { Err((fewest, most)) }
}

/// The trials drawn for each case, before any condition: `2,000 games`.
fn drawn(table: &Table) -> String {
    let most = table.tallies().iter().map(|tally| tally.drawn).max();
    counted(most.unwrap_or(0), &table.heading().trial)
}

pub fn condition_warning(table: &Table) -> Option<String> {
    let given = table.heading().given.as_ref()?;
    let cases = match denominators(table) {
        Ok(0) => "",
        Err((0, _)) => "in some cases ",
        _ => return None,
    };
    let drawn = drawn(table);
    Some(format!("{cases}the condition `{given}` never held in {drawn}, so there is no estimate"))
}

pub fn footer(table: &Table) -> Vec<String> {
    let Heading { keys, assumptions, given, .. } = table.heading();
    let fixed = keys.iter().enumerate().filter_map(|(column, key)| {
        let value = table.rows().next()?.key_at(column).to_string();
        let assumed =
            matches!(key.role, KeyRole::Asked | KeyRole::Implied) && !table.varies(column);
        (assumed && value != "any").then(|| format!("{}={value}", key.name))
    });
    let fixed = Some(fixed.collect::<Vec<_>>().join(", ")).filter(|fixed| !fixed.is_empty());
    let (drawn, tallies) = (drawn(table), table.tallies());
    let each = if tallies.len() > 1 { " each" } else { "" };
    let uneven = tallies.windows(2).any(|pair| pair[0].drawn != pair[1].drawn);
    let bound = if uneven { "up to " } else { "" };
    let sample = [format!("{bound}{drawn}{each}"), format!("seed {}", table.seed.0)];
    let parts: Vec<_> = assumptions.iter().cloned().chain(fixed).chain(sample).collect();
    let mut footer = vec![parts.join("; ") + "."];
    if let Some(warning) = condition_warning(table) {
        footer.push(format!("Note: {warning}."));
    } else if let Some(given) = given {
        let held = denominators(table).map_or_else(
            |(few, most)| format!("{} to {}", thousands(few), thousands(most)),
            thousands,
        );
        footer.push(format!("Given `{given}`, which held in {held} of the {drawn}."));
    }
    let empty = table.rows().filter(|row| row.focus() != Focus::Mean).map(|row| row.estimate());
    if let Some(empty) = empty.filter(|n| n.hits == 0 && n.trials > 0).min_by_key(|n| n.trials) {
        let (trials, bound) = (counted(empty.trials, "trial"), digits::interval_for_people(empty));
        footer.push(format!("\"none\" means none in {trials}, so {bound}."));
    }
    footer.extend(medians(table));
    footer.extend(table.heading().warnings.iter().chain(&table.heading().notes).cloned());
    footer
}

fn medians(table: &Table) -> Option<String> {
    let (legend, Heading { medians: things, buckets, .. }) = (table.legend(), table.heading());
    let ([tally], Buckets::Listed(depths)) = (table.tallies(), buckets) else { return None };
    if !(1..=MOST_MEDIANS).contains(&things.len()) || tally.counted == 0 {
        return None;
    }
    let depth = |bucket: u32| legend.buckets.get(bucket)?.first();
    let medians = things.iter().filter_map(|thing| {
        let mut depths = tally.series(*thing as usize);
        let (median, _) = depths.find(|(_, sums)| 2 * sums.hits >= tally.counted)?;
        Some(format!("{} for {}", depth(median)?, legend.series.get(*thing)?.keys.first()?))
    });
    let (mut medians, deepest) = (medians.collect::<Vec<_>>(), depth(*depths.last()?)?);
    if medians.is_empty() {
        medians.push(format!("past {deepest}"));
    } else if medians.len() < things.len() {
        medians.push(format!("past {deepest} for the rest"));
    }
    Some(format!("Median depth of the first find: {}.", medians.join("; ")))
}
