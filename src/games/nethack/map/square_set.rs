//! A set of the game's own squares, as a word of bits for each row.

use super::geometry::STRIDE;
use super::{COLUMNS, ROWS, Rect, Spot};
use std::ops::{Index, IndexMut};

/// A bit for each column.
pub type RowBits = u128;

/// The rows past the last stay empty, and spare a test of bounds.
#[derive(Clone, Default)]
pub struct SquareSet([RowBits; STRIDE as usize]);

/// One of the lines between columns, with a way to cross it.
#[derive(Clone, Copy)]
pub struct Boundary(u8);

impl Boundary {
    /// On the way into column `x`, going east, or else west.
    #[inline(always)]
    pub fn before(x: i32, goes_east: bool) -> Self {
        Self(std::hint::select_unpredictable(goes_east, x, !(x + 1)) as u8)
    }

    /// So many columns further on.
    #[inline(always)]
    pub fn after(self, columns: i32) -> Self {
        Self(self.0.wrapping_add(columns as u8))
    }

    /// So many columns beyond it.
    #[inline(always)]
    pub fn span(self, columns: i32) -> RowBits {
        /// The columns on the left of each boundary, going east, and then back west.
        static LEFT_OF: [RowBits; 1 << u8::BITS] = {
            let (mut all, mut x) = ([0; _], 0);
            while x < RowBits::BITS as u8 {
                (all[x as usize], all[!x as usize]) = ((1 << x) - 1, (1 << x) - 1);
                x += 1;
            }
            all
        };
        LEFT_OF[usize::from(self.0)] ^ LEFT_OF[usize::from(self.after(columns).0)]
    }
}

/// So many columns from `left`.
#[inline(always)]
pub fn columns_from(left: i32, columns: i32) -> RowBits {
    Boundary::before(left, true).span(columns)
}

impl Rect {
    #[inline(always)]
    pub(super) fn columns(self) -> RowBits {
        columns_from(self.left, self.width())
    }
}

impl SquareSet {
    #[inline(always)]
    pub fn rows(&self) -> &[RowBits; ROWS as usize] {
        self.0.first_chunk().expect("the spare rows come last")
    }

    #[inline(always)]
    pub fn clear(&mut self) {
        self.0[..ROWS as usize].fill(0);
    }

    #[inline(always)]
    pub fn copy_from(&mut self, other: &Self) {
        self.0[..ROWS as usize].copy_from_slice(other.rows());
    }

    /// The square must not be in a described area.
    #[inline(always)]
    pub fn has(&self, spot: Spot) -> bool {
        self[spot.y()].wrapping_shr(spot.x() as u32) as u32 & 1 == 1
    }

    #[inline(always)]
    pub fn add(&mut self, spot: Spot) {
        self[spot.y()] |= columns_from(spot.x(), 1);
    }

    pub fn remove(&mut self, spot: Spot) {
        self[spot.y()] &= !columns_from(spot.x(), 1);
    }

    #[inline(always)]
    pub fn add_all(&mut self, rect: Rect) {
        // Two runs of four rows, which may overlap, cover a random room and its walls with no loop.
        const RUN: i32 = 4;
        let columns = rect.columns();
        if (RUN..=2 * RUN).contains(&rect.height()) {
            for first in [rect.top, rect.bottom + 1 - RUN] {
                self.0[first as usize..][..RUN as usize].iter_mut().for_each(|row| *row |= columns);
            }
        } else {
            (rect.top..=rect.bottom).for_each(|y| self[y] |= columns);
        }
    }

    /// The first of its squares within a rectangle, going column by column.
    #[inline(always)]
    pub fn first_within(&self, rect: Rect) -> Option<Spot> {
        // As in `add_all`, for a random room and the gaps around it.
        const RUN: i32 = 6;
        let any_of = |first: i32, rows: i32| {
            self.0[first as usize..][..rows as usize].iter().fold(0, |any, row| any | row)
        };
        let any = match (RUN..=2 * RUN).contains(&rect.height()) {
            true => any_of(rect.top, RUN) | any_of(rect.bottom + 1 - RUN, RUN),
            false => any_of(rect.top, rect.height()),
        };
        let x = columns_of(any & rect.columns()).next()?;
        (rect.top..=rect.bottom).map(|y| Spot::at(x, y)).find(|&spot| self.has(spot))
    }

    /// Its squares that are not in `other`.
    pub fn beyond<'s>(&'s self, other: &'s Self) -> impl Iterator<Item = Spot> + 's {
        (0..ROWS).flat_map(|y| columns_of(self[y] & !other[y]).map(move |x| Spot::at(x, y)))
    }
}

/// From left to right.
#[inline(always)]
pub fn columns_of(mut row: RowBits) -> impl Iterator<Item = i32> {
    const { assert!(COLUMNS < RowBits::BITS as i32) };
    std::iter::from_fn(move || {
        let x = (row != 0).then(|| row.trailing_zeros() as i32)?;
        row &= row - 1;
        Some(x)
    })
}

impl Index<i32> for SquareSet {
    type Output = RowBits;

    #[inline(always)]
    fn index(&self, y: i32) -> &RowBits {
        &self.0[y as usize % STRIDE as usize]
    }
}

impl IndexMut<i32> for SquareSet {
    #[inline(always)]
    fn index_mut(&mut self, y: i32) -> &mut RowBits {
        &mut self.0[y as usize % STRIDE as usize]
    }
}
