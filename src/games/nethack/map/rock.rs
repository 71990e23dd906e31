//! How much solid rock and water a level has (`mineralize`).

use super::{COLUMNS, Map, ROWS, Rect, Terrain};

/// The squares that can have gold, gems or kelp.
pub const INTERIOR: Rect = Rect { left: 2, top: 1, right: COLUMNS - 3, bottom: ROWS - 2 };

impl Map {
    /// The squares of stone with nothing but stone around them, within the level's outline.
    pub fn solid_rock(&self) -> u32 {
        let dug = &*self.grid.dug;
        let rows = dug.iter().fold(0, |all, column| all | column);
        let is_dug = |column: &u32| *column != 0;
        let (Some(left), Some(right)) = (dug.iter().position(is_dug), dug.iter().rposition(is_dug))
        else {
            return 0;
        };
        let (top, bottom) = (rows.trailing_zeros() as i32, rows.ilog2() as i32);
        let outline = Rect { left: left as i32, top, right: right as i32, bottom };
        let Some(within) = outline.overlap(INTERIOR) else { return 0 };
        let mut squares = 0;
        for x in within.left as usize..within.right as usize + 1 {
            let near = dug[x - 1] | dug[x] | dug[x + 1];
            squares += (!(near | near << 1 | near >> 1) & within.rows()).count_ones();
        }
        squares
    }

    pub fn squares_of(&self, terrain: Terrain, within: Rect) -> u32 {
        within.spots().filter(|&spot| self.grid[spot].terrain == terrain).count() as u32
    }
}
