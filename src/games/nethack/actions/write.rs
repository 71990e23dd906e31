//! One try at writing a scroll or a spellbook by its true name (`dowrite`).

use super::super::hero::Role;
use super::super::stock::{Class, ObjectFacts};
use super::keys;
use super::lore::LORE;
use super::luck::Luck;
use super::scene::{Scene, loose};
use crate::model::PlainAction;
use crate::model::{Action, Buc, Form, Item, Key, NamedObject, Refusal, Trial, outcomes};

outcomes! {
    enum Wrote {
        Success = Event("success", "it was written"),
        TooDry = Event("too-dry", "the marker was too dry to start, and nothing was spent"),
        DriedOut = Event("dried-out", "the ink ran out"),
        Failed = Event("failed", "the hero did not know how"),
        ChargesUsed = Amount("charges-used", "charges that the marker lost"),
        PaperLost = Event("paper-lost", "the blank is gone with nothing to show"),
    }
}

pub const WRITE: PlainAction = Action {
    name: "write",
    summary: "one try with an uncursed magic marker on an uncursed blank",
    example: "item=\"scroll of genocide\" role=wizard,valkyrie luck=0,5,13 --outcome success",
    outcomes: Wrote::ALL,
    prepare,
};

const ITEM: Key = Key("item", "the scroll or spellbook to write");

fn prepare(form: &mut Form) -> Result<Box<dyn Trial>, Refusal> {
    let named = keys::object(form, ITEM, |facts| ink(facts).is_some(), "scroll of identify")?;
    let known = form.yes_no(Key("known", "whether its kind is identified or named"), false)?;
    let guess_one_in = if keys::role(form)?.role == Role::Wizard { 3 } else { 15 };
    let luck = Luck::read(form)?;
    let charges = form.number(Key("charges", "the marker's charges"), 0..=127, 50)?;
    let least = check(named)? / 2;
    let is_scroll = LORE.stock.objects[named.object].class == Class::Scroll;

    Ok(Scene::of_named_object().each_trial(move |maker, record| {
        let cost = least + maker.dice.below(least);
        let result = if charges < least {
            return record.set(Wrote::TooDry, true);
        } else if charges < cost {
            Wrote::DriedOut
        } else if known || luck.below(guess_one_in, &mut maker.dice) == 0 {
            record.yields(loose(Item::plain(named.object)));
            Wrote::Success
        } else {
            Wrote::Failed
        };
        record.set(result, true);
        record.set(Wrote::ChargesUsed, cost.min(charges) as u32);
        record.set(Wrote::PaperLost, is_scroll && result != Wrote::Success);
    }))
}

/// What writing it is reckoned at: it takes from half of this to just under all of it.
fn ink(facts: &ObjectFacts) -> Option<i32> {
    let object = LORE.stock.object_named(&facts.name).ok()?;
    let forbidden = [LORE.named.blank_book, LORE.named.book_of_the_dead].contains(&object);
    match facts.class {
        Class::Spellbook if !forbidden => facts.level.map(|level| 10 * i32::from(level)),
        _ => LORE.ink.get(&object).copied(),
    }
}

fn check(named: NamedObject) -> Result<i32, Refusal> {
    keys::single(ITEM, named)?;
    let facts = &LORE.stock.objects[named.object];
    let reason = match ink(facts) {
        None => format!("no marker can write the {}: name a scroll or a spell's book", facts.name),
        Some(_)
            if named.enchantment.is_some() || named.buc.is_some_and(|it| it != Buc::Uncursed) =>
        {
            "an uncursed marker and blank give a plain result: name only its kind".to_owned()
        }
        Some(ink) => return Ok(ink),
    };
    Err(Refusal::of_key(ITEM.0, reason))
}
