//! `rules.toml`, which explains the fields.

use crate::games::layers::{Fields, Read};
use crate::random::Chance;

/// A level's count of objects is kept in a byte, and its table grows with the tries.
const MOST_TRIES: i32 = 50;

#[derive(Clone, Copy, Debug)]
pub struct RogueRules {
    pub room: RoomChances,
    pub level: LevelChances,
    pub longest_fast: u8,
    pub flame: Chance,
}

#[derive(Clone, Copy, Debug)]
pub struct RoomChances {
    pub gold: Chance,
    pub monster_with_gold: Chance,
    pub monster_without_gold: Chance,
}

#[derive(Clone, Copy, Debug)]
pub struct LevelChances {
    pub treasure_room: Chance,
    pub tries: i32,
    pub object: Chance,
}

impl RogueRules {
    pub fn read(file: &mut Fields) -> Read<Self> {
        Ok(Self {
            room: file.needed("room")?.read(|room| {
                Ok(RoomChances {
                    gold: room.get("gold")?,
                    monster_with_gold: room.get("monster_with_gold")?,
                    monster_without_gold: room.get("monster_without_gold")?,
                })
            })?,
            level: file.needed("level")?.read(|level| {
                Ok(LevelChances {
                    treasure_room: level.get("treasure_room")?,
                    tries: level.within("tries", 0..=MOST_TRIES)?,
                    object: level.get("object")?,
                })
            })?,
            longest_fast: file.needed("food")?.read(|food| food.get("longest_fast"))?,
            flame: file.needed("dragon")?.read(|dragon| dragon.get("flame"))?,
        })
    }
}
