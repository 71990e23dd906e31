//! Laying a described area out as squares, so that the usual rules can put things on it.
//!
//! A hall gets a room of its own size. Open floor is so many squares in a block, whose shape means
//! nothing: all that matters is how often two things land on one square.

use crate::games::layers::words;
use crate::games::nethack::map::{
    ALL_COLUMNS, COLUMNS, Hall, Mark, ROWS, Rect, Spot, Square, SquareGrid, Terrain,
};

const HEIGHT: i32 = ROWS - 2;

words! {
    /// Which square a listed thing is on, if it is not a random one.
    pub enum Footing { Own, Runway, Cramped, Apart, Water, Lava, Rock }
}

#[derive(Clone, Copy)]
pub enum Placing {
    At(Footing),
    /// In the area's hall of this number, from 1.
    InHall(u8),
}

#[derive(Default)]
pub struct HallPlan {
    pub size: [i32; 2],
    /// These four are measured from the top left square of its floor.
    pub door: Option<[i32; 2]>,
    pub other_door: Option<[i32; 2]>,
    /// A part of its rectangle that is not its own, and the floor that lies outside its walls.
    pub cut: Option<Rect>,
    pub beyond: Vec<Rect>,
    pub missing: u16,
    pub irregular: bool,
    pub enthroned: bool,
    pub surrounded: bool,
}

impl HallPlan {
    pub fn of_squares(squares: u16) -> Self {
        let squares = i32::from(squares);
        Self {
            size: [squares / HEIGHT + 1, HEIGHT],
            missing: (HEIGHT - squares % HEIGHT) as u16,
            ..Self::default()
        }
    }
}

pub struct ScratchMap {
    grid: Box<SquareGrid>,
    /// The first column that is not yet used.
    end: i32,
    /// Squares that are laid out, but not yet given to anything.
    spare: Vec<Spot>,
    /// The squares of this area that no listed thing has claimed: its floor's, and each hall's.
    floor: Vec<Spot>,
    halls: Vec<Vec<Spot>>,
}

impl ScratchMap {
    pub fn new() -> Self {
        Self {
            grid: Box::default(),
            end: COLUMNS,
            spare: Vec::new(),
            floor: Vec::new(),
            halls: Vec::new(),
        }
    }

    pub fn begin_area(&mut self) {
        self.floor.clear();
        self.halls.clear();
    }

    pub fn into_squares(self) -> Vec<Square> {
        self.grid.described(self.end).to_vec()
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

    pub fn block(&mut self, squares: usize, terrain: Terrain) -> Result<Vec<Spot>, String> {
        let block = self.reserve(squares as i32 / HEIGHT + 1, HEIGHT)?;
        let spots: Vec<_> = block.spots().take(squares).collect();
        spots.iter().for_each(|&spot| self.grid[spot] = terrain.into());
        Ok(spots)
    }

    /// Lays the area's floor, and returns that with the floor of its halls. So many of them all,
    /// evenly spread, give a rolling boulder room to roll.
    pub fn dry(&mut self, floor: usize, runways: usize) -> Result<Vec<Spot>, String> {
        self.floor = self.block(floor, Terrain::Floor)?;
        let dry = [self.floor.clone(), self.halls.concat()].concat();
        for (index, &spot) in dry.iter().enumerate() {
            let is_runway = (index + 1) * runways / dry.len() > index * runways / dry.len();
            self.grid[spot].marks |= if is_runway { Mark::Runway } else { Mark::Cramped };
        }
        Ok(dry)
    }

    /// The hall, and those of its squares that are filled.
    pub fn hall(&mut self, plan: &HallPlan) -> Result<(Hall, Vec<Spot>), String> {
        /// No group spills further than this from its room.
        const REACH: i32 = 3;
        let HallPlan { size: [width, height], irregular, enthroned, .. } = *plan;
        let margin = if plan.beyond.is_empty() { plan.surrounded.into() } else { REACH };
        let floor = self.reserve(width + 2 * margin, height + 2 * margin)?.grown(-margin);
        let placed = |part: &Rect| {
            Rect::sized(floor.left + part.left, floor.top + part.top, part.width(), part.height())
        };
        self.grid.fill(floor.grown(2 * i32::from(plan.surrounded)), Terrain::Floor);
        self.grid.draw_room(floor);
        if let Some(cut) = plan.cut.and_then(|cut| placed(&cut).overlap(floor)) {
            self.grid.fill(cut, Terrain::Wall);
        }
        let doorless = Hall { floor, door: None, irregular, enthroned };
        let (hall, mut stocked) = match plan.door {
            Some(door) => self.with_door(doorless, door)?,
            None => (doorless, self.stocked(&doorless)),
        };
        for spot in stocked.split_off(stocked.len().saturating_sub(plan.missing.into())) {
            self.grid[spot] = Terrain::Wall.into();
        }
        let mut squares: Vec<_> =
            floor.spots().filter(|&it| self.grid[it].terrain == Terrain::Floor).collect();
        // What is listed in a shop is never under its keeper.
        squares.sort_by_key(|&spot| Some(spot) != hall.inside_door());
        self.halls.push(squares);
        for part in plan.beyond.iter().filter_map(|part| placed(part).overlap(floor.grown(REACH))) {
            self.grid.fill(part, Terrain::Floor);
        }
        Ok((hall, stocked))
    }

    /// A hall that is laid out, and the squares that are filled, if its door is this one.
    pub fn with_door(&self, hall: Hall, [x, y]: [i32; 2]) -> Result<(Hall, Vec<Spot>), String> {
        let floor = hall.floor;
        if !(-1..=floor.width()).contains(&x) || !(-1..=floor.height()).contains(&y) {
            return Err("the door is outside the hall's walls".to_owned());
        }
        let hall = Hall { door: Some(Spot::at(floor.left + x, floor.top + y)), ..hall };
        Ok((hall, self.stocked(&hall)))
    }

    fn stocked(&self, hall: &Hall) -> Vec<Spot> {
        hall.stocked().filter(|&spot| self.grid[spot].terrain == Terrain::Floor).collect()
    }

    /// A square each for so many listed things.
    pub fn claim(&mut self, standing: Placing, count: usize) -> Result<Vec<Spot>, String> {
        let (pool, square) = match standing {
            Placing::InHall(number) => {
                let hall = self.halls.get_mut(usize::from(number).wrapping_sub(1));
                (hall.ok_or(format!("this area has no hall {number}"))?, None)
            }
            Placing::At(Footing::Own) => (&mut self.floor, None),
            Placing::At(Footing::Runway) => (&mut self.floor, Some((Terrain::Floor, Mark::Runway))),
            Placing::At(Footing::Cramped) => {
                (&mut self.floor, Some((Terrain::Floor, Mark::Cramped)))
            }
            Placing::At(apart) => {
                if self.spare.len() < count {
                    self.spare = self.block(count.max(HEIGHT as usize - 1), Terrain::Floor)?;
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
                .for_each(|&spot| self.grid[spot] = Square { terrain, marks: mark.into() });
        }
        Ok(claimed)
    }
}
