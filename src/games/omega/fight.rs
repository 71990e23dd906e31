//! One duel in progress, turn by turn.

use super::clock::Clock;
use super::duel::Duel;
use super::ending::Ending;
use super::melee::{Fumble, Mishap, Rider};
use super::stance::{Sequel, Stance};
use super::status::Status;
use crate::random::Dice;
use std::hint::cold_path;
use std::ops::ControlFlow;

/// A mishap doubles the ticks between a monster's actions, up to this.
pub const SLOWEST: i32 = 30;

/// What ends a run of plain turns, if no death does.
enum Pause {
    HeroTurn,
    MonsterTurn,
    EndOfMinute,
}

pub struct Fight<'d> {
    duel: &'d Duel,
    stance: &'d Stance,
    clock: Clock,
    hero: Status,
    level_drains: u8,
    strength_drains: u8,
    disarmed: bool,
    weapon_plus: i32,
    /// How many times he has been poisoned.
    stings: i32,
    /// Whether he has ever been put to sleep.
    slept: bool,
    monster_hp: i32,
    monster_speed: i32,
    /// A blunder just after a fatal riposte kills the monster again, for a second try at a corpse.
    killed_twice: bool,
}

impl<'d> Fight<'d> {
    #[inline(always)]
    pub fn start(duel: &'d Duel, stance: &'d Stance, dice: &mut Dice) -> Self {
        Self {
            duel,
            stance,
            clock: Clock::start(dice),
            hero: duel.healthy,
            level_drains: 0,
            strength_drains: 0,
            disarmed: false,
            weapon_plus: duel.weapon_plus,
            stings: 0,
            slept: false,
            monster_hp: duel.monster_hp,
            monster_speed: duel.monster_speed,
            killed_twice: false,
        }
    }

    #[inline(always)]
    pub fn play(mut self, dice: &mut Dice) -> Ending {
        while self.go_on(dice).is_continue() {}
        let remains = self.duel.remains;
        Ending {
            hero: self.hero,
            minute: self.clock.minute,
            ticks: self.clock.ticks(),
            won: self.monster_hp <= 0,
            poisoned: self.stings > 0,
            slept: self.slept,
            corpse: dice.happens(remains) | (self.killed_twice && dice.happens(remains)),
        }
    }

    #[inline(always)]
    fn go_on(&mut self, dice: &mut Dice) -> ControlFlow<()> {
        let pause = self.plain_turns(dice)?;
        cold_path();
        match pause {
            Pause::HeroTurn => self.hero_turn(dice),
            Pause::MonsterTurn => self.monster_turn(dice),
            Pause::EndOfMinute => self.next_minute(),
        }
    }

    /// Most of a fight is this loop, in which the two only wound each other.
    #[inline(always)]
    fn plain_turns(&mut self, dice: &mut Dice) -> ControlFlow<(), Pause> {
        // In every tenth minute, a hurt monster heals 1 before each turn (`m_pulse`).
        let heals_to = self.duel.monster_hp * i32::from(self.clock.minute == 0);
        loop {
            while self.clock.reach_hero(self.duel.hero_speed) {
                let Some(turn) = self.stance.hero.plain(dice) else {
                    return ControlFlow::Continue(Pause::HeroTurn);
                };
                self.wound_monster(turn.damage.into())?;
            }
            if !self.clock.reach_monster(self.monster_speed) {
                return ControlFlow::Continue(Pause::EndOfMinute);
            }
            self.monster_hp += i32::from(self.monster_hp < heals_to);
            let Some(turn) = self.stance.monster.plain(dice) else {
                return ControlFlow::Continue(Pause::MonsterTurn);
            };
            self.wound_hero(turn.damage.into(), turn.stings, dice)?;
        }
    }

    #[inline(always)]
    fn wound_monster(&mut self, damage: i32) -> ControlFlow<()> {
        self.monster_hp -= damage;
        while_alive(self.monster_hp)
    }

    #[inline(always)]
    fn wound_hero(&mut self, damage: i32, stings: u8, dice: &mut Dice) -> ControlFlow<()> {
        self.hero.hp -= damage;
        if !self.hero.is_dead() {
            self.sting(stings.into());
        } else if stings > 0 && self.stance.monster.stung_before_dying(self.hero.hp + damage, dice)
        {
            self.sting(1);
        }
        while_alive(self.hero.hp)
    }

    #[inline(always)]
    fn sting(&mut self, times: i32) {
        self.stings += times;
        self.hero.poison += times * self.duel.sting;
    }

    #[inline(always)]
    fn next_minute(&mut self) -> ControlFlow<()> {
        if !self.clock.reach_next_minute() {
            return ControlFlow::Break(());
        }
        self.hero.begin(self.clock.minute);
        if self.hero.sleep > 0 {
            self.clock.skip_hero(self.duel.hero_speed);
        }
        while_alive(self.hero.hp)
    }

    /// A turn that is not plain (`tacplayer`).
    #[inline(always)]
    fn hero_turn(&mut self, dice: &mut Dice) -> ControlFlow<()> {
        let mut next = Some(self.stance.hero.other(dice));
        while let Some(flurry) = next {
            self.wound_monster(flurry.damage.into())?;
            if let Some(fumble) = flurry.sequel {
                self.fumble(fumble);
                while_alive(self.hero.hp)?;
            }
            next = self.stance.hero.after(flurry, dice);
        }
        ControlFlow::Continue(())
    }

    #[inline(always)]
    fn fumble(&mut self, fumble: Fumble) {
        match fumble {
            Fumble::HitsHimself => self.hero.hp -= self.stance.self_injury,
            // His figures keep the lost plus, because nothing works them out again.
            Fumble::StrainsWeapon if self.weapon_plus > 0 => self.weapon_plus -= 1,
            Fumble::StrainsWeapon | Fumble::DropsWeapon => {
                self.disarmed = true;
                self.change_stance();
            }
        }
    }

    /// A turn that is not plain (`tacmonster`). A monster next to the hero never flees.
    #[inline(always)]
    fn monster_turn(&mut self, dice: &mut Dice) -> ControlFlow<()> {
        let mut next = Some(self.stance.monster.other(dice));
        while let Some(flurry) = next {
            self.wound_hero(flurry.damage.into(), flurry.stings, dice)?;
            match flurry.sequel {
                Some(Sequel::Hit(rider)) => self.afflict(rider, dice),
                Some(Sequel::Miss { riposte, mishap }) => self.after_a_miss(riposte, mishap, dice),
                None => {}
            }
            while_alive(self.hero.hp.min(self.monster_hp))?;
            next = self.stance.monster.after(flurry, dice);
        }
        ControlFlow::Continue(())
    }

    #[inline(always)]
    fn after_a_miss(&mut self, riposte: bool, mishap: Option<Mishap>, dice: &mut Dice) {
        if let (true, Some(damage)) = (riposte, &self.stance.riposte) {
            self.monster_hp -= damage.draw(dice);
        }
        match mishap {
            Some(Mishap::Blunder) => {
                self.killed_twice = self.monster_hp <= 0;
                self.monster_hp -= self.duel.blunder;
            }
            Some(Mishap::Slowed) => self.monster_speed = SLOWEST.min(2 * self.monster_speed),
            None => {}
        }
    }

    #[inline(always)]
    fn afflict(&mut self, rider: Rider, dice: &mut Dice) {
        let mut dose = || self.duel.dose.draw(dice);
        match rider {
            Rider::Poison => self.sting(1),
            Rider::Sleep if self.hero.sleep > 0 => {}
            Rider::Sleep => {
                self.hero.sleep = dose();
                self.slept = true;
                self.clock.skip_hero(self.duel.hero_speed);
            }
            Rider::Disease => self.hero.disease += dose(),
            // `drain_life`
            Rider::Drain => {
                let levels = dose();
                if dice.one_in(2) {
                    self.strength_drains += 1;
                } else {
                    self.level_drains += 1;
                    self.hero.lose_levels(levels);
                }
                self.change_stance();
            }
        }
    }

    #[inline(always)]
    fn change_stance(&mut self) {
        match self.duel.stances(self.level_drains, self.strength_drains) {
            Some(stances) => self.stance = &stances[usize::from(self.disarmed)],
            None => self.hero.hp = 0,
        }
    }
}

#[inline(always)]
fn while_alive(hp: i32) -> ControlFlow<()> {
    if hp > 0 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
}
