//! What levels hold, and what journeys find.

use super::super::Lore;
use super::super::room_kinds::RoomKinds;
use crate::games::data::{DataFile, data_file};
use crate::games::fidelity::Count;
use crate::games::nethack::explorer::Explorer;
use crate::games::nethack::plan::Dungeon;
use crate::games::nethack::{Edition, World};
use crate::games::sampler::{Row, count, rows};
use crate::model::{Depth, Game, Generator, HeroWords, Place, Sink, Stop, Thing, Trip, Wants};
use crate::random::{Dice, Seed};

/// The rows of a reference table that the answer to `question` disagrees with.
fn disagreements(question: &str, reference: &[&Row], keys: &[(&str, &str)]) -> Vec<String> {
    let ours = rows(&crate::ask(&format!("{question} --format csv")).unwrap());
    let differing = reference.iter().filter_map(|game| {
        let own =
            ours.iter().find(|row| keys.iter().all(|&(ours, theirs)| row[ours] == game[theirs]));
        let own =
            own.map_or(Count { hits: 0, ..count(&ours[0], "hits") }, |own| count(own, "hits"));
        (!own.agrees_with(count(game, "hits"))).then(|| format!("{own:?} against {game:?}"))
    });
    differing.collect()
}

fn check_census(game: &str, table: &str) {
    let table = rows(table);
    let table: Vec<_> = table.iter().collect();
    for level in table.chunk_by(|a, b| (&a["level"], &a["depth"]) == (&b["level"], &b["depth"])) {
        let (slug, depth) = (&level[0]["level"], &level[0]["depth"]);
        let depth = if depth.is_empty() { String::new() } else { format!("--depth {depth}") };
        let question = format!("census {game} --level {slug} {depth} --trials 10000");
        assert_eq!(disagreements(&question, level, &[("kind", "kind"), ("name", "name")]), [""; 0]);
    }
}

#[test]
fn nethack_levels_hold_what_the_games_do() {
    check_census("nethack", include_str!("nethack-census.csv"));
}

#[test]
fn slashem_levels_hold_what_the_games_do() {
    check_census("slashem", include_str!("slashem-census.csv"));
}

#[test]
fn journeys_find_what_the_games_do() {
    let mut table = rows(include_str!("journeys.csv"));
    for row in &mut table {
        let thing = format!("{} {}", row["buc"], row["name"]);
        row.insert("thing".to_owned(), thing);
    }
    for route in ["main", "main+mines+sokoban"] {
        let reference: Vec<_> = table.iter().filter(|row| row["route"] == route).collect();
        let things = reference.iter().filter(|row| row["depth"] == "5");
        let things: String = things.map(|row| format!("'{}' ", row["thing"])).collect();
        let question = format!(
            "find nethack {things} --route {route} --conduct pacifist --depth 5,10,20,53 --trials 5000"
        );
        assert_eq!(
            disagreements(&question, &reference, &[("thing", "thing"), ("depth", "depth")]),
            [""; 0]
        );
    }
}

struct Sightings(Thing, Count);

impl Sink for Sightings {
    fn level(&mut self, _: Stop, things: &[Thing]) {
        self.1.hits += u64::from(things.contains(&self.0));
    }

    fn end_trial(&mut self) {
        self.1.trials += 1;
    }
}

#[test]
fn a_wrong_rule_is_caught() {
    let world = World::of(Edition::NetHack);
    let table = rows(include_str!("nethack-census.csv"));
    let game = count(
        table.iter().find(|row| row["depth"] == "10" && row["name"] == "court").unwrap(),
        "hits",
    );
    let courts_agree_at = |odds: &str| {
        let file = data_file!("nethack/data/rooms.toml");
        let text =
            file.text.replace("from = 5, one_in = 6", &format!("from = 5, one_in = {odds}")).leak();
        let rooms = RoomKinds::load(world.lore.stock, &[DataFile { text, ..file }]).unwrap();
        let mut courts =
            Sightings(Thing::Room(rooms.named("court").unwrap()), Count { hits: 0, trials: 0 });
        let dungeon = Dungeon::load(data_file!("nethack/data/dungeon.toml")).unwrap();
        let lore =
            Box::leak(Box::new(Lore { rooms, ..Lore::load(world.lore.stock, dungeon).unwrap() }));
        let trip = Trip::Level {
            levels: world.catalog().ordinary.into_iter().collect(),
            depth: Some(Depth(10)),
        };
        let wants = Wants::contents(world.catalog(), Place::ON_LEVEL);
        let explorer = Explorer::new(lore, &trip, &HeroWords::default(), &wants).unwrap();
        explorer.run(&mut Dice::stream(Seed(1), 0), 30_000, &mut courts);
        courts.1.agrees_with(game)
    };
    assert!(courts_agree_at("6"));
    assert!(!courts_agree_at("5"));
}
