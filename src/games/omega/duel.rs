//! A duel on the game's clock: the hero and one monster side by side, until one of them dies.

use super::data::OmegaData;
use super::ending::{AT_ONCE, Endings, Outcome};
use super::fight::Fight;
use super::hero::{self, Hero, STATS};
use super::melee::{Bout, Rider};
use super::monsters::Monster;
use super::stance::Stance;
use super::status::Status;
use crate::model::{Action, ActionOf, Batch, Form, MonsterId, Note, Refusal, Trial, deferred};
use crate::random::{Dice, Odds, Weighted};
use std::sync::{Arc, OnceLock};

pub static FIGHT: ActionOf<OmegaData> = Action {
    name: "fight",
    summary: "the hero and one monster trade blows until one dies, and any poison then runs its course",
    example: "\"man o' war\" immune=none,poison absorption=3,10",
    outcomes: Outcome::ALL,
    prepare,
};

fn prepare(data: &Arc<OmegaData>, form: &mut Form) -> Result<Box<dyn Trial>, Refusal> {
    let monster = hero::monster(data, form, Monster::bar_to_a_duel)?;
    let (hero, data) = (Hero::read(data, form)?, data.clone());
    if hero.level > hero::USUAL_LEVEL && !form.has("hp") {
        let (hp, level) = (hero.hp, hero::USUAL_LEVEL);
        let text = format!("The hero keeps the {hp} hit points of level {level}; hp= sets them.");
        form.remarks.note(Note::new(text));
    }
    for outcome in [Outcome::Other, Outcome::DeathAfter, Outcome::Poisoned, Outcome::Slept] {
        form.remarks.only_if_seen(outcome);
    }
    Ok(deferred(move || Box::new(Duel::new(&data, &hero, monster))))
}

/// One case's constants.
pub struct Duel {
    data: Arc<OmegaData>,
    hero: Hero,
    monster: MonsterId,
    /// By drains of level, then by drains of strength, then armed and disarmed. Only those that he
    /// can live through are here, and each is worked out when a fight first comes to it.
    stances: Vec<Vec<OnceLock<Box<[Stance; 2]>>>>,
    pub dose: Weighted<i32>,
    /// The dose of poison in one sting.
    pub sting: i32,
    pub healthy: Status,
    pub hero_speed: i32,
    pub weapon_plus: i32,
    pub monster_hp: i32,
    pub monster_speed: i32,
    pub blunder: i32,
    pub remains: Odds,
}

impl Duel {
    fn new(data: &Arc<OmegaData>, hero: &Hero, id: MonsterId) -> Self {
        let monster = &data.monsters[id];
        let bout = Bout { hero, monster, rules: &data.rules };
        let drains = matches!(bout.rider(), Some((Rider::Drain, _)));
        let steps = |spare: i32| 0..=if drains { spare / monster.level.max(1) } else { 0 };
        let by_strength =
            |_| steps(hero.strength - STATS.start()).map(|_| OnceLock::new()).collect();
        Self {
            data: data.clone(),
            hero: hero.clone(),
            monster: id,
            stances: steps(hero.level).map(by_strength).collect(),
            dose: bout.dose().table(),
            sting: bout.sting(),
            healthy: Status::healthy(hero.level, hero.hp),
            hero_speed: hero.speed,
            weapon_plus: hero.weapon.as_ref().map_or(0, |weapon| weapon.plus),
            monster_hp: monster.hp,
            monster_speed: monster.speed,
            blunder: monster.damage,
            remains: Odds::new(monster.remains_chance(&data.rules)),
        }
    }

    /// Armed and disarmed, unless so many drains kill him.
    pub fn stances(&self, level_drains: u8, strength_drains: u8) -> Option<&[Stance; 2]> {
        let stances = self.stances.get(usize::from(level_drains))?;
        Some(stances.get(usize::from(strength_drains))?.get_or_init(|| {
            let (mut hero, monster) = (self.hero.clone(), &self.data.monsters[self.monster]);
            hero.level -= monster.level * i32::from(level_drains);
            hero.strength -= monster.level * i32::from(strength_drains);
            Box::new(Stance::armed_and_disarmed(Bout {
                hero: &hero,
                monster,
                rules: &self.data.rules,
            }))
        }))
    }
}

impl Trial for Duel {
    fn run(&self, dice: &mut Dice, batch: &mut Batch) {
        let [armed, _] = self.stances(0, 0).expect("he starts alive");
        let mut endings = Endings::new(self.healthy);
        for first in (0..batch.trials()).step_by(AT_ONCE) {
            let count = AT_ONCE.min(batch.trials() - first);
            dice.in_registers(|dice| {
                for at in 0..count {
                    endings.set(at, Fight::start(self, armed, dice).play(dice));
                }
            });
            endings.record(batch, first..first + count);
        }
    }
}
