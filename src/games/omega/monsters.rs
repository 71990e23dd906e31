//! The rows of `monsters.csv`.

use super::fight::SLOWEST;
use super::maneuvers::{Aim, Maneuvers};
use super::rules::OmegaRules;
use crate::games::layers::{Fields, FromText, Read, words};
use crate::model::Catalog;
use crate::model::spelling::{excerpt, suggestion};
use enumset::{EnumSet, EnumSetType};
use strum::{Display, VariantArray};

#[derive(Clone, Debug)]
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
    pub immune: EnumSet<Harm>,
    pub traits: EnumSet<Trait>,
    pub item: Option<String>,
    pub possessions: i32,
    pub remains: Option<String>,
    pub remains_use: RemainsUse,
    pub alchemy: Option<String>,
}

words! {
    /// Something to be immune to.
    pub enum Harm {
        Physical, Fire, Cold, Electricity, Poison, Acid, Fear, Sleep, Drain, Magic, Theft, Gaze,
        Disease,
    }

    pub enum Trait {
        Mobile, Hostile, Wandering, Hungry,
        /// Eats only grain.
        Grazer,
        Greedy, Needy, Flying, Swimming,
        #[strum(to_string = "water only")]
        WaterOnly,
        Intangible, Invisible, Edible, Poisonous, Unique,
        /// Takes its figures from the record of an earlier game.
        #[strum(to_string = "past player")]
        PastPlayer,
    }

    /// What a monster's hits do.
    pub enum Melee {
        None, Plain, Fire, Cold, Electricity,
        #[strum(to_string = "plain and fire")]
        PlainAndFire,
        Poison, Sleep, Disease, Drain, Grapple,
        #[strum(to_string = "carry off")]
        CarryOff,
    }

    pub enum RemainsUse {
        #[strum(to_string = "inedible", serialize = "corpse")]
        Corpse,
        Food,
        #[strum(to_string = "poisonous food", serialize = "poison")]
        Poison,
        #[strum(to_string = "magical food", serialize = "magic")]
        Magic,
    }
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Ground {
    Floor,
    Water,
    Wall,
}

impl Monster {
    pub fn read(catalog: &Catalog, name: &str, row: &mut Fields) -> Read<Self> {
        let item = |item: &str| {
            catalog.object(item).map(|_| item.to_owned()).ok_or_else(|| {
                let nearest = suggestion(item, catalog.objects.iter().map(|row| &*row.1.name));
                format!("there is no object `{}`{nearest}", excerpt(item))
            })
        };
        Ok(Self {
            name: name.to_owned(),
            symbol: row.get("symbol")?,
            colour: row.get("colour")?,
            level: row.within("level", 0..=100)?,
            hp: row.within("hp", 1..=9999)?,
            hit: row.within("hit", 0..=999)?,
            defense: row.within("defense", 0..=999)?,
            damage: row.within("damage", 0..=500)?,
            speed: row.within("speed", 1..=SLOWEST)?,
            xp: row.within("xp", 0..=1_000_000)? as u32,
            awake: row.within("awake", 0..=100)? as u8,
            melee: row.get("melee")?,
            actions: row.or_default("actions")?,
            strike: row.optional("strike")?,
            special: row.optional("special")?,
            quirk: row.optional("quirk")?,
            immune: row.look_up("immune", joined)?.unwrap_or_default(),
            traits: row.look_up("traits", joined)?.unwrap_or_default(),
            item: row.look_up("item", item)?,
            possessions: row.within("possessions", 0..=100)?,
            remains: row.optional("remains")?,
            remains_use: row.get("remains_use")?,
            alchemy: row.optional("alchemy")?,
        })
    }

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
    pub fn remains_chance(&self, rules: &OmegaRules) -> f64 {
        if self.is(Trait::Unique) { 1.0 } else { rules.corpse }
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
fn joined<T: EnumSetType + FromText>(text: &str) -> Result<EnumSet<T>, String> {
    text.split_terminator(';').map(|word| T::from_text(word.trim())).collect()
}
