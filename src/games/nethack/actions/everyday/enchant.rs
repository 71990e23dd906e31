//! Reading scrolls of enchant weapon or enchant armor (`seffects`, `chwepon`).

use super::super::scene::Scenes;
use super::super::{NetHackAction, keys};
use super::everyday_data::objects;
use super::{above_zero, only_if};
use crate::games::layers::{Fields, Read};
use crate::games::nethack::GameData;
use crate::games::nethack::data::{Class, ObjectFacts, Usage};
use crate::games::nethack::hero::Role;
use crate::model::spelling::indefinite;
use crate::model::{
    Action, Buc, Form, Key, Note, ObjectId, Record, Refusal, Trial, each_trial, outcomes,
};
use crate::random::Dice;
use std::sync::Arc;

outcomes! {
    enum Effect {
        Evaporated = Event("evaporated", "the item was lost"),
        Raised = Amount("raised", "the net gain in enchantment; 0 if it was lost"),
        Plus = Amount("plus", "a positive enchantment afterwards; 0 if it was lost"),
        Minus = Amount("minus", "the size of a negative one"),
        Transformed = Event("transformed", "scales became mail, or a worm tooth a crysknife or back"),
        Vibrates = Event("vibrates", "it warned that another scroll would be a risk"),
    }
}

pub const ENCHANT: NetHackAction = Action {
    name: "enchant",
    summary: "reading scrolls of enchant weapon or armor on one item",
    example: "item=\"speed boots\" enchantment=3..7 buc=blessed",
    outcomes: Effect::ALL,
    prepare,
};

const ITEM: Key = Key("item", "the weapon that is wielded, or the only armor that is worn");
/// Past these, a scroll is a risk. Special armor is as safe as a weapon.
const SAFE_FOR_WEAPON: i32 = 5;
const SAFE_FOR_ARMOR: i32 = 3;

pub struct EnchantRules {
    elven: Vec<ObjectId>,
    /// Each crude form, and the fine one that a scroll makes of it.
    becomes: Vec<[ObjectId; 2]>,
}

impl EnchantRules {
    pub fn read(data: &GameData, group: &mut Fields) -> Read<Self> {
        let becomes = group.each_named("becomes", |crude, fine| {
            Ok([fine.check(data.object_named(crude))?, fine.look_up(|it| data.object_named(it))?])
        })?;
        Ok(Self { elven: objects(data, group, "elven")?, becomes })
    }
}

#[derive(Clone, Copy)]
struct Enchantable {
    is_armor: bool,
    plus: i32,
    safe_to: i32,
    always_warns: bool,
    /// Whether these scrolls would turn it into something else.
    transforms: bool,
    /// Most artifacts shrug off a cursed scroll.
    resists: bool,
}

fn can_be_enchanted(facts: &ObjectFacts) -> bool {
    matches!(facts.class, Class::Weapon | Class::Armor) || facts.usage == Some(Usage::WeaponTool)
}

fn prepare(game: &Arc<Scenes>, form: &mut Form) -> Result<Box<dyn Trial>, Refusal> {
    let named = keys::object(game, form, ITEM, can_be_enchanted, "long sword")?;
    let key = Key("enchantment", "its enchantment at first");
    let plus = keys::number_or_named(form, key, -99..=99, named.details.plus())?;
    let scroll = form.variant(Key("buc", "the status of the scrolls"), Buc::Uncursed)?;
    let scrolls = form.number(Key("scrolls", "how many are read, while it lasts"), 1..=100, 1)?;
    let role = keys::role(game, form)?.role;

    let (data, facts, name) =
        (game.everyday()?, &game.objects[named.object], keys::name_of(game, named));
    if !can_be_enchanted(facts) {
        let reason = format!(
            "{} is neither a weapon nor armor; for a ring or a wand, try `charge`",
            game.catalog.one(name)
        );
        return Err(Refusal::of_key(ITEM.0, reason));
    }
    let (is_armor, is_cursed) = (facts.class == Class::Armor, scroll == Buc::Cursed);
    let is_hat = named.object == data.ids.cornuthaum;
    let is_special = data.enchant.elven.contains(&named.object) || is_hat && role == Role::Wizard;
    let artifact = named.details.artifact.filter(|_| !is_armor).map(|it| data.artifacts[it]);
    let gear = Enchantable {
        is_armor,
        plus,
        safe_to: if is_armor && !is_special { SAFE_FOR_ARMOR } else { SAFE_FOR_WEAPON },
        always_warns: is_special || artifact.is_some(),
        transforms: !(is_armor && is_cursed)
            && data.enchant.becomes.iter().any(|pair| pair[usize::from(is_cursed)] == named.object),
        resists: is_cursed && artifact.is_some_and(|it| !it.is_nameable),
    };

    let read = if scrolls == 1 {
        indefinite(&format!("{scroll} scroll"))
    } else {
        format!("{scrolls} {scroll} scrolls")
    };
    form.remarks
        .title(format!("Enchanting {} with {read}", indefinite(&format!("{plus:+} {name}"))));
    form.remarks.title(format!("Enchanting {} with {read}", game.catalog.one(name)));
    form.remarks.title(format!("Enchanting {}", game.catalog.one(name)));
    form.remarks.title("Enchanting a weapon or armor");
    if !is_hat {
        form.remarks.unused(&["role"]);
    }
    gear.rule_out(form, scroll, scrolls);
    Ok(each_trial(move |dice, mut record| {
        let mut now = gear;
        if !(0..scrolls).all(|_| now.survives(scroll, dice, &mut record)) {
            return record.set(Effect::Evaporated, true);
        }
        record.set(Effect::Raised, above_zero(now.plus - plus));
        record.set(Effect::Plus, above_zero(now.plus));
        record.set(Effect::Minus, above_zero(-now.plus));
        record.set(Effect::Transformed, gear.transforms);
    }))
}

/// What a scroll adds, evenly, if it adds anything.
#[inline]
fn gains(scroll: Buc, plus: i32) -> std::ops::RangeInclusive<i32> {
    match scroll {
        Buc::Cursed => -1..=-1,
        Buc::Blessed if plus < 9 => 1..=3 - plus / 3,
        Buc::Blessed | Buc::Uncursed => 1..=1,
    }
}

impl Enchantable {
    fn rule_out(self, form: &mut Form, scroll: Buc, scrolls: i32) {
        let (plus, is_cursed) = (self.plus, scroll == Buc::Cursed);
        let highest = |scrolls| {
            (0..scrolls).fold(plus, |high, _| {
                (plus..=high).map(|from| from + gains(scroll, from).end()).fold(high, i32::max)
            })
        };
        let greatest_strain = if is_cursed { scrolls - 1 - plus } else { highest(scrolls - 1) };
        let is_safe = greatest_strain <= self.safe_to || self.resists;
        only_if(form, !is_safe, &[Effect::Evaporated]);
        only_if(form, highest(scrolls) > self.safe_to, &[Effect::Vibrates]);
        only_if(form, !is_cursed, &[Effect::Raised]);
        only_if(form, highest(scrolls) > 0, &[Effect::Plus]);
        only_if(form, is_cursed || plus < 0, &[Effect::Minus]);
        only_if(form, self.transforms, &[Effect::Transformed]);
        if is_safe {
            form.remarks.note(Note::new("It cannot evaporate."));
        }
    }

    #[inline]
    fn survives(&mut self, scroll: Buc, dice: &mut Dice, record: &mut Record) -> bool {
        // A cursed scroll mirrors the limits.
        let strain = if scroll == Buc::Cursed { -self.plus } else { self.plus };
        let transforms = std::mem::take(&mut self.transforms);
        if self.resists || transforms && !self.is_armor {
            return true;
        } else if strain > self.safe_to && !dice.one_in(if self.is_armor { strain } else { 3 }) {
            return false;
        } else if transforms {
            self.plus += i32::from(scroll == Buc::Blessed);
            return true;
        }
        if strain < 9 || scroll == Buc::Cursed || dice.one_in(self.plus) {
            let (least, most) = gains(scroll, self.plus).into_inner();
            self.plus += dice.between(least, most);
        }
        let warns = self.plus > self.safe_to && (self.always_warns || dice.one_in(7));
        record.add(Effect::Vibrates, warns.into());
        true
    }
}
