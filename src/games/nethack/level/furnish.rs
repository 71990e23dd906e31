//! What an ordinary room holds.

use super::Builder;
use super::cast::Cast;
use super::map::{Rect, Spot};
use super::terrain::{FURNITURE, Terrain};
use super::traps::Trap;
use crate::games::nethack::edition::Edition;
use crate::games::nethack::make::{MonsterInterest, Region, Tables};
use crate::model::{Buc, Item, MonsterId, Place};
use crate::random::{Odds, Weighted};
use enumset::{EnumSet, EnumSetType};

/// The things that a room rolls for, each apart from the others, in the order that they are made.
#[derive(Debug, EnumSetType)]
#[enumset(repr = "u8")]
enum Piece {
    Monster,
    Traps,
    Grave,
    Statue,
    Objects,
}

/// A room's odds at one site, with what cannot change the answer sifted out beforehand.
pub struct Furnishing {
    pieces: Weighted<EnumSet<Piece>>,
    /// The spiders and snakes, if no other monster matters.
    hiders: Option<Weighted<MonsterId>>,
    traps: Option<Weighted<Trap>>,
    another_trap: Odds,
    another_object: Odds,
    /// Whether it gets more than the Rogue level's rooms do.
    is_lavish: bool,
}

/// A run of things starts with chance `first` and goes on with chance `further`. Of those that are
/// kept, each with chance `share`, the run is of the same kind; these are its two chances.
fn sifted_run(first: f64, further: f64, share: f64) -> (f64, f64) {
    let next_is_kept = share / (1.0 - further * (1.0 - share));
    (first * next_is_kept, further * next_is_kept)
}

impl Furnishing {
    /// With `is_narrow`, nothing but objects is wanted.
    pub fn new(tables: &Tables, cast: &Cast, is_narrow: bool) -> Self {
        let (site, one_in) = (tables.site, |n: i32| 1.0 / f64::from(n.max(2)));
        let is_lavish = site.region != Region::RogueLevel;
        let (hiders, monster_share) = match tables.monster_interest(Place::Floor) {
            MonsterInterest::None if is_narrow => (None, 0.0),
            MonsterInterest::Hiders if is_narrow => sift(tables.species_weights(), |species| {
                tables.stock.species[species].lies_on_an_object()
            }),
            _ => (None, 1.0),
        };
        let (traps, trap_share) = sift(Trap::weights(site), |trap| !is_narrow || trap.has_bait());
        let trap = one_in(8 - site.difficulty / 6);
        let trap = sifted_run(trap, trap, trap_share);
        let (first, further) = match tables.stock.edition {
            Edition::NetHack => (3, 5),
            Edition::SlashEm => (5, 4),
        };
        let object = sifted_run(one_in(first), one_in(further), tables.random_share(Place::Floor));
        let grave_matters =
            tables.objects_matter(Place::Buried) || tables.object_matters(cast.bell, Place::Floor);
        let chance = |piece| match piece {
            Piece::Monster => one_in(3) * monster_share,
            Piece::Traps => trap.0,
            Piece::Grave if is_lavish && (grave_matters || !is_narrow) => {
                one_in(80 - 2 * site.depth.get())
            }
            Piece::Statue if is_lavish && tables.object_matters(cast.statue, Place::Floor) => {
                one_in(20)
            }
            Piece::Grave | Piece::Statue => 0.0,
            Piece::Objects => object.0,
        };
        let sets =
            (0..=EnumSet::<Piece>::all().as_repr()).map(EnumSet::<Piece>::from_repr).map(|set| {
                let (present, absent) =
                    (set.iter().map(chance), (!set).iter().map(|piece| 1.0 - chance(piece)));
                (set, present.chain(absent).product::<f64>())
            });
        Self {
            pieces: Weighted::new(sets).expect("the chances add up to 1"),
            hiders,
            traps,
            another_trap: Odds::new(trap.1),
            another_object: Odds::new(object.1),
            is_lavish,
        }
    }
}

/// The entries that are kept, and their share of the weight.
fn sift<T: Copy>(entries: Vec<(T, u32)>, keep: impl Fn(T) -> bool) -> (Option<Weighted<T>>, f64) {
    let kept: Vec<_> = entries.iter().copied().filter(|entry| keep(entry.0)).collect();
    let total = |entries: &[(T, u32)]| f64::from(entries.iter().map(|entry| entry.1).sum::<u32>());
    let share = total(&kept) / total(&entries).max(1.0);
    (Weighted::new(kept), share)
}

impl Builder<'_> {
    /// The first `count` rooms. A preview may ask for more than have been placed.
    pub(super) fn furnish_rooms(&mut self, count: usize) {
        let furnishing = &self.setting.furnishing;
        for index in 0..count {
            let pieces = furnishing.pieces.draw(&mut self.maker.dice);
            // A box's odds fall with the number of rooms, and a level with this room has so many.
            let rarity = box_rarity((index + 1).max(3));
            let has_box = self.maker.dice.one_in(rarity) & furnishing.is_lavish;
            if self.previewing && pieces.is_empty() && !has_box {
                continue;
            }
            self.furnish_room(index, pieces, has_box.then_some(rarity));
        }
    }

    #[inline(never)]
    fn furnish_room(&mut self, index: usize, pieces: EnumSet<Piece>, box_rolled_at: Option<i32>) {
        let room = self.rooms.get(index).filter(|_| !self.previewing);
        let floor = room.map_or(Rect::default(), |room| room.floor);
        let furnish = |builder: &mut Self| {
            builder.furnish(floor, pieces);
            if let Some(rolled) = box_rolled_at {
                builder.random_box(floor, rolled, box_rarity(builder.rooms.len()));
            }
        };
        match room.is_some_and(|room| room.kind != self.lore.rooms.ordinary) {
            true => self.in_vain(furnish),
            false => furnish(self),
        }
    }

    #[inline]
    fn furnish(&mut self, floor: Rect, pieces: EnumSet<Piece>) {
        let furnishing = &self.setting.furnishing;
        if pieces.contains(Piece::Monster) {
            self.room_monster(floor);
        }
        let mut another = pieces.contains(Piece::Traps);
        while let Some(traps) = furnishing.traps.as_ref().filter(|_| another) {
            let trap = traps.draw(&mut self.maker.dice);
            self.place_trap(trap, |builder| builder.spot_in(floor));
            another = self.maker.dice.happens(furnishing.another_trap);
        }
        if self.interest.map {
            self.plumbing_and_gold(floor);
        }
        if pieces.contains(Piece::Grave) {
            self.grave(floor);
        }
        if pieces.contains(Piece::Statue) {
            self.in_room(floor, |builder| {
                builder.maker.object(builder.lore.cast.statue, Place::Floor, false)
            });
        }
        let mut another = pieces.contains(Piece::Objects);
        while another {
            self.in_room(floor, |builder| builder.maker.sifted_object(Place::Floor, true));
            another = self.maker.dice.happens(furnishing.another_object);
        }
    }

    #[inline(always)]
    fn in_room(&mut self, floor: Rect, make: impl FnOnce(&mut Self)) {
        let mark = self.maker.mark();
        make(self);
        self.sketch_since(mark, |builder| floor.random_spot(&mut builder.dice));
    }

    #[inline]
    fn room_monster(&mut self, floor: Rect) {
        let spot = self.spot_in(floor);
        let made = self.random_monster(spot, self.setting.furnishing.hiders.as_ref());
        if made == Some(self.lore.cast.giant_spider)
            && !self.previewing
            && !self.map[spot].is_occupied()
        {
            self.set_trap(spot, Trap::Web);
        }
    }

    /// The things that no narrow question is about.
    #[inline]
    fn plumbing_and_gold(&mut self, floor: Rect) {
        let mut hand = self.dice.handful();
        if hand.one_in(3) {
            self.in_room(floor, |builder| builder.maker.random_gold(Place::Floor));
        }
        let (fountain, sink, altar) = (hand.one_in(10), hand.one_in(60), hand.one_in(60));
        if (fountain | sink | altar) && self.setting.furnishing.is_lavish {
            let toilet = sink && hand.one_in(3) && self.maker.stock.edition == Edition::SlashEm;
            let wanted = [fountain, sink, toilet, altar];
            let fixtures = [Terrain::Fountain, Terrain::Sink, Terrain::Toilet, Terrain::Altar];
            for (fixture, _) in fixtures.into_iter().zip(wanted).filter(|pair| pair.1) {
                self.fixture(floor, fixture);
            }
        }
    }

    fn fixture(&mut self, floor: Rect, fixture: Terrain) -> Option<Spot> {
        let suits = |builder: &Self, spot| {
            !builder.map[spot].is_occupied() && !builder.map.is_by_door(spot)
        };
        let spot = self.spot_where(|builder| builder.spot_in(floor), suits)?;
        self.build(spot, fixture);
        Some(spot)
    }

    pub(super) fn build(&mut self, spot: Spot, fixture: Terrain) {
        if !self.map[spot].terrain.is(FURNITURE - Terrain::Stairs) {
            self.fixtures.push(spot);
        }
        self.map[spot].terrain = fixture;
    }

    #[cold]
    fn grave(&mut self, floor: Rect) {
        let (mark, mut hand) = (self.maker.mark(), self.maker.dice.handful());
        if hand.one_in(3) {
            self.maker.random_gold(Place::Floor);
        }
        if hand.one_in(10) {
            self.maker.object(self.lore.cast.bell, Place::Floor, false);
        }
        for _ in 0..hand.below(5) {
            let item = self.maker.roll_random(true);
            self.maker.put(Item { buc: Buc::Cursed, ..item }, Place::Buried);
        }
        if !self.previewing && self.fixture(floor, Terrain::Grave).is_none() {
            self.maker.rewind(mark);
        }
    }

    /// It was rolled at one in `rolled`, but the level's odds are one in `rarity`.
    fn random_box(&mut self, floor: Rect, rolled: i32, rarity: i32) {
        let (cast, mut hand) = (&self.lore.cast, self.maker.dice.handful());
        // The kind comes first, so that it is the same whatever the odds.
        let kind = if hand.one_in(3) { cast.chest } else { cast.large_box };
        let is_kept = hand.chance(rolled, rarity.max(rolled));
        let make = |builder: &mut Self| builder.maker.object(kind, Place::Floor, false);
        if is_kept { self.in_room(floor, make) } else { self.in_vain(make) }
    }
}

fn box_rarity(rooms: usize) -> i32 {
    rooms as i32 * 5 / 2
}
