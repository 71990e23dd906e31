//! The rows of `monsters.csv`, and how depth picks and strengthens them.

use super::AMULET_DEPTH;
use super::roll::{Swings, dice};
use crate::games::layers::{Fields, Read, words};
use crate::model::{Id, MonsterId};
use crate::random::Distribution;

/// One for each letter.
pub const RANKS: i32 = 26;

#[derive(Clone, Debug)]
pub struct Species {
    pub name: String,
    pub symbol: char,
    pub level: i32,
    pub armor_class: i32,
    pub damage: Swings,
    pub experience: i32,
    pub carries: u8,
    pub wanders: bool,
    pub temper: Temper,
    pub invisible: bool,
    pub erratic: u8,
    pub special: Option<Special>,
}

words! {
    pub enum Temper { Calm, Mean, Greedy }

    pub enum Special {
        Sting, Flame, Freeze, Squeeze, StealGold, StealMagic, Disguise, Rust, Gaze, DrainLife,
        DrainLevel,
    }
}

impl Temper {
    /// The chance that one shake wakes a sleeper (`wake_monster`).
    pub fn wakes(self, stealth: bool) -> f64 {
        match self {
            Self::Greedy => 1.0,
            Self::Mean if !stealth => 2.0 / 3.0,
            Self::Mean | Self::Calm => 0.0,
        }
    }
}

/// A species as it is made at one depth (`new_monster`).
#[derive(Clone, Copy, Debug)]
pub struct Monster<'s> {
    pub species: &'s Species,
    pub level: i32,
    pub armor_class: i32,
}

impl Species {
    pub fn read(name: &str, row: &mut Fields) -> Read<Self> {
        Ok(Self {
            name: name.to_owned(),
            symbol: row.get("symbol")?,
            level: row.within("level", 1..=100)?,
            armor_class: row.within("armor_class", -99..=99)?,
            damage: row.get("damage")?,
            experience: row.within("experience", 0..=1_000_000)?,
            carries: row.within("carries", 0..=100)? as u8,
            wanders: row.get("wanders")?,
            temper: row.get("temper")?,
            invisible: row.get("invisible")?,
            erratic: row.within("erratic", 0..=100)? as u8,
            special: row.optional("special")?,
        })
    }

    pub fn at(&self, depth: i32) -> Monster<'_> {
        let extra = (depth - AMULET_DEPTH).max(0);
        Monster { species: self, level: self.level + extra, armor_class: self.armor_class - extra }
    }

    pub fn pack_chance(&self) -> f64 {
        f64::from(self.carries) / 100.0
    }
}

impl Monster<'_> {
    pub fn hit_points(self) -> Distribution {
        dice(self.level, 8)
    }

    /// What killing one that was made with `hp` is worth (`exp_add`).
    pub fn experience(self, hp: i32) -> i32 {
        let for_hp = match self.level {
            ..=1 => hp / 8,
            2..=6 => hp / 6,
            7..=9 => hp / 6 * 4,
            10.. => hp / 6 * 20,
        };
        self.species.experience + 10 * (self.level - self.species.level) + for_hp
    }
}

/// The species that a depth holds, each with its chance (`randmonster`).
pub fn natives(depth: i32) -> Vec<(MonsterId, f64)> {
    let near = Distribution::even(depth - 5..=depth + 4);
    let within_the_table = |(rank, chance)| {
        let ranks = match rank {
            ..1 => 1..=5,
            1..=RANKS => rank..=rank,
            _ => RANKS - 4..=RANKS,
        };
        Distribution::even(ranks).scaled(chance).collect::<Vec<_>>()
    };
    let ranks: Distribution = near.iter().flat_map(within_the_table).collect();
    ranks.iter().map(|(rank, chance)| (MonsterId::at(rank as usize - 1), chance)).collect()
}
