//! The facts of one edition: its objects, artifacts, species, roles and races.

mod amount;
mod cards;
mod known;
mod objects;
mod people;
mod species;

pub use amount::Amount;
pub use known::Known;
pub(super) use known::named_ids;
pub use objects::{
    ArtifactFacts, Class, ClassOdds, ClassTable, Contents, Holds, Kind, Material, ObjectFacts,
    ObjectFlag,
};
pub use people::{RaceFacts, RoleFacts};
pub use species::{Generation, Resistance, Size, Species, Trait};

use super::edition::{Edition, edition_file};
use super::hero::{Race, Role};
use crate::games::data::{DataError, DataFile, embedded};
use crate::model::{
    Alias, ArtifactId, ArtifactKind, Catalog, ClassKind, Id, IdVec, MonsterId, MonsterKind,
    ObjectId, ObjectKind,
};
use enumset::{EnumSet, EnumSetType};
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer};
use std::collections::HashMap;
use std::ops::Range;
use std::str::FromStr;
use std::sync::OnceLock;
use strum::VariantArray;

pub struct Stock {
    pub edition: Edition,
    pub objects: IdVec<ObjectId, ObjectFacts>,
    pub artifacts: IdVec<ArtifactId, ArtifactFacts>,
    pub species: IdVec<MonsterId, Species>,
    pub class_odds: Vec<ClassOdds>,
    pub roles: Vec<RoleFacts>,
    pub races: Vec<RaceFacts>,
    pub known: Known,
    names: Names,
    /// By symbol, the rows of each class that draws can reach.
    classes: [Range<usize>; 128],
}

impl Stock {
    /// Parsed on first use.
    pub fn of(edition: Edition) -> &'static Self {
        static STOCKS: [OnceLock<Stock>; Edition::COUNT] = [const { OnceLock::new() }; _];
        STOCKS[edition as usize].get_or_init(|| embedded(Self::load(edition)))
    }

    fn load(edition: Edition) -> Result<Self, DataError> {
        let object_file = edition_file!(edition, "objects.csv");
        let objects: IdVec<_, ObjectFacts> = rows(object_file, Ok)?;
        let species: IdVec<_, Species> = rows(edition_file!(edition, "monsters.csv"), Ok)?;
        let names = Names {
            objects: objects.iter().map(|(id, facts)| (facts.name.clone(), id)).collect(),
            species: species.iter().map(|(id, facts)| (facts.name.clone(), id)).collect(),
        };
        let mut classes = [const { 0..0 }; 128];
        for (id, facts) in species.iter().filter(|row| !row.1.is(Generation::OutsideRandomTable)) {
            let (class, row) = (&mut classes[facts.symbol as usize], MonsterId::index(id));
            *class = if class.end == 0 { row } else { class.start }..row + 1;
        }
        let artifacts = edition_file!(edition, "artifacts.csv");
        Ok(Self {
            edition,
            artifacts: rows(artifacts, |row| ArtifactFacts::new(row, &names))?,
            class_odds: rows(edition_file!(edition, "classes.csv"), Ok)?,
            roles: rows(edition_file!(edition, "roles.csv"), |row| RoleFacts::new(row, &names))?,
            races: rows(edition_file!(edition, "races.csv"), Ok)?,
            known: Known::resolve(|name| names.object(name))
                .map_err(|problem| object_file.error_at(0, problem))?,
            objects,
            species,
            names,
            classes,
        })
    }

    /// The object with exactly this name. An error suits a data file's reader.
    pub fn object_named(&self, name: &str) -> Result<ObjectId, String> {
        self.names.object(name)
    }

    pub fn species_named(&self, name: &str) -> Result<MonsterId, String> {
        self.names.species(name)
    }

    pub fn artifact_named(&self, name: &str) -> Result<ArtifactId, String> {
        let found = self.artifacts.find(|artifact| artifact.name == name);
        found.ok_or_else(|| format!("there is no artifact `{name}`"))
    }

    /// The facts of a role that this edition has, as any hero's is.
    pub fn role(&self, role: Role) -> &RoleFacts {
        self.roles.iter().find(|facts| facts.role == role).expect("a role of this edition")
    }

    pub fn race(&self, race: Race) -> &RaceFacts {
        self.races.iter().find(|facts| facts.race == race).expect("a race of this edition")
    }

    /// The species that a draw by class looks at, in order.
    #[inline]
    pub fn class_members(&self, symbol: char) -> impl Iterator<Item = MonsterId> + Clone + use<> {
        self.classes.get(symbol as usize).cloned().unwrap_or_default().map(MonsterId::at)
    }

    /// Adds the classes, objects, artifacts and monsters, and players' words for them.
    pub fn fill(&self, catalog: &mut Catalog) {
        let class =
            |&class: &Class| ClassKind { name: class.to_string(), in_total: class != Class::Coin };
        catalog.classes = Class::VARIANTS.iter().map(class).collect();
        catalog.objects = self
            .objects
            .map(|facts| ObjectKind { name: facts.name.clone(), class: facts.class.id() });
        catalog.artifacts =
            self.artifacts.map(|facts| ArtifactKind { name: facts.name.clone(), base: facts.base });
        catalog.monsters = self
            .species
            .map(|facts| MonsterKind { name: facts.name.clone(), symbol: facts.symbol });
        let own = edition_file!(self.edition, "aliases.csv");
        let shared = (self.edition != Edition::NetHack)
            .then_some(edition_file!(Edition::NetHack, "aliases.csv"));
        for file in shared.into_iter().chain([own]) {
            embedded(file.csv(|(phrase, shorts): (String, String)| {
                let alias = |short: &str| Alias { short: short.to_owned(), phrase: phrase.clone() };
                catalog.aliases.extend(shorts.split('|').map(alias));
                Ok(())
            }));
        }
    }
}

struct Names {
    objects: HashMap<String, ObjectId>,
    species: HashMap<String, MonsterId>,
}

impl Names {
    fn object(&self, name: &str) -> Result<ObjectId, String> {
        self.objects.get(name).copied().ok_or_else(|| format!("there is no object `{name}`"))
    }

    fn species(&self, name: &str) -> Result<MonsterId, String> {
        self.species.get(name).copied().ok_or_else(|| format!("there is no monster `{name}`"))
    }
}

fn rows<Row: DeserializeOwned, T, Table: FromIterator<T>>(
    file: DataFile,
    check: impl Fn(Row) -> Result<T, String>,
) -> Result<Table, DataError> {
    let mut rows = Vec::new();
    file.csv(|row| check(row).map(|row| rows.push(row)))?;
    Ok(rows.into_iter().collect())
}

/// Reads a cell of words as a set.
fn words<'de, D: Deserializer<'de>, T: EnumSetType + FromStr>(
    cell: D,
) -> Result<EnumSet<T>, D::Error> {
    let read = |word: &str| {
        word.parse::<T>().map_err(|_| D::Error::custom(format!("`{word}` is unknown")))
    };
    <&str>::deserialize(cell)?.split_ascii_whitespace().map(read).collect()
}
