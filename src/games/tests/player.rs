//! Runs a game's actions for tests, and holds the results against tables from the real game.

use super::figures::{Count, Frequencies, LIMIT};
use crate::model::{Action, Batch, Column, Domain, Form, Game, OutcomeKind, Refusal, Thing, Trial};
use crate::question::phrase::Lexicon;
use crate::random::{Dice, Seed};
use std::collections::BTreeMap;
use std::sync::Arc;

/// One row of a reference table, by column.
pub type CountsRow = BTreeMap<String, String>;

pub fn rows(csv: &str) -> Vec<CountsRow> {
    let rows = csv::Reader::from_reader(csv.as_bytes()).into_deserialize();
    let rows: Vec<CountsRow> = rows.map(Result::unwrap).collect();
    assert!(!rows.is_empty(), "an empty table proves nothing");
    rows
}

pub fn number(row: &CountsRow, column: &str) -> u64 {
    row[column].parse().unwrap()
}

pub fn count(row: &CountsRow, hits: &str) -> Count {
    Count { hits: number(row, hits), trials: number(row, "trials") }
}

pub struct Player {
    game: Arc<dyn Game>,
    names: Lexicon,
}

impl Player {
    pub fn new(game: Arc<dyn Game>) -> Self {
        Self { names: Lexicon::new(game.catalog()), game }
    }

    fn all_actions(&self) -> impl Iterator<Item = Action> {
        self.game.clone().fight().into_iter().chain(self.game.clone().actions())
    }

    fn action(&self, name: &str) -> Action {
        self.all_actions().find(|action| action.name == name).unwrap()
    }

    /// Lets `read` take a case's keys, written as `xl=5, armor=plate mail`.
    pub fn read<T>(&self, keys: &str, read: impl FnOnce(&mut Form) -> T) -> T {
        let pairs = keys.split(", ").filter(|pair| !pair.is_empty());
        let typed: Vec<_> = pairs.map(|pair| pair.split_once('=').unwrap()).collect();
        read(&mut Form::new(&self.names, &typed))
    }

    pub fn refusal(&self, action: &str, keys: &str) -> Option<Refusal> {
        self.read(keys, &*self.action(action).prepare).err()
    }

    /// The value that a key takes.
    pub fn value(&self, action: &str, keys: &[(&str, &str)], key: &str) -> String {
        let mut form = Form::new(&self.names, keys);
        (self.action(action).prepare)(&mut form).unwrap();
        form.into_values().into_iter().find(|entry| entry.0 == key).unwrap().1
    }

    pub fn sample(&self, action: &str, keys: &str, trials: usize) -> Sample {
        let trial = self.read(keys, &*self.action(action).prepare);
        self.run(action, &*trial.unwrap_or_else(|refusal| panic!("{keys}: {refusal}")), trials)
    }

    pub fn run(&self, action: &str, trial: &dyn Trial, trials: usize) -> Sample {
        let (action, mut batch) = (self.action(action), Batch::default());
        batch.reset(trials, action.outcomes.len());
        trial.run(&mut Dice::stream(Seed(1), 0), &mut batch);
        Sample { action, batch }
    }

    /// Runs every action as it is by default, with a few keys at random, and with each of `names`
    /// wherever a key takes it. A case may be refused, but must not panic.
    pub fn run_each_action(&self, names: &[&str], dice: &mut Dice) {
        for action in self.all_actions() {
            let (mut blank, mut cases) = (Form::blank(&self.names), vec![String::new(); 2]);
            drop((action.prepare)(&mut blank));
            for help in blank.into_help() {
                let (key, is_chosen) = (help.key.0, dice.one_in(3));
                match &help.domain {
                    Domain::Numbers(range) if is_chosen => {
                        cases[1] +=
                            &format!("{key}={}, ", dice.pick(&[range.start(), range.end()]));
                    }
                    Domain::Names(all) if !all.is_empty() => {
                        let own = names.iter().filter(|name| all.iter().any(|it| it == *name));
                        cases.extend(own.map(|name| format!("{key}={name}")));
                        let any = &all[dice.below(all.len() as i32) as usize];
                        cases[1].extend(is_chosen.then(|| format!("{key}={any}, ")));
                    }
                    _ => {}
                }
            }
            for trial in cases.iter().flat_map(|case| self.read(case, &*action.prepare)) {
                self.run(action.name, &*trial, 20);
            }
        }
    }

    /// Runs every action with each key at the ends of its range and at each of its names, then with
    /// all numbers at their ends together. A case may be refused, but must not panic. Returns how
    /// many ran.
    pub fn run_extremes(&self) -> usize {
        let mut ran = 0;
        for action in self.all_actions() {
            let mut blank = Form::blank(&self.names);
            (action.prepare)(&mut blank).unwrap();
            let (mut cases, mut together) = (Vec::new(), [String::new(), String::new()]);
            for help in blank.into_help() {
                let case = |value: &dyn std::fmt::Display| format!("{}={value}, ", help.key.0);
                match &help.domain {
                    Domain::Numbers(range) => {
                        for (all, end) in together.iter_mut().zip([range.start(), range.end()]) {
                            cases.push(case(end));
                            // A shorthand would contradict the keys that it sets.
                            all.extend((!help.is_shorthand).then(|| case(end)));
                        }
                    }
                    Domain::Names(names) | Domain::Several(names) => {
                        cases.extend(names.iter().map(|name| case(name)));
                    }
                    Domain::Text => cases.push(case(&"?é")),
                }
            }
            for case in &cases {
                for others in ["", &together[0], &together[1]] {
                    if let Ok(trial) = self.read(&format!("{case}{others}"), &*action.prepare) {
                        self.run(action.name, &*trial, 20);
                        ran += 1;
                    }
                }
            }
        }
        ran
    }
}

/// A row's cells as a case's keys. Those that no action reads do no harm.
pub fn keys_of(row: &CountsRow) -> String {
    row.iter().map(|(key, value)| format!("{key}={value}")).collect::<Vec<_>>().join(", ")
}

pub struct Sample {
    action: Action,
    batch: Batch,
}

impl Sample {
    pub fn numbers(&self, outcome: &str) -> &[u32] {
        let column = self.action.outcomes.iter().position(|it| it.name == outcome);
        self.batch.column(Column(column.unwrap_or_else(|| panic!("no outcome `{outcome}`"))))
    }

    fn is_an_amount(&self, outcome: &str) -> bool {
        self.action.outcomes.iter().any(|it| it.name == outcome && it.kind == OutcomeKind::Amount)
    }

    pub fn count(&self, outcome: &str) -> Count {
        let hits = self.numbers(outcome).iter().filter(|&&number| number > 0).count();
        Count { hits: hits as u64, trials: self.batch.trials() as u64 }
    }

    pub fn histogram(&self, outcome: &str) -> Frequencies {
        self.numbers(outcome).iter().collect()
    }

    pub fn mean(&self, outcome: &str) -> f64 {
        self.moment(outcome, 1)
    }

    fn moment(&self, outcome: &str, power: i32) -> f64 {
        let powers = self.numbers(outcome).iter().map(|&number| f64::from(number).powi(power));
        powers.sum::<f64>() / self.batch.trials() as f64
    }

    pub fn yielded(&self) -> &[(u32, Thing)] {
        self.batch.yielded()
    }

    /// The outcomes that disagree with a row of a table of fights or swings. An amount that the
    /// table has no columns for is passed over.
    pub fn differences(&self, row: &CountsRow) -> Vec<&'static str> {
        let differs = |outcome: &&str| {
            let hits = match *outcome {
                "win" | "death" | "hit" => format!("{outcome}s"),
                "death-after" => "deaths_after".into(),
                other => other.into(),
            };
            if row.contains_key(&hits) {
                return !self.count(outcome).agrees_with(count(row, &hits));
            }
            let columns = match row.contains_key("total") {
                true => ["total".into(), "total_sq".into()],
                false => [format!("{outcome}_total"), format!("{outcome}_sq")],
            };
            if !row.contains_key(&columns[0]) && self.is_an_amount(outcome) {
                return false;
            }
            let trials = number(row, "trials") as f64;
            let [mean, square] = columns.map(|column| number(row, &column) as f64 / trials);
            let ours = self.mean(outcome);
            let variance = (square - mean * mean).max(self.moment(outcome, 2) - ours * ours);
            let error = (variance * (1.0 / trials + 1.0 / self.batch.trials() as f64)).sqrt();
            (ours - mean).abs() > LIMIT * error
        };
        self.action.outcomes.iter().map(|outcome| outcome.name).filter(differs).collect()
    }
}
