//! Counting many things, of which each trial has only a few.

use crate::stats::Sums;
use std::mem::take;

/// The sums of one block.
#[derive(Clone, Copy, Default)]
pub struct BlockSums {
    hits: u64,
    total: u64,
    squares: u128,
}

impl BlockSums {
    /// One trial's count, which is not 0.
    #[inline(always)]
    pub fn add(&mut self, count: u32) {
        let count = u64::from(count);
        self.hits += 1;
        self.total += count;
        self.squares += u128::from(count * count);
    }

    /// Unless no trial had any.
    pub fn seen(self) -> Option<Sums> {
        let Self { hits, total, squares } = self;
        (hits > 0).then(|| Sums { hits, total: total.into(), squares })
    }
}

/// Cells that each have this trial's count, beside what is kept from one trial to the next.
pub struct TrialCounts<Kept = BlockSums> {
    cells: Vec<(u32, Kept)>,
    /// The cells whose count is not 0, and a place to spare.
    touched: Vec<u32>,
    touches: usize,
}

impl<Kept> TrialCounts<Kept> {
    pub fn keeping(all: impl IntoIterator<Item = Kept>) -> Self {
        let cells = Vec::from_iter(all.into_iter().map(|kept| (0, kept)));
        Self { touched: vec![0; cells.len() + 1], cells, touches: 0 }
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
            // Whether a cell is new is too random to branch on.
            let (before, after) = (cells[cell].0, cells[cell].0 + amount);
            (cells[cell].0, touched[touches]) = (after, cell as u32);
            touches = touches + usize::from(before == 0) - usize::from(after == 0);
        }
        self.touches = touches;
    }

    /// Ends a trial, if it is read to its end, by handing over each count that is not 0.
    #[inline(always)]
    pub fn drain<T>(
        &mut self,
        mut each: impl FnMut(usize, u32, &mut Kept) -> T,
    ) -> impl Iterator<Item = T> {
        let (cells, touched) = (&mut self.cells[..], &self.touched[..take(&mut self.touches)]);
        touched.iter().map(move |&cell| {
            let (count, kept) = &mut cells[cell as usize];
            each(cell as usize, take(count), kept)
        })
    }

    pub fn kept(&self) -> impl Iterator<Item = &Kept> {
        self.cells.iter().map(|cell| &cell.1)
    }
}

impl TrialCounts {
    pub fn new(cells: usize) -> Self {
        Self::keeping(std::iter::repeat_n(BlockSums::default(), cells))
    }

    #[inline]
    pub fn end_trial(&mut self) {
        self.drain(|_, count, sums| sums.add(count)).for_each(drop);
    }

    pub fn sums(&self) -> impl Iterator<Item = (usize, Sums)> {
        self.kept().enumerate().filter_map(|(cell, sums)| Some((cell, sums.seen()?)))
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
