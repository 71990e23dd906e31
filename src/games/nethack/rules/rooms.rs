//! What an ordinary level's rooms and corridors hold (`makelevel`).

use super::recipe::*;
use super::{Asker, LevelRules, MonsterSpec, Seek, Who};
use crate::games::nethack::data::{GraveGold, ObjectSpec, RogueDoors, Sleeper};
use crate::games::nethack::dungeon::Region;
use crate::games::nethack::map::{Terrain, Trap};
use crate::model::{Buc, Details, RoomId};
use crate::random::{Chance, DiceRoll, Weighted};
use std::sync::Arc;

impl LevelRules {
    pub fn ordinary_room(&self) -> Recipe {
        let odds = self.data.rules.room;
        let trap = Chance::one_in((8 - self.level.difficulty / 6).max(2));
        let fixture = |terrain| feature(terrain, Seek::AwayFromDoors);
        let furniture = all([
            chance(odds.fountain, fixture(Terrain::Fountain)),
            chance(
                odds.sink,
                all([fixture(Terrain::Sink), chance(odds.toilet, fixture(Terrain::Toilet))]),
            ),
            chance(odds.altar, fixture(Terrain::Altar)),
            one_in((80 - 2 * self.level.depth.get()).max(2), self.grave()),
            chance(odds.statue, named(self.data.ids.statue)),
            by_rooms(|rooms| Chance::one_in(rooms * 5 / 2), self.random_box()),
        ]);
        all([
            chance(odds.monster, self.sleeping_monster()),
            streak(trap, trap, self.random_trap(Seek::Free)),
            chance(odds.gold, self.gold_heap()),
            if self.level.region == Region::RogueLevel { nothing() } else { furniture },
            streak(odds.object, odds.another_object, random_object()),
        ])
    }

    /// A giant spider gets a web.
    fn sleeping_monster(&self) -> Recipe {
        let web = (self.data.ids.giant_spider, Box::new(bare_trap(Trap::Web, Seek::Free)));
        let is_alone = match self.data.rules.room.sleeper {
            Sleeper::WithGroup => false,
            Sleeper::Alone => true,
        };
        Recipe::Monster(MonsterSpec { is_alone, ..MonsterSpec::of(Who::Random) }, Some(web))
    }

    /// `mkgrave`.
    fn grave(&self) -> Recipe {
        let cursed = Details { buc: Some(Buc::Cursed), ..Details::default() };
        let savings = match self.data.rules.room.grave_gold {
            GraveGold::Heap => self.gold_heap(),
            // d20, and d5 for each point of difficulty, all by one roll.
            GraveGold::Buried => buried(evenly((1..=5).map(|roll| {
                let least = roll * self.level.difficulty;
                gold(DiceRoll::between(least + 1, least + 20))
            }))),
        };
        let goods = all([
            one_in(3, savings),
            one_in(10, named(self.data.ids.bell)),
            buried(between(0, 4, object(ObjectSpec::random().with(cursed)))),
        ]);
        Recipe::Feature(Terrain::Grave, Seek::AwayFromDoors, Box::new(goods))
    }

    fn random_box(&self) -> Recipe {
        either(
            self.data.rules.room.chest,
            named(self.data.ids.chest),
            named(self.data.ids.large_box),
        )
    }

    /// One closed door in 25 is trapped, and deep down a fifth of those are mimics (`dosdoor`).
    pub fn closed_door(&self) -> Recipe {
        match (self.level.region, self.data.rules.map.rogue_doors) {
            _ if self.level.difficulty < 9 => nothing(),
            (Region::RogueLevel, RogueDoors::Empty) => nothing(),
            (_, RogueDoors::Empty | RogueDoors::MayBeMimics) => one_in(25, one_in(5, self.mimic())),
        }
    }

    pub(super) fn mimic(&self) -> Recipe {
        monster(MonsterSpec::of(self.of_class('m')))
    }

    pub(super) fn of_class(&self, symbol: char) -> Who {
        Who::Class(Arc::new(self.class_draw(symbol, Asker::Rule)))
    }

    /// What `dig_corridor` leaves.
    pub fn corridor_boulder(&self) -> Recipe {
        named(self.data.ids.boulder)
    }

    /// Each of a vault's four squares (`fill_room`).
    pub fn vault_square(&self) -> Recipe {
        gold(DiceRoll::between(51, 50 + 100 * self.level.depth.get()))
    }

    /// The chance that a level above Medusa tries for a shop, in place of any other special room.
    pub fn shop_chance(&self) -> Chance {
        if self.level.depth.get() > 1 {
            Chance::of(3, self.level.depth.get())
        } else {
            Chance::NEVER
        }
    }

    /// For each chain of `rooms.toml`, the room that it tries: the first whose roll passes.
    pub fn special_rooms(&self) -> Vec<Weighted<Option<RoomId>>> {
        let tables = self.data.rooms.chains.iter().map(|chain| {
            let rolls = chain.iter().filter(|roll| self.level.depth >= roll.from);
            Weighted::first_to_pass(
                &Vec::from_iter(rolls.map(|roll| (Some(roll.room), roll.chance))),
                None,
            )
        });
        tables.collect()
    }
}
