//! Whether a published figure agrees with a sample.

use super::interval::edge;
use super::tails::normal_tail;
use super::{Estimate, Interval};
use serde::{Deserialize, Serialize};
use strum::Display;

/// The chance that a file of true claims has any called false.
const FALSE_ALARMS: f64 = 0.001;
/// A claim holds once the sample rules out its being wrong by this share of itself.
const SLACK: f64 = 0.05;
/// The same for a claim of never or always, which has no size to take a share of.
const SLACK_OF_CERTAINTY: f64 = 0.001;
/// Below this many hits a mean is too skewed for a normal test.
const HITS_FOR_A_MEAN: u64 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Measure {
    Chance,
    Mean,
}

/// A figure as someone published it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figure {
    pub measure: Measure,
    pub value: f64,
    /// The values that would have been printed the same.
    pub rounding: Interval,
    /// The trials behind it, if it was measured.
    pub sample: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
pub enum Verdict {
    #[strum(to_string = "holds")]
    Holds,
    #[strum(to_string = "false")]
    False,
    #[strum(to_string = "too few trials")]
    TooFewTrials,
}

/// Judges one file's claims.
#[derive(Clone, Copy, Debug)]
pub struct Judge {
    /// Standard errors beyond which a figure is false.
    z: f64,
}

impl Judge {
    /// Shares the false alarms among `tests` looks at the data (Bonferroni's correction).
    pub fn new(tests: usize) -> Self {
        let tail = FALSE_ALARMS / 2.0 / tests.max(1) as f64;
        // Rounding up keeps verdicts the same whichever maths library is linked.
        Self { z: (edge(1.0, 10.0, |z| normal_tail(z) > tail) * 100.0).ceil() / 100.0 }
    }

    pub fn verdict(self, figure: Figure, ours: Estimate) -> Verdict {
        let Some(likely) = likely(figure.measure, ours, self.z) else {
            return Verdict::TooFewTrials;
        };
        let allowed = allowed(figure, ours, self.z);
        let size = match figure.measure {
            Measure::Chance => figure.value.min(1.0 - figure.value),
            Measure::Mean => figure.value,
        };
        let slack = if size > 0.0 { size * SLACK } else { SLACK_OF_CERTAINTY };
        if apart(likely, allowed) {
            Verdict::False
        } else if likely.low >= allowed.low - slack && likely.high <= allowed.high + slack {
            Verdict::Holds
        } else {
            Verdict::TooFewTrials
        }
    }

    /// Whether more trials might well change the verdict.
    pub fn is_close(self, figure: Figure, ours: Estimate) -> bool {
        match self.verdict(figure, ours) {
            Verdict::False => false,
            Verdict::TooFewTrials => true,
            Verdict::Holds => likely(figure.measure, ours, 2.0)
                .is_some_and(|likely| apart(likely, allowed(figure, ours, self.z))),
        }
    }
}

/// Where our sample puts the truth, to within `z` standard errors.
fn likely(measure: Measure, ours: Estimate, z: f64) -> Option<Interval> {
    let trials = ours.trials as f64;
    let chance = || Interval::far_out(ours.hits, ours.trials, z);
    match measure {
        _ if ours.trials == 0 => None,
        Measure::Chance => Some(chance()),
        Measure::Mean if ours.hits >= HITS_FOR_A_MEAN => {
            Some(Interval::around(ours.mean, z * ours.standard_error() + z * z / trials))
        }
        // A rare thing may come in larger piles than those seen, so its upper bound is doubly wide.
        Measure::Mean => {
            let pile = if ours.hits > 0 { ours.mean / ours.chance() } else { 1.0 };
            let high = Interval::wilson(ours.chance(), trials, 2.0 * z).high * pile;
            let bounds = Interval { low: chance().low, high };
            Some(bounds).filter(|_| ours.trials >= 100 * HITS_FOR_A_MEAN)
        }
    }
}

/// Where the truth may be if the figure is honest.
fn allowed(figure: Figure, ours: Estimate, z: f64) -> Interval {
    let Figure { rounding: Interval { low, high }, sample: Some(sample), .. } = figure else {
        return figure.rounding;
    };
    let spread = |value: f64| match figure.measure {
        Measure::Chance => {
            let hits = (value.clamp(0.0, 1.0) * sample as f64).round() as u64;
            let Interval { low, high } = Interval::far_out(hits, sample, z);
            Interval { low: low.min(value), high: high.max(value) }
        }
        Measure::Mean => Interval::around(value, z * ours.sd / (sample as f64).sqrt()),
    };
    Interval { low: spread(low).low, high: spread(high).high }
}

fn apart(a: Interval, b: Interval) -> bool {
    a.high < b.low || b.high < a.low
}

#[cfg(test)]
mod tests {
    use super::*;

    fn verdict(value: f64, rounding: f64, sample: Option<u64>, hits: u64, trials: u64) -> Verdict {
        let rounding = Interval::around(value, rounding);
        let figure = Figure { measure: Measure::Chance, value, rounding, sample };
        Judge::new(100).verdict(figure, Estimate::of_event(trials, hits))
    }

    #[test]
    fn a_sixth_is_not_a_fifth_once_there_are_trials_enough() {
        assert_eq!(verdict(1.0 / 6.0, 0.0, None, 20, 100), Verdict::TooFewTrials);
        assert_eq!(verdict(1.0 / 6.0, 0.0, None, 20_000, 100_000), Verdict::False);
        assert_eq!(verdict(0.2, 0.0, None, 20_000, 100_000), Verdict::Holds);
    }

    #[test]
    fn rounding_and_a_small_published_sample_widen_the_test() {
        let ours = (3_540_000, 10_000_000);
        assert_eq!(verdict(0.35, 0.0005, None, ours.0, ours.1), Verdict::False);
        assert_eq!(verdict(0.35, 0.005, None, ours.0, ours.1), Verdict::Holds);
        assert_eq!(verdict(0.35, 0.0005, Some(222), ours.0, ours.1), Verdict::Holds);
    }

    #[test]
    fn one_hit_refutes_never() {
        assert_eq!(verdict(0.0, 0.0, None, 0, 1_000_000), Verdict::Holds);
        assert_eq!(verdict(0.0, 0.0, None, 1, 1_000_000), Verdict::False);
    }

    /// Exact, from the binomial distribution, so it raises no false alarms of its own.
    #[test]
    fn a_true_claim_is_called_false_within_its_share_of_the_false_alarms() {
        use statrs::distribution::{Binomial, DiscreteCDF};
        let share = FALSE_ALARMS / 100.0;
        for (trials, step) in [30, 20_000].into_iter().flat_map(|n| (0..40).map(move |k| (n, k))) {
            let chance = 0.5 * 0.7f64.powi(step);
            let is_false = |hits: &u64| verdict(chance, 0.0, None, *hits, trials) == Verdict::False;
            let (usual, all) = ((chance * trials as f64) as usize, Vec::from_iter(0..=trials));
            let too_few = all[..usual].partition_point(is_false) as u64;
            let enough = (usual + all[usual..].partition_point(|hits| !is_false(hits))) as u64;
            let binomial = Binomial::new(chance, trials).unwrap();
            let below = too_few.checked_sub(1).map_or(0.0, |hits| binomial.cdf(hits));
            let alarms = below + binomial.sf(enough - 1);
            assert!(alarms <= share, "{chance} in {trials}: {alarms}");
        }
    }

    #[test]
    fn more_claims_take_more_evidence() {
        assert_eq!((Judge::new(1).z, Judge::new(1000).z), (3.3, 4.9));
    }
}
