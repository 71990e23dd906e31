//! The notes of many cases, as a few lines that each say which cases they are about.

use crate::model::Note;
use crate::report::{KeyRole, KeySource, KeyValue, Legend, counted};
use std::collections::{HashMap, HashSet};

/// Any more are only counted.
const MOST_NOTES: usize = 10;
const MOST_VALUES: usize = 6;

#[derive(Default)]
pub struct CaseNotes {
    /// Each note with its cases, in the order in which they came.
    notes: Vec<(Note, Vec<usize>)>,
    places: HashMap<Note, usize>,
}

impl CaseNotes {
    /// Each note's cases must first come in order.
    pub fn add(&mut self, case: usize, note: Note) {
        let place = *self.places.entry(note).or_insert_with_key(|note| {
            self.notes.push((note.clone(), Vec::new()));
            self.notes.len() - 1
        });
        let cases = &mut self.notes[place].1;
        if cases.last() < Some(&case) {
            cases.push(case);
        }
    }

    /// The legend must have its keys and cases.
    pub fn write(self, legend: &mut Legend) {
        for is_warning in [true, false] {
            let mut notes = self.notes.iter().filter(|note| note.0.is_warning == is_warning);
            let mut lines = Vec::new();
            for (note, cases) in notes.by_ref().take(MOST_NOTES) {
                // A note on some typed words starts with them, which tells its cases already.
                let scope = scope(legend, cases);
                let words = note.text.strip_prefix('`').and_then(|it| it.split_once('`'));
                let is_told = words.is_some_and(|it| scope.ends_with(&format!(" {}: ", it.0)));
                lines.push(if is_told { note.text.clone() } else { scope + &note.text });
            }
            let more = notes.count() as u64;
            if more > 0 {
                lines.push(format!("Ask fewer cases to see {}.", counted(more, "more note")));
            }
            let heading = &mut legend.heading;
            if is_warning { &mut heading.warnings } else { &mut heading.notes }.extend(lines);
        }
    }
}

/// Names some cases by the one key that sets them apart from the rest, if there is one.
fn scope(legend: &Legend, cases: &[usize]) -> String {
    if cases.len() == legend.cases.len() {
        return String::new();
    }
    let columns = legend.heading.keys.iter().filter(|key| key.source == KeySource::Case);
    for (place, column) in
        columns.enumerate().filter(|key| matches!(key.1.role, KeyRole::Asked | KeyRole::Label))
    {
        let value = |case: usize| &legend.cases[case][place];
        let (mut seen, mut values) = (HashSet::<&KeyValue>::new(), Vec::new());
        for &case in cases {
            if seen.insert(value(case)) {
                values.push(value(case).to_string());
            }
        }
        let alike = (0..legend.cases.len()).filter(|&case| seen.contains(value(case)));
        if alike.count() == cases.len() {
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
