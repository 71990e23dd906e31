//! What a game reports having made.

use super::{
    ArtifactId, Attitude, BranchId, FeatureId, God, LevelId, MonsterId, ObjectId, Particulars,
    RoomId, TrapId,
};
use enumset::{EnumSet, EnumSetType, enum_set};
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

/// Every variant has its id at the same place, so that reading it takes no branch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C, u8)]
pub enum Thing {
    Object(Item, Place),
    /// An attitude or a god may be missing, unless that [`Aspect`](super::Aspect) is wanted.
    Monster(MonsterId, Option<Attitude>),
    Trap(TrapId),
    Feature(FeatureId, EnumSet<God>),
    Room(RoomId, EnumSet<God>),
    /// A level that is on the route, or whose branch's entrance is.
    Level(LevelId),
    /// The way into a branch.
    Entrance(BranchId),
}

/// Things of which only the kind is known.
impl Thing {
    #[inline(always)]
    pub fn monster(species: MonsterId) -> Self {
        Self::Monster(species, None)
    }

    #[inline(always)]
    pub fn feature(kind: FeatureId) -> Self {
        Self::Feature(kind, EnumSet::new())
    }

    #[inline(always)]
    pub fn room(kind: RoomId) -> Self {
        Self::Room(kind, EnumSet::new())
    }
}

/// One stack of objects.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct Item {
    pub object: ObjectId,
    pub buc: Buc,
    /// The bonus of a weapon, armor or ring.
    pub enchantment: i8,
    pub quantity: u32,
    pub artifact: Option<ArtifactId>,
    /// Those of a wand or a tool.
    pub charges: i8,
    pub particulars: Particulars,
}

impl Item {
    /// One uncursed, unenchanted object.
    #[inline]
    pub fn plain(object: ObjectId) -> Self {
        Self {
            object,
            quantity: 1,
            buc: Buc::Uncursed,
            enchantment: 0,
            artifact: None,
            charges: 0,
            particulars: Particulars::NONE,
        }
    }

    /// Whichever of the two it has. A wish asks for either as `+2`.
    #[inline]
    pub fn enchantment_or_charges(self) -> i8 {
        self.enchantment + self.charges
    }
}

/// Blessed, uncursed or cursed.
#[derive(
    Debug,
    Hash,
    PartialOrd,
    Ord,
    EnumSetType,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Buc {
    Blessed,
    Uncursed,
    Cursed,
}

/// Where an object is. Each object has exactly one place.
#[derive(
    Debug,
    Hash,
    PartialOrd,
    Ord,
    EnumSetType,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Place {
    /// Loose, and not for sale.
    Floor,
    /// Inside a box, bag or statue on the floor, at any nesting.
    Container,
    /// For sale, contents included.
    Shop,
    /// In the ground or in solid rock, contents included.
    Buried,
    /// In a monster's pack, contents included.
    Carried,
    /// In the hero's opening pack.
    Start,
    /// Left by killing a monster that the level was made with.
    Drops,
}

impl Place {
    /// The places of a freshly made level, which the reach `any` stands for.
    pub const ON_LEVEL: EnumSet<Self> =
        enum_set!(Self::Floor | Self::Container | Self::Shop | Self::Buried | Self::Carried);

    /// The place of whatever is inside a container that is here.
    #[inline]
    pub fn inside(self) -> Self {
        if self == Self::Floor { Self::Container } else { self }
    }
}
