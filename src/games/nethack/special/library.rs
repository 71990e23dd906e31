//! Finding a special level's description. A file is read when one of its levels is first needed.

use super::SpecialLevel;
use crate::games::layers::{Entry, Read};
use crate::games::nethack::GameData;
use crate::games::nethack::dungeon::Dungeon;
use crate::model::{IdVec, LevelId};
use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

pub struct SpecialLevels {
    files: HashMap<String, OnceLock<Read<Entry>>>,
    levels: IdVec<LevelId, OnceLock<Read<Arc<SpecialLevel>>>>,
}

impl SpecialLevels {
    pub fn new(dungeon: &Dungeon) -> Self {
        let files = dungeon.levels.iter().map(|(_, level)| (level.file.clone(), OnceLock::new()));
        Self { files: files.collect(), levels: dungeon.levels.map(|_| OnceLock::new()) }
    }

    /// `None` for a level that rules alone make.
    pub fn get(&self, data: &GameData, id: LevelId) -> Read<Option<&Arc<SpecialLevel>>> {
        let facts = &data.dungeon.levels[id];
        let read = || {
            let file = self.files[&facts.file].get_or_init(|| data.layers.file(&facts.file));
            let file = file.as_ref().map_err(Clone::clone)?;
            let own = file.table()?.iter().find(|level| *level.0 == *facts.slug);
            let (_, entry) =
                file.check(own.ok_or_else(|| format!("it does not describe `{}`", facts.slug)))?;
            entry.read(|level| SpecialLevel::read(data, level)).map(Arc::new)
        };
        let level = facts.made.is_none().then(|| self.levels[id].get_or_init(read).as_ref());
        level.transpose().map_err(Clone::clone)
    }
}
