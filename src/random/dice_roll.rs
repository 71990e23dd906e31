//! A number that is rolled, in the one notation that data files use.

use super::{Dice, Distribution, Handful};
use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

/// No number in a roll is further from zero, so that sums and products of rolls cannot overflow.
const LARGEST: i32 = 30_000;
/// More would take too long to work out.
const MOST_DICE: u8 = 100;

/// `3`, `6..11`, `2d5` or `2d5+9`. With ` at 1/6` after it, it is 1 the other five times in six.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DiceRoll {
    least: i32,
    /// Each die adds from 0 to one less than this.
    sides: i32,
    dice: u8,
    one_in: u8,
}

impl DiceRoll {
    pub const fn exactly(number: i32) -> Self {
        Self::between(number, number)
    }

    /// Any of `low..=high`, evenly. If that is empty, `low`.
    pub const fn between(low: i32, high: i32) -> Self {
        let sides = if high > low { high - low + 1 } else { 1 };
        Self { least: low, sides, dice: 1, one_in: 1 }
    }

    pub const fn die(sides: i32) -> Self {
        Self::between(1, sides)
    }

    #[inline(always)]
    pub fn roll(mut self, dice: &mut Dice) -> i32 {
        for _ in 1..self.dice {
            self.least += dice.below(self.sides);
        }
        self.roll_one_die(&mut dice.handful())
    }

    /// The sum of so many rolls.
    #[inline]
    pub fn sum(self, rolls: i32, dice: &mut Dice) -> i32 {
        /// Four dice of this many sides are as much as one draw gives.
        const MOST_SIDES: i32 = 1 << 10;
        if self.one_in > 1 || self.sides > MOST_SIDES {
            return (0..rolls).map(|_| self.roll(dice)).sum();
        }
        let (mut sum, mut left) = (rolls.max(0) * self.least, rolls * i32::from(self.dice));
        while left > 0 {
            let mut hand = dice.handful();
            for die in 0..4 {
                sum += hand.index(self.sides as usize) as i32 * i32::from(die < left);
            }
            left -= 4;
        }
        sum
    }

    /// The same as `roll` for a roll of [one die](Self::is_one_die), as part of a draw.
    #[inline(always)]
    pub fn roll_one_die(self, hand: &mut Handful) -> i32 {
        let rolled = self.least + hand.below(self.sides);
        if hand.one_in(self.one_in.into()) { rolled } else { 1 }
    }

    pub fn is_one_die(self) -> bool {
        self.dice == 1
    }

    /// From the least that it can give to the most.
    pub fn range(self) -> RangeInclusive<i32> {
        let (low, high) = (self.least, self.least + i32::from(self.dice) * (self.sides - 1));
        if self.one_in == 1 { low..=high } else { low.min(1)..=high.max(1) }
    }

    /// Its value, if it always gives the same.
    pub fn constant(self) -> Option<i32> {
        let (low, high) = self.range().into_inner();
        (low == high).then_some(low)
    }

    /// As spoilers write damage, where one die is `1d6` and not `1-6`.
    pub fn as_dice(self) -> String {
        match (self, self.least - 1) {
            (Self { sides: sides @ 2.., dice: 1, one_in: 1, .. }, 0) => format!("1d{sides}"),
            (Self { sides: sides @ 2.., dice: 1, one_in: 1, .. }, plus) => {
                format!("1d{sides}{plus:+}")
            }
            _ => self.to_string(),
        }
    }

    pub fn distribution(self) -> Distribution {
        if self.dice == 1 && self.one_in == 1 {
            return Distribution::even(self.range());
        }
        let dice = Distribution::even(0..=self.sides - 1).times(self.dice.into());
        let share = 1.0 / f64::from(self.one_in);
        dice.map(|sum| self.least + sum).scaled(share).chain([(1, 1.0 - share)]).collect()
    }
}

impl FromStr for DiceRoll {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let number = |text: &str| text.parse().ok().filter(|n| (-LARGEST..=LARGEST).contains(n));
        let read = || {
            let (roll, one_in) = text.split_once(" at 1/").unwrap_or((text, "1"));
            let roll = if let Some((dice, rest)) = roll.split_once('d') {
                let (sides, plus) = rest.split_at(rest.find(['+', '-']).unwrap_or(rest.len()));
                let dice: u8 = if dice.is_empty() { 1 } else { dice.parse().ok()? };
                let least = i32::from(dice) + if plus.is_empty() { 0 } else { number(plus)? };
                Self { least, sides: number(sides)?, dice, one_in: 1 }
            } else {
                let (low, high) = roll.split_once("..").unwrap_or((roll, roll));
                let (low, high) = (number(low)?, number(high)?);
                (low <= high).then(|| Self::between(low, high))?
            };
            let roll = Self { one_in: one_in.parse().ok()?, ..roll };
            let is_sound =
                roll.sides > 0 && (1..=MOST_DICE).contains(&roll.dice) && roll.one_in > 0;
            (is_sound && *roll.range().end() <= LARGEST).then_some(roll)
        };
        read().ok_or_else(|| {
            format!("`{text}` is not a roll such as 3, 6..11, 2d5+9 or 2 at 1/6, up to {LARGEST}")
        })
    }
}

/// In words for people.
impl fmt::Display for DiceRoll {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let roll = match (*self, self.least - i32::from(self.dice)) {
            (Self { least, sides: 1, .. }, _) => least.to_string(),
            (Self { least, sides, dice: 1, .. }, _) => format!("{least}-{}", least + sides - 1),
            (Self { sides, dice, .. }, 0) => format!("{dice}d{sides}"),
            (Self { sides, dice, .. }, plus) => format!("{dice}d{sides}{plus:+}"),
        };
        match self.one_in {
            1 => roll.fmt(formatter),
            one_in => write!(formatter, "1, or {roll} one time in {one_in}"),
        }
    }
}

#[test]
fn each_way_of_writing_a_roll_gives_its_range() {
    let range = |text: &str| text.parse::<DiceRoll>().ok().map(DiceRoll::range);
    let read = ["3", "-1..3", "d6", "2d5+9", "2d4-2", "2 at 1/6"].map(range);
    assert_eq!(read, [3..=3, -1..=3, 1..=6, 11..=19, 0..=6, 1..=2].map(Some));
    assert_eq!(["", "3..1", "0d6", "d0", "2 at 1/0", "99999"].map(range), [const { None }; 6]);
}
