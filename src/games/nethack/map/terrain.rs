//! What a square is made of.

use crate::games::layers::words;
use enumset::{EnumSet, enum_set};

words! {
    #[derive(Default)]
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
}

use Terrain::*;

pub const DOORS: EnumSet<Terrain> = enum_set!(SecretDoor | ClosedDoor | Doorway);
pub const WATER: EnumSet<Terrain> = enum_set!(Pool | Moat);
pub const FURNITURE: EnumSet<Terrain> =
    enum_set!(Stairs | Altar | Fountain | Grave | Sink | Throne | Toilet);
/// Where a special level puts things at random.
pub const DRY: EnumSet<Terrain> = enum_set!(Floor | Corridor | Ice | Cloud);
pub const WALKABLE: EnumSet<Terrain> = enum_set!(DRY | FURNITURE | Doorway);
/// What only a monster that walks through walls can be in.
pub const SOLID: EnumSet<Terrain> =
    enum_set!(Stone | Wall | SideWall | EndWall | SecretDoor | SecretCorridor | Tree);
/// What a boulder can roll over.
pub const CLEAR: EnumSet<Terrain> = enum_set!(WALKABLE | WATER | Lava | Bars);

impl Terrain {
    #[inline(always)]
    pub fn is(self, any: EnumSet<Self>) -> bool {
        any.contains(self)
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
