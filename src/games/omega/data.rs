//! Omega's data files, checked and indexed.

use super::monsters::{Monster, Trait};
use super::objects::{Object, Weapon};
use super::rules::OmegaRules;
use crate::games::layers::{Entry, Layers, Read};
use crate::games::tables::{aliases, row_named, rows, title};
use crate::model::{Catalog, ClassKind, Id, IdVec, MonsterId, MonsterKind, ObjectId, ObjectKind};
use std::sync::Arc;

/// Every fact that the rules read.
#[derive(Clone, Debug)]
pub struct OmegaData {
    pub title: String,
    pub rules: OmegaRules,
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
    /// Each monster, or `None` for a random one, with its weight.
    pub natives: Vec<(Option<MonsterId>, u16)>,
}

impl OmegaData {
    pub fn load(layers: &Layers) -> Read<Self> {
        let mut catalog = Catalog { aliases: aliases(layers)?, ..Catalog::default() };
        let objects = objects(layers, &mut catalog)?;
        let file = layers.file("monsters.csv")?;
        let monsters = rows(&file, |name, row| Monster::read(&catalog, name, row))?;
        let monsters: IdVec<_, _> = monsters.into_iter().collect();
        catalog.monsters =
            monsters.map(|it| MonsterKind { name: it.name.clone(), symbol: it.symbol });
        let pools = rows(&layers.file("pools.csv")?, |name, row| {
            let last = row.whole.check(row_named(&file, name))?;
            let is_drawn = monsters.iter().take(last + 1).any(|row| !row.1.is(Trait::Unique));
            let problem = "every monster of this pool is unique";
            row.whole.check(is_drawn.then(|| MonsterId::at(last)).ok_or(problem))
        })?;
        Ok(Self {
            title: title(layers)?,
            rules: layers.file("rules.toml")?.read(|file| OmegaRules::read(file, pools.len()))?,
            terrains: layers
                .file("terrains.toml")?
                .each_named(|name, it| terrain(&file, name, it))?,
            catalog: Arc::new(catalog),
            objects,
            monsters,
            pools,
        })
    }
}

/// The weapons and then the rest, which are also named in the catalog.
fn objects(layers: &Layers, catalog: &mut Catalog) -> Read<IdVec<ObjectId, Object>> {
    let mut add = |name: &str, class: &str| {
        let known = catalog.classes.find(|known| known.name == class);
        let class = known.unwrap_or_else(|| {
            catalog.classes.push(ClassKind { name: class.into(), in_total: true })
        });
        catalog.objects.push(ObjectKind { name: name.to_owned(), class });
    };
    let weapons = rows(&layers.file("weapons.csv")?, |name, row| {
        add(name, "weapon");
        Weapon::read(name, row).map(Object::Weapon)
    })?;
    let others = rows(&layers.file("objects.csv")?, |name, row| {
        add(name, row.needed("class")?.text()?);
        Object::read_other(row)
    })?;
    Ok(weapons.into_iter().chain(others).collect())
}

fn terrain(monsters: &Entry, name: &str, table: &Entry) -> Read<Terrain> {
    let natives = table.each_named(|name, weight| {
        let row = (name != "any").then(|| weight.check(row_named(monsters, name))).transpose()?;
        Ok((row.map(MonsterId::at), weight.parse()?))
    })?;
    if natives.iter().all(|native| native.1 == 0) {
        return Err(table.error("no monster here has a weight above 0"));
    }
    Ok(Terrain { name: name.to_owned(), natives })
}
