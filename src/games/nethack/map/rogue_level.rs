//! The Rogue level: rooms on a three by three grid (`makeroguerooms`).

use super::Map;
use super::doors::{Secrecy, Side};
use super::terrain::Terrain;
use super::{Rect, Spot};

const SIDE: usize = 3;
pub const ROGUE_CELLS: i32 = (SIDE * SIDE) as i32;
/// One cell in so many has no room.
pub const EMPTY_ROGUE_CELL: i32 = 5;

pub struct Cells([Cell; SIDE * SIDE]);

#[derive(Clone, Copy, Default)]
struct Cell {
    /// Its room's floor, or the one square where corridors meet if it has none.
    floor: Rect,
    room: Option<usize>,
    /// A bit for each cell that it is joined to.
    joined: u16,
}

impl Map {
    pub fn lay_rogue_level(&mut self, with_corridors: bool) {
        let mut cells = self.place_rogue_rooms();
        self.draw_rooms();
        if with_corridors {
            self.join_cells(&mut cells.0);
        }
    }

    pub fn place_rogue_rooms(&mut self) -> Cells {
        self.grid.dug.clear();
        let mut cells = [Cell::default(); _];
        cells.iter_mut().enumerate().for_each(|(index, cell)| *cell = self.rogue_cell(index));
        Cells(cells)
    }

    fn join_cells(&mut self, cells: &mut [Cell]) {
        self.number_rooms();
        let start = self.dice.below(cells.len() as i32) as usize;
        self.wander(cells, start);
        for (index, cell) in cells.iter().enumerate() {
            for (other, way) in [(index + SIDE, Side::South), (index + 1, Side::East)] {
                if cell.joined >> other & 1 == 1 {
                    self.rogue_corridor(cell, &cells[other], way);
                }
            }
        }
    }

    #[inline(always)]
    fn rogue_cell(&mut self, index: usize) -> Cell {
        let (column, row) = ((index % SIDE) as i32, (index / SIDE) as i32);
        let (left, top, rows) = (1 + 26 * column, 7 * row, if row == 2 { 5 } else { 4 });
        let mut hand = self.dice.handful();
        let (width, height) = (hand.between(2, 23), hand.between(2, rows));
        if hand.one_in(EMPTY_ROGUE_CELL) && (!self.rooms.is_empty() || column.max(row) < 2) {
            return Cell {
                floor: Rect::sized(left + width, top + height, 1, 1),
                ..Cell::default()
            };
        }
        let (x, y) = (hand.between(1, 24 - width), hand.between(1, rows + 1 - height));
        let floor = Rect::sized(left + x, top + y, width, height);
        self.add_room(floor, None);
        Cell { floor, room: Some(self.rooms.len() - 1), joined: 0 }
    }

    /// Joins cells as a maze does, but with a chance of a second way into each (`miniwalk`).
    fn wander(&mut self, cells: &mut [Cell], mut here: usize) {
        loop {
            let (column, row) = (here % SIDE, here / SIDE);
            let near = [(column > 0, -1), (column < 2, 1), (row > 0, -3), (row < 2, 3)];
            let (mut ways, mut count) = ([0; 4], 0);
            for there in near.iter().filter(|way| way.0).map(|way| here.wrapping_add_signed(way.1))
            {
                if cells[here].joined >> there & 1 == 0
                    && (cells[there].joined == 0 || self.dice.one_in(10))
                {
                    ways[count] = there;
                    count += 1;
                }
            }
            if count == 0 {
                return;
            }
            let there = self.dice.pick(&ways[..count]);
            cells[here].joined |= 1 << there;
            cells[there].joined |= 1 << here;
            here = there;
            self.wander(cells, here);
        }
    }

    /// Two straight runs with a jog between them.
    fn rogue_corridor(&mut self, from: &Cell, to: &Cell, side: Side) {
        let (dx, dy) = if side == Side::East { (1, 0) } else { (0, 1) };
        let (start, end) = (self.rogue_exit(from, side), self.rogue_exit(to, side.opposite()));
        let length = (end.x() - start.x()) * dx + (end.y() - start.y()) * dy;
        let run = self.dice.between(0, length.max(0));
        let corners = [
            start,
            start.step(dx * run, dy * run),
            end.step(dx * (run - length), dy * (run - length)),
            end,
        ];
        for pair in corners.windows(2) {
            let (a, b) = (pair[0], pair[1]);
            let (left, top) = (a.x().min(b.x()), a.y().min(b.y()));
            self.grid.fill(
                Rect { left, top, right: a.x().max(b.x()), bottom: a.y().max(b.y()) },
                Terrain::Corridor,
            );
        }
    }

    /// Where a corridor leaves a cell: outside a new doorway, if it has a room.
    fn rogue_exit(&mut self, cell: &Cell, side: Side) -> Spot {
        let Some(room) = cell.room else { return Spot::at(cell.floor.left, cell.floor.top) };
        let mut hand = self.dice.handful();
        let site = self.doors.site(room, side, &mut hand);
        self.doors.add((&mut self.rooms[room], &mut self.grid), site, Secrecy::CORRIDOR, &mut hand);
        let door = site.spot;
        if self.grid[door].terrain == Terrain::ClosedDoor {
            self.grid[door].terrain = Terrain::Doorway;
        }
        door + side.outwards()
    }
}
