//! The monster in a duel.

use super::data::{Combatant, Quirk};
use super::gear::FoeWeapon;
use crate::games::nethack::data::{Resistance, Size, Species, Trait};
use crate::random::Distribution;

/// A base level from here up stands for hit points.
const CODED_LEVEL: u8 = 50;

#[derive(Clone, Copy, Debug, Default)]
pub struct Foe<'m> {
    pub hp: i32,
    pub max_hp: i32,
    pub level: i32,
    pub ac: i32,
    pub weapon: Option<FoeWeapon<'m>>,
    pub is_stunned: bool,
    pub is_cancelled: bool,
    /// The turns until it can gaze or engulf again (`mspec_used`).
    pub resting: u32,
}

/// Both tables' facts about one species.
#[derive(Clone, Copy)]
pub struct Opponent<'d> {
    pub species: &'d Species,
    pub combatant: &'d Combatant,
}

impl Opponent<'_> {
    pub fn is_large(self) -> bool {
        self.species.size >= Size::Large
    }

    pub fn hates_silver(self) -> bool {
        self.species.has(Trait::Were | Trait::Demon) || self.combatant.is(Quirk::HatesSilver)
    }

    pub fn hates_blessings(self) -> bool {
        self.species.has(Trait::Undead | Trait::Demon)
    }

    pub fn resists(self, what: Resistance) -> bool {
        let is_undrainable = self.species.has(Trait::Undead | Trait::Demon | Trait::Were)
            || self.combatant.is(Quirk::Undrainable);
        self.species.resists.contains(what) || (what == Resistance::Drain && is_undrainable)
    }

    /// Its level and hit points, given the level that the depth and the hero call for (`makemon`).
    pub fn level_and_hit_points(self, adjusted: i32) -> (i32, Distribution) {
        let coded = 2 * (i32::from(self.species.level) - 6);
        match self.combatant.hit_points {
            Some(roll) => (adjusted, roll.distribution()),
            None if self.species.level >= CODED_LEVEL => (coded / 4, Distribution::certain(coded)),
            None if adjusted == 0 => (0, Distribution::even(1..=4)),
            None => (adjusted, self.combatant.hit_die.distribution().times(adjusted)),
        }
    }
}
