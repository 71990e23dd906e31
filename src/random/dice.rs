//! Dice over wyrand, whose state is one word: it is cheap to keep, and free to seed.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

/// What a whole run's draws follow from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seed(pub u64);

/// One stream of random draws.
///
/// A die of `n` sides is the top of a 64-bit draw times `n`, which is uneven by at most `n / 2^64`.
#[derive(Debug)]
pub struct Dice(Rng);

/// The generator's own `clone` is never inlined.
impl Clone for Dice {
    #[inline(always)]
    fn clone(&self) -> Self {
        Self(Rng::with_seed(self.0.get_seed()))
    }
}

impl Dice {
    /// The stream numbered `index` of a seed. Streams are independent of each other.
    pub fn stream(seed: Seed, index: u64) -> Self {
        Self(Rng::with_seed(scramble(scramble(scramble(scramble(seed.0)) ^ index))))
    }

    /// Stream `number` of a `key` that is itself random. It is quick enough to call within a trial.
    #[inline(always)]
    pub fn branch(key: u64, number: u64) -> Self {
        const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
        Self(Rng::with_seed(scramble(key.wrapping_add(number.wrapping_mul(GOLDEN_RATIO)))))
    }

    /// A new stream, independent of what is left of this one.
    #[inline(always)]
    pub fn fork(&mut self) -> Self {
        Self::branch(self.bits(), 0)
    }

    /// 64 random bits.
    #[inline(always)]
    pub fn bits(&mut self) -> u64 {
        self.0.u64(..)
    }

    /// Runs a hot loop on a local copy, which the compiler need not store after every draw.
    #[inline(always)]
    pub fn in_registers<T>(&mut self, draws: impl FnOnce(&mut Self) -> T) -> T {
        let mut local = self.clone();
        let result = draws(&mut local);
        *self = local;
        result
    }

    /// One draw, to be split into several small dice.
    #[inline(always)]
    pub fn handful(&mut self) -> Handful {
        Handful {
            fraction: self.bits(),
            #[cfg(debug_assertions)]
            outcomes: 1,
        }
    }

    /// `0..n`. An empty range gives 0, as it does in the games.
    #[inline(always)]
    pub fn below(&mut self, n: i32) -> i32 {
        self.handful().below(n)
    }

    /// `1..=sides`.
    #[inline(always)]
    pub fn die(&mut self, sides: i32) -> i32 {
        1 + self.below(sides)
    }

    /// `low..=high`.
    #[inline(always)]
    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        self.handful().between(low, high)
    }

    /// The sum of `count` dice.
    #[inline]
    pub fn roll(&mut self, count: i32, sides: i32) -> i32 {
        (0..count).map(|_| self.die(sides)).sum()
    }

    #[inline(always)]
    pub fn one_in(&mut self, n: i32) -> bool {
        self.below(n) == 0
    }

    /// True `times` times in `n`.
    #[inline(always)]
    pub fn chance(&mut self, times: i32, n: i32) -> bool {
        self.below(n) < times
    }

    #[inline(always)]
    pub fn percent(&mut self, percent: i32) -> bool {
        self.chance(percent, 100)
    }

    #[inline(always)]
    pub fn happens(&mut self, odds: Odds) -> bool {
        self.bits() >> 1 < odds.0
    }

    /// From 0 to just under 1.
    #[inline]
    pub fn fraction(&mut self) -> f64 {
        (self.bits() >> 11) as f64 / (1u64 << 53) as f64
    }

    /// One of `choices`, which must not be empty.
    #[inline(always)]
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len() as i32) as usize]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as i32 + 1) as usize);
        }
    }
}

#[inline(always)]
fn scramble(word: u64) -> u64 {
    Rng::with_seed(word).u64(..)
}

/// Several dice from one draw: each takes the top of what the last one left.
///
/// The product of their sides may not pass 2^40, which keeps every joint outcome even to within
/// one part in 16 million. Debug builds check it.
#[derive(Debug)]
pub struct Handful {
    fraction: u64,
    #[cfg(debug_assertions)]
    outcomes: u128,
}

impl Handful {
    /// What is left of the draw, for a table.
    #[inline(always)]
    pub(super) fn rest(self) -> u64 {
        self.fraction
    }

    /// `0..n`, or 0 if that is empty.
    #[inline(always)]
    pub fn below(&mut self, n: i32) -> i32 {
        debug_assert!(n >= 0, "a die with {n} sides");
        self.index(n.max(1) as u32 as usize) as i32
    }

    /// `0..n`, where there is no doubt that `n` is positive.
    #[inline(always)]
    pub fn index(&mut self, n: usize) -> usize {
        #[cfg(debug_assertions)]
        {
            self.outcomes *= n as u128;
            assert!((1..=1 << 40).contains(&self.outcomes), "no sides, or too many from one draw");
        }
        let product = u128::from(self.fraction) * n as u128;
        self.fraction = product as u64;
        (product >> 64) as usize
    }

    /// `low..=high`.
    #[inline(always)]
    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        low + self.below(high - low + 1)
    }

    #[inline(always)]
    pub fn one_in(&mut self, n: i32) -> bool {
        self.below(n) == 0
    }

    /// True `times` times in `n`.
    #[inline(always)]
    pub fn chance(&mut self, times: i32, n: i32) -> bool {
        self.below(n) < times
    }
}

/// A probability worked out once, so that testing it is one comparison.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Odds(u64);

impl Odds {
    pub const NEVER: Self = Self(0);

    /// `probability` is clamped to `0..=1`.
    #[inline]
    pub fn new(probability: f64) -> Self {
        Self((probability.clamp(0.0, 1.0) * (1u64 << 63) as f64) as u64)
    }

    /// How many of so many equal outcomes it stands for.
    pub fn of(self, outcomes: u64) -> u64 {
        ((u128::from(self.0) * u128::from(outcomes)) >> 63) as u64
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_always_gives_these_draws() {
        let mut dice = Dice::stream(Seed(1), 0);
        let singles = [6, 20, 100, 1000].map(|sides| dice.below(sides));
        let mut handful = dice.handful();
        let shared = [6, 20, 100, 1000].map(|sides| handful.below(sides));
        assert_eq!((singles, shared), ([5, 15, 46, 505], [2, 6, 38, 606]));
    }

    #[test]
    fn an_empty_range_gives_zero_and_spares_the_rest_of_the_handful() {
        let mut dice = Dice::stream(Seed(1), 0);
        let (mut plain, mut spared) = (dice.clone().handful(), dice.handful());
        assert_eq!(spared.below(0), 0);
        assert_eq!(spared.below(1000), plain.below(1000));
    }

    /// 35 degrees of freedom: an even pair of dice passes 90 once in a million seeds.
    #[test]
    fn two_dice_from_one_draw_are_even_and_independent() {
        let mut dice = Dice::stream(Seed(2), 0);
        let mut cells = [0.0f64; 36];
        for _ in 0..360_000 {
            let mut handful = dice.handful();
            cells[(handful.below(6) * 6 + handful.below(6)) as usize] += 1.0;
        }
        let chi_square: f64 = cells.iter().map(|seen| (seen - 1e4).powi(2) / 1e4).sum();
        assert!(chi_square < 90.0, "{chi_square}");
    }
}
