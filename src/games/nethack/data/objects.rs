//! Facts about objects, their classes and artifacts.

use super::Things;
use crate::games::layers::{Fields, FromText, Read, words};
use crate::model::{ClassId, Id, ObjectId};
use crate::random::DiceRoll;
use enumset::EnumSet;
use strum::VariantArray;

/// One row of `objects.csv`, which explains the fields.
#[derive(Debug)]
pub struct ObjectFacts {
    pub name: String,
    pub class: Class,
    pub probability: u16,
    pub weight: u16,
    pub cost: u16,
    pub material: Material,
    pub usage: Option<Usage>,
    pub flags: EnumSet<ObjectFlag>,
    pub ac: Option<i8>,
    pub level: Option<u8>,
    pub nutrition: Option<u16>,
    pub gem_from: Option<u8>,
    pub quantity: DiceRoll,
    pub charges: DiceRoll,
    pub blessing: Option<u8>,
    pub curse: Option<Curse>,
    pub holds: Option<Holds>,
}

impl ObjectFacts {
    /// Whether it is of a class in which erosion matters.
    pub fn is_gear(&self) -> bool {
        matches!(self.class, Class::Weapon | Class::Armor | Class::Ball | Class::Chain)
            || self.usage == Some(Usage::WeaponTool)
    }

    pub(super) fn read(things: &Things, name: &str, row: &mut Fields) -> Read<Self> {
        let mut one_die = |field, least: i32| {
            let fits = |roll: &DiceRoll| {
                roll.is_one_die() && *roll.range().start() >= least && *roll.range().end() <= 127
            };
            let problem = format!("`{field}` must be one die, within {least}..127");
            let roll =
                row.look_up(field, |text| Some(text.parse()?).filter(fits).ok_or(problem))?;
            Read::Ok(roll.unwrap_or(DiceRoll::exactly(least)))
        };
        Ok(Self {
            name: name.to_owned(),
            quantity: one_die("quantity", 1)?,
            charges: one_die("charges", 0)?,
            class: row.get("class")?,
            probability: row.get("probability")?,
            weight: row.get("weight")?,
            cost: row.get("cost")?,
            material: row.get("material")?,
            usage: row.optional("kind")?,
            flags: row.or_default("flags")?,
            ac: row.optional("ac")?,
            level: row.optional("level")?,
            nutrition: row.optional("nutrition")?,
            gem_from: row.optional("gem_from")?,
            blessing: row.optional("blessing")?,
            curse: row.optional("curse")?,
            holds: row.look_up("holds", |text| Holds::read(things, text))?,
        })
    }

    #[inline]
    pub fn is(&self, flag: ObjectFlag) -> bool {
        self.flags.contains(flag)
    }

    /// Whether a number such as `+2` is its enchantment. Otherwise that stands for its charges.
    pub fn takes_enchantment(&self) -> bool {
        matches!(self.class, Class::Weapon | Class::Armor | Class::Ring)
            || self.usage == Some(Usage::WeaponTool)
    }
}

words! {
    pub enum Class {
        Weapon, Armor, Ring, Amulet, Tool, Food, Potion, Scroll, Spellbook, Wand, Coin, Gem,
        /// Boulders and statues.
        Rock,
        Ball, Chain,
    }

    pub enum ObjectFlag { Stacks, Magic, Charged, Unique }

    pub enum Material {
        None, Varies, Wax, Veggy, Flesh, Paper, Cloth, Leather, Wood, Bone, DragonHide, Iron, Metal,
        Copper, Silver, Gold, Platinum, Mithril, Plastic, Glass, Gemstone, Mineral,
    }

    /// A weapon's use, an armor's slot or a wand's aim.
    pub enum Usage {
        Ammunition, Missile, Launcher, WeaponTool,
        Suit, Shirt, Cloak, Helm, Gloves, Boots, Shield,
        NonDirectional, Beam, Ray,
    }

    /// How often a kind of object is made cursed, in tenths.
    pub enum Curse { Sometimes = 1, Usually = 9, Always = 10 }

    /// The tables that pick a random object's class.
    pub enum ClassTable { Main, Container, Gehennom, RogueLevel }
}

impl Class {
    pub const COUNT: usize = Self::VARIANTS.len();

    pub fn id(self) -> ClassId {
        ClassId::at(self as usize)
    }

    /// As the map shows it.
    pub fn symbol(self) -> char {
        match self {
            Self::Weapon => ')',
            Self::Armor => '[',
            Self::Ring => '=',
            Self::Amulet => '"',
            Self::Tool => '(',
            Self::Food => '%',
            Self::Potion => '!',
            Self::Scroll => '?',
            Self::Spellbook => '+',
            Self::Wand => '/',
            Self::Coin => '$',
            Self::Gem => '*',
            Self::Rock => '`',
            Self::Ball => '0',
            Self::Chain => '_',
        }
    }
}

impl Material {
    pub fn is_metallic(self) -> bool {
        (Self::Iron..=Self::Mithril).contains(&self)
    }
}

/// What a new container is filled with.
#[derive(Clone, Debug)]
pub struct Holds {
    pub most: u8,
    /// If a locked one has room for more.
    pub most_locked: Option<u8>,
    pub contents: HeldKinds,
}

#[derive(Clone, Debug)]
pub enum HeldKinds {
    /// Draws from the class table of containers.
    Treasure,
    /// A statue's.
    Spellbook,
    AnyOf(Box<[ObjectId]>),
}

impl Holds {
    fn read(things: &Things, text: &str) -> Result<Self, String> {
        let locked = text.strip_suffix(" locked").and_then(|text| text.rsplit_once(" or "));
        let most_locked = locked.map(|(_, most)| u8::from_text(most)).transpose()?;
        let text = locked.map_or(text, |(unlocked, _)| unlocked);
        let (most, contents) =
            text.split_once(' ').ok_or_else(|| format!("`{text}` is not like `5 treasure`"))?;
        let contents = match contents {
            "treasure" => HeldKinds::Treasure,
            "spellbook" => HeldKinds::Spellbook,
            names => HeldKinds::AnyOf(
                names.split('|').map(|name| things.object_named(name)).collect::<Result<_, _>>()?,
            ),
        };
        Ok(Self { most: u8::from_text(most)?, most_locked, contents })
    }
}

/// One row of `classes.csv`.
#[derive(Debug)]
pub struct ClassOdds {
    pub class: Class,
    /// In the order of [`ClassTable`].
    percents: [u8; 4],
}

impl ClassOdds {
    pub(super) fn read(_: &Things, name: &str, row: &mut Fields) -> Read<Self> {
        let [main, container, gehennom, rogue] =
            ["main", "container", "gehennom", "rogue_level"].map(|table| row.get(table));
        let class = row.whole.check(Class::from_text(name))?;
        Ok(Self { class, percents: [main?, container?, gehennom?, rogue?] })
    }

    pub fn percent(&self, table: ClassTable) -> u8 {
        self.percents[table as usize]
    }
}

/// One row of `artifacts.csv`.
#[derive(Debug)]
pub struct ArtifactFacts {
    pub name: String,
    pub base: ObjectId,
    /// Whether a random object can turn out to be it.
    pub random: bool,
}

impl ArtifactFacts {
    pub(super) fn read(things: &Things, name: &str, row: &mut Fields) -> Read<Self> {
        let base = row.needed("base")?.look_up(|name| things.object_named(name))?;
        Ok(Self { name: name.to_owned(), base, random: row.get("random")? })
    }
}
