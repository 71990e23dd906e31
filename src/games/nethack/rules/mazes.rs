//! What a maze holds: a whole one (`makemaz`), or the part around a special level (`load_maze`).

use super::recipe::*;
use super::{LevelRules, MonsterSpec, Seek, Who};
use crate::games::nethack::data::{Class, Kinds, ObjectSpec, OuterMonsters, VibratingSquare};
use crate::games::nethack::map::{Trap, WATER};
use strum::VariantArray;

impl LevelRules {
    pub fn maze(&self) -> Recipe {
        // Only the maze over the Sanctum has nowhere to fall to.
        let vibrating_square = match self.data.rules.maze.vibrating_square {
            VibratingSquare::Trap if !self.level.has_level_below => {
                bare_trap(Trap::VibratingSquare, Seek::Free)
            }
            VibratingSquare::Trap | VibratingSquare::Unmarked => nothing(),
        };
        let can_be_wet = self.data.rules.maze_walls.values().any(|walls| walls.is(WATER));
        all([
            vibrating_square,
            between(11, 18, self.maze_object()),
            between(2, 11, Recipe::Boulder(Seek::Any)),
            between(0, 2, self.minotaur()),
            between(7, 11, random_monster(if can_be_wet { Seek::ANY_OR_WET } else { Seek::Any })),
            between(7, 12, self.gold_heap()),
            between(7, 12, self.random_trap(Seek::Free)),
        ])
    }

    /// It is stocked by its share of a whole one.
    pub fn outer_maze(&self, percent: i32, can_dig_down: bool, has_water: bool) -> Recipe {
        let monsters = match self.data.rules.maze.outer_monsters {
            OuterMonsters::Anywhere if has_water => Seek::ANY_OR_WET,
            OuterMonsters::Anywhere | OuterMonsters::OnLand => Seek::Any,
        };
        let part = |whole: i32| whole * percent / 100;
        let trap = |has_boulder| self.outer_maze_trap(can_dig_down, has_boulder);
        all([
            between(1, part(20), self.maze_object()),
            between(1, part(12), Recipe::Boulder(Seek::Any)),
            between(0, 1, self.minotaur()),
            between(1, part(12), random_monster(monsters)),
            between(0, part(15) - 1, self.gold_heap()),
            between(
                0,
                part(15) - 1,
                at(Seek::Any, when(Condition::HasBoulder, trap(true), trap(false))),
            ),
        ])
    }

    fn maze_object(&self) -> Recipe {
        evenly([object(ObjectSpec::of(Kinds::Class(Class::Gem)).maybe_artifact()), random_object()])
    }

    fn minotaur(&self) -> Recipe {
        monster(MonsterSpec::of(Who::Species(self.data.ids.minotaur)))
    }

    /// These take no account of depth, and a web comes without its spider (`rndtrap`).
    fn outer_maze_trap(&self, can_dig_down: bool, has_boulder: bool) -> Recipe {
        let is_allowed = |trap: &&Trap| match trap {
            Trap::Hole | Trap::MagicPortal | Trap::VibratingSquare => false,
            Trap::Door if !can_dig_down => false,
            Trap::RollingBoulder | Trap::FallingRock => !self.level.region.is_plane(),
            _ => !(trap.teleports() && self.level.no_teleport || trap.is_hollow() && has_boulder),
        };
        evenly(Trap::VARIANTS.iter().filter(is_allowed).map(|&trap| match trap {
            Trap::Web => bare_trap(trap, Seek::Any),
            _ => self.trap(trap, Seek::Any),
        }))
    }
}

fn random_monster(seek: Seek) -> Recipe {
    monster(MonsterSpec::of(Who::Random).at(seek))
}
