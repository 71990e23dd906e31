//! A side's whole turn in one draw.
//!
//! Swings that only do damage add up, so they are drawn together. The draw stops at the first swing
//! that does more, and any that are left are then drawn one by one.

use crate::random::{Distribution, Weighted};

/// The ways that one swing can go.
pub struct Swing<S> {
    /// The damage of a swing that has no sequel.
    pub damage: Distribution,
    /// Each sequel with its chance, and the damage that comes with it.
    pub sequels: Vec<(S, f64, Distribution)>,
}

/// What came of some swings in a row.
#[derive(Clone, Copy, Debug)]
pub struct Flurry<S> {
    pub damage: i16,
    /// Of the last of them. It only follows if the defender lives.
    pub sequel: Option<S>,
    /// How many of the turn's swings are still to come.
    left: u8,
}

#[derive(Clone, Debug)]
pub struct Turn<S> {
    pub opening: Weighted<Flurry<S>>,
    /// Each swing but the first, alone, from the last one back.
    later: Vec<Weighted<Flurry<S>>>,
}

impl<S: Copy> Turn<S> {
    /// Any damage over `fatal` is drawn as that, which keeps the tables short.
    pub fn new(swings: &[Swing<S>], fatal: i32) -> Self {
        // A blow that heals must not undo an earlier kill, so such blows are not added up.
        let heals = swings.iter().any(|swing| swing.damage.chance(|damage| damage < 0) > 0.0);
        let together = if heals { &swings[..1] } else { swings };
        let later =
            (1..swings.len()).rev().map(|at| flurries(&swings[at..=at], swings.len() - at, fatal));
        Self { opening: flurries(together, swings.len(), fatal), later: later.collect() }
    }

    /// The table of the next swing, unless the turn is over.
    #[inline(always)]
    pub fn after(&self, flurry: Flurry<S>) -> Option<&Weighted<Flurry<S>>> {
        flurry.left.checked_sub(1).map(|at| &self.later[usize::from(at)])
    }
}

fn flurries<S: Copy>(swings: &[Swing<S>], mut left: usize, fatal: i32) -> Weighted<Flurry<S>> {
    let mut entries = Vec::new();
    let mut add = |damage: &Distribution, share, sequel, left: usize| {
        let flurry = |damage| Flurry { damage: damage as i16, sequel, left: left as u8 };
        entries.extend(damage.scaled(share).map(|(damage, chance)| (flurry(damage), chance)));
    };
    let (mut so_far, mut unbroken) = (Distribution::certain(0), 1.0);
    for swing in swings {
        left -= 1;
        for (sequel, chance, damage) in swing.sequels.iter().filter(|sequel| sequel.1 > 0.0) {
            add(&so_far.plus(damage).at_most(fatal), unbroken * chance, Some(*sequel), left);
        }
        so_far = so_far.plus(&swing.damage).at_most(fatal);
        unbroken *= 1.0 - swing.sequels.iter().map(|sequel| sequel.1).sum::<f64>();
    }
    add(&so_far, unbroken, None, left);
    Weighted::new(entries).expect("the chances add up to 1")
}
