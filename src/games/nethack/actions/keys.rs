//! Keys that several actions share.

use crate::games::nethack::data::{GameData, ObjectFacts};
use crate::games::nethack::hero::{Align, Hero, MAX_LEVEL};
use crate::model::{Buc, Depth, Form, HeroWords, Item, Key, NamedObject, Refusal};
use std::fmt::Display;
use std::ops::RangeInclusive;

pub const USUAL_DEPTH: Depth = Depth(10);

const ROLE: Key = Key("role", "the hero's role");
const RACE: Key = Key("race", "the hero's race");
const ALIGN: Key = Key("align", "the hero's alignment");

pub fn depth(form: &mut Form, deepest: u8, default: Depth) -> Result<Depth, Refusal> {
    let depth =
        form.number(Key("depth", "the level's depth"), 1..=deepest.into(), default.get())?;
    Ok(Depth(depth as u8))
}

/// Any depth down to past every Sanctum. By default it is a middling one, of Gehennom if asked.
pub fn any_depth(game: &GameData, form: &mut Form, in_gehennom: bool) -> Result<Depth, Refusal> {
    const DEEPEST: i32 = 64;
    let default = if in_gehennom { game.action_data()?.usual_gehennom } else { USUAL_DEPTH };
    let key = Key("depth", "the level's depth; by default deeper in Gehennom");
    Ok(Depth(form.number(key, 1..=DEEPEST.max(game.dungeon.deepest.get()), default.get())? as u8))
}

pub fn hero_level(form: &mut Form) -> Result<u8, Refusal> {
    hero_level_or(form, 1)
}

pub fn hero_level_or(form: &mut Form, default: i32) -> Result<u8, Refusal> {
    Ok(form.number(Key("xl", "the hero's experience level"), 1..=MAX_LEVEL.into(), default)? as u8)
}

/// For an action in which the rest of the hero plays no part.
pub fn align(form: &mut Form) -> Result<Align, Refusal> {
    form.variant(ALIGN, Align::Neutral)
}

/// A level 1 hero. A part that is left unset takes its default if it can, and else a legal value.
pub fn whole_hero(game: &GameData, form: &mut Form, usual_role: &str) -> Result<Hero, Refusal> {
    let role = Some(role_word(game, form, usual_role));
    let races = game.races.iter().map(|facts| facts.race.into());
    let race = Some(form.text_like(RACE, races, "human")).filter(|_| form.has(RACE.0));
    let align = Some(align(form)?.to_string()).filter(|_| form.has(ALIGN.0));
    let words = HeroWords { role, race, align, ..HeroWords::default() };
    let hero = match Hero::new(game, &words) {
        Err(_) if !form.has(ROLE.0) => Hero::new(game, &HeroWords { role: None, ..words }),
        hero => hero,
    }?;
    form.settle(ROLE.0, hero.role);
    form.settle(RACE.0, hero.race);
    form.settle(ALIGN.0, hero.align);
    Ok(hero)
}

/// A level 1 human Valkyrie.
pub fn usual_hero(game: &GameData) -> Result<Hero, Refusal> {
    hero_of(game, Some("valkyrie".into()), None)
}

/// A hero of the role that the user chose.
pub fn role(game: &GameData, form: &mut Form) -> Result<Hero, Refusal> {
    role_or(game, form, "valkyrie")
}

pub fn role_or(game: &GameData, form: &mut Form, default: &str) -> Result<Hero, Refusal> {
    let hero = hero_of(game, Some(role_word(game, form, default)), None)?;
    form.settle(ROLE.0, hero.role);
    Ok(hero)
}

/// The same, with a race. A race that has no Valkyries takes a role that it has, unless one is set.
pub fn role_and_race(game: &GameData, form: &mut Form) -> Result<Hero, Refusal> {
    let role = role_word(game, form, "valkyrie");
    let races = game.races.iter().map(|facts| facts.race.into());
    let race = Some(form.text_like(RACE, races, "human"));
    let hero = match hero_of(game, Some(role), race.clone()) {
        Err(_) if !form.has(ROLE.0) => hero_of(game, None, race),
        hero => hero,
    }?;
    form.settle(ROLE.0, hero.role);
    form.settle("race", hero.race);
    Ok(hero)
}

fn role_word(game: &GameData, form: &mut Form, default: &str) -> String {
    form.text_like(ROLE, game.roles.iter().map(|facts| facts.role.into()), default)
}

fn hero_of(game: &GameData, role: Option<String>, race: Option<String>) -> Result<Hero, Refusal> {
    Hero::new(game, &HeroWords { role, race, ..HeroWords::default() })
}

/// An object that must be named. `listed` picks those that `all` stands for.
pub fn object(
    game: &GameData,
    form: &mut Form,
    key: Key,
    listed: impl Fn(&ObjectFacts) -> bool,
    default: &str,
) -> Result<NamedObject, Refusal> {
    let named = form.object(key, |object| listed(&game.objects[object]), default)?;
    named.ok_or_else(|| Refusal::of_key(key.0, format!("`{}` must name an object", key.0)))
}

/// Refuses a phrase such as `3 darts`, where an action takes one object.
pub fn single(key: Key, named: NamedObject) -> Result<(), Refusal> {
    match named.details.count() {
        None | Some(1) => Ok(()),
        Some(_) => {
            Err(Refusal::of_key(key.0, format!("`{}` is one object: drop the number", key.0)))
        }
    }
}

/// A part that an object's phrase and a key can both state. They must not differ.
pub fn agreed<T: PartialEq + Display>(
    key: Key,
    from_key: Option<T>,
    from_phrase: Option<T>,
) -> Result<Option<T>, Refusal> {
    match (from_key, from_phrase) {
        (Some(ours), Some(theirs)) if ours != theirs => Err(Refusal::of_key(
            key.0,
            format!("`{}` is {ours}, but the object's name says {theirs}: state it once", key.0),
        )),
        (ours, theirs) => Ok(ours.or(theirs)),
    }
}

/// How many, from a key or from the object's phrase.
pub fn count(form: &mut Form, key: Key, named: Option<u32>, most: i32) -> Result<u32, Refusal> {
    let typed = form.number(key, 1..=most, 1)? as u32;
    let count = agreed(key, form.has(key.0).then_some(typed), named)?.unwrap_or(typed);
    if !(1..=most as u32).contains(&count) {
        return Err(Refusal::of_key(key.0, format!("the number must be from 1 to {most}")));
    }
    form.settle(key.0, count);
    Ok(count)
}

/// An enchantment or charges, from a key or from the object's phrase. The default is 0.
pub fn number_or_named(
    form: &mut Form,
    key: Key,
    range: RangeInclusive<i32>,
    from_phrase: Option<i8>,
) -> Result<i32, Refusal> {
    let (typed, (least, most)) = (form.number(key, range.clone(), 0)?, range.into_inner());
    let stated = agreed(key, form.has(key.0).then_some(typed), from_phrase.map(i32::from))?;
    let number = stated.unwrap_or(typed);
    if !(least..=most).contains(&number) {
        return Err(Refusal::of_key(key.0, format!("`{}` must be from {least} to {most}", key.0)));
    }
    form.settle(key.0, number);
    Ok(number)
}

/// An artifact's own name, or else that of the object's kind.
pub fn name_of(game: &GameData, named: NamedObject) -> &str {
    named.details.artifact.map_or(&game.objects[named.object].name, |it| &game.artifacts[it].name)
}

/// The named object, with its status from a key or from its phrase.
pub fn with_buc(
    game: &GameData,
    form: &mut Form,
    key: Key,
    named: NamedObject,
) -> Result<Item, Refusal> {
    let typed = form.variant(key, Buc::Uncursed)?;
    let buc = agreed(key, form.has(key.0).then_some(typed), named.details.buc)?.unwrap_or(typed);
    form.settle(key.0, buc);
    Ok(item(game, named, buc))
}

/// A status that the word `unset` leaves open, unless the object's phrase states it.
pub fn optional_buc(
    form: &mut Form,
    key: Key,
    unset: &'static str,
    from_phrase: Option<Buc>,
) -> Result<Option<Buc>, Refusal> {
    let stated = [Buc::Blessed, Buc::Uncursed, Buc::Cursed].map(|buc| (buc.into(), Some(buc)));
    let typed = form.choice(key, [(unset, None)].into_iter().chain(stated), unset)?;
    Ok(agreed(key, typed, from_phrase)?.inspect(|buc| form.settle(key.0, buc)))
}

/// One of the named object.
pub fn item(game: &GameData, named: NamedObject, buc: Buc) -> Item {
    let item = Item { buc, artifact: named.details.artifact, ..Item::plain(named.object) };
    with_plus(&game.objects[named.object], item, named.details.plus().unwrap_or(0))
}

/// The item with this enchantment or these charges, whichever its kind has.
#[inline]
pub fn with_plus(facts: &ObjectFacts, item: Item, plus: i8) -> Item {
    match facts.takes_enchantment() {
        true => Item { enchantment: plus, ..item },
        false => Item { charges: plus, ..item },
    }
}
