//! The chances of one swing, by either side.

use super::hero::{Hero, modifier};
use super::maneuvers::{Aim, Height, Move};
use super::monsters::{Harm, Melee, Monster};
use super::objects::Effect;
use super::roll::{chance_below, chance_of, roll};
use super::rules::OmegaRules;
use crate::random::Distribution;

/// What can go wrong when the hero misses (`p_fumble`).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fumble {
    DropsWeapon,
    HitsHimself,
    /// The weapon loses a plus, or shatters if it has none.
    StrainsWeapon,
}

/// What can go wrong when a monster misses (`monster_melee`).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mishap {
    /// It takes its own damage figure, whatever its immunities.
    Blunder,
    Slowed,
}

/// What a hit may bring besides damage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rider {
    Poison,
    Sleep,
    Disease,
    Drain,
}

/// One attack by the hero.
pub struct HeroSwing {
    pub hits: f64,
    /// Of a hit. It is negative, and heals, when his damage figure is.
    pub damage: Distribution,
}

/// One attack by the monster.
pub struct MonsterSwing {
    pub hits: f64,
    /// The chance that it misses at a height where he has a riposte.
    pub riposted: f64,
}

/// The two, face to face.
#[derive(Clone, Copy)]
pub struct Bout<'b> {
    pub hero: &'b Hero,
    pub monster: &'b Monster,
    pub rules: &'b OmegaRules,
}

/// Of a roll below 20, 0 always hits and 19 never does (`hitp`).
fn hit_chance(attack: i32, defense: i32) -> f64 {
    chance_below((attack - defense).clamp(1, 19), 20)
}

impl Bout<'_> {
    /// `tacplayer` and `player_hit`.
    pub fn hero_swing(self, (attack, height): (Move, Height)) -> HeroSwing {
        let Hero { level, hit, dmg, strength, dexterity, .. } = *self.hero;
        let (to_hit, to_damage) = match attack {
            Move::Thrust => (2 * modifier(dexterity), 0),
            Move::Lunge => (level + dexterity, level),
            _ => (0, 2 * modifier(strength)),
        };
        // A clever guard overlooks cuts and thrusts.
        let clever = self.hero.maneuvers.weakest(|attack| attack == Move::Lunge);
        let guards = self.monster.actions.guards();
        let guards = guards.map(|(_, aim)| {
            Distribution::certain(self.rules.guard).or_zero(self.aims(aim, clever, height))
        });
        let guard = guards
            .reduce(|sum, guard| sum.plus(&guard))
            .unwrap_or(Distribution::certain(-self.rules.guard));
        let against = |guard| hit_chance(hit + to_hit, self.monster.defense + guard);
        let hits = guard.iter().map(|(guard, chance)| chance * against(guard)).sum();
        HeroSwing { hits, damage: self.wound(dmg + to_damage) }
    }

    /// A riposte meets no guard, and is never fumbled.
    pub fn riposte(self) -> HeroSwing {
        let hits = hit_chance(self.hero.hit, self.monster.defense);
        HeroSwing { hits, damage: self.wound(self.hero.dmg) }
    }

    /// The share of the hero's misses that end in each fumble.
    pub fn fumbles(self) -> [(Fumble, f64); 3] {
        let (drops, strains) = self.hero.weapon.as_ref().map_or((0.0, 0.0), |weapon| {
            let spared = if weapon.blessed { chance_below(weapon.level, 10) } else { 0.0 };
            (0.6, 0.3 * (1.0 - chance_below(weapon.fragility + 1, 30)) * (1.0 - spared))
        });
        [(Fumble::DropsWeapon, drops), (Fumble::StrainsWeapon, strains), (Fumble::HitsHimself, 0.1)]
            .map(|(fumble, share)| (fumble, share * chance_of(1, 30)))
    }

    /// What the hero's hit takes from the monster, by his weapon's effect (`weapon_use`).
    fn wound(self, bound: i32) -> Distribution {
        let Self { hero, monster, .. } = self;
        let unless_immune = |harm, damage: Distribution| {
            if monster.immune.contains(harm) { Distribution::certain(0) } else { damage }
        };
        let physical = || unless_immune(Harm::Physical, self.blow(bound));
        let fatal = self.fatal_damage();
        let damage = match hero.effect() {
            Effect::Plain => physical(),
            Effect::Acid => unless_immune(Harm::Acid, self.blow(bound)),
            Effect::Disruption if monster.melee == Melee::Drain => Distribution::certain(fatal),
            Effect::Disruption => self.blow(bound),
            Effect::Lightsabre => unless_immune(Harm::Physical, Distribution::certain(20))
                .plus(&unless_immune(Harm::Fire, Distribution::certain(20))),
            Effect::Firestar => {
                let fireball = roll(hero.dmg.max(25)).or_zero(chance_of(1, 3));
                physical().plus(&unless_immune(Harm::Fire, fireball))
            }
            Effect::Vorpal => {
                let beheads = self.blow(bound).scaled(0.7).chain([(fatal, 0.3)]).collect();
                unless_immune(Harm::Physical, beheads)
            }
        };
        damage.at_most(fatal)
    }

    /// A roll, times 1, 2 or 5, or on rare occasions 1,000 (`p_hit`).
    fn blow(self, bound: i32) -> Distribution {
        let annihilates = chance_below(self.hero.level, 100);
        let times = [(1, 0.7), (2, 0.2), (5, 0.1 * (1.0 - annihilates)), (1000, 0.1 * annihilates)];
        let (roll, fatal) = (roll(bound), self.fatal_damage());
        let multiplied = times.into_iter().flat_map(|(times, share)| {
            roll.scaled(share)
                .map(move |(roll, chance)| ((roll * times).clamp(-fatal, fatal), chance))
        });
        multiplied.collect()
    }

    /// Enough to kill, which keeps the tables short. Only a hero whose feeblest blow heals the
    /// monster can face more than its full hit points.
    pub fn fatal_damage(self) -> i32 {
        let bare = self.hero.disarmed();
        let heals = bare.dmg + 2 * modifier(bare.strength).min(0) < -1;
        if heals { i16::MAX.into() } else { self.monster.hp }
    }

    /// `monster_hit`. The hero's guards work even while he sleeps.
    pub fn monster_swing(self, (attack, aim): (Move, Aim)) -> MonsterSwing {
        let Self { hero: Hero { maneuvers, defense, .. }, monster, rules } = self;
        let attack = monster.hit + if attack == Move::Lunge { monster.level } else { 0 };
        let (clever, unguarded) =
            (maneuvers.weakest(Move::guards), maneuvers.guards().count() == 0);
        let mut swing = MonsterSwing { hits: 0.0, riposted: 0.0 };
        for height in Height::ALL {
            let guards = if unguarded { -1 } else { maneuvers.count(height, Move::guards) };
            let hits = hit_chance(attack, defense + guards * rules.guard);
            let there = self.aims(aim, clever, height);
            swing.hits += there * hits;
            if maneuvers.count(height, |guard| guard == Move::Riposte) > 0 {
                swing.riposted += there * (1.0 - hits);
            }
        }
        swing
    }

    /// What the monster's hit takes from the hero (`m_hit`).
    pub fn injury(self) -> Distribution {
        let rolls = self.monster.melee.harms().iter().map(|&harm| {
            let damage = roll(self.monster.damage).map(|roll| self.hero.suffers(harm, roll));
            damage.or_zero(self.hero.exposure())
        });
        rolls.fold(Distribution::certain(0), |sum, damage| sum.plus(&damage))
    }

    /// What rides on the monster's hits, and on what share of them. Armor, displacement and
    /// immunity to physical damage do not stop it.
    pub fn rider(self) -> Option<(Rider, f64)> {
        let by_level = chance_below(self.monster.level, 10);
        let (rider, harm, chance) = match self.monster.melee {
            Melee::Poison => (Rider::Poison, Harm::Poison, by_level),
            Melee::Sleep => (Rider::Sleep, Harm::Sleep, by_level),
            Melee::Disease => (Rider::Disease, Harm::Disease, by_level),
            Melee::Drain => (Rider::Drain, Harm::Drain, 1.0),
            _ => return None,
        };
        (!self.hero.resists(harm)).then_some((rider, chance))
    }

    /// How many updates of poison one sting adds.
    pub fn sting(self) -> i32 {
        self.monster.damage
    }

    /// How many updates of poison, sleep or disease it adds, or how much it drains.
    pub fn dose(self) -> Distribution {
        let level = self.monster.level;
        match self.rider() {
            Some((Rider::Poison, _)) => Distribution::certain(self.sting()),
            Some((Rider::Sleep, _)) => roll(2 * level).map(|roll| 2 + roll),
            Some((Rider::Disease, _)) => roll(2 * level).map(|roll| 1 + roll),
            Some((Rider::Drain, _)) => Distribution::certain(level),
            None => Distribution::certain(0),
        }
    }

    /// The chance that the monster picks `height`, given the `clever` choice
    /// (`transcribe_monster_actions`).
    fn aims(self, aim: Aim, clever: Height, height: Height) -> f64 {
        let at_random = chance_of(height as i32, 3);
        match aim {
            Aim::Fixed(fixed) => f64::from(fixed == height),
            Aim::Random => at_random,
            Aim::Clever => {
                let edge = self.hero.level - self.monster.level;
                let wins = |his| chance_of(his, 20) * (1.0 - chance_below(edge + his + 1, 30));
                let outwits: f64 = (0..20).map(wins).sum();
                outwits * f64::from(clever == height) + (1.0 - outwits) * at_random
            }
        }
    }
}
