//! Text in, checked values out: questions, phrases, cases, scenarios and claims.

pub mod cases;
pub mod claims;
mod command_line;
mod depths;
pub mod phrase;
mod published;
mod reach;
mod sampling;
pub mod scenario;
mod sheet;
mod text_file;
mod words;

pub use command_line::{join, split};
pub use depths::Depths;
pub use published::Published;
pub use reach::Reach;
pub use sampling::{Amount, Precision, Sampling, Trials};
pub use text_file::{has_extension, read_text, visible_entries};

use crate::games::GameName;
use crate::model::HeroWords;
use cases::{CaseFile, Setting};
use clap::ValueEnum;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

/// All that decides an answer. Names stay as they were typed until an experiment looks them up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub game: GameName,
    #[serde(flatten)]
    pub subject: Subject,
    #[serde(flatten)]
    pub sampling: Sampling,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[serde(tag = "verb", rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Subject {
    Find(Find),
    Census(Census),
    Layout { hero: HeroWords },
    Fight(ActionQuestion),
    Try(ActionQuestion),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Census {
    pub level: String,
    pub depths: Option<Depths>,
    pub split: bool,
    pub hero: HeroWords,
}

/// A fight or another action.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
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

/// A kind of thing that gets a row for each of its members.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum, IntoStaticStr, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Each {
    Object,
    Monster,
    Room,
    Trap,
    Feature,
}

/// How a thing's rows are split.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum, IntoStaticStr, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum By {
    Depth,
    Level,
    Place,
    Buc,
    Enchantment,
    Count,
}
