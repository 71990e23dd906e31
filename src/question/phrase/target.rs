//! One kind of thing that a phrase counts.

use crate::model::{
    ArtifactId, BranchId, Buc, Catalog, ClassId, FeatureId, Item, LevelId, MonsterId, ObjectId,
    Place, RoomId, Thing, TrapId, Wants,
};
use enumset::EnumSet;

/// `None` stands for any of that kind.
#[derive(Clone, Debug, PartialEq)]
pub enum Target {
    Objects(Objects),
    Monster(Option<MonsterId>),
    MonsterClass(char),
    Trap(Option<TrapId>),
    Feature(FeatureId),
    Room(Option<RoomId>),
    Levels(Vec<LevelId>),
    Entrance(BranchId),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Objects {
    pub kinds: Kinds,
    pub buc: Option<Buc>,
    pub enchantment: Option<i8>,
    pub artifacts: Artifacts,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kinds {
    One(ObjectId),
    Class(ClassId),
    /// Everything but gold.
    Any,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Artifacts {
    /// An artifact counts as its base object.
    Too,
    Only,
    One(ArtifactId),
}

impl Objects {
    pub fn of(kinds: Kinds) -> Self {
        Self { kinds, buc: None, enchantment: None, artifacts: Artifacts::Too }
    }

    /// Whether an item of the right kind is otherwise as asked.
    #[inline]
    pub fn fits(&self, item: &Item) -> bool {
        let artifact = match self.artifacts {
            Artifacts::Too => true,
            Artifacts::Only => item.artifact.is_some(),
            Artifacts::One(artifact) => item.artifact == Some(artifact),
        };
        artifact
            && self.buc.is_none_or(|buc| buc == item.buc)
            && self.enchantment.is_none_or(|enchantment| enchantment == item.enchantment)
    }
}

impl Target {
    /// One example of each kind of thing that counts.
    pub fn members(&self, catalog: &Catalog) -> Vec<Thing> {
        match self {
            Self::Objects(objects) => {
                let members = catalog.objects.iter().filter(|(id, kind)| match objects.kinds {
                    Kinds::One(object) => object == *id,
                    Kinds::Class(class) => class == kind.class,
                    Kinds::Any => catalog.classes[kind.class].in_total,
                });
                let is_base = |object| catalog.artifacts.find(|kind| kind.base == object).is_some();
                let members =
                    members.filter(|m| objects.artifacts == Artifacts::Too || is_base(m.0));
                members.map(|(id, _)| Thing::Object(Item::plain(id), Place::Floor)).collect()
            }
            Self::Monster(Some(monster)) => vec![Thing::Monster(*monster)],
            Self::Monster(None) => catalog.monsters.ids().map(Thing::Monster).collect(),
            Self::MonsterClass(symbol) => {
                let members = catalog.monsters.iter().filter(|(_, kind)| kind.symbol == *symbol);
                members.map(|(id, _)| Thing::Monster(id)).collect()
            }
            Self::Trap(Some(trap)) => vec![Thing::Trap(*trap)],
            Self::Trap(None) => catalog.traps.ids().map(Thing::Trap).collect(),
            Self::Feature(feature) => vec![Thing::Feature(*feature)],
            Self::Room(room) => {
                let members = catalog.rooms.iter().filter(|(id, kind)| match room {
                    Some(room) => id == room || kind.group == Some(*room),
                    None => kind.in_total,
                });
                members.map(|(id, _)| Thing::Room(id)).collect()
            }
            Self::Levels(levels) => levels.iter().copied().map(Thing::Level).collect(),
            Self::Entrance(branch) => vec![Thing::Entrance(*branch)],
        }
    }

    /// Adds what a generator must report for this target to be counted.
    pub fn want(&self, catalog: &Catalog, reach: EnumSet<Place>, wants: &mut Wants) {
        let bucs = match self {
            Self::Objects(Objects { buc: Some(buc), .. }) => EnumSet::only(*buc),
            _ => EnumSet::all(),
        };
        for member in self.members(catalog) {
            match member {
                Thing::Object(item, _) => wants.add_object(item.object, reach, bucs),
                Thing::Monster(_) => wants.monsters = true,
                Thing::Trap(_) => wants.traps = true,
                Thing::Feature(_) => wants.features = true,
                Thing::Room(_) => wants.rooms = true,
                Thing::Level(_) | Thing::Entrance(_) => wants.levels = true,
            }
        }
    }
}
