//! Where a special level puts a monster that it lists (`create_monster`, `pm_to_humidity`).

use super::{LevelRules, Seek};
use crate::games::nethack::data::{Habitats, Species, Trait};
use crate::games::nethack::map::{DRY, SOLID, Terrain, WATER};

impl LevelRules {
    /// `None` if it keeps to dry land.
    #[inline]
    pub(super) fn habitat(&self, species: &Species) -> Option<Seek> {
        match self.data.rules.special_level.habitats {
            Habitats::Swimmers => species.has(Trait::Swims).then_some(Seek::ANY_OR_WET),
            Habitats::All => {
                let dives = species.has(Trait::Swims | Trait::Amphibious | Trait::Breathless);
                let mut ground = if dives { WATER } else { DRY };
                if species.has(Trait::Flies) || species.floats() {
                    ground |= WATER | Terrain::Lava;
                }
                if species.has(Trait::LikesLava) {
                    ground |= Terrain::Lava;
                }
                if species.has(Trait::PassesWalls) || species.is_ghostly() {
                    ground |= SOLID;
                }
                (ground != DRY).then_some(Seek::On(ground))
            }
        }
    }
}
