//! The totals that are reported for a heap of new objects.

use crate::games::nethack::data::GameData;
use crate::model::{Buc, ObjectId, Place, Thing};

#[derive(Clone, Copy, Debug, Default)]
pub struct Loot {
    pub artifacts: u32,
    /// Not counting any inside a container.
    pub holy_water: u32,
    /// Objects inside containers, other than gold.
    pub contents: u32,
}

impl Loot {
    #[inline]
    pub fn of(things: &[Thing], data: &GameData, water: ObjectId) -> Self {
        let mut loot = Self::default();
        for thing in things {
            match *thing {
                Thing::Object(item, Place::Container) if item.object == data.ids.gold => {}
                Thing::Object(item, Place::Container) => loot.contents += item.quantity,
                Thing::Object(item, _) => {
                    let holy = (item.object == water) & (item.buc == Buc::Blessed);
                    loot.holy_water += u32::from(holy) * item.quantity;
                    loot.artifacts += u32::from(item.artifact.is_some());
                }
                _ => {}
            }
        }
        loot
    }
}
