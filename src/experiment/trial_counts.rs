//! Counting many things, of which each trial has only a few.

use crate::stats::Sums;

/// The sums of one block. Its trials are few enough for each to be a single word.
#[derive(Clone, Copy, Default)]
struct Cell {
    this_trial: u32,
    hits: u32,
    total: u64,
    squares: u128,
}

pub struct TrialCounts {
    cells: Vec<Cell>,
    /// The cells that this trial has added to, and room for one more.
    touched: Vec<u32>,
    touches: usize,
}

impl TrialCounts {
    pub fn new(cells: usize) -> Self {
        Self { cells: vec![Cell::default(); cells], touched: vec![0; cells + 1], touches: 0 }
    }

    #[inline(always)]
    pub fn add(&mut self, cell: usize, amount: u32) {
        self.add_all([(cell, amount)]);
    }

    /// Adds each amount to its cell.
    #[inline(always)]
    pub fn add_all(&mut self, amounts: impl IntoIterator<Item = (usize, u32)>) {
        let (cells, touched, mut touches) =
            (&mut self.cells[..], &mut self.touched[..], self.touches);
        for (cell, amount) in amounts {
            let count = &mut cells[cell].this_trial;
            // Whether a cell is new is too random to branch on.
            touched[touches] = cell as u32;
            touches += usize::from((*count == 0) & (amount > 0));
            *count += amount;
        }
        self.touches = touches;
    }

    /// Ends a trial by handing over each count, without adding it to the sums.
    #[inline]
    pub fn drain(&mut self, mut each: impl FnMut(usize, u32)) {
        for &cell in &self.touched[..std::mem::take(&mut self.touches)] {
            each(cell as usize, std::mem::take(&mut self.cells[cell as usize].this_trial));
        }
    }

    #[inline]
    pub fn end_trial(&mut self) {
        for &cell in &self.touched[..std::mem::take(&mut self.touches)] {
            let cell = &mut self.cells[cell as usize];
            let count = u64::from(std::mem::take(&mut cell.this_trial));
            cell.hits += 1;
            cell.total += count;
            cell.squares += u128::from(count * count);
        }
    }

    pub fn sums(&self) -> impl Iterator<Item = (usize, Sums)> {
        let seen = self.cells.iter().enumerate().filter(|(_, cell)| cell.hits > 0);
        seen.map(|(index, &Cell { hits, total, squares, .. })| {
            (index, Sums { hits: hits.into(), total: total.into(), squares })
        })
    }
}
