//! The exact odds of what [`Maker::roll`](super::Maker::roll) gives a weapon or armor, for a question
//! that is about one rare result. A test holds the two together.

use super::LevelRules;
use crate::games::nethack::data::Class;
use crate::model::{ArtifactId, ObjectId};

impl LevelRules {
    /// Each positive enchantment of a new weapon or armor with its chance, and 0 for all the rest.
    pub fn bonus_odds(&self, kind: ObjectId) -> Vec<(i8, f64)> {
        let facts = &self.data.objects[kind];
        let unlucky = if facts.curse.is_none() { 0.9 / 11.0 } else { 0.0 };
        let cursed = facts.curse.map_or(0.0, |tenths| f64::from(tenths as u8) / 10.0);
        let mut good = match facts.class {
            Class::Weapon => 1.0 / 11.0,
            Class::Armor => (1.0 - cursed - unlucky) / 10.0,
            _ => return vec![(0, 1.0)],
        };
        let (mut odds, cap) = (vec![(0, 1.0 - good)], (self.xl / 3).max(5) as i8);
        for bonus in 1..cap {
            odds.push((bonus, good * 2.0 / 3.0));
            good /= 3.0;
        }
        odds.push((cap, good));
        odds
    }

    /// The same for the artifacts that it can be, while none exists.
    pub fn artifact_odds(&self, kind: ObjectId) -> Vec<(Option<ArtifactId>, f64)> {
        let of_kind = self.data.artifacts.iter().filter(|row| row.1.base == kind && row.1.random);
        let (count, class) = (of_kind.clone().count() as f64, self.data.objects[kind].class);
        let named = match class {
            Class::Weapon if count > 0.0 => 1.0 / 20.0,
            Class::Armor if count > 0.0 => 1.0 / 40.0,
            _ => return vec![(None, 1.0)],
        };
        of_kind.map(|row| (Some(row.0), named / count)).chain([(None, 1.0 - named)]).collect()
    }
}
