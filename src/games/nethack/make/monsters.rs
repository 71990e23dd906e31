//! New monsters (`makemon`): their birth, their temper and their companions.

use super::super::edition::Edition;
use super::super::hero::{Race, Role};
use super::super::stock::{Generation, Species, Trait};
use super::{Maker, Region};
use crate::model::{MonsterId, Place, Thing};

/// What becomes of a new monster and its things.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Birth {
    /// It lives on the level. The place is that of the object under a spider or a snake.
    On(Place),
    /// It is made for a statue, which gets its pack at this place. Its gold is lost.
    Statue(Place),
    /// It is removed at once, and leaves only what it lay on.
    Discarded,
    /// It is made during play, so it lies on nothing.
    InPlay,
}

impl Birth {
    pub const USUAL: Self = Self::On(Place::Floor);
}

impl Maker<'_> {
    /// Makes one monster with all that it brings, even if its species is extinct.
    #[inline]
    pub fn spawn(&mut self, species: MonsterId, birth: Birth) {
        self.bear(species, birth);
        let place = match birth {
            Birth::On(_) | Birth::InPlay => Place::Carried,
            Birth::Statue(inside) => inside,
            Birth::Discarded => return,
        };
        if self.tables.packs_matter(place) {
            let mut bearer = self.equip(species);
            if let Birth::Statue(_) = birth {
                bearer.gold = 0;
            }
            self.hand_over(&bearer, place);
        }
    }

    /// All of a birth but the pack.
    #[inline(always)]
    pub(super) fn bear(&mut self, species: MonsterId, birth: Birth) {
        self.births.add(species);
        let (lives, ground) = match birth {
            Birth::On(ground) => (true, Some(ground)),
            Birth::Statue(_) | Birth::Discarded => (false, Some(Place::Floor)),
            Birth::InPlay => (true, None),
        };
        if let Some(ground) = ground
            && self.stock.species[species].lies_on_an_object()
        {
            self.random_object(ground, true);
        }
        if lives && self.tables.lists_monsters {
            self.made.push(Thing::Monster(species));
        }
        if lives && self.tables.objects_matter(Place::Drops) {
            self.death_drop(species, Place::Drops);
            self.remains(species, Place::Drops);
        }
    }

    /// How many more of its kind come with a random monster. Those that would have been peaceful
    /// are already left out (`m_initgrp`).
    #[inline]
    pub fn companions(&mut self, species: MonsterId) -> u32 {
        use Generation::{LargeGroup, SmallGroup, VeryLargeGroup};
        let facts = &self.stock.species[species];
        if !facts.is(SmallGroup | LargeGroup | VeryLargeGroup) {
            return 0;
        }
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
        let halvings = match (self.tables.xl, self.stock.edition) {
            (..3, Edition::NetHack) => 2,
            (..5, _) => 1,
            _ => 0,
        };
        let called = (hand.between(1, most) >> halvings).max(1);
        (0..called).map(|_| u32::from(!self.peace_minded(facts))).sum()
    }

    /// Whether a new monster of this species is peaceful.
    pub(super) fn born_peaceful(&mut self, id: MonsterId) -> bool {
        let (species, hero) = (&self.stock.species[id], self.tables.hero);
        let feud = (species.symbol == 'o' && hero.race == Race::Elf)
            || (id == self.tables.kits.cast.master_of_thieves && hero.role == Role::Tourist);
        let own_unicorn = species.symbol == 'u'
            && species.has(Trait::LikesGems)
            && species.alignment.signum() == hero.align.sign();
        species.has(Trait::TakesBribes) || own_unicorn || (!feud && self.peace_minded(species))
    }

    #[inline]
    fn peace_minded(&mut self, species: &Species) -> bool {
        let tables = self.tables;
        let (theirs, ours) = (species.alignment.signum(), tables.hero.align.sign());
        // An elf and a drow are one race, but no friends.
        let estranged = self.stock.edition == Edition::SlashEm
            && matches!(tables.hero.race, Race::Elf | Race::Drow)
            && species.has(Trait::Elf)
            && theirs * ours < 0;
        let holds_the_amulet = matches!(tables.site.region, Region::Plane(_));
        if species.has(Trait::AlwaysPeaceful | Trait::AlwaysHostile) {
            species.has(Trait::AlwaysPeaceful)
        } else if species.has(Trait::QuestLeader | Trait::QuestGuardian) {
            true
        } else if species.has(Trait::QuestNemesis) || estranged {
            false
        } else if species.has(tables.race.friends) {
            true
        } else if species.has(tables.race.foes)
            || theirs != ours
            || (theirs < 0 && holds_the_amulet)
        {
            false
        } else {
            species.has(Trait::Minion)
                || !(self.dice.one_in(16 + i32::from(tables.role.record))
                    || self.dice.one_in(2 + i32::from(species.alignment).abs()))
        }
    }
}
