//! The rectangles in which a room could still go.

use super::{COLUMNS, ROWS, Rect};
use std::hint::select_unpredictable;
use wide::bytemuck::cast;
use wide::{i32x4, u8x16, u32x4};

/// The game keeps 50; the rest pad the list to whole groups.
const SLOTS: usize = 64;
const MOST: usize = 50;
const WHOLE: Rect = Rect::sized(0, 0, COLUMNS, ROWS);
const GROUP: usize = 8;
/// The gap that a room keeps from its neighbours, across and down.
pub const GAP: (i32, i32) = (4, 3);

/// A floor's width and height.
#[derive(Clone, Copy)]
#[repr(C, align(2))]
pub struct Size(pub u8, pub u8);

/// What is left of the grid's 128 squares each way, by a rectangle's insets and a room within it.
#[derive(Clone, Copy)]
pub struct Slack {
    /// Across and down, a byte each.
    used: u16,
}

impl Slack {
    #[inline(always)]
    pub fn is_enough(self) -> bool {
        (self.used - 0x0101) & 0x8080 == 0
    }

    /// Across and down, if it is enough.
    #[inline(always)]
    pub fn squares(self) -> [u8; 2] {
        (0x8080 - self.used).to_le_bytes()
    }
}

/// A rectangle's four distances from the edges of a 128 by 128 grid, a byte each, so that one
/// subtraction compares them all.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Insets(u32);

impl Insets {
    const TOPS: u32 = 0x8080_8080;

    #[inline(always)]
    fn of(rect: Rect) -> Self {
        Self(
            (rect.left | rect.top << 8 | (127 - rect.right) << 16 | (127 - rect.bottom) << 24)
                as u32,
        )
    }

    #[inline(always)]
    fn rect(self) -> Rect {
        let byte = |at: u32| (self.0 >> (8 * at) & 0xff) as i32;
        Rect { left: byte(0), top: byte(1), right: 127 - byte(2), bottom: 127 - byte(3) }
    }

    /// The top bit of each byte in which `bytes` is at least `least`.
    #[inline(always)]
    fn at_least(bytes: u32, least: u32) -> u32 {
        ((bytes | Self::TOPS) - least) & Self::TOPS
    }

    #[inline(always)]
    fn overlap(self, other: Self) -> Self {
        let own = (Self::at_least(self.0, other.0) >> 7) * 0xff;
        Self(self.0 & own | other.0 & !own)
    }

    /// The top bit of each side that has enough left beyond `taken` to be worth keeping. Less is
    /// enough where the opposite side is at the edge of the map.
    #[inline(always)]
    fn sides_worth_keeping(self, taken: Self) -> u32 {
        let bytes = |across: i32, down: i32| (across | down << 8) as u32 * 0x0001_0001;
        let at_edge = Self::at_least(Self::of(WHOLE).0, self.0).rotate_left(16);
        let spare = taken.0 - self.0;
        Self::at_least(spare, bytes(6 + 2 * GAP.0, 6 + 2 * GAP.1))
            | Self::at_least(spare, bytes(7 + GAP.0, 7 + GAP.1)) & at_edge
    }

    /// Two rectangles touch if one holds the other turned inside out.
    #[inline(always)]
    fn inside_out(self) -> Self {
        Self(0x7f7f_7f7f - self.0.rotate_left(16))
    }
}

/// The byte that gives way to the taken rectangle, in what is left above, left, below and right.
const EDGES: [u32; 4] = [0xff00_0000, 0x00ff_0000, 0x0000_ff00, 0x0000_00ff];

/// For four pairs of [`Insets`] at once: a rectangle holds another if it has no greater inset.
#[inline(always)]
fn each_holds(outer: u32x4, inner: u32x4) -> u32x4 {
    let excess = cast::<_, u8x16>(outer).saturating_sub(cast(inner));
    cast::<_, u32x4>(excess).simd_eq(u32x4::splat(0))
}

/// Rectangles may overlap. A room picks among them evenly, so their exact list decides the odds.
pub struct FreeSpace {
    /// Each is an [`Insets`].
    rects: [u32; SLOTS],
    count: usize,
}

impl FreeSpace {
    pub fn whole_level() -> Self {
        let mut rects = [0; SLOTS];
        rects[0] = Insets::of(WHOLE).0;
        Self { rects, count: 1 }
    }

    #[inline(always)]
    pub fn count(&self) -> usize {
        self.count
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> Rect {
        self.at(index).rect()
    }

    #[inline(always)]
    fn at(&self, index: usize) -> Insets {
        Insets(self.rects[index % SLOTS])
    }

    /// What a rectangle has to spare beyond a floor of this size, with its walls and gaps.
    /// The gaps take less of one that is at an edge of the map.
    #[inline(always)]
    pub fn slack(&self, index: usize, Size(width, height): Size, gap: (i32, i32)) -> Slack {
        let (rect, pair) = (self.at(index), |across: i32, down: i32| (across | down << 8) as u32);
        let at_edge = Insets::at_least(Insets::of(WHOLE).0, rect.0);
        let inland = (!(at_edge | at_edge >> 16) & 0x8080) / 0x80 * 0xff;
        let margins = pair(gap.0 + 1, gap.1 + 1) + (pair(gap.0 - 1, gap.1 - 1) & inland);
        let floor = u32::from(u16::from_le_bytes([width, height]));
        let used =
            rect.0.wrapping_add(rect.0 >> 16).wrapping_add(floor + pair(3, 3) + margins) as u16;
        Slack { used }
    }

    /// Goes through at least `count` slots by fours, each after the number of its first. It takes
    /// whole groups, because a loop whose length varies costs more than the tests do.
    #[inline(always)]
    fn each_group(&self, count: usize, mut each: impl FnMut(usize, u32x4)) {
        let mut four = |at: usize| each(4 * at, u32x4::from_array(self.rects.as_chunks().0[at]));
        (0..GROUP / 4).for_each(&mut four);
        if count > GROUP {
            (GROUP / 4..count.div_ceil(4)).for_each(four);
        }
    }

    /// A bit for each of the first `count` slots that holds `inner`.
    #[inline(always)]
    fn holding(&self, count: usize, inner: Insets) -> u64 {
        let mut all = 0;
        self.each_group(count, |first, four| {
            all |= u64::from(each_holds(four, u32x4::splat(inner.0)).to_bitmask()) << first;
        });
        all & ((1 << count) - 1)
    }

    pub fn around(&self, inner: Rect) -> Option<usize> {
        let holding = self.holding(self.count, Insets::of(inner));
        (holding != 0).then_some(holding.trailing_zeros() as usize)
    }

    /// Replaces one rectangle, and any other that `taken` touches, by what is left on each side.
    #[inline]
    pub fn take(&mut self, index: usize, taken: Rect) {
        self.split(index, Insets::of(taken));
    }

    /// It writes four slots at once, as they are about to be read: a narrower write would stall that.
    #[inline(always)]
    fn overwrite(&mut self, index: usize, Insets(rect): Insets) {
        let four = &mut self.rects.as_chunks_mut().0[index % SLOTS / 4];
        let is_it = u32x4::from_array([0, 1, 2, 3]).simd_eq(u32x4::splat(index as u32 % 4));
        *four = (is_it & u32x4::splat(rect) | !is_it & u32x4::from_array(*four)).to_array();
    }

    fn split(&mut self, index: usize, taken: Insets) {
        let rect = self.at(index);
        // An index past the end is that of a rectangle which has since been moved up, or is gone.
        let moved = || self.rects[..self.count].iter().position(|other| *other == rect.0);
        if let Some(index) = Some(index).filter(|&index| index < self.count).or_else(moved) {
            self.count -= 1;
            self.overwrite(index, self.at(self.count));
        }
        // The list changes underfoot, so a rectangle can be met twice, as it is in the game.
        let (mut untried, probe) = (self.count, taken.inside_out());
        while let Some(last) = self.holding(untried, probe).checked_ilog2() {
            untried = last as usize;
            self.split(untried, self.at(untried).overlap(taken));
        }
        // The game goes above, left, below and right. Each of those keeps three of the edges, so
        // none holds another, and all four can be tested before any is added.
        let (worth, new_edges) =
            (rect.sides_worth_keeping(taken).rotate_left(16), probe.0 + 0x0202_0202);
        if worth == 0 {
            return;
        }
        let edges = u32x4::from_array(EDGES);
        let sides = u32x4::splat(rect.0) & !edges | u32x4::splat(new_edges) & edges;
        let mut is_useless = (u32x4::splat(worth) & edges).simd_eq(u32x4::splat(0));
        self.each_group(self.count, |first, four| {
            // With the greatest insets, a slot past the end holds nothing.
            let slots = i32x4::splat(first as i32 + 1) + i32x4::from_array([0, 1, 2, 3]);
            let others = four | cast::<_, u32x4>(slots.simd_gt(i32x4::splat(self.count as i32)));
            for other in others.to_array() {
                is_useless |= each_holds(u32x4::splat(other), sides);
            }
        });
        let (mut count, is_useless) = (self.count, is_useless.to_bitmask());
        for (at, side) in sides.to_array().into_iter().enumerate() {
            let is_new = is_useless >> at & 1 == 0;
            // Only a new one may overwrite what is past the end, since that can be met again.
            self.rects[select_unpredictable(is_new, count, SLOTS - 1) % SLOTS] = side;
            count += usize::from(is_new);
        }
        self.count = count.min(MOST);
    }
}
