//! The rows of `monsters.csv`.

use super::maneuvers::{Aim, Maneuvers};
use enumset::{EnumSet, EnumSetType};
use serde::de::{DeserializeOwned, IntoDeserializer};
use serde::{Deserialize, Deserializer};
use strum::{Display, IntoStaticStr, VariantArray};

#[derive(Clone, Debug, Deserialize)]
pub struct Monster {
    pub name: String,
    pub symbol: char,
    pub colour: String,
    pub level: i32,
    pub hp: i32,
    pub hit: i32,
    pub defense: i32,
    pub damage: i32,
    pub speed: i32,
    pub xp: u32,
    pub awake: u8,
    pub melee: Melee,
    pub actions: Maneuvers<Aim>,
    pub strike: Option<String>,
    pub special: Option<String>,
    pub quirk: Option<String>,
    #[serde(deserialize_with = "joined")]
    pub immune: EnumSet<Harm>,
    #[serde(deserialize_with = "joined")]
    pub traits: EnumSet<Trait>,
    pub item: Option<String>,
    pub possessions: i32,
    pub remains: Option<String>,
    pub remains_use: RemainsUse,
    pub alchemy: Option<String>,
}

/// Something to be immune to.
#[derive(Debug, EnumSetType, Deserialize, Display, IntoStaticStr, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Harm {
    Physical,
    Fire,
    Cold,
    Electricity,
    Poison,
    Acid,
    Fear,
    Sleep,
    Drain,
    Magic,
    Theft,
    Gaze,
    Disease,
}

#[derive(Debug, EnumSetType, Deserialize, Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Trait {
    Mobile,
    Hostile,
    Wandering,
    Hungry,
    /// Eats only grain.
    Grazer,
    Greedy,
    Needy,
    Flying,
    Swimming,
    #[serde(rename = "water only")]
    #[strum(to_string = "water only")]
    WaterOnly,
    Intangible,
    Invisible,
    Edible,
    Poisonous,
    Unique,
    /// Takes its figures from the record of an earlier game.
    #[serde(rename = "past player")]
    #[strum(to_string = "past player")]
    PastPlayer,
}

/// What a monster's hits do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Melee {
    None,
    Plain,
    Fire,
    Cold,
    Electricity,
    #[serde(rename = "plain and fire")]
    #[strum(to_string = "plain and fire")]
    PlainAndFire,
    Poison,
    Sleep,
    Disease,
    Drain,
    Grapple,
    #[serde(rename = "carry off")]
    #[strum(to_string = "carry off")]
    CarryOff,
}

impl Melee {
    /// The kind of each damage roll of one hit.
    pub fn harms(self) -> &'static [Harm] {
        match self {
            Self::None => &[],
            Self::Fire => &[Harm::Fire],
            // The game's slip: it is immunity to electricity that stops a freezing touch.
            Self::Cold | Self::Electricity => &[Harm::Electricity],
            Self::PlainAndFire => &[Harm::Physical, Harm::Fire],
            _ => &[Harm::Physical],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Display)]
#[serde(rename_all = "lowercase")]
pub enum RemainsUse {
    #[strum(to_string = "inedible")]
    Corpse,
    #[strum(to_string = "food")]
    Food,
    #[strum(to_string = "poisonous food")]
    Poison,
    #[strum(to_string = "magical food")]
    Magic,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Ground {
    Floor,
    Water,
    Wall,
}

impl Monster {
    pub fn is(&self, quality: Trait) -> bool {
        self.traits.contains(quality)
    }

    /// `m_unblocked`.
    pub fn crosses(&self, ground: Ground) -> bool {
        let passes = match ground {
            _ if self.is(Trait::WaterOnly) => ground == Ground::Water,
            Ground::Floor => true,
            Ground::Water => {
                !self.traits.is_disjoint(Trait::Swimming | Trait::Flying | Trait::Intangible)
            }
            Ground::Wall => self.is(Trait::Intangible),
        };
        passes && self.is(Trait::Mobile)
    }

    pub fn has_an_attack(&self) -> bool {
        self.melee != Melee::None && self.actions.attacks().next().is_some()
    }

    /// The chance that killing it leaves a corpse (`m_death`).
    pub fn remains_chance(&self) -> f64 {
        if self.is(Trait::Unique) { 1.0 } else { 0.5 }
    }

    /// Why a duel with it is not modelled, as the rest of a sentence about it.
    pub fn bar_to_a_duel(&self) -> Option<String> {
        let ability = match self.melee {
            Melee::Grapple | Melee::CarryOff => Some(self.melee.to_string()),
            _ => None,
        };
        let abilities: Vec<_> =
            ability.iter().chain(&self.special).map(|it| format!("`{it}`")).collect();
        if !abilities.is_empty() {
            Some(format!("has an ability that is not modelled: {}", abilities.join(" and ")))
        } else if self.is(Trait::PastPlayer) {
            Some("takes its powers from an earlier game's hero, which is not modelled".into())
        } else if self.is(Trait::Unique) {
            Some("is unique, and the powers of unique monsters are not modelled".into())
        } else {
            (!self.has_an_attack()).then(|| "has no melee attack that is modelled".into())
        }
    }
}

/// A set written as `fire;cold`.
fn joined<'de, D, T>(from: D) -> Result<EnumSet<T>, D::Error>
where
    D: Deserializer<'de>,
    T: EnumSetType + DeserializeOwned,
{
    let text = String::deserialize(from)?;
    text.split_terminator(';')
        .map(|word| <T as Deserialize>::deserialize(word.into_deserializer()))
        .collect()
}
