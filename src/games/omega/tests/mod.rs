//! Omega against counts from the real game, which are in the CSV files here.
//!
//! Each figure is held to five standard errors. There are about 900, so a true simulator would fail
//! with about one seed in 1,900.

mod fights;
mod shapes;
mod shortcuts;

use super::{data::OmegaData, game};
use crate::games::tests::player::Player;
use std::collections::BTreeMap;

fn player() -> Player {
    Player::new(game())
}

fn card(monster: &str) -> BTreeMap<&'static str, String> {
    game().monster_card(game().catalog().monster(monster).unwrap()).into_iter().collect()
}

#[test]
fn the_data_files_load() {
    OmegaData::load(&crate::games::omega::layers()).unwrap();
}

#[test]
fn no_key_panics_at_its_extremes() {
    assert!(player().run_extremes() > 1000);
}

#[test]
fn a_card_has_the_facts_of_the_infobox() {
    let card = card("man o' war");
    for (label, fact) in [
        ("attacks", "2 x 0-29 physical"),
        ("each hit", "30% to add 30 updates of poison"),
        ("symbol", "M (blue)"),
        ("random pools", "difficulty 3 and up"),
        ("countryside", "river"),
        ("remains", "deliquescing tentacles (50%)"),
        ("remains use", "poisonous food"),
    ] {
        assert_eq!(card[label], fact);
    }
}

#[test]
fn a_greedy_monster_keeps_food_and_is_calmed_only_by_its_worth() {
    let calmed = |food| {
        let sample = player().sample("give", &format!("monster=goblin, food={food}"), 1);
        assert_eq!(["kept", "law", "eaten"].map(|outcome| sample.mean(outcome)), [1.0, 1.0, 0.0]);
        sample.mean("peaceful")
    };
    assert_eq!([calmed("food ration"), calmed("lembas")], [0.0, 1.0]);
}

#[test]
fn a_horse_eats_only_grain() {
    let eats =
        |food| player().sample("give", &format!("monster=horse, food={food}"), 1).mean("eaten");
    assert_eq!([eats("food ration"), eats("grain")], [0.0, 1.0]);
}
