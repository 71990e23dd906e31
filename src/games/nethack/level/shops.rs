//! Shops (`mkshop`, `stock_room`).

use super::Builder;
use super::lairs::Hall;
use super::map::Mark;
use super::room_kinds::Shop;
use crate::games::nethack::make::Mark as Moment;
use crate::model::{Place, RoomId};

/// A shop of wands or spellbooks with more squares than this becomes a general store.
const SMALL: i32 = 20;

impl Builder<'_> {
    /// The first room with one door and no stairs becomes a shop.
    pub(super) fn random_shop(&mut self, kind: RoomId) {
        let kinds = &self.lore.rooms;
        let mut rooms = self.rooms.iter_mut();
        let Some(room) = rooms
            .find(|room| room.kind == kinds.ordinary && room.stairs.is_none() && room.doors == 1)
        else {
            return;
        };
        let too_large = room.floor.area() > SMALL
            && kinds.all[kind].shop.as_ref().is_some_and(|shop| shop.small);
        room.kind = if too_large { kinds.general_store } else { kind };
        let hall = Hall::of(room);
        self.mark_shop(&hall);
        self.fill_hall(&hall, true);
    }

    pub(super) fn preview_shop(&mut self, kind: RoomId, largest: i32) {
        let kinds = &self.lore.rooms;
        let Some(shop) = &kinds.all[kind].shop else { return };
        let stream = self.maker.dice.clone();
        self.maker.shopkeeper(shop.rings);
        // At least the two squares by the door are bare.
        let stocked = if shop.small { largest.min(SMALL) } else { largest } - 2;
        self.wares(kind, stocked as u32, Place::Shop, |_, _, _| {});
        if shop.small && largest > SMALL {
            self.maker.dice = stream;
            self.preview_shop(kinds.general_store, largest);
        }
    }

    /// What lies in a shop is for sale, but for what is under its keeper.
    pub(super) fn mark_shop(&mut self, hall: &Hall) {
        let keeper = hall.inside_door();
        for spot in hall.floor.spots().filter(|&spot| Some(spot) != keeper) {
            self.map[spot].marks |= Mark::Shop;
        }
    }

    pub(super) fn stock_shop(&mut self, shop: &Shop, hall: &Hall, has_keeper: bool) {
        let Some(post) = hall.inside_door() else { return };
        let place = if has_keeper { Place::Shop } else { Place::Floor };
        if has_keeper {
            if shop.market {
                self.maker.black_marketeer()
            } else {
                self.maker.shopkeeper(shop.rings)
            }
            self.occupy(post, '@');
        }
        let (mut shelves, depth) = (std::mem::take(&mut self.trail), self.depth().get());
        shelves.clear();
        shelves.extend(hall.stocked());
        if shop.market {
            shelves.retain(|spot| spot.x() > hall.floor.left && self.dice.one_in(3));
        }
        for &spot in shelves.iter().filter(|_| !shop.market) {
            if self.dice.percent(depth) && !self.is_taken(spot) {
                self.with_map_dice(|builder| builder.mimic(spot));
                self.map[spot].marks |= Mark::Mimic;
            }
        }
        self.wares(hall.kind, shelves.len() as u32, place, |builder, shelf, mark| {
            match builder.map[shelves[shelf]].has(Mark::Mimic) {
                true => builder.maker.rewind(mark),
                false => builder.sketch_since(mark, |_| shelves[shelf]),
            }
        });
        self.trail = shelves;
    }

    /// Rolls the wares that matter among so many squares, and tells `made` where each is.
    #[inline]
    fn wares(
        &mut self,
        kind: RoomId,
        squares: u32,
        place: Place,
        made: impl Fn(&mut Self, usize, Moment),
    ) {
        let Some(wares) = &self.fittings(kind).wares else { return };
        let mut from = 0;
        while let Some(shelf) = wares.gaps.next(&mut self.maker.dice, from, squares) {
            let (object, mark) = (wares.kinds.draw(&mut self.maker.dice), self.maker.mark());
            self.maker.object(object, place, true);
            made(self, shelf as usize, mark);
            from = shelf + 1;
        }
    }
}
