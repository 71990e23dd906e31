//! The passages of a maze (`walkfrom`, `create_maze`).

use super::{COLUMNS, Map, Mark, ROWS, Rect, Spot, Terrain};
use crate::games::nethack::data::OuterMeasure;
use crate::random::Dice;

/// A maze with its outer walls. Its cells are the squares whose coordinates are both odd.
pub const MAZE: Rect = Rect { left: 2, top: 2, right: COLUMNS - 2, bottom: ROWS - 1 };
const CELLS: (i32, i32) = (38, 9);
/// The game's own figure for a maze's area, which shares are taken of.
const AREA: i32 = 76 * 18;
const WAYS: [(i32, i32); 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];

/// The percentage of a maze that is left around some rectangles, if that is over a tenth.
pub fn share_around(covers: &[Rect], measure: OuterMeasure) -> Option<i32> {
    let counted = Rect { left: 2, top: 0, right: COLUMNS - 3, bottom: ROWS - 2 };
    let is_covered = |spot: &Spot| covers.iter().any(|cover| cover.has(*spot));
    let left = AREA - counted.spots().filter(is_covered).count() as i32;
    let whole = match measure {
        OuterMeasure::Whole => AREA,
        OuterMeasure::Half => AREA / 2,
    };
    (left > whole / 10).then_some(100 * left / whole)
}

/// One of the varied kinds of maze.
#[derive(Clone, Copy)]
pub struct MazeStyle {
    /// How wide its passages are, and how thick its walls.
    passage: i32,
    wall: i32,
    /// Whether it is corridors in solid rock.
    pub is_dug: bool,
    has_dead_ends: bool,
}

impl MazeStyle {
    pub fn roll(dice: &mut Dice, can_be_wide: bool) -> Self {
        let mut hand = dice.handful();
        let is_scaled = can_be_wide & hand.one_in(2);
        let passage = if is_scaled { hand.between(1, 4) } else { 1 };
        let wall = if is_scaled { (hand.between(1, 4) - passage).max(1) } else { 1 };
        Self { passage, wall, is_dug: hand.one_in(3), has_dead_ends: !hand.one_in(5) }
    }

    /// How many fit, across and down.
    fn cells(self) -> (i32, i32) {
        let pitch = self.passage + self.wall;
        (MAZE.right / pitch - 1, MAZE.bottom / pitch - 1)
    }

    /// A block of about as many squares as its cells, and the ways between them.
    pub fn open_ground(self) -> Rect {
        let (across, down) = self.cells();
        let squares = across * down * self.passage * (self.passage + self.wall);
        Rect { right: MAZE.left + squares / MAZE.height(), ..MAZE }
    }

    /// What a row or column of the narrowest maze becomes: where it starts, and its breadth.
    fn stretched(self, line: i32) -> (i32, i32) {
        let start = 3 + (line - 3) / 2 * (self.passage + self.wall);
        if line % 2 == 1 { (start, self.passage) } else { (start + self.passage, self.wall) }
    }
}

impl Map {
    /// Carves every cell that `covers` leave, starting from `start`.
    pub fn carve_maze(&mut self, walls: Terrain, covers: &[Rect], start: Spot) {
        self.grid.clear();
        self.grid.fill(MAZE, walls);
        cells(CELLS).for_each(|cell| self.grid[cell].marks |= Mark::Seen);
        self.cover(covers);
        [start].into_iter().chain(cells(CELLS)).for_each(|cell| self.carve_from(cell));
    }

    /// Carves its cells at their narrowest, and then stretches them.
    pub fn carve_styled_maze(&mut self, style: MazeStyle, walls: Terrain) {
        let size @ (across, down) = style.cells();
        self.grid.clear();
        cells(size).for_each(|cell| self.grid[cell].marks |= Mark::Seen);
        let start = cell(self.dice.below(across), self.dice.below(down));
        self.carve_from(start);
        if !style.has_dead_ends {
            cells(size).for_each(|cell| self.open_dead_end(cell));
        }

        let narrow = Rect::sized(3, 3, 2 * across - 1, 2 * down - 1);
        self.trail.clear();
        self.trail.extend(narrow.spots().filter(|&it| self.grid[it].terrain == Terrain::Floor));
        let (open, rest) = match style.is_dug {
            true => (Terrain::Corridor, Terrain::Stone),
            false => (Terrain::Floor, walls),
        };
        let beyond = |last: i32| style.stretched(last).0 + style.passage;
        let (right, bottom) = (beyond(narrow.right), beyond(narrow.bottom));
        self.grid.fill(Rect { right, bottom, ..MAZE }, rest);
        for spot in &self.trail {
            let ((left, width), (top, height)) =
                (style.stretched(spot.x()), style.stretched(spot.y()));
            let passage = Rect::sized(left, top, width, height);
            self.grid.fill(passage, open);
            self.grid.dug.add_all(passage);
        }
    }

    /// Gives a cell with one way out a second (`maze_remove_deadends`).
    fn open_dead_end(&mut self, cell: Spot) {
        let is_open = |dx, dy| self.grid[cell.step(dx, dy)].terrain == Terrain::Floor;
        let (mut walls, mut count, mut exits) = ([cell; 4], 0, 0);
        for (dx, dy) in WAYS {
            walls[count] = cell.step(dx, dy);
            count += usize::from(!is_open(dx, dy) && is_open(2 * dx, 2 * dy));
            // It takes a cell that was never reached for a way out.
            exits +=
                i32::from(is_open(dx, dy) || self.grid[cell.step(2 * dx, 2 * dy)].has(Mark::Seen));
        }
        if is_open(0, 0) && exits == 1 && count > 0 {
            let wall = self.dice.pick(&walls[..count]);
            self.grid[wall] = Terrain::Floor.into();
        }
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
            for (dx, dy) in WAYS {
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
            // In backing up, the game comes to the new cell again in place of this one. So a cell
            // has two ways on at most, and a few are never reached.
            self.trail.pop();
            self.trail.extend([cell.step(2 * dx, 2 * dy); 2]);
        }
    }
}

fn cells((across, down): (i32, i32)) -> impl Iterator<Item = Spot> {
    (0..across).flat_map(move |x| (0..down).map(move |y| cell(x, y)))
}

#[inline(always)]
fn cell(x: i32, y: i32) -> Spot {
    Spot::at(3 + 2 * x, 3 + 2 * y)
}
