//! The keys of a duel, which `swing` and `attack` share.

use super::data::{AttackType, Combatant, Defense, Heritage, MeleeData, Talent};
use super::fighter::{Character, Speed};
use super::foe::Opponent;
use super::hands::Arms;
use super::strength::Strength;
use super::weapon_keys::{self, MonsterWeapon};
use crate::games::card::listed;
use crate::games::nethack::GameData;
use crate::games::nethack::actions::keys::{hero_level, role_and_race};
use crate::games::nethack::data::Generation;
use crate::games::nethack::hero::Hero;
use crate::model::spelling::{excerpt, squash};
use crate::model::{Depth, Form, Key, MonsterId, Note, Refusal, Xl};
use enumset::EnumSet;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::sync::Arc;
use strum::VariantArray;

const HIT_POINTS: RangeInclusive<i32> = 1..=100_000;
const ATTRIBUTES: RangeInclusive<i32> = 3..=25;
/// Of both rings together.
const RING_BONUSES: RangeInclusive<i32> = -20..=20;

/// One case as it was typed.
pub struct Setup {
    pub melee: Arc<MeleeData>,
    pub species: MonsterId,
    pub combatant: Combatant,
    pub depth: Depth,
    pub hero: Hero,
    pub character: Character,
    pub arms: Arms,
    pub monster_weapon: MonsterWeapon,
    pub monster_ac: Option<i32>,
}

impl Setup {
    /// `in_all` picks the species that `all` stands for. The hero has `usual_hp`, if there is one,
    /// and else as many as suit his level.
    pub fn read(
        game: &GameData,
        form: &mut Form,
        in_all: fn(Opponent) -> bool,
        usual_hp: Option<i32>,
    ) -> Result<Self, Refusal> {
        let melee = game.melee_data()?;
        let (species, combatant) = monster(game, &melee, form, in_all)?;
        let (hero, xl) = (role_and_race(game, form)?, hero_level(form)?);
        let key = Key("depth", "with `xl`, it sets the monster's level");
        let depth = following(form, key, 1..=50, "xl", xl.into())?;
        let mut character = character(&melee, form, hero, xl.into(), usual_hp)?;
        let arms = weapon_keys::arms(game, &melee, form)?;
        if arms.offhand.is_some() && !character.has(Talent::TwoWeapons) {
            let able =
                melee.roles.iter().filter(|role| role.1.talents.contains(Talent::TwoWeapons));
            let (role, able) = (hero.role, listed(able.map(|role| role.0)));
            let reason = format!("no {role} can fight with two weapons; these can: {able}");
            return Err(Refusal::of_key("offhand", reason));
        }
        character.is_armed = arms.weapon.is_some();
        if let Some(artifact) = arms.weapon.and_then(|weapon| weapon.artifact) {
            character.resists |= artifact.gives;
            character.fixed_constitution = artifact.constitution;
        }
        let key = Key("ring_hit", "from rings of increase accuracy");
        character.ring_hit = form.number(key, RING_BONUSES, 0)?;
        let key = Key("ring_damage", "from rings of increase damage");
        character.ring_damage = form.number(key, RING_BONUSES, 0)?;
        let setup = Self {
            monster_weapon: weapon_keys::monster_weapon(game, &melee, form)?,
            monster_ac: form.optional_number(
                Key("monster_ac", "the monster's total armor class"),
                -40..=20,
                weapon_keys::AS_MADE,
            )?,
            depth: Depth(depth as u8),
            hero: Hero { xl: Xl::Fixed(xl), ..hero },
            melee,
            species,
            combatant,
            character,
            arms,
        };
        setup.leave_out_idle_keys(form);
        Ok(setup)
    }

    pub fn opponent<'s>(&'s self, game: &'s GameData) -> Opponent<'s> {
        Opponent { species: &game.species[self.species], combatant: &self.combatant }
    }

    /// `the soldier ant`, or `Medusa`.
    pub fn foe_in_words(&self, game: &GameData) -> String {
        let species = &game.species[self.species];
        let is_named = species.is(Generation::Unique) && !species.name.contains(' ');
        format!("{}{}", if is_named { "" } else { "the " }, species.name)
    }

    /// Keeps the footer to the keys that play a part.
    fn leave_out_idle_keys(&self, form: &mut Form) {
        let Self { character, arms, .. } = self;
        let wields = self.combatant.attack(AttackType::Weapon).is_some();
        if !wields && matches!(self.monster_weapon, MonsterWeapon::Given(_)) {
            let text = "The monster has no weapon attack, so monster_weapon changes nothing.";
            form.remarks.note(Note::warning(text));
        }
        let idle: [(bool, &[_]); _] = [
            (character.hp == character.max_hp, &["max_hp"]),
            (!character.has(Talent::Unarmored), &["suit"]),
            (arms.weapon.is_none(), &["enchantment", "blessed"]),
            (arms.offhand.is_none(), &["offhand", "offhand_enchantment", "two_weapon_skill"]),
            (character.ring_hit == 0, &["ring_hit"]),
            (character.ring_damage == 0, &["ring_damage"]),
            (!wields, &["monster_weapon"]),
            (self.monster_ac.is_none(), &["monster_ac"]),
        ];
        idle.iter().filter(|keys| keys.0).for_each(|keys| form.remarks.unused(keys.1));
    }
}

fn monster(
    game: &GameData,
    melee: &MeleeData,
    form: &mut Form,
    in_all: fn(Opponent) -> bool,
) -> Result<(MonsterId, Combatant), Refusal> {
    let is_listed = |id| {
        let (species, combatant) = (&game.species[id], melee.combatants[id].as_ref());
        combatant.is_some_and(|combatant| in_all(Opponent { species, combatant }))
    };
    let species = form.monster(Key("monster", "the opponent"), is_listed, "jackal")?;
    let combatant = melee.combatants[species].clone().ok_or_else(|| {
        Refusal::of_key(
            "monster",
            format!("attacks.csv has no `{}`; add a row for it", game.species[species].name),
        )
    })?;
    Ok((species, combatant))
}

/// The hero with no weapon and no rings.
fn character(
    melee: &MeleeData,
    form: &mut Form,
    hero: Hero,
    xl: i32,
    usual_hp: Option<i32>,
) -> Result<Character, Refusal> {
    let (hp, max_hp) = hit_points(form, xl, usual_hp)?;
    let speeds = Speed::VARIANTS.iter().map(|&speed| (speed.into(), Some(speed)));
    Ok(Character {
        role: heritage("role", &melee.roles, hero.role)?,
        race: heritage("race", &melee.races, hero.race)?,
        xl,
        hp,
        max_hp,
        strength: strength(form)?,
        dexterity: form.number(Key("dex", "Dexterity"), ATTRIBUTES, 12)?,
        constitution: form.number(Key("con", "Constitution"), ATTRIBUTES, 14)?,
        fixed_constitution: None,
        luck: form.number(Key("luck", "Luck, with a luckstone's part"), -13..=13, 0)?,
        ac: form.number(Key("ac", "the hero's total armor class"), -40..=10, 6)?,
        magic_cancellation: form.number(Key("mc", "total magic cancellation"), 0..=3, 0)?,
        wears_suit: form.yes_no(Key("suit", "body armor, which matters only to a monk"), false)?,
        is_armed: false,
        speed: form.choice(
            Key("speed", "fast is intrinsic, and very-fast is from boots"),
            [("innate", None)].into_iter().chain(speeds),
            "innate",
        )?,
        resists: resists(form)?,
        ring_hit: 0,
        ring_damage: 0,
    })
}

fn resists(form: &mut Form) -> Result<EnumSet<Defense>, Refusal> {
    let key = Key("resists", "besides the innate ones and the weapon's");
    let defenses = Defense::VARIANTS.iter().map(|&defense| (defense.into(), defense));
    Ok(form.several_or(key, defenses, &defense_in_words)?.into_iter().collect())
}

/// As players say it: `poison resistance`, `MR`.
fn defense_in_words(text: &str) -> Option<Defense> {
    let text = squash(text);
    let word = ["resistance", "resistant", "res"].iter().find_map(|end| text.strip_suffix(end));
    match word.unwrap_or(&text) {
        "mr" => Some(Defense::Magic),
        "electricity" | "lightning" => Some(Defense::Shock),
        "drainlife" | "leveldrain" => Some(Defense::Drain),
        "halfphysicaldamage" => Some(Defense::HalfDamage),
        word => Defense::VARIANTS.iter().copied().find(|&it| <&str>::from(it) == word),
    }
}

/// His hit points, and his most.
fn hit_points(form: &mut Form, xl: i32, usual: Option<i32>) -> Result<(i32, i32), Refusal> {
    let words = usual.map_or("8 x (xl + 1)".to_owned(), |hp| hp.to_string());
    let typed = form.optional_number(Key("hp", "the hero's hit points"), HIT_POINTS, &words)?;
    let most =
        form.optional_number(Key("max_hp", "the most that he heals to"), HIT_POINTS, "hp")?;
    let hp = typed.unwrap_or(usual.unwrap_or(8 * (xl + 1)).min(most.unwrap_or(i32::MAX)));
    let most = most.unwrap_or(hp);
    if most < hp {
        let reason = format!("`max_hp` is {most}, but must be at least `hp`, which is {hp}");
        return Err(Refusal::of_key("max_hp", reason));
    }
    form.settle("hp", hp);
    form.settle("max_hp", most);
    Ok((hp, most))
}

fn strength(form: &mut Form) -> Result<Strength, Refusal> {
    let key = Key("str", "Strength; also 18/01 to 18/99, and 18/**");
    let text = form.number_or_text(key, ATTRIBUTES, "16");
    let strength = Strength::parse(&text).ok_or_else(|| {
        let allowed = "3 to 18, 18/01 to 18/99, 18/**, or 19 to 25";
        Refusal::of_key(key.0, format!("`str` is `{}`, but must be {allowed}", excerpt(&text)))
    })?;
    form.settle(key.0, strength);
    Ok(strength)
}

/// A number that is by default the `value` of the key `other`.
fn following(
    form: &mut Form,
    key: Key,
    range: RangeInclusive<i32>,
    other: &str,
    value: i32,
) -> Result<i32, Refusal> {
    let number = form.optional_number(key, range, other)?.unwrap_or(value);
    form.settle(key.0, number);
    Ok(number)
}

fn heritage<T: PartialEq + Display>(
    key: &'static str,
    all: &[(T, Heritage)],
    wanted: T,
) -> Result<Heritage, Refusal> {
    let found = all.iter().find(|entry| entry.0 == wanted).map(|entry| entry.1.clone());
    found.ok_or_else(|| Refusal::of_key(key, format!("melee.toml has no {key} `{wanted}`")))
}
