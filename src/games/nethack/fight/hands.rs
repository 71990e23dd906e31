//! What the hero's weapon or bare hand is worth against one species (`hitval`, `dmgval`).

use super::artifacts::Power;
use super::data::{ArtifactAttack, MeleeRules, Quirk, Special, Talent, WeaponFacts, WeaponTrait};
use super::fighter::Character;
use super::foe::Opponent;
use super::skill::{Skill, SkillBonus};
use crate::games::nethack::data::{Class, Material, ObjectFacts, Things, Trait, Usage};
use crate::model::ObjectId;
use crate::random::{Distribution, Weighted};

/// Xorns, dragons, jabberwocks, nagas and giants.
const SPEARABLE: [char; 5] = ['X', 'D', 'J', 'N', 'H'];

/// A weapon as the keys describe it.
#[derive(Clone, Copy, Debug)]
pub struct Wielded {
    pub object: ObjectId,
    pub facts: WeaponFacts,
    pub artifact: Option<ArtifactAttack>,
    pub enchantment: i32,
    pub is_blessed: bool,
}

/// The hero's weapons, and his skill with them.
#[derive(Clone, Copy, Debug)]
pub struct Arms {
    pub weapon: Option<Wielded>,
    pub offhand: Option<Wielded>,
    pub skill: Skill,
    pub two_weapon_skill: Skill,
}

pub struct Hand {
    /// With skill, but not an artifact's roll.
    pub to_hit: i32,
    /// Before an artifact's part, strength, rings and skill.
    pub damage: Weighted<i32>,
    /// It is added if that roll is over 1.
    pub skill_damage: i32,
    pub can_shatter: bool,
    pub power: Option<Power>,
}

impl Wielded {
    /// Whether it is of no use at arm's length, and does a flat 1d2.
    pub fn only_bashes(&self, things: &Things) -> bool {
        let usage = things.objects[self.object].usage;
        matches!(usage, Some(Usage::Ammunition | Usage::Missile | Usage::Launcher))
            || self.facts.is(WeaponTrait::Polearm)
    }

    fn special(&self) -> Option<Special> {
        self.artifact?.special
    }

    /// `hitval`.
    fn accuracy(&self, opponent: Opponent) -> i32 {
        let Opponent { species, combatant } = opponent;
        let is_fish = species.has(Trait::Swims) && matches!(species.symbol, 'S' | ';');
        let is_rock = species.has(Trait::PassesWalls) && combatant.is(Quirk::ThickSkinned);
        let edges = [
            self.is_blessed && opponent.hates_blessings(),
            self.facts.is(WeaponTrait::Spear) && SPEARABLE.contains(&species.symbol),
            self.facts.is(WeaponTrait::Trident) && is_fish,
            self.facts.is(WeaponTrait::Pick) && is_rock,
        ];
        self.enchantment + self.facts.to_hit + 2 * edges.iter().filter(|&&edge| edge).count() as i32
    }

    /// `dmgval`. The extra dice are halved if an artifact will double them.
    fn damage(
        &self,
        object: &ObjectFacts,
        opponent: Opponent,
        is_felt: bool,
        doubles: bool,
    ) -> Distribution {
        let combatant = opponent.combatant;
        let [first, second] = if opponent.is_large() { self.facts.large } else { self.facts.small };
        let is_too_soft = object.material <= Material::Leather && combatant.is(Quirk::ThickSkinned);
        let roll = first.distribution().plus(&second.distribution());
        let roll =
            roll.map(|it| if is_felt && !is_too_soft { it + self.enchantment } else { 0 }.max(0));
        let extras = [
            (4, self.is_blessed && opponent.hates_blessings()),
            (4, self.facts.is(WeaponTrait::Axe) && combatant.is(Quirk::Wooden)),
            (20, object.material == Material::Silver && opponent.hates_silver()),
            (8, self.special() == Some(Special::Shines) && combatant.is(Quirk::HatesLight)),
        ];
        let mut extra = Distribution::certain(0);
        for (sides, _) in extras.into_iter().filter(|extra| extra.1) {
            extra = extra.plus(&Distribution::even(1..=sides));
        }
        roll.plus(&extra.map(|it| if doubles { (it + 1) / 2 } else { it }))
    }
}

/// One hero's hands against one species.
pub struct HandMaker<'a> {
    pub things: &'a Things,
    pub rules: &'a MeleeRules,
    pub character: &'a Character,
    pub arms: &'a Arms,
    pub opponent: Opponent<'a>,
}

impl HandMaker<'_> {
    pub fn main_hand(&self) -> Hand {
        self.arms.weapon.map_or_else(|| self.bare(), |weapon| self.armed(&weapon))
    }

    pub fn off_hand(&self) -> Option<Hand> {
        self.arms.offhand.map(|weapon| self.armed(&weapon))
    }

    fn bare(&self) -> Hand {
        let (sides, skill) = match self.character.has(Talent::MartialArts) {
            true => (4, self.arms.skill.in_martial_arts()),
            false => (2, self.arms.skill.with_bare_hands()),
        };
        let is_felt = !self.opponent.combatant.is(Quirk::Insubstantial);
        let skill_to_hit = if self.rules.swing.bare_hand_skill_hits { skill.to_hit } else { 0 };
        Hand {
            to_hit: skill_to_hit + self.grudge(),
            damage: Distribution::even(if is_felt { 1..=sides } else { 0..=0 }).table(),
            skill_damage: skill.damage,
            can_shatter: false,
            power: None,
        }
    }

    fn armed(&self, weapon: &Wielded) -> Hand {
        let (object, opponent) = (&self.things.objects[weapon.object], self.opponent);
        let (skill, bashes) = (self.skill(), weapon.only_bashes(self.things));
        let power = weapon.artifact.map(|it| Power::new(&it, opponent, weapon.enchantment, bashes));
        let is_silver = object.material == Material::Silver;
        let is_bane = weapon.artifact.is_some_and(|artifact| artifact.is_bane_of_the_undead());
        let is_felt = !opponent.combatant.is(Quirk::Insubstantial)
            || is_silver
            || (is_bane && self.rules.swing.banes_hurt_shades);
        let damage = if bashes {
            let sears = is_silver && opponent.hates_silver() && self.rules.swing.silver_bashes;
            let [bash, sear] = [(2, is_felt), (20, sears)]
                .map(|(sides, counts)| Distribution::even(if counts { 1..=sides } else { 0..=0 }));
            bash.plus(&sear)
        } else {
            weapon.damage(object, opponent, is_felt, power.as_ref().is_some_and(Power::doubles))
        };
        let is_heavy = weapon.facts.is(WeaponTrait::TwoHanded)
            || self.character.role.shatters == Some(weapon.object);
        Hand {
            to_hit: weapon.accuracy(opponent) + skill.to_hit + self.grudge(),
            damage: damage.table(),
            skill_damage: if bashes { 0 } else { skill.damage },
            can_shatter: is_heavy
                && !bashes
                && object.class == Class::Weapon
                && self.arms.skill >= Skill::Skilled
                && self.arms.offhand.is_none()
                && weapon.special() != Some(Special::Cleaves),
            power,
        }
    }

    fn skill(&self) -> SkillBonus {
        let Arms { skill, two_weapon_skill, offhand, .. } = self.arms;
        match offhand {
            Some(_) => skill.min(two_weapon_skill).with_two_weapons(),
            None => skill.with_a_weapon(),
        }
    }

    fn grudge(&self) -> i32 {
        i32::from(self.character.has(Talent::HuntsOrcs) && self.opponent.species.has(Trait::Orc))
    }
}
