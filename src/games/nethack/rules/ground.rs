//! What the rules ask of a level's map.

use super::Condition;
use crate::games::nethack::data::{Class, Species};
use crate::games::nethack::map::{DRY, Hall, Rect, Spot, Terrain, Trap, WATER};
use crate::model::Place;
use enumset::{EnumSet, enum_set};

/// Where a recipe is being made.
#[derive(Clone, Copy)]
pub struct Location<'a> {
    pub squares: Squares<'a>,
    /// That of an object here, unless it lands in a shop.
    pub place: Place,
    /// Whether some of the squares are in a shop and some are not.
    pub has_shops: bool,
    /// The room that is being filled, if one is.
    pub hall: Option<&'a Hall>,
}

/// The squares among which a random one is picked.
#[derive(Clone, Copy)]
pub enum Squares<'a> {
    One(Spot),
    Room(Rect),
    /// The dry ones of a rectangle.
    Dry(Rect),
    /// A described area's dry ones, and a block for each other terrain that it has.
    Described(&'a [Spot], &'a [Vec<Spot>]),
    /// Those within a rectangle.
    MazeCells(Rect),
}

impl<'a> Location<'a> {
    #[inline(always)]
    pub fn among(squares: Squares<'a>) -> Self {
        Self { squares, place: Place::Floor, has_shops: false, hall: None }
    }

    /// For things whose square does not matter.
    #[inline(always)]
    pub fn only(place: Place) -> Self {
        Self { place, ..Self::among(Squares::One(Spot::NOWHERE)) }
    }
}

/// Which square of its location a thing takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seek {
    Any,
    /// One of these terrains, or a dry one if there is none.
    On(EnumSet<Terrain>),
    /// One with no trap, furniture or water (`occupied`).
    Free,
    /// The same, with no boulder to fill a pit.
    FreeOfBoulders,
    /// The same as `Free`, and not in line with a door (`bydoor`).
    AwayFromDoors,
    Square(Spot),
    /// Where a boulder can start to roll over this square.
    Runway,
    InsideDoor,
    /// Unless that is one of the squares that stay bare.
    Middle,
    /// A temple's altar, and its priest's square.
    Shrine,
    BesideShrine,
    /// A free one, unless the hall has its throne already.
    Throne,
}

impl Seek {
    /// Water and lava will do too.
    pub const ANY_OR_WET: Self = Self::On(enum_set!(DRY | WATER | Terrain::Lava));
}

/// What becomes of the things that a monster leaves on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landing {
    Dry,
    Wet,
    Lost,
}

/// Each default is what holds where there is no map: every thing finds a square to itself.
pub trait Ground {
    fn find(&mut self, _: Seek, _: &Location) -> Option<Spot> {
        Some(Spot::NOWHERE)
    }

    /// The place of what lies on a square.
    fn place_at(&self, _: Spot, location: &Location) -> Place {
        location.place
    }

    /// The place of a new object. It gets a square only if that could make a difference.
    fn lay(&mut self, _: impl FnOnce() -> Class, location: &Location) -> Place {
        location.place
    }

    /// Whether it is to be drawn, with every object on its square.
    fn is_shown(&self) -> bool {
        false
    }

    /// [`Condition::HasMonster`] or [`Condition::HasBoulder`].
    fn holds(&self, _: Condition, _: Spot) -> bool {
        false
    }

    /// The vault counts as a room.
    fn has_rooms_at_most(&mut self, limit: usize) -> bool;

    fn suits(&self, _: &Species, _: Spot) -> bool {
        true
    }

    fn landing(&self, _: Spot) -> Landing {
        Landing::Dry
    }

    /// The nearest free square that suits a species.
    fn beside(&mut self, _: &Species, spot: Spot) -> Spot {
        spot
    }

    fn put_monster(&mut self, _: &Species, _: Spot, _has_tail: bool) {}

    fn put_boulder(&mut self, _: Spot) {}

    fn put_trap(&mut self, trap: Trap, spot: Spot);

    fn put_feature(&mut self, feature: Terrain, spot: Spot);
}

/// It only notes the kinds of trap and feature that it is given.
#[derive(Default)]
pub struct NoMap {
    pub traps: EnumSet<Trap>,
    pub features: EnumSet<Terrain>,
    /// The fewest and the most rooms that the level could have. It answers as for the fewest.
    rooms: (usize, usize),
    /// Whether the most would have given another answer.
    pub has_guessed_rooms: bool,
}

impl NoMap {
    #[inline]
    pub fn with_rooms(fewest: usize, most: usize) -> Self {
        Self { rooms: (fewest, most), ..Self::default() }
    }
}

impl Ground for NoMap {
    fn has_rooms_at_most(&mut self, limit: usize) -> bool {
        let (fewest, most) = self.rooms;
        self.has_guessed_rooms |= (fewest..most).contains(&limit);
        fewest <= limit
    }

    fn put_trap(&mut self, trap: Trap, _: Spot) {
        self.traps |= trap;
    }

    fn put_feature(&mut self, feature: Terrain, _: Spot) {
        self.features |= feature;
    }
}
