//! Casting a spell (`percent_success`).

use super::super::scene::Scenes;
use super::super::{NetHackAction, keys};
use super::everyday_data::EverydayData;
use crate::games::layers::{Fields, FromText, Read, words};
use crate::games::nethack::GameData;
use crate::games::nethack::data::{Class, ObjectFacts, Usage};
use crate::games::nethack::hero::Role;
use crate::model::{Action, Form, Key, Note, ObjectId, Refusal, Trial, each_trial, outcomes};
use std::sync::Arc;

outcomes! {
    enum Cast {
        Success = Event("success", "the spell was cast"),
    }
}

pub const CAST: NetHackAction = Action {
    name: "cast",
    summary: "one try at casting a spell",
    example: "spell=\"magic missile\" xl=1..10 worn=\"none,small shield\"",
    outcomes: Cast::ALL,
    prepare,
};

const BOOK: &str = "spellbook of ";
const WORN: Key = Key("worn", "armor, joined by `+`");
/// What metal adds to the penalty in each slot but the suit's.
const METAL: [(Usage, i32); 3] = [(Usage::Helm, 4), (Usage::Gloves, 6), (Usage::Boots, 2)];
/// What a role's special spell takes off it.
const SPECIAL: i32 = 4;

words! {
    enum SpellSkill { Unskilled, Basic, Skilled, Expert }
    enum CastingStat { Intelligence, Wisdom }
}

pub struct CastRules {
    healing: Vec<ObjectId>,
    roles: Vec<(Role, SpellTalent)>,
}

struct SpellTalent {
    base: i8,
    healing: i8,
    shield: i8,
    suit: i8,
    by: CastingStat,
    special: ObjectId,
}

impl CastRules {
    pub fn read(data: &GameData, group: &mut Fields) -> Read<Self> {
        let spell = |name: &str| data.object_named(&format!("{BOOK}{name}"));
        let talent = |row: &mut Fields| {
            Ok(SpellTalent {
                base: row.get("base")?,
                healing: row.get("healing")?,
                shield: row.get("shield")?,
                suit: row.get("suit")?,
                by: row.get("by")?,
                special: row.needed("special")?.look_up(spell)?,
            })
        };
        Ok(Self {
            healing: group.each("healing", |name| name.look_up(spell))?,
            roles: group.each_named("roles", |role, row| {
                Ok((row.check(Role::from_text(role))?, row.read(talent)?))
            })?,
        })
    }
}

struct Casting<'g> {
    game: &'g GameData,
    data: &'g EverydayData,
    talent: &'g SpellTalent,
    spell: ObjectId,
    worn: Vec<ObjectId>,
}

fn prepare(game: &Arc<Scenes>, form: &mut Form) -> Result<Box<dyn Trial>, Refusal> {
    let data = game.everyday()?;
    let role = keys::role_or(game, form, "wizard")?.role;
    let books = game.objects_of(Class::Spellbook).filter(|&book| book != game.ids.blank_book);
    let spells: Vec<_> = books
        .filter_map(|book| Some((game.objects[book].name.strip_prefix(BOOK)?, book)))
        .collect();
    let spell = form.choice(Key("spell", "the spell"), spells.into_iter(), "force bolt")?;
    let skill = Key("skill", "the hero's skill in its school; restricted is unskilled");
    let (skill, xl) = (form.variant(skill, SpellSkill::Basic)?, keys::hero_level(form)?);
    let intelligence = form.number(Key("int", "the hero's intelligence"), 3..=25, 18)?;
    let wisdom = form.number(Key("wis", "the hero's wisdom"), 3..=25, 10)?;
    let worn = form.objects(WORN, |it| game.objects[it].class == Class::Armor)?;
    let worn: Vec<_> = worn.iter().map(|named| named.object).collect();
    check_outfit(game, &worn)?;

    let talent = data.cast.roles.iter().find(|row| row.0 == role).map(|row| &row.1);
    let talent = talent.ok_or(Refusal::of_key("role", "this role's casting is not modelled"))?;
    let (attribute, key, unused) = match talent.by {
        CastingStat::Intelligence => (intelligence, "int", "wis"),
        CastingStat::Wisdom => (wisdom, "wis", "int"),
    };
    let percent = Casting { game, data: &data, talent, spell, worn }.percent(attribute, skill, xl);
    form.remarks.title(format!("Casting {}", &game.objects[spell].name[BOOK.len()..]));
    form.remarks.title("Casting a spell");
    form.remarks.unused(&[unused]);
    if form.has(unused) && !form.has(key) {
        form.remarks.note(Note::new(format!("This role casts by {}: set `{key}`.", talent.by)));
    }
    Ok(each_trial(move |dice, mut record| record.set(Cast::Success, dice.percent(percent))))
}

fn check_outfit(game: &GameData, worn: &[ObjectId]) -> Result<(), Refusal> {
    for (at, &piece) in worn.iter().enumerate() {
        let facts = &game.objects[piece];
        let mut earlier = worn[..at].iter().map(|&other| &game.objects[other]);
        let reason = match earlier.find(|other| other.usage == facts.usage) {
            _ if facts.class != Class::Armor => format!("the {} is not armor", facts.name),
            Some(other) => {
                format!("the {} and the {} cannot be worn together", other.name, facts.name)
            }
            None => continue,
        };
        return Err(Refusal::of_key(WORN.0, reason));
    }
    Ok(())
}

impl Casting<'_> {
    fn wearing(&self, slot: Usage) -> Option<&ObjectFacts> {
        self.worn.iter().map(|&piece| &self.game.objects[piece]).find(|it| it.usage == Some(slot))
    }

    fn percent(&self, attribute: i32, skill: SpellSkill, xl: u8) -> i32 {
        let level = i32::from(self.game.objects[self.spell].level.unwrap_or(1).max(1));
        let difficulty = 4 * (level - 1) - (6 * skill as i32 + i32::from(xl) / 3 + 1);
        let mastery = match difficulty {
            1.. => -(900 * difficulty + 2000).isqrt(),
            _ => (15 * -difficulty / level).min(20),
        };
        let small_shield = self.game.objects[self.data.ids.small_shield].weight;
        let hindrance = match self.wearing(Usage::Shield) {
            Some(shield) if shield.weight > small_shield && self.spell == self.talent.special => 2,
            Some(shield) if shield.weight > small_shield => 4,
            _ => 1,
        };
        let (chance, penalty) = ((11 * attribute / 2 + mastery).clamp(0, 120), self.penalty());
        (chance / hindrance * (20 - penalty) / 15 - penalty).clamp(0, 100)
    }

    fn penalty(&self) -> i32 {
        let (talent, ids) = (self.talent, self.data.ids);
        let is_metal = |slot| self.wearing(slot).is_some_and(|it| it.material.is_metallic());
        let suit = match (is_metal(Usage::Suit), self.worn.contains(&ids.robe)) {
            (true, false) => talent.suit,
            (true, true) => talent.suit / 2,
            (false, true) => -talent.suit,
            (false, false) => 0,
        };
        let shield = self.wearing(Usage::Shield).map_or(0, |_| talent.shield);
        let healing = if self.data.cast.healing.contains(&self.spell) { talent.healing } else { 0 };
        let is_exempt = |slot| slot == Usage::Helm && self.worn.contains(&ids.helm_of_brilliance);
        let metal = METAL.iter().filter(|it| is_metal(it.0) && !is_exempt(it.0)).map(|it| it.1);
        let special = if self.spell == talent.special { SPECIAL } else { 0 };
        let own = [talent.base, suit, shield, healing].map(i32::from);
        (own.into_iter().chain(metal).sum::<i32>() - special).min(20)
    }
}
