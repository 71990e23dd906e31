//! The Rogue level's ghost, on top of the pack that a game of Rogue starts with (`makerogueghost`).

use super::recipe::*;
use super::{LevelRules, MonsterSpec, Seek, Who};
use crate::games::nethack::data::ObjectSpec;
use crate::model::{Buc, Details, ObjectId, Quality};
use crate::random::{Chance, DiceRoll};

impl LevelRules {
    pub fn rogue_ghost(&self) -> Recipe {
        let ids = &self.data.ids;
        let rations = Details { quantity: Some(DiceRoll::die(7)), ..Details::default() };
        let one = DiceRoll::exactly(1);
        at(
            Seek::Any,
            all([
                chance(
                    Chance::of(3, 4),
                    object(ObjectSpec::named(ids.food_ration).bare().with(rations)),
                ),
                evenly([gear(ids.mace, one, 1, 3), gear(ids.two_handed_sword, one, -1, 3)]),
                evenly([armor(ids.ring_mail, 0, 2), armor(ids.plate_mail, -1, 3)]),
                gear(ids.bow, one, 1, 1),
                gear(ids.arrow, DiceRoll::between(25, 34), 0, 0),
                one_in(2, named(ids.imitation_amulet)),
                monster(MonsterSpec::of(Who::Species(ids.ghost))),
            ]),
        )
    }
}

/// With an enchantment between these.
fn gear(kind: ObjectId, quantity: DiceRoll, least: i32, most: i32) -> Recipe {
    let (quantity, enchantment) = (Some(quantity), Some(DiceRoll::between(least, most)));
    mostly_cursed(kind, Details { quantity, enchantment, ..Details::default() })
}

/// The same, and rustproof one time in three.
fn armor(kind: ObjectId, least: i32, most: i32) -> Recipe {
    let plain = Details { enchantment: Some(DiceRoll::between(least, most)), ..Details::default() };
    let proofed = Details { with: Quality::Erodeproof.into(), ..plain };
    either(Chance::one_in(3), mostly_cursed(kind, proofed), mostly_cursed(kind, plain))
}

fn mostly_cursed(kind: ObjectId, details: Details) -> Recipe {
    let made =
        |buc| object(ObjectSpec::named(kind).bare().with(Details { buc: Some(buc), ..details }));
    either(Chance::of(3, 4), made(Buc::Cursed), made(Buc::Uncursed))
}
