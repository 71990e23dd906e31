//! Niches behind rooms' walls (`make_niches`, `makeniche`).

use super::recipe::*;
use super::{Asker, LevelRules, Seek};
use crate::games::nethack::map::{NicheDoor, Trap};
use crate::random::{Chance, Dice, Weighted};
use strum::VariantArray;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Niche {
    LevelTeleporter,
    TrapDoor,
    Hidden,
    WithDoor,
    /// No way in, but a scroll of teleportation to get out with.
    Doorless,
}

impl Niche {
    pub fn door(self) -> NicheDoor {
        match self {
            Self::WithDoor => NicheDoor::Usual,
            Self::Doorless => NicheDoor::None,
            Self::LevelTeleporter | Self::TrapDoor | Self::Hidden => NicheDoor::Hidden,
        }
    }
}

/// The odds of each niche, by the traps that the level's niches already have.
pub struct Niches([[Weighted<Niche>; 2]; 2]);

/// A level has one of each at most.
#[derive(Clone, Copy, Default)]
pub struct NicheTraps {
    teleporter: bool,
    trap_door: bool,
}

impl Niches {
    pub const fn most(rooms: usize) -> usize {
        rooms / 2 + 1
    }

    /// How many a level tries for. With the same dice, fewer rooms never give more.
    #[inline]
    pub fn count(rooms: usize, dice: &mut Dice) -> i32 {
        dice.die(Self::most(rooms) as i32)
    }

    #[inline(always)]
    pub fn next(&self, made: &mut NicheTraps, dice: &mut Dice) -> Niche {
        let niche = self.0[usize::from(made.teleporter)][usize::from(made.trap_door)].draw(dice);
        made.teleporter |= niche == Niche::LevelTeleporter;
        made.trap_door |= niche == Niche::TrapDoor;
        niche
    }
}

impl LevelRules {
    pub fn niches(&self) -> Niches {
        let after = |teleporter, trap_door| self.next_niche(NicheTraps { teleporter, trap_door });
        Niches([[after(false, false), after(false, true)], [after(true, false), after(true, true)]])
    }

    /// It is the first of these whose roll passes.
    fn next_niche(&self, made: NicheTraps) -> Weighted<Niche> {
        let (odds, depth) = (self.data.rules.niche, self.level.depth.get());
        let only_if = |may: bool, chance| if may { chance } else { Chance::NEVER };
        let rolls = [
            (Niche::LevelTeleporter, only_if(depth > 15 && !made.teleporter, odds.teleporter)),
            (Niche::TrapDoor, only_if((6..25).contains(&depth) && !made.trap_door, odds.trap_door)),
            (Niche::Hidden, odds.hidden),
            (Niche::Doorless, odds.doorless),
        ];
        Weighted::first_to_pass(&rolls, Niche::WithDoor)
    }

    /// A third of vaults have a hidden niche with this, which leads into them (`makevtele`).
    pub fn vault_teleporter(&self) -> Recipe {
        bare_trap(Trap::Teleportation, Seek::Any)
    }

    /// What is on its square.
    pub fn niche(&self, niche: Niche) -> Recipe {
        match niche {
            Niche::LevelTeleporter => bare_trap(Trap::LevelTeleporter, Seek::Any),
            Niche::TrapDoor => bare_trap(Trap::Door, Seek::Any),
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
