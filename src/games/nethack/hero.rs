//! The hero, as far as they change what a level holds.

use super::data::{GameData, RoleFacts};
use crate::games::layers::words;
use crate::model::spelling::{excerpt, named, suggestion};
use crate::model::{Depth, HeroWords, Refusal, Xl};
use enumset::{EnumSet, EnumSetType};
use std::fmt;
use strum::VariantArray;

pub const MAX_LEVEL: u8 = 30;

words! {
    /// The roles of every version.
    pub enum Role {
        Archeologist, Barbarian, Caveman, Healer, Knight, Monk, Priest, Ranger, Rogue, Samurai,
        Tourist, Valkyrie, Wizard, Necromancer, Yeoman,
        #[strum(serialize = "flame mage")] FlameMage,
        #[strum(serialize = "ice mage")] IceMage,
        #[strum(serialize = "undead slayer")] UndeadSlayer,
    }

    /// The races of every version.
    pub enum Race { Human, Elf, Dwarf, Gnome, Orc, Doppelganger, Drow, Hobbit, Lycanthrope, Vampire }

    pub enum Align { Lawful, Neutral, Chaotic }

    pub enum Gender { Male, Female }
}

impl Align {
    /// The sign of a monster's alignment that agrees with this one.
    pub fn sign(self) -> i8 {
        match self {
            Self::Lawful => 1,
            Self::Neutral => 0,
            Self::Chaotic => -1,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hero {
    pub role: Role,
    pub race: Race,
    pub align: Align,
    pub gender: Gender,
    pub xl: Xl,
}

impl Hero {
    /// A level 1 neutral male human wizard, but for what `words` say. A part that they leave unset
    /// takes a legal value where its default is not one.
    pub fn new(data: &GameData, words: &HeroWords) -> Result<Self, Refusal> {
        let xl = words.xl.unwrap_or(Xl::Fixed(1));
        if matches!(xl, Xl::Fixed(level) if !(1..=MAX_LEVEL).contains(&level)) {
            let reason = format!("the hero's level is {xl}, but must be from 1 to {MAX_LEVEL}");
            return Err(Refusal::of_key("xl", reason));
        }
        let asked = HeroChoice::read(data, words)?;
        let wizard = data.role(Role::Wizard);
        match asked.role {
            Some(role) => asked.as_role(data, data.role(role), xl),
            None => asked.as_role(data, wizard, xl).or_else(|_| {
                let mut others = data.roles.iter().map(|role| asked.as_role(data, role, xl));
                others.find_map(Result::ok).ok_or_else(|| asked.no_role(data))
            }),
        }
    }

    /// The experience level at which the hero makes a level of this depth. By depth, it keeps pace
    /// down to 10, and then gains one in every four: 12 at depth 20, 15 at 30 and 20 at 50.
    pub fn level_at(&self, depth: Depth) -> u8 {
        match self.xl {
            Xl::Fixed(level) => level,
            Xl::ByDepth if depth.0 <= 10 => depth.0.max(1),
            Xl::ByDepth => (10 + (depth.0 - 10) / 4).min(MAX_LEVEL),
        }
    }
}

impl From<Hero> for HeroWords {
    fn from(Hero { role, race, align, gender, xl }: Hero) -> Self {
        let [role, race, align, gender] = [role.into(), race.into(), align.into(), gender.into()]
            .map(|word: &str| Some(word.into()));
        Self { xl: Some(xl), role, race, align, gender, ..Self::default() }
    }
}

/// What one part of a hero can be in this version.
pub fn choices(data: &GameData, part: &str) -> Vec<&'static str> {
    match part {
        "role" => data.roles.iter().map(|facts| facts.role.into()).collect(),
        "race" => data.races.iter().map(|facts| facts.race.into()).collect(),
        "align" => all::<Align>().map(|option| option.0).collect(),
        _ => all::<Gender>().map(|option| option.0).collect(),
    }
}

/// The parts of a hero that the user set.
struct HeroChoice {
    role: Option<Role>,
    race: Option<Race>,
    align: Option<Align>,
    gender: Option<Gender>,
}

impl HeroChoice {
    fn read(data: &GameData, words: &HeroWords) -> Result<Self, Refusal> {
        let roles = data.roles.iter().map(|facts| (facts.role.into(), (facts.role, None)));
        let women = data.roles.iter().filter_map(|facts| {
            Some((facts.female.as_deref()?, (facts.role, Some(Gender::Female))))
        });
        let races = data.races.iter().map(|facts| (facts.race.into(), facts.race));
        let adjectives = data.races.iter().map(|facts| (&*facts.adjective, facts.race));
        let role = choose(data, "role", &words.role, roles, women)?;
        let gender = choose(data, "gender", &words.gender, all(), [].into_iter())?;
        Ok(Self {
            role: role.map(|role| role.0),
            race: choose(data, "race", &words.race, races, adjectives)?,
            align: choose(data, "align", &words.align, all(), [].into_iter())?,
            gender: gender.or(role.and_then(|role| role.1)),
        })
    }

    fn as_role(&self, data: &GameData, facts: &RoleFacts, xl: Xl) -> Result<Hero, Refusal> {
        let role = facts.role;
        let aligns = |race| facts.aligns & data.race(race).aligns;
        let mut races = allow("race", role, self.race, facts.races)?;
        if let Some(align) = self.align {
            allow("align", role, self.align, facts.aligns)?;
            if let Some(race) = self.race {
                allow("align", format!("{race} {role}"), self.align, aligns(race))?;
            }
            races = races.iter().filter(|&race| aligns(race).contains(align)).collect();
        }
        let race = prefer(Race::Human, races);
        let align = self.align.unwrap_or_else(|| prefer(Align::Neutral, aligns(race)));
        let gender = prefer(Gender::Male, allow("gender", role, self.gender, facts.genders)?);
        Ok(Hero { role, race, align, gender, xl })
    }

    fn no_role(&self, data: &GameData) -> Refusal {
        let race = self.race.unwrap_or(Race::Human);
        let clash = allow("align", race, self.align, data.race(race).aligns).err();
        clash.unwrap_or_else(|| {
            Refusal::new(format!("no role suits this {race}: set fewer parts")).clash()
        })
    }
}

fn all<T: Copy + VariantArray + Into<&'static str>>()
-> impl Iterator<Item = (&'static str, T)> + Clone {
    T::VARIANTS.iter().map(|&value| (value.into(), value))
}

/// The option that was typed, if one was. `synonyms` are accepted but not listed.
fn choose<'n, T>(
    data: &GameData,
    key: &'static str,
    typed: &Option<String>,
    options: impl Iterator<Item = (&'n str, T)> + Clone,
    synonyms: impl Iterator<Item = (&'n str, T)> + Clone,
) -> Result<Option<T>, Refusal> {
    let Some(typed) = typed else { return Ok(None) };
    if let Some((_, value)) = named(typed, options.clone().chain(synonyms)) {
        return Ok(Some(value));
    }
    // The game's own options and logs cut each to three letters, as in `Val Dwa Law Fem`.
    let start = typed.to_lowercase();
    let mut started = options.clone().filter(|it| start.len() > 2 && it.0.starts_with(&start));
    if let (Some((_, value)), None) = (started.next(), started.next()) {
        return Ok(Some(value));
    }
    let names: Vec<_> = options.map(|option| option.0).collect();
    let (game, nearest) = (&data.about.name, suggestion(typed, names.iter().copied()));
    let is_in_another_version = match key {
        "role" => named(typed, all::<Role>()).is_some(),
        _ => key == "race" && named(typed, all::<Race>()).is_some(),
    };
    let (typed, names) = (excerpt(typed), names.join(", "));
    let reason = format!("{game} has no {key} `{typed}`: it has only {names}{nearest}");
    Err(Refusal { is_clash: is_in_another_version, ..Refusal::of_key(key, reason) })
}

/// What is left of `legal` once the user's choice is taken into account.
fn allow<T: EnumSetType + fmt::Display>(
    key: &'static str,
    who: impl fmt::Display,
    asked: Option<T>,
    legal: EnumSet<T>,
) -> Result<EnumSet<T>, Refusal> {
    match asked {
        None => Ok(legal),
        Some(value) if legal.contains(value) => Ok(value.into()),
        Some(value) => {
            let legal =
                legal.iter().map(|value| value.to_string()).collect::<Vec<_>>().join(" or ");
            Err(Refusal::of_key(key, format!("no {who} is {value}: the {key} must be {legal}"))
                .clash())
        }
    }
}

fn prefer<T: EnumSetType>(default: T, legal: EnumSet<T>) -> T {
    legal.iter().next().filter(|_| !legal.contains(default)).unwrap_or(default)
}

#[cfg(test)]
mod tests {
    use super::super::Version;
    use super::*;

    fn hero(version: Version, [role, race, align, gender]: [&str; 4]) -> String {
        let set = |word: &str| Some(word.to_owned()).filter(|word| !word.is_empty());
        let (role, race, align, gender) = (set(role), set(race), set(align), set(gender));
        let words = HeroWords { role, race, align, gender, ..HeroWords::default() };
        Hero::new(&version.data(), &words)
            .map_or_else(|no| no.reason, |hero| HeroWords::from(hero).to_string())
    }

    #[test]
    fn parts_left_unset_take_the_default_or_else_a_legal_value() {
        for (words, expected) in [
            (["", "", "", ""], "neutral male human wizard"),
            (["Knight", "", "", ""], "lawful male human knight"),
            (["valkyrie", "dwarven", "", ""], "lawful female dwarf valkyrie"),
            (["priestess", "", "", ""], "neutral female human priest"),
            (["", "dwarf", "", ""], "lawful male dwarf archeologist"),
        ] {
            assert_eq!(hero(Version::NetHack343, words), format!("level 1 {expected}"));
        }
        let mage = hero(Version::SlashEm, ["ice-mage", "vampire", "", ""]);
        assert_eq!(mage, "level 1 chaotic male vampire ice mage");
    }

    #[test]
    fn an_impossible_hero_is_refused_with_the_reason() {
        for (words, expected) in [
            (["knight", "", "chaotic", ""], "no knight is chaotic: the align must be lawful"),
            (["knight", "orc", "", ""], "no knight is orc: the race must be human"),
            (["wizard", "elf", "neutral", ""], "no elf wizard is neutral"),
            (["valkyrie", "", "", "male"], "no valkyrie is male"),
            (["", "orc", "lawful", ""], "no orc is lawful"),
            (["yeoman", "", "", ""], "NetHack has no role `yeoman`"),
        ] {
            let reason = hero(Version::NetHack343, words);
            assert!(reason.starts_with(expected), "{reason}");
        }
    }

    #[test]
    fn a_level_that_rises_with_depth_slows_after_ten() {
        let words = HeroWords { xl: Some(Xl::ByDepth), ..HeroWords::default() };
        let hero = Hero::new(&Version::NetHack343.data(), &words).unwrap();
        let levels = [1, 10, 20, 30, 50, 255].map(|depth| hero.level_at(Depth(depth)));
        assert_eq!(levels, [1, 10, 12, 15, 20, 30]);
    }
}
