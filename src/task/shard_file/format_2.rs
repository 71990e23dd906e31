//! Format 2: each number in a shard's counts is named in that same file.
//!
//! The numbers only order the rows, and all the shards of a run are from one version, so they agree.
//! Nothing here knows a game or a kind of question: see [`Legend`].

use super::{foreign, parse};
use crate::error::Result;
use crate::report::{Buckets, Heading, KeyValue, Legend, Numbered, Series};
use crate::stats::Tally;
use crate::task::Counts;
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};
use std::borrow::Cow;
use std::collections::{HashMap, HashSet};

/// One task's counts. It names only what it has counts of, and the rows that are always there.
#[derive(Serialize, Deserialize)]
struct NamedRows<Case> {
    heading: Heading,
    series: Numbered<Series>,
    buckets: Numbered<Vec<KeyValue>>,
    cases: Numbered<Case>,
}

#[derive(Serialize, Deserialize)]
struct NamedCase<'c> {
    keys: Cow<'c, [KeyValue]>,
    tally: Cow<'c, Tally>,
}

pub fn text(counts: &[Counts]) -> serde_json::Result<Box<RawValue>> {
    to_raw_value(&counts.iter().map(name).collect::<Vec<_>>())
}

fn name(Counts { legend, tallies }: &Counts) -> NamedRows<NamedCase<'_>> {
    let heading = legend.heading.clone();
    let (mut series, mut buckets) = (HashSet::new(), HashSet::new());
    series.extend(0..heading.always);
    if let Buckets::Listed(listed) = &heading.buckets {
        buckets.extend(listed.iter().copied());
    }
    let mut cases = Numbered::default();
    for ((keys, tally), number) in legend.cases.iter().zip(tallies).zip(0..) {
        if tally.drawn > 0 {
            cases.entry(number, NamedCase { keys: keys.into(), tally: Cow::Borrowed(tally) });
        }
        for (slot, _) in tally.cells() {
            series.insert(slot.series);
            buckets.insert(slot.bucket);
        }
    }
    NamedRows {
        heading,
        series: only(&legend.series, &series),
        buckets: only(&legend.buckets, &buckets),
        cases,
    }
}

fn only<T: Clone>(names: &Numbered<T>, used: &HashSet<u32>) -> Numbered<T> {
    let mut kept = Numbered::default();
    for (number, name) in names.iter().filter(|name| used.contains(&name.0)) {
        kept.entry(number, name.clone());
    }
    kept
}

/// The sum of some shards' counts, for each task.
#[derive(Default)]
pub struct NamedSum(Vec<(Legend, HashMap<u32, NamedCase<'static>>)>);

impl NamedSum {
    /// Cases are read one at a time, so that no more than the sum is ever held.
    pub fn add(&mut self, counts: &RawValue) -> Result<()> {
        let parts: Vec<NamedRows<&RawValue>> = parse(counts.get())?;
        self.0.resize_with(parts.len().max(self.0.len()), Default::default);
        for ((legend, cases), part) in self.0.iter_mut().zip(parts) {
            legend.heading = part.heading;
            for (number, series) in part.series.into_pairs() {
                legend.series.entry(number, series);
            }
            for (number, keys) in part.buckets.into_pairs() {
                legend.buckets.entry(number, keys);
            }
            for (number, case) in part.cases.into_pairs() {
                let NamedCase { keys, tally } = parse(case.get())?;
                let sum = cases.entry(number).or_insert(NamedCase { keys, tally: Cow::default() });
                sum.tally.to_mut().add(tally.into_owned());
            }
        }
        Ok(())
    }

    pub fn into_counts(self) -> Result<Vec<Counts>> {
        let counts = self.0.into_iter().map(|(mut legend, mut cases)| {
            let mut tallies = Vec::new();
            for number in 0..cases.len().max(1) as u32 {
                let case = cases.remove(&number).ok_or_else(|| foreign(&"a case has no trials"))?;
                legend.cases.push(case.keys.into());
                tallies.push(case.tally.into_owned());
            }
            Ok(Counts { legend: legend.into(), tallies })
        });
        counts.collect()
    }
}
