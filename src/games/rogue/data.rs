//! Rogue's data files, checked and indexed.

use super::monsters::{RANKS, Species};
use super::objects::{Class, ClassFacts, Object, Power};
use crate::games::data::{DataError, DataFile, data_file};
use crate::model::{
    Catalog, ClassId, ClassKind, Id, IdVec, LevelKind, MonsterId, MonsterKind, ObjectId,
    ObjectKind, RoomId, RoomKind, Thing,
};
use std::sync::Arc;
use strum::{Display, VariantArray};

/// Every fact that the rules read.
#[derive(Clone, Debug)]
pub struct RogueData {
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
    pub fn load() -> Result<Self, DataError> {
        let classes = classes(data_file!("rogue/data/classes.csv"))?;
        let (objects, kinds) = objects(data_file!("rogue/data/objects.csv"), &classes)?;
        let monsters = monsters(data_file!("rogue/data/monsters.csv"))?;
        let mut catalog = Catalog {
            classes: classes.map(|class| ClassKind {
                name: class.name.to_string(),
                in_total: class.name != Class::Coin,
            }),
            objects: kinds,
            monsters: monsters.map(|it| MonsterKind { name: it.name.clone(), symbol: it.symbol }),
            traps: data_file!("rogue/data/traps.csv").rows()?,
            rooms: Room::VARIANTS.iter().map(|&room| room_kind(room)).collect(),
            aliases: data_file!("rogue/data/aliases.csv").aliases()?,
            ..Catalog::default()
        };
        let branch = catalog.branches.push("main".into());
        let ordinary =
            LevelKind { slug: "ordinary".into(), title: "Ordinary level".into(), branch };
        catalog.ordinary = Some(catalog.levels.push(ordinary));
        catalog.main_route = vec![branch];
        Ok(Self { catalog: Arc::new(catalog), classes, objects, monsters })
    }

    pub fn class_of(&self, object: ObjectId) -> &ClassFacts {
        &self.classes[self.catalog.objects[object].class]
    }

    pub fn with_power(&self, power: Power) -> ObjectId {
        self.objects.find(|object| object.power == Some(power)).expect("each power has its object")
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

fn classes(file: DataFile) -> Result<IdVec<ClassId, ClassFacts>, DataError> {
    let classes: IdVec<_, ClassFacts> = file.rows()?;
    match classes.iter().map(|(_, class)| u32::from(class.percent)).sum() {
        100 => Ok(classes),
        total => Err(file.error_at(0, format!("the percentages add up to {total}"))),
    }
}

type Objects = (IdVec<ObjectId, Object>, IdVec<ObjectId, ObjectKind>);

fn objects(file: DataFile, classes: &IdVec<ClassId, ClassFacts>) -> Result<Objects, DataError> {
    let (mut objects, mut kinds) = Objects::default();
    let mut totals = classes.map(|_| 0);
    file.csv(|object: Object| {
        let class = classes.find(|class| class.name == object.class).ok_or("no such class")?;
        let complete = match object.class {
            Class::Weapon => object.wielded.is_some() && object.thrown.is_some(),
            Class::Armor => object.armor_class.is_some(),
            Class::Wand => object.charges.is_some(),
            _ => true,
        };
        if !complete {
            return Err(format!("a field that every {} needs is empty", object.class));
        }
        if let Some(launcher) = &object.launcher {
            kinds.find(|kind| kind.name == *launcher).ok_or("no such launcher above")?;
        }
        totals[class] += u32::from(object.percent);
        kinds.push(ObjectKind { name: object.name.clone(), class });
        objects.push(object);
        Ok(())
    })?;
    match classes.iter().find(|&(id, class)| class.percent > 0 && totals[id] != 100) {
        None => Ok((objects, kinds)),
        Some((id, ClassFacts { name, .. })) => {
            Err(file.error_at(0, format!("the {name} percentages add up to {}", totals[id])))
        }
    }
}

fn monsters(file: DataFile) -> Result<IdVec<MonsterId, Species>, DataError> {
    let monsters: IdVec<_, _> = file.rows()?;
    if monsters.len() != RANKS as usize {
        return Err(file.error_at(file.text.len(), format!("there must be {RANKS} monsters")));
    }
    Ok(monsters)
}
