//! What a question needs to hear of, so that a generator can skip the rest.

use super::{Buc, Catalog, IdVec, Item, ObjectId, Place};
use enumset::EnumSet;

/// A generator reports at least what is wanted, with the game's own joint odds. Of anything else
/// it may report some, all or none.
#[derive(Clone, Debug)]
pub struct Wants {
    objects: IdVec<ObjectId, Want>,
    places: EnumSet<Place>,
    pub monsters: bool,
    pub traps: bool,
    pub features: bool,
    pub rooms: bool,
    /// [`Thing::Level`](super::Thing::Level) and [`Thing::Entrance`](super::Thing::Entrance).
    pub levels: bool,
}

#[derive(Clone, Copy, Debug, Default)]
struct Want {
    places: EnumSet<Place>,
    bucs: EnumSet<Buc>,
}

impl Wants {
    pub fn nothing(catalog: &Catalog) -> Self {
        Self {
            objects: catalog.objects.map(|_| Want::default()),
            places: EnumSet::new(),
            monsters: false,
            traps: false,
            features: false,
            rooms: false,
            levels: false,
        }
    }

    /// Every object within `reach`, and every monster, trap, feature and room.
    pub fn contents(catalog: &Catalog, reach: EnumSet<Place>) -> Self {
        Self {
            objects: catalog.objects.map(|_| Want { places: reach, bucs: EnumSet::all() }),
            places: reach,
            monsters: true,
            traps: true,
            features: true,
            rooms: true,
            levels: false,
        }
    }

    pub fn add_object(&mut self, object: ObjectId, places: EnumSet<Place>, bucs: EnumSet<Buc>) {
        self.objects[object].places |= places;
        self.objects[object].bucs |= bucs;
        self.places |= places;
    }

    /// Where this kind of object is wanted.
    #[inline]
    pub fn places_of(&self, object: ObjectId) -> EnumSet<Place> {
        self.objects[object].places
    }

    /// Whether any object is wanted there.
    #[inline]
    pub fn reaches(&self, place: Place) -> bool {
        self.places.contains(place)
    }

    #[inline]
    pub fn item(&self, item: Item, place: Place) -> bool {
        let want = self.objects[item.object];
        want.places.contains(place) && want.bucs.contains(item.buc)
    }

    /// Whether any object is wanted, or any monster, trap, feature or room.
    pub fn any_contents(&self) -> bool {
        !self.places.is_empty() || self.monsters || self.traps || self.features || self.rooms
    }
}
