//! The one grammar of command lines: a table of verbs and flags, and the parser that reads by it.
//!
//! The program, scenarios, claims and the library all parse with [`Invocation`]. Help, completions
//! and man pages are drawn from the same table. To add a flag, describe it in `flags.rs`, list it
//! under its verbs in `verbs.rs`, and take it from the invocation: one that nothing takes is refused.

pub mod flags;
mod invocation;
mod parse;
mod verbs;

pub use invocation::Invocation;
pub use parse::{Request, parse, unknown};
pub use verbs::{PROGRAM, Verb};

use crate::model::spelling::excerpt;
use std::fmt;
use strum::VariantArray;

/// What may follow a verb.
pub struct Grammar {
    pub about: &'static str,
    pub arguments: &'static [Argument],
    /// Runs of flags, in the order of the help.
    pub flags: &'static [&'static [Flag]],
    /// Flags that do nothing useful here. They are accepted, as they always were, but not offered.
    pub unlisted: &'static [Flag],
    /// It ends the help, and holds examples.
    pub epilogue: &'static str,
}

impl Grammar {
    pub fn listed(&self) -> impl Iterator<Item = &'static Flag> + Clone + use<> {
        self.flags.iter().copied().flatten()
    }

    /// A path may look like `key=value`.
    fn takes_paths(&self) -> bool {
        self.arguments.iter().any(|argument| matches!(argument.operand, Operand::Path(_)))
    }
}

/// A word, or a run of words, that is known by its position.
pub struct Argument {
    pub operand: Operand,
    pub is_required: bool,
    pub is_repeated: bool,
    pub help: &'static str,
}

#[derive(Clone, Copy)]
pub struct Flag {
    /// Without its dashes. Verbs may each describe a flag of one name in their own way.
    pub name: &'static str,
    pub short: Option<char>,
    pub takes: Takes,
    /// The names of flags that it cannot go with.
    pub excludes: &'static [&'static str],
    /// What it stands under in the help.
    pub section: Option<&'static str>,
    pub help: &'static str,
}

#[derive(Clone, Copy)]
pub enum Takes {
    Nothing,
    One(Operand),
    /// Values parted by commas. The flag may also be repeated.
    List(Operand),
}

/// A value, with what the help calls it.
#[derive(Clone, Copy)]
pub enum Operand {
    Text(&'static str),
    Path(&'static str),
    Choice(&'static str, fn() -> Vec<&'static str>),
}

impl Operand {
    pub fn name(self) -> &'static str {
        let (Self::Text(name) | Self::Path(name) | Self::Choice(name, _)) = self;
        name
    }

    pub fn choices(self) -> Vec<&'static str> {
        if let Self::Choice(_, choices) = self { choices() } else { Vec::new() }
    }
}

impl Flag {
    /// `problem` is the advice for a wrong value, or a whole complaint that starts by quoting it.
    pub fn complaint(&self, value: &str, problem: String) -> String {
        match problem.starts_with('`') {
            true => format!("{self}: {problem}"),
            false => format!("{self} is `{}`; {problem}", excerpt(value)),
        }
    }

    pub fn operand(&self) -> Option<Operand> {
        match self.takes {
            Takes::Nothing => None,
            Takes::One(operand) | Takes::List(operand) => Some(operand),
        }
    }
}

impl fmt::Display for Flag {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "--{}", self.name)
    }
}

/// The names of an enum's variants.
pub fn names<T: VariantArray + Copy + Into<&'static str>>() -> Vec<&'static str> {
    T::VARIANTS.iter().map(|&variant| variant.into()).collect()
}
