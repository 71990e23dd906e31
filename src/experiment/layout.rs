//! `layout`: where games put their levels.

use super::numbering::Numbering;
use super::trial_counts::TrialCounts;
use super::{Experiment, LEVEL_BLOCK, scope};
use crate::error::Result;
use crate::model::{Game, Generator, HeroWords, Sink, Stop, Thing, Trip, Wants};
use crate::question::Trials;
use crate::random::Dice;
use crate::report::{Focus, KeyColumn, Row, Table, Value};
use crate::stats::{Estimate, Slot, Tally};
use std::sync::Arc;

pub struct Layout {
    game: Arc<dyn Game>,
    generator: Box<dyn Generator>,
    numbering: Numbering,
    /// The first level's number. Levels and then entrances are the series from there on.
    first: usize,
    names: Vec<String>,
    /// Bucket 0 is any depth.
    buckets: usize,
}

impl Layout {
    pub fn new(game: &Arc<dyn Game>, hero: &HeroWords) -> Result<Self> {
        scope::check_depth(game, None)?;
        let catalog = game.catalog();
        let mut wants = Wants::nothing(catalog);
        wants.levels = true;
        let entrances = catalog.branches.iter().map(|(_, name)| format!("entrance/{name}"));
        let levels = catalog.levels.iter().map(|(_, level)| level.slug.clone());
        let names: Vec<_> = levels.chain(entrances).collect();
        let numbering = Numbering::new(catalog);
        Ok(Self {
            game: game.clone(),
            generator: game.clone().explore(&Trip::Plan, hero, &wants)?,
            numbering,
            first: numbering.count - names.len(),
            names,
            buckets: 1 + game.deepest().map_or(0, |depth| usize::from(depth.0)),
        })
    }
}

struct Counter<'l> {
    layout: &'l Layout,
    counts: TrialCounts,
}

impl Sink for Counter<'_> {
    fn level(&mut self, stop: Stop, things: &[Thing]) {
        let Layout { numbering, first, buckets, .. } = self.layout;
        let entrances = things.iter().filter(|thing| matches!(thing, Thing::Entrance(_)));
        for thing in entrances.chain([&Thing::Level(stop.level)]) {
            let cell = (numbering.of(thing) - first) * buckets;
            self.counts.add(cell, 1);
            if let Some(depth) = stop.depth {
                self.counts.add(cell + usize::from(depth.0), 1);
            }
        }
    }

    fn end_trial(&mut self) {
        self.counts.end_trial();
    }
}

impl Experiment for Layout {
    fn cases(&self) -> usize {
        1
    }

    fn block(&self) -> u32 {
        4 * LEVEL_BLOCK
    }

    fn default_trials(&self) -> Trials {
        Trials::in_a_second(self.generator.effort())
    }

    fn run(&self, _: usize, dice: &mut Dice, trials: u32) -> Tally {
        let counts = TrialCounts::new(self.names.len() * self.buckets);
        let mut counter = Counter { layout: self, counts };
        self.generator.run(dice, trials, &mut counter);
        let slot = |cell| Slot::new(cell / self.buckets, cell % self.buckets);
        let cells = counter.counts.sums().map(|(cell, sums)| (slot(cell), sums));
        Tally::new(trials.into(), trials.into(), cells)
    }

    fn table(&self, tallies: &[Tally]) -> Table {
        let (tally, shared) = (&tallies[0], Arc::from([]));
        let rows = tally.cells().map(|(Slot { series, bucket }, sums)| {
            let depth = if bucket == 0 { Value::Empty } else { Value::Integer(bucket.into()) };
            let keys = vec![self.names[series as usize].as_str().into(), depth];
            Row::new(&shared, keys, Estimate::new(tally.counted, sums), Focus::Chance)
        });
        let keys = vec![KeyColumn::subject("level"), KeyColumn::asked("depth")];
        let mut table = Table::new("Where each level lies", "games", keys, rows.collect(), tallies);
        table.assumptions.push(self.game.title().to_owned());
        table.assumptions.extend(self.generator.hero());
        table
    }
}
