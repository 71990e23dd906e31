//! A question as format 1 held it.

use crate::games::GameName;
use crate::model::HeroWords;
use crate::question::join;
use crate::random::Seed;
use serde::Deserialize;
use strum::IntoStaticStr;

/// The reach of a pacifist.
pub const PACIFIST: &str = "floor+container+shop";

/// The parts of every kind of question. Those of another kind are empty.
#[derive(Deserialize)]
pub struct OldQuestion {
    pub game: GameName,
    pub verb: OldVerb,
    #[serde(default)]
    pub things: Vec<String>,
    pub each: Option<String>,
    pub level: Option<String>,
    pub route: Option<String>,
    /// In order, as in `1..5,10`.
    pub depths: Option<String>,
    pub reach: Option<String>,
    pub by: Option<String>,
    pub given: Option<String>,
    #[serde(default)]
    pub split: bool,
    #[serde(default)]
    pub hero: HeroWords,
    pub action: Option<String>,
    #[serde(default)]
    pub settings: Vec<OldSetting>,
    pub cases: Option<OldCases>,
    #[serde(default)]
    pub outcomes: Vec<String>,
    pub find: Option<String>,
    #[serde(default)]
    pub by_count: bool,
    amount: OldAmount,
    pub seed: Seed,
}

#[derive(Clone, Copy, PartialEq, Deserialize, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum OldVerb {
    Find,
    Census,
    Layout,
    Fight,
    Try,
}

#[derive(Deserialize)]
pub struct OldSetting {
    pub key: String,
    pub value: String,
}

#[derive(Deserialize)]
pub struct OldCases {
    name: String,
    pub header: Vec<String>,
    pub rows: Vec<Vec<String>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum OldAmount {
    Default,
    Trials(u64),
}

impl OldQuestion {
    /// The command that asked it.
    pub fn command(&self) -> String {
        let mut words = ["spoil", self.verb.into(), self.game.into()].map(String::from).to_vec();
        words.extend(self.things.iter().chain(&self.action).cloned());
        words.extend(self.settings.iter().map(|one| format!("{}={}", one.key, one.value)));
        let other_than = |value: &Option<String>, usual: &[&str]| {
            value.clone().filter(|value| !usual.contains(&value.as_str()))
        };
        let HeroWords { xl, role, race, align, gender, .. } = self.hero.clone();
        let before = [
            ("--each", self.each.clone()),
            ("--level", self.level.clone()),
            ("--route", self.route.clone()),
            ("--depth", self.depths.clone()),
            ("--conduct", (self.reach.as_deref() == Some(PACIFIST)).then(|| "pacifist".into())),
            ("--reach", other_than(&self.reach, &["any", PACIFIST])),
            ("--by", other_than(&self.by, &["depth"])),
            ("--cases", self.cases.as_ref().map(|file| file.name.clone())),
        ];
        let outcomes = self.outcomes.iter().map(|outcome| ("--outcome", Some(outcome.clone())));
        let after = [
            ("--find", self.find.clone()),
            ("--given", self.given.clone()),
            ("--by", self.by_count.then(|| "count".into())),
            ("--split", self.split.then(String::new)),
            ("--xl", xl.map(|xl| xl.to_string())),
            ("--role", role),
            ("--race", race),
            ("--align", align),
            ("--gender", gender),
            (
                "--trials",
                if let OldAmount::Trials(n) = self.amount { Some(n.to_string()) } else { None },
            ),
            ("--seed", Some(self.seed.0.to_string())),
        ];
        for (flag, value) in before.into_iter().chain(outcomes).chain(after) {
            words.extend(value.is_some().then(|| flag.to_owned()));
            words.extend(value.filter(|value| !value.is_empty()));
        }
        join(&words)
    }
}
