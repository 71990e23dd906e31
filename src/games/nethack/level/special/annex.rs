//! Laying a described area out as squares, so that the usual rules can put things on it.
//!
//! A hall gets a room of its own size. Open floor is so many squares in a block, whose shape means
//! nothing: all that matters is how often two things land on one square.

use super::super::goods::Footing;
use super::super::lairs::Hall;
use super::super::map::{ALL_COLUMNS, COLUMNS, Map, Mark, ROWS, Rect, Spot, Square};
use super::super::terrain::Terrain;
use super::file::HallEntry;
use crate::model::RoomId;

const HEIGHT: i32 = ROWS - 2;

pub struct Annex {
    map: Box<Map>,
    /// The first column that is not yet used.
    end: i32,
    /// Squares that are laid out, but not yet given to anything.
    spare: Vec<Spot>,
}

/// The squares of a fixed area that no listed thing has claimed, for the floor and for each hall.
#[derive(Default)]
pub struct Unclaimed {
    pub floor: Vec<Spot>,
    pub halls: Vec<Vec<Spot>>,
}

impl Annex {
    pub fn new() -> Self {
        Self { map: Box::default(), end: COLUMNS, spare: Vec::new() }
    }

    pub fn into_squares(self) -> Vec<Square> {
        self.map.annex(self.end).to_vec()
    }

    /// Columns for a rectangle, with room for walls around it.
    fn reserve(&mut self, width: i32, height: i32) -> Result<Rect, String> {
        let rect = Rect::sized(self.end + 1, 1, width, height);
        if width < 1 || !(1..=HEIGHT).contains(&height) || rect.right + 2 >= ALL_COLUMNS {
            return Err(format!("there is no space for {width} by {height} squares"));
        }
        self.end = rect.right + 2;
        Ok(rect)
    }

    pub fn floor(&mut self, squares: usize) -> Result<Vec<Spot>, String> {
        let block = self.reserve(squares as i32 / HEIGHT + 1, HEIGHT)?;
        let spots: Vec<_> = block.spots().take(squares).collect();
        spots.iter().for_each(|&spot| self.map[spot] = Terrain::Floor.into());
        Ok(spots)
    }

    /// The hall, and its squares of floor.
    pub fn hall(&mut self, entry: &HallEntry, kind: RoomId) -> Result<(Hall, Vec<Spot>), String> {
        let (width, height, missing) = match (entry.size, entry.squares.map(i32::from)) {
            (Some([width, height]), None) => (width.into(), height.into(), entry.missing.into()),
            (None, Some(squares)) => (squares / HEIGHT + 1, HEIGHT, HEIGHT - squares % HEIGHT),
            _ => return Err("a hall has either a size or a number of squares".to_owned()),
        };
        let margin = i32::from(entry.surrounded);
        let floor = self.reserve(width + 2 * margin, height + 2 * margin)?.grown(-margin);
        self.map.fill(floor.grown(2 * margin), Terrain::Floor);
        self.map.draw_room(floor);
        let door =
            entry.door.map(|[x, y]| Spot::at(floor.left + i32::from(x), floor.top + i32::from(y)));
        let hall =
            Hall { kind, floor, door, irregular: entry.irregular, enthroned: entry.enthroned };
        let stocked: Vec<_> = hall.stocked().collect();
        stocked
            .iter()
            .rev()
            .take(missing as usize)
            .for_each(|&spot| self.map[spot] = Terrain::Wall.into());
        Ok((hall, floor.spots().filter(|&spot| self.map[spot].terrain == Terrain::Floor).collect()))
    }

    /// Gives a rolling boulder room to roll on so many of these squares, evenly spread.
    pub fn mark_runways(&mut self, dry: &[Spot], runways: usize) {
        for (index, &spot) in dry.iter().enumerate() {
            let is_runway = (index + 1) * runways / dry.len() > index * runways / dry.len();
            self.map[spot].marks |= if is_runway { Mark::Runway } else { Mark::Cramped };
        }
    }

    /// A square each for so many listed things, or none if they go on random ones.
    pub fn claim(
        &mut self,
        unclaimed: &mut Unclaimed,
        (at, hall): (Option<Footing>, Option<usize>),
        count: usize,
    ) -> Result<Vec<Spot>, String> {
        let (pool, square) = match (at, hall) {
            (None, None) => return Ok(Vec::new()),
            (Some(_), Some(_)) => return Err("give `at` or `hall`, not both".to_owned()),
            (None, Some(number)) => {
                let hall = unclaimed.halls.get_mut(number.wrapping_sub(1));
                (hall.ok_or(format!("this area has no hall {number}"))?, None)
            }
            (Some(Footing::Own), None) => (&mut unclaimed.floor, None),
            (Some(Footing::Runway), None) => {
                (&mut unclaimed.floor, Some((Terrain::Floor, Mark::Runway)))
            }
            (Some(Footing::Cramped), None) => {
                (&mut unclaimed.floor, Some((Terrain::Floor, Mark::Cramped)))
            }
            (Some(apart), None) => {
                if self.spare.len() < count {
                    self.spare = self.floor(count.max(HEIGHT as usize - 1))?;
                }
                let terrain = match apart {
                    Footing::Water => Terrain::Pool,
                    Footing::Lava => Terrain::Lava,
                    Footing::Rock => Terrain::Stone,
                    _ => Terrain::Floor,
                };
                (&mut self.spare, Some((terrain, Mark::Cramped)))
            }
        };
        let rest =
            pool.len().checked_sub(count).ok_or("there are too few squares for all of these")?;
        let claimed = pool.split_off(rest);
        if let Some((terrain, mark)) = square {
            claimed
                .iter()
                .for_each(|&spot| self.map[spot] = Square { terrain, marks: mark.into() });
        }
        Ok(claimed)
    }
}
