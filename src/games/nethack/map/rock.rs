//! How much solid rock and water a level has (`mineralize`).

use super::square_set::Columns;
use super::{COLUMNS, Map, ROWS, Rect, Terrain};
use wide::u64x2;

/// The squares that can have gold, gems or kelp.
pub const INTERIOR: Rect = Rect { left: 2, top: 1, right: COLUMNS - 3, bottom: ROWS - 2 };

impl Map {
    /// The squares of stone with nothing but stone around them, within the level's outline.
    pub fn solid_rock(&self) -> u32 {
        let dug = self.grid.dug.rows();
        let columns = dug.iter().fold(Columns::default(), |all, &row| all | row).bits();
        let is_dug = |row: &Columns| !row.is_empty();
        let (Some(top), Some(bottom)) = (dug.iter().position(is_dug), dug.iter().rposition(is_dug))
        else {
            return 0;
        };
        let (left, right) = (columns.trailing_zeros() as i32, columns.ilog2() as i32);
        let outline = Rect { left, top: top as i32, right, bottom: bottom as i32 };
        let Some(within) = outline.overlap(INTERIOR) else { return 0 };
        // The processor works on two overlapping parts of a row side by side.
        const SECOND: i32 = COLUMNS - u64::BITS as i32;
        let parts =
            |row: Columns| u64x2::from_array([row.bits() as u64, (row.bits() >> SECOND) as u64]);
        let (columns, west) = (within.columns().bits(), (1 << (COLUMNS / 2)) - 1);
        let counted =
            u64x2::from_array([(columns & west) as u64, ((columns & !west) >> SECOND) as u64]);
        let rows = &dug[within.top as usize - 1..=within.bottom as usize + 1];
        let (mut above, mut level, mut squares) = (parts(rows[0]), parts(rows[1]), u64x2::splat(0));
        for below in rows[2..].iter().map(|&row| parts(row)) {
            let near = above | level | below;
            let rock = !(near | near << 1u32 | near >> 1u32) & counted;
            let [west, east] = rock.to_array();
            squares += u64x2::from_array([west.count_ones().into(), east.count_ones().into()]);
            (above, level) = (level, below);
        }
        squares.to_array().iter().sum::<u64>() as u32
    }

    pub fn squares_of(&self, terrain: Terrain, within: Rect) -> u32 {
        within.spots().filter(|&spot| self.grid[spot].terrain == terrain).count() as u32
    }
}
