//! Niches behind rooms' walls (`make_niches`, `makeniche`).

use super::recipe::*;
use super::{Asker, LevelRules, Seek};
use crate::games::nethack::map::{NicheDoor, Trap};
use crate::random::{Chance, Dice, Odds};
use strum::VariantArray;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Niche {
    LevelTeleporter,
    TrapDoor,
    Hidden,
    WithDoor,
    /// No way in, but a scroll of teleportation to get out with.
    Doorless,
    /// A third of vaults have one of these, which leads into them (`makevtele`).
    VaultTeleporter,
}

impl Niche {
    pub fn door(self) -> NicheDoor {
        match self {
            Self::WithDoor => NicheDoor::Usual,
            Self::Doorless => NicheDoor::None,
            Self::LevelTeleporter | Self::TrapDoor | Self::Hidden | Self::VaultTeleporter => {
                NicheDoor::Hidden
            }
        }
    }
}

/// The niches that a level has yet to try for.
#[derive(Clone, Copy)]
pub struct Niches {
    teleporter: Odds,
    trap_door: Odds,
    hidden: Odds,
    doorless: Odds,
}

impl Niches {
    /// How many a level tries for. With the same dice, fewer rooms never give more.
    #[inline]
    pub fn count(rooms: usize, dice: &mut Dice) -> i32 {
        dice.die(rooms as i32 / 2 + 1)
    }

    /// A level has one of each trap at most.
    #[inline]
    pub fn next(&mut self, dice: &mut Dice) -> Niche {
        if dice.happens(self.teleporter) {
            self.teleporter = Odds::NEVER;
            Niche::LevelTeleporter
        } else if dice.happens(self.trap_door) {
            self.trap_door = Odds::NEVER;
            Niche::TrapDoor
        } else {
            let (is_hidden, is_doorless) = (dice.happens(self.hidden), dice.happens(self.doorless));
            let open = if is_doorless { Niche::Doorless } else { Niche::WithDoor };
            std::hint::select_unpredictable(is_hidden, Niche::Hidden, open)
        }
    }
}

impl LevelRules {
    pub fn niches(&self) -> Niches {
        let (odds, depth) = (self.data.rules.niche, self.level.depth.get());
        Niches {
            teleporter: if depth > 15 { odds.teleporter.odds() } else { Odds::NEVER },
            trap_door: if (6..25).contains(&depth) { odds.trap_door.odds() } else { Odds::NEVER },
            hidden: odds.hidden.odds(),
            doorless: odds.doorless.odds(),
        }
    }

    /// What is on its square.
    pub fn niche(&self, niche: Niche) -> Recipe {
        match niche {
            Niche::LevelTeleporter => bare_trap(Trap::LevelTeleporter, Seek::Any),
            Niche::TrapDoor => bare_trap(Trap::Door, Seek::Any),
            Niche::VaultTeleporter => bare_trap(Trap::Teleportation, Seek::Any),
            Niche::Hidden | Niche::WithDoor => nothing(),
            Niche::Doorless => all([
                named(self.data.ids.scroll_of_teleportation),
                chance(self.data.rules.niche.object, random_object()),
                self.prisoner(),
            ]),
        }
    }

    /// The corpse of a human or an elf, behind iron bars.
    fn prisoner(&self) -> Recipe {
        let odds = self.data.rules.niche.prisoner;
        if odds == Chance::NEVER {
            return nothing();
        }
        let species = self.class_draw('@', Asker::Rule).chances.into_iter();
        chance(odds, weighted(species.map(|it| (it.1, likeness(self.data.ids.corpse, it.0)))))
    }
}
