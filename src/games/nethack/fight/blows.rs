//! A monster's attacks, worked out so that one draw settles each.

use super::data::{Attack, AttackType, DamageType, MeleeRules};
use crate::random::{Dice, Weighted};

pub struct ReadyAttack {
    pub means: AttackType,
    pub damage: DamageType,
    /// Each blow that it can land, with its chance; and the same as a table.
    pub chances: Vec<(Blow, f64)>,
    pub blows: Weighted<Blow>,
    /// The most that it can roll.
    pub most: i32,
    /// The sides of its roll to hit: 20 for a monster's first attack, and one more for each after.
    pub die: i32,
    /// Whether it needs only that roll: it is a claw, a bite or the like.
    pub is_simple: bool,
    /// Whether it is a plain weapon attack once the monster is cancelled (`getmattk`).
    pub turns_physical: bool,
}

/// The rolls of an attack that lands.
#[derive(Clone, Copy, Debug)]
pub struct Blow {
    pub rolled: u16,
    /// Whether the effect of its type of damage comes, unless the monster is cancelled.
    pub takes_effect: bool,
    /// Whether it does its roll and nothing else.
    pub is_plain: bool,
}

impl ReadyAttack {
    pub fn all(attacks: &[Attack], rules: &MeleeRules, magic_cancellation: i32) -> Vec<Self> {
        use AttackType::*;
        let is_plain_weapon = |it: &Attack| (it.means, it.damage) == (Weapon, DamageType::Physical);
        let can_turn =
            rules.attack.cancelled_use_weapons && !attacks.get(1).is_some_and(is_plain_weapon);
        let ready = |(attack, place): (&Attack, i32)| {
            let chances = blows(attack, effect_chance(attack.damage, rules, magic_cancellation));
            Self {
                means: attack.means,
                damage: attack.damage,
                blows: Weighted::new(chances.iter().copied()).expect("the chances add up to 1"),
                chances,
                most: *attack.roll.range().end(),
                die: 20 + place,
                is_simple: (Claw | Bite | Kick | Butt | Touch | Sting | Tentacle)
                    .contains(attack.means),
                turns_physical: can_turn && (place, attack.means) == (0, Weapon),
            }
        };
        attacks.iter().zip(0..).map(ready).collect()
    }

    /// Its roll alone, for an attack that has its own rule for the rest.
    #[inline]
    pub fn roll(&self, dice: &mut Dice) -> i32 {
        self.blows.draw(dice).rolled.into()
    }
}

/// That a hit has its effect (`hitmu`). Magic cancellation stops some of most kinds.
pub fn effect_chance(damage: DamageType, rules: &MeleeRules, magic_cancellation: i32) -> f64 {
    use DamageType::*;
    let unwarded = (1.0 - f64::from(magic_cancellation) * rules.attack.cancellation.get()).max(0.0);
    match damage {
        Fire | Cold | Shock | Stick => unwarded,
        Paralysis | DrainLife => unwarded / 3.0,
        Slow => unwarded / 4.0,
        Sleep => unwarded / 5.0,
        Poison | PoisonDexterity | PoisonConstitution => unwarded / 8.0,
        Acid => 1.0 / 3.0,
        Stun | Confusion => 1.0 / 4.0,
        Wrap => 1.0 / 10.0,
        _ => 0.0,
    }
}

fn blows(attack: &Attack, effect: f64) -> Vec<(Blow, f64)> {
    let adds_more = (AttackType::Weapon | AttackType::Hug).contains(attack.means);
    let is_plain =
        !adds_more && !attack.damage.is_all_effect() && attack.damage != DamageType::Wrap;
    let mut blows = Vec::new();
    for (rolled, chance) in attack.roll.distribution().iter() {
        let blow = Blow { rolled: rolled as u16, takes_effect: false, is_plain };
        blows.push((blow, chance * (1.0 - effect)));
        blows.push((Blow { takes_effect: true, is_plain: false, ..blow }, chance * effect));
    }
    blows
}
