//! Stairs, fountains, altars and the like.

use super::terrain::FURNITURE;
use super::{Map, Spot, Stairs, Terrain};

impl Map {
    pub fn build(&mut self, spot: Spot, fixture: Terrain) {
        if !self.grid[spot].terrain.is(FURNITURE - Terrain::Stairs) {
            self.fixtures.push(spot);
        }
        self.grid[spot].terrain = fixture;
    }

    /// What is now on each square that has been built on.
    pub fn fixtures(&self) -> impl Iterator<Item = Terrain> {
        self.fixtures.iter().map(|&spot| self.grid[spot].terrain)
    }

    pub fn build_stairs(&mut self, spot: Spot, stairs: Stairs) {
        self.grid[spot].terrain = Terrain::Stairs;
        if stairs == Stairs::Up {
            self.sketch(spot, '<');
        }
    }

    /// Picks two rooms for the stairs.
    #[inline]
    pub fn pick_stairs(&mut self) {
        let (count, mut hand) = (self.rooms.len() as i32, self.dice.handful());
        let (down, up) = (hand.below(count), hand.below(count - 1));
        let up = if up == down && count > 1 { up + 1 } else { up };
        self.stair_rooms = [down as usize, up as usize];
        self.rooms[down as usize].stairs = Some(Stairs::Down);
        self.rooms[up as usize].stairs = Some(Stairs::Up);
    }

    /// The first level's way up is its link to the Planes instead.
    #[inline]
    pub fn build_both_stairs(&mut self, has_way_up: bool) {
        let [down, up] = self.stair_rooms;
        let spot = self.rooms[down].floor.random_spot(&mut self.dice);
        self.build_stairs(spot, Stairs::Down);
        if has_way_up {
            let spot = self.rooms[up].floor.random_spot(&mut self.dice);
            self.build_stairs(spot, Stairs::Up);
        }
    }

    /// A square in an ordinary room without stairs, if one turns up (`find_branch_room`).
    pub fn spot_in_spare_room(&mut self) -> Spot {
        let mut rooms = (0..100).map(|_| self.dice.pick(&self.rooms));
        let room = rooms.find(|room| room.stairs.is_none() && room.is_ordinary());
        room.unwrap_or(self.rooms[0]).floor.random_spot(&mut self.dice)
    }

    /// The first of many squares from `find` that has no trap, furniture or water.
    #[inline]
    pub fn free_spot(&mut self, find: impl FnMut(&mut Self) -> Spot) -> Option<Spot> {
        self.spot_where(find, |map, spot| !map.grid[spot].is_occupied())
    }
}
