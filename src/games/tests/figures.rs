//! Tests of our samples against counts from the real games.
//!
//! A figure fails when it is more than [`LIMIT`] standard errors out, which a true simulator does
//! about once in 1.7 million figures. Tests are seeded, so a pass repeats.

use std::collections::BTreeMap;

pub const LIMIT: f64 = 5.0;

/// How often something happened.
#[derive(Clone, Copy, Debug)]
pub struct Count {
    pub hits: u64,
    pub trials: u64,
}

impl Count {
    /// Whether one chance could have given both counts. It is a likelihood-ratio test, which stays
    /// sound when hits are few.
    pub fn agrees_with(self, other: Self) -> bool {
        let pooled = (self.hits + other.hits) as f64 / (self.trials + other.trials) as f64;
        let cells = [self, other].into_iter().flat_map(|Self { hits, trials }| {
            let (hits, trials) = (hits as f64, trials as f64);
            [(hits, trials * pooled), (trials - hits, trials * (1.0 - pooled))]
        });
        let seen = cells.filter(|&(seen, _)| seen > 0.0);
        seen.map(|(seen, expected)| 2.0 * seen * (seen / expected).ln()).sum::<f64>()
            <= LIMIT * LIMIT
    }
}

/// A number that each trial gives, summed over many trials.
#[derive(Clone, Copy, Debug, Default)]
pub struct Totals {
    pub trials: u64,
    pub hits: u64,
    pub total: u64,
    pub squares: u64,
}

impl Totals {
    pub fn add(&mut self, number: u64) {
        self.hits += u64::from(number > 0);
        self.total += number;
        self.squares += number * number;
    }

    /// Both the chance and the mean, each within [`LIMIT`] standard errors.
    pub fn agrees_with(self, other: Self) -> bool {
        let count = |Self { hits, trials, .. }| Count { hits, trials };
        let mean = |sample: Self| sample.total as f64 / sample.trials as f64;
        let variance = |it: Self| it.squares as f64 / it.trials as f64 - mean(it).powi(2);
        let scale = 1.0 / self.trials as f64 + 1.0 / other.trials as f64;
        let error = (variance(self).max(variance(other)) * scale).sqrt();
        count(self).agrees_with(count(other)) && (mean(self) - mean(other)).abs() <= LIMIT * error
    }
}

/// How often each value came up.
#[derive(Clone, Debug, Default)]
pub struct Frequencies(BTreeMap<String, u64>);

impl Frequencies {
    pub fn add(&mut self, value: impl ToString, times: u64) {
        *self.0.entry(value.to_string()).or_default() += times;
    }

    /// Each value whose share differs between the two, with both counts. Empty if they agree.
    pub fn differences(&self, other: &Self) -> Vec<String> {
        assert!(!self.0.is_empty() && !other.0.is_empty(), "an empty sample proves nothing");
        let only_theirs = other.0.keys().filter(|value| !self.0.contains_key(*value));
        let counts = self.0.keys().chain(only_theirs).map(|v| (v, self.count(v), other.count(v)));
        let differing = counts.filter(|(_, ours, theirs)| !ours.agrees_with(*theirs));
        differing.map(|(value, ours, theirs)| format!("{value}: {ours:?}, {theirs:?}")).collect()
    }

    fn count(&self, value: &str) -> Count {
        Count { hits: self.0.get(value).copied().unwrap_or(0), trials: self.0.values().sum() }
    }
}

impl<T: ToString> FromIterator<T> for Frequencies {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        let mut histogram = Self::default();
        values.into_iter().for_each(|value| histogram.add(value, 1));
        histogram
    }
}

#[test]
fn a_loaded_die_differs_from_a_fair_one() {
    use crate::random::{Dice, Seed};
    let mut dice = Dice::stream(Seed(1), 0);
    let mut sample = |sides| (0..50_000).map(|_| dice.die(sides).min(20)).collect::<Frequencies>();
    assert_eq!(sample(20).differences(&sample(20)), [""; 0]);
    assert!(sample(20).differences(&sample(21)).iter().any(|line| line.starts_with("20:")));
}
