//! `details.toml`, which explains the fields.

use super::{Kinds, Things, ids};
use crate::games::layers::{Entry, Fields, Read};
use crate::games::nethack::hero::Role;
use crate::model::{Attitude, IdVec, MonsterId, ObjectId};
use crate::random::Chance;

ids! {
    /// What the rules of details name.
    pub struct DetailIds {
        ObjectId {
            egg = "egg",
            tin = "tin",
            splint_mail = "splint mail",
        }
        MonsterId {
            human = "human",
        }
    }
}

pub struct DetailRules {
    pub ids: DetailIds,
    pub poisoned: Chance,
    pub trapped: Chance,
    pub spinach: Chance,
    pub fertile: Chance,
    pub breeder: Chance,
    pub is_poisonable: IdVec<ObjectId, bool>,
    pub lacquered_for: Role,
    pub priests_of_moloch: Attitude,
    pub sure_corpses: Vec<MonsterId>,
    corpses: Vec<(MonsterId, MonsterId)>,
    adults: Vec<(MonsterId, MonsterId)>,
    /// Each breeder, and what its eggs usually hold.
    pub breeders: Vec<(MonsterId, MonsterId)>,
}

impl DetailRules {
    pub(super) fn read(things: &Things, file: &mut Fields) -> Read<Self> {
        let species = |name: &Entry| name.look_up(|name| things.species_named(name));
        let pair = |name: &str, other: &Entry| {
            Ok((other.check(things.species_named(name))?, species(other)?))
        };
        let mut is_poisonable = things.objects.map(|_| false);
        for kinds in file.each("poisonable", |it| it.look_up(|it| Kinds::parse(things, it)))? {
            if let Kinds::Evenly(all) = kinds {
                all.into_iter().for_each(|object| is_poisonable[object] = true);
            }
        }
        Ok(Self {
            ids: file.whole.check(DetailIds::find(things))?,
            poisoned: file.get("poisoned")?,
            trapped: file.get("trapped")?,
            spinach: file.get("spinach")?,
            fertile: file.get("fertile")?,
            breeder: file.get("breeder")?,
            is_poisonable,
            lacquered_for: file.get("lacquered_for")?,
            priests_of_moloch: file.get("priests_of_moloch")?,
            sure_corpses: file.each("sure_corpses", species)?,
            corpses: file.each_named("corpse", pair)?,
            adults: file.each_named("adult", pair)?,
            breeders: file.each_named("breeders", pair)?,
        })
    }

    /// The species of the corpse, if it is not the monster's own (`undead_to_corpse`).
    pub fn other_corpse(&self, species: MonsterId) -> Option<MonsterId> {
        self.corpses.iter().find(|pair| pair.0 == species).map(|pair| pair.1)
    }

    /// `little_to_big`, for those that hatch.
    pub fn adult(&self, species: MonsterId) -> MonsterId {
        self.adults.iter().find(|pair| pair.0 == species).map_or(species, |pair| pair.1)
    }
}
