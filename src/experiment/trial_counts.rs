//! Counting many things, of which each trial has only a few.

use crate::stats::Sums;

/// The sums of one block, with the latest trial's count so far already in them.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Cell {
    /// The latest trial that added to it, and its count in that.
    trial: u32,
    count: u32,
    hits: u32,
    total: u64,
    /// The sum of squares, and how often that has overflowed.
    squares: u64,
    carries: u32,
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
            let after = before + amount;
            (cell.trial, cell.count) = (trial, after);
            cell.hits = cell.hits + u32::from(before == 0) - u32::from(after == 0);
            cell.total += u64::from(amount);
            let square_grows_by = u64::from(amount) * (u64::from(before) + u64::from(after));
            let (squares, carries) = cell.squares.overflowing_add(square_grows_by);
            (cell.squares, cell.carries) = (squares, cell.carries + u32::from(carries));
        }
    }

    #[inline(always)]
    pub fn end_trial(&mut self) {
        self.trial += 1;
    }

    pub fn sums(&self) -> impl Iterator<Item = (usize, Sums)> {
        let seen = self.cells.iter().enumerate().filter(|(_, cell)| cell.hits > 0);
        seen.map(|(at, cell)| {
            let squares = u128::from(cell.carries) << u64::BITS | u128::from(cell.squares);
            (at, Sums { hits: cell.hits.into(), total: cell.total.into(), squares })
        })
    }
}

#[test]
fn a_trial_counts_once_with_all_that_it_added() {
    let mut counts = TrialCounts::new(2);
    for amounts in [&[2, 0, 3][..], &[], &[0], &[4], &[u32::MAX], &[u32::MAX]] {
        amounts.iter().for_each(|&amount| counts.add(1, amount));
        counts.end_trial();
    }
    let sums = counts.sums().map(|(cell, it)| (cell, it.hits, it.total, it.squares));
    let most = u128::from(u32::MAX);
    assert_eq!(Vec::from_iter(sums), [(1, 4, 5 + 4 + 2 * most, 25 + 16 + 2 * most * most)]);
}
