//! Making one special level from its description (`load_rooms`, `load_maze`).

use super::prepared::MapSamplers;
use super::special_rooms::RoomSamplers;
use super::{Builder, effort};
use crate::games::nethack::data::RoomsFilled;
use crate::games::nethack::map::{
    FIELD, FreeSpace, Hall, INTERIOR, MOST_ROOMS, Purpose, Spot, Stairs, Terrain,
};
use crate::games::nethack::rules::{LevelRules, Location, NoMap, Squares};
use crate::games::nethack::shortcuts::{Need, Sampler, SiftedOdds, Sifter};
use crate::games::nethack::special::{Area, DescribedHall, LevelFlag, Patch, Shape, SpecialLevel};
use crate::model::{Place, RoomId, Thing};
use crate::random::Chance;
use std::sync::Arc;

pub struct SpecialSamplers {
    pub level: Arc<SpecialLevel>,
    /// Each area's own things, and those of each of its special rooms.
    pub(super) areas: Vec<(Sampler, Vec<RoomSamplers>)>,
    outer_maze: Sampler,
    /// What is wanted of its fixed rooms and features.
    fixed: Vec<Thing>,
    scenery: Vec<Patch>,
    extent: Thoroughness,
}

/// How much of a special level a question needs.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Thoroughness {
    Nothing,
    /// Its things, and whether each room finds a place, but no thing's square.
    Things,
    Squares,
    /// Its corridors and the shape of its cave or maze too.
    Everything,
}

/// What a level carries from one area to the next.
struct AreaProgress {
    space: FreeSpace,
    /// Whether the last room found a place, so that those within it do too.
    outer_fits: bool,
    has_way_up: bool,
}

impl SpecialSamplers {
    pub(super) fn new(
        odds: &SiftedOdds,
        by_map: &MapSamplers,
        level: &Arc<SpecialLevel>,
        can_dig_down: bool,
    ) -> Self {
        let (rules, wants) = (&odds.rules, &odds.relevance.wants);
        let (recipes, has_keepers) =
            (level.recipes(rules, can_dig_down), !level.flags.contains(LevelFlag::Abandoned));
        let ((areas, outer_maze), needs) =
            Sifter::new(odds, recipes.most_monsters).together(|sifter| {
                let areas = level.areas.iter().zip(&recipes.areas).map(|(area, (own, rooms))| {
                    let places = if area.has_shops {
                        Place::Floor | Place::Shop
                    } else {
                        Place::Floor.into()
                    };
                    let own = sifter.sift(own, places);
                    let rooms = rooms.iter().map(|(kind, room)| {
                        RoomSamplers::new(sifter, rules, *kind, room, has_keepers)
                    });
                    (own, rooms.collect::<Vec<_>>())
                });
                (areas.collect::<Vec<_>>(), sifter.sift(&recipes.outer_maze, Place::Floor.into()))
            });

        let has_rooms = level.areas.iter().any(|area| matches!(area.shape, Shape::Room { .. }));
        let is_wanted =
            |terrain| rules.data.about.feature(terrain).is_some_and(|id| wants.features[id]);
        let cave_matters = level.cave.is_some_and(|cave| {
            is_wanted(cave.rock)
                || wants.rooms[rules.data.rooms.ordinary]
                || !by_map.rock.is_empty()
                || by_map.needs_water()
        });
        // A zoo that is filled last goes by the doors that corridors have given it.
        let is_room = |area: &Area| matches!(area.shape, Shape::Room { .. });
        let needs_doors =
            fills_last(rules)
                && level.areas.iter().zip(&areas).any(|(area, (_, rooms))| {
                    is_room(area) && rooms.iter().any(RoomSamplers::matters)
                });
        let lands_in_shops =
            level.areas.iter().zip(&areas).any(|(area, own)| area.has_shops && own.0.matters());
        let any_matters = areas
            .iter()
            .any(|(own, rooms)| own.matters() || rooms.iter().any(RoomSamplers::matters));
        let extent = match () {
            () if needs.contains(Need::Shape) || cave_matters || by_map.portal.matters() => {
                Thoroughness::Everything
            }
            () if has_rooms && by_map.needs_corridors() || needs_doors => Thoroughness::Everything,
            () if !needs.is_empty() || lands_in_shops => Thoroughness::Squares,
            () if any_matters || outer_maze.matters() || wants.rooms.any() => Thoroughness::Things,
            () => Thoroughness::Nothing,
        };
        let fixed = level.fixed.iter().copied().filter(|thing| wants.includes(thing)).collect();
        let is_kept =
            |patch: &Patch| is_wanted(patch.terrain) || by_map.kelp(patch.terrain).is_some();
        let scenery = level.scenery.iter().copied().filter(is_kept).collect();
        Self { level: level.clone(), areas, outer_maze, fixed, scenery, extent }
    }
}

fn fills_last(rules: &LevelRules) -> bool {
    match rules.data.rules.special_level.rooms_filled {
        RoomsFilled::First => false,
        RoomsFilled::Last => true,
    }
}

impl Builder<'_> {
    pub(super) fn special_level(&mut self, samplers: &SpecialSamplers) {
        let SpecialSamplers { level, extent, .. } = samplers;
        if *extent > Thoroughness::Nothing {
            self.maker.is_haunted = level.flags.contains(LevelFlag::Haunted);
            self.maker.shuffle.iter_mut().zip(0..).for_each(|(class, at)| *class = at);
            self.map.dice.shuffle(&mut self.maker.shuffle[..level.classes.len()]);
            self.lay_ground(level, *extent);

            let mut progress = AreaProgress {
                space: FreeSpace::whole_level(),
                outer_fits: false,
                has_way_up: false,
            };
            let mut last = Squares::Dry(FIELD);
            for (area, own) in level.areas.iter().zip(&samplers.areas) {
                let count = area.count.constant();
                for _ in 0..count.unwrap_or_else(|| area.count.roll(&mut self.map.dice)) {
                    last = self.area(area, own, *extent, &mut progress).unwrap_or(last);
                }
            }
            for &open in &level.walks {
                let cells = &Location::among(Squares::MazeCells(open));
                self.make_within(*extent, &samplers.outer_maze, cells);
            }
            if *extent == Thoroughness::Everything {
                self.finish_map(samplers, last);
            }
        }
        let by_map = &self.level.by_map;
        by_map.rock.iter().for_each(|tries| {
            self.make_on_any(tries, level.rock.unwrap_or(0).into(), Place::Buried)
        });
        self.make_on_any(&by_map.pool, level.pools.into(), Place::Floor);
        self.make_on_any(&by_map.moat, level.moats.into(), Place::Floor);
        self.maker.made.extend(&samplers.fixed);
        if !samplers.scenery.is_empty() {
            self.scenery(&samplers.scenery);
        }
    }

    fn lay_ground(&mut self, level: &SpecialLevel, extent: Thoroughness) {
        if extent < Thoroughness::Squares {
            return self.map.grid.dug.clear();
        }
        self.map.grid.set_described(&level.described);
        self.effort += effort::CROWD;
        match (level.cave, level.maze, extent == Thoroughness::Everything) {
            (Some(cave), _, true) => {
                self.map.grow_cave(cave);
                self.effort += effort::CAVE;
            }
            (Some(cave), _, false) => self.map.lay_plain_cave(cave),
            (None, Some(_), true) => {
                self.effort += effort::MAZE;
                return self.map.carve_maze(Terrain::Wall, &level.covers, Spot::NOWHERE);
            }
            (None, Some(_), false) => self.map.lay_plain_maze(&[]),
            (None, None, _) => self.map.grid.clear(),
        }
        self.map.cover(&level.covers);
        self.map.rooms.retain(|room| !level.frames.iter().any(|frame| frame.holds(room.floor)));
    }

    /// Of the patches that have a chance, one comes at most.
    fn scenery(&mut self, patches: &[Patch]) {
        let mut left = self.map.dice.fraction();
        for patch in patches {
            if patch.chance != Chance::CERTAIN {
                left -= patch.chance.get();
                if !(-patch.chance.get()..0.0).contains(&left) {
                    continue;
                }
            }
            let share = patch.share.odds();
            let squares = (0..patch.squares).filter(|_| self.map.dice.happens(share)).count();
            if let Some(feature) = self.maker.data.about.feature(patch.terrain) {
                self.maker.made.extend(std::iter::repeat_n(Thing::feature(feature), squares));
            } else if let Some(kelp) = self.level.by_map.kelp(patch.terrain) {
                self.make_on_any(kelp, squares as u32, Place::Floor);
            }
        }
    }

    /// The parts that only the map decides.
    fn finish_map(&mut self, samplers: &SpecialSamplers, last: Squares) {
        let level = &*samplers.level;
        let has_rooms = level.cave.is_none() && !self.map.rooms.is_empty();
        if has_rooms {
            self.map.dig_corridors(self.maker.data.rules.special_level.rooms_joined);
            self.effort += effort::CORRIDORS;
            self.stock_corridors();
            if fills_last(self.maker.rules) {
                self.fill_joined_rooms(samplers);
            }
        }
        let kept =
            level.areas.iter().find_map(|area| area.link).filter(|_| self.position.link.is_some());
        kept.into_iter().for_each(|spot| self.map.remove_trap(spot));
        self.place_link(|map| kept.unwrap_or_else(|| map.any_of(&last)));
        (0..level.portals).for_each(|_| self.make_at(&self.level.by_map.portal, last));
        if level.rock.is_none()
            && (has_rooms || level.cave.is_some_and(|cave| cave.rock == Terrain::Stone))
        {
            self.mineralize();
        }
        if level.cave.is_some() {
            self.grow_kelp(INTERIOR);
        }
    }

    /// Returns where its random squares are, unless it is a room that found no place.
    fn area<'a>(
        &mut self,
        area: &'a Area,
        (own, rooms): &(Sampler, Vec<RoomSamplers>),
        extent: Thoroughness,
        progress: &mut AreaProgress,
    ) -> Option<Squares<'a>> {
        let ordinary = self.maker.data.rooms.ordinary;
        let (mut unfilled, mut zoo): (&[DescribedHall], _) = (&[], None);
        let fills_last = fills_last(self.maker.rules);
        if !self.comes(area.exists) {
            progress.outer_fits &= !matches!(area.shape, Shape::Room { .. });
            return None;
        }
        let squares = match &area.shape {
            Shape::Fixed { dry, others, halls } => {
                for (hall, samplers) in halls.iter().zip(rooms) {
                    self.open_hall(hall, samplers, extent);
                    if !fills_last {
                        self.fill_described(hall, samplers, extent);
                    }
                }
                unfilled = if fills_last { halls } else { &[] };
                Squares::Described(dry, others)
            }
            Shape::Cave => Squares::Dry(FIELD),
            &Shape::Room { kind, chance, size, is_centred } => {
                let kind = Some(kind).filter(|&kind| self.comes(chance) && kind != ordinary);
                let hall = self.listed_room(&mut progress.space, kind, size, is_centred, extent);
                progress.outer_fits = hall.is_some();
                zoo = kind.and(hall).zip(rooms.first()).filter(|_| !fills_last);
                Squares::Dry(hall?.floor)
            }
            Shape::Inner { .. } if !progress.outer_fits => return None,
            Shape::Inner { hall, chance } => {
                if self.comes(*chance) {
                    self.open_hall(hall, &rooms[0], extent);
                    unfilled = std::slice::from_ref(hall);
                } else {
                    self.maker.made.push(Thing::room(ordinary));
                }
                Squares::Dry(hall.hall.floor)
            }
        };
        for _ in (0..area.stairs).filter(|_| extent >= Thoroughness::Squares) {
            let spot = self.map.any_of(&squares);
            let has_way_up = std::mem::replace(&mut progress.has_way_up, true);
            self.map.build_stairs(spot, if has_way_up { Stairs::Down } else { Stairs::Up });
        }
        self.make_within(
            extent,
            own,
            &Location { has_shops: area.has_shops, ..Location::among(squares) },
        );
        for (hall, samplers) in unfilled.iter().zip(rooms) {
            self.fill_described(hall, samplers, extent);
        }
        if let Some((hall, samplers)) = zoo {
            self.fill_placed(&hall, samplers, extent);
        }
        Some(squares)
    }

    fn comes(&mut self, chance: Chance) -> bool {
        chance == Chance::CERTAIN || self.map.dice.happens(chance.odds())
    }

    #[inline(always)]
    fn make_within(&mut self, extent: Thoroughness, sampler: &Sampler, location: &Location) {
        match extent >= Thoroughness::Squares {
            true => self.maker.make(sampler, location, &mut *self.map),
            false => self.maker.make(sampler, location, &mut NoMap::default()),
        }
    }

    fn listed_room(
        &mut self,
        space: &mut FreeSpace,
        kind: Option<RoomId>,
        size: Option<[i32; 2]>,
        is_centred: bool,
        extent: Thoroughness,
    ) -> Option<Hall> {
        let floor = match size {
            _ if self.map.rooms.len() == MOST_ROOMS => None,
            Some(size) => self.map.sized_site(space, size, is_centred),
            None => self.map.random_site(space, Purpose::Room),
        }?;
        self.map.add_room(floor, kind);
        self.effort += effort::ROOMS / 8;
        if extent >= Thoroughness::Squares {
            self.map.grid.draw_room(floor);
        }
        self.map.rooms.last().map(Hall::of)
    }
}
