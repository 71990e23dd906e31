//! Counting an action's outcomes, and the things that it yields.

use super::histogram::Histogram;
use super::matcher::Matcher;
use super::trial_counts::TrialCounts;
use crate::error::{Error, Result};
use crate::model::spelling::{excerpt, named, suggestion};
use crate::model::{
    Action, Aspect, Batch, Catalog, Column, Id, Outcome, OutcomeKind, Place, Refusal, Remarks,
    Rows, Thing, Trial,
};
use crate::question::phrase::Phrase;
use crate::random::Dice;
use crate::report::Focus;
use crate::stats::{Slot, Sums, Tally};
use enumset::EnumSet;
use std::sync::Arc;

/// Trials in one call to an action, few enough for its results to stay in the cache.
const BATCH: u32 = 2048;

/// The numbering of an action's rows: outcomes, objects, classes, monsters, artifacts, then `--find`.
pub struct SeriesNumbers {
    outcomes: &'static [Outcome],
    catalog: Arc<Catalog>,
    objects: usize,
    classes: usize,
    monsters: usize,
    artifacts: usize,
}

impl SeriesNumbers {
    pub fn new(action: &Action, catalog: &Arc<Catalog>) -> Self {
        let objects = action.outcomes.len();
        let classes = objects + catalog.objects.len();
        let monsters = classes + catalog.classes.len();
        let (outcomes, artifacts) = (action.outcomes, monsters + catalog.monsters.len());
        Self { outcomes, catalog: catalog.clone(), objects, classes, monsters, artifacts }
    }

    pub fn found(&self) -> usize {
        self.artifacts + self.catalog.artifacts.len()
    }

    pub fn is_among(&self, series: usize, rows: Rows) -> bool {
        let first_left_out = match rows {
            Rows::All => self.monsters,
            Rows::NoClasses => self.classes,
            Rows::NoObjects | Rows::Artifacts => self.objects,
        };
        !(first_left_out..self.monsters).contains(&series)
            && (series < self.artifacts || rows == Rows::Artifacts)
    }

    pub fn name(&self, series: usize) -> String {
        let Self { outcomes, ref catalog, objects, classes, monsters, artifacts } = *self;
        if series >= artifacts {
            format!("artifact:{}", catalog.artifacts[Id::at(series - artifacts)].name)
        } else if series >= monsters {
            format!("monster:{}", catalog.monsters[Id::at(series - monsters)].name)
        } else if series >= classes {
            format!("class:{}", catalog.classes[Id::at(series - classes)].name)
        } else if series >= objects {
            format!("object:{}", catalog.objects[Id::at(series - objects)].name)
        } else {
            outcomes[series].name.to_owned()
        }
    }

    pub fn focus(&self, series: usize) -> Focus {
        match self.outcomes.get(series).map(|outcome| outcome.kind) {
            Some(OutcomeKind::Event) => Focus::Chance,
            Some(OutcomeKind::Amount) => Focus::Mean,
            None => Focus::Both,
        }
    }

    pub fn named(&self, text: &str) -> Result<usize> {
        let names: Vec<_> = (0..self.found()).map(|series| self.name(series)).collect();
        let options = names.iter().map(String::as_str).zip(0..);
        // People's tables leave the prefixes out.
        let bare = options.clone().filter_map(|(name, at)| Some((name.split_once(':')?.1, at)));
        let found = named(text, options.clone()).or_else(|| named(text, bare));
        found.map(|found| found.1).ok_or_else(|| {
            let all =
                names[..self.objects].iter().map(|name| format!("{name}, ")).collect::<String>();
            let (nearest, text) = (suggestion(text, options.map(|option| option.0)), excerpt(text));
            Error::new(format!(
                "--outcome: `{text}` is not one of {all}object:NAME, class:NAME{nearest}"
            ))
        })
    }

    #[inline]
    fn add(&self, thing: &Thing, counts: &mut TrialCounts) {
        match thing {
            Thing::Object(item, place) if *place != Place::Container => {
                let class = self.catalog.objects[item.object].class;
                counts.add(self.objects + item.object.index(), item.quantity);
                counts.add(self.classes + class.index(), item.quantity);
                item.artifact.inspect(|artifact| counts.add(self.artifacts + artifact.index(), 1));
            }
            Thing::Monster(monster, _) => counts.add(self.monsters + monster.index(), 1),
            _ => {}
        }
    }
}

pub enum Given {
    Outcome(Column),
    Yields(Phrase),
}

/// What is counted in each trial.
pub struct Scoring {
    pub series: SeriesNumbers,
    matcher: Matcher,
    /// These two are positions among the matcher's phrases.
    find: Option<usize>,
    given: Option<usize>,
    given_outcome: Option<Column>,
    pub by_count: bool,
    /// The details that are asked of what is yielded.
    aspects: EnumSet<Aspect>,
}

impl Scoring {
    pub fn new(
        series: SeriesNumbers,
        find: Option<Phrase>,
        given: Option<Given>,
        by_count: bool,
    ) -> Self {
        let (given, given_outcome) = match given {
            Some(Given::Yields(phrase)) => (Some(phrase), None),
            Some(Given::Outcome(column)) => (None, Some(column)),
            None => (None, None),
        };
        let at = (find.as_ref().map(|_| 0), given.as_ref().map(|_| usize::from(find.is_some())));
        let phrases = find.into_iter().chain(given).collect();
        let matcher = Matcher::new(&series.catalog, phrases, !EnumSet::only(Place::Container));
        let aspects = matcher.wants(&series.catalog).aspects;
        Self { series, matcher, find: at.0, given: at.1, given_outcome, by_count, aspects }
    }

    /// Gives a case the notes on its phrases, or refuses details that its trials would not have.
    pub fn suit(
        &self,
        trial: &dyn Trial,
        remarks: &mut Remarks,
    ) -> std::result::Result<(), Refusal> {
        for at in self.find.into_iter().chain(self.given) {
            remarks.notes.extend_from_slice(&self.matcher.phrase(at).notes);
        }
        if !trial.aspects().is_superset(self.aspects - Aspect::OwnCorpse) {
            return Err(Refusal::new(
                "this action does not model such details of what it yields; ask by kind, blessing and enchantment",
            ));
        }
        Ok(())
    }

    pub fn count(&self, trial: &dyn Trial, dice: &mut Dice, trials: u32) -> Tally {
        let outcomes = self.series.objects;
        let mut counter = AttemptCounter::new(self);
        let mut batch = Batch::default();
        batch.aspects = self.aspects;
        for done in (0..trials).step_by(BATCH as usize) {
            batch.reset(BATCH.min(trials - done) as usize, outcomes);
            trial.run(dice, &mut batch);
            counter.add(&batch);
        }
        let outcomes = counter.sums.into_iter().enumerate();
        let sums = outcomes.chain(counter.things.iter().flat_map(TrialCounts::sums));
        let cells = sums.map(|(series, sums)| (Slot::new(series, 0), sums));
        Tally::new(trials.into(), counter.counted, cells.chain(counter.histogram.cells()))
    }
}

struct AttemptCounter<'s> {
    scoring: &'s Scoring,
    counted: u64,
    /// One for each outcome.
    sums: Vec<Sums>,
    /// Made when first needed, since most fights yield nothing.
    things: Option<TrialCounts>,
    histogram: Histogram,
    terms: Vec<u32>,
}

impl<'s> AttemptCounter<'s> {
    fn new(scoring: &'s Scoring) -> Self {
        let (things, histogram) = Default::default();
        let sums = vec![Sums::default(); scoring.series.objects];
        Self { scoring, counted: 0, sums, things, histogram, terms: scoring.matcher.no_counts() }
    }

    fn add(&mut self, batch: &Batch) {
        let Scoring { find, given, given_outcome, by_count, .. } = self.scoring;
        if find.is_some() || given.is_some() || given_outcome.is_some() || *by_count {
            let mut yielded = batch.yielded();
            for trial in 0..batch.trials() {
                let own = yielded.iter().take_while(|thing| thing.0 as usize == trial).count();
                self.add_trial(batch, trial, &yielded[..own]);
                yielded = &yielded[own..];
            }
            return;
        }
        self.counted += batch.trials() as u64;
        for (outcome, sums) in self.sums.iter_mut().enumerate() {
            *sums += Sums::of(batch.column(Column(outcome)));
        }
        let series = &self.scoring.series;
        for yielded in batch.yielded().chunk_by(|a, b| a.0 == b.0) {
            let things = self.things.get_or_insert_with(|| TrialCounts::new(series.found() + 1));
            yielded.iter().for_each(|(_, thing)| series.add(thing, things));
            things.end_trial();
        }
    }

    fn add_trial(&mut self, batch: &Batch, trial: usize, yielded: &[(u32, Thing)]) {
        let Scoring { series, matcher, find, given, given_outcome, by_count, .. } = self.scoring;
        self.terms.fill(0);
        for (_, thing) in yielded {
            matcher.matches(thing, |term, amount| self.terms[term] += amount);
        }
        if given.is_some_and(|given| matcher.number(given, &self.terms) == 0)
            || given_outcome.is_some_and(|outcome| batch.column(outcome)[trial] == 0)
        {
            return;
        }
        self.counted += 1;
        let things = self.things.get_or_insert_with(|| TrialCounts::new(series.found() + 1));
        if let Some(find) = *find {
            things.add(series.found(), matcher.number(find, &self.terms));
        } else {
            (0..series.objects).for_each(|at| things.add(at, batch.column(Column(at))[trial]));
            yielded.iter().for_each(|(_, thing)| series.add(thing, things));
        }
        match by_count {
            true => things
                .drain(|series, number, _| self.histogram.add(series, number, 1))
                .for_each(drop),
            false => things.end_trial(),
        }
    }
}
