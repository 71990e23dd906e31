//! Luck that an action can change.

use super::super::luck::Luck;
use crate::model::{Form, Refusal};

/// The most that the hero has without a luckstone, either way.
const MOST: i32 = 10;
const LUCKSTONE: i32 = 3;

#[derive(Clone, Copy, Debug)]
pub struct Fortune {
    /// Some rules look at this part alone.
    pub own: i32,
    luckstone: i32,
}

impl Fortune {
    /// Only a total that needs a luckstone is taken to include one.
    pub fn read(form: &mut Form) -> Result<Self, Refusal> {
        let Luck(total) = Luck::read(form)?;
        let luckstone = if total.abs() > MOST { LUCKSTONE * total.signum() } else { 0 };
        Ok(Self { own: total - luckstone, luckstone })
    }

    #[inline(always)]
    pub fn total(self) -> Luck {
        Luck(self.own + self.luckstone)
    }

    /// `change_luck`.
    #[inline(always)]
    pub fn change(&mut self, by: i32) {
        self.own = (self.own + by).clamp(-MOST, MOST);
    }
}
