//! Where an action happens: one hero on one level of one version, with a maker at hand.

use super::keys::{USUAL_DEPTH, usual_hero};
use crate::games::nethack::GameData;
use crate::games::nethack::hero::Hero;
use crate::games::nethack::rules::{LevelContext, LevelRules, Maker};
use crate::games::nethack::shortcuts::{Relevance, SiftedOdds};
use crate::model::{Aspect, Batch, Item, Place, Record, Refusal, Rows, Thing, Trial, Wants};
use crate::random::Dice;
use enumset::EnumSet;
use std::collections::HashMap;
use std::ops::Deref;
use std::sync::{Arc, Mutex, OnceLock};

/// The version that an action is asked of, to which it dereferences. A sweep has many cases on each
/// level, so they share its odds.
pub struct Scenes {
    pub data: Arc<GameData>,
    relevance: OnceLock<Arc<Relevance>>,
    levels: Mutex<HashMap<(Hero, LevelContext), Arc<SiftedOdds>>>,
}

impl Deref for Scenes {
    type Target = GameData;

    fn deref(&self) -> &GameData {
        &self.data
    }
}

pub struct Scene {
    pub odds: Arc<SiftedOdds>,
    rows: Rows,
    aspects: EnumSet<Aspect>,
}

impl Scenes {
    pub fn new(data: Arc<GameData>) -> Self {
        Self { data, relevance: OnceLock::new(), levels: Mutex::default() }
    }

    /// Its maker lists every object but death drops, and no monster.
    pub fn on(&self, hero: Hero, level: LevelContext) -> Scene {
        let relevance = self.relevance.get_or_init(|| {
            Arc::new(Relevance::new(
                self,
                &Wants::objects(&self.catalog, Place::ON_LEVEL | Place::Start),
            ))
        });
        let sift = || {
            Arc::new(SiftedOdds::new(LevelRules::new(&self.data, hero, level), relevance.clone()))
        };
        let mut levels = self.levels.lock().expect("sifting does not panic");
        Scene {
            odds: levels.entry((hero, level)).or_insert_with(sift).clone(),
            rows: Rows::All,
            aspects: EnumSet::new(),
        }
    }

    /// For an action in which neither the hero nor the level plays a part.
    pub fn usual(&self) -> Result<Scene, Refusal> {
        Ok(self.on(usual_hero(self)?, LevelContext::ordinary(USUAL_DEPTH)))
    }
}

impl Scene {
    pub fn with_rows(self, rows: Rows) -> Self {
        Self { rows, ..self }
    }

    /// For an action that gives these details to all that it yields, if they are asked for.
    pub fn with_aspects(self, aspects: impl Into<EnumSet<Aspect>>) -> Self {
        Self { aspects: aspects.into(), ..self }
    }

    /// Each trial is a new game. It also yields whatever it leaves in the maker's list.
    pub fn each_trial(
        self,
        act: impl Fn(&mut Maker, &mut Record) + Send + Sync + 'static,
    ) -> Box<dyn Trial> {
        Box::new(Acting { scene: self, act })
    }
}

struct Acting<F> {
    scene: Scene,
    act: F,
}

impl<F: Fn(&mut Maker, &mut Record) + Send + Sync> Trial for Acting<F> {
    fn run(&self, dice: &mut Dice, batch: &mut Batch) {
        let odds = &*self.scene.odds;
        let mut maker = Maker::new(dice.clone(), odds);
        maker.aspects = batch.aspects;
        for trial in 0..batch.trials() {
            maker.begin_game();
            maker.begin_level(odds);
            let mut record = batch.record(trial);
            (self.act)(&mut maker, &mut record);
            maker.made.iter().for_each(|&thing| record.yields(thing));
        }
        *dice = maker.dice;
    }

    fn rows(&self) -> Rows {
        self.scene.rows
    }

    fn aspects(&self) -> EnumSet<Aspect> {
        self.scene.aspects
    }
}

/// An object that is not inside another.
#[inline(always)]
pub fn loose(item: Item) -> Thing {
    Thing::Object(item, Place::Floor)
}
