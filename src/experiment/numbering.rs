//! One run of numbers for every kind of thing in a game, so that counts fit in flat tables.

use crate::model::{Catalog, Id, Thing};

#[derive(Clone, Copy, Debug)]
pub struct Numbering {
    monsters: usize,
    traps: usize,
    features: usize,
    rooms: usize,
    levels: usize,
    entrances: usize,
    pub count: usize,
}

impl Numbering {
    pub fn new(catalog: &Catalog) -> Self {
        let monsters = catalog.objects.len();
        let traps = monsters + catalog.monsters.len();
        let features = traps + catalog.traps.len();
        let rooms = features + catalog.features.len();
        let levels = rooms + catalog.rooms.len();
        let entrances = levels + catalog.levels.len();
        let count = entrances + catalog.branches.len();
        Self { monsters, traps, features, rooms, levels, entrances, count }
    }

    #[inline(always)]
    pub fn of(&self, thing: &Thing) -> usize {
        match thing {
            Thing::Object(item, _) => item.object.index(),
            Thing::Monster(id) => self.monsters + id.index(),
            Thing::Trap(id) => self.traps + id.index(),
            Thing::Feature(id) => self.features + id.index(),
            Thing::Room(id) => self.rooms + id.index(),
            Thing::Level(id) => self.levels + id.index(),
            Thing::Entrance(id) => self.entrances + id.index(),
        }
    }
}
