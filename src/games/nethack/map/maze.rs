//! The passages of a maze (`walkfrom`).

use super::{COLUMNS, Map, Mark, ROWS, Rect, Spot, Terrain};

/// A maze with its outer walls. Its cells are the squares whose coordinates are both odd.
const MAZE: Rect = Rect { left: 2, top: 2, right: COLUMNS - 2, bottom: ROWS - 1 };
const CELLS: (i32, i32) = (38, 9);
/// The game's own figure for a maze's area, which shares are taken of.
const AREA: i32 = 76 * 18;

/// The percentage of a maze that is left around some rectangles, if that is over a tenth.
pub fn share_around(covers: &[Rect]) -> Option<i32> {
    let counted = Rect { left: 2, top: 0, right: COLUMNS - 3, bottom: ROWS - 2 };
    let is_covered = |spot: &Spot| covers.iter().any(|cover| cover.has(*spot));
    let left = AREA - counted.spots().filter(is_covered).count() as i32;
    (left > AREA / 10).then_some(100 * left / AREA)
}

impl Map {
    /// Carves every cell that `covers` leave, starting from `start`.
    pub fn carve_maze(&mut self, walls: Terrain, covers: &[Rect], start: Spot) {
        let cells = || (0..CELLS.0).flat_map(|x| (0..CELLS.1).map(move |y| cell(x, y)));
        self.grid.clear();
        self.grid.fill(MAZE, walls);
        cells().for_each(|cell| self.grid[cell].marks |= Mark::Seen);
        self.cover(covers);
        [start].into_iter().chain(cells()).for_each(|cell| self.carve_from(cell));
    }

    /// The same cells with no walls between them.
    pub fn lay_plain_maze(&mut self, covers: &[Rect]) {
        self.grid.clear();
        self.grid.fill(MAZE, Terrain::Floor);
        self.cover(covers);
    }

    /// Any cell, whatever is there (`mazexy`).
    #[inline(always)]
    pub fn random_cell(&mut self) -> Spot {
        let mut hand = self.dice.handful();
        cell(hand.below(CELLS.0), hand.below(CELLS.1))
    }

    /// A random walk that backs up at dead ends. The mark is on the cells that it has yet to reach.
    fn carve_from(&mut self, start: Spot) {
        if !self.grid[start].has(Mark::Seen) {
            return;
        }
        self.grid[start] = Terrain::Floor.into();
        self.trail.clear();
        self.trail.push(start);
        while let Some(&cell) = self.trail.last() {
            let (mut ways, mut count) = ([(0, 0); 5], 0);
            for (dx, dy) in [(0, -1), (1, 0), (0, 1), (-1, 0)] {
                ways[count] = (dx, dy);
                count += usize::from(self.grid[cell.step(2 * dx, 2 * dy)].has(Mark::Seen));
            }
            if count == 0 {
                self.trail.pop();
                continue;
            }
            let (dx, dy) = self.dice.pick(&ways[..count]);
            self.grid[cell.step(dx, dy)] = Terrain::Floor.into();
            self.grid[cell.step(2 * dx, 2 * dy)] = Terrain::Floor.into();
            self.trail.push(cell.step(2 * dx, 2 * dy));
        }
    }
}

#[inline(always)]
fn cell(x: i32, y: i32) -> Spot {
    Spot::at(3 + 2 * x, 3 + 2 * y)
}
