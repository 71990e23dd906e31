//! Counting many things, of which each trial has only a few.

use crate::stats::Sums;

/// The sums of one block.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct BlockSums {
    hits: u64,
    total: u64,
    squares: u128,
}

pub struct TrialCounts {
    this_trial: Vec<u32>,
    sums: Vec<BlockSums>,
    /// The cells that this trial has added to, and a place to spare.
    touched: Vec<u32>,
    touches: usize,
}

impl TrialCounts {
    pub fn new(cells: usize) -> Self {
        let sums = vec![BlockSums::default(); cells];
        Self { this_trial: vec![0; cells], sums, touched: vec![0; cells + 1], touches: 0 }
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
            // Whether a cell is new is too random to branch on.
            let before = counts[cell];
            (counts[cell], touched[touches]) = (before + amount, cell as u32);
            touches += usize::from(before < amount.min(1));
        }
        self.touches = touches;
    }

    /// Ends a trial by handing over each count, without adding it to the sums.
    #[inline]
    pub fn drain(&mut self, mut each: impl FnMut(usize, u32)) {
        self.take_counts(|_, cell, count| each(cell, count));
    }

    #[inline]
    pub fn end_trial(&mut self) {
        self.take_counts(|sums, cell, count| {
            let (sums, count) = (&mut sums[cell], u64::from(count));
            sums.hits += 1;
            sums.total += count;
            sums.squares += u128::from(count * count);
        });
    }

    #[inline(always)]
    fn take_counts(&mut self, mut each: impl FnMut(&mut [BlockSums], usize, u32)) {
        let counts = &mut self.this_trial[..];
        let sums = &mut self.sums[..counts.len()];
        for &cell in &self.touched[..std::mem::take(&mut self.touches)] {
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
