//! How format 1 numbered the rows of `find`, `census` and `layout`. Each gives `None` for a question
//! that spoil 0.1.0 would have refused.

use super::question::{OldQuestion, PACIFIST};
use super::record::GameRecord;
use crate::experiment::level_and_hero;
use crate::report::{Buckets, Focus, KeyRole, KeySource, KeyValue, Legend};
use crate::stats::Tally;
use crate::task::Counts;

const PLACES: [&str; 7] = ["floor", "container", "shop", "buried", "carried", "start", "drops"];
/// The first places, which the reach `any` stood for and a census split into.
const ON_LEVEL: usize = 5;
const BUCS: [&str; 3] = ["blessed", "uncursed", "cursed"];
const USUAL_DEPTHS: &str = "1..20";

fn depths(text: &str) -> Option<Vec<u32>> {
    let mut depths = Vec::new();
    for part in text.split(',') {
        let (first, last) = part.split_once("..").unwrap_or((part, part));
        depths.extend((first.parse::<u8>().ok()?..=last.parse().ok()?).map(u32::from));
    }
    Some(depths)
}

/// A level had a case for each depth. With none asked, only a special level had one case.
fn level_cases(question: &OldQuestion, cases: usize) -> Option<Vec<KeyValue>> {
    Some(match question.depths.as_deref().or((cases > 1).then_some(USUAL_DEPTHS)) {
        Some(text) => depths(text)?.into_iter().map(|at| KeyValue::Integer(at.into())).collect(),
        None => vec![KeyValue::Any],
    })
}

/// The name of the question's level, and its hero.
fn spelled(record: &GameRecord, question: &OldQuestion) -> (Option<String>, Option<String>) {
    let (typed, hero) = (question.level.as_deref(), &question.hero);
    let (level, hero) = level_and_hero(&question.game.game(), typed, hero).unwrap_or_else(|_| {
        let xl = hero.xl.map(|xl| format!("level {xl}"));
        let parts = [&xl, &hero.align, &hero.gender, &hero.race, &hero.role].into_iter().flatten();
        let parts: Vec<_> = parts.map(String::as_str).collect();
        (question.level.clone(), (!parts.is_empty()).then(|| parts.join(" ")))
    });
    // A slug or a family of that time keeps its meaning.
    let is_named = |slug: &&String| [Some(slug.as_str()), slug.split('/').next()].contains(&typed);
    let level = match record.levels.iter().filter(is_named).collect::<Vec<_>>()[..] {
        [] => level,
        [only] => Some(only.clone()),
        _ => question.level.clone(),
    };
    (level, hero)
}

fn name_buckets(legend: &mut Legend, names: impl Iterator<Item = KeyValue>) {
    names.enumerate().for_each(|(bucket, name)| legend.name_bucket(bucket, vec![name]));
}

pub fn find(record: &GameRecord, question: &OldQuestion, tallies: Vec<Tally>) -> Option<Counts> {
    let (by, reach) = (question.by.as_deref()?, question.reach.as_deref()?);
    let asked = depths(question.depths.as_deref().unwrap_or(USUAL_DEPTHS))?;
    let ((level, hero), deepest) = (spelled(record, question), *asked.last()?);
    let is_stated = level.is_none() && by == "depth" && asked.len() == 1;
    let mut legend = match (&level, by) {
        (Some(level), "depth") => Legend::new(format!("Chance on the level {level}"), "level"),
        (Some(level), _) => Legend::new(format!("Chance on the level {level}, by {by}"), "level"),
        _ if is_stated => Legend::new(format!("Chance of a find by depth {deepest}"), "game"),
        _ => Legend::new(format!("Chance of a find, by {by}"), "game"),
    };
    let things = match question.each.as_deref() {
        None => &question.things,
        Some("object") => &record.objects,
        Some("monster") => &record.monsters,
        Some("room") => &record.rooms,
        Some("trap") => &record.traps,
        Some(_) => &record.features,
    };
    for (series, thing) in things.iter().enumerate() {
        legend.name_series(series, vec![thing.as_str().into()], Focus::Both);
    }
    legend.cases = match level {
        Some(_) => level_cases(question, tallies.len())?.into_iter().map(|at| vec![at]).collect(),
        None => vec![Vec::new()],
    };
    let by_case = level.is_some() && by == "depth";
    legend.heading.buckets =
        if by_case { Buckets::default() } else { split(&mut legend, record, by, reach, asked) };

    let (heading, role) =
        (&mut legend.heading, if is_stated { KeyRole::Stated } else { KeyRole::Asked });
    heading.keys.push(KeySource::Series.column("thing", KeyRole::Subject));
    heading
        .keys
        .extend((by_case || tallies.len() > 1).then(|| KeySource::Case.column("depth", role)));
    heading.keys.extend((!by_case).then(|| KeySource::Bucket.column(by, role)));
    heading.always = things.len() as u32;
    if level.is_none() && by == "depth" {
        heading.medians =
            (0..heading.always).filter(|&at| only_grows(&things[at as usize])).collect();
    }
    let route = question.route.as_deref().unwrap_or("main");
    let ground =
        level.map_or(format!("route {route} to depth {deepest}"), |at| format!("level {at}"));
    let reach = format!("{}reach {reach}", if reach == PACIFIST { "a pacifist's " } else { "" });
    heading.assumptions = [record.title.clone(), ground, reach].into_iter().chain(hero).collect();
    heading.given.clone_from(&question.given);
    Some(Counts { legend: legend.into(), tallies })
}

/// Names the buckets of `--by`.
fn split(
    legend: &mut Legend,
    record: &GameRecord,
    by: &str,
    reach: &str,
    depths: Vec<u32>,
) -> Buckets {
    match by {
        "depth" => {
            name_buckets(legend, (0..=u8::MAX.into()).map(KeyValue::Integer));
            Buckets::Listed(depths)
        }
        "level" => {
            name_buckets(legend, record.levels.iter().map(|slug| slug.as_str().into()));
            Buckets::Seen
        }
        "place" => {
            name_buckets(legend, PLACES.into_iter().map(KeyValue::from));
            let has = |word| reach.split('+').any(|own| own == word);
            let places =
                (0..PLACES.len()).filter(|&at| has(PLACES[at]) || at < ON_LEVEL && has("any"));
            Buckets::Listed(places.map(|at| at as u32).collect())
        }
        "buc" => {
            name_buckets(legend, BUCS.into_iter().map(KeyValue::from));
            Buckets::Listed(vec![0, 1, 2])
        }
        "enchantment" => {
            name_buckets(legend, (i8::MIN.into()..=i8::MAX.into()).map(KeyValue::Integer));
            Buckets::Seen
        }
        _ => Buckets::Counts,
    }
}

/// Whether a phrase has no negation, and so has a depth at which it first holds.
fn only_grows(phrase: &str) -> bool {
    let mut words = phrase.split(|letter: char| !letter.is_alphanumeric());
    !words.any(|word| word.eq_ignore_ascii_case("no") || word.eq_ignore_ascii_case("not"))
}

pub fn census(record: &GameRecord, question: &OldQuestion, tallies: Vec<Tally>) -> Option<Counts> {
    let (level, hero) = spelled(record, question);
    let level = level?;
    let mut legend = Legend::new(format!("What the level {level} holds"), "level");
    let totals = ["monsters", "objects", "rooms", "traps"].map(String::from).to_vec();
    for (kind, names) in [
        ("object", &record.objects),
        ("object-class", &record.classes),
        ("monster", &record.monsters),
        ("monster-class", &record.symbols),
        ("trap", &record.traps),
        ("feature", &record.features),
        ("room", &record.rooms),
        ("total", &totals),
    ] {
        let mut names = names.clone();
        names.sort();
        names.dedup();
        for name in names {
            let keys = vec![kind.into(), name.as_str().into()];
            legend.name_series(legend.series.len(), keys, Focus::Both);
        }
    }
    for place in ["any"].iter().chain(&PLACES[..ON_LEVEL]) {
        for buc in ["any"].iter().chain(&BUCS) {
            legend.name_bucket(legend.buckets.len(), vec![(*place).into(), (*buc).into()]);
        }
    }
    let depths = level_cases(question, tallies.len())?.into_iter();
    legend.cases = depths.map(|depth| vec![level.as_str().into(), depth]).collect();
    let sources = [KeySource::Case, KeySource::Series, KeySource::Bucket];
    for (at, name) in ["level", "depth", "kind", "name", "place", "buc"].into_iter().enumerate() {
        let role = if name == "name" { KeyRole::Subject } else { KeyRole::Asked };
        legend.heading.keys.push(sources[at / 2].column(name, role));
    }
    Some(seen_only(legend, record, hero, tallies))
}

pub fn layout(record: &GameRecord, question: &OldQuestion, tallies: Vec<Tally>) -> Option<Counts> {
    let mut legend = Legend::new("Where each level lies", "game");
    let entrances = record.branches.iter().map(|branch| format!("entrance/{branch}"));
    for (series, name) in record.levels.iter().cloned().chain(entrances).enumerate() {
        legend.name_series(series, vec![name.as_str().into()], Focus::Chance);
    }
    let depths = (1..=u8::MAX.into()).map(KeyValue::Integer);
    name_buckets(&mut legend, [KeyValue::Any].into_iter().chain(depths));
    legend.cases.push(Vec::new());
    legend.heading.keys.push(KeySource::Series.column("level", KeyRole::Subject));
    legend.heading.keys.push(KeySource::Bucket.column("depth", KeyRole::Asked));
    Some(seen_only(legend, record, spelled(record, question).1, tallies))
}

fn seen_only(
    mut legend: Legend,
    record: &GameRecord,
    hero: Option<String>,
    tallies: Vec<Tally>,
) -> Counts {
    legend.heading.buckets = Buckets::Seen;
    legend.heading.assumptions = [record.title.clone()].into_iter().chain(hero).collect();
    Counts { legend: legend.into(), tallies }
}
