//! The grid of squares.
//!
//! To the right of the game's 80 columns lies an annex, where special levels lay out the areas that
//! are described by their facts and have no map of their own.

use super::columns::Columns;
use super::terrain::{DOORS, FURNITURE, Terrain, WATER};
use crate::random::Dice;
use enumset::{EnumSet, EnumSetType};
use std::ops::{Add, Index, IndexMut, Neg};

pub const COLUMNS: i32 = 80;
pub const ROWS: i32 = 21;
pub const ALL_COLUMNS: i32 = 256;
/// Squares in a column. Those past the last row stay stone, and serve as a border.
const STRIDE: i32 = 32;
const SQUARES: usize = (ALL_COLUMNS * STRIDE) as usize;
const MAIN_SQUARES: usize = (COLUMNS * STRIDE) as usize;

/// The eight directions, going round.
pub const DIRECTIONS: [(i32, i32); 8] =
    [(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spot(i32);

impl Spot {
    #[inline(always)]
    pub fn at(x: i32, y: i32) -> Self {
        Self(x * STRIDE + y)
    }

    #[inline(always)]
    pub fn x(self) -> i32 {
        self.0 >> STRIDE.ilog2()
    }

    #[inline(always)]
    pub fn y(self) -> i32 {
        self.0 & (STRIDE - 1)
    }

    #[inline(always)]
    pub fn step(self, dx: i32, dy: i32) -> Self {
        Self(self.0 + dx * STRIDE + dy)
    }

    pub fn in_annex(self) -> bool {
        self.x() >= COLUMNS
    }
}

/// A move to the next square in a row or a column.
#[derive(Clone, Copy)]
pub struct Step(i32);

impl Step {
    #[inline(always)]
    pub const fn new(dx: i32, dy: i32) -> Self {
        Self(dx * STRIDE + dy)
    }

    #[inline(always)]
    pub fn is_vertical(self) -> bool {
        self.0 & 1 == 1
    }

    /// 1 to the east or south, and -1 to the west or north.
    #[inline(always)]
    pub fn sign(self) -> i32 {
        self.0 >> 31 | 1
    }

    /// To the east or south.
    #[inline(always)]
    pub fn forwards(self) -> Self {
        Self(self.0.abs())
    }
}

impl Neg for Step {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Add<Step> for Spot {
    type Output = Self;

    #[inline(always)]
    fn add(self, step: Step) -> Self {
        Self(self.0 + step.0)
    }
}

/// All four edges are inside it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Rect {
    pub const fn sized(left: i32, top: i32, width: i32, height: i32) -> Self {
        Self { left, top, right: left + width - 1, bottom: top + height - 1 }
    }

    pub fn width(self) -> i32 {
        self.right - self.left + 1
    }

    pub fn height(self) -> i32 {
        self.bottom - self.top + 1
    }

    pub fn area(self) -> i32 {
        self.width() * self.height()
    }

    #[inline(always)]
    pub fn grown(self, by: i32) -> Self {
        let Self { left, top, right, bottom } = self;
        Self { left: left - by, top: top - by, right: right + by, bottom: bottom + by }
    }

    #[inline(always)]
    pub fn has(self, spot: Spot) -> bool {
        self.holds(Self::sized(spot.x(), spot.y(), 1, 1))
    }

    #[inline(always)]
    pub fn holds(self, inner: Self) -> bool {
        (inner.left >= self.left)
            & (inner.top >= self.top)
            & (inner.right <= self.right)
            & (inner.bottom <= self.bottom)
    }

    #[inline(always)]
    pub fn overlap(self, other: Self) -> Option<Self> {
        let (left, top) = (self.left.max(other.left), self.top.max(other.top));
        let (right, bottom) = (self.right.min(other.right), self.bottom.min(other.bottom));
        ((left <= right) & (top <= bottom)).then_some(Self { left, top, right, bottom })
    }

    /// Column by column, as the game goes through a room.
    #[inline(always)]
    pub fn spots(self) -> impl Iterator<Item = Spot> + Clone {
        let (mut x, mut y) = (self.left, self.top);
        std::iter::from_fn(move || {
            let spot = (x <= self.right).then(|| Spot::at(x, y))?;
            (x, y) =
                std::hint::select_unpredictable(y >= self.bottom, (x + 1, self.top), (x, y + 1));
            Some(spot)
        })
    }

    #[inline(always)]
    pub fn random_spot(self, dice: &mut Dice) -> Spot {
        let mut hand = dice.handful();
        Spot::at(hand.between(self.left, self.right), hand.between(self.top, self.bottom))
    }

    /// Its rows, as bits.
    #[inline(always)]
    pub fn rows(self) -> u32 {
        (2 << self.bottom) - (1 << self.top)
    }
}

#[derive(Debug, EnumSetType)]
#[enumset(repr = "u8")]
pub enum Mark {
    Monster,
    Trap,
    Boulder,
    /// What lies here is for sale.
    Shop,
    /// A mimic takes the place of this square's stock.
    Mimic,
    /// In the annex: whether a boulder has room to roll through here.
    Runway,
    Cramped,
    /// A cave's square that has been given to a region.
    Seen,
}

#[derive(Clone, Copy, Debug, Default)]
#[repr(align(2))]
pub struct Square {
    pub terrain: Terrain,
    pub marks: EnumSet<Mark>,
}

impl Square {
    #[inline(always)]
    pub fn has(self, mark: Mark) -> bool {
        self.marks.contains(mark)
    }

    /// Whether it is no place for a trap or for furniture (`occupied`).
    #[inline(always)]
    pub fn is_occupied(self) -> bool {
        self.has(Mark::Trap) | self.terrain.is(FURNITURE | WATER | Terrain::Lava)
    }
}

impl From<Terrain> for Square {
    #[inline(always)]
    fn from(terrain: Terrain) -> Self {
        Self { terrain, marks: EnumSet::new() }
    }
}

pub struct Map {
    squares: [Square; SQUARES],
    /// The squares that are not solid stone. Corridors are recorded here alone.
    pub dug: Columns,
}

impl Default for Map {
    fn default() -> Self {
        Self { squares: [Square::default(); _], dug: Columns::default() }
    }
}

impl Map {
    /// Turns the game's columns to stone, but for the record of what is dug.
    pub fn clear_squares(&mut self) {
        self.squares[..MAIN_SQUARES].fill(Square::default());
    }

    pub fn clear(&mut self) {
        self.clear_squares();
        self.dug.fill(0);
    }

    pub fn annex(&self, end_column: i32) -> &[Square] {
        &self.squares[MAIN_SQUARES..(end_column * STRIDE) as usize]
    }

    pub fn set_annex(&mut self, squares: &[Square]) {
        self.squares[MAIN_SQUARES..][..squares.len()].copy_from_slice(squares);
    }

    #[inline]
    pub fn fill(&mut self, rect: Rect, terrain: Terrain) {
        for x in rect.left..rect.right + 1 {
            let top = Spot::at(x, rect.top).0 as usize;
            self.squares[top..][..rect.height() as usize].fill(terrain.into());
        }
    }

    /// Draws a room's floor and its walls, on stone.
    #[inline]
    pub fn draw_room(&mut self, floor: Rect) {
        let (walls, last) = (floor.grown(1), floor.height() as usize + 1);
        if !(3..8).contains(&last) {
            self.fill(walls, Terrain::Wall);
            self.fill(Rect { top: walls.top, bottom: walls.bottom, ..floor }, Terrain::EndWall);
            self.fill(Rect { left: walls.left, right: walls.right, ..floor }, Terrain::SideWall);
            return self.fill(floor, Terrain::Floor);
        }
        // Two runs of four squares, which may overlap, cover a random room's column with no loop.
        let (top, low) = (walls.top as usize % ROWS as usize, (last - 3) % 8);
        let runs = |inside: Terrain, ends: Terrain| {
            let head_end = if low == 0 { ends } else { inside };
            (
                [ends, inside, inside, head_end].map(Square::from),
                [inside, inside, inside, ends].map(Square::from),
            )
        };
        let draw = |column: &mut [Square; STRIDE as usize],
                    (head, tail): ([Square; 4], [Square; 4])| {
            column[top + low..][..4].copy_from_slice(&tail);
            column[top..][..4].copy_from_slice(&head);
        };
        let columns =
            &mut self.squares.as_chunks_mut().0[walls.left as usize..=walls.right as usize];
        if let [west, middle @ .., east] = columns {
            let (side, inner) =
                (runs(Terrain::SideWall, Terrain::Wall), runs(Terrain::Floor, Terrain::EndWall));
            middle.iter_mut().for_each(|column| draw(column, inner));
            draw(west, side);
            draw(east, side);
        }
    }

    #[inline(always)]
    pub fn dig(&mut self, spot: Spot, terrain: Terrain) {
        self[spot].terrain = terrain;
        self.dug.add(spot);
    }

    /// A square's terrain, with corridors.
    #[inline(always)]
    pub fn ground(&self, spot: Spot) -> Terrain {
        let terrain = self[spot].terrain;
        std::hint::select_unpredictable(
            (terrain == Terrain::Stone) & self.dug.has(spot),
            Terrain::Corridor,
            terrain,
        )
    }

    /// Whether a door is in line with this square (`bydoor`).
    #[inline(always)]
    pub fn is_by_door(&self, spot: Spot) -> bool {
        let is_door = |dx, dy| self[spot.step(dx, dy)].terrain.is(DOORS);
        is_door(-1, 0) | is_door(1, 0) | is_door(0, -1) | is_door(0, 1)
    }
}

impl Index<Spot> for Map {
    type Output = Square;

    #[inline(always)]
    fn index(&self, spot: Spot) -> &Square {
        &self.squares[spot.0 as usize % SQUARES]
    }
}

impl IndexMut<Spot> for Map {
    #[inline(always)]
    fn index_mut(&mut self, spot: Spot) -> &mut Square {
        &mut self.squares[spot.0 as usize % SQUARES]
    }
}
