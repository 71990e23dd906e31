//! Gold and gems in solid rock, and kelp in water (`mineralize`).

use super::Builder;
use super::map::{COLUMNS, ROWS, Rect};
use super::terrain::Terrain;
use crate::games::nethack::make::{Region, Site};
use crate::games::nethack::stock::Class;
use crate::model::Place;
use crate::random::Geometric;

/// The squares that can have ore or kelp.
pub const INTERIOR: Rect = Rect { left: 2, top: 1, right: COLUMNS - 3, bottom: ROWS - 2 };

/// How rich a level's rock is.
pub struct Ore {
    /// Per thousand squares.
    richness: i32,
    gold: Geometric,
    gems: Geometric,
}

impl Ore {
    pub fn new(site: Site) -> Self {
        let gold = 20 + site.depth.get() / 3;
        let (gold, gems) = match site.region {
            Region::Mines => (gold * 2, gold / 4 * 3),
            Region::Quest => (gold / 4, gold / 4 / 6),
            _ => (gold, gold / 4),
        };
        let streak = |per_thousand: i32| Geometric::new(f64::from(per_thousand) / 1000.0);
        Self { richness: gold, gold: streak(gold), gems: streak(gems) }
    }
}

impl Builder<'_> {
    /// Ore is in stone with nothing but stone around it, within the level's outline.
    pub(super) fn seed_ore(&mut self) {
        if self.setting.ore.is_none() {
            return;
        }
        let dug = &*self.map.dug;
        let rows = dug.iter().fold(0, |all, column| all | column);
        let is_dug = |column: &u32| *column != 0;
        let (Some(left), Some(right)) = (dug.iter().position(is_dug), dug.iter().rposition(is_dug))
        else {
            return;
        };
        let (top, bottom) = (rows.trailing_zeros() as i32, rows.ilog2() as i32);
        let outline = Rect { left: left as i32, top, right: right as i32, bottom };
        let Some(within) = outline.overlap(INTERIOR) else { return };
        let columns =
            |shift: i32| &dug[(within.left + shift) as usize..][..within.width() as usize];
        let near = columns(-1)
            .iter()
            .zip(columns(0))
            .zip(columns(1))
            .map(|((west, own), east)| west | own | east);
        self.ore_in(
            near.map(|near| (!(near | near << 1 | near >> 1) & within.rows()).count_ones()).sum(),
        );
    }

    pub(super) fn ore_in(&mut self, squares: u32) {
        let Some(ore) = &self.setting.ore else { return };
        let maker = &mut self.maker;
        let heaps = ore.gold.count(&mut maker.dice, squares) as i32;
        let gold = heaps + maker.dice.roll(heaps, 3 * ore.richness);
        maker.gold(gold, Place::Buried);
        let clusters = ore.gems.count(&mut maker.dice, squares) as i32;
        for _ in 0..maker.dice.roll(clusters, 2 + self.situation.number / 3) {
            let gem = maker.kind_of_class(Class::Gem);
            if gem != maker.stock.known.rock {
                maker.object(gem, Place::Buried, false);
            }
        }
    }

    pub(super) fn grow_kelp_in_swamps(&mut self) {
        for index in 0..self.rooms.len() {
            if self.rooms[index].kind == self.lore.rooms.swamp {
                self.grow_kelp_within(self.rooms[index].floor);
            }
        }
    }

    pub(super) fn grow_kelp_within(&mut self, rect: Rect) {
        let count =
            |terrain| rect.spots().filter(|&spot| self.map[spot].terrain == terrain).count() as u32;
        if self.interest.map {
            self.grow_kelp(count(Terrain::Pool), count(Terrain::Moat));
        }
    }

    pub(super) fn grow_kelp(&mut self, pools: u32, moats: u32) {
        let kelp = self.lore.cast.kelp_frond;
        if self.maker.tables.object_matters(kelp, Place::Floor) {
            for (squares, rarity) in [(pools, 10), (moats, 30)] {
                let fronds = (0..squares).filter(|_| self.dice.one_in(rarity));
                fronds.for_each(|_| self.maker.object(kelp, Place::Floor, false));
            }
        }
    }
}
