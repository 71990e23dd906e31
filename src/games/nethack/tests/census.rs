//! What levels hold, and what journeys find.

use super::{edited, everything, explore, explore_as, items, one_level, whole_game};
use crate::games::nethack::Version;
use crate::games::tests::figures::Count;
use crate::games::tests::player::{CountsRow, count, rows};
use crate::model::{Place, Thing, Wants, Xl};
use enumset::EnumSet;

/// The rows of a reference table that the answer to `question` disagrees with.
fn disagreements(question: &str, reference: &[&CountsRow], keys: &[(&str, &str)]) -> Vec<String> {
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
    check_census("nethack", include_str!("counts/nethack-census.csv"));
}

/// These rows are those that its own rules move.
#[test]
fn nethack_3_6_levels_hold_what_the_games_do() {
    check_census("nethack-3.6", include_str!("counts/nethack-3.6-census.csv"));
}

#[test]
fn a_novel_comes_once_a_game_and_a_narrow_question_finds_it() {
    let data = &Version::NetHack367.data();
    let novel = data.object_named("novel").unwrap();
    let mut wants = Wants::nothing(&data.catalog);
    wants.add_object(novel, Place::ON_LEVEL, EnumSet::all());
    let mut games = [0; 2];
    explore(data, &whole_game(data), &wants, 300, |things| {
        games[items(things).filter(|item| item.0.object == novel).count()] += 1;
    });
    assert!(games.iter().all(|&games| games > 60), "{games:?}");
}

#[test]
fn slashem_levels_hold_what_the_games_do() {
    check_census("slashem", include_str!("counts/slashem-census.csv"));
}

/// Each row rests on a rule that a census for a level 1 wizard does not show.
#[test]
fn other_heroes_and_details_are_as_in_the_games() {
    for game in rows(include_str!("counts/questions.csv")) {
        let question = format!("{} --trials 3000", game["question"]);
        assert_eq!(disagreements(&question, &[&game], &[]), [""; 0]);
    }
}

/// Half of the time Medusa has a statue that 3.4.3 gives no species, and so the first of all.
#[test]
fn medusas_last_statue_is_a_giant_ant_only_in_3_4_3() {
    let hits = |game| {
        let question = "'statue of giant ant' --level medusa --trials 1000 --format csv";
        count(&rows(&crate::ask(&format!("find {game} {question}")).unwrap())[0], "hits").hits
    };
    assert!(hits("nethack") > 420 && hits("nethack-3.6") < 200);
}

#[test]
fn journeys_find_what_the_games_do() {
    let mut table = rows(include_str!("counts/journeys.csv"));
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

/// Whether a version has courts at depth 10 as often as its game, with their chance changed.
fn courts_agree(version: Version, table: &str, [old, new]: [&str; 2]) -> bool {
    let table = rows(table);
    let game = table.iter().find(|row| row["depth"] == "10" && row["name"] == "court").unwrap();
    let rule = |chance| format!(r#""court", from = 5, chance = "{chance}""#);
    let data = &edited(version, "rooms.toml", &rule(old), &rule(new)).0.unwrap();
    let (court, trip) = (data.rooms.named("court").unwrap(), one_level(data, "ordinary", Some(10)));
    let mut courts = Count { hits: 0, trials: 30_000 };
    explore_as(Xl::Fixed(1), data, &trip, &everything(data), 30_000, |things| {
        courts.hits += u64::from(things.contains(&Thing::room(court)));
    });
    courts.agrees_with(count(game, "hits"))
}

#[test]
fn a_wrong_rule_of_nethack_is_caught() {
    let table = include_str!("counts/nethack-census.csv");
    assert!(courts_agree(Version::NetHack343, table, ["1/6", "1/6"]));
    assert!(!courts_agree(Version::NetHack343, table, ["1/6", "1/5"]));
}

#[test]
fn a_wrong_rule_of_slashem_is_caught() {
    let table = include_str!("counts/slashem-census.csv");
    assert!(courts_agree(Version::SlashEm, table, ["1/12", "1/12"]));
    assert!(!courts_agree(Version::SlashEm, table, ["1/12", "1/9"]));
}
