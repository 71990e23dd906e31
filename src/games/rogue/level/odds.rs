//! The chances that one depth sets, as tables.

use crate::games::rogue::data::RogueData;
use crate::games::rogue::monsters::natives;
use crate::games::rogue::rules::{LevelChances, RoomChances};
use crate::model::{Depth, MonsterId};
use crate::random::{Distribution, Weighted};
use std::ops::RangeInclusive;

/// A level is a grid of three cells by three, each with a room unless it is gone.
pub const CELLS: u8 = 9;
const GONE_ROOMS: RangeInclusive<u8> = 0..=3;

/// How much of everything a level has.
#[derive(Clone, Copy, Debug)]
pub struct Quota {
    pub rooms: u8,
    pub treasure_room: bool,
    pub loose_objects: u8,
    /// What the rooms' monsters carry in all. It stands in for drawing each room's [`Contents`],
    /// when only their effect on the food counter matters.
    pub packs: u8,
}

/// What a room starts with (`do_rooms`).
#[derive(Clone, Copy, Debug)]
pub struct Contents {
    pub gold: bool,
    pub monster: Option<MonsterId>,
    pub pack: bool,
}

#[derive(Clone, Debug)]
pub struct DepthOdds {
    pub depth: Depth,
    pub quota: Weighted<Quota>,
    pub contents: Weighted<Contents>,
    /// A treasure room's monsters come from one level deeper. Each may have a pack.
    pub guards: Weighted<(MonsterId, bool)>,
}

impl DepthOdds {
    pub fn new(data: &RogueData, depth: Depth) -> Self {
        let contents = contents(data.rules.room, &monsters(data, depth.get()));
        let pack = contents.iter().filter(|entry| entry.0.pack).map(|entry| entry.1).sum();
        Self {
            depth,
            quota: table(quotas(data.rules.level, pack)),
            contents: table(contents),
            guards: table(monsters(data, depth.get() + 1)),
        }
    }
}

fn table<T: Copy>(entries: Vec<(T, f64)>) -> Weighted<T> {
    Weighted::new(entries).expect("the chances add up to 1")
}

fn either(chance: f64) -> [(bool, f64); 2] {
    [(true, chance), (false, 1.0 - chance)]
}

fn successes(tries: i32, chance: f64) -> Distribution {
    Distribution::certain(1).or_zero(chance).times(tries)
}

fn monsters(data: &RogueData, depth: i32) -> Vec<((MonsterId, bool), f64)> {
    let with_packs = |(monster, chance): (MonsterId, f64)| {
        either(data.monsters[monster].pack_chance()).map(|(pack, p)| ((monster, pack), chance * p))
    };
    natives(depth).into_iter().flat_map(with_packs).collect()
}

fn contents(room: RoomChances, monsters: &[((MonsterId, bool), f64)]) -> Vec<(Contents, f64)> {
    let mut entries = Vec::new();
    for (gold, chance) in either(room.gold.get()) {
        let occupied = if gold { room.monster_with_gold } else { room.monster_without_gold }.get();
        entries.push((Contents { gold, monster: None, pack: false }, chance * (1.0 - occupied)));
        entries.extend(monsters.iter().map(|&((monster, pack), share)| {
            (Contents { gold, monster: Some(monster), pack }, chance * occupied * share)
        }));
    }
    entries
}

fn quotas(level: LevelChances, pack_in_a_room: f64) -> Vec<(Quota, f64)> {
    let loose = successes(level.tries, level.object.get());
    let mut entries = Vec::new();
    for rooms in GONE_ROOMS.map(|gone| CELLS - gone) {
        let packs = successes(rooms.into(), pack_in_a_room);
        for (treasure_room, chance) in either(level.treasure_room.get()) {
            for (packs, chance) in packs.scaled(chance) {
                entries.extend(loose.scaled(chance).map(|(loose, chance)| {
                    let (loose_objects, packs) = (loose as u8, packs as u8);
                    (Quota { rooms, treasure_room, loose_objects, packs }, chance)
                }));
            }
        }
    }
    entries
}
