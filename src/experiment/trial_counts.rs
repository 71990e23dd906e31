//! Counting many things, of which each trial has only a few.

use crate::stats::Sums;
use std::mem::take;

/// The sums of one block.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct BlockSums {
    hits: u64,
    total: u64,
    squares: u128,
}

impl BlockSums {
    #[inline(always)]
    fn add(&mut self, count: u32) {
        let count = u64::from(count);
        self.hits += 1;
        self.total += count;
        self.squares += u128::from(count * count);
    }
}

/// What one trial has added to each cell.
pub struct Amounts {
    counts: Vec<u32>,
    /// The cells that are not 0, and a place to spare.
    touched: Vec<u32>,
    touches: usize,
}

impl Amounts {
    pub fn new(cells: usize) -> Self {
        Self { counts: vec![0; cells], touched: vec![0; cells + 1], touches: 0 }
    }

    /// Adds each amount to its cell.
    #[inline(always)]
    pub fn add_all(&mut self, amounts: impl IntoIterator<Item = (usize, u32)>) {
        let (counts, touched, mut touches) =
            (&mut self.counts[..], &mut self.touched[..], self.touches);
        for (cell, amount) in amounts {
            // Whether a cell is new is too random to branch on.
            let (before, after) = (counts[cell], counts[cell] + amount);
            (counts[cell], touched[touches]) = (after, cell as u32);
            touches = touches + usize::from(before == 0) - usize::from(after == 0);
        }
        self.touches = touches;
    }

    /// Each cell that is not 0, with its count. It must be read to its end, and leaves all at 0.
    #[inline(always)]
    pub fn drain(&mut self) -> impl Iterator<Item = (usize, u32)> {
        let (counts, touched) = (&mut self.counts[..], &self.touched[..take(&mut self.touches)]);
        touched.iter().map(|&cell| (cell as usize, take(&mut counts[cell as usize])))
    }
}

pub struct TrialCounts {
    pub this_trial: Amounts,
    sums: Vec<BlockSums>,
}

impl TrialCounts {
    pub fn new(cells: usize) -> Self {
        Self { this_trial: Amounts::new(cells), sums: vec![BlockSums::default(); cells] }
    }

    #[inline(always)]
    pub fn add(&mut self, cell: usize, amount: u32) {
        self.this_trial.add_all([(cell, amount)]);
    }

    /// Adds a trial's whole count, which is not 0, for a cell that is counted in no other way.
    #[inline(always)]
    pub fn add_whole(&mut self, cell: usize, count: u32) {
        self.sums[cell].add(count);
    }

    #[inline]
    pub fn end_trial(&mut self) {
        let sums = &mut self.sums[..];
        self.this_trial.drain().for_each(|(cell, count)| sums[cell].add(count));
    }

    pub fn sums(&self) -> impl Iterator<Item = (usize, Sums)> {
        let seen = self.sums.iter().enumerate().filter(|(_, sums)| sums.hits > 0);
        seen.map(|(cell, &BlockSums { hits, total, squares })| {
            (cell, Sums { hits, total: total.into(), squares })
        })
    }
}

#[test]
fn a_trial_counts_once_with_all_that_it_added() {
    let mut counts = TrialCounts::new(2);
    for amounts in [&[0, 2, 0, 3][..], &[], &[0], &[4]] {
        amounts.iter().for_each(|&amount| counts.add(1, amount));
        counts.end_trial();
    }
    let sums = counts.sums().map(|(cell, it)| (cell, it.hits, it.total, it.squares));
    assert_eq!(Vec::from_iter(sums), [(1, 2, 5 + 4, 25 + 16)]);
}
