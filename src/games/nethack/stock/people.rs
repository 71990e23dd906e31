//! Facts about the hero's roles and races.

use super::super::hero::{Align, Gender, Race, Role};
use super::{Names, Trait, words};
use crate::model::MonsterId;
use enumset::EnumSet;
use serde::Deserialize;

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

#[derive(Deserialize)]
pub(super) struct RoleRow {
    role: Role,
    female: Option<String>,
    #[serde(deserialize_with = "words")]
    races: EnumSet<Race>,
    #[serde(deserialize_with = "words")]
    aligns: EnumSet<Align>,
    #[serde(deserialize_with = "words")]
    genders: EnumSet<Gender>,
    record: u8,
    sees_invisible: Option<u8>,
    enemy: Option<String>,
    class: char,
    second_enemy: Option<String>,
    second_class: char,
}

impl RoleFacts {
    pub(super) fn new(row: RoleRow, names: &Names) -> Result<Self, String> {
        let enemy = |name: Option<String>, symbol| {
            let species = name.map(|name| names.species(&name)).transpose();
            species.map(|species| Enemy { species, symbol })
        };
        let enemies = [enemy(row.enemy, row.class)?, enemy(row.second_enemy, row.second_class)?];
        let RoleRow { role, female, races, aligns, genders, record, sees_invisible, .. } = row;
        Ok(Self { role, female, races, aligns, genders, record, sees_invisible, enemies })
    }
}

/// One row of `races.csv`, which explains the fields.
#[derive(Debug, Deserialize)]
pub struct RaceFacts {
    pub race: Race,
    pub adjective: String,
    #[serde(deserialize_with = "words")]
    pub aligns: EnumSet<Align>,
    #[serde(deserialize_with = "words")]
    pub friends: EnumSet<Trait>,
    #[serde(deserialize_with = "words")]
    pub foes: EnumSet<Trait>,
    pub sees_invisible: bool,
}
