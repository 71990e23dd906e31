//! Skipping over the failures of a rare event, instead of rolling for each.

use super::{Dice, Weighted};

/// How many failures one draw can cover.
const SPAN: u8 = 63;

/// The geometric distribution: how many tries fail before one succeeds.
///
/// It is an alias table rather than a logarithm, which is faster and the same on every machine.
#[derive(Clone, Debug)]
pub struct Geometric {
    /// `SPAN` stands for "that many, and no success yet".
    failures: Weighted<u8>,
}

impl Geometric {
    /// Tries that each succeed with `probability`, which is clamped to `0..=1`.
    pub fn new(probability: f64) -> Self {
        let success = probability.clamp(0.0, 1.0);
        let mut unbroken = 1.0;
        let weights = (0..=SPAN).map(|failures| {
            let weight = if failures == SPAN { unbroken } else { unbroken * success };
            unbroken *= 1.0 - success;
            (failures, weight)
        });
        Self { failures: Weighted::new(weights).expect("the weights add up to 1") }
    }

    /// The first success among the tries numbered `from..end`, if there is one.
    #[inline(always)]
    pub fn next(&self, dice: &mut Dice, mut from: u32, end: u32) -> Option<u32> {
        while from < end {
            let failures = self.failures.draw(dice);
            from += u32::from(failures);
            if failures < SPAN {
                return (from < end).then_some(from);
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Seed;

    /// Five standard errors: a false alarm once in 1.7 million seeds for each chance.
    #[test]
    fn successes_come_at_their_rate() {
        let mut dice = Dice::stream(Seed(3), 0);
        for chance in [0.0, 0.001, 0.03, 0.5, 1.0] {
            let geometric = Geometric::new(chance);
            let mut seen = 0;
            for _ in 0..4000 {
                let mut from = 0;
                while let Some(success) = geometric.next(&mut dice, from, 1000) {
                    (from, seen) = (success + 1, seen + 1);
                }
            }
            let error = (4e6 * chance * (1.0 - chance)).sqrt();
            assert!((f64::from(seen) - 4e6 * chance).abs() <= 5.0 * error, "{chance}: {seen}");
        }
    }
}
