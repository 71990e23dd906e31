//! Which artifact a god gives (`mk_artifact`).

use super::everyday_data::EverydayData;
use crate::games::nethack::GameData;
use crate::games::nethack::hero::{Align, Hero};
use crate::model::{ArtifactId, Id};
use crate::random::Dice;

/// Some artifacts, a bit for each.
#[derive(Clone, Copy, Debug, Default)]
pub struct ArtifactSet(u128);

/// What one hero can be given.
pub struct Gifts {
    /// By each god, in the order of [`Align`].
    aligned: [ArtifactSet; 3],
    unaligned: ArtifactSet,
    /// The role's own, which takes the alignment that the hero starts with.
    own: ArtifactSet,
}

impl ArtifactSet {
    pub fn len(self) -> i32 {
        self.0.count_ones() as i32
    }

    fn insert(&mut self, artifact: ArtifactId) {
        self.0 |= 1 << artifact.index();
    }

    fn pick(self, dice: &mut Dice) -> Option<ArtifactId> {
        let without_lowest = |bits: u128, _| bits & (bits - 1);
        let rest = (0..dice.below(self.len())).fold(self.0, without_lowest);
        (rest != 0).then(|| ArtifactId::at(rest.trailing_zeros() as usize))
    }
}

impl Gifts {
    pub fn new(game: &GameData, data: &EverydayData, hero: Hero) -> Self {
        let (aligned, unaligned, own) = Default::default();
        let mut gifts = Self { aligned, unaligned, own };
        let foes = game.race(hero.race).foes;
        for (id, pedigree) in data.artifacts.iter() {
            match pedigree.align {
                _ if !game.artifacts[id].random || !pedigree.race.is_disjoint(foes) => {}
                None => gifts.unaligned.insert(id),
                Some(_) if pedigree.role == Some(hero.role) => {
                    gifts.own.insert(id);
                    gifts.aligned[hero.align as usize].insert(id);
                }
                Some(align) => gifts.aligned[align as usize].insert(id),
            }
        }
        gifts
    }

    /// How many a god can give in all. Without an aligned one to begin with, none.
    pub fn most(&self, god: Align) -> i32 {
        let aligned = self.aligned[god as usize].len();
        if aligned == 0 { 0 } else { aligned + self.unaligned.len() }
    }

    /// The role's own comes first, and unaligned ones wait for the second gift.
    #[inline]
    pub fn give(&self, god: Align, given: &mut ArtifactSet, dice: &mut Dice) -> Option<ArtifactId> {
        let unaligned = if given.0 == 0 { 0 } else { self.unaligned.0 };
        let left = (self.aligned[god as usize].0 | unaligned) & !given.0;
        let first = left & self.own.0;
        ArtifactSet(if first == 0 { left } else { first })
            .pick(dice)
            .inspect(|&it| given.insert(it))
    }
}
