//! `fight` and `try`: one action, repeated for each of its cases.

use super::Experiment;
use super::attempt_counter::{Condition, Scoring, Series};
use super::histogram::Histogram;
use crate::error::{Error, Result, bail};
use crate::model::spelling::{excerpt, named, suggestion};
use crate::model::{Action, Column, Form, Game, KeyHelp, OutcomeKind, Refusal, Rows, Trial};
use crate::question::cases::Cases;
use crate::question::phrase::{Lexicon, Target};
use crate::question::{ActionQuestion, Trials};
use crate::random::Dice;
use crate::report::{Focus, KeyColumn, Row, Table, Value};
use crate::stats::{Estimate, Slot, Tally};
use rayon::prelude::*;
use std::collections::BTreeSet;
use std::sync::Arc;

const BLOCK: u32 = 1 << 15;
const NANOSECONDS_A_TRIAL: u64 = 300;
/// Cases past this many are set up again for each block, which bounds the memory that they take.
const KEPT_READY: usize = 2_000;

pub struct Attempts {
    game: Arc<dyn Game>,
    action: Action,
    lexicon: Lexicon,
    attempt: ActionQuestion,
    keys: Vec<KeyColumn>,
    cases: Cases,
    ready: Vec<Ready>,
    scoring: Scoring,
    /// The series that `--outcome` or `--find` chose.
    chosen: Option<Vec<usize>>,
}

struct Ready {
    /// The case's number, then its keys' values.
    values: Arc<[Value]>,
    trial: Option<Box<dyn Trial>>,
    rows: Rows,
}

/// The game's fight, or its action of this name.
pub fn action_named(game: &Arc<dyn Game>, name: Option<&str>) -> Result<Action> {
    let title = game.title();
    let Some(name) = name else {
        let refusal = format!("fights are not modelled for {title}; Rogue and Omega have them");
        return game.clone().fight().ok_or_else(|| Error::new(refusal));
    };
    let actions = game.clone().actions();
    let actions = actions.iter().map(|action| (action.name, action));
    if let Some((_, action)) = named(name, actions.clone()) {
        return Ok(action.clone());
    }
    let names: Vec<_> = actions.map(|action| action.0).collect();
    let all = names.join(", ");
    if let Some((name, ())) = named(name, game.unmodelled_actions().into_iter().map(|n| (n, ()))) {
        bail!("`{name}` is not modelled for {title}, whose actions are {all}");
    }
    bail!(
        "`{}` is not an action of {title}, which has {all}{}",
        excerpt(name),
        suggestion(name, names)
    )
}

/// An action's keys, with their defaults and ranges.
pub fn keys_of(action: &Action, lexicon: &Lexicon) -> Vec<KeyHelp> {
    let mut form = Form::blank(lexicon);
    // Only the reading of the keys matters here, not whether their defaults make a legal case.
    drop((action.prepare)(&mut form));
    form.into_help()
}

impl Attempts {
    pub fn new(game: &Arc<dyn Game>, attempt: &ActionQuestion) -> Result<Self> {
        let action = action_named(game, attempt.action.as_deref())?;
        let lexicon = Lexicon::new(game.catalog());
        let help = keys_of(&action, &lexicon);
        let cases = Cases::new(&attempt.settings, attempt.cases.clone(), &help)?;
        let column = |help: &KeyHelp| match cases.sets(help.key.0) {
            true => KeyColumn::asked(help.key.0),
            false => KeyColumn::implied(help.key.0),
        };
        let mut keys = vec![KeyColumn::serial("case")];
        keys.extend(help.iter().map(column).chain([KeyColumn::subject("outcome")]));
        if attempt.by_count {
            let taken = keys.iter().any(|key| key.name == "count");
            keys.push(KeyColumn::asked(if taken { "outcome_count" } else { "count" }));
        }
        let scoring = scoring(&action, &lexicon, attempt)?;
        let chosen = match &attempt.find {
            Some(_) => Some(vec![scoring.series.found()]),
            None if attempt.outcomes.is_empty() => None,
            None => {
                let chosen = attempt.outcomes.iter().map(|name| scoring.series.named(name));
                Some(chosen.collect::<Result<_>>()?)
            }
        };
        let (attempt, ready) = (ActionQuestion { cases: None, ..attempt.clone() }, Vec::new());
        let mut this = Self {
            game: game.clone(),
            action,
            lexicon,
            attempt,
            keys,
            cases,
            ready,
            scoring,
            chosen,
        };
        let prepare = |case| {
            let ready = this.prepare(case).map_err(|refusal| this.cases.blame(case, refusal))?;
            Ok(Ready { trial: ready.trial.filter(|_| case < KEPT_READY), ..ready })
        };
        let ready: Vec<Result<_>> = (0..this.cases.count()).into_par_iter().map(prepare).collect();
        this.ready = ready.into_iter().collect::<Result<_>>()?;
        Ok(this)
    }

    fn prepare(&self, case: usize) -> std::result::Result<Ready, Refusal> {
        let typed = self.cases.typed(case);
        let mut form = Form::new(&self.lexicon, &typed);
        let trial = (self.action.prepare)(&mut form)?;
        let values = form.into_values().into_iter().map(|(_, value)| match value.parse() {
            Ok(number) => Value::Integer(number),
            Err(_) => value.into(),
        });
        let values = [Value::Integer(case as i64 + 1)].into_iter().chain(values).collect();
        Ok(Ready { values, rows: trial.rows(), trial: Some(trial) })
    }

    fn rows(&self, ready: &Ready, tally: &Tally) -> Vec<Row> {
        let outcomes = self.action.outcomes;
        let seen = || {
            let seen = tally.cells().map(|(slot, _)| slot.series as usize);
            let seen = seen.filter(|&at| self.scoring.series.is_among(at, ready.rows));
            (0..outcomes.len()).chain(seen).collect::<BTreeSet<_>>().into_iter().collect()
        };
        let mut rows = Vec::new();
        for series in self.chosen.clone().unwrap_or_else(seen) {
            let name =
                self.attempt.find.clone().unwrap_or_else(|| self.scoring.series.name(series));
            let keys = vec![Value::from(name)];
            if self.attempt.by_count {
                let steps = Histogram::steps(tally, series).into_iter();
                rows.extend(steps.map(|step| Row::of_step(&ready.values, keys.clone(), step)));
                continue;
            }
            let focus = match outcomes.get(series).map(|outcome| outcome.kind) {
                Some(OutcomeKind::Event) => Focus::Chance,
                Some(OutcomeKind::Amount) => Focus::Mean,
                None => Focus::Both,
            };
            let estimate = Estimate::new(tally.counted, tally.get(Slot::new(series, 0)));
            rows.push(Row::new(&ready.values, keys, estimate, focus));
        }
        rows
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
    Ok(Scoring::new(Series::new(action, &lexicon.catalog), find, given, attempt.by_count))
}

impl Experiment for Attempts {
    fn cases(&self) -> usize {
        self.ready.len()
    }

    fn block(&self) -> u32 {
        BLOCK
    }

    fn default_trials(&self) -> Trials {
        Trials::in_a_second(NANOSECONDS_A_TRIAL * self.ready.len() as u64)
    }

    fn run(&self, case: usize, dice: &mut Dice, trials: u32) -> Tally {
        let mut fresh = None;
        let trial = self.ready[case].trial.as_ref().unwrap_or_else(|| {
            let trial = self.prepare(case).ok().and_then(|ready| ready.trial);
            fresh.insert(trial.expect("every case was prepared once already"))
        });
        self.scoring.count(trial.as_ref(), dice, trials)
    }

    fn table(&self, tallies: &[Tally]) -> Table {
        let cases = self.ready.par_iter().zip(tallies).filter(|(_, tally)| tally.drawn > 0);
        let rows = cases.flat_map_iter(|(ready, tally)| self.rows(ready, tally)).collect();
        let (title, trial) = match self.attempt.action {
            None => ("Outcomes of a fight".to_owned(), "fights"),
            Some(_) => (format!("Outcomes of {}", self.action.name), "trials"),
        };
        let mut table = Table::new(title, trial, self.keys.clone(), rows, tallies);
        table.assumptions.push(self.game.title().to_owned());
        table.given.clone_from(&self.attempt.given);
        table
    }

    fn gives_one_row(&self) -> bool {
        let one_series = self.chosen.as_ref().is_some_and(|chosen| chosen.len() == 1);
        one_series && self.ready.len() == 1 && !self.attempt.by_count
    }
}
