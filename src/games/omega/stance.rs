//! Every swing of a duel as a table, so that each takes one draw.

use super::melee::{Bout, EACH_MISHAP, FLUSTERED, Fumble, HeroSwing, Mishap, MonsterSwing, Rider};
use super::monsters::Harm;
use crate::random::Weighted;

/// What comes of one of the hero's swings.
#[derive(Clone, Copy, Debug)]
pub struct Blow {
    pub damage: i16,
    pub fumble: Option<Fumble>,
}

/// What comes of one of the monster's.
#[derive(Clone, Copy, Debug)]
pub struct Bite {
    pub damage: i16,
    pub sequel: Option<Sequel>,
}

#[derive(Clone, Copy, Debug)]
pub enum Sequel {
    Hit(Rider),
    Miss { riposte: bool, mishap: Option<Mishap> },
}

/// The swings of both sides, for as long as the hero keeps his weapon, level and strength.
#[derive(Clone, Debug)]
pub struct Stance {
    pub blows: Vec<Weighted<Blow>>,
    pub riposte: Option<Weighted<Blow>>,
    pub bites: Vec<Weighted<Bite>>,
    /// What he does to himself in a fumble.
    pub self_injury: i32,
}

impl Stance {
    pub fn new(bout: Bout) -> Self {
        let Bout { hero, monster } = bout;
        let swings: Vec<_> = monster.actions.attacks().map(|it| bout.monster_swing(it)).collect();
        let ripostes = swings.iter().any(|swing| swing.riposted > 0.0);
        let (injury, fumbles) = (bout.injury(), bout.fumbles());
        Self {
            blows: hero
                .maneuvers
                .attacks()
                .map(|it| blows(bout.hero_swing(it), &fumbles))
                .collect(),
            riposte: ripostes.then(|| blows(bout.riposte(), &[])),
            bites: swings.iter().map(|swing| bites(swing, injury.iter(), bout.rider())).collect(),
            self_injury: hero.suffers(Harm::Physical, hero.dmg),
        }
    }
}

fn blows(HeroSwing { hits, damage }: HeroSwing, fumbles: &[(Fumble, f64)]) -> Weighted<Blow> {
    let misses = 1.0 - hits;
    let fumbled: f64 = fumbles.iter().map(|fumble| fumble.1).sum();
    let plain = damage.scaled(hits).chain([(0, misses * (1.0 - fumbled))]);
    let plain =
        plain.map(|(damage, chance)| (Blow { damage: damage as i16, fumble: None }, chance));
    let fumble = |&(fumble, share)| (Blow { damage: 0, fumble: Some(fumble) }, misses * share);
    Weighted::new(plain.chain(fumbles.iter().map(fumble))).expect("the chances add up to 1")
}

fn bites(
    &MonsterSwing { hits, riposted }: &MonsterSwing,
    injury: impl Iterator<Item = (i32, f64)>,
    rider: Option<(Rider, f64)>,
) -> Weighted<Bite> {
    let mut entries = Vec::new();
    let (sequel, rides) = rider.map_or((None, 0.0), |(it, share)| (Some(Sequel::Hit(it)), share));
    for (damage, chance) in injury {
        let damage = damage as i16;
        entries.push((Bite { damage, sequel }, hits * chance * rides));
        entries.push((Bite { damage, sequel: None }, hits * chance * (1.0 - rides)));
    }
    let each = FLUSTERED * EACH_MISHAP;
    let mishaps =
        [(Some(Mishap::Blunder), each), (Some(Mishap::Slowed), each), (None, 1.0 - 2.0 * each)];
    for (riposte, misses) in [(true, riposted), (false, 1.0 - hits - riposted)] {
        for (mishap, share) in mishaps {
            let sequel = (riposte || mishap.is_some()).then_some(Sequel::Miss { riposte, mishap });
            entries.push((Bite { damage: 0, sequel }, misses * share));
        }
    }
    Weighted::new(entries).expect("the chances add up to 1")
}
