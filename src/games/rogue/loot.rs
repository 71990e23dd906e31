//! Random objects (`new_thing`).

use super::data::RogueData;
use super::objects::{Class, Curse, Power};
use super::roll::Roll;
use crate::model::{Buc, Item, ObjectId};
use crate::random::{Dice, Distribution, Weighted};
use std::ops::RangeInclusive;

/// What one game remembers from each object to the next.
#[derive(Clone, Copy, Debug, Default)]
pub struct Memory {
    pub levels_without_food: u8,
    pub made_genocide: bool,
}

/// Every stack that can be made, down to its bonus and size, so that one draw makes an object.
#[derive(Clone, Debug)]
pub struct Loot {
    usual: Weighted<Made>,
    food: Weighted<Made>,
    genocide: ObjectId,
    identify: ObjectId,
    longest_fast: u8,
}

#[derive(Clone, Copy, Debug)]
struct Made {
    object: ObjectId,
    quantity: u8,
    buc: Buc,
    enchantment: i8,
    charges: i8,
    is_food: bool,
}

impl Loot {
    /// Objects of one class, or of any.
    pub fn new(data: &RogueData, class: Option<Class>) -> Self {
        Self {
            usual: table(data, class),
            food: table(data, Some(Class::Food)),
            genocide: data.with_power(Power::Genocide),
            identify: data.with_power(Power::Identify),
            longest_fast: data.rules.longest_fast,
        }
    }

    #[inline(always)]
    pub fn make(&self, dice: &mut Dice, memory: &mut Memory) -> Item {
        let starving = memory.levels_without_food > self.longest_fast;
        let table = if starving { &self.food } else { &self.usual };
        let Made { mut object, quantity, buc, enchantment, charges, is_food } = table.draw(dice);
        // A product, because food is too common for a branch to be predicted.
        memory.levels_without_food *= u8::from(!is_food);
        if object == self.genocide && std::mem::replace(&mut memory.made_genocide, true) {
            object = self.identify;
        }
        Item { object, quantity: quantity.into(), buc, enchantment, charges, ..Item::plain(object) }
    }
}

/// The size of one pile of gold, and the unit of a leprechaun's dealings (`GOLDCALC`).
pub fn gold_pile(depth: i32) -> RangeInclusive<i32> {
    2..=51 + 10 * depth
}

fn table(data: &RogueData, only: Option<Class>) -> Weighted<Made> {
    let mut entries = Vec::new();
    for (object, facts) in data.objects.iter() {
        if only.is_some_and(|class| class != facts.class) {
            continue;
        }
        let of_class = if only.is_some() { 1 } else { data.class_of(object).probability };
        let weight = f64::from(of_class) * data.share_of_class(object);
        let sizes = facts.stack.as_ref().map_or(Distribution::certain(1), Roll::spread);
        for (number, weight) in numbers(data, object).scaled(weight) {
            let (enchantment, charges) =
                if facts.charges.is_some() { (0, number) } else { (number, 0) };
            let cursed = enchantment < 0 || facts.curse == Some(Curse::Always);
            let made = |quantity| Made {
                object,
                quantity: quantity as u8,
                buc: if cursed { Buc::Cursed } else { Buc::Uncursed },
                enchantment: enchantment as i8,
                charges: charges as i8,
                is_food: facts.class == Class::Food,
            };
            entries.extend(sizes.scaled(weight).map(|(quantity, weight)| (made(quantity), weight)));
        }
    }
    Weighted::new(entries).expect("the class is one that is drawn at random")
}

/// A wand's charges, a ring's or armor's bonus, or a weapon's bonus to hit.
fn numbers(data: &RogueData, object: ObjectId) -> Distribution {
    let (facts, class) = (&data.objects[object], data.class_of(object));
    if let Some(charges) = &facts.charges {
        return charges.spread();
    }
    if facts.curse == Some(Curse::Variable) {
        return Distribution::even(0..=2).map(|bonus| if bonus == 0 { -1 } else { bonus });
    }
    let [cursed, enchanted] = [class.cursed, class.enchanted].map(|share| f64::from(share) / 100.0);
    let (minus, plus) = (Distribution::even(-3..=-1), Distribution::even(1..=3));
    let plain = (0, 1.0 - cursed - enchanted);
    minus.scaled(cursed).chain([plain]).chain(plus.scaled(enchanted)).collect()
}
