//! What the generator works out ahead of its trials: for a game, for a question and for a site.

use super::cast::Cast;
use super::corridors::Digging;
use super::fittings::Fittings;
use super::furnish::Furnishing;
use super::ore::Ore;
use super::room_kinds::RoomKinds;
use super::special::{Library, Special};
use super::terrain::FEATURES;
use super::traps::Trap;
use crate::games::data::{DataError, data_file};
use crate::games::nethack::edition::Edition;
use crate::games::nethack::hero::{Align, Hero};
use crate::games::nethack::make::{MonsterInterest, Plane, Region, Site, Tables};
use crate::games::nethack::plan::{Bias, Dungeon, LevelFacts};
use crate::games::nethack::stock::{Class, Stock};
use crate::model::{Catalog, Depth, IdVec, LevelId, Place, RoomId, Wants};
use crate::random::Weighted;
use std::sync::{Arc, OnceLock};
use strum::VariantArray;

/// One edition's facts about levels.
pub struct Lore {
    pub stock: &'static Stock,
    pub dungeon: Dungeon,
    pub(super) rooms: RoomKinds,
    pub(super) cast: Cast,
    pub(super) digging: Digging,
    pub(super) library: Library,
}

impl Lore {
    pub fn load(stock: &'static Stock, dungeon: Dungeon) -> Result<Self, DataError> {
        let files = [data_file!("nethack/data/rooms.toml"), data_file!("slashem/data/rooms.toml")];
        Ok(Self {
            stock,
            rooms: RoomKinds::load(stock, &files[..=stock.edition as usize])?,
            cast: Cast::new(stock).map_err(|problem| files[0].error_at(0, problem))?,
            digging: Digging::new(),
            library: Library::new(stock.edition, &dungeon),
            dungeon,
        })
    }

    /// Names the traps, features and rooms.
    pub fn fill(&self, catalog: &mut Catalog) {
        catalog.traps = Trap::VARIANTS.iter().map(|trap| <&str>::from(trap).to_owned()).collect();
        let features = FEATURES.len() - usize::from(self.stock.edition == Edition::NetHack);
        catalog.features =
            FEATURES[..features].iter().map(|one| <&str>::from(one).to_owned()).collect();
        self.rooms.fill(catalog);
    }

    pub(super) fn region(&self, level: &LevelFacts) -> Region {
        match (self.dungeon.branches[level.branch].name.as_str(), level.slug.as_str()) {
            (_, "oracle") => Region::Oracle,
            _ if level.rogue_like => Region::RogueLevel,
            ("doom", _) => Region::Doom,
            ("mines", _) => Region::Mines,
            ("sokoban", _) => Region::Sokoban,
            ("quest", _) => Region::Quest,
            ("gehennom", _) => Region::Gehennom,
            ("vlad", _) => Region::Vlad,
            (_, "earth") => Region::Plane(Plane::Earth),
            (_, "air") => Region::Plane(Plane::Air),
            (_, "fire") => Region::Plane(Plane::Fire),
            (_, "water") => Region::Plane(Plane::Water),
            (_, "astral") => Region::Plane(Plane::Astral),
            _ if self.dungeon.branches[level.branch].hellish => Region::Gehennom,
            _ => Region::Other,
        }
    }
}

/// How much of a level a question needs.
#[derive(Clone, Copy, Debug)]
pub struct Interest {
    /// Rooms, traps or features.
    pub(super) dungeon: bool,
    /// Something that corridors, walls or water decide.
    pub map: bool,
}

impl Interest {
    pub fn new(lore: &Lore, wants: &Wants) -> Self {
        let (stock, cast) = (lore.stock, &lore.cast);
        let dungeon = wants.rooms || wants.traps || wants.features;
        let on_level = |object| !wants.places_of(object).is_disjoint(Place::ON_LEVEL);
        let mut gems = stock.objects.iter().filter(|(_, facts)| facts.class == Class::Gem);
        let map = dungeon
            || wants.monsters
            || wants.reaches(Place::Drops)
            || [stock.known.gold, cast.boulder, cast.kelp_frond].into_iter().any(on_level)
            || gems.any(|(gem, _)| wants.places_of(gem).contains(Place::Buried));
        Self { dungeon, map }
    }

    /// Whether an ordinary level is worth looking at before its map is made.
    #[inline(always)]
    pub(super) fn previews(self) -> bool {
        !self.map
    }
}

#[derive(Clone, Copy)]
pub enum Blueprint {
    Ordinary,
    Rogue,
    Maze,
    Special(&'static Special),
}

/// One level at one depth, for one hero and one question.
pub struct Setting {
    pub tables: Tables,
    pub(super) wants: Arc<Wants>,
    pub(super) blueprint: Blueprint,
    pub(super) traps: Weighted<Trap>,
    pub(super) furnishing: Furnishing,
    /// Each is worked out when such a room is first made.
    pub(super) fittings: IdVec<RoomId, OnceLock<Fittings>>,
    pub(super) chains: Vec<Weighted<Option<RoomId>>>,
    /// `None` if the level has no ore, or the question no use for it.
    pub(super) ore: Option<Ore>,
    pub(super) monsters_matter: bool,
}

impl Setting {
    /// On the Planes, `depth` is the Sanctum's.
    pub fn new(
        lore: &'static Lore,
        hero: Hero,
        wants: &Arc<Wants>,
        level: LevelId,
        depth: Depth,
        gem_level: i32,
    ) -> Self {
        let facts = &lore.dungeon.levels[level];
        let region = lore.region(facts);
        let blueprint = match lore.library.level(lore, level) {
            Some(special) => Blueprint::Special(special),
            None if facts.rogue_like => Blueprint::Rogue,
            None if facts.slug == "ordinary" => Blueprint::Ordinary,
            None => Blueprint::Maze,
        };
        let special =
            if let Blueprint::Special(special) = blueprint { Some(special) } else { None };
        let for_hero = if let Region::Plane(_) = region { hero.level_at(depth) / 2 } else { 0 };
        let site = Site {
            depth,
            difficulty: depth.get() + i32::from(for_hero),
            gem_level,
            region,
            bias: facts.bias.map(|bias| match bias {
                Bias::Lawful => Align::Lawful,
                Bias::Neutral => Align::Neutral,
                Bias::Chaotic => Align::Chaotic,
            }),
            no_teleport: special.is_some_and(Special::forbids_teleporting),
        };
        let tables = Tables::new(lore.stock, hero, site, wants);
        let has_ore = match region {
            Region::Oracle => true,
            Region::Mines => !facts.town,
            Region::Gehennom | Region::Vlad | Region::RogueLevel | Region::Plane(_) => false,
            _ => !facts.special && !special.is_some_and(Special::is_wooded),
        };
        let wants_ore = [Class::Coin, Class::Gem]
            .iter()
            .any(|&class| tables.class_matters(class, Place::Buried));
        let monsters_matter = wants.traps
            || [Place::Floor, Place::Shop]
                .iter()
                .any(|&at| tables.monster_interest(at) > MonsterInterest::None);
        Self {
            wants: wants.clone(),
            blueprint,
            traps: Weighted::new(Trap::weights(site)).expect("an arrow trap can be anywhere"),
            furnishing: Furnishing::new(&tables, &lore.cast, Interest::new(lore, wants).previews()),
            fittings: lore.rooms.all.map(|_| OnceLock::new()),
            chains: lore.rooms.chains_at(depth),
            ore: (has_ore && wants_ore).then(|| Ore::new(site)),
            monsters_matter,
            tables,
        }
    }
}
