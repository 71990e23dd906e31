//! Facts about objects, their classes and artifacts.

use super::{Amount, Names, words};
use crate::model::{ClassId, Id, ObjectId};
use enumset::{EnumSet, EnumSetType};
use serde::Deserialize;
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

/// One row of `objects.csv`, which explains the fields.
#[derive(Debug, Deserialize)]
pub struct ObjectFacts {
    pub name: String,
    pub class: Class,
    pub probability: u16,
    pub weight: u16,
    pub cost: u16,
    pub material: Material,
    pub kind: Option<Kind>,
    #[serde(deserialize_with = "words")]
    pub flags: EnumSet<ObjectFlag>,
    pub ac: Option<i8>,
    pub level: Option<u8>,
    pub nutrition: Option<u16>,
    pub gem_from: Option<u8>,
    #[serde(deserialize_with = "Amount::or::<1, _>")]
    pub quantity: Amount,
    #[serde(deserialize_with = "Amount::or::<0, _>")]
    pub charges: Amount,
    pub blessing: Option<u8>,
    pub curse: Option<Curse>,
    pub holds: Option<Holds>,
}

impl ObjectFacts {
    #[inline]
    pub fn is(&self, flag: ObjectFlag) -> bool {
        self.flags.contains(flag)
    }
}

#[derive(
    Debug, Hash, EnumSetType, Deserialize, Display, EnumString, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Class {
    Weapon,
    Armor,
    Ring,
    Amulet,
    Tool,
    Food,
    Potion,
    Scroll,
    Spellbook,
    Wand,
    Coin,
    Gem,
    /// Boulders and statues.
    Rock,
    Ball,
    Chain,
}

impl Class {
    pub const COUNT: usize = Self::VARIANTS.len();

    pub fn id(self) -> ClassId {
        ClassId::at(self as usize)
    }
}

#[derive(Debug, EnumSetType, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum ObjectFlag {
    Stacks,
    Magic,
    Charged,
    Unique,
}

#[derive(Debug, EnumSetType, Deserialize, Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Material {
    None,
    Varies,
    Wax,
    Veggy,
    Flesh,
    Paper,
    Cloth,
    Leather,
    Wood,
    Bone,
    DragonHide,
    Iron,
    Metal,
    Copper,
    Silver,
    Gold,
    Platinum,
    Mithril,
    Plastic,
    Glass,
    Gemstone,
    Mineral,
}

impl Material {
    pub fn is_metallic(self) -> bool {
        (Self::Iron as u8..=Self::Mithril as u8).contains(&(self as u8))
    }
}

/// A weapon's use, an armor's slot or a wand's aim.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Kind {
    Ammunition,
    Missile,
    Launcher,
    WeaponTool,
    Suit,
    Shirt,
    Cloak,
    Helm,
    Gloves,
    Boots,
    Shield,
    NonDirectional,
    Beam,
    Ray,
}

/// How often a kind of object is made cursed, in tenths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Curse {
    Sometimes = 1,
    Usually = 9,
    Always = 10,
}

/// What a new container is filled with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Holds {
    pub most: u8,
    pub contents: Contents,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Contents {
    /// Draws from the class table of containers.
    Treasure,
    Corpses,
    /// Those of a medical kit.
    Supplies,
    /// A statue's.
    Spellbook,
}

impl TryFrom<String> for Holds {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let read = |(most, contents): (&str, &str)| {
            Some(Self { most: most.parse().ok()?, contents: contents.parse().ok()? })
        };
        text.split_once(' ').and_then(read).ok_or(format!("`{text}` is not like `5 treasure`"))
    }
}

/// The tables that pick a random object's class.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum ClassTable {
    Main,
    Container,
    Gehennom,
    RogueLevel,
}

/// One row of `classes.csv`.
#[derive(Debug, Deserialize)]
pub struct ClassOdds {
    pub class: Class,
    main: u8,
    container: u8,
    gehennom: u8,
    rogue_level: u8,
}

impl ClassOdds {
    pub fn percent(&self, table: ClassTable) -> u8 {
        match table {
            ClassTable::Main => self.main,
            ClassTable::Container => self.container,
            ClassTable::Gehennom => self.gehennom,
            ClassTable::RogueLevel => self.rogue_level,
        }
    }
}

#[derive(Debug)]
pub struct ArtifactFacts {
    pub name: String,
    pub base: ObjectId,
    /// Whether a random object can turn out to be it.
    pub random: bool,
}

impl ArtifactFacts {
    pub(super) fn new(
        (name, base, random): (String, String, bool),
        names: &Names,
    ) -> Result<Self, String> {
        Ok(Self { name, base: names.object(&base)?, random })
    }
}
