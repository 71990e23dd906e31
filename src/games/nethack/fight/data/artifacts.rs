//! What an artifact weapon adds to its kind.

use super::{Defense, damage_roll};
use crate::games::layers::{Fields, FromText, Read, words};
use crate::games::nethack::data::{Resistance, Species, Things, Trait};
use crate::random::DiceRoll;
use enumset::EnumSet;
use std::fmt;

words! {
    pub enum Special {
        /// It takes a level with each hit, and heals its wielder.
        Drains,
        /// These two kill on a d20 of 1.
        Beheads, Bisects,
        /// Magicbane's: it probes, stuns, scares or cancels.
        Baffles,
        /// It burns, freezes or shocks. If that is resisted, a roll of 0 does nothing at all.
        Elemental,
        /// 1d8 more to what hates light.
        Shines,
        /// It sweeps three squares, and so never shatters a weapon.
        Cleaves,
    }
}

/// One row of `artifact-attacks.csv`, which explains the fields.
#[derive(Clone, Copy, Debug)]
pub struct ArtifactAttack {
    pub to_hit: Option<DiceRoll>,
    pub damage: ExtraDamage,
    against: Option<Quarry>,
    pub unless: Option<Unless>,
    pub aimed_at: Option<Trait>,
    pub special: Option<Special>,
    pub gives: EnumSet<Defense>,
    pub constitution: Option<i32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExtraDamage {
    Rolled(DiceRoll),
    Double,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Quarry {
    Trait(Trait),
    Class(char),
}

#[derive(Clone, Copy, Debug)]
pub enum Unless {
    Lawful,
    MagicResistance,
    Resists(Resistance),
}

impl ArtifactAttack {
    pub(super) fn read(things: &Things, row: &mut Fields) -> Read<Self> {
        let damage = |text: &str| match text {
            "double" => Ok(ExtraDamage::Double),
            roll => damage_roll(roll).map(ExtraDamage::Rolled),
        };
        let quarry = |text: &str| match text.len() {
            1 => things.class_named(text).map(Quarry::Class),
            _ => Trait::from_text(text).map(Quarry::Trait),
        };
        let unless = |text: &str| match text {
            "lawful" => Ok(Unless::Lawful),
            "magic-resistance" => Ok(Unless::MagicResistance),
            _ => Resistance::from_text(text).map(Unless::Resists),
        };
        let nothing = ExtraDamage::Rolled(DiceRoll::exactly(0));
        Ok(Self {
            to_hit: row.look_up("to_hit", damage_roll)?,
            damage: row.look_up("damage", damage)?.unwrap_or(nothing),
            against: row.look_up("against", quarry)?,
            unless: row.look_up("unless", unless)?,
            aimed_at: row.optional("aimed_at")?,
            special: row.optional("special")?,
            gives: row.or_default("gives")?,
            constitution: row.entry("constitution").map(|it| it.within(3..=25)).transpose()?,
        })
    }

    pub fn is_against(&self, species: &Species) -> bool {
        self.against.is_none_or(|quarry| match quarry {
            Quarry::Trait(wanted) => species.has(wanted),
            Quarry::Class(symbol) => species.symbol == symbol,
        })
    }

    pub fn is_bane_of_the_undead(&self) -> bool {
        self.against == Some(Quarry::Trait(Trait::Undead))
    }
}

/// `+1d5 to hit, double damage against class T`.
impl fmt::Display for ArtifactAttack {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        if let Some(roll) = self.to_hit {
            let whom = self.aimed_at.map(|kind| format!(" any {kind}")).unwrap_or_default();
            write!(formatter, "+{} to hit{whom}, ", roll.as_dice())?;
        }
        match self.damage {
            ExtraDamage::Rolled(roll) => write!(formatter, "+{} damage", roll.as_dice())?,
            ExtraDamage::Double => write!(formatter, "double damage")?,
        }
        match self.against {
            Some(Quarry::Trait(kind)) => write!(formatter, " against any {kind}")?,
            Some(Quarry::Class(symbol)) => write!(formatter, " against class {symbol}")?,
            None => {}
        }
        match self.unless {
            Some(Unless::Lawful) => write!(formatter, " unless it is lawful")?,
            Some(Unless::MagicResistance) => write!(formatter, " unless it resists magic")?,
            Some(Unless::Resists(what)) => write!(formatter, " unless it resists {what}")?,
            None => {}
        }
        match self.special {
            None | Some(Special::Elemental) => Ok(()),
            Some(Special::Baffles) => write!(formatter, ", and stuns or cancels"),
            Some(special) => write!(formatter, ", and {special}"),
        }
    }
}
