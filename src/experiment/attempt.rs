//! `fight` and `try`: one action, repeated for each of its cases.

use super::Experiment;
use super::attempt_counter::{Given, Scoring, SeriesNumbers};
use super::attempt_legend::{self, ReadCase};
use super::sweep::{PlayedGame, Sweep, left_out};
use crate::crew::interrupted;
use crate::error::{Error, Result, bail};
use crate::model::spelling::{excerpt, named, whole_number};
use crate::model::{Action, Column, Domain, Form, KeyHelp, Refusal, Trial};
use crate::question::cases::{Cases, MOST_CASES};
use crate::question::phrase::{Lexicon, Sort, Target};
use crate::question::{ActionQuestion, Trials, action_named, group_of, keys_of};
use crate::random::Dice;
use crate::report::{KeyValue, Legend};
use crate::stats::{Slot, Tally};
use std::sync::Arc;

const BLOCK: u32 = 1 << 15;
const NANOSECONDS_A_TRIAL: u64 = 300;
/// However long they take.
const FEWEST_TRIALS: Trials = Trials(1_000);
/// Cases past this many are set up again for each block, which bounds the memory that they take.
const KEPT_READY: usize = 2_000;

pub struct Attempts {
    legend: Arc<Legend>,
    arenas: Vec<Arena>,
    /// Each case's arena, and its place among that arena's cases.
    cases: Vec<(usize, usize)>,
    /// The first cases.
    ready: Vec<Box<dyn Trial>>,
}

/// The action in one game.
pub struct Arena {
    pub played: Arc<PlayedGame>,
    pub action: Action,
    pub keys: Vec<KeyHelp>,
    pub cases: Cases,
    pub scoring: Scoring,
    /// The series that `--outcome` or `--find` chose, unless this game lacks one. No others are kept.
    pub chosen: Option<Vec<Result<usize>>>,
    /// Where none was chosen, the legend's number for each series.
    pub series: Vec<u32>,
}

impl Arena {
    fn new(played: &Arc<PlayedGame>, attempt: &ActionQuestion) -> Result<Self> {
        let (action, lexicon) =
            (action_named(&played.game, attempt.action.as_deref())?, &played.lexicon);
        let keys = keys_of(&action, lexicon);
        let groups = |key: &KeyHelp, word: &str| group_of(&action, lexicon, key, word);
        let cases = Cases::new(&attempt.settings, attempt.cases.clone(), &keys, &groups)?;
        let scoring = scoring(&action, lexicon, attempt)?;
        let chosen = match &attempt.find {
            Some(_) => Some(vec![Ok(scoring.series.found())]),
            None if attempt.outcomes.is_empty() => None,
            None => Some(attempt.outcomes.iter().map(|name| scoring.series.named(name)).collect()),
        };
        Ok(Self {
            played: played.clone(),
            action,
            keys,
            cases,
            scoring,
            chosen,
            series: Vec::new(),
        })
    }

    fn read(&self, case: usize) -> std::result::Result<(Box<dyn Trial>, ReadCase), Refusal> {
        let typed = self.cases.typed(case);
        let mut form = Form::new(&self.played.lexicon, &typed);
        let trial = (self.action.prepare)(&mut form)?;
        self.scoring.suit(trial.as_ref(), &mut form.remarks)?;
        let remarks = std::mem::take(&mut form.remarks);
        let values = form.into_values().into_iter().zip(&self.keys).map(|((_, value), help)| {
            let number = whole_number(&value).filter(|_| matches!(help.domain, Domain::Numbers(_)));
            number.map_or_else(|| KeyValue::read(&value), |number| KeyValue::Integer(number.into()))
        });
        Ok((trial, ReadCase { values: values.collect(), remarks }))
    }
}

impl Attempts {
    pub fn new(sweep: Sweep, attempt: &ActionQuestion) -> Result<Self> {
        let (mut arenas, mut asked) = (Vec::new(), Vec::new());
        for (number, played) in sweep.games.iter().enumerate() {
            let arena = Arena::new(played, attempt).map_err(|error| sweep.blame(number, error))?;
            asked.extend((0..arena.cases.count()).map(|case| (number, case)));
            arenas.push(arena);
        }
        if asked.len() > MOST_CASES {
            bail!(
                "in all the games there are more than 100,000 cases, the limit; sweep fewer values"
            );
        }
        let missing = missing_outcomes(&sweep, &arenas, attempt)?;
        let blame = |(arena, case): (usize, usize), refusal| {
            sweep.blame(arena, arenas[arena].cases.blame(case, refusal))
        };
        let verdicts = sweep.crew.map(asked.len(), &|at| {
            let arena = &arenas[asked[at].0];
            let is_sweep = arena.cases.is_sweep() || sweep.has_several_games();
            match arena.read(asked[at].1) {
                _ if interrupted() => Err(Error::interrupted()),
                Ok((trial, read)) => Ok(Ok(((at < KEPT_READY).then_some(trial), read))),
                Err(refusal) if refusal.is_clash && is_sweep => Ok(Err(refusal)),
                Err(refusal) => Err(blame(asked[at], refusal)),
            }
        })?;
        let (mut cases, mut ready, mut read, mut refusals) =
            (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        for (&case, verdict) in asked.iter().zip(verdicts) {
            match verdict {
                Ok((trial, values)) => {
                    cases.push(case);
                    ready.extend(trial);
                    read.push(values);
                }
                Err(refusal) => refusals.push(refusal),
            }
        }
        if cases.is_empty() {
            return Err(blame(asked[0], refusals.remove(0)));
        }
        let mut legend = attempt_legend::legend(&sweep, attempt, &mut arenas, &cases, read);
        legend.heading.warnings.extend(missing.into_iter().chain(left_out(&refusals)));
        Ok(Self { legend: sweep.finish(legend)?, arenas, cases, ready })
    }
}

/// A warning for each `--outcome` that only some of the games have.
fn missing_outcomes(
    sweep: &Sweep,
    arenas: &[Arena],
    attempt: &ActionQuestion,
) -> Result<Vec<String>> {
    let mut warnings = Vec::new();
    for (number, Arena { chosen, played, .. }) in arenas.iter().enumerate() {
        let chosen = chosen.as_deref().unwrap_or_default();
        for (at, outcome) in chosen.iter().enumerate() {
            let Err(error) = outcome else { continue };
            let is_known = arenas.iter().flat_map(|arena| &arena.chosen).any(|own| own[at].is_ok());
            if !is_known || chosen.iter().all(Result::is_err) {
                return Err(sweep.blame(number, error.clone()));
            }
            warnings.push(format!("{} does not count `{}`.", played.name(), attempt.outcomes[at]));
        }
    }
    Ok(warnings)
}

fn scoring(action: &Action, lexicon: &Lexicon, attempt: &ActionQuestion) -> Result<Scoring> {
    let phrase = |flag, text: &String| {
        let phrase = lexicon.yielded(text).map_err(|problem| Error::new(problem).within(flag))?;
        let is_yielded = |target: &Target| matches!(target.sort(), Sort::Object | Sort::Monster);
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
            Some((_, at)) => Ok(Given::Outcome(Column(at))),
            None => phrase("--given", text).map(Given::Yields).map_err(|error| {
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
        Trials::in_a_second(NANOSECONDS_A_TRIAL * self.cases.len() as u64).max(FEWEST_TRIALS)
    }

    fn run(&self, case: usize, dice: &mut Dice, trials: u32) -> Tally {
        let ((arena, typed), mut fresh) = (self.cases[case], None);
        let Arena { scoring, chosen, series, .. } = &self.arenas[arena];
        let trial = self.ready.get(case).unwrap_or_else(|| {
            let Arena { action, played, cases, .. } = &self.arenas[arena];
            let trial = (action.prepare)(&mut Form::new(&played.lexicon, &cases.typed(typed)));
            fresh.insert(trial.expect("every case was prepared once already"))
        });
        let tally = scoring.count(trial.as_ref(), dice, trials);
        match (chosen, trial.rows()) {
            (Some(chosen), _) => {
                // No series has the last number.
                let own = chosen.iter().map(|own| *own.as_ref().unwrap_or(&(u32::MAX as usize)));
                tally.select(&own.collect::<Vec<_>>())
            }
            (None, rows) => tally.moved(&|slot| {
                let own = slot.series as usize;
                scoring.series.is_among(own, rows).then(|| Slot { series: series[own], ..slot })
            }),
        }
    }
}
