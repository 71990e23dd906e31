//! The numbers and choices of `melee.toml`, which explains the fields.

use super::{WeaponFacts, damage_roll};
use crate::games::layers::{Entry, Fields, Read, words};
use crate::games::nethack::data::Things;
use crate::model::{IdVec, ObjectId};
use crate::random::{Chance, DiceRoll};

words! {
    pub enum SparePoints { Carried, Rounded }

    pub enum TwoWeapons { OneRoll, OwnRolls }

    pub enum EngulfTime { Armor, Digestion }
}

pub struct MeleeRules {
    pub speed: SpeedRules,
    pub swing: SwingRules,
    pub attack: AttackRules,
    pub engulf: EngulfRules,
    pub monsters: WeaponChoice,
}

pub struct SpeedRules {
    pub fast: [u8; 3],
    pub very_fast: [u8; 3],
    pub hero_cuts_in: i32,
    pub monster: SparePoints,
}

pub struct SwingRules {
    pub bare_hand_skill_hits: bool,
    pub two_weapons: TwoWeapons,
    pub silver_bashes: bool,
    pub banes_hurt_shades: bool,
}

pub struct AttackRules {
    pub cancellation: Chance,
    pub poison_loss: DiceRoll,
    pub halves_elements: bool,
    pub cancelled_use_weapons: bool,
}

pub struct EngulfRules {
    pub time: EngulfTime,
    pub rest: DiceRoll,
}

pub struct WeaponChoice {
    pub giants_prefer: ObjectId,
    pub prefer: Vec<ObjectId>,
}

impl MeleeRules {
    pub(super) fn read(
        things: &Things,
        weapons: &IdVec<ObjectId, Option<WeaponFacts>>,
        file: &mut Fields,
    ) -> Read<Self> {
        let weapon = |entry: &Entry| {
            entry.look_up(|name| {
                let listed = Some(things.object_named(name)?).filter(|&id| weapons[id].is_some());
                listed.ok_or_else(|| format!("weapons.csv has no `{name}`"))
            })
        };
        Ok(Self {
            speed: file.needed("speed")?.read(|speed| {
                Ok(SpeedRules {
                    fast: speed.needed("fast")?.array()?,
                    very_fast: speed.needed("very_fast")?.array()?,
                    hero_cuts_in: speed.within("hero_cuts_in", 12..=255)?,
                    monster: speed.get("monster")?,
                })
            })?,
            swing: file.needed("swing")?.read(|swing| {
                Ok(SwingRules {
                    bare_hand_skill_hits: swing.get("bare_hand_skill_hits")?,
                    two_weapons: swing.get("two_weapons")?,
                    silver_bashes: swing.get("silver_bashes")?,
                    banes_hurt_shades: swing.get("banes_hurt_shades")?,
                })
            })?,
            attack: file.needed("attack")?.read(|attack| {
                Ok(AttackRules {
                    cancellation: attack.get("cancellation")?,
                    poison_loss: attack.needed("poison_loss")?.look_up(damage_roll)?,
                    halves_elements: attack.get("halves_elements")?,
                    cancelled_use_weapons: attack.get("cancelled_use_weapons")?,
                })
            })?,
            engulf: file.needed("engulf")?.read(|engulf| {
                let rest = engulf.needed("rest")?.look_up(damage_roll)?;
                Ok(EngulfRules { time: engulf.get("time")?, rest })
            })?,
            monsters: file.needed("monsters")?.read(|monsters| {
                Ok(WeaponChoice {
                    giants_prefer: weapon(monsters.needed("giants_prefer")?)?,
                    prefer: monsters.needed("prefer")?.each(weapon)?,
                })
            })?,
        })
    }
}
