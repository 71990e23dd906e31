//! The hero's move (`domove`, `hitum`, `known_hitum`, `hmon_hitmon`).

use super::data::Quirk;
use super::duel::{Duel, Flow};
use super::fighter::Hold;
use super::hands::Hand;
use std::ops::ControlFlow::Continue;

impl Duel<'_> {
    /// A forced attack, which a stunned or confused hero may aim at the wrong square.
    #[inline(always)]
    pub fn hero_moves(&mut self) -> Flow {
        let is_reeling = self.hero.stunned > 0 || (self.hero.confused > 0 && self.dice.one_in(5));
        if is_reeling && !self.hero.is_engulfed() && !self.dice.one_in(8) {
            if self.hero.hold == Hold::Stuck && self.dice.chance(3, 40) {
                self.hero.hold = Hold::Free;
            }
            return Continue(());
        }
        self.swing()
    }

    #[inline(always)]
    pub fn swing(&mut self) -> Flow {
        let matchup = self.matchup;
        let has_hurt = self.strike(&matchup.main_hand, matchup.following_hand.as_ref());
        self.answer(has_hurt)?;
        matchup.off_hand.as_ref().map_or(Continue(()), |hand| self.swing_off_hand(hand))
    }

    /// Its miss brings no passive attack.
    #[inline(never)]
    fn swing_off_hand(&mut self, hand: &Hand) -> Flow {
        if self.strike(hand, None) { self.answer(true) } else { Continue(()) }
    }

    /// One roll to hit, for a hand and any that follows it. Returns whether the monster was hurt.
    #[inline(always)]
    fn strike(&mut self, hand: &Hand, following: Option<&Hand>) -> bool {
        let artifact = hand.power.as_ref().map_or(0, |power| self.artifact_to_hit(power));
        let opening = self.foe.ac + 2 * i32::from(self.foe.is_stunned);
        let mut draw = self.dice.handful();
        let (d20, before) = (draw.between(1, 20), self.foe.hp);
        if self.hero.to_hit + hand.to_hit + artifact + opening <= d20 && !self.hero.is_engulfed() {
            return false;
        }
        self.wound(hand, d20, hand.damage.draw_last(draw));
        if let Some(hand) = following.filter(|_| self.foe.hp > 0) {
            let rolled = hand.damage.draw(&mut self.dice);
            self.wound(hand, d20, rolled);
        }
        self.counts.dealt += before - self.foe.hp;
        self.foe.hp != before
    }

    #[inline(always)]
    fn wound(&mut self, hand: &Hand, d20: i32, rolled: i32) {
        self.counts.landed += 1;
        if hand.can_shatter && d20 == 2 && rolled > 1 {
            self.shatter();
        }
        let damage = match &hand.power {
            Some(power) => self.artifact_hit(power, rolled, d20),
            None => Some(rolled),
        };
        let Some(mut damage) = damage else { return };
        damage += if damage > 0 { self.hero.damage_bonus } else { 0 };
        damage += if rolled > 1 { hand.skill_damage } else { 0 };
        let least = i32::from(!self.matchup.combatant.is(Quirk::Insubstantial));
        self.foe.hp = self.foe.max_hp.min(self.foe.hp - damage.max(least));
    }

    #[cold]
    fn shatter(&mut self) {
        let is_brittle = self.foe.weapon.is_some_and(|weapon| !weapon.is_flimsy);
        if is_brittle && self.hero.hold == Hold::Free && self.dice.one_in(2) {
            self.foe.weapon = None;
        }
    }
}
