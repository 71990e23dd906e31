//! What an action has to say about one case, besides its figures.

use super::Column;

/// An action adds to these through [`Form::remarks`](super::Form::remarks).
#[derive(Debug, Default)]
pub struct Remarks {
    pub titles: Vec<String>,
    pub notes: Vec<Note>,
    pub impossible: Vec<Column>,
    pub unused: Vec<&'static str>,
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

    #[allow(dead_code)]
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

    /// Leaves keys that play no part in this case out of the footer.
    pub fn unused(&mut self, keys: &[&'static str]) {
        self.unused.extend(keys);
    }
}
