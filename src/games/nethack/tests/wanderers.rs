//! `--turns`. Each figure is held to five standard errors.

use super::everyday::Asker;
use super::{Unheard, amended, items, nethack, one_level, whole_game};
use crate::games::nethack::{GameData, Version};
use crate::games::tests::figures::{LIMIT, Totals};
use crate::model::{Depth, Game, HeroWords, Place, Sink, Stop, Thing, Trip, Turns, Wants, Xl};
use crate::random::{Dice, Seed};
use enumset::EnumSet;
use std::sync::Arc;
use strum::VariantArray;

fn hero(turns: u32) -> HeroWords {
    HeroWords { xl: Some(Xl::Fixed(10)), turns: Turns(turns), ..HeroWords::default() }
}

/// What `count` makes of each trial's levels.
fn totals(
    data: &Arc<GameData>,
    (trip, turns, trials): (&Trip, u32, u32),
    wants: &Wants,
    count: &dyn Fn(&[Thing]) -> usize,
) -> Totals {
    struct Counter<'c>(Totals, u64, &'c dyn Fn(&[Thing]) -> usize);

    impl Sink for Counter<'_> {
        fn level(&mut self, _: Stop, things: &[Thing]) {
            self.1 += self.2(things) as u64;
        }

        fn end_trial(&mut self) {
            self.0.add(std::mem::take(&mut self.1));
        }
    }

    let mut counter = Counter(Totals { trials: trials.into(), ..Totals::default() }, 0, count);
    let generator = data.clone().explore(trip, &hero(turns), wants).unwrap();
    generator.run(&mut Dice::stream(Seed(4), turns.into()), trials, &mut counter);
    counter.0
}

/// The mean, and the square of its standard error.
fn mean(totals: Totals) -> (f64, f64) {
    let [trials, total, squares] = [totals.trials, totals.total, totals.squares].map(|n| n as f64);
    (total / trials, (squares / trials - (total / trials).powi(2)) / trials)
}

/// Whether 700 turns add so many monsters to a level, give or take `doubt`, a squared error.
fn adds(data: &Arc<GameData>, trip: &Trip, (expected, doubt): (f64, f64)) -> bool {
    let mut wants = Wants::nothing(&data.catalog);
    wants.monsters = data.species.map(|_| true);
    let monsters =
        |things: &[Thing]| things.iter().filter(|it| matches!(it, Thing::Monster(..))).count();
    let [before, after] =
        [0, 700].map(|turns| mean(totals(data, (trip, turns, 2000), &wants, &monsters)));
    (after.0 - before.0 - expected).abs() <= LIMIT * (before.1 + after.1 + doubt).sqrt()
}

#[test]
fn a_level_gains_a_wanderers_group_every_70_turns() {
    let (data, asker) = (nethack(), Asker::new(nethack()));
    let answer = asker.ask("wanderer", "depth=10;xl=10;role=wizard", 50_000).unwrap();
    let (group, doubt) = mean(answer.of("monsters"));
    let (trip, expected) = (one_level(&data, "ordinary", Some(10)), (10.0 * group, 100.0 * doubt));
    assert!(adds(&data, &trip, expected));
    let hasty = amended(Version::NetHack343, &[("rules.toml", "wanderer.usual = '1/55'")]).unwrap();
    assert!(!adds(&hasty, &trip, expected));
}

#[test]
fn they_come_faster_below_the_castle_and_faster_still_after_the_invocation() {
    let mut loners = "name,generation\n".to_owned();
    for (_, species) in nethack().species.iter() {
        let ways = species.generation.iter().map(<&str>::from);
        let (groups, others): (Vec<_>, Vec<_>) = ways.partition(|way| way.ends_with("group"));
        if !groups.is_empty() {
            let others = if others.is_empty() { "-".to_owned() } else { others.join(" ") };
            loners += &format!("{},{others}\n", species.name);
        }
    }
    let data = &amended(Version::NetHack343, &[("monsters.csv", &loners)]).unwrap();
    for (level, one_in) in
        [("castle", 70.0), ("valley", 50.0), ("vlad/1", 50.0), ("sanctum", 25.0), ("air", 25.0)]
    {
        let trip = one_level(data, level, None);
        assert!(adds(data, &trip, (700.0 / one_in, 0.0)), "{level}");
        assert!(!adds(data, &trip, (700.0 / one_in * 1.2, 0.0)), "{level}");
    }
}

#[test]
fn what_they_carry_and_drop_is_the_same_asked_alone_or_among_everything() {
    for data in Version::VARIANTS.iter().map(|version| version.data()) {
        let trip = Trip::Journey {
            route: data.catalog.main_route.clone(),
            deepest: Depth(12),
            halts: Vec::new(),
        };
        let everything = Wants::contents(&data.catalog, Place::ON_LEVEL | Place::Drops);
        for (name, place) in [("food ration", Place::Drops), ("orcish helm", Place::Carried)] {
            let (kind, mut alone) =
                (data.object_named(name).unwrap(), Wants::nothing(&data.catalog));
            alone.add_object(kind, place.into(), EnumSet::all());
            let count = |things: &[Thing]| {
                items(things).filter(|it| it.0.object == kind && it.1 == place).count()
            };
            let [narrow, wide, idle] = [(&alone, 500), (&everything, 500), (&alone, 0)]
                .map(|(wants, turns)| totals(&data, (&trip, turns, 1500), wants, &count));
            assert!(narrow.agrees_with(wide), "{name}: {narrow:?}, {wide:?}");
            assert!(!idle.agrees_with(wide), "{name}");
        }
    }
}

#[test]
fn they_leave_nothing_on_the_floor() {
    let data = &nethack();
    let (trip, wants) = (one_level(data, "ordinary", Some(8)), super::everything(data));
    let loose = |things: &[Thing]| items(things).filter(|it| it.1 == Place::Floor).count();
    let [before, after] = [0, 5000].map(|turns| totals(data, (&trip, turns, 3000), &wants, &loose));
    assert!(before.agrees_with(after), "{before:?}, {after:?}");
}

#[test]
fn they_allocate_nothing() {
    let data = nethack();
    let generator =
        data.clone().explore(&whole_game(&data), &hero(1000), &super::everything(&data));
    let generator = generator.unwrap();
    let allocations = |trials| {
        let run = || generator.run(&mut Dice::stream(Seed(1), 0), trials, &mut Unheard);
        allocation_counter::measure(run).count_total
    };
    let [_preparing, many, none] = [30, 30, 0].map(allocations);
    assert_eq!(many, none);
}
