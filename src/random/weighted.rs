//! Weighted choice in constant time, by Walker's alias method.

use super::{Dice, Handful};
use std::sync::Arc;

/// A table of values, each drawn in proportion to its weight.
///
/// A share is kept to 32 bits within its column, so a chance is off by less than 2^-32. A clone
/// shares the table.
#[derive(Clone, Debug)]
pub struct Weighted<T> {
    columns: Arc<[Column<T>]>,
}

#[derive(Clone, Copy, Debug)]
struct Column<T> {
    /// The part of the column, out of 2^32, that belongs to the first value.
    share: u32,
    values: [T; 2],
}

impl<T: Copy> Weighted<T> {
    /// `None` if no weight is positive. Weights may be integers or probabilities.
    pub fn new<W: Into<f64>>(entries: impl IntoIterator<Item = (T, W)>) -> Option<Self> {
        let entries = entries.into_iter().map(|(value, weight)| (value, weight.into()));
        let entries: Vec<(T, f64)> = entries.filter(|&(_, weight)| weight > 0.0).collect();
        if entries.is_empty() {
            return None;
        }
        let mean = entries.iter().map(|entry| entry.1).sum::<f64>() / entries.len() as f64;
        let mut heights: Vec<f64> = entries.iter().map(|entry| entry.1 / mean).collect();
        let whole = |&(value, _): &(T, f64)| Column { share: u32::MAX, values: [value; 2] };
        let mut columns: Box<[_]> = entries.iter().map(whole).collect();
        let (mut short, mut tall): (Vec<_>, Vec<_>) =
            (0..entries.len()).partition(|&index| heights[index] < 1.0);
        while let (Some(filled), Some(&donor)) = (short.pop(), tall.last()) {
            columns[filled].share = (heights[filled] * 4_294_967_296.0) as u32;
            columns[filled].values[1] = entries[donor].0;
            heights[donor] -= 1.0 - heights[filled];
            if heights[donor] < 1.0 {
                short.extend(tall.pop());
            }
        }
        Some(Self { columns: columns.into() })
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
