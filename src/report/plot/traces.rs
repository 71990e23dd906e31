//! Which rows of a table are drawn, and how they are gathered into lines or bars.

use super::{BAR_COLOURS, COLOURS};
use crate::report::grid::one_line;
use crate::report::groups::Groups;
use crate::report::{Focus, KeySource, KeyValue, Row, Table};
use crate::stats::Interval;
use std::collections::HashSet;

const MOST_BARS: usize = 40;
const LONGEST_LABEL: usize = 44;
/// So many rows decide whether all of a key's labels name it.
const MOST_COMPARED: usize = 10_000;

/// One line, or one bar.
pub struct Trace<'t> {
    pub label: String,
    pub rows: Vec<Row<'t>>,
    /// Bars share one if they agree in whichever of several keys has the fewest values.
    pub hue: usize,
}

pub struct Plot<'t> {
    /// The highest, if there are too many.
    pub traces: Vec<Trace<'t>>,
    /// How many there would be with none left out.
    pub candidates: usize,
    /// The key along the bottom, and its name. With none, each trace is one bar.
    pub x: Option<(usize, &'t str)>,
    pub of_means: bool,
    /// What the figures are: `chance`, `mean: damage`.
    pub measure: String,
    pub top: f64,
}

/// Cuts out the middle, since labels differ at either end.
fn shorten(label: &str) -> String {
    let letters: Vec<_> = one_line(label).chars().collect();
    if letters.len() <= LONGEST_LABEL {
        return letters.into_iter().collect();
    }
    let half = LONGEST_LABEL / 2;
    letters[..half].iter().chain(&['…']).chain(&letters[letters.len() - half..]).collect()
}

/// A row's values for some keys.
pub fn label(table: &Table, row: Row, columns: &[usize]) -> String {
    let word = |&column: &usize| {
        let (key, value) = (&table.heading().keys[column], row.key_at(column));
        let is_vague = |value: KeyValue| value != KeyValue::Any && value.needs_its_key(&key.name);
        let is_keyed = table.rows().take(MOST_COMPARED).any(|row| is_vague(row.key_at(column)));
        match value {
            // A special level needs no depth to tell it from the ordinary ones.
            KeyValue::Any if key.source == KeySource::Case => None,
            _ if is_keyed => Some(format!("{} {value}", key.name)),
            _ => Some(value.labelled(&key.name, ' ')),
        }
    };
    shorten(&columns.iter().filter_map(word).collect::<Vec<_>>().join(", "))
}

pub fn band(row: &Row) -> Interval {
    let estimate = row.estimate();
    if row.focus() == Focus::Mean { estimate.mean_interval() } else { estimate.interval() }
}

impl<'t> Plot<'t> {
    pub fn new(table: &'t Table) -> Self {
        let key = |column: usize| &table.heading().keys[column];
        // Chances and means cannot share an axis, so means are drawn only on their own.
        let of_means = table.rows().all(|row| row.focus() == Focus::Mean);
        let drawable = |row: Row| row.trials() > 0 && (row.focus() == Focus::Mean) == of_means;
        let rows = || table.rows().filter(|&row| drawable(row));
        let values =
            |column| (column, rows().map(|row| row.key_at(column)).collect::<HashSet<_>>());
        let mut keys: Vec<_> = table.telling_columns().into_iter().map(values).collect();
        // A bucket's `any` only sums the others, whereas a case's is a case of its own.
        let is_numeric = |(column, all): &&(usize, HashSet<KeyValue>)| {
            let is_sum =
                |value| value == &KeyValue::Any && key(*column).source == KeySource::Bucket;
            all.len() > 1 && all.iter().all(|value| value.as_integer().is_some() || is_sum(value))
        };
        // Lines would join rows across those that were cut, or that have nothing in common.
        let has_lines = table.heading().arrangement.top.is_none() && !table.is_of_spans();
        let numeric = keys.iter().filter(is_numeric).filter(|_| has_lines);
        let x = numeric.max_by_key(|(_, values)| values.len()).map(|key| key.0);
        keys.retain(|key| Some(key.0) != x);
        let mut measure = if of_means { "mean" } else { "chance" }.to_owned();
        if keys.iter().any(|key| key.1.len() > 1) {
            for value in keys.iter().filter(|key| key.1.len() == 1).flat_map(|key| &key.1) {
                measure += &format!(": {}", shorten(&value.to_string()));
            }
            keys.retain(|key| key.1.len() > 1);
        }
        let coarsest = keys.iter().min_by_key(|key| key.1.len());
        let coloured = coarsest.filter(|key| keys.len() > 1 && key.1.len() <= BAR_COLOURS.len());
        let coloured = coloured.map(|key| key.0);
        let keys: Vec<_> = keys.into_iter().map(|key| key.0).collect();
        let is_placed =
            |row: Row| drawable(row) && x.is_none_or(|x| row.key_at(x) != KeyValue::Any);
        let groups = Groups::of(table, &keys, &is_placed);
        let rows_of = |group: usize| groups.get(group).iter().map(|&row| table.row(row as usize));
        let most = if x.is_some() { COLOURS.len() } else { MOST_BARS };
        let mut shown = Vec::new();
        for group in 0..groups.count() {
            let peak = rows_of(group).map(|row| row.headline()).fold(0.0, f64::max);
            let is_ranked = groups.count() > most;
            shown.insert(
                shown.partition_point(|&(_, other)| !is_ranked || other >= peak),
                (group, peak),
            );
            shown.truncate(most);
        }
        let mut hues = Vec::new();
        let traces = shown.into_iter().map(|(group, _)| {
            let rows: Vec<_> = rows_of(group).collect();
            let hue = coloured.map(|column| rows[0].key_at(column));
            hues.extend((!hues.contains(&hue)).then(|| hue.clone()));
            let hue = hues.iter().take_while(|&known| *known != hue).count();
            Trace { label: label(table, rows[0], &keys), rows, hue }
        });
        let top = rows().map(|row| band(&row).high).fold(1e-9, f64::max) * 1.05;
        let top = if of_means { top } else { top.min(1.0) };
        let (x, candidates) = (x.map(|x| (x, key(x).name.as_str())), groups.count());
        Self { traces: traces.collect(), candidates, x, of_means, measure, top }
    }
}
