//! Filling a special level's shops and zoos (`fill_room`).

use super::Builder;
use super::special::{SpecialSamplers, Thoroughness};
use super::special_rooms::RoomSamplers;
use crate::games::nethack::map::{Hall, Spot};
use crate::games::nethack::rules::NoMap;
use crate::games::nethack::special::{DescribedHall, Shape};
use crate::model::{Place, Thing};

impl Builder<'_> {
    pub(super) fn open_hall(
        &mut self,
        hall: &DescribedHall,
        samplers: &RoomSamplers,
        extent: Thoroughness,
    ) {
        self.maker.made.push(Thing::room(hall.kind));
        self.maker.is_haunted |= samplers.is_haunted;
        if samplers.place == Place::Shop && extent >= Thoroughness::Squares {
            self.map.mark_shop(&hall.hall);
        }
    }

    pub(super) fn fill_described(
        &mut self,
        hall: &DescribedHall,
        samplers: &RoomSamplers,
        extent: Thoroughness,
    ) {
        match hall.other_way.as_ref().filter(|_| self.map.dice.one_in(2)) {
            Some((hall, stocked)) => self.fill_within(extent, samplers, hall, stocked),
            None => self.fill_within(extent, samplers, &hall.hall, &hall.stocked),
        }
    }

    /// A room that is on the map itself.
    pub(super) fn fill_placed(
        &mut self,
        hall: &Hall,
        samplers: &RoomSamplers,
        extent: Thoroughness,
    ) {
        let mut stocked = std::mem::take(&mut self.squares);
        stocked.clear();
        stocked.extend(hall.stocked());
        self.maker.is_haunted |= samplers.is_haunted;
        self.fill_within(extent, samplers, hall, &stocked);
        self.squares = stocked;
    }

    /// All such rooms, once they have their doors.
    pub(super) fn fill_joined_rooms(&mut self, samplers: &SpecialSamplers) {
        for index in 0..self.map.rooms.len() {
            let room = self.map.rooms[index];
            let own = samplers.level.areas.iter().zip(&samplers.areas).find(
                |(area, _)| matches!(area.shape, Shape::Room { kind, .. } if Some(kind) == room.kind),
            );
            if let Some(own) = own.and_then(|(_, (_, rooms))| rooms.first()) {
                let hall = Hall { door: self.map.last_door(room.floor), ..Hall::of(&room) };
                self.fill_placed(&hall, own, Thoroughness::Everything);
            }
        }
    }

    fn fill_within(
        &mut self,
        extent: Thoroughness,
        samplers: &RoomSamplers,
        hall: &Hall,
        stocked: &[Spot],
    ) {
        match extent >= Thoroughness::Squares {
            true => samplers.fill(&mut self.maker, Some(hall), stocked, &mut *self.map),
            false => samplers.fill(&mut self.maker, Some(hall), stocked, &mut NoMap::default()),
        }
    }
}
