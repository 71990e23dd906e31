//! Checking a special level's description, and looking up its names.

use super::super::Lore;
use super::super::doors::{LONGEST_WALL, Side};
use super::super::goods::{Footing, Goods};
use super::super::map::{COLUMNS, ROWS, Rect};
use super::super::maze::share_around;
use super::super::terrain::Terrain;
use super::annex::{Annex, Unclaimed};
use super::file::{
    Amendment, AreaEntry, GoldEntry, GroundEntry, HallEntry, LevelEntry, MonsterEntry, TrapEntry,
};
use super::{Area, Ground, Listed, Special, Who};
use crate::games::data::{DataError, DataFile};
use crate::model::Thing;
use std::collections::BTreeMap;
use std::iter::repeat_n;
use toml::Spanned;

/// As many classes as a level can shuffle.
pub const MOST_CLASSES: usize = 10;

#[derive(Clone, Copy)]
pub struct Source<'s> {
    pub file: DataFile,
    pub entry: &'s LevelEntry,
    pub amendments: DataFile,
    pub amendment: &'s Amendment,
}

struct Compiler<'s> {
    lore: &'s Lore,
    source: Source<'s>,
    annex: Annex,
    unclaimed: Unclaimed,
}

pub fn compile(lore: &Lore, source: Source) -> Result<Special, DataError> {
    let Source { file, entry, amendment, .. } = source;
    let mut compiler =
        Compiler { lore, source, annex: Annex::new(), unclaimed: Unclaimed::default() };
    let areas = entry.area.iter().zip(1..).map(|(area, number)| compiler.area(area, number));
    let areas = areas.collect::<Result<_, _>>()?;
    let mut fixed: Vec<_> =
        each(&entry.features).filter_map(Terrain::feature).map(Thing::Feature).collect();
    for (name, &count) in &entry.rooms {
        fixed
            .extend(repeat_n(Thing::Room(file.check(name, |name| lore.rooms.named(name))?), count));
    }
    let cover = |&[left, top, width, height]: &[i32; 4]| {
        let cover = Rect::sized(left, top, width, height);
        Rect::sized(0, 0, COLUMNS, ROWS)
            .overlap(cover)
            .filter(|inside| *inside == cover)
            .ok_or("this is off the map")
    };
    let covers =
        entry.covers.iter().map(|one| file.check(one, cover)).collect::<Result<Vec<_>, _>>()?;
    Ok(Special {
        flags: amendment.flags.as_ref().unwrap_or(&entry.flags).iter().copied().collect(),
        fixed,
        cave: entry.cave,
        maze: share_around(&covers).filter(|_| entry.maze),
        covers,
        classes: entry.classes.clone(),
        portals: entry.portals,
        pools: entry.pools,
        moats: entry.moats,
        ore: amendment.ore.or(entry.ore),
        annex: compiler.annex.into_squares(),
        areas,
    })
}

fn each(counts: &BTreeMap<Terrain, usize>) -> impl Iterator<Item = Terrain> {
    counts.iter().flat_map(|(&terrain, &count)| repeat_n(terrain, count))
}

impl Compiler<'_> {
    fn area(&mut self, spanned: &Spanned<AreaEntry>, number: usize) -> Result<Area, DataError> {
        let (Source { file, amendments, amendment, .. }, entry) = (self.source, spanned.get_ref());
        self.unclaimed = Unclaimed::default();
        let halls = self.all(file, &entry.halls, Self::hall)?;
        let ground = file.check(spanned, |entry| self.ground(entry, halls))?;
        let link = file.check(spanned, |entry| {
            self.annex.claim(&mut self.unclaimed, (Some(Footing::Own), None), entry.link.into())
        })?;
        let mut monsters = self.all(file, &entry.monsters, Self::monsters)?;
        let added = amendment.monsters.iter().filter(|added| added.get_ref().area == Some(number));
        monsters.extend(self.all(amendments, added, Self::monsters)?);
        let is_shop = |kind| self.lore.rooms.all[kind].shop.is_some();
        Ok(Area {
            has_shop: match &ground {
                Ground::Fixed { halls, .. } => halls.iter().any(|hall| is_shop(hall.kind)),
                Ground::Inner { hall, .. } => is_shop(hall.kind),
                Ground::Cave | Ground::Room { .. } => false,
            },
            ground,
            count: entry.count.unwrap_or(1),
            stairs: entry.stairs,
            link: link.first().copied(),
            fixtures: each(&entry.features).collect(),
            priests: entry.priests.clone(),
            traps: self.all(file, &entry.traps, Self::traps)?,
            monsters,
            objects: self.all(file, &entry.objects, |compiler, entry| {
                let squares =
                    compiler.annex.claim(&mut compiler.unclaimed, (entry.at, entry.hall), 1)?;
                Ok((Goods::new(compiler.lore.stock, entry)?, squares))
            })?,
            gold: self.all(
                file,
                &entry.gold,
                |compiler, &GoldEntry { amount, count, at, hall }| {
                    let squares = compiler.annex.claim(&mut compiler.unclaimed, (at, hall), 1)?;
                    Ok(Listed { what: amount, count, chance: Default::default(), squares })
                },
            )?,
        })
    }

    /// Checks each entry of a list, and reports a problem at its line.
    fn all<'e, E: 'e, T>(
        &mut self,
        file: DataFile,
        entries: impl IntoIterator<Item = &'e Spanned<E>>,
        check: impl Fn(&mut Self, &E) -> Result<T, String>,
    ) -> Result<Vec<T>, DataError> {
        entries.into_iter().map(|entry| file.check(entry, |entry| check(self, entry))).collect()
    }

    fn hall(&mut self, entry: &HallEntry) -> Result<super::Hall, String> {
        let kind = self.lore.rooms.named(&entry.kind)?;
        if self.lore.rooms.all[kind].shop.is_some() && entry.door.is_none() {
            return Err("a shop needs a door".to_owned());
        }
        let (hall, mut squares) = self.annex.hall(entry, kind)?;
        // What is listed in a shop is never under its keeper.
        squares.sort_by_key(|&spot| Some(spot) != hall.inside_door());
        self.unclaimed.halls.push(squares);
        Ok(hall)
    }

    fn ground(&mut self, entry: &AreaEntry, halls: Vec<super::Hall>) -> Result<Ground, String> {
        let &AreaEntry { chance, size, centred, .. } = entry;
        let kind = entry.kind.clone().unwrap_or("ordinary".to_owned());
        match entry.ground {
            GroundEntry::Fixed if entry.floor == 0 => {
                Err("a fixed area needs some `floor`".to_owned())
            }
            GroundEntry::Fixed => {
                self.unclaimed.floor = self.annex.floor(entry.floor)?;
                let dry = [self.unclaimed.floor.clone(), self.unclaimed.halls.concat()].concat();
                self.annex.mark_runways(&dry, entry.runway);
                Ok(Ground::Fixed { dry, halls })
            }
            GroundEntry::Cave => {
                self.source.entry.cave.map(|_| Ground::Cave).ok_or("the level has no `cave`".into())
            }
            GroundEntry::Room => {
                let size = size.map(|size| size.map(i32::from));
                if size.is_some_and(|[width, height]| {
                    !(1..=LONGEST_WALL).contains(&width) || !(1..ROWS - 4).contains(&height)
                }) {
                    return Err("this size does not fit on the map".to_owned());
                }
                Ok(Ground::Room { kind: self.lore.rooms.named(&kind)?, chance, size, centred })
            }
            GroundEntry::Inner => {
                let [width, height] =
                    size.ok_or("an inner room needs a size")?.map(|side| side as i8);
                let door = entry.door.map(|side| match side {
                    Side::North => [0, -1],
                    Side::South => [0, height],
                    Side::East => [width, 0],
                    Side::West => [-1, 0],
                });
                Ok(Ground::Inner {
                    hall: self.hall(&HallEntry { kind, size, door, ..HallEntry::default() })?,
                    chance,
                })
            }
        }
    }

    fn traps(&mut self, entry: &TrapEntry) -> Result<Listed<Vec<super::Trap>>, String> {
        let &TrapEntry { count, chance, at, hall, .. } = entry;
        let trap = |name: &str| name.parse().map_err(|_| format!("there is no trap `{name}`"));
        let what =
            entry.name.as_ref().map(|names| names.look_up(trap)).transpose()?.unwrap_or_default();
        Ok(Listed {
            what,
            count,
            chance,
            squares: self.annex.claim(&mut self.unclaimed, (at, hall), count.most())?,
        })
    }

    fn monsters(&mut self, entry: &MonsterEntry) -> Result<Listed<Who>, String> {
        let &MonsterEntry { count, chance, at, hall, .. } = entry;
        let (stock, classes) = (self.lore.stock, self.source.entry.classes.len());
        let what = match (&entry.name, entry.class, entry.shuffled) {
            (None, None, None) => Who::Anyone,
            (Some(name), None, None) => Who::Species(stock.species_named(name)?),
            (None, Some(class), None) if stock.class_members(class).next().is_some() => {
                Who::Class(class)
            }
            (None, Some(class), None) => return Err(format!("there is no class `{class}`")),
            (None, None, Some(at)) if (1..=classes).contains(&at) && classes <= MOST_CLASSES => {
                Who::Shuffled(at - 1)
            }
            (None, None, Some(_)) => {
                return Err(format!(
                    "`shuffled` must be within the level's `classes`, of which there can be {MOST_CLASSES}"
                ));
            }
            _ => return Err("give only one of `name`, `class` and `shuffled`".to_owned()),
        };
        Ok(Listed {
            what,
            count,
            chance,
            squares: self.annex.claim(&mut self.unclaimed, (at, hall), count.most())?,
        })
    }
}
