//! `fight` and `try`: one action, repeated for each of its cases.

use super::Experiment;
use super::attempt_counter::{Condition, Scoring, SeriesNumbers};
use super::notes::CaseNotes;
use crate::crew::{Crew, interrupted};
use crate::error::{Error, Result, bail};
use crate::model::spelling::{excerpt, named, whole_number};
use crate::model::{Action, Column, Domain, Form, Game, KeyHelp, Remarks, Trial};
use crate::question::cases::Cases;
use crate::question::phrase::{Lexicon, Target};
use crate::question::{ActionQuestion, Trials, action_named, group_of, keys_of};
use crate::random::Dice;
use crate::report::{Buckets, KeyRole, KeySource, KeyValue, Legend};
use crate::stats::Tally;
use std::sync::Arc;

const BLOCK: u32 = 1 << 15;
const NANOSECONDS_A_TRIAL: u64 = 300;
/// Cases past this many are set up again for each block, which bounds the memory that they take.
const KEPT_READY: usize = 2_000;

pub struct Attempts {
    legend: Arc<Legend>,
    action: Action,
    lexicon: Lexicon,
    cases: Cases,
    /// The first cases.
    ready: Vec<Box<dyn Trial>>,
    scoring: Scoring,
    /// The series that `--outcome` or `--find` chose. No others are kept.
    chosen: Option<Vec<usize>>,
}

impl Attempts {
    pub fn new(game: &Arc<dyn Game>, attempt: &ActionQuestion, crew: Crew) -> Result<Self> {
        let action = action_named(game, attempt.action.as_deref())?;
        let lexicon = Lexicon::new(game.catalog());
        let help = keys_of(&action, &lexicon);
        let groups = |key: &KeyHelp, word: &str| group_of(&action, &lexicon, key, word);
        let cases = Cases::new(&attempt.settings, attempt.cases.clone(), &help, &groups)?;
        let scoring = scoring(&action, &lexicon, attempt)?;
        let chosen = match &attempt.find {
            Some(_) => Some(vec![scoring.series.found()]),
            None if attempt.outcomes.is_empty() => None,
            None => {
                let chosen = attempt.outcomes.iter().map(|name| scoring.series.named(name));
                Some(chosen.collect::<Result<_>>()?)
            }
        };
        let prepared = crew.map(cases.count(), &|case| {
            if interrupted() {
                return Err(Error::interrupted());
            }
            let typed = cases.typed(case);
            let mut form = Form::new(&lexicon, &typed);
            let trial =
                (action.prepare)(&mut form).map_err(|refusal| cases.blame(case, refusal))?;
            let remarks = std::mem::take(&mut form.remarks);
            let values = form.into_values().into_iter().zip(&help).map(|((_, value), help)| {
                let number =
                    whole_number(&value).filter(|_| matches!(help.domain, Domain::Numbers(_)));
                number.map_or_else(
                    || KeyValue::read(&value),
                    |number| KeyValue::Integer(number.into()),
                )
            });
            let keys = [KeyValue::Integer(case as i64 + 1)].into_iter().chain(values);
            Ok((keys.collect::<Vec<_>>(), ((case < KEPT_READY).then_some(trial), remarks)))
        })?;
        let (keys, (ready, remarks)): (Vec<_>, (Vec<_>, Vec<_>)) = prepared.into_iter().unzip();
        let ready = ready.into_iter().flatten().collect();
        let mut this =
            Self { legend: Arc::default(), action, lexicon, cases, ready, scoring, chosen };
        let is_plain = this.chosen.is_none() && !attempt.by_count;
        let spread =
            remarks[0].spread.filter(|_| is_plain && remarks.iter().all(|it| it.spread.is_some()));
        if let Some((outcome, _)) = spread {
            (this.chosen, this.scoring.by_count) = (Some(vec![outcome.0]), true);
        }
        let mut legend = Legend { cases: keys, ..this.name_rows(game, attempt, &help) };
        if let Some((_, unit)) = spread {
            legend.heading.keys.push(KeySource::Bucket.column(unit, KeyRole::Subject));
            (legend.heading.buckets, legend.heading.is_sparse) = (Buckets::Counts, true);
        }
        this.add_remarks(&mut legend, remarks);
        this.legend = legend.into();
        Ok(this)
    }

    /// A title, an impossible outcome or an unused key counts only if it is so in every case.
    fn add_remarks(&self, legend: &mut Legend, remarks: Vec<Remarks>) {
        let (heading, first) = (&mut legend.heading, &remarks[0]);
        let is_shared = |title: &&String| remarks.iter().all(|case| case.titles.contains(title));
        if let Some(title) = first.titles.iter().find(is_shared) {
            heading.title.clone_from(title);
        }
        for outcome in first.impossible.iter().filter(|_| self.chosen.is_none()) {
            if remarks.iter().all(|case| case.impossible.contains(outcome)) {
                heading.impossible.push(outcome.0 as u32);
            }
        }
        if self.chosen.is_none() {
            let numbers = &self.scoring.series;
            let is_spared = |case: &Remarks, series: usize| {
                case.obvious.contains(&Column(series))
                    || case.for_people.is_some_and(|rows| !numbers.is_among(series, rows))
            };
            let spared =
                (0..numbers.found()).filter(|&at| remarks.iter().all(|it| is_spared(it, at)));
            heading.spared = spared.map(|series| series as u32).collect();
            heading.likeliest_first = first.likeliest_first;
        }
        for key in heading.keys.iter_mut().filter(|key| key.role == KeyRole::Implied) {
            if remarks.iter().all(|case| case.unused.contains(&&*key.name)) {
                key.role = KeyRole::Stated;
            }
        }
        let mut notes = CaseNotes::default();
        for (case, remarks) in remarks.into_iter().enumerate() {
            remarks.notes.into_iter().for_each(|note| notes.add(case, note));
        }
        notes.write(legend);
    }

    fn name_rows(
        &self,
        game: &Arc<dyn Game>,
        attempt: &ActionQuestion,
        help: &[KeyHelp],
    ) -> Legend {
        let mut legend = match attempt.action {
            None => Legend::new("Outcomes of a fight", "fight"),
            Some(_) => Legend::new(format!("Outcomes of {}", self.action.name), "trial"),
        };
        let heading = &mut legend.heading;
        heading.keys.push(KeySource::Case.column("case", KeyRole::Serial));
        for name in help.iter().map(|help| help.key.0) {
            let role = if self.cases.sets(name) { KeyRole::Asked } else { KeyRole::Implied };
            heading.keys.push(KeySource::Case.column(name, role));
        }
        heading.keys.push(KeySource::Series.column("outcome", KeyRole::Subject));
        if attempt.by_count {
            let taken = help.iter().any(|help| help.key.0 == "count");
            let name = if taken { "outcome_count" } else { "count" };
            heading.keys.push(KeySource::Bucket.column(name, KeyRole::Asked));
            heading.buckets = Buckets::Counts;
        }
        heading.assumptions.push(game.title().to_owned());
        heading.given.clone_from(&attempt.given);
        heading.always = self.chosen.as_ref().map_or(self.action.outcomes.len(), Vec::len) as u32;
        let numbers = &self.scoring.series;
        let all = self.chosen.clone().unwrap_or_else(|| (0..numbers.found()).collect());
        for (place, series) in all.into_iter().enumerate() {
            let name = attempt.find.clone().unwrap_or_else(|| numbers.name(series));
            legend.name_series(place, vec![name.as_str().into()], numbers.focus(series));
        }
        legend
    }
}

fn scoring(action: &Action, lexicon: &Lexicon, attempt: &ActionQuestion) -> Result<Scoring> {
    let phrase = |flag, text: &String| {
        let phrase = lexicon.phrase(text).map_err(|problem| Error::new(problem).within(flag))?;
        let is_yielded = |target: &Target| {
            matches!(target, Target::Objects(_) | Target::Monster(_) | Target::MonsterClass(_))
        };
        if !phrase.targets.iter().all(is_yielded) {
            let text = excerpt(text);
            bail!("{flag}: an action yields only objects and monsters; ask `find` about `{text}`");
        }
        Ok(phrase)
    };
    let condition = |text: &String| {
        let outcomes = action.outcomes.iter().enumerate().map(|(at, outcome)| (outcome.name, at));
        let names: Vec<_> = outcomes.clone().map(|outcome| outcome.0).collect();
        match named(text, outcomes) {
            Some((_, at)) => Ok(Condition::Outcome(Column(at))),
            None => phrase("--given", text).map(Condition::Yields).map_err(|error| {
                Error::new(format!("{error} (or name an outcome: {})", names.join(", ")))
            }),
        }
    };
    let find = attempt.find.as_ref().map(|text| phrase("--find", text)).transpose()?;
    let given = attempt.given.as_ref().map(condition).transpose()?;
    Ok(Scoring::new(SeriesNumbers::new(action, &lexicon.catalog), find, given, attempt.by_count))
}

impl Experiment for Attempts {
    fn legend(&self) -> &Arc<Legend> {
        &self.legend
    }

    fn block(&self) -> u32 {
        BLOCK
    }

    fn default_trials(&self) -> Trials {
        Trials::in_a_second(NANOSECONDS_A_TRIAL * self.cases.count() as u64)
    }

    fn run(&self, case: usize, dice: &mut Dice, trials: u32) -> Tally {
        let mut fresh = None;
        let trial = self.ready.get(case).unwrap_or_else(|| {
            let typed = self.cases.typed(case);
            let trial = (self.action.prepare)(&mut Form::new(&self.lexicon, &typed));
            fresh.insert(trial.expect("every case was prepared once already"))
        });
        let tally = self.scoring.count(trial.as_ref(), dice, trials);
        match (&self.chosen, trial.rows()) {
            (Some(chosen), _) => tally.select(chosen),
            (None, rows) => tally.retain(&|series| self.scoring.series.is_among(series, rows)),
        }
    }
}
