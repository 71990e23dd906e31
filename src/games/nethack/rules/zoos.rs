//! Special rooms other than shops: those full of monsters (`fill_zoo`), temples and swamps.

use super::recipe::*;
use super::{Asker, Faith, GoldAmount, LevelRules, Maker, MonsterSpec, Post, Premises, Seek, Who};
use crate::games::nethack::data::rooms::{Dwellers, Zoo};
use crate::games::nethack::data::{Making, NoDemon};
use crate::games::nethack::dungeon::Region;
use crate::games::nethack::map::{Spot, Terrain};
use crate::model::{MonsterId, RoomId};
use crate::random::{Chance, DiceRoll, Distribution};
use std::sync::Arc;

/// What fills a special room. The squares by its door are left out.
pub struct RoomRecipes {
    pub once: Recipe,
    pub each_square: Recipe,
}

fn dweller(who: Who) -> Recipe {
    monster(MonsterSpec::of(who))
}

fn species(id: MonsterId) -> Recipe {
    dweller(Who::Species(id))
}

impl LevelRules {
    /// Any kind of room but a shop or a zoo stays as it is.
    pub fn special_room(&self, kind: RoomId, premises: Premises) -> RoomRecipes {
        let facts = &self.data.rooms.all[kind];
        match (&facts.shop, &facts.zoo) {
            (Some(shop), _) => self.shop(shop, premises),
            (None, Some(zoo)) => self.zoo(zoo),
            (None, None) => RoomRecipes { once: nothing(), each_square: nothing() },
        }
    }

    /// The temple of an ordinary level (`mktemple`).
    pub fn temple(&self) -> RoomRecipes {
        let priest =
            self.priest(self.data.ids.aligned_priest, Faith::Any, None, Seek::BesideShrine);
        RoomRecipes {
            once: all([feature(Terrain::Altar, Seek::Shrine), priest]),
            each_square: nothing(),
        }
    }

    fn zoo(&self, zoo: &Zoo) -> RoomRecipes {
        let queen =
            zoo.queen.map(|queen| monster(MonsterSpec::of(Who::Species(queen)).at(Seek::Middle)));
        let throne = zoo.has_throne.then(|| {
            let throne = Recipe::Feature(Terrain::Throne, Seek::Throne, Box::new(self.ruler(zoo)));
            all([throne, self.coffers(zoo)])
        });
        let each_square = all([
            self.dweller_of(&zoo.dwellers).tempered(zoo.attitude),
            all(zoo.loot.iter().map(listed)),
            all(zoo.gold.map(|_| Recipe::Gold(GoldAmount::Hoard))),
            chance(zoo.graves, feature(Terrain::Grave, Seek::Free)),
        ]);
        RoomRecipes { once: all(queen.into_iter().chain(throne)), each_square }
    }

    /// `mk_zoo_thronemon`.
    fn ruler(&self, zoo: &Zoo) -> Recipe {
        let roll = Distribution::even(1..=self.level.difficulty.max(1));
        let ruler_of = |roll| zoo.rulers.iter().position(|ruler| roll > ruler.0);
        let post = Some(Post { carries: zoo.ruler_has, ..Post::default() });
        let rulers = zoo.rulers.iter().enumerate().map(|(at, ruler)| {
            let spec = MonsterSpec { post, ..MonsterSpec::of(Who::Species(ruler.1)) };
            (roll.chance(|roll| ruler_of(roll) == Some(at)), monster(spec))
        });
        Recipe::OneOf(rulers.collect()).tempered(zoo.attitude)
    }

    fn coffers(&self, zoo: &Zoo) -> Recipe {
        let gold = gold(DiceRoll::between(10, 9 + 50 * self.level.difficulty));
        let chest = self.data.ids.chest;
        match self.data.objects[chest].holds.as_ref().filter(|_| zoo.has_gold_in_chest) {
            Some(holds) => self.container_with(chest, holds, &Making::default(), &gold),
            None => all([gold, named(chest)]),
        }
    }

    fn dweller_of(&self, dwellers: &Dwellers) -> Recipe {
        let difficulty = self.level.difficulty;
        match dwellers {
            Dwellers::Random => dweller(Who::Random),
            Dwellers::Undead => self.undead(),
            Dwellers::Soldiers(strays) => self.soldier(strays),
            Dwellers::Class(symbol) => dweller(self.of_class(*symbol)),
            Dwellers::Any(all) => {
                evenly(all.iter().filter(|it| it.0 < difficulty).map(|it| species(it.1)))
            }
            Dwellers::Colony(all) => dweller(Who::Colony(all[..].into())),
            // `courtmon`.
            Dwellers::Ranks(ranks) => {
                let roll =
                    Distribution::even(0..=59).plus(&Distribution::even(0..=3 * difficulty - 1));
                let rank_of = |roll| ranks.iter().position(|rank| roll > rank.0);
                let ranks = ranks.iter().enumerate();
                weighted(ranks.map(|(at, rank)| {
                    (roll.chance(|roll| rank_of(roll) == Some(at)), self.dweller_of(&rank.1))
                }))
            }
        }
    }

    /// A die of 80 plus the difficulty picks the rank, and from 100 up any will do (`squadmon`).
    fn soldier(&self, strays: &[MonsterId]) -> Recipe {
        let ids = &self.data.ids;
        let roll = Distribution::even(1..=80 + self.level.difficulty);
        let any = roll.chance(|roll| roll >= 100) / (4 + strays.len()) as f64;
        let ranks = [
            (1..80, ids.soldier),
            (80..95, ids.sergeant),
            (95..99, ids.lieutenant),
            (99..100, ids.captain),
        ];
        let ranks = ranks.map(|(rolls, rank)| (roll.chance(|roll| rolls.contains(&roll)), rank));
        let all = ranks.into_iter().chain(strays.iter().map(|&stray| (0.0, stray)));
        weighted(all.map(|(own, species)| (own + any, dweller(Who::UnlessExtinct(species)))))
    }

    /// A demon or a vampire needs a roll below the difficulty to come up high (`morguemon`).
    fn undead(&self) -> Recipe {
        let (ids, LevelRules { level, .. }) = (&self.data.ids, self);
        let above = |roll: i32| Chance::of(level.difficulty - 1 - roll, level.difficulty);
        let demon = match level.region == Region::Gehennom || level.region.is_plane() {
            true => self.of_class('&'),
            false => Who::LesserDemon {
                class: Arc::new(self.class_draw('&', Asker::Rule)),
                draws: self.data.rules.monster.demon_draws,
                otherwise: match self.data.rules.monster.no_demon {
                    NoDemon::Random => None,
                    NoDemon::Ghost => Some(ids.ghost),
                },
            },
        };
        let zombie = dweller(self.of_class('Z'));
        weighted([
            (10, either(above(10), dweller(demon), species(ids.ghost))),
            (10, species(ids.ghost)),
            (20, species(ids.wraith)),
            (46, zombie.clone()),
            (14, either(above(8), dweller(self.of_class('V')), zombie)),
        ])
    }

    /// The first of a level's swamp pools always has a fish (`mkswamp`).
    pub fn swamp_pool(&self, is_first: bool) -> Recipe {
        let ids = &self.data.ids;
        let fish = weighted([
            (8, species(ids.giant_eel)),
            (1, species(ids.piranha)),
            (1, species(ids.electric_eel)),
        ]);
        if is_first { fish } else { one_in(4, fish) }
    }

    pub fn swamp_bank(&self) -> Recipe {
        one_in(4, dweller(self.of_class('F')))
    }
}

impl Maker<'_> {
    /// Heaps grow with the fourth power of the distance from the door, until the gold runs low.
    #[inline]
    pub fn heap_of_hoard(&mut self, spot: Spot, door: Option<Spot>) -> i32 {
        let distance = |door: Spot| (spot.x() - door.x()).pow(2) + (spot.y() - door.y()).pow(2);
        let heap =
            door.map(|door| distance(door).saturating_pow(2)).filter(|&heap| heap < self.hoard);
        let heap = heap.unwrap_or(5 * self.rules.level.difficulty);
        self.hoard -= heap;
        10 + self.dice.below(heap)
    }
}
