//! Finding a special level's description. A file is read when one of its levels is first needed.

use super::SpecialLevel;
use crate::games::layers::{Entry, Read};
use crate::games::nethack::GameData;
use crate::games::nethack::dungeon::{Dungeon, LevelFacts};
use crate::model::spelling::{excerpt, suggestion};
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

    /// Also refuses a description that a variant has added for no level of its dungeon.
    pub fn read_all(&self, data: &GameData) -> Read<()> {
        let levels = &data.dungeon.levels;
        for (file, slug, entry) in data.layers.added() {
            let is_placed = |level: &LevelFacts| level.slug == **slug && level.file == file;
            if file.starts_with("levels/") && levels.find(is_placed).is_none() {
                let advice = match levels.find(|level| level.slug == **slug) {
                    Some(level) => format!("; describe it in {}", levels[level].file),
                    None => suggestion(slug, levels.iter().map(|level| &*level.1.slug)),
                };
                let slug = excerpt(slug);
                return Err(entry.error(format!("dungeon.toml has no level `{slug}` here{advice}")));
            }
        }
        levels.ids().try_for_each(|id| self.get(data, id).map(drop))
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
