//! `rules.toml`, which explains the fields.

use crate::games::layers::{Fields, Read};
use crate::random::Chance;

#[derive(Clone, Copy, Debug, Default)]
pub struct OmegaRules {
    pub guard: i32,
    pub flustered: f64,
    /// The chance of each kind, once it is flustered.
    pub mishap: f64,
    pub corpse: f64,
    pub countryside_pool: usize,
}

impl OmegaRules {
    pub fn read(file: &mut Fields, pools: usize) -> Read<Self> {
        let chance = |group: &mut Fields, name| group.get(name).map(Chance::get);
        let (flustered, mishap) = file.needed("miss")?.read(|miss| {
            match (chance(miss, "flustered")?, chance(miss, "mishap")?) {
                chances @ (_, ..=0.5) => Ok(chances),
                _ => Err(miss.needed("mishap")?.error("each of two mishaps can have 1/2 at most")),
            }
        })?;
        let pool = |countryside: &mut Fields| countryside.within("pool", 0..=pools as i32 - 1);
        Ok(Self {
            guard: file.needed("guard")?.read(|guard| guard.within("defense", 0..=100))?,
            flustered,
            mishap,
            corpse: file.needed("death")?.read(|death| chance(death, "corpse"))?,
            countryside_pool: file.needed("countryside")?.read(pool)? as usize,
        })
    }
}
