//! Each measure of `shapes.csv`, asked through the actions.

use super::{card, game, player};
use crate::games::tests::figures::Count;
use crate::games::tests::player::{Player, Sample, count, rows};
use crate::model::Thing;

const TRIALS: usize = 100_000;

/// The action and keys that answer a measure for a case such as `sandman/absorption 10`.
fn question(measure: &str, case: &str) -> (&'static str, String) {
    let (subject, details) = case.split_once('/').unwrap_or((case, ""));
    let key = |detail: &str| match (detail, detail.split_once(' ')) {
        ("" | "already poisoned", _) => String::new(),
        ("already asleep", _) => "asleep=yes, ".into(),
        ("displaced" | "terse", _) => format!("{detail}=yes, "),
        (_, Some((key, value))) => format!("{key}={value}, "),
        (maneuvers, None) => format!("maneuvers={maneuvers}, "),
    };
    let keys = details.split('/').map(key).collect::<String>() + &format!("monster={subject}");
    match measure {
        "raw_damage" | "hp_lost_per_hit" | "poison_added" | "sleep_added" => {
            ("attack", keys + ", landed=yes, absorption=0")
        }
        "monster_attack" => ("attack", keys),
        "hero_attack" => ("attack", keys + ", attacker=hero"),
        "generated" if details == "river" => ("encounter", "terrain=river".into()),
        "possessions" | "generated" | "remains" | "kill_xp" | "crosses" => ("monster", keys),
        "poison_minutes" | "poison_hp_lost" => ("poison", "dose=30, xl=1, hp=1000".into()),
        "give" => {
            let (after, food) = details.split_once(" then ").unwrap_or(("none", details));
            ("give", format!("monster={subject}, food={food}, after={after}"))
        }
        "random_monster" => ("encounter", case.replace(' ', "=")),
        "river_monster" => ("encounter", "terrain=river, count=1".into()),
        "river_encounter" | "river_count" => ("encounter", "terrain=river".into()),
        _ => panic!("nothing measures {measure}"),
    }
}

fn share(numbers: &[u32], test: impl Fn(u32) -> bool) -> Count {
    let hits = numbers.iter().filter(|&&number| test(number)).count();
    Count { hits: hits as u64, trials: numbers.len() as u64 }
}

/// How many of a monster each trial met.
fn met(sample: &Sample, name: &str) -> Vec<u32> {
    let wanted = Thing::monster(game().catalog().monster(name).unwrap());
    let mut met = vec![0; TRIALS];
    for &(trial, thing) in sample.yielded() {
        met[trial as usize] += u32::from(thing == wanted);
    }
    met
}

fn answer(sample: &Sample, measure: &str, case: &str, value: &str) -> Count {
    let is_value = |number| Ok(number) == value.parse();
    let exactly = |outcome| share(sample.numbers(outcome), is_value);
    match (measure, value) {
        ("raw_damage", _) => exactly("raw-damage"),
        ("hp_lost_per_hit" | "poison_hp_lost", _) => exactly("damage"),
        ("poison_added", _) => exactly("poison"),
        ("sleep_added", _) => exactly("sleep"),
        ("possessions", _) => exactly("possessions"),
        ("kill_xp", _) => exactly("experience"),
        ("poison_minutes", _) => exactly("minutes"),
        ("remains", name) => {
            assert!(card(case)["remains"].starts_with(name));
            sample.count("remains")
        }
        ("crosses", _) => {
            let (monster, ground) = case.split_once('/').unwrap();
            let crosses = card(monster)["terrain"].contains(ground);
            share(&[u32::from(crosses); 1000], |crosses| crosses == 1)
        }
        ("river_count", _) => share(&met(sample, case), is_value),
        ("random_monster" | "river_monster" | "river_encounter", name) => {
            share(&met(sample, name), |met| met > 0)
        }
        (_, "on water") => {
            let swimmers = met(sample, "man o' war").into_iter().zip(sample.numbers("in-water"));
            let afloat: Vec<_> = swimmers.map(|(met, &afloat)| u32::from(afloat >= met)).collect();
            share(&afloat, |afloat| afloat == 1)
        }
        (_, "alignment -2") => share(sample.numbers("chaos"), |points| points == 2),
        (_, "hurts itself") => sample.count("blunder"),
        (_, "slows itself") => sample.count("slowed"),
        (_, "still hungry") => sample.count("hungry"),
        (_, "attacks next action") => sample.count("attacks"),
        (_, outcome) => sample.count(outcome),
    }
}

/// The rows that disagree, when `change` is put before each question's own keys.
fn differences(player: &Player, only: impl Fn(&str) -> bool, change: &str) -> Vec<String> {
    let rows = rows(include_str!("shapes.csv"));
    let mut differing = Vec::new();
    for rows in rows.chunk_by(|a, b| (&a["measure"], &a["case"]) == (&b["measure"], &b["case"])) {
        let (measure, case) = (&*rows[0]["measure"], &*rows[0]["case"]);
        if !only(measure) {
            continue;
        }
        let (action, keys) = question(measure, case);
        let sample = player.sample(action, &format!("{change}{keys}"), TRIALS);
        for row in rows {
            let ours = answer(&sample, measure, case, &row["value"]);
            if !ours.agrees_with(count(row, "hits")) {
                differing.push(format!("{row:?}: {ours:?}"));
            }
        }
    }
    differing
}

#[test]
fn every_measure_has_the_real_games_shape() {
    assert_eq!(differences(&player(), |_| true, ""), [""; 0]);
}

#[test]
fn one_point_of_armor_or_terse_messages_are_caught() {
    for (measure, change) in
        [("hp_lost_per_hit", "absorption=1, "), ("monster_attack", "terse=yes, ")]
    {
        assert!(!differences(&player(), |it| it == measure, change).is_empty(), "{change}");
    }
}
