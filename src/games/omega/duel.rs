//! A duel on the game's clock: the hero and one monster side by side, until one of them dies.

use super::clock::{Clock, Event};
use super::data::OmegaData;
use super::hero::{self, Hero, STATS};
use super::melee::{Bout, Fumble, Mishap, Rider};
use super::monsters::Monster;
use super::stance::{Sequel, Stance};
use super::status::Status;
use crate::model::{
    Action, ActionOf, Form, Record, Refusal, Trial, deferred, each_trial, outcomes,
};
use crate::random::{Dice, Odds, Weighted};
use std::ops::ControlFlow;
use std::sync::Arc;

/// A mishap doubles the ticks between a monster's actions, up to this.
const SLOWEST: i32 = 30;

pub static FIGHT: ActionOf<OmegaData> = Action {
    name: "fight",
    summary: "the hero and one monster trade blows until one dies, and any poison then runs its course",
    example: "\"man o' war\" immune=none,poison absorption=3,10",
    outcomes: Outcome::ALL,
    prepare,
};

outcomes! {
    pub enum Outcome {
        Win = Event("win", "the monster dies"),
        Death = Event("death", "the hero dies first"),
        Other = Event("other", "30 minutes pass"),
        DeathAfter = Event("death-after", "he wins, and then the poison kills him"),
        Poisoned = Event("poisoned", "he is poisoned at some point"),
        Slept = Event("slept", "he is put to sleep at some point"),
        Remains = Event("remains", "he wins, and there is a corpse"),
        Ticks = Amount("ticks", "how long it lasts; a minute has 61"),
        Damage = Amount("damage", "hit points missing at the end, before any leftover poison"),
    }
}

fn prepare(data: &Arc<OmegaData>, form: &mut Form) -> Result<Box<dyn Trial>, Refusal> {
    let monster = hero::monster(data, form, Monster::bar_to_a_duel)?;
    let (hero, data) = (Hero::read(data, form)?, data.clone());
    Ok(deferred(move || Duel::new(&hero, &data.monsters[monster]).trial()))
}

/// One case's constants.
struct Duel {
    /// By drains of level, then by drains of strength, then armed and disarmed. Only those that he
    /// can live through are here.
    stances: Vec<Vec<[Stance; 2]>>,
    dose: Weighted<i32>,
    healthy: Status,
    hero_speed: i32,
    weapon_plus: i32,
    monster_hp: i32,
    monster_speed: i32,
    blunder: i32,
    remains: Odds,
}

impl Duel {
    fn new(hero: &Hero, monster: &Monster) -> Self {
        let bout = Bout { hero, monster };
        let drains = matches!(bout.rider(), Some((Rider::Drain, _)));
        let decline = |from: i32, least: i32| {
            let steps = (least..from + 1).rev().step_by(monster.level.max(1) as usize);
            steps.take(if drains { usize::MAX } else { 1 })
        };
        let stances = |level, strength| {
            let mut hero = hero.clone();
            (hero.level, hero.strength) = (level, strength);
            Stance::armed_and_disarmed(Bout { hero: &hero, monster })
        };
        let by_strength =
            |level| decline(hero.strength, *STATS.start()).map(|it| stances(level, it)).collect();
        Self {
            stances: decline(hero.level, 0).map(by_strength).collect(),
            dose: bout.dose().table(),
            healthy: Status::healthy(hero.level, hero.hp),
            hero_speed: hero.speed,
            weapon_plus: hero.weapon.as_ref().map_or(0, |weapon| weapon.plus),
            monster_hp: monster.hp,
            monster_speed: monster.speed,
            blunder: monster.damage,
            remains: Odds::new(monster.remains_chance()),
        }
    }

    fn trial(self) -> Box<dyn Trial> {
        each_trial(move |dice, record| Fight::start(&self, dice).play(dice, record))
    }
}

/// One duel in progress.
struct Fight<'d> {
    duel: &'d Duel,
    stance: &'d Stance,
    clock: Clock,
    hero: Status,
    level_drains: usize,
    strength_drains: usize,
    disarmed: bool,
    weapon_plus: i32,
    /// `Poisoned` or `Slept`, if he ever was. No monster does both.
    affliction: Option<Outcome>,
    monster_hp: i32,
    monster_speed: i32,
    /// A blunder just after a fatal riposte kills the monster again, for a second try at a corpse.
    killed_twice: bool,
}

impl<'d> Fight<'d> {
    #[inline(always)]
    fn start(duel: &'d Duel, dice: &mut Dice) -> Self {
        Self {
            duel,
            stance: &duel.stances[0][0][0],
            clock: Clock::start(dice),
            hero: duel.healthy,
            level_drains: 0,
            strength_drains: 0,
            disarmed: false,
            weapon_plus: duel.weapon_plus,
            affliction: None,
            monster_hp: duel.monster_hp,
            monster_speed: duel.monster_speed,
            killed_twice: false,
        }
    }

    #[inline(always)]
    fn play(mut self, dice: &mut Dice, mut record: Record) {
        while self.next_event(dice).is_continue() {}
        let (won, died) = (self.monster_hp <= 0, self.hero.is_dead());
        let remains = dice.happens(self.duel.remains)
            | (self.killed_twice && dice.happens(self.duel.remains));
        record.set(Outcome::Win, won);
        record.set(Outcome::Death, died);
        record.set(Outcome::Other, !won & !died);
        record.set(Outcome::Remains, won & remains);
        record.set(Outcome::Ticks, self.clock.ticks());
        record.set(Outcome::Damage, (self.duel.healthy.hp - self.hero.hp.max(0)) as u32);
        if let Some(affliction) = self.affliction {
            record.set(affliction, true);
            self.hero.outlast_poison(self.clock.minute);
            record.set(Outcome::DeathAfter, won & self.hero.is_dead());
        }
    }

    #[inline(always)]
    fn next_event(&mut self, dice: &mut Dice) -> ControlFlow<()> {
        match self.clock.next(self.duel.hero_speed, self.monster_speed) {
            Event::Hero if self.hero.sleep > 0 => ControlFlow::Continue(()),
            Event::Hero => self.hero_turn(dice),
            Event::Monster => self.monster_turn(dice),
            Event::NewMinute => {
                self.hero.begin(self.clock.minute);
                while_alive(self.hero.hp)
            }
            Event::TimeUp => ControlFlow::Break(()),
        }
    }

    /// `tacplayer`.
    #[inline(always)]
    fn hero_turn(&mut self, dice: &mut Dice) -> ControlFlow<()> {
        let mut next = Some(&self.stance.hero.opening);
        while let Some(flurry) = next.map(|table| table.draw(dice)) {
            self.monster_hp -= i32::from(flurry.damage);
            while_alive(self.monster_hp)?;
            if let Some(fumble) = flurry.sequel {
                self.fumble(fumble);
                while_alive(self.hero.hp)?;
            }
            next = self.stance.hero.after(flurry);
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

    /// `m_pulse` and `tacmonster`. A monster next to the hero never flees.
    #[inline(always)]
    fn monster_turn(&mut self, dice: &mut Dice) -> ControlFlow<()> {
        let heals = (self.clock.minute == 0) & (self.monster_hp < self.duel.monster_hp);
        self.monster_hp += i32::from(heals);
        let mut next = Some(&self.stance.monster.opening);
        while let Some(flurry) = next.map(|table| table.draw(dice)) {
            self.hero.hp -= i32::from(flurry.damage);
            while_alive(self.hero.hp)?;
            if let Some(sequel) = flurry.sequel {
                match sequel {
                    Sequel::Hit(rider) => self.afflict(rider, dice),
                    Sequel::Miss { riposte, mishap } => self.after_a_miss(riposte, mishap, dice),
                }
                while_alive(self.hero.hp.min(self.monster_hp))?;
            }
            next = self.stance.monster.after(flurry);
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
            Rider::Poison => {
                self.hero.poison += dose();
                self.affliction = Some(Outcome::Poisoned);
            }
            Rider::Sleep if self.hero.sleep > 0 => {}
            Rider::Sleep => {
                self.hero.sleep = dose();
                self.affliction = Some(Outcome::Slept);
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
        let stances = self.duel.stances.get(self.level_drains);
        match stances.and_then(|stances| stances.get(self.strength_drains)) {
            Some(stances) => self.stance = &stances[usize::from(self.disarmed)],
            None => self.hero.hp = 0,
        }
    }
}

#[inline(always)]
fn while_alive(hp: i32) -> ControlFlow<()> {
    if hp > 0 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
}
