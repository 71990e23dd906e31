//! What a new object is of, and whether it is poisoned, locked, trapped or proofed (`mksobj`).
//! None of it is rolled unless the question asks about [`Aspect::Particulars`].

use super::Maker;
use crate::games::nethack::data::{Generation, Resistance, Size, Trait};
use crate::games::nethack::dungeon::Region;
use crate::model::{Aspect, Details, Filling, MonsterId, ObjectId, Particulars, Quality};
use crate::random::Chance;
use enumset::EnumSet;

impl Maker<'_> {
    #[inline(always)]
    pub fn is_particular(&self) -> bool {
        self.aspects.contains(Aspect::Particulars)
    }

    /// Those of a new object of this kind.
    #[inline(always)]
    pub fn particulars(&mut self, object: ObjectId) -> Particulars {
        if self.is_particular() { self.roll_particulars(object) } else { Particulars::NONE }
    }

    #[cold]
    fn roll_particulars(&mut self, object: ObjectId) -> Particulars {
        let (ids, rules) = (&self.data.ids, &self.data.details);
        let mut qualities = EnumSet::new();
        if rules.is_poisonable[object] {
            qualities |= self.quality(Quality::Poisoned, rules.poisoned);
        } else if object == ids.chest || object == ids.large_box {
            qualities |= self.quality(Quality::Locked, self.data.rules.boxes.locked);
            qualities |= self.quality(Quality::Trapped, rules.trapped);
        } else if object == rules.ids.splint_mail && self.is_lacquered() {
            qualities |= Quality::Erodeproof;
        }
        let species = match object {
            _ if object == rules.ids.tin && self.dice.happens(rules.spinach.odds()) => {
                return Particulars::new(qualities, Filling::Spinach);
            }
            _ if object == rules.ids.tin => self.meat(),
            _ if object == rules.ids.egg => self.embryo(),
            _ if object == ids.corpse => Some(self.carcass()),
            _ if object == ids.figurine => Some(self.figure()),
            _ if object == ids.statue => Some(self.sitter(false)),
            _ => None,
        };
        Particulars::new(qualities, species.map_or(Filling::Nothing, Filling::Species))
    }

    /// The quality, if its chance comes up. Nothing is rolled for a question that cannot tell.
    #[inline]
    pub fn quality(&mut self, quality: Quality, chance: Chance) -> EnumSet<Quality> {
        let has = self.is_particular() && self.dice.happens(chance.odds());
        if has { quality.into() } else { EnumSet::new() }
    }

    /// The particulars that were rolled, but for what a kit or a level states.
    #[cold]
    pub fn stated(&mut self, rolled: Particulars, details: &Details) -> Particulars {
        let filling = match details.filling {
            Some(Filling::Anyone) => {
                let species = self.captive();
                Filling::Species(*self.latest_sitter.insert(species))
            }
            Some(Filling::Petrified) => Filling::Species(self.sitter(true)),
            stated => stated.unwrap_or(rolled.filling()),
        };
        rolled.with(details.with).without(details.without).of(filling)
    }

    /// On the first turn, and in the samurai's own quest.
    fn is_lacquered(&self) -> bool {
        let level = self.rules.level;
        self.rules.hero.role == self.data.details.lacquered_for
            && (level.region == Region::Quest || level.region == Region::Doom && level.number == 1)
    }

    /// The first of so many random species of which `take` makes something.
    fn first_of(
        &mut self,
        draws: u32,
        take: fn(&mut Self, MonsterId) -> Option<MonsterId>,
    ) -> Option<MonsterId> {
        (0..draws).find_map(|_| {
            let species = self.random_likeness();
            take(self, species)
        })
    }

    /// The species of the corpse that a monster can leave.
    pub fn corpse_of(&self, species: MonsterId) -> Option<MonsterId> {
        let body = self.data.details.other_corpse(species).unwrap_or(species);
        Some(body).filter(|&body| !self.data.species[body].is(Generation::NoCorpse))
    }

    fn carcass(&mut self) -> MonsterId {
        let drawn = self.first_of(50, |maker, species| maker.corpse_of(species));
        drawn.unwrap_or(self.data.details.ids.human)
    }

    fn meat(&mut self) -> Option<MonsterId> {
        self.first_of(200, |maker, species| {
            maker.corpse_of(species).filter(|&body| maker.data.species[body].nutrition > 0)
        })
    }

    fn embryo(&mut self) -> Option<MonsterId> {
        let is_fertile = self.dice.happens(self.data.details.fertile.odds());
        is_fertile.then(|| self.first_of(200, Self::egg_of)).flatten()
    }

    /// The species that names the egg from which a monster can hatch (`can_be_hatched`).
    pub fn egg_of(&mut self, species: MonsterId) -> Option<MonsterId> {
        let rules = &self.data.details;
        let adult = rules.adult(species);
        let hatches = match rules.breeders.iter().find(|pair| pair.0 == adult || pair.1 == adult) {
            Some(&(breeder, _)) => adult != breeder || self.dice.happens(rules.breeder.odds()),
            None => self.data.species[adult].has(Trait::LaysEggs),
        };
        hatches.then_some(adult)
    }

    /// A figurine is of a human only if 32 draws in a row are.
    fn figure(&mut self) -> MonsterId {
        let drawn = self.first_of(31, |maker, species| {
            Some(species).filter(|&it| !maker.data.species[it].has(Trait::Human))
        });
        drawn.unwrap_or_else(|| self.random_likeness())
    }

    /// The species of a statue, which is kept in mind for what the statue holds.
    fn sitter(&mut self, is_petrified: bool) -> MonsterId {
        let can_be_stoned = |maker: &mut Self, species: MonsterId| {
            let resists = maker.data.species[species].resists;
            Some(species).filter(|_| !resists.contains(Resistance::Stoning))
        };
        let victim = is_petrified.then(|| self.first_of(100, can_be_stoned)).flatten();
        let species = victim.unwrap_or_else(|| self.random_likeness());
        *self.latest_sitter.insert(species)
    }

    /// The species that the statue in hand was drawn as. If that was not rolled, any will do.
    #[inline]
    pub fn species_of_statue(&mut self) -> MonsterId {
        self.latest_sitter.take().unwrap_or_else(|| self.random_likeness())
    }

    /// Whether the statue in hand is more than tiny.
    pub fn is_big_likeness(&mut self) -> bool {
        self.data.species[self.species_of_statue()].size > Size::Tiny
    }
}
