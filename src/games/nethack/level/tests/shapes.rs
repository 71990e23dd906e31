//! Whole distributions of NetHack's rooms, doors, niches and shops.

use super::super::free_space::FreeSpace;
use super::super::lairs::Hall;
use super::{PLAIN, builder, ordinary};
use crate::games::fidelity::Frequencies;
use crate::games::nethack::{Edition, World};
use crate::games::sampler::{number, rows};
use crate::model::{Game, Place, Wants};
use std::collections::BTreeMap;

#[test]
fn rooms_have_the_games_shapes() {
    let wants = Wants::contents(World::of(Edition::NetHack).catalog(), Place::ON_LEVEL);
    // The reference pools all depths, and trapped niches come at some of them only.
    let settings: Vec<_> =
        (1..=24).map(|depth| ordinary(Edition::NetHack, &wants, depth, 1)).collect();
    let (mut builder, mut ours) = (builder(&settings[0]), BTreeMap::<&str, Frequencies>::new());
    let mut note = |measure, value: i32| ours.entry(measure).or_default().add(value, 1);
    for setting in settings.iter().cycle().take(48_000) {
        builder.make(setting, PLAIN);
        let kinds = &builder.lore.rooms;
        let rooms = builder.rooms.iter().filter(|room| room.kind != kinds.vault);
        note("rooms per level", rooms.clone().count() as i32);
        note("rooms per level with vault", builder.rooms.len() as i32);
        for room in rooms {
            note("room area", room.floor.area());
            note("room width", room.floor.width());
            note("room height", room.floor.height());
            note("doors per room", room.doors.into());
            if kinds.all[room.kind].shop.is_some() {
                let stocked = Hall::of(room).stocked();
                note("shop area", room.floor.area());
                note("stocked squares per shop", stocked.count() as i32);
            }
        }

        // The rest are measured as soon as the niches are made.
        builder.rooms.clear();
        builder.doors = 0;
        builder.place_rooms(&mut FreeSpace::whole_level());
        builder.draw_rooms();
        builder.place_stairs();
        builder.dig_corridors();
        let dug = |dug: &[u32]| dug.iter().map(|column| column.count_ones() as i32).sum::<i32>();
        let (squares, doors) = (dug(&*builder.map.dug), builder.doors);
        builder.niches(builder.rooms.len());
        let niches = dug(&*builder.map.dug) - squares;
        note("niches per level", niches);
        note("doorless niches per level", niches - (builder.doors - doors) as i32);
        let fit =
            builder.rooms.iter().filter(|room| room.doors == 1 && room.stairs.is_none()).count()
                as i32;
        note("rooms fit for a shop", fit);
        note("has room fit for a shop", fit.min(1));
    }
    let mut game = BTreeMap::<String, Frequencies>::new();
    for row in rows(include_str!("shapes.csv")) {
        game.entry(row["measure"].clone()).or_default().add(&row["value"], number(&row, "hits"));
    }
    for (measure, game) in game {
        assert_eq!(ours[&*measure].differences(&game), [""; 0], "{measure}");
    }
}
