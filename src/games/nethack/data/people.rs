//! Facts about the hero's roles and races.

use super::{Things, Trait};
use crate::games::layers::{Fields, FromText, Read};
use crate::games::nethack::hero::{Align, Gender, Race, Role};
use crate::model::MonsterId;
use enumset::EnumSet;

/// One row of `roles.csv`, which explains the fields.
#[derive(Debug)]
pub struct RoleFacts {
    pub role: Role,
    pub female: Option<String>,
    pub races: EnumSet<Race>,
    pub aligns: EnumSet<Align>,
    pub genders: EnumSet<Gender>,
    pub record: u8,
    pub sees_invisible: Option<u8>,
    /// The usual one, then the rarer.
    pub enemies: [Enemy; 2],
}

/// What a role's quest draws: mostly the species, if there is one, and else any of the class.
#[derive(Clone, Copy, Debug)]
pub struct Enemy {
    pub species: Option<MonsterId>,
    pub symbol: char,
}

impl RoleFacts {
    pub(super) fn read(things: &Things, name: &str, row: &mut Fields) -> Read<Self> {
        let mut enemy = |species, class| {
            let species = row.look_up(species, |name| things.species_named(name))?;
            let symbol = row.needed(class)?.look_up(|symbol| things.class_named(symbol))?;
            Read::Ok(Enemy { species, symbol })
        };
        let enemies = [enemy("enemy", "class")?, enemy("second_enemy", "second_class")?];
        let races: EnumSet<Race> = row.get("races")?;
        if let Some(race) = races.iter().find(|&race| things.races.iter().all(|it| it.race != race))
        {
            return Err(row.whole.error(format!("races.csv has no `{race}`")));
        }
        Ok(Self {
            role: row.whole.check(Role::from_text(name))?,
            female: row.optional("female")?,
            races,
            aligns: row.get("aligns")?,
            genders: row.get("genders")?,
            record: row.get("record")?,
            sees_invisible: row.optional("sees_invisible")?,
            enemies,
        })
    }
}

/// One row of `races.csv`, which explains the fields.
#[derive(Debug)]
pub struct RaceFacts {
    pub race: Race,
    pub adjective: String,
    pub aligns: EnumSet<Align>,
    pub friends: EnumSet<Trait>,
    pub foes: EnumSet<Trait>,
    pub rivals: EnumSet<Trait>,
    pub sees_invisible: bool,
}

impl RaceFacts {
    pub(super) fn read(_: &Things, name: &str, row: &mut Fields) -> Read<Self> {
        Ok(Self {
            race: row.whole.check(Race::from_text(name))?,
            adjective: row.get("adjective")?,
            aligns: row.get("aligns")?,
            friends: row.or_default("friends")?,
            foes: row.or_default("foes")?,
            rivals: row.or_default("rivals")?,
            sees_invisible: row.get("sees_invisible")?,
        })
    }
}
