//! Each level at each depth, sifted once for one hero and one question.

use super::OrdinarySamplers;
use super::maze::MazeSamplers;
use super::rogue_level::RogueSamplers;
use super::special::SpecialSamplers;
use crate::games::nethack::GameData;
use crate::games::nethack::dungeon::Generated;
use crate::games::nethack::hero::Hero;
use crate::games::nethack::map::{Terrain, Trap};
use crate::games::nethack::rules::recipe::{Recipe, bare_trap, nothing};
use crate::games::nethack::rules::{LevelContext, LevelRules, Seek};
use crate::games::nethack::shortcuts::{Relevance, Repeated, Sampler, SiftedOdds, Sifter};
use crate::games::nethack::special::LevelFlag;
use crate::model::{Depth, IdVec, LevelId, Place, Wants};
use std::sync::{Arc, OnceLock};

type LazyLevel = OnceLock<Box<PreparedLevel>>;

/// Each is worked out when a trial first needs it.
pub struct PreparedLevels {
    pub data: Arc<GameData>,
    hero: Hero,
    relevance: Arc<Relevance>,
    levels: IdVec<LevelId, OnceLock<Box<[LazyLevel]>>>,
}

pub struct PreparedLevel {
    pub odds: SiftedOdds,
    pub construction: Construction,
    pub by_map: MapSamplers,
    /// Whether any room, trap or feature is wanted.
    pub(super) lists_map: bool,
}

pub enum Construction {
    Ordinary(Box<OrdinarySamplers>),
    Rogue(RogueSamplers),
    Maze(MazeSamplers),
    Special(SpecialSamplers),
}

/// What the map itself brings, as many times as it happens to. No preview can foresee these.
pub struct MapSamplers {
    pub closed_door: Repeated,
    pub corridor_boulder: Repeated,
    pub rock: Vec<Repeated>,
    pub pool: Repeated,
    pub moat: Repeated,
    pub portal: Sampler,
}

impl PreparedLevels {
    pub fn new(data: &Arc<GameData>, hero: Hero, wants: &Wants) -> Self {
        let relevance = Arc::new(Relevance::new(data, wants));
        Self {
            data: data.clone(),
            hero,
            relevance,
            levels: data.dungeon.levels.map(|_| OnceLock::new()),
        }
    }

    pub fn wants(&self) -> &Wants {
        &self.relevance.wants
    }

    /// A level on the floor `number` of its branch. On the Planes, `depth` is the Sanctum's.
    #[inline]
    pub fn get(
        &self,
        level: LevelId,
        number: u8,
        depth: Depth,
        has_level_below: bool,
    ) -> &PreparedLevel {
        let dungeon = &self.data.dungeon;
        let branch = dungeon.levels[level].branch;
        // Down the main staircase a floor is known by its depth, which is also its ledger number.
        // Every other branch comes after that, and so has every gem.
        let is_main = dungeon.branches[branch].main;
        let (row, number, ledger) =
            if is_main { (0, depth.0, depth.0) } else { (number, number, u8::MAX) };
        let depths = usize::from(dungeon.deepest.0) + 1;
        let slots = self.levels[level].get_or_init(|| {
            let rows = if is_main { 1 } else { usize::from(*dungeon.floors(branch).end()) + 1 };
            (0..2 * rows * depths).map(|_| OnceLock::new()).collect()
        });
        let slot =
            2 * (usize::from(row) * depths + usize::from(depth.0)) + usize::from(has_level_below);
        slots[slot].get_or_init(|| {
            let plain =
                LevelContext { number, ledger, has_level_below, ..LevelContext::ordinary(depth) };
            Box::new(self.prepare(level, plain))
        })
    }

    #[cold]
    fn prepare(&self, id: LevelId, plain: LevelContext) -> PreparedLevel {
        let (data, facts) = (&self.data, &self.data.dungeon.levels[id]);
        let special = data.special_levels.get(data, id).expect("the explorer has read it already");
        let has = |flag| special.is_some_and(|level| level.flags.contains(flag));
        let can_dig_down = plain.has_level_below && !has(LevelFlag::HardFloor);
        let for_hero =
            if facts.region.is_plane() { self.hero.level_at(plain.depth) / 2 } else { 0 };
        let climbed = data.dungeon.floors_climbed(facts.branch, plain.number);
        let for_climbing = climbed * i32::from(data.rules.difficulty.per_floor_climbed);
        let context = LevelContext {
            difficulty: plain.difficulty + i32::from(for_hero) + for_climbing,
            region: facts.region,
            bias: facts.bias,
            no_teleport: has(LevelFlag::NoTeleport),
            has_level_below: can_dig_down || has(LevelFlag::TrapDoors),
            ..plain
        };
        let odds =
            SiftedOdds::new(LevelRules::new(data, self.hero, context), self.relevance.clone());
        let by_map =
            MapSamplers::new(&odds, LevelRules::is_mineralized(facts, has(LevelFlag::Wooded)));
        let construction = match (special, facts.made) {
            (Some(level), _) => {
                Construction::Special(SpecialSamplers::new(&odds, &by_map, level, can_dig_down))
            }
            (None, Some(Generated::Rogue)) => {
                Construction::Rogue(RogueSamplers::new(&odds, &by_map))
            }
            (None, Some(Generated::Maze)) => Construction::Maze(MazeSamplers::new(&odds, &by_map)),
            (None, Some(Generated::Rooms) | None) => {
                Construction::Ordinary(Box::new(OrdinarySamplers::new(&odds, &by_map)))
            }
        };
        let Wants { rooms, traps, features, .. } = self.wants();
        PreparedLevel {
            odds,
            construction,
            by_map,
            lists_map: rooms.any() || traps.any() || features.any(),
        }
    }
}

impl MapSamplers {
    fn new(odds: &SiftedOdds, is_mineralized: bool) -> Self {
        let (rules, mut sifter) = (&odds.rules, Sifter::new(odds, 0));
        let rock = if is_mineralized { rules.mineralize() } else { nothing() };
        let rock = sifter.sift_apart(&rock, Place::Buried.into());
        let mut sift = |recipe: Recipe| sifter.sift(&recipe, Place::Floor.into());
        Self {
            closed_door: sift(rules.closed_door()).into(),
            corridor_boulder: sift(rules.corridor_boulder()).into(),
            rock: rock.into_iter().map(Repeated::from).collect(),
            pool: sift(rules.pool()).into(),
            moat: sift(rules.moat()).into(),
            portal: sift(bare_trap(Trap::MagicPortal, Seek::Free)),
        }
    }

    /// Whether anything that digging brings, or leaves in the rock, matters.
    pub fn needs_corridors(&self) -> bool {
        self.closed_door.matters() || self.corridor_boulder.matters() || !self.rock.is_empty()
    }

    /// What grows on this terrain, if that matters.
    pub fn kelp(&self, terrain: Terrain) -> Option<&Repeated> {
        let kinds = [(Terrain::Pool, &self.pool), (Terrain::Moat, &self.moat)];
        kinds.into_iter().find(|kind| kind.0 == terrain && kind.1.matters()).map(|kind| kind.1)
    }

    pub fn needs_water(&self) -> bool {
        self.pool.matters() || self.moat.matters()
    }
}
