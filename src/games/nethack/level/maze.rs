//! Mazes: whole levels (`makemaz`), and the part around a special level (`load_maze`).

use super::Builder;
use super::map::{COLUMNS, Mark, ROWS, Rect, Spot};
use super::ore::INTERIOR;
use super::rooms::Stairs;
use super::terrain::{DRY, Terrain, WATER};
use super::traps::Trap;
use crate::games::nethack::edition::Edition;
use crate::games::nethack::make::Region;
use crate::games::nethack::stock::Class;
use crate::model::Place;
use enumset::EnumSet;
use strum::VariantArray;

/// A maze with its outer walls. Its cells are the squares whose coordinates are both odd.
const MAZE: Rect = Rect { left: 2, top: 2, right: COLUMNS - 2, bottom: ROWS - 1 };
const CELLS: (i32, i32) = (38, 9);
/// The game's own figure for a maze's area, which shares are taken of.
const AREA: i32 = 76 * 18;

/// How many of each thing a maze gets.
struct Stocking {
    objects: i32,
    boulders: i32,
    minotaurs: i32,
    monsters: i32,
    gold: i32,
}

/// The percentage of a maze that is left around some rectangles, if that is over a tenth.
pub fn share_around(covers: &[Rect]) -> Option<i32> {
    let counted = Rect { left: 2, top: 0, right: COLUMNS - 3, bottom: ROWS - 2 };
    let is_covered = |spot: &Spot| covers.iter().any(|cover| cover.has(*spot));
    let left = AREA - counted.spots().filter(is_covered).count() as i32;
    (left > AREA / 10).then_some(100 * left / AREA)
}

impl Builder<'_> {
    pub(super) fn maze_level(&mut self) {
        self.map.clear();
        let walls = match (self.maker.stock.edition, self.dice.below(20)) {
            (Edition::NetHack, _) | (_, 0..4) => Terrain::Wall,
            (_, 4..6) => Terrain::Cloud,
            (_, 6..10) => Terrain::Moat,
            (_, 10..14) => Terrain::Ice,
            (_, 14..17) => Terrain::Lava,
            _ => Terrain::Bars,
        };
        let start = self.random_cell();
        self.lay_maze(walls, &[], start);
        self.drop_boulder(start);
        for stairs in [Stairs::Up, Stairs::Down] {
            let spot = self.random_cell();
            self.build_stairs(spot, stairs);
        }
        self.place_link(Self::random_cell);
        let mut hand = self.dice.handful();
        let (objects, boulders, minotaurs) =
            (hand.between(11, 18), hand.between(2, 11), hand.below(3));
        let (monsters, gold, traps) =
            (hand.between(7, 11), hand.between(7, 12), hand.between(7, 12));
        self.stock_maze(Stocking { objects, boulders, minotaurs, monsters, gold });
        for _ in 0..traps {
            let trap = self.setting.traps.draw(&mut self.maker.dice);
            self.place_trap(trap, Self::random_cell);
        }
        if walls == Terrain::Moat {
            self.grow_kelp_within(INTERIOR);
        }
    }

    /// Carves every cell that `covers` leave, starting from `start`.
    pub(super) fn lay_maze(&mut self, walls: Terrain, covers: &[Rect], start: Spot) {
        // Where the walls run changes only where boulders can roll and where groups spread.
        self.map.fill(MAZE, if self.interest.map { walls } else { Terrain::Floor });
        let cells =
            || (0..CELLS.0).flat_map(|x| (0..CELLS.1).map(move |y| Spot::at(3 + 2 * x, 3 + 2 * y)));
        if self.interest.map {
            cells().for_each(|cell| self.map[cell].marks |= Mark::Seen);
        }
        covers.iter().for_each(|&cover| self.map.fill(cover, Terrain::Wall));
        if self.interest.map {
            [start].into_iter().chain(cells()).for_each(|cell| self.carve_from(cell));
        }
    }

    /// A random walk that backs up at dead ends. The mark is on the cells that it has yet to reach.
    fn carve_from(&mut self, start: Spot) {
        if !self.map[start].has(Mark::Seen) {
            return;
        }
        self.map[start] = Terrain::Floor.into();
        self.trail.clear();
        self.trail.push(start);
        while let Some(&cell) = self.trail.last() {
            let (mut ways, mut count) = ([(0, 0); 5], 0);
            for (dx, dy) in [(0, -1), (1, 0), (0, 1), (-1, 0)] {
                ways[count] = (dx, dy);
                count += usize::from(self.map[cell.step(2 * dx, 2 * dy)].has(Mark::Seen));
            }
            if count == 0 {
                self.trail.pop();
                continue;
            }
            let (dx, dy) = self.dice.pick(&ways[..count]);
            self.map[cell.step(dx, dy)] = Terrain::Floor.into();
            self.map[cell.step(2 * dx, 2 * dy)] = Terrain::Floor.into();
            self.trail.push(cell.step(2 * dx, 2 * dy));
        }
    }

    #[inline]
    fn random_cell(&mut self) -> Spot {
        self.cell_of(DRY)
    }

    /// A cell of such ground, if one turns up.
    #[inline]
    fn cell_of(&mut self, ground: EnumSet<Terrain>) -> Spot {
        let any_cell = |builder: &mut Self| {
            let mut hand = builder.dice.handful();
            Spot::at(3 + 2 * hand.below(CELLS.0), 3 + 2 * hand.below(CELLS.1))
        };
        let is_open = |builder: &Self, spot: Spot| builder.map[spot].terrain.is(ground);
        self.spot_where(any_cell, is_open).unwrap_or_else(|| any_cell(self))
    }

    fn stock_maze(&mut self, stocking: Stocking) {
        for _ in 0..stocking.objects {
            let mark = self.maker.mark();
            match self.dice.one_in(2) {
                true => self.maker.object_of_class(Class::Gem, Place::Floor, true),
                false => self.maker.random_object(Place::Floor, true),
            }
            self.sketch_since(mark, Self::random_cell);
        }
        for _ in 0..stocking.boulders {
            let spot = self.random_cell();
            self.drop_boulder(spot);
        }
        for monster in 0..stocking.minotaurs + stocking.monsters {
            let minotaur = (monster < stocking.minotaurs).then_some(self.lore.cast.minotaur);
            let spot = self.cell_of(if minotaur.is_some() { DRY } else { DRY | WATER });
            self.monster_if_free(minotaur, spot);
        }
        for _ in 0..stocking.gold {
            let mark = self.maker.mark();
            self.maker.random_gold(Place::Floor);
            self.sketch_since(mark, Self::random_cell);
        }
    }

    /// Stocks the maze around a special level, by its share of a whole one.
    pub(super) fn stock_outer_maze(&mut self, percent: i32, can_dig_down: bool) {
        let (mut hand, part) = (self.dice.handful(), |whole: i32| whole * percent / 100);
        let (objects, boulders, minotaurs) =
            (1 + hand.below(part(20)), 1 + hand.below(part(12)), hand.below(2));
        let (monsters, gold, traps) =
            (1 + hand.below(part(12)), hand.below(part(15)), hand.below(part(15)));
        self.stock_maze(Stocking { objects, boulders, minotaurs, monsters, gold });
        let site = self.setting.tables.site;
        for _ in 0..traps {
            let spot = self.random_cell();
            let is_allowed = |trap: &Trap| match trap {
                Trap::Hole | Trap::MagicPortal => false,
                Trap::Door if !can_dig_down => false,
                Trap::RollingBoulder | Trap::FallingRock => {
                    !matches!(site.region, Region::Plane(_))
                }
                _ => {
                    !(trap.teleports() && site.no_teleport
                        || trap.is_hollow() && self.map[spot].has(Mark::Boulder))
                }
            };
            // These traps take no account of depth, and a web comes without its spider.
            match std::iter::repeat_with(|| self.dice.pick(Trap::VARIANTS)).find(is_allowed) {
                Some(Trap::Web) => self.set_trap(spot, Trap::Web),
                trap => trap.into_iter().for_each(|trap| self.trap(spot, trap)),
            }
        }
    }
}
