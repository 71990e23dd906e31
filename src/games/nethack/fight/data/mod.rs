//! The facts of melee, which are read when a question first needs them.

mod artifacts;
mod attacks;
mod combatants;
mod heroes;
mod rules;
mod weapons;

pub use artifacts::{ArtifactAttack, ExtraDamage, Special, Unless};
pub use attacks::{Attack, AttackType, DamageType};
pub use combatants::{Combatant, Quirk};
pub use heroes::{Defense, Heritage, Talent};
pub use rules::{EngulfTime, MeleeRules, SparePoints, TwoWeapons};
pub use weapons::{WeaponFacts, WeaponTrait};

use crate::games::layers::{Entry, Fields, FromText, Read};
use crate::games::nethack::GameData;
use crate::games::nethack::hero::{Race, Role};
use crate::model::spelling::excerpt;
use crate::model::{ArtifactId, Id, IdVec, MonsterId, ObjectId};
use crate::random::DiceRoll;
use std::ops::RangeInclusive;
use std::sync::Arc;

/// What a roll of damage can give. No sum of such rolls in a duel can overflow.
const DAMAGE: RangeInclusive<i32> = 0..=1000;

/// A species, object or artifact that has no row is `None`.
pub struct MeleeData {
    pub combatants: IdVec<MonsterId, Option<Combatant>>,
    pub weapons: IdVec<ObjectId, Option<WeaponFacts>>,
    pub artifacts: IdVec<ArtifactId, Option<ArtifactAttack>>,
    pub rules: MeleeRules,
    pub roles: Vec<(Role, Heritage)>,
    pub races: Vec<(Race, Heritage)>,
}

impl MeleeData {
    pub fn read(data: &GameData) -> Read<Arc<Self>> {
        let file = |name| data.layers.file(name);
        let combatants = rows(
            &file("attacks.csv")?,
            data.species.len(),
            &|name| data.species_named(name),
            &|row| Combatant::read(data, row),
        )?;
        let weapons = rows(
            &file("weapons.csv")?,
            data.objects.len(),
            &|name| data.object_named(name),
            &WeaponFacts::read,
        )?;
        let artifacts = rows(
            &file("artifact-attacks.csv")?,
            data.artifacts.len(),
            &|name| data.artifact_named(name),
            &|row| ArtifactAttack::read(data, row),
        )?;
        file("melee.toml")?.read(|file| {
            Ok(Arc::new(Self {
                rules: MeleeRules::read(data, &weapons, file)?,
                roles: heritages(data, file.needed("roles")?)?,
                races: heritages(data, file.needed("races")?)?,
                combatants,
                weapons,
                artifacts,
            }))
        })
    }
}

/// Puts each row of a file at the id that its name has, in a table of `count`.
fn rows<I: Id, T>(
    file: &Entry,
    count: usize,
    find: &dyn Fn(&str) -> Result<I, String>,
    read: &dyn Fn(&mut Fields) -> Read<T>,
) -> Read<IdVec<I, Option<T>>> {
    let mut table: IdVec<I, _> = (0..count).map(|_| None).collect();
    for (name, row) in file.table()? {
        table[row.check(find(name))?] = Some(row.read(read)?);
    }
    Ok(table)
}

fn heritages<T: FromText>(data: &GameData, table: &Entry) -> Read<Vec<(T, Heritage)>> {
    table.each_named(|name, entry| {
        Ok((entry.check(T::from_text(name))?, entry.read(|it| Heritage::read(data, it))?))
    })
}

/// A roll that stays within `range`.
fn roll_within(text: &str, range: RangeInclusive<i32>) -> Result<DiceRoll, String> {
    let roll: DiceRoll = text.parse()?;
    let (low, high) = (range.start(), range.end());
    match range.contains(roll.range().start()) && range.contains(roll.range().end()) {
        true => Ok(roll),
        false => Err(format!("the roll `{}` must stay from {low} to {high}", excerpt(text))),
    }
}

fn damage_roll(text: &str) -> Result<DiceRoll, String> {
    roll_within(text, DAMAGE)
}
