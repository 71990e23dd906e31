//! The rectangles in which a room could still go.

use super::{COLUMNS, ROWS, Rect};
use std::hint::select_unpredictable;
use wide::bytemuck::cast;
use wide::{u8x16, u32x4};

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

    /// What a rectangle has to spare beyond a floor of this size, with its walls and gaps, if that
    /// fits. The gaps take less of one that is at an edge of the map.
    #[inline(always)]
    pub fn slack(&self, index: usize, Size(width, height): Size, gap: (i32, i32)) -> Option<Size> {
        let (rect, pair) = (self.at(index), |across: i32, down: i32| (across | down << 8) as u32);
        let at_edge = Insets::at_least(Insets::of(WHOLE).0, rect.0);
        let inland = (!(at_edge | at_edge >> 16) & 0x8080) / 0x80 * 0xff;
        let margins = pair(gap.0 + 1, gap.1 + 1) + (pair(gap.0 - 1, gap.1 - 1) & inland);
        let floor = u32::from(u16::from_le_bytes([width, height]));
        let used =
            rect.0.wrapping_add(rect.0 >> 16).wrapping_add(floor + pair(3, 3) + margins) as u16;
        // The insets and the room together must be within the grid's 128 squares, each way.
        let [across, down] = 0x8080u16.wrapping_sub(used).to_le_bytes();
        ((used - 0x0101) & 0x8080 == 0).then_some(Size(across, down))
    }

    /// A bit for each of the first `count` slots that holds `inner`, by having no greater inset.
    /// Whole groups are tested, because a loop whose length varies costs more than the tests do.
    #[inline(always)]
    fn holding(&self, count: usize, inner: Insets) -> u64 {
        let inner: u8x16 = cast(u32x4::splat(inner.0));
        let four = |rects: &[u32; 4]| {
            let excess = cast::<_, u8x16>(*rects).saturating_sub(inner);
            u64::from(cast::<_, u32x4>(excess).simd_eq(u32x4::splat(0)).to_bitmask())
        };
        let groups = self.rects.as_chunks().0.as_chunks().0;
        let eight = |[first, second]: &[_; 2]| four(first) | four(second) << 4;
        let mut all = eight(&groups[0]);
        if count > GROUP {
            for (group, first) in groups.iter().zip((0..count).step_by(GROUP)).skip(1) {
                all |= eight(group) << first;
            }
        }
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
        let (others, mut count, mut sides) =
            (self.count, self.count, [(Insets::default(), false); 4]);
        for (side, edge) in sides.iter_mut().zip([0xff00_0000, 0xff_0000, 0xff00, 0xff]) {
            let rest = Insets(rect.0 & !edge | new_edges & edge);
            *side = (rest, (worth & edge != 0) & (self.holding(others, rest) == 0));
        }
        for (side, is_new) in sides {
            // Only a new one may overwrite what is past the end, since that can be met again.
            self.rects[select_unpredictable(is_new, count, SLOTS - 1) % SLOTS] = side.0;
            count += usize::from(is_new);
        }
        self.count = count.min(MOST);
    }
}
