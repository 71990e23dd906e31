//! The hero's Luck.

use crate::model::{Form, Key, Refusal};
use crate::random::Dice;

/// In all, a luckstone's included.
#[derive(Clone, Copy, Debug)]
pub struct Luck(pub i32);

impl Luck {
    pub fn read(form: &mut Form) -> Result<Self, Refusal> {
        form.number(Key("luck", "the hero's total Luck"), -13..=13, 0).map(Self)
    }

    pub fn is_bad(self) -> bool {
        self.0 < 0
    }

    /// `0..n`, where good Luck nearly always pulls towards 0 (`rnl`).
    #[inline]
    pub fn below(self, n: i32, dice: &mut Dice) -> i32 {
        let mut hand = dice.handful();
        let plain = hand.below(n);
        let pull = if n <= 15 && self.0 >= -5 { self.0 / 3 } else { self.0 };
        if hand.one_in(50 - self.0) { plain } else { (plain - pull).clamp(0, n - 1) }
    }
}
