//! A set of the game's own squares, as a word of bits for each row.

use super::geometry::STRIDE;
use super::{ROWS, Rect, Spot};
use std::ops::{BitAnd, BitOr};
use wide::bytemuck::cast;
use wide::{u32x4, u64x2};

/// A set of columns, in one of the processor's wide registers.
#[derive(Clone, Copy, Default, Debug, PartialEq)]
pub struct Columns(u64x2);

impl Columns {
    /// So many from `left`.
    #[inline(always)]
    pub fn starting(left: i32, count: i32) -> Self {
        let boundary = Boundary::before(left, true);
        boundary.to(boundary + count)
    }

    /// A bit for each, from the left.
    #[inline(always)]
    pub fn bits(self) -> u128 {
        cast(self.0)
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        cast::<_, u32x4>(self.0).simd_eq(u32x4::splat(0)).to_bitmask() == 0b1111
    }
}

impl BitOr for Columns {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Columns {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

/// One of the lines between columns, as it is met going east or going west.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Boundary(i32);

impl Boundary {
    /// On the way into column `x`.
    #[inline(always)]
    pub fn before(x: i32, goes_east: bool) -> Self {
        Self(std::hint::select_unpredictable(goes_east, x, !(x + 1)))
    }

    /// The columns from here to another.
    #[inline(always)]
    pub fn to(self, other: Self) -> Columns {
        /// The columns on the left of each boundary, going east, and then back west.
        static LEFT_OF: [u64x2; 1 << u8::BITS] = {
            let (mut all, mut x) = ([u64x2::from_array([0; 2]); _], 0);
            while x < u128::BITS as u8 {
                let bits = (1u128 << x) - 1;
                let columns = u64x2::from_array([bits as u64, (bits >> u64::BITS) as u64]);
                (all[x as usize], all[!x as usize], x) = (columns, columns, x + 1);
            }
            all
        };
        Columns(LEFT_OF[usize::from(self.0 as u8)] ^ LEFT_OF[usize::from(other.0 as u8)])
    }
}

/// So many columns further on.
impl std::ops::Add<i32> for Boundary {
    type Output = Self;

    #[inline(always)]
    fn add(self, columns: i32) -> Self {
        Self(self.0 + columns)
    }
}

/// How many columns further on.
impl std::ops::Sub for Boundary {
    type Output = i32;

    #[inline(always)]
    fn sub(self, other: Self) -> i32 {
        self.0 - other.0
    }
}

impl Rect {
    #[inline(always)]
    pub(super) fn columns(self) -> Columns {
        Columns::starting(self.left, self.width())
    }
}

/// The rows past the last stay empty, and spare a test of bounds.
#[derive(Clone, Default, Debug, PartialEq)]
pub struct SquareSet([Columns; STRIDE as usize]);

impl SquareSet {
    #[inline(always)]
    pub fn rows(&self) -> &[Columns; ROWS as usize] {
        self.0.first_chunk().expect("the spare rows come last")
    }

    #[inline(always)]
    pub fn row(&self, y: i32) -> Columns {
        self.0[y as usize % STRIDE as usize]
    }

    #[inline(always)]
    pub fn clear(&mut self) {
        self.0[..ROWS as usize].fill(Columns::default());
    }

    #[inline(always)]
    pub fn copy_from(&mut self, other: &Self) {
        *self.0.first_chunk_mut().expect("the spare rows come last") = *other.rows();
    }

    /// The square must not be in a described area.
    #[inline(always)]
    pub fn has(&self, spot: Spot) -> bool {
        let (halves, x) = (self.0[spot.y() as usize].0.as_array(), spot.x() as u32);
        halves[(x / u64::BITS % 2) as usize].wrapping_shr(x) & 1 == 1
    }

    #[inline(always)]
    pub fn add_to_row(&mut self, y: i32, columns: Columns) {
        self.0[y as usize % STRIDE as usize] = self.row(y) | columns;
    }

    #[inline(always)]
    pub fn add(&mut self, spot: Spot) {
        self.add_to_row(spot.y(), Columns::starting(spot.x(), 1));
    }

    pub fn remove(&mut self, spot: Spot) {
        self.0[spot.y() as usize].0 &= !Columns::starting(spot.x(), 1).0;
    }

    #[inline(always)]
    pub fn add_all(&mut self, rect: Rect) {
        // Two runs of four rows, which may overlap, cover a random room and its walls with no loop.
        const RUN: i32 = 4;
        let columns = rect.columns();
        if (RUN..=2 * RUN).contains(&rect.height()) {
            for first in [rect.top, rect.bottom + 1 - RUN] {
                for row in &mut self.0[first as usize..][..RUN as usize] {
                    *row = *row | columns;
                }
            }
        } else {
            (rect.top..=rect.bottom).for_each(|y| self.add_to_row(y, columns));
        }
    }

    /// The columns in which it has any square of a rectangle.
    #[inline(always)]
    pub fn columns_within(&self, rect: Rect) -> Columns {
        // As in `add_all`, for a random room and the gaps around it.
        const RUN: i32 = 6;
        let any_of = |first: i32, rows: i32| {
            let rows = self.0[first as usize..][..rows as usize].iter();
            rows.fold(Columns::default(), |any, &row| any | row)
        };
        let any = match (RUN..=2 * RUN).contains(&rect.height()) {
            true => any_of(rect.top, RUN) | any_of(rect.bottom + 1 - RUN, RUN),
            false => any_of(rect.top, rect.height()),
        };
        any & rect.columns()
    }

    /// The first of its squares within a rectangle, going column by column.
    #[inline]
    pub fn first_within(&self, rect: Rect) -> Option<Spot> {
        let x = columns_of(self.columns_within(rect).bits()).next()?;
        (rect.top..=rect.bottom).map(|y| Spot::at(x, y)).find(|&spot| self.has(spot))
    }

    /// Its squares that are not in `other`.
    pub fn beyond(&self, other: &Self) -> impl Iterator<Item = Spot> {
        let row = |y| columns_of(self.row(y).bits() & !other.row(y).bits());
        (0..ROWS).flat_map(move |y| row(y).map(move |x| Spot::at(x, y)))
    }
}

/// From left to right.
#[inline(always)]
pub fn columns_of(mut bits: u128) -> impl Iterator<Item = i32> {
    std::iter::from_fn(move || {
        let x = (bits != 0).then(|| bits.trailing_zeros() as i32)?;
        bits &= bits - 1;
        Some(x)
    })
}
