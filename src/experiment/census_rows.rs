//! `census`: everything that one level holds, in each of its cases.

use super::census::{self, Survey};
use super::itinerary::{Itinerary, TripRequest};
use super::outings::Outings;
use super::sweep::{Sweep, varies};
use super::wording::level_in_words;
use super::{Experiment, LEVEL_BLOCK};
use crate::error::Result;
use crate::model::{Place, Wants};
use crate::question::cases::Setting;
use crate::question::grammar::{Verb, flags};
use crate::question::{By, Census, Ends, Trials};
use crate::random::Dice;
use crate::report::{Buckets, Focus, KeyRole, KeySource, Legend, RowKind, Series};
use crate::stats::Tally;
use std::sync::Arc;

pub struct Surveys {
    legend: Arc<Legend>,
    outings: Outings,
    /// One for each game.
    surveys: Vec<Survey>,
}

impl Surveys {
    pub fn new(sweep: Sweep, census: &Census) -> Result<Self> {
        let level = census.level.iter().map(|level| Setting::new(flags::LEVEL.name, level));
        let asked = TripRequest {
            verb: Verb::Census,
            settings: level.chain(census.hero.settings()).collect(),
            file: &census.cases,
            depths: census
                .depths
                .clone()
                .map(|depths| Ends { depths: Some(depths), levels: Vec::new() }),
            before: None,
            by: By::Depth,
        };
        let itinerary = Itinerary::new(&sweep, &asked)?;
        let catalogs = || sweep.games.iter().map(|played| played.game.catalog());
        let series = census::series(catalogs().map(|catalog| &**catalog));
        let surveys =
            catalogs().map(|catalog| Survey::new(catalog, &series, census.split)).collect();
        let wants = catalogs()
            .map(|catalog| {
                let mut wants = Wants::contents(catalog, Place::ON_LEVEL);
                wants.totals_only = !census.split;
                wants
            })
            .collect();
        let outings = Outings::new(sweep, itinerary, wants)?;
        Ok(Self { legend: outings.finish(legend(&outings, &series))?, outings, surveys })
    }
}

fn legend(outings: &Outings, series: &[(RowKind, String)]) -> Legend {
    let levels = outings.levels();
    let which = if varies(&levels) {
        "each level".to_owned()
    } else {
        level_in_words(&levels[0].to_string())
    };
    let mut legend = outings.legend(format!("What {which} holds"), "level");
    outings.name_games(&mut legend);
    outings.name_heroes(&mut legend);
    legend.name_cases("level", KeyRole::Asked, levels);
    legend.name_cases("depth", KeyRole::Asked, outings.depths_of_levels());
    legend.heading.keys.extend([
        KeySource::Series.column("kind", KeyRole::Asked),
        KeySource::Series.column("name", KeyRole::Subject),
        KeySource::Bucket.column("place", KeyRole::Asked),
        KeySource::Bucket.column("buc", KeyRole::Asked),
    ]);
    (legend.heading.buckets, legend.heading.is_census) = (Buckets::Seen, true);
    let class_of = |name: &str| {
        let mut catalogs = outings.sweep.games.iter().map(|played| played.game.catalog());
        let class =
            catalogs.find_map(|all| Some(&all.classes[all.objects[all.object(name)?].class]))?;
        series.binary_search(&(RowKind::ObjectClass, class.name.clone())).ok().map(|at| at as u32)
    };
    for (number, (kind, name)) in series.iter().enumerate() {
        let keys = vec![<&str>::from(kind).into(), (&**name).into()];
        let class = Some(name).filter(|_| *kind == RowKind::Object).and_then(|name| class_of(name));
        legend.series.entry(number as u32, Series { keys, focus: Focus::Both, class });
    }
    census::name_buckets(&mut legend);
    legend
}

impl Experiment for Surveys {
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
        let survey = &self.surveys[self.outings.all()[case].game];
        survey.count(trials, &mut |sink| self.outings.run(case, dice, trials, sink))
    }
}
