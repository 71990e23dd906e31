//! The rows of `weapons.csv` and `objects.csv`.

use crate::games::layers::{Fields, Read, words};

#[derive(Clone, Debug)]
pub enum Object {
    Weapon(Weapon),
    Food(Food),
    /// Known only by name, because some monster carries it.
    Other,
}

#[derive(Clone, Debug)]
pub struct Weapon {
    pub name: String,
    pub style: Style,
    pub hit: i32,
    pub dmg: i32,
    pub plus: i32,
    pub blessed: bool,
    pub level: i32,
    pub fragility: i32,
    pub effect: Effect,
}

words! {
    pub enum Style { Cutting, Striking, Thrusting }
    pub enum Effect { Plain, Acid, Disruption, Lightsabre, Firestar, Vorpal }
    pub enum Diet { Ordinary, Grain, Poisoned, Special }
}

#[derive(Clone, Copy, Debug)]
pub struct Food {
    pub diet: Diet,
    pub value: i32,
}

impl Weapon {
    pub fn read(name: &str, row: &mut Fields) -> Read<Self> {
        Ok(Self {
            name: name.to_owned(),
            style: row.get("style")?,
            hit: row.within("hit", -200..=200)?,
            dmg: row.within("dmg", 0..=200)?,
            plus: row.within("plus", 0..=100)?,
            blessed: row.get("blessed")?,
            level: row.within("level", 0..=100)?,
            fragility: row.within("fragility", 0..=100)?,
            effect: row.get("effect")?,
        })
    }
}

impl Object {
    /// A row of `objects.csv`.
    pub fn read_other(row: &mut Fields) -> Read<Self> {
        if row.entry("diet").or(row.entry("value")).is_none() {
            return Ok(Self::Other);
        }
        Ok(Self::Food(Food { diet: row.get("diet")?, value: row.within("value", 0..=1_000_000)? }))
    }

    pub fn weapon(&self) -> Option<&Weapon> {
        if let Self::Weapon(weapon) = self { Some(weapon) } else { None }
    }

    pub fn food(&self) -> Option<Food> {
        if let Self::Food(food) = *self { Some(food) } else { None }
    }
}
