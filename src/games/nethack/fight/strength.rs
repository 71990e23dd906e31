//! Strength, which runs from 3 to 18, through 18/01 to 18/**, and on from 19 to 25.

use crate::model::spelling::whole_number;
use std::fmt;

/// In the points that poison takes: 18/xx is 18 + xx, and 19 is 119.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strength(pub i32);

impl Strength {
    pub fn parse(text: &str) -> Option<Self> {
        match text.split_once('/') {
            Some(("18", "**" | "100")) => Some(Self(118)),
            // One digit could be a mistyped 18/50 as well as 18/05.
            Some(("18", part)) if part.len() == 2 => part
                .parse()
                .ok()
                .filter(|part| (1..=99).contains(part))
                .map(|xx: i32| Self(18 + xx)),
            Some(_) => None,
            None => match whole_number(text)? {
                whole @ 3..=18 => Some(Self(whole)),
                whole @ 19..=25 => Some(Self(100 + whole)),
                _ => None,
            },
        }
    }

    /// Its part of `abon`.
    pub fn to_hit(self) -> i32 {
        match self.0 {
            ..6 => -2,
            6..8 => -1,
            8..17 => 0,
            17..=68 => 1, // to 18/50
            69..118 => 2, // to 18/99
            _ => 3,
        }
    }

    /// `dbon`.
    pub fn damage(self) -> i32 {
        match self.0 {
            ..6 => -1,
            6..16 => 0,
            16..18 => 1,
            18 => 2,
            19..=93 => 3,  // to 18/75
            94..=108 => 4, // to 18/90
            109..118 => 5, // to 18/99
            _ => 6,
        }
    }
}

impl fmt::Display for Strength {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            points @ ..=18 => write!(formatter, "{points}"),
            points @ 19..118 => write!(formatter, "18/{:02}", points - 18),
            118 => write!(formatter, "18/**"),
            points => write!(formatter, "{}", points - 100),
        }
    }
}

#[test]
fn every_strength_reads_back_as_it_is_written() {
    for strength in (3..=125).map(Strength) {
        assert_eq!(Strength::parse(&strength.to_string()), Some(strength));
    }
    assert_eq!(["2", "26", "18/00", "18/5", "17/50", "18/-1"].map(Strength::parse), [None; 6]);
}
