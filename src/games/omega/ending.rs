//! How duels end, and the outcomes that follow.

use super::status::Status;
use crate::model::{Batch, outcomes};
use std::ops::Range;

outcomes! {
    pub enum Outcome {
        Win = Event("win", "the monster dies, whether or not its poison then kills him"),
        Death = Event("death", "the hero dies first"),
        Other = Event("other", "30 minutes pass"),
        DeathAfter = Event("death-after", "he wins, and then the poison kills him"),
        Poisoned = Event("poisoned", "he is poisoned at some point"),
        Slept = Event("slept", "he is put to sleep at some point"),
        Remains = Event("remains", "he wins, and there is a corpse"),
        Ticks = Amount("ticks", "how long it lasts; a minute has 61"),
        Damage = Amount("damage", "hit points missing at the end, before any leftover poison"),
        Survive = Event("survive", "he wins, and lives through any poison"),
    }
}

/// How many fights are played before their outcomes are written.
pub const AT_ONCE: usize = 256;

/// A fight at the moment that it ends.
pub struct Ending {
    pub hero: Status,
    pub minute: i32,
    pub ticks: u32,
    pub won: bool,
    pub poisoned: bool,
    pub slept: bool,
    /// Whether the monster leaves a corpse, if it is dead.
    pub corpse: bool,
}

/// Some endings, field by field. Writing ten outcomes after each fight is slow,
/// because a batch's columns compete for the same lines of the cache.
pub struct Endings {
    healthy: Status,
    hp: [i32; AT_ONCE],
    poison: [i32; AT_ONCE],
    minute: [u8; AT_ONCE],
    ticks: [u32; AT_ONCE],
    won: [bool; AT_ONCE],
    poisoned: [bool; AT_ONCE],
    slept: [bool; AT_ONCE],
    corpse: [bool; AT_ONCE],
}

impl Endings {
    pub fn new(healthy: Status) -> Self {
        let [won, poisoned, slept, corpse] = [[false; AT_ONCE]; 4];
        let ([hp, poison], minute, ticks) = ([[0; AT_ONCE]; 2], [0; AT_ONCE], [0; AT_ONCE]);
        Self { healthy, hp, poison, minute, ticks, won, poisoned, slept, corpse }
    }

    #[inline(always)]
    pub fn set(&mut self, at: usize, ending: Ending) {
        self.hp[at] = ending.hero.hp;
        self.poison[at] = ending.hero.poison;
        self.minute[at] = ending.minute as u8;
        self.ticks[at] = ending.ticks;
        self.won[at] = ending.won;
        self.poisoned[at] = ending.poisoned;
        self.slept[at] = ending.slept;
        self.corpse[at] = ending.corpse;
    }

    /// Writes the first endings as the outcomes of these trials.
    pub fn record(&self, batch: &mut Batch, trials: Range<usize>) {
        let Self { healthy, hp, won, .. } = self;
        let dies_after = self.deaths_after(trials.len());
        let mut columns = Columns { batch, trials };
        columns.fill(Outcome::Win, |at| won[at]);
        columns.fill(Outcome::Death, |at| hp[at] <= 0);
        columns.fill(Outcome::Other, |at| !won[at] & (hp[at] > 0));
        columns.fill(Outcome::DeathAfter, |at| dies_after[at]);
        columns.fill(Outcome::Poisoned, |at| self.poisoned[at]);
        columns.fill(Outcome::Slept, |at| self.slept[at]);
        columns.fill(Outcome::Remains, |at| won[at] & self.corpse[at]);
        columns.fill(Outcome::Ticks, |at| self.ticks[at]);
        columns.fill(Outcome::Damage, |at| (healthy.hp - hp[at].max(0)) as u32);
        columns.fill(Outcome::Survive, |at| won[at] & !dies_after[at]);
    }

    fn deaths_after(&self, count: usize) -> [bool; AT_ONCE] {
        // The poisoned winners are listed first, with no branch for the processor to guess wrong.
        let (mut sick, mut listed) = ([0; AT_ONCE], 0);
        for at in 0..count.min(AT_ONCE) {
            sick[listed % AT_ONCE] = at;
            listed += usize::from(self.won[at] & (self.poison[at] > 0));
        }
        let mut dies = [false; AT_ONCE];
        for &at in &sick[..listed] {
            // No monster both poisons and drains or infects, so the rest of him is as it was.
            let hero = Status { hp: self.hp[at], poison: self.poison[at], ..self.healthy };
            dies[at] = !hero.outlives_poison(self.minute[at].into());
        }
        dies
    }
}

struct Columns<'b> {
    batch: &'b mut Batch,
    trials: Range<usize>,
}

impl Columns<'_> {
    #[inline(always)]
    fn fill<N: Into<u32>>(&mut self, outcome: Outcome, number: impl Fn(usize) -> N) {
        let cells = &mut self.batch.column_mut(outcome)[self.trials.clone()];
        for (at, cell) in (0..AT_ONCE).zip(cells) {
            *cell = number(at).into();
        }
    }
}
