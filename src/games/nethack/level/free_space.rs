//! The rectangles in which a room could still go.

use super::map::{COLUMNS, ROWS, Rect};

const MOST: usize = 50;
/// The gap that a room keeps from its neighbours, across and down.
pub const GAP: (i32, i32) = (4, 3);

/// Rectangles may overlap. A room picks among them evenly, so their exact list decides the odds.
pub struct FreeSpace {
    rects: [Rect; MOST],
    count: usize,
}

impl FreeSpace {
    pub fn whole_level() -> Self {
        let mut rects = [Rect::default(); MOST];
        rects[0] = Rect::sized(0, 0, COLUMNS, ROWS);
        Self { rects, count: 1 }
    }

    #[inline(always)]
    pub fn rects(&self) -> &[Rect] {
        &self.rects[..self.count]
    }

    #[inline(always)]
    pub fn around(&self, inner: Rect) -> Option<Rect> {
        self.rects().iter().copied().find(|rect| rect.holds(inner))
    }

    /// Replaces `rect`, and any other that `taken` touches, by what is left on each side.
    pub fn take(&mut self, rect: Rect, taken: Rect) {
        if let Some(index) = self.rects().iter().position(|other| *other == rect) {
            self.count -= 1;
            self.rects[index] = self.rects[self.count];
        }
        // The list changes underfoot, so a rectangle can be met twice, as it is in the game.
        for index in (0..self.count).rev() {
            if let Some(overlap) = self.rects[index].overlap(taken) {
                self.take(self.rects[index], overlap);
            }
        }
        let worth =
            |room: i32, at_edge: bool, gap: i32| room > 5 + if at_edge { gap + 1 } else { 2 * gap };
        if worth(taken.top - rect.top, rect.bottom == ROWS - 1, GAP.1) {
            self.add(Rect { bottom: taken.top - 2, ..rect });
        }
        if worth(taken.left - rect.left, rect.right == COLUMNS - 1, GAP.0) {
            self.add(Rect { right: taken.left - 2, ..rect });
        }
        if worth(rect.bottom - taken.bottom, rect.top == 0, GAP.1) {
            self.add(Rect { top: taken.bottom + 2, ..rect });
        }
        if worth(rect.right - taken.right, rect.left == 0, GAP.0) {
            self.add(Rect { left: taken.right + 2, ..rect });
        }
    }

    #[inline]
    fn add(&mut self, rect: Rect) {
        if self.count < MOST && self.around(rect).is_none() {
            self.rects[self.count] = rect;
            self.count += 1;
        }
    }
}
