//! The rules of one branch, and the placing of its special levels.

use super::Way;
use crate::games::layers::words;
use crate::games::nethack::hero::Role;
use crate::model::{BranchId, Id, LevelId};
use crate::random::{Chance, Dice};

pub(super) const MOST_SITES: usize = 16;
/// Levels that cannot fit could be tried in every order, which would never end.
const MOST_DEAD_ENDS: u32 = 10_000;
pub(super) const LONGEST_BRANCH: u8 = 60;

/// The floor of each of a branch's sites, or 0 if this game lacks it.
pub(super) type Placed = [u8; MOST_SITES];

/// A set of floor numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Floors(u64);

impl Floors {
    pub const ALL: Self = Self(u64::MAX);

    #[inline(always)]
    pub fn only(number: u8) -> Self {
        Self(1 << number)
    }

    #[inline(always)]
    pub fn between(first: u8, last: u8) -> Self {
        Self((u64::MAX << first) & (u64::MAX >> (63 - last)))
    }

    #[inline(always)]
    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    #[inline(always)]
    pub fn within(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    #[inline(always)]
    pub fn first(self) -> Option<u8> {
        (self.0 != 0).then_some(self.0.trailing_zeros() as u8)
    }
}

/// The floors where a level or an entrance may lie.
#[derive(Clone, Copy, Debug)]
pub(super) struct Span {
    pub first: i8,
    pub last: i8,
    /// The site that it counts on from.
    pub after: Option<u8>,
}

impl Span {
    /// Its first and last floor in a branch of this length (`level_range`).
    #[inline(always)]
    pub fn ends(self, length: u8, placed: &Placed) -> (u8, u8) {
        let origin = match self.after {
            Some(site) => placed[usize::from(site) % MOST_SITES],
            None if self.first < 0 => length + 1,
            None => 0,
        };
        (origin.wrapping_add_signed(self.first), origin.wrapping_add_signed(self.last).min(length))
    }
}

/// Equally likely levels, with ids in a row.
#[derive(Clone, Copy, Debug)]
pub(super) struct LevelVariants {
    pub first: LevelId,
    pub count: u8,
}

impl LevelVariants {
    #[inline(always)]
    pub fn nth(self, index: usize) -> LevelId {
        LevelId::at(self.first.index() + index)
    }

    pub fn contains(self, level: LevelId) -> bool {
        (self.first..self.nth(self.count.into())).contains(&level)
    }

    /// Keeps one variant.
    pub fn narrow(&mut self, index: usize) {
        *self = Self { first: self.nth(index), count: 1 };
    }
}

/// One special level of a game, whichever variant it turns out to be.
#[derive(Clone, Copy, Debug)]
pub(super) struct Site {
    pub levels: LevelVariants,
    pub span: Span,
    pub chance: Chance,
}

/// A second filler, for the floors below a site.
#[derive(Clone, Copy, Debug)]
pub(super) struct Below {
    pub site: u8,
    pub chance: Chance,
    pub levels: LevelVariants,
}

words! {
    pub(super) enum Passage { Stairs, Portal, Fall, Ascent, Vault }
}

impl Passage {
    /// What the plan puts on the parent's floor.
    pub fn outside(self) -> Option<Way> {
        match self {
            Self::Stairs | Self::Ascent => Some(Way::Stairs),
            Self::Portal => Some(Way::Portal),
            Self::Fall => Some(Way::Nothing),
            Self::Vault => None,
        }
    }

    pub fn inside(self) -> Way {
        match self {
            Self::Stairs | Self::Fall => Way::Stairs,
            Self::Portal | Self::Vault => Way::Portal,
            Self::Ascent => Way::Nothing,
        }
    }
}

/// The way from a branch into one of its children.
#[derive(Clone, Copy, Debug)]
pub(super) struct Exit {
    pub child: BranchId,
    pub span: Span,
    pub outside: Option<Way>,
    /// From the depth of the entrance to the depth above the child's top. The Planes have none.
    pub drop: Option<i8>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct BranchLayout {
    pub shortest: u8,
    pub longest: u8,
    pub entry: u8,
    pub parent: Option<(BranchId, Passage)>,
    pub exits: Vec<Exit>,
    pub sites: Vec<Site>,
    pub filler: Option<LevelVariants>,
    pub below: Option<Below>,
    /// If there are any, each level's variants are one for each role.
    pub roles: Vec<Role>,
}

impl BranchLayout {
    /// Gives each site in turn a free floor of its span, and takes a choice back when it leaves a
    /// later site none (`place_level`). `allowed` narrows a site's floors, or leaves it out of this
    /// game. `None` if no arrangement is found.
    #[inline]
    pub fn place(
        &self,
        dice: &mut Dice,
        length: u8,
        allowed: impl Fn(usize) -> Option<Floors>,
    ) -> Option<Placed> {
        let mut placed = Placed::default();
        let mut failed = [Floors::default(); MOST_SITES];
        let mut free = Floors::ALL;
        let (mut index, mut dead_ends) = (0, 0);
        while let Some(site) = self.sites.get(index) {
            let Some(floors) = allowed(index) else {
                index += 1;
                continue;
            };
            let (first, last) = site.span.ends(length, &placed);
            let open = Floors::between(first, last).within(floors).within(free);
            let open = open.without(failed[index]);
            if open == Floors::default() {
                dead_ends += 1;
                if dead_ends == MOST_DEAD_ENDS {
                    return None;
                }
                failed[index] = Floors::default();
                index = (0..index).rfind(|&earlier| placed[earlier] != 0)?;
                let given_back = Floors::only(std::mem::take(&mut placed[index]));
                failed[index].0 |= given_back.0;
                free.0 |= given_back.0;
                continue;
            }
            placed[index] = loop {
                let number = first + dice.below((last - first + 1).into()) as u8;
                if open.0 >> number & 1 != 0 {
                    break number;
                }
            };
            free = free.without(Floors::only(placed[index]));
            index += 1;
        }
        Some(placed)
    }

    /// Every group of levels that it can hold.
    pub fn variants_mut(&mut self) -> impl Iterator<Item = &mut LevelVariants> {
        let sites = self.sites.iter_mut().map(|site| &mut site.levels);
        sites.chain(&mut self.filler).chain(self.below.as_mut().map(|below| &mut below.levels))
    }
}
