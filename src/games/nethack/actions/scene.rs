//! Where one of NetHack's own actions happens.

use super::super::hero::Hero;
use super::super::make::{Maker, Site, Tables};
use super::keys::{USUAL_DEPTH, usual_hero};
use super::lore::LORE;
use super::making::{Games, everything, shared_tables};
use crate::model::{Batch, Item, Place, Record, Rows, Thing, Trial};
use std::sync::Arc;

pub struct Scene {
    tables: Arc<Tables>,
    rows: Rows,
}

impl Scene {
    pub fn new(hero: Hero, site: Site) -> Self {
        Self { tables: shared_tables(LORE.stock, hero, site), rows: Rows::All }
    }

    /// One whose maker lists each monster that it makes, as well as its pack.
    pub fn with_monsters(hero: Hero, site: Site) -> Self {
        let tables = Tables::new(LORE.stock, hero, site, &everything(LORE.stock));
        Self { tables: Arc::new(tables), rows: Rows::All }
    }

    pub fn usual() -> Self {
        Self::new(usual_hero(), Site::ordinary(USUAL_DEPTH))
    }

    /// The usual one, for an action that ends with one object at most.
    pub fn of_one_object() -> Self {
        Self { rows: Rows::NoClasses, ..Self::usual() }
    }

    /// The usual one, for an action whose keys name the only object that it can give.
    pub fn of_named_object() -> Self {
        Self { rows: Rows::NoObjects, ..Self::usual() }
    }

    /// A trial also yields whatever it leaves in the maker's list.
    pub fn each_trial(
        self,
        act: impl Fn(&mut Maker, &mut Record) + Send + Sync + 'static,
    ) -> Box<dyn Trial> {
        let trial = move |maker: &mut Maker, batch: &mut Batch, trial| {
            let mut record = batch.record(trial);
            act(maker, &mut record);
            maker.made.iter().for_each(|&thing| record.yields(thing));
        };
        Box::new(Games { tables: self.tables, rows: self.rows, trial })
    }
}

/// An object that is not inside another.
#[inline(always)]
pub fn loose(item: Item) -> Thing {
    Thing::Object(item, Place::Floor)
}
