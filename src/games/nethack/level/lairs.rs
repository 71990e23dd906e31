//! Special rooms other than shops: those full of monsters (`fill_zoo`), temples and swamps.

use super::Builder;
use super::fittings::Fittings;
use super::map::{DIRECTIONS, Mark, Rect, Spot};
use super::room_kinds::{Dwellers, Lair};
use super::rooms::{Room, Stairs};
use super::terrain::{DOORS, Terrain, WALKABLE};
use crate::games::nethack::edition::Edition;
use crate::games::nethack::make::{ClassDraw, Region, Shrine};
use crate::games::nethack::stock::Trait;
use crate::model::{MonsterId, Place, RoomId};

/// A room that is to be filled.
#[derive(Clone, Copy, Debug)]
pub struct Hall {
    pub kind: RoomId,
    pub floor: Rect,
    pub door: Option<Spot>,
    /// Whether only the squares that touch the door stay bare, rather than its whole row.
    pub irregular: bool,
    /// Whether its throne is already built.
    pub enthroned: bool,
}

impl Hall {
    pub fn of(room: &Room) -> Self {
        Self {
            kind: room.kind,
            floor: room.floor,
            door: (room.doors > 0).then_some(room.first_door),
            irregular: false,
            enthroned: false,
        }
    }

    /// The squares that stay bare: the row by the door, or just those that touch it.
    #[inline]
    fn bare(&self) -> Rect {
        let Some(door) = self.door else { return Rect::sized(0, 0, 0, 0) };
        let near = Rect::sized(door.x(), door.y(), 1, 1).grown(1);
        match self.floor {
            _ if self.irregular => near,
            Rect { top, bottom, .. } if (top..=bottom).contains(&door.y()) => {
                Rect { top, bottom, ..near }
            }
            Rect { left, right, .. } => Rect { left, right, ..near },
        }
    }

    /// The squares of its rectangle that are not bare.
    #[inline]
    pub fn stocked(&self) -> impl Iterator<Item = Spot> + use<> {
        let bare = self.bare();
        self.floor.spots().filter(move |&spot| !bare.has(spot))
    }

    pub fn inside_door(&self) -> Option<Spot> {
        let Rect { left, top, right, bottom } = self.floor;
        self.door.map(|door| Spot::at(door.x().clamp(left, right), door.y().clamp(top, bottom)))
    }
}

impl Builder<'_> {
    pub(super) fn random_lair(&mut self, kind: RoomId) {
        if kind == self.lore.rooms.swamp {
            return self.swamps();
        }
        let Some(room) = self.pick_room(self.lore.rooms.all[kind].secluded) else { return };
        self.rooms[room].kind = kind;
        let hall = Hall::of(&self.rooms[room]);
        if kind == self.lore.rooms.temple {
            let Rect { left, top, right, bottom } = hall.floor;
            let altar = Spot::at((left + right) / 2, (top + bottom) / 2);
            self.build(altar, Terrain::Altar);
            self.occupy(altar.step(1, 0), '@');
            self.random_priest();
        }
        self.fill_hall(&hall, true);
    }

    pub(super) fn preview_lair(&mut self, kind: RoomId, largest: i32) {
        if kind == self.lore.rooms.temple {
            self.random_priest();
        }
        if let Some(lair) = &self.lore.rooms.all[kind].lair {
            self.lair(lair, self.fittings(kind), (2..largest).map(|_| Spot::default()), None);
        }
    }

    fn random_priest(&mut self) {
        let coaligned = self.maker.dice.one_in(3);
        self.maker.temple_priest(Shrine { coaligned, high: false, sanctum: false });
    }

    /// Goes round the rooms from a random one, and favours those with one door (`pick_room`).
    fn pick_room(&mut self, secluded: bool) -> Option<usize> {
        let (count, ordinary) = (self.rooms.len(), self.lore.rooms.ordinary);
        let needs_one_door = secluded && self.maker.stock.edition == Edition::SlashEm;
        let first = self.dice.below(count as i32) as usize;
        (first..first + count).map(|index| index % count).find(|&index| {
            let (room, mut hand) = (self.rooms[index], self.dice.handful());
            let stairs_allow = room
                .stairs
                .is_none_or(|stairs| stairs == Stairs::Down && !secluded && hand.one_in(3));
            room.kind == ordinary
                && stairs_allow
                && (room.doors == 1 || !needs_one_door && hand.one_in(5))
        })
    }

    /// Fills a shop or a lair. Any other kind of room stays as it is.
    pub(super) fn fill_hall(&mut self, hall: &Hall, has_keeper: bool) {
        let kind = &self.lore.rooms.all[hall.kind];
        if let Some(shop) = &kind.shop {
            self.stock_shop(shop, hall, has_keeper);
        }
        let Some(lair) = &kind.lair else { return };
        let mut squares = std::mem::take(&mut self.trail);
        squares.clear();
        squares.extend(hall.stocked().filter(|&spot| self.map[spot].terrain.is(WALKABLE)));
        let middle = Spot::at(
            hall.floor.left + hall.floor.width() / 2,
            hall.floor.top + hall.floor.height() / 2,
        );
        self.lair(lair, self.fittings(hall.kind), squares.iter().copied(), Some(middle));
        self.hoard_and_graves(lair, hall, &squares);
        self.trail = squares;
        if lair.throne {
            let throne = self.free_spot(|builder| builder.spot_in(hall.floor));
            throne
                .filter(|_| !hall.enthroned)
                .into_iter()
                .for_each(|spot| self.build(spot, Terrain::Throne));
            let amount = 10 + self.dice.below(50 * self.difficulty());
            self.maker.gold(amount, Place::Floor);
        }
    }

    /// The monsters and loot, which do not depend on the room's shape.
    fn lair(
        &mut self,
        lair: &Lair,
        fittings: &Fittings,
        squares: impl Iterator<Item = Spot>,
        middle: Option<Spot>,
    ) {
        if lair.throne {
            self.maker.object(self.lore.cast.chest, Place::Floor, false);
        }
        self.maker.graveyard |= matches!(lair.dwellers, Dwellers::Undead);
        let Fittings { loot, dwellers_matter, .. } = fittings;
        if !dwellers_matter && loot.is_empty() {
            return;
        }
        for spot in squares {
            loot.iter().for_each(|loot| loot.make(&mut self.maker, Place::Floor));
            if *dwellers_matter {
                let species = self.dweller(&lair.dwellers);
                self.monster_if_free(lair.queen.filter(|_| Some(spot) == middle).or(species), spot);
            }
        }
    }

    fn hoard_and_graves(&mut self, lair: &Lair, hall: &Hall, squares: &[Spot]) {
        let difficulty = self.difficulty();
        let mut hoard = lair.gold.map(|gold| gold * difficulty);
        for &spot in squares {
            // Heaps grow with the fourth power of the distance from the door, until the gold runs low.
            if let Some(left) = &mut hoard {
                let distance =
                    |door: Spot| (spot.x() - door.x()).pow(2) + (spot.y() - door.y()).pow(2);
                let heap = hall.door.map(|door| distance(door).pow(2)).filter(|heap| heap < left);
                let heap = heap.unwrap_or(5 * difficulty);
                *left -= heap;
                let amount = 10 + self.dice.below(heap);
                self.maker.gold(amount, Place::Floor);
            }
            let is_open =
                self.map[spot].terrain == Terrain::Floor && !self.map[spot].has(Mark::Trap);
            if lair.graves.is_some_and(|rarity| self.dice.one_in(rarity)) && is_open {
                self.build(spot, Terrain::Grave);
            }
        }
    }

    /// `None` stands for a random monster.
    fn dweller(&mut self, dwellers: &Dwellers) -> Option<MonsterId> {
        let (difficulty, dice) = (self.setting.tables.site.difficulty, &mut self.maker.dice);
        match dwellers {
            Dwellers::Random => None,
            Dwellers::Undead => self.undead(),
            Dwellers::Class(class) => self.maker.species_of_class(*class, ClassDraw::Usual),
            Dwellers::Any(all) => {
                Some(dice.pick(&all[..all.partition_point(|one| one.0 < difficulty)]).1)
            }
            Dwellers::Colony(all) => Some(all[(difficulty + self.birthday) as usize % all.len()]),
            Dwellers::Ranks(ranks) => {
                let roll = dice.below(60) + dice.below(3 * difficulty);
                self.dweller(&ranks.iter().find(|rank| roll > rank.0)?.1)
            }
            Dwellers::Soldiers => {
                let (roll, army) = (dice.die(80 + difficulty), &self.lore.cast.army);
                let rank = [80, 95, 99, 100].iter().position(|&bound| roll < bound);
                let species = rank.map_or_else(|| dice.pick(army), |rank| army[rank]);
                Some(species).filter(|&species| !self.maker.is_extinct(species))
            }
        }
    }

    /// `morguemon`.
    fn undead(&mut self) -> Option<MonsterId> {
        let (mut hand, site) = (self.maker.dice.handful(), self.setting.tables.site);
        let class = match (hand.below(100), hand.below(site.difficulty)) {
            (..10, 11..) if matches!(site.region, Region::Gehennom | Region::Plane(_)) => '&',
            (..10, 11..) => return self.lesser_demon(),
            (86.., 9..) => 'V',
            (..20, _) => return Some(self.lore.cast.ghost),
            (..40, _) => return Some(self.lore.cast.wraith),
            _ => 'Z',
        };
        self.maker.species_of_class(class, ClassDraw::Usual)
    }

    fn lesser_demon(&mut self) -> Option<MonsterId> {
        let all = &self.maker.stock.species;
        let mut draws = (0..20).filter_map(|_| self.maker.species_of_class('&', ClassDraw::Usual));
        draws.find(|&id| all[id].has(Trait::Demon) && !all[id].has(Trait::Lord | Trait::Prince))
    }

    /// Five tries at flooding a room, every other square (`mkswamp`).
    fn swamps(&mut self) {
        let (kinds, cast, mut has_eel) = (&self.lore.rooms, &self.lore.cast, false);
        for _ in 0..5 {
            let index = self.dice.below(self.rooms.len() as i32) as usize;
            let room = &mut self.rooms[index];
            if room.kind != kinds.ordinary || room.stairs.is_some() {
                continue;
            }
            room.kind = kinds.swamp;
            for spot in room.floor.spots() {
                let by_door = DIRECTIONS
                    .iter()
                    .any(|&(dx, dy)| self.map[spot.step(dx, dy)].terrain.is(DOORS));
                if by_door || self.is_taken(spot) {
                    continue;
                }
                let (is_pool, mut hand) = ((spot.x() + spot.y()) % 2 == 1, self.dice.handful());
                if is_pool {
                    self.map[spot].terrain = Terrain::Pool;
                }
                if is_pool && (hand.one_in(4) || !has_eel) {
                    let species = if hand.chance(4, 5) {
                        cast.giant_eel
                    } else {
                        cast.rarer_fish[hand.below(2) as usize]
                    };
                    self.monster_if_free(Some(species), spot);
                    has_eel = true;
                } else if !is_pool && hand.one_in(4) {
                    let species = self.maker.species_of_class('F', ClassDraw::Usual);
                    self.monster_if_free(species, spot);
                }
            }
        }
    }
}
