//! Drawing one game's plan (`init_dungeons`).

use super::floor::Extent;
use super::layout::{BranchLayout, Floors, Passage, Placed};
use super::{Dungeon, Entrance, Floor, Link, Plan};
use crate::games::card::listed;
use crate::games::nethack::hero::Role;
use crate::model::{BranchId, Depth, Id, IdVec, Refusal};
use crate::random::{Chance, Dice};

/// Fort Ludios's portal lies below this depth (`mk_knox_portal`).
const ABOVE_LUDIOS: u8 = 10;

/// The part of a dungeon that one question needs, for one role.
#[derive(Clone, Debug)]
pub struct Scope {
    pub(super) layouts: IdVec<BranchId, BranchLayout>,
    /// The branches to draw, parents first, and whether each is on the main staircase.
    branches: Vec<(BranchId, bool)>,
    deepest: Depth,
    /// So many of all the branches get a length. Each ledger number follows from those before it.
    pub(super) measured: usize,
}

impl Dungeon {
    /// The branches of `route` and those that lead to them. With `deepest`, the main staircase
    /// stops there, and a side branch is drawn whole if its entrance is no deeper. Fort Ludios and
    /// the Planes are drawn whenever they are on the route, since the plan does not say when the
    /// hero gets there.
    pub fn scope(
        &self,
        route: &[BranchId],
        deepest: Option<Depth>,
        role: Role,
    ) -> Result<Scope, Refusal> {
        let parent = |&branch: &BranchId| self.layouts[branch].parent.map(|(parent, _)| parent);
        let leads_to = |branch, end| std::iter::successors(Some(end), parent).any(|b| b == branch);
        let needed = |&branch: &BranchId| {
            branch.index() == 0 || route.iter().any(|&end| leads_to(branch, end))
        };
        let mut layouts = self.layouts.clone();
        let mut branches = Vec::new();
        for branch in self.branches.ids().filter(needed) {
            let roles = &self.layouts[branch].roles;
            if let Some(index) = roles.iter().position(|&own| own == role) {
                layouts[branch].variants_mut().for_each(|levels| levels.narrow(index));
            } else if !roles.is_empty() {
                return Err(Refusal::new(format!(
                    "the {role}'s quest is not modelled: leave the quest out, or choose --role {}",
                    listed(roles)
                ))
                .clash());
            }
            branches.push((branch, self.branches[branch].main));
        }
        let (measured, deepest) = (layouts.len(), deepest.unwrap_or(Depth(u8::MAX)));
        Ok(Scope { layouts, branches, deepest, measured })
    }
}

impl Scope {
    pub fn draw(&self, dice: &mut Dice, plan: &mut Plan) {
        let mut lengths = dice.handful();
        let mut ledger = 0;
        for ((_, layout), extent) in self.layouts.iter().zip(&mut plan.extents[..self.measured]) {
            let spread = usize::from(layout.longest - layout.shortest);
            let length =
                layout.shortest + if spread > 0 { lengths.index(spread + 1) as u8 } else { 0 };
            *extent = Extent { length, ledger, ..Extent::default() };
            ledger += length;
        }
        plan.extents[0].above = Some(0);
        for &(branch, main) in &self.branches {
            let layout = &self.layouts[branch];
            let reached = match layout.parent {
                Some((_, Passage::Vault)) | None => true,
                Some(_) => plan.entrance(branch).is_some_and(|way_in| way_in.depth <= self.deepest),
            };
            if reached {
                let limit = if main { self.deepest } else { Depth(u8::MAX) };
                layout.draw(dice, branch, limit, plan);
            }
        }
    }

    /// Adds a side branch that is not of the scope to a plan that has its entrance. One that differs
    /// by role is left out.
    pub fn draw_aside(&self, branch: BranchId, dice: &mut Dice, plan: &mut Plan) {
        let layout = &self.layouts[branch];
        if layout.roles.is_empty() && self.branches.iter().all(|own| own.0 != branch) {
            if branch.index() >= self.measured {
                let before = self.layouts.iter().take(branch.index()).map(|it| it.1.longest);
                let extent = &mut plan.extents[branch.index()];
                extent.length = dice.between(layout.shortest.into(), layout.longest.into()) as u8;
                extent.ledger = before.sum();
            }
            layout.draw(dice, branch, Depth(u8::MAX), plan);
        }
    }
}

impl BranchLayout {
    #[inline]
    fn draw(&self, dice: &mut Dice, branch: BranchId, deepest: Depth, plan: &mut Plan) {
        let Extent { length, ledger, above, .. } = plan.extents[branch.index()];
        let mut present = 0u32;
        for (index, site) in self.sites.iter().enumerate() {
            let is_present = site.chance == Chance::CERTAIN || dice.happens(site.chance.odds());
            present |= u32::from(is_present) << index;
        }
        // Loading has checked that the levels fit, so this is hardly ever tried twice.
        let allowed = |site: usize| (present >> site & 1 != 0).then_some(Floors::ALL);
        let placed = loop {
            if let Some(placed) = self.place(dice, length, allowed) {
                break placed;
            }
        };
        let divide = self.below.map_or(length, |below| placed[usize::from(below.site)]);
        let is_first = self.parent.is_none();
        if is_first {
            plan.medusa = Depth(divide);
        }

        let climbs = self.entry > 1;
        let in_reach = deepest.get() - i32::from(above.unwrap_or(0));
        let count = if climbs { self.entry } else { in_reach.clamp(0, length.into()) as u8 };
        plan.extents[branch.index()].drawn = count;
        let floors = &mut plan.floors[ledger.into()..][..count.into()];
        let filler = self.filler.unwrap_or_else(|| self.sites[0].levels).first;
        let mut next = Floor {
            level: filler,
            depth: above.map(|above| Depth(above as u8)),
            number: 0,
            ledger,
            is_bottom: false,
            link: None,
            may_hold_ludios: false,
        };
        for floor in floors.iter_mut() {
            next.depth = next.depth.map(|depth| Depth(depth.0.wrapping_add(1)));
            (next.number, next.ledger) = (next.number + 1, next.ledger + 1);
            *floor = next;
        }
        floors.get_mut(usize::from(length) - 1).into_iter().for_each(|last| last.is_bottom = true);
        for floor in floors.iter_mut().skip(ABOVE_LUDIOS.into()) {
            floor.may_hold_ludios = is_first & (floor.number < divide);
        }
        if let Some(below) = self.below {
            for floor in floors.iter_mut().skip(divide.into()) {
                if dice.happens(below.chance.odds()) {
                    floor.level = below.levels.first;
                }
            }
        }
        for (site, number) in self.sites.iter().zip(placed) {
            if let Some(floor) = floors.get_mut(usize::from(number).wrapping_sub(1)) {
                floor.level = site.levels.nth(dice.below(site.levels.count.into()) as usize);
                floor.may_hold_ludios = false;
            }
        }
        self.join(dice, branch, &placed, plan);
        if climbs {
            plan.floors[ledger.into()..][..count.into()].reverse();
        }
    }

    /// Places the way back to its parent, and the entrances of its children. An entrance picks a
    /// floor and steps on, wrapping round, to the first that has no other (`parent_dlevel`).
    #[inline]
    fn join(&self, dice: &mut Dice, branch: BranchId, placed: &Placed, plan: &mut Plan) {
        let Extent { length, ledger, above, drawn, .. } = plan.extents[branch.index()];
        let floors = &mut plan.floors[ledger.into()..][..drawn.into()];
        let mut link = |number: u8, link| {
            if let Some(floor) = floors.get_mut(usize::from(number) - 1) {
                (floor.link, floor.may_hold_ludios) = (Some(link), false);
            }
        };
        let mut free = Floors::ALL;
        if let Some((_, passage)) = self.parent {
            link(self.entry, Link { branch, way: passage.inside() });
            free = free.without(Floors::only(self.entry));
        }
        for exit in &self.exits {
            let (first, last) = exit.span.ends(length, placed);
            let picked = dice.between(first.into(), last.into()) as u8;
            let free_from = |start| Floors::between(start, last).within(free).first();
            let number = free_from(picked).or_else(|| free_from(first)).unwrap_or(picked);
            free = free.without(Floors::only(number));
            let depth = number.wrapping_add_signed(above.unwrap_or(0));
            let child = &mut plan.extents[exit.child.index()];
            child.above = exit.drop.map(|drop| depth as i8 + drop);
            if let Some(way) = exit.outside {
                child.entrance = Some(Entrance { parent: branch, depth: Depth(depth) });
                link(number, Link { branch: exit.child, way });
            }
        }
    }
}
