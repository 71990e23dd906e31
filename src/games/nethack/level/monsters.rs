//! Putting monsters on squares, alone and in groups.

use super::Builder;
use super::map::{ALL_COLUMNS, COLUMNS, Mark, ROWS, Rect, Spot, Square};
use super::terrain::{Terrain, WALKABLE, WATER};
use crate::games::nethack::make::Birth;
use crate::games::nethack::stock::Trait;
use crate::model::{MonsterId, Place};
use crate::random::Weighted;

/// A monster that is moved aside picks among this many of the nearest squares.
const NEAREST: usize = 15;

impl Builder<'_> {
    /// The place of what lies on a square.
    #[inline(always)]
    pub(super) fn place_of(&self, spot: Spot) -> Place {
        if !self.previewing && self.map[spot].has(Mark::Shop) { Place::Shop } else { Place::Floor }
    }

    #[inline(always)]
    pub(super) fn is_taken(&self, spot: Spot) -> bool {
        !self.previewing && self.map[spot].has(Mark::Monster)
    }

    /// Makes a monster whatever is on its square.
    #[inline]
    pub(super) fn monster(&mut self, species: MonsterId, spot: Spot) {
        self.maker.spawn(species, Birth::On(self.place_of(spot)));
        self.occupy(spot, self.maker.stock.species[species].symbol);
        if species == self.lore.cast.long_worm && !self.previewing {
            self.lay_tail(species, spot);
        }
    }

    /// Up to four segments, each next to the last, which keep other monsters off their squares.
    #[cold]
    fn lay_tail(&mut self, worm: MonsterId, mut end: Spot) {
        for _ in 0..self.dice.below(5) {
            let beside = |builder: &mut Self| match builder.dice.between(-1, 1) {
                0 => end.step(0, builder.dice.pick(&[-1, 1])),
                dx => end.step(dx, builder.dice.between(-1, 1)),
            };
            let is_free =
                |builder: &Self, spot| !builder.is_taken(spot) && builder.suits(worm, spot);
            let Some(next) = self.spot_where(beside, is_free) else { return };
            self.occupy(next, '~');
            end = next;
        }
    }

    #[inline(always)]
    pub(super) fn occupy(&mut self, spot: Spot, symbol: char) {
        self.map[spot].marks |= Mark::Monster;
        self.sketch(spot, symbol);
    }

    /// With no species it is a random one. None is made if the square is taken (`makemon`).
    #[inline]
    pub(super) fn monster_if_free(&mut self, species: Option<MonsterId>, spot: Spot) {
        match species {
            _ if !self.setting.monsters_matter => {}
            Some(species) if self.is_taken(spot) => {
                self.in_vain(|builder| builder.monster(species, spot))
            }
            Some(species) => self.monster(species, spot),
            None => _ = self.random_monster(spot, None),
        }
    }

    /// A random monster that suits its square, with its group. None is made if the square is taken.
    #[inline]
    pub(super) fn random_monster(
        &mut self,
        spot: Spot,
        among: Option<&Weighted<MonsterId>>,
    ) -> Option<MonsterId> {
        if !self.setting.monsters_matter {
            return None;
        }
        if self.is_taken(spot) {
            self.in_vain(|builder| _ = builder.random_group(spot, among));
            return None;
        }
        self.random_group(spot, among)
    }

    /// Rolls what the map has ruled out, so that a replayed stream keeps in step with its preview.
    #[inline]
    pub(super) fn in_vain(&mut self, make: impl FnOnce(&mut Self)) {
        if self.interest.previews() {
            let mark = self.maker.mark();
            let was_previewing = std::mem::replace(&mut self.previewing, true);
            make(self);
            self.previewing = was_previewing;
            self.maker.rewind(mark);
        }
    }

    #[inline]
    pub(super) fn random_group(
        &mut self,
        mut spot: Spot,
        among: Option<&Weighted<MonsterId>>,
    ) -> Option<MonsterId> {
        let mut species = match among {
            Some(table) => table.draw(&mut self.maker.dice),
            None => self.maker.random_species()?,
        };
        for _ in 0..50 {
            if self.previewing || self.suits(species, spot) {
                break;
            }
            species = self.maker.random_species()?;
        }
        self.monster(species, spot);
        for _ in 0..self.maker.companions(species) {
            if !self.previewing {
                spot = self.free_spot_near(species, spot);
            }
            self.monster(species, spot);
        }
        Some(species)
    }

    /// Whether a species can be on this ground (`goodpos`).
    #[inline]
    fn suits(&self, species: MonsterId, spot: Spot) -> bool {
        let square = Square { terrain: self.map.ground(spot), ..self.map[spot] };
        if square.terrain.is(WALKABLE) && !square.has(Mark::Boulder) {
            return true;
        }
        let needs_one_of = match square.terrain {
            terrain if terrain.is(WATER) => Trait::Flies | Trait::Swims | Trait::Clings,
            Terrain::Lava => Trait::Flies | Trait::LikesLava,
            Terrain::ClosedDoor => Trait::PassesWalls | Trait::Amorphous,
            terrain if terrain.is(WALKABLE) => Trait::PassesWalls | Trait::ThrowsRocks,
            _ => Trait::PassesWalls.into(),
        };
        self.maker.stock.species[species].has(needs_one_of)
    }

    /// One of the nearest free squares that suit a species (`enexto`).
    pub(super) fn free_spot_near(&mut self, species: MonsterId, spot: Spot) -> Spot {
        let (left, right) =
            if spot.in_annex() { (COLUMNS, ALL_COLUMNS - 1) } else { (1, COLUMNS - 1) };
        let (bounds, centre) =
            (Rect { left, top: 0, right, bottom: ROWS - 1 }, Rect::sized(spot.x(), spot.y(), 1, 1));
        let (mut found, mut count) = ([spot; NEAREST + 1], 0);
        for ring in (1..COLUMNS).filter_map(|range| centre.grown(range).overlap(bounds)) {
            let mut consider = |x, y| {
                let spot = Spot::at(x, y);
                found[count] = spot;
                count += usize::from(
                    (count < NEAREST)
                        & !self.map[spot].has(Mark::Monster)
                        & self.suits(species, spot),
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
}
