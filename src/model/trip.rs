//! Asking a game for levels, and hearing what is on them.

use super::spelling::whole_number;
use super::{BranchId, LevelId, Note, Thing};
use crate::random::Dice;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

/// How far down a level is, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Depth(pub u8);

impl Depth {
    /// The depth as a term in a rule.
    #[inline(always)]
    pub fn get(self) -> i32 {
        self.0.into()
    }
}

impl fmt::Display for Depth {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// What one trial covers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trip {
    /// One game: every level of these branches that counts at `deepest` or above, as far as any
    /// halts allow. At most one of those ends the game.
    Journey { route: Vec<BranchId>, deepest: Depth, halts: Vec<Halt> },
    /// One level, drawn from these as often as games make each. With no depth, it lies wherever
    /// games place it.
    Level { levels: Vec<LevelId>, depth: Option<Depth> },
    /// One game's plan: each level, with nothing on it but its entrances to branches.
    Plan,
}

/// Some levels of one branch at which a journey stops, wherever each game puts them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Halt {
    pub name: String,
    pub levels: Vec<LevelId>,
    pub kind: HaltKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HaltKind {
    /// The hero leaves the branch after the last of them, and goes on along the route.
    TurnBack,
    /// The game ends after the last of them.
    EndAfter,
    /// The game ends before the first.
    EndBefore,
}

/// The hero's experience level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Xl {
    Fixed(u8),
    /// Rises with depth, as in real play.
    ByDepth,
}

impl Xl {
    pub const LEVELS: RangeInclusive<i32> = 1..=30;
}

impl fmt::Display for Xl {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Fixed(level) => level.fmt(formatter),
            Self::ByDepth => "depth".fmt(formatter),
        }
    }
}

impl FromStr for Xl {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let level = whole_number(text).filter(|level| Self::LEVELS.contains(level));
        let by_depth = text.eq_ignore_ascii_case("depth").then_some(Self::ByDepth);
        let xl = level.map(|level| Self::Fixed(level as u8)).or(by_depth);
        xl.ok_or_else(|| "write a level from 1 to 30, or `depth`".to_owned())
    }
}

/// The turns that the hero spends on each level, while monsters wander in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Turns(pub u32);

impl Turns {
    /// Births are counted level by level, which would not do for a longer game.
    pub const MOST: i32 = 10_000;

    pub fn is_zero(&self) -> bool {
        self.0 == 0
    }
}

impl FromStr for Turns {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let turns = whole_number(text).filter(|turns| (0..=Self::MOST).contains(turns));
        let problem = || format!("write the turns spent on each level, from 0 to {}", Self::MOST);
        turns.map(|turns| Self(turns as u32)).ok_or_else(problem)
    }
}

/// The hero as the user described them. Only the game knows which words are legal.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct HeroWords {
    pub xl: Option<Xl>,
    pub role: Option<String>,
    pub race: Option<String>,
    pub align: Option<String>,
    pub gender: Option<String>,
    #[serde(default, skip_serializing_if = "Turns::is_zero")]
    pub turns: Turns,
}

/// `level 1 neutral male human wizard`, or as much of that as is set.
impl fmt::Display for HeroWords {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        if let Some(Xl::Fixed(level)) = self.xl {
            write!(formatter, "level {level} ")?;
        }
        for part in [&self.align, &self.gender, &self.race].into_iter().flatten() {
            write!(formatter, "{part} ")?;
        }
        formatter.write_str(self.role.as_deref().unwrap_or("hero"))?;
        if self.xl == Some(Xl::ByDepth) {
            formatter.write_str(" whose level rises with depth")?;
        }
        match self.turns.0 {
            0 => Ok(()),
            1 => formatter.write_str(", 1 turn on each level"),
            turns => write!(formatter, ", {turns} turns on each level"),
        }
    }
}

/// One level of a trial.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stop {
    pub level: LevelId,
    /// On a journey, the depth at which it counts: a side branch counts at its entrance's, so this
    /// never falls within a trial. Otherwise its own depth, if it has one.
    pub depth: Option<Depth>,
}

/// Hears what a generator makes.
pub trait Sink {
    /// One level's things, in no particular order. A level with none may be left out of a journey.
    fn level(&mut self, stop: Stop, things: &[Thing]);

    fn end_trial(&mut self);
}

/// A game, set up for one trip, one hero and one set of wants.
pub trait Generator: Send + Sync {
    /// Runs independent trials. It may allocate once a call, but not for each trial.
    fn run(&self, dice: &mut Dice, trials: u32, sink: &mut dyn Sink);

    /// Runs one trial of a [`Trip::Level`], and returns its map where the game generates one.
    fn draw(&self, dice: &mut Dice, sink: &mut dyn Sink) -> Option<String>;

    /// Roughly how many nanoseconds a trial takes. It sets the default number of trials, so it
    /// follows from the question and never from a clock.
    fn effort(&self) -> u64;

    /// The hero that the answer assumes, with every part set.
    fn hero(&self) -> Option<HeroWords>;

    /// The assumptions that could move the answer a long way, each with the flag that changes it.
    fn notes(&self) -> Vec<Note> {
        Vec::new()
    }
}
