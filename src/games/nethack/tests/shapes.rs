//! Whole distributions of rooms, doors, niches, shops and chests.

use super::{PLAIN, everything, explore, hero, items, one_level, ordinary};
use crate::games::nethack::Version;
use crate::games::nethack::data::RoomsJoined;
use crate::games::nethack::level::{Builder, PreparedLevels};
use crate::games::nethack::map::{FreeSpace, Hall, MOST_ROOMS, Map};
use crate::games::tests::figures::Frequencies;
use crate::games::tests::player::{number, rows};
use crate::model::{Place, RoomId, Thing, Wants};
use crate::random::{Dice, Seed};
use std::collections::BTreeMap;

const SHAPES_3_6: &str = include_str!("counts/nethack-3.6-shapes.csv");
const SLASHEM_SHAPES: &str = include_str!("counts/slashem-shapes.csv");

#[test]
fn rooms_have_the_games_shapes() {
    assert_eq!(differences(Version::NetHack343, include_str!("counts/shapes.csv")), [""; 0]);
    assert_eq!(differences(Version::NetHack367, SHAPES_3_6), [""; 0]);
}

#[test]
fn no_version_has_made_as_many_rooms_as_a_level_has_space_for() {
    for table in [include_str!("counts/shapes.csv"), SHAPES_3_6, SLASHEM_SHAPES] {
        let rows = rows(table);
        let counts = rows.iter().filter(|row| row["measure"].starts_with("rooms per level"));
        let most = counts.map(|row| number(row, "value")).max().unwrap();
        assert!(most < MOST_ROOMS as u64, "{most}");
    }
}

#[test]
fn slashems_rooms_shops_and_chests_vary_as_the_games_do() {
    let (data, table) = (&Version::SlashEm.data(), rows(SLASHEM_SHAPES));
    let id = |name: &str| data.object_named(name).unwrap();
    let rooms = |things: &[Thing], counts: &dyn Fn(RoomId) -> bool| {
        things.iter().filter(|it| matches!(**it, Thing::Room(kind, _) if counts(kind))).count()
    };
    // Each of Grund's chests is known by two things that it always holds, which differ by level.
    let in_chest = |things: &[Thing], signs: [&str; 2], wanted: &str| -> usize {
        let mut chests = things.split(|it| !matches!(it, Thing::Object(_, Place::Container)));
        let has = |chest: &[Thing], sign| items(chest).any(|item| item.0.object == id(sign));
        let chest = chests.find(|chest| signs.iter().all(|sign| has(chest, sign)));
        let stacks =
            items(chest.expect("no chest has both")).filter(|it| it.0.object == id(wanted));
        stacks.map(|item| item.0.quantity as usize).sum()
    };
    let measure = |slug: &str, name: &str, things: &[Thing]| {
        let sign = |measure: &str| {
            let row = table.iter().find(|row| row["level"] == slug && row["measure"] == measure);
            &*row.unwrap()["value"]
        };
        let upper = || ["upper chest amulet", "upper chest spellbook"].map(sign);
        match name {
            "rooms per level" => rooms(things, &|kind| kind != data.rooms.vault),
            "shops per level" => rooms(things, &|kind| data.rooms.all[kind].shop.is_some()),
            "upper chest magic markers" => in_chest(things, upper(), "magic marker"),
            "upper chest potions of enlightenment" => {
                in_chest(things, upper(), "potion of enlightenment")
            }
            "lower chest tins" => in_chest(things, [sign("lower chest armor"), "tin"], "tin"),
            _ => panic!("{name}"),
        }
    };
    let mut wants = Wants::objects(&data.catalog, Place::Floor | Place::Container);
    data.rooms.all.ids().for_each(|kind| wants.rooms[kind] = true);
    let mut game = BTreeMap::<_, Frequencies>::new();
    for row in table.iter().filter(|row| row["value"].parse::<u8>().is_ok()) {
        let frequencies = game.entry((&*row["level"], &*row["measure"])).or_default();
        frequencies.add(&row["value"], number(row, "hits"));
    }
    for ((slug, name), game) in game {
        let mut ours = Frequencies::default();
        explore(data, &one_level(data, slug, None), &wants, 4000, |it| {
            ours.add(measure(slug, name, it), 1)
        });
        assert_eq!(ours.differences(&game), [""; 0], "{slug}: {name}");
    }
}

/// The values of each measure of ordinary levels that a version has more or less often than `table`.
fn differences(version: Version, table: &str) -> Vec<String> {
    let data = &version.data();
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
        builder.map.place_rooms(&mut FreeSpace::whole_level(), MOST_ROOMS);
        builder.map.draw_rooms();
        builder.map.dig_corridors(RoomsJoined::Sorted);
        builder.map.pick_stairs();
        builder.map.build_both_stairs(true);
        let dug = |map: &Map| {
            map.grid.dug.rows().iter().map(|row| row.bits().count_ones() as i32).sum::<i32>()
        };
        let (squares, doors) = (dug(&builder.map), builder.map.doors.count);
        builder.niches(samplers);
        let niches = dug(&builder.map) - squares;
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
    for row in rows(table) {
        game.entry(row["measure"].clone()).or_default().add(&row["value"], number(&row, "hits"));
    }
    let named = |(measure, game): (&String, _)| {
        let differing = ours[&**measure].differences(game);
        differing.into_iter().map(|value| format!("{measure} {value}")).collect::<Vec<_>>()
    };
    game.iter().flat_map(named).collect()
}
