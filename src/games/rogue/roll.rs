//! Rolls as the data files write them: `2d4`, `8..15`, `18..21+0..7`, `2`.

use crate::games::layers::FromText;
use crate::model::spelling::excerpt;
use crate::random::Distribution;
use std::fmt;
use std::ops::RangeInclusive;

/// These keep a roll quick to work out.
const MOST_TERMS: usize = 8;
const MOST_DICE: u16 = 50;
/// Of all the swings of one attack, which keeps its damage within a byte.
const MOST_DAMAGE: i32 = 250;

#[derive(Clone, Debug)]
pub struct Roll {
    text: String,
    /// How many of each die, and its faces.
    terms: Vec<(i32, RangeInclusive<i32>)>,
}

impl Roll {
    /// A roll that can give nothing outside `range`.
    pub fn within(text: &str, range: RangeInclusive<i32>) -> Result<Self, String> {
        let terms = text.splitn(MOST_TERMS, '+').map(term).collect::<Option<_>>();
        let roll = terms.map(|terms| Self { text: text.to_owned(), terms });
        let fits = |roll: &Self| roll.ends().iter().all(|end| range.contains(end));
        roll.filter(fits).ok_or_else(|| {
            let (text, least, most) = (excerpt(text), range.start(), range.end());
            format!("`{text}` is not a roll like 2d4, 8..15 or 2 that gives {least} to {most}")
        })
    }

    /// The least that it can give, and the most.
    fn ends(&self) -> [i32; 2] {
        [RangeInclusive::start, RangeInclusive::end]
            .map(|end| self.terms.iter().map(|(count, faces)| count * end(faces)).sum())
    }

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

fn term(text: &str) -> Option<(i32, RangeInclusive<i32>)> {
    let (count, low, high) = match (text.split_once('d'), text.split_once("..")) {
        (Some((count, sides)), _) => (count, "1", sides),
        (_, Some((low, high))) => ("1", low, high),
        _ => ("1", text, text),
    };
    let [count, low, high] = [count, low, high].map(|number| number.trim().parse::<u16>().ok());
    let (count, faces) = (count.filter(|&count| count <= MOST_DICE)?, low?.into()..=high?.into());
    (!faces.is_empty()).then_some((count.into(), faces))
}

impl fmt::Display for Roll {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.text.fmt(formatter)
    }
}

/// One roll for each swing of an attack: `1d8/1d8/2d6`.
#[derive(Clone, Debug)]
pub struct Swings(pub Vec<Roll>);

impl FromText for Swings {
    fn from_text(text: &str) -> Result<Self, String> {
        let rolls = text.splitn(MOST_TERMS, '/').map(|roll| Roll::within(roll, 0..=MOST_DAMAGE));
        let rolls: Vec<_> = rolls.collect::<Result<_, _>>()?;
        match rolls.iter().map(|roll| roll.ends()[1]).sum() {
            ..=MOST_DAMAGE => Ok(Self(rolls)),
            most => Err(format!("one attack can do {MOST_DAMAGE} damage at most, not {most}")),
        }
    }
}

impl fmt::Display for Swings {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().map(|roll| &*roll.text).collect::<Vec<_>>().join("/").fmt(formatter)
    }
}
