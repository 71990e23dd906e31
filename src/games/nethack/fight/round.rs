//! The monster's move: each of its attacks in turn (`mattacku`, `getmattk`, `gazemu`, `explmu`).

use super::blows::ReadyAttack;
use super::data::{AttackType, DamageType};
use super::duel::{Duel, Ending, Flow, half};
use super::fighter::Hold;
use std::ops::ControlFlow::{Break, Continue};

/// What each of a round's attacks must roll under.
#[inline(always)]
pub fn round_to_hit(armor: i32, level: i32, is_helpless: bool) -> i32 {
    (10 + armor + level + 4 * i32::from(is_helpless)).max(1)
}

impl Duel<'_> {
    #[inline(always)]
    pub fn foe_moves(&mut self) -> Flow {
        if self.foe.is_stunned && self.dice.one_in(10) {
            self.foe.is_stunned = false;
        }
        match &self.matchup.flurry {
            Some(flurry) if self.hero.helpless == 0 && self.foe.level == flurry.level => {
                self.flurry(flurry)
            }
            _ => self.attack_round(),
        }
    }

    /// A negative armor class counts as a roll of itself, made once for the round.
    #[inline]
    pub fn attack_round(&mut self) -> Flow {
        let ac = self.matchup.character.ac;
        let armor = if ac < 0 { -self.dice.die(-ac) } else { ac };
        let to_hit = round_to_hit(armor, self.foe.level, self.hero.helpless > 0);
        self.attack_with(&self.matchup.attacks, to_hit)
    }

    #[inline(never)]
    pub fn attack_with(&mut self, attacks: &[ReadyAttack], to_hit: i32) -> Flow {
        let mut in_a_row = 0;
        for attack in attacks {
            let lands = match attack.is_simple && !self.hero.is_engulfed() {
                true => self.lunge(attack, to_hit)?,
                false => self.attack(attack, to_hit, in_a_row)?,
            };
            in_a_row = if lands { in_a_row + 1 } else { 0 };
            if self.hero.helpless > 0 && lands {
                self.rouse();
            }
        }
        Continue(())
    }

    /// An attack that has to roll to hit. Returns whether it landed.
    #[inline(always)]
    fn lunge(&mut self, attack: &ReadyAttack, to_hit: i32) -> Flow<bool> {
        let mut hand = self.dice.handful();
        if to_hit <= hand.between(1, attack.die) {
            return Continue(false);
        }
        self.hit(attack, attack.blows.draw_last(hand))?;
        Continue(true)
    }

    /// Any other attack. `in_a_row` of those just before it landed.
    #[inline]
    fn attack(&mut self, attack: &ReadyAttack, to_hit: i32, in_a_row: u32) -> Flow<bool> {
        match attack.means {
            AttackType::Engulf => self.engulf(attack, to_hit),
            _ if self.hero.is_engulfed() => Continue(false),
            AttackType::Weapon => {
                let weapon = self.foe.weapon.map_or(0, |it| it.facts.to_hit + it.enchantment);
                self.lunge(attack, to_hit + weapon)
            }
            AttackType::Hug if in_a_row >= 2 || self.hero.hold == Hold::Stuck => {
                let blow = attack.blows.draw(&mut self.dice);
                self.hit(attack, blow).map_continue(|()| true)
            }
            AttackType::Gaze => self.gaze(attack).map_continue(|()| false),
            AttackType::Explode => self.explode(attack).map_continue(|()| false),
            _ => Continue(false),
        }
    }

    /// One hit in ten wakes a sleeper, from the turn after he fell asleep.
    fn rouse(&mut self) {
        let is_asleep = self.hero.asleep_since.is_some_and(|since| since < self.counts.turns);
        if is_asleep && self.dice.one_in(10) {
            self.hero.helpless = 1;
        }
    }

    fn gaze(&mut self, attack: &ReadyAttack) -> Flow {
        if self.foe.is_cancelled || self.foe.resting > 0 || self.dice.one_in(5) {
            return Continue(());
        }
        let rolled = attack.roll(&mut self.dice);
        match attack.damage {
            DamageType::Confusion => self.hero.confused += rolled as u32,
            DamageType::Stun => self.hero.stunned += rolled as u32,
            _ if self.resists(attack.damage) => return Continue(()),
            _ => return self.hurt(rolled),
        }
        self.foe.resting = (rolled + self.dice.below(6)) as u32;
        Continue(())
    }

    fn explode(&mut self, attack: &ReadyAttack) -> Flow {
        if self.foe.is_cancelled {
            return Continue(());
        }
        if attack.damage.element().is_some_and(|element| !self.hero.has(element)) {
            let blast = attack.roll(&mut self.dice);
            let ducks = self.hero.dexterity() > self.dice.die(20);
            self.hurt(self.halved_element(if ducks { half(blast) } else { blast }))?;
        }
        Break(Ending::Win)
    }

    #[inline(always)]
    pub fn resists(&self, damage: DamageType) -> bool {
        damage.element().is_some_and(|element| self.hero.has(element))
    }
}
