//! Squares, steps and rectangles.

use crate::random::Dice;
use std::ops::{Add, Mul, Neg};

pub const COLUMNS: i32 = 80;
pub const ROWS: i32 = 21;
pub const ALL_COLUMNS: i32 = 256;
/// Squares in a column. Those past the last row stay stone, and serve as a border.
pub const STRIDE: i32 = 32;

/// The eight directions, going round.
pub const DIRECTIONS: [(i32, i32); 8] =
    [(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spot(i32);

impl Spot {
    /// A square of stone in the corner, for a thing whose square does not matter.
    pub const NOWHERE: Self = Self(0);

    /// Its position when the columns are laid end to end.
    #[inline(always)]
    pub(super) fn index(self) -> usize {
        self.0 as usize
    }

    #[inline(always)]
    pub fn at(x: i32, y: i32) -> Self {
        Self(x * STRIDE + y)
    }

    #[inline(always)]
    pub fn x(self) -> i32 {
        self.0 >> STRIDE.ilog2()
    }

    #[inline(always)]
    pub fn y(self) -> i32 {
        self.0 & (STRIDE - 1)
    }

    #[inline(always)]
    pub fn step(self, dx: i32, dy: i32) -> Self {
        Self(self.0 + dx * STRIDE + dy)
    }

    /// Whether it is among the squares to the right of the game's own, where described areas lie.
    pub fn is_described(self) -> bool {
        self.x() >= COLUMNS
    }
}

/// A move along a row or a column, mostly to the next square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stride(i32);

impl Stride {
    #[inline(always)]
    pub const fn new(dx: i32, dy: i32) -> Self {
        Self(dx * STRIDE + dy)
    }

    #[inline(always)]
    pub fn is_vertical(self) -> bool {
        self.0 & 1 == 1
    }

    /// 1 to the east or south, and -1 to the west or north.
    #[inline(always)]
    pub fn sign(self) -> i32 {
        self.0 >> 31 | 1
    }

    /// West if `far` is negative, and else east.
    #[inline(always)]
    pub fn along_row(far: i32) -> Self {
        Self::new(far >> 31 | 1, 0)
    }

    /// North if `far` is negative, and else south.
    #[inline(always)]
    pub fn along_column(far: i32) -> Self {
        Self::new(0, far >> 31 | 1)
    }
}

impl Neg for Stride {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Mul<i32> for Stride {
    type Output = Self;

    #[inline(always)]
    fn mul(self, times: i32) -> Self {
        Self(self.0 * times)
    }
}

impl Add<Stride> for Spot {
    type Output = Self;

    #[inline(always)]
    fn add(self, step: Stride) -> Self {
        Self(self.0 + step.0)
    }
}

/// All four edges are inside it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Rect {
    pub const fn sized(left: i32, top: i32, width: i32, height: i32) -> Self {
        Self { left, top, right: left + width - 1, bottom: top + height - 1 }
    }

    pub fn width(self) -> i32 {
        self.right - self.left + 1
    }

    pub fn height(self) -> i32 {
        self.bottom - self.top + 1
    }

    pub fn area(self) -> i32 {
        self.width() * self.height()
    }

    #[inline(always)]
    pub fn grown(self, by: i32) -> Self {
        let Self { left, top, right, bottom } = self;
        Self { left: left - by, top: top - by, right: right + by, bottom: bottom + by }
    }

    #[inline(always)]
    pub fn has(self, spot: Spot) -> bool {
        self.holds(Self::sized(spot.x(), spot.y(), 1, 1))
    }

    #[inline(always)]
    pub fn holds(self, inner: Self) -> bool {
        (inner.left >= self.left)
            & (inner.top >= self.top)
            & (inner.right <= self.right)
            & (inner.bottom <= self.bottom)
    }

    #[inline(always)]
    pub fn overlap(self, other: Self) -> Option<Self> {
        Some(self.clipped(other)).filter(|it| (it.left <= it.right) & (it.top <= it.bottom))
    }

    /// The part within another, which must overlap it.
    #[inline(always)]
    pub fn clipped(self, other: Self) -> Self {
        let greater = |a: i32, b: i32| std::hint::select_unpredictable(a > b, a, b);
        let lesser = |a: i32, b: i32| std::hint::select_unpredictable(a < b, a, b);
        Self {
            left: greater(self.left, other.left),
            top: greater(self.top, other.top),
            right: lesser(self.right, other.right),
            bottom: lesser(self.bottom, other.bottom),
        }
    }

    /// Column by column, as the game goes through a room.
    #[inline(always)]
    pub fn spots(self) -> impl Iterator<Item = Spot> + Clone {
        let (mut x, mut y) = (self.left, self.top);
        std::iter::from_fn(move || {
            let spot = (x <= self.right).then(|| Spot::at(x, y))?;
            (x, y) =
                std::hint::select_unpredictable(y >= self.bottom, (x + 1, self.top), (x, y + 1));
            Some(spot)
        })
    }

    #[inline(always)]
    pub fn random_spot(self, dice: &mut Dice) -> Spot {
        let mut hand = dice.handful();
        Spot::at(hand.between(self.left, self.right), hand.between(self.top, self.bottom))
    }
}
