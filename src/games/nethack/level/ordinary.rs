//! A level of rooms and corridors (`makelevel`).
//!
//! The map costs most of a level's time, and a narrow question rarely needs it. So the contents of
//! the niches, the special room and the other rooms each come from a stream of dice of their own,
//! which can be played twice. A *preview* plays them with no map, for as many rooms and squares as
//! there could be. The real level plays the start of the same streams, and the map can only take
//! things away. If the preview has nothing that is wanted, neither has the level.

use super::Builder;
use super::free_space::FreeSpace;
use super::map::Rect;
use super::rooms::{LARGEST_ROOM, MOST_ROOMS};
use crate::model::{RoomId, Thing};
use crate::random::Dice;

/// SLASH'EM rolls for this many special rooms.
pub const MOST_CHAINS: usize = 5;

/// What is rolled before there is a map.
struct Fate {
    shop: Option<RoomId>,
    lairs: [Option<RoomId>; MOST_CHAINS],
    /// Numbers the streams.
    key: u64,
}

#[derive(Clone, Copy)]
enum Stream {
    Niches,
    Rooms,
    Shop,
    Lair(usize),
}

impl Builder<'_> {
    pub(super) fn ordinary_level(&mut self) {
        let fate = self.fate();
        let may_skip = self.interest.previews() && !self.situation.offers_ludios;
        if may_skip && !self.preview(&fate, MOST_ROOMS, LARGEST_ROOM) {
            return;
        }
        let mut space = FreeSpace::whole_level();
        let vault = self.place_rooms(&mut space);
        let rooms = self.rooms.len();
        let largest = || self.rooms.iter().map(|room| room.floor.area()).max().unwrap_or(0);
        if may_skip && !self.preview(&fate, rooms, largest()) {
            return;
        }
        self.draw_rooms();
        self.place_stairs();
        self.dig_corridors();
        self.play(&fate, Stream::Niches).niches(rooms);
        if let Some(vault) = vault {
            self.vault(vault, &mut space);
        }
        // A branch's stairs need a room to themselves too.
        match fate.shop.filter(|_| rooms >= 3 + usize::from(self.situation.link.is_some())) {
            Some(kind) => self.play(&fate, Stream::Shop).random_shop(kind),
            None => self.each_lair(&fate, Self::random_lair),
        }
        self.place_link(Self::spot_in_spare_room);
        self.play(&fate, Stream::Rooms).furnish_rooms(rooms);
        self.seed_ore();
        self.grow_kelp_in_swamps();
    }

    #[inline(never)]
    pub(super) fn draw_rooms(&mut self) {
        self.map.clear_squares();
        self.sort_rooms();
        self.rooms.iter().for_each(|room| self.map.draw_room(room.floor));
    }

    fn fate(&mut self) -> Fate {
        let depth = self.depth().get();
        let rolls_shop = (depth > 1) & self.situation.above_medusa & self.dice.chance(3, depth);
        let shop = self.lore.rooms.shops.draw(&mut self.dice);
        let mut lairs = [None; MOST_CHAINS];
        for (lair, chain) in lairs.iter_mut().zip(&self.setting.chains) {
            *lair = chain.draw(&mut self.dice);
        }
        Fate { shop: rolls_shop.then_some(shop), lairs, key: self.dice.bits() }
    }

    /// Hands the maker one of the level's streams, from its start.
    #[inline(always)]
    fn play(&mut self, fate: &Fate, stream: Stream) -> &mut Self {
        let number = match stream {
            Stream::Niches => 0,
            Stream::Rooms => 1,
            Stream::Shop => 2,
            Stream::Lair(chain) => 3 + chain as u64,
        };
        self.maker.dice = Dice::branch(fate.key, number);
        self
    }

    fn each_lair(&mut self, fate: &Fate, mut make: impl FnMut(&mut Self, RoomId)) {
        for (chain, kind) in fate.lairs.iter().enumerate().take(self.setting.chains.len()) {
            if let Some(kind) = kind {
                make(self.play(fate, Stream::Lair(chain)), *kind);
            }
        }
    }

    /// Whether a level with no more rooms than this, and none larger, could hold anything wanted.
    fn preview(&mut self, fate: &Fate, rooms: usize, largest: i32) -> bool {
        let start = self.maker.mark();
        self.previewing = true;
        self.play(fate, Stream::Niches).niches(rooms);
        self.play(fate, Stream::Rooms).furnish_rooms(rooms);
        if let Some(kind) = fate.shop {
            self.play(fate, Stream::Shop).preview_shop(kind, largest);
        }
        if fate.shop.is_none() || self.situation.link.is_some() || rooms < 3 {
            self.each_lair(fate, |builder, kind| builder.preview_lair(kind, largest));
        }
        self.previewing = false;
        let is_wanted = |thing: &Thing| matches!(*thing, Thing::Object(item, place) if self.setting.wants.item(item, place));
        let promising = self.maker.since(start).iter().any(is_wanted);
        self.maker.rewind(start);
        self.maker.begin_level(&self.setting.tables);
        promising
    }

    /// Runs rules that depend on the map, so that they take nothing from a replayed stream.
    #[inline]
    pub(super) fn with_map_dice<T>(&mut self, rules: impl FnOnce(&mut Self) -> T) -> T {
        let own = self.dice.fork();
        let stream = std::mem::replace(&mut self.maker.dice, own);
        let result = rules(self);
        self.maker.dice = stream;
        result
    }

    /// In a preview any square will do, and there is no need to draw one.
    #[inline(always)]
    pub(super) fn spot_in(&mut self, floor: Rect) -> super::map::Spot {
        if self.previewing { Default::default() } else { floor.random_spot(&mut self.dice) }
    }
}
