//! The Rogue level: rooms on a three by three grid, and a ghost with its pack (`makeroguerooms`).

use super::Builder;
use super::doors::{Side, Wall};
use super::map::{Rect, Spot};
use super::terrain::Terrain;
use crate::model::{Buc, Item, ObjectId, Place};

const SIDE: usize = 3;

#[derive(Clone, Copy, Default)]
struct Cell {
    /// Its room's floor, or the one square where corridors meet if it has none.
    floor: Rect,
    room: Option<usize>,
    /// A bit for each cell that it is joined to.
    joined: u16,
}

impl Builder<'_> {
    pub(super) fn rogue_level(&mut self) {
        self.map.clear();
        let mut cells: [Cell; SIDE * SIDE] = std::array::from_fn(|index| self.rogue_cell(index));
        if self.interest.map {
            self.join_cells(&mut cells);
        }
        self.ghost();
        self.sort_rooms();
        self.place_stairs();
        self.place_link(Self::spot_in_spare_room);
        self.furnish_rooms(self.rooms.len());
    }

    fn join_cells(&mut self, cells: &mut [Cell]) {
        self.rooms
            .iter()
            .zip(&mut self.walls)
            .for_each(|(room, walls)| *walls = Wall::around(room.floor));
        let start = self.dice.below(cells.len() as i32) as usize;
        self.wander(cells, start);
        for (index, cell) in cells.iter().enumerate() {
            for (other, way) in [(index + SIDE, Side::South), (index + 1, Side::East)] {
                if cell.joined >> other & 1 == 1 {
                    self.rogue_corridor(cell, &cells[other], way);
                }
            }
        }
    }

    fn rogue_cell(&mut self, index: usize) -> Cell {
        let (column, row) = ((index % SIDE) as i32, (index / SIDE) as i32);
        let (left, top, rows) = (1 + 26 * column, 7 * row, if row == 2 { 5 } else { 4 });
        let mut hand = self.dice.handful();
        let (width, height) = (hand.between(2, 23), hand.between(2, rows));
        if hand.one_in(5) && (!self.rooms.is_empty() || column.max(row) < 2) {
            return Cell {
                floor: Rect::sized(left + width, top + height, 1, 1),
                ..Cell::default()
            };
        }
        let (x, y) = (hand.between(1, 24 - width), hand.between(1, rows + 1 - height));
        let floor = Rect::sized(left + x, top + y, width, height);
        self.add_room(floor, self.lore.rooms.ordinary);
        self.map.draw_room(floor);
        Cell { floor, room: Some(self.rooms.len() - 1), joined: 0 }
    }

    /// Joins cells as a maze does, but with a chance of a second way into each (`miniwalk`).
    fn wander(&mut self, cells: &mut [Cell], mut here: usize) {
        loop {
            let (column, row) = (here % SIDE, here / SIDE);
            let near = [(column > 0, -1), (column < 2, 1), (row > 0, -3), (row < 2, 3)];
            let (mut ways, mut count) = ([0; 4], 0);
            for there in near.iter().filter(|way| way.0).map(|way| here.wrapping_add_signed(way.1))
            {
                if cells[here].joined >> there & 1 == 0
                    && (cells[there].joined == 0 || self.dice.one_in(10))
                {
                    ways[count] = there;
                    count += 1;
                }
            }
            if count == 0 {
                return;
            }
            let there = self.dice.pick(&ways[..count]);
            cells[here].joined |= 1 << there;
            cells[there].joined |= 1 << here;
            here = there;
            self.wander(cells, here);
        }
    }

    /// Two straight runs with a jog between them.
    fn rogue_corridor(&mut self, from: &Cell, to: &Cell, side: Side) {
        let (dx, dy) = if side == Side::East { (1, 0) } else { (0, 1) };
        let (start, end) = (self.rogue_exit(from, side), self.rogue_exit(to, side.opposite()));
        let length = (end.x() - start.x()) * dx + (end.y() - start.y()) * dy;
        let run = self.dice.between(0, length.max(0));
        let corners = [
            start,
            start.step(dx * run, dy * run),
            end.step(dx * (run - length), dy * (run - length)),
            end,
        ];
        for pair in corners.windows(2) {
            let (a, b) = (pair[0], pair[1]);
            let (left, top) = (a.x().min(b.x()), a.y().min(b.y()));
            self.map.fill(
                Rect { left, top, right: a.x().max(b.x()), bottom: a.y().max(b.y()) },
                Terrain::Corridor,
            );
        }
    }

    /// Where a corridor leaves a cell: outside a new doorway, if it has a room.
    fn rogue_exit(&mut self, cell: &Cell, side: Side) -> Spot {
        let Some(room) = cell.room else { return Spot::at(cell.floor.left, cell.floor.top) };
        let site = self.walls[room][side as usize].door_site(side, &mut self.dice.handful());
        self.corridor_door(room, site);
        let door = site.spot;
        if self.map[door].terrain == Terrain::ClosedDoor {
            self.map[door].terrain = Terrain::Doorway;
        }
        door + side.outwards()
    }

    /// An adventurer's ghost, on top of the pack that a game of Rogue starts with.
    fn ghost(&mut self) {
        let (cast, mut hand) = (&self.lore.cast, self.dice.handful());
        let spot = self.dice.pick(&self.rooms).floor.random_spot(&mut self.dice);
        self.monster(cast.ghost, spot);
        if hand.chance(3, 4) {
            let rations = Item {
                quantity: hand.between(1, 7) as u32,
                ..Item::plain(self.maker.stock.known.food_ration)
            };
            self.maker.put(rations, Place::Floor);
        }
        let weapon =
            if hand.one_in(2) { (cast.mace, 1, 3) } else { (cast.two_handed_sword, -1, 3) };
        let armor = if hand.one_in(2) { (cast.ring_mail, 0, 2) } else { (cast.plate_mail, -1, 3) };
        for (gear, quantity) in [
            (weapon, 1),
            (armor, 1),
            ((cast.bow, 1, 1), 1),
            ((cast.arrow, 0, 0), hand.between(25, 34)),
        ] {
            self.ghost_gear(gear, quantity as u32);
        }
        if hand.one_in(2) {
            self.maker.object(cast.imitation_amulet, Place::Floor, false);
        }
    }

    fn ghost_gear(&mut self, (object, least, most): (ObjectId, i32, i32), quantity: u32) {
        let buc = if self.dice.chance(3, 4) { Buc::Cursed } else { Buc::Uncursed };
        let enchantment = self.dice.between(least, most) as i8;
        self.maker.put(Item { quantity, buc, enchantment, ..Item::plain(object) }, Place::Floor);
    }
}
