//! A table of objects with those that do not matter sifted out.

use super::super::stock::ClassTable;
use super::draws::Draws;
use crate::model::ObjectId;
use crate::random::{Dice, Odds, Streak, Weighted};

/// Above this chance that a draw matters, it is quicker to draw first and ask afterwards.
const DENSE: f64 = 0.25;

pub enum Sieve {
    Closed,
    Sparse {
        odds: Odds,
        streak: Streak,
        kept: Weighted<ObjectId>,
    },
    /// It lets everything through.
    Open(&'static Weighted<ObjectId>),
}

impl Sieve {
    pub fn new(
        draws: &'static Draws,
        table: ClassTable,
        matters: impl Fn(ObjectId) -> bool,
    ) -> Self {
        let kept: Vec<_> = draws.chances(table).filter(|&(object, _)| matters(object)).collect();
        let chance: f64 = kept.iter().map(|entry| entry.1).sum();
        if chance > DENSE {
            return Self::Open(draws.of_table(table));
        }
        let sparse =
            |kept| Self::Sparse { odds: Odds::new(chance), streak: Streak::new(chance), kept };
        Weighted::new(kept).map_or(Self::Closed, sparse)
    }

    #[inline]
    pub fn is_closed(&self) -> bool {
        matches!(self, Self::Closed)
    }

    /// One draw, unless it is sifted out.
    #[inline(always)]
    pub fn draw(&self, dice: &mut Dice) -> Option<ObjectId> {
        match self {
            Self::Closed => None,
            Self::Sparse { odds, kept, .. } => dice.happens(*odds).then(|| kept.draw(dice)),
            Self::Open(all) => Some(all.draw(dice)),
        }
    }

    /// How many of `draws` get through, and the table that says what each of those is.
    #[inline(always)]
    pub fn sift(&self, dice: &mut Dice, draws: u32) -> Option<(u32, &Weighted<ObjectId>)> {
        match self {
            Self::Closed => None,
            Self::Sparse { streak, kept, .. } => Some((streak.count(dice, draws), kept)),
            Self::Open(all) => Some((draws, all)),
        }
    }
}
