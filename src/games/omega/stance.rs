//! Both sides' turns as tables.

use super::flurry::Swing;
use super::maneuvers::Move;
use super::melee::{Bout, Fumble, HeroSwing, Mishap, MonsterSwing, Rider};
use super::monsters::Harm;
use super::turn::Turn;
use crate::random::{Distribution, Weighted};
use std::sync::Arc;

/// What may follow a monster's swing.
#[derive(Clone, Copy, Debug)]
pub enum Sequel {
    Hit(Rider),
    Miss { riposte: bool, mishap: Option<Mishap> },
}

/// These hold for as long as the hero keeps his weapon, level and strength.
#[derive(Debug)]
pub struct Stance {
    pub hero: Turn<Fumble>,
    pub monster: Arc<Turn<Sequel>>,
    /// The damage of a riposte, if he has any.
    pub riposte: Option<Weighted<i32>>,
    /// What he does to himself in a fumble.
    pub self_injury: i32,
}

impl Stance {
    pub fn armed_and_disarmed(armed: Bout) -> [Self; 2] {
        let bare = Bout { hero: &armed.hero.disarmed(), ..armed };
        let against_armed = monster_turn(armed);
        // Of all that a weapon gives, only an immunity bears on the monster's turn.
        let alike = armed.hero.resists(Harm::Fire) == bare.hero.resists(Harm::Fire);
        let against_bare = if alike { against_armed.clone() } else { monster_turn(bare) };
        [Self::new(armed, against_armed), Self::new(bare, against_bare)]
    }

    fn new(bout: Bout, monster: Arc<Turn<Sequel>>) -> Self {
        let (hero, fumbles) = (bout.hero, bout.fumbles());
        let swings = hero.maneuvers.attacks().map(|it| by_hero(bout.hero_swing(it), &fumbles));
        let ripostes = hero.maneuvers.guards().any(|guard| guard.0 == Move::Riposte);
        let riposte = ripostes.then(|| bout.riposte());
        Self {
            hero: Turn::new(&swings.collect::<Vec<_>>(), bout.fatal_damage(), |_| false),
            monster,
            riposte: riposte.map(|swing| swing.damage.or_zero(swing.hits).table()),
            self_injury: hero.suffers(Harm::Physical, hero.dmg),
        }
    }
}

fn monster_turn(bout: Bout) -> Arc<Turn<Sequel>> {
    let (injury, attacks) = (bout.injury(), bout.monster.actions.attacks());
    let swings = attacks.map(|it| by_monster(bout, bout.monster_swing(it), &injury));
    let is_sting = |sequel| matches!(sequel, Sequel::Hit(Rider::Poison));
    Arc::new(Turn::new(&swings.collect::<Vec<_>>(), bout.hero.hp, is_sting))
}

fn by_hero(HeroSwing { hits, damage }: HeroSwing, fumbles: &[(Fumble, f64)]) -> Swing<Fumble> {
    let misses = 1.0 - hits;
    let fumbled = misses * fumbles.iter().map(|fumble| fumble.1).sum::<f64>();
    let sequels = fumbles.iter().map(|&(it, share)| (it, misses * share, Distribution::certain(0)));
    Swing { damage: damage.or_zero(hits / (1.0 - fumbled)), sequels: sequels.collect() }
}

fn by_monster(
    bout: Bout,
    MonsterSwing { hits, riposted }: MonsterSwing,
    injury: &Distribution,
) -> Swing<Sequel> {
    let rides =
        bout.rider().map(|(rider, share)| (Sequel::Hit(rider), hits * share, injury.clone()));
    let plain_hits = hits - rides.as_ref().map_or(0.0, |sequel| sequel.1);
    let miss = |riposte, mishap, chance| {
        (Sequel::Miss { riposte, mishap }, chance, Distribution::certain(0))
    };
    let (unanswered, each) = (1.0 - hits - riposted, bout.rules.flustered * bout.rules.mishap);
    let mut sequels = Vec::from_iter(rides);
    sequels.push(miss(true, None, riposted * (1.0 - 2.0 * each)));
    for mishap in [Some(Mishap::Blunder), Some(Mishap::Slowed)] {
        sequels
            .extend([miss(true, mishap, riposted * each), miss(false, mishap, unanswered * each)]);
    }
    let plain = plain_hits + unanswered * (1.0 - 2.0 * each);
    Swing { damage: injury.or_zero(if plain > 0.0 { plain_hits / plain } else { 0.0 }), sequels }
}
