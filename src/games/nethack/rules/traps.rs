//! Random traps (`mktrap`), and the objects and monsters that traps bring (`maketrap`).

use super::recipe::*;
use super::{LevelRules, MonsterSpec, Seek, Who};
use crate::games::nethack::data::ObjectSpec;
use crate::games::nethack::dungeon::Region;
use crate::games::nethack::map::Trap::{self, *};
use crate::model::{Details, Filling};
use crate::random::Chance;
use strum::VariantArray;

impl LevelRules {
    /// In Gehennom one trap in five is a fire trap before the usual roll.
    pub fn random_trap(&self, seek: Seek) -> Recipe {
        let kinds = Trap::VARIANTS.iter().filter(|&&kind| self.weight_of(kind) > 0);
        let kinds = kinds.map(|&kind| (self.weight_of(kind), self.trap(kind, seek)));
        match self.level.region {
            Region::Gehennom => either(Chance::one_in(5), self.trap(Fire, seek), weighted(kinds)),
            _ => weighted(kinds),
        }
    }

    /// The game draws evenly, and again for a kind that cannot be here, or six times in seven for
    /// a hole.
    fn weight_of(&self, kind: Trap) -> u8 {
        let level = self.level;
        match kind {
            _ if level.region == Region::RogueLevel => {
                matches!(kind, Bear | Arrow | Dart | Door | Pit | SleepingGas | Rust).into()
            }
            MagicPortal | VibratingSquare => 0,
            Fire if level.region != Region::Gehennom => 0,
            Teleportation | LevelTeleporter if level.no_teleport => 0,
            RollingBoulder | SleepingGas if level.difficulty < 2 => 0,
            LevelTeleporter | SpikedPit if level.difficulty < 5 => 0,
            LandMine if level.difficulty < 6 => 0,
            Web if level.difficulty < 7 => 0,
            Statue | Polymorph if level.difficulty < 8 => 0,
            Hole => 1,
            _ => 7,
        }
    }

    /// With nowhere to fall to, a hole or trap door drops rocks instead.
    pub fn trap(&self, kind: Trap, seek: Seek) -> Recipe {
        let is_bottomless = matches!(kind, Hole | Door) && !self.level.has_level_below;
        let kind = if is_bottomless { FallingRock } else { kind };
        let seek = if seek == Seek::Free && kind.is_hollow() { Seek::FreeOfBoulders } else { seek };
        Recipe::Trap(kind, seek, Box::new(all([self.trap_contents(kind), self.victim(kind)])))
    }

    fn trap_contents(&self, kind: Trap) -> Recipe {
        let ids = &self.data.ids;
        match kind {
            Web => monster(MonsterSpec::of(Who::Species(ids.giant_spider))),
            Statue => holding(
                ObjectSpec::named(ids.statue)
                    .bare()
                    .with(Details { filling: Some(Filling::Anyone), ..Details::default() }),
                Recipe::PackOfStatue { is_petrified: false },
            ),
            RollingBoulder => Recipe::Boulder(Seek::Runway),
            _ => nothing(),
        }
    }
}
