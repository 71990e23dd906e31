//! The words in which rules state what a place holds.
//!
//! A recipe is a value, not a run of code, so that all that it can make, and at what odds, can be
//! worked out from it.

use super::{GoldAmount, MonsterSpec, Seek};
use crate::games::nethack::data::{ListedObject, ObjectSpec};
use crate::games::nethack::map::{Terrain, Trap};
use crate::model::{Attitude, Details, Filling, MonsterId, ObjectId};
use crate::random::{Chance, DiceRoll, Distribution};
use std::sync::Arc;

#[derive(Clone)]
pub enum Recipe {
    /// Each in turn.
    All(Vec<Recipe>),
    /// One at most, each by its chance.
    OneOf(Vec<(f64, Recipe)>),
    Times(Distribution, Box<Recipe>),
    /// With a chance that follows from the number of rooms on the level.
    ByRooms(fn(i32) -> Chance, Box<Recipe>),
    If(Condition, Box<[Recipe; 2]>),
    /// All on one square.
    At(Seek, Box<Recipe>),
    Buried(Box<Recipe>),
    /// Objects that are used in several places.
    Shared(Arc<Recipe>),

    /// With these contents, or else with whatever the game puts in one of its kind.
    Object(ObjectSpec, Option<Box<Recipe>>),
    Gold(GoldAmount),
    /// One that is in the way of monsters and pits.
    Boulder(Seek),
    /// If it turns out to be of the species that is given, that recipe follows on its square.
    Monster(MonsterSpec, Option<(MonsterId, Box<Recipe>)>),
    /// What a random monster would carry, as a statue of it holds.
    PackOfStatue {
        is_petrified: bool,
    },
    /// These two have a recipe for their square, which is lost with them if they find none.
    Trap(Trap, Seek, Box<Recipe>),
    Feature(Terrain, Seek, Box<Recipe>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Condition {
    HasMonster,
    HasBoulder,
    /// The statue is of a species that is more than tiny.
    IsBigLikeness,
}

pub fn nothing() -> Recipe {
    Recipe::All(Vec::new())
}

pub fn all(parts: impl IntoIterator<Item = Recipe>) -> Recipe {
    Recipe::All(parts.into_iter().collect())
}

pub fn chance(chance: Chance, recipe: Recipe) -> Recipe {
    Recipe::OneOf(vec![(chance.get(), recipe)])
}

pub fn one_in(n: i32, recipe: Recipe) -> Recipe {
    chance(Chance::one_in(n), recipe)
}

pub fn either(chance: Chance, then: Recipe, otherwise: Recipe) -> Recipe {
    Recipe::OneOf(vec![(chance.get(), then), (1.0 - chance.get(), otherwise)])
}

/// One of them, in proportion to its weight.
pub fn weighted<W: Into<f64>>(choices: impl IntoIterator<Item = (W, Recipe)>) -> Recipe {
    let choices = choices.into_iter().map(|(weight, recipe)| (weight.into(), recipe));
    let mut choices: Vec<_> = choices.filter(|choice| choice.0 > 0.0).collect();
    let total: f64 = choices.iter().map(|choice| choice.0).sum();
    choices.iter_mut().for_each(|choice| choice.0 /= total);
    Recipe::OneOf(choices)
}

pub fn evenly(choices: impl IntoIterator<Item = Recipe>) -> Recipe {
    weighted(choices.into_iter().map(|choice| (1, choice)))
}

pub fn times(count: DiceRoll, recipe: Recipe) -> Recipe {
    Recipe::Times(count.distribution(), Box::new(recipe))
}

pub fn between(least: i32, most: i32, recipe: Recipe) -> Recipe {
    times(DiceRoll::between(least, most), recipe)
}

/// One with the chance `first`, and then another for as long as `further` holds.
pub fn streak(first: Chance, further: Chance, recipe: Recipe) -> Recipe {
    Recipe::Times(Distribution::streak(first.get(), further.get()), Box::new(recipe))
}

pub fn by_rooms(chance: fn(i32) -> Chance, recipe: Recipe) -> Recipe {
    Recipe::ByRooms(chance, Box::new(recipe))
}

pub fn when(condition: Condition, then: Recipe, otherwise: Recipe) -> Recipe {
    Recipe::If(condition, Box::new([then, otherwise]))
}

pub fn at(seek: Seek, recipe: Recipe) -> Recipe {
    Recipe::At(seek, Box::new(recipe))
}

pub fn buried(recipe: Recipe) -> Recipe {
    Recipe::Buried(Box::new(recipe))
}

pub fn object(spec: ObjectSpec) -> Recipe {
    Recipe::Object(spec, None)
}

pub fn named(kind: ObjectId) -> Recipe {
    object(ObjectSpec::named(kind))
}

/// A corpse or the like, of this species or else of a random one.
pub fn likeness(kind: ObjectId, species: Option<MonsterId>) -> Recipe {
    let filling = species.map(Filling::Species);
    object(ObjectSpec::named(kind).with(Details { filling, ..Details::default() }))
}

pub fn random_object() -> Recipe {
    object(ObjectSpec::random())
}

pub fn holding(container: ObjectSpec, contents: Recipe) -> Recipe {
    Recipe::Object(container, Some(Box::new(contents)))
}

pub fn gold(amount: DiceRoll) -> Recipe {
    Recipe::Gold(GoldAmount::Rolled(amount))
}

pub fn monster(spec: MonsterSpec) -> Recipe {
    Recipe::Monster(spec, None)
}

pub fn feature(terrain: Terrain, seek: Seek) -> Recipe {
    Recipe::Feature(terrain, seek, Box::new(nothing()))
}

/// A trap with nothing on it.
pub fn bare_trap(trap: Trap, seek: Seek) -> Recipe {
    Recipe::Trap(trap, seek, Box::new(nothing()))
}

/// What a data file lists.
pub fn listed(entry: &ListedObject) -> Recipe {
    let pack = || entry.is_petrified.then_some(Recipe::PackOfStatue { is_petrified: true });
    let made = |spec: ObjectSpec| match (&entry.contents, pack()) {
        (None, None) => object(spec),
        (inside, pack) => holding(spec, all(inside.iter().flatten().map(listed).chain(pack))),
    };
    let filled = |&filling| {
        made(entry.spec.clone().with(Details { filling: Some(filling), ..entry.spec.details() }))
    };
    let one = match entry.fillings.is_empty() {
        true => made(entry.spec.clone()),
        false => evenly(entry.fillings.iter().map(filled)),
    };
    times(entry.count, chance(entry.chance, one))
}

impl Recipe {
    /// The same monster, or choice of monsters, with this attitude if one is given.
    pub fn tempered(self, attitude: Option<Attitude>) -> Self {
        match self {
            Self::OneOf(choices) => {
                Self::OneOf(choices.into_iter().map(|it| (it.0, it.1.tempered(attitude))).collect())
            }
            Self::Monster(spec, with) => {
                Self::Monster(MonsterSpec { attitude: attitude.or(spec.attitude), ..spec }, with)
            }
            other => other,
        }
    }

    /// No more monsters than this are made, if those that come in a group count as one.
    pub fn most_monsters(&self) -> i32 {
        match self {
            Self::All(parts) => parts.iter().map(Self::most_monsters).sum(),
            Self::OneOf(choices) => {
                choices.iter().map(|it| it.1.most_monsters()).max().unwrap_or(0)
            }
            Self::Times(count, each) => count.most() * each.most_monsters(),
            Self::If(_, branches) => branches[0].most_monsters().max(branches[1].most_monsters()),
            Self::Shared(inner) => inner.most_monsters(),
            Self::ByRooms(_, inner)
            | Self::At(_, inner)
            | Self::Buried(inner)
            | Self::Trap(_, _, inner)
            | Self::Feature(_, _, inner) => inner.most_monsters(),
            Self::Monster(..) => 1,
            Self::Object(..) | Self::Gold(_) | Self::Boulder(_) | Self::PackOfStatue { .. } => 0,
        }
    }
}
