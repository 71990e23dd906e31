//! A sifted recipe, and the algebra of chances that builds one.
//!
//! A sampler is the chance that a recipe makes anything that matters, and a step that makes it,
//! given that it does. So one roll settles a whole room that holds nothing of interest.

use crate::games::nethack::data::Making;
use crate::games::nethack::map::{Terrain, Trap};
use crate::games::nethack::rules::{Condition, GoldAmount, MonsterSpec, Seek};
use crate::model::{MonsterId, ObjectId};
use crate::random::{Binomial, Dice, Distribution, Geometric, Odds, Weighted};
use std::num::NonZeroU16;
use std::sync::{Arc, OnceLock};

/// Rounding leaves a sum of chances this far from certain at most.
const ROUNDING: f64 = 1e-12;

/// The parts of a [`Step::All`] that are made are the bits of one word.
const MOST_PARTS: usize = u64::BITS as usize;

#[derive(Clone, Default)]
pub struct Sampler {
    chance: f64,
    /// `None` if it is certain.
    odds: Option<Odds>,
    pub(super) step: Option<Arc<Step>>,
}

pub(super) enum Step {
    /// The first part that is made, and each part with its odds, for those after the first.
    All(Pick<u8>, Box<[(Odds, Arc<Step>)]>),
    /// Parts that are all certain.
    Each(Box<[Arc<Step>]>),
    OneOf(Weighted<Choice>, Box<[Arc<Step>]>),
    Times(Pick<u16>, Arc<Step>),
    /// It goes ahead on a level with no more rooms than the number that is drawn.
    ByRooms(Pick<u8>, Arc<Step>),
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

#[derive(Clone, Copy)]
pub(super) enum Choice {
    /// The one at this position.
    Step(u16),
    /// So many of a kind, where nothing else is asked of them.
    Stack(ObjectId, NonZeroU16),
}

impl Step {
    /// Whether it takes no square, and looks at none.
    fn is_placeless(&self) -> bool {
        match self {
            Self::OneOf(_, steps) | Self::Each(steps) => steps.iter().all(|it| it.is_placeless()),
            Self::Times(_, each) => each.is_placeless(),
            Self::Gold(amount) => !matches!(amount, GoldAmount::Hoard),
            Self::Object(..) | Self::Buried(_) => true,
            _ => false,
        }
    }
}

/// A weighted choice, which takes no roll if there is only one.
pub(super) enum Pick<T> {
    Only(T),
    Among(Weighted<T>),
}

impl<T: Copy> Pick<T> {
    pub(super) fn new(entries: impl Iterator<Item = (T, f64)>) -> Option<Self> {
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

    pub fn all(parts: Vec<Self>) -> Self {
        let mut parts: Vec<_> = parts.into_iter().filter(Self::matters).collect();
        if parts.len() <= 1 {
            return parts.pop().unwrap_or_default();
        }
        if parts.len() > MOST_PARTS {
            return Self::all(
                parts.chunks(MOST_PARTS).map(|some| Self::all(some.into())).collect(),
            );
        }
        if parts.iter().all(|part| part.odds.is_none()) {
            return Self::new(1.0, Step::Each(parts.into_iter().flat_map(|it| it.step).collect()));
        }
        let (mut none_yet, mut firsts, mut steps) = (1.0, Vec::new(), Vec::new());
        for (index, Self { chance, step, .. }) in (0..).zip(parts) {
            firsts.push((index, none_yet * chance));
            none_yet *= 1.0 - chance;
            steps.extend(step.map(|step| (Odds::new(chance), step)));
        }
        let chance = firsts.iter().map(|first| first.1).sum();
        let first = Pick::new(firsts.into_iter()).expect("each part has some chance");
        Self::new(chance, Step::All(first, steps.into()))
    }

    /// Of choices that exclude each other, and are each already scaled by its chance.
    pub(super) fn one_of(choices: Vec<Self>, stacks: Vec<(Choice, f64)>) -> Self {
        let mut choices: Vec<_> = choices.into_iter().filter(Self::matters).collect();
        if choices.len() <= 1 && stacks.is_empty() {
            return choices.pop().unwrap_or_default();
        }
        let steps = (0..).map(Choice::Step).zip(choices.iter().map(|choice| choice.chance));
        let all: Vec<_> = steps.chain(stacks).collect();
        let (chance, steps) =
            (all.iter().map(|it| it.1).sum(), choices.into_iter().flat_map(|it| it.step));
        let step = |table| Self::new(chance, Step::OneOf(table, steps.collect()));
        Weighted::new(all).map(step).unwrap_or_default()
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

    pub(super) fn either(condition: Condition, mut branches: [Self; 2]) -> Self {
        Self::new(Self::given_likeliest(&mut branches).chance, Step::If(condition, branches))
    }

    /// Returns the likeliest of some alternatives, and scales each to follow a roll at its chance.
    pub(super) fn given_likeliest(all: &mut [Self]) -> Self {
        let likeliest = all.iter().max_by(|a, b| a.chance.total_cmp(&b.chance));
        let likeliest = likeliest.cloned().unwrap_or_default();
        for each in all {
            *each = std::mem::take(each).scaled(1.0 / likeliest.chance);
        }
        likeliest
    }
}

/// A sampler that is tried on each of many squares or rooms.
pub struct Repeated {
    pub(super) each: Sampler,
    /// How many tries lie between successes, if those are far apart.
    gaps: Option<Geometric>,
    successes: OnceLock<Binomial>,
    pub(super) is_placeless: bool,
}

impl From<Sampler> for Repeated {
    fn from(each: Sampler) -> Self {
        Self::about(Geometric::USUAL_SPAN.into(), each)
    }
}

impl Repeated {
    /// One that is quickest for up to so many `tries`.
    pub fn about(tries: usize, each: Sampler) -> Self {
        const DENSE: f64 = 0.5;
        let is_sparse = each.matters() && each.chance < DENSE;
        Self {
            gaps: is_sparse.then(|| Geometric::spanning(tries as u8, each.chance)),
            successes: OnceLock::new(),
            is_placeless: each.step.as_ref().is_none_or(|step| step.is_placeless()),
            each,
        }
    }

    pub fn matters(&self) -> bool {
        self.each.matters()
    }

    /// Its step, if every try takes it.
    #[inline(always)]
    pub(super) fn certain_step(&self) -> Option<&Step> {
        self.each.step.as_deref().filter(|_| self.each.odds.is_none())
    }

    /// How many of so many tries make anything.
    #[inline(always)]
    pub(super) fn count(&self, dice: &mut Dice, tries: u32) -> u32 {
        let successes = || self.successes.get_or_init(|| Binomial::new(self.each.chance));
        if self.certain_step().is_some() { tries } else { successes().draw(dice, tries) }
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
