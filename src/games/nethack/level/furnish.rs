//! What an ordinary room holds.

use super::Builder;
use super::map::{Rect, Spot};
use super::terrain::{FURNITURE, Terrain};
use super::traps::Trap;
use crate::games::nethack::edition::Edition;
use crate::games::nethack::make::Region;
use crate::model::{Buc, Item, Place};

impl Builder<'_> {
    /// The first `count` rooms. A special room's contents are rolled like the rest and thrown away.
    pub(super) fn furnish_rooms(&mut self, count: usize) {
        for index in 0..count {
            let room = self.rooms.get(index).filter(|_| !self.previewing);
            let is_special = room.is_some_and(|room| room.kind != self.lore.rooms.ordinary);
            let floor = room.map_or(Rect::default(), |room| room.floor);
            if !is_special {
                self.furnish(floor, index);
            } else if self.interest.previews {
                let mark = self.maker.mark();
                self.previewing = true;
                self.furnish(floor, index);
                self.previewing = false;
                self.maker.rewind(mark);
            }
        }
    }

    #[inline(always)]
    fn furnish(&mut self, floor: Rect, index: usize) {
        let mut hand = self.maker.dice.handful();
        let depth = self.depth().get();
        if hand.one_in(3) {
            self.room_monster(floor);
        }
        let trap_rarity = (8 - self.difficulty() / 6).max(2);
        let mut trapped = hand.one_in(trap_rarity);
        while trapped {
            self.random_trap(|builder| builder.spot_in(floor));
            trapped = self.maker.dice.one_in(trap_rarity);
        }
        let is_furnished = self.setting.tables.site.region != Region::RogueLevel;
        if !self.previewing {
            self.plumbing_and_gold(floor, is_furnished);
        }
        if hand.one_in((80 - 2 * depth).max(2)) & is_furnished {
            self.grave(floor);
        }
        if hand.one_in(20) & is_furnished {
            self.in_room(floor, |builder| {
                builder.maker.object(builder.lore.cast.statue, Place::Floor, false)
            });
        }
        // The odds depend on the number of rooms, which is at least this.
        let fewest = (index as i32 + 1).max(3);
        if hand.one_in(fewest * 5 / 2) & is_furnished {
            self.random_box(floor, fewest);
        }
        let (first, further) = match self.maker.stock.edition {
            Edition::NetHack => (3, 5),
            Edition::SlashEm => (5, 4),
        };
        let mut another = hand.one_in(first);
        while another {
            self.in_room(floor, |builder| builder.maker.random_object(Place::Floor, true));
            another = self.maker.dice.one_in(further);
        }
    }

    #[inline(always)]
    fn in_room(&mut self, floor: Rect, make: impl FnOnce(&mut Self)) {
        let mark = self.maker.mark();
        make(self);
        self.sketch_since(mark, |builder| floor.random_spot(&mut builder.dice));
    }

    #[inline]
    fn room_monster(&mut self, floor: Rect) {
        let spot = self.spot_in(floor);
        let made = self.random_monster(spot);
        if made == Some(self.lore.cast.giant_spider)
            && !self.previewing
            && !self.map[spot].is_occupied()
        {
            self.set_trap(spot, Trap::Web);
        }
    }

    /// The things that no narrow question is about, and that a preview can leave out.
    #[inline]
    fn plumbing_and_gold(&mut self, floor: Rect, is_furnished: bool) {
        let mut hand = self.dice.handful();
        if hand.one_in(3) && self.interest.map {
            self.in_room(floor, |builder| builder.maker.random_gold(Place::Floor));
        }
        let (fountain, sink, altar) = (hand.one_in(10), hand.one_in(60), hand.one_in(60));
        if (fountain | sink | altar) & is_furnished {
            let toilet = sink && hand.one_in(3) && self.maker.stock.edition == Edition::SlashEm;
            let wanted = [fountain, sink, toilet, altar];
            let fixtures = [Terrain::Fountain, Terrain::Sink, Terrain::Toilet, Terrain::Altar];
            for (fixture, _) in fixtures.into_iter().zip(wanted).filter(|pair| pair.1) {
                self.fixture(floor, fixture);
            }
        }
    }

    fn fixture(&mut self, floor: Rect, fixture: Terrain) -> Option<Spot> {
        let suits = |builder: &Self, spot| {
            !builder.map[spot].is_occupied() && !builder.map.is_by_door(spot)
        };
        let spot = self.spot_where(|builder| builder.spot_in(floor), suits)?;
        self.build(spot, fixture);
        Some(spot)
    }

    pub(super) fn build(&mut self, spot: Spot, fixture: Terrain) {
        if !self.map[spot].terrain.is(FURNITURE - Terrain::Stairs) {
            self.fixtures.push(spot);
        }
        self.map[spot].terrain = fixture;
    }

    #[cold]
    fn grave(&mut self, floor: Rect) {
        let (mark, mut hand) = (self.maker.mark(), self.maker.dice.handful());
        if hand.one_in(3) {
            self.maker.random_gold(Place::Floor);
        }
        if hand.one_in(10) {
            self.maker.object(self.lore.cast.bell, Place::Floor, false);
        }
        for _ in 0..hand.below(5) {
            let item = self.maker.roll_random(true);
            self.maker.put(Item { buc: Buc::Cursed, ..item }, Place::Buried);
        }
        if !self.previewing && self.fixture(floor, Terrain::Grave).is_none() {
            self.maker.rewind(mark);
        }
    }

    /// It was rolled as if the level had `fewest` rooms, so some are thrown away.
    fn random_box(&mut self, floor: Rect, fewest: i32) {
        let is_kept =
            self.previewing || self.dice.chance(fewest * 5 / 2, self.rooms.len() as i32 * 5 / 2);
        if !is_kept && !self.interest.previews {
            return;
        }
        let (mark, cast) = (self.maker.mark(), &self.lore.cast);
        let kind = if self.maker.dice.one_in(3) { cast.chest } else { cast.large_box };
        self.maker.object(kind, Place::Floor, false);
        match is_kept {
            true => self.sketch_since(mark, |builder| floor.random_spot(&mut builder.dice)),
            false => self.maker.rewind(mark),
        }
    }
}
