//! Confidence intervals for a chance.

use super::tails::{Hits, normal_tail};

/// Standard errors on each side of a 95% interval.
pub const Z_95: f64 = 1.959_963_984_540_054;

/// The exact 2.5% bounds on a Poisson mean after 0, 1, 2 and 3 hits.
const POISSON_FLOORS: [f64; 4] = [0.0, 0.025_317_808, 0.242_209_279, 0.618_672_123];

/// With this many hits and misses, the normal curve is good even five standard errors out.
const PLENTY: u64 = 2_000;

/// The values between two ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Interval {
    /// The lower end.
    pub low: f64,
    /// The upper end.
    pub high: f64,
}

impl Interval {
    /// Wilson's 95% interval, with Poisson's bound within three hits of either end, where Wilson's
    /// is too tight. It needs only a square root, so it is the same on every machine.
    pub(crate) fn of_chance(hits: u64, trials: u64) -> Self {
        if trials == 0 {
            return Self { low: 0.0, high: 1.0 };
        }
        let n = trials as f64;
        let floor = |hits: u64| match POISSON_FLOORS.get(hits as usize) {
            Some(floor) => floor / n,
            None => Self::wilson(hits as f64 / n, n, Z_95).low,
        };
        Self { low: floor(hits), high: 1.0 - floor(trials.saturating_sub(hits)) }
    }

    /// The chances that are within `z` standard errors of `share` in a sample of this size.
    pub(crate) fn wilson(share: f64, trials: f64, z: f64) -> Self {
        let pull = z * z / trials;
        let spread = (pull * share * (1.0 - share) + pull * pull / 4.0).sqrt();
        let end = |side: f64| ((share + pull / 2.0 + side) / (1.0 + pull)).clamp(0.0, 1.0);
        Self { low: end(-spread).min(share), high: end(spread).max(share) }
    }

    /// The chances that these hits do not rule out, at the level of `z` standard errors. Wilson's
    /// interval is far too tight that deep in a skewed tail, so few hits get Clopper and Pearson's.
    pub(crate) fn far_out(hits: u64, trials: u64, z: f64) -> Self {
        let (n, misses) = (trials as f64, trials.saturating_sub(hits));
        if hits > misses {
            let Self { low, high } = Self::far_out(misses, trials, z);
            return Self { low: 1.0 - high, high: 1.0 - low };
        }
        if hits >= PLENTY {
            let end = |half: f64| Self::wilson((hits as f64 + half) / n, n, z);
            return Self { low: end(-0.5).low, high: end(0.5).high };
        }
        let (tail, share, seen) = (normal_tail(z), hits as f64 / n, Hits::new(hits, trials));
        let low = if hits == 0 { 0.0 } else { edge(share, 0.0, |p| seen.or_more(p) > tail) };
        Self { low, high: edge(share, 1.0, |p| seen.or_fewer(p) > tail) }
    }

    pub(crate) fn around(centre: f64, half_width: f64) -> Self {
        Self { low: centre - half_width, high: centre + half_width }
    }

    pub(crate) fn half_width(self) -> f64 {
        (self.high - self.low) / 2.0
    }
}

/// Where `is_inside` stops holding, by bisection.
pub(super) fn edge(mut inside: f64, mut outside: f64, is_inside: impl Fn(f64) -> bool) -> f64 {
    for _ in 0..60 {
        let middle = (inside + outside) / 2.0;
        *if is_inside(middle) { &mut inside } else { &mut outside } = middle;
    }
    inside
}

#[cfg(test)]
mod tests {
    use super::*;
    use statrs::distribution::{Binomial, Discrete};

    /// Exact, from the binomial distribution, so it raises no false alarms.
    fn coverage(chance: f64, trials: u64) -> f64 {
        let binomial = Binomial::new(chance, trials).unwrap();
        let covering = (0..=trials).filter(|&hits| {
            let interval = Interval::of_chance(hits, trials);
            (interval.low..=interval.high).contains(&chance)
        });
        covering.map(|hits| binomial.pmf(hits)).sum()
    }

    #[test]
    fn intervals_cover_the_truth_even_for_rare_events() {
        let chances = (1..400).map(|step| 0.5 * 0.975f64.powi(step));
        let covered: Vec<_> = chances.map(|chance| coverage(chance, 2000)).collect();
        assert!(covered.iter().all(|&share| share > 0.93), "{covered:?}");
        let mean = covered.iter().sum::<f64>() / covered.len() as f64;
        assert!((0.95..0.975).contains(&mean), "{mean}");
    }

    #[test]
    fn few_hits_in_very_many_trials_get_poissons_bounds() {
        for trials in [1_000_000, 1_000_000_000_000] {
            for (hits, low, high) in [(0, 0.0, 3.689), (3, 0.6187, 8.767), (1000, 938.97, 1063.95)]
            {
                let found = Interval::far_out(hits, trials, Z_95);
                let near = |end: f64, mean: f64| (end * trials as f64 - mean).abs() <= 0.005 * mean;
                assert!(near(found.low, low) && near(found.high, high), "{hits}: {found:?}");
            }
        }
    }

    #[test]
    fn no_hits_still_leave_room_for_a_chance() {
        let interval = Interval::of_chance(0, 1_000_000);
        assert_eq!(interval.low, 0.0);
        assert!((3.8e-6..3.9e-6).contains(&interval.high));
    }
}
