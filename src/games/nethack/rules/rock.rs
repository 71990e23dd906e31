//! Gold and gems in solid rock, and kelp in water (`mineralize`).

use super::LevelRules;
use super::recipe::*;
use crate::games::nethack::data::{Class, Kinds, ObjectSpec};
use crate::games::nethack::dungeon::{LevelFacts, Region};
use crate::random::{Chance, DiceRoll};

impl LevelRules {
    /// Whether a level's rock holds anything.
    pub fn is_mineralized(facts: &LevelFacts, is_wooded: bool) -> bool {
        match facts.region {
            Region::Oracle => true,
            Region::Mines => !facts.town,
            Region::Gehennom | Region::Vlad | Region::RogueLevel => false,
            region => !region.is_plane() && !facts.special && !is_wooded,
        }
    }

    /// What is buried in one square of solid rock.
    pub fn mineralize(&self) -> Recipe {
        // Both are per thousand squares.
        let usual = 20 + self.level.depth.get() / 3;
        let (heaps, clusters) = match self.level.region {
            Region::Mines => (usual * 2, usual / 4 * 3),
            Region::Quest => (usual / 4, usual / 4 / 6),
            _ => (usual, usual / 4),
        };
        // A rock that is drawn is thrown away.
        let rock = self.data.ids.rock;
        let gems = self.data.objects_of(Class::Gem).filter(|&gem| gem != rock).collect();
        let gem = object(ObjectSpec::of(Kinds::by_probability(&self.data, gems)));
        let gem = Recipe::OneOf(vec![(1.0 - self.objects.share(rock), gem)]);
        all([
            chance(Chance::of(heaps, 1000), gold(DiceRoll::between(2, 1 + 3 * heaps))),
            chance(
                Chance::of(clusters, 1000),
                between(1, 2 + i32::from(self.level.number) / 3, gem),
            ),
        ])
    }

    pub fn pool(&self) -> Recipe {
        one_in(10, named(self.data.ids.kelp_frond))
    }

    pub fn moat(&self) -> Recipe {
        one_in(30, named(self.data.ids.kelp_frond))
    }
}
