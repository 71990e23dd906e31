//! A table of estimates as people read it: few columns, few digits and one footer.

use super::digits::{self, thousands};
use super::grid::Figure;
use super::pivot::Pivot;
use super::table::Role;
use super::{Focus, Grid, Row, Table, Value, View};
use crate::random::Seed;
use crate::stats::Estimate;

/// Keys any wider than this in all leave no room for intervals.
const ROOM_FOR_KEYS: usize = 32;

pub fn view(table: &Table, seed: Seed, wide: bool) -> View {
    let pivot = match wide {
        true => Some(Pivot::forced(table)),
        false if table.is_distribution() || denominators(table).is_err() => None,
        false => Pivot::best(table),
    };
    let grid = pivot.map_or_else(|| long(table), |pivot| across(table, &pivot));
    View { footer: footer(table, seed), ..View::new(&table.title, vec![grid]) }
}

fn chance(estimate: Estimate) -> Value {
    let (text, value) = (digits::chance_for_people(estimate), estimate.chance().max(0.0));
    Value::Figure(Box::new(Figure { text, value, has_bar: true }))
}

/// A key that is left empty was not held to any one value.
fn key(row: &Row, column: usize) -> Value {
    match row.key(column) {
        Value::Empty => Value::figure("any".to_owned(), 0.0),
        value => value.clone(),
    }
}

fn mean(estimate: Estimate) -> Value {
    Value::figure(digits::mean_for_people(estimate), estimate.mean.max(0.0))
}

fn across(table: &Table, pivot: &Pivot) -> Grid {
    let headings = 0..pivot.headings.len();
    let down = pivot.down.iter().map(|&column| table.keys[column].name.to_owned());
    let header = down.chain(headings.clone().map(|heading| pivot.heading(table, heading, ' ')));
    let rows = pivot.lines.iter().map(|line| {
        let keys = pivot.down.iter().map(|&column| key(line.first, column));
        let cells = headings.clone().map(|heading| match line.cell(heading) {
            Some(row) if row.focus == Focus::Mean => mean(row.estimate),
            row => row.map(|row| chance(row.estimate)).into(),
        });
        keys.chain(cells).collect()
    });
    Grid { repeated: Some(pivot.down.len()), ..Grid::new(header, rows) }
}

fn long(table: &Table) -> Grid {
    type Cell = Box<dyn Fn(&Row) -> Value>;
    let any = |test: fn(&Row) -> bool| table.rows.iter().any(test);
    let (mut columns, mut width): (Vec<(&str, Cell)>, usize) = Default::default();
    for column in table.telling_columns() {
        width +=
            2 + table.rows.iter().map(|row| row.key(column).to_string().len()).max().unwrap_or(0);
        columns.push((table.keys[column].name, Box::new(move |row| key(row, column))));
    }
    let repeated = Some(columns.len());
    if any(|row| row.focus != Focus::Mean) {
        let chance = |row: &Row| (row.focus != Focus::Mean).then(|| chance(row.estimate)).into();
        columns
            .push((if table.is_distribution() { "exactly" } else { "chance" }, Box::new(chance)));
    }
    if table.is_distribution() {
        let chance = |n: Estimate| Value::figure(digits::chance_for_people(n), n.chance().max(0.0));
        columns.push(("at least", Box::new(move |row| row.at_least.map(chance).into())));
    } else if width <= ROOM_FOR_KEYS {
        columns.push(("95% interval", Box::new(interval)));
    }
    let is_amount =
        |row: &Row| row.focus == Focus::Both && row.estimate.mean > row.estimate.chance();
    if any(|row| row.focus == Focus::Mean) || any(is_amount) {
        let mean = |row: &Row| (row.focus != Focus::Chance).then(|| mean(row.estimate)).into();
        columns.push(("mean", Box::new(mean)));
    }
    if denominators(table).is_err() {
        let trials =
            |row: &Row| Value::figure(thousands(row.estimate.trials), row.estimate.trials as f64);
        columns.push(("trials", Box::new(trials)));
    }
    let rows = table.rows.iter().map(|row| columns.iter().map(|(_, cell)| cell(row)).collect());
    Grid { repeated, ..Grid::new(columns.iter().map(|column| column.0), rows) }
}

fn interval(row: &Row) -> Value {
    let text = match row.focus {
        Focus::Mean => digits::mean_interval_for_people(row.estimate),
        _ => digits::interval_for_people(row.estimate),
    };
    Value::figure(text, row.headline().max(0.0))
}

/// The rows' one number of trials, or else the fewest and the most.
fn denominators(table: &Table) -> Result<u64, (u64, u64)> {
    let trials = || table.rows.iter().map(|row| row.estimate.trials);
    let (fewest, most) = (trials().min().unwrap_or(0), trials().max().unwrap_or(0));
    if fewest == most { Ok(most) } else { Err((fewest, most)) }
}

pub fn condition_warning(table: &Table) -> Option<String> {
    let given = table.given.as_ref()?;
    let cases = match denominators(table) {
        Ok(0) => "",
        Err((0, _)) => "in some cases ",
        _ => return None,
    };
    let (drawn, trial) = (thousands(table.drawn), table.trial);
    Some(format!(
        "{cases}the condition `{given}` never held in {drawn} {trial}, so there is no estimate"
    ))
}

fn footer(table: &Table, seed: Seed) -> Vec<String> {
    let (drawn, trial) = (thousands(table.drawn), table.trial);
    let fixed = table.keys.iter().enumerate().filter_map(|(column, key)| {
        let value = table.rows.first()?.key(column).to_string();
        let assumed = matches!(key.role, Role::Asked | Role::Implied) && !table.varies(column);
        (assumed && !["", "any"].contains(&&*value)).then(|| format!("{}={value}", key.name))
    });
    let fixed = Some(fixed.collect::<Vec<_>>().join(", ")).filter(|fixed| !fixed.is_empty());
    let each = if table.cases > 1 { " each" } else { "" };
    let bound = if table.uneven { "up to " } else { "" };
    let sample = [format!("{bound}{drawn} {trial}{each}"), format!("seed {}", seed.0)];
    let parts: Vec<_> = table.assumptions.iter().cloned().chain(fixed).chain(sample).collect();
    let mut footer = vec![parts.join("; ") + "."];
    if let Some(warning) = condition_warning(table) {
        footer.push(format!("Note: {warning}."));
    } else if let Some(given) = &table.given {
        let counted = denominators(table).map_or_else(
            |(few, most)| format!("{} to {}", thousands(few), thousands(most)),
            thousands,
        );
        footer.push(format!("Given `{given}`, which held in {counted} of the {drawn} {trial}."));
    }
    let empty = table.rows.iter().filter(|row| row.focus != Focus::Mean).map(|row| row.estimate);
    if let Some(empty) = empty.filter(|n| n.hits == 0 && n.trials > 0).min_by_key(|n| n.trials) {
        let (trials, bound) = (thousands(empty.trials), digits::interval_for_people(empty));
        footer.push(format!("\"none\" means none in {trials} trials, so {bound}."));
    }
    footer.extend(table.remarks.iter().cloned());
    footer
}
