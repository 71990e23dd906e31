//! One run of numbers for every kind of thing in a game, so that counts fit in flat tables.

use crate::model::{Catalog, Id, Thing};

#[derive(Clone, Copy, Debug)]
pub struct Numbering {
    /// The first number of each variant of [`Thing`].
    starts: [usize; 7],
    pub count: usize,
}

impl Numbering {
    pub fn new(catalog: &Catalog) -> Self {
        let Catalog { objects, monsters, traps, features, rooms, levels, branches, .. } = catalog;
        let lengths = [
            objects.len(),
            monsters.len(),
            traps.len(),
            features.len(),
            rooms.len(),
            levels.len(),
            branches.len(),
        ];
        let starts = std::array::from_fn(|variant| lengths[..variant].iter().sum());
        Self { starts, count: lengths.iter().sum() }
    }

    #[inline(always)]
    pub fn of(&self, thing: &Thing) -> usize {
        let id = match thing {
            Thing::Object(item, _) => item.object.index(),
            Thing::Monster(id, _) => id.index(),
            Thing::Trap(id) => id.index(),
            Thing::Feature(id, _) => id.index(),
            Thing::Room(id, _) => id.index(),
            Thing::Level(id) => id.index(),
            Thing::Entrance(id) => id.index(),
        };
        self.starts[variant(thing)] + id
    }
}

#[inline(always)]
fn variant(thing: &Thing) -> usize {
    match thing {
        Thing::Object(..) => 0,
        Thing::Monster(_, _) => 1,
        Thing::Trap(_) => 2,
        Thing::Feature(_, _) => 3,
        Thing::Room(_, _) => 4,
        Thing::Level(_) => 5,
        Thing::Entrance(_) => 6,
    }
}
