//! Where a room's walls stand on an 80 by 24 screen (`do_rooms`).

use crate::random::Dice;

pub const COLUMNS: i32 = 80;
pub const LINES: i32 = 24;
const CELL: Point = Point { x: COLUMNS / 3, y: LINES / 3 };
/// Two squares of floor and two of wall.
const SMALLEST: i32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

/// One of the nine cells, numbered in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell(pub u8);

impl Cell {
    pub fn column(self) -> u8 {
        self.0 % 3
    }

    pub fn row(self) -> u8 {
        self.0 / 3
    }

    fn corner(self) -> Point {
        Point { x: i32::from(self.column()) * CELL.x + 1, y: i32::from(self.row()) * CELL.y }
    }

    /// Where passages meet if its room is gone.
    pub fn junction(self, dice: &mut Dice) -> Point {
        let Point { x, y } = self.corner();
        Point { x: x + dice.die(CELL.x - 2), y: y + dice.die(CELL.y - 2) }
    }
}

/// A room, walls included.
#[derive(Clone, Copy, Debug)]
pub struct Outline {
    pub cell: Cell,
    pub corner: Point,
    pub width: i32,
    pub height: i32,
}

impl Outline {
    /// A room that would touch the message line is drawn again, so the top row's are shorter.
    pub fn new(dice: &mut Dice, cell: Cell) -> Self {
        loop {
            let mut dice = dice.handful();
            let width = dice.between(SMALLEST, CELL.x - 1);
            let height = dice.between(SMALLEST, CELL.y - 1);
            let Point { x, y } = cell.corner();
            let corner =
                Point { x: x + dice.below(CELL.x - width), y: y + dice.below(CELL.y - height) };
            if corner.y > 0 {
                return Self { cell, corner, width, height };
            }
        }
    }

    pub fn floor_area(self) -> i32 {
        (self.width - 2) * (self.height - 2)
    }

    pub fn far_corner(self) -> Point {
        Point { x: self.corner.x + self.width - 1, y: self.corner.y + self.height - 1 }
    }

    pub fn random_square(self, dice: &mut Dice) -> Point {
        let Point { x, y } = self.corner;
        Point { x: x + dice.die(self.width - 2), y: y + dice.die(self.height - 2) }
    }
}
