//! Whole distributions of NetHack's rooms, doors, niches and shops.

use super::{PLAIN, everything, hero, nethack, ordinary};
use crate::games::nethack::level::{Builder, PreparedLevels};
use crate::games::nethack::map::{FreeSpace, Hall};
use crate::games::tests::figures::Frequencies;
use crate::games::tests::player::{number, rows};
use crate::random::{Dice, Seed};
use std::collections::BTreeMap;

#[test]
fn rooms_have_the_games_shapes() {
    let data = &nethack();
    let prepared = PreparedLevels::new(data, hero(data, 1), &everything(data));
    // The reference pools all depths, and trapped niches come at some of them only.
    let levels: Vec<_> = (1..=24).map(|depth| ordinary(&prepared, depth)).collect();
    let mut builder = Builder::new(&mut Dice::stream(Seed(1), 0), levels[0].0);
    let mut ours = BTreeMap::<&str, Frequencies>::new();
    let mut note = |measure, value: i32| ours.entry(measure).or_default().add(value, 1);
    for &(level, samplers) in levels.iter().cycle().take(48_000) {
        builder.make(level, PLAIN);
        let kinds = &data.rooms;
        let rooms = builder.map.rooms.iter().filter(|room| room.kind != Some(kinds.vault));
        note("rooms per level", rooms.clone().count() as i32);
        note("rooms per level with vault", builder.map.rooms.len() as i32);
        for room in rooms {
            note("room area", room.floor.area());
            note("room width", room.floor.width());
            note("room height", room.floor.height());
            note("doors per room", room.doors.into());
            if room.kind.is_some_and(|kind| kinds.all[kind].shop.is_some()) {
                let stocked = Hall::of(room).stocked();
                note("shop area", room.floor.area());
                note("stocked squares per shop", stocked.count() as i32);
            }
        }

        // The rest are measured as soon as the niches are made.
        builder.map.begin_level();
        builder.map.place_rooms(&mut FreeSpace::whole_level());
        builder.map.draw_rooms();
        builder.map.dig_corridors();
        builder.map.pick_stairs();
        builder.map.build_both_stairs(true);
        let dug = |dug: &[u32]| dug.iter().map(|column| column.count_ones() as i32).sum::<i32>();
        let (squares, doors) = (dug(&*builder.map.grid.dug), builder.map.doors.count);
        builder.niches(samplers);
        let niches = dug(&*builder.map.grid.dug) - squares;
        note("niches per level", niches);
        note("doorless niches per level", niches - (builder.map.doors.count - doors) as i32);
        let fit = builder
            .map
            .rooms
            .iter()
            .filter(|room| room.doors == 1 && room.stairs.is_none())
            .count() as i32;
        note("rooms fit for a shop", fit);
        note("has room fit for a shop", fit.min(1));
    }
    let mut game = BTreeMap::<String, Frequencies>::new();
    for row in rows(include_str!("counts/shapes.csv")) {
        game.entry(row["measure"].clone()).or_default().add(&row["value"], number(&row, "hits"));
    }
    for (measure, game) in game {
        assert_eq!(ours[&*measure].differences(&game), [""; 0], "{measure}");
    }
}
