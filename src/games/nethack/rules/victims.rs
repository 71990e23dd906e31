//! The dead adventurers on the traps of the first few levels (`mktrap`).

use super::recipe::*;
use super::{LevelRules, Seek};
use crate::games::nethack::data::{Class, Kinds, ObjectSpec};
use crate::games::nethack::map::Trap::{self, *};
use crate::model::{Buc, Details, Quality};
use crate::random::{Chance, DiceRoll};

impl LevelRules {
    /// What lies on a trap that can kill, if it has.
    pub(super) fn victim(&self, trap: Trap) -> Recipe {
        let (ids, sides) = (&self.data.ids, i32::from(self.data.rules.trap.victim_die));
        if self.level.difficulty > sides {
            return nothing();
        }
        let unpoisoned = Details { without: Quality::Poisoned.into(), ..Details::default() };
        let ammunition = match trap {
            Arrow => object(ObjectSpec::named(ids.arrow).with(unpoisoned)),
            Dart => named(ids.dart),
            FallingRock => named(ids.rock),
            Bear | LandMine | RollingBoulder | SleepingGas | Fire => nothing(),
            _ => return nothing(),
        };
        let belonging = [Class::Weapon, Class::Tool, Class::Food, Class::Gem]
            .map(|class| object(ObjectSpec::of(Kinds::Class(class)).with(cursed())));
        let remains = all([
            ammunition,
            streak(Chance::CERTAIN, Chance::one_in(5), evenly(belonging)),
            self.body(trap),
        ]);
        // A rolling boulder trap that found no room for its boulder has killed nobody.
        let remains = if trap == RollingBoulder { at(Seek::Runway, remains) } else { remains };
        chance(Chance::of(sides + 1 - self.level.difficulty, sides), remains)
    }

    fn body(&self, trap: Trap) -> Recipe {
        let ids = &self.data.ids;
        let corpse = |species| likeness(ids.corpse, Some(species));
        let one = Details { quantity: Some(DiceRoll::exactly(1)), ..cursed() };
        let candle = |kind| object(ObjectSpec::named(kind).with(one));
        let candle = either(Chance::of(3, 4), candle(ids.tallow_candle), candle(ids.wax_candle));
        // Only a young elf can be put to sleep.
        let elf = match trap {
            SleepingGas if self.level.difficulty > 2 => Chance::NEVER,
            SleepingGas => Chance::one_in(2),
            _ => Chance::CERTAIN,
        };
        weighted([
            (1, either(elf, corpse(ids.elf), corpse(ids.human))),
            (2, corpse(ids.dwarf)),
            (3, corpse(ids.orc)),
            (4, all([one_in(10, candle), corpse(ids.gnome)])),
            (5, corpse(ids.human)),
        ])
    }
}

fn cursed() -> Details {
    Details { buc: Some(Buc::Cursed), ..Details::default() }
}
