//! A table of objects with those that do not matter sifted out.

use super::super::stock::ClassTable;
use super::draws::Draws;
use crate::model::ObjectId;
use crate::random::{Dice, Geometric, Odds, Weighted};

/// Above this chance that a draw matters, it is quicker to draw first and ask afterwards.
const DENSE: f64 = 0.25;

/// A chest makes at most this many draws.
const FEW: usize = 5;

pub enum Sieve {
    Closed,
    Sparse {
        chance: f64,
        /// By the number of draws, the odds that any of them gets through.
        any: [Odds; FEW + 1],
        streak: Geometric,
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
        let mut none = 1.0;
        let any = std::array::from_fn(|_| {
            let any = Odds::new(1.0 - none);
            none *= 1.0 - chance;
            any
        });
        let sparse = |kept| Self::Sparse { chance, any, streak: Geometric::new(chance), kept };
        Weighted::new(kept).map_or(Self::Closed, sparse)
    }

    #[inline]
    pub fn is_closed(&self) -> bool {
        matches!(self, Self::Closed)
    }

    /// The chance that a draw gets through, and the table of those that do.
    #[inline(always)]
    pub fn passage(&self) -> Option<(f64, &Weighted<ObjectId>)> {
        match self {
            Self::Closed => None,
            Self::Sparse { chance, kept, .. } => Some((*chance, kept)),
            Self::Open(all) => Some((1.0, all)),
        }
    }

    /// One draw, unless it is sifted out.
    #[inline(always)]
    pub fn draw(&self, dice: &mut Dice) -> Option<ObjectId> {
        match self {
            Self::Closed => None,
            Self::Sparse { any, kept, .. } => dice.happens(any[1]).then(|| kept.draw(dice)),
            Self::Open(all) => Some(all.draw(dice)),
        }
    }

    /// How many of `draws` get through, and the table that says what each of those is.
    #[inline(always)]
    pub fn sift(&self, dice: &mut Dice, draws: u32) -> Option<(u32, &Weighted<ObjectId>)> {
        match self {
            Self::Closed => None,
            // A few draws are settled without the streak's table, which is seldom in the cache.
            Self::Sparse { any, streak, kept, .. } if draws as usize <= FEW => {
                let fate = dice.clone();
                if !dice.happens(any[draws as usize]) {
                    return None;
                }
                // The same roll tells which draw was the first to get through.
                let first = (1..draws).find(|&n| fate.clone().happens(any[n as usize]));
                Some((1 + first.map_or(0, |first| streak.count(dice, draws - first)), kept))
            }
            Self::Sparse { streak, kept, .. } => Some((streak.count(dice, draws), kept)),
            Self::Open(all) => Some((draws, all)),
        }
    }
}
