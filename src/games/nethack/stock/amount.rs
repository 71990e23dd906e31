//! A number that is rolled.

use crate::random::Handful;
use serde::de::Error;
use serde::{Deserialize, Deserializer};
use std::fmt;
use std::str::FromStr;

/// `3`, `6-11`, or `1-7 at 1/2`, which is that range half the time and otherwise 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Amount {
    low: u8,
    high: u8,
    one_in: u8,
}

impl Amount {
    pub const fn exactly(number: u8) -> Self {
        Self { low: number, high: number, one_in: 1 }
    }

    #[inline(always)]
    pub fn roll(self, hand: &mut Handful) -> i32 {
        let rolled = hand.between(self.low.into(), self.high.into());
        if hand.one_in(self.one_in.into()) { rolled } else { 1 }
    }

    /// Reads a cell that is `DEFAULT` when empty.
    pub(super) fn or<'de, const DEFAULT: u8, D: Deserializer<'de>>(
        cell: D,
    ) -> Result<Self, D::Error> {
        match <&str>::deserialize(cell)? {
            "" => Ok(Self::exactly(DEFAULT)),
            text => text.parse().map_err(D::Error::custom),
        }
    }
}

impl FromStr for Amount {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (range, one_in) = text.split_once(" at 1/").unwrap_or((text, "1"));
        let (low, high) = range.split_once('-').unwrap_or((range, range));
        match [low, high, one_in].map(str::parse) {
            [Ok(low), Ok(high), Ok(one_in @ 1..)] if low <= high => Ok(Self { low, high, one_in }),
            _ => Err(format!("`{text}` is not an amount such as `3`, `6-11` or `2 at 1/6`")),
        }
    }
}

impl fmt::Display for Amount {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { low, high, one_in } = *self;
        let range = if low == high { low.to_string() } else { format!("{low}-{high}") };
        match one_in {
            1 => range.fmt(formatter),
            _ => write!(formatter, "1, or {range} one time in {one_in}"),
        }
    }
}
