//! The objects and species that rules name, looked up once.

use super::Things;
use crate::model::{ArtifactId, MonsterId, ObjectId};

/// An id that can be found by its name.
pub trait Named: Sized {
    fn find(things: &Things, name: &str) -> Result<Self, String>;
}

impl Named for ObjectId {
    fn find(things: &Things, name: &str) -> Result<Self, String> {
        things.object_named(name)
    }
}

impl Named for MonsterId {
    fn find(things: &Things, name: &str) -> Result<Self, String> {
        things.species_named(name)
    }
}

impl Named for ArtifactId {
    fn find(things: &Things, name: &str) -> Result<Self, String> {
        things.artifact_named(name)
    }
}

/// Declares a struct of ids, grouped by their type, with `find` to fill it in by name.
macro_rules! ids {
    ($(#[$doc:meta])* pub struct $name:ident {
        $($type:ty { $($field:ident = $text:literal,)+ })+
    }) => {
        $(#[$doc])*
        #[derive(Clone, Copy)]
        pub struct $name {
            $($(pub $field: $type,)+)+
        }

        impl $name {
            pub fn find(things: &$crate::games::nethack::data::Things) -> Result<Self, String> {
                use $crate::games::nethack::data::Named;
                let needed = |problem| format!("the rules need it, but {problem}");
                Ok(Self { $($($field: <$type>::find(things, $text).map_err(needed)?,)+)+ })
            }
        }
    };
}
pub(crate) use ids;

ids! {
    /// What the rules of levels name. Every version has these.
    pub struct Ids {
        ObjectId {
            arrow = "arrow",
            bag_of_holding = "bag of holding",
            bell = "bell",
            blank_book = "spellbook of blank paper",
            blank_scroll = "scroll of blank paper",
            boulder = "boulder",
            bow = "bow",
            chest = "chest",
            corpse = "corpse",
            dart = "dart",
            figurine = "figurine",
            food_ration = "food ration",
            gold = "gold piece",
            imitation_amulet = "cheap plastic imitation of the Amulet of Yendor",
            amulet_of_yendor = "Amulet of Yendor",
            kelp_frond = "kelp frond",
            large_box = "large box",
            loadstone = "loadstone",
            mace = "mace",
            plate_mail = "plate mail",
            potion_of_acid = "potion of acid",
            ring_mail = "ring mail",
            rock = "rock",
            scroll_of_teleportation = "scroll of teleportation",
            statue = "statue",
            tallow_candle = "tallow candle",
            two_handed_sword = "two-handed sword",
            wand_of_cancellation = "wand of cancellation",
            wax_candle = "wax candle",
        }
        ArtifactId {
            magicbane = "Magicbane",
        }
        MonsterId {
            air_elemental = "air elemental",
            earth_elemental = "earth elemental",
            fire_elemental = "fire elemental",
            water_elemental = "water elemental",
            aligned_priest = "aligned priest",
            high_priest = "high priest",
            angel = "Angel",
            soldier = "soldier",
            sergeant = "sergeant",
            lieutenant = "lieutenant",
            captain = "captain",
            giant_eel = "giant eel",
            electric_eel = "electric eel",
            piranha = "piranha",
            dwarf = "dwarf",
            elf = "elf",
            gnome = "gnome",
            human = "human",
            orc = "orc",
            ghost = "ghost",
            giant_spider = "giant spider",
            long_worm = "long worm",
            master_of_thieves = "Master of Thieves",
            minotaur = "minotaur",
            wizard_of_yendor = "Wizard of Yendor",
            woodchuck = "woodchuck",
            wraith = "wraith",
        }
    }
}
