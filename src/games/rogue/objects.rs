//! The rows of `classes.csv` and `objects.csv`.

use super::roll::Roll;
use crate::random::Distribution;
use serde::Deserialize;
use std::fmt;
use strum::{Display, IntoStaticStr};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Display, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Class {
    Potion,
    Scroll,
    Food,
    Weapon,
    Armor,
    Ring,
    Wand,
    Amulet,
    Coin,
}

#[derive(Clone, Debug, Deserialize)]
pub struct ClassFacts {
    pub name: Class,
    pub symbol: char,
    pub percent: u8,
    pub cursed: u8,
    pub enchanted: u8,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Object {
    pub name: String,
    pub class: Class,
    pub percent: u8,
    pub power: Option<Power>,
    pub curse: Option<Curse>,
    pub stack: Option<Roll>,
    pub charges: Option<Roll>,
    pub duration: Option<Roll>,
    pub hunger: Option<Hunger>,
    pub armor_class: Option<i32>,
    pub wielded: Option<Roll>,
    pub thrown: Option<Roll>,
    pub launcher: Option<String>,
}

/// The objects that some rule singles out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Power {
    Poison,
    GainStrength,
    RestoreStrength,
    Healing,
    ExtraHealing,
    RaiseLevel,
    HasteSelf,
    Identify,
    Genocide,
    Protection,
    AddStrength,
    SustainStrength,
    Dexterity,
    IncreaseDamage,
    Regeneration,
    Stealth,
    MaintainArmor,
    Rustproof,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Curse {
    Always,
    /// A cursed -1, a +1 or a +2.
    Variable,
}

/// What a ring adds to the food eaten: `food`, on one turn in `turns`.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct Hunger {
    food: i32,
    turns: u8,
}

impl Hunger {
    pub fn each_turn(self) -> Distribution {
        Distribution::certain(self.food).or_zero(1.0 / f64::from(self.turns))
    }
}

impl TryFrom<String> for Hunger {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let (food, turns) = text.split_once('/').unwrap_or((&text, "1"));
        match (food.parse(), turns.parse()) {
            (Ok(food), Ok(turns @ 1..)) => Ok(Self { food, turns }),
            _ => Err(format!("`{text}` is not a rate like 2 or -1/2")),
        }
    }
}

impl fmt::Display for Hunger {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.turns {
            1 => write!(formatter, "{:+}", self.food),
            turns => write!(formatter, "{:+}/{turns}", self.food),
        }
    }
}
