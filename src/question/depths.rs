//! `--depth`: one depth, a range or a list.

use crate::model::Depth;
use crate::model::spelling::{excerpt, whole_number};
use serde::Serialize;
use std::fmt;
use std::str::FromStr;

/// At least one depth, in order, each once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(into = "String")]
pub struct Depths(Vec<Depth>);

impl Depths {
    /// What a question covers if it does not say.
    pub fn usual() -> Self {
        Self((1..=20).map(Depth).collect())
    }

    pub fn only(depth: Depth) -> Self {
        Self(vec![depth])
    }

    /// The depth above each, if none is the first.
    pub fn above(&self) -> Option<Self> {
        (self.0[0].0 > 1).then(|| Self(self.0.iter().map(|depth| Depth(depth.0 - 1)).collect()))
    }

    pub fn all(&self) -> &[Depth] {
        &self.0
    }

    pub fn deepest(&self) -> Depth {
        self.0[self.0.len() - 1]
    }
}

impl FromStr for Depths {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let depth = |word: &str| {
            let number = whole_number(word).and_then(|number| u8::try_from(number).ok());
            number.filter(|&depth| depth > 0).ok_or_else(|| {
                let word = excerpt(word.trim());
                format!("`{word}` is not a depth of any game; they start at 1, as in 10, 1..20 or 5,10,20")
            })
        };
        let mut depths = Vec::new();
        for part in text.split(',') {
            let dashed = || part.split_once('-').filter(|ends| !ends.0.trim().is_empty());
            let (first, last) = part.split_once("..").or_else(dashed).unwrap_or((part, part));
            let (first, last) = (depth(first)?, depth(last)?);
            if first > last {
                return Err(format!("`{}` runs backwards; write {last}..{first}", excerpt(part)));
            }
            depths.extend((first..=last).map(Depth));
        }
        depths.sort();
        depths.dedup();
        Ok(Self(depths))
    }
}

impl fmt::Display for Depths {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let runs = self.0.chunk_by(|a, b| a.get() + 1 == b.get()).map(|run| match run {
            [first, .., last] => format!("{first}..{last}"),
            _ => run[0].to_string(),
        });
        runs.collect::<Vec<_>>().join(",").fmt(formatter)
    }
}

impl From<Depths> for String {
    fn from(depths: Depths) -> Self {
        depths.to_string()
    }
}

/// `find`'s depths, among which may be levels, as in `10,medusa,castle`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(into = "String")]
pub struct Ends {
    pub depths: Option<Depths>,
    pub levels: Vec<String>,
}

impl FromStr for Ends {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (mut numbers, mut levels) = (Vec::new(), Vec::new());
        for part in text.split(',').map(str::trim) {
            if part.starts_with(char::is_alphabetic) {
                levels.push(part.to_owned());
            } else {
                numbers.push(part);
            }
        }
        let depths = (!numbers.is_empty()).then(|| numbers.join(",").parse()).transpose()?;
        Ok(Self { depths, levels })
    }
}

impl fmt::Display for Ends {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let parts = self.depths.iter().map(Depths::to_string).chain(self.levels.iter().cloned());
        parts.collect::<Vec<_>>().join(",").fmt(formatter)
    }
}

impl From<Ends> for String {
    fn from(ends: Ends) -> Self {
        ends.to_string()
    }
}

#[test]
fn lists_and_ranges_are_sorted_and_joined() {
    assert_eq!("20, 3-5,1..4,10".parse::<Depths>().unwrap().to_string(), "1..5,10,20");
    assert_eq!("3.0,1E+01".parse::<Depths>().unwrap().to_string(), "3,10");
    for bad in ["0", "2.5", "-1", "5..1", "1..", "", "1..999"] {
        assert!(bad.parse::<Depths>().is_err(), "{bad}");
    }
}
