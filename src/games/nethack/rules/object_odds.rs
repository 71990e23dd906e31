//! The odds of each kind of random object (`mkobj`, `setgemprobs`).

use crate::games::nethack::data::{Class, ClassTable, Kinds, Things};
use crate::model::{IdVec, ObjectId};
use crate::random::{Dice, Weighted};
use std::sync::{Arc, OnceLock};
use strum::VariantArray;

/// Levels differ only in how many valuable gems they admit, so each such set is worked out once.
pub struct ObjectOddsByDepth {
    /// The first level of each valuable gem.
    gems: Vec<(ObjectId, u8)>,
    by_gems: Vec<OnceLock<Arc<ObjectOdds>>>,
}

pub struct ObjectOdds {
    /// Each kind's share of its class.
    shares: IdVec<ObjectId, f64>,
    by_class: [OnceLock<Weighted<ObjectId>>; Class::COUNT],
    /// Class and kind in one draw.
    by_table: [OnceLock<Weighted<ObjectId>>; ClassTable::VARIANTS.len()],
}

impl ObjectOddsByDepth {
    pub fn new(things: &Things) -> Self {
        let gems = things.objects.iter().filter_map(|(id, facts)| Some((id, facts.gem_from?)));
        let gems: Vec<_> = gems.collect();
        Self { by_gems: vec![OnceLock::new(); gems.len() + 1], gems }
    }

    /// The valuable gems that can appear share the odds of them all, and the cheapest get the
    /// remainder. Where all can, each has its own probability.
    pub fn at(&self, things: &Things, ledger: u8) -> Arc<ObjectOdds> {
        let present = self.gems.iter().filter(|gem| gem.1 <= ledger.max(1));
        let count = present.clone().count();
        let work_out = || {
            let mut weights = things.objects.map(|facts| u32::from(facts.probability));
            if (1..self.gems.len()).contains(&count) {
                let all: u32 =
                    self.gems.iter().map(|gem| std::mem::take(&mut weights[gem.0])).sum();
                for (rank, gem) in (0..).zip(present) {
                    weights[gem.0] = (all + rank) / count as u32;
                }
            }
            Arc::new(ObjectOdds::new(things, &weights))
        };
        self.by_gems[count].get_or_init(work_out).clone()
    }
}

impl ObjectOdds {
    fn new(things: &Things, weights: &IdVec<ObjectId, u32>) -> Self {
        let mut totals = [0.0; Class::COUNT];
        things
            .objects
            .iter()
            .for_each(|(id, it)| totals[it.class as usize] += f64::from(weights[id]));
        let share = |(id, facts): (_, &crate::games::nethack::data::ObjectFacts)| {
            f64::from(weights[id]) / totals[facts.class as usize]
        };
        let shares = things.objects.iter().map(share).collect();
        Self { shares, by_class: Default::default(), by_table: Default::default() }
    }

    /// Each kind that can be drawn, with its chance.
    pub fn chances(
        &self,
        things: &Things,
        kinds: &Kinds,
        table: ClassTable,
    ) -> Vec<(ObjectId, f64)> {
        let mut percents = [0.0; Class::COUNT];
        let mut weights: Vec<_> = match kinds {
            Kinds::Random => {
                for odds in &things.class_odds {
                    percents[odds.class as usize] = odds.percent(table).into();
                }
                let all = things.objects.iter();
                all.map(|(id, it)| (id, percents[it.class as usize] * self.shares[id])).collect()
            }
            Kinds::Class(class) => {
                things.objects_of(*class).map(|id| (id, self.shares[id])).collect()
            }
            Kinds::Evenly(all) => all.iter().map(|&id| (id, 1.0)).collect(),
            Kinds::ByProbability(all) => all.iter().map(|&id| (id, self.shares[id])).collect(),
        };
        weights.retain(|entry| entry.1 > 0.0);
        let total: f64 = weights.iter().map(|entry| entry.1).sum();
        weights.iter_mut().for_each(|entry| entry.1 /= total);
        weights
    }

    /// The same, for those of the kinds that are `notable` at least. It is quick if they are few.
    pub fn chances_among(
        &self,
        things: &Things,
        kinds: &Kinds,
        table: ClassTable,
        notable: &[ObjectId],
    ) -> Vec<(ObjectId, f64)> {
        let mut of_class = [0.0; Class::COUNT];
        match kinds {
            Kinds::Class(class) if things.objects_of(*class).count() < notable.len() => {
                return self.chances(things, kinds, table);
            }
            Kinds::Random => {
                let total: f64 =
                    things.class_odds.iter().map(|odds| f64::from(odds.percent(table))).sum();
                for odds in &things.class_odds {
                    of_class[odds.class as usize] = f64::from(odds.percent(table)) / total;
                }
            }
            Kinds::Class(class) => of_class[*class as usize] = 1.0,
            Kinds::Evenly(_) | Kinds::ByProbability(_) => {
                return self.chances(things, kinds, table);
            }
        }
        let chance =
            |&id: &ObjectId| (id, of_class[things.objects[id].class as usize] * self.shares[id]);
        notable.iter().map(chance).filter(|entry| entry.1 > 0.0).collect()
    }

    /// A kind's share of its class.
    pub fn share(&self, kind: ObjectId) -> f64 {
        self.shares[kind]
    }

    #[inline(always)]
    pub fn of_class(&self, things: &Things, class: Class) -> &Weighted<ObjectId> {
        self.by_class[class as usize]
            .get_or_init(|| self.table(things, &Kinds::Class(class), ClassTable::Main))
    }

    #[inline(always)]
    pub fn of_table(&self, things: &Things, table: ClassTable) -> &Weighted<ObjectId> {
        self.by_table[table as usize].get_or_init(|| self.table(things, &Kinds::Random, table))
    }

    /// A table that gives no class any share gives gold.
    fn table(&self, things: &Things, kinds: &Kinds, table: ClassTable) -> Weighted<ObjectId> {
        let coins = || Weighted::new(things.objects_of(Class::Coin).map(|coin| (coin, 1)));
        Weighted::new(self.chances(things, kinds, table)).or_else(coins).expect("no class is empty")
    }

    /// One of a few kinds, by their probabilities (`rnd_class`).
    pub fn among(&self, kinds: &[ObjectId], dice: &mut Dice) -> ObjectId {
        let mut left = dice.fraction() * kinds.iter().map(|&kind| self.shares[kind]).sum::<f64>();
        let found = kinds.iter().find(|&&kind| {
            left -= self.shares[kind];
            left < 0.0
        });
        *found.unwrap_or(&kinds[0])
    }
}
