//! Kits: what each species is given, as `kits.toml` describes it.

mod follow;
mod load;
mod parse;

use super::super::edition::Edition;
use super::super::stock::{Amount, Stock, named_ids};
use super::usable::Usable;
use crate::games::data::embedded;
use crate::model::{ArtifactId, Buc, IdVec, MonsterId, ObjectId};
use crate::random::Weighted;
use std::sync::OnceLock;
use strum::{EnumString, VariantArray};

/// One edition's kits, and the objects and species that its rules of equipment name.
pub struct Kits {
    kits: Vec<Kit>,
    by_species: IdVec<MonsterId, SpeciesKits>,
    given: IdVec<ObjectId, bool>,
    pub astral_armor: Kit,
    pub astral_trinkets: Kit,
    pub cast: Cast,
    pub gifts: Gifts,
    pub usable: Usable,
    /// The offensive items, of which weaker monsters get only the first few.
    pub offence: Vec<ObjectId>,
    pub magicbane: ArtifactId,
    /// The rest are SLASH'EM's alone.
    pub fireball: Option<ObjectId>,
    pub vestments: Option<[ObjectId; 2]>,
    pub supplies: Vec<ObjectId>,
    /// The cloaks that share their appearances.
    shuffled_cloaks: Vec<ObjectId>,
}

#[derive(Clone, Copy, Default)]
struct SpeciesKits {
    /// By stage, an index into `kits`.
    stages: [Option<u8>; Stage::VARIANTS.len()],
    /// True if, unless armed, it is born with nothing.
    empty_handed: bool,
}

impl Kits {
    /// Compiled on first use.
    pub fn of(stock: &'static Stock) -> &'static Self {
        static KITS: [OnceLock<Kits>; Edition::COUNT] = [const { OnceLock::new() }; _];
        KITS[stock.edition as usize]
            .get_or_init(|| embedded(load::kits(stock, &load::files(stock.edition))))
    }

    #[inline(always)]
    pub fn of_species(&self, stage: Stage, species: MonsterId) -> Option<&Kit> {
        self.by_species[species].stages[stage as usize].map(|index| &self.kits[usize::from(index)])
    }

    #[inline(always)]
    pub fn gives_nothing(&self, species: MonsterId) -> bool {
        self.by_species[species].empty_handed
    }

    /// Whether any monster can be made with this object.
    pub fn can_give(&self, object: ObjectId) -> bool {
        self.given[object]
    }
}

/// The species that rules name.
pub struct Cast {
    pub soldier: MonsterId,
    pub angel: MonsterId,
    pub master_of_thieves: MonsterId,
    pub pestilence: MonsterId,
    pub woodchuck: MonsterId,
    pub shopkeeper: MonsterId,
    pub aligned_priest: MonsterId,
    pub high_priest: MonsterId,
    pub black_marketeer: Option<MonsterId>,
}

named_ids! {
    /// The objects that rules, rather than kits, give to monsters.
    pub struct Gifts {
        touchstone = "touchstone",
        amulet_of_yendor = "Amulet of Yendor",
        athame = "athame",
        quarterstaff = "quarterstaff",
        plate_mail = "plate mail",
        crystal_plate_mail = "crystal plate mail",
        splint_mail = "splint mail",
        banded_mail = "banded mail",
        ring_mail = "ring mail",
        studded_leather = "studded leather armor",
        leather_armor = "leather armor",
        helmet = "helmet",
        dented_pot = "dented pot",
        small_shield = "small shield",
        large_shield = "large shield",
        low_boots = "low boots",
        high_boots = "high boots",
        leather_gloves = "leather gloves",
        leather_cloak = "leather cloak",
    }
}

/// A table of `kits.toml`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub enum Stage {
    Birth,
    Weapons,
    Gear,
    Post,
    Outfit,
    Remains,
}

#[derive(Debug)]
pub enum Kit {
    All(Vec<Kit>),
    OneOf(Vec<Kit>),
    ByRank(Vec<Kit>),
    If(Test, Box<Kit>, Option<Box<Kit>>),
    Repeat { dice: u8, sides: u8, kit: Box<Kit> },
    Give(Gift),
    Gold(Purse),
    ArmorTo(i8),
    Rule(Rule),
}

#[derive(Clone, Copy, Debug, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Test {
    #[strum(disabled)]
    Chance(u8, u8),
    #[strum(disabled)]
    LevelOutOf(u8),
    IfStrong,
    IfLord,
    OnEarth,
    InMines,
    HeroPriest,
    HeroMonk,
    HeroTourist,
}

#[derive(Clone, Copy, Debug)]
pub enum Purse {
    Between(Amount),
    /// A die of so many sides for each of the monster's levels.
    ByLevel(u8),
    ByDepth(u8),
}

/// What takes more than a kit can say.
#[derive(Clone, Copy, Debug, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Rule {
    OffensiveItem,
    DefensiveItem,
    MiscItem,
    RandomSpellbook,
    /// Up to half its level in small heaps.
    GiantsGems,
    /// An enchanted athame or staff, which may be Magicbane.
    LichWeapon,
    /// Whichever cloak has that appearance in this game.
    OperaCloak,
}

#[derive(Debug)]
pub struct Gift {
    what: What,
    artifact: Option<ArtifactId>,
    quantity: Option<Amount>,
    bare: bool,
    buc: Option<Buc>,
    enchantment: Option<Amount>,
}

#[derive(Debug)]
enum What {
    One(ObjectId),
    /// `None` is a draw that gives nothing.
    Among(Weighted<Option<ObjectId>>),
}
