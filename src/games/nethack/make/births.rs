//! Extinction: a species dies out on a level after so many births, and a unique one in a game.

use super::super::stock::{Generation, Stock};
use crate::model::{IdVec, MonsterId};

const USUAL_LIMIT: u8 = 120;

/// Counts carry the time of their last birth, so that a new level clears nothing.
pub struct Births {
    counts: IdVec<MonsterId, Count>,
    /// When this level began, then when this game did.
    began: [u32; 2],
    /// When a species last reached its limit.
    last_extinction: u32,
}

#[derive(Clone, Copy)]
struct Count {
    time: u32,
    born: u16,
    limit: u8,
    unique: bool,
}

impl Births {
    pub fn new(stock: &Stock) -> Self {
        let counts = stock.species.map(|species| {
            let unique = species.is(Generation::Unique);
            let limit = match () {
                () if unique => 1,
                () if species.is(Generation::NotRandom) => 0,
                () => species.births.unwrap_or(USUAL_LIMIT),
            };
            Count { time: 0, born: 0, limit, unique }
        });
        Self { counts, began: [1; 2], last_extinction: 0 }
    }

    #[inline]
    pub fn begin_level(&mut self) {
        self.began[0] += 1;
    }

    #[inline]
    pub fn begin_game(&mut self) {
        self.began = [self.began[0] + 1; 2];
    }

    #[inline(always)]
    fn born(&self, count: Count) -> u16 {
        if count.time >= self.began[usize::from(count.unique)] { count.born } else { 0 }
    }

    #[inline(always)]
    pub fn add(&mut self, species: MonsterId) {
        let count = self.counts[species];
        let born = self.born(count).saturating_add(1);
        (self.counts[species].time, self.counts[species].born) = (self.began[0], born);
        if born == u16::from(count.limit) {
            self.last_extinction = self.began[0];
        }
    }

    /// False if only unique species, made on other levels, can be extinct.
    #[inline(always)]
    pub fn any_died_out_here(&self) -> bool {
        self.last_extinction == self.began[0]
    }

    /// A species with no limit is never extinct.
    #[inline(always)]
    pub fn is_extinct(&self, species: MonsterId) -> bool {
        let count = self.counts[species];
        count.limit > 0 && self.born(count) >= count.limit.into()
    }
}
