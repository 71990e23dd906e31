//! Doors in rooms' walls (`finddpos`, `dosdoor`).

use super::geometry::Stride;
use super::terrain::Terrain;
use super::{MOST_ROOMS, Rect, Room, Spot, SquareGrid};
use crate::games::layers::words;
use crate::games::nethack::data::MainDoor;
use crate::random::Handful;
use std::hint::select_unpredictable;

pub const MOST_DOORS: u32 = 120;
/// A wall's doors are the bits of one word.
pub const LONGEST_WALL: i32 = u64::BITS as i32;

/// What a door is for each of some equally likely rolls: if it replaces another, and if not.
#[derive(Clone, Copy)]
pub struct Secrecy(&'static [[Terrain; 2]]);

/// One doorway in three has a door, and one such door in five stands open.
const CLOSED: (usize, usize) = (4, 3 * 5);

impl Secrecy {
    pub const CORRIDOR: Self = Self(&Self::secret::<{ 8 * CLOSED.1 }>(1));
    pub const NICHE: Self = Self(&Self::secret::<{ 5 * CLOSED.1 }>(4));
    pub const ALWAYS: Self = Self(&Self::secret::<{ CLOSED.1 }>(1));

    /// So many `times` in `ROLLS / CLOSED.1`. A door that replaces another is never secret.
    const fn secret<const ROLLS: usize>(times: usize) -> [[Terrain; 2]; ROLLS] {
        let (mut all, mut roll) = ([[Terrain::Doorway; 2]; _], 0);
        while roll < ROLLS {
            if roll % CLOSED.1 < CLOSED.0 {
                all[roll] = [Terrain::ClosedDoor; 2];
            }
            if roll / CLOSED.1 < times {
                all[roll][1] = Terrain::SecretDoor;
            }
            roll += 1;
        }
        all
    }
}

pub struct Doors {
    pub count: u32,
    /// The walls of each room, once corridors are to be dug.
    walls: [[Wall; 4]; MOST_ROOMS.next_power_of_two()],
    closed: [Spot; 1 << u8::BITS],
    closed_count: u8,
    /// A room's main door is its newest, among so many after its first.
    main_among: u8,
}

words! {
    pub enum Side { North, South, West, East }
}

impl Side {
    /// The way out through it.
    #[inline(always)]
    pub fn outwards(self) -> Stride {
        const STEPS: [Stride; 4] =
            [Stride::new(0, -1), Stride::new(0, 1), Stride::new(-1, 0), Stride::new(1, 0)];
        STEPS[self as usize]
    }

    /// From one of its squares to the next.
    #[inline(always)]
    fn lengthways(self) -> Stride {
        select_unpredictable(self <= Self::South, Stride::new(1, 0), Stride::new(0, 1))
    }

    #[inline(always)]
    pub fn opposite(self) -> Self {
        match self {
            Self::North => Self::South,
            Self::South => Self::North,
            Self::West => Self::East,
            Self::East => Self::West,
        }
    }
}

/// One side of a room, without its corners.
#[derive(Clone, Copy, Debug, Default)]
struct Wall {
    first: Spot,
    length: u32,
    /// A bit for each square that has a door.
    doors: u64,
}

/// A square of a room's wall.
#[derive(Clone, Copy)]
pub struct DoorSite {
    /// Its wall, among all the level's, and its place in that.
    wall: usize,
    along: u32,
    pub spot: Spot,
    /// Whether it has no door, and none next to it.
    pub is_free: bool,
}

impl Wall {
    /// In the order of [`Side`].
    #[inline(always)]
    fn around(floor: Rect) -> [Self; 4] {
        let corner = Spot::at(floor.left, floor.top);
        let wall =
            |dx, dy, length| Self { first: corner.step(dx, dy), length: length as u32, doors: 0 };
        let (width, height) = (floor.width(), floor.height());
        [wall(0, -1, width), wall(0, height, width), wall(-1, 0, height), wall(width, 0, height)]
    }
}

impl Doors {
    pub(super) fn new(main_door: MainDoor) -> Self {
        let main_among = match main_door {
            MainDoor::Oldest => 0,
            MainDoor::Newest => u8::MAX,
        };
        let (walls, closed) = (Default::default(), [Spot::default(); _]);
        Self { count: 0, walls, closed, closed_count: 0, main_among }
    }

    pub(super) fn clear(&mut self) {
        (self.count, self.closed_count) = (0, 0);
    }

    /// Those that were made closed or locked, but not secret.
    pub fn closed(&self) -> &[Spot] {
        &self.closed[..self.closed_count.into()]
    }

    #[inline(always)]
    pub(super) fn set_walls(&mut self, room: usize, floor: Rect) {
        self.walls[room % self.walls.len()] = Wall::around(floor);
    }

    /// A random square of a wall, or else the first that can take a door, or else its first door.
    #[inline(always)]
    pub(super) fn site(&self, room: usize, side: Side, hand: &mut Handful) -> DoorSite {
        let wall = room % self.walls.len() * 4 + side as usize;
        let Wall { first, length, doors } = self.walls.as_flattened()[wall];
        let (random, taken) = (hand.index(length as usize) as u32, doors | doors << 1 | doors >> 1);
        let is_free = taken.trailing_ones() < length;
        let fallback = select_unpredictable(is_free, !taken, doors).trailing_zeros();
        let along = select_unpredictable(taken.wrapping_shr(random) & 1 == 0, random, fallback);
        DoorSite { wall, along, spot: first + side.lengthways() * along as i32, is_free }
    }

    #[inline(always)]
    pub(super) fn add(
        &mut self,
        (room, grid): (&mut Room, &mut SquareGrid),
        site: DoorSite,
        secrecy: Secrecy,
        hand: &mut Handful,
    ) {
        let terrain = secrecy.0[hand.index(secrecy.0.len())][usize::from(site.is_free)];
        grid[site.spot].terrain = terrain;
        self.closed[usize::from(self.closed_count)] = site.spot;
        self.closed_count = self.closed_count.wrapping_add((terrain == Terrain::ClosedDoor).into());
        self.count += 1;
        self.walls.as_flattened_mut()[site.wall].doors |= 1u64.wrapping_shl(site.along);
        let is_main = room.doors <= self.main_among;
        room.main_door = select_unpredictable(is_main, site.spot, room.main_door);
        room.doors += 1;
    }
}
