//! Counts that add up to the same in any order.

use serde::{Deserialize, Serialize};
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
    /// Those with hits, in the order of their slots.
    cells: Box<[TallyCell]>,
}

/// A slot and its sums without their padding, since an answer may hold millions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "StoredEntry", into = "StoredEntry")]
struct TallyCell {
    slot: Slot,
    hits: u64,
    total: u128,
    squares: u128,
}

/// Series, bucket, hits, total and squares.
type StoredEntry = (u32, u32, u64, u128, u128);

impl From<StoredEntry> for TallyCell {
    fn from((series, bucket, hits, total, squares): StoredEntry) -> Self {
        Self { slot: Slot { series, bucket }, hits, total, squares }
    }
}

impl From<TallyCell> for StoredEntry {
    fn from(TallyCell { slot, hits, total, squares }: TallyCell) -> Self {
        (slot.series, slot.bucket, hits, total, squares)
    }
}

impl TallyCell {
    fn new(slot: Slot, Sums { hits, total, squares }: Sums) -> Self {
        Self { slot, hits, total, squares }
    }

    fn sums(&self) -> Sums {
        Sums { hits: self.hits, total: self.total, squares: self.squares }
    }

    fn add(&mut self, mut sums: Sums) {
        sums += self.sums();
        *self = Self::new(self.slot, sums);
    }
}

impl Tally {
    /// No slot may come twice.
    pub fn new(drawn: u64, counted: u64, cells: impl IntoIterator<Item = (Slot, Sums)>) -> Self {
        let mut entries = Vec::new();
        for (slot, sums) in cells {
            if sums.hits > 0 {
                entries.push(TallyCell::new(slot, sums));
            }
        }
        Self { drawn, counted, cells: sorted(entries) }
    }

    pub fn get(&self, slot: Slot) -> Sums {
        self.starting_at(slot)
            .first()
            .filter(|cell| cell.slot == slot)
            .map(TallyCell::sums)
            .unwrap_or_default()
    }

    /// Every slot with hits, in order.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = (Slot, Sums)> {
        self.cells.iter().map(|cell| (cell.slot, cell.sums()))
    }

    /// The buckets of one series that have hits, in order.
    pub fn series(&self, series: usize) -> impl Iterator<Item = (u32, Sums)> {
        self.onward(Slot::new(series, 0))
    }

    /// The same from one bucket on.
    pub fn onward(&self, slot: Slot) -> impl Iterator<Item = (u32, Sums)> {
        let cells =
            self.starting_at(slot).iter().take_while(move |cell| cell.slot.series == slot.series);
        cells.map(|cell| (cell.slot.bucket, cell.sums()))
    }

    fn starting_at(&self, slot: Slot) -> &[TallyCell] {
        &self.cells[self.cells.partition_point(|cell| cell.slot < slot)..]
    }

    pub fn add(&mut self, other: Self) {
        self.drawn += other.drawn;
        self.counted += other.counted;
        let (mut new, mut at) = (Vec::new(), 0);
        for cell in other.cells {
            at += self.cells[at..].iter().take_while(|own| own.slot < cell.slot).count();
            match self.cells.get_mut(at).filter(|own| own.slot == cell.slot) {
                Some(own) => own.add(cell.sums()),
                None => new.push(cell),
            }
        }
        if !new.is_empty() {
            self.cells = sorted([&self.cells[..], &new].concat());
        }
    }

    /// Only these series, numbered by their places in the list.
    pub fn select(&self, chosen: &[usize]) -> Self {
        let cells = chosen.iter().enumerate().flat_map(|(place, &series)| {
            self.series(series).map(move |(bucket, sums)| (Slot::new(place, bucket as usize), sums))
        });
        Self::new(self.drawn, self.counted, cells)
    }

    /// Each cell in the slot that `place` gives it, if any. No two may get the same.
    pub fn moved(&self, place: &dyn Fn(Slot) -> Option<Slot>) -> Self {
        let cells = self.cells().filter_map(|(slot, sums)| Some((place(slot)?, sums)));
        Self::new(self.drawn, self.counted, cells)
    }

    /// Adds the cells of another count of the same trials.
    pub fn add_cells(&mut self, other: Self) {
        self.add(Self { drawn: 0, counted: 0, ..other });
    }

    /// Where each bucket is a number and holds the trials that gave it, makes each hold the sums of
    /// all the trials that gave that number or more.
    pub fn sum_tails(&mut self) {
        for series in self.cells.chunk_by_mut(|a, b| a.slot.series == b.slot.series) {
            let mut tail = Sums::default();
            for cell in series.iter_mut().rev() {
                tail += Sums::repeated(cell.slot.bucket, cell.hits);
                *cell = TallyCell::new(cell.slot, tail);
            }
        }
    }
}

fn sorted(mut cells: Vec<TallyCell>) -> Box<[TallyCell]> {
    cells.sort_by_key(|cell| cell.slot);
    // A copy leaves no spare room behind to fragment the heap.
    cells[..].into()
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
