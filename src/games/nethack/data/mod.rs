//! The facts of one version, read from its layers of data files.

mod about;
pub mod cards;
mod catalog;
mod detail_rules;
mod ids;
pub mod kits;
mod object_spec;
mod objects;
mod people;
pub mod rooms;
mod rule_numbers;
mod species;
mod things;
mod vocabulary;

pub use about::About;
pub use ids::Ids;
pub(super) use ids::{Named, ids};
pub use object_spec::{Kinds, ListedObject, Making, ObjectSpec, count_and_chance, roll_from};
pub use objects::{
    ArtifactFacts, Class, ClassOdds, ClassTable, HeldKinds, Holds, Material, ObjectFacts,
    ObjectFlag, Usage,
};
pub use people::{RaceFacts, RoleFacts};
pub use rule_numbers::*;
pub use species::{Generation, Resistance, Size, Species, Trait};
pub use things::{Things, unknown};

use super::actions::{ActionData, EverydayData, Outfits, is_everyday};
use super::dungeon::Dungeon;
use super::fight::{ATTACK, FIGHT, MeleeData, SWING};
use super::rules::ObjectOddsByDepth;
use super::special::SpecialLevels;
use crate::games::layers::{Layers, Read};
use crate::model::Catalog;
use detail_rules::DetailRules;
use kits::Kits;
use rooms::RoomKinds;
use std::ops::Deref;
use std::sync::{Arc, OnceLock};

/// Files that a version reads only if it lists one of some actions. Another may inherit them, though
/// they do not fit it.
pub struct OptionalFiles {
    pub names: &'static [&'static str],
    pub are_read_by: fn(action: &str) -> bool,
}

pub const OPTIONAL_FILES: [OptionalFiles; 2] = [EVERYDAY_FILES, MELEE_FILES];
const EVERYDAY_FILES: OptionalFiles =
    OptionalFiles { names: &["everyday.toml", "corpses.csv"], are_read_by: is_everyday };
const MELEE_FILES: OptionalFiles = OptionalFiles {
    names: &["melee.toml", "attacks.csv", "weapons.csv", "artifact-attacks.csv"],
    are_read_by: |action| [FIGHT, SWING, ATTACK].iter().any(|it| it.name == action),
};

/// All that the rules know of a version. It dereferences to its [`Things`].
pub struct GameData {
    pub about: About,
    things: Things,
    pub ids: Ids,
    pub rules: RuleNumbers,
    pub details: DetailRules,
    pub kits: Kits,
    pub rooms: RoomKinds,
    pub dungeon: Dungeon,
    pub catalog: Arc<Catalog>,
    pub object_odds: ObjectOddsByDepth,
    /// These are read when a question first needs them, to keep start-up short.
    pub special_levels: SpecialLevels,
    action_data: OnceLock<Read<Arc<ActionData>>>,
    everyday: OnceLock<Read<Arc<EverydayData>>>,
    outfits: OnceLock<Read<Outfits>>,
    melee_data: OnceLock<Read<Arc<MeleeData>>>,
    pub layers: Layers,
}

impl GameData {
    pub fn load(layers: Layers) -> Read<Self> {
        let things = Things::read(&layers)?;
        let about = layers.file("version.toml")?.read(About::read)?;
        let rules = layers.file("rules.toml")?;
        let ids = rules.check(Ids::find(&things))?;
        let rules = rules.read(|file| RuleNumbers::read(&things, file))?;
        let rooms = layers.file("rooms.toml")?.read(|file| RoomKinds::read(&things, file))?;
        let dungeon = layers.file("dungeon.toml")?.read(Dungeon::read)?;
        let aliases = layers.file("aliases.csv")?;
        let mut catalog = catalog::of(&about, &rules, &things, &rooms, &dungeon, &aliases)?;
        catalog.vocabulary = vocabulary::of(&layers, &about, &things, &rooms)?;
        Ok(Self {
            catalog: Arc::new(catalog),
            details: layers.file("details.toml")?.read(|file| DetailRules::read(&things, file))?,
            kits: layers.file("kits.toml")?.read(|file| Kits::read(&things, file))?,
            object_odds: ObjectOddsByDepth::new(&things),
            special_levels: SpecialLevels::new(&dungeon),
            action_data: OnceLock::new(),
            everyday: OnceLock::new(),
            outfits: OnceLock::new(),
            melee_data: OnceLock::new(),
            about,
            ids,
            rules,
            things,
            rooms,
            dungeon,
            layers,
        })
    }

    /// Reads now all that would wait until it is needed, so that no mistake in a variant is missed.
    pub fn read_the_rest(self) -> Read<Self> {
        self.layers.file("dungeon.toml")?.check(self.dungeon.check_depths())?;
        self.action_data()?;
        if self.about.reads(&EVERYDAY_FILES) {
            self.everyday()?;
        }
        if self.about.reads(&MELEE_FILES) {
            self.melee_data()?;
        }
        self.outfits()?;
        self.special_levels.read_all(&self)?;
        Ok(self)
    }

    pub fn action_data(&self) -> Read<Arc<ActionData>> {
        self.action_data.get_or_init(|| ActionData::read(self)).clone()
    }

    pub fn everyday(&self) -> Read<Arc<EverydayData>> {
        self.everyday.get_or_init(|| EverydayData::read(self)).clone()
    }

    pub fn melee_data(&self) -> Read<Arc<MeleeData>> {
        self.melee_data.get_or_init(|| MeleeData::read(self)).clone()
    }

    pub fn outfits(&self) -> Read<&Outfits> {
        self.outfits.get_or_init(|| Outfits::read(self)).as_ref().map_err(Clone::clone)
    }
}

impl Deref for GameData {
    type Target = Things;

    #[inline(always)]
    fn deref(&self) -> &Things {
        &self.things
    }
}
