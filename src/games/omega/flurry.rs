//! The exact chances of what some swings in a row come to.
//!
//! Swings that only do damage, or damage and a dose of poison, add up. A flurry stops at the first
//! swing that does more.

use crate::random::{Distribution, Odds};

/// The ways that one swing can go.
pub struct Swing<S> {
    /// The damage of a swing that has no sequel.
    pub damage: Distribution,
    /// Each sequel with its chance, and the damage that comes with it.
    pub sequels: Vec<(S, f64, Distribution)>,
}

#[derive(Clone, Copy, Debug)]
pub struct Flurry<S> {
    pub damage: i16,
    /// How many of its swings bring a dose of poison, not counting a `sequel`.
    pub stings: u8,
    /// Of its last swing. It only follows if the defender lives.
    pub sequel: Option<S>,
    /// How many of the turn's swings are still to come.
    pub left: u8,
}

/// Flurries, each with its chance.
pub type Flurries<S> = Vec<(Flurry<S>, f64)>;

impl<S: Copy> Swing<S> {
    /// Each way that it can go, with its chance and its damage.
    fn ways(&self) -> Vec<(Option<S>, f64, &Distribution)> {
        let plain = 1.0 - self.sequels.iter().map(|sequel| sequel.1).sum::<f64>();
        let sequels = self.sequels.iter().filter(|sequel| sequel.1 > 0.0);
        let sequels = sequels.map(|(sequel, chance, damage)| (Some(*sequel), *chance, damage));
        sequels.chain([(None, plain, &self.damage)]).collect()
    }

    /// As a flurry of one, with `left` more swings to come.
    pub fn alone(&self, left: usize, fatal: i32) -> Flurries<S> {
        let mut flurries = Vec::new();
        for (sequel, share, damage) in self.ways() {
            for (damage, chance) in damage.scaled(share) {
                let (damage, left) = (damage.min(fatal) as i16, left as u8);
                flurries.push((Flurry { damage, stings: 0, sequel, left }, chance));
            }
        }
        flurries
    }
}

/// The first flurry of a turn whose swings never heal. Any damage over `fatal` counts as that.
///
/// Adding up loses the order of the swings, which matters to one thing: whether a defender who dies
/// was poisoned first. So this also gives the odds of that, by the hit points that he had, for a
/// fatal flurry with stings.
pub fn together<S: Copy>(
    swings: &[Swing<S>],
    fatal: usize,
    is_sting: fn(S) -> bool,
) -> (Flurries<S>, Vec<Odds>) {
    let mut flurries = Vec::new();
    let (mut to_first_sting, mut to_the_end) = (Damage::default(), Damage::default());
    let mut stop = |damage: &Damage, stings: usize, sequel, left: usize| {
        flurries.reserve(damage.0.len());
        if stings > 0 {
            to_the_end.add(damage, &Distribution::certain(0), 1.0, fatal);
        }
        for (damage, &chance) in damage.0.iter().enumerate().filter(|entry| *entry.1 > 0.0) {
            let (damage, stings, left) = (damage as i16, stings as u8, left as u8);
            flurries.push((Flurry { damage, stings, sequel, left }, chance));
        }
    };
    // Of flurries that have not stopped, by their number of stings.
    let mut so_far = vec![Damage(vec![1.0])];
    for (left, swing) in (0..swings.len()).rev().zip(swings) {
        let mut next = vec![Damage::default(); so_far.len() + 1];
        for (sequel, chance, damage) in swing.ways() {
            let stings = sequel.is_some_and(is_sting);
            if stings {
                to_first_sting.add(&so_far[0], damage, chance, fatal);
            }
            for (count, before) in so_far.iter().enumerate().filter(|it| !it.1.0.is_empty()) {
                if stings || sequel.is_none() {
                    next[count + usize::from(stings)].add(before, damage, chance, fatal);
                } else {
                    let mut stopped = Damage::default();
                    stopped.add(before, damage, chance, fatal);
                    stop(&stopped, count, sequel, left);
                }
            }
        }
        so_far = next;
    }
    for (count, damage) in so_far.iter().enumerate().filter(|it| !it.1.0.is_empty()) {
        stop(damage, count, None, 0);
    }
    let (too_late, kills) = (to_first_sting.at_least(), to_the_end.at_least());
    let in_time = |hp| Odds::new(1.0 - too_late.get(hp).unwrap_or(&0.0) / kills[hp]);
    (flurries, (0..kills.len()).map(in_time).collect())
}

/// For each amount of damage from 0, the chance of doing it in some particular way.
#[derive(Clone, Default)]
struct Damage(Vec<f64>);

impl Damage {
    /// Adds another way: `before`, and then with this `chance` some `more`.
    fn add(&mut self, before: &Self, more: &Distribution, chance: f64, fatal: usize) {
        let most = more.iter().last().map_or(0, |(most, _)| most as usize);
        self.0.resize(self.0.len().max(most + before.0.len()), 0.0);
        for (more, chance) in more.scaled(chance) {
            let sums = &mut self.0[more as usize..][..before.0.len()];
            for (sum, before) in sums.iter_mut().zip(&before.0) {
                *sum += before * chance;
            }
        }
        if fatal < self.0.len() {
            self.0[fatal] = self.0[fatal..].iter().sum();
            self.0.truncate(fatal + 1);
        }
    }

    /// The chance of each amount or more.
    fn at_least(mut self) -> Vec<f64> {
        (1..self.0.len()).rev().for_each(|at| self.0[at - 1] += self.0[at]);
        self.0
    }
}
