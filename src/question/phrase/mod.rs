//! Things, typed as a wish is: `2 blessed scrolls of genocide and no altar`.
//!
//! [`logic`] cuts a phrase into terms, and [`ellipsis`] gives each the words that it shares with its
//! neighbours. A [`term`] is a [`count`], [`adjectives`], a [`noun`] and [`tails`]. A noun is looked
//! up in the [`index`] of names, or else put together from its parts, or taken as [`shorthand`].

mod adjectives;
mod bounds;
mod compound;
mod count;
mod ellipsis;
mod explain;
mod index;
mod join;
mod lexicon;
mod logic;
mod marks;
mod noun;
mod referent;
mod scope;
mod shorthand;
mod tails;
mod target;
mod term;
#[cfg(test)]
mod tests;
mod token;

pub use lexicon::Lexicon;
pub use target::{Sort, Target, listed};

use crate::model::Note;

/// A parsed phrase. Its logic speaks of its targets by their position.
#[derive(Clone, Debug)]
pub struct Phrase {
    pub targets: Vec<Target>,
    logic: Logic,
    /// What it was taken to mean, wherever that is not plain from its words.
    pub notes: Vec<Note>,
}

#[derive(Clone, Debug, PartialEq)]
enum Logic {
    AtLeast(u32, usize),
    No(Box<Logic>),
    All(Vec<Logic>),
    Any(Vec<Logic>),
}

/// An error is a message for the user.
type Parsed<T> = Result<T, String>;

impl Phrase {
    pub fn of(target: Target) -> Self {
        Self { targets: vec![target], logic: Logic::AtLeast(1, 0), notes: Vec::new() }
    }

    /// Its one target, if it has no count and no logic.
    pub fn plain(&self) -> Option<&Target> {
        self.targets.first().filter(|_| self.logic == Logic::AtLeast(1, 0))
    }

    /// The number that a trial gives, from how many there were of each target: how many of a
    /// plain thing, and otherwise 1 or 0 for whether the phrase holds.
    #[inline]
    pub fn number(&self, counts: &[u32]) -> u32 {
        match &self.logic {
            Logic::AtLeast(1, target) => counts[*target],
            logic => logic.holds(counts).into(),
        }
    }

    /// Whether finding more can never make it false.
    pub fn only_grows(&self) -> bool {
        self.logic.only_grows()
    }
}

impl Logic {
    fn no(self) -> Self {
        Self::No(Box::new(self))
    }

    fn holds(&self, counts: &[u32]) -> bool {
        match self {
            Self::AtLeast(least, target) => counts[*target] >= *least,
            Self::No(inner) => !inner.holds(counts),
            Self::All(parts) => parts.iter().all(|part| part.holds(counts)),
            Self::Any(parts) => parts.iter().any(|part| part.holds(counts)),
        }
    }

    fn only_grows(&self) -> bool {
        match self {
            Self::AtLeast(..) => true,
            Self::No(_) => false,
            Self::All(parts) | Self::Any(parts) => parts.iter().all(Self::only_grows),
        }
    }
}
