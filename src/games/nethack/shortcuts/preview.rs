//! Looking at an ordinary level's contents before it has a map.
//!
//! The map costs most of a level's time, and a narrow question rarely needs it. So the contents of
//! the niches, the special rooms and the other rooms each come from a [`Stream`] of dice of their
//! own, which can be played twice. A *preview* plays them with no map, for as many rooms and squares
//! as there could be. The real level plays the start of the same streams, and the map can only take
//! things away. If the preview has nothing that is wanted, neither has the level.

use crate::games::nethack::data::rooms::MOST_CHAINS;
use crate::games::nethack::level::{Builder, OrdinarySamplers};
use crate::games::nethack::map::{LARGEST_ROOM, Spot};
use crate::games::nethack::rules::{Location, Maker, Niches, NoMap};
use crate::model::{Place, RoomId};
use crate::random::Dice;

/// What is rolled before there is a map.
pub struct PreRolls {
    pub shop: Option<RoomId>,
    /// The other special rooms, which are tried if there is no shop to try for.
    pub zoos: [Option<RoomId>; MOST_CHAINS],
    /// Numbers the streams.
    pub key: u64,
}

#[derive(Clone, Copy)]
pub enum Stream {
    Niches,
    Rooms,
    Shop,
    Zoo(usize),
}

/// How much of a level is worth making.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Prospect {
    Nothing,
    /// What its rooms hold, none of which its corridors and doors could change.
    Rooms,
    Everything,
}

impl PreRolls {
    #[inline(always)]
    pub fn dice(&self, stream: Stream) -> Dice {
        let number = match stream {
            Stream::Niches => 0,
            Stream::Rooms => 1,
            Stream::Shop => 2,
            Stream::Zoo(chain) => 3 + chain as u64,
        };
        Dice::branch(self.key, number)
    }

    pub fn each_zoo(&self) -> impl Iterator<Item = (Stream, RoomId)> {
        self.zoos
            .iter()
            .enumerate()
            .filter_map(|(chain, kind)| Some((Stream::Zoo(chain), (*kind)?)))
    }
}

/// What is known of a level's rooms.
#[derive(Clone, Copy)]
pub struct Bounds {
    /// There are no more than this, besides a vault, and none is larger.
    pub rooms: usize,
    pub largest: i32,
    /// Whether the rooms have been placed, so that there are just so many.
    pub is_exact: bool,
    pub may_have_vault: bool,
}

impl Builder<'_> {
    pub fn preview(
        &mut self,
        level: &OrdinarySamplers,
        rolls: &PreRolls,
        bounds: Bounds,
    ) -> Prospect {
        let own = self.maker.dice.clone();
        let nowhere = &mut NoMap::with_rooms(bounds.is_exact.then_some(bounds.rooms));
        let in_rooms = self.maker.promises(nowhere, |maker, nowhere| {
            if level.room.matters() {
                maker.dice = rolls.dice(Stream::Rooms);
                let mut from = 0;
                while let Some(room) = level.room.next(&mut maker.dice, from, bounds.rooms) {
                    maker.make_picked(&level.room, &Location::only(Place::Floor), nowhere);
                    from = room + 1;
                }
            }
        });
        // Doors decide which rooms are special, and corridors whether a vault is made.
        let is_plain = rolls.shop.is_none()
            && rolls.each_zoo().next().is_none()
            && !(bounds.may_have_vault && nowhere.has_told_rooms);
        let prospect = if in_rooms && !(bounds.is_exact && is_plain)
            || self.promises_more(level, rolls, bounds)
        {
            Prospect::Everything
        } else if in_rooms {
            Prospect::Rooms
        } else {
            Prospect::Nothing
        };
        self.maker.dice = own;
        self.maker.begin_level(self.maker.odds);
        prospect
    }

    /// Whether the niches or the special rooms could hold anything that is wanted.
    fn promises_more(
        &mut self,
        level: &OrdinarySamplers,
        rolls: &PreRolls,
        bounds: Bounds,
    ) -> bool {
        let may_have_zoos =
            rolls.shop.is_none() || !bounds.is_exact || !self.has_room_for_shop(bounds.rooms);
        let (maker, prepared) = (&mut self.maker, self.level);
        let (rules, wants) = (maker.rules, &maker.odds.relevance.wants);
        let mut room_promises = |stream, kind, area: i32| {
            // At least the two squares by the door are bare.
            let squares = &[Spot::NOWHERE; LARGEST_ROOM as usize]
                [..(area - 2).clamp(0, LARGEST_ROOM) as usize];
            let room = level.special_room(&prepared.odds, kind);
            wants.rooms[kind]
                || kind == rules.data.rooms.swamp && level.swamp_matters
                || room.matters()
                    && maker.promises(&mut NoMap::default(), |maker, nowhere| {
                        maker.dice = rolls.dice(stream);
                        room.fill(maker, None, squares, nowhere);
                    })
        };
        if let Some(kind) = rolls.shop {
            let large = rules.shop_for(kind, bounds.largest);
            if room_promises(Stream::Shop, large, bounds.largest)
                || large != kind && room_promises(Stream::Shop, kind, rules.largest_small_shop())
            {
                return true;
            }
        }
        let mut zoos = rolls.each_zoo().filter(|_| may_have_zoos);
        zoos.any(|(stream, kind)| room_promises(stream, kind, bounds.largest))
            || level.niches_matter
                && maker.promises(&mut NoMap::default(), |maker, nowhere| {
                    maker.dice = rolls.dice(Stream::Niches);
                    let mut niches = level.niche_odds;
                    for _ in 0..Niches::count(bounds.rooms, &mut maker.dice) {
                        let niche = &level.niches[niches.next(&mut maker.dice) as usize];
                        maker.make(niche, &Location::only(Place::Floor), nowhere);
                    }
                })
    }
}

impl Maker<'_> {
    /// Whether `make` gives anything that is wanted, or changes the odds of what follows. Either
    /// way, all that it made is unmade.
    #[inline(always)]
    fn promises(&mut self, nowhere: &mut NoMap, make: impl FnOnce(&mut Self, &mut NoMap)) -> bool {
        let (before, first) = (self.now(), self.made.len());
        make(self, nowhere);
        let (wants, about) = (&self.odds.relevance.wants, &self.data.about);
        let promises = self.made[first..].iter().any(|thing| wants.includes(thing))
            || nowhere.traps.iter().any(|trap| wants.traps[trap.id()])
            || nowhere
                .features
                .iter()
                .filter_map(|it| about.feature(it))
                .any(|id| wants.features[id])
            || self.has_used_up_any(before, wants.artifacts);
        self.rewind(before);
        promises
    }
}
