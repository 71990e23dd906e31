//! A question about one kind of thing agrees with the same row of a question about everything.

use super::{everything, explore, explore_as, items, nethack, one_level, whole_game};
use crate::games::nethack::data::Class;
use crate::games::nethack::{GameData, Version};
use crate::games::tests::figures::Totals;
use crate::model::{Buc, Depth, Item, ObjectId, Place, Thing, Trip, Wants, Xl};
use enumset::EnumSet;
use std::collections::HashMap;
use std::sync::Arc;
use strum::VariantArray;

/// A thing as a census would count it.
fn kind_of(thing: Thing) -> Thing {
    match thing {
        Thing::Object(item, place) => Thing::Object(Item::plain(item.object), place),
        other => other,
    }
}

fn only(data: &GameData, kind: Thing) -> Wants {
    let mut wants = Wants::nothing(&data.catalog);
    match kind {
        Thing::Object(item, place) => wants.add_object(item.object, place.into(), EnumSet::all()),
        Thing::Monster(id, _) => wants.monsters[id] = true,
        Thing::Trap(id) => wants.traps[id] = true,
        Thing::Feature(id, _) => wants.features[id] = true,
        Thing::Room(id, _) => wants.rooms[id] = true,
        Thing::Level(_) | Thing::Entrance(_) => wants.levels = true,
    }
    wants
}

/// Each kind of thing that a wide question finds in at least 1 game of 20, and how many a game has.
fn wide(data: &Arc<GameData>, trip: &Trip, games: u32) -> Vec<(Thing, Totals)> {
    let (mut all, mut order) = (HashMap::<_, Totals>::new(), Vec::new());
    let wants = Wants::contents(&data.catalog, Place::ON_LEVEL | Place::Drops);
    explore(data, trip, &wants, games, |things| {
        let mut counts = HashMap::<_, u64>::new();
        for kind in things.iter().copied().map(kind_of) {
            *counts.entry(kind).or_default() += 1;
            all.entry(kind).or_insert_with(|| {
                order.push(kind);
                Totals { trials: games.into(), ..Totals::default() }
            });
        }
        counts.into_iter().for_each(|(kind, count)| all.get_mut(&kind).unwrap().add(count));
    });
    let rows = order.into_iter().map(|kind| (kind, all[&kind]));
    rows.filter(|row| 20 * row.1.hits >= row.1.trials).collect()
}

/// How many of `kind` a game has, if only `asked` is wanted.
fn narrow(data: &Arc<GameData>, trip: &Trip, [asked, kind]: [Thing; 2], games: u32) -> Totals {
    let mut totals = Totals { trials: games.into(), ..Totals::default() };
    explore(data, trip, &only(data, asked), games, |things| {
        totals.add(things.iter().filter(|&&thing| kind_of(thing) == kind).count() as u64);
    });
    totals
}

/// Asks alone for every trap, feature and room, and for one in `stride` of the monsters and of the
/// objects in each place.
fn check(version: Version, games: u32, stride: usize) {
    let data = &version.data();
    let (trip, mut differing, mut asked) = (whole_game(data), Vec::new(), 0);
    for (at, (kind, wide)) in wide(data, &trip, 4 * games).into_iter().enumerate() {
        if at % stride == 0 || !matches!(kind, Thing::Object(..) | Thing::Monster(_, _)) {
            let narrow = narrow(data, &trip, [kind; 2], games);
            differing.extend(
                (!narrow.agrees_with(wide)).then(|| format!("{kind:?}: {narrow:?}, {wide:?}")),
            );
            asked += 1;
        }
    }
    assert_eq!(differing, [""; 0], "{version:?}");
    assert!(asked > 70, "only {asked} were asked");
}

#[test]
fn each_kind_of_thing_asked_alone_agrees_with_a_question_about_everything() {
    std::thread::scope(|scope| {
        for &version in Version::VARIANTS {
            scope.spawn(move || check(version, 50, 60));
        }
    });
}

#[test]
#[ignore = "it takes over half an hour"]
fn every_single_thing_asked_alone_agrees_with_a_question_about_everything() {
    Version::VARIANTS.iter().for_each(|&version| check(version, 300, 1));
}

/// Rations in chests are counted, though only loose ones were asked for.
#[test]
fn a_narrow_question_that_loses_something_is_caught() {
    let data = &nethack();
    let (trip, ration) = (whole_game(data), Item::plain(data.object_named("food ration").unwrap()));
    let [loose, inside] =
        [Place::Floor, Place::Container].map(|place| Thing::Object(ration, place));
    let [lossy, sound] = [loose, inside].map(|asked| narrow(data, &trip, [asked, inside], 50));
    assert!(!lossy.agrees_with(sound));
}

/// A level is skipped unless a shop has an uncursed saber, but its other artifacts are remembered.
#[test]
fn an_artifact_of_the_wrong_blessing_or_place_still_comes_only_once() {
    let plenty = [
        (
            "objects.csv",
            "name,probability
silver saber,3000
",
        ),
        ("rules.toml", "room = { object = 1, another_object = '19/20' }"),
    ];
    let data = &super::amended(Version::NetHack343, &plenty).unwrap();
    let trip = Trip::Journey {
        route: data.catalog.main_route.clone(),
        deepest: Depth(20),
        halts: Vec::new(),
    };
    let saber = data.object_named("silver saber").unwrap();
    let artifacts = |wants: &Wants| {
        let mut totals = Totals { trials: 3000, ..Totals::default() };
        explore(data, &trip, wants, 3000, |things| {
            let sabers = items(things).filter(|it| it.0.object == saber && it.1 == Place::Shop);
            totals.add(
                sabers.filter(|it| it.0.artifact.is_some() && it.0.buc == Buc::Uncursed).count()
                    as u64,
            );
        });
        totals
    };
    let mut wants = Wants::nothing(&data.catalog);
    wants.add_object(saber, Place::Shop.into(), Buc::Uncursed.into());
    let forgetful = artifacts(&wants);
    wants.artifacts = true;
    let wide = artifacts(&Wants::objects(&data.catalog, Place::ON_LEVEL));
    assert!(artifacts(&wants).agrees_with(wide));
    assert!(!forgetful.agrees_with(wide), "{forgetful:?}, {wide:?}");
}

#[test]
fn nothing_is_dropped_on_lava() {
    // The real game's, for potions on the Plane of Fire.
    let game = Totals { trials: 50_000, hits: 23_395, total: 31_267, squares: 50_339 };
    let potions = |data: &Arc<GameData>| {
        let mut wants = Wants::nothing(&data.catalog);
        for potion in data.objects_of(Class::Potion) {
            wants.add_object(potion, Place::Drops.into(), EnumSet::all());
        }
        let mut totals = Totals { trials: 100_000, ..Totals::default() };
        explore_as(Xl::Fixed(1), data, &one_level(data, "fire", None), &wants, 100_000, |things| {
            totals.add(things.iter().filter(|thing| wants.includes(thing)).count() as u64);
        });
        totals
    };
    assert!(potions(&nethack()).agrees_with(game));
    let dry =
        super::amended(Version::NetHack343, &[("levels/planes.toml", "fire.area.map.lava = '-'")]);
    assert!(!potions(&dry.unwrap()).agrees_with(game));
}

/// How many of each kind of object an ordinary level has.
fn quantities(data: &Arc<GameData>, depth: u8, totals_only: bool) -> HashMap<ObjectId, Totals> {
    const GAMES: u32 = 20_000;
    let mut wants = everything(data);
    wants.totals_only = totals_only;
    let mut all = HashMap::<_, Totals>::new();
    explore(data, &one_level(data, "ordinary", Some(depth)), &wants, GAMES, |things| {
        let mut counts = HashMap::<_, u64>::new();
        items(things)
            .for_each(|it| *counts.entry(it.0.object).or_default() += u64::from(it.0.quantity));
        for (kind, count) in counts {
            all.entry(kind)
                .or_insert(Totals { trials: GAMES.into(), ..Totals::default() })
                .add(count);
        }
    });
    all
}

#[test]
fn asking_only_for_totals_changes_no_total() {
    let agree = |whole: &HashMap<_, Totals>, totals: &HashMap<_, Totals>| {
        let mut common = whole.iter().filter(|row| 100 * row.1.hits >= row.1.trials);
        common.all(|(kind, whole)| totals.get(kind).is_some_and(|it| it.agrees_with(*whole)))
    };
    for data in Version::VARIANTS.iter().map(|version| version.data()) {
        let whole = quantities(&data, 14, false);
        assert!(agree(&whole, &quantities(&data, 14, true)), "{}", data.about.title);
        assert!(!agree(&whole, &quantities(&data, 15, true)));
    }
}
