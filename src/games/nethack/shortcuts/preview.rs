//! Looking at an ordinary level's contents before it has a map.
//!
//! The map costs most of a level's time, and a narrow question rarely needs it. So the contents of
//! the niches, the special rooms and the other rooms each come from a [`Stream`] of dice of their
//! own, which can be played twice. A *preview* plays them with no map, for as many rooms and squares
//! as there could be. The real level plays the start of the same streams, and the map can only take
//! things away. So the map is made only for as long as there are [`Hopes`] of something wanted.

use crate::games::nethack::data::rooms::MOST_CHAINS;
use crate::games::nethack::level::{Builder, OrdinarySamplers, RoomSamplers, SWAMP_TRIES};
use crate::games::nethack::map::{LARGEST_ROOM, LARGEST_STOCK, MOST_ROOMS, Room, Stairs, Until};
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
}

/// Where a level could still have something that is wanted.
#[derive(Clone, Copy)]
pub struct Hopes {
    /// A bit for each ordinary room, from the left.
    pub rooms: u16,
    pub niches: bool,
    /// The shop that was rolled, and the one that it becomes in a large room.
    pub shop: [SquaresNeeded; 2],
    pub zoos: [SquaresNeeded; MOST_CHAINS],
    /// Whether anything turns on how many rooms there will be, to which a vault would add.
    pub counts_rooms: bool,
    /// Whether there is something that no preview can foresee.
    pub unforeseen: bool,
}

/// How many squares of a special room must be filled before it has anything that is wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct SquaresNeeded(u8);

impl SquaresNeeded {
    const TOO_MANY: Self = Self(u8::MAX);

    #[inline(always)]
    pub fn fit_in(self, squares: i32) -> bool {
        i32::from(self.0) <= squares
    }
}

impl Hopes {
    pub const ALL: Self = Self {
        rooms: u16::MAX,
        niches: true,
        shop: [SquaresNeeded(0); _],
        zoos: [SquaresNeeded(0); _],
        counts_rooms: true,
        unforeseen: true,
    };
    const NONE: Self = Self {
        rooms: 0,
        niches: false,
        shop: [SquaresNeeded::TOO_MANY; _],
        zoos: [SquaresNeeded::TOO_MANY; _],
        counts_rooms: false,
        unforeseen: false,
    };

    #[inline(always)]
    pub fn any(&self) -> bool {
        (self.rooms != 0) | self.any_beyond_rooms()
    }

    #[inline(always)]
    fn any_beyond_rooms(&self) -> bool {
        let fewest =
            |all: &[SquaresNeeded]| all.iter().fold(u8::MAX, |fewest, it| fewest.min(it.0));
        self.niches | (fewest(&self.shop).min(fewest(&self.zoos)) < SquaresNeeded::TOO_MANY.0)
    }

    /// How many ordinary rooms it takes to reach the last that is hopeful.
    #[inline(always)]
    pub fn rooms_to_furnish(&self) -> usize {
        (u16::BITS - self.rooms.leading_zeros()) as usize
    }
}

impl Builder<'_> {
    /// The hopes of a level with as many rooms, and as large, as any has.
    #[inline(always)]
    pub fn preview(&mut self, level: &OrdinarySamplers, rolls: &PreRolls) -> Hopes {
        let (own, mut hopes) = (self.maker.dice.clone(), Hopes::NONE);
        (hopes.rooms, hopes.counts_rooms) =
            self.maker.promising_rooms(level, rolls, 0, MOST_ROOMS, true);
        hopes.niches = self.maker.niches_promise(level, rolls, MOST_ROOMS);
        if let Some(kind) = rolls.shop {
            let large = self.maker.rules.shop_for(kind, LARGEST_ROOM);
            let mut needed = |kind| self.squares_needed(level, kind, rolls.dice(Stream::Shop));
            let if_large = needed(large);
            hopes.shop = [if large == kind { if_large } else { needed(kind) }, if_large];
        }
        for (chain, kind) in rolls.zoos.iter().enumerate() {
            if let Some(kind) = *kind {
                hopes.zoos[chain] =
                    self.squares_needed(level, kind, rolls.dice(Stream::Zoo(chain)));
            }
        }
        self.end_preview(own);
        hopes
    }

    /// With so many rooms placed, more could not change what is found.
    pub fn enough_rooms(&self, level: &OrdinarySamplers, rolls: &PreRolls, hopes: &Hopes) -> usize {
        match level.rooms_need_map || hopes.counts_rooms || hopes.any_beyond_rooms() {
            true => MOST_ROOMS,
            false => MOST_ROOMS.min(hopes.rooms_to_furnish() + self.most_spoiled(level, rolls)),
        }
    }

    /// What is left of the hopes once the rooms are placed.
    pub fn count_rooms_in(
        &mut self,
        level: &OrdinarySamplers,
        rolls: &PreRolls,
        hopes: &mut Hopes,
        may_have_vault: bool,
    ) {
        let (own, rooms) = (self.maker.dice.clone(), self.map.rooms.len());
        hopes.rooms &= (1 << rooms) - 1;
        if hopes.unforeseen {
            return;
        }
        hopes.counts_rooms &= hopes.rooms != 0;
        if hopes.counts_rooms {
            (hopes.rooms, hopes.counts_rooms) =
                self.maker.promising_rooms(level, rolls, rooms, rooms, may_have_vault);
        }
        hopes.niches = hopes.niches && self.maker.niches_promise(level, rolls, rooms);
        self.end_preview(own);
    }

    /// Whether nothing but the number of rooms is needed, and no more is to be learnt of that.
    #[inline]
    pub fn is_settled(&self, level: &OrdinarySamplers, rolls: &PreRolls, hopes: &Hopes) -> bool {
        !(level.rooms_need_map
            || hopes.counts_rooms
            || hopes.any_beyond_rooms()
            || self.could_run_short(level, rolls, hopes))
    }

    /// For how long corridors could change what is found, if they still can. Doors decide which
    /// rooms are special, and corridors whether there is a vault.
    pub fn suspense(
        &self,
        level: &OrdinarySamplers,
        rolls: &PreRolls,
        hopes: &Hopes,
    ) -> Option<Until> {
        if hopes.unforeseen || hopes.niches || hopes.counts_rooms {
            return Some(Until::Done);
        }
        let (rooms, could_run_short) = (&self.map.rooms, self.could_run_short(level, rolls, hopes));
        if rolls.shop.is_some() && self.has_room_for_shop(rooms.len()) {
            let mut hopeful = 0;
            for (index, room) in rooms.iter().enumerate() {
                let (area, bare) = (room.floor.area(), room.floor.width().min(room.floor.height()));
                let needed = hopes.shop[usize::from(area > self.maker.rules.largest_small_shop())];
                let would_tell = could_run_short | needed.fit_in(area - bare);
                hopeful |= u16::from(room.could_be_shop() & would_tell) << index;
            }
            return (hopeful != 0).then_some(Until::Thoroughfares(hopeful));
        }
        let would_tell = |room: &Room| {
            could_run_short || hopes.zoos.iter().any(|zoo| zoo.fit_in(room.floor.area()))
        };
        let has_zoo = rolls.zoos.iter().any(Option::is_some);
        (has_zoo && rooms.iter().any(|room| room.stairs != Some(Stairs::Up) && would_tell(room)))
            .then_some(Until::Done)
    }

    /// Whether special rooms could leave too few ordinary ones to reach the last that is hopeful.
    fn could_run_short(&self, level: &OrdinarySamplers, rolls: &PreRolls, hopes: &Hopes) -> bool {
        hopes.rooms != 0
            && hopes.rooms_to_furnish() + self.most_spoiled(level, rolls) > self.map.rooms.len()
    }

    /// How many ordinary rooms the special ones could replace, or change the odds of.
    fn most_spoiled(&self, level: &OrdinarySamplers, rolls: &PreRolls) -> usize {
        let odds = &self.level.odds;
        let spoiled_by = |&kind: &RoomId| match level.special_room(odds, kind).is_haunted {
            true if odds.relevance.places.contains(Place::Drops) => MOST_ROOMS,
            _ if kind == self.maker.data.rooms.swamp => SWAMP_TRIES,
            _ => 1,
        };
        rolls.zoos.iter().flatten().map(spoiled_by).sum::<usize>().max(rolls.shop.is_some().into())
    }

    #[inline(always)]
    fn end_preview(&mut self, own: Dice) {
        self.maker.dice = own;
        self.maker.begin_level(self.maker.odds);
    }

    fn squares_needed(
        &mut self,
        level: &OrdinarySamplers,
        kind: RoomId,
        dice: Dice,
    ) -> SquaresNeeded {
        let (maker, samplers) = (&mut self.maker, level.special_room(&self.level.odds, kind));
        let is_swamp = kind == maker.data.rooms.swamp;
        if maker.odds.relevance.wants.rooms[kind]
            || is_swamp && level.swamp_matters
            || samplers.would_use_novelty(maker)
        {
            return SquaresNeeded(0);
        }
        maker.dice = dice;
        maker.squares_needed(samplers)
    }
}

impl Maker<'_> {
    /// A bit for each of so many rooms that promises, and whether any of those might not if the
    /// level had more than `fewest`. A room's own number tells that there are at least as many.
    #[inline(always)]
    fn promising_rooms(
        &mut self,
        level: &OrdinarySamplers,
        rolls: &PreRolls,
        fewest: usize,
        most: usize,
        may_have_vault: bool,
    ) -> (u16, bool) {
        self.dice = rolls.dice(Stream::Rooms);
        let (mut promising, mut counts_rooms, mut from, before) = (0, false, 0, self.now());
        while let Some(room) = level.room.next(&mut self.dice, from, most) {
            from = room + 1;
            let nowhere =
                &mut NoMap::with_rooms(fewest.max(from), most + usize::from(may_have_vault));
            if self.promises(nowhere, |it, nowhere| {
                it.make_picked(&level.room, &Location::only(Place::Floor), nowhere)
            }) {
                promising |= 1 << room;
                counts_rooms |= nowhere.has_guessed_rooms;
            }
        }
        self.rewind(before);
        (promising, counts_rooms)
    }

    #[inline(always)]
    fn niches_promise(&mut self, level: &OrdinarySamplers, rolls: &PreRolls, rooms: usize) -> bool {
        self.dice = rolls.dice(Stream::Niches);
        let mut niches = level.niches.begin(&mut self.dice);
        if !niches.any_stocked() {
            return false;
        }
        let before = self.now();
        let promises = self.promises(&mut NoMap::default(), |maker, nowhere| {
            for _ in 0..Niches::count(rooms, &mut maker.dice) {
                let (_, contents) = niches.next(&mut maker.dice);
                maker.make(contents, &Location::only(Place::Floor), nowhere);
            }
        });
        self.rewind(before);
        promises
    }

    fn squares_needed(&mut self, room: &RoomSamplers) -> SquaresNeeded {
        let (here, before, nowhere) =
            (&Location::only(room.place), self.now(), &mut NoMap::default());
        let (mut needed, mut from) = (SquaresNeeded::TOO_MANY, 0);
        let squares = if room.place == Place::Shop { LARGEST_STOCK } else { LARGEST_ROOM };
        self.hoard = room.hoard;
        if self.promises(nowhere, |it, nowhere| it.make(&room.once, here, nowhere)) {
            needed = SquaresNeeded(0);
        }
        while needed == SquaresNeeded::TOO_MANY
            && let Some(square) = room.each_square.next(&mut self.dice, from, squares as usize)
        {
            from = square + 1;
            if self
                .promises(nowhere, |it, nowhere| it.make_picked(&room.each_square, here, nowhere))
            {
                needed = SquaresNeeded(from as u8);
            }
        }
        self.rewind(before);
        needed
    }

    /// Whether `make` gives anything that is wanted, or changes the odds of what follows.
    #[inline(always)]
    fn promises(&mut self, nowhere: &mut NoMap, make: impl FnOnce(&mut Self, &mut NoMap)) -> bool {
        let (before, first) = (self.now(), self.made.len());
        make(self, nowhere);
        let wants = &self.odds.relevance.wants;
        for thing in &self.made[first..] {
            if wants.includes(thing) {
                return true;
            }
        }
        let has_fixtures = !nowhere.traps.is_empty() || !nowhere.features.is_empty();
        has_fixtures && self.wants_any_of(nowhere) || self.has_used_up_any(before, wants.artifacts)
    }

    fn wants_any_of(&self, nowhere: &NoMap) -> bool {
        let (wants, about) = (&self.odds.relevance.wants, &self.data.about);
        nowhere.traps.iter().any(|trap| wants.traps[trap.id()])
            || nowhere
                .features
                .iter()
                .filter_map(|it| about.feature(it))
                .any(|id| wants.features[id])
    }
}
