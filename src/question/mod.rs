//! Text in, checked values out: questions, phrases, cases, scenarios and claims.

mod case_file;
pub mod cases;
mod choices;
#[cfg(feature = "cli")]
pub mod claims;
mod command_line;
mod depths;
pub mod grammar;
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
mod words;

pub use case_file::CaseFile;
pub use choices::{ActionBy, By, Conduct, Each, Topic};
pub use command_line::{join, split};
pub use depths::Depths;
pub use inputs::{Inputs, has_extension, locate, read_text, visible_entries};
pub use keys::{action_named, group_of, keys_of, values_of};
#[cfg(feature = "cli")]
pub use published::{Published, unpadded};
pub use reach::Reach;
pub use read::census;
pub use sampling::{Amount, Precision, Sampling, SamplingFlags, Trials};

use crate::error::Error;
use crate::games::GameName;
use crate::model::HeroWords;
use cases::Setting;
use grammar::Invocation;
use serde::Serialize;
use std::fmt;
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
    pub(crate) game: GameName,
    /// Names stay as they were typed until an experiment looks them up.
    #[serde(flatten)]
    pub(crate) subject: Subject,
    #[serde(flatten)]
    pub(crate) sampling: Sampling,
    #[serde(skip)]
    pub(crate) inputs: Inputs,
}

impl Question {
    /// Reads a question in the command line's own words, quoted as in a shell. The leading `spoil` is
    /// optional. Names such as `altar` are looked up later, by [`Run::new`](crate::Run::new).
    ///
    /// # Errors
    ///
    /// Whatever the program would refuse in those words, and flags that are the program's own, such
    /// as `--format` and `--threads`. Without the feature `cli`, also `--cases`, which reads a file.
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
    Layout { hero: HeroWords },
    Fight(ActionQuestion),
    Try(ActionQuestion),
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Find {
    pub things: Vec<String>,
    pub each: Option<Each>,
    pub level: Option<String>,
    pub route: Option<String>,
    pub depths: Option<Depths>,
    pub reach: Reach,
    pub by: By,
    pub given: Option<String>,
    pub hero: HeroWords,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Census {
    pub level: String,
    pub depths: Option<Depths>,
    pub split: bool,
    pub hero: HeroWords,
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
