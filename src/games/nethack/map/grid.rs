//! The grid of squares.
//!
//! To the right of the game's 80 columns, special levels lay out the areas that are described by
//! their facts and have no map of their own.

use super::columns::Columns;
use super::geometry::STRIDE;
use super::terrain::{DOORS, FURNITURE};
use super::{ALL_COLUMNS, COLUMNS, ROWS, Rect, Spot, Terrain, WATER};
use enumset::{EnumSet, EnumSetType};
use std::ops::{Index, IndexMut};

const SQUARES: usize = (ALL_COLUMNS * STRIDE) as usize;
const MAIN_SQUARES: usize = (COLUMNS * STRIDE) as usize;

#[derive(Debug, EnumSetType)]
#[enumset(repr = "u8")]
pub enum Mark {
    Monster,
    Trap,
    Boulder,
    /// What lies here is for sale.
    Shop,
    /// In a described area: whether a boulder has room to roll through here.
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

pub struct SquareGrid {
    squares: [Square; SQUARES],
    /// The squares that are not solid stone. Corridors are recorded here alone.
    pub dug: Columns,
}

impl Default for SquareGrid {
    fn default() -> Self {
        Self { squares: [Square::default(); _], dug: Columns::default() }
    }
}

impl SquareGrid {
    /// Turns the game's columns to stone, but for the record of what is dug.
    pub fn clear_squares(&mut self) {
        self.squares[..MAIN_SQUARES].fill(Square::default());
    }

    pub fn clear(&mut self) {
        self.clear_squares();
        self.dug.fill(0);
    }

    pub fn described(&self, end_column: i32) -> &[Square] {
        &self.squares[MAIN_SQUARES..(end_column * STRIDE) as usize]
    }

    pub fn set_described(&mut self, squares: &[Square]) {
        self.squares[MAIN_SQUARES..][..squares.len()].copy_from_slice(squares);
    }

    #[inline]
    pub fn fill(&mut self, rect: Rect, terrain: Terrain) {
        for x in rect.left..rect.right + 1 {
            let top = Spot::at(x, rect.top).index();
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
            let (inside, ends) = (Square::from(inside), Square::from(ends));
            let head_end = if low == 0 { ends } else { inside };
            [(top + low, [inside, inside, inside, ends]), (top, [ends, inside, inside, head_end])]
        };
        #[inline(always)]
        fn draw(column: &mut [Square; STRIDE as usize], runs: [(usize, [Square; 4]); 2]) {
            let whole = "a column is longer than the map";
            *column[runs[0].0..].first_chunk_mut().expect(whole) = runs[0].1;
            *column[runs[1].0..].first_chunk_mut().expect(whole) = runs[1].1;
        }
        let columns =
            &mut self.squares.as_chunks_mut().0[walls.left as usize..=walls.right as usize];
        if let [west, middle @ .., east] = columns {
            let (side, inner) =
                (runs(Terrain::SideWall, Terrain::Wall), runs(Terrain::Floor, Terrain::EndWall));
            for column in middle {
                draw(column, inner);
            }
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

impl Index<Spot> for SquareGrid {
    type Output = Square;

    #[inline(always)]
    fn index(&self, spot: Spot) -> &Square {
        &self.squares[spot.index() % SQUARES]
    }
}

impl IndexMut<Spot> for SquareGrid {
    #[inline(always)]
    fn index_mut(&mut self, spot: Spot) -> &mut Square {
        &mut self.squares[spot.index() % SQUARES]
    }
}
