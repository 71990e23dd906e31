//! The monsters that come while the hero is on a level (`moveloop`).

use super::{Birthplace, Maker};
use crate::games::nethack::GameData;
use crate::model::{Attitude, MonsterId, Place, Turns, Wants};
use crate::random::Geometric;

/// How often they come.
#[derive(Clone, Copy, Debug)]
pub enum Pace {
    Usual,
    BelowCastle,
    /// The Sanctum and the Planes cannot be reached before it.
    AfterInvocation,
}

pub struct Wanderers {
    turns: Turns,
    /// The turns between two of them, at each pace.
    gaps: [Geometric; 3],
}

impl Wanderers {
    /// `None` if none comes, or if nothing that one could bring is wanted.
    pub fn new(data: &GameData, turns: Turns, wants: &Wants) -> Option<Self> {
        let odds = data.rules.wanderer;
        let paces = [odds.usual, odds.below_castle, odds.after_invocation];
        let matter =
            wants.monsters.any() || wants.reaches(Place::Carried) || wants.reaches(Place::Drops);
        (matter && !turns.is_zero())
            .then(|| Self { turns, gaps: paces.map(|chance| Geometric::new(chance.get())) })
    }

    /// Roughly how many nanoseconds they add to a level: one comes in 70 turns, and takes about 35.
    pub fn effort(&self) -> u64 {
        u64::from(self.turns.0) / 2
    }

    /// Adds all who come to the level that was just made.
    pub fn come(&self, maker: &mut Maker, pace: Pace) {
        let mut now = 0;
        while let Some(turn) = self.gaps[pace as usize].next(&mut maker.dice, now, self.turns.0) {
            maker.wanderer();
            now = turn + 1;
        }
    }
}

impl Maker<'_> {
    /// Makes a random monster and its group during play. It returns their species and their number.
    #[inline]
    pub fn wanderer(&mut self) -> Option<(MonsterId, u32)> {
        let species = self.newcomer()?;
        let count = 1 + self.companions(species);
        self.is_wandering = true;
        for number in 0..count {
            let attitude = (number > 0).then_some(Attitude::Hostile);
            self.give_birth(species, None, Birthplace { attitude, ..Birthplace::IN_PLAY });
        }
        self.is_wandering = false;
        Some((species, count))
    }
}
