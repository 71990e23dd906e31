//! Kits: what each species is given, as `kits.toml` describes it.

mod load;
mod parse;

use super::{ObjectSpec, Trait};
use crate::games::layers::words;
use crate::games::nethack::dungeon::Region;
use crate::games::nethack::hero::Role;
use crate::games::nethack::shortcuts::SettledKit;
use crate::model::{IdVec, MonsterId, ObjectId};
use crate::random::{DiceRoll, Odds};
use std::sync::{Arc, OnceLock};
use strum::VariantArray;

pub struct Kits {
    by_species: IdVec<MonsterId, [Option<Arc<Kit>>; Stage::VARIANTS.len()]>,
    /// All the stages of a new monster in one, worked out when first needed.
    pub settled: IdVec<MonsterId, OnceLock<SettledKit>>,
    /// What a player monster on the Astral Plane has besides its outfit.
    pub astral_armor: Arc<Kit>,
    pub astral_trinkets: Arc<Kit>,
}

impl Kits {
    #[inline(always)]
    pub fn of(&self, species: MonsterId, stage: Stage) -> Option<&Kit> {
        self.by_species[species][stage as usize].as_deref()
    }
}

#[derive(Clone, Debug)]
pub enum Kit {
    All(Vec<Arc<Kit>>),
    /// Evenly, among those with no test or one that passes. At least one has none.
    OneOf(Vec<(Option<Test>, Arc<Kit>)>),
    ByRank(Vec<Arc<Kit>>),
    EachGame(Vec<Arc<Kit>>),
    If(Vec<Test>, Arc<Kit>, Option<Arc<Kit>>),
    /// `None` is from 0 to just under half of the monster's level.
    Repeat(Option<DiceRoll>, Arc<Kit>),
    /// With the kind, if there is one, in whose place nothing is given.
    Give(ObjectSpec, Option<ObjectId>),
    Gold(GoldRoll),
    ArmorFrom(i8),
    Alter(Alteration),
}

#[derive(Clone, Copy, Debug)]
pub struct Test {
    pub asks: Asks,
    /// The answer with which it passes.
    pub expects: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Asks {
    Chance(Odds),
    LevelOutOf(u8),
    ArmorBelow(i8),
    DifficultyAbove(u8),
    Has(Trait),
    IsSpecies(MonsterId),
    IsOfClass(char),
    Carries(ObjectId),
    HeroIs(Role),
    In(Region),
    Circumstance(Circumstance),
}

#[derive(Clone, Copy, Debug)]
pub enum GoldRoll {
    Once(DiceRoll),
    More(DiceRoll),
    ForEachLevel(DiceRoll),
    ForEachDepth(DiceRoll),
    Purse(Purse),
}

words! {
    /// A table of `kits.toml`.
    pub enum Stage { Birth, Weapons, Offence, Gear, Spares, Outfit, Post, Remains }

    pub enum Circumstance {
        /// It has the wits and the body to use wands, potions and scrolls.
        UsesItems,
        /// Boulders pass through it, or it wears a metal helm.
        ShrugsOffBoulders,
        /// It is peaceful, and the hero could not see it if it were invisible.
        StaysVisible,
        /// It comes during play, and not with its level.
        Wanders,
        /// The level bars teleporting.
        NoTeleport,
        /// It is a priest of the hero's god.
        Coaligned,
        Penniless,
        EmptyHanded,
        /// It has no body armor.
        Unrobed,
    }

    pub enum Purse {
        /// A shopkeeper's: 1000 and 30 times d100.
        Till,
        /// From 7 to 10 times a till.
        MarketTill,
        /// Under 100 for each of d16 levels.
        Adventurer,
    }

    /// A change to what a monster already has.
    pub enum Alteration {
        /// Its last object becomes +d3, unless it is +2 or better.
        LichEnchantment,
        /// Its cloak is cursed, or made uncursed if it is a priest of the hero's god.
        HallowCloak,
        /// The same for its last object.
        HallowLast,
        /// Its last object is lost, unless it would put that on in place of its body armor.
        WearIfBetter,
    }
}
