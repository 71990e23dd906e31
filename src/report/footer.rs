//! The sentences under a table.

use super::digits::{self, counted, thousands};
use super::{Buckets, Focus, Heading, KeyRole, KeySource, KeyValue, Row, Table, row_notes};
use crate::stats::Slot;

/// With more things than this, it leaves out their median depths.
const MOST_MEDIANS: usize = 12;
/// A key with more values than this is only named.
const MOST_VALUES: usize = 3;

/// The rows' one number of trials, or else the fewest and the most.
pub fn denominators(table: &Table) -> Result<u64, (u64, u64)> {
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

pub fn has_no_hits(table: &Table) -> bool {
    table.rows().map(|row| row.estimate()).all(|it| it.hits == 0 && it.trials > 0)
}

pub fn all(table: &Table) -> Vec<String> {
    let mut footer = assumptions(table);
    let empty = table.rows().filter(|row| row.focus() != Focus::Mean).map(|row| row.estimate());
    if let Some(empty) = empty.filter(|n| n.hits == 0 && n.trials > 0).min_by_key(|n| n.trials) {
        let (trials, bound) = (counted(empty.trials, "trial"), digits::interval_for_people(empty));
        footer.push(format!("\"none\" means none in {trials}, so {bound}."));
    }
    footer.extend(if has_no_hits(table) {
        table.heading().if_none.clone()
    } else {
        medians(table)
    });
    footer.extend(remarks(table));
    footer
}

/// What was held fixed and what was not, the trials and seed, and any condition.
pub fn assumptions(table: &Table) -> Vec<String> {
    let Heading { keys, assumptions, given, .. } = table.heading();
    let (telling, mut fixed, mut varying) = (table.telling_columns(), Vec::new(), Vec::new());
    for (column, key) in keys.iter().enumerate().filter(|key| !telling.contains(&key.0)) {
        if !matches!(key.role, KeyRole::Asked | KeyRole::Label | KeyRole::Implied) {
            continue;
        }
        match &first_values(table, column)[..] {
            [] => {}
            [value] => fixed.extend((value != "any").then(|| format!("{}={value}", key.name))),
            values if values.len() > MOST_VALUES => varying.push(key.name.clone()),
            values => varying.push(format!("{} ({})", key.name, values.join(", "))),
        }
    }
    let fixed = (!fixed.is_empty()).then(|| fixed.join(", "));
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
    if !varying.is_empty() {
        footer.push(format!("Also differing between cases: {}.", varying.join(", ")));
    }
    footer
}

/// A key's values, as far as one more than a footer lists.
fn first_values(table: &Table, column: usize) -> Vec<String> {
    let (source, mut values, mut last) = (table.heading().keys[column].source, Vec::new(), None);
    for row in table.rows() {
        if last.replace(row.number(source)) != last && !values.contains(&row.key_at(column)) {
            values.push(row.key_at(column));
        }
        if values.len() > MOST_VALUES {
            break;
        }
    }
    values.iter().map(KeyValue::to_string).collect()
}

/// How the question was understood, and the assumptions that move its answer a long way.
pub fn remarks(table: &Table) -> Vec<String> {
    let notes = table.heading().notes.iter().cloned().chain(row_notes::lines(table, false));
    warnings(table).into_iter().chain(buried(table)).chain(notes).collect()
}

pub fn warnings(table: &Table) -> Vec<String> {
    table.heading().warnings.iter().cloned().chain(row_notes::lines(table, true)).collect()
}

/// Tells of each thing whose chance falls by a third or more for a hero who does not dig.
fn buried(table: &Table) -> Option<String> {
    const FEWEST_HITS: u64 = 20;
    let offset = table.heading().undug?;
    let any = |row: Row| row.at_least().unwrap_or_else(|| row.estimate());
    let undug = |row: Row| {
        let slot = Slot { series: row.slot().series + offset, ..row.slot() };
        any(table.row_at(row.number(KeySource::Case), slot))
    };
    let is_buried = |row: &Row| {
        let is_whole = !table.is_distribution() || row.slot().bucket == 1;
        is_whole && any(*row).hits >= FEWEST_HITS && 3 * undug(*row).hits <= 2 * any(*row).hits
    };
    let telling = table.telling_columns();
    let things = (0..offset).filter_map(|series| {
        let row = table.rows().rev().filter(|row| row.slot().series == series).find(is_buried)?;
        let shown = |&&column: &&usize| {
            !table.is_distribution() || table.heading().keys[column].source != KeySource::Bucket
        };
        let keys = telling.iter().filter(shown);
        let keys = keys.map(|&at| row.key_at(at).labelled(&table.heading().keys[at].name, ' '));
        let chance = digits::chance_for_people(undug(row));
        Some(format!("{chance} for {}", keys.collect::<Vec<_>>().join(", ")))
    });
    let things = things.collect::<Vec<_>>().join("; ");
    (!things.is_empty()).then(|| {
        format!(
            "Many of these finds are buried. Without digging the chance is {things}. --reach \
             floor+container+shop+carried leaves them out."
        )
    })
}

fn medians(table: &Table) -> Option<String> {
    let (legend, Heading { medians: things, buckets, .. }) = (table.legend(), table.heading());
    let ([tally], Buckets::Listed(depths)) = (table.tallies(), buckets) else { return None };
    let shown = row_notes::shown(table, KeySource::Series, things.iter().copied());
    let things: Vec<_> = things.iter().filter(|thing| shown.contains(thing)).collect();
    if !(1..=MOST_MEDIANS).contains(&things.len()) || tally.counted == 0 {
        return None;
    }
    let depth = |bucket: u32| legend.buckets.get(bucket)?.first();
    let medians = things.iter().filter_map(|&thing| {
        let mut depths = tally.series(*thing as usize);
        let (median, _) = depths.find(|(_, sums)| 2 * sums.hits >= tally.counted)?;
        Some(format!("{} for {}", depth(median)?, legend.series.get(*thing)?.keys.first()?))
    });
    let (mut medians, deepest) = (medians.collect::<Vec<_>>(), depth(*depths.last()?)?);
    if medians.is_empty() && depths.len() == 1 {
        return None;
    } else if medians.is_empty() {
        medians.push(format!("past {deepest}"));
    } else if medians.len() < things.len() {
        medians.push(format!("past {deepest} for the rest"));
    }
    Some(format!("Median depth of the first find: {}.", medians.join("; ")))
}
