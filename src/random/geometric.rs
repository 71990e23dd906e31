//! Skipping over the failures of a rare event, instead of rolling for each.

use super::{Dice, Odds, Weighted};

/// The geometric distribution: how many tries fail before one succeeds.
///
/// It is an alias table rather than a logarithm, which is faster and the same on every machine.
#[derive(Clone, Debug)]
pub struct Geometric {
    /// How many tries one draw can cover.
    span: u8,
    /// The odds that all of those fail, which mostly spares a look at the table.
    all_fail: Odds,
    /// How many fail first, if one succeeds.
    failures: Weighted<u8>,
}

impl Geometric {
    pub const USUAL_SPAN: u8 = 66;

    /// Tries that each succeed with `probability`, which is clamped to `0..=1`.
    pub fn new(probability: f64) -> Self {
        Self::spanning(Self::USUAL_SPAN, probability)
    }

    /// The same with a larger table, for where most runs of tries go on until one succeeds.
    pub fn far(probability: f64) -> Self {
        Self::spanning(u8::MAX - 1, probability)
    }

    /// The same, for where there are seldom more than so many tries.
    pub fn spanning(span: u8, probability: f64) -> Self {
        let (failure, mut unbroken) = (1.0 - probability.clamp(0.0, 1.0), 1.0);
        let weights = (0..span).map(|failures| {
            let weight = unbroken;
            unbroken *= failure;
            (failures, weight)
        });
        let failures = Weighted::new(weights).expect("the first weight is 1");
        Self { span, all_fail: Odds::new(unbroken), failures }
    }

    /// The first success among the tries numbered `from..end`, if there is one.
    #[inline(always)]
    pub fn next(&self, dice: &mut Dice, mut from: u32, end: u32) -> Option<u32> {
        while from < end {
            if !dice.happens(self.all_fail) {
                return Some(from + u32::from(self.failures.draw(dice))).filter(|&it| it < end);
            }
            from += u32::from(self.span);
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
