//! Where a niche can go behind a room's wall (`makeniche`, `place_niche`).

use super::doors::{DoorSite, Secrecy, Side};
use super::terrain::FURNITURE;
use super::{Map, ROWS, Spot, Terrain};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NicheDoor {
    /// A secret door, and a secret square behind it.
    Hidden,
    Usual,
    None,
}

impl Map {
    /// Returns its square, unless eight tries find no place.
    pub fn dig_niche(&mut self, door: NicheDoor) -> Option<Spot> {
        let (room, site, spot) = (0..8).find_map(|_| self.niche_site())?;
        let is_hidden = door == NicheDoor::Hidden;
        self.grid.dig(spot, if is_hidden { Terrain::SecretCorridor } else { Terrain::Corridor });
        if door != NicheDoor::None {
            let secrecy = if is_hidden { Secrecy::ALWAYS } else { Secrecy::NICHE };
            let walled = (&mut self.rooms[room], &mut self.grid);
            self.doors.add(walled, site, secrecy, &mut self.dice.handful());
        }
        Some(spot)
    }

    /// A room, a square of its wall and the stone behind that.
    fn niche_site(&mut self) -> Option<(usize, DoorSite, Spot)> {
        let mut hand = self.dice.handful();
        let index = hand.index(self.rooms.len());
        let room = Some(&self.rooms[index]).filter(|room| room.is_ordinary())?;
        // A room with one door is mostly left alone, since it could become a shop.
        let is_spared = (room.doors == 1) & hand.chance(4, 5);
        let side = [Side::North, Side::South][hand.below(2) as usize];
        let door = self.doors.site(index, side, &mut hand);
        let (spot, inside) = (door.spot + side.outwards(), door.spot + -side.outwards());
        let is_free = (spot.y() < ROWS) & !self.grid.dug.has(spot);
        (!is_spared & is_free & !self.grid[inside].terrain.is(FURNITURE))
            .then_some((index, door, spot))
    }
}
