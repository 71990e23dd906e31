//! The odds of each kind of object, which depend only on the edition and on which gems can appear.

use super::super::edition::Edition;
use super::super::stock::{Class, ClassTable, Stock};
use super::Site;
use crate::model::{IdVec, ObjectId};
use crate::random::Weighted;
use std::sync::OnceLock;
use strum::VariantArray;

/// Every third level admits one more gem.
const TIER: i32 = 3;
const TIERS: usize = (Site::ALL_GEMS / TIER) as usize + 1;

pub struct Draws {
    stock: &'static Stock,
    /// Per thousand within the class.
    probabilities: IdVec<ObjectId, u16>,
    by_class: [Weighted<ObjectId>; Class::COUNT],
    /// Class and kind in one draw.
    by_table: [OnceLock<Weighted<ObjectId>>; ClassTable::VARIANTS.len()],
}

impl Draws {
    pub fn of(stock: &'static Stock, gem_level: i32) -> &'static Self {
        static DRAWS: [[OnceLock<Draws>; TIERS]; Edition::COUNT] =
            [const { [const { OnceLock::new() }; _] }; _];
        let tier = gem_level.clamp(0, Site::ALL_GEMS) / TIER;
        DRAWS[stock.edition as usize][tier as usize].get_or_init(|| Self::new(stock, tier * TIER))
    }

    fn new(stock: &'static Stock, gem_level: i32) -> Self {
        let mut probabilities = stock.objects.map(|facts| facts.probability);
        let gems = stock.objects.iter().filter_map(|(id, facts)| Some((id, facts.gem_from?)));
        // The gems that can appear share the odds of them all, and the cheapest get the remainder
        // (setgemprobs).
        let share: u16 = gems.clone().map(|gem| std::mem::take(&mut probabilities[gem.0])).sum();
        let present = gems.filter(|gem| i32::from(gem.1) <= gem_level.max(1));
        let count = present.clone().count() as u16;
        for (rank, (gem, _)) in (0..).zip(present) {
            probabilities[gem] = (share + rank) / count;
        }
        let by_class = std::array::from_fn(|class| {
            let members = stock.objects.iter().filter(|row| row.1.class == Class::VARIANTS[class]);
            Weighted::new(members.map(|(id, _)| (id, probabilities[id])))
                .expect("no class is empty")
        });
        Self { stock, probabilities, by_class, by_table: Default::default() }
    }

    #[inline(always)]
    pub fn of_class(&self, class: Class) -> &Weighted<ObjectId> {
        &self.by_class[class as usize]
    }

    pub fn of_table(&self, table: ClassTable) -> &Weighted<ObjectId> {
        let build = || Weighted::new(self.chances(table)).expect("a table of this edition");
        self.by_table[table as usize].get_or_init(build)
    }

    /// Each object of a class, with its chance.
    pub fn chances_within(&self, class: Class) -> impl Iterator<Item = (ObjectId, f64)> {
        let members = self.stock.objects.iter().filter(move |(_, facts)| facts.class == class);
        members.map(|(id, _)| (id, f64::from(self.probabilities[id]) / 1000.0))
    }

    /// Each object that the table can give, with its chance.
    pub fn chances(&self, table: ClassTable) -> impl Iterator<Item = (ObjectId, f64)> + Clone {
        let mut percents = [0.0; Class::COUNT];
        for odds in &self.stock.class_odds {
            percents[odds.class as usize] = odds.percent(table).into();
        }
        let all = self.stock.objects.iter().map(move |(id, facts)| {
            (id, percents[facts.class as usize] * f64::from(self.probabilities[id]) / 100_000.0)
        });
        all.filter(|&(_, chance)| chance > 0.0)
    }
}
