//! The keys that describe the hero. Each defaults to the start of a game.

use super::DEEPEST;
use super::data::RogueData;
use super::objects::{Class, Power};
use super::rings::Rings;
use crate::model::{Form, Key, MonsterId, Note, ObjectId, Refusal};
use std::ops::RangeInclusive;

pub const STRENGTHS: RangeInclusive<i32> = 3..=31;
pub const HIGHEST_LEVEL: i32 = 20;
/// The game keeps the maximum in a signed byte.
pub const HIT_POINTS: RangeInclusive<i32> = 1..=127;
pub const STARTING_HP: i32 = 12;
/// A +1 ring mail.
pub const STARTING_ARMOR_CLASS: i32 = 6;
const BARE_ARMOR_CLASS: i32 = 10;
const BONUSES: RangeInclusive<i32> = -30..=30;

pub fn depth(form: &mut Form) -> Result<i32, Refusal> {
    form.number(Key("depth", "the dungeon level"), 1..=DEEPEST.get(), 1)
}

pub fn level(form: &mut Form) -> Result<i32, Refusal> {
    form.number(Key("xl", "the hero's experience level"), 1..=HIGHEST_LEVEL, 1)
}

pub fn hit_points(form: &mut Form) -> Result<i32, Refusal> {
    form.number(Key("hp", "the hero's hit points"), HIT_POINTS, STARTING_HP)
}

/// Tells of a hero who was given a level, but not the hit points that come with it.
pub fn note_hit_points(form: &mut Form, level: i32) {
    if level > 1 && !form.has("hp") {
        let text =
            format!("The hero keeps the {STARTING_HP} hit points of level 1; hp= sets them.");
        form.remarks.note(Note::new(text));
    }
}

pub fn strength(form: &mut Form) -> Result<i32, Refusal> {
    form.number(Key("strength", "the hero's strength, before rings"), STRENGTHS, 16)
}

pub fn monster(form: &mut Form) -> Result<MonsterId, Refusal> {
    form.monster(Key("monster", "a name or a letter"), |_| true, "hobgoblin")
}

/// Strength stays within its bounds after each change (`add_str`).
pub fn change_strength(strength: i32, change: i32) -> i32 {
    (strength + change).clamp(*STRENGTHS.start(), *STRENGTHS.end())
}

pub fn strength_with(strength: i32, rings: &Rings) -> i32 {
    rings.bonuses(Power::AddStrength).fold(strength, change_strength)
}

/// An object of one class, or `none`, with the bonuses that its phrase gave it.
pub fn gear(
    data: &RogueData,
    form: &mut Form,
    key: Key,
    class: Class,
    default: &str,
) -> Result<(Option<ObjectId>, [i32; 2]), Refusal> {
    let objects = &data.objects;
    let Some(named) = form.object(key, |id| objects[id].class == class, default)? else {
        return Ok((None, [0; 2]));
    };
    let object = &objects[named.object];
    if object.class != class {
        let all = objects.iter().filter(|row| row.1.class == class).map(|row| &*row.1.name);
        let all = all.collect::<Vec<_>>().join(", ");
        let reason = format!("`{}` is `{}`, but must be one of {all}", key.0, object.name);
        return Err(Refusal::of_key(key.0, reason));
    }
    form.settle(key.0, &object.name);
    if named.details.damage_bonus.is_some() && class != Class::Weapon {
        return Err(Refusal::of_key(
            key.0,
            format!("in `{}`, only a weapon has two bonuses", key.0),
        ));
    }
    let bonuses =
        [named.details.plus(), named.details.damage_bonus].map(|it| it.map_or(0, i32::from));
    if !bonuses.iter().all(|bonus| BONUSES.contains(bonus)) {
        let (low, high) = BONUSES.into_inner();
        let reason = format!("in `{}`, the bonus must be from {low} to +{high}", key.0);
        return Err(Refusal::of_key(key.0, reason));
    }
    Ok((Some(named.object), bonuses))
}

#[derive(Clone, Copy, Debug)]
pub struct Armor {
    /// With its bonus, but without rings.
    pub class: i32,
    pub rusts: bool,
}

impl Armor {
    /// Armor that the user names is +0, unless they say otherwise.
    pub fn read(data: &RogueData, form: &mut Form) -> Result<Self, Refusal> {
        let key = Key("armor", "what he wears, or none");
        let (armor, [bonus, _]) = gear(data, form, key, Class::Armor, "ring mail")?;
        let armor = armor.map(|armor| &data.objects[armor]);
        let bonus = if form.has(key.0) { bonus } else { 1 };
        let bonus_key = Key("armor_bonus", "its bonus; 0 if `armor` is set");
        let plain = armor.and_then(|armor| armor.armor_class).unwrap_or(BARE_ARMOR_CLASS);
        let own = plain - form.number(bonus_key, BONUSES, bonus)?;
        let class_key = Key("ac", "the screen's Ac, which sets `armor_bonus`");
        let class = form.optional_number(class_key, -20..=20, "its own")?.unwrap_or(own);
        form.shorthand(class_key.0);
        if class != own && (form.has(bonus_key.0) || form.has(key.0) && bonus != 0) {
            let reason = format!("`ac` is {class}, but that armor's is {own}; leave out its bonus");
            return Err(Refusal::of_key(class_key.0, reason));
        }
        form.settle(class_key.0, class);
        form.settle(bonus_key.0, plain - class);
        Ok(Self { class, rusts: armor.is_some_and(|armor| armor.power != Some(Power::Rustproof)) })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bonuses {
    pub hit: i32,
    pub damage: i32,
}

#[derive(Clone, Copy, Debug)]
pub struct Weapon {
    pub kind: ObjectId,
    pub bonuses: Bonuses,
}

/// The keys of a weapon, of its bonus to hit, and of its bonus to damage.
pub type WeaponKeys = [Key; 3];

pub const WEAPON: WeaponKeys = [
    Key("weapon", "what he attacks with, or none"),
    Key("hit_bonus", "its bonus to hit; 0 if `weapon` is set"),
    Key("damage_bonus", "its bonus to damage; 0 if `weapon` is set"),
];

/// A weapon to fall back on, by name.
pub type Usual<'n> = (&'n str, Bonuses);

pub const STARTING_WEAPON: Usual = ("mace", Bonuses { hit: 1, damage: 1 });

impl Weapon {
    /// As in `find`, the number in `+2 long sword` is its bonus to hit. `+1,+2` gives both.
    pub fn read(
        data: &RogueData,
        form: &mut Form,
        [key, hit_key, damage_key]: WeaponKeys,
        (name, usual): Usual,
    ) -> Result<Option<Self>, Refusal> {
        let (kind, [hit, damage]) = gear(data, form, key, Class::Weapon, name)?;
        let usual = if form.has(key.0) { Bonuses { hit, damage } } else { usual };
        let hit = form.number(hit_key, BONUSES, usual.hit)?;
        let damage = form.number(damage_key, BONUSES, usual.damage)?;
        if kind.is_none() {
            form.settle(hit_key.0, 0);
            form.settle(damage_key.0, 0);
        }
        Ok(kind.map(|kind| Self { kind, bonuses: Bonuses { hit, damage } }))
    }
}
