//! A duel: the hero and one monster side by side, until one of them is gone.

use super::combat::{Attack, Means, Strike, saves_against_magic, saves_against_poison};
use super::data::RogueData;
use super::hero::{self, STARTING_WEAPON, STRENGTHS, WEAPON, Weapon};
use super::monsters::{Monster, Special};
use super::objects::Power;
use super::rings::Rings;
use super::roll::dice;
use crate::model::{
    Action, ActionOf, Batch, Form, Key, MonsterId, Refusal, Trial, deferred, outcomes,
};
use crate::random::{Dice, Odds, Weighted};
use std::sync::Arc;

const MOST_ROUNDS: u32 = 1000;
const BREATHES: f64 = 1.0 / 5.0;

pub static FIGHT: ActionOf<RogueData> = Action {
    name: "fight",
    summary: "the hero and one monster trade blows until one is gone",
    example: "troll xl=6 hp=38 armor='chain mail' weapon='long sword'",
    outcomes: Outcome::ALL,
    prepare: |data, form| {
        let matchup = Matchup::read(data, form)?;
        Ok(deferred(move || Box::new(Duel::new(&matchup))))
    },
};

outcomes! {
    pub enum Outcome {
        Win = Event("win", "the monster dies"),
        Death = Event("death", "the hero dies"),
        Other = Event("other", "a thief vanishes, or 1,000 rounds pass"),
        Rounds = Amount("rounds", "how long it lasts"),
        Damage = Amount("damage", "hit points that the hero loses, with no overkill"),
    }
}

/// Who fights whom.
struct Matchup {
    data: Arc<RogueData>,
    species: MonsterId,
    depth: i32,
    level: i32,
    hp: i32,
    /// With rings, as is the armor class.
    strength: i32,
    armor_class: i32,
    weapon: Option<Weapon>,
    rings: Rings,
    asleep: bool,
    never_slept: bool,
}

impl Matchup {
    fn read(data: &Arc<RogueData>, form: &mut Form) -> Result<Self, Refusal> {
        let (species, depth) = (hero::monster(form)?, hero::depth(form)?);
        let (level, hp) = (hero::level(form)?, hero::hit_points(form)?);
        let (strength, armor_class) = (hero::strength(form)?, hero::armor_class(data, form)?);
        let weapon = Weapon::read(data, form, WEAPON, STARTING_WEAPON)?;
        let rings = Rings::read(data, form)?;
        let asleep = form.yes_no(Key("asleep", "whether the monster starts asleep"), false)?;
        let meaning =
            "as in a new game, monsters get +4 to hit until he first wakes from something";
        let never_slept = form.yes_no(Key("never_slept", meaning), false)?;
        let strength = hero::strength_with(strength, &rings);
        let armor_class = armor_class - rings.total(Power::Protection);
        Ok(Self {
            data: data.clone(),
            species,
            depth,
            level,
            hp,
            strength,
            armor_class,
            weapon,
            rings,
            asleep,
            never_slept,
        })
    }

    fn monster(&self) -> Monster<'_> {
        self.data.monsters[self.species].at(self.depth)
    }

    /// The hero's level and strength at first, and after each time that the monster saps one.
    fn decline(&self) -> Vec<(i32, i32)> {
        let Self { level, strength, .. } = *self;
        match self.monster().species.special {
            Some(Special::Sting) if !self.rings.has(Power::SustainStrength) => {
                (*STRENGTHS.start()..=strength).rev().map(|strength| (level, strength)).collect()
            }
            // A hero drained to level 1 still has experience to lose; one who starts there has not.
            Some(Special::DrainLevel) if level > 1 => {
                (1..=level).rev().chain([1]).map(|level| (level, strength)).collect()
            }
            _ => vec![(level, strength)],
        }
    }

    /// All that the monster may do with one move (`do_chase`).
    fn monster_move(&self, helpless: bool) -> Weighted<Strike> {
        let species = self.monster().species;
        // One random step in nine is onto the hero, and so an attack all the same.
        let strays = f64::from(species.erratic) / 100.0 * 8.0 / 9.0;
        let breathes = if species.special == Some(Special::Flame) { BREATHES } else { 0.0 };
        let mut moves = Attack::of_monster(self.monster(), helpless).results(self.armor_class);
        moves.iter_mut().for_each(|entry| entry.1 *= 1.0 - strays - breathes);
        moves.push((Strike::MISS, strays));
        if breathes > 0.0 {
            let flame = dice(6, 6).or_zero(1.0 - saves_against_magic(self.level, &self.rings));
            let burn = |(damage, chance)| (Strike { landed: false, damage: damage as u8 }, chance);
            moves.extend(flame.scaled(breathes).map(burn));
        }
        Weighted::new(moves).expect("the chances add up to 1")
    }
}

/// A matchup, worked out so that each side's turn is one draw.
struct Duel {
    special: Option<Special>,
    monster_hp: Weighted<i32>,
    /// Against a hero who can move, and against a helpless one.
    monster_moves: [Weighted<Strike>; 2],
    /// One for each step of the hero's decline.
    hero_attacks: Vec<Weighted<Strike>>,
    awake_after_a_shake: Odds,
    resists_poison: Odds,
    resists_magic: Odds,
    hp: i32,
    regeneration: i32,
    asleep: bool,
    never_slept: bool,
}

/// The hero in the course of a duel.
struct Fighter {
    hp: i32,
    max_hp: i32,
    /// How far down his decline he is.
    sapped: usize,
    frozen: i32,
    helpless: bool,
    /// What a violet fungi does with each attack, hit or miss.
    squeeze: i32,
}

impl Duel {
    fn new(matchup: &Matchup) -> Self {
        let Matchup { ref data, level, ref rings, asleep, .. } = *matchup;
        let monster = matchup.monster();
        let attack = |(level, strength)| {
            Attack::of_hero(data, level, strength, Means::Wielded(matchup.weapon), rings)
                .table(monster.armor_class)
        };
        let wakes = monster.species.temper.wakes(rings.has(Power::Stealth));
        Self {
            special: monster.species.special,
            monster_hp: monster.hit_points().table(),
            monster_moves: [false, true].map(|helpless| matchup.monster_move(helpless)),
            hero_attacks: matchup.decline().into_iter().map(attack).collect(),
            awake_after_a_shake: Odds::new(if asleep { wakes } else { 1.0 }),
            resists_poison: Odds::new(saves_against_poison(level)),
            resists_magic: Odds::new(saves_against_magic(level, rings)),
            hp: matchup.hp,
            regeneration: rings.bonuses(Power::Regeneration).count() as i32,
            asleep,
            never_slept: matchup.never_slept,
        }
    }

    /// `special` is an argument so that the compiler can drop what a plain monster never does.
    #[inline(always)]
    fn fill(&self, special: Option<Special>, dice: &mut Dice, batch: &mut Batch) {
        for trial in 0..batch.trials() {
            let (ending, rounds, damage) = self.fight(special, dice);
            batch.set(trial, ending, true);
            batch.set(trial, Outcome::Rounds, rounds);
            batch.set(trial, Outcome::Damage, damage as u32);
        }
    }

    /// Returns the ending, the rounds and the damage.
    #[inline(always)]
    fn fight(&self, special: Option<Special>, dice: &mut Dice) -> (Outcome, u32, i32) {
        let (hp, helpless) = (self.hp, self.never_slept);
        let mut hero = Fighter { hp, max_hp: hp, sapped: 0, frozen: 0, helpless, squeeze: 0 };
        let mut monster_hp = self.monster_hp.draw(dice);
        let confused = if special == Some(Special::Gaze) { self.gaze(dice) } else { 0..0 };
        let disguised = special == Some(Special::Disguise) && self.asleep;
        let mut damage = 0;
        for round in 1..MOST_ROUNDS + 1 {
            if hero.frozen > 0 {
                hero.frozen -= 1;
                hero.helpless = hero.frozen > 0;
            } else if !(disguised && round == 1 || confused.contains(&round) && stumbles(dice)) {
                monster_hp -= i32::from(self.hero_attacks[hero.sapped].draw(dice).damage);
                if monster_hp <= 0 {
                    return (Outcome::Win, round, damage);
                }
            }
            // Natural healing never pays out, because every attack restarts its count.
            hero.hp = hero.max_hp.min(hero.hp + self.regeneration);
            let before = hero.hp;
            let strike = self.monster_moves[usize::from(hero.helpless)].draw(dice);
            hero.hp -= i32::from(strike.damage) + hero.squeeze;
            if hero.hp <= 0 {
                return (Outcome::Death, round, damage + before);
            }
            let special = special.filter(|_| strike.landed);
            let ending = special.and_then(|special| self.afflict(special, &mut hero, dice));
            damage += before - hero.hp;
            if let Some(ending) = ending {
                return (ending, round, damage);
            }
        }
        (Outcome::Other, MOST_ROUNDS, damage)
    }

    /// The rounds for which an umber hulk's one gaze confuses the hero. If the first shake leaves
    /// it asleep, his attack wakes it for the second round.
    fn gaze(&self, dice: &mut Dice) -> std::ops::Range<u32> {
        let first = if dice.happens(self.awake_after_a_shake) { 1 } else { 2 };
        if dice.happens(self.resists_magic) {
            return 0..0;
        }
        first..first + (dice.between(18, 21) + dice.below(20)) as u32
    }

    /// What follows a hit that the hero survives (`attack`). It may end the duel.
    #[inline(always)]
    fn afflict(&self, special: Special, hero: &mut Fighter, dice: &mut Dice) -> Option<Outcome> {
        let can_decline = hero.sapped + 1 < self.hero_attacks.len();
        match special {
            Special::Sting => {
                hero.sapped += usize::from(can_decline && !dice.happens(self.resists_poison));
            }
            Special::Freeze => {
                hero.frozen += dice.between(2, 3);
                hero.helpless = true;
            }
            Special::Squeeze => hero.squeeze += 1,
            Special::StealGold | Special::StealMagic => return Some(Outcome::Other),
            Special::DrainLife if dice.percent(30) => return hero.drain(dice.die(5)),
            Special::DrainLevel if dice.percent(15) => {
                if !can_decline {
                    return Some(Outcome::Death);
                }
                hero.sapped += 1;
                return hero.drain(dice.die(10));
            }
            Special::DrainLife | Special::DrainLevel => {}
            // Worse armor lets in more hits, but a rust monster's do no damage.
            Special::Rust => {}
            // These act before a hit, or instead of one.
            Special::Flame | Special::Gaze | Special::Disguise => {}
        }
        None
    }
}

/// Four of a confused hero's keystrokes in five go in one of nine random directions, and two of
/// those cost no time. That leaves 9 turns in 37 for attacks (`do_move`).
fn stumbles(dice: &mut Dice) -> bool {
    !dice.chance(9, 37)
}

impl Fighter {
    /// Only the maximum can be drained to death.
    fn drain(&mut self, hit_points: i32) -> Option<Outcome> {
        self.hp = (self.hp - hit_points).max(1);
        self.max_hp -= hit_points;
        (self.max_hp < 1).then_some(Outcome::Death)
    }
}

impl Trial for Duel {
    fn run(&self, dice: &mut Dice, batch: &mut Batch) {
        match self.special {
            None => dice.in_registers(|dice| self.fill(None, dice, batch)),
            special => dice.in_registers(|dice| self.fill(special, dice, batch)),
        }
    }
}
