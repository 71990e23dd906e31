//! New objects: their kind (`mkobj`), then quantity, blessing and enchantment (`mksobj`).

use super::super::edition::Edition;
use super::super::stock::{Class, ObjectFlag};
use super::Maker;
use crate::model::{Buc, Item, ObjectId, Place, Thing};
use crate::random::Handful;

impl Maker<'_> {
    /// Makes an object of any class, with its contents.
    #[inline(always)]
    pub fn random_object(&mut self, place: Place, may_be_artifact: bool) {
        if let Some(object) = self.tables.random(place).draw(&mut self.dice) {
            self.object(object, place, may_be_artifact);
        }
    }

    /// Makes one of the random objects that [`random_share`](super::Tables::random_share) counts.
    #[inline(always)]
    pub fn sifted_object(&mut self, place: Place, may_be_artifact: bool) {
        if let Some((_, table)) = self.tables.random(place).passage() {
            let object = table.draw(&mut self.dice);
            self.object(object, place, may_be_artifact);
        }
    }

    /// Makes many random objects, in a time that follows the number that matter.
    #[inline]
    pub fn random_objects(&mut self, count: u32, place: Place, may_be_artifact: bool) {
        let Some((count, table)) = self.tables.random(place).sift(&mut self.dice, count) else {
            return;
        };
        for _ in 0..count {
            let object = table.draw(&mut self.dice);
            self.object(object, place, may_be_artifact);
        }
    }

    #[inline(always)]
    pub fn object_of_class(&mut self, class: Class, place: Place, may_be_artifact: bool) {
        if self.tables.class_matters(class, place) {
            let object = self.kind_of_class(class);
            self.object(object, place, may_be_artifact);
        }
    }

    #[inline(always)]
    pub fn object(&mut self, object: ObjectId, place: Place, may_be_artifact: bool) {
        if self.tables.object_matters(object, place) {
            self.roll_and_put(object, place, may_be_artifact);
        }
    }

    fn roll_and_put(&mut self, object: ObjectId, place: Place, may_be_artifact: bool) {
        let item = self.roll_inline(object, may_be_artifact);
        self.put(item, place);
    }

    #[inline(always)]
    pub fn gold(&mut self, amount: i32, place: Place) {
        if amount > 0 {
            self.put_bare(
                Item { quantity: amount as u32, ..Item::plain(self.stock.known.gold) },
                place,
            );
        }
    }

    /// The usual heap of gold (`mkgold`).
    #[inline(always)]
    pub fn random_gold(&mut self, place: Place) {
        if self.tables.class_matters(Class::Coin, place) {
            let mut hand = self.dice.handful();
            let amount = 1 + hand.between(1, self.tables.site.difficulty + 2) * hand.between(1, 30);
            self.gold(amount, place);
        }
    }

    /// Lists an item, and fills it if it is a container or a statue.
    #[inline(always)]
    pub fn put(&mut self, item: Item, place: Place) {
        if self.tables.object_matters(item.object, place) {
            self.made.push(Thing::Object(item, place));
            if let Some(holds) = self.stock.objects[item.object].holds {
                self.fill(item.object, holds, place.inside());
            }
        }
    }

    /// Lists an item with nothing in it.
    #[inline(always)]
    pub fn put_bare(&mut self, item: Item, place: Place) {
        if self.tables.object_matters(item.object, place) {
            self.made.push(Thing::Object(item, place));
        }
    }

    /// The kind of a random object, whether it matters or not.
    #[inline(always)]
    pub fn random_kind(&mut self) -> ObjectId {
        self.tables.unsifted.draw(&mut self.dice)
    }

    #[inline(always)]
    pub fn kind_of_class(&mut self, class: Class) -> ObjectId {
        self.tables.draws.of_class(class).draw(&mut self.dice)
    }

    /// One of a class's kinds that passes `test`, by their probabilities. At least one must.
    #[inline]
    pub fn kind_where(&mut self, class: Class, test: impl Fn(ObjectId) -> bool) -> ObjectId {
        loop {
            let object = self.kind_of_class(class);
            if test(object) {
                return object;
            }
        }
    }

    /// A random object that is not yet listed, so that it can be altered and then [`put`](Self::put).
    #[inline]
    pub fn roll_random(&mut self, may_be_artifact: bool) -> Item {
        let object = self.random_kind();
        self.roll(object, may_be_artifact)
    }

    #[inline]
    pub fn roll_of_class(&mut self, class: Class, may_be_artifact: bool) -> Item {
        let object = self.kind_of_class(class);
        self.roll(object, may_be_artifact)
    }

    pub fn roll(&mut self, object: ObjectId, may_be_artifact: bool) -> Item {
        self.roll_inline(object, may_be_artifact)
    }

    /// Each field is worked out alone: an `Item` that is patched in memory and then copied whole
    /// stalls the processor.
    #[inline(always)]
    fn roll_inline(&mut self, object: ObjectId, may_be_artifact: bool) -> Item {
        let facts = &self.stock.objects[object];
        let mut hand = self.dice.handful();
        let quantity = facts.quantity.roll(&mut hand) as u32;
        let charges = facts.charges.roll(&mut hand) as i8;
        let cursed = hand.below(10) < facts.curse.map_or(0, |tenths| tenths as i32);
        let blessing = blessing(facts.blessing.unwrap_or(0), &mut hand);
        let buc = if cursed { Buc::Cursed } else { blessing };
        let ((buc, enchantment), named) = match facts.class {
            Class::Weapon => {
                let luck = hand.below(11);
                (self.enchant(buc, luck == 0, luck == 1), hand.one_in(20))
            }
            Class::Armor => {
                let bad = cursed | (facts.curse.is_none() & (hand.below(110) < 9));
                (self.enchant(buc, hand.one_in(10), bad), hand.one_in(40))
            }
            Class::Ring if facts.is(ObjectFlag::Charged) => (self.charge_ring(buc), false),
            _ => ((buc, charges), false),
        };
        let artifact = if named & may_be_artifact { self.claim_artifact(object) } else { None };
        Item { object, quantity, buc, enchantment, artifact }
    }

    /// A weapon's or armor's status and enchantment. Bad beats good.
    #[inline(always)]
    fn enchant(&mut self, plain: Buc, good: bool, bad: bool) -> (Buc, i8) {
        if bad {
            (Buc::Cursed, -self.bonus(3))
        } else if good {
            (self.dice.pick(&[Buc::Blessed, Buc::Uncursed]), self.bonus(3))
        } else {
            (plain, 0)
        }
    }

    fn charge_ring(&mut self, buc: Buc) -> (Buc, i8) {
        let mut hand = self.dice.handful();
        let either = if hand.one_in(2) { 1 } else { -1 };
        let sign = match buc {
            _ if hand.one_in(10) => either,
            Buc::Blessed => 1,
            Buc::Uncursed => either,
            Buc::Cursed => -1,
        };
        let enchantment = match self.stock.edition {
            _ if !hand.one_in(10) => sign * self.bonus(3),
            Edition::NetHack => (hand.below(4) - hand.below(3)) as i8,
            Edition::SlashEm => either * (self.bonus(8) + 1),
        };
        (if enchantment < 0 && !hand.one_in(5) { Buc::Cursed } else { buc }, enchantment)
    }

    /// 1, and one more each time a chance of one in `n` holds, up to a cap that grows with the
    /// hero's level (`rne`).
    pub fn bonus(&mut self, n: i32) -> i8 {
        let cap = (self.tables.xl / 3).max(5) as i8;
        let mut bonus = 1;
        while bonus < cap && self.dice.one_in(n) {
            bonus += 1;
        }
        bonus
    }
}

/// Blessed or cursed one time in `n`, and never if that is 0 (`blessorcurse`).
#[inline(always)]
fn blessing(n: u8, hand: &mut Handful) -> Buc {
    let roll = hand.below(2 * i32::from(n)) + 2 * i32::from(n == 0);
    const BY_ROLL: &[Buc; 3] = &[Buc::Blessed, Buc::Cursed, Buc::Uncursed];
    BY_ROLL[roll.min(2) as usize]
}
