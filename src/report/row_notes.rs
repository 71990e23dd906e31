//! Notes that are about some rows only. They are worded once it is known which rows are shown.

use super::{KeyRole, KeySource, KeyValue, Legend, Table, counted};
use crate::model::Note;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeSet, HashMap, HashSet};

/// Any more about cases are only counted.
const MOST_NOTES: usize = 10;
const MOST_VALUES: usize = 6;

/// What a note is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Concern {
    Series,
    /// Its line says which, unless it is all of them.
    Cases,
    /// The cases of a game that its own words name.
    Game,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RowNote {
    text: String,
    is_warning: bool,
    concern: Concern,
    /// Those of its series or cases.
    numbers: Vec<u32>,
}

/// Gathers notes, each once, in the order in which they come.
#[derive(Default)]
pub struct RowNotes {
    notes: Vec<RowNote>,
    places: HashMap<(Concern, Note), usize>,
}

impl RowNotes {
    pub fn add(&mut self, concern: Concern, number: usize, note: Note) {
        let place = *self.places.entry((concern, note)).or_insert_with_key(|(_, note)| {
            let Note { text, is_warning } = note.clone();
            self.notes.push(RowNote { text, is_warning, concern, numbers: Vec::new() });
            self.notes.len() - 1
        });
        self.notes[place].numbers.push(number as u32);
    }

    pub fn write(mut self, legend: &mut Legend) {
        for note in &mut self.notes {
            note.numbers.sort_unstable();
            note.numbers.dedup();
        }
        legend.heading.row_notes.append(&mut self.notes);
    }
}

/// The warnings, or else the other notes, on the rows that `--top` has left.
pub fn lines(table: &Table, is_warning: bool) -> Vec<String> {
    let legend = table.legend();
    let cases = shown(table, KeySource::Case, 0..legend.cases.len() as u32);
    let series = shown(table, KeySource::Series, legend.series.iter().map(|named| named.0));
    let (mut lines, mut of_cases) = (Vec::new(), 0);
    for note in legend.heading.row_notes.iter().filter(|note| note.is_warning == is_warning) {
        let shown = if note.concern == Concern::Series { &series } else { &cases };
        let own: Vec<_> = note.numbers.iter().copied().filter(|it| shown.contains(it)).collect();
        if own.is_empty() {
            continue;
        } else if note.concern != Concern::Cases {
            lines.push(note.text.clone());
            continue;
        }
        of_cases += 1;
        if of_cases <= MOST_NOTES {
            // A note on some typed words starts with them, which tells its cases already.
            let scope = scope(legend, &own, &cases);
            let words = note.text.strip_prefix('`').and_then(|it| it.split_once('`'));
            let is_told = words.is_some_and(|it| scope.ends_with(&format!(" {}: ", it.0)));
            lines.push(if is_told { note.text.clone() } else { scope + &note.text });
        }
    }
    if of_cases > MOST_NOTES {
        let more = counted((of_cases - MOST_NOTES) as u64, "more note");
        lines.push(format!("Ask fewer cases to see {more}."));
    }
    lines
}

/// Those of `all` cases or series that `--top` has not cut.
pub fn shown(table: &Table, source: KeySource, all: impl Iterator<Item = u32>) -> BTreeSet<u32> {
    match table.heading().arrangement.top {
        Some(_) => table.rows().map(|row| row.number(source)).collect(),
        None => all.collect(),
    }
}

/// Names some cases by the one key that sets them apart from the rest, if there is one.
fn scope(legend: &Legend, cases: &[u32], all: &BTreeSet<u32>) -> String {
    if cases.len() == all.len() {
        return String::new();
    }
    let columns = legend.heading.keys.iter().filter(|key| key.source == KeySource::Case);
    for (place, column) in
        columns.enumerate().filter(|key| matches!(key.1.role, KeyRole::Asked | KeyRole::Label))
    {
        let value = |case: u32| legend.cases[case as usize].get(place).unwrap_or(&KeyValue::Any);
        let (mut seen, mut values) = (HashSet::<&KeyValue>::new(), Vec::new());
        for &case in cases {
            if seen.insert(value(case)) {
                values.push(value(case).to_string());
            }
        }
        if all.iter().filter(|&&case| seen.contains(value(case))).count() == cases.len() {
            return format!("For {} {}: ", column.name, some_of(&values));
        }
    }
    "In some cases: ".to_owned()
}

/// `a, b, c`, or the first few and how many more.
pub fn some_of(names: &[String]) -> String {
    match names.len() {
        ..=MOST_VALUES => names.join(", "),
        count => {
            let shown = MOST_VALUES - 1;
            format!("{} and {} more", names[..shown].join(", "), count - shown)
        }
    }
}
