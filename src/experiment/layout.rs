//! `layout`: where games put their levels.

use super::itinerary::{Itinerary, TripRequest};
use super::layout_rows::LayoutRows;
use super::outings::Outings;
use super::sweep::{SharedSeries, Sweep};
use super::trial_counts::TrialCounts;
use super::{Experiment, LEVEL_BLOCK};
use crate::error::Result;
use crate::model::{BranchId, Id, IdVec, LevelId, Sink, Stop, Thing, Wants};
use crate::question::cases::Setting;
use crate::question::grammar::{Verb, flags};
use crate::question::{By, LayoutQuestion, Trials};
use crate::random::Dice;
use crate::report::{Buckets, Focus, KeyRole, KeySource, KeyValue, Legend};
use crate::stats::{Slot, Tally};
use std::sync::Arc;

pub struct Layout {
    legend: Arc<Legend>,
    outings: Outings,
    /// One for each game.
    series: Vec<LayoutSeries>,
    /// Bucket 0 is any depth.
    buckets: usize,
}

/// `None` has no rows.
struct LayoutSeries {
    levels: IdVec<LevelId, Option<u32>>,
    entrances: IdVec<BranchId, Option<u32>>,
}

impl Layout {
    pub fn new(sweep: Sweep, layout: &LayoutQuestion) -> Result<Self> {
        let (rows, warnings) = LayoutRows::new(&sweep, &layout.levels)?;
        let (mut settings, file) = (layout.hero.settings(), &layout.cases);
        let has_role = settings.iter().any(|setting| setting.key == flags::ROLE.name)
            || file.as_ref().is_some_and(|file| file.has_column(flags::ROLE.name));
        if !has_role
            && let Some(roles) = rows.iter().map(LayoutRows::roles).find(|it| !it.is_empty())
        {
            settings.push(Setting::new(flags::ROLE.name, &roles.join(",")));
        }
        let asked = TripRequest {
            verb: Verb::Layout,
            settings,
            file,
            depths: None,
            before: None,
            by: By::Depth,
        };
        let itinerary = Itinerary::new(&sweep, &asked)?;
        for (game, rows) in rows.iter().enumerate() {
            let own: Vec<_> = itinerary.outings.iter().filter(|it| it.game == game).collect();
            rows.check(&own).map_err(|error| sweep.blame(game, error))?;
        }
        let catalogs = || sweep.games.iter().map(|played| played.game.catalog());
        let (games, mut shared) = (|| catalogs().zip(&rows), SharedSeries::default());
        let levels = games().map(|(catalog, rows)| {
            let names = catalog.levels.ids().map(|id| rows.name(id, layout.summary));
            numbered(names.collect(), &mut shared)
        });
        let levels: Vec<_> = levels.collect();
        let series = games().zip(levels).map(|((catalog, rows), levels)| {
            let names = catalog
                .branches
                .iter()
                .map(|(id, name)| rows.has_branch(id).then(|| format!("entrance/{name}")));
            LayoutSeries { levels, entrances: numbered(names.collect(), &mut shared) }
        });
        let series = series.collect();
        let wants = catalogs().map(|catalog| {
            let mut wants = Wants::nothing(catalog);
            wants.levels = true;
            wants
        });
        let wants = wants.collect();
        let deepest = sweep.games.iter().filter_map(|played| played.game.deepest()).max();
        let buckets = 1 + deepest.map_or(0, |depth| usize::from(depth.0));
        let outings = Outings::new(sweep, itinerary, wants)?;
        let mut legend = legend(&outings, &shared.names, layout.summary, buckets);
        legend.heading.warnings = warnings;
        Ok(Self { legend: outings.finish(legend)?, outings, series, buckets })
    }
}

/// Those of one name share a series, as the levels of a family do in a summary.
fn numbered<I: Id>(names: Vec<Option<String>>, shared: &mut SharedSeries) -> IdVec<I, Option<u32>> {
    let mut distinct = Vec::new();
    for name in names.iter().flatten() {
        distinct.extend((!distinct.contains(&name)).then_some(name));
    }
    let numbers = shared.number(&mut distinct.iter().map(|&name| name.clone()));
    let number = |name| Some(numbers[distinct.iter().position(|&other| other == name)?]);
    names.iter().map(|name| name.as_ref().and_then(number)).collect()
}

fn legend(outings: &Outings, names: &[String], summary: bool, buckets: usize) -> Legend {
    let what = if summary { "family of levels" } else { "level" };
    let mut legend = outings.legend(format!("Where each {what} lies"), "game");
    outings.name_games(&mut legend);
    outings.name_heroes(&mut legend);
    let heading = &mut legend.heading;
    heading.keys.push(KeySource::Series.column("level", KeyRole::Subject));
    if summary {
        let ends = ["least_depth", "greatest_depth"];
        heading.keys.extend(ends.map(|name| KeySource::Bucket.column(name, KeyRole::Subject)));
        heading.buckets = Buckets::Span;
    } else {
        heading.keys.push(KeySource::Bucket.column("depth", KeyRole::Asked));
        heading.buckets = Buckets::Seen;
    }
    for (series, name) in names.iter().enumerate() {
        legend.name_series(series, vec![name.as_str().into()], Focus::Chance);
    }
    legend.name_bucket(0, vec![KeyValue::Any]);
    (1..buckets).for_each(|at| legend.name_bucket(at, vec![KeyValue::Integer(at as i64)]));
    legend
}

struct LayoutCounter<'l> {
    series: &'l LayoutSeries,
    buckets: usize,
    counts: TrialCounts,
}

impl Sink for LayoutCounter<'_> {
    fn level(&mut self, stop: Stop, things: &[Thing]) {
        let LayoutSeries { levels, entrances } = self.series;
        let entrances = things.iter().filter_map(|thing| match thing {
            Thing::Entrance(branch) => entrances[*branch],
            _ => None,
        });
        for series in entrances.chain(levels[stop.level]) {
            let cell = series as usize * self.buckets;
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
        self.outings.default_trials()
    }

    fn run(&self, case: usize, dice: &mut Dice, trials: u32) -> Tally {
        let (series, buckets) = (&self.series[self.outings.all()[case].game], self.buckets);
        let counts = TrialCounts::new(self.legend.series.len() * buckets);
        let mut counter = LayoutCounter { series, buckets, counts };
        self.outings.run(case, dice, trials, &mut counter);
        let slot = |cell| Slot::new(cell / buckets, cell % buckets);
        let cells = counter.counts.sums().map(|(cell, sums)| (slot(cell), sums));
        Tally::new(trials.into(), trials.into(), cells)
    }
}
