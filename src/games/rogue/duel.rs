//! A duel: the hero and one monster side by side, until one of them is gone.

use super::combat::{Strike, saves_against_magic, saves_against_poison};
use super::data::RogueData;
use super::matchup::Matchup;
use super::monsters::Special;
use super::objects::Power;
use crate::model::{Action, ActionOf, Batch, Trial, deferred, outcomes};
use crate::random::{Dice, Odds, Weighted};

const MOST_ROUNDS: u32 = 1000;

pub static FIGHT: ActionOf<RogueData> = Action {
    name: "fight",
    summary: "the hero and one monster trade blows until one is gone",
    example: "troll xl=6 hp=38 armor='chain mail' weapon='long sword'",
    outcomes: Outcome::ALL,
    prepare: |data, form| {
        let matchup = Matchup::read(data, form)?;
        let special = matchup.monster().species.special;
        for (cause, outcome) in
            [(Special::Rust, Outcome::Rust), (Special::Sting, Outcome::StrengthLost)]
        {
            if special != Some(cause) {
                form.remarks.cannot_happen(outcome);
            }
        }
        form.remarks.only_if_seen(Outcome::Other);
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
        Rust = Amount("rust", "points of armor class that his armor loses to rust"),
        StrengthLost = Amount("strength-lost", "points of strength that he loses to stings"),
    }
}

/// A matchup, worked out so that each side's turn is one draw.
struct Duel {
    special: Option<Special>,
    monster_hp: Weighted<i32>,
    /// For each point of rust: against a hero who can move, and against a helpless one.
    monster_moves: Vec<[Weighted<Strike>; 2]>,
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
    rust: usize,
    frozen: i32,
    helpless: bool,
    /// What a violet fungi does with each attack, hit or miss.
    squeeze: i32,
}

impl Duel {
    fn new(matchup: &Matchup) -> Self {
        let Matchup { level, ref rings, asleep, .. } = *matchup;
        let monster = matchup.monster();
        let attack = |(level, strength)| matchup.hero_attack(level, strength);
        let moves = |class| [false, true].map(|helpless| matchup.monster_move(class, helpless));
        let wakes = monster.species.temper.wakes(rings.has(Power::Stealth));
        Self {
            special: monster.species.special,
            monster_hp: monster.hit_points().table(),
            monster_moves: matchup.armor_classes().map(moves).collect(),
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
            let mut hero = Fighter::new(self.hp, self.never_slept);
            let (ending, rounds, damage) = self.fight(special, &mut hero, dice);
            batch.set(trial, ending, true);
            batch.set(trial, Outcome::Rounds, rounds);
            batch.set(trial, Outcome::Damage, damage as u32);
            match special {
                Some(Special::Rust) => batch.set(trial, Outcome::Rust, hero.rust as u32),
                Some(Special::Sting) => batch.set(trial, Outcome::StrengthLost, hero.sapped as u32),
                _ => {}
            }
        }
    }

    /// Returns the ending, the rounds and the damage.
    #[inline(always)]
    fn fight(
        &self,
        special: Option<Special>,
        hero: &mut Fighter,
        dice: &mut Dice,
    ) -> (Outcome, u32, i32) {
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
            let strike = self.monster_moves[hero.rust][usize::from(hero.helpless)].draw(dice);
            hero.hp -= i32::from(strike.damage) + hero.squeeze;
            if hero.hp <= 0 {
                return (Outcome::Death, round, damage + before);
            }
            let special = special.filter(|_| strike.landed);
            let ending = special.and_then(|special| self.afflict(special, hero, dice));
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
            Special::Rust => hero.rust += usize::from(hero.rust + 1 < self.monster_moves.len()),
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
    #[inline(always)]
    fn new(hp: i32, helpless: bool) -> Self {
        Self { hp, max_hp: hp, sapped: 0, rust: 0, frozen: 0, helpless, squeeze: 0 }
    }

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
