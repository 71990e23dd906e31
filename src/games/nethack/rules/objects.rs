//! New objects: their kind (`mkobj`), then quantity, blessing and enchantment (`mksobj`).

use super::{LevelRules, Location, Maker, Recipe, Squares};
use crate::games::nethack::data::{
    Class, GoldDice, GoldDie, Kinds, Making, ObjectFlag, UnenchantedRing,
};
use crate::model::{ArtifactId, Buc, Details, Item, ObjectId, Place, Thing};
use crate::random::{DiceRoll, Handful};

#[derive(Clone, Copy, Debug)]
pub enum GoldAmount {
    Rolled(DiceRoll),
    /// So much, and the product of two dice.
    Product(i32, [i32; 2]),
    /// One square's part of its room's gold.
    Hoard,
}

impl LevelRules {
    /// The usual heap of gold (`mkgold`).
    pub fn gold_heap(&self) -> Recipe {
        Recipe::Gold(GoldAmount::Product(1, self.gold_dice(self.data.rules.gold_heap)))
    }

    /// The sides of the two dice whose product is an amount of gold.
    pub(super) fn gold_dice(&self, dice: GoldDice) -> [i32; 2] {
        let divisor = match dice.near_surface {
            GoldDie::Whole => 1,
            GoldDie::Tapered => (12 - self.level.depth.get()).max(2),
        };
        [self.level.difficulty + i32::from(dice.head_start), i32::from(dice.die) / divisor]
    }
}

impl Maker<'_> {
    #[inline(always)]
    pub fn random_kind(&mut self) -> ObjectId {
        self.rules.objects.of_table(self.data, self.rules.level.class_table()).draw(&mut self.dice)
    }

    #[inline(always)]
    pub fn kind_of_class(&mut self, class: Class) -> ObjectId {
        self.rules.objects.of_class(self.data, class).draw(&mut self.dice)
    }

    #[inline(always)]
    pub fn kind_among(&mut self, kinds: &Kinds) -> ObjectId {
        match kinds {
            Kinds::Evenly(all) if all.len() == 1 => all[0],
            Kinds::Evenly(all) => self.dice.pick(all),
            Kinds::ByProbability(all) => self.rules.objects.among(all, &mut self.dice),
            Kinds::Class(class) => self.kind_of_class(*class),
            Kinds::Random => self.random_kind(),
        }
    }

    /// One of a class's kinds that passes `test`, by their probabilities, if any is likely to.
    #[inline]
    pub fn kind_where(&mut self, class: Class, test: impl Fn(ObjectId) -> bool) -> ObjectId {
        const TRIES: usize = 10_000;
        let kind = (0..TRIES).map(|_| self.kind_of_class(class)).find(|&kind| test(kind));
        kind.unwrap_or_else(|| self.kind_of_class(class))
    }

    /// Lists an item, with nothing in it.
    #[inline(always)]
    pub fn put(&mut self, item: Item, place: Place) {
        self.made.push(Thing::Object(item, place));
    }

    #[inline(always)]
    pub fn put_stack(&mut self, kind: ObjectId, quantity: u32, place: Place) {
        self.put(Item { quantity, ..Item::plain(kind) }, place);
    }

    #[inline(always)]
    pub fn put_gold(&mut self, amount: i32, place: Place) {
        if amount > 0 {
            self.put_stack(self.data.ids.gold, amount as u32, place);
        }
    }

    #[inline(always)]
    pub fn roll_gold(&mut self, amount: GoldAmount, location: &Location) -> i32 {
        match (amount, location.squares) {
            (GoldAmount::Rolled(roll), _) => roll.roll(&mut self.dice),
            (GoldAmount::Product(least, [first, second]), _) => {
                let mut hand = self.dice.handful();
                least + hand.between(1, first.max(1)) * hand.between(1, second.max(1))
            }
            (GoldAmount::Hoard, Squares::One(spot)) => {
                self.heap_of_hoard(spot, location.hall.and_then(|hall| hall.door))
            }
            (GoldAmount::Hoard, _) => 0,
        }
    }

    /// Rolls and lists an object, with nothing in it.
    #[inline(always)]
    pub fn put_new(&mut self, kind: ObjectId, making: &Making, place: Place) {
        if self.totals_only && !making.is_bare && making.details.is_none() {
            let item = self.roll(kind, false);
            self.put(item, place);
        } else {
            self.put_whole(kind, making, place);
        }
    }

    #[inline(never)]
    fn put_whole(&mut self, kind: ObjectId, making: &Making, place: Place) {
        let item = self.roll_as(kind, making);
        self.put(item, place);
    }

    /// An object of a kind, as a kit, a level or a rule describes it.
    #[inline(always)]
    pub fn roll_as(&mut self, kind: ObjectId, making: &Making) -> Item {
        let item = match making.is_bare {
            true => Item::plain(kind),
            false => self.roll(kind, making.may_be_artifact),
        };
        making.details.as_ref().map_or(item, |details| self.with_details(item, details))
    }

    pub fn with_details(&mut self, item: Item, details: &Details) -> Item {
        let mut roll = |roll: Option<DiceRoll>| roll.map(|roll| roll.roll(&mut self.dice));
        let item = Item {
            quantity: roll(details.quantity).map_or(item.quantity, |count| count.max(1) as u32),
            enchantment: roll(details.enchantment).map_or(item.enchantment, |plus| plus as i8),
            charges: roll(details.charges).map_or(item.charges, |charges| charges as i8),
            buc: details.buc.unwrap_or(item.buc),
            particulars: match self.is_particular() && details.is_particular() {
                true => self.stated(item.particulars, details),
                false => item.particulars,
            },
            ..item
        };
        details.artifact.map_or(item, |artifact| self.name_artifact(item, artifact))
    }

    /// A new object, which is not yet listed.
    #[inline(always)]
    pub fn roll(&mut self, object: ObjectId, may_be_artifact: bool) -> Item {
        if !self.totals_only {
            return self.roll_whole(object, may_be_artifact);
        }
        let quantity = self.data.objects[object].quantity.roll_one_die(&mut self.dice.handful());
        Item { quantity: quantity as u32, ..Item::plain(object) }
    }

    /// Each field is worked out alone: an `Item` that is patched in memory and then copied whole
    /// stalls the processor.
    #[inline]
    pub(super) fn roll_whole(&mut self, object: ObjectId, may_be_artifact: bool) -> Item {
        let facts = &self.data.objects[object];
        let mut hand = self.dice.handful();
        let quantity = facts.quantity.roll_one_die(&mut hand) as u32;
        let charges = facts.charges.roll_one_die(&mut hand) as i8;
        let cursed = hand.below(10) < facts.curse.map_or(0, |tenths| tenths as i32);
        let blessing = blessing(facts.blessing.unwrap_or(0), &mut hand);
        let buc = if cursed { Buc::Cursed } else { blessing };
        let ((buc, enchantment), is_named) = match facts.class {
            Class::Weapon => {
                // One in 11 is good, and one in 10 of the other ten is bad.
                let luck = hand.below(11);
                (self.enchant(buc, luck == 0, luck == 1), hand.one_in(20))
            }
            Class::Armor => {
                // Nine in ten face a curse: always, if of a harmful kind, and else one time in 11.
                let is_unlucky = hand.chance(9, 10) & hand.one_in(11);
                let is_bad = cursed | (facts.curse.is_none() & is_unlucky);
                (self.enchant(buc, hand.one_in(10), is_bad), hand.one_in(40))
            }
            Class::Ring if facts.is(ObjectFlag::Charged) => (self.enchant_ring(buc), false),
            _ => ((buc, 0), false),
        };
        let artifact = if is_named & may_be_artifact { self.claim_artifact(object) } else { None };
        let particulars = self.particulars(object);
        Item { object, quantity, buc, enchantment, charges, artifact, particulars }
    }

    /// A weapon's or armor's status and enchantment. Bad beats good.
    #[inline(always)]
    fn enchant(&mut self, plain: Buc, is_good: bool, is_bad: bool) -> (Buc, i8) {
        if is_bad {
            (Buc::Cursed, -self.bonus(3))
        } else if is_good {
            (self.dice.pick(&[Buc::Blessed, Buc::Uncursed]), self.bonus(3))
        } else {
            (plain, 0)
        }
    }

    fn enchant_ring(&mut self, buc: Buc) -> (Buc, i8) {
        let mut hand = self.dice.handful();
        let either = if hand.one_in(2) { 1 } else { -1 };
        let sign = match buc {
            _ if hand.one_in(10) => either,
            Buc::Blessed => 1,
            Buc::Uncursed => either,
            Buc::Cursed => -1,
        };
        let enchantment = match self.data.rules.ring.unenchanted {
            _ if !hand.one_in(10) => sign * self.bonus(3),
            UnenchantedRing::Slight => (hand.below(4) - hand.below(3)) as i8,
            UnenchantedRing::Strong => either * (self.bonus(8) + 1),
        };
        (if enchantment < 0 && !hand.one_in(5) { Buc::Cursed } else { buc }, enchantment)
    }

    /// 1, and one more each time a chance of one in `n` holds, up to a cap that grows with the
    /// hero's level (`rne`).
    pub fn bonus(&mut self, n: i32) -> i8 {
        let cap = (self.rules.xl / 3).max(5) as i8;
        let mut bonus = 1;
        while bonus < cap && self.dice.one_in(n) {
            bonus += 1;
        }
        bonus
    }

    /// The item as this artifact, or as it was if the artifact exists already (`oname`).
    fn name_artifact(&mut self, item: Item, artifact: ArtifactId) -> Item {
        if item.artifact.is_some() || self.artifacts.contains(artifact) {
            return item;
        }
        self.artifacts.insert(artifact);
        Item { artifact: Some(artifact), ..item }
    }

    /// Brings into being any artifact of this kind that is still to be had (`mk_artifact`).
    #[cold]
    pub(super) fn claim_artifact(&mut self, object: ObjectId) -> Option<ArtifactId> {
        let existing = self.artifacts;
        let of_kind = self.data.artifacts.iter().filter(|row| row.1.base == object && row.1.random);
        let mut eligible = of_kind.map(|row| row.0).filter(|&id| !existing.contains(id));
        let chosen = self.dice.below(eligible.clone().count() as i32);
        eligible.nth(chosen as usize).inspect(|&id| self.artifacts.insert(id))
    }
}

/// Blessed or cursed one time in `n`, and never if that is 0 (`blessorcurse`).
#[inline(always)]
fn blessing(n: u8, hand: &mut Handful) -> Buc {
    let roll = hand.below(2 * i32::from(n)) + 2 * i32::from(n == 0);
    const BY_ROLL: &[Buc; 3] = &[Buc::Blessed, Buc::Cursed, Buc::Uncursed];
    BY_ROLL[roll.min(2) as usize]
}
