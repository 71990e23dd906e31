//! The two tail probabilities that verdicts need.

use std::f64::consts::TAU;

/// The chance of a normal variable beyond `z` standard errors, for `z` of 1 or more, by Laplace's
/// continued fraction.
pub fn normal_tail(z: f64) -> f64 {
    let fraction = (1..=400).rev().fold(z, |rest, step| z + f64::from(step) / rest);
    (-z * z / 2.0).exp() / TAU.sqrt() / fraction
}

/// Some hits in some trials, as seen from each chance that might have given them.
pub struct Hits {
    hits: u64,
    trials: u64,
    /// The logarithm of the ways to place them.
    ways: f64,
}

impl Hits {
    /// It takes a step for each hit.
    pub fn new(hits: u64, trials: u64) -> Self {
        let ways = (0..hits).map(|hit| ((trials - hit) as f64 / (hit + 1) as f64).ln()).sum();
        Self { hits, trials, ways }
    }

    /// The chance of this many or fewer, if `chance` is above their share.
    pub fn or_fewer(&self, chance: f64) -> f64 {
        self.outward(chance, (0..self.hits).rev().map(|hits| 1.0 / self.rise(hits, chance)))
    }

    /// The chance of this many or more, if `chance` is below their share.
    pub fn or_more(&self, chance: f64) -> f64 {
        self.outward(chance, (self.hits..self.trials).map(|hits| self.rise(hits, chance)))
    }

    /// How much likelier one more hit is than so many.
    fn rise(&self, hits: u64, chance: f64) -> f64 {
        (self.trials - hits) as f64 / (hits + 1) as f64 * chance / (1.0 - chance)
    }

    /// Sums the binomial terms away from the mode, where each is smaller, until they no longer count.
    fn outward(&self, chance: f64, ratios: impl Iterator<Item = f64>) -> f64 {
        let (hits, misses) = (self.hits as f64, (self.trials - self.hits) as f64);
        let exactly = (self.ways + hits * chance.ln() + misses * (-chance).ln_1p()).exp();
        let terms = ratios.scan(1.0, |term, ratio| {
            *term *= ratio;
            (*term > f64::EPSILON).then_some(*term)
        });
        exactly * (1.0 + terms.sum::<f64>())
    }
}

#[test]
fn the_tails_are_those_of_an_independent_library() {
    use statrs::distribution::{Binomial, ContinuousCDF, DiscreteCDF, Normal};
    let assert_near =
        |ours: f64, theirs: f64| assert!((ours / theirs - 1.0).abs() < 1e-7, "{ours} {theirs}");
    for z in [1.0, 1.96, 3.3, 5.7, 11.0] {
        assert_near(normal_tail(z), Normal::standard().cdf(-z));
    }
    for (hits, trials) in [(1, 2), (3, 30), (40, 100), (1_999, 4_000), (700, 1_000_000)] {
        let (ours, share) = (Hits::new(hits, trials), hits as f64 / trials as f64);
        let theirs = |chance| Binomial::new(chance, trials).unwrap();
        for (low, high) in [(0.99 * share, 1.01 * share), (0.8 * share, 1.2 * share)] {
            assert_near(ours.or_more(low), theirs(low).sf(hits - 1));
            assert_near(ours.or_fewer(high), theirs(high).cdf(hits));
        }
    }
}
