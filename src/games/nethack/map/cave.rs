//! Caves, grown from noise by a cellular automaton and then joined (`mkmap`).

use super::Map;
use super::digger::Digger;
use super::geometry::DIRECTIONS;
use super::rooms::Room;
use super::square_set::columns_of;
use super::terrain::Terrain;
use super::{COLUMNS, Mark, ROWS, Rect, Spot};
use crate::random::Dice;

/// Where there can be open ground.
pub const FIELD: Rect = Rect { left: 2, top: 1, right: COLUMNS - 2, bottom: ROWS - 2 };
const WHOLE: Rect = Rect { left: 1, top: 0, right: COLUMNS - 1, bottom: ROWS - 1 };
const SEEDS: u32 = 624;
/// A patch of open ground with fewer squares is filled in.
const SMALLEST_REGION: usize = 4;
const MOST_REGIONS: usize = 80;

#[derive(Clone, Copy, Debug)]
pub struct Cave {
    pub open: Terrain,
    pub rock: Terrain,
    pub smooth: bool,
    pub joined: bool,
    pub walled: bool,
}

/// A bit for each square of open ground, column by column.
type CaveBits = [u32; COLUMNS as usize];

impl Map {
    /// Each region of a joined cave becomes a room.
    pub fn grow_cave(&mut self, cave: Cave) {
        self.grid.clear();
        self.grid.fill(WHOLE, cave.rock);
        for (column, x) in grow(&mut self.dice, cave.smooth).into_iter().zip(0..) {
            rows_of(column).for_each(|y| self.grid.dig(Spot::at(x, y), cave.open));
        }
        if cave.joined {
            self.join_regions(cave);
        }
        if cave.walled && cave.rock == Terrain::Stone {
            self.wall_in();
        }
        if cave.rock == Terrain::Tree {
            self.fixtures.extend(WHOLE.spots());
        }
    }

    /// As much open ground as a cave has, about half of the field, but in one block.
    pub fn lay_plain_cave(&mut self, cave: Cave) {
        self.grid.clear();
        self.grid.fill(Rect { bottom: ROWS / 2, ..FIELD }, cave.open);
    }

    /// Gives these parts of a cave or maze over to a special level's own map.
    pub fn cover(&mut self, covers: &[Rect]) {
        for &cover in covers {
            self.grid.fill(cover, Terrain::Wall);
            self.rooms.retain(|room| !cover.holds(room.floor));
        }
    }

    fn join_regions(&mut self, cave: Cave) {
        // Where each region's squares start in the trail.
        let mut starts = [0; MOST_REGIONS + 1];
        self.trail.clear();
        for spot in FIELD.spots() {
            if self.rooms.len() < MOST_REGIONS
                && self.grid[spot].terrain == cave.open
                && !self.grid[spot].has(Mark::Seen)
            {
                self.flood(spot, cave);
                starts[self.rooms.len()] = self.trail.len();
            }
        }
        let (mut from, untunnelled) = (0, self.grid.dug.clone());
        self.blocked.clear();
        for to in 1..self.rooms.len() {
            let ends = [from, to]
                .map(|region| self.dice.pick(&self.trail[starts[region]..starts[region + 1]]));
            Digger::new(&self.blocked, &mut self.grid.dug, ends)
                .dig(self.rules.corridors, &mut self.dice);
            let (here, there) = (self.rooms[from].floor, self.rooms[to].floor);
            let is_clear_of = there.top > here.bottom || there.bottom < here.top;
            if there.left > here.right || is_clear_of && self.dice.chance(2, 3) {
                from = to;
            }
        }
        for spot in self.grid.dug.clone().beyond(&untunnelled) {
            self.grid[spot].terrain = cave.open;
        }
    }

    /// Adds a region's squares to the trail and makes it a room, or fills it in if it is tiny.
    fn flood(&mut self, start: Spot, cave: Cave) {
        let first = self.trail.len();
        let mut floor = Rect::sized(start.x(), start.y(), 1, 1);
        self.grid[start].marks |= Mark::Seen;
        self.trail.push(start);
        let mut next = first;
        while let Some(&spot) = self.trail.get(next) {
            floor = Rect {
                left: floor.left.min(spot.x()),
                top: floor.top.min(spot.y()),
                right: floor.right.max(spot.x()),
                bottom: floor.bottom.max(spot.y()),
            };
            for near in DIRECTIONS.map(|(dx, dy)| spot.step(dx, dy)) {
                if self.grid[near].terrain == cave.open && self.grid[near].marks.insert(Mark::Seen)
                {
                    self.trail.push(near);
                }
            }
            next += 1;
        }
        if next - first >= SMALLEST_REGION {
            return self.rooms.push(Room::new(floor, None));
        }
        for spot in self.trail.drain(first..) {
            self.grid[spot] = cave.rock.into();
            self.grid.dug.remove(spot);
        }
    }

    /// Stone that touches open ground becomes wall.
    fn wall_in(&mut self) {
        let dug = self.grid.dug.clone();
        let open = |y| dug.row(y).bits();
        for y in 0..ROWS {
            let (beside, above_or_below) = (open(y) << 1 | open(y) >> 1, open(y - 1) | open(y + 1));
            let near = beside | above_or_below | above_or_below << 1 | above_or_below >> 1;
            for x in columns_of(near & !open(y) & WHOLE.columns().bits()) {
                let is_side = (beside & !above_or_below) >> x & 1 == 1;
                self.grid.dig(
                    Spot::at(x, y),
                    if is_side { Terrain::SideWall } else { Terrain::EndWall },
                );
            }
        }
    }
}

fn rows_of(mut column: u32) -> impl Iterator<Item = i32> {
    std::iter::from_fn(move || {
        let row = (column != 0).then(|| column.trailing_zeros() as i32)?;
        column &= column - 1;
        Some(row)
    })
}

fn grow(dice: &mut Dice, smooth: bool) -> CaveBits {
    let (mut ground, mut seeds): (CaveBits, _) = ([0; _], 0);
    while seeds < SEEDS {
        let spot = FIELD.random_spot(dice);
        let column = &mut ground[spot.x() as usize];
        seeds += !*column >> spot.y() & 1;
        *column |= 1 << spot.y();
    }
    // The first pass works in place, so each square sees what became of those before it.
    for spot in FIELD.spots() {
        let (x, y) = (spot.x() as usize, spot.y());
        let was_open = ground[x] >> y & 1;
        let is_open = u32::from(neighbours(&ground, x, y) + 2 * was_open >= 5);
        ground[x] ^= (was_open ^ is_open) << y;
    }
    ground = erode(&ground, |neighbours| neighbours == 5);
    for _ in 0..if smooth { 2 } else { 0 } {
        ground = erode(&ground, |neighbours| neighbours < 3);
    }
    ground
}

#[inline(always)]
fn neighbours(ground: &CaveBits, x: usize, y: i32) -> u32 {
    // Two bits for each group of three squares: how many of them are open.
    let count = |column: u32, which: u32| {
        0b11_10_10_01_10_01_01_00 >> (2 * (column >> (y - 1) & which)) & 3
    };
    count(ground[x - 1], 0b111) + count(ground[x], 0b101) + count(ground[x + 1], 0b111)
}

/// Closes, all at once, each open square whose number of open neighbours `dooms` it.
fn erode(ground: &CaveBits, dooms: impl Fn(u32) -> bool) -> CaveBits {
    std::array::from_fn(|x| {
        let doomed = rows_of(ground[x]).map(|y| u32::from(dooms(neighbours(ground, x, y))) << y);
        ground[x] & !doomed.sum::<u32>()
    })
}
