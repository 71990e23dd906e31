//! Counts that add up to the same in any order.

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::ops::AddAssign;

/// What many trials gave for one number. Even 10^12 trials of a 32-bit number cannot overflow it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sums {
    /// Trials in which the number was not zero.
    pub hits: u64,
    pub total: u128,
    pub squares: u128,
}

impl Sums {
    /// `trials` trials that each gave `number`.
    #[inline(always)]
    pub fn repeated(number: u32, trials: u64) -> Self {
        let total = u128::from(number) * u128::from(trials);
        Self { hits: u64::from(number > 0) * trials, total, squares: total * u128::from(number) }
    }

    /// One trial for each number. Most outcomes are 0 or 1, or small, and fit narrower lanes.
    pub fn of(numbers: &[u32]) -> Self {
        const SMALL: u32 = 1 << 10;
        let (bits, total) =
            numbers.iter().fold((0, 0u32), |(bits, total), &n| (bits | n, total.wrapping_add(n)));
        if bits >= SMALL || numbers.len() > (u32::MAX / SMALL / SMALL) as usize {
            return Self::of_large(numbers);
        }
        if bits <= 1 {
            return Self::repeated(1, total.into());
        }
        let (hits, squares) = numbers.iter().fold((0u32, 0u32), |(hits, squares), &number| {
            let short = i32::from(number as i16);
            (hits.wrapping_add((number > 0).into()), squares.wrapping_add((short * short) as u32))
        });
        Self { hits: hits.into(), total: total.into(), squares: squares.into() }
    }

    fn of_large(numbers: &[u32]) -> Self {
        // Halves keep the loop in 64-bit lanes.
        let (mut hits, mut total, mut low, mut high) = (0u64, 0u64, 0u64, 0u64);
        for &number in numbers {
            let square = u64::from(number) * u64::from(number);
            hits += u64::from(number > 0);
            total += u64::from(number);
            low += square & 0xffff_ffff;
            high += square >> 32;
        }
        Self { hits, total: total.into(), squares: (u128::from(high) << 32) + u128::from(low) }
    }

    /// The change when one trial's number goes from `old` to `new`. It may wrap below zero, and is
    /// meant to be added to sums that hold that trial.
    #[inline(always)]
    pub fn change(old: u32, new: u32) -> Self {
        let (old, new) = (Self::repeated(old, 1), Self::repeated(new, 1));
        Self {
            hits: new.hits.wrapping_sub(old.hits),
            total: new.total.wrapping_sub(old.total),
            squares: new.squares.wrapping_sub(old.squares),
        }
    }
}

impl AddAssign for Sums {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        self.hits = self.hits.wrapping_add(other.hits);
        self.total = self.total.wrapping_add(other.total);
        self.squares = self.squares.wrapping_add(other.squares);
    }
}

/// Which number is counted: a thing or outcome, and its depth, place or other split.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Slot {
    pub series: u32,
    pub bucket: u32,
}

impl Slot {
    #[inline(always)]
    pub fn new(series: usize, bucket: usize) -> Self {
        Self { series: series as u32, bucket: bucket as u32 }
    }
}

/// All that one case's trials gave.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub drawn: u64,
    /// The trials that met the question's condition, if it has one.
    pub counted: u64,
    #[serde(with = "as_rows")]
    cells: BTreeMap<Slot, Sums>,
}

impl Tally {
    pub fn new(drawn: u64, counted: u64, cells: impl IntoIterator<Item = (Slot, Sums)>) -> Self {
        let cells = cells.into_iter().filter(|cell| cell.1.hits > 0).collect();
        Self { drawn, counted, cells }
    }

    pub fn get(&self, slot: Slot) -> Sums {
        self.cells.get(&slot).copied().unwrap_or_default()
    }

    /// Every slot with hits, in order.
    pub fn cells(&self) -> impl Iterator<Item = (Slot, Sums)> {
        self.cells.iter().map(|(&slot, &sums)| (slot, sums))
    }

    /// The buckets of one series that have hits, in order.
    pub fn series(&self, series: usize) -> impl Iterator<Item = (u32, Sums)> {
        let range = self.cells.range(Slot::new(series, 0)..Slot::new(series + 1, 0));
        range.map(|(slot, &sums)| (slot.bucket, sums))
    }

    pub fn add(&mut self, other: Self) {
        self.drawn += other.drawn;
        self.counted += other.counted;
        for (slot, sums) in other.cells {
            *self.cells.entry(slot).or_default() += sums;
        }
    }
}

/// Stores the cells as `[series, bucket, hits, total, squares]` rows.
mod as_rows {
    use super::{BTreeMap, Slot, Sums};
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(
        cells: &BTreeMap<Slot, Sums>,
        to: S,
    ) -> Result<S::Ok, S::Error> {
        let rows = cells.iter();
        to.collect_seq(rows.map(|(at, n)| (at.series, at.bucket, n.hits, n.total, n.squares)))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(
        from: D,
    ) -> Result<BTreeMap<Slot, Sums>, D::Error> {
        let cell = |(series, bucket, hits, total, squares)| {
            (Slot { series, bucket }, Sums { hits, total, squares })
        };
        Ok(Vec::deserialize(from)?.into_iter().map(cell).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::question::Trials;
    use crate::stats::Estimate;

    #[test]
    fn the_largest_number_in_the_most_trials_is_summed_and_stored_exactly() {
        let (most, slot) = (Trials::MOST.0, Slot::new(0, 0));
        let half = Tally::new(most / 2, most / 2, [(slot, Sums::repeated(u32::MAX, most / 2))]);
        let mut tally: Tally =
            serde_json::from_str(&serde_json::to_string(&half).unwrap()).unwrap();
        tally.add(half);
        assert_eq!(tally.get(slot).squares, u128::from(u32::MAX).pow(2) * u128::from(most));
        let estimate = Estimate::new(most, tally.get(slot));
        assert_eq!((estimate.mean, estimate.sd), (f64::from(u32::MAX), 0.0));
    }

    #[test]
    fn a_column_sums_as_its_trials_do_one_by_one() {
        let columns = [
            &[0, 3, u32::MAX, 70_000][..],
            &[0, 1, 1],
            &[0, 2, 1023],
            &[1023; 4095],
            &[1023; 5000],
        ];
        for numbers in columns {
            let mut sums = Sums::default();
            numbers.iter().for_each(|&number| sums += Sums::change(0, number));
            assert_eq!(Sums::of(numbers), sums);
        }
    }
}
