//! A sifted recipe, and the algebra of chances that builds one.
//!
//! A sampler is the chance that a recipe makes anything that matters, and a step that makes it,
//! given that it does. So one roll settles a whole room that holds nothing of interest.

use crate::games::nethack::data::Making;
use crate::games::nethack::map::{MOST_ROOMS, Terrain, Trap};
use crate::games::nethack::rules::{Condition, GoldAmount, MonsterSpec, Seek};
use crate::model::{MonsterId, ObjectId};
use crate::random::{Dice, Distribution, Geometric, Odds, Weighted};
use std::sync::Arc;

/// Rounding leaves a sum of chances this far from certain at most.
const ROUNDING: f64 = 1e-12;

#[derive(Clone, Default)]
pub struct Sampler {
    chance: f64,
    /// `None` if it is certain.
    odds: Option<Odds>,
    pub(super) step: Option<Arc<Step>>,
}

pub(super) enum Step {
    /// The first part that is made, and after each part the next. One past the last is the end.
    All(Pick<u16>, Box<[(Arc<Step>, Pick<u16>)]>),
    OneOf(Weighted<u16>, Box<[Arc<Step>]>),
    Times(Pick<u16>, Arc<Step>),
    /// By the number of rooms, the odds that it goes ahead.
    ByRooms(Box<[Odds; MOST_ROOMS + 2]>, Arc<Step>),
    If(Condition, [Sampler; 2]),
    At(Seek, Arc<Step>),
    Buried(Arc<Step>),
    Object(Pick<ObjectId>, Making, Sampler),
    Gold(GoldAmount),
    Boulder(Seek),
    /// With the species that it is among, if a random one has been narrowed to those.
    Monster(MonsterSpec, Option<Weighted<MonsterId>>, Option<(MonsterId, Sampler)>),
    PackOfStatue {
        is_petrified: bool,
    },
    Trap(Trap, Seek, Sampler),
    Feature(Terrain, Seek, Sampler),
}

/// A weighted choice, which takes no roll if there is only one.
pub(super) enum Pick<T> {
    Only(T),
    Among(Weighted<T>),
}

impl<T: Copy> Pick<T> {
    fn new(entries: impl Iterator<Item = (T, f64)>) -> Option<Self> {
        match &entries.filter(|entry| entry.1 > 0.0).collect::<Vec<_>>()[..] {
            [(only, _)] => Some(Self::Only(*only)),
            several => Weighted::new(several.iter().copied()).map(Self::Among),
        }
    }

    #[inline(always)]
    pub fn draw(&self, dice: &mut Dice) -> T {
        match self {
            Self::Only(only) => *only,
            Self::Among(table) => table.draw(dice),
        }
    }
}

impl Sampler {
    pub(super) fn new(chance: f64, step: impl Into<Arc<Step>>) -> Self {
        match chance {
            ..=0.0 => Self::default(),
            _ if chance > 1.0 - ROUNDING => {
                Self { chance: 1.0, odds: None, step: Some(step.into()) }
            }
            _ => Self { chance, odds: Some(Odds::new(chance)), step: Some(step.into()) },
        }
    }

    pub fn matters(&self) -> bool {
        self.step.is_some()
    }

    #[inline(always)]
    pub(super) fn roll(&self, dice: &mut Dice) -> Option<&Step> {
        self.step.as_deref().filter(|_| self.odds.is_none_or(|odds| dice.happens(odds)))
    }

    /// The same, with its chance multiplied by `factor`.
    pub(super) fn scaled(self, factor: f64) -> Self {
        self.step.map_or_else(Self::default, |step| Self::new(self.chance * factor, step))
    }

    /// The same chance of a step that is made of this one's.
    pub(super) fn wrapped(self, wrap: impl FnOnce(Arc<Step>) -> Step) -> Self {
        self.step.map_or_else(Self::default, |step| Self::new(self.chance, wrap(step)))
    }

    /// Something that has `self` in or on it. It is always made if it `is_kept` for its own sake,
    /// and else only when that gives something.
    pub(super) fn held_by(self, is_kept: bool, holder: impl FnOnce(Self) -> Step) -> Self {
        match is_kept {
            true => Self::new(1.0, holder(self)),
            false => self.wrapped(|step| holder(Self::new(1.0, step))),
        }
    }

    pub(super) fn all(parts: Vec<Self>) -> Self {
        let mut parts: Vec<_> = parts.into_iter().filter(Self::matters).collect();
        if parts.len() <= 1 {
            return parts.pop().unwrap_or_default();
        }
        // The chance that each part from `start` on is the first to be made, and then that none is.
        let firsts = |start: usize| {
            let chances = parts[start..].iter().map(|part| part.chance).chain([1.0]);
            (start as u16..).zip(chances).scan(1.0, |none_yet: &mut f64, (index, chance)| {
                let first = (*none_yet > 0.0).then_some((index, *none_yet * chance));
                *none_yet *= 1.0 - chance;
                first
            })
        };
        let some = || firsts(0).take(parts.len());
        let after = |index: usize| Pick::new(firsts(index + 1)).expect("the chances add up to 1");
        let steps =
            parts.iter().enumerate().filter_map(|(at, part)| Some((part.step.clone()?, after(at))));
        let first = Pick::new(some()).expect("each part has some chance");
        Self::new(some().map(|first| first.1).sum(), Step::All(first, steps.collect()))
    }

    /// Of choices that exclude each other, and are each already scaled by its chance.
    pub(super) fn one_of(choices: Vec<Self>) -> Self {
        let mut choices: Vec<_> = choices.into_iter().filter(Self::matters).collect();
        let chances = || choices.iter().map(|choice| choice.chance);
        match Weighted::new((0..).zip(chances())).filter(|_| choices.len() > 1) {
            Some(table) => {
                let steps = choices.iter().filter_map(|choice| choice.step.clone());
                Self::new(chances().sum(), Step::OneOf(table, steps.collect()))
            }
            None => choices.pop().unwrap_or_default(),
        }
    }

    pub(super) fn times(self, count: &Distribution) -> Self {
        let Some(step) = self.step else { return Self::default() };
        let kept = count.thinned(self.chance);
        let some =
            || kept.iter().filter(|entry| entry.0 > 0).map(|entry| (entry.0 as u16, entry.1));
        let chance = some().map(|entry| entry.1).sum();
        match Pick::new(some()) {
            None => Self::default(),
            Some(Pick::Only(1)) => Self::new(chance, step),
            Some(count) => Self::new(chance, Step::Times(count, step)),
        }
    }

    pub(super) fn either(condition: Condition, branches: [Self; 2]) -> Self {
        let chance = branches[0].chance.max(branches[1].chance);
        Self::new(chance, Step::If(condition, branches.map(|branch| branch.scaled(1.0 / chance))))
    }
}

/// A sampler that is tried on each of many squares or rooms.
pub struct Repeated {
    pub(super) each: Sampler,
    /// How many tries lie between successes, if those are far apart.
    gaps: Option<Geometric>,
}

impl From<Sampler> for Repeated {
    fn from(each: Sampler) -> Self {
        const DENSE: f64 = 0.5;
        let is_sparse = each.matters() && each.chance < DENSE;
        Self { gaps: is_sparse.then(|| Geometric::new(each.chance)), each }
    }
}

impl Repeated {
    pub fn matters(&self) -> bool {
        self.each.matters()
    }

    /// The first of the tries numbered `from..end` that makes anything. With the same dice, a
    /// nearer `end` only leaves out later ones.
    #[inline(always)]
    pub fn next(&self, dice: &mut Dice, from: usize, end: usize) -> Option<usize> {
        match &self.gaps {
            Some(gaps) => gaps.next(dice, from as u32, end as u32).map(|next| next as usize),
            None if self.matters() => (from..end).find(|_| self.each.roll(dice).is_some()),
            None => None,
        }
    }
}
