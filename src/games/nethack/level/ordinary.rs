//! A level of rooms and corridors (`makelevel`).

use super::prepared::MapSamplers;
use super::special_rooms::RoomSamplers;
use super::{Builder, effort};
use crate::games::nethack::data::rooms::MOST_CHAINS;
use crate::games::nethack::dungeon::Way;
use crate::games::nethack::map::{
    FreeSpace, LARGEST_ROOM, MOST_ROOMS, Map, NicheDoor, Rect, Spot, Trap,
};
use crate::games::nethack::rules::{Location, Niches, NoMap, Premises, Recipe, Squares};
use crate::games::nethack::shortcuts::{
    Hopes, NicheSamplers, PreRolls, Repeated, Sampler, SiftedOdds, Sifter, Stream,
};
use crate::model::{IdVec, Place, RoomId};
use crate::random::{Odds, Weighted};
use std::sync::OnceLock;

/// A full zoo, and a monster and a few webs in each other room.
const MOST_MONSTERS: i32 = LARGEST_ROOM + 3 * MOST_ROOMS as i32;

pub struct OrdinarySamplers {
    pub room: Repeated,
    /// The same in its parts, for a level that has no preview to keep in step with.
    room_parts: Vec<Repeated>,
    /// Whether what a room holds can depend on which squares are taken.
    pub rooms_need_map: bool,
    pub niches: NicheSamplers,
    vault_square: Repeated,
    vault_teleporter: Sampler,
    shop: Odds,
    chains: Vec<Weighted<Option<RoomId>>>,
    /// Each is sifted when such a room is first rolled.
    special_rooms: IdVec<RoomId, OnceLock<RoomSamplers>>,
    /// A swamp's first pool, each other pool, and each square between them.
    pub(super) swamp: [Sampler; 3],
    pub swamp_matters: bool,
    can_preview: bool,
}

impl OrdinarySamplers {
    pub(super) fn new(odds: &SiftedOdds, by_map: &MapSamplers) -> Self {
        let (rules, mut sifter) = (&odds.rules, Sifter::new(odds, MOST_MONSTERS));
        let recipe = rules.ordinary_room();
        let (parts, needs) = sifter.together(|it| it.sift_apart(&recipe, Place::Floor.into()));
        let mut sift =
            |recipe: Recipe| sifter.together(|it| it.sift(&recipe, Place::Floor.into())).0;
        let niches = NicheSamplers::new(rules.niches(), &mut |niche| sift(rules.niche(niche)));
        let swamp =
            [rules.swamp_pool(true), rules.swamp_pool(false), rules.swamp_bank()].map(&mut sift);
        let [vault_square, vault_teleporter] =
            [rules.vault_square(), rules.vault_teleporter()].map(&mut sift);

        let (kinds, wanted) = (&rules.data.rooms, &odds.relevance.wants.rooms);
        let vault_matters =
            wanted[kinds.vault] || vault_square.matters() || vault_teleporter.matters();
        let can_preview = !(by_map.needs_corridors() || vault_matters || wanted[kinds.ordinary]);
        let apart = parts.iter().filter(|_| !can_preview);
        Self {
            room_parts: apart.cloned().map(Repeated::from).collect(),
            room: Repeated::about(MOST_ROOMS, Sampler::all(parts)),
            rooms_need_map: !needs.is_empty(),
            niches,
            vault_square: vault_square.into(),
            vault_teleporter,
            shop: rules.shop_chance().odds(),
            chains: rules.special_rooms(),
            special_rooms: kinds.all.map(|_| OnceLock::new()),
            swamp_matters: swamp.iter().any(Sampler::matters) || by_map.needs_water(),
            swamp,
            can_preview,
        }
    }

    #[inline]
    pub fn special_room(&self, odds: &SiftedOdds, kind: RoomId) -> &RoomSamplers {
        self.special_rooms[kind].get_or_init(|| {
            let rules = &odds.rules;
            let recipes = if kind == rules.data.rooms.temple {
                rules.temple()
            } else {
                rules.special_room(kind, Premises { has_keeper: true, is_empty: true })
            };
            let mut sifter = Sifter::new(odds, MOST_MONSTERS);
            sifter.together(|sifter| RoomSamplers::new(sifter, rules, kind, &recipes, true)).0
        })
    }
}

impl Builder<'_> {
    pub(super) fn ordinary_level(&mut self, level: &OrdinarySamplers) {
        let rolls = self.pre_rolls(level);
        let shop = || self.maker.data.rooms.all[rolls.shop?].shop.as_ref();
        if self.position.is_for_novelty && shop().is_none_or(|shop| shop.novelty.is_none()) {
            return;
        }
        let has_portal =
            self.position.link == Some(Way::Portal) && self.level.by_map.portal.matters();
        self.maker.is_replaying = level.can_preview && !self.position.offers_ludios && !has_portal;
        let hopes = if self.maker.is_replaying { self.preview(level, &rolls) } else { Hopes::ALL };
        if hopes.any() {
            self.stages(level, &rolls, hopes);
        }
        self.maker.is_replaying = false;
    }

    /// Returns whether any hope was left by the time that its rooms were to be filled.
    #[inline(never)]
    pub fn stages(&mut self, level: &OrdinarySamplers, rolls: &PreRolls, mut hopes: Hopes) -> bool {
        let mut space = FreeSpace::whole_level();
        let vault = self.map.place_rooms(&mut space, self.enough_rooms(level, rolls, &hopes));
        self.effort += effort::ROOMS;
        self.count_rooms_in(level, rolls, &mut hopes, vault.is_some());
        if !hopes.any() {
            return false;
        }
        let (rooms, furnished) = (self.map.rooms.len(), hopes.rooms_to_furnish());
        let mut suspense = None;
        if !self.is_settled(level, rolls, &hopes) {
            self.map.sort_rooms();
            self.map.pick_stairs();
            suspense = self.suspense(level, rolls, &hopes);
        }
        if suspense.is_none() && (furnished == 0 || !level.rooms_need_map) {
            self.playing(rolls, Stream::Rooms, |it| it.furnish_unseen(&level.room, furnished));
            return furnished > 0;
        }

        self.map.draw_rooms();
        self.map.build_both_stairs(self.maker.rules.level.number > 1);
        for dig in [Map::dig_needed_corridors, Map::dig_spare_corridors] {
            let Some(until) = suspense else { break };
            dig(&mut self.map, until);
            self.effort += effort::CORRIDORS / 2;
            suspense = self.suspense(level, rolls, &hopes);
        }
        if suspense.is_some() {
            self.playing(rolls, Stream::Niches, |builder| builder.niches(level));
            if let Some(planned) = vault {
                self.vault(level, planned, &mut space);
            }
            self.stock_corridors();
            self.special_rooms(level, rolls, &hopes, rooms);
        }
        if furnished > 0 {
            self.place_link(Map::spot_in_spare_room);
            self.playing(rolls, Stream::Rooms, |it| match level.can_preview {
                true => it.furnish_rooms(&level.room, furnished),
                false => it.furnish_by_parts(&level.room_parts),
            });
        }
        self.mineralize();
        suspense.is_some() || furnished > 0
    }

    #[inline(always)]
    pub fn pre_rolls(&mut self, level: &OrdinarySamplers) -> PreRolls {
        let dice = &mut self.map.dice;
        let rolls_shop = self.position.is_above_medusa & dice.happens(level.shop);
        let shop = self.maker.data.rooms.shops.draw(dice);
        let mut zoos = [None; MOST_CHAINS];
        zoos.iter_mut().zip(&level.chains).for_each(|(zoo, chain)| *zoo = chain.draw(dice));
        PreRolls { shop: rolls_shop.then_some(shop), zoos, key: dice.bits() }
    }

    /// Lends the maker one of the level's streams, from its start.
    #[inline(always)]
    pub(super) fn playing(
        &mut self,
        rolls: &PreRolls,
        stream: Stream,
        make: impl FnOnce(&mut Self),
    ) {
        let own = std::mem::replace(&mut self.maker.dice, rolls.dice(stream));
        make(self);
        self.maker.dice = own;
    }

    pub fn niches(&mut self, level: &OrdinarySamplers) {
        let mut niches = level.niches.begin(&mut self.maker.dice);
        for _ in 0..Niches::count(self.map.rooms.len(), &mut self.maker.dice) {
            let (niche, contents) = niches.next(&mut self.maker.dice);
            self.niche(niche.door(), contents);
        }
    }

    #[inline(always)]
    fn niche(&mut self, door: NicheDoor, contents: &Sampler) {
        match self.map.dig_niche(door) {
            Some(spot) => self.make_at(contents, Squares::One(spot)),
            None => self.maker.roll_and_discard(|maker, nowhere| {
                maker.make(contents, &Location::only(Place::Floor), nowhere);
            }),
        }
    }

    fn vault(&mut self, level: &OrdinarySamplers, planned: Rect, space: &mut FreeSpace) {
        let Some(floor) = self.map.vault_site(planned, space) else { return };
        self.map.add_room(floor, Some(self.maker.data.rooms.vault));
        self.map.grid.draw_room(floor);
        self.squares.clear();
        self.squares.extend(floor.spots());
        let location = Location::only(Place::Floor);
        self.maker.make_on_each(&level.vault_square, &self.squares, location, &mut *self.map);
        if self.position.offers_ludios {
            self.map.set_trap(Spot::at(floor.right, floor.bottom), Trap::MagicPortal);
        }
        if self.map.dice.one_in(3) {
            self.niche(NicheDoor::Hidden, &level.vault_teleporter);
        }
    }

    /// The floors of the rooms that are not special, and how many they are.
    #[inline(always)]
    fn ordinary_floors(&self) -> ([Rect; MOST_ROOMS + 1], usize) {
        let (mut floors, mut ordinary) = ([Rect::default(); _], 0);
        for room in &self.map.rooms {
            floors[ordinary] = room.floor;
            ordinary += usize::from(room.is_ordinary());
        }
        (floors, ordinary)
    }

    fn furnish_by_parts(&mut self, parts: &[Repeated]) {
        let (mut floors, rooms) = self.ordinary_floors();
        for part in parts {
            self.maker.make_in_each(part, &mut floors[..rooms], &mut *self.map);
        }
    }

    /// The first `count` of the rooms that are not special.
    pub(super) fn furnish_rooms(&mut self, contents: &Repeated, count: usize) {
        let ((floors, ordinary), mut from) = (self.ordinary_floors(), 0);
        while let Some(room) = contents.next(&mut self.maker.dice, from, count.min(ordinary)) {
            let location = &Location::among(Squares::Room(floors[room]));
            self.maker.make_picked(contents, location, &mut *self.map);
            from = room + 1;
        }
    }

    /// The same for rooms that have been counted, but not drawn.
    pub(super) fn furnish_unseen(&mut self, contents: &Repeated, count: usize) {
        let (rooms, mut from) = (self.map.rooms.len(), 0);
        while let Some(room) = contents.next(&mut self.maker.dice, from, count) {
            let nowhere = &mut NoMap::with_rooms(rooms, rooms);
            self.maker.make_picked(contents, &Location::only(Place::Floor), nowhere);
            from = room + 1;
        }
    }
}
