//! What a question's counts are called: all that it takes to turn tallies into a table.
//!
//! A row is one *bucket* of one *series* in one *case*: a depth of a thing for a hero, say. Each of
//! the three is numbered, and gives some of the row's keys. A legend holds only words and numbers, so
//! a shard can carry it, and `merge` needs no game. What is serialized here is thus part of the shard
//! format: add fields with `#[serde(default)]`, and change none.

use super::row_notes::RowNote;
use super::{Arrangement, KeyValue, Numbered};
use crate::stats::{Slot, Tally};
use serde::{Deserialize, Serialize};

/// Below this, a number that never came up still gets its row in a distribution.
const FILLED: u32 = 50;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Legend {
    pub heading: Heading,
    /// Each case's keys.
    pub cases: Vec<Vec<KeyValue>>,
    /// A series with no name has no row.
    pub series: Numbered<Series>,
    /// Each bucket's keys.
    pub buckets: Numbered<Vec<KeyValue>>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Heading {
    pub title: String,
    /// What one trial is called: `game`, `level`, `fight`.
    pub trial: String,
    /// Rows go series by series if a series gives the first key, and otherwise case by case.
    pub keys: Vec<KeyColumn>,
    /// The game, and whatever else the footer states.
    pub assumptions: Vec<String>,
    pub given: Option<String>,
    /// The first so many series have rows even if they never came up.
    pub always: u32,
    pub buckets: Buckets,
    /// The series for which the footer gives the first bucket that half the trials hit.
    pub medians: Vec<u32>,
    /// Sentences on how the question was understood. Each stands on a line under the table.
    #[serde(default)]
    pub notes: Vec<String>,
    /// The same, for what a reader of CSV must not miss either.
    #[serde(default)]
    pub warnings: Vec<String>,
    /// Those of either kind that are about some rows only.
    #[serde(default)]
    pub row_notes: Vec<RowNote>,
    /// What to add if no row has any hits.
    #[serde(default)]
    pub if_none: Option<String>,
    /// The series that cannot come up, or hardly ever do. People see their rows only if they did.
    #[serde(default)]
    pub impossible: Vec<u32>,
    /// The series, in order, that people are spared even where they do come up.
    #[serde(default)]
    pub spared: Vec<u32>,
    /// Whether the series after the first `always` go in the order of their hits in all cases.
    #[serde(default)]
    pub likeliest_first: bool,
    /// Whether a distribution has rows only for the numbers that came up.
    #[serde(default)]
    pub is_sparse: bool,
    /// The cases that have fewer rows than the rest.
    #[serde(default)]
    pub shapes: Numbered<CaseShape>,
    /// Series this many further on have no name, and count the same things without those buried.
    #[serde(default)]
    pub undug: Option<u32>,
    /// Whether its series are a [`RowKind`](super::RowKind) and a name, of which people get a digest.
    #[serde(default)]
    pub is_census: bool,
    #[serde(default)]
    pub arrangement: Arrangement,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CaseShape {
    /// The series that its game does not have, in order.
    pub lacks: Vec<u32>,
    /// Those of [`Buckets::Listed`] that it has, if not all.
    pub buckets: Option<Vec<u32>>,
}

/// Which of a series' buckets get a row.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Buckets {
    Listed(Vec<u32>),
    /// Those with hits, or else one row whose bucket has no name.
    Seen,
    /// A distribution. Each bucket is a number above zero, and its own key.
    Counts,
    /// One row, of the trials that hit bucket 0. Its two keys are the least and the greatest of the
    /// other buckets with hits.
    Span,
}

impl Default for Buckets {
    fn default() -> Self {
        Self::Listed(vec![0])
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Series {
    pub keys: Vec<KeyValue>,
    pub focus: Focus,
    /// The series of its class, of which a digest tells only a few members.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub class: Option<u32>,
}

/// Which measures of a row mean something to people.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Focus {
    Chance,
    Mean,
    Both,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeyColumn {
    pub name: String,
    pub role: KeyRole,
    /// It takes the next of this source's keys.
    pub source: KeySource,
}

/// What a key column is to a person reading the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum KeyRole {
    /// What each row is about, so always shown.
    Subject,
    /// Shown if it varies, and otherwise named in the footer.
    Asked,
    /// The same, but for people alone. It stands in for columns that are plainer as data.
    Label,
    /// Follows from the other keys, so named in the footer if it does not vary.
    Implied,
    /// Only numbers the cases.
    Serial,
    /// Never shown: the title has said it, or it plays no part.
    Stated,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum KeySource {
    Case,
    Series,
    Bucket,
}

impl KeySource {
    pub fn column(self, name: &str, role: KeyRole) -> KeyColumn {
        KeyColumn { name: name.to_owned(), role, source: self }
    }
}

impl Legend {
    /// A legend with no keys, cases or series yet.
    pub fn new(title: impl Into<String>, trial: &str) -> Self {
        let heading = Heading { title: title.into(), trial: trial.into(), ..Heading::default() };
        Self { heading, ..Self::default() }
    }

    pub fn name_series(&mut self, series: usize, keys: Vec<KeyValue>, focus: Focus) {
        self.series.entry(series as u32, Series { keys, focus, class: None });
    }

    pub fn name_bucket(&mut self, bucket: usize, keys: Vec<KeyValue>) {
        self.buckets.entry(bucket as u32, keys);
    }

    /// Adds a key that has a value for each case. There must be a place for each in `cases`.
    pub fn name_cases(&mut self, name: &str, role: KeyRole, values: Vec<KeyValue>) {
        self.heading.keys.push(KeySource::Case.column(name, role));
        self.cases.iter_mut().zip(values).for_each(|(keys, value)| keys.push(value));
    }

    /// The buckets that get rows in one case, where they are listed.
    pub fn listed(&self, case: usize) -> &[u32] {
        let own = self.heading.shapes.get(case as u32).and_then(|shape| shape.buckets.as_deref());
        match &self.heading.buckets {
            Buckets::Listed(all) => own.unwrap_or(all),
            _ => &[],
        }
    }

    /// Whether a case counts this, so that no hits mean none.
    pub fn counts(&self, case: usize, Slot { series, bucket }: Slot) -> bool {
        self.heading.shapes.get(case as u32).is_none_or(|shape| {
            shape.lacks.binary_search(&series).is_err()
                && shape.buckets.as_ref().is_none_or(|buckets| buckets.contains(&bucket))
        })
    }

    pub fn focus(&self, series: u32) -> Focus {
        self.series.get(series).map_or(Focus::Both, |series| series.focus)
    }

    /// The rows that one case's tally gives, in order.
    pub fn rows(&self, case: usize, tally: &Tally) -> Vec<Slot> {
        let seen = tally.cells().map(|(slot, _)| slot.series).filter(|&n| n >= self.heading.always);
        let always =
            self.series.iter().map(|named| named.0).take_while(|&n| n < self.heading.always);
        let mut all: Vec<_> = always.chain(seen).collect();
        all.dedup();
        all.retain(|series| tally.drawn > 0 && self.series.get(*series).is_some());
        if let Some(CaseShape { lacks, .. }) = self.heading.shapes.get(case as u32) {
            all.retain(|series| lacks.binary_search(series).is_err());
        }
        let mut rows = Vec::with_capacity(all.len());
        for series in all {
            let seen = || tally.series(series as usize).map(|cell| cell.0);
            let slot = |bucket| Slot { series, bucket };
            match &self.heading.buckets {
                Buckets::Listed(_) => rows.extend(self.listed(case).iter().copied().map(slot)),
                Buckets::Span => rows.extend(seen().next().map(slot)),
                Buckets::Seen if seen().next().is_none() => rows.push(slot(u32::MAX)),
                Buckets::Seen => rows.extend(seen().map(slot)),
                Buckets::Counts if self.heading.is_sparse => {
                    let above: u64 = tally.series(series as usize).map(|cell| cell.1.hits).sum();
                    rows.extend(
                        (above < tally.counted).then_some(0).into_iter().chain(seen()).map(slot),
                    );
                }
                Buckets::Counts => match seen().last().unwrap_or(0) {
                    largest @ ..FILLED => rows.extend((0..=largest).map(slot)),
                    _ => rows.extend([0].into_iter().chain(seen()).map(slot)),
                },
            }
        }
        rows
    }

    /// The most rows that any case can have after so many trials.
    pub fn most_rows(&self, trials: u64) -> u64 {
        let buckets = match &self.heading.buckets {
            Buckets::Listed(buckets) => buckets.len() as u64,
            Buckets::Seen => self.buckets.len() as u64,
            Buckets::Span => 1,
            Buckets::Counts => trials + u64::from(FILLED),
        };
        buckets.saturating_mul(self.series.len() as u64)
    }

    /// The table's row, if it has exactly one whatever the trials give, as a claim's must.
    pub fn only_row(&self) -> Option<Slot> {
        match (&self.heading.buckets, self.cases.len(), self.series.len(), self.heading.always) {
            (Buckets::Listed(buckets), 1, 1, 1) if buckets.len() == 1 => {
                Some(Slot { series: 0, bucket: buckets[0] })
            }
            _ => None,
        }
    }
}
