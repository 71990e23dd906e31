//! The hero in a duel: what he was given, and what becomes of him.

use super::data::{Defense, Heritage, Talent};
use super::strength::Strength;
use crate::games::layers::words;
use crate::random::Dice;
use enumset::EnumSet;

const LEAST_ATTRIBUTE: i32 = 3;

words! {
    pub enum Speed {
        Normal,
        /// Intrinsic, and so a slowing touch ends it.
        Fast,
        /// From boots.
        VeryFast,
    }
}

/// The hero as the keys describe him, but for his weapons.
#[derive(Clone, Debug)]
pub struct Character {
    pub role: Heritage,
    pub race: Heritage,
    pub xl: i32,
    pub hp: i32,
    pub max_hp: i32,
    pub strength: Strength,
    pub dexterity: i32,
    pub constitution: i32,
    /// What his weapon holds it at.
    pub fixed_constitution: Option<i32>,
    pub luck: i32,
    pub ac: i32,
    pub magic_cancellation: i32,
    pub wears_suit: bool,
    pub is_armed: bool,
    /// In place of the innate one.
    pub speed: Option<Speed>,
    /// Besides the innate ones.
    pub resists: EnumSet<Defense>,
    pub ring_hit: i32,
    pub ring_damage: i32,
}

impl Character {
    pub fn has(&self, talent: Talent) -> bool {
        (self.role.talents | self.race.talents).contains(talent)
    }

    pub fn innate_speed(&self, xl: i32) -> Speed {
        let is_fast = self.role.is_fast_at(xl) || self.race.is_fast_at(xl);
        if is_fast { Speed::Fast } else { Speed::Normal }
    }

    pub fn innate_resists(&self, xl: i32) -> EnumSet<Defense> {
        self.role.resists_at(xl) | self.race.resists_at(xl)
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Attribute {
    Strength,
    Dexterity,
    Constitution,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hold {
    Free,
    Stuck,
    /// For so many more of the monster's attacks.
    Engulfed(i32),
}

#[derive(Clone, Copy, Debug)]
pub struct Fighter {
    pub hp: i32,
    pub max_hp: i32,
    /// Every fall in his hit points so far.
    pub lost: i32,
    pub xl: i32,
    /// By [`Attribute`].
    attributes: [i32; 3],
    pub is_slowed: bool,
    pub hold: Hold,
    /// The turns that are left of each.
    pub helpless: u32,
    pub stunned: u32,
    pub confused: u32,
    /// The turn on which he fell asleep, if that is why he is helpless.
    pub asleep_since: Option<u32>,
    // The rest follows from the above: see `refresh`.
    pub speed: Speed,
    defenses: EnumSet<Defense>,
    pub to_hit: i32,
    pub damage_bonus: i32,
    /// The turns from one natural healing to the next.
    pub healing_period: u32,
}

impl Fighter {
    pub fn new(character: &Character) -> Self {
        let mut hero = Self {
            hp: character.hp,
            max_hp: character.max_hp,
            lost: 0,
            xl: character.xl,
            attributes: [character.strength.0, character.dexterity, character.constitution],
            is_slowed: false,
            hold: Hold::Free,
            helpless: 0,
            stunned: 0,
            confused: 0,
            asleep_since: None,
            speed: Speed::Normal,
            defenses: EnumSet::new(),
            to_hit: 0,
            damage_bonus: 0,
            healing_period: 1,
        };
        hero.refresh(character);
        hero
    }

    /// Works out what follows from his level and attributes (`adjabil`, `find_roll_to_hit`, `abon`).
    pub fn refresh(&mut self, character: &Character) {
        let (xl, strength) = (self.xl, Strength(self.attributes[Attribute::Strength as usize]));
        self.defenses = character.resists | character.innate_resists(xl);
        self.speed = match character.speed.unwrap_or_else(|| character.innate_speed(xl)) {
            Speed::Fast if self.is_slowed => Speed::Normal,
            speed => speed,
        };
        let dexterity = match self.dexterity() {
            ..4 => -3,
            4..6 => -2,
            6..8 => -1,
            8..14 => 0,
            nimble => nimble - 14,
        };
        let monk = match character.has(Talent::Unarmored) {
            true if character.wears_suit => -20,
            true if !character.is_armed => xl / 3 + 2,
            _ => 0,
        };
        let attributes = strength.to_hit() + dexterity + i32::from(xl < 3);
        self.to_hit = 1 + xl + character.luck + attributes + monk + character.ring_hit;
        self.damage_bonus = strength.damage() + character.ring_damage;
        self.healing_period = if xl > 9 { 3 } else { 42 / (xl as u32 + 2) + 1 };
    }

    #[inline(always)]
    pub fn has(&self, defense: Defense) -> bool {
        self.defenses.contains(defense)
    }

    #[inline(always)]
    pub fn is_engulfed(&self) -> bool {
        matches!(self.hold, Hold::Engulfed(_))
    }

    #[inline]
    pub fn dexterity(&self) -> i32 {
        self.attributes[Attribute::Dexterity as usize]
    }

    #[inline]
    pub fn constitution(&self, character: &Character) -> i32 {
        character.fixed_constitution.unwrap_or(self.attributes[Attribute::Constitution as usize])
    }

    pub fn attribute_points(&self) -> i32 {
        self.attributes.iter().sum()
    }

    #[inline(always)]
    pub fn heal(&mut self, points: i32) {
        self.hp = self.max_hp.min(self.hp + points);
    }

    /// The healing of one turn (`moveloop`). `is_due` once in each period.
    #[inline(always)]
    pub fn recover(&mut self, character: &Character, is_due: bool, dice: &mut Dice) {
        if self.xl > 9 && is_due && self.constitution(character) > 12 {
            self.heal(dice.die(self.constitution(character)).min(self.xl - 9));
        } else {
            self.heal(i32::from(is_due | self.has(Defense::Regeneration)));
        }
    }

    /// Paralysis does not add up: the longer one holds (`nomul`).
    #[inline]
    pub fn freeze(&mut self, turns: i32) {
        if turns as u32 >= self.helpless {
            (self.helpless, self.asleep_since) = (turns as u32, None);
        }
    }

    /// `adjattrib`.
    pub fn weaken(&mut self, character: &Character, attribute: Attribute, points: i32) {
        let value = &mut self.attributes[attribute as usize];
        *value = LEAST_ATTRIBUTE.max(*value - points);
        self.refresh(character);
    }

    /// Takes a level that is not his last, and a fresh roll of its hit points (`losexp`, `newhp`).
    pub fn lose_level(&mut self, character: &Character, dice: &mut Dice) {
        self.xl -= 1;
        let is_late = character.role.late.is_some_and(|late| self.xl >= late);
        let mut gain =
            |from: &Heritage| if is_late { from.late_gain } else { from.gain }.roll(dice);
        let constitution = match self.constitution(character) {
            ..=3 => -2,
            4..=6 => -1,
            7..=14 => 0,
            15..=16 => 1,
            17 => 2,
            18 => 3,
            _ => 4,
        };
        let points = (gain(&character.role) + gain(&character.race) + constitution).max(1);
        let fall = points.min(self.hp - 1);
        self.max_hp = (self.max_hp - points).max(1);
        self.hp -= fall;
        self.lost += fall;
        self.refresh(character);
    }
}
