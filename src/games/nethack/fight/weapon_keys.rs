//! The keys that name weapons. A weapon is typed as a wish is, so its phrase can set other keys.

use super::data::{MeleeData, WeaponFacts, WeaponTrait};
use super::hands::{Arms, Wielded};
use super::skill::Skill;
use crate::games::card::yes_no;
use crate::games::nethack::GameData;
use crate::games::nethack::actions::keys::agreed;
use crate::games::nethack::data::Class;
use crate::model::spelling::squash;
use crate::model::{Buc, Form, Key, NamedObject, Note, ObjectId, Refusal};
use std::ops::RangeInclusive;
use strum::VariantArray;

pub const AS_MADE: &str = "as made";

/// Other words for `none`, without their spaces.
const BARE_HANDS: [&str; 7] =
    ["barehands", "barehanded", "hands", "fists", "unarmed", "martialarts", "nothing"];
const ENCHANTMENTS: RangeInclusive<i32> = -3..=7;
const WEAPON: Key = Key("weapon", "a weapon or artifact, typed as a wish is, or `none`");
const ENCHANTMENT: Key = Key("enchantment", "the weapon's");
const BLESSED: Key = Key("blessed", "for both weapons");
const SKILL: Key = Key("skill", "with both weapons, whatever the role; the last two are for none");
const OFFHAND: Key = Key("offhand", "a second weapon, which is one-handed and no artifact");
const OFFHAND_ENCHANTMENT: Key = Key("offhand_enchantment", "the second weapon's");
const TWO_WEAPON_SKILL: Key = Key("two_weapon_skill", "it counts if it is below `skill`");
const MONSTER_WEAPON: Key =
    Key("monster_weapon", "a plain +0 weapon in place of its own, or `none`");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MonsterWeapon {
    AsMade,
    None,
    Given(ObjectId),
}

pub fn arms(game: &GameData, melee: &MeleeData, form: &mut Form) -> Result<Arms, Refusal> {
    let artifacts = game.artifacts.iter().filter(|(id, _)| melee.artifacts[*id].is_some());
    let all = names(game, melee, WeaponTrait::Splinters).chain(artifacts.map(|it| &*it.1.name));
    let named = held(form, WEAPON, all, "long sword")?;
    let enchantment = enchantment(form, ENCHANTMENT, named)?;
    let is_blessed = blessing(form, named)?;
    let skill = form.variant(SKILL, Skill::Basic)?;
    let weapon =
        named.map(|it| wield(game, melee, WEAPON, it, enchantment, is_blessed)).transpose()?;
    if weapon.is_some() && skill > Skill::Expert {
        return refuse(
            SKILL,
            format!("{skill} is only for weapon=none; a weapon's most is expert"),
        );
    }
    if weapon.is_none() && (enchantment != 0 || is_blessed) {
        form.remarks.note(Note::new("Bare hands have no enchantment and no blessing."));
    }
    let offhand = offhand(game, melee, form, weapon)?;
    let skills = Skill::VARIANTS[..=Skill::Expert as usize].iter().map(|&it| (it.into(), it));
    let two_weapon_skill = form.choice(TWO_WEAPON_SKILL, skills, "basic")?;
    Ok(Arms { weapon, offhand, skill, two_weapon_skill })
}

fn offhand(
    game: &GameData,
    melee: &MeleeData,
    form: &mut Form,
    first: Option<Wielded>,
) -> Result<Option<Wielded>, Refusal> {
    let all = names(game, melee, WeaponTrait::Splinters | WeaponTrait::TwoHanded);
    let named = held(form, OFFHAND, all, "none")?;
    let enchantment = enchantment(form, OFFHAND_ENCHANTMENT, named)?;
    let Some(named) = named else { return Ok(None) };
    let Some(first) = first else {
        return refuse(OFFHAND, "a second weapon needs a first: set `weapon`");
    };
    if named.details.artifact.is_some() {
        return refuse(OFFHAND, "an artifact cannot be the second weapon: make it `weapon`");
    }
    let is_blessed = match named.details.buc {
        Some(Buc::Cursed) => return refuse(OFFHAND, "a cursed second weapon slips from the hand"),
        Some(buc) => buc == Buc::Blessed,
        None => first.is_blessed,
    };
    if named.details.buc.is_none() && is_blessed && !form.has(BLESSED.0) {
        let text = "The second weapon is blessed like the first, unless it is typed as uncursed.";
        form.remarks.note(Note::new(text));
    }
    let second = wield(game, melee, OFFHAND, named, enchantment, is_blessed)?;
    match [first, second].iter().find(|weapon| weapon.facts.is(WeaponTrait::TwoHanded)) {
        Some(heavy) => {
            let name = &game.objects[heavy.object].name;
            refuse(
                OFFHAND,
                format!("the {name} takes both hands, so it cannot be one of two weapons"),
            )
        }
        None => Ok(Some(second)),
    }
}

pub fn monster_weapon(
    game: &GameData,
    melee: &MeleeData,
    form: &mut Form,
) -> Result<MonsterWeapon, Refusal> {
    let all = melee.rules.monsters.prefer.iter().map(|&id| &*game.objects[id].name);
    let text = form.text_like(MONSTER_WEAPON, all, AS_MADE);
    if [AS_MADE, "as-made"].iter().any(|word| text.eq_ignore_ascii_case(word)) {
        return Ok(MonsterWeapon::AsMade);
    }
    let Some(named) = form.object_in(MONSTER_WEAPON, &text)? else {
        return Ok(MonsterWeapon::None);
    };
    facts(game, melee, MONSTER_WEAPON, named.object)?;
    if named.details.artifact.is_some() || named.details.plus().is_some_and(|plus| plus != 0) {
        return refuse(MONSTER_WEAPON, "`monster_weapon` is a plain +0 weapon: name only its kind");
    }
    Ok(MonsterWeapon::Given(named.object))
}

/// What is in one hand, or `None` if it is bare.
fn held<'n>(
    form: &mut Form,
    key: Key,
    all: impl Iterator<Item = &'n str>,
    default: &str,
) -> Result<Option<NamedObject>, Refusal> {
    let text = form.text_like(key, all, default);
    if BARE_HANDS.contains(&&*squash(&text)) {
        return Ok(None);
    }
    let named = form.object_in(key, &text)?;
    if named.is_some_and(|it| it.details.count().is_some_and(|count| count > 1)) {
        form.remarks.note(Note::new("A stack hits as one weapon; offhand= gives a second."));
    }
    Ok(named)
}

/// Every weapon that has none of some traits.
fn names<'g>(
    game: &'g GameData,
    melee: &'g MeleeData,
    but: impl Into<enumset::EnumSet<WeaponTrait>>,
) -> impl Iterator<Item = &'g str> {
    let but = but.into();
    let is_listed = move |id| melee.weapons[id].is_some_and(|it| it.traits.is_disjoint(but));
    game.objects.iter().filter(move |(id, _)| is_listed(*id)).map(|(_, facts)| &*facts.name)
}

fn enchantment(form: &mut Form, key: Key, named: Option<NamedObject>) -> Result<i32, Refusal> {
    let typed = form.number(key, ENCHANTMENTS, 0)?;
    let details = named.map(|named| named.details).unwrap_or_default();
    if details.enchantment.is_some() && details.plus().is_none() {
        return refuse(
            key,
            format!("a weapon has one enchantment; for several, write {}=2..5", key.0),
        );
    }
    let phrase = details.plus().map(i32::from);
    let enchantment = agreed(key, form.has(key.0).then_some(typed), phrase)?.unwrap_or(typed);
    if !ENCHANTMENTS.contains(&enchantment) {
        let (low, high) = ENCHANTMENTS.into_inner();
        return refuse(
            key,
            format!("the weapon is {enchantment:+}, but must be from {low} to +{high}"),
        );
    }
    form.settle(key.0, enchantment);
    Ok(enchantment)
}

fn blessing(form: &mut Form, named: Option<NamedObject>) -> Result<bool, Refusal> {
    let typed = form.yes_no(BLESSED, false)?;
    let phrase = named.and_then(|named| named.details.buc).map(|buc| buc == Buc::Blessed);
    agreed(BLESSED, form.has(BLESSED.0).then(|| yes_no(typed)), phrase.map(yes_no))?;
    let is_blessed = phrase.unwrap_or(typed);
    form.settle(BLESSED.0, yes_no(is_blessed));
    Ok(is_blessed)
}

fn wield(
    game: &GameData,
    melee: &MeleeData,
    key: Key,
    NamedObject { object, details }: NamedObject,
    enchantment: i32,
    is_blessed: bool,
) -> Result<Wielded, Refusal> {
    let facts = facts(game, melee, key, object)?;
    if facts.is(WeaponTrait::Splinters) {
        let name = &game.objects[object].name;
        return refuse(key, format!("the {name} can break in melee, which is not modelled"));
    }
    let attack = |id| {
        let reason = || {
            format!("artifact-attacks.csv has no `{}`; add a row for it", game.artifacts[id].name)
        };
        melee.artifacts[id].ok_or_else(|| Refusal::of_key(key.0, reason()))
    };
    let artifact = details.artifact.map(attack).transpose()?;
    Ok(Wielded { object, facts, artifact, enchantment, is_blessed })
}

fn facts(
    game: &GameData,
    melee: &MeleeData,
    key: Key,
    object: ObjectId,
) -> Result<WeaponFacts, Refusal> {
    melee.weapons[object].ok_or_else(|| {
        let (key, name) = (key.0, &game.objects[object].name);
        let reason = match game.objects[object].class {
            Class::Weapon => format!("weapons.csv has no `{name}`; add a row for it"),
            _ => format!("`{key}` must be a weapon or `none`, and the {name} is not one"),
        };
        Refusal::of_key(key, reason)
    })
}

fn refuse<T>(key: Key, reason: impl Into<String>) -> Result<T, Refusal> {
    Err(Refusal::of_key(key.0, reason))
}
