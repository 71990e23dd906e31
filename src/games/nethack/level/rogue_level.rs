//! The Rogue level (`makeroguerooms`).

use super::prepared::MapSamplers;
use super::{Builder, effort};
use crate::games::nethack::map::Map;
use crate::games::nethack::rules::{Location, NoMap, Squares};
use crate::games::nethack::shortcuts::{Need, Repeated, Sampler, SiftedOdds, Sifter};
use crate::model::Place;

pub struct RogueSamplers {
    ghost: Sampler,
    room: Repeated,
    needs_squares: bool,
    has_corridors: bool,
}

impl RogueSamplers {
    pub(super) fn new(odds: &SiftedOdds, by_map: &MapSamplers) -> Self {
        const ROOMS: i32 = 9;
        let recipes = [odds.rules.rogue_ghost(), odds.rules.ordinary_room()];
        let ([ghost, room], needs) = Sifter::new(odds, ROOMS * recipes[1].most_monsters())
            .together(|sifter| {
                recipes.each_ref().map(|recipe| sifter.sift(recipe, Place::Floor.into()))
            });
        Self {
            ghost,
            room: room.into(),
            needs_squares: !needs.is_empty() || by_map.portal.matters(),
            has_corridors: needs.contains(Need::Shape) || by_map.closed_door.matters(),
        }
    }
}

impl Builder<'_> {
    pub(super) fn rogue_level(&mut self, level: &RogueSamplers) {
        if !level.needs_squares && !level.has_corridors {
            self.map.place_rogue_rooms();
            self.maker.make(&level.ghost, &Location::only(Place::Floor), &mut NoMap::default());
            return self.furnish_unseen(&level.room, self.map.rooms.len());
        }
        self.map.lay_rogue_level(level.has_corridors);
        self.effort += effort::ROOMS;
        self.stock_corridors();
        let haunted = self.map.dice.pick(&self.map.rooms).floor;
        self.make_at(&level.ghost, Squares::Room(haunted));
        self.map.pick_stairs();
        self.map.build_both_stairs(true);
        self.place_link(Map::spot_in_spare_room);
        self.furnish_rooms(&level.room, self.map.rooms.len());
    }
}
