//! The measures that every row of an answer has.

use super::interval::Z_95;
use super::{Interval, Sums};

/// What some trials gave for one number, such as how many altars a game has.
///
/// With no trials, the chance, mean and deviation are not numbers.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// The trials that count: with `--given`, those that met the condition.
    pub trials: u64,
    /// The trials in which the number was not zero.
    pub hits: u64,
    /// The number's mean over all the trials that count.
    pub mean: f64,
    /// Its standard deviation.
    pub sd: f64,
}

impl Estimate {
    pub(crate) fn new(trials: u64, sums: Sums) -> Self {
        // Measuring from the mean's whole part, in integers, loses nothing to cancellation.
        let whole = sums.total.checked_div(trials.into()).unwrap_or(0);
        let rest = sums.total - whole * u128::from(trials);
        let squares = sums.squares.saturating_sub(whole.saturating_mul(sums.total + rest));
        let n = trials as f64;
        let offset = rest as f64 / n;
        let sd = (squares as f64 / n - offset * offset).abs().sqrt();
        Self { trials, hits: sums.hits, mean: sums.total as f64 / n, sd }
    }

    pub(crate) fn of_event(trials: u64, hits: u64) -> Self {
        Self::new(trials, Sums::repeated(1, hits))
    }

    /// The share of the trials that are hits.
    pub fn chance(self) -> f64 {
        self.hits as f64 / self.trials as f64
    }

    /// The 95% interval of the chance.
    pub fn interval(self) -> Interval {
        Interval::of_chance(self.hits, self.trials)
    }

    pub(crate) fn standard_error(self) -> f64 {
        self.sd / (self.trials as f64).sqrt()
    }

    /// The 95% interval of the mean.
    pub fn mean_interval(self) -> Interval {
        Interval::around(self.mean, Z_95 * self.standard_error())
    }
}

#[test]
fn mean_and_deviation_are_those_of_the_sample() {
    let estimate = Estimate::new(8, Sums::of(&[2, 4, 4, 4, 5, 5, 7, 9]));
    assert_eq!((estimate.hits, estimate.mean, estimate.sd), (8, 5.0, 2.0));
    let estimate = Estimate::new(2, Sums::of(&[0, 3]));
    assert_eq!((estimate.chance(), estimate.mean, estimate.sd), (0.5, 1.5, 1.5));
}
