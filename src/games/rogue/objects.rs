//! The rows of `classes.csv` and `objects.csv`.

use super::roll::Roll;
use crate::games::layers::{Entry, Fields, FromText, Read, words};
use crate::games::tables::row_named;
use crate::model::spelling::excerpt;
use crate::random::Distribution;
use std::fmt;

/// The most that a ring can add to the food of one turn, or take from it.
const MOST_FOOD: i32 = 5;

words! {
    pub enum Class { Potion, Scroll, Food, Weapon, Armor, Ring, Wand, Amulet, Coin }

    /// The objects that some rule singles out.
    pub enum Power {
        Poison, GainStrength, RestoreStrength, Healing, ExtraHealing, RaiseLevel, HasteSelf,
        Identify, Genocide,
        Protection, AddStrength, SustainStrength, Dexterity, IncreaseDamage, Regeneration, Stealth,
        MaintainArmor, Rustproof,
    }

    pub enum Curse {
        Always,
        /// A cursed -1, a +1 or a +2.
        Variable,
    }
}

#[derive(Clone, Debug)]
pub struct ClassFacts {
    pub name: Class,
    pub symbol: char,
    pub probability: u16,
    pub cursed: u8,
    pub enchanted: u8,
    /// What each point of an object's probability comes to within this class.
    pub percent_a_point: f64,
}

impl ClassFacts {
    pub fn read(name: &str, row: &mut Fields) -> Read<Self> {
        let cursed = row.within("cursed", 0..=100)?;
        Ok(Self {
            name: row.whole.check(Class::from_text(name))?,
            symbol: row.get("symbol")?,
            probability: row.get("probability")?,
            cursed: cursed as u8,
            enchanted: row.within("enchanted", 0..=100 - cursed)? as u8,
            percent_a_point: 1.0,
        })
    }
}

#[derive(Clone, Debug)]
pub struct Object {
    pub name: String,
    pub class: Class,
    pub probability: u16,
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
    pub sign: Option<String>,
    pub effect: Option<String>,
}

impl Object {
    pub fn read(file: &Entry, name: &str, row: &mut Fields) -> Read<Self> {
        let class = row.get("class")?;
        let needs: &[_] = match class {
            Class::Weapon => &["wielded", "thrown"],
            Class::Armor => &["armor_class"],
            Class::Wand => &["charges"],
            _ => &[],
        };
        needs.iter().try_for_each(|field| row.needed(field).map(drop))?;
        let mut roll = |field, range| row.look_up(field, |text| Roll::within(text, range));
        Ok(Self {
            name: name.to_owned(),
            class,
            stack: roll("stack", 1..=50)?,
            charges: roll("charges", 0..=100)?,
            duration: roll("duration", 0..=5000)?,
            // With every bonus, a blow's damage stays within a byte.
            wielded: roll("wielded", 0..=100)?,
            thrown: roll("thrown", 0..=100)?,
            probability: row.get("probability")?,
            power: row.optional("power")?,
            curse: row.optional("curse")?,
            sign: row.optional("sign")?,
            effect: row.optional("effect")?,
            hunger: row.optional("hunger")?,
            armor_class: row.entry("armor_class").map(|it| it.within(-30..=30)).transpose()?,
            launcher: row.look_up("launcher", |it| row_named(file, it).map(|_| it.to_owned()))?,
        })
    }
}

/// What a ring adds to the food eaten: `food`, on one turn in `turns`.
#[derive(Clone, Copy, Debug)]
pub struct Hunger {
    food: i32,
    turns: u8,
}

impl Hunger {
    pub fn each_turn(self) -> Distribution {
        Distribution::certain(self.food).or_zero(1.0 / f64::from(self.turns))
    }
}

impl FromText for Hunger {
    fn from_text(text: &str) -> Result<Self, String> {
        let (food, turns) = text.split_once('/').unwrap_or((text, "1"));
        match (food.parse(), turns.parse()) {
            (Ok(food), Ok(turns @ 1..)) if (-MOST_FOOD..=MOST_FOOD).contains(&food) => {
                Ok(Self { food, turns })
            }
            _ => Err(format!(
                "`{}` is not a rate like 2 or -1/2, of {MOST_FOOD} at most",
                excerpt(text)
            )),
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
