//! The level generator of NetHack and SLASH'EM.
//!
//! A [`Builder`] makes one level at a time. It rolls *what* is made with its maker's dice, and *where*
//! with dice of its own. Keeping the two apart is what lets `ordinary` look at a level's contents
//! before it has a map.

mod cast;
mod cave;
mod columns;
mod corridors;
mod digger;
mod doors;
mod fittings;
mod free_space;
mod furnish;
mod goods;
mod lairs;
mod map;
mod maze;
mod monsters;
mod niches;
mod ordinary;
mod ore;
mod rogue_level;
mod room_file;
mod room_kinds;
mod rooms;
mod setting;
mod shops;
mod sketch;
mod special;
mod terrain;
#[cfg(test)]
mod tests;
mod traps;

pub use setting::{Interest, Lore, Setting};

use super::make::Maker;
use super::plan::{Floor, Plan, Way};
use crate::model::{Depth, RoomId, Thing};
use crate::random::Dice;
use columns::Columns;
use fittings::Fittings;
use map::{Map, Spot};
use rooms::Room;
use setting::Blueprint;
use traps::Trap;

pub struct Builder<'t> {
    pub maker: Maker<'t>,
    /// For everything that depends on the map.
    pub dice: Dice,
    lore: &'static Lore,
    interest: Interest,
    setting: &'t Setting,
    situation: Situation,
    map: Box<Map>,
    rooms: Vec<Room>,
    /// The rooms that are not on the map proper.
    other_rooms: Vec<RoomId>,
    doors: u32,
    traps: Vec<(Spot, Trap)>,
    /// Squares that have held a fountain, an altar or the like.
    fixtures: Vec<Spot>,
    /// Squares in hand while a cave or maze is made.
    trail: Vec<Spot>,
    /// The rooms, which corridors must go round.
    blocked: Box<Columns>,
    /// The walls of each room, once the rooms are sorted.
    walls: [[doors::Wall; 4]; rooms::MOST_ROOMS],
    /// While this is set there is no map, and whatever is rolled finds a square.
    previewing: bool,
    /// Where monsters and objects are, if a map is to be drawn.
    glyphs: Option<Vec<(Spot, char)>>,
    /// With the difficulty, it decides which ants fill this game's antholes.
    birthday: i32,
}

/// What one game's plan says of the level in hand.
#[derive(Clone, Copy, Debug, Default)]
pub struct Situation {
    /// Its number within its branch.
    number: i32,
    link: Option<Way>,
    above_medusa: bool,
    /// Whether there is a level that a hole could lead to.
    has_level_below: bool,
    /// Whether a vault here would get the portal to Fort Ludios.
    pub offers_ludios: bool,
}

impl Situation {
    /// `over_sanctum` is the level of the vibrating square.
    pub fn new(floor: &Floor, plan: &Plan, over_sanctum: bool) -> Self {
        Self {
            number: floor.number.into(),
            link: floor.link.map(|link| link.way),
            above_medusa: floor.depth.is_some_and(|depth| depth < plan.medusa()),
            has_level_below: !floor.is_bottom && !over_sanctum,
            offers_ludios: false,
        }
    }
}

impl<'t> Builder<'t> {
    /// Only this allocates. Any of the question's settings will do to start with.
    pub fn new(
        dice: &mut Dice,
        lore: &'static Lore,
        interest: Interest,
        setting: &'t Setting,
    ) -> Self {
        Self {
            maker: Maker::new(dice.fork(), &setting.tables),
            dice: dice.fork(),
            lore,
            interest,
            setting,
            situation: Situation::default(),
            map: Box::default(),
            rooms: Vec::with_capacity(128),
            other_rooms: Vec::with_capacity(128),
            doors: 0,
            traps: Vec::with_capacity(512),
            fixtures: Vec::with_capacity(512),
            trail: Vec::with_capacity(2048),
            blocked: Box::default(),
            walls: Default::default(),
            previewing: false,
            glyphs: None,
            birthday: 0,
        }
    }

    pub fn begin_game(&mut self) {
        self.maker.begin_game();
        self.birthday = self.dice.below(12);
    }

    /// Makes a level, and leaves in the maker's list at least all that is wanted of it.
    pub fn make(&mut self, setting: &'t Setting, situation: Situation) {
        (self.setting, self.situation) = (setting, situation);
        self.maker.begin_level(&setting.tables);
        self.rooms.clear();
        self.other_rooms.clear();
        self.traps.clear();
        self.fixtures.clear();
        self.doors = 0;
        match setting.blueprint {
            Blueprint::Ordinary => self.ordinary_level(),
            Blueprint::Rogue => self.rogue_level(),
            Blueprint::Maze => self.maze_level(),
            Blueprint::Special(level) => self.special_level(level),
        }
        if self.interest.dungeon {
            self.list_dungeon();
        }
    }

    /// Whether the level just made has the portal to Fort Ludios.
    pub fn leads_to_ludios(&self) -> bool {
        self.situation.offers_ludios
            && self.rooms.last().is_some_and(|room| room.kind == self.lore.rooms.vault)
    }

    fn list_dungeon(&mut self) {
        let made = &mut self.maker.made;
        let rooms = self.rooms.iter().map(|room| room.kind).chain(self.other_rooms.iter().copied());
        made.extend(rooms.map(Thing::Room));
        made.extend(self.traps.iter().map(|&(_, trap)| Thing::Trap(trap.id())));
        let features = self.fixtures.iter().filter_map(|&spot| self.map[spot].terrain.feature());
        made.extend(features.map(Thing::Feature));
    }

    fn fittings(&self, kind: RoomId) -> &'t Fittings {
        let Setting { fittings, tables, monsters_matter, .. } = self.setting;
        fittings[kind]
            .get_or_init(|| Fittings::new(&self.lore.rooms.all[kind], tables, *monsters_matter))
    }

    fn depth(&self) -> Depth {
        self.setting.tables.site.depth
    }

    fn difficulty(&self) -> i32 {
        self.setting.tables.site.difficulty
    }
}
