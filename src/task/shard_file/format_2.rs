//! Format 2: each number in a shard's counts is named in that same file.
//!
//! The numbers only order the rows, and all the shards of a run are from one version, so they agree.
//! Nothing here knows a game or a kind of question: see [`Legend`].

use super::{foreign, parse};
use crate::error::Result;
use crate::report::{Buckets, Heading, KeyValue, Legend, Series};
use crate::stats::Tally;
use crate::task::Counts;
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};
use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

/// One task's counts. It names only what it has counts of, and the rows that are always there.
#[derive(Serialize, Deserialize)]
struct Named<Case> {
    heading: Heading,
    series: BTreeMap<u32, Series>,
    buckets: BTreeMap<u32, Vec<KeyValue>>,
    cases: BTreeMap<u32, Case>,
}

#[derive(Serialize, Deserialize)]
struct NamedCase<'c> {
    keys: Cow<'c, [KeyValue]>,
    tally: Cow<'c, Tally>,
}

pub fn text(counts: &[Counts]) -> serde_json::Result<Box<RawValue>> {
    to_raw_value(&counts.iter().map(name).collect::<Vec<_>>())
}

fn name(Counts { legend, tallies }: &Counts) -> Named<NamedCase<'_>> {
    let (heading, mut series, mut buckets) =
        (legend.heading.clone(), legend.series.clone(), legend.buckets.clone());
    let (mut used_series, mut used_buckets) =
        (BTreeSet::from_iter(0..heading.always), BTreeSet::new());
    if let Buckets::Listed(listed) = &heading.buckets {
        used_buckets.extend(listed);
    }
    for (slot, _) in tallies.iter().flat_map(Tally::cells) {
        used_series.insert(slot.series);
        used_buckets.insert(slot.bucket);
    }
    series.retain(|number, _| used_series.contains(number));
    buckets.retain(|number, _| used_buckets.contains(number));
    let mut cases = BTreeMap::new();
    for ((keys, tally), number) in legend.cases.iter().zip(tallies).zip(0..) {
        if tally.drawn > 0 {
            cases.insert(number, NamedCase { keys: keys.into(), tally: Cow::Borrowed(tally) });
        }
    }
    Named { heading, series, buckets, cases }
}

/// The sum of some shards' counts, for each task.
#[derive(Default)]
pub struct NamedSum(Vec<(Legend, BTreeMap<u32, NamedCase<'static>>)>);

impl NamedSum {
    /// Cases are read one at a time, so that no more than the sum is ever held.
    pub fn add(&mut self, counts: &RawValue) -> Result<()> {
        let parts: Vec<Named<&RawValue>> = parse(counts.get())?;
        self.0.resize_with(parts.len().max(self.0.len()), Default::default);
        for ((legend, cases), mut part) in self.0.iter_mut().zip(parts) {
            legend.heading = part.heading;
            legend.series.append(&mut part.series);
            legend.buckets.append(&mut part.buckets);
            for (number, case) in part.cases {
                let NamedCase { keys, tally } = parse(case.get())?;
                let sum = cases.entry(number).or_insert(NamedCase { keys, tally: Cow::default() });
                sum.tally.to_mut().add(tally.into_owned());
            }
        }
        Ok(())
    }

    pub fn into_counts(self) -> Result<Vec<Counts>> {
        let counts = self.0.into_iter().map(|(legend, cases)| {
            if !cases.keys().copied().eq(0..cases.len() as u32) || cases.is_empty() {
                return Err(foreign(&"a case has no trials"));
            }
            let cases = cases.into_values().map(|case| (case.keys.into(), case.tally.into_owned()));
            let (cases, tallies) = cases.unzip();
            Ok(Counts { legend: Legend { cases, ..legend }.into(), tallies })
        });
        counts.collect()
    }
}
