//! Rolls as the data files write them: `2d4`, `8..15`, `18..21+0..7`, `2`.

use crate::random::Distribution;
use serde::Deserialize;
use std::fmt;
use std::ops::RangeInclusive;

#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct Roll {
    text: String,
    /// How many of each die, and its faces.
    terms: Vec<(i32, RangeInclusive<i32>)>,
}

impl Roll {
    pub fn spread(&self) -> Distribution {
        let terms =
            self.terms.iter().map(|(count, faces)| Distribution::even(faces.clone()).times(*count));
        terms.fold(Distribution::certain(0), |sum, term| sum.plus(&term))
    }
}

/// The sum of `count` dice.
pub fn dice(count: i32, sides: i32) -> Distribution {
    Distribution::even(1..=sides).times(count)
}

impl TryFrom<String> for Roll {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let terms = text.split('+').map(term).collect::<Option<_>>();
        let terms = terms.ok_or_else(|| format!("`{text}` is not a roll like 2d4, 8..15 or 2"))?;
        Ok(Self { text, terms })
    }
}

fn term(text: &str) -> Option<(i32, RangeInclusive<i32>)> {
    let (count, low, high) = match (text.split_once('d'), text.split_once("..")) {
        (Some((count, sides)), _) => (count, "1", sides),
        (_, Some((low, high))) => ("1", low, high),
        _ => ("1", text, text),
    };
    let faces = low.parse().ok()?..=high.parse().ok()?;
    (!faces.is_empty()).then_some((count.parse().ok()?, faces))
}

impl fmt::Display for Roll {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.text.fmt(formatter)
    }
}

/// One roll for each swing of an attack: `1d8/1d8/2d6`.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct Swings(pub Vec<Roll>);

impl TryFrom<String> for Swings {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.split('/').map(|roll| roll.to_owned().try_into()).collect::<Result<_, _>>().map(Self)
    }
}

impl fmt::Display for Swings {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().map(|roll| &*roll.text).collect::<Vec<_>>().join("/").fmt(formatter)
    }
}
