//! How format 1 numbered the cases and rows of `fight` and `try`.

use super::question::OldQuestion;
use super::record::{ActionRecord, All, GameRecord, Yields};
use crate::crew::Crew;
use crate::model::Action;
use crate::model::spelling::{named, whole_number};
use crate::question::phrase::Lexicon;
use crate::question::{action_named, keys_of, values_of};
use crate::report::{Buckets, Focus, KeyRole, KeySource, KeyValue, Legend};
use crate::stats::Tally;
use crate::task::Counts;
use std::convert::Infallible;

/// Gives `None` for a question that spoil 0.1.0 would have refused. With no crew to spell the cases'
/// keys, they stay as typed.
pub fn counts(
    record: &GameRecord,
    question: &OldQuestion,
    mut tallies: Vec<Tally>,
    crew: Option<Crew>,
) -> Option<Counts> {
    let actions = record.actions.iter().map(|action| (action.name.as_str(), action));
    let (name, action) = named(question.action.as_deref().unwrap_or("fight"), actions)?;
    let mut legend = match question.action {
        None => Legend::new("Outcomes of a fight", "fight"),
        Some(_) => Legend::new(format!("Outcomes of {name}"), "trial"),
    };
    name_series(&mut legend, record, action, question, &mut tallies)?;

    let cases = OldSweep::new(record, action, question).filter(|all| all.count == tallies.len())?;
    let today = crew.and_then(|_| Speller::new(question, action));
    let keys = |case| Ok::<_, Infallible>(keys(action, case, cases.typed(case), today.as_ref()));
    let Ok(keys) = crew.unwrap_or(Crew::ALONE).map(cases.count, &keys);
    legend.cases = keys;

    let heading = &mut legend.heading;
    heading.keys.push(KeySource::Case.column("case", KeyRole::Serial));
    for (key, ..) in &action.keys {
        let is_set = cases.typed(0).iter().any(|typed| typed.0 == key);
        heading.keys.push(
            KeySource::Case.column(key, if is_set { KeyRole::Asked } else { KeyRole::Implied }),
        );
    }
    heading.keys.push(KeySource::Series.column("outcome", KeyRole::Subject));
    if question.by_count {
        let is_taken = action.keys.iter().any(|key| key.0 == "count");
        let name = if is_taken { "outcome_count" } else { "count" };
        heading.keys.push(KeySource::Bucket.column(name, KeyRole::Asked));
        heading.buckets = Buckets::Counts;
    }
    heading.assumptions.push(record.title.clone());
    heading.given.clone_from(&question.given);
    Some(Counts { legend: legend.into(), tallies })
}

/// The series were the outcomes, the objects, their classes, the monsters and then `--find`.
fn name_series(
    legend: &mut Legend,
    record: &GameRecord,
    action: &ActionRecord,
    question: &OldQuestion,
    tallies: &mut [Tally],
) -> Option<()> {
    let outcomes = action.outcomes.iter().map(|(name, focus)| (name.clone(), *focus, true));
    let mut all: Vec<_> = outcomes.collect();
    for (prefix, names, has_rows) in [
        ("object", &record.objects, !matches!(action.yields, Yields::NoObjects)),
        ("class", &record.classes, matches!(action.yields, Yields::All)),
        ("monster", &record.monsters, true),
    ] {
        all.extend(names.iter().map(|name| (format!("{prefix}:{name}"), Focus::Both, has_rows)));
    }
    let place = |name: &String| Some(named(name, all.iter().map(|one| &*one.0).zip(0..))?.1);
    let mut chosen = question.outcomes.iter().map(place).collect::<Option<Vec<_>>>()?;
    if let Some(find) = &question.find {
        chosen = vec![all.len()];
        all.push((find.clone(), Focus::Both, true));
    }
    let mut name = |number, series: usize| {
        legend.name_series(number, vec![all[series].0.as_str().into()], all[series].1);
    };
    if chosen.is_empty() {
        (0..all.len()).filter(|&series| all[series].2).for_each(|series| name(series, series));
        legend.heading.always = action.outcomes.len() as u32;
    } else {
        chosen.iter().enumerate().for_each(|(place, &series)| name(place, series));
        tallies.iter_mut().for_each(|tally| *tally = tally.select(&chosen));
        legend.heading.always = chosen.len() as u32;
    }
    Some(())
}

/// Every combination of the settings' values, for each row of the file. The last changed fastest.
struct OldSweep<'q> {
    question: &'q OldQuestion,
    settings: Vec<(&'q str, Vec<String>)>,
    count: usize,
}

impl<'q> OldSweep<'q> {
    fn new(
        record: &GameRecord,
        action: &'q ActionRecord,
        question: &'q OldQuestion,
    ) -> Option<Self> {
        const MOST: usize = 100_000;
        let mut count = question.cases.as_ref().map_or(1, |file| file.rows.len());
        let mut settings = Vec::new();
        for setting in &question.settings {
            let (key, all) = named(&setting.key, action.keys.iter().map(|key| (&*key.0, &key.2)))?;
            let mut values = Vec::new();
            for part in setting.value.split(',').map(str::trim) {
                let dashed = || part.split_once('-').filter(|ends| whole_number(ends.0).is_some());
                let numbers =
                    |first: i32, last| (first..=last).take(MOST + 1).map(|n| n.to_string());
                match (all, part.eq_ignore_ascii_case("all"), part.split_once("..").or_else(dashed))
                {
                    (&All::Numbers(first, last), true, _) => values.extend(numbers(first, last)),
                    (All::Numbers(..), _, Some((first, last))) => {
                        values.extend(numbers(whole_number(first)?, whole_number(last)?));
                    }
                    (All::Names(names), true, _) => values.extend_from_slice(names),
                    (All::Objects, true, _) => values.extend_from_slice(&record.objects),
                    (All::Monsters, true, _) => values.extend_from_slice(&record.monsters),
                    _ => values.push(part.to_owned()),
                }
            }
            count = count.checked_mul(values.len())?;
            settings.push((key, values));
        }
        (1..=MOST).contains(&count).then_some(Self { question, settings, count })
    }

    fn typed(&self, mut case: usize) -> Vec<(&str, &str)> {
        let mut typed = Vec::new();
        for (key, values) in self.settings.iter().rev() {
            typed.push((*key, values[case % values.len()].as_str()));
            case /= values.len();
        }
        if let Some(file) = &self.question.cases {
            let cells = file.rows[case].iter().map(String::as_str).chain(std::iter::repeat(""));
            typed.extend(file.header.iter().map(String::as_str).zip(cells));
        }
        typed
    }
}

/// Today's action, which knows that `T` is a troll and which armor has which bonus by default.
struct Speller<'r> {
    action: Action,
    lexicon: Lexicon,
    /// The keys whose defaults have changed since, with those of that time.
    defaults: Vec<(&'r str, &'r str)>,
}

impl<'r> Speller<'r> {
    fn new(question: &OldQuestion, old: &'r ActionRecord) -> Option<Self> {
        let game = question.game.game();
        let action = action_named(&game, question.action.as_deref()).ok()?;
        let lexicon = Lexicon::new(game.catalog());
        let help = keys_of(&action, &lexicon);
        let defaults = old.keys.iter().map(|(key, default, _)| (key.as_str(), default.as_str()));
        let has_changed = |&(key, old): &(&str, &str)| {
            help.iter().any(|today| today.key.0 == key && today.default != old)
        };
        Some(Self { defaults: defaults.filter(has_changed).collect(), action, lexicon })
    }
}

/// A case's number, then the value of each key of that time.
fn keys<'t>(
    action: &'t ActionRecord,
    case: usize,
    mut typed: Vec<(&'t str, &'t str)>,
    today: Option<&Speller<'t>>,
) -> Vec<KeyValue> {
    typed.retain(|typed| !typed.1.is_empty());
    let spelled = today.and_then(|Speller { action, lexicon, defaults }| {
        values_of(action, lexicon, &[&typed[..], defaults].concat())
    });
    let spelled = spelled.iter().flatten().map(|(key, value)| (*key, value.as_str()));
    let known: Vec<_> = spelled.chain(typed).collect();
    let values = action.keys.iter().map(|(key, default, _)| {
        KeyValue::read(known.iter().find(|known| known.0 == key).map_or(default, |known| known.1))
    });
    [KeyValue::Integer(case as i64 + 1)].into_iter().chain(values).collect()
}
