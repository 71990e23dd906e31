//! Being engulfed (`gulpmu`, `unstuck`).

use super::blows::{ReadyAttack, effect_chance};
use super::data::{DamageType, Defense, EngulfTime};
use super::duel::{Duel, Flow};
use super::fighter::Hold;
use crate::random::Odds;
use std::ops::ControlFlow::Continue;

impl Duel<'_> {
    /// Whether it landed, as it always does once he is inside.
    pub fn engulf(&mut self, attack: &ReadyAttack, to_hit: i32) -> Flow<bool> {
        let must_rest =
            self.foe.resting > 0 && self.matchup.rules().engulf.rest.constant() != Some(0);
        let hold = self.hero.hold;
        let time = match hold {
            Hold::Engulfed(time) => time,
            _ if to_hit <= self.dice.die(attack.die) => return Continue(false),
            _ if must_rest => return self.buffet(attack.damage),
            _ => self.time_inside(attack.damage),
        };
        self.counts.landed += 1;
        let mut left = time - 1;
        let rolled = attack.roll(&mut self.dice);
        let damage = match attack.damage {
            DamageType::Digest if self.hero.has(Defense::SlowDigestion) => {
                left = 0;
                0
            }
            DamageType::Digest if left == 0 => self.hero.hp,
            DamageType::Digest | DamageType::Physical => self.halved(rolled),
            resisted if self.resists(resisted) => 0,
            DamageType::Acid => self.halved_element(rolled),
            DamageType::Fire | DamageType::Cold | DamageType::Shock
                if !self.foe.is_cancelled && self.dice.one_in(2) =>
            {
                self.halved_element(rolled)
            }
            _ => 0,
        };
        self.hero.hold = if left > 0 { Hold::Engulfed(left) } else { Hold::Free };
        if left == 0 && self.foe.resting == 0 {
            self.foe.resting = self.matchup.rules().engulf.rest.roll(&mut self.dice) as u32;
        }
        self.hurt(damage).map_continue(|()| true)
    }

    /// In attacks of the monster. Good armor keeps him in longer, and so puts off being digested.
    fn time_inside(&mut self, damage: DamageType) -> i32 {
        let character = &self.matchup.character;
        let youth = 25 - self.foe.level;
        let by_armor = youth.signum() * (self.dice.die(youth.abs()) / 2) + 10 - character.ac;
        let time = match (self.matchup.rules().engulf.time, damage) {
            (EngulfTime::Armor, _) => by_armor,
            (EngulfTime::Digestion, DamageType::Digest) => {
                by_armor + self.hero.constitution(character) / 3 - 1
            }
            (EngulfTime::Digestion, _) => self.dice.die(self.foe.level + 5),
        };
        time.max(2)
    }

    /// What an engulfer that has just let him out does instead: 1d6 of its element, or else a plain
    /// blow. One that would drain energy just misses.
    fn buffet(&mut self, damage: DamageType) -> Flow<bool> {
        if damage == DamageType::DrainEnergy {
            return Continue(false);
        }
        self.counts.landed += 1;
        let warding = self.matchup.character.magic_cancellation;
        let effect = Odds::new(effect_chance(damage, self.matchup.rules(), warding));
        let burns = !self.foe.is_cancelled && !self.resists(damage) && self.dice.happens(effect);
        let damage = if burns || damage.element().is_none() { self.dice.die(6) } else { 0 };
        self.hurt_through_armor(damage).map_continue(|()| true)
    }
}
