//! What the cases of any question share: the games that they are played in, and how their keys and
//! series get their names.

use crate::crew::Crew;
use crate::error::{Error, Result};
use crate::games::{Fact, GameName};
use crate::model::{Game, Refusal};
use crate::question::Question;
use crate::question::phrase::Lexicon;
use crate::report::{Arrangement, KeyRole, KeySource, KeyValue, Legend, counted, some_of};
use std::collections::HashMap;
use std::sync::Arc;

/// One of the games of a question, which is the outermost key of its sweep.
pub struct PlayedGame {
    pub game: Arc<dyn Game>,
    pub lexicon: Lexicon,
    /// What tells it from the others. They all have the same keys.
    pub keys: Vec<(String, KeyValue)>,
}

impl PlayedGame {
    pub fn name(&self) -> String {
        self.keys.iter().map(|(key, value)| value.labelled(key, '=')).collect::<Vec<_>>().join(", ")
    }
}

pub struct Sweep {
    pub games: Vec<Arc<PlayedGame>>,
    pub crew: Crew,
    pub all_keys: bool,
    arrangement: Arrangement,
    /// Sentences on what `--data` and `--set` did.
    changes: Vec<String>,
}

impl Sweep {
    pub fn new(question: &Question, crew: Crew) -> Result<Self> {
        let Question { what_if, all_keys, arrangement, .. } = question;
        let (mut games, mut changes) = (Vec::new(), Vec::new());
        let mut add = |name: GameName, game: Arc<dyn Game>, facts: &[(&Fact, &str)]| {
            let mut keys = vec![("game".to_owned(), <&str>::from(name).into())];
            keys.extend(
                facts.iter().map(|(fact, value)| (fact.name.clone(), KeyValue::read(value))),
            );
            games.push(Arc::new(PlayedGame { lexicon: Lexicon::new(game.catalog()), game, keys }));
        };
        let all = if what_if.is_empty() {
            question.games.iter().for_each(|&name| add(name, name.game(), &[]));
            Vec::new()
        } else {
            what_if.all_variants(&question.games)?
        };
        for (&name, variants) in question.games.iter().zip(all) {
            for (number, game) in variants.load_all(crew)?.into_iter().enumerate() {
                add(name, game, &variants.values(number));
            }
            let whose = if question.games.len() > 1 { format!("{name}: ") } else { String::new() };
            changes.extend(what_if.notes(&variants).iter().map(|note| format!("{whose}{note}")));
        }
        Ok(Self { games, crew, all_keys: *all_keys, arrangement: arrangement.clone(), changes })
    }

    pub fn has_several_games(&self) -> bool {
        self.games.len() > 1
    }

    /// Says which game an error is about, if there are several.
    pub fn blame(&self, game: usize, error: Error) -> Error {
        if self.has_several_games() { error.within(self.games[game].name()) } else { error }
    }

    /// Adds a key that is a column only if it varies, or if every key is to be one.
    pub fn name_cases(
        &self,
        legend: &mut Legend,
        name: &str,
        role: KeyRole,
        values: Vec<KeyValue>,
    ) {
        if varies(&values) {
            legend.name_cases(name, role, values);
        } else if self.all_keys {
            legend.name_cases(name, KeyRole::Stated, values);
        }
    }

    /// Adds the keys that tell the games apart, and their titles. `game_of` has each case's game.
    pub fn name_games(&self, legend: &mut Legend, game_of: &[usize]) {
        for (place, (name, _)) in self.games[0].keys.iter().enumerate() {
            let values = game_of.iter().map(|&game| self.games[game].keys[place].1.clone());
            self.name_cases(legend, name, KeyRole::Asked, values.collect());
        }
        let mut titles: Vec<_> =
            game_of.iter().map(|&game| self.games[game].game.title()).collect();
        titles.dedup();
        let changed = if self.changes.is_empty() { "" } else { " as a variant" };
        legend.heading.assumptions.insert(0, titles.join(", ") + changed);
    }

    /// Makes a legend ready once all is named.
    pub fn finish(&self, mut legend: Legend) -> Result<Arc<Legend>> {
        tell_cases_apart(&mut legend);
        legend.heading.notes.splice(..0, self.changes.iter().cloned());
        legend.heading.arrangement = self.arrangement.checked(&legend.heading)?;
        Ok(legend.into())
    }
}

pub fn varies<T: PartialEq>(values: &[T]) -> bool {
    values.iter().any(|value| *value != values[0])
}

/// Shows people any implied key without which two different cases would look the same.
fn tell_cases_apart(legend: &mut Legend) {
    let cases = &legend.cases;
    let (mut classes, mut count) = (vec![0; cases.len()], 1);
    let mut is_split_by = |place: usize| {
        if count == cases.len() {
            return false;
        }
        let mut numbers = HashMap::new();
        for (class, keys) in classes.iter_mut().zip(cases) {
            let next = numbers.len();
            *class = *numbers.entry((*class, &keys[place])).or_insert(next);
        }
        std::mem::replace(&mut count, numbers.len()) < count
    };
    let keys = legend.heading.keys.iter_mut().filter(|key| key.source == KeySource::Case);
    let mut keys: Vec<_> = keys.enumerate().collect();
    for (place, key) in &keys {
        if matches!(key.role, KeyRole::Subject | KeyRole::Asked | KeyRole::Label) {
            is_split_by(*place);
        }
    }
    for (place, key) in &mut keys {
        if key.role == KeyRole::Implied && is_split_by(*place) {
            key.role = KeyRole::Asked;
        }
    }
}

/// The warning for cases that were left out of a sweep.
pub fn left_out(refusals: &[Refusal]) -> Option<String> {
    let mut reasons = Vec::new();
    for Refusal { reason, .. } in refusals {
        // What follows a colon is advice.
        let reason = reason.split(": ").next().unwrap_or_default().to_owned();
        reasons.extend((!reasons.contains(&reason)).then_some(reason));
    }
    let count = counted(refusals.len() as u64, "case");
    (!refusals.is_empty())
        .then(|| format!("Left out of the sweep, {count}: {}.", some_of(&reasons)))
}

/// One numbering for the series of several games, in which those of one name are the same.
#[derive(Default)]
pub struct SharedSeries {
    pub names: Vec<String>,
    numbers: HashMap<String, Vec<u32>>,
}

impl SharedSeries {
    /// The number of each of one game's series.
    pub fn number(&mut self, names: &mut dyn Iterator<Item = String>) -> Vec<u32> {
        let mut is_taken = vec![false; self.names.len()];
        let numbers = names.map(|name| {
            let known = self.numbers.entry(name.clone()).or_default();
            let free = known.iter().copied().find(|&at| is_taken.get(at as usize) == Some(&false));
            free.inspect(|&at| is_taken[at as usize] = true).unwrap_or_else(|| {
                known.push(self.names.len() as u32);
                self.names.push(name);
                self.names.len() as u32 - 1
            })
        });
        numbers.collect()
    }
}

/// Those of the first `count` series that are not among a game's own.
pub fn lacking(count: u32, own: &[u32]) -> Vec<u32> {
    (0..count).filter(|series| !own.contains(series)).collect()
}
