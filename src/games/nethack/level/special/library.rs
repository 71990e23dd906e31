//! Finding a special level's description. A file is parsed when one of its levels is first needed.

use super::super::Lore;
use super::Special;
use super::compile::{Source, compile};
use super::file::{Amendment, LevelEntry};
use crate::games::data::{DataError, DataFile, data_file, embedded};
use crate::games::nethack::edition::Edition;
use crate::games::nethack::plan::Dungeon;
use crate::model::{IdVec, LevelId};
use std::collections::BTreeMap;
use std::sync::OnceLock;

macro_rules! level_files {
    ($game:literal: $($name:literal)+) => {
        &[$(data_file!(concat!($game, "/data/levels/", $name, ".toml"))),+]
    };
}

const NETHACK: &[DataFile] = level_files!("nethack":
    "doom" "mines" "sokoban" "gehennom" "side" "planes"
    "quest-archeologist" "quest-barbarian" "quest-caveman" "quest-healer" "quest-knight"
    "quest-monk" "quest-priest" "quest-ranger" "quest-rogue" "quest-samurai" "quest-tourist"
    "quest-valkyrie" "quest-wizard"
);
const SLASHEM: &[DataFile] = level_files!("slashem": "doom" "mines" "sokoban" "gehennom" "side");
const AMENDMENTS: DataFile = data_file!("slashem/data/amendments.toml");

type Parsed = BTreeMap<String, LevelEntry>;

pub struct Library {
    /// SLASH'EM looks in its own files first.
    files: Vec<(DataFile, OnceLock<Parsed>)>,
    levels: IdVec<LevelId, OnceLock<Option<Special>>>,
}

impl Library {
    pub fn new(edition: Edition, dungeon: &Dungeon) -> Self {
        let own = SLASHEM.iter().filter(|_| edition == Edition::SlashEm);
        Self::of(own.chain(NETHACK).copied(), dungeon)
    }

    pub fn of(files: impl IntoIterator<Item = DataFile>, dungeon: &Dungeon) -> Self {
        let files = files.into_iter().map(|file| (file, OnceLock::new())).collect();
        Self { files, levels: dungeon.levels.map(|_| OnceLock::new()) }
    }

    /// `None` for a level that rules alone make.
    pub fn level(&self, lore: &Lore, level: LevelId) -> Option<&Special> {
        self.levels[level].get_or_init(|| embedded(self.load(lore, level))).as_ref()
    }

    pub fn load(&self, lore: &Lore, level: LevelId) -> Result<Option<Special>, DataError> {
        let slug = &lore.dungeon.levels[level].slug;
        let headers = [format!("\n[{slug}]"), format!("\n[\"{slug}\"]")];
        let describes = |file: &DataFile| headers.iter().any(|header| file.text.contains(header));
        let Some((file, parsed)) = self.files.iter().find(|(file, _)| describes(file)) else {
            return Ok(None);
        };
        if parsed.get().is_none() {
            // Another thread may have got there first, with the same result.
            drop(parsed.set(file.toml()?));
        }
        let amended = lore.stock.edition == Edition::SlashEm && describes(&AMENDMENTS);
        let mut amendments: BTreeMap<String, Amendment> =
            if amended { AMENDMENTS.toml()? } else { BTreeMap::new() };
        let amendment = amendments.remove(slug).unwrap_or_default();
        let entry = parsed.get().and_then(|levels| levels.get(slug));
        let source =
            |entry| Source { file: *file, entry, amendments: AMENDMENTS, amendment: &amendment };
        entry.map(|entry| compile(lore, source(entry))).transpose()
    }
}
