//! Omega's data files, checked and indexed.

use super::monsters::Monster;
use super::objects::{Diet, Food, Object, Weapon};
use crate::games::data::{DataError, DataFile, data_file};
use crate::model::{Catalog, ClassKind, IdVec, MonsterId, MonsterKind, ObjectId, ObjectKind};
use std::sync::Arc;

/// Every fact that the rules read.
#[derive(Clone, Debug, Default)]
pub struct OmegaData {
    pub catalog: Arc<Catalog>,
    pub objects: IdVec<ObjectId, Object>,
    pub monsters: IdVec<MonsterId, Monster>,
    /// The last monster of each difficulty's pool.
    pub pools: Vec<MonsterId>,
    pub terrains: Vec<Terrain>,
}

/// A kind of countryside.
#[derive(Clone, Debug)]
pub struct Terrain {
    pub name: String,
    /// Each monster, or `None` for a random one, with its share in tenths.
    pub natives: Vec<(Option<MonsterId>, u8)>,
}

impl OmegaData {
    pub fn load() -> Result<Self, DataError> {
        let mut data = Self::default();
        data_file!("omega/data/weapons.csv").csv(|weapon: Weapon| {
            data.add_object(weapon.name.clone(), "weapon", Object::Weapon(weapon));
            Ok(())
        })?;
        data_file!("omega/data/objects.csv").csv(|row| data.add_other_object(row))?;
        data_file!("omega/data/monsters.csv").csv(|monster| data.add_monster(monster))?;
        data_file!("omega/data/pools.csv").csv(|last: String| {
            data.pools.push(data.monster(&last)?);
            Ok(())
        })?;
        data.add_terrains(data_file!("omega/data/terrains.csv"))?;
        Arc::make_mut(&mut data.catalog).aliases =
            data_file!("omega/data/aliases.csv").aliases()?;
        Ok(data)
    }

    fn monster(&self, name: &str) -> Result<MonsterId, String> {
        self.catalog.monster(name).ok_or_else(|| format!("no monster is called `{name}`"))
    }

    fn add_object(&mut self, name: String, class: &str, object: Object) {
        let classes = &mut Arc::make_mut(&mut self.catalog).classes;
        let known = classes.find(|known| known.name == class);
        let class =
            known.unwrap_or_else(|| classes.push(ClassKind { name: class.into(), in_total: true }));
        Arc::make_mut(&mut self.catalog).objects.push(ObjectKind { name, class });
        self.objects.push(object);
    }

    fn add_other_object(
        &mut self,
        (name, class, diet, value): (String, String, Option<Diet>, Option<i32>),
    ) -> Result<(), String> {
        let object = match (diet, value) {
            (Some(diet), Some(value)) => Object::Food(Food { diet, value }),
            (None, None) => Object::Other,
            _ => return Err("a food needs both a diet and a value".into()),
        };
        self.add_object(name, &class, object);
        Ok(())
    }

    fn add_monster(&mut self, monster: Monster) -> Result<(), String> {
        if let Some(item) = &monster.item {
            self.catalog.object(item).ok_or_else(|| format!("no object is called `{item}`"))?;
        }
        if monster.speed < 1 || monster.hp < 1 {
            return Err("speed and hp must be at least 1".into());
        }
        Arc::make_mut(&mut self.catalog)
            .monsters
            .push(MonsterKind { name: monster.name.clone(), symbol: monster.symbol });
        self.monsters.push(monster);
        Ok(())
    }

    fn add_terrains(&mut self, file: DataFile) -> Result<(), DataError> {
        file.csv(|(name, monster, tenths): (String, Option<String>, u8)| {
            let native = (monster.map(|name| self.monster(&name)).transpose()?, tenths);
            match self.terrains.iter_mut().find(|terrain| terrain.name == name) {
                Some(terrain) => terrain.natives.push(native),
                None => self.terrains.push(Terrain { name, natives: vec![native] }),
            }
            Ok(())
        })?;
        let total = |terrain: &Terrain| terrain.natives.iter().map(|native| native.1).sum::<u8>();
        match self.terrains.iter().find(|terrain| total(terrain) != 10) {
            None => Ok(()),
            Some(Terrain { name, .. }) => {
                let first_row = file.text.find(&format!("\n{name},")).map_or(0, |end| end + 1);
                Err(file.error_at(first_row, format!("the tenths of {name} must add up to 10")))
            }
        }
    }
}
