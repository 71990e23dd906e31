//! A monster's attacks, as `attacks.csv` writes them.

use super::{Defense, damage_roll};
use crate::games::layers::{FromText, words};
use crate::random::DiceRoll;
use std::fmt;

words! {
    pub enum AttackType {
        Claw, Bite, Kick, Butt, Touch, Sting, Tentacle,
        /// It adds whatever the monster wields.
        Weapon,
        /// It needs no roll, but follows two attacks that landed.
        Hug,
        Engulf,
        Gaze,
        /// The monster blows itself up.
        Explode,
        /// It explodes when it is killed.
        Burst,
        /// It answers the hero's attacks.
        Passive,
        /// These two are never used on a hero who is next to the monster.
        Breath, Spit,
        Spell,
    }

    pub enum DamageType {
        Physical, Fire, Cold, Shock, Acid,
        /// It saps strength.
        Poison, PoisonDexterity, PoisonConstitution,
        Sleep, Paralysis, Stun, Confusion, Slow, DrainLife, Stick, Wrap, Digest,
        /// These cost nothing in a duel.
        Blind, Hallucination, DrainEnergy,
        /// These do only their roll.
        Rust, Rot, Corrode, Lycanthropy,
        /// This is modelled only as a passive attack, and the rest not at all.
        MagicMissile,
        Disintegration, RandomBreath, MageSpell, ClericalSpell, Stoning, Slime, Disease, EatBrain,
        Teleport, Disenchant, WoundLegs, Heal, Seduce, StealGold, StealItem, StealAmulet,
        StealIntrinsic, Death, Pestilence, Famine,
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Attack {
    pub means: AttackType,
    pub damage: DamageType,
    pub roll: DiceRoll,
    /// Whether the roll is made once more for each of the monster's levels.
    pub is_by_level: bool,
}

impl Attack {
    /// Reads `bite 2d4`, `sting poison 3d4`, `touch stick` or `passive cold d6 a-level`.
    pub(super) fn parse(text: &str) -> Result<Self, String> {
        let once = text.strip_suffix(" a-level");
        let mut words = once.unwrap_or(text).split_ascii_whitespace().peekable();
        let means = AttackType::from_text(words.next().unwrap_or_default())?;
        let is_name = |word: &&str| !word.contains(|letter: char| letter.is_ascii_digit());
        let damage = words.next_if(is_name).map(DamageType::from_text).transpose()?;
        let roll = words.next().map_or(Ok(DiceRoll::exactly(0)), damage_roll)?;
        if words.next().is_some() {
            return Err("write an attack like `sting poison 3d4`, with `|` before the next".into());
        }
        if once.is_some() && !(means == AttackType::Passive && roll.is_one_die()) {
            return Err("`a-level` is for one die of a passive attack".into());
        }
        let damage = damage.unwrap_or(DamageType::Physical);
        Ok(Self { means, damage, roll, is_by_level: once.is_some() })
    }

    /// Whether the rules of a duel have this pair of types.
    pub fn is_modelled(&self) -> bool {
        use DamageType::*;
        let damage = self.damage;
        match self.means {
            AttackType::Breath | AttackType::Spit => true,
            AttackType::Spell => false,
            AttackType::Burst => damage == Physical,
            AttackType::Gaze => (Fire | Stun | Confusion).contains(damage),
            AttackType::Explode => (Fire | Cold | Shock | Blind | Hallucination).contains(damage),
            AttackType::Engulf => damage <= Acid || (Digest | Blind | DrainEnergy).contains(damage),
            AttackType::Passive => {
                damage <= Acid
                    || (Paralysis | Stun | Rust | Corrode | MagicMissile).contains(damage)
            }
            _ => damage < MagicMissile && damage != Digest,
        }
    }
}

/// As players write it: `sting 3d4 (poison)`.
impl fmt::Display for Attack {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}", self.means)?;
        if self.roll != DiceRoll::exactly(0) {
            let times = if self.is_by_level { "(level+1) x " } else { "" };
            write!(formatter, " {times}{}", self.roll.as_dice())?;
        }
        match self.damage {
            DamageType::Physical => Ok(()),
            damage => write!(formatter, " ({})", damage.in_words()),
        }
    }
}

impl DamageType {
    /// What stops it, if it is fire, cold, shock or acid.
    #[inline(always)]
    pub fn element(self) -> Option<Defense> {
        match self {
            Self::Fire => Some(Defense::Fire),
            Self::Cold => Some(Defense::Cold),
            Self::Shock => Some(Defense::Shock),
            Self::Acid => Some(Defense::Acid),
            _ => None,
        }
    }

    /// Whether a hit's roll is no damage by itself, and counts only for its effect.
    #[inline]
    pub fn is_all_effect(self) -> bool {
        use DamageType::*;
        matches!(self, Fire | Cold | Shock | Acid | Confusion | Blind | Hallucination | DrainEnergy)
    }

    /// What a hero could have against it by role or race.
    pub fn resistance(self) -> Option<Defense> {
        match self {
            Self::Poison | Self::PoisonDexterity | Self::PoisonConstitution => {
                Some(Defense::Poison)
            }
            Self::Sleep => Some(Defense::Sleep),
            other => other.element(),
        }
    }

    pub fn in_words(self) -> String {
        self.to_string().replace('-', " ")
    }
}
