//! The depths at which a level can lie, worked out rather than sampled, so that none is missed.

use super::Dungeon;
use super::layout::{BranchLayout, Floors, Span};
use crate::model::{BranchId, Depth, LevelId};
use crate::random::{Chance, Dice, Seed};
use std::collections::BTreeSet;

impl Dungeon {
    /// In order, and empty for the Planes.
    pub fn depths(&self, level: LevelId) -> Vec<Depth> {
        let branch = self.levels[level].branch;
        let layout = &self.layouts[branch];
        let numbers = layout.lengths().flat_map(|length| layout.numbers(level, length));
        self.depths_of(branch, numbers.collect()).into_iter().map(Depth).collect()
    }

    pub(super) fn greatest_depth(&self) -> Depth {
        let bottom =
            |(branch, layout): (_, &BranchLayout)| self.depths_of(branch, [layout.longest].into());
        Depth(self.layouts.iter().flat_map(bottom).max().unwrap_or(1))
    }

    /// The depths that these floors of a branch can have.
    fn depths_of(&self, branch: BranchId, numbers: BTreeSet<u8>) -> BTreeSet<u8> {
        let Some((parent, _)) = self.layouts[branch].parent else { return numbers };
        let outer = &self.layouts[parent];
        let exit = outer.exits.iter().find(|exit| exit.child == branch);
        let Some((span, drop)) = exit.and_then(|exit| Some((exit.span, exit.drop?))) else {
            return BTreeSet::new();
        };
        let entrances = outer.lengths().flat_map(|length| outer.reach(span, length)).collect();
        let aboves = self
            .depths_of(parent, entrances)
            .into_iter()
            .map(|depth| (depth as i8).wrapping_add(drop));
        aboves.flat_map(|above| numbers.iter().map(move |n| n.wrapping_add_signed(above))).collect()
    }
}

impl BranchLayout {
    pub(super) fn lengths(&self) -> impl Iterator<Item = u8> + use<> {
        self.shortest..=self.longest
    }

    /// Every floor that a span can cover, wherever the site that it follows lies.
    pub(super) fn reach(&self, span: Span, length: u8) -> BTreeSet<u8> {
        let origins = match span.after {
            Some(site) => self.reach(self.sites[usize::from(site)].span, length),
            None => [0].into(),
        };
        let ends = origins.into_iter().map(|origin| span.ends(length, &[origin; _]));
        ends.flat_map(|(first, last)| first..=last).collect()
    }

    /// Whether the sites can all be placed. The search is exhaustive, so the dice do not matter.
    pub(super) fn fits(&self, length: u8, allowed: impl Fn(usize) -> Option<Floors>) -> bool {
        self.place(&mut Dice::stream(Seed(0), 0), length, allowed).is_some()
    }

    /// The floors that can hold a level, when the branch has this length.
    fn numbers(&self, level: LevelId, length: u8) -> Vec<u8> {
        let own = self.sites.iter().position(|site| site.levels.contains(level));
        let candidates = match own {
            Some(site) => self.reach(self.sites[site].span, length),
            None => (1..=length).collect(),
        };
        let possible = |&number: &u8| {
            let (here, higher) = (Floors::only(number), Floors::between(0, number));
            self.fits(length, |site| match self.below {
                _ if own == Some(site) => Some(here),
                _ if self.sites[site].chance < Chance::CERTAIN => None,
                Some(below) if own.is_none() && usize::from(below.site) == site => {
                    Some(match (below.levels.contains(level), below.chance == Chance::CERTAIN) {
                        (true, _) => higher.without(here),
                        (false, true) => Floors::ALL.without(higher),
                        (false, false) => Floors::ALL.without(here),
                    })
                }
                _ => Some(Floors::ALL.without(here)),
            })
        };
        candidates.into_iter().filter(possible).collect()
    }
}

impl Dungeon {
    /// Refuses a branch that can climb past the surface, or that has no depth to count on from.
    pub fn check_depths(&self) -> Result<(), String> {
        for (branch, layout) in self.layouts.iter() {
            let (tops, name) = (self.depths_of(branch, [1].into()), &self.branches[branch].name);
            if tops.iter().any(|&top| top as i8 <= 0) {
                return Err(format!("the branch `{name}` can rise above depth 1"));
            } else if tops.is_empty() && !layout.exits.is_empty() {
                return Err(format!("the branch `{name}` has no depth, so none can start from it"));
            }
        }
        Ok(())
    }
}
