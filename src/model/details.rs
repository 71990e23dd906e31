//! What can be said of a thing besides its kind.

use super::{ArtifactId, Buc, Id, Item, MonsterId};
use crate::random::DiceRoll;
use enumset::{EnumSet, EnumSetType};
use strum::{Display, EnumString};

/// A phrase finds the items that fit its details. A kit, a level or an action makes an item as the
/// game would, and then gives it these. What is `None` or empty is left open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Details {
    pub quantity: Option<DiceRoll>,
    pub buc: Option<Buc>,
    /// The statuses that it must not have, as in `noncursed`.
    pub not_buc: EnumSet<Buc>,
    pub enchantment: Option<DiceRoll>,
    /// The second number of a Rogue weapon's `+1,+2`. No game makes one with any but 0.
    pub damage_bonus: Option<i8>,
    pub charges: Option<DiceRoll>,
    pub artifact: Option<ArtifactId>,
    pub with: EnumSet<Quality>,
    pub without: EnumSet<Quality>,
    pub filling: Option<Filling>,
}

impl Details {
    /// Whether an item could be so described, whatever its quantity.
    #[inline]
    pub fn fit(&self, item: &Item) -> bool {
        let allows = |roll: Option<DiceRoll>, number: i8| {
            roll.is_none_or(|roll| roll.range().contains(&number.into()))
        };
        let qualities = item.particulars.qualities();
        self.bucs().contains(item.buc)
            && allows(self.enchantment, item.enchantment_or_charges())
            && self.damage_bonus.is_none_or(|bonus| bonus == 0)
            && allows(self.charges, item.charges)
            && self.artifact.is_none_or(|artifact| item.artifact == Some(artifact))
            && qualities.is_superset(self.with)
            && qualities.is_disjoint(self.without)
            && self.filling.is_none_or(|filling| filling == item.particulars.filling())
    }

    /// The statuses that it may have.
    #[inline]
    pub fn bucs(&self) -> EnumSet<Buc> {
        self.buc.map_or(EnumSet::all(), EnumSet::only) - self.not_buc
    }

    /// The quantity, if it is one number.
    pub fn count(&self) -> Option<u32> {
        Some(self.quantity?.constant()? as u32)
    }

    /// The enchantment or the charges, if it is one number: what a wish's `+2` sets.
    pub fn plus(&self) -> Option<i8> {
        Some(self.enchantment.or(self.charges)?.constant()? as i8)
    }

    /// Whether it says anything that [`Particulars`] hold.
    #[inline]
    pub fn is_particular(&self) -> bool {
        !(self.with | self.without).is_empty() || self.filling.is_some()
    }
}

/// What a game works out only for a question that asks about it.
#[derive(Debug, EnumSetType)]
#[enumset(repr = "u8")]
pub enum Aspect {
    /// An item's [`Particulars`].
    Particulars,
    Attitude,
    God,
    /// The corpse that a killed monster leaves.
    OwnCorpse,
}

/// What an object either is or is not.
#[derive(Debug, Hash, EnumSetType, Display, EnumString)]
#[enumset(repr = "u8")]
#[strum(serialize_all = "lowercase")]
pub enum Quality {
    Trapped,
    Locked,
    Greased,
    Poisoned,
    /// Rustproof, fireproof and fixed are all this one flag.
    Erodeproof,
}

/// What a corpse, tin, egg, figurine or statue is of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Filling {
    Nothing,
    Spinach,
    Species(MonsterId),
    /// For an item that is to be made: any random monster, or one that can be turned to stone.
    Anyone,
    Petrified,
}

/// An item's qualities and filling, in the two bytes that it has to spare.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Particulars(u16);

impl Particulars {
    pub const NONE: Self = Self(0);
    const QUALITY_BITS: u32 = EnumSet::<Quality>::variant_count();
    /// Nothing is 0, and a species is one more than its id.
    const SPINACH: u16 = u16::MAX >> Self::QUALITY_BITS;

    pub fn new(qualities: EnumSet<Quality>, filling: Filling) -> Self {
        let filling = match filling {
            Filling::Nothing | Filling::Anyone | Filling::Petrified => 0,
            Filling::Spinach => Self::SPINACH,
            Filling::Species(species) => species.index() as u16 + 1,
        };
        Self(filling << Self::QUALITY_BITS | u16::from(qualities.as_repr()))
    }

    #[inline]
    pub fn qualities(self) -> EnumSet<Quality> {
        EnumSet::from_repr_truncated(self.0 as u8)
    }

    #[inline]
    pub fn filling(self) -> Filling {
        match self.0 >> Self::QUALITY_BITS {
            0 => Filling::Nothing,
            Self::SPINACH => Filling::Spinach,
            number => Filling::Species(MonsterId::at(usize::from(number) - 1)),
        }
    }

    #[inline]
    pub fn with(self, qualities: impl Into<EnumSet<Quality>>) -> Self {
        Self(self.0 | u16::from(qualities.into().as_repr()))
    }

    #[inline]
    pub fn without(self, qualities: impl Into<EnumSet<Quality>>) -> Self {
        Self(self.0 & !u16::from(qualities.into().as_repr()))
    }

    /// The same qualities, with another filling.
    pub fn of(self, filling: Filling) -> Self {
        Self::new(self.qualities(), filling)
    }
}

/// How a new monster takes to the hero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Attitude {
    Peaceful,
    Hostile,
}

/// What can be said of the god of an altar or a temple. One of the first three is also one of the
/// last two.
#[derive(Debug, Hash, EnumSetType, Display)]
#[enumset(repr = "u8")]
#[strum(serialize_all = "kebab-case")]
pub enum God {
    Lawful,
    Neutral,
    Chaotic,
    /// Moloch.
    Unaligned,
    CoAligned,
    CrossAligned,
}

#[test]
fn particulars_keep_every_quality_beside_any_filling_and_take_no_room() {
    let species = [0, 1999].map(|at| Filling::Species(MonsterId::at(at)));
    for filling in [Filling::Nothing, Filling::Spinach, species[0], species[1]] {
        for qualities in [EnumSet::new(), Quality::Locked.into(), EnumSet::all()] {
            let both = Particulars::new(qualities, filling);
            assert_eq!((both.qualities(), both.filling()), (qualities, filling));
        }
    }
    assert_eq!(size_of::<Item>(), 12);
}
