//! An experiment's estimates, each under its keys.

use super::Value;
use crate::stats::{Estimate, Tally};
use std::sync::Arc;

pub struct Table {
    pub title: String,
    /// What trials are called: `games`, `levels`, `fights`.
    pub trial: &'static str,
    pub keys: Vec<KeyColumn>,
    pub rows: Vec<Row>,
    /// The trials drawn for each case, before any condition.
    pub drawn: u64,
    /// Whether an interrupt left some cases with fewer.
    pub uneven: bool,
    pub cases: usize,
    pub given: Option<String>,
    pub assumptions: Vec<String>,
    pub remarks: Vec<String>,
}

#[derive(Clone, Copy, Debug)]
pub struct KeyColumn {
    pub name: &'static str,
    pub role: Role,
}

/// What a key column is to a person reading the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// What each row is about, so always shown.
    Subject,
    /// Shown if it varies, and otherwise named in the footer.
    Asked,
    /// Follows from the other keys, so named in the footer if it does not vary.
    Implied,
    /// Only numbers the cases.
    Serial,
    /// Does not vary, and the title has said it.
    Stated,
}

impl KeyColumn {
    pub fn subject(name: &'static str) -> Self {
        Self { name, role: Role::Subject }
    }

    pub fn asked(name: &'static str) -> Self {
        Self { name, role: Role::Asked }
    }

    pub fn implied(name: &'static str) -> Self {
        Self { name, role: Role::Implied }
    }

    pub fn stated(name: &'static str) -> Self {
        Self { name, role: Role::Stated }
    }

    pub fn serial(name: &'static str) -> Self {
        Self { name, role: Role::Serial }
    }
}

/// Which measures of a row mean something to people.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Chance,
    Mean,
    Both,
}

pub struct Row {
    /// The first keys, which a case's rows share.
    shared: Arc<[Value]>,
    own: Vec<Value>,
    pub estimate: Estimate,
    pub focus: Focus,
    /// In a distribution, the trials with this row's number or more.
    pub at_least: Option<Estimate>,
}

/// One number of a distribution.
pub struct Step {
    pub number: u32,
    /// Its hits are the trials with exactly this number; its mean is the whole distribution's.
    pub exactly: Estimate,
    pub at_least: Estimate,
}

impl Row {
    pub fn new(shared: &Arc<[Value]>, own: Vec<Value>, estimate: Estimate, focus: Focus) -> Self {
        Self { shared: shared.clone(), own, estimate, focus, at_least: None }
    }

    /// The step's number is its last key.
    pub fn of_step(shared: &Arc<[Value]>, mut own: Vec<Value>, step: Step) -> Self {
        own.push(Value::Integer(step.number.into()));
        Self {
            at_least: Some(step.at_least),
            ..Self::new(shared, own, step.exactly, Focus::Chance)
        }
    }

    pub fn key(&self, column: usize) -> &Value {
        self.shared.get(column).unwrap_or_else(|| &self.own[column - self.shared.len()])
    }

    pub fn keys(&self) -> impl Iterator<Item = &Value> {
        self.shared.iter().chain(&self.own)
    }

    /// The chance, or the mean if that is all that matters.
    pub fn headline(&self) -> f64 {
        if self.focus == Focus::Mean { self.estimate.mean } else { self.estimate.chance() }
    }

    pub fn widest_half_width(&self) -> f64 {
        let estimates = [self.estimate].into_iter().chain(self.at_least);
        estimates.map(|estimate| estimate.interval().half_width()).fold(0.0, f64::max)
    }
}

impl Table {
    pub fn new(
        title: impl Into<String>,
        trial: &'static str,
        keys: Vec<KeyColumn>,
        rows: Vec<Row>,
        tallies: &[Tally],
    ) -> Self {
        Self {
            title: title.into(),
            trial,
            keys,
            rows,
            drawn: tallies.iter().map(|tally| tally.drawn).max().unwrap_or(0),
            uneven: tallies.windows(2).any(|pair| pair[0].drawn != pair[1].drawn),
            cases: tallies.len(),
            given: None,
            assumptions: Vec::new(),
            remarks: Vec::new(),
        }
    }

    pub fn varies(&self, column: usize) -> bool {
        self.rows.windows(2).any(|pair| pair[0].key(column) != pair[1].key(column))
    }

    /// The key columns that tell rows apart for a reader.
    pub fn telling_columns(&self) -> Vec<usize> {
        let tells = |column: &usize| match self.keys[*column].role {
            Role::Subject => true,
            Role::Asked => self.varies(*column),
            Role::Implied | Role::Serial | Role::Stated => false,
        };
        (0..self.keys.len()).filter(tells).collect()
    }

    pub fn is_distribution(&self) -> bool {
        self.rows.iter().any(|row| row.at_least.is_some())
    }
}
