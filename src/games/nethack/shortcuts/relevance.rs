//! Where each object matters to a question, and which species could bring one.

use crate::games::nethack::GameData;
use crate::games::nethack::data::kits::{Kit, Stage, Test};
use crate::games::nethack::data::{Class, Kinds, ObjectFacts, Trait};
use crate::model::{Id, IdVec, MonsterId, ObjectId, Place, Wants};
use crate::random::Weighted;
use enumset::EnumSet;
use std::collections::HashMap;
use std::num::NonZeroU16;
use std::sync::{Arc, Mutex};
use strum::VariantArray;

/// By each kind and the bits of its chance, as plain words, which hash quickly.
type Tables = HashMap<Vec<[u64; 2]>, Weighted<ObjectId>>;

pub struct Relevance {
    pub wants: Wants,
    objects: IdVec<ObjectId, EnumSet<Place>>,
    classes: [EnumSet<Place>; Class::COUNT],
    /// The kinds that matter anywhere, and every container.
    pub notable: Vec<ObjectId>,
    /// Where any object matters.
    pub places: EnumSet<Place>,
    /// Where each species' pack would matter, and where its remains would.
    pub packs: IdVec<MonsterId, EnumSet<Place>>,
    pub remains: IdVec<MonsterId, EnumSet<Place>>,
    /// If only totals are wanted, the chance of each quantity of each kind, where those are few.
    quantities: IdVec<ObjectId, Vec<(NonZeroU16, f64)>>,
    /// Most levels sift out the same tables, and one copy stays in the processor's cache.
    tables: Mutex<Tables>,
}

impl Relevance {
    pub fn new(data: &GameData, wants: &Wants) -> Self {
        let mut objects: IdVec<_, _> = data.objects.ids().map(|id| wants.places_of(id)).collect();
        // An artifact is made once, so one that is out of reach still changes the odds within it.
        for (_, artifact) in data.artifacts.iter().filter(|row| wants.artifacts && row.1.random) {
            if !objects[artifact.base].is_empty() {
                objects[artifact.base] |= Place::ON_LEVEL;
            }
        }
        // A small monster's drop is weighed with all that is in it.
        let is_weighed = |(id, facts): (_, &ObjectFacts)| {
            facts.holds.is_some()
                && facts.weight <= data.rules.death.small_leave_weight
                && objects[id].contains(Place::Drops)
        };
        if data.objects.iter().any(is_weighed) {
            data.objects.ids().for_each(|id| objects[id] |= Place::Drops);
        }
        let mut classes = [EnumSet::new(); Class::COUNT];
        data.objects.iter().for_each(|(id, facts)| classes[facts.class as usize] |= objects[id]);
        let places: EnumSet<_> = classes.into_iter().collect();

        let notable =
            data.objects.iter().filter(|row| row.1.holds.is_some() || !objects[row.0].is_empty());
        let notable = notable.map(|row| row.0).collect();
        let (packs, remains, tables) = Default::default();
        let mut this = Self {
            wants: wants.clone(),
            objects,
            classes,
            notable,
            places,
            packs,
            remains,
            quantities: data
                .objects
                .map(|it| if wants.totals_only { quantities(it) } else { Vec::new() }),
            tables,
        };
        // Most species share their kits, and most kits give nothing that matters to anyone.
        let mut to_anyone = HashMap::new();
        let mut of_stages = |species, stages: &mut dyn Iterator<Item = Stage>| {
            this.union(stages.filter_map(|stage| data.kits.of(species, stage)), |kit| {
                let most = to_anyone.entry(std::ptr::from_ref(kit));
                let most = *most.or_insert_with(|| this.of_kit(data, kit, None));
                if most.is_empty() { most } else { this.of_kit(data, kit, Some(species)) }
            })
        };
        let pack = |species| {
            let is_armed = data.species[species].has(Trait::Armed);
            let stages = Stage::VARIANTS.iter().copied().filter(|stage| match stage {
                Stage::Weapons | Stage::Offence => is_armed,
                Stage::Birth | Stage::Gear | Stage::Spares | Stage::Outfit | Stage::Post => true,
                Stage::Remains => false,
            });
            // A shapechanger can be equipped as anything.
            let is_anything = data.species[species].has(Trait::Shapechanger);
            if data.is_born_empty_handed(&data.species[species]) {
                EnumSet::new()
            } else if is_anything || places.is_empty() {
                places
            } else {
                of_stages(species, &mut { stages })
            }
        };
        let packs = data.species.ids().map(pack).collect();
        let remains = |species| of_stages(species, &mut [Stage::Remains].into_iter());
        (this.remains, this.packs) = (data.species.ids().map(remains).collect(), packs);
        this
    }

    /// Where this kind of object matters for itself, whatever it may hold.
    #[inline(always)]
    pub fn of_object(&self, kind: ObjectId) -> EnumSet<Place> {
        self.objects[kind]
    }

    pub(super) fn quantities(&self, kind: ObjectId) -> &[(NonZeroU16, f64)] {
        &self.quantities[kind]
    }

    /// It stops once it has every place.
    fn union<T>(
        &self,
        all: impl IntoIterator<Item = T>,
        mut places_of: impl FnMut(T) -> EnumSet<Place>,
    ) -> EnumSet<Place> {
        let (mut all, mut places) = (all.into_iter(), EnumSet::new());
        while let Some(next) = all.next().filter(|_| places != self.places) {
            places |= places_of(next);
        }
        places
    }

    /// Where anything that a kit can give to this species, or else to any, matters.
    fn of_kit(&self, data: &GameData, kit: &Kit, species: Option<MonsterId>) -> EnumSet<Place> {
        let of = |kit: &Arc<Kit>| self.of_kit(data, kit, species);
        let answer = |test: &Test| test.settled_for(data, species?);
        match kit {
            Kit::All(parts) | Kit::ByRank(parts) | Kit::EachGame(parts) => self.union(parts, of),
            Kit::OneOf(choices) => {
                let open = choices
                    .iter()
                    .filter(|choice| choice.0.is_none_or(|test| answer(&test) != Some(false)));
                self.union(open, |choice| of(&choice.1))
            }
            Kit::If(tests, then, otherwise) => {
                let mut answers = tests.iter().map(answer);
                let can_pass = answers.clone().all(|answer| answer != Some(false));
                let can_fail = answers.any(|answer| answer != Some(true));
                let branches =
                    [Some(then).filter(|_| can_pass), otherwise.as_ref().filter(|_| can_fail)];
                self.union(branches.into_iter().flatten(), of)
            }
            Kit::Repeat(_, each) => of(each),
            Kit::Give(spec, _) => self.of_kinds(&spec.kinds),
            Kit::Gold(_) => self.objects[data.ids.gold],
            Kit::ArmorFrom(_) | Kit::Alter(_) => EnumSet::new(),
        }
    }

    pub fn of_kinds(&self, kinds: &Kinds) -> EnumSet<Place> {
        match kinds {
            Kinds::Random => self.places,
            Kinds::Class(class) => self.classes[*class as usize],
            Kinds::Evenly(all) | Kinds::ByProbability(all) => {
                all.iter().map(|&it| self.objects[it]).collect()
            }
        }
    }

    /// A table of these kinds, which is shared with every level that has the same.
    pub(super) fn table(&self, chances: &[(ObjectId, f64)]) -> Option<Weighted<ObjectId>> {
        let key = chances.iter().map(|entry| [entry.0.index() as u64, entry.1.to_bits()]).collect();
        let mut tables = self.tables.lock().expect("making a table does not panic");
        if let Some(table) = tables.get(&key) {
            return Some(table.clone());
        }
        let table = Weighted::new(chances.iter().copied())?;
        tables.insert(key, table.clone());
        Some(table)
    }
}

fn quantities(kind: &ObjectFacts) -> Vec<(NonZeroU16, f64)> {
    /// More would only crowd the processor's cache.
    const MOST: usize = 20;
    if kind.quantity.range().count() > MOST {
        return Vec::new();
    }
    let stack =
        |(quantity, chance)| Some((NonZeroU16::new(u16::try_from(quantity).ok()?)?, chance));
    kind.quantity.distribution().iter().map(stack).collect::<Option<_>>().unwrap_or_default()
}
