//! The dungeon's plan: which level lies on each floor of each branch, and where the branches join.
//!
//! A [`Dungeon`] is one game's data file. For a journey, [`Dungeon::scope`] settles once what the
//! route needs, and [`Scope::draw`] fills a [`Plan`] for each trial. For one level,
//! [`Dungeon::search`] gives a [`Search`], which draws floors as often as games make them.

mod depths;
mod draw;
mod file;
mod floor;
mod layout;
mod search;
#[cfg(test)]
mod tests;

pub use draw::Scope;
pub use floor::{Entrance, Floor, Link, Plan, Way};
pub use search::Search;

use crate::model::{Alias, BranchId, Catalog, IdVec, LevelId, LevelKind};
use layout::Layout;
use serde::Deserialize;

/// Every plan that one game can draw.
#[derive(Debug, Default)]
pub struct Dungeon {
    pub branches: IdVec<BranchId, BranchFacts>,
    pub levels: IdVec<LevelId, LevelFacts>,
    layouts: IdVec<BranchId, Layout>,
    aliases: Vec<(String, String)>,
}

/// The alignment that a place's random monsters and altars lean to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Bias {
    Lawful,
    Neutral,
    Chaotic,
}

#[derive(Debug)]
pub struct BranchFacts {
    pub name: String,
    pub main: bool,
    pub bias: Option<Bias>,
    pub hellish: bool,
}

#[derive(Debug)]
pub struct LevelFacts {
    pub slug: String,
    pub title: String,
    pub branch: BranchId,
    /// What random monsters lean to: the level's own bias, or else its branch's (`align_shift`).
    pub bias: Option<Bias>,
    /// Whether the game lists it as special (`Is_special`). Only such a level rolls for its own
    /// bias before its branch's when it wants an alignment (`induced_align`).
    pub special: bool,
    pub town: bool,
    pub rogue_like: bool,
    /// The role whose quest it is in.
    pub role: Option<String>,
}

impl Dungeon {
    /// Names the levels and branches in a catalog that has none yet.
    pub fn fill(&self, catalog: &mut Catalog) {
        catalog.levels = self.levels.map(|level| LevelKind {
            slug: level.slug.clone(),
            title: level.title.clone(),
            branch: level.branch,
        });
        catalog.ordinary = self.level("ordinary");
        catalog.branches = self.branches.map(|branch| branch.name.clone());
        catalog.main_route = self.branches.ids().filter(|&id| self.branches[id].main).collect();
        let aliases = self.aliases.iter().cloned();
        catalog.aliases.extend(aliases.map(|(short, phrase)| Alias { short, phrase }));
    }

    pub fn level(&self, slug: &str) -> Option<LevelId> {
        self.levels.find(|level| level.slug == slug)
    }

    pub fn branch(&self, name: &str) -> Option<BranchId> {
        self.branches.find(|branch| branch.name == name)
    }
}
