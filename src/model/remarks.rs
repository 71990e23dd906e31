//! What an action has to say about one case, besides its figures.

use super::{Column, Rows};

/// An action adds to these through [`Form::remarks`](super::Form::remarks).
#[derive(Debug, Default)]
pub struct Remarks {
    pub titles: Vec<String>,
    pub notes: Vec<Note>,
    pub impossible: Vec<Column>,
    pub unused: Vec<&'static str>,
    pub obvious: Vec<Column>,
    pub for_people: Option<Rows>,
    pub likeliest_first: bool,
    pub spread: Option<(Column, &'static str)>,
}

/// A sentence that stands under the table.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Note {
    pub text: String,
    /// A warning also goes to standard error, so that a reader of CSV does not miss it.
    pub is_warning: bool,
}

impl Note {
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), is_warning: false }
    }

    pub fn warning(text: impl Into<String>) -> Self {
        Self { text: text.into(), is_warning: true }
    }
}

impl Remarks {
    /// Offers a title, which may mention the values of keys. A table takes the first that all its
    /// cases offer, so follow `What a scroll at 133 may be` with `What an object may be`.
    pub fn title(&mut self, title: impl Into<String>) {
        self.titles.push(title.into());
    }

    /// Adds a sentence. Cases that give the same share one line, which names them unless it is all.
    pub fn note(&mut self, note: Note) {
        self.notes.push(note);
    }

    /// Leaves an outcome out of the table for people, unless another case or `--outcome` wants it.
    pub fn cannot_happen(&mut self, outcome: impl Into<Column>) {
        self.impossible.push(outcome.into());
    }

    /// The same for an outcome that is worth a row only if it comes up.
    pub fn only_if_seen(&mut self, outcome: impl Into<Column>) {
        self.cannot_happen(outcome);
    }

    /// The same for an outcome that does happen, but that tells people nothing they asked for.
    pub fn goes_without_saying(&mut self, outcome: impl Into<Column>) {
        self.obvious.push(outcome.into());
    }

    /// Gives people only these rows for the things that are yielded. CSV and JSON keep the rest.
    pub fn show_people(&mut self, rows: Rows) {
        self.for_people = Some(rows);
    }

    /// Orders the things that are yielded by their chances.
    pub fn likeliest_first(&mut self) {
        self.likeliest_first = true;
    }

    /// Unless the user chose rows, answers with each value that one outcome takes, under `unit`.
    pub fn spread_of(&mut self, outcome: impl Into<Column>, unit: &'static str) {
        self.spread = Some((outcome.into(), unit));
    }

    /// Leaves keys that play no part in this case out of the footer.
    pub fn unused(&mut self, keys: &[&'static str]) {
        self.unused.extend(keys);
    }
}
