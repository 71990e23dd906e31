//! Counting many things, of which each trial has only a few.

use crate::stats::Sums;

/// The sums of one block, with the latest trial's count so far already in them.
#[derive(Clone, Copy, Default)]
struct Cell {
    /// The latest trial that added to it, and its count in that.
    trial: u32,
    count: u32,
    hits: u64,
    total: u64,
    squares: u128,
}

/// A count carries the number of its trial, so that ending a trial clears nothing.
pub struct TrialCounts {
    cells: Vec<Cell>,
    trial: u32,
}

impl TrialCounts {
    pub fn new(cells: usize) -> Self {
        Self { cells: vec![Cell::default(); cells], trial: 0 }
    }

    #[inline(always)]
    pub fn add(&mut self, cell: usize, amount: u32) {
        self.add_all([(cell, amount)]);
    }

    /// Adds each amount to its cell.
    #[inline(always)]
    pub fn add_all(&mut self, amounts: impl IntoIterator<Item = (usize, u32)>) {
        let (cells, trial) = (&mut self.cells[..], self.trial);
        for (cell, amount) in amounts {
            let cell = &mut cells[cell];
            let before = cell.count * u32::from(cell.trial == trial);
            (cell.trial, cell.count) = (trial, before + amount);
            let (before, amount) = (u64::from(before), u64::from(amount));
            cell.hits += u64::from((before == 0) & (amount > 0));
            cell.total += amount;
            // What its square grows by.
            cell.squares += u128::from(amount * (2 * before + amount));
        }
    }

    #[inline(always)]
    pub fn end_trial(&mut self) {
        self.trial += 1;
    }

    pub fn sums(&self) -> impl Iterator<Item = (usize, Sums)> {
        let seen = self.cells.iter().enumerate().filter(|(_, cell)| cell.hits > 0);
        seen.map(|(at, &Cell { hits, total, squares, .. })| {
            (at, Sums { hits, total: total.into(), squares })
        })
    }
}

#[test]
fn a_trial_counts_once_with_all_that_it_added() {
    let mut counts = TrialCounts::new(2);
    for amounts in [&[2, 0, 3][..], &[], &[0], &[4]] {
        amounts.iter().for_each(|&amount| counts.add(1, amount));
        counts.end_trial();
    }
    let sums = counts.sums().map(|(cell, it)| (cell, it.hits, it.total, it.squares));
    assert_eq!(Vec::from_iter(sums), [(1, 2, 5 + 4, 25 + 16)]);
}
