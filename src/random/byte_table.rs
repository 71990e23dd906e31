//! A weighted choice that mostly takes one random byte, and no arithmetic.

use super::{Dice, Weighted};

const SLOTS: usize = 1 << u8::BITS;
/// In a slot, it means that the byte does not settle the choice.
const UNSETTLED: u8 = u8::MAX;

/// Each number gets as many whole slots as its chance fills. What is left of all the chances shares
/// the remaining slots, and takes a draw of its own.
pub struct ByteTable {
    slots: [u8; SLOTS],
    rest: Option<Weighted<u8>>,
}

impl ByteTable {
    /// The chance of each number from 0. They must add up to 1, and be fewer than 255.
    pub fn new(chances: &[f64]) -> Self {
        let shares = || (0..).zip(chances.iter().map(|chance| chance * SLOTS as f64));
        let (mut slots, mut filled) = ([UNSETTLED; _], 0);
        for (number, share) in shares() {
            slots[filled..][..share as usize].fill(number);
            filled += share as usize;
        }
        Self {
            slots,
            rest: Weighted::new(
                shares().map(|(number, share)| (number, share - f64::from(share as u16))),
            ),
        }
    }

    #[inline(always)]
    pub fn draw(&self, byte: u8, dice: &mut Dice) -> u8 {
        match self.slots[usize::from(byte)] {
            UNSETTLED => self.draw_rest(dice),
            number => number,
        }
    }

    #[cold]
    fn draw_rest(&self, dice: &mut Dice) -> u8 {
        self.rest.as_ref().map_or(0, |rest| rest.draw(dice))
    }
}

/// Five standard errors for each of four numbers: a false alarm once in 400,000 seeds.
#[test]
fn a_chance_too_small_for_a_slot_is_kept() {
    let (chances, dice) = ([0.5, 0.0, 0.499, 0.001], &mut Dice::stream(super::Seed(6), 0));
    let (table, mut seen) = (ByteTable::new(&chances), [0.0; 4]);
    (0..1_000_000).for_each(|_| seen[usize::from(table.draw(dice.bits() as u8, dice))] += 1.0);
    for (seen, chance) in seen.into_iter().zip(chances) {
        assert!((seen - 1e6 * chance).abs() <= 5.0 * (1e6 * chance * (1.0 - chance)).sqrt());
    }
}
