//! What a monster's hit does, by its type of damage (`hitmu`, `poisoned`). `blows.rs` has the chance
//! of each effect.

use super::blows::{Blow, ReadyAttack};
use super::data::{AttackType, DamageType, Defense};
use super::duel::{Duel, Flow};
use super::fighter::{Attribute, Hold};
use std::ops::ControlFlow::Continue;

/// A negative armor class takes a roll of itself off a hit, which still does 1 if it did anything.
#[inline(always)]
pub fn through_armor(damage: i32, armor_roll: i32) -> i32 {
    (damage - armor_roll).max(damage.min(1))
}

impl Duel<'_> {
    #[inline(always)]
    pub fn hit(&mut self, attack: &ReadyAttack, blow: Blow) -> Flow {
        self.counts.landed += 1;
        let damage = if blow.is_plain { blow.rolled.into() } else { self.damage_of(attack, blow)? };
        self.hurt_through_armor(damage)
    }

    #[inline(always)]
    pub fn hurt_through_armor(&mut self, damage: i32) -> Flow {
        let ac = self.matchup.character.ac;
        let damage = if ac < 0 { through_armor(damage, self.dice.die(-ac)) } else { damage };
        self.hurt(self.halved(damage))
    }

    /// What is left of the roll once the effect has come or failed.
    #[inline(never)]
    fn damage_of(&mut self, attack: &ReadyAttack, blow: Blow) -> Flow<i32> {
        let (rolled, is_cancelled) = (blow.rolled.into(), self.foe.is_cancelled);
        Continue(match attack.damage {
            DamageType::Physical => self.physical(attack.means, rolled),
            _ if is_cancelled && attack.turns_physical => self.physical(attack.means, rolled),
            damage if blow.takes_effect && !is_cancelled => self.effect(damage, rolled)?,
            DamageType::Wrap if self.hero.hold != Hold::Stuck => 0,
            damage if damage.is_all_effect() => 0,
            _ => rolled,
        })
    }

    /// A weapon adds its damage to the small, and a hug takes hold half the time.
    #[inline]
    fn physical(&mut self, means: AttackType, rolled: i32) -> i32 {
        match (means, &self.foe.weapon) {
            (AttackType::Weapon, Some(weapon)) => {
                let [first, second] = weapon.facts.small;
                let weapon_roll = first.roll(&mut self.dice) + second.roll(&mut self.dice);
                (rolled + (weapon_roll + weapon.enchantment).max(0)).max(1)
            }
            (AttackType::Hug, _) if self.dice.one_in(2) => {
                self.hero.hold = Hold::Stuck;
                rolled
            }
            _ => rolled,
        }
    }

    #[inline]
    fn effect(&mut self, damage: DamageType, rolled: i32) -> Flow<i32> {
        use DamageType::*;
        match damage {
            Fire | Cold | Shock | Acid if self.resists(damage) => return Continue(0),
            Stun => return Continue(self.stun(rolled)),
            Confusion => return Continue(self.confuse(rolled)),
            Poison => self.poison(Attribute::Strength)?,
            PoisonDexterity => self.poison(Attribute::Dexterity)?,
            PoisonConstitution => self.poison(Attribute::Constitution)?,
            DrainLife => self.drain_life()?,
            Sleep => self.lull(),
            Paralysis => self.paralyze(),
            Slow => self.slow(),
            Stick | Wrap => self.hero.hold = Hold::Stuck,
            _ => {}
        }
        Continue(rolled)
    }

    fn poison(&mut self, attribute: Attribute) -> Flow {
        if self.hero.has(Defense::Poison) {
            return Continue(());
        }
        self.counts.doses += 1;
        let damage = match self.dice.die(30) {
            1 => self.hero.hp,
            2..=6 => {
                let points = self.matchup.rules().attack.poison_loss.roll(&mut self.dice);
                self.hero.weaken(&self.matchup.character, attribute, points);
                0
            }
            _ => {
                let rolled = self.dice.between(6, 15);
                self.halved_element(rolled)
            }
        };
        self.hurt(damage)
    }

    fn drain_life(&mut self) -> Flow {
        match self.hero.xl {
            _ if self.hero.has(Defense::Drain) => {}
            1 => self.hurt(self.hero.hp)?,
            _ => self.hero.lose_level(&self.matchup.character, &mut self.dice),
        }
        Continue(())
    }

    fn lull(&mut self) {
        if self.hero.helpless == 0 && !self.hero.has(Defense::Sleep) {
            self.hero.freeze(self.dice.die(10));
            self.hero.asleep_since = Some(self.counts.turns);
        }
    }

    fn paralyze(&mut self) {
        if self.hero.helpless == 0 && !self.hero.has(Defense::FreeAction) {
            self.hero.freeze(self.dice.die(10));
        }
    }

    fn slow(&mut self) {
        self.hero.is_slowed = true;
        self.hero.refresh(&self.matchup.character);
    }

    fn stun(&mut self, rolled: i32) -> i32 {
        self.hero.stunned += rolled as u32;
        rolled / 2
    }

    fn confuse(&mut self, rolled: i32) -> i32 {
        if self.foe.resting == 0 {
            self.hero.confused += rolled as u32;
            self.foe.resting = (rolled + self.dice.below(6)) as u32;
        }
        0
    }
}
