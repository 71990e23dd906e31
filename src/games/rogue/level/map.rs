//! Lays a level's contents out on the screen, for `show`. Nothing here affects what it holds.

use super::floor::{Notes, Site};
use super::odds::CELLS;
use super::outline::{COLUMNS, Cell, LINES, Outline, Point};
use crate::games::rogue::data::{RogueData, Room};
use crate::model::{Place, Thing};
use crate::random::Dice;

const FLOOR: char = '.';
const PASSAGE: char = '#';
const DOOR: char = '+';
const STAIRS: char = '%';
const TRAP: char = '^';
const HERO: char = '@';
/// A crowded room gets this many tries at a free square before a monster hides an object.
const TRIES: usize = 1000;

/// One level's things, with the rooms that they belong to.
#[derive(Default)]
pub struct Sketch {
    notes: Vec<(Thing, Site)>,
    treasure_room: Option<Outline>,
}

impl Notes for Sketch {
    fn note(&mut self, thing: Thing, site: Site) {
        self.notes.push((thing, site));
    }

    fn treasure_room(&mut self, outline: Outline) {
        self.treasure_room = Some(outline);
    }
}

impl Sketch {
    pub fn things(&self) -> Vec<Thing> {
        self.notes.iter().map(|note| note.0).collect()
    }

    /// The whole level in the game's symbols, with its traps, secret doors and mimics revealed.
    pub fn draw(&self, data: &RogueData, dice: &mut Dice) -> String {
        let mut screen = Screen::new(self.rooms(dice));
        screen.dig_passages(dice);
        let mut monsters = Vec::new();
        for &(thing, site) in &self.notes {
            match thing {
                Thing::Object(item, Place::Floor) => {
                    screen.place(dice, site, data.class_of(item.object).symbol);
                }
                Thing::Trap(_) => screen.place(dice, site, TRAP),
                Thing::Monster(monster, _) => monsters.push((site, data.monsters[monster].symbol)),
                _ => {}
            }
        }
        screen.place(dice, Site::Anywhere, STAIRS);
        for (site, letter) in monsters {
            screen.place(dice, site, letter);
        }
        screen.place(dice, Site::Anywhere, HERO);
        screen.text()
    }

    fn rooms(&self, dice: &mut Dice) -> Vec<Outline> {
        let gone = self.notes.iter().filter(|note| note.0 == Room::Gone.into()).count();
        let taken = self.treasure_room.map(|room| room.cell);
        let mut cells: Vec<_> = (0..CELLS).map(Cell).filter(|&cell| Some(cell) != taken).collect();
        dice.shuffle(&mut cells);
        let others = cells[gone..].iter().map(|&cell| Outline::new(dice, cell));
        self.treasure_room.into_iter().chain(others).collect()
    }
}

struct Screen {
    squares: [[char; COLUMNS as usize]; LINES as usize],
    rooms: Vec<Outline>,
}

impl Screen {
    fn new(rooms: Vec<Outline>) -> Self {
        let mut squares = [[' '; COLUMNS as usize]; LINES as usize];
        for room in &rooms {
            let (near, far) = (room.corner, room.far_corner());
            for y in near.y..=far.y {
                for x in near.x..=far.x {
                    let side = if x == near.x || x == far.x { '|' } else { FLOOR };
                    squares[y as usize][x as usize] =
                        if y == near.y || y == far.y { '-' } else { side };
                }
            }
        }
        Self { squares, rooms }
    }

    fn at(&mut self, point: Point) -> &mut char {
        &mut self.squares[point.y as usize][point.x as usize]
    }

    fn place(&mut self, dice: &mut Dice, site: Site, symbol: char) {
        for tries in 0.. {
            let room = match site {
                Site::Room(number) => self.rooms[usize::from(number)],
                Site::Anywhere => dice.pick(&self.rooms),
            };
            let square = self.at(room.random_square(dice));
            if *square == FLOOR || tries >= TRIES && !square.is_ascii_uppercase() {
                *square = symbol;
                return;
            }
        }
    }

    fn dig_passages(&mut self, dice: &mut Dice) {
        let junctions: Vec<_> = (0..CELLS).map(|cell| Cell(cell).junction(dice)).collect();
        for (first, second) in links(dice) {
            let across = first.row() == second.row();
            let [from, to] = [(first, true), (second, false)].map(|(cell, on_far_wall)| {
                let room = self.rooms.iter().find(|room| room.cell == cell);
                let door = room.map(|&room| door(dice, room, across, on_far_wall));
                let end = door.unwrap_or(junctions[usize::from(cell.0)]);
                *self.at(end) = if door.is_some() { DOOR } else { PASSAGE };
                end
            });
            // A passage runs straight out of each end, and turns once between them.
            let bends = if across {
                let x = dice.between(from.x + 1, to.x - 1);
                [Point { x, ..from }, Point { x, ..to }]
            } else {
                let y = dice.between(from.y + 1, to.y - 1);
                [Point { y, ..from }, Point { y, ..to }]
            };
            for leg in [from, bends[0], bends[1], to].windows(2) {
                self.dig(leg[0], leg[1]);
            }
        }
    }

    fn dig(&mut self, from: Point, to: Point) {
        for y in from.y.min(to.y)..=from.y.max(to.y) {
            for x in from.x.min(to.x)..=from.x.max(to.x) {
                let square = self.at(Point { x, y });
                if *square == ' ' {
                    *square = PASSAGE;
                }
            }
        }
    }

    /// Leaves out the lines that the game keeps for messages and status.
    fn text(&self) -> String {
        let lines = self.squares[1..LINES as usize - 1].iter().map(String::from_iter);
        lines.map(|line| line.trim_end().to_owned() + "\n").collect()
    }
}

fn door(dice: &mut Dice, room: Outline, across: bool, on_far_wall: bool) -> Point {
    let wall = if on_far_wall { room.far_corner() } else { room.corner };
    let inside = room.random_square(dice);
    if across { Point { x: wall.x, ..inside } } else { Point { y: wall.y, ..inside } }
}

/// Pairs of neighbouring cells, earlier one first: a tree through all nine, and up to four more
/// (`do_passages`).
fn links(dice: &mut Dice) -> Vec<(Cell, Cell)> {
    let cells: Vec<_> = (0..CELLS).map(Cell).collect();
    let neighbour = |dice: &mut Dice, cell: Cell, free: &dyn Fn(Cell) -> bool| {
        let steps = |to: Cell| to.row().abs_diff(cell.row()) + to.column().abs_diff(cell.column());
        let near: Vec<_> = cells.iter().copied().filter(|&to| steps(to) == 1 && free(to)).collect();
        (!near.is_empty()).then(|| dice.pick(&near))
    };
    let link = |one: Cell, other: Cell| (Cell(one.0.min(other.0)), Cell(one.0.max(other.0)));
    let mut from = dice.pick(&cells);
    let (mut joined, mut links) = (vec![from], Vec::new());
    while joined.len() < cells.len() {
        match neighbour(dice, from, &|to| !joined.contains(&to)) {
            Some(to) => {
                joined.push(to);
                links.push(link(from, to));
            }
            None => from = dice.pick(&joined),
        }
    }
    for _ in 0..dice.below(5) {
        let from = dice.pick(&cells);
        let to = neighbour(dice, from, &|to| !links.contains(&link(from, to)));
        links.extend(to.map(|to| link(from, to)));
    }
    links
}
