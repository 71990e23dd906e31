//! A set of squares, as a word of bits for each column.

use super::{ALL_COLUMNS, COLUMNS, Rect, Spot};
use std::ops::{Deref, DerefMut};

/// Columns are worked on so many at a time, since a loop whose length varies costs more than that.
const RUN: usize = 16;

#[derive(Clone)]
pub struct Columns([u32; ALL_COLUMNS as usize]);

impl Default for Columns {
    fn default() -> Self {
        Self([0; _])
    }
}

impl Columns {
    #[inline(always)]
    pub fn has(&self, spot: Spot) -> bool {
        self.0[usize::from(spot.x() as u8)] >> spot.y() & 1 == 1
    }

    #[inline(always)]
    pub fn add(&mut self, spot: Spot) {
        self.0[usize::from(spot.x() as u8)] |= 1 << spot.y();
    }

    #[inline(always)]
    pub fn add_all(&mut self, rect: Rect) {
        let mut left = rect.left;
        loop {
            let (run, masks) = (self.run::<RUN>(left), masks::<RUN>(rect.right + 1 - left));
            let mut joined = [0; RUN];
            for at in 0..RUN {
                joined[at] = run[at] | rect.rows() & masks[at];
            }
            *self.0[left as usize..].first_chunk_mut().expect("it has just been read") = joined;
            left += RUN as i32;
            if left > rect.right {
                return;
            }
        }
    }

    #[inline(always)]
    fn run<const LENGTH: usize>(&self, left: i32) -> &[u32; LENGTH] {
        self.0[left as usize..].first_chunk().expect("described areas come after the game's own")
    }

    /// The first of its squares within a rectangle, going column by column.
    #[inline(always)]
    pub fn first_within(&self, rect: Rect) -> Option<Spot> {
        // Any random room and its gaps are within this many columns.
        const WIDEST: usize = 24;
        let (run, masks) = (self.run::<WIDEST>(rect.left), masks::<WIDEST>(rect.width()));
        let mut any = 0;
        for at in 0..WIDEST {
            any |= run[at] & masks[at];
        }
        let is_clear = (any & rect.rows() == 0) & (rect.width() <= WIDEST as i32);
        if is_clear { None } else { self.search(rect) }
    }

    #[cold]
    fn search(&self, rect: Rect) -> Option<Spot> {
        let rows = |x: i32| self.0[x as usize] & rect.rows();
        (rect.left..=rect.right)
            .find(|&x| rows(x) != 0)
            .map(|x| Spot::at(x, rows(x).trailing_zeros() as i32))
    }
}

/// All ones for the first `count` columns of a run, and zero for the rest.
#[inline(always)]
fn masks<const LENGTH: usize>(count: i32) -> &'static [u32; LENGTH] {
    const HALF: usize = 2 * RUN;
    static EDGE: [u32; 2 * HALF] = {
        let mut edge = [0; _];
        let mut at = 0;
        while at < HALF {
            (edge[at], at) = (u32::MAX, at + 1);
        }
        edge
    };
    EDGE[HALF - (count as usize).min(HALF)..].first_chunk().expect("no run is longer than half")
}

/// The game's own columns.
impl Deref for Columns {
    type Target = [u32; COLUMNS as usize];

    #[inline(always)]
    fn deref(&self) -> &Self::Target {
        self.0.first_chunk().expect("described areas come after them")
    }
}

impl DerefMut for Columns {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut Self::Target {
        self.0.first_chunk_mut().expect("described areas come after them")
    }
}
