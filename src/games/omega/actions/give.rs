//! Offering food to a monster (`give`, `givemonster`). Nothing in it is left to chance.

use crate::games::omega::data::OmegaData;
use crate::games::omega::hero;
use crate::games::omega::monsters::{Harm, Monster, Trait};
use crate::games::omega::objects::{Diet, Food};
use crate::model::{Action, ActionOf, Buc, Form, Key, Refusal, Trial, each_trial, outcomes};
use enumset::EnumSet;
use std::sync::Arc;

const POISONED_FOOD_DAMAGE: i32 = 100;

pub const GIVE: ActionOf<OmegaData> = Action {
    name: "give",
    summary: "offer food to a fresh monster",
    example: "food='food ration,poisoned ration,cursed food ration'",
    outcomes: Outcome::ALL,
    prepare,
};

outcomes! {
    enum Outcome {
        Eaten = Event("eaten", "it eats the food"),
        Kept = Event("kept", "it is greedy or needy, and keeps the food"),
        Peaceful = Event("peaceful", "it is not hostile afterwards"),
        Hungry = Event("hungry", "it is still hungry"),
        Hurt = Event("hurt", "it has lost hit points"),
        Killed = Event("killed", "it is dead"),
        Attacks = Event("attacks", "it attacks with its next action"),
        Chaos = Amount("chaos", "points that the hero's alignment moves toward Chaos"),
        Law = Amount("law", "points that it moves toward Law"),
    }
}

const FOOD: Key = Key("food", "what is offered; it may be cursed or blessed");
const AFTER: Key = Key("after", "a food that was offered first, or none");

#[derive(Clone, Copy)]
struct Gift {
    food: Food,
    buc: Buc,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Reply {
    Eats,
    Keeps,
    Leaves,
}

struct Recipient<'d> {
    monster: &'d Monster,
    traits: EnumSet<Trait>,
    hp: i32,
    /// The change in the hero's.
    alignment: i32,
}

fn prepare(data: &Arc<OmegaData>, form: &mut Form) -> Result<Box<dyn Trial>, Refusal> {
    let monster = &data.monsters[hero::monster(data, form, super::make::bar_to_making)?];
    let (food, after) = (gift(data, form, FOOD, "food ration")?, gift(data, form, AFTER, "none")?);
    let food = food.ok_or_else(|| Refusal::of_key(FOOD.0, "name a `food` to offer"))?;
    let depth = form.number(Key("depth", "the needy want its square in gold"), 0..=100, 1)?;
    let mut it = Recipient { monster, traits: monster.traits, hp: monster.hp, alignment: 0 };
    if let Some(earlier) = after {
        it.offer(earlier, depth);
    }
    let reply = it.offer(food, depth);
    let Recipient { traits, hp, alignment, .. } = it;
    let (alive, hurt, hostile) = (hp > 0, hp < monster.hp, traits.contains(Trait::Hostile));
    let attacks = alive && hostile && monster.has_an_attack();
    Ok(each_trial(move |_, mut record| {
        record.set(Outcome::Eaten, reply == Reply::Eats);
        record.set(Outcome::Kept, reply == Reply::Keeps);
        record.set(Outcome::Peaceful, !hostile);
        record.set(Outcome::Hungry, traits.contains(Trait::Hungry));
        record.set(Outcome::Hurt, hurt);
        record.set(Outcome::Killed, !alive);
        record.set(Outcome::Attacks, attacks);
        record.set(Outcome::Chaos, (-alignment).max(0) as u32);
        record.set(Outcome::Law, alignment.max(0) as u32);
    }))
}

fn gift(
    data: &OmegaData,
    form: &mut Form,
    key: Key,
    default: &str,
) -> Result<Option<Gift>, Refusal> {
    let objects = &data.objects;
    let named = form.object(key, |id| objects[id].food().is_some(), default)?;
    let gift = named.map(|named| {
        let reason = || format!("`{}` must be a food; `spoil list omega objects` has them", key.0);
        let food = objects[named.object].food().ok_or_else(|| Refusal::of_key(key.0, reason()))?;
        Ok(Gift { food, buc: named.details.buc.unwrap_or(Buc::Uncursed) })
    });
    gift.transpose()
}

impl Recipient<'_> {
    fn offer(&mut self, Gift { food, buc }: Gift, depth: i32) -> Reply {
        let is = |quality| self.traits.contains(quality);
        let appetising = match food.diet {
            Diet::Grain => true,
            Diet::Ordinary | Diet::Poisoned => !is(Trait::Grazer),
            Diet::Special => false,
        };
        if buc == Buc::Cursed || self.hp <= 0 {
            Reply::Leaves
        } else if is(Trait::Greedy) || is(Trait::Needy) {
            let value = food.value * if buc == Buc::Blessed { 2 } else { 1 };
            let too_little = is(Trait::Greedy) && value < 100 * self.monster.level
                || is(Trait::Needy) && value < depth * depth;
            if !too_little {
                self.traits -= Trait::Hostile | Trait::Greedy | Trait::Needy;
            }
            self.alignment += 1;
            Reply::Keeps
        } else if is(Trait::Hungry) && appetising {
            self.eat(food.diet);
            Reply::Eats
        } else {
            Reply::Leaves
        }
    }

    fn eat(&mut self, diet: Diet) {
        self.traits -= Trait::Hungry | Trait::Hostile;
        if diet == Diet::Poisoned {
            self.traits |= Trait::Hostile;
            self.alignment -= 2;
            if !self.monster.immune.contains(Harm::Poison) {
                self.hp -= POISONED_FOOD_DAMAGE;
            }
        }
    }
}
