use super::{name_of, shapes, variant};
use crate::games::rogue::data::{RogueData, Room};
use crate::games::rogue::game;
use crate::games::tests::figures::{Count, Frequencies};
use crate::games::tests::player::{count, rows};
use crate::model::{Depth, Game, HeroWords, Place, Sink, Stop, Thing, Trip, Wants};
use crate::random::{Dice, Seed};
use enumset::EnumSet;
use std::sync::Arc;

/// Each trial's things.
#[derive(Default)]
struct Trials {
    done: Vec<Vec<Thing>>,
    current: Vec<Thing>,
}

impl Sink for Trials {
    fn level(&mut self, _: Stop, things: &[Thing]) {
        self.current.extend(things);
    }

    fn end_trial(&mut self) {
        self.done.push(std::mem::take(&mut self.current));
    }
}

fn one_level(depth: u8) -> Trip {
    Trip::Level {
        levels: game().catalog().ordinary.into_iter().collect(),
        depth: Some(Depth(depth)),
    }
}

fn everything() -> Wants {
    Wants::contents(game().catalog(), Place::ON_LEVEL)
}

fn generate(game: Arc<dyn Game>, trip: &Trip, wants: &Wants, trials: u32) -> Vec<Vec<Thing>> {
    let mut sink = Trials::default();
    let generator = game.explore(trip, &HeroWords::default(), wants).unwrap();
    generator.run(&mut Dice::stream(Seed(1), 0), trials, &mut sink);
    sink.done
}

pub fn at(depth: u8, trials: u32) -> Vec<Vec<Thing>> {
    generate(game(), &one_level(depth), &everything(), trials)
}

pub fn shape(levels: &[Vec<Thing>], measure: &str) -> Frequencies {
    let counts = |&&thing: &&Thing| match measure {
        "rooms" => thing == Room::Ordinary.into() || thing == Room::Treasure.into(),
        "dark rooms" => thing == Room::Dark.into(),
        "monsters" => matches!(thing, Thing::Monster(_, _)),
        "traps" => matches!(thing, Thing::Trap(_)),
        "floor stacks" => {
            matches!(thing, Thing::Object(_, Place::Floor)) && name_of(thing) != "gold piece"
        }
        _ => panic!("nothing measures {measure}"),
    };
    levels.iter().map(|things| things.iter().filter(counts).count()).collect()
}

fn holding(trials: &[Vec<Thing>], test: impl Fn(Thing) -> bool) -> Count {
    let hits = trials.iter().filter(|things| things.iter().any(|&thing| test(thing))).count();
    Count { hits: hits as u64, trials: trials.len() as u64 }
}

/// The rows of the census that these levels disagree with.
fn census_differences(levels: &[Vec<Thing>], depth: &str) -> Vec<String> {
    let data = RogueData::load(&crate::games::rogue::layers()).unwrap();
    let census = rows(include_str!("census.csv")).into_iter().filter(|row| row["depth"] == depth);
    let differing = census.filter(|row| {
        let (class, wanted) = (&*row["name"], row["place"].parse::<Place>().unwrap());
        let matches = |thing| {
            matches!(thing, Thing::Object(item, place)
                if place == wanted && <&str>::from(data.objects[item.object].class) == class)
        };
        !holding(levels, matches).agrees_with(count(row, "hits"))
    });
    differing.map(|row| format!("{} {}", row["place"], row["name"])).collect()
}

#[test]
fn levels_hold_each_class_as_often_as_in_the_real_game() {
    for depth in [5, 26] {
        assert_eq!(census_differences(&at(depth, 40_000), &depth.to_string()), [""; 0]);
    }
}

#[test]
fn a_dungeon_where_nothing_carries_anything_is_caught_by_its_food() {
    // Packs reset the food counter, so without them more of what lies on the floor is food.
    let game = variant(|data| data.monsters.ids().for_each(|id| data.monsters[id].carries = 0));
    let levels = generate(game, &one_level(26), &everything(), 40_000);
    assert!(census_differences(&levels, "26").contains(&"floor food".to_owned()));
}

#[test]
fn the_wrong_depth_is_caught_by_its_shapes() {
    let (levels, shapes) = (at(12, 10_000), shapes());
    for measure in ["dark rooms", "traps"] {
        let theirs = &shapes[&("10".to_owned(), measure.to_owned())];
        assert!(!shape(&levels, measure).differences(theirs).is_empty(), "{measure}");
    }
}

/// Only one object is wanted, so this takes the short cut past the rooms.
#[test]
fn journeys_meet_things_as_often_as_in_the_real_game() {
    let catalog = &game().catalog().clone();
    let trip =
        Trip::Journey { route: catalog.main_route.clone(), deepest: Depth(30), halts: Vec::new() };
    for row in rows(include_str!("journeys.csv")) {
        let mut wants = Wants::nothing(catalog);
        let reach = row["reach"].parse::<Place>().map_or(Place::ON_LEVEL, EnumSet::only);
        wants.add_object(catalog.object(&row["name"]).unwrap(), reach, EnumSet::all());
        let games = generate(game(), &trip, &wants, 20_000);
        assert!(holding(&games, |_| true).agrees_with(count(&row, "hits")), "{row:?}");
        if row["name"] == "scroll of genocide" {
            assert!(games.iter().all(|found| found.len() <= 1));
        }
    }
}

#[test]
fn a_map_shows_every_monster_and_can_be_walked() {
    let generator = game().explore(&one_level(30), &HeroWords::default(), &everything()).unwrap();
    for seed in 0..300 {
        let mut sink = Trials::default();
        let map = generator.draw(&mut Dice::stream(Seed(seed), 0), &mut sink).unwrap();
        let monsters =
            sink.done[0].iter().filter(|thing| matches!(thing, Thing::Monster(_, _))).count();
        let mut squares: Vec<_> =
            map.lines().flat_map(|line| format!("{line:81}").into_bytes()).collect();
        let letters = squares.iter().filter(|square| square.is_ascii_uppercase()).count();
        assert_eq!(letters, monsters, "\n{map}");
        let open = |square: &u8| !b" -|".contains(square);
        let mut frontier: Vec<_> = squares.iter().position(open).into_iter().collect();
        while let Some(at) = frontier.pop() {
            if squares.get(at).is_some_and(open) {
                squares[at] = b' ';
                frontier.extend([at + 1, at + 81, at.wrapping_sub(1), at.wrapping_sub(81)]);
            }
        }
        assert!(!squares.iter().any(open), "\n{map}");
    }
}

#[test]
fn a_hero_and_reaches_that_rogue_lacks_are_refused() {
    let knight = HeroWords { role: Some("knight".into()), ..HeroWords::default() };
    assert!(game().explore(&one_level(1), &knight, &everything()).is_err());
    for place in [Place::Start, Place::Drops] {
        let wants = Wants::contents(game().catalog(), place.into());
        assert!(game().explore(&one_level(1), &HeroWords::default(), &wants).is_err());
    }
}
