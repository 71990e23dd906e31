//! Where a monster can stand, and where one goes if its square is taken.

use super::{ALL_COLUMNS, COLUMNS, Map, Mark, ROWS, Rect, Spot, Terrain, WALKABLE, WATER};
use crate::games::nethack::data::Trait;
use enumset::EnumSet;

/// A monster that is moved aside picks among this many of the nearest squares.
const NEAREST: usize = 15;

impl Map {
    #[inline(always)]
    pub fn occupy(&mut self, spot: Spot, symbol: char) {
        self.grid[spot].marks |= Mark::Monster;
        self.sketch(spot, symbol);
    }

    /// Whether a monster with these traits can be on this ground (`goodpos`).
    #[inline]
    pub fn can_hold(&self, traits: EnumSet<Trait>, spot: Spot) -> bool {
        let terrain = self.grid.ground(spot);
        if terrain.is(WALKABLE) && !self.grid[spot].has(Mark::Boulder) {
            return true;
        }
        let needs_one_of = match terrain {
            _ if terrain.is(WATER) => Trait::Flies | Trait::Swims | Trait::Clings,
            Terrain::Lava => Trait::Flies | Trait::LikesLava,
            Terrain::ClosedDoor => Trait::PassesWalls | Trait::Amorphous,
            _ if terrain.is(WALKABLE) => Trait::PassesWalls | Trait::ThrowsRocks,
            _ => Trait::PassesWalls.into(),
        };
        !traits.is_disjoint(needs_one_of)
    }

    /// One of the nearest free squares that suit a monster (`enexto`).
    pub fn free_spot_near(&mut self, traits: EnumSet<Trait>, spot: Spot) -> Spot {
        let (left, right) =
            if spot.is_described() { (COLUMNS, ALL_COLUMNS - 1) } else { (1, COLUMNS - 1) };
        let (bounds, centre) =
            (Rect { left, top: 0, right, bottom: ROWS - 1 }, Rect::sized(spot.x(), spot.y(), 1, 1));
        let (mut found, mut count) = ([spot; NEAREST + 1], 0);
        for ring in (1..COLUMNS).filter_map(|range| centre.grown(range).overlap(bounds)) {
            let mut consider = |x, y| {
                let spot = Spot::at(x, y);
                found[count] = spot;
                count += usize::from(
                    (count < NEAREST)
                        & !self.grid[spot].has(Mark::Monster)
                        & self.can_hold(traits, spot),
                );
            };
            for y in [ring.top, ring.bottom] {
                (ring.left..ring.right + 1).for_each(|x| consider(x, y));
            }
            for x in [ring.left, ring.right] {
                (ring.top + 1..ring.bottom).for_each(|y| consider(x, y));
            }
            if count > 0 {
                return self.dice.pick(&found[..count]);
            }
        }
        spot
    }

    /// Up to four segments, each next to the last, which keep other monsters off their squares
    /// (`place_worm_tail_randomly`).
    #[cold]
    pub fn lay_tail(&mut self, traits: EnumSet<Trait>, mut end: Spot) {
        for _ in 0..self.dice.below(5) {
            let beside = |map: &mut Self| match map.dice.between(-1, 1) {
                0 => end.step(0, map.dice.pick(&[-1, 1])),
                dx => end.step(dx, map.dice.between(-1, 1)),
            };
            let is_free =
                |map: &Self, spot| !map.grid[spot].has(Mark::Monster) && map.can_hold(traits, spot);
            let Some(next) = self.spot_where(beside, is_free) else { return };
            self.occupy(next, '~');
            end = next;
        }
    }
}
