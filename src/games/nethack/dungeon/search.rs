//! Drawing one level's floor, with the rest of its game's plan around it.

use super::{Dungeon, Floor, Plan, Scope};
use crate::games::nethack::hero::Role;
use crate::model::{BranchId, Depth, LevelId, Refusal};
use crate::random::{Chance, Dice, Seed};

/// A level that this many draws do not find would take too long to ask about.
const RAREST: u32 = 1_000_000;

/// Some levels of one branch, at one depth or wherever they lie.
#[derive(Clone, Debug)]
pub struct FloorSearch {
    pub(super) scope: Scope,
    branch: BranchId,
    levels: Vec<LevelId>,
    depth: Option<Depth>,
    /// No game has more floors that match.
    most: i32,
    /// One that it has found.
    pub(super) example: Option<Floor>,
}

impl Dungeon {
    /// Refuses a depth where none of `levels` can lie. They must share a branch and, in the Quest,
    /// a role.
    pub fn search(
        &self,
        levels: &[LevelId],
        depth: Option<Depth>,
        role: Role,
    ) -> Result<FloorSearch, Refusal> {
        let first = &self.levels[*levels.first().ok_or_else(|| Refusal::new("name a level"))?];
        let apart = |&id: &LevelId| {
            self.levels[id].branch != first.branch || self.levels[id].role != first.role
        };
        if levels.iter().any(apart) {
            return Err(Refusal::new("these levels are in different branches: ask for one"));
        }
        if let Some(depth) = depth {
            self.check_depth(levels, depth)?;
        }
        let branch = first.branch;
        let limit = depth.filter(|_| self.branches[branch].main);
        let mut scope = self.scope(&[branch], limit, role)?;
        let layout = &mut scope.layouts[branch];
        let mut sites = layout.sites.iter_mut();
        let mut most = if depth.is_some() { 1 } else { layout.longest.into() };
        // Whether a game has a site, and which variant, is rolled apart from all else. Settling
        // both beforehand spares most of the draws that would be thrown away.
        if let Some(site) = sites.find(|site| levels.iter().all(|&id| site.levels.contains(id))) {
            (site.chance, most) = (Chance::CERTAIN, 1);
            if let &[only] = levels {
                (site.levels.first, site.levels.count) = (only, 1);
            }
        }
        if let Some(depth) = depth.filter(|_| layout.parent.is_none() && layout.filler.is_some()) {
            layout.cut_below(depth.0);
            scope.measured = 1;
        }
        let mut search =
            FloorSearch { scope, branch, levels: levels.to_vec(), depth, most, example: None };
        let (dice, plan) = (&mut Dice::stream(Seed(0), 0), &mut Plan::default());
        search.example = (0..RAREST).find_map(|_| search.try_draw(dice, plan));
        if search.example.is_none() {
            let reason = format!("too few games have {} there, or none", first.slug);
            return Err(Refusal::of_key("depth", reason).clash());
        }
        Ok(search)
    }

    fn check_depth(&self, levels: &[LevelId], depth: Depth) -> Result<(), Refusal> {
        let mut possible: Vec<_> = levels.iter().flat_map(|&level| self.depths(level)).collect();
        if possible.contains(&depth) {
            return Ok(());
        }
        possible.sort_unstable();
        possible.dedup();
        let slug = self.levels[levels[0]].slug.as_str();
        let name = if levels.len() > 1 { slug.split('/').next().unwrap_or(slug) } else { slug };
        let runs = possible.chunk_by(|upper, lower| upper.0 + 1 == lower.0).map(|run| match run {
            [first, .., last] => format!("{first}..{last}"),
            _ => run[0].to_string(),
        });
        let reason = if possible.is_empty() {
            format!("{name} has no depth: leave --depth out")
        } else {
            let runs = runs.collect::<Vec<_>>().join(",");
            format!("{name} is never at depth {depth}: choose from {runs}")
        };
        Err(Refusal::of_key("depth", reason).clash())
    }
}

impl FloorSearch {
    /// Each matching floor of each game is equally likely, so a game with two counts twice.
    pub fn draw(&self, dice: &mut Dice, plan: &mut Plan) -> Floor {
        loop {
            if let Some(floor) = self.try_draw(dice, plan) {
                return floor;
            }
        }
    }

    #[inline]
    fn try_draw(&self, dice: &mut Dice, plan: &mut Plan) -> Option<Floor> {
        self.scope.draw(dice, plan);
        let mut matching = plan.floors(self.branch).iter().rev().filter(|floor| {
            (self.depth.is_none() || floor.depth == self.depth)
                && self.levels.contains(&floor.level)
        });
        matching.nth(dice.below(self.most) as usize).copied()
    }
}
