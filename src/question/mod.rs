//! Text in, checked values out: questions, phrases, cases, scenarios and claims.

mod case_file;
pub mod cases;
mod choices;
#[cfg(feature = "cli")]
pub mod claims;
mod command_line;
mod depths;
pub mod grammar;
pub mod heroes;
mod inputs;
mod keys;
pub mod phrase;
#[cfg(feature = "cli")]
mod published;
mod reach;
mod read;
mod sampling;
#[cfg(feature = "cli")]
pub mod scenario;
mod sheet;
mod synonyms;
mod what_if;
mod words;

pub use case_file::CaseFile;
pub use choices::{ActionBy, By, Conduct, Each, Topic};
pub use command_line::{join, split};
pub use depths::{Depths, Ends};
pub use heroes::Heroes;
pub use inputs::{Inputs, has_extension, locate, read_text, visible_entries};
pub use keys::{action_named, group_of, keys_of, keys_of_verb, members_of, values_of};
#[cfg(feature = "cli")]
pub use published::{Published, unpadded};
pub use reach::{Reach, Reaches};
pub use read::{ORDINARY, arrangement};
pub use sampling::{Amount, Precision, Sampling, SamplingFlags, Trials};
pub use what_if::WhatIf;

use crate::error::Error;
use crate::games::GameName;
use crate::report::Arrangement;
use cases::Setting;
use grammar::Invocation;
use serde::{Serialize, Serializer};
use std::fmt;
use std::ops::Not;
use std::path::Path;
use std::str::FromStr;
use strum::IntoStaticStr;

/// All that decides an answer: a `find`, `census`, `layout`, `fight` or `try`, with its trials and seed.
///
/// It prints as the command that asks it, and serializes as the `question` of a JSON answer.
///
/// ```
/// use spoil::Question;
///
/// let question = Question::parse("find nethack 'holy water' --depth 1-10 --trials 1e4")?;
/// let command = r#"spoil find nethack "holy water" --depth 1..10 --trials 10000 --seed 1"#;
/// assert_eq!(question.to_string(), command);
/// assert_eq!(command.parse::<Question>()?, question);
/// # Ok::<(), spoil::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Question {
    #[serde(rename = "game", serialize_with = "as_list")]
    pub(crate) games: Vec<GameName>,
    /// Names stay as they were typed until an experiment looks them up.
    #[serde(flatten)]
    pub(crate) subject: Subject,
    #[serde(flatten)]
    pub(crate) what_if: WhatIf,
    #[serde(flatten)]
    pub(crate) sampling: Sampling,
    #[serde(flatten)]
    pub(crate) arrangement: Arrangement,
    #[serde(skip_serializing_if = "Not::not")]
    pub(crate) all_keys: bool,
    #[serde(skip)]
    pub(crate) inputs: Inputs,
}

fn game_list(games: &[GameName]) -> String {
    games.iter().map(<&str>::from).collect::<Vec<_>>().join(",")
}

fn as_list<S: Serializer>(games: &[GameName], to: S) -> Result<S::Ok, S::Error> {
    to.serialize_str(&game_list(games))
}

impl Question {
    /// Reads a question in the command line's own words, quoted as in a shell. The leading `spoil` is
    /// optional. Names such as `altar` are looked up later, by [`Run::new`](crate::Run::new).
    ///
    /// # Errors
    ///
    /// Whatever the program would refuse in those words, and flags that are the program's own, such
    /// as `--format` and `--threads`. Without the feature `cli`, also `--cases` and `--data`, which read files.
    ///
    /// ```
    /// let error = spoil::Question::parse("find nethack altar --dept 5").unwrap_err();
    /// assert!(error.to_string().contains("did you mean `--depth`?"));
    /// ```
    pub fn parse(words: &str) -> Result<Self, Error> {
        let mut line = Invocation::of_line(words)?;
        let question = Self::read(&mut line, Path::new(""))?;
        line.finish().map(|()| question)
    }

    /// What the program would warn of: words that could be read in two ways, and which was taken.
    pub fn warnings(&self) -> &[String] {
        &self.inputs.warnings
    }

    /// Reads `--route main,mines` and `--reach floor,shop` with `+` for each comma, where only one
    /// case can be meant.
    pub(crate) fn join_lists(&mut self) {
        if let Subject::Find(Find { route, reach, .. }) = &mut self.subject {
            *route = route.as_ref().map(|route| route.replace(',', "+"));
            reach.0 = vec![Reach(reach.0.iter().map(|reach| reach.0).sum())];
        }
    }
}

impl FromStr for Question {
    type Err = Error;

    fn from_str(words: &str) -> Result<Self, Error> {
        Self::parse(words)
    }
}

impl fmt::Display for Question {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.command())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, IntoStaticStr)]
#[serde(tag = "verb", rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Subject {
    Find(Find),
    Census(Census),
    Layout(LayoutQuestion),
    Fight(ActionQuestion),
    Try(ActionQuestion),
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Find {
    pub things: Vec<String>,
    pub each: Option<Each>,
    pub level: Option<String>,
    pub route: Option<String>,
    pub depths: Option<Ends>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub before: Option<Ends>,
    pub reach: Reaches,
    pub by: By,
    pub given: Option<String>,
    pub hero: Heroes,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cases: Option<CaseFile>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Census {
    /// It is `None` if the file of cases has that column.
    pub level: Option<String>,
    pub depths: Option<Depths>,
    pub split: bool,
    pub hero: Heroes,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cases: Option<CaseFile>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct LayoutQuestion {
    /// The levels and branches that get rows, if not all.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub levels: Vec<String>,
    pub hero: Heroes,
    #[serde(skip_serializing_if = "Not::not")]
    pub summary: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cases: Option<CaseFile>,
}

/// A fight or another action.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ActionQuestion {
    /// `None` is the game's fight.
    pub action: Option<String>,
    pub settings: Vec<Setting>,
    pub cases: Option<CaseFile>,
    pub outcomes: Vec<String>,
    pub find: Option<String>,
    pub given: Option<String>,
    pub by_count: bool,
}
