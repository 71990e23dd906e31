//! A level of rooms and corridors (`makelevel`).

use super::prepared::MapSamplers;
use super::special_rooms::RoomSamplers;
use super::{Builder, effort};
use crate::games::nethack::data::rooms::MOST_CHAINS;
use crate::games::nethack::dungeon::Way;
use crate::games::nethack::map::{FreeSpace, LARGEST_ROOM, MOST_ROOMS, Map, Rect, Spot, Trap};
use crate::games::nethack::rules::{Location, Niche, Niches, Premises, Recipe, Squares};
use crate::games::nethack::shortcuts::{
    Hopes, PreRolls, Repeated, Sampler, SiftedOdds, Sifter, Stream,
};
use crate::model::{IdVec, Place, RoomId};
use crate::random::{Odds, Weighted};
use std::sync::OnceLock;
use strum::VariantArray;

/// A full zoo, and a monster and a few webs in each other room.
const MOST_MONSTERS: i32 = LARGEST_ROOM + 3 * MOST_ROOMS as i32;

pub struct OrdinarySamplers {
    pub room: Repeated,
    pub niche_odds: Niches,
    pub niches: [Sampler; Niche::VARIANTS.len()],
    pub niches_matter: bool,
    vault_square: Sampler,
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
        let mut sift =
            |recipe: Recipe| sifter.together(|it| it.sift(&recipe, Place::Floor.into())).0;
        let niches: [_; _] = std::array::from_fn(|at| sift(rules.niche(Niche::VARIANTS[at])));
        let swamp =
            [rules.swamp_pool(true), rules.swamp_pool(false), rules.swamp_bank()].map(&mut sift);
        let vault_square = sift(rules.vault_square());

        let (kinds, wanted) = (&rules.data.rooms, &odds.relevance.wants.rooms);
        let vault_matters = wanted[kinds.vault]
            || vault_square.matters()
            || niches[Niche::VaultTeleporter as usize].matters();
        Self {
            room: sift(rules.ordinary_room()).into(),
            niche_odds: rules.niches(),
            niches_matter: niches.iter().any(Sampler::matters),
            niches,
            vault_square,
            shop: rules.shop_chance().odds(),
            chains: rules.special_rooms(),
            special_rooms: kinds.all.map(|_| OnceLock::new()),
            swamp_matters: swamp.iter().any(Sampler::matters) || by_map.needs_water(),
            swamp,
            can_preview: !(by_map.needs_corridors() || vault_matters || wanted[kinds.ordinary]),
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
        let vault = self.map.place_rooms(&mut space);
        self.effort += effort::ROOMS;
        self.map.sort_rooms();
        self.map.pick_stairs();
        self.count_rooms_in(level, rolls, &mut hopes);
        let (rooms, has_vault) = (self.map.rooms.len(), vault.is_some());
        let mut is_in_suspense = self.is_in_suspense(rolls, &hopes, has_vault);
        if !is_in_suspense && hopes.rooms == 0 {
            return false;
        }

        self.map.draw_rooms();
        self.map.build_both_stairs(self.maker.rules.level.number > 1);
        if is_in_suspense {
            self.map.dig_needed_corridors();
            self.effort += effort::CORRIDORS;
            is_in_suspense = self.is_in_suspense(rolls, &hopes, has_vault);
        }
        if is_in_suspense {
            self.map.dig_spare_corridors();
            self.playing(rolls, Stream::Niches, |builder| builder.niches(level));
            if let Some(planned) = vault {
                self.vault(level, planned, &mut space);
            }
            self.stock_corridors();
            self.special_rooms(level, rolls, &hopes, rooms);
        }
        if hopes.rooms != 0 {
            self.place_link(Map::spot_in_spare_room);
            let last = 1 + hopes.rooms.ilog2() as usize;
            self.playing(rolls, Stream::Rooms, |builder| builder.furnish_rooms(&level.room, last));
        }
        self.mineralize();
        is_in_suspense || hopes.rooms != 0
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
        let mut niches = level.niche_odds;
        for _ in 0..Niches::count(self.map.rooms.len(), &mut self.maker.dice) {
            let niche = niches.next(&mut self.maker.dice);
            self.niche(level, niche);
        }
    }

    fn niche(&mut self, level: &OrdinarySamplers, niche: Niche) {
        let contents = &level.niches[niche as usize];
        match self.map.dig_niche(niche.door()) {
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
        floor.spots().for_each(|spot| self.make_at(&level.vault_square, Squares::One(spot)));
        if self.position.offers_ludios {
            self.map.set_trap(Spot::at(floor.right, floor.bottom), Trap::MagicPortal);
        }
        if self.map.dice.one_in(3) {
            self.niche(level, Niche::VaultTeleporter);
        }
    }

    /// The first `count` rooms, but for the special ones.
    pub(super) fn furnish_rooms(&mut self, contents: &Repeated, count: usize) {
        let mut from = 0;
        while let Some(index) = contents.next(&mut self.maker.dice, from, count) {
            let room = self.map.rooms[index];
            let location = &Location::among(Squares::Room(room.floor));
            match room.is_ordinary() {
                true => self.maker.make_picked(contents, location, &mut *self.map),
                false => self.maker.roll_and_discard(|maker, nowhere| {
                    maker.make_picked(contents, location, nowhere)
                }),
            }
            from = index + 1;
        }
    }
}
