//! The tables that every other file refers to by name: objects, artifacts, species and heroes.

use super::{
    ArtifactFacts, Class, ClassOdds, Generation, ObjectFacts, RaceFacts, RoleFacts, Species,
};
use crate::games::data::DataError;
use crate::games::layers::{Entry, Fields, Layers, Read};
use crate::games::nethack::hero::{Race, Role};
use crate::model::spelling::{excerpt, suggestion};
use crate::model::{ArtifactId, Id, IdVec, MonsterId, ObjectId};
use std::collections::HashMap;
use std::ops::Range;
use strum::VariantArray;

/// No table has more rows, which leaves ids narrow and every table quick to search.
const MOST_ROWS: usize = 2000;
/// A game notes which artifacts exist in one word.
const MOST_ARTIFACTS: usize = u128::BITS as usize;

/// What each holds is worked out within each other.
const MOST_CONTAINERS: usize = 32;

#[derive(Default)]
pub struct Things {
    pub objects: IdVec<ObjectId, ObjectFacts>,
    pub artifacts: IdVec<ArtifactId, ArtifactFacts>,
    pub species: IdVec<MonsterId, Species>,
    pub class_odds: Vec<ClassOdds>,
    pub roles: Vec<RoleFacts>,
    pub races: Vec<RaceFacts>,
    object_names: HashMap<String, ObjectId>,
    objects_by_class: [Vec<ObjectId>; Class::COUNT],
    species_names: HashMap<String, MonsterId>,
    /// By symbol, the rows of each class that draws can reach.
    classes: HashMap<char, Range<usize>>,
}

impl Things {
    pub(super) fn read(layers: &Layers) -> Read<Self> {
        let mut things = Self::default();
        let objects = layers.file("objects.csv")?;
        let names = objects.table()?.iter().take(MOST_ROWS).enumerate();
        things.object_names = names.map(|(at, row)| (row.0.to_string(), Id::at(at))).collect();
        things.objects = things.rows(&objects, MOST_ROWS, ObjectFacts::read)?;
        for (id, facts) in things.objects.iter() {
            things.objects_by_class[facts.class as usize].push(id);
        }
        for &class in Class::VARIANTS {
            if things.objects.find(|it| it.class == class && it.probability > 0).is_none() {
                return Err(objects.error(format!("no {class} has a probability above 0")));
            }
        }

        let mut containers = objects.table()?.iter().filter_map(|row| row.1.field("holds"));
        if let Some(extra) = containers.nth(MOST_CONTAINERS) {
            return Err(extra.error(format!("{MOST_CONTAINERS} kinds at most can hold others")));
        }

        things.species = things.rows(&layers.file("monsters.csv")?, MOST_ROWS, Species::read)?;
        for (id, facts) in things.species.iter() {
            things.species_names.insert(facts.name.clone(), id);
            if !facts.is(Generation::OutsideRandomTable) {
                let rows = things.classes.entry(facts.symbol).or_insert(id.index()..id.index());
                let mut between = (rows.end..id.index()).map(MonsterId::at);
                if between.any(|other| things.species[other].symbol != facts.symbol) {
                    let last = &things.species[MonsterId::at(rows.end - 1)].name;
                    return Err(out_of_place(&layers.file("monsters.csv")?, &facts.name, last));
                }
                rows.end = id.index() + 1;
            }
        }

        things.artifacts =
            things.rows(&layers.file("artifacts.csv")?, MOST_ARTIFACTS, ArtifactFacts::read)?;
        things.class_odds =
            things.rows(&layers.file("classes.csv")?, MOST_ROWS, ClassOdds::read)?;
        things.races = things.rows(&layers.file("races.csv")?, MOST_ROWS, RaceFacts::read)?;
        things.roles = things.rows(&layers.file("roles.csv")?, MOST_ROWS, RoleFacts::read)?;
        // Rules and usual heroes name these.
        if things.races.iter().all(|facts| facts.race != Race::Human) {
            return Err(layers.file("races.csv")?.error("the rules need the row `human`"));
        }
        for role in [Role::Wizard, Role::Monk] {
            if things.roles.iter().all(|facts| facts.role != role) {
                return Err(layers
                    .file("roles.csv")?
                    .error(format!("the rules need the row `{role}`")));
            }
        }
        Ok(things)
    }

    /// Reads each row of a table, with its name and the tables before it.
    fn rows<T, Table: FromIterator<T>>(
        &self,
        file: &Entry,
        most: usize,
        read: fn(&Self, &str, &mut Fields) -> Read<T>,
    ) -> Read<Table> {
        if let Some((_, extra)) = file.table()?.get(most) {
            return Err(extra.error(format!("this table can have {most} rows at most")));
        }
        let rows = file.each_named(|name, row| row.read(|row| read(self, name, row)))?;
        Ok(rows.into_iter().collect())
    }

    pub fn object(&self, name: &str) -> Option<ObjectId> {
        self.object_names.get(name).copied()
    }

    /// The object with exactly this name. An error suits a data file's reader.
    pub fn object_named(&self, name: &str) -> Result<ObjectId, String> {
        let names = self.object_names.keys().map(String::as_str);
        self.object_names.get(name).copied().ok_or_else(|| unknown("object", name, names))
    }

    pub fn species_named(&self, name: &str) -> Result<MonsterId, String> {
        let names = self.species_names.keys().map(String::as_str);
        self.species_names.get(name).copied().ok_or_else(|| unknown("monster", name, names))
    }

    pub fn artifact_named(&self, name: &str) -> Result<ArtifactId, String> {
        let names = self.artifacts.iter().map(|(_, artifact)| &*artifact.name);
        self.artifacts.find(|it| it.name == name).ok_or_else(|| unknown("artifact", name, names))
    }

    /// A class of monsters, by its symbol.
    pub fn class_named(&self, symbol: &str) -> Result<char, String> {
        let class = symbol.parse().ok().filter(|symbol| self.classes.contains_key(symbol));
        class.ok_or_else(|| format!("no monster is of the class `{}`", excerpt(symbol)))
    }

    /// The facts of a role that this version has, as any hero's is.
    pub fn role(&self, role: Role) -> &RoleFacts {
        self.roles.iter().find(|facts| facts.role == role).expect("a role of this version")
    }

    pub fn race(&self, race: Race) -> &RaceFacts {
        self.races.iter().find(|facts| facts.race == race).expect("a race of this version")
    }

    /// The species that a draw by class looks at, in order.
    pub fn class_members(&self, symbol: char) -> impl Iterator<Item = MonsterId> + Clone + use<> {
        self.classes.get(&symbol).cloned().unwrap_or_default().map(MonsterId::at)
    }

    pub fn objects_of(&self, class: Class) -> impl Iterator<Item = ObjectId> + Clone {
        self.objects_by_class[class as usize].iter().copied()
    }
}

/// A draw by class goes down one run of rows.
fn out_of_place(file: &Entry, name: &str, last: &str) -> DataError {
    let problem = format!(
        "a class's rows stand together, but `{name}` is apart from `{last}`; move one, or put the \
         other's name in its column `follows`"
    );
    let rows = [name, last].map(|name| file.field(name).unwrap_or(file));
    rows.into_iter().find(|row| row.is_beside(file)).unwrap_or(file).error(problem)
}

pub fn unknown<'n>(kind: &str, name: &str, names: impl Iterator<Item = &'n str>) -> String {
    format!("there is no {kind} `{}`{}", excerpt(name), suggestion(name, names))
}
