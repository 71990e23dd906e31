//! Things, typed as a wish is: `2 blessed scrolls of genocide and no altar`.

mod lexicon;
mod parse;
mod target;
#[cfg(test)]
mod tests;
mod token;

pub use lexicon::Lexicon;
pub use target::{Kinds, Objects, Target};

/// A parsed phrase. Its logic speaks of its targets by their position.
#[derive(Clone, Debug, PartialEq)]
pub struct Phrase {
    pub targets: Vec<Target>,
    logic: Logic,
}

#[derive(Clone, Debug, PartialEq)]
enum Logic {
    AtLeast(u32, usize),
    No(Box<Logic>),
    All(Vec<Logic>),
    Any(Vec<Logic>),
}

impl Phrase {
    pub fn of(target: Target) -> Self {
        Self { targets: vec![target], logic: Logic::AtLeast(1, 0) }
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
