//! Traps, and the objects and monsters that they bring (`mktrap`, `maketrap`).

use super::Builder;
use super::map::{DIRECTIONS, Mark, Spot};
use super::terrain::{CLEAR, FURNITURE, Terrain, WATER};
use crate::games::nethack::make::{Birth, Region, Site};
use crate::model::{Id, Item, TrapId};
use strum::{EnumString, IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[rustfmt::skip]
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
}

use Trap::*;

impl Trap {
    pub fn id(self) -> TrapId {
        TrapId::at(self as usize)
    }

    /// Whether a boulder on its square would fill it.
    pub fn is_hollow(self) -> bool {
        matches!(self, Pit | SpikedPit | Hole | Door)
    }

    pub fn teleports(self) -> bool {
        matches!(self, Teleportation | LevelTeleporter)
    }

    /// Whether it brings a monster or a statue.
    pub fn has_bait(self) -> bool {
        matches!(self, Web | Statue)
    }

    /// The kinds of random trap at a site.
    pub fn weights(site: Site) -> Vec<(Self, u32)> {
        let in_gehennom = site.region == Region::Gehennom;
        let weight = |trap: Self| match trap {
            _ if site.region == Region::RogueLevel => {
                u32::from(matches!(trap, Bear | Arrow | Dart | Door | Pit | SleepingGas | Rust))
            }
            _ if site.difficulty < trap.first_difficulty()
                || site.no_teleport && trap.teleports() =>
            {
                0
            }
            MagicPortal => 0,
            Fire if !in_gehennom => 0,
            Hole => 1,
            _ => 7,
        };
        let weights = Self::VARIANTS.iter().map(|&trap| (trap, 4 * weight(trap)));
        // In Gehennom one trap in five is a fire trap before the usual roll.
        let fire = weights.clone().map(|entry| entry.1).sum::<u32>() / 4 * u32::from(in_gehennom);
        weights.chain([(Fire, fire)]).collect()
    }

    fn first_difficulty(self) -> i32 {
        match self {
            RollingBoulder | SleepingGas => 2,
            LevelTeleporter | SpikedPit => 5,
            LandMine => 6,
            Web => 7,
            Statue | Polymorph => 8,
            _ => 0,
        }
    }
}

impl Builder<'_> {
    /// A trap on a free square from `find`.
    #[inline]
    pub(super) fn place_trap(&mut self, trap: Trap, mut find: impl FnMut(&mut Self) -> Spot) {
        if self.previewing {
            return self.bait(Spot::default(), trap);
        }
        let trap = self.unless_bottomless(trap);
        let suits = |builder: &Self, spot| {
            let square = builder.map[spot];
            !(square.is_occupied() || trap.is_hollow() && square.has(Mark::Boulder))
        };
        match self.spot_where(&mut find, suits) {
            Some(spot) => self.trap(spot, trap),
            None => self.in_vain(|builder| builder.bait(Spot::default(), trap)),
        }
    }

    /// With nowhere to fall to, a hole or trap door drops rocks instead.
    pub(super) fn unless_bottomless(&self, trap: Trap) -> Trap {
        if matches!(trap, Hole | Door) && !self.situation.has_level_below {
            FallingRock
        } else {
            trap
        }
    }

    /// A trap with all that it brings.
    pub(super) fn trap(&mut self, spot: Spot, trap: Trap) {
        self.set_trap(spot, trap);
        self.bait(spot, trap);
    }

    /// The trap alone, in place of any that was there but a portal.
    pub(super) fn set_trap(&mut self, spot: Spot, trap: Trap) {
        let square = &mut self.map[spot];
        if square.marks.insert(Mark::Trap) {
            self.traps.push((spot, trap));
        } else if let Some(old) =
            self.traps.iter_mut().find(|old| old.0 == spot && old.1 != MagicPortal)
        {
            old.1 = trap;
        }
        if trap.is_hollow() && square.terrain.is(FURNITURE) {
            square.terrain = Terrain::Floor;
        }
        if trap == RollingBoulder {
            self.load_boulder(spot);
        }
    }

    /// A web's spider, or a statue trap's statue with the pack of the monster that it will become.
    #[inline]
    pub(super) fn bait(&mut self, spot: Spot, trap: Trap) {
        match trap {
            Web => self.monster_if_free(Some(self.lore.cast.giant_spider), spot),
            Statue => {
                let (place, species) = (self.place_of(spot), self.maker.random_likeness());
                self.maker.put_bare(Item::plain(self.lore.cast.statue), place);
                self.maker.spawn(species, Birth::Statue(place.inside()));
            }
            _ => {}
        }
    }

    /// The boulder needs a clear run on both sides of the trap (`mkroll_launch`).
    fn load_boulder(&mut self, spot: Spot) {
        let square = self.map[spot];
        if square.has(Mark::Runway) {
            self.maker.object(self.lore.cast.boulder, self.place_of(spot), false);
        }
        if square.has(Mark::Runway) || square.has(Mark::Cramped) {
            return;
        }
        let mut hand = self.dice.handful();
        let (farthest, first) = (hand.between(4, 8), hand.below(8) as usize);
        let runs = DIRECTIONS.map(|(dx, dy)| {
            let is_clear =
                |&steps: &i32| self.map.ground(spot.step(dx * steps, dy * steps)).is(CLEAR);
            (1..=farthest).take_while(is_clear).count() as i32
        });
        let launch = (2..=farthest).rev().find_map(|distance| {
            let ways = (first..first + 8).map(|way| way % 8);
            let ways = ways.filter(|&way| runs[way].min(runs[(way + 4) % 8]) >= distance);
            let mut ends = ways
                .map(|way| spot.step(DIRECTIONS[way].0 * distance, DIRECTIONS[way].1 * distance));
            ends.find(|&end| !self.map[end].terrain.is(WATER))
        });
        if let Some(launch) = launch {
            self.drop_boulder(launch);
        }
    }
}
