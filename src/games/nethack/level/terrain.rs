//! What a square is made of.

use crate::model::{FeatureId, Id};
use enumset::{EnumSet, EnumSetType, enum_set};
use serde::Deserialize;
use strum::IntoStaticStr;

#[derive(Debug, Default, PartialOrd, Ord, EnumSetType, Deserialize, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Terrain {
    #[default]
    Stone,
    /// A corner, or a maze's wall.
    Wall,
    SideWall,
    EndWall,
    SecretDoor,
    ClosedDoor,
    /// An open door, or none.
    Doorway,
    Corridor,
    SecretCorridor,
    Floor,
    Ice,
    Cloud,
    Pool,
    Moat,
    Lava,
    Bars,
    Stairs,
    Altar,
    Fountain,
    Grave,
    Sink,
    Throne,
    Tree,
    Toilet,
}

use Terrain::*;

/// In the order of their ids. Only SLASH'EM has the last.
pub const FEATURES: [Terrain; 7] = [Altar, Fountain, Grave, Sink, Throne, Tree, Toilet];

pub const DOORS: EnumSet<Terrain> = enum_set!(SecretDoor | ClosedDoor | Doorway);
pub const WATER: EnumSet<Terrain> = enum_set!(Pool | Moat);
pub const FURNITURE: EnumSet<Terrain> =
    enum_set!(Stairs | Altar | Fountain | Grave | Sink | Throne | Toilet);
/// Where a special level puts things at random.
pub const DRY: EnumSet<Terrain> = enum_set!(Floor | Corridor | Ice | Cloud);
pub const WALKABLE: EnumSet<Terrain> = enum_set!(DRY | FURNITURE | Doorway);
/// What a boulder can roll over.
pub const CLEAR: EnumSet<Terrain> = enum_set!(WALKABLE | WATER | Lava | Bars);

impl Terrain {
    #[inline(always)]
    pub fn is(self, any: EnumSet<Self>) -> bool {
        any.contains(self)
    }

    pub fn feature(self) -> Option<FeatureId> {
        FEATURES.iter().position(|&feature| feature == self).map(FeatureId::at)
    }

    /// As the game shows it once all is found.
    pub fn symbol(self) -> char {
        match self {
            Stone => ' ',
            Wall | EndWall => '-',
            SideWall => '|',
            SecretDoor | ClosedDoor => '+',
            Doorway | Floor | Ice => '.',
            Corridor | SecretCorridor | Cloud | Bars | Sink | Tree | Toilet => '#',
            Pool | Moat | Lava => '}',
            Stairs => '>',
            Altar => '_',
            Fountain => '{',
            Grave => '|',
            Throne => '\\',
        }
    }
}
