//! Choosing and filling shops, zoos, temples and swamps (`mkroom`).

use super::{Builder, OrdinarySamplers};
use crate::games::nethack::data::rooms::Dwellers;
use crate::games::nethack::data::{ObjectSpec, SeveralDoors};
use crate::games::nethack::map::{Hall, Mark, Spot, Terrain};
use crate::games::nethack::rules::recipe::object;
use crate::games::nethack::rules::{Ground, LevelRules, Location, Maker, RoomRecipes, Squares};
use crate::games::nethack::shortcuts::{Hopes, PreRolls, Repeated, Sampler, Sifter, Stream};
use crate::model::{MonsterId, Place, RoomId};
use crate::random::Weighted;

/// Each may flood one room.
pub const SWAMP_TRIES: usize = 5;

pub struct RoomSamplers {
    pub once: Sampler,
    pub each_square: Repeated,
    /// The same in its parts, for a room that has no preview to keep in step with.
    parts: Vec<Repeated>,
    /// What takes the place of one square's stock, once in a game.
    novelty: Option<Sampler>,
    /// The monsters that are made only because they get in the way.
    bystanders: Option<Weighted<MonsterId>>,
    pub place: Place,
    pub hoard: i32,
    pub is_haunted: bool,
}

impl RoomSamplers {
    pub(super) fn new(
        sifter: &mut Sifter,
        rules: &LevelRules,
        kind: RoomId,
        recipes: &RoomRecipes,
        has_keeper: bool,
    ) -> Self {
        let facts = &rules.data.rooms.all[kind];
        let place = if facts.shop.is_some() && has_keeper { Place::Shop } else { Place::Floor };
        let (zoo, novelty) = (facts.zoo.as_ref(), facts.shop.as_ref().and_then(|it| it.novelty));
        let (parts, bystanders) = sifter.sift_crowd(&recipes.each_square, place.into());
        Self {
            once: sifter.sift(&recipes.once, place.into()),
            each_square: Sampler::all(parts.clone()).into(),
            parts: parts.into_iter().map(Repeated::from).collect(),
            bystanders,
            novelty: novelty
                .map(|kind| sifter.sift(&object(ObjectSpec::named(kind).bare()), place.into())),
            place,
            hoard: zoo
                .and_then(|zoo| zoo.gold)
                .map_or(0, |gold| i32::from(gold) * rules.level.difficulty),
            is_haunted: zoo.is_some_and(|zoo| matches!(zoo.dwellers, Dwellers::Undead)),
        }
    }

    pub fn matters(&self) -> bool {
        self.once.matters()
            || self.each_square.matters()
            || self.novelty.as_ref().is_some_and(Sampler::matters)
    }

    /// If so, a later shop's stock turns on whether this one is made.
    pub fn would_use_novelty(&self, maker: &Maker) -> bool {
        self.novelty.is_some() && !maker.is_novelty_gone && self.matters()
    }

    pub fn fill(
        &self,
        maker: &mut Maker,
        hall: Option<&Hall>,
        mut squares: &[Spot],
        ground: &mut impl Ground,
    ) {
        let floor = Squares::Room(hall.map(|hall| hall.floor).unwrap_or_default());
        let mut location = Location { squares: floor, place: self.place, has_shops: false, hall };
        maker.hoard = self.hoard;
        maker.make(&self.once, &location, ground);
        if let Some(novelty) = self.novelty.as_ref().filter(|_| !maker.is_novelty_gone)
            && let Some((&last, rest)) = squares.split_last()
        {
            (maker.is_novelty_gone, squares, location.squares) = (true, rest, Squares::One(last));
            maker.make(novelty, &location, ground);
        }
        if !maker.is_replaying && self.bystanders.is_none() {
            return self
                .parts
                .iter()
                .for_each(|part| maker.make_on_each(part, squares, location, ground));
        }
        let mut from = 0;
        loop {
            let picked = self.each_square.next(&mut maker.dice, from, squares.len());
            if let Some(bystanders) = &self.bystanders {
                let passed = &squares[from.saturating_sub(1)..picked.unwrap_or(squares.len())];
                maker.stand_by(bystanders, passed, &location, ground);
            }
            let Some(square) = picked else { break };
            location.squares = Squares::One(squares[square]);
            maker.make_picked(&self.each_square, &location, ground);
            from = square + 1;
        }
    }
}

impl Builder<'_> {
    /// A branch's stairs need a room to themselves, as the other two staircases do.
    pub fn has_room_for_shop(&self, rooms: usize) -> bool {
        rooms >= 3 + usize::from(self.position.link.is_some())
    }

    /// A roll for a shop takes the place of all the others, even if no room is fit for one.
    pub(super) fn special_rooms(
        &mut self,
        level: &OrdinarySamplers,
        rolls: &PreRolls,
        hopes: &Hopes,
        rooms: usize,
    ) {
        if let Some(kind) = rolls.shop.filter(|_| self.has_room_for_shop(rooms)) {
            let Some(room) = self.map.room_for_shop() else { return };
            let area = self.map.rooms[room].floor.area();
            let is_hopeful = hopes.shop.iter().any(|needed| needed.fit_in(area));
            let kind = self.maker.rules.shop_for(kind, area);
            return self
                .playing(rolls, Stream::Shop, |it| it.fill_room(level, room, kind, is_hopeful));
        }
        let data = self.maker.data;
        for (chain, kind) in rolls.zoos.iter().enumerate() {
            let Some(kind) = *kind else { continue };
            let is_secluded = data.rooms.all[kind].is_secluded;
            let needs_one_door = match data.rules.special_room.several_doors {
                SeveralDoors::May => false,
                SeveralDoors::Never => is_secluded,
            };
            if kind == data.rooms.swamp {
                self.swamps(level);
            } else if let Some(room) = self.map.pick_room(is_secluded, needs_one_door) {
                let is_hopeful = hopes.zoos[chain].fit_in(self.map.rooms[room].floor.area());
                self.playing(rolls, Stream::Zoo(chain), |it| {
                    it.fill_room(level, room, kind, is_hopeful)
                });
            }
        }
    }

    fn fill_room(&mut self, level: &OrdinarySamplers, room: usize, kind: RoomId, is_hopeful: bool) {
        self.map.rooms[room].kind = Some(kind);
        let (samplers, hall) =
            (level.special_room(&self.level.odds, kind), &Hall::of(&self.map.rooms[room]));
        self.maker.is_haunted |= samplers.is_haunted;
        if !is_hopeful || !samplers.matters() {
            return;
        }
        if samplers.place == Place::Shop {
            self.map.mark_shop(hall);
        }
        self.squares.clear();
        hall.list_stocked(&mut self.squares);
        if samplers.would_use_novelty(&self.maker) {
            self.map.dice.shuffle(&mut self.squares);
        }
        samplers.fill(&mut self.maker, Some(hall), &self.squares, &mut *self.map);
    }

    /// Floods rooms, every other square (`mkswamp`).
    fn swamps(&mut self, level: &OrdinarySamplers) {
        let ([first_pool, other_pool, bank], mut has_pool) = (&level.swamp, false);
        for _ in 0..SWAMP_TRIES {
            let index = self.map.dice.below(self.map.rooms.len() as i32) as usize;
            let room = self.map.rooms[index];
            if !room.is_ordinary() || room.stairs.is_some() {
                continue;
            }
            self.map.rooms[index].kind = Some(self.maker.data.rooms.swamp);
            for spot in room.floor.spots() {
                if self.map.touches_door(spot) || self.map.grid[spot].has(Mark::Monster) {
                    continue;
                } else if (spot.x() + spot.y()) % 2 == 0 {
                    self.make_at(bank, Squares::One(spot));
                    continue;
                }
                self.map.grid[spot].terrain = Terrain::Pool;
                self.make_at(if has_pool { other_pool } else { first_pool }, Squares::One(spot));
                has_pool = true;
            }
            self.grow_kelp(room.floor);
        }
    }
}
