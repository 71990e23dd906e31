//! `find`: the chance of things on a route or on one level.

use super::cautions::{cautions, if_none};
use super::find_counter::Split;
use super::find_legend::{self, CaseCounting};
use super::itinerary::{Itinerary, TripRequest};
use super::lookout::{Lookout, Sought, has_objects};
use super::outings::Outings;
use super::sweep::{SharedSeries, Sweep};
use super::unquoted::split_name;
use super::{Experiment, LEVEL_BLOCK};
use crate::error::{Result, bail};
use crate::model::{Catalog, Note, Place};
use crate::question::cases::Setting;
use crate::question::grammar::{Verb, flags};
use crate::question::phrase::Phrase;
use crate::question::{By, Find, Reach, Trials};
use crate::random::Dice;
use crate::report::{Concern, Legend, RowNotes};
use crate::stats::{Slot, Tally};
use std::sync::Arc;

/// With more things than this, nothing is said of how many are buried.
const MOST_UNDUG: usize = 12;

pub struct Search {
    legend: Arc<Legend>,
    outings: Outings,
    lookouts: Vec<Lookout>,
    /// One for each case.
    countings: Vec<CaseCounting>,
    /// Each game's bucket for each of its levels.
    levels: Vec<Vec<u32>>,
}

impl Search {
    pub fn new(sweep: Sweep, find: &Find) -> Result<Self> {
        let itinerary = Itinerary::new(&sweep, &asked(find))?;
        let (things, warnings) = read_things(&sweep, find)?;
        let mut shared = SharedSeries::default();
        let series = things.iter().map(|things| {
            let numbers = shared.number(&mut things.all.iter().map(|thing| thing.0.clone()));
            let known = numbers.into_iter().zip(&things.all).filter(|(_, thing)| thing.1.is_ok());
            known.map(|(number, _)| number).collect()
        });
        let series: Vec<Vec<u32>> = series.collect();
        let count = shared.names.len();
        let may_be_buried = |&(game, reach): &(usize, Reach)| {
            reach.0.is_superset(Place::ON_LEVEL)
                && sweep.games[game].game.places().contains(Place::Buried)
                && things[game].known().any(has_objects)
                && !things[game].given.as_ref().is_some_and(has_objects)
        };
        let tells = count <= MOST_UNDUG && find.by != By::Place;
        let undug = (tells && itinerary.lookouts.iter().all(may_be_buried)).then_some(count as u32);
        let (mut lookouts, mut wants) = (Vec::new(), Vec::new());
        for &(game, reach) in &itinerary.lookouts {
            let catalog = sweep.games[game].game.catalog();
            let lookout = Lookout::new(catalog, &things[game], series[game].clone(), reach, undug);
            wants.push(lookout.matcher.wants(catalog));
            lookouts.push(lookout);
        }
        let outings = Outings::new(sweep, itinerary, wants)?;
        let counts_objects = things.iter().any(|it| it.known().chain(&it.given).any(has_objects));
        let (mut legend, countings, levels) =
            find_legend::legend(&outings, find, &shared.names, &series, counts_objects);
        legend.heading.undug = undug;
        legend.heading.warnings = warnings;
        let catalogs = || outings.sweep.games.iter().map(|played| played.game.catalog());
        let mut notes = RowNotes::default();
        for ((catalog, things), series) in catalogs().zip(&things).zip(&series) {
            explain(catalog, things, series, find, &mut notes);
        }
        notes.write(&mut legend);
        let has_branches = catalogs().any(|catalog| catalog.branches.len() > 1);
        let is_sought = things.iter().flat_map(Sought::known).all(Phrase::only_grows);
        legend.heading.if_none = (is_sought && find.level.is_none()).then(|| if_none(has_branches));
        if let ([CaseCounting { split: Split::DownTo(_), .. }], [things]) =
            (&countings[..], &things[..])
        {
            let findable = things.known().zip(0..).filter(|(phrase, _)| phrase.only_grows());
            legend.heading.medians = findable.map(|(_, series)| series).collect();
        }
        Ok(Self { legend: outings.finish(legend)?, outings, lookouts, countings, levels })
    }
}

/// What each thing was taken to mean, and then its cautions. Those of a condition are about all.
fn explain(catalog: &Catalog, things: &Sought, series: &[u32], find: &Find, notes: &mut RowNotes) {
    let mut add = |notes_on: &dyn Fn(&Phrase) -> Vec<Note>| {
        let given = things.given.iter().map(|given| (given, series));
        for (phrase, series) in things.known().zip(series.chunks(1)).chain(given) {
            for note in notes_on(phrase) {
                series.iter().for_each(|&at| notes.add(Concern::Series, at as usize, note.clone()));
            }
        }
    };
    add(&|phrase| phrase.notes.clone());
    add(&|phrase| cautions(catalog, phrase, find));
}

fn asked(find: &Find) -> TripRequest<'_> {
    let reach = (find.reach.0 != [Reach::ANY]).then(|| String::from(find.reach.clone()));
    let grounds =
        [(flags::LEVEL, &find.level), (flags::ROUTE, &find.route), (flags::REACH, &reach)];
    let grounds =
        grounds.iter().filter_map(|(flag, text)| Some(Setting::new(flag.name, text.as_ref()?)));
    TripRequest {
        verb: Verb::Find,
        settings: grounds.chain(find.hero.settings()).collect(),
        file: &find.cases,
        depths: find.depths.clone(),
        before: find.before.clone(),
        by: find.by,
    }
}

/// A thing that only some of the games have is left out of the others, with a warning.
fn read_things(sweep: &Sweep, find: &Find) -> Result<(Vec<Sought>, Vec<String>)> {
    let (mut all, mut warnings) = (Vec::new(), Vec::new());
    for (number, game) in sweep.games.iter().enumerate() {
        all.push(Sought::new(&game.lexicon, find).map_err(|error| sweep.blame(number, error))?);
    }
    for (number, things) in all.iter().enumerate() {
        for (at, (name, phrase)) in things.all.iter().enumerate() {
            let Err(error) = phrase else { continue };
            if all.iter().all(|other| other.all[at].1.is_err()) {
                return Err(sweep.blame(number, error.clone()));
            }
            let (game, error) = (sweep.games[number].name(), error.to_string());
            let reason = error.split("; ").next().unwrap_or_default();
            warnings.push(format!("`{name}` has no row for {game}: {reason}."));
        }
    }
    let lexicon = &sweep.games[0].lexicon;
    match split_name(lexicon, &find.things) {
        Some(name) if name.split(' ').all(|word| lexicon.is_name(word)) => warnings.push(format!(
            "The words of `{name}` are counted apart; for that one thing, put it in quotes."
        )),
        Some(name) => bail!(
            "without quotes, each word of `{name}` is a thing of its own; write \"{name}\", or put \
             the words in another order to count them apart"
        ),
        None => {}
    }
    Ok((all, warnings))
}

impl Experiment for Search {
    fn legend(&self) -> &Arc<Legend> {
        &self.legend
    }

    fn block(&self) -> u32 {
        LEVEL_BLOCK
    }

    fn default_trials(&self) -> Trials {
        self.outings.default_trials()
    }

    fn run(&self, case: usize, dice: &mut Dice, trials: u32) -> Tally {
        let (outing, CaseCounting { split, first }) =
            (&self.outings.all()[case], self.countings[case]);
        let tally = self.lookouts[outing.lookout]
            .count(split, first, trials, &mut |sink| self.outings.run(case, dice, trials, sink));
        let Split::Level(_) = split else { return tally };
        tally.moved(&|slot| {
            Some(Slot { bucket: self.levels[outing.game][slot.bucket as usize], ..slot })
        })
    }
}
