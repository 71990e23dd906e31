//! Whether a new monster is peaceful (`peace_minded`), and how many come with it (`m_initgrp`).

use super::Maker;
use crate::games::nethack::data::Generation::{LargeGroup, SmallGroup, VeryLargeGroup};
use crate::games::nethack::data::{Species, Trait};
use crate::games::nethack::hero::{Race, Role};
use crate::model::{Attitude, MonsterId, Thing};

impl Maker<'_> {
    /// How many more of its kind come with a random monster. Those that would have been peaceful
    /// are not made.
    #[inline(always)]
    pub fn companions(&mut self, species: MonsterId) -> u32 {
        let facts = &self.data.species[species];
        if facts.is(SmallGroup | LargeGroup | VeryLargeGroup) { self.group_size(facts) } else { 0 }
    }

    fn group_size(&mut self, facts: &Species) -> u32 {
        let mut hand = self.dice.handful();
        let most = if facts.is(SmallGroup) && hand.one_in(2) {
            3
        } else if !facts.is(LargeGroup | VeryLargeGroup) {
            return 0;
        } else if !facts.is(LargeGroup) && !hand.one_in(3) {
            20
        } else if !hand.one_in(3) {
            10
        } else {
            3
        };
        let (group, xl) = (self.data.rules.group, self.rules.xl);
        let divisor = match () {
            () if xl < group.quartered_below.into() => 4,
            () if xl < group.halved_below.into() => 2,
            () => 1,
        };
        let called = (hand.between(1, most) / divisor).max(1);
        (0..called).map(|_| u32::from(!self.is_peace_minded(facts))).sum()
    }

    /// Gives each listed monster that has no attitude yet the one that it is born with.
    pub fn temper(&mut self) {
        for at in 0..self.made.len() {
            if let Thing::Monster(species, None) = self.made[at] {
                let is_peaceful = self.is_born_peaceful(species);
                let attitude = if is_peaceful { Attitude::Peaceful } else { Attitude::Hostile };
                self.made[at] = Thing::Monster(species, Some(attitude));
            }
        }
    }

    /// Whether a new monster of this species is peaceful, once `makemon` has had its say.
    pub fn is_born_peaceful(&mut self, id: MonsterId) -> bool {
        let (species, hero) = (&self.data.species[id], self.rules.hero);
        if id == self.data.ids.angel
            && self.dice.happens(self.data.rules.monster.roaming_angel.odds())
        {
            let (is_coaligned, is_renegade) = (self.dice.one_in(3), self.dice.one_in(3));
            return is_coaligned != is_renegade;
        }
        let has_feud = (species.symbol == 'o' && hero.race == Race::Elf)
            || (id == self.data.ids.master_of_thieves && hero.role == Role::Tourist);
        let is_own_unicorn =
            species.is_unicorn() && species.alignment.signum() == hero.align.sign();
        species.has(Trait::TakesBribes)
            || is_own_unicorn
            || (!has_feud && self.is_peace_minded(species))
    }

    #[inline]
    pub(super) fn is_peace_minded(&mut self, species: &Species) -> bool {
        if species.has(Trait::AlwaysPeaceful | Trait::AlwaysHostile) {
            return species.has(Trait::AlwaysPeaceful);
        }
        let hero = self.rules.hero;
        let (race, theirs, ours) =
            (self.data.race(hero.race), species.alignment.signum(), hero.align.sign());
        let holds_the_amulet = self.rules.level.region.is_plane();
        if species.has(Trait::QuestLeader | Trait::QuestGuardian) {
            true
        } else if species.has(Trait::QuestNemesis)
            || (species.has(race.rivals) && theirs * ours < 0)
        {
            false
        } else if species.has(race.friends) {
            true
        } else if species.has(race.foes) || theirs != ours || (theirs < 0 && holds_the_amulet) {
            false
        } else {
            species.has(Trait::Minion)
                || !(self.dice.one_in(16 + i32::from(self.data.role(hero.role).record))
                    || self.dice.one_in(2 + i32::from(species.alignment).abs()))
        }
    }
}
