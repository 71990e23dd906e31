//! Stopping at a level, wherever each game puts it.

use super::layout::Site;
use super::{Dungeon, Floor, Scope};
use crate::model::{BranchId, Depth, Halt, HaltKind, Refusal};
use crate::random::Chance;

/// How much of a branch the hero goes through in one game.
#[derive(Clone, Copy)]
pub struct Stretch {
    /// The floors that count, if the branch is on the route.
    pub counted: usize,
    /// The floors after which the game ends, if it does so here.
    pub last: Option<usize>,
}

impl Stretch {
    #[inline]
    pub fn of(floors: &[Floor], halts: &[Halt]) -> Self {
        let (mut farthest, mut last) = (None, None);
        for Halt { levels, kind, .. } in halts {
            let is_there = |floor: &Floor| levels.contains(&floor.level);
            let reached = match kind {
                HaltKind::EndBefore => floors.iter().position(is_there),
                _ => floors.iter().rposition(is_there).map(|last| last + 1),
            };
            match kind {
                HaltKind::TurnBack => farthest = farthest.max(reached),
                _ => last = reached,
            }
        }
        Self { counted: farthest.unwrap_or(floors.len()), last }
    }
}

impl Dungeon {
    pub(super) fn branch_of(&self, halt: &Halt) -> BranchId {
        self.levels[halt.levels[0]].branch
    }

    fn sites_of(&self, halt: &Halt) -> impl Iterator<Item = &Site> {
        let sites = self.layouts[self.branch_of(halt)].sites.iter();
        sites.filter(|site| halt.levels.iter().any(|&level| site.levels.contains(level)))
    }

    /// Whether every game has one of its levels.
    pub(super) fn is_certain(&self, halt: &Halt) -> bool {
        let is_by_role = !self.layouts[self.branch_of(halt)].roles.is_empty();
        self.sites_of(halt).any(|site| {
            let named = halt.levels.iter().filter(|&&level| site.levels.contains(level));
            site.chance == Chance::CERTAIN
                && (is_by_role || named.count() == usize::from(site.levels.count))
        })
    }

    /// Refuses a level that marks no one place in a game.
    pub(super) fn check_halt(&self, halt: &Halt) -> Result<(), Refusal> {
        let (name, ends) = (&halt.name, halt.kind != HaltKind::TurnBack);
        Err(Refusal::new(if self.sites_of(halt).next().is_none() {
            format!("a game has many levels like {name}: name a special level to stop at")
        } else if ends && Some(self.branch_of(halt)) == self.landmarks.ludios {
            format!(
                "a game may never make the way into {name}: add it to --route, and stop at another \
                 level or at a depth"
            )
        } else if !ends && !self.is_certain(halt) {
            format!(
                "only some games have {name}: in --route, name a level or a family that all have"
            )
        } else {
            return Ok(());
        }))
    }

    /// No game goes deeper down the main staircase on its way to a halt.
    pub(super) fn deepest_before(&self, halt: &Halt) -> Depth {
        let branch = self.branch_of(halt);
        let is_main = self.branches[branch].main;
        let levels = self.levels.iter().filter(|(id, level)| match is_main {
            true => halt.levels.contains(id),
            false => level.branch == branch,
        });
        // A branch that leads up starts one level above its entrance.
        let deepest = levels.flat_map(|(id, _)| self.depths(id)).max();
        deepest.map_or(self.deepest, |depth| Depth(depth.0 + u8::from(!is_main)))
    }

    /// Draws only the games that have a halt's level. Whether a game has a site, and which variant,
    /// is rolled apart from all else, so this changes nothing more.
    pub(super) fn ensure(&self, halt: &Halt, scope: &mut Scope) {
        if self.is_certain(halt) {
            return;
        }
        let mut sites = scope.layouts[self.branch_of(halt)].sites.iter_mut();
        if let Some(site) = sites.find(|site| site.levels.contains(halt.levels[0])) {
            site.chance = Chance::CERTAIN;
            if let [only] = halt.levels[..] {
                (site.levels.first, site.levels.count) = (only, 1);
            }
        }
    }
}
