//! The hero's standing with their god, the prayer timeout (`rnz`), and a god's wrath (`angrygods`).

use super::fortune::Fortune;
use crate::model::{Form, Key, Refusal};
use crate::random::Dice;

/// The alignment records at which the game's opinion of the hero rises.
pub const STRIDENT: i32 = 4;
pub const DEVOUT: i32 = 14;
pub const PIOUS: i32 = 20;

#[derive(Clone, Copy, Debug)]
pub struct Standing {
    pub xl: i32,
    pub luck: Fortune,
    pub record: i32,
    pub anger: i32,
    pub timeout: i32,
}

/// In the order of the anger that each takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Wrath {
    Displeased,
    Drained,
    Curse,
    Punished,
    Minion,
    Death,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deity {
    Own,
    /// Moloch too.
    Other,
}

pub fn record(form: &mut Form) -> Result<i32, Refusal> {
    form.number(Key("record", "the hero's alignment record"), -1000..=1000, 10)
}

impl Standing {
    /// `usual`, multiplied or divided by a factor with a long tail (`rnz`).
    #[inline]
    pub fn about(&self, usual: i32, dice: &mut Dice) -> i32 {
        let mut tail = 1;
        while tail < (self.xl / 3).max(5) && dice.one_in(4) {
            tail += 1;
        }
        let mut hand = dice.handful();
        let thousandths = hand.between(1000, 1999) * tail;
        if hand.one_in(2) { usual * thousandths / 1000 } else { usual * 1000 / thousandths }
    }

    /// What an insult or a prayer that comes too soon does before the wrath (`gods_upset`).
    #[inline]
    pub fn upset(&mut self, god: Deity) {
        self.anger = if god == Deity::Own { self.anger + 1 } else { (self.anger - 1).max(0) };
    }

    /// The sides of the die that picks the wrath.
    #[inline]
    fn fury(&self, god: Deity) -> i32 {
        let luck = self.luck.total().0;
        let fury = match god {
            Deity::Own if luck > 0 || self.record >= STRIDENT => 3 * self.anger - luck / 3,
            Deity::Own => 3 * self.anger - luck,
            Deity::Other if luck > 0 => self.record / 2 - luck / 3,
            Deity::Other => self.record / 2 - luck,
        };
        fury.clamp(1, 15)
    }

    pub fn worst_wrath(&self, god: Deity) -> Wrath {
        Wrath::of_roll(self.fury(god))
    }

    #[inline]
    pub fn suffer(&mut self, god: Deity, dice: &mut Dice) -> Wrath {
        let wrath = Wrath::of_roll(dice.die(self.fury(god)));
        self.xl = (self.xl - i32::from(wrath == Wrath::Drained)).max(1);
        self.timeout = if wrath == Wrath::Death { 0 } else { self.about(300, dice) };
        wrath
    }
}

impl Wrath {
    #[inline]
    fn of_roll(roll: i32) -> Self {
        match roll {
            ..=2 => Self::Displeased,
            3 | 4 => Self::Drained,
            5 | 6 => Self::Curse,
            7 => Self::Punished,
            8 | 9 => Self::Minion,
            _ => Self::Death,
        }
    }
}
