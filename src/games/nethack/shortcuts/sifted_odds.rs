//! One level's rules, with what matters of each species and each container worked out.

use super::{Relevance, Sampler, Sifter};
use crate::games::nethack::data::Making;
use crate::games::nethack::rules::recipe::random_object;
use crate::games::nethack::rules::{LevelRules, Location, Maker, NoMap, Part, Recipe};
use crate::model::{IdVec, MonsterId, ObjectId, Place};
use enumset::EnumSet;
use std::sync::{Arc, Mutex, OnceLock};
use strum::VariantArray;

type ContainerKey = (ObjectId, Making, EnumSet<Place>);
/// With how many containers it is within.
pub(super) type SharedKey = (Arc<Recipe>, EnumSet<Place>, usize);

pub struct SiftedOdds {
    pub rules: LevelRules,
    pub relevance: Arc<Relevance>,
    /// The parts of each species that can matter.
    parts: IdVec<MonsterId, EnumSet<Part>>,
    levels: IdVec<MonsterId, u8>,
    /// Each kind of container, by place. It is sifted when it is first made outside a recipe.
    containers: Vec<(ObjectId, [OnceLock<Sampler>; Place::VARIANTS.len()])>,
    /// Every container that any recipe here has had, since most come up again and again.
    pub(super) sifted_containers: Mutex<Vec<(ContainerKey, Sampler)>>,
    pub(super) sifted_shared: Mutex<Vec<(SharedKey, Sampler)>>,
}

impl SiftedOdds {
    pub fn new(rules: LevelRules, relevance: Arc<Relevance>) -> Self {
        let data = rules.data.clone();
        let containers = data.objects.iter().filter(|(_, facts)| facts.holds.is_some());
        let containers = containers.map(|(kind, _)| (kind, Default::default())).collect();
        // No monster is inside a random object, so those can be sifted before any monster is.
        let mut odds = Self {
            levels: data.species.ids().map(|species| rules.level_of(species) as u8).collect(),
            rules,
            relevance,
            parts: IdVec::default(),
            containers,
            sifted_containers: Mutex::default(),
            sifted_shared: Mutex::default(),
        };
        let any_object_matters =
            |places| Sifter::new(&odds, 0).sift(&random_object(), places).matters();
        let lying_matters = any_object_matters(Place::Floor | Place::Shop);
        let dropping_matters = any_object_matters(Place::Drops.into());

        let Relevance { wants, packs, remains, .. } = &*odds.relevance;
        let parts = |species| {
            let mut parts = EnumSet::new();
            for (part, matters) in [
                (Part::Body, wants.monsters[species]),
                (Part::ObjectUnder, lying_matters),
                (Part::DeathDrop, dropping_matters),
                (Part::Remains, remains[species].contains(Place::Drops)),
                (Part::Pack, packs[species].contains(Place::Carried)),
            ] {
                if matters && odds.rules.has_part(species, part) {
                    parts |= part;
                }
            }
            parts
        };
        odds.parts = data.species.ids().map(parts).collect();
        odds
    }

    #[inline(always)]
    pub fn parts(&self, species: MonsterId) -> EnumSet<Part> {
        self.parts[species]
    }

    /// [`LevelRules::level_of`], worked out once.
    #[inline(always)]
    pub fn level_of(&self, species: MonsterId) -> i32 {
        self.levels[species].into()
    }
}

/// Single objects, for rules and actions that decide as they go.
impl Maker<'_> {
    /// Makes an object of any class, with its contents.
    #[inline]
    pub fn random_object(&mut self, place: Place) {
        let kind = self.random_kind();
        self.object(kind, place, true);
    }

    #[inline]
    pub fn object(&mut self, kind: ObjectId, place: Place, may_be_artifact: bool) {
        if self.data.objects[kind].holds.is_some() {
            self.container(kind, place);
        } else if self.odds.relevance.of_object(kind).contains(place) {
            let item = self.roll(kind, may_be_artifact);
            self.put(item, place);
        }
    }

    #[cold]
    fn container(&mut self, kind: ObjectId, place: Place) {
        let odds = self.odds;
        let sift = || Sifter::new(odds, 0).container(kind, &Making::default(), place.into());
        for (_, by_place) in odds.containers.iter().filter(|container| container.0 == kind) {
            self.make(
                by_place[place as usize].get_or_init(sift),
                &Location::only(place),
                &mut NoMap::default(),
            );
        }
    }
}
