//! The rows of `weapons.csv` and `objects.csv`.

use serde::Deserialize;
use strum::Display;

#[derive(Clone, Debug)]
pub enum Object {
    Weapon(Weapon),
    Food(Food),
    /// Known only by name, because some monster carries it.
    Other,
}

#[derive(Clone, Debug, Deserialize)]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Style {
    Cutting,
    Striking,
    Thrusting,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Effect {
    Plain,
    Acid,
    Disruption,
    Lightsabre,
    Firestar,
    Vorpal,
}

#[derive(Clone, Copy, Debug)]
pub struct Food {
    pub diet: Diet,
    pub value: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Diet {
    Ordinary,
    Grain,
    Poisoned,
    Special,
}

impl Object {
    pub fn weapon(&self) -> Option<&Weapon> {
        if let Self::Weapon(weapon) = self { Some(weapon) } else { None }
    }

    pub fn food(&self) -> Option<Food> {
        if let Self::Food(food) = *self { Some(food) } else { None }
    }
}
