//! Reading a special level's description. `docs/contributing/special-levels.md` has each field.

use super::scratch_map::{Footing, HallPlan, Placing, ScratchMap};
use super::{
    Area, DescribedHall, Inventoried, LevelIdentity, ListedMonster, Patch, Priest, Shape,
    SpecialLevel,
};
use crate::games::layers::{Entry, Fields, FromText, Read, words};
use crate::games::nethack::GameData;
use crate::games::nethack::data::{ListedObject, count_and_chance, roll_from};
use crate::games::nethack::map::{
    COLUMNS, Cave, LONGEST_WALL, MAZE, ROWS, Rect, Side, Spot, Terrain, Trap, share_around,
};
use crate::games::nethack::rules::{Faith, MOST_SHUFFLED};
use crate::model::{Id, RoomId, Thing};
use crate::random::{Chance, DiceRoll};
use std::iter::repeat_n;

const MOST_THINGS: f64 = 10_000.0;

words! {
    enum GroundWord { Fixed, Cave, Room, Inner }
}

struct LevelReader<'d> {
    data: &'d GameData,
    has_cave: bool,
    classes: usize,
    scratch: ScratchMap,
}

impl SpecialLevel {
    pub(super) fn read(data: &GameData, level: &mut Fields) -> Read<Self> {
        let cave = level.entry("cave").map(|cave| cave.read(read_cave)).transpose()?;
        let classes = level.each("classes", |class| class.look_up(|it| data.class_named(it)))?;
        if classes.len() > MOST_SHUFFLED {
            return Err(level
                .whole
                .error(format!("a level can shuffle {MOST_SHUFFLED} classes at most")));
        }
        let mut reader = LevelReader {
            data,
            has_cave: cave.is_some(),
            classes: classes.len(),
            scratch: ScratchMap::new(),
        };
        let areas = level.each_named("area", |_, area| area.read(|area| reader.area(area)))?;

        if areas.iter().map(Area::most_things).sum::<f64>() > MOST_THINGS {
            return Err(level.whole.error(format!("a level lists {MOST_THINGS} things at most")));
        }

        let features = features(level)?.into_iter().filter_map(|it| data.about.feature(it));
        let rooms = level.each_named("rooms", |name, count| {
            Ok(repeat_n(
                Thing::room(count.check(data.rooms.named(name))?),
                count.parse::<u8>()?.into(),
            ))
        })?;
        let (covers, has_maze) = (level.each("covers", read_cover)?, level.or_default("maze")?);
        let walks = level.entry("walks").map(|walks| walks.each(read_cover)).transpose()?;
        Ok(Self {
            flags: level.each("flags", Entry::parse::<super::LevelFlag>)?.into_iter().collect(),
            fixed: features.map(Thing::feature).chain(rooms.into_iter().flatten()).collect(),
            gods: level.each("gods", Entry::parse)?,
            cave,
            maze: share_around(&covers, data.rules.maze.outer_measure).filter(|_| has_maze),
            walks: walks.unwrap_or_else(|| vec![MAZE]),
            scenery: level.each("scenery", |patch| patch.read(read_patch))?,
            covers,
            frames: level.each("frames", read_cover)?,
            classes,
            portals: level.or_default("portals")?,
            pools: level.or_default("pools")?,
            moats: level.or_default("moats")?,
            rock: level.optional("rock")?,
            described: reader.scratch.into_squares(),
            areas,
        })
    }
}

impl Area {
    /// How many it can list, counting one for each square of its halls.
    fn most_things(&self) -> f64 {
        fn most<T>(list: &[Inventoried<T>]) -> i32 {
            list.iter().map(|entry| entry.count.range().into_inner().1).sum()
        }
        let gold: i32 = self.gold.iter().map(|heaps| heaps.1.range().into_inner().1).sum();
        let listed = most(&self.priests) + most(&self.traps) + most(&self.monsters) + gold;
        let squares: usize = self.shape.halls().iter().map(|hall| hall.stocked.len()).sum();
        let objects: f64 = self.objects.iter().map(|entry| entry.0.most()).sum();
        f64::from(*self.count.range().end())
            * (f64::from(1 + listed) + (squares + self.features.len()) as f64 + objects)
    }
}

fn read_cave(cave: &mut Fields) -> Read<Cave> {
    Ok(Cave {
        open: cave.get("open")?,
        rock: cave.get("rock")?,
        smooth: cave.or_default("smooth")?,
        joined: cave.or_default("joined")?,
        walled: cave.or_default("walled")?,
    })
}

fn read_patch(patch: &mut Fields) -> Read<Patch> {
    Ok(Patch {
        terrain: patch.get("terrain")?,
        squares: patch.within("squares", 1..=COLUMNS * ROWS)? as u16,
        share: patch.optional("share")?.unwrap_or(Chance::CERTAIN),
        chance: patch.optional("chance")?.unwrap_or(Chance::CERTAIN),
    })
}

fn read_cover(entry: &Entry) -> Read<Rect> {
    let [left, top, width, height] = entry.array::<u8, 4>()?.map(i32::from);
    let cover = Rect::sized(left, top, width, height);
    let inside = Rect::sized(0, 0, COLUMNS, ROWS).overlap(cover).filter(|inside| *inside == cover);
    entry.check(inside.ok_or("this is off the map"))
}

/// One for each square.
fn features(of: &mut Fields) -> Read<Vec<Terrain>> {
    let kinds = of.each_named("features", |name, count| {
        Ok(repeat_n(
            count.check(Terrain::from_text(name))?,
            count.within(0..=COLUMNS * ROWS)? as usize,
        ))
    })?;
    Ok(kinds.into_iter().flatten().collect())
}

impl LevelReader<'_> {
    fn area(&mut self, area: &mut Fields) -> Read<Area> {
        self.scratch.begin_area();
        let (shape, data) = (self.shape(area)?, self.data);
        let link =
            self.scratch.claim(Placing::At(Footing::Own), area.or_default::<bool>("link")?.into());
        let boulders = area.or_default::<u8>("boulders")?.into();
        let boulders = self.scratch.claim(Placing::At(Footing::Own), boulders);
        let kind = |name: &str| {
            let is_known = |trap: &Trap| trap.id().index() < data.catalog.traps.len();
            Some(Trap::from_text(name)?).filter(is_known).ok_or(format!("`{name}` is no trap here"))
        };
        let trap = |_: &Self, trap: &mut Fields| {
            trap.entry("name").map_or(Ok(Vec::new()), |names| names.look_up_each(kind))
        };
        Ok(Area {
            has_shops: shape.halls().iter().any(|hall| data.rooms.all[hall.kind].shop.is_some()),
            shape,
            link: area.whole.check(link)?.first().copied(),
            count: area
                .look_up("count", |text| roll_from(0, text))?
                .unwrap_or(DiceRoll::exactly(1)),
            exists: area.optional("exists")?.unwrap_or(Chance::CERTAIN),
            stairs: area.or_default("stairs")?,
            features: features(area)?,
            boulders: area.whole.check(boulders)?,
            priests: self.list(area, "priests", |_, priest| read_priest(priest))?,
            traps: self.list(area, "traps", trap)?,
            monsters: self.list(area, "monsters", |reader, entry| {
                Ok(ListedMonster {
                    identity: reader.identity(entry)?,
                    attitude: entry.optional("attitude")?,
                    top_row: entry.optional("top_row")?.unwrap_or(Chance::NEVER),
                })
            })?,
            objects: area.each("objects", |entry| {
                entry.read(|it| {
                    let class = it.look_up("of_class", |symbol| data.class_named(symbol))?;
                    Ok((ListedObject::read(data, it)?, class, self.squares(it, 1)?.pop()))
                })
            })?,
            gold: area.each("gold", |entry| {
                entry.read(|it| {
                    Ok((
                        it.optional("amount")?,
                        count_and_chance(it)?.0,
                        self.squares(it, 1)?.pop(),
                    ))
                })
            })?,
        })
    }

    fn shape(&mut self, area: &mut Fields) -> Read<Shape> {
        let kind_and_chance = |area: &mut Fields| {
            let kind = area.look_up("kind", |name| self.data.rooms.named(name))?;
            Read::Ok((
                kind.unwrap_or(self.data.rooms.ordinary),
                area.optional("chance")?.unwrap_or(Chance::CERTAIN),
            ))
        };
        match area.optional("ground")?.unwrap_or(GroundWord::Fixed) {
            GroundWord::Fixed => self.fixed(area),
            GroundWord::Cave if self.has_cave => Ok(Shape::Cave),
            GroundWord::Cave => Err(area.whole.error("the level has no `cave`")),
            GroundWord::Room => {
                let ((kind, chance), size) =
                    (kind_and_chance(area)?, area.entry("size").map(read_size));
                if self.data.rooms.all[kind].shop.is_some() {
                    return Err(area.whole.error("a shop must be a hall or an inner room"));
                }
                Ok(Shape::Room {
                    kind,
                    chance,
                    size: size.transpose()?,
                    is_centred: area.or_default("centred")?,
                })
            }
            GroundWord::Inner => {
                let (kind, chance) = kind_and_chance(area)?;
                let [width, height] = read_size(area.needed("size")?)?;
                let door = area.optional("door")?.map(|side| match side {
                    Side::North => [0, -1],
                    Side::South => [0, height],
                    Side::East => [width, 0],
                    Side::West => [-1, 0],
                });
                let plan = HallPlan { size: [width, height], door, ..HallPlan::default() };
                Ok(Shape::Inner { hall: area.whole.check(self.lay_hall(kind, plan))?, chance })
            }
        }
    }

    fn fixed(&mut self, area: &mut Fields) -> Read<Shape> {
        let halls = area.each("halls", |hall| hall.read(|hall| self.hall(hall)))?;
        let (floor, runway) =
            (area.within("floor", 1..=COLUMNS * ROWS)?, area.or_default::<u16>("runway")?);
        let dry = area.whole.check(self.scratch.dry(floor as usize, runway.into()))?;
        let mut others = Vec::new();
        for (field, terrain) in
            [("water", Terrain::Pool), ("lava", Terrain::Lava), ("stone", Terrain::Stone)]
        {
            if let squares @ 1.. = area.or_default::<u16>(field)? {
                others.push(area.whole.check(self.scratch.block(squares.into(), terrain))?);
            }
        }
        Ok(Shape::Fixed { dry, others, halls })
    }

    fn hall(&mut self, hall: &mut Fields) -> Read<DescribedHall> {
        let kind = hall.needed("kind")?.look_up(|name| self.data.rooms.named(name))?;
        let shape = match (hall.entry("size"), hall.optional::<u16>("squares")?) {
            (Some(size), None) => {
                let (size, missing) =
                    (size.array::<u8, 2>()?.map(i32::from), hall.or_default("missing")?);
                HallPlan { size, missing, ..HallPlan::default() }
            }
            (None, Some(squares)) => HallPlan::of_squares(squares),
            _ => return Err(hall.whole.error("a hall has either a size or a number of squares")),
        };
        let square = |at: &Entry| Ok(at.array::<i8, 2>()?.map(i32::from));
        let part = |part: &Entry| {
            let [left, top, width, height] = part.array::<i8, 4>()?.map(i32::from);
            Ok(Rect::sized(left, top, width, height))
        };
        let plan = HallPlan {
            door: hall.entry("door").map(square).transpose()?,
            other_door: hall.entry("or_door").map(square).transpose()?,
            cut: hall.entry("cut").map(part).transpose()?,
            beyond: hall.each("beyond", part)?,
            irregular: hall.or_default("irregular")?,
            enthroned: hall.or_default("enthroned")?,
            surrounded: hall.or_default("surrounded")?,
            ..shape
        };
        hall.whole.check(self.lay_hall(kind, plan))
    }

    fn lay_hall(&mut self, kind: RoomId, plan: HallPlan) -> Result<DescribedHall, String> {
        let shop = self.data.rooms.all[kind].shop.as_ref();
        if shop.is_some() && (plan.door.is_none() || plan.other_door.is_some()) {
            return Err("a shop needs a door, and just one".to_owned());
        }
        let (hall, mut stocked) = self.scratch.hall(&plan)?;
        let other_way = plan.other_door.map(|door| self.scratch.with_door(hall, door));
        // The Black Market keeps its first column clear too (`stock_blkmar`).
        stocked
            .retain(|spot| shop.is_none_or(|shop| !shop.is_market) || spot.x() > hall.floor.left);
        Ok(DescribedHall { kind, hall, stocked, other_way: other_way.transpose()? })
    }

    /// A list of things that each have a square to themselves.
    fn list<T>(
        &mut self,
        area: &mut Fields,
        name: &'static str,
        read: impl Fn(&Self, &mut Fields) -> Read<T>,
    ) -> Read<Vec<Inventoried<T>>> {
        let mut listed = |entry: &mut Fields| {
            let (what, (count, chance)) = (read(self, entry)?, count_and_chance(entry)?);
            let squares = self.squares(entry, *count.range().end() as usize)?;
            if !squares.is_empty() && count.constant().is_none() {
                return Err(entry.whole.error("with `at` or `hall`, the count must be one number"));
            }
            Ok(Inventoried { what, count, chance, squares })
        };
        area.each(name, |entry| entry.read(&mut listed))
    }

    fn squares(&mut self, entry: &mut Fields, count: usize) -> Read<Vec<Spot>> {
        let standing = match (entry.optional("at")?, entry.optional::<u8>("hall")?) {
            (None, None) => return Ok(Vec::new()),
            (Some(footing), None) => Placing::At(footing),
            (None, Some(number)) => Placing::InHall(number),
            (Some(_), Some(_)) => return Err(entry.whole.error("give `at` or `hall`, not both")),
        };
        entry.whole.check(self.scratch.claim(standing, count))
    }

    fn identity(&self, entry: &mut Fields) -> Read<LevelIdentity> {
        let named = |names: &Entry| names.look_up_each(|name| self.data.species_named(name));
        let species = entry.entry("name").map(named).transpose()?;
        let class = entry.look_up("class", |symbol| self.data.class_named(symbol))?;
        let shuffled = entry.entry("shuffled").map(|at| at.within(1..=self.classes as i32));
        match (species, class, shuffled.transpose()?) {
            (None, None, None) => Ok(LevelIdentity::Random),
            (Some(species), None, None) => Ok(LevelIdentity::Species(species)),
            (None, Some(class), None) => Ok(LevelIdentity::Class(class)),
            (None, None, Some(position)) => Ok(LevelIdentity::Shuffled(position as usize - 1)),
            _ => Err(entry.whole.error("give only one of `name`, `class` and `shuffled`")),
        }
    }
}

fn read_priest(priest: &mut Fields) -> Read<Priest> {
    Ok(Priest {
        faith: priest.optional("align")?.unwrap_or(Faith::Any),
        is_high: priest.or_default("high")?,
        has_amulet: priest.or_default("amulet")?,
    })
}

fn read_size(entry: &Entry) -> Read<[i32; 2]> {
    let [width, height] = entry.array::<u8, 2>()?.map(i32::from);
    let fits = (1..=LONGEST_WALL).contains(&width) && (1..ROWS - 4).contains(&height);
    entry.check(fits.then_some([width, height]).ok_or("this size does not fit on the map"))
}
