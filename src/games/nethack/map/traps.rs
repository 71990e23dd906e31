//! The kinds of trap, and what each does to its square (`maketrap`).

use super::geometry::DIRECTIONS;
use super::terrain::{CLEAR, FURNITURE};
use super::{Map, Mark, Spot, Terrain, WATER};
use crate::games::layers::words;
use crate::model::{Id, TrapId};

words! {
    pub enum Trap {
        #[strum(serialize = "arrow trap")] Arrow,
        #[strum(serialize = "dart trap")] Dart,
        #[strum(serialize = "falling rock trap")] FallingRock,
        #[strum(serialize = "squeaky board")] SqueakyBoard,
        #[strum(serialize = "bear trap")] Bear,
        #[strum(serialize = "land mine")] LandMine,
        #[strum(serialize = "rolling boulder trap")] RollingBoulder,
        #[strum(serialize = "sleeping gas trap")] SleepingGas,
        #[strum(serialize = "rust trap")] Rust,
        #[strum(serialize = "fire trap")] Fire,
        #[strum(serialize = "pit")] Pit,
        #[strum(serialize = "spiked pit")] SpikedPit,
        #[strum(serialize = "hole")] Hole,
        #[strum(serialize = "trap door")] Door,
        #[strum(serialize = "teleportation trap")] Teleportation,
        #[strum(serialize = "level teleporter")] LevelTeleporter,
        #[strum(serialize = "magic portal")] MagicPortal,
        #[strum(serialize = "web")] Web,
        #[strum(serialize = "statue trap")] Statue,
        #[strum(serialize = "magic trap")] Magic,
        #[strum(serialize = "anti-magic field")] AntiMagic,
        #[strum(serialize = "polymorph trap")] Polymorph,
        #[strum(serialize = "vibrating square")] VibratingSquare,
    }
}

impl Trap {
    pub fn id(self) -> TrapId {
        TrapId::at(self as usize)
    }

    /// Whether a boulder on its square would fill it.
    pub fn is_hollow(self) -> bool {
        matches!(self, Self::Pit | Self::SpikedPit | Self::Hole | Self::Door)
    }

    pub fn teleports(self) -> bool {
        matches!(self, Self::Teleportation | Self::LevelTeleporter)
    }
}

impl Map {
    /// It takes the place of any trap that was there but a portal.
    pub fn set_trap(&mut self, spot: Spot, trap: Trap) {
        let square = &mut self.grid[spot];
        if square.marks.insert(Mark::Trap) {
            self.traps.push((spot, trap));
        } else if let Some(old) =
            self.traps.iter_mut().find(|old| old.0 == spot && old.1 != Trap::MagicPortal)
        {
            old.1 = trap;
        }
        if trap.is_hollow() && square.terrain.is(FURNITURE) {
            square.terrain = Terrain::Floor;
        }
    }

    pub fn remove_trap(&mut self, spot: Spot) {
        self.traps.retain(|trap| trap.0 != spot);
        self.grid[spot].marks -= Mark::Trap;
    }

    /// Where a rolling boulder starts. It needs a clear run on both sides of its trap
    /// (`mkroll_launch`). In a described area, a square of stone stands for somewhere else.
    pub fn launch_for(&mut self, trap: Spot) -> Option<Spot> {
        let square = self.grid[trap];
        if square.has(Mark::Runway) || square.has(Mark::Cramped) {
            return square.has(Mark::Runway).then_some(Spot::NOWHERE);
        }
        let mut hand = self.dice.handful();
        let (farthest, first) = (hand.between(4, 8), hand.below(8) as usize);
        let runs = DIRECTIONS.map(|(dx, dy)| {
            let is_clear = |&far: &i32| self.grid.ground(trap.step(dx * far, dy * far)).is(CLEAR);
            (1..=farthest).take_while(is_clear).count() as i32
        });
        (2..=farthest).rev().find_map(|distance| {
            let ways = (first..first + 8).map(|way| way % 8);
            let ways = ways.filter(|&way| runs[way].min(runs[(way + 4) % 8]) >= distance);
            let mut ends = ways
                .map(|way| trap.step(DIRECTIONS[way].0 * distance, DIRECTIONS[way].1 * distance));
            ends.find(|&end| !self.grid[end].terrain.is(WATER))
        })
    }
}
