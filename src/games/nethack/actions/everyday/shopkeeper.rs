//! What a calm shopkeeper asks and offers for one object (`getprice`, `get_cost`, `set_cost`).

use super::everyday_data::{EverydayData, objects};
use crate::games::layers::{Fields, Read, words};
use crate::games::nethack::GameData;
use crate::games::nethack::data::{Class, Material};
use crate::model::{Buc, Id, Item, ObjectId};
use std::ops::RangeInclusive;

words! {
    pub enum Deal { Buy, Sell }
    enum PriceRounding { EachStep, Once }
}

pub struct PriceRules {
    rounding: PriceRounding,
    first_gem: u16,
    disguised: Vec<ObjectId>,
    /// Each kind of glass, and the gems that it is sold as.
    glass: Vec<(ObjectId, Vec<ObjectId>)>,
}

impl PriceRules {
    pub fn read(data: &GameData, group: &mut Fields) -> Read<Self> {
        let glass = group.each_named("glass", |name, gems| {
            let glass = gems.check(data.object_named(&format!("worthless piece of {name}")))?;
            Ok((glass, gems.look_up_each(|gem| data.object_named(gem))?))
        })?;
        Ok(Self {
            rounding: group.get("rounding")?,
            first_gem: group.get("first_gem")?,
            disguised: objects(data, group, "disguised")?,
            glass,
        })
    }
}

/// A price is multiplied by the first and divided by the second.
type Factor = (i32, i32);

pub const CHARISMAS: RangeInclusive<i32> = 3..=25;
const SAME: Factor = (1, 1);
const THIRD_MORE: Factor = (4, 3);
const QUARTER_OFF: Factor = (3, 4);
/// What is asked for a worthless object.
const LEAST_BASE: i32 = 5;

/// One price that an object can have, and its chance.
pub type Quote = (i32, f64);

pub struct Shopkeeper<'g> {
    pub game: &'g GameData,
    pub data: &'g EverydayData,
    pub deal: Deal,
    pub charisma: i32,
    pub is_sucker: bool,
}

impl Shopkeeper<'_> {
    /// For a hero who has identified nothing. A price may come up more than once.
    pub fn quotes(&self, item: Item) -> Vec<Quote> {
        match self.deal {
            Deal::Buy => self.asks(item),
            Deal::Sell => self.offers(item),
        }
    }

    fn asks(&self, item: Item) -> Vec<Quote> {
        let charm = charm(self.charisma);
        let sucker = if self.is_sucker { THIRD_MORE } else { SAME };
        let markup = if item.artifact.is_some() { 4 } else { 1 };
        let ask = |base, surcharge| markup * self.scaled(base, &[surcharge, sucker, charm]).max(1);
        let base = Some(self.worth(item)).filter(|&worth| worth > 0).unwrap_or(LEAST_BASE);
        match self.data.price.glass.iter().find(|glass| glass.0 == item.object) {
            Some((_, gems)) => {
                evenly(gems.iter().map(|&gem| ask(self.game.objects[gem].cost.into(), SAME)))
            }
            None if self.is_unknown(item.object) => {
                one_in_four(ask(base, SAME), ask(base, THIRD_MORE))
            }
            None => vec![(ask(base, SAME), 1.0)],
        }
    }

    fn offers(&self, item: Item) -> Vec<Quote> {
        let (worth, share) = (self.worth(item), (1, if self.is_sucker { 3 } else { 2 }));
        let rounding = self.data.price.rounding;
        if self.is_jewel(item.object) {
            // Each shopkeeper has one of three ways to make up a low price from the gem's number.
            let first = self.game.objects_of(Class::Gem).next().map_or(0, Id::index);
            let number =
                i32::from(self.data.price.first_gem) + (item.object.index() - first) as i32;
            let share = if rounding == PriceRounding::Once { share } else { SAME };
            return evenly((4..=6).map(|modulus| self.scaled(number % modulus + 3, &[share])));
        }
        let least = i32::from(rounding == PriceRounding::Once && worth > 0);
        let [usual, mean] =
            [SAME, QUARTER_OFF].map(|cut| self.scaled(worth, &[share, cut]).max(least));
        match self.is_unknown(item.object) && self.game.objects[item.object].class != Class::Gem {
            true => one_in_four(usual, mean),
            false => vec![(usual, 1.0)],
        }
    }

    pub fn worth(&self, item: Item) -> i32 {
        let facts = &self.game.objects[item.object];
        let cost = i32::from(facts.cost);
        let artifact =
            item.artifact.map(|it| self.data.artifacts[it].cost.map_or(100 * cost, i32::from));
        let base = match (artifact, self.deal) {
            (Some(cost), Deal::Buy) => cost,
            (Some(cost), Deal::Sell) => cost / 4,
            (None, _) if item.object == self.data.ids.water && item.buc == Buc::Uncursed => 0,
            (None, _) => cost,
        };
        base + if prices_enchantment(facts.class) {
            10 * i32::from(item.enchantment.max(0))
        } else {
            0
        }
    }

    fn scaled(&self, price: i32, factors: &[Factor]) -> i32 {
        match self.data.price.rounding {
            // What a step adds or takes off is rounded down. A half or a third is itself.
            PriceRounding::EachStep => {
                factors.iter().fold(price, |price, &(times, by)| match times {
                    1 => price / by,
                    _ => price + price * (times - by) / by,
                })
            }
            PriceRounding::Once => {
                let (times, by) = factors.iter().fold(SAME, |all, it| (all.0 * it.0, all.1 * it.1));
                (2 * price * times + by) / (2 * by)
            }
        }
    }

    fn is_jewel(&self, object: ObjectId) -> bool {
        let facts = &self.game.objects[object];
        facts.class == Class::Gem && matches!(facts.material, Material::Gemstone | Material::Glass)
    }

    pub fn is_unknown(&self, object: ObjectId) -> bool {
        use Class::{Amulet, Potion, Ring, Scroll, Spellbook, Wand};
        matches!(
            self.game.objects[object].class,
            Amulet | Potion | Ring | Scroll | Spellbook | Wand
        ) || self.is_jewel(object)
            || self.data.price.disguised.contains(&object)
    }
}

pub fn charm(charisma: i32) -> Factor {
    match charisma {
        ..=5 => (2, 1),
        6 | 7 => (3, 2),
        8..=10 => THIRD_MORE,
        11..=15 => SAME,
        16 | 17 => QUARTER_OFF,
        18 => (2, 3),
        _ => (1, 2),
    }
}

pub fn prices_enchantment(class: Class) -> bool {
    matches!(class, Class::Weapon | Class::Armor)
}

fn one_in_four(usual: i32, other: i32) -> Vec<Quote> {
    vec![(usual, 0.75), (other, 0.25)]
}

fn evenly(prices: impl Iterator<Item = i32> + Clone) -> Vec<Quote> {
    let share = 1.0 / prices.clone().count() as f64;
    prices.map(|price| (price, share)).collect()
}
