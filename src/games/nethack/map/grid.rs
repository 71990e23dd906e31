//! The grid of squares.
//!
//! To the right of the game's 80 columns, special levels lay out the areas that are described by
//! their facts and have no map of their own.

use super::geometry::STRIDE;
use super::square_set::SquareSet;
use super::terrain::{DOORS, FURNITURE};
use super::{ALL_COLUMNS, COLUMNS, ROWS, Rect, Spot, Terrain, WATER};
use crate::random::Dice;
use enumset::{EnumSet, EnumSetType};
use std::hint::select_unpredictable;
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
    pub dug: SquareSet,
    /// Settles which squares of those corridors are secret.
    pub(super) secrets: u64,
}

impl Default for SquareGrid {
    fn default() -> Self {
        Self { squares: [Square::default(); _], dug: SquareSet::default(), secrets: 0 }
    }
}

impl SquareGrid {
    /// Turns the game's columns to stone, but for the record of what is dug.
    pub fn clear_squares(&mut self) {
        self.squares[..MAIN_SQUARES].fill(Square::default());
    }

    pub fn clear(&mut self) {
        self.clear_squares();
        self.dug.clear();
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
    #[inline(always)]
    pub fn draw_room(&mut self, floor: Rect) {
        // Four patches across and two down, which may overlap, cover a random room with no loop.
        const PATCH: usize = 4;
        let walls = floor.grown(1);
        let (across, down) = (walls.width() as usize, walls.height() as usize);
        if !(PATCH..=4 * PATCH).contains(&across) || !(PATCH..=2 * PATCH).contains(&down) {
            return self.draw_any_room(floor);
        }
        let (top, low) = ((walls.top as usize).min(ROWS as usize), down - PATCH);
        let runs = |inside: Terrain, ends: Terrain| {
            let (inside, ends) = (Square::from(inside), Square::from(ends));
            let heads = [[ends, inside, inside, inside], [ends, inside, inside, ends]];
            let head = select_unpredictable(low == 0, heads[1], heads[0]);
            [(top + low, [inside, inside, inside, ends]), (top, head)]
        };
        #[inline(always)]
        fn draw(column: &mut [Square; STRIDE as usize], runs: [(usize, [Square; PATCH]); 2]) {
            let whole = "a column is longer than the map";
            *column[runs[0].0..].first_chunk_mut().expect(whole) = runs[0].1;
            *column[runs[1].0..].first_chunk_mut().expect(whole) = runs[1].1;
        }
        let columns = self.squares.as_chunks_mut().0[walls.left as usize..].first_chunk_mut();
        let Some::<&mut [_; 4 * PATCH]>(columns) = columns else {
            return self.draw_any_room(floor);
        };
        for first in [0, PATCH, 2 * PATCH, 3 * PATCH] {
            for column in &mut columns[first.min(across - PATCH)..][..PATCH] {
                draw(column, runs(Terrain::Floor, Terrain::EndWall));
            }
        }
        for side in [0, across - 1] {
            draw(&mut columns[side], runs(Terrain::SideWall, Terrain::Wall));
        }
    }

    fn draw_any_room(&mut self, floor: Rect) {
        let walls = floor.grown(1);
        self.fill(walls, Terrain::Wall);
        self.fill(Rect { top: walls.top, bottom: walls.bottom, ..floor }, Terrain::EndWall);
        self.fill(Rect { left: walls.left, right: walls.right, ..floor }, Terrain::SideWall);
        self.fill(floor, Terrain::Floor);
    }

    #[inline(always)]
    pub fn dig(&mut self, spot: Spot, terrain: Terrain) {
        self[spot].terrain = terrain;
        self.dug.add(spot);
    }

    /// A square's terrain, with corridors.
    #[inline(always)]
    pub fn ground(&self, spot: Spot) -> Terrain {
        match self[spot].terrain {
            Terrain::Stone => self.in_stone(spot),
            terrain => terrain,
        }
    }

    #[inline(never)]
    fn in_stone(&self, spot: Spot) -> Terrain {
        match !spot.is_described() && self.dug.has(spot) {
            true if self.is_secret(spot) => Terrain::SecretCorridor,
            true => Terrain::Corridor,
            false => Terrain::Stone,
        }
    }

    /// One square of a corridor in 100 is (`dig_corridor`). Few are ever looked at, so each has a
    /// roll of its own, which is made only then.
    #[inline(always)]
    pub(super) fn is_secret(&self, spot: Spot) -> bool {
        Dice::branch(self.secrets, spot.index() as u64).one_in(100)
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
