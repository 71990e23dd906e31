//! `--by count`: how often each number came up.

use crate::stats::{Slot, Sums};
use std::collections::HashMap;

/// Zero is never stored: it is the rest of the trials.
#[derive(Default)]
pub struct Histogram(HashMap<Slot, u64>);

impl Histogram {
    pub fn add(&mut self, series: usize, number: u32, trials: u64) {
        if number > 0 {
            *self.0.entry(Slot::new(series, number as usize)).or_default() += trials;
        }
    }

    pub fn cells(self) -> impl Iterator<Item = (Slot, Sums)> {
        self.0.into_iter().map(|(slot, trials)| (slot, Sums::repeated(1, trials)))
    }
}
