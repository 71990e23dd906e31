//! `layout`: where games put their levels.

use super::numbering::Numbering;
use super::trial_counts::TrialCounts;
use super::{Experiment, LEVEL_BLOCK, scope};
use crate::error::Result;
use crate::model::{Game, Generator, HeroWords, Sink, Stop, Thing, Trip, Wants};
use crate::question::Trials;
use crate::random::Dice;
use crate::report::{Buckets, Focus, KeyRole, KeySource, KeyValue, Legend};
use crate::stats::{Slot, Tally};
use std::sync::Arc;

pub struct Layout {
    legend: Arc<Legend>,
    generator: Box<dyn Generator>,
    numbering: Numbering,
    /// The first level's number. Levels and then entrances are the series from there on.
    first: usize,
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
        let generator = game.clone().explore(&Trip::Plan, hero, &wants)?;
        let buckets = 1 + game.deepest().map_or(0, |depth| usize::from(depth.0));

        let mut legend = Legend::new("Where each level lies", "game");
        legend.heading.keys = vec![
            KeySource::Series.column("level", KeyRole::Subject),
            KeySource::Bucket.column("depth", KeyRole::Asked),
        ];
        legend.heading.assumptions.push(game.title().to_owned());
        legend.heading.assumptions.extend(generator.hero());
        legend.heading.buckets = Buckets::Seen;
        legend.cases.push(Vec::new());
        for (series, name) in levels.chain(entrances).enumerate() {
            legend.name_series(series, vec![name.as_str().into()], Focus::Chance);
        }
        legend.name_bucket(0, vec![KeyValue::Any]);
        (1..buckets).for_each(|at| legend.name_bucket(at, vec![KeyValue::Integer(at as i64)]));

        let numbering = Numbering::new(catalog);
        let first = numbering.count - legend.series.len();
        Ok(Self { legend: legend.into(), generator, numbering, first, buckets })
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
    fn legend(&self) -> &Arc<Legend> {
        &self.legend
    }

    fn block(&self) -> u32 {
        4 * LEVEL_BLOCK
    }

    fn default_trials(&self) -> Trials {
        Trials::in_a_second(self.generator.effort())
    }

    fn run(&self, _: usize, dice: &mut Dice, trials: u32) -> Tally {
        let counts = TrialCounts::new(self.legend.series.len() * self.buckets);
        let mut counter = Counter { layout: self, counts };
        self.generator.run(dice, trials, &mut counter);
        let slot = |cell| Slot::new(cell / self.buckets, cell % self.buckets);
        let cells = counter.counts.sums().map(|(cell, sums)| (slot(cell), sums));
        Tally::new(trials.into(), trials.into(), cells)
    }
}
