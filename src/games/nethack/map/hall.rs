//! The shape of a shop, a zoo or any other room that is filled square by square.

use super::geometry::DIRECTIONS;
use super::terrain::DOORS;
use super::{Map, Mark, Rect, Room, Spot, Stairs};

/// A room that is to be filled.
#[derive(Clone, Copy, Debug)]
pub struct Hall {
    pub floor: Rect,
    pub door: Option<Spot>,
    /// Whether only the squares that touch the door stay bare, rather than its whole row.
    pub irregular: bool,
    /// Whether its throne is already built.
    pub enthroned: bool,
}

impl Hall {
    pub fn of(room: &Room) -> Self {
        Self {
            floor: room.floor,
            door: (room.doors > 0).then_some(room.main_door),
            irregular: false,
            enthroned: false,
        }
    }

    /// The squares that stay bare: the row by the door, or just those that touch it.
    #[inline]
    fn bare(&self) -> Rect {
        let Some(door) = self.door else { return Rect::sized(0, 0, 0, 0) };
        let near = Rect::sized(door.x(), door.y(), 1, 1).grown(1);
        match self.floor {
            _ if self.irregular => near,
            Rect { top, bottom, .. } if (top..=bottom).contains(&door.y()) => {
                Rect { top, bottom, ..near }
            }
            Rect { left, right, .. } => Rect { left, right, ..near },
        }
    }

    /// The squares of its rectangle that are not bare.
    #[inline]
    pub fn stocked(&self) -> impl Iterator<Item = Spot> + use<> {
        let bare = self.bare();
        self.floor.spots().filter(move |&spot| !bare.has(spot))
    }

    /// The same, column by column, for a hall that is not irregular.
    #[inline]
    pub fn list_stocked(&self, squares: &mut Vec<Spot>) {
        let (mut rest, door) = (self.floor, self.door.unwrap_or(self.middle(false)));
        rest.left += i32::from(door.x() < rest.left);
        rest.right -= i32::from(door.x() > rest.right);
        rest.top += i32::from(door.y() < rest.top);
        rest.bottom -= i32::from(door.y() > rest.bottom);
        for x in rest.left..rest.right + 1 {
            squares.extend((rest.top..rest.bottom + 1).map(|y| Spot::at(x, y)));
        }
    }

    /// The square of a queen, or of an altar if `rounds_down`.
    pub fn middle(&self, rounds_down: bool) -> Spot {
        let half = |length: i32| (length - i32::from(rounds_down)) / 2;
        Spot::at(
            self.floor.left + half(self.floor.width()),
            self.floor.top + half(self.floor.height()),
        )
    }

    pub fn is_bare(&self, spot: Spot) -> bool {
        self.bare().has(spot)
    }

    pub fn inside_door(&self) -> Option<Spot> {
        let Rect { left, top, right, bottom } = self.floor;
        self.door.map(|door| Spot::at(door.x().clamp(left, right), door.y().clamp(top, bottom)))
    }
}

impl Map {
    /// The first ordinary room with one door and no stairs (`mkshop`).
    pub fn room_for_shop(&self) -> Option<usize> {
        self.rooms.iter().position(|it| it.could_be_shop() && it.doors == 1)
    }

    /// Goes round the rooms from a random one, and favours those with one door (`pick_room`).
    pub fn pick_room(&mut self, is_secluded: bool, needs_one_door: bool) -> Option<usize> {
        let count = self.rooms.len();
        let first = self.dice.below(count as i32) as usize;
        (first..first + count).map(|index| index % count).find(|&index| {
            let (room, mut hand) = (self.rooms[index], self.dice.handful());
            let stairs_allow = room
                .stairs
                .is_none_or(|stairs| stairs == Stairs::Down && !is_secluded && hand.one_in(3));
            room.is_ordinary()
                && stairs_allow
                && (room.doors == 1 || !needs_one_door && hand.one_in(5))
        })
    }

    /// The last of a room's doors, as a page is read (`link_doors_rooms`).
    pub fn last_door(&self, floor: Rect) -> Option<Spot> {
        let doors = floor.grown(1).spots().filter(|&spot| self.grid[spot].terrain.is(DOORS));
        doors.max_by_key(|door| (door.y(), door.x()))
    }

    /// What lies in a shop is for sale, but for what is under its keeper.
    pub fn mark_shop(&mut self, hall: &Hall) {
        let keeper = hall.inside_door();
        for spot in hall.floor.spots().filter(|&spot| Some(spot) != keeper) {
            self.grid[spot].marks |= Mark::Shop;
        }
    }

    /// Whether a door touches this square, even at a corner (`nexttodoor`).
    pub fn touches_door(&self, spot: Spot) -> bool {
        DIRECTIONS.iter().any(|&(dx, dy)| self.grid[spot.step(dx, dy)].terrain.is(DOORS))
    }
}
