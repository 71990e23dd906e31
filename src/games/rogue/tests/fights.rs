use super::{sampler, variant};
use crate::games::sampler::{Sampler, keys_of, rows};

const TRIALS: usize = 40_000;
const FIGHTS: &str = include_str!("fights.csv");

fn assert_agreement(action: &str, table: &str, more_keys: &str, trials: usize) {
    let sampler = sampler();
    for row in rows(table) {
        let keys = keys_of(&row) + more_keys;
        assert_eq!(sampler.sample(action, &keys, trials).differences(&row), [""; 0], "{keys}");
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
fn swings_land_as_in_the_real_game() {
    assert_agreement("swing", include_str!("swings.csv"), "", TRIALS);
}

#[test]
fn a_monster_without_its_special_attack_is_caught() {
    let harmless =
        variant(|data| data.monsters.ids().for_each(|id| data.monsters[id].special = None));
    let sampler = Sampler::new(harmless);
    for name in
        ["dragon", "floating eye", "leprechaun", "umber hulk", "vampire", "violet fungi", "wraith"]
    {
        let row = rows(FIGHTS).into_iter().find(|row| row["monster"] == name).unwrap();
        let sample = sampler.sample("fight", &keys_of(&row), TRIALS);
        assert!(!sample.differences(&row).is_empty(), "{name}");
    }
}

#[test]
fn the_starting_gear_is_enchanted_and_named_gear_is_not() {
    let sampler = sampler();
    let bonuses =
        |keys: &[_]| ["armor_bonus", "hit_bonus"].map(|key| sampler.value("fight", keys, key));
    assert_eq!(bonuses(&[]), ["1", "1"]);
    assert_eq!(bonuses(&[("armor", "ring mail"), ("weapon", "mace")]), ["0", "0"]);
    assert_eq!(bonuses(&[("armor", "+2 plate mail"), ("weapon", "-1 dagger")]), ["2", "-1"]);
}
