//! A species' kits as one list, without the tests whose answer is the same for all of its kind.

use crate::games::nethack::data::Things;
use crate::games::nethack::data::kits::{Asks, Kit, Test};
use crate::model::MonsterId;
use crate::random::Dice;
use std::sync::Arc;

/// A roll is one of so many numbers. A monster's level times this still fits a word.
const ROLLS: u64 = 1 << 48;

/// Each part has the roll that it starts with set apart, so that all of those can come first.
pub struct SettledKit(Vec<(Gate, Arc<Kit>)>);

/// How many of the `ROLLS` let a part go ahead.
#[derive(Clone, Copy)]
struct Gate {
    always: u64,
    for_each_level: u64,
}

impl SettledKit {
    pub fn new<'k>(
        things: &Things,
        species: MonsterId,
        kits: impl Iterator<Item = &'k Kit>,
    ) -> Self {
        let (settler, mut parts) = (Settler { things, species }, Vec::new());
        kits.for_each(|kit| settler.add(kit, &mut parts));
        Self(parts.into_iter().map(gated).collect())
    }

    /// Calls `follow` on each part whose roll passes, in order.
    #[inline(always)]
    pub fn roll(&self, level: i32, mut dice: Dice, mut follow: impl FnMut(&Kit)) {
        for parts in self.0.chunks(u64::BITS as usize) {
            let mut passed = 0u64;
            for (gate, _) in parts.iter().rev() {
                let passing = gate.always + gate.for_each_level * u64::from(level as u16);
                passed = passed << 1 | u64::from(dice.bits() % ROLLS < passing);
            }
            while passed != 0 {
                follow(&parts[passed.trailing_zeros() as usize].1);
                passed &= passed - 1;
            }
        }
    }
}

fn gated(part: Arc<Kit>) -> (Gate, Arc<Kit>) {
    let gate = |test: &Test| match test.asks {
        _ if !test.expects => None,
        Asks::Chance(odds) => Some(Gate { always: odds.of(ROLLS), for_each_level: 0 }),
        Asks::LevelOutOf(n) => {
            Some(Gate { always: 0, for_each_level: ROLLS.div_ceil(n.max(1).into()) })
        }
        _ => None,
    };
    if let Kit::If(tests, then, None) = &*part
        && let Some((at, gate)) =
            tests.iter().enumerate().find_map(|(at, it)| Some((at, gate(it)?)))
    {
        let others = [&tests[..at], &tests[at + 1..]].concat();
        let rest = || Arc::new(Kit::If(others.clone(), then.clone(), None));
        return (gate, if others.is_empty() { then.clone() } else { rest() });
    }
    (Gate { always: ROLLS, for_each_level: 0 }, part)
}

struct Settler<'t> {
    things: &'t Things,
    species: MonsterId,
}

impl Settler<'_> {
    fn one(&self, kit: &Kit) -> Arc<Kit> {
        let mut parts = Vec::new();
        self.add(kit, &mut parts);
        if parts.len() == 1 { parts.remove(0) } else { Arc::new(Kit::All(parts)) }
    }

    fn add(&self, kit: &Kit, parts: &mut Vec<Arc<Kit>>) {
        let answer = |test: &Test| test.settled_for(self.things, self.species);
        let settled = match kit {
            Kit::All(inner) => return inner.iter().for_each(|part| self.add(part, parts)),
            Kit::If(tests, _, otherwise)
                if tests.iter().any(|test| answer(test) == Some(false)) =>
            {
                return otherwise.iter().for_each(|otherwise| self.add(otherwise, parts));
            }
            Kit::If(tests, then, otherwise) => {
                let open: Vec<_> =
                    tests.iter().copied().filter(|test| answer(test).is_none()).collect();
                if open.is_empty() {
                    return self.add(then, parts);
                }
                let then = self.one(then);
                if otherwise.is_none() && matches!(&*then, Kit::All(parts) if parts.is_empty()) {
                    return;
                }
                Kit::If(open, then, otherwise.as_deref().map(|otherwise| self.one(otherwise)))
            }
            other => other.clone(),
        };
        parts.push(Arc::new(settled));
    }
}
