//! One trial: the two side by side, and the turns that pass (`moveloop`, `mcalcmove`, `mon_regen`).

use super::data::{Defense, Quirk, SparePoints};
use super::fighter::{Fighter, Speed};
use super::foe::Foe;
use super::matchup::Matchup;
use crate::random::Dice;
use std::ops::ControlFlow::{self, Break, Continue};

const MOST_TURNS: u32 = 1000;
/// The movement points of one move.
const MOVE: i32 = 12;
/// Every period of healing divides it: the hero's 3 to 9, 11 and 15, and a monster's 20.
const CLOCK_CYCLE: i32 = 27_720;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Win,
    Death,
}

/// What a step gives, unless it ends the duel.
pub type Flow<T = ()> = ControlFlow<Ending, T>;

pub struct Duel<'m> {
    pub matchup: &'m Matchup,
    pub dice: Dice,
    pub hero: Fighter,
    pub foe: Foe<'m>,
    pub counts: DuelCounts,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct DuelCounts {
    /// Those that have begun.
    pub turns: u32,
    /// The weapons and attacks that hit, but for those within a flurry.
    pub landed: u32,
    /// The hit points that the hero has taken off the monster.
    pub dealt: i32,
    /// Of poison, unresisted.
    pub doses: u32,
}

impl Duel<'_> {
    /// It continues if both outlast the last turn.
    #[inline(always)]
    pub fn fight(&mut self) -> Flow {
        let cuts_in = self.matchup.rules().speed.hero_cuts_in;
        let start = self.dice.below(CLOCK_CYCLE) as u32;
        let (mut hero_points, mut foe_points) = (0, 0);
        for clock in start..start + MOST_TURNS {
            self.begin_turn(clock);
            hero_points += self.hero_speed();
            foe_points += self.foe_speed();
            while hero_points >= MOVE {
                hero_points -= MOVE;
                if self.hero.helpless == 0 {
                    self.hero_moves()?;
                }
                while foe_points >= MOVE {
                    foe_points -= MOVE;
                    self.foe_moves()?;
                    if hero_points >= cuts_in {
                        break;
                    }
                }
            }
        }
        Continue(())
    }

    /// Healing and time-outs. The monster's come before the turn counter rises, and the hero's after.
    #[inline(always)]
    fn begin_turn(&mut self, clock: u32) {
        let Self { matchup, dice, hero, foe, counts } = self;
        counts.turns += 1;
        let heals = matchup.combatant.is(Quirk::Regenerates) | clock.is_multiple_of(20);
        foe.hp = foe.max_hp.min(foe.hp + i32::from(heals));
        if foe.resting | hero.stunned | hero.confused | hero.helpless != 0 {
            for turns in
                [&mut foe.resting, &mut hero.stunned, &mut hero.confused, &mut hero.helpless]
            {
                *turns = turns.saturating_sub(1);
            }
        }
        hero.recover(&matchup.character, (clock + 1).is_multiple_of(hero.healing_period), dice);
    }

    #[inline(always)]
    fn hero_speed(&mut self) -> i32 {
        let rules = &self.matchup.rules().speed;
        match self.hero.speed {
            Speed::Normal => MOVE,
            Speed::Fast => MOVE + i32::from(self.dice.pick(&rules.fast)),
            Speed::VeryFast => MOVE + i32::from(self.dice.pick(&rules.very_fast)),
        }
    }

    #[inline(always)]
    fn foe_speed(&mut self) -> i32 {
        let speed = self.matchup.foe_speed;
        match self.matchup.rules().speed.monster {
            SparePoints::Carried => speed,
            SparePoints::Rounded => (speed + self.dice.below(MOVE)) / MOVE * MOVE,
        }
    }

    /// A death costs just what he had left.
    #[inline(always)]
    pub fn hurt(&mut self, damage: i32) -> Flow {
        self.hero.lost += damage.min(self.hero.hp);
        self.hero.hp -= damage;
        if self.hero.hp > 0 { Continue(()) } else { Break(Ending::Death) }
    }

    /// Physical damage, after half physical damage.
    #[inline(always)]
    pub fn halved(&self, damage: i32) -> i32 {
        if self.hero.has(Defense::HalfDamage) { half(damage) } else { damage }
    }

    /// The same for poison, a sphere's blast or an engulfer's element, which it may not cover.
    #[inline]
    pub fn halved_element(&self, damage: i32) -> i32 {
        if self.matchup.rules().attack.halves_elements { self.halved(damage) } else { damage }
    }
}

/// Damage is halved upwards.
#[inline(always)]
pub fn half(damage: i32) -> i32 {
    (damage + 1) / 2
}
