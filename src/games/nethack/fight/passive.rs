//! How a monster answers a swing: its passive attack (`passive`), and its end (`corpse_chance`).

use super::data::{Attack, DamageType, Defense, Quirk};
use super::duel::{Duel, Ending, Flow};
use std::ops::ControlFlow::{Break, Continue};

/// The turns for which a floating eye freezes a hero of Wisdom 12 or less, one time in four.
const LONGEST_STARE: i32 = 127;

impl Duel<'_> {
    #[inline(always)]
    pub fn answer(&mut self, was_hurt: bool) -> Flow {
        if let Some(passive) = &self.matchup.passive {
            self.passive(passive, was_hurt)?;
        }
        if self.foe.hp > 0 {
            return Continue(());
        }
        if let Some(burst) = &self.matchup.burst {
            let blast = burst.roll.roll(&mut self.dice);
            self.hurt(self.halved(blast))?;
        }
        Break(Ending::Win)
    }

    #[inline(never)]
    fn passive(&mut self, attack: &Attack, was_hurt: bool) -> Flow {
        let element = match attack.damage {
            // These two work even if it is dead or cancelled.
            DamageType::Acid if was_hurt && self.dice.one_in(2) => Defense::Acid,
            DamageType::MagicMissile => Defense::Magic,
            _ if self.foe.hp <= 0 || self.foe.is_cancelled || self.dice.one_in(3) => {
                return Continue(());
            }
            DamageType::Fire => Defense::Fire,
            DamageType::Cold => Defense::Cold,
            DamageType::Shock => Defense::Shock,
            DamageType::Paralysis => return self.transfix(attack),
            DamageType::Stun => return self.daze(attack),
            _ => return Continue(()),
        };
        if self.hero.has(element) {
            return Continue(());
        }
        let damage = self.passive_roll(attack);
        if element == Defense::Cold {
            // It feeds on his warmth.
            self.foe.hp += damage / 2;
            self.foe.max_hp = self.foe.max_hp.max(self.foe.hp);
        }
        self.hurt(damage)
    }

    fn transfix(&mut self, attack: &Attack) -> Flow {
        let is_gaze = self.matchup.combatant.is(Quirk::Stares);
        if self.hero.has(Defense::FreeAction) || (is_gaze && self.hero.has(Defense::Reflection)) {
            return Continue(());
        }
        let is_longest = is_gaze && self.dice.one_in(4);
        let turns = if is_longest { LONGEST_STARE } else { self.passive_roll(attack) };
        self.hero.freeze(turns);
        Continue(())
    }

    fn daze(&mut self, attack: &Attack) -> Flow {
        if self.hero.stunned == 0 {
            self.hero.stunned = self.passive_roll(attack) as u32;
        }
        Continue(())
    }

    fn passive_roll(&mut self, attack: &Attack) -> i32 {
        let rolls = if attack.is_by_level { self.foe.level + 1 } else { 1 };
        (0..rolls).map(|_| attack.roll.roll(&mut self.dice)).sum()
    }
}
