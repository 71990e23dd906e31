use super::player;
use crate::games::omega::Omega;
use crate::games::omega::data::OmegaData;
use crate::games::omega::monsters::{Melee, Monster};
use crate::games::tests::player::{CountsRow, Player, keys_of, number, rows};
use std::sync::Arc;

const TRIALS: usize = 30_000;

/// The real game's fights, with the winners who lived counted too.
fn fights() -> Vec<CountsRow> {
    let mut fights = rows(include_str!("fights.csv"));
    for row in &mut fights {
        let survivors = number(row, "wins") - number(row, "deaths_after");
        row.insert("survive".into(), survivors.to_string());
    }
    fights
}

#[test]
fn duels_end_as_in_the_real_game() {
    let player = player();
    for row in fights() {
        let keys = keys_of(&row);
        assert_eq!(player.sample("fight", &keys, TRIALS).differences(&row), [""; 0], "{keys}");
    }
}

#[test]
fn a_changed_monster_is_caught() {
    let (data, row) =
        (OmegaData::load(&crate::games::omega::layers()).unwrap(), fights().remove(1));
    let id = data.catalog.monster(&row["monster"]).unwrap();
    let real = &data.monsters[id];
    for (mutant, outcome) in [
        (Monster { melee: Melee::Plain, ..real.clone() }, "death-after"),
        (Monster { melee: Melee::Plain, ..real.clone() }, "survive"),
        (Monster { speed: real.speed + 1, ..real.clone() }, "win"),
        (Monster { level: real.level + 1, ..real.clone() }, "poisoned"),
    ] {
        let mut data = data.clone();
        data.monsters[id] = mutant;
        let player = Player::new(Arc::new(Omega(Arc::new(data))));
        let sample = player.sample("fight", &keys_of(&row), TRIALS);
        assert!(sample.differences(&row).contains(&outcome), "{outcome}");
    }
}

#[test]
fn each_winner_either_survives_or_dies_of_the_poison() {
    let sample = player().sample("fight", "monster=man o' war", TRIALS);
    let [win, survive, after] = ["win", "survive", "death-after"].map(|it| sample.numbers(it));
    assert!((0..TRIALS).all(|trial| win[trial] == survive[trial] + after[trial]));
    assert!(survive.contains(&1) && after.contains(&1));
}

#[test]
fn hit_and_dmg_follow_from_the_hero_and_his_weapon() {
    let player = player();
    let figures =
        |keys: &[_]| ["hit", "dmg", "maneuvers"].map(|key| player.value("fight", keys, key));
    assert_eq!(figures(&[]), ["17", "13", "CCBC"]);
    let jedi = [("xl", "2"), ("weapon", "lightsabre"), ("str", "10"), ("dex", "10")];
    assert_eq!(figures(&jedi), ["23", "33", "TCBC"]);
}

#[test]
fn what_is_not_modelled_is_refused_by_name() {
    for (keys, words) in [
        ("monster=enchanter", "`spells`"),
        ("monster=bog thing", "`grapple` and `terror`"),
        ("monster=Great Wyrm", "unique"),
        ("monster=trout", "no melee attack"),
        ("maneuvers=CCC", "pairs"),
        ("maneuvers=LCLC", "4 points"),
    ] {
        let refusal = player().refusal("fight", keys).unwrap();
        assert!(refusal.reason.contains(words), "{refusal}");
    }
}

#[test]
fn every_monster_that_only_fights_hand_to_hand_can_be_fought() {
    let data = OmegaData::load(&crate::games::omega::layers()).unwrap();
    let fought = data.monsters.iter().filter(|row| row.1.bar_to_a_duel().is_none());
    assert_eq!(fought.count(), 68);
}

#[test]
fn drains_take_a_share_of_hit_points_for_each_level_until_he_dies() {
    // A ban sidhe drains 4 levels at a time, each worth a tenth of this hero.
    let keys = "monster=ban sidhe, xl=9, hp=100, str=50, hit=30, dmg=12, immune=physical";
    let sample = player().sample("fight", keys, TRIALS);
    let losses: std::collections::BTreeSet<_> = sample.numbers("damage").iter().copied().collect();
    assert_eq!(Vec::from_iter(losses), [0, 40, 80, 100]);
    assert_eq!(player().sample("fight", &format!("{keys};drain"), TRIALS).mean("damage"), 0.0);
}
