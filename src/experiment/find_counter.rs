//! The sink behind `find`. Its work follows the things that match, not the rows in the answer.

use super::histogram::Histogram;
use super::matcher::Matcher;
use crate::model::{Buc, Depth, Id, Place, Sink, Stop, Thing};
use crate::stats::{Slot, Sums, Tally};
use strum::VariantArray;

/// How a trial's things are sorted into buckets, each of which is judged apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Split {
    Nothing,
    /// A bucket for each depth, which also holds all that is above it.
    DownTo(Depth),
    /// A bucket for each of so many levels.
    Level(usize),
    Place,
    Buc,
    Enchantment,
    /// One bucket, of which the whole distribution is kept.
    Count,
}

impl Split {
    pub fn enchantment_of(bucket: usize) -> i64 {
        bucket as i64 + i64::from(i8::MIN)
    }

    pub fn buckets(self) -> usize {
        match self {
            Self::Nothing | Self::Count => 1,
            Self::DownTo(deepest) => usize::from(deepest.0) + 1,
            Self::Level(levels) => levels,
            Self::Place => Place::VARIANTS.len(),
            Self::Buc => Buc::VARIANTS.len(),
            Self::Enchantment => 1 << i8::BITS,
        }
    }

    #[inline]
    fn bucket(self, stop: Stop, thing: &Thing) -> usize {
        match (self, thing) {
            (Self::DownTo(deepest), _) => stop.depth.unwrap_or(deepest).0.into(),
            (Self::Level(_), Thing::Level(level)) => level.index(),
            (Self::Level(_), _) => stop.level.index(),
            (Self::Place, Thing::Object(_, place)) => *place as usize,
            (Self::Buc, Thing::Object(item, _)) => item.buc as usize,
            (Self::Enchantment, Thing::Object(item, _)) => {
                item.enchantment_or_charges().abs_diff(i8::MIN).into()
            }
            _ => 0,
        }
    }
}

#[derive(Clone, Copy)]
struct Sighting {
    bucket: u32,
    term: u32,
    amount: u32,
}

pub struct FindCounter<'w> {
    matcher: &'w Matcher,
    split: Split,
    /// Whether the phrase after the last thing is a condition.
    given: bool,
    sightings: Vec<Sighting>,
    counts: Vec<u32>,
    /// Each thing's number so far in this bucket.
    numbers: Vec<u32>,
    /// Each thing's number when nothing is seen: 1 for `no altar`.
    baselines: Vec<u32>,
    /// For each thing and bucket, how the trials differed from the baseline or the depth above.
    changes: Vec<Sums>,
    histogram: Histogram,
    counted: u64,
}

impl<'w> FindCounter<'w> {
    pub fn new(matcher: &'w Matcher, things: usize, given: bool, split: Split) -> Self {
        let counts = matcher.no_counts();
        let baselines: Vec<_> = (0..things).map(|thing| matcher.number(thing, &counts)).collect();
        Self {
            matcher,
            split,
            given,
            sightings: Vec::with_capacity(1 << 10),
            counts,
            numbers: baselines.clone(),
            baselines,
            changes: vec![Sums::default(); things * split.buckets()],
            histogram: Histogram::default(),
            counted: 0,
        }
    }

    pub fn into_tally(mut self, drawn: u32) -> Tally {
        let mut cells = Vec::new();
        for (thing, changes) in self.changes.chunks(self.split.buckets()).enumerate() {
            let baseline = Sums::repeated(self.baselines[thing], self.counted);
            let mut sums = baseline;
            for (bucket, &change) in changes.iter().enumerate() {
                if !matches!(self.split, Split::DownTo(_)) {
                    sums = baseline;
                }
                sums += change;
                cells.push((Slot::new(thing, bucket), sums));
            }
            // Such a phrase is only ever 0 or 1, and its ones are the trials that were not seen.
            if self.split == Split::Count && self.baselines[thing] > 0 {
                self.histogram.add(thing, 1, sums.hits);
            }
        }
        if self.split == Split::Count {
            cells = self.histogram.cells().collect();
        }
        Tally::new(drawn.into(), self.counted, cells)
    }

    /// Judges the condition on the whole trial, and drops its sightings.
    fn condition_holds(&mut self) -> bool {
        let Self { matcher, sightings, counts, .. } = self;
        let condition = self.numbers.len();
        sightings.retain(|seen| {
            let is_thing = matcher.phrase_of(seen.term as usize) != condition;
            counts[seen.term as usize] += if is_thing { 0 } else { seen.amount };
            is_thing
        });
        let holds = matcher.number(condition, counts) > 0;
        counts.iter_mut().rev().take(matcher.phrase(condition).targets.len()).for_each(|n| *n = 0);
        holds
    }

    fn judge(&mut self, bucket: &[Sighting]) {
        for seen in bucket {
            self.counts[seen.term as usize] += seen.amount;
        }
        for seen in bucket {
            let thing = self.matcher.phrase_of(seen.term as usize);
            let new = self.matcher.number(thing, &self.counts);
            let old = std::mem::replace(&mut self.numbers[thing], new);
            self.changes[thing * self.split.buckets() + seen.bucket as usize] +=
                Sums::change(old, new);
            if self.split == Split::Count && new != old {
                self.histogram.add(thing, new, 1);
            }
        }
    }

    fn forget(&mut self, sightings: &[Sighting]) {
        for seen in sightings {
            let thing = self.matcher.phrase_of(seen.term as usize);
            self.counts[seen.term as usize] = 0;
            self.numbers[thing] = self.baselines[thing];
        }
    }
}

impl Sink for FindCounter<'_> {
    fn level(&mut self, stop: Stop, things: &[Thing]) {
        for thing in things {
            self.matcher.matches(thing, |term, amount| {
                let bucket = self.split.bucket(stop, thing) as u32;
                self.sightings.push(Sighting { bucket, term: term as u32, amount });
            });
        }
    }

    fn end_trial(&mut self) {
        if !self.given || self.condition_holds() {
            self.counted += 1;
            let mut sightings = std::mem::take(&mut self.sightings);
            let cumulative = matches!(self.split, Split::DownTo(_));
            sightings.sort_unstable_by_key(|seen| seen.bucket);
            for bucket in sightings.chunk_by(|a, b| a.bucket == b.bucket) {
                self.judge(bucket);
                if !cumulative {
                    self.forget(bucket);
                }
            }
            self.forget(&sightings);
            self.sightings = sightings;
        }
        self.sightings.clear();
    }
}
