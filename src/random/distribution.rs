//! Exact distributions, so that a rule of many dice is worked out once and then drawn in one go.

use super::Weighted;
use std::ops::RangeInclusive;

/// The chance of each whole number in a narrow range.
///
/// It only adds, multiplies and divides, so it is the same on every machine.
#[derive(Clone, Debug, PartialEq)]
pub struct Distribution {
    low: i32,
    chances: Vec<f64>,
}

impl Distribution {
    pub fn certain(value: i32) -> Self {
        Self { low: value, chances: vec![1.0] }
    }

    /// Each of `values`, which must not be empty, as often as any other.
    pub fn even(values: RangeInclusive<i32>) -> Self {
        let count = (values.end() - values.start() + 1) as usize;
        Self { low: *values.start(), chances: vec![1.0 / count as f64; count] }
    }

    /// The sum of this number and an independent one.
    pub fn plus(&self, other: &Self) -> Self {
        let mut chances = vec![0.0; self.chances.len() + other.chances.len() - 1];
        for (value, theirs) in other.iter() {
            let offset = (value - other.low) as usize;
            for (sum, ours) in chances[offset..].iter_mut().zip(&self.chances) {
                *sum += ours * theirs;
            }
        }
        Self { low: self.low + other.low, chances }
    }

    /// The sum of `count` independent numbers like this one.
    pub fn times(&self, count: i32) -> Self {
        (0..count).fold(Self::certain(0), |sum, _| sum.plus(self))
    }

    pub fn map(&self, rule: impl Fn(i32) -> i32) -> Self {
        self.iter().map(|(value, chance)| (rule(value), chance)).collect()
    }

    pub fn at_most(mut self, most: i32) -> Self {
        self.low = self.low.min(most);
        let last = (most - self.low) as usize;
        if last < self.chances.len() {
            self.chances[last] = self.chances[last..].iter().sum();
            self.chances.truncate(last + 1);
        }
        self
    }

    /// This number with probability `chance`, and otherwise zero.
    pub fn or_zero(&self, chance: f64) -> Self {
        self.scaled(chance).chain([(0, 1.0 - chance)]).collect()
    }

    /// 1 or more with the chance `first`, and then one more for as long as `further` holds.
    pub fn streak(first: f64, further: f64) -> Self {
        /// A longer streak is too rare for any table to draw, unless it hardly ever ends.
        const NEGLIGIBLE: f64 = 1e-12;
        const LONGEST: usize = 100;
        let (mut chances, mut longer) = (vec![1.0 - first], first);
        while longer > NEGLIGIBLE && chances.len() < LONGEST {
            chances.push(longer * (1.0 - further));
            longer *= further;
        }
        chances.push(longer);
        Self { low: 0, chances }
    }

    /// How many of this many tries succeed, if each does with probability `chance`.
    pub fn thinned(&self, chance: f64) -> Self {
        let mut chances = vec![0.0; self.most().max(0) as usize + 1];
        let (mut successes, mut tried) = (chances.clone(), 0);
        successes[0] = 1.0;
        for (tries, share) in self.iter() {
            while tried < tries {
                tried += 1;
                for count in (0..=tried as usize).rev() {
                    let one_fewer = count.checked_sub(1).map_or(0.0, |fewer| successes[fewer]);
                    successes[count] = successes[count] * (1.0 - chance) + one_fewer * chance;
                }
            }
            chances.iter_mut().zip(&successes).for_each(|(sum, part)| *sum += share * part);
        }
        Self { low: 0, chances }
    }

    pub fn most(&self) -> i32 {
        self.low + self.chances.len() as i32 - 1
    }

    pub fn chance(&self, test: impl Fn(i32) -> bool) -> f64 {
        self.iter().filter(|&(value, _)| test(value)).map(|(_, chance)| chance).sum()
    }

    /// Each possible value in order, with its chance.
    pub fn iter(&self) -> impl Iterator<Item = (i32, f64)> + Clone {
        (self.low..).zip(self.chances.iter().copied()).filter(|&(_, chance)| chance > 0.0)
    }

    /// The same as one branch of a rule, taken with probability `share`.
    pub fn scaled(&self, share: f64) -> impl Iterator<Item = (i32, f64)> + Clone {
        self.iter().map(move |(value, chance)| (value, chance * share))
    }

    pub fn table(&self) -> Weighted<i32> {
        Weighted::new(self.iter()).expect("the chances add up to 1")
    }
}

/// Gathers a rule's branches, whose chances must add up to 1. A value may come more than once.
impl FromIterator<(i32, f64)> for Distribution {
    fn from_iter<I: IntoIterator<Item = (i32, f64)>>(branches: I) -> Self {
        let branches: Vec<_> = branches.into_iter().collect();
        let values = branches.iter().map(|&(value, _)| value);
        let (low, high) = (values.clone().min().unwrap_or(0), values.max().unwrap_or(0));
        let mut chances = vec![0.0; (high - low + 1) as usize];
        for (value, chance) in branches {
            chances[(value - low) as usize] += chance;
        }
        debug_assert!((chances.iter().sum::<f64>() - 1.0).abs() < 1e-9, "a branch is missing");
        Self { low, chances }
    }
}

#[test]
fn a_distribution_gives_what_counting_every_throw_does() {
    let rule = |sum: i32| (sum - 9).max(-2);
    let distribution = Distribution::even(1..=6).times(3).map(rule).at_most(7).or_zero(0.5);
    let throws = (0..216).map(|throw| rule(3 + throw % 6 + throw / 6 % 6 + throw / 36).min(7));
    let results: Vec<_> = throws.chain([0; 216]).collect();
    for value in -3..=10 {
        let counted = results.iter().filter(|&&result| result == value).count() as f64 / 432.0;
        assert!((distribution.chance(|result| result == value) - counted).abs() < 1e-12, "{value}");
    }
}

#[test]
fn thinning_keeps_each_try_by_its_own_chance() {
    let thinned = Distribution::even(1..=2).thinned(0.5);
    assert_eq!(Vec::from_iter(thinned.iter()), [(0, 0.375), (1, 0.5), (2, 0.125)]);
}
