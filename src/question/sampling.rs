//! How many trials to run, and from which seed.

use super::grammar::{Invocation, flags};
use crate::random::Seed;
use serde::{Deserialize, Serialize};
use std::str::FromStr;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Sampling {
    pub amount: Amount,
    pub seed: Seed,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Amount {
    /// About a second's worth.
    Default,
    Trials(Trials),
    Precision(Precision),
}

/// As much of a sampling as a command line sets.
#[derive(Clone, Copy, Debug)]
pub struct SamplingFlags {
    pub amount: Amount,
    pub seed: Option<Seed>,
}

impl SamplingFlags {
    pub fn read(line: &mut Invocation) -> crate::error::Result<Self> {
        let seed = |text: &str| {
            text.parse()
                .map(Seed)
                .map_err(|_| format!("write a whole number from 0 to {}", u64::MAX))
        };
        let trials = line.value(&flags::TRIALS, str::parse)?.map(Amount::Trials);
        let precision = line.value(&flags::PRECISION, str::parse)?.map(Amount::Precision);
        let amount = trials.or(precision).unwrap_or(Amount::Default);
        Ok(Self { amount, seed: line.value(&flags::SEED, seed)? })
    }

    pub fn or_defaults(self) -> Sampling {
        self.over(Sampling { amount: Amount::Default, seed: Seed(1) })
    }

    /// `inner`, but for whatever these flags set.
    pub fn over(self, inner: Sampling) -> Sampling {
        let amount = if self.amount == Amount::Default { inner.amount } else { self.amount };
        Sampling { amount, seed: self.seed.unwrap_or(inner.seed) }
    }
}

impl From<Sampling> for SamplingFlags {
    fn from(Sampling { amount, seed }: Sampling) -> Self {
        Self { amount, seed: Some(seed) }
    }
}

/// A number of trials for each case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Trials(pub u64);

impl Trials {
    pub const MOST: Self = Self(1_000_000_000_000);

    /// A round number of trials that takes two cores about a second, if each takes `nanoseconds`. It
    /// may be none.
    pub fn in_a_second(nanoseconds: u64) -> Self {
        let round = [100, 1_000, 10_000, 100_000].into_iter().flat_map(|n| [2 * n, 5 * n, 10 * n]);
        let affordable = round.take_while(|trials| trials * nanoseconds <= 2_500_000_000);
        Self(affordable.last().unwrap_or(0))
    }
}

impl FromStr for Trials {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = without_thousands_marks(text.trim()).to_lowercase();
        let scales = [('k', "e3"), ('m', "e6"), ('b', "e9"), ('g', "e9"), ('t', "e12")];
        let scaled = |(unit, power)| Some(format!("{}{power}", text.strip_suffix(unit)?.trim()));
        let number = scales.into_iter().find_map(scaled).as_ref().unwrap_or(&text).parse::<f64>();
        let allowed = |n: &f64| n.fract() == 0.0 && (1.0..=Self::MOST.0 as f64).contains(n);
        let trials = number.ok().filter(allowed).map(|number| Self(number as u64));
        trials.ok_or_else(|| "write a whole number from 1 to 1e12, such as 50000, 1e6 or 1M".into())
    }
}

/// `1,000,000` as `1000000`. Marks that do not cut the digits into threes are left to be refused.
pub fn without_thousands_marks(text: &str) -> String {
    let groups: Vec<_> = text.split(|c: char| ",._'’".contains(c) || c.is_whitespace()).collect();
    let digits = |group: &&str| !group.is_empty() && group.bytes().all(|b| b.is_ascii_digit());
    let grouped = groups.iter().all(digits) && groups[1..].iter().all(|group| group.len() == 3);
    if grouped && !text.starts_with('0') { groups.concat() } else { text.to_owned() }
}

/// The largest half-width that any interval may have, as a fraction.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Precision(pub f64);

impl FromStr for Precision {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.trim().replace(',', ".");
        let fraction = match text.strip_suffix('%') {
            Some(percent) => format!("{}e-2", percent.trim()).parse(),
            None => text.parse(),
        };
        let precision = fraction.ok().filter(|fraction| (1e-6..=0.5).contains(fraction)).map(Self);
        precision.ok_or_else(|| "write a half-width from 0.0001% to 50%, such as 0.1%".into())
    }
}

#[test]
fn trials_may_be_written_in_many_ways() {
    for text in ["1000000", "1e6", "1M", "1,000,000", "1 000 000", "1_000_000", "1000k", "0.001b"] {
        assert_eq!(text.parse(), Ok(Trials(1_000_000)), "{text}");
    }
    for text in ["0", "-5", "1.5", "1,5", "1e13", "nan", "inf", "many", ""] {
        assert!(text.parse::<Trials>().is_err(), "{text}");
    }
}

#[test]
fn precision_is_a_percentage_or_a_fraction() {
    assert_eq!(["0.1%", "0,1 %", "0.001"].map(str::parse), [const { Ok(Precision(0.001)) }; 3]);
    assert!(["0", "1", "0.00001%"].iter().all(|text| text.parse::<Precision>().is_err()));
}
