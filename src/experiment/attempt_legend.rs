//! The names of the rows that `fight` and `try` give.

use super::attempt::Arena;
use super::sweep::{SharedSeries, Sweep, lacking, varies};
use crate::model::spelling::squash;
use crate::model::{Column, Domain, Note, Remarks};
use crate::question::heroes::typed_for;
use crate::question::{ActionQuestion, values_of};
use crate::report::{Buckets, CaseShape, Concern, KeyRole, KeySource, KeyValue, Legend, RowNotes};
use std::collections::HashMap;

/// What an action made of one case's words.
pub struct ReadCase {
    /// One for each of its keys.
    pub values: Vec<KeyValue>,
    pub remarks: Remarks,
}

/// Each case is its arena, and its place there. This also numbers each arena's series.
pub fn legend(
    sweep: &Sweep,
    attempt: &ActionQuestion,
    arenas: &mut [Arena],
    cases: &[(usize, usize)],
    read: Vec<ReadCase>,
) -> Legend {
    let mut legend = match attempt.action {
        None => Legend::new("Outcomes of a fight", "fight"),
        Some(_) => Legend::new(format!("Outcomes of {}", arenas[0].action.name), "trial"),
    };
    let unit = spread_one_outcome(attempt, arenas, cases, &read);
    let lacks = name_series(&mut legend, attempt, arenas);
    for (case, &(arena, _)) in
        cases.iter().enumerate().filter(|(_, case)| !lacks[case.0].is_empty())
    {
        legend
            .heading
            .shapes
            .entry(case as u32, CaseShape { lacks: lacks[arena].clone(), buckets: None });
    }
    legend.heading.given.clone_from(&attempt.given);
    let mut naming =
        AttemptNaming { legend, arenas, cases, read, by_game: vec![Vec::new(); arenas.len()] };
    naming.name_cases(sweep, attempt);
    let keys = &mut naming.legend.heading.keys;
    keys.push(KeySource::Series.column("outcome", KeyRole::Subject));
    if attempt.by_count {
        let name =
            if keys.iter().any(|key| key.name == "count") { "outcome_count" } else { "count" };
        keys.push(KeySource::Bucket.column(name, KeyRole::Asked));
        naming.legend.heading.buckets = Buckets::Counts;
    }
    if let Some(unit) = unit {
        let heading = &mut naming.legend.heading;
        heading.keys.push(KeySource::Bucket.column(unit, KeyRole::Subject));
        (heading.buckets, heading.is_sparse) = (Buckets::Counts, true);
    }
    naming.with_remarks()
}

/// Counts each value of one outcome, if every case asks for that and the user chose no rows. Gives
/// its unit.
fn spread_one_outcome(
    attempt: &ActionQuestion,
    arenas: &mut [Arena],
    cases: &[(usize, usize)],
    read: &[ReadCase],
) -> Option<&'static str> {
    let is_plain = arenas[0].chosen.is_none() && !attempt.by_count;
    let is_asked = read.iter().all(|case| case.remarks.spread.is_some());
    let (_, unit) = read[0].remarks.spread.filter(|_| is_plain && is_asked)?;
    // A game whose cases were all left out has no such outcome.
    arenas.iter_mut().for_each(|arena| arena.chosen = Some(Vec::new()));
    for (&(arena, _), case) in cases.iter().zip(read) {
        arenas[arena].chosen = case.remarks.spread.map(|(outcome, _)| vec![Ok(outcome.0)]);
        arenas[arena].scoring.by_count = true;
    }
    Some(unit)
}

/// The series that no case would show to people.
fn spared(arenas: &[Arena], cases: &[(usize, usize)], read: &[ReadCase]) -> Vec<u32> {
    let count = arenas.iter().flat_map(|arena| &arena.series).max().map_or(0, |last| last + 1);
    let mut is_shown = vec![false; count as usize];
    for (number, Arena { series, scoring, .. }) in arenas.iter().enumerate() {
        let [start, end] = [number, number + 1].map(|it| cases.partition_point(|case| case.0 < it));
        for (own, &shared) in series.iter().enumerate() {
            is_shown[shared as usize] |=
                read[start..end].iter().any(|ReadCase { remarks, .. }| {
                    !remarks.obvious.contains(&Column(own))
                        && remarks.for_people.is_none_or(|rows| scoring.series.is_among(own, rows))
                });
        }
    }
    (0..count).filter(|&series| !is_shown[series as usize]).collect()
}

/// Every game's outcomes come before what any yields. Gives those that each game lacks.
fn name_series(
    legend: &mut Legend,
    attempt: &ActionQuestion,
    arenas: &mut [Arena],
) -> Vec<Vec<u32>> {
    let mut lacks = vec![Vec::new(); arenas.len()];
    let mut shared = SharedSeries::default();
    for Arena { action, series, .. } in arenas.iter_mut().filter(|arena| arena.chosen.is_none()) {
        *series = shared.number(&mut action.outcomes.iter().map(|outcome| outcome.name.to_owned()));
    }
    let chosen = arenas.iter().flat_map(|arena| &arena.chosen).map(Vec::len).max();
    legend.heading.always = chosen.unwrap_or(shared.names.len()) as u32;
    for (Arena { scoring, chosen, series, .. }, lacks) in arenas.iter_mut().zip(&mut lacks) {
        let numbers = &scoring.series;
        let Some(chosen) = chosen else {
            *lacks = lacking(legend.heading.always, series);
            let mut yields = (series.len()..numbers.found()).map(|own| numbers.name(own));
            series.extend(shared.number(&mut yields));
            for (own, &number) in series.iter().enumerate() {
                let name = shared.names[number as usize].as_str();
                legend.name_series(number as usize, vec![name.into()], numbers.focus(own));
            }
            continue;
        };
        for (place, own) in chosen.iter().enumerate() {
            let &Ok(own) = own else {
                lacks.push(place as u32);
                continue;
            };
            let name = attempt.find.clone().unwrap_or_else(|| numbers.name(own));
            legend.name_series(place, vec![name.as_str().into()], numbers.focus(own));
        }
    }
    lacks
}

struct AttemptNaming<'a> {
    legend: Legend,
    arenas: &'a [Arena],
    cases: &'a [(usize, usize)],
    read: Vec<ReadCase>,
    /// Each game's `key=value`, for the keys that differ only between games.
    by_game: Vec<Vec<String>>,
}

impl AttemptNaming<'_> {
    fn name_cases(&mut self, sweep: &Sweep, attempt: &ActionQuestion) {
        let (mut keys, count) = (Vec::new(), self.cases.len());
        for arena in self.arenas {
            let own =
                arena.keys.iter().filter(|help| !help.is_shorthand || arena.cases.sets(help.key.0));
            own.for_each(|help| keys.extend((!keys.contains(&help.key.0)).then_some(help.key.0)));
        }
        self.legend.cases = (0..count).map(|_| Vec::with_capacity(keys.len() + 1)).collect();
        self.legend.name_cases(
            "case",
            KeyRole::Serial,
            (1..=count as i64).map(KeyValue::Integer).collect(),
        );
        let names = self
            .cases
            .iter()
            .map(|&(arena, case)| self.arenas[arena].cases.name(case).map(KeyValue::from));
        if let Some(names) = names.collect() {
            self.legend.name_cases("case_name", KeyRole::Asked, names);
        }
        sweep.name_games(
            &mut self.legend,
            &self.cases.iter().map(|case| case.0).collect::<Vec<_>>(),
        );
        keys.into_iter().for_each(|key| self.name_key(key));
        let given = KeyValue::from(attempt.given.as_deref().unwrap_or_default());
        sweep.name_cases(&mut self.legend, "given", KeyRole::Stated, vec![given; count]);
    }

    fn name_key(&mut self, key: &'static str) {
        let place = |arena: &Arena| arena.keys.iter().position(|help| help.key.0 == key);
        let places: Vec<_> = self.arenas.iter().map(place).collect();
        let values =
            self.cases.iter().zip(&mut self.read).map(|(case, read)| match places[case.0] {
                Some(place) => std::mem::replace(&mut read.values[place], KeyValue::Any),
                None => KeyValue::Any,
            });
        let values: Vec<_> = values.collect();
        let is_shown = |Arena { cases, .. }: &Arena| {
            cases.sets(key) && !(cases.name(0).is_some() && cases.is_in_file(key))
        };
        let is_unused = |at: usize| {
            places[self.cases[at].0].is_none() || self.read[at].remarks.unused.contains(&key)
        };
        let is_set = self.arenas.iter().any(|arena| arena.cases.sets(key));
        let labels = self.arenas.iter().any(is_shown).then(|| self.labels(key, &values));
        let shown = labels.as_ref().unwrap_or(&values);
        let is_by_game = varies(shown)
            && (1..shown.len())
                .all(|at| self.cases[at - 1].0 != self.cases[at].0 || shown[at - 1] == shown[at]);
        let role = if !is_set && (0..values.len()).all(is_unused) {
            KeyRole::Stated
        } else if is_by_game {
            for at in
                (0..shown.len()).filter(|&at| at == 0 || self.cases[at - 1].0 != self.cases[at].0)
            {
                let is_told = shown[at] != KeyValue::Any && (is_set || !is_unused(at));
                self.by_game[self.cases[at].0]
                    .extend(is_told.then(|| format!("{key}={}", shown[at])));
            }
            KeyRole::Stated
        } else if let Some(labels) = labels {
            let is_needed = labels != values && varies(&labels);
            if is_needed {
                self.legend.name_cases(key, KeyRole::Label, labels);
            }
            if is_needed { KeyRole::Stated } else { KeyRole::Asked }
        } else {
            KeyRole::Implied
        };
        self.legend.name_cases(key, role, values);
    }

    /// Each value as it was typed if that says more, as `+2 plate mail` does of its bonus.
    fn labels(&self, key: &str, values: &[KeyValue]) -> Vec<KeyValue> {
        let is_number = |arena: &Arena| {
            arena
                .keys
                .iter()
                .any(|help| help.key.0 == key && matches!(help.domain, Domain::Numbers(_)))
        };
        if self.arenas.iter().any(is_number) {
            return values.to_vec();
        }
        let mut known = HashMap::new();
        let labels = self.cases.iter().zip(values).map(|(&(number, case), value)| {
            let Arena { action, played, cases, .. } = &self.arenas[number];
            let typed = cases.typed(case);
            let Some(word) = typed_for(&typed, key) else { return value.clone() };
            let label = known.entry((number, word)).or_insert_with(|| {
                let settled = value.to_string();
                let plain: Vec<_> = typed
                    .iter()
                    .map(|&one| if one.0 == key { (one.0, &*settled) } else { one })
                    .collect();
                let values = |typed| values_of(action, &played.lexicon, typed);
                (squash(word) != squash(&settled) && values(&typed) != values(&plain))
                    .then(|| KeyValue::from(word))
            });
            label.as_ref().unwrap_or(value).clone()
        });
        labels.collect()
    }

    /// A title, or an outcome that cannot happen, counts only if it is so in every case.
    fn with_remarks(self) -> Legend {
        let Self { mut legend, arenas, cases, read, by_game } = self;
        let heading = &mut legend.heading;
        let is_shared =
            |title: &&String| read.iter().all(|case| case.remarks.titles.contains(title));
        if let Some(title) = read[0].remarks.titles.iter().find(is_shared) {
            heading.title.clone_from(title);
        }
        let cannot_happen = |series: &u32| {
            cases.iter().zip(&read).all(|(case, read)| {
                let Arena { series: own, action, .. } = &arenas[case.0];
                let outcome = own[..action.outcomes.len()].iter().position(|own| own == series);
                outcome.is_none_or(|outcome| read.remarks.impossible.contains(&Column(outcome)))
            })
        };
        if arenas[0].chosen.is_none() {
            heading.impossible = (0..heading.always).filter(cannot_happen).collect();
            heading.spared = spared(arenas, cases, &read);
            heading.likeliest_first = read[0].remarks.likeliest_first;
        }
        let mut notes = RowNotes::default();
        for (case, &(game, _)) in cases.iter().enumerate() {
            if let keys @ [_, ..] = &by_game[game][..] {
                let text = format!("In {}: {}.", arenas[game].played.name(), keys.join(", "));
                notes.add(Concern::Game, case, Note::new(text));
            }
        }
        for (case, read) in read.into_iter().enumerate() {
            read.remarks.notes.into_iter().for_each(|note| notes.add(Concern::Cases, case, note));
        }
        notes.write(&mut legend);
        legend
    }
}
