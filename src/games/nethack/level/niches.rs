//! Niches behind rooms' walls (`make_niches`), and the vault.

use super::Builder;
use super::doors::{DoorSite, Side};
use super::free_space::FreeSpace;
use super::map::{ROWS, Rect, Spot};
use super::rooms::Purpose;
use super::terrain::{FURNITURE, Terrain};
use super::traps::Trap;
use crate::model::Place;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Niche {
    Trapped(Trap),
    Hidden,
    WithDoor,
    /// No way in, but a scroll of teleportation to get out with.
    Doorless,
}

impl Builder<'_> {
    pub(super) fn niches(&mut self, rooms: usize) {
        let depth = self.depth().get();
        let (mut teleporter, mut trap_door) = (depth > 15, (6..25).contains(&depth));
        for _ in 0..self.maker.dice.die(rooms as i32 / 2 + 1) {
            let mut hand = self.maker.dice.handful();
            let gets_teleporter = teleporter & hand.one_in(6);
            let gets_trap_door = trap_door & hand.one_in(6) & !gets_teleporter;
            (teleporter, trap_door) = (teleporter & !gets_teleporter, trap_door & !gets_trap_door);
            let niche = match (hand.one_in(4), hand.one_in(7)) {
                _ if gets_teleporter => Niche::Trapped(Trap::LevelTeleporter),
                _ if gets_trap_door => Niche::Trapped(Trap::Door),
                (true, _) => Niche::Hidden,
                (false, false) => Niche::WithDoor,
                (false, true) => Niche::Doorless,
            };
            let mark = self.maker.mark();
            if niche == Niche::Doorless {
                self.maker.object(self.lore.cast.scroll_of_teleportation, Place::Floor, false);
                if hand.one_in(3) {
                    self.maker.random_object(Place::Floor, true);
                }
            }
            if !self.previewing {
                match self.dig_niche(niche) {
                    Some(spot) => self.sketch_since(mark, |_| spot),
                    None => self.maker.rewind(mark),
                }
            }
        }
    }

    fn dig_niche(&mut self, niche: Niche) -> Option<Spot> {
        let (room, door, spot) = (0..8).find_map(|_| self.niche_site())?;
        let hidden = matches!(niche, Niche::Trapped(_) | Niche::Hidden);
        self.map.dig(spot, if hidden { Terrain::SecretCorridor } else { Terrain::Corridor });
        if let Niche::Trapped(trap) = niche {
            self.set_trap(spot, trap);
        }
        if niche != Niche::Doorless {
            self.door(room, door, if hidden { 40 } else { 32 });
        }
        Some(spot)
    }

    /// A room, a square of its wall and the stone behind that.
    fn niche_site(&mut self) -> Option<(usize, DoorSite, Spot)> {
        let mut hand = self.dice.handful();
        let index = hand.below(self.rooms.len() as i32) as usize;
        let room = &self.rooms[index];
        // A room with one door is mostly left alone, since it could become a shop.
        if room.kind != self.lore.rooms.ordinary || (room.doors == 1) & hand.chance(4, 5) {
            return None;
        }
        let side = [Side::North, Side::South][hand.below(2) as usize];
        let door = self.walls[index][side as usize].door_site(side, &mut hand);
        let (spot, inside) = (door.spot + side.outwards(), door.spot + -side.outwards());
        let free = spot.y() < ROWS && !self.map.dug.has(spot);
        (free && !self.map[inside].terrain.is(FURNITURE)).then_some((index, door, spot))
    }

    /// Makes the vault where it was planned, or at one other place if corridors have come too near.
    pub(super) fn vault(&mut self, planned: Rect, space: &mut FreeSpace) {
        let floor = self.keep_clear(planned, Purpose::Vault);
        let Some(floor) = floor.or_else(|| self.random_site(space, Purpose::Vault)) else { return };
        self.add_room(floor, self.lore.rooms.vault);
        self.map.draw_room(floor);
        for spot in floor.spots() {
            let (amount, mark) =
                (51 + self.dice.below(100 * self.depth().get()), self.maker.mark());
            self.maker.gold(amount, Place::Floor);
            self.sketch_since(mark, |_| spot);
        }
        if self.situation.offers_ludios {
            self.set_trap(Spot::at(floor.right, floor.bottom), Trap::MagicPortal);
        }
        if self.dice.one_in(3) {
            self.dig_niche(Niche::Trapped(Trap::Teleportation));
        }
    }
}
