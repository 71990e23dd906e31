use super::{game, player, variant};
use crate::games::rogue::objects::Power;
use crate::games::tests::player::{Player, keys_of, rows};

const TRIALS: usize = 40_000;
const FIGHTS: &str = include_str!("fights.csv");
/// Counted with the game's own random numbers.
const LASTING_HARM: &str = include_str!("lasting-harm.csv");

fn assert_agreement(action: &str, table: &str, more_keys: &str, trials: usize) {
    let player = player();
    for row in rows(table) {
        let keys = keys_of(&row) + more_keys;
        assert_eq!(player.sample(action, &keys, trials).differences(&row), [""; 0], "{keys}");
    }
}

#[test]
fn duels_end_as_in_the_real_game() {
    assert_agreement("fight", FIGHTS, "", TRIALS);
}

#[test]
fn so_do_a_new_heros() {
    assert_agreement("fight", include_str!("fights-never-slept.csv"), ", never_slept=yes", TRIALS);
}

#[test]
fn armor_rusts_and_strength_is_lost_as_in_the_real_game() {
    assert_agreement("fight", LASTING_HARM, "", TRIALS);
}

#[test]
fn a_wrong_power_is_caught_by_rust_or_lost_strength() {
    for (object, power, outcome) in [
        ("leather armor", None, "rust"),
        ("studded leather armor", Some(Power::Rustproof), "rust"),
        ("ring of maintain armor", None, "rust"),
        ("ring of sustain strength", None, "strength-lost"),
    ] {
        let id = game().catalog().object(object).unwrap();
        let player = Player::new(variant(|data| data.objects[id].power = power));
        let mut rows = rows(LASTING_HARM).into_iter();
        let row = rows.find(|row| object == row["armor"] || object.ends_with(&row["rings"]));
        let row = row.unwrap();
        let sample = player.sample("fight", &keys_of(&row), TRIALS);
        assert!(sample.differences(&row).contains(&outcome), "{object}");
    }
}

#[test]
fn a_wraith_drains_levels_and_no_strength() {
    let sample = player().sample("fight", "monster=wraith, xl=5, hp=40", TRIALS);
    assert_eq!([sample.mean("strength-lost"), sample.mean("rust")], [0.0; 2]);
}

#[test]
fn swings_land_as_in_the_real_game() {
    assert_agreement("swing", include_str!("swings.csv"), "", TRIALS);
}

#[test]
fn a_monster_without_its_special_attack_is_caught() {
    let harmless =
        variant(|data| data.monsters.ids().for_each(|id| data.monsters[id].special = None));
    let player = Player::new(harmless);
    for name in
        ["dragon", "floating eye", "leprechaun", "umber hulk", "vampire", "violet fungi", "wraith"]
    {
        let row = rows(FIGHTS).into_iter().find(|row| row["monster"] == name).unwrap();
        let sample = player.sample("fight", &keys_of(&row), TRIALS);
        assert!(!sample.differences(&row).is_empty(), "{name}");
    }
}

#[test]
fn the_starting_gear_is_enchanted_and_named_gear_is_not() {
    let player = player();
    let bonuses =
        |keys: &[_]| ["armor_bonus", "hit_bonus"].map(|key| player.value("fight", keys, key));
    assert_eq!(bonuses(&[]), ["1", "1"]);
    assert_eq!(bonuses(&[("armor", "ring mail"), ("weapon", "mace")]), ["0", "0"]);
    assert_eq!(bonuses(&[("armor", "+2 plate mail"), ("weapon", "-1 dagger")]), ["2", "-1"]);
}
