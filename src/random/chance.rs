//! A probability, as rules and data files state it.

use super::Odds;
use std::str::FromStr;

/// From 0 to 1. It is written `1/3` or `75%`, or `0` for never and `1` for always.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Chance(f64);

impl Chance {
    pub const NEVER: Self = Self(0.0);
    pub const CERTAIN: Self = Self(1.0);

    /// `times` in `n`, within `0..=1`. It is certain if `n` is not positive.
    pub fn of(times: i32, n: i32) -> Self {
        Self(if n > 0 { (f64::from(times) / f64::from(n)).clamp(0.0, 1.0) } else { 1.0 })
    }

    pub fn one_in(n: i32) -> Self {
        Self::of(1, n)
    }

    pub fn percent(percent: i32) -> Self {
        Self::of(percent, 100)
    }

    /// Both this and an independent one.
    pub fn and(self, other: Self) -> Self {
        Self(self.0 * other.0)
    }

    pub fn get(self) -> f64 {
        self.0
    }

    #[inline]
    pub fn odds(self) -> Odds {
        Odds::new(self.0)
    }
}

impl FromStr for Chance {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let percent = text.strip_suffix('%').map(|percent| (percent, "100"));
        let (part, whole) = percent.or(text.split_once('/')).unwrap_or((text, "1"));
        let [part, whole] = [part, whole].map(|side| side.trim().parse().unwrap_or(f64::NAN));
        let chance = Some(Self(part / whole)).filter(|chance| (0.0..=1.0).contains(&chance.0));
        chance.ok_or_else(|| format!("`{text}` is not a chance such as 1/3 or 75%"))
    }
}

#[test]
fn a_chance_is_a_ratio_or_a_percentage() {
    let read =
        ["1/4", "75%", "0", "75", "1/0", "often"].map(|text| text.parse().ok().map(Chance::get));
    assert_eq!(read, [Some(0.25), Some(0.75), Some(0.0), None, None, None]);
}
