//! A species' kits as one list, without the tests whose answer is the same for all of its kind.

use crate::games::nethack::data::Things;
use crate::games::nethack::data::kits::{Asks, Kit, Test};
use crate::model::MonsterId;
use crate::random::Dice;
use std::sync::Arc;

/// A roll is half of a draw.
const ROLLS: u64 = 1 << u32::BITS;
/// So many parts are rolled for at once, whether or not there are as many.
const GROUP: usize = 4;

/// Each part has the roll that it starts with set apart, so that several of those can come first.
pub struct SettledKit(Vec<PartGroup>);

pub struct PartGroup {
    gates: [Gate; GROUP],
    parts: Vec<Kit>,
}

/// How many of the `ROLLS` let a part go ahead.
#[derive(Clone, Copy, Default)]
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
        let gated = Vec::from_iter(parts.into_iter().map(gated));
        let group = |some: &[(Gate, Arc<Kit>)]| PartGroup {
            gates: std::array::from_fn(|at| some.get(at).map(|it| it.0).unwrap_or_default()),
            parts: some.iter().map(|it| Kit::clone(&it.1)).collect(),
        };
        Self(gated.chunks(GROUP).map(group).collect())
    }

    #[inline(always)]
    pub fn groups(&self) -> &[PartGroup] {
        &self.0
    }
}

impl PartGroup {
    /// Each part whose roll passes for a monster of this level, in order.
    #[inline(always)]
    pub fn passing<'k>(
        &'k self,
        level: i32,
        dice: &mut Dice,
    ) -> impl Iterator<Item = &'k Kit> + use<'k> {
        let (first, second, mut passed) = (dice.bits(), dice.bits(), 0u32);
        let rolls = [first % ROLLS, first / ROLLS, second % ROLLS, second / ROLLS];
        for at in (0..GROUP).rev() {
            let Gate { always, for_each_level } = self.gates[at];
            passed = passed << 1
                | u32::from(rolls[at] < always + for_each_level * u64::from(level as u16));
        }
        std::iter::from_fn(move || {
            let part = self.parts.get(passed.trailing_zeros() as usize)?;
            passed &= passed - 1;
            Some(part)
        })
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
