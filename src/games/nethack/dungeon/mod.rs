//! The dungeon's plan: which level lies on each floor of each branch, and where the branches join.
//!
//! A [`Dungeon`] is one version's data file. For a journey, [`Dungeon::scope`] settles once what the
//! route needs, and [`Scope::draw`] fills a [`Plan`] for each trial. For one level,
//! [`Dungeon::search`] gives a [`FloorSearch`], which draws floors as often as games make them. An
//! [`Explorer`] walks those plans and has their levels made.

mod cut;
mod depths;
mod draw;
mod explorer;
mod file;
mod floor;
mod halts;
mod layout;
mod notes;
mod search;
mod walker;

pub use draw::Scope;
pub use explorer::Explorer;
pub use floor::{Entrance, Floor, Link, Plan, Way};
pub use search::FloorSearch;

use super::hero::{Align, Role};
use crate::games::layers::words;
use crate::model::{Alias, BranchId, Catalog, Depth, IdVec, LevelId, LevelKind};
use layout::{BranchLayout, Passage};
use std::ops::RangeInclusive;

/// Every plan that one game can draw.
#[derive(Debug)]
pub struct Dungeon {
    pub branches: IdVec<BranchId, BranchFacts>,
    pub levels: IdVec<LevelId, LevelFacts>,
    pub landmarks: Landmarks,
    /// The greatest depth that any game reaches.
    pub deepest: Depth,
    layouts: IdVec<BranchId, BranchLayout>,
    aliases: Vec<Alias>,
}

/// The parts of the dungeon that a walk treats specially, each known by what it is.
#[derive(Clone, Copy, Debug)]
pub struct Landmarks {
    /// The first branch, and its filler.
    pub doom: BranchId,
    pub ordinary: LevelId,
    /// The last branch of the main staircase.
    pub gehennom: BranchId,
    /// The branch whose portal is made with a vault.
    pub ludios: Option<BranchId>,
    /// The branch that the hero ascends to.
    pub planes: Option<BranchId>,
}

words! {
    /// A part of the dungeon that has rules of its own.
    pub enum Region {
        Doom, Oracle, RogueLevel, Mines, Sokoban, Quest, Gehennom, Vlad,
        Earth, Air, Fire, Water, Astral,
    }

    /// How a level is made that no file describes.
    pub enum Generated { Rooms, Maze, Rogue }
}

impl Region {
    pub fn is_plane(self) -> bool {
        matches!(self, Self::Earth | Self::Air | Self::Fire | Self::Water | Self::Astral)
    }
}

#[derive(Debug)]
pub struct BranchFacts {
    pub name: String,
    pub main: bool,
    bias: Option<Align>,
    region: Region,
    file: String,
}

#[derive(Debug)]
pub struct LevelFacts {
    pub slug: String,
    pub title: String,
    pub branch: BranchId,
    pub region: Region,
    /// What random monsters lean to: the level's own bias, or else its branch's (`align_shift`).
    pub bias: Option<Align>,
    /// Whether the game lists it as special (`Is_special`).
    pub special: bool,
    pub town: bool,
    /// `None` if `file` describes it.
    pub made: Option<Generated>,
    pub file: String,
    /// The role whose quest it is in.
    pub role: Option<Role>,
}

impl Dungeon {
    /// Names the levels and branches in a catalog that has none yet.
    pub fn fill(&self, catalog: &mut Catalog) {
        catalog.levels = self.levels.map(|level| LevelKind {
            slug: level.slug.clone(),
            title: level.title.clone(),
            branch: level.branch,
        });
        catalog.ordinary = Some(self.landmarks.ordinary);
        catalog.branches = self.branches.map(|branch| branch.name.clone());
        catalog.main_route = self.branches.ids().filter(|&id| self.branches[id].main).collect();
        catalog.aliases.extend_from_slice(&self.aliases);
    }

    pub fn level(&self, slug: &str) -> Option<LevelId> {
        self.levels.find(|level| level.slug == slug)
    }

    pub fn branch(&self, name: &str) -> Option<BranchId> {
        self.branches.find(|branch| branch.name == name)
    }

    /// How many floors a branch can have.
    pub fn floors(&self, branch: BranchId) -> RangeInclusive<u8> {
        self.layouts[branch].shortest..=self.layouts[branch].longest
    }

    /// How far up the floor `number` is, in a branch that is entered at its bottom (`builds_up`).
    pub fn floors_climbed(&self, branch: BranchId, number: u8) -> i32 {
        let BranchLayout { entry, longest, .. } = self.layouts[branch];
        if entry > 1 && entry == longest { i32::from(entry) + 1 - i32::from(number) } else { 0 }
    }

    fn entered_by(&self, passage: Passage) -> Option<BranchId> {
        self.layouts.find(|layout| layout.parent.is_some_and(|parent| parent.1 == passage))
    }
}
