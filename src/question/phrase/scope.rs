//! Which of the readings of a name are wanted.

use super::Sort;
use enumset::{EnumSet, enum_set};
use strum::{Display, EnumString};

/// The prefix that picks a reading, as in `trap:land mine`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Prefix {
    Object,
    Class,
    Artifact,
    Group,
    Property,
    Monster,
    Trap,
    Feature,
    Room,
    Level,
    Branch,
}

#[derive(Clone, Copy, Debug)]
pub struct Expected {
    pub sorts: EnumSet<Sort>,
    pub prefix: Option<Prefix>,
    /// One kind is to be named, as in a wish. So `reflection` is the amulet, and `orc` a species.
    pub is_naming: bool,
    /// Only the catalog's names count, as they do within an alias.
    pub is_strict: bool,
    /// Nobody will read why the words failed, so no time goes on advice.
    pub is_trial: bool,
}

impl Expected {
    pub const ANY: Self = Self::of(enum_set!(
        Sort::Object
            | Sort::Monster
            | Sort::Trap
            | Sort::Feature
            | Sort::Room
            | Sort::Level
            | Sort::Entrance
    ));

    pub const fn of(sorts: EnumSet<Sort>) -> Self {
        Self { sorts, prefix: None, is_naming: false, is_strict: false, is_trial: false }
    }

    pub fn trying(self) -> Self {
        Self { is_trial: true, ..self }
    }

    pub fn naming(sort: Sort) -> Self {
        Self { is_naming: true, ..Self::of(sort.into()) }
    }
}
