//! The map, as the rules see it.

use crate::games::nethack::data::{Class, Species};
use crate::games::nethack::map::{DRY, Map, Mark, Spot, Terrain, Trap, WALKABLE, WATER};
use crate::games::nethack::rules::{Condition, Ground, Landing, Location, Seek, Squares};
use crate::model::Place;
use enumset::EnumSet;

impl Map {
    /// A dry square, if one turns up (`get_location`, `mazexy`).
    #[inline(always)]
    pub fn any_of(&mut self, squares: &Squares) -> Spot {
        match *squares {
            Squares::One(spot) => spot,
            Squares::Room(floor) => floor.random_spot(&mut self.dice),
            _ => self.any_with(DRY, *squares),
        }
    }

    fn any_with(&mut self, ground: EnumSet<Terrain>, squares: Squares) -> Spot {
        let any = |map: &mut Self| match squares {
            Squares::One(spot) => spot,
            Squares::Room(rect) | Squares::Dry(rect) => rect.random_spot(&mut map.dice),
            Squares::Described(dry, _) => map.dice.pick(dry),
            Squares::MazeCells(_) => map.random_cell(),
        };
        let is_open = |spot| !matches!(squares, Squares::MazeCells(open) if !open.has(spot));
        self.spot_where(any, |map, spot| map.grid[spot].terrain.is(ground) && is_open(spot))
            .unwrap_or_else(|| any(self))
    }

    /// A square of one of these terrains, if the area has any.
    fn any_on(&mut self, ground: EnumSet<Terrain>, squares: Squares) -> Option<Spot> {
        match squares {
            Squares::Described(dry, others) => {
                let blocks = others.iter().map(Vec::as_slice);
                let blocks = blocks.filter(|block| self.grid[block[0]].terrain.is(ground));
                let mut blocks = blocks.chain(ground.is_superset(DRY).then_some(dry));
                let all: usize = blocks.clone().map(<[_]>::len).sum();
                let mut rest = self.dice.below(all.max(1) as i32) as usize;
                blocks.find_map(|block| {
                    let spot = block.get(rest).copied();
                    rest = rest.saturating_sub(block.len());
                    spot
                })
            }
            Squares::Dry(rect) => self.spot_where(
                |map| rect.random_spot(&mut map.dice),
                |map, spot| map.grid[spot].terrain.is(ground),
            ),
            Squares::MazeCells(_) => Some(self.any_with(ground - Terrain::Lava, squares)),
            Squares::One(_) | Squares::Room(_) => None,
        }
    }

    #[inline(always)]
    fn free_of(
        &mut self,
        squares: Squares,
        is_barred: impl Fn(&Self, Spot) -> bool,
    ) -> Option<Spot> {
        let suits = |map: &Self, spot| !map.grid[spot].is_occupied() && !is_barred(map, spot);
        match squares {
            Squares::One(spot) => suits(self, spot).then_some(spot),
            _ => self.spot_where(|map| map.any_of(&squares), suits),
        }
    }

    #[inline(never)]
    fn find_with_care(&mut self, seek: Seek, location: &Location) -> Option<Spot> {
        let Location { squares, hall, .. } = *location;
        match seek {
            Seek::Any => Some(self.any_of(&squares)),
            Seek::On(ground) => {
                self.any_on(ground, squares).or_else(|| Some(self.any_of(&squares)))
            }
            Seek::Free => self.free_of(squares, |_, _| false),
            Seek::FreeOfBoulders => {
                self.free_of(squares, |map, spot| map.grid[spot].has(Mark::Boulder))
            }
            Seek::AwayFromDoors => self.free_of(squares, |map, spot| map.grid.is_by_door(spot)),
            Seek::Square(spot) => Some(spot),
            Seek::Runway => {
                let trap = self.any_of(&squares);
                self.launch_for(trap)
            }
            Seek::InsideDoor => hall?.inside_door(),
            Seek::Middle => hall
                .map(|it| it.middle(false))
                .filter(|&it| !hall.is_some_and(|hall| hall.is_bare(it))),
            Seek::Shrine => Some(hall?.middle(true)),
            Seek::BesideShrine => Some(hall?.middle(true).step(1, 0)),
            Seek::Throne if hall?.enthroned => None,
            Seek::Throne => self.free_of(squares, |_, _| false),
        }
    }
}

impl Ground for Map {
    #[inline(always)]
    fn find(&mut self, seek: Seek, location: &Location) -> Option<Spot> {
        if matches!(seek, Seek::Any) {
            Some(self.any_of(&location.squares))
        } else {
            self.find_with_care(seek, location)
        }
    }

    #[inline(always)]
    fn place_at(&self, spot: Spot, _: &Location) -> Place {
        if self.grid[spot].has(Mark::Shop) { Place::Shop } else { Place::Floor }
    }

    #[inline(always)]
    fn lay(&mut self, class: impl FnOnce() -> Class, location: &Location) -> Place {
        if !location.has_shops && !self.is_sketched() {
            return location.place;
        }
        let spot = self.find_with_care(Seek::Any, location).unwrap_or_default();
        self.sketch(spot, class().symbol());
        if location.has_shops { self.place_at(spot, location) } else { location.place }
    }

    #[inline(always)]
    fn is_shown(&self) -> bool {
        self.is_sketched()
    }

    #[inline(always)]
    fn holds(&self, condition: Condition, spot: Spot) -> bool {
        self.grid[spot].has(if condition == Condition::HasBoulder {
            Mark::Boulder
        } else {
            Mark::Monster
        })
    }

    fn has_rooms_at_most(&mut self, limit: usize) -> bool {
        self.rooms.len() <= limit
    }

    #[inline(always)]
    fn suits(&self, species: &Species, spot: Spot) -> bool {
        self.can_hold(species.traits, spot)
    }

    /// Nothing is left in lava, rock or a closed door (`xkilled`).
    #[inline(always)]
    fn landing(&self, spot: Spot) -> Landing {
        match self.grid.ground(spot) {
            ground if ground.is(WALKABLE) => Landing::Dry,
            ground if ground.is(WATER) => Landing::Wet,
            _ => Landing::Lost,
        }
    }

    fn beside(&mut self, species: &Species, spot: Spot) -> Spot {
        self.free_spot_near(species.traits, spot)
    }

    #[inline(always)]
    fn put_monster(&mut self, species: &Species, spot: Spot, has_tail: bool) {
        self.occupy(spot, species.symbol);
        if has_tail {
            self.lay_tail(species.traits, spot);
        }
    }

    fn put_boulder(&mut self, spot: Spot) {
        self.grid[spot].marks |= Mark::Boulder;
    }

    fn put_trap(&mut self, trap: Trap, spot: Spot) {
        self.set_trap(spot, trap);
    }

    fn put_feature(&mut self, feature: Terrain, spot: Spot) {
        self.build(spot, feature);
    }
}
