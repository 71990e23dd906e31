//! Confidence intervals for a chance.

/// Standard errors on each side of a 95% interval.
pub const Z_95: f64 = 1.959_963_984_540_054;

/// The exact 2.5% bounds on a Poisson mean after 0, 1, 2 and 3 hits.
const POISSON_FLOORS: [f64; 4] = [0.0, 0.025_317_808, 0.242_209_279, 0.618_672_123];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Interval {
    pub low: f64,
    pub high: f64,
}

impl Interval {
    /// Wilson's 95% interval, with Poisson's bound within three hits of either end, where Wilson's
    /// is too tight. It needs only a square root, so it is the same on every machine.
    pub fn of_chance(hits: u64, trials: u64) -> Self {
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
    pub fn wilson(share: f64, trials: f64, z: f64) -> Self {
        let pull = z * z / trials;
        let spread = (pull * share * (1.0 - share) + pull * pull / 4.0).sqrt();
        let end = |side: f64| ((share + pull / 2.0 + side) / (1.0 + pull)).clamp(0.0, 1.0);
        Self { low: end(-spread).min(share), high: end(spread).max(share) }
    }

    pub fn around(centre: f64, half_width: f64) -> Self {
        Self { low: centre - half_width, high: centre + half_width }
    }

    pub fn half_width(self) -> f64 {
        (self.high - self.low) / 2.0
    }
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
    fn no_hits_still_leave_room_for_a_chance() {
        let interval = Interval::of_chance(0, 1_000_000);
        assert_eq!(interval.low, 0.0);
        assert!((3.8e-6..3.9e-6).contains(&interval.high));
    }
}
