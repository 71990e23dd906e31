//! Following a kit for one monster.

use super::Maker;
use super::packs::{Bearer, uncursed};
use crate::games::nethack::data::kits::{
    Alteration, Asks, Circumstance, GoldRoll, Kit, Purse, Test,
};
use crate::games::nethack::data::{ObjectSpec, Things, Trait, Usage};
use crate::model::{Buc, Item, MonsterId, ObjectId, Quality};
use crate::random::{Chance, DiceRoll};

impl Test {
    /// Whether it passes, if that is the same for every monster of a species.
    #[inline(always)]
    pub fn settled_for(self, things: &Things, species: MonsterId) -> Option<bool> {
        let facts = &things.species[species];
        let answer = match self.asks {
            Asks::DifficultyAbove(least) => facts.difficulty > least,
            Asks::Has(wanted) => facts.has(wanted),
            Asks::IsSpecies(id) => species == id,
            Asks::IsOfClass(symbol) => facts.symbol == symbol,
            Asks::Circumstance(Circumstance::UsesItems) => {
                !facts.has(Trait::Animal | Trait::Explodes | Trait::Mindless)
                    && !facts.is_ghostly()
                    && !facts.is_kop()
            }
            _ => return None,
        };
        Some(answer == self.expects)
    }
}

impl Maker<'_> {
    /// Most of a kit is a list of chances and objects, which are dealt with on the spot.
    pub(super) fn follow(&mut self, kit: &Kit, bearer: &mut Bearer) {
        let Kit::All(parts) = kit else { return self.follow_part(kit, bearer) };
        for part in parts {
            match &**part {
                Kit::If(tests, then, None) => {
                    if self.passes_all(tests, bearer) {
                        self.follow_part(then, bearer);
                    }
                }
                _ => self.follow_part(part, bearer),
            }
        }
    }

    pub(super) fn follow_part(&mut self, kit: &Kit, bearer: &mut Bearer) {
        let next = match kit {
            Kit::All(_) => return self.follow(kit, bearer),
            Kit::OneOf(choices) => loop {
                let (test, choice) = &choices[self.dice.below(choices.len() as i32) as usize];
                if test.is_none_or(|test| self.passes(test, bearer)) {
                    break Some(choice);
                }
            },
            Kit::ByRank(choices) => {
                let is = |rank| i32::from(bearer.facts.has(rank));
                let rank = is(Trait::Lord) + 2 * is(Trait::Prince) + is(Trait::Nasty);
                choices.get(self.dice.below(14 - 2 * rank) as usize)
            }
            Kit::EachGame(choices) => choices.get(self.birthday % choices.len()),
            Kit::If(tests, then, otherwise) => {
                if self.passes_all(tests, bearer) {
                    Some(then)
                } else {
                    otherwise.as_ref()
                }
            }
            Kit::Repeat(times, each) => {
                let times = times.unwrap_or(DiceRoll::between(0, bearer.level / 2 - 1));
                return (0..times.roll(&mut self.dice)).for_each(|_| self.follow(each, bearer));
            }
            Kit::Give(spec, but) => return self.give(spec, *but, bearer),
            Kit::Gold(roll) => return bearer.gold = self.purse(*roll, bearer),
            Kit::ArmorFrom(count) => return bearer.armor = (*count).into(),
            Kit::Alter(alteration) => return self.alter(*alteration, bearer),
        };
        if let Some(next) = next {
            self.follow_part(next, bearer);
        }
    }

    #[inline(always)]
    fn passes_all(&mut self, tests: &[Test], bearer: &mut Bearer) -> bool {
        for &test in tests {
            if !self.passes(test, bearer) {
                return false;
            }
        }
        true
    }

    #[inline(always)]
    fn passes(&mut self, test: Test, bearer: &mut Bearer) -> bool {
        match test.asks {
            Asks::Chance(odds) => self.dice.happens(odds) == test.expects,
            Asks::LevelOutOf(n) => self.dice.chance(bearer.level, n.into()) == test.expects,
            _ => self.holds(test, bearer),
        }
    }

    /// A test that is not a roll.
    fn holds(&mut self, test: Test, bearer: &mut Bearer) -> bool {
        let answer = match test.asks {
            Asks::ArmorBelow(count) => bearer.armor < count.into(),
            Asks::Circumstance(Circumstance::Coaligned) => bearer.is_coaligned,
            Asks::Circumstance(Circumstance::Penniless) => bearer.gold == 0,
            Asks::Circumstance(Circumstance::EmptyHanded) => self.pack.is_empty(),
            Asks::Circumstance(Circumstance::Unrobed) => self.worn(Usage::Suit).is_none(),
            Asks::Circumstance(Circumstance::ShrugsOffBoulders) => self.shrugs_off_boulders(bearer),
            Asks::Circumstance(Circumstance::StaysVisible) => self.stays_visible(bearer),
            Asks::Circumstance(Circumstance::Wanders) => self.is_wandering,
            Asks::Circumstance(Circumstance::NoTeleport) => self.rules.level.no_teleport,
            Asks::Carries(kind) => self.pack.iter().any(|item| item.object == kind),
            Asks::HeroIs(role) => self.rules.hero.role == role,
            Asks::In(region) => self.rules.level.region == region,
            _ => return test.settled_for(self.data, bearer.form) == Some(true),
        };
        answer == test.expects
    }

    /// Missiles, which come with a quantity, are not adjusted to their bearer (`m_initthrow`).
    #[inline(always)]
    pub(super) fn give(&mut self, spec: &ObjectSpec, but: Option<ObjectId>, bearer: &mut Bearer) {
        let (kind, making) = (self.kind_among(&spec.kinds), &spec.making);
        if Some(kind) == but {
            return;
        }
        // How good one piece of armor is can decide whether there is another.
        let is_armor = self.data.objects[kind].ac.is_some();
        let is_adjusted = (is_armor || !self.totals_only) && !making.is_bare;
        let item = match &making.details {
            None if is_adjusted => {
                let item = self.roll_whole(kind, making.may_be_artifact);
                self.adjusted(item, bearer)
            }
            Some(details) if is_adjusted && details.quantity.is_none() => {
                let item = self.roll_whole(kind, making.may_be_artifact);
                self.with_details(self.adjusted(item, bearer), details)
            }
            _ => self.roll_as(kind, making),
        };
        if is_armor {
            bearer.armor += self.protection(item);
        }
        self.pack.push(item);
    }

    fn purse(&mut self, roll: GoldRoll, bearer: &Bearer) -> i32 {
        let dice = &mut self.dice;
        match roll {
            GoldRoll::Once(roll) => roll.roll(dice),
            GoldRoll::More(roll) => bearer.gold + roll.roll(dice),
            GoldRoll::ForEachLevel(roll) => roll.sum(bearer.level, dice),
            GoldRoll::ForEachDepth(roll) => roll.sum(self.rules.level.difficulty, dice),
            GoldRoll::Purse(Purse::Till) => 1000 + 30 * dice.die(100),
            GoldRoll::Purse(Purse::MarketTill) => {
                let till = self.purse(GoldRoll::Purse(Purse::Till), bearer);
                7 * till + self.dice.below(3 * till)
            }
            GoldRoll::Purse(Purse::Adventurer) => {
                let level = dice.die(16);
                dice.below(100 * level)
            }
        }
    }

    fn alter(&mut self, alteration: Alteration, bearer: &Bearer) {
        let Some(last) = self.pack.len().checked_sub(1) else { return };
        let hallow = |item: &mut Item| {
            item.buc = if bearer.is_coaligned { uncursed(item.buc) } else { Buc::Cursed };
        };
        match alteration {
            Alteration::LichEnchantment => {
                if self.pack[last].enchantment < 2 {
                    self.pack[last].enchantment = self.dice.die(3) as i8;
                }
                let proof = self.quality(Quality::Erodeproof, Chance::one_in(4));
                self.pack[last].particulars = self.pack[last].particulars.with(proof);
            }
            Alteration::HallowLast => hallow(&mut self.pack[last]),
            Alteration::HallowCloak => {
                self.worn(Usage::Cloak).into_iter().for_each(|cloak| hallow(&mut self.pack[cloak]));
            }
            Alteration::WearIfBetter => {
                let old =
                    self.worn(Usage::Suit).filter(|&old| old != last).map(|old| self.pack[old]);
                let new = self.protection(self.pack[last]);
                if old.is_some_and(|old| old.buc == Buc::Cursed || new <= self.protection(old)) {
                    self.pack.pop();
                }
            }
        }
    }

    /// Where in the pack the first armor for this slot is.
    fn worn(&self, slot: Usage) -> Option<usize> {
        self.pack.iter().position(|item| self.data.objects[item.object].usage == Some(slot))
    }

    fn protection(&self, armor: Item) -> i32 {
        i32::from(self.data.objects[armor.object].ac.unwrap_or(0)) + i32::from(armor.enchantment)
    }

    fn shrugs_off_boulders(&self, bearer: &Bearer) -> bool {
        let mut pack = self.pack.iter().map(|item| &self.data.objects[item.object]);
        let has_hard_helm =
            pack.any(|it| it.usage == Some(Usage::Helm) && it.material.is_metallic());
        bearer.facts.has(Trait::Amorphous | Trait::PassesWalls | Trait::Unsolid)
            || (bearer.is_dressed && has_hard_helm)
    }

    /// A peaceful monster never vanishes from the hero's sight.
    fn stays_visible(&mut self, bearer: &mut Bearer) -> bool {
        let (hero, born_as) = (self.rules.hero, bearer.born_as);
        let sees_invisible = self.data.race(hero.race).sees_invisible
            || self
                .data
                .role(hero.role)
                .sees_invisible
                .is_some_and(|xl| self.rules.xl >= xl.into());
        !sees_invisible && *bearer.is_peaceful.get_or_insert_with(|| self.is_born_peaceful(born_as))
    }
}
