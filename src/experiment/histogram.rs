//! `--by count`: how often each number came up.

use crate::report::Step;
use crate::stats::{Estimate, Slot, Sums, Tally};
use std::collections::HashMap;

/// Below this, a number that never came up still gets its row.
const FILLED: u32 = 50;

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

    pub fn steps(tally: &Tally, series: usize) -> Vec<Step> {
        let mut sums = Sums::default();
        tally.series(series).for_each(|(number, n)| sums += Sums::repeated(number, n.hits));
        let whole = Estimate::new(tally.counted, sums);
        let seen: Vec<_> = tally.series(series).map(|(number, _)| number).collect();
        let small =
            0..=seen.last().map_or(0, |&largest| if largest < FILLED { largest } else { 0 });
        let large = seen.iter().copied().filter(|number| !small.contains(number));
        let mut remaining = tally.counted;
        let steps = small.clone().chain(large).map(|number| {
            let hits = match number {
                0 => tally.counted - sums.hits,
                _ => tally.get(Slot::new(series, number as usize)).hits,
            };
            let at_least = Estimate::of_event(tally.counted, remaining);
            remaining -= hits;
            Step { number, exactly: Estimate { hits, ..whole }, at_least }
        });
        steps.collect()
    }
}
