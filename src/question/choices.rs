//! The words that some flags and arguments choose from.

use serde::Serialize;
use strum::{EnumString, IntoStaticStr, VariantArray};

/// Declares an enum that users spell in any letter case.
macro_rules! choices {
    ($($(#[$doc:meta])* $name:ident { $($variants:tt)+ })+) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray, Serialize)]
        #[serde(rename_all = "lowercase")]
        #[strum(serialize_all = "lowercase", ascii_case_insensitive)]
        $(#[$doc])*
        pub enum $name { $($variants)+ }
    )+};
}

choices! {
    /// A kind of thing that gets a row for each of its members.
    Each { Object, Monster, Room, Trap, Feature }
    /// How a thing's rows are split.
    By { Depth, Level, Place, Buc, Enchantment, Count }
    /// How an outcome's rows are split.
    ActionBy { Count }
    Conduct { Pacifist }
    /// What `list` can show.
    Topic {
        #[strum(to_string = "objects", serialize = "object", serialize = "items")]
        Objects,
        Classes,
        Artifacts,
        #[strum(to_string = "monsters", serialize = "monster")]
        Monsters,
        Traps,
        Features,
        Rooms,
        Levels,
        Contents,
        #[strum(to_string = "prices", serialize = "price")]
        Prices,
        Strength,
        Branches,
        Aliases,
        #[strum(to_string = "rules", serialize = "rule")]
        Rules,
        #[strum(to_string = "groups", serialize = "group", serialize = "properties")]
        Groups,
        #[strum(to_string = "fight", serialize = "fights")]
        Fight,
        #[strum(to_string = "actions", serialize = "action")]
        Actions,
    }
}
