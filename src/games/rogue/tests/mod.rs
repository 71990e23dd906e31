//! Rogue against counts from the real game, which are in the CSV files here.
//!
//! Each figure is held to five standard errors. There are about 1,300, so a true simulator would
//! fail with about one seed in 1,300.

mod actions;
mod fights;
mod levels;

use super::data::RogueData;
use super::{Rogue, game};
use crate::games::tests::figures::Frequencies;
use crate::games::tests::player::{Player, number, rows};
use crate::model::{Game, Thing};
use std::collections::BTreeMap;
use std::sync::Arc;

fn player() -> Player {
    Player::new(game())
}

/// The game with some of its data changed.
fn variant(change: impl FnOnce(&mut RogueData)) -> Arc<dyn Game> {
    let mut data = RogueData::load(&crate::games::rogue::layers()).unwrap();
    change(&mut data);
    Arc::new(Rogue(Arc::new(data)))
}

/// The real game's distributions, by depth (which may be blank) and measure.
fn shapes() -> BTreeMap<(String, String), Frequencies> {
    let mut shapes = BTreeMap::<_, Frequencies>::new();
    for row in rows(include_str!("shapes.csv")) {
        let shape = shapes.entry((row["depth"].clone(), row["measure"].clone())).or_default();
        shape.add(&row["value"], number(&row, "hits"));
    }
    shapes
}

fn name_of(thing: Thing) -> String {
    match thing {
        Thing::Object(item, _) => game().catalog().objects[item.object].name.clone(),
        Thing::Monster(monster, _) => game().catalog().monsters[monster].name.clone(),
        _ => String::new(),
    }
}

#[test]
fn the_data_files_load() {
    RogueData::load(&crate::games::rogue::layers()).unwrap();
}

#[test]
fn every_measure_has_the_real_games_shape() {
    let (player, mut depths) = (player(), BTreeMap::new());
    let objects = player.sample("object", "", 400_000);
    for ((depth, measure), theirs) in shapes() {
        let ours = match depth.parse() {
            Ok(_) if measure == "wanderer species" => {
                let wanderers = player.sample("wanderer", &format!("depth={depth}"), 30_000);
                wanderers.yielded().iter().map(|entry| name_of(entry.1)).collect()
            }
            Ok(depth) => {
                let made = depths.entry(depth).or_insert_with(|| levels::at(depth, 60_000));
                levels::shape(made, &measure)
            }
            Err(_) => actions::object_shape(&objects, &measure)
                .unwrap_or_else(|| actions::shape(&player, &measure)),
        };
        assert_eq!(ours.differences(&theirs), [""; 0], "{measure} {depth}");
    }
}

#[test]
fn no_key_panics_at_its_extremes() {
    assert!(player().run_extremes() > 1000);
}

#[test]
fn a_card_has_each_cell_of_the_spoilers_table() {
    let card = game().monster_card(game().catalog().monster("troll").unwrap());
    let card: BTreeMap<_, _> = card.into_iter().collect();
    let labels =
        ["carries an item", "level", "armor class", "wanders", "wakes", "damage", "depths"];
    let expected = ["50%", "6", "4", "yes", "2 shakes in 3", "1d8/1d8/2d6", "13 to 22"];
    assert_eq!(labels.map(|label| &*card[label]), expected);
}
