//! Making one special level from its description (`load_rooms`, `load_maze`).

use super::super::Builder;
use super::super::cave::FIELD;
use super::super::free_space::FreeSpace;
use super::super::lairs::Hall;
use super::super::map::{Mark, Rect, Spot};
use super::super::ore::INTERIOR;
use super::super::rooms::{MOST_ROOMS, Purpose, Stairs};
use super::super::terrain::{DRY, Terrain};
use super::super::traps::Trap;
use super::compile::MOST_CLASSES;
use super::file::{Faith, Flag, Priest};
use super::{Area, Ground, Listed, Special, Who};
use crate::games::nethack::edition::Edition;
use crate::games::nethack::hero::{Align, Race};
use crate::games::nethack::make::{ClassDraw, Rank, Region, Shrine};
use crate::games::nethack::stock::{Generation, Trait};
use crate::model::{MonsterId, Place, RoomId};

/// Where an area's random squares come from.
#[derive(Clone, Copy)]
enum Scatter<'a> {
    Among(&'a [Spot]),
    Within(Rect),
}

/// What a level carries from one area to the next.
struct Progress {
    space: FreeSpace,
    classes: [char; MOST_CLASSES],
    /// Whether the last room found a place, so that those within it do too.
    outer_fits: bool,
    stairs: u8,
    is_flooded: bool,
}

impl Builder<'_> {
    pub(in super::super) fn special_level(&mut self, level: &Special) {
        let can_dig_down = self.situation.has_level_below && !level.flags.contains(Flag::HardFloor);
        self.situation.has_level_below = can_dig_down || level.flags.contains(Flag::TrapDoors);
        self.maker.graveyard = level.flags.contains(Flag::Haunted);
        self.lay_ground(level);
        let mut progress = Progress {
            space: FreeSpace::whole_level(),
            classes: [' '; _],
            outer_fits: false,
            stairs: 0,
            is_flooded: level.flags.contains(Flag::Flooded),
        };
        progress.classes.iter_mut().zip(&level.classes).for_each(|(slot, class)| *slot = *class);
        self.dice.shuffle(&mut progress.classes[..level.classes.len().min(MOST_CLASSES)]);
        let mut last = Scatter::Within(FIELD);
        for area in &level.areas {
            for _ in 0..area.count {
                last = self.area(level, area, &mut progress).unwrap_or(last);
            }
        }
        if let Some(percent) = level.maze {
            self.stock_outer_maze(percent, can_dig_down);
        }
        if self.interest.map {
            self.finish_special(level, last);
        }
    }

    fn lay_ground(&mut self, level: &Special) {
        self.map.set_annex(&level.annex);
        if let Some(cave) = level.cave {
            return self.grow_cave(cave, &level.covers);
        }
        self.map.clear();
        if level.maze.is_some() {
            self.lay_maze(Terrain::Wall, &level.covers, Spot::default());
        }
    }

    /// The parts that only the map decides.
    fn finish_special(&mut self, level: &Special, last: Scatter) {
        let has_rooms = level.cave.is_none() && !self.rooms.is_empty();
        if has_rooms {
            self.sort_rooms();
            self.dig_corridors();
        }
        let kept =
            level.areas.iter().find_map(|area| area.link).filter(|_| self.situation.link.is_some());
        if let Some(spot) = kept {
            self.traps.retain(|trap| trap.0 != spot);
            self.map[spot].marks -= Mark::Trap;
        }
        self.place_link(|builder| kept.unwrap_or_else(|| builder.scatter(last)));
        for _ in 0..level.portals {
            let spot = self.free_spot(|builder| builder.scatter(last));
            spot.into_iter().for_each(|spot| self.set_trap(spot, Trap::MagicPortal));
        }
        match level.ore {
            None if has_rooms || level.cave.is_some_and(|cave| cave.rock == Terrain::Stone) => {
                self.seed_ore()
            }
            squares => self.ore_in(squares.unwrap_or(0)),
        }
        self.grow_kelp(level.pools, level.moats);
        if level.cave.is_some() {
            self.grow_kelp_within(INTERIOR);
        }
        self.maker.made.extend(&level.fixed);
    }

    /// Returns where its random squares are, unless it is a room that found no place.
    fn area<'a>(
        &mut self,
        level: &Special,
        area: &'a Area,
        progress: &mut Progress,
    ) -> Option<Scatter<'a>> {
        let has_keepers = !level.flags.contains(Flag::Abandoned);
        let (scatter, room) = match area.ground {
            Ground::Fixed { ref dry, ref halls } => {
                for hall in halls {
                    self.open_hall(hall, has_keepers);
                    self.fill_hall(hall, has_keepers);
                }
                (Scatter::Among(dry), None)
            }
            Ground::Cave => (Scatter::Within(FIELD), None),
            Ground::Room { kind, chance, size, centred } => {
                let kind =
                    if chance.comes(&mut self.dice) { kind } else { self.lore.rooms.ordinary };
                let room = self.listed_room(&mut progress.space, kind, size, centred);
                progress.outer_fits = room.is_some();
                (Scatter::Within(room?.floor), room)
            }
            Ground::Inner { .. } if !progress.outer_fits => return None,
            Ground::Inner { hall, chance } => {
                let kind =
                    if chance.comes(&mut self.dice) { hall.kind } else { self.lore.rooms.ordinary };
                self.open_hall(&Hall { kind, ..hall }, has_keepers);
                (Scatter::Within(hall.floor), Some(Hall { kind, ..hall }))
            }
        };
        self.furnish_area(area, scatter, progress);
        room.iter().for_each(|room| self.fill_hall(room, has_keepers));
        Some(scatter)
    }

    fn listed_room(
        &mut self,
        space: &mut FreeSpace,
        kind: RoomId,
        size: Option<[i32; 2]>,
        centred: bool,
    ) -> Option<Hall> {
        let floor = match size {
            _ if self.rooms.len() == MOST_ROOMS => None,
            Some(size) => self.sized_site(space, size, centred),
            None => self.random_site(space, Purpose::Room),
        }?;
        self.add_room(floor, kind);
        self.map.draw_room(floor);
        self.rooms.last().map(Hall::of)
    }

    fn open_hall(&mut self, hall: &Hall, has_keeper: bool) {
        self.other_rooms.push(hall.kind);
        if has_keeper && self.lore.rooms.all[hall.kind].shop.is_some() {
            self.mark_shop(hall);
        }
    }

    #[inline]
    fn scatter(&mut self, scatter: Scatter) -> Spot {
        let any = |builder: &mut Self| match scatter {
            Scatter::Among(squares) => builder.dice.pick(squares),
            Scatter::Within(rect) => rect.random_spot(&mut builder.dice),
        };
        self.spot_where(any, |builder, spot| builder.map[spot].terrain.is(DRY))
            .unwrap_or_else(|| any(self))
    }

    /// Calls `make` with the square of each listed thing that comes.
    #[inline]
    fn each<T>(
        &mut self,
        list: &[Listed<T>],
        scatter: Scatter,
        make: impl Fn(&mut Self, &T, Spot),
    ) {
        for listed in list {
            for index in 0..listed.count.roll(&mut self.dice) as usize {
                if listed.chance.comes(&mut self.dice) {
                    let own = listed.squares.get(index).or(listed.squares.first());
                    let spot = own.copied().unwrap_or_else(|| self.scatter(scatter));
                    make(self, &listed.what, spot);
                }
            }
        }
    }

    fn furnish_area(&mut self, area: &Area, scatter: Scatter, progress: &mut Progress) {
        for _ in 0..area.stairs {
            let spot = self.scatter(scatter);
            self.build_stairs(spot, if progress.stairs == 0 { Stairs::Up } else { Stairs::Down });
            progress.stairs += 1;
        }
        for &fixture in &area.fixtures {
            let spot = self.scatter(scatter);
            self.build(spot, fixture);
        }
        area.priests.iter().for_each(|priest| self.listed_priests(priest));
        self.each(&area.traps, scatter, |builder, kinds, spot| {
            let trap = match kinds[..] {
                [] => builder.setting.traps.draw(&mut builder.maker.dice),
                _ => builder.dice.pick(kinds),
            };
            builder.trap(spot, builder.unless_bottomless(trap));
        });
        if self.setting.monsters_matter {
            self.each(&area.monsters, scatter, |builder, who, spot| {
                builder.listed_monster(*who, spot, progress)
            });
        }
        for (goods, squares) in &area.objects {
            if !area.has_shop && self.glyphs.is_none() {
                goods.make(&mut self.maker, Place::Floor);
                continue;
            }
            for _ in 0..goods.how_many(&mut self.dice) {
                let spot = squares.first().copied().unwrap_or_else(|| self.scatter(scatter));
                let (mark, place) = (self.maker.mark(), self.place_of(spot));
                goods.make_one(&mut self.maker, place);
                self.sketch_since(mark, |_| spot);
            }
        }
        if self.interest.map {
            self.each(&area.gold, scatter, |builder, amount, spot| {
                let amount = amount.roll(&mut builder.dice) as i32;
                builder.maker.gold(amount, builder.place_of(spot));
            });
        }
    }

    fn listed_priests(&mut self, priest: &Priest) {
        let align = self.setting.tables.hero.align;
        for _ in 0..priest.count.roll(&mut self.dice) {
            let coaligned = match priest.align {
                Faith::Any => self.dice.one_in(3),
                Faith::Lawful => align == Align::Lawful,
                Faith::Neutral => align == Align::Neutral,
                Faith::Chaotic => align == Align::Chaotic,
                Faith::Coaligned => true,
                Faith::Unaligned | Faith::Crossaligned => false,
            };
            self.maker.temple_priest(Shrine {
                coaligned,
                high: priest.high,
                sanctum: priest.amulet,
            });
        }
    }

    /// Unlike others, a listed monster moves aside if its square is taken (`create_monster`).
    fn listed_monster(&mut self, who: Who, spot: Spot, level: &Progress) {
        let all = &self.maker.stock.species;
        let species = match who {
            Who::Anyone => None,
            Who::Class(class) => self.maker.species_of_class(class, ClassDraw::Listed),
            Who::Shuffled(position) => {
                self.maker.species_of_class(level.classes[position], ClassDraw::Listed)
            }
            Who::Species(id) if !self.maker.is_extinct(id) => Some(id),
            Who::Species(id) if all[id].is(Generation::Unique) => return,
            Who::Species(_) => None,
        };
        let species =
            species.and_then(|species| self.unless_kin(species, matches!(who, Who::Species(_))));
        let crowded = self.is_taken(spot);
        // One that has no species yet looks for dry land.
        if crowded && species.is_none() && level.is_flooded {
            return;
        }
        let spot = if crowded {
            self.free_spot_near(species.unwrap_or(self.lore.cast.wraith), spot)
        } else {
            spot
        };
        match species {
            None => _ = self.random_group(spot, None),
            Some(species) if matches!(who, Who::Species(_)) && all[species].has(Trait::Player) => {
                self.maker.player_monster(species, Rank::Adventurer);
                self.occupy(spot, '@');
            }
            Some(species) => self.monster(species, spot),
        }
    }

    /// The Mines would be too friendly to a dwarf or a gnome, so others take their kin's place.
    fn unless_kin(&mut self, species: MonsterId, by_name: bool) -> Option<MonsterId> {
        let tables = &self.setting.tables;
        let kin = match tables.hero.race {
            Race::Dwarf if tables.site.region == Region::Mines => Trait::Dwarf,
            Race::Gnome if tables.site.region == Region::Mines => Trait::Gnome,
            _ => return Some(species),
        };
        if tables.stock.edition == Edition::NetHack {
            return Some(species)
                .filter(|_| !tables.stock.species[species].has(kin) || self.dice.one_in(3));
        }
        let usurper = self.lore.cast.usurpers.iter().find(|pair| by_name && pair[0] == species);
        Some(usurper.map_or(species, |pair| pair[1]))
    }
}
