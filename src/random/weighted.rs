//! Weighted choice in constant time, by Walker's alias method.

use super::{Chance, Dice, Handful};
use std::sync::Arc;

/// A table of values, each drawn in proportion to its weight.
///
/// A share is kept to 32 bits within its column, so a chance is off by less than 2^-32. A clone
/// shares the table.
#[derive(Clone, Debug)]
pub struct Weighted<T> {
    columns: Arc<[AliasColumn<T>]>,
}

#[derive(Clone, Copy, Debug)]
struct AliasColumn<T> {
    /// The part of the column, out of 2^32, that belongs to the first value.
    share: u32,
    values: [T; 2],
}

impl<T: Copy> Weighted<T> {
    /// `None` if no weight is positive. Weights may be integers or probabilities.
    pub fn new<W: Into<f64>>(entries: impl IntoIterator<Item = (T, W)>) -> Option<Self> {
        let (mut values, mut weights) = (Vec::new(), Vec::new());
        for (value, weight) in entries {
            let weight: f64 = weight.into();
            if weight > 0.0 {
                values.push(value);
                weights.push(weight);
            }
        }
        Self::of(&values, weights)
    }

    fn of(values: &[T], weights: Vec<f64>) -> Option<Self> {
        let column = |AliasColumn { share, values: [own, other] }| AliasColumn {
            share,
            values: [values[own], values[other]],
        };
        (!values.is_empty())
            .then(|| Self { columns: columns(weights).into_iter().map(column).collect() })
    }

    /// The first value whose chance comes up, when they are rolled in turn.
    pub fn first_to_pass(rolls: &[(T, Chance)], otherwise: T) -> Self {
        let (mut unclaimed, mut chances) = (1.0, Vec::new());
        for &(value, chance) in rolls {
            chances.push((value, unclaimed * chance.get()));
            unclaimed *= 1.0 - chance.get();
        }
        chances.push((otherwise, unclaimed));
        Self::new(chances).expect("the chances add up to 1")
    }

    /// Each value that it can give.
    pub fn values(&self) -> impl Iterator<Item = T> {
        self.columns.iter().map(|column| column.values[0])
    }

    #[inline(always)]
    pub fn draw(&self, dice: &mut Dice) -> T {
        self.draw_last(dice.handful())
    }

    /// The same from the rest of a draw, which may have given one small die before.
    #[inline(always)]
    pub fn draw_last(&self, hand: Handful) -> T {
        let product = u128::from(hand.rest()) * self.columns.len() as u128;
        let column = &self.columns[(product >> 64) as usize];
        column.values[usize::from((product >> 32) as u32 >= column.share)]
    }
}

/// Levels the weights, by filling each short column from a tall one. The values are positions.
fn columns(mut heights: Vec<f64>) -> Vec<AliasColumn<usize>> {
    let mean = heights.iter().sum::<f64>() / heights.len() as f64;
    let mut columns = Vec::with_capacity(heights.len());
    let (mut short, mut tall) =
        (Vec::with_capacity(heights.len()), Vec::with_capacity(heights.len()));
    for (index, height) in heights.iter_mut().enumerate() {
        *height /= mean;
        columns.push(AliasColumn { share: u32::MAX, values: [index; 2] });
        if *height < 1.0 { short.push(index) } else { tall.push(index) }
    }
    while let (Some(filled), Some(&donor)) = (short.pop(), tall.last()) {
        columns[filled] = AliasColumn {
            share: (heights[filled] * 4_294_967_296.0) as u32,
            values: [filled, donor],
        };
        heights[donor] -= 1.0 - heights[filled];
        if heights[donor] < 1.0 {
            short.extend(tall.pop());
        }
    }
    columns
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    #[test]
    fn a_table_with_no_weight_is_refused() {
        assert!(Weighted::new([('a', 0), ('b', 0)]).is_none());
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn the_columns_add_up_to_each_weight(weights in prop::collection::vec(1..1000u32, 1..40)) {
            let table = Weighted::new(weights.iter().copied().enumerate()).unwrap();
            let mut areas = vec![0.0; weights.len()];
            for column in &*table.columns {
                let share = f64::from(column.share) / 4_294_967_296.0;
                areas[column.values[0]] += share / weights.len() as f64;
                areas[column.values[1]] += (1.0 - share) / weights.len() as f64;
            }
            let total = f64::from(weights.iter().sum::<u32>());
            for (area, &weight) in areas.iter().zip(&weights) {
                prop_assert!((area - f64::from(weight) / total).abs() < 1e-9);
            }
        }
    }
}
