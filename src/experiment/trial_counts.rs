//! Counting many things, of which each trial has only a few.

use crate::stats::Sums;

/// The sums of one block. Its trials are few enough for each to be a single word.
#[derive(Clone, Copy, Default)]
struct BlockSums {
    hits: u64,
    total: u64,
    squares: u128,
}

impl BlockSums {
    #[inline(always)]
    fn add(&mut self, count: u32) {
        let count = u64::from(count);
        self.hits += u64::from(count > 0);
        self.total += count;
        self.squares += u128::from(count * count);
    }
}

pub struct TrialCounts {
    this_trial: Vec<u32>,
    sums: Vec<BlockSums>,
    /// The cells that this trial has added to. Whether a cell is new is too random to test, so one
    /// can come twice. If they outnumber the cells, every cell is visited instead.
    touched: Vec<u32>,
    touches: usize,
}

impl TrialCounts {
    pub fn new(cells: usize) -> Self {
        let sums = vec![BlockSums::default(); cells];
        Self { this_trial: vec![0; cells], sums, touched: vec![0; cells], touches: 0 }
    }

    #[inline(always)]
    pub fn add(&mut self, cell: usize, amount: u32) {
        self.add_all([(cell, amount)]);
    }

    /// Adds each amount to its cell.
    #[inline(always)]
    pub fn add_all(&mut self, amounts: impl IntoIterator<Item = (usize, u32)>) {
        let (counts, touched, mut touches) =
            (&mut self.this_trial[..], &mut self.touched[..], self.touches);
        for (cell, amount) in amounts {
            counts[cell] += amount;
            if let Some(slot) = touched.get_mut(touches) {
                *slot = cell as u32;
            }
            touches += 1;
        }
        self.touches = touches;
    }

    /// Adds a trial's whole count, for a cell that is counted in no other way.
    #[inline(always)]
    pub fn add_whole(&mut self, cell: usize, count: u32) {
        self.sums[cell].add(count);
    }

    /// Ends a trial by handing over each count, without adding it to the sums.
    #[inline]
    pub fn drain(&mut self, mut each: impl FnMut(usize, u32)) {
        self.take_counts(|_, cell, count| {
            if count > 0 {
                each(cell, count);
            }
        });
    }

    #[inline]
    pub fn end_trial(&mut self) {
        self.take_counts(|sums, cell, count| sums[cell].add(count));
    }

    /// A cell that comes again has a count of 0.
    #[inline(always)]
    fn take_counts(&mut self, mut each: impl FnMut(&mut [BlockSums], usize, u32)) {
        let touches = std::mem::take(&mut self.touches);
        if touches > self.touched.len() {
            self.touched.iter_mut().zip(0..).for_each(|(slot, cell)| *slot = cell);
        }
        let (counts, sums) = (&mut self.this_trial[..], &mut self.sums[..]);
        for &cell in &self.touched[..touches.min(self.touched.len())] {
            each(sums, cell as usize, std::mem::take(&mut counts[cell as usize]));
        }
    }

    pub fn sums(&self) -> impl Iterator<Item = (usize, Sums)> {
        let seen = self.sums.iter().enumerate().filter(|(_, sums)| sums.hits > 0);
        seen.map(|(cell, &BlockSums { hits, total, squares })| {
            (cell, Sums { hits, total: total.into(), squares })
        })
    }
}
