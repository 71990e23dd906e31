//! One attack, and one saving throw (`roll_em`, `swing`, `save`).

use super::data::RogueData;
use super::hero::{Bonuses, Weapon};
use super::monsters::Monster;
use super::objects::Power;
use super::rings::Rings;
use super::roll::{Roll, dice};
use crate::random::{Distribution, Weighted};

/// The bonus to hit a hero who cannot move. Monsters are woken first, so never suffer it.
const HELPLESS: i32 = 4;

/// Everything that the attacker brings.
#[derive(Clone, Debug)]
pub struct Attack {
    level: i32,
    bonuses: Bonuses,
    /// The damage dice of each swing.
    swings: Vec<Distribution>,
}

/// What came of an attack. A hit may do no damage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strike {
    pub landed: bool,
    pub damage: u8,
}

impl Strike {
    pub const MISS: Self = Self { landed: false, damage: 0 };
}

/// What the hero attacks with.
#[derive(Clone, Copy, Debug)]
pub enum Means {
    Wielded(Option<Weapon>),
    /// A missile, and what he holds as he throws it.
    Thrown(Weapon, Option<Weapon>),
}

impl Attack {
    /// `strength` includes rings.
    pub fn of_hero(
        data: &RogueData,
        level: i32,
        strength: i32,
        means: Means,
        rings: &Rings,
    ) -> Self {
        let of_rings = Bonuses {
            hit: rings.total(Power::Dexterity),
            damage: rings.total(Power::IncreaseDamage),
        };
        let (roll, bonuses) = match means {
            Means::Wielded(None) => (None, [Bonuses::default(); 2]),
            Means::Wielded(Some(weapon)) => {
                (data.objects[weapon.kind].wielded.as_ref(), [weapon.bonuses, of_rings])
            }
            Means::Thrown(missile, held) => {
                let launcher = held.filter(|held| held.launches(data, missile));
                let of_launcher = launcher.map(|launcher| launcher.bonuses).unwrap_or_default();
                (data.objects[missile.kind].thrown.as_ref(), [missile.bonuses, of_launcher])
            }
        };
        let bonuses = bonuses.into_iter().fold(of_strength(strength), |sum, bonus| Bonuses {
            hit: sum.hit + bonus.hit,
            damage: sum.damage + bonus.damage,
        });
        let fists = || dice(1, 4);
        Self { level, bonuses, swings: vec![roll.map_or_else(fists, Roll::spread)] }
    }

    pub fn of_monster(monster: Monster, helpless: bool) -> Self {
        let bonuses = Bonuses { hit: if helpless { HELPLESS } else { 0 }, damage: 0 };
        let swings = monster.species.damage.0.iter().map(Roll::spread).collect();
        Self { level: monster.level, bonuses, swings }
    }

    /// Each result, with its chance. The swings hit or miss separately.
    pub fn results(&self, armor_class: i32) -> Vec<(Strike, f64)> {
        let needed = 20 - self.level - armor_class - self.bonuses.hit;
        let hit = f64::from(20 - needed.clamp(0, 20)) / 20.0;
        let (mut total, mut all_miss) = (Distribution::certain(0), 1.0);
        for dice in &self.swings {
            total = total.plus(&dice.map(|roll| (roll + self.bonuses.damage).max(0)).or_zero(hit));
            all_miss *= 1.0 - hit;
        }
        let landed = total.iter().map(|(damage, chance)| {
            let strike = Strike { landed: true, damage: damage as u8 };
            (strike, if damage == 0 { chance - all_miss } else { chance })
        });
        landed.chain([(Strike::MISS, all_miss)]).collect()
    }

    pub fn table(&self, armor_class: i32) -> Weighted<Strike> {
        Weighted::new(self.results(armor_class)).expect("the chances add up to 1")
    }
}

impl Weapon {
    pub fn launches(self, data: &RogueData, missile: Self) -> bool {
        data.objects[missile.kind].launcher.as_ref() == Some(&data.objects[self.kind].name)
    }
}

/// `str_plus` and `add_dam`.
pub fn of_strength(strength: i32) -> Bonuses {
    let (hit, damage) = match strength {
        ..=6 => (strength - 7, strength - 7),
        7..=15 => (0, 0),
        16 => (0, 1),
        17 => (1, 1),
        18 => (1, 2),
        19..=20 => (1, 3),
        21 => (2, 4),
        22..=30 => (2, 5),
        31.. => (3, 6),
    };
    Bonuses { hit, damage }
}

/// The chance that a hero of this level resists poison.
pub fn saves_against_poison(level: i32) -> f64 {
    saves(level, 0)
}

/// The same for magic, against which rings of protection help.
pub fn saves_against_magic(level: i32, rings: &Rings) -> f64 {
    saves(level, 3 - rings.total(Power::Protection))
}

fn saves(level: i32, difficulty: i32) -> f64 {
    let needed = 14 + difficulty - level / 2;
    f64::from(21 - needed.clamp(1, 21)) / 20.0
}
