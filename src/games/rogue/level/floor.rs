//! What one level holds.

use super::Descent;
use super::odds::{CELLS, Contents, DepthOdds, Quota};
use super::outline::{Cell, Outline};
use crate::games::rogue::AMULET_DEPTH;
use crate::games::rogue::data::Room;
use crate::games::rogue::loot::{Memory, gold_pile};
use crate::model::{Id, Item, ObjectId, Place, Thing, TrapId, Wants};
use crate::random::Dice;

const FEWEST_TREASURES: i32 = 2;
/// A treasure room's number of objects takes at most this many values.
const TREASURE_RANGE: i32 = 8;
/// A guard is left out when this many squares in a row already hold a monster.
const TRIES_AT_A_SQUARE: i32 = 11;
const MOST_TRAPS: i32 = 10;

/// Where on the level a thing is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Site {
    /// Rooms are numbered as they are made, which says nothing of their cells.
    Room(u8),
    Anywhere,
}

impl Site {
    /// Rooms are made alike, so the treasure room may as well be the first.
    pub const TREASURE_ROOM: Self = Self::Room(0);
}

/// Takes down what is made.
pub trait Notes {
    fn note(&mut self, thing: Thing, site: Site);

    /// The only room whose size affects the odds, and so the only one that is drawn here.
    fn treasure_room(&mut self, _: Outline) {}
}

impl Notes for Vec<Thing> {
    #[inline(always)]
    fn note(&mut self, thing: Thing, _: Site) {
        self.push(thing);
    }
}

/// For a level that is only passed through.
impl Notes for () {
    #[inline(always)]
    fn note(&mut self, _: Thing, _: Site) {}
}

/// What a question wants, and what that takes.
pub struct Interest {
    wants: Wants,
    gold: bool,
    monsters: bool,
    rooms: bool,
    traps: bool,
    pub each_room: bool,
}

impl Interest {
    pub fn new(wants: Wants, gold: ObjectId) -> Self {
        let gold = wants.includes(&Thing::Object(Item::plain(gold), Place::Floor));
        let (monsters, rooms, traps) = (wants.monsters.any(), wants.rooms.any(), wants.traps.any());
        Self { gold, monsters, rooms, traps, each_room: gold || monsters || rooms, wants }
    }
}

#[derive(Clone, Copy)]
pub struct Floor<'d> {
    pub descent: &'d Descent,
    pub odds: &'d DepthOdds,
    pub interest: &'d Interest,
}

impl Floor<'_> {
    /// The order matters: packs are made before the food counter rises, and the rest after.
    #[inline(always)]
    pub fn make(self, dice: &mut Dice, memory: &mut Memory, notes: &mut impl Notes) {
        let wants = &self.interest.wants;
        let quota = self.odds.quota.draw(dice);
        let (packs, squatter) = if quota.treasure_room || self.interest.each_room {
            self.rooms(dice, quota, notes)
        } else {
            (quota.packs, false)
        };
        for _ in 0..packs {
            self.object(dice, memory, Place::Carried, Site::Anywhere, notes);
        }
        memory.levels_without_food += 1;
        if quota.treasure_room {
            self.treasure_room(dice, memory, squatter, notes);
        }
        for _ in 0..quota.loose_objects {
            self.object(dice, memory, Place::Floor, Site::Anywhere, notes);
        }
        // The hero never takes it, so every level from here down has one.
        if self.depth() >= AMULET_DEPTH {
            self.report(Item::plain(self.descent.amulet), Place::Floor, Site::Anywhere, notes);
        }
        if self.interest.traps {
            self.traps(dice, notes);
        }
        if wants.levels {
            notes.note(Thing::Level(self.descent.level), Site::Anywhere);
        }
    }

    fn depth(self) -> i32 {
        self.odds.depth.get()
    }

    #[inline(always)]
    fn object(
        self,
        dice: &mut Dice,
        memory: &mut Memory,
        place: Place,
        site: Site,
        notes: &mut impl Notes,
    ) {
        self.report(self.descent.loot.make(dice, memory), place, site, notes);
    }

    #[inline(always)]
    fn report(self, item: Item, place: Place, site: Site, notes: &mut impl Notes) {
        if self.interest.wants.includes(&Thing::Object(item, place)) {
            notes.note(Thing::Object(item, place), site);
        }
    }

    /// Returns how many monsters need a pack, and whether the first room has a monster.
    fn rooms(self, dice: &mut Dice, quota: Quota, notes: &mut impl Notes) -> (u8, bool) {
        let (mut packs, mut squatter) = (0, false);
        for site in (0..quota.rooms).map(Site::Room) {
            let Contents { gold, monster, pack } = self.odds.contents.draw(dice);
            packs += u8::from(pack);
            squatter |= site == Site::TREASURE_ROOM && monster.is_some();
            if self.interest.gold && gold {
                let (least, most) = gold_pile(self.depth()).into_inner();
                let quantity = dice.between(least, most) as u32;
                let pile = Item { quantity, ..Item::plain(self.descent.gold) };
                notes.note(Thing::Object(pile, Place::Floor), site);
            }
            if let (true, Some(monster)) = (self.interest.monsters, monster) {
                notes.note(Thing::monster(monster), site);
            }
        }
        if self.interest.rooms {
            self.name_rooms(dice, quota, notes);
        }
        (packs, squatter)
    }

    fn name_rooms(self, dice: &mut Dice, quota: Quota, notes: &mut impl Notes) {
        for site in (0..quota.rooms).map(Site::Room) {
            let treasure = quota.treasure_room && site == Site::TREASURE_ROOM;
            notes.note(if treasure { Room::Treasure } else { Room::Ordinary }.into(), site);
            if dice.chance(self.depth() - 1, 10) {
                notes.note(Room::Dark.into(), site);
            }
        }
        for _ in quota.rooms..CELLS {
            notes.note(Room::Gone.into(), Site::Anywhere);
        }
    }

    /// `treas_room`. A `squatter` is the monster that the room already had.
    fn treasure_room(
        self,
        dice: &mut Dice,
        memory: &mut Memory,
        squatter: bool,
        notes: &mut impl Notes,
    ) {
        let cell = Cell(dice.below(CELLS.into()) as u8);
        let outline = Outline::new(dice, cell);
        notes.treasure_room(outline);
        let area = outline.floor_area();
        let mut some =
            || FEWEST_TREASURES + dice.below(TREASURE_RANGE.min(area - FEWEST_TREASURES));
        let objects = some();
        let guards = some().max(objects + 2).min(area);
        for _ in 0..objects {
            self.object(dice, memory, Place::Floor, Site::TREASURE_ROOM, notes);
        }
        let mut taken = i32::from(squatter);
        for _ in 0..guards {
            if (0..TRIES_AT_A_SQUARE).all(|_| dice.chance(taken, area)) {
                continue;
            }
            taken += 1;
            let (monster, pack) = self.odds.guards.draw(dice);
            if self.interest.monsters {
                notes.note(Thing::monster(monster), Site::TREASURE_ROOM);
            }
            if pack {
                self.object(dice, memory, Place::Carried, Site::TREASURE_ROOM, notes);
            }
        }
    }

    fn traps(self, dice: &mut Dice, notes: &mut impl Notes) {
        if !dice.chance(self.depth(), 10) {
            return;
        }
        let kinds = self.descent.data.catalog.traps.len() as i32;
        for _ in 0..dice.die(self.depth() / 4).min(MOST_TRAPS) {
            notes.note(Thing::Trap(TrapId::at(dice.below(kinds) as usize)), Site::Anywhere);
        }
    }
}
