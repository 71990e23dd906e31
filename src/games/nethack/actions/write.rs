//! One try at writing a scroll or a spellbook by its true name (`dowrite`).

use super::NetHackAction;
use super::action_data::ActionData;
use super::keys;
use super::luck::Luck;
use super::scene::{Scenes, loose};
use crate::games::nethack::data::{Class, ObjectFacts};
use crate::model::Rows;
use crate::model::{Action, Buc, Form, Item, Key, NamedObject, Refusal, Trial, outcomes};
use std::sync::Arc;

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

pub const WRITE: NetHackAction = Action {
    name: "write",
    summary: "one try with an uncursed magic marker on an uncursed blank",
    example: "item=\"scroll of genocide\" role=wizard,valkyrie luck=0,5,13 --outcome success",
    outcomes: Wrote::ALL,
    prepare,
};

const ITEM: Key = Key("item", "the scroll or spellbook to write");

fn prepare(game: &Arc<Scenes>, form: &mut Form) -> Result<Box<dyn Trial>, Refusal> {
    let facts = game.action_data()?;
    let named =
        keys::object(game, form, ITEM, |it| ink(game, &facts, it).is_some(), "scroll of identify")?;
    let known = form.yes_no(Key("known", "whether its kind is identified or named"), false)?;
    let guess_one_in = facts.guess_one_in(keys::role(game, form)?.role);
    let luck = Luck::read(form)?;
    let charges = form.number(Key("charges", "the marker's charges"), 0..=127, 50)?;
    let least = check(game, named)? / 2;
    let is_scroll = game.objects[named.object].class == Class::Scroll;

    Ok(game.usual()?.with_rows(Rows::NoObjects).each_trial(move |maker, record| {
        let cost = least + maker.dice.below(least);
        let result = if charges < least {
            return record.set(Wrote::TooDry, true);
        } else if charges < cost {
            Wrote::DriedOut
        } else if known || luck.below(guess_one_in, maker.data.rules.luck, &mut maker.dice) == 0 {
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
fn ink(game: &Scenes, data: &ActionData, facts: &ObjectFacts) -> Option<i32> {
    let object = game.object_named(&facts.name).ok()?;
    let forbidden = [game.ids.blank_book, data.ids.book_of_the_dead].contains(&object);
    match facts.class {
        Class::Spellbook if !forbidden => facts.level.map(|level| 10 * i32::from(level)),
        _ => data.ink.get(&object).copied(),
    }
}

fn check(game: &Scenes, named: NamedObject) -> Result<i32, Refusal> {
    keys::single(ITEM, named)?;
    let facts = &game.objects[named.object];
    let reason = match ink(game, &*game.action_data()?, facts) {
        None => format!("no marker can write the {}: name a scroll or a spell's book", facts.name),
        Some(_)
            if named.details.plus().is_some()
                || named.details.buc.is_some_and(|it| it != Buc::Uncursed) =>
        {
            "an uncursed marker and blank give a plain result: name only its kind".to_owned()
        }
        Some(ink) => return Ok(ink),
    };
    Err(Refusal::of_key(ITEM.0, reason))
}
