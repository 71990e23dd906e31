//! The hero's Luck.

use crate::games::nethack::data::{LuckPull, LuckRules};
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
    pub fn below(self, n: i32, rules: LuckRules, dice: &mut Dice) -> i32 {
        let mut hand = dice.handful();
        let plain = hand.below(n);
        let (pull, fails_one_in) = match rules.pull {
            LuckPull::Truncated if n <= 15 && self.0 >= -5 => (self.0 / 3, 50 - self.0),
            LuckPull::Truncated => (self.0, 50 - self.0),
            LuckPull::Rounded => {
                let pull = if n <= 15 { (self.0 + self.0.signum()) / 3 } else { self.0 };
                (pull, 37 + pull.abs())
            }
        };
        if hand.one_in(fails_one_in) { plain } else { (plain - pull).clamp(0, n - 1) }
    }
}
