//! Extinction (`propagate`): a species dies out on a level after so many births, and a unique one
//! in a game.

use crate::games::nethack::data::{Generation, Species, Things};
use crate::model::{IdVec, MonsterId};

pub const USUAL_LIMIT: u8 = 120;

/// Counts carry the number of their level, so that a new level clears nothing.
pub struct Births {
    counts: IdVec<MonsterId, BirthCount>,
    /// The unique monsters of this game.
    pub uniques: Vec<MonsterId>,
    level: u32,
    /// The level on which a species last reached its limit.
    last_extinction: u32,
}

#[derive(Clone, Copy)]
struct BirthCount {
    level: u32,
    born: u16,
    /// 0 if there is none.
    limit: u8,
    is_unique: bool,
}

/// How many of a species one level can have. One that is never random has no limit.
pub fn birth_limit(species: &Species) -> Option<u8> {
    let is_limited = !species.is(Generation::Unique | Generation::NotRandom);
    is_limited.then(|| species.births.unwrap_or(USUAL_LIMIT))
}

impl Births {
    pub fn new(things: &Things) -> Self {
        let counts = things.species.map(|species| BirthCount {
            level: 0,
            born: 0,
            limit: birth_limit(species).unwrap_or(0),
            is_unique: species.is(Generation::Unique),
        });
        Self { counts, uniques: Vec::with_capacity(256), level: 1, last_extinction: 0 }
    }

    #[inline]
    pub fn begin_level(&mut self) {
        self.level += 1;
    }

    #[inline(always)]
    pub fn add(&mut self, species: MonsterId) {
        let count = &mut self.counts[species];
        let earlier = if count.level == self.level { count.born } else { 0 };
        (count.level, count.born) = (self.level, earlier.saturating_add(1));
        if count.born == u16::from(count.limit) {
            self.last_extinction = self.level;
        }
        if count.is_unique && !self.uniques.contains(&species) {
            self.uniques.push(species);
        }
    }

    /// Whether any species but a unique one is extinct.
    #[inline(always)]
    pub fn any_died_out_here(&self) -> bool {
        self.last_extinction == self.level
    }

    #[inline(always)]
    pub fn is_extinct(&self, species: MonsterId) -> bool {
        match self.counts[species] {
            BirthCount { is_unique: true, .. } => self.uniques.contains(&species),
            BirthCount { level, born, limit, .. } => {
                (limit > 0) & (level == self.level) & (born >= limit.into())
            }
        }
    }
}
