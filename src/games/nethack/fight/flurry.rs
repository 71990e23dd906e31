//! A shortcut for a monster that only claws, bites and the like: its whole round in one draw.
//!
//! The table is the sum of the attacks' own [`Blow`]s, as far as the first that is not plain. From
//! there on, the round goes the long way.

use super::blows::{Blow, ReadyAttack};
use super::data::{AttackType, Defense};
use super::duel::{Duel, Flow, half};
use super::fighter::Character;
use super::hits::through_armor;
use super::round::round_to_hit;
use crate::random::{Distribution, Weighted};
use std::ops::ControlFlow::Continue;

/// A round that can do more goes the long way, since its table would be slow to work out.
const MOST_DAMAGE: i32 = 300;

/// It holds while the monster has this level, and the hero is not helpless.
pub struct Flurry {
    pub level: i32,
    openings: Weighted<Opening>,
    /// For each attack, its blows that are not plain.
    eventful: Vec<Option<Weighted<Blow>>>,
}

#[derive(Clone, Copy)]
struct Opening {
    damage: u16,
    /// The attack that then lands a blow that is not plain, and the round's number to hit.
    interrupted: Option<(u8, u8)>,
}

impl Flurry {
    pub fn new(attacks: &[ReadyAttack], character: &Character, level: i32) -> Option<Self> {
        use AttackType::*;
        let is_idle = |it: &ReadyAttack| (Breath | Spit | Passive | Burst).contains(it.means);
        let most: i32 = attacks.iter().filter(|it| it.is_simple).map(|it| it.most).sum();
        if !attacks.iter().all(|it| it.is_simple || is_idle(it))
            || most > MOST_DAMAGE
            || character.innate_resists(character.xl).contains(Defense::HalfDamage)
        {
            return None;
        }
        let armor = match character.ac {
            ac @ ..0 => Distribution::even(ac..=-1),
            ac => Distribution::certain(ac),
        };
        let simple = attacks.iter().zip(0..).filter(|it| it.0.is_simple);
        let plain: Vec<_> =
            simple.map(|(it, place)| (it, place, plain_damage(it, character))).collect();
        let (mut openings, mut whole) = (Vec::new(), vec![0.0; most as usize + 1]);
        for (to_hit, share) in armor.map(|armor| round_to_hit(armor, level, false)).iter() {
            // The chance of each total so far, with every blow plain.
            let mut totals = vec![share];
            for (attack, place, damage) in &plain {
                let lands = f64::from((to_hit - 1).min(attack.die)) / f64::from(attack.die);
                let interrupts = lands
                    * attack.chances.iter().filter(|it| !it.0.is_plain).map(|it| it.1).sum::<f64>();
                let mut next = vec![0.0; totals.len() + attack.most as usize];
                for (total, &chance) in totals.iter().enumerate() {
                    let interrupted = Some((*place, to_hit as u8));
                    openings
                        .push((Opening { damage: total as u16, interrupted }, chance * interrupts));
                    next[total] += chance * (1.0 - lands);
                    for (sum, part) in next[total..].iter_mut().zip(damage) {
                        *sum += chance * lands * part;
                    }
                }
                totals = next;
            }
            whole.iter_mut().zip(totals).for_each(|(sum, chance)| *sum += chance);
        }
        openings.extend((0..).map(|damage| Opening { damage, interrupted: None }).zip(whole));
        let eventful = |attack: &ReadyAttack| {
            Weighted::new(attack.chances.iter().copied().filter(|it| !it.0.is_plain))
        };
        let eventful = attacks.iter().map(eventful).collect();
        Some(Self { level, openings: Weighted::new(openings)?, eventful })
    }
}

/// By the damage that reaches the hero, the chance that a hit is plain and does so much.
fn plain_damage(attack: &ReadyAttack, character: &Character) -> Vec<f64> {
    let (sides, is_halved) = (-character.ac, character.resists.contains(Defense::HalfDamage));
    let armor_rolls = if sides > 0 { 1..=sides } else { 0..=0 };
    let mut chances = vec![0.0; attack.most as usize + 1];
    for (blow, chance) in attack.chances.iter().filter(|it| it.0.is_plain) {
        for armor in armor_rolls.clone() {
            let damage = through_armor(blow.rolled.into(), armor);
            let damage = if is_halved { half(damage) } else { damage };
            chances[damage as usize] += chance / f64::from(sides.max(1));
        }
    }
    chances
}

impl Duel<'_> {
    #[inline(always)]
    pub fn flurry(&mut self, flurry: &Flurry) -> Flow {
        let opening = flurry.openings.draw(&mut self.dice);
        self.hurt(opening.damage.into())?;
        match opening.interrupted {
            Some((place, to_hit)) => self.finish_flurry(flurry, place.into(), to_hit.into()),
            None => Continue(()),
        }
    }

    #[inline(never)]
    fn finish_flurry(&mut self, flurry: &Flurry, place: usize, to_hit: i32) -> Flow {
        let blows = flurry.eventful[place].as_ref().expect("only such a blow interrupts");
        let (attacks, blow) = (&self.matchup.attacks, blows.draw(&mut self.dice));
        self.hit(&attacks[place], blow)?;
        self.attack_with(&attacks[place + 1..], to_hit)
    }
}
