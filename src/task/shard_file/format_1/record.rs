//! Each game's tables as spoil 0.1.0 had them, in its order. Never edit the files.

use crate::error::Result;
use crate::games::GameName;
use crate::report::Focus;
use crate::task::shard_file::foreign;
use serde::Deserialize;

const FILES: [(GameName, &str); 4] = [
    (GameName::NetHack, include_str!("nethack.json")),
    (GameName::SlashEm, include_str!("slashem.json")),
    (GameName::Rogue, include_str!("rogue.json")),
    (GameName::Omega, include_str!("omega.json")),
];

pub struct Records([(GameName, GameRecord); 4]);

impl Records {
    pub fn load() -> Self {
        let read = |text| serde_json::from_str(text).expect("the fixtures read every record");
        Self(FILES.map(|(game, text)| (game, read(text))))
    }

    pub fn of(&self, game: GameName) -> Result<&GameRecord> {
        let record = self.0.iter().find(|record| record.0 == game).map(|record| &record.1);
        record.ok_or_else(|| foreign(&format!("format 1 had no {game}")))
    }
}

#[derive(Deserialize)]
pub struct GameRecord {
    pub title: String,
    pub objects: Vec<String>,
    pub classes: Vec<String>,
    pub monsters: Vec<String>,
    /// The classes of monsters.
    pub symbols: Vec<String>,
    pub traps: Vec<String>,
    pub features: Vec<String>,
    pub rooms: Vec<String>,
    pub levels: Vec<String>,
    pub branches: Vec<String>,
    /// The fight is among them, as `fight`.
    pub actions: Vec<ActionRecord>,
}

#[derive(Deserialize)]
pub struct ActionRecord {
    pub name: String,
    pub yields: Yields,
    pub outcomes: Vec<(String, Focus)>,
    /// Each key's name, its default, and what `all` stood for.
    pub keys: Vec<(String, String, All)>,
}

/// Which of the objects that an action yielded got rows.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Yields {
    All,
    NoClasses,
    NoObjects,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum All {
    Numbers(i32, i32),
    Names(Vec<String>),
    Objects,
    Monsters,
    /// It was refused.
    Text,
}
