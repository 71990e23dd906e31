//! What melee knows of a weapon besides its row of `objects.csv`.

use super::damage_roll;
use crate::games::layers::{Fields, Read, words};
use crate::random::DiceRoll;
use enumset::EnumSet;

words! {
    pub enum WeaponTrait {
        TwoHanded,
        /// At arm's length it only bashes, as ammunition, missiles and launchers do.
        Polearm,
        /// +2 to hit xorns, dragons, jabberwocks, nagas and giants.
        Spear,
        /// +2 to hit snakes and fish that swim.
        Trident,
        /// +2 to hit what is thick-skinned and passes walls.
        Pick,
        /// 1d4 more to what is wooden.
        Axe,
        /// It cannot be shattered, as leather and anything softer cannot.
        Flimsy,
        /// It can break in the hero's hand, which is not modelled.
        Splinters,
    }
}

/// One row of `weapons.csv`, which explains the fields.
#[derive(Clone, Copy, Debug)]
pub struct WeaponFacts {
    /// Each is the sum of two rolls, of which the second may be 0.
    pub small: [DiceRoll; 2],
    pub large: [DiceRoll; 2],
    pub to_hit: i32,
    pub traits: EnumSet<WeaponTrait>,
}

impl WeaponFacts {
    pub(super) fn read(row: &mut Fields) -> Read<Self> {
        let sum = |text: &str| {
            let (first, second) = text.split_once(" + ").unwrap_or((text, "0"));
            Ok([damage_roll(first)?, damage_roll(second)?])
        };
        Ok(Self {
            small: row.needed("small")?.look_up(sum)?,
            large: row.needed("large")?.look_up(sum)?,
            to_hit: row.or_default::<i8>("to_hit")?.into(),
            traits: row.or_default("traits")?,
        })
    }

    #[inline(always)]
    pub fn is(&self, kind: WeaponTrait) -> bool {
        self.traits.contains(kind)
    }
}
