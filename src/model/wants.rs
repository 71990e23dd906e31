//! What a question needs to hear of, so that a generator can skip the rest.

use super::{
    Aspect, Buc, Catalog, FeatureId, IdVec, MonsterId, ObjectId, Place, RoomId, Thing, TrapId,
};
use enumset::EnumSet;

/// A generator reports at least what is wanted, with the game's own joint odds. Of anything else
/// it may report some, all or none.
#[derive(Clone, Debug)]
pub struct Wants {
    objects: IdVec<ObjectId, Want>,
    places: EnumSet<Place>,
    pub monsters: IdVec<MonsterId, bool>,
    pub traps: IdVec<TrapId, bool>,
    pub features: IdVec<FeatureId, bool>,
    pub rooms: IdVec<RoomId, bool>,
    /// [`Thing::Level`] and [`Thing::Entrance`].
    pub levels: bool,
    /// Whether it matters which objects are artifacts.
    pub artifacts: bool,
    /// Whether only the total of each kind is asked for, so that an object needs no more than its
    /// quantity, and heaps of gold can be joined.
    pub totals_only: bool,
    /// The details that must be worked out. No constructor asks for any.
    pub aspects: EnumSet<Aspect>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Want {
    places: EnumSet<Place>,
    bucs: EnumSet<Buc>,
}

impl Wants {
    pub fn nothing(catalog: &Catalog) -> Self {
        Self::each(catalog, EnumSet::new(), false)
    }

    /// Every object within `reach`.
    pub fn objects(catalog: &Catalog, reach: EnumSet<Place>) -> Self {
        Self::each(catalog, reach, false)
    }

    /// The same, and every monster, trap, feature and room.
    pub fn contents(catalog: &Catalog, reach: EnumSet<Place>) -> Self {
        Self::each(catalog, reach, true)
    }

    fn each(catalog: &Catalog, places: EnumSet<Place>, the_rest: bool) -> Self {
        Self {
            objects: catalog.objects.map(|_| Want { places, bucs: EnumSet::all() }),
            places,
            monsters: catalog.monsters.map(|_| the_rest),
            traps: catalog.traps.map(|_| the_rest),
            features: catalog.features.map(|_| the_rest),
            rooms: catalog.rooms.map(|_| the_rest),
            levels: false,
            artifacts: !places.is_empty(),
            totals_only: false,
            aspects: EnumSet::new(),
        }
    }

    pub fn add_object(&mut self, object: ObjectId, places: EnumSet<Place>, bucs: EnumSet<Buc>) {
        let want = &mut self.objects[object];
        want.bucs = if want.places.is_empty() { bucs } else { want.bucs | bucs };
        want.places |= places;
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
    pub fn includes(&self, thing: &Thing) -> bool {
        match *thing {
            Thing::Object(item, place) => {
                let want = self.objects[item.object];
                want.places.contains(place) && want.bucs.contains(item.buc)
            }
            Thing::Monster(id, _) => self.monsters[id],
            Thing::Trap(id) => self.traps[id],
            Thing::Feature(id, _) => self.features[id],
            Thing::Room(id, _) => self.rooms[id],
            Thing::Level(_) | Thing::Entrance(_) => self.levels,
        }
    }

    /// Whether any object is wanted, or any monster, trap, feature or room.
    pub fn any_contents(&self) -> bool {
        let others = [self.monsters.any(), self.traps.any(), self.features.any(), self.rooms.any()];
        !self.places.is_empty() || others.contains(&true)
    }
}
