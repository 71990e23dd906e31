//! Trials that are each a new game in which a maker works, and the keys of `object` and `monster`.

use super::super::edition::Edition;
use super::super::hero::{Hero, MAX_LEVEL};
use super::super::make::{Maker, Site, Tables};
use super::super::stock::Stock;
use crate::model::{Batch, Catalog, Depth, Form, Key, Place, Refusal, Rows, Trial, Wants};
use crate::random::Dice;
use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex};

/// Deeper than any game's Sanctum.
const DEEPEST: i32 = 64;

/// A depth that is in Gehennom in nearly every game, or else a middling one.
pub fn depth(form: &mut Form, edition: Edition, in_gehennom: bool) -> Result<Depth, Refusal> {
    let default = match (in_gehennom, edition) {
        (false, _) => 10,
        (true, Edition::NetHack) => 35,
        (true, Edition::SlashEm) => 50,
    };
    let key = Key("depth", "the level's depth; by default deeper in Gehennom");
    Ok(Depth(form.number(key, 1..=DEEPEST, default)? as u8))
}

pub fn hero_level(form: &mut Form) -> Result<u8, Refusal> {
    Ok(form.number(Key("xl", "the hero's experience level"), 1..=MAX_LEVEL.into(), 1)? as u8)
}

/// Runs `trial`, which is told its number, with an empty `made` each time.
pub fn each_game(
    stock: &'static Stock,
    hero: Hero,
    site: Site,
    trial: impl Fn(&mut Maker, &mut Batch, usize) + Send + Sync + 'static,
) -> Box<dyn Trial> {
    Box::new(Games { tables: shared_tables(stock, hero, site), rows: Rows::All, trial })
}

pub struct Games<F> {
    pub tables: Arc<Tables>,
    pub rows: Rows,
    pub trial: F,
}

impl<F: Fn(&mut Maker, &mut Batch, usize) + Send + Sync> Trial for Games<F> {
    fn run(&self, dice: &mut Dice, batch: &mut Batch) {
        let mut maker = Maker::new(dice.clone(), &self.tables);
        for trial in 0..batch.trials() {
            maker.begin_game();
            maker.begin_level(&self.tables);
            (self.trial)(&mut maker, batch, trial);
        }
        *dice = maker.dice;
    }

    fn rows(&self) -> Rows {
        self.rows
    }
}

/// A sweep has many cases for each site, so they share its tables.
pub fn shared_tables(stock: &'static Stock, hero: Hero, site: Site) -> Arc<Tables> {
    type Built = HashMap<(Edition, Hero, Site), Arc<Tables>>;
    static BUILT: LazyLock<Mutex<Built>> = LazyLock::new(Mutex::default);
    let mut built = BUILT.lock().expect("building tables does not panic");
    let tables = built.entry((stock.edition, hero, site)).or_insert_with(|| {
        let mut wants = everything(stock);
        wants.monsters = false;
        Arc::new(Tables::new(stock, hero, site, &wants))
    });
    Arc::clone(tables)
}

/// All but death drops, which a maker would add to each monster that it makes.
pub fn everything(stock: &Stock) -> Wants {
    let mut catalog = Catalog::default();
    stock.fill(&mut catalog);
    Wants::contents(&catalog, Place::ON_LEVEL | Place::Start)
}
