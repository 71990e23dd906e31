//! Facts about species.

use super::Things;
use crate::games::layers::{Fields, Read, words};
use enumset::EnumSet;

/// One row of `monsters.csv`, which explains the fields.
#[derive(Debug)]
pub struct Species {
    pub name: String,
    pub symbol: char,
    pub level: u8,
    pub difficulty: u8,
    pub frequency: u8,
    pub births: Option<u8>,
    pub size: Size,
    pub alignment: i8,
    pub speed: u8,
    pub ac: i8,
    pub magic_resistance: u8,
    pub weight: u16,
    pub nutrition: u16,
    pub generation: EnumSet<Generation>,
    pub resists: EnumSet<Resistance>,
    pub traits: EnumSet<Trait>,
}

impl Species {
    pub(super) fn read(_: &Things, name: &str, row: &mut Fields) -> Read<Self> {
        Ok(Self {
            name: name.to_owned(),
            symbol: row.get("symbol")?,
            level: row.get("level")?,
            difficulty: row.get("difficulty")?,
            frequency: row.get("frequency")?,
            births: row.optional("births")?,
            size: row.get("size")?,
            alignment: row.get("alignment")?,
            speed: row.get("speed")?,
            ac: row.get("ac")?,
            magic_resistance: row.get("magic_resistance")?,
            weight: row.get("weight")?,
            nutrition: row.get("nutrition")?,
            generation: row.or_default("generation")?,
            resists: row.or_default("resists")?,
            traits: row.or_default("traits")?,
        })
    }

    /// Whether it is generated in any of these ways.
    #[inline]
    pub fn is(&self, any: impl Into<EnumSet<Generation>>) -> bool {
        !self.generation.is_disjoint(any.into())
    }

    /// Whether it has any of these traits.
    #[inline]
    pub fn has(&self, any: impl Into<EnumSet<Trait>>) -> bool {
        !self.traits.is_disjoint(any.into())
    }

    /// Spiders and snakes, which a new level puts on top of a random object.
    #[inline]
    pub fn lies_on_an_object(&self) -> bool {
        matches!(self.symbol, 's' | 'S')
    }

    #[inline]
    pub fn floats(&self) -> bool {
        self.symbol == 'e'
    }

    #[inline]
    pub fn is_ghostly(&self) -> bool {
        self.symbol == ' '
    }

    #[inline]
    pub fn is_unicorn(&self) -> bool {
        self.symbol == 'u' && self.has(Trait::LikesGems)
    }

    #[inline]
    pub fn is_kop(&self) -> bool {
        self.symbol == 'K'
    }
}

words! {
    pub enum Size {
        Tiny,
        Small,
        /// A human's.
        Medium,
        Large,
        Huge,
        Gigantic,
    }

    pub enum Generation {
        Unique,
        /// Made only where a level or a rule asks for it.
        NotRandom,
        /// Not even a draw by class reaches it.
        OutsideRandomTable,
        /// It stands for a race on corpses and statues.
        Placeholder,
        OnlyInGehennom,
        NotInGehennom,
        SmallGroup,
        LargeGroup,
        VeryLargeGroup,
        Genocidable,
        NoCorpse,
    }

    pub enum Resistance {
        Fire,
        Cold,
        Sleep,
        Disintegration,
        Shock,
        Poison,
        Acid,
        Stoning,
        Drain,
        Death,
    }

    pub enum Trait {
        AlwaysHostile,
        AlwaysPeaceful,
        Amorphous,
        Amphibious,
        Animal,
        /// It has a weapon attack, and so is given weapons.
        Armed,
        Breathless,
        Clings,
        /// It picks up weapons and food.
        Collects,
        Covetous,
        Demon,
        Domestic,
        Dwarf,
        Elf,
        Explodes,
        Female,
        Flies,
        Giant,
        Gnome,
        Hides,
        HidesUnderObjects,
        Hobbit,
        Human,
        Humanoid,
        LaysEggs,
        LikesGems,
        LikesGold,
        LikesLava,
        LikesMagic,
        Lord,
        Male,
        Mercenary,
        Mindless,
        Minion,
        Nasty,
        NeedsPick,
        Neuter,
        NoEyes,
        NoHands,
        NoPolymorph,
        Nonliving,
        Orc,
        PassesWalls,
        /// One of the roles, as a monster.
        Player,
        Prince,
        ProperName,
        QuestGuardian,
        QuestLeader,
        QuestNemesis,
        SeesInvisible,
        /// It is born in the form of another monster.
        Shapechanger,
        Strong,
        Swims,
        /// A demon prince who starts out peaceful.
        TakesBribes,
        Teleports,
        ThrowsRocks,
        Tunnels,
        Undead,
        Unsolid,
        Vampire,
        Were,
    }
}
