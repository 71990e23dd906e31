//! The two sides of a duel, and the odds of each one's move.

use super::AMULET_DEPTH;
use super::combat::{Attack, Means, Strike, saves_against_magic};
use super::data::RogueData;
use super::hero::{self, Armor, STARTING_WEAPON, STRENGTHS, WEAPON, Weapon};
use super::monsters::{Monster, Special};
use super::objects::Power;
use super::rings::Rings;
use super::roll::dice;
use crate::model::{Form, Key, MonsterId, Refusal};
use crate::random::Weighted;
use std::sync::Arc;

/// Armor rusts no further than this armor class.
const RUSTED_THROUGH: i32 = 9;

/// Who fights whom.
pub struct Matchup {
    data: Arc<RogueData>,
    species: MonsterId,
    depth: i32,
    pub level: i32,
    pub hp: i32,
    /// With rings.
    strength: i32,
    armor: Armor,
    weapon: Option<Weapon>,
    pub rings: Rings,
    pub asleep: bool,
    pub never_slept: bool,
}

impl Matchup {
    pub fn read(data: &Arc<RogueData>, form: &mut Form) -> Result<Self, Refusal> {
        let (species, depth) = (hero::monster(form)?, hero::depth(form)?);
        let (level, hp) = (hero::level(form)?, hero::hit_points(form)?);
        let (strength, armor) = (hero::strength(form)?, Armor::read(data, form)?);
        let weapon = Weapon::read(data, form, WEAPON, STARTING_WEAPON)?;
        let rings = Rings::read(data, form)?;
        let asleep = form.yes_no(Key("asleep", "whether the monster starts asleep"), false)?;
        let meaning =
            "as in a new game, monsters get +4 to hit until he first wakes from something";
        let never_slept = form.yes_no(Key("never_slept", meaning), false)?;
        let strength = hero::strength_with(strength, &rings);
        hero::note_hit_points(form, level);
        if depth <= AMULET_DEPTH {
            form.remarks.unused(&["depth"]);
        }
        Ok(Self {
            data: data.clone(),
            species,
            depth,
            level,
            hp,
            strength,
            armor,
            weapon,
            rings,
            asleep,
            never_slept,
        })
    }

    pub fn monster(&self) -> Monster<'_> {
        self.data.monsters[self.species].at(self.depth)
    }

    /// The hero's level and strength at first, and after each time that the monster saps one.
    pub fn decline(&self) -> Vec<(i32, i32)> {
        let Self { level, strength, .. } = *self;
        match self.monster().species.special {
            Some(Special::Sting) if !self.rings.has(Power::SustainStrength) => {
                (*STRENGTHS.start()..=strength).rev().map(|strength| (level, strength)).collect()
            }
            // A hero drained to level 1 still has experience to lose; one who starts there has not.
            Some(Special::DrainLevel) if level > 1 => {
                (1..=level).rev().chain([1]).map(|level| (level, strength)).collect()
            }
            _ => vec![(level, strength)],
        }
    }

    /// His armor class with rings at first, and after each time that the monster rusts his armor.
    pub fn armor_classes(&self) -> impl Iterator<Item = i32> {
        let rusts = self.monster().species.special == Some(Special::Rust)
            && self.armor.rusts
            && !self.rings.has(Power::MaintainArmor);
        let best = self.armor.class;
        let worst = if rusts { best.max(RUSTED_THROUGH) } else { best };
        (best..=worst).map(|class| class - self.rings.total(Power::Protection))
    }

    pub fn hero_attack(&self, level: i32, strength: i32) -> Weighted<Strike> {
        Attack::of_hero(&self.data, level, strength, Means::Wielded(self.weapon), &self.rings)
            .table(self.monster().armor_class)
    }

    /// All that the monster may do with one move (`do_chase`).
    pub fn monster_move(&self, armor_class: i32, helpless: bool) -> Weighted<Strike> {
        let species = self.monster().species;
        // One random step in nine is onto the hero, and so an attack all the same.
        let strays = f64::from(species.erratic) / 100.0 * 8.0 / 9.0;
        let flame = self.data.rules.flame.get().min(1.0 - strays);
        let breathes = if species.special == Some(Special::Flame) { flame } else { 0.0 };
        let mut moves = Attack::of_monster(self.monster(), helpless).results(armor_class);
        moves.iter_mut().for_each(|entry| entry.1 *= 1.0 - strays - breathes);
        moves.push((Strike::MISS, strays));
        if breathes > 0.0 {
            let flame = dice(6, 6).or_zero(1.0 - saves_against_magic(self.level, &self.rings));
            let burn = |(damage, chance)| (Strike { landed: false, damage: damage as u8 }, chance);
            moves.extend(flame.scaled(breathes).map(burn));
        }
        Weighted::new(moves).expect("the chances add up to 1")
    }
}
