//! One kind of thing that a phrase counts.

use crate::model::{
    BranchId, Catalog, ClassId, Details, FeatureId, Item, LevelId, MonsterId, ObjectId, Place,
    RoomId, Thing, TrapId, Wants,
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
    pub details: Details,
    /// Otherwise an artifact counts as its base object.
    pub only_artifacts: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kinds {
    One(ObjectId),
    Class(ClassId),
    /// Everything but gold.
    Any,
}

impl Objects {
    pub fn of(kinds: Kinds) -> Self {
        Self { kinds, details: Details::default(), only_artifacts: false }
    }

    /// Whether an item of the right kind is otherwise as asked.
    #[inline]
    pub fn fits(&self, item: &Item) -> bool {
        self.details.fit(item) && (item.artifact.is_some() || !self.only_artifacts)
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
                let members = members.filter(|m| !objects.only_artifacts || is_base(m.0));
                members.map(|(id, _)| Thing::Object(Item::plain(id), Place::Floor)).collect()
            }
            Self::Monster(Some(monster)) => vec![Thing::monster(*monster)],
            Self::Monster(None) => catalog.monsters.ids().map(Thing::monster).collect(),
            Self::MonsterClass(symbol) => {
                let members = catalog.monsters.iter().filter(|(_, kind)| kind.symbol == *symbol);
                members.map(|(id, _)| Thing::monster(id)).collect()
            }
            Self::Trap(Some(trap)) => vec![Thing::Trap(*trap)],
            Self::Trap(None) => catalog.traps.ids().map(Thing::Trap).collect(),
            Self::Feature(feature) => vec![Thing::feature(*feature)],
            Self::Room(room) => {
                let members = catalog.rooms.iter().filter(|(id, kind)| match room {
                    Some(room) => id == room || kind.group == Some(*room),
                    None => kind.in_total,
                });
                members.map(|(id, _)| Thing::room(id)).collect()
            }
            Self::Levels(levels) => levels.iter().copied().map(Thing::Level).collect(),
            Self::Entrance(branch) => vec![Thing::Entrance(*branch)],
        }
    }

    /// Adds what a generator must report for this target to be counted.
    pub fn want(&self, catalog: &Catalog, reach: EnumSet<Place>, wants: &mut Wants) {
        let bucs = match self {
            Self::Objects(Objects { details: Details { buc: Some(buc), .. }, .. }) => {
                EnumSet::only(*buc)
            }
            _ => EnumSet::all(),
        };
        if let Self::Objects(objects) = self {
            wants.artifacts |= objects.only_artifacts || objects.details.artifact.is_some();
        }
        for member in self.members(catalog) {
            match member {
                Thing::Object(item, _) => wants.add_object(item.object, reach, bucs),
                Thing::Monster(id, _) => wants.monsters[id] = true,
                Thing::Trap(id) => wants.traps[id] = true,
                Thing::Feature(id, _) => wants.features[id] = true,
                Thing::Room(id, _) => wants.rooms[id] = true,
                Thing::Level(_) | Thing::Entrance(_) => wants.levels = true,
            }
        }
    }
}
