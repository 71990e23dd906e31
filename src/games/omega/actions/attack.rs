//! One swing, by a monster or at one.

use crate::games::omega::data::OmegaData;
use crate::games::omega::hero::{self, Hero};
use crate::games::omega::melee::{Bout, Rider};
use crate::games::omega::monsters::Monster;
use crate::games::omega::roll::roll;
use crate::model::{Action, ActionOf, Form, Key, Refusal, Trial, each_trial, outcomes};
use crate::random::{Odds, Weighted};
use std::sync::Arc;
use strum::{IntoStaticStr, VariantArray};

pub const ATTACK: ActionOf<OmegaData> = Action {
    name: "attack",
    summary: "one swing by a monster or at it, picked at random from the attacker's sequence",
    example: "monster=sandman landed=yes absorption=0,10",
    outcomes: Outcome::ALL,
    prepare,
};

outcomes! {
    enum Outcome {
        Hit = Event("hit", "it lands"),
        Raw = Amount("raw-damage", "a monster's roll, before displacement, armor and immunity"),
        Damage = Amount("damage", "hit points that the defender loses, with no overkill of a monster"),
        Poison = Amount("poison", "updates of poison added"),
        Sleep = Amount("sleep", "updates of sleep added"),
        Disease = Amount("disease", "ten-minute spells of disease added"),
        Drain = Amount("drain", "levels, or points of strength, drained"),
        Blunder = Event("blunder", "the monster misses and hurts itself"),
        Slowed = Event("slowed", "the monster misses and slows itself"),
        Fumble = Event("fumble", "the hero misses, and drops or strains his weapon or hits himself"),
    }
}

#[derive(Clone, Copy, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
enum Attacker {
    Monster,
    Hero,
}

fn prepare(data: &Arc<OmegaData>, form: &mut Form) -> Result<Box<dyn Trial>, Refusal> {
    let monster = &data.monsters[hero::monster(data, form, Monster::bar_to_a_duel)?];
    let attacker = form.variant(Key("attacker", "who swings"), Attacker::Monster)?;
    let landed = form.yes_no(Key("landed", "count only swings that hit"), false)?;
    let hero = Hero::read(data, form)?;
    let asleep = form.yes_no(Key("asleep", "whether the hero already is"), false)?;
    let terse = form.yes_no(Key("terse", "whether messages are, which adds mishaps"), false)?;
    let bout = Bout { hero: &hero, monster, rules: &data.rules };
    match attacker {
        Attacker::Monster => Ok(by_monster(bout, landed, asleep, terse)),
        Attacker::Hero if asleep => {
            Err(Refusal::of_key("asleep", "a sleeping hero does not attack; leave out `asleep`"))
        }
        Attacker::Hero => by_hero(bout, landed),
    }
}

fn by_hero(bout: Bout, landed: bool) -> Result<Box<dyn Trial>, Refusal> {
    let swings = bout.hero.maneuvers.attacks().map(|attack| bout.hero_swing(attack));
    let (hits, damage): (Vec<_>, Vec<_>) = swings.map(|it| (it.hits, it.damage.table())).unzip();
    let swings = pick(&hits, landed).ok_or_else(|| {
        Refusal::of_key("maneuvers", "`maneuvers` has no attack; add a C, T or L and its height")
    })?;
    let fumbles = Odds::new(bout.fumbles().iter().map(|fumble| fumble.1).sum());
    let full_hp = bout.monster.hp;
    Ok(each_trial(move |dice, mut record| match swings.draw(dice) {
        Some(swing) => {
            record.set(Outcome::Hit, true);
            record.set(Outcome::Damage, damage[swing].draw(dice).clamp(0, full_hp) as u32);
        }
        None => record.set(Outcome::Fumble, dice.happens(fumbles)),
    }))
}

fn by_monster(bout: Bout, landed: bool, asleep: bool, terse: bool) -> Box<dyn Trial> {
    let (hero, Bout { monster, rules, .. }) = (bout.hero.clone(), bout);
    let hits: Vec<_> = monster.actions.attacks().map(|it| bout.monster_swing(it).hits).collect();
    let swings = pick(&hits, landed).expect("a monster that can be fought has an attack");
    let (raw, exposed) = (roll(monster.damage).table(), Odds::new(hero.exposure()));
    let rider = bout.rider().filter(|&(rider, _)| !(asleep && rider == Rider::Sleep));
    let rider = rider.map(|(rider, share)| (outcome_of(rider), bout.dose().or_zero(share).table()));
    let flustered = Odds::new(rules.flustered);
    let mishaps = [(Some(Outcome::Blunder), rules.mishap), (Some(Outcome::Slowed), rules.mishap)];
    let mishaps = Weighted::new(mishaps.into_iter().chain([(None, 1.0 - 2.0 * rules.mishap)]));
    let mishaps = mishaps.expect("the chances add up to 1");
    // The terse message is picked as well as the usual one, not instead of it.
    let messages = 1 + usize::from(terse);
    let harms = monster.melee.harms();
    each_trial(move |dice, mut record| {
        if swings.draw(dice).is_none() {
            if dice.happens(flustered) {
                let mishaps = (0..messages).filter_map(|_| mishaps.draw(dice));
                mishaps.for_each(|mishap| record.set(mishap, true));
            }
            return;
        }
        let (mut rolled, mut damage) = (0, 0);
        for &harm in harms {
            let roll = raw.draw(dice);
            rolled += roll;
            damage += if dice.happens(exposed) { hero.suffers(harm, roll) } else { 0 };
        }
        record.set(Outcome::Hit, true);
        record.set(Outcome::Raw, rolled as u32);
        record.set(Outcome::Damage, damage as u32);
        if let Some((outcome, dose)) = &rider {
            record.set(*outcome, dose.draw(dice) as u32);
        }
    })
}

/// Which of a sequence's swings hit, or `None` for a miss. There is no table if it has no swing.
fn pick(hit_chances: &[f64], landed: bool) -> Option<Weighted<Option<usize>>> {
    let results = hit_chances.iter().enumerate().flat_map(|(swing, &hits)| {
        [(Some(swing), hits), (None, if landed { 0.0 } else { 1.0 - hits })]
    });
    Weighted::new(results)
}

fn outcome_of(rider: Rider) -> Outcome {
    match rider {
        Rider::Poison => Outcome::Poison,
        Rider::Sleep => Outcome::Sleep,
        Rider::Disease => Outcome::Disease,
        Rider::Drain => Outcome::Drain,
    }
}
