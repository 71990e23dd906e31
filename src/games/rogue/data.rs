//! Rogue's data files, checked and indexed.

use super::monsters::{RANKS, Species};
use super::objects::{Class, ClassFacts, Object, Power};
use super::rules::RogueRules;
use crate::games::layers::{Entry, Layers, Read};
use crate::games::tables::{aliases, rows, title};
use crate::model::{
    Catalog, ClassId, ClassKind, Id, IdVec, LevelKind, MonsterId, MonsterKind, Notation, ObjectId,
    ObjectKind, RoomId, RoomKind, Thing, TrapId, Vocabulary,
};
use std::sync::Arc;
use strum::{Display, VariantArray};

/// Every fact that the rules read.
#[derive(Clone, Debug)]
pub struct RogueData {
    pub title: String,
    pub rules: RogueRules,
    pub catalog: Arc<Catalog>,
    pub classes: IdVec<ClassId, ClassFacts>,
    pub objects: IdVec<ObjectId, Object>,
    pub monsters: IdVec<MonsterId, Species>,
}

/// What a census calls a cell of the level's three-by-three grid. A dark room is one of the first
/// two as well.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Room {
    Ordinary,
    Treasure,
    Dark,
    Gone,
}

impl From<Room> for Thing {
    fn from(room: Room) -> Self {
        Self::room(RoomId::at(room as usize))
    }
}

impl RogueData {
    pub fn load(layers: &Layers) -> Read<Self> {
        let mut classes = classes(&layers.file("classes.csv")?)?;
        let (objects, kinds) = objects(&layers.file("objects.csv")?, &mut classes)?;
        let monsters = monsters(&layers.file("monsters.csv")?)?;
        let mut catalog = Catalog {
            classes: classes.map(|class| ClassKind {
                name: class.name.to_string(),
                in_total: class.name != Class::Coin,
            }),
            objects: kinds,
            monsters: monsters.map(|it| MonsterKind { name: it.name.clone(), symbol: it.symbol }),
            traps: traps(&layers.file("traps.csv")?)?,
            rooms: Room::VARIANTS.iter().map(|&room| room_kind(room)).collect(),
            aliases: aliases(layers)?,
            vocabulary: Vocabulary {
                symbols: classes.iter().map(|(id, class)| (class.symbol, id)).collect(),
                notation: Notation::Rogue,
                ..Vocabulary::default()
            },
            ..Catalog::default()
        };
        let branch = catalog.branches.push("main".into());
        let ordinary =
            LevelKind { slug: "ordinary".into(), title: "Ordinary level".into(), branch };
        catalog.ordinary = Some(catalog.levels.push(ordinary));
        catalog.main_route = vec![branch];
        let (title, rules) = (title(layers)?, layers.file("rules.toml")?.read(RogueRules::read)?);
        Ok(Self { title, rules, catalog: Arc::new(catalog), classes, objects, monsters })
    }

    pub fn class_of(&self, object: ObjectId) -> &ClassFacts {
        &self.classes[self.catalog.objects[object].class]
    }

    /// An object's percentage of its class.
    pub fn share_of_class(&self, object: ObjectId) -> f64 {
        f64::from(self.objects[object].probability) * self.class_of(object).percent_a_point
    }

    /// A class's percentage of random objects.
    pub fn share_of_all(&self, class: &ClassFacts) -> f64 {
        let total: f64 = self.classes.iter().map(|row| f64::from(row.1.probability)).sum();
        f64::from(class.probability) * (100.0 / total)
    }

    pub fn with_power(&self, power: Power) -> ObjectId {
        self.objects.find(|object| object.power == Some(power)).expect("the data was checked")
    }

    /// The first object of a class, for those that have only one.
    pub fn of_class(&self, class: Class) -> ObjectId {
        self.objects.find(|object| object.class == class).expect("no class is empty")
    }
}

fn room_kind(room: Room) -> RoomKind {
    let in_total = matches!(room, Room::Ordinary | Room::Treasure);
    RoomKind { name: room.to_string(), group: None, in_total }
}

fn classes(file: &Entry) -> Read<IdVec<ClassId, ClassFacts>> {
    let classes = rows(file, ClassFacts::read)?;
    let is_missing = |class: &&Class| classes.iter().all(|row| row.name != **class);
    if let Some(class) = Class::VARIANTS.iter().find(is_missing) {
        return Err(file.error(format!("the class {class} has no row")));
    }
    if classes.iter().all(|class| class.probability == 0) {
        return Err(file.error("no class has a probability above 0"));
    }
    Ok(classes.into_iter().collect())
}

type Objects = (IdVec<ObjectId, Object>, IdVec<ObjectId, ObjectKind>);

fn objects(file: &Entry, classes: &mut IdVec<ClassId, ClassFacts>) -> Read<Objects> {
    let objects = rows(file, |name, row| Object::read(file, name, row))?;
    for id in classes.ids() {
        let ClassFacts { name, probability, .. } = classes[id];
        let members = || objects.iter().filter(|object| object.class == name);
        let total: f64 = members().map(|object| f64::from(object.probability)).sum();
        // A hungry hero is given food, however rare it is.
        if total == 0.0 && (probability > 0 || name == Class::Food) {
            return Err(file.error(format!("no {name} has a probability above 0")));
        } else if members().next().is_none() {
            return Err(file.error(format!("no object is of the class {name}")));
        }
        classes[id].percent_a_point = 100.0 / total.max(1.0);
    }
    for power in [Power::Genocide, Power::Identify] {
        if objects.iter().all(|object| object.power != Some(power)) {
            return Err(file.error(format!("the rules need an object whose power is `{power}`")));
        }
    }
    let kind = |object: &Object| ObjectKind {
        name: object.name.clone(),
        class: classes.find(|class| class.name == object.class).expect("each class has its row"),
    };
    let kinds = objects.iter().map(kind).collect();
    Ok((objects.into_iter().collect(), kinds))
}

fn monsters(file: &Entry) -> Read<IdVec<MonsterId, Species>> {
    let monsters = rows(file, Species::read)?;
    if monsters.len() != RANKS as usize {
        return Err(file.error(format!("there must be {RANKS} monsters, not {}", monsters.len())));
    }
    Ok(monsters.into_iter().collect())
}

fn traps(file: &Entry) -> Read<IdVec<TrapId, String>> {
    rows(file, |name, _| Ok(name.to_owned())).map(IdVec::from_iter)
}
