//! A side's whole turn in one draw.
//!
//! Most turns are plain, and are looked up by a few random bits. The others start with a
//! [`Flurry`] from an alias table, and any swings that are left are then drawn one by one.

use super::flurry::{self, Flurries, Flurry, Swing};
use crate::random::{Dice, Odds, Weighted};

/// Enough that few plain turns are rounded out of them, and few enough to stay in the cache.
const SLOTS: usize = 2048;

/// A whole turn with no sequel.
#[derive(Clone, Copy, Debug)]
pub struct PlainTurn {
    pub damage: u8,
    pub stings: u8,
}

/// In a slot that holds no plain turn.
const EMPTY: PlainTurn = PlainTurn { damage: u8::MAX, stings: 0 };

#[derive(Debug)]
pub struct Turn<S> {
    /// Each plain turn fills as many slots as its chance covers in full.
    slots: Box<[PlainTurn; SLOTS]>,
    /// What the empty slots stand for: every other first flurry, and what was rounded off.
    others: Weighted<Flurry<S>>,
    /// Each swing but the first, alone, from the last one back.
    later: Vec<Weighted<Flurry<S>>>,
    /// By the defender's hit points: see [`Self::stung_before_dying`].
    stung_first: Vec<Odds>,
}

impl<S: Copy> Turn<S> {
    /// Any damage over `fatal` is drawn as that, which keeps the tables short. `is_sting` picks out
    /// the sequel that is only a dose of poison.
    pub fn new(swings: &[Swing<S>], fatal: i32, is_sting: fn(S) -> bool) -> Self {
        // A blow that heals must not undo an earlier kill, so such blows are not added up.
        let heals = swings.iter().any(|swing| swing.damage.chance(|damage| damage < 0) > 0.0);
        let (mut first, stung_first) = if heals {
            (swings[0].alone(swings.len() - 1, fatal), Vec::new())
        } else {
            flurry::together(swings, fatal as usize, is_sting)
        };
        let alone = |left: usize| table(swings[swings.len() - 1 - left].alone(left, fatal));
        let (slots, later) =
            (fill_slots(&mut first), (0..swings.len().saturating_sub(1)).map(alone).collect());
        Self { slots, others: table(first), later, stung_first }
    }

    /// Draws the turn. If this gives none, it starts with [`Self::other`].
    #[inline(always)]
    pub fn plain(&self, dice: &mut Dice) -> Option<PlainTurn> {
        let slot = self.slots[dice.below(SLOTS as i32) as usize];
        (slot.damage != EMPTY.damage).then_some(slot)
    }

    #[inline(always)]
    pub fn other(&self, dice: &mut Dice) -> Flurry<S> {
        self.others.draw(dice)
    }

    /// The next swing, unless the turn is over.
    #[inline(always)]
    pub fn after(&self, flurry: Flurry<S>, dice: &mut Dice) -> Option<Flurry<S>> {
        flurry.left.checked_sub(1).map(|at| self.later[usize::from(at)].draw(dice))
    }

    /// A flurry with stings has killed a defender who had `hp`. Did he live through the first?
    #[inline(always)]
    pub fn stung_before_dying(&self, hp: i32, dice: &mut Dice) -> bool {
        dice.happens(self.stung_first[hp as usize])
    }
}

/// Moves as much as it can of each plain turn's chance into slots.
fn fill_slots<S>(flurries: &mut Flurries<S>) -> Box<[PlainTurn; SLOTS]> {
    let (mut slots, mut filled) = (Box::new([EMPTY; SLOTS]), 0);
    for (Flurry { damage, stings, sequel, left }, chance) in flurries {
        if sequel.is_none() && *left == 0 && (0..EMPTY.damage.into()).contains(damage) {
            // One slot always stays empty, so that there is always some other flurry.
            let count = ((*chance * SLOTS as f64) as usize).min(SLOTS - 1 - filled);
            slots[filled..][..count].fill(PlainTurn { damage: *damage as u8, stings: *stings });
            filled += count;
            *chance -= count as f64 / SLOTS as f64;
        }
    }
    slots
}

fn table<S: Copy>(flurries: Flurries<S>) -> Weighted<Flurry<S>> {
    Weighted::new(flurries).expect("some flurry has a chance")
}
