//! A species' kits as one list, without the tests whose answer is the same for all of its kind.

use crate::games::nethack::data::Things;
use crate::games::nethack::data::kits::{Kit, Test};
use crate::model::MonsterId;
use std::sync::Arc;

pub fn settled_kit<'k>(
    things: &Things,
    species: MonsterId,
    kits: impl Iterator<Item = &'k Kit>,
) -> Kit {
    let (settler, mut parts) = (Settler { things, species }, Vec::new());
    kits.for_each(|kit| settler.add(kit, &mut parts));
    Kit::All(parts)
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
