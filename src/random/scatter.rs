//! Picking each of many places by a small chance, without a roll for each.

use super::{Dice, Weighted};

/// How many darts to throw at so many places, evenly, for each to be hit with a chance of its own.
///
/// With a Poisson number of darts, what hits one place is independent of what hits the others.
pub struct Scatter(Weighted<u16>);

impl Scatter {
    /// `chance` must be small, and the darts a few hundred at most.
    pub fn new(places: i32, chance: f64) -> Self {
        const NEGLIGIBLE: f64 = 1e-12;
        // A place is missed with the chance `exp(-rate)`, so this is `-ln(1 - chance)`.
        let powers = std::iter::successors(Some(chance), |power| Some(power * chance));
        let terms =
            powers.take_while(|&it| it > NEGLIGIBLE).zip(1..).map(|it| it.0 / f64::from(it.1));
        let mean = terms.sum::<f64>() * f64::from(places);
        let weights = (0..).scan(1.0, |next: &mut f64, darts: u16| {
            let weight = std::mem::replace(next, *next * mean / f64::from(darts + 1));
            (weight > NEGLIGIBLE).then_some((darts, weight))
        });
        Self(Weighted::new(weights).expect("the first weight is 1"))
    }

    #[inline(always)]
    pub fn darts(&self, dice: &mut Dice) -> u16 {
        self.0.draw(dice)
    }
}

/// Five standard errors: a false alarm once in 1.7 million seeds. With no allowance for two darts
/// on one place, the hits would be twelve standard errors short.
#[test]
fn each_place_is_hit_at_its_chance() {
    let (scatter, dice) = (Scatter::new(60, 0.1), &mut Dice::stream(super::Seed(5), 0));
    let mut hit = || (0..scatter.darts(dice)).fold(0u64, |hit, _| hit | 1 << dice.below(60));
    let hits: u32 = (0..10_000).map(|_| hit().count_ones()).sum();
    assert!((f64::from(hits) - 60_000.0).abs() < 5.0 * (60_000.0f64 * 0.9).sqrt(), "{hits}");
}
