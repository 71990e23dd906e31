//! A special level's description as recipes.

use super::{
    Area, Inventoried, LevelFlag, LevelIdentity, ListedMonster, Priest, Shape, SpecialLevel,
};
use crate::games::nethack::data::ListedObject;
use crate::games::nethack::map::{LARGEST_ROOM, Spot, WATER};
use crate::games::nethack::rules::recipe::*;
use crate::games::nethack::rules::{
    Asker, ClassDraw, IfTaken, LevelRules, MonsterSpec, Premises, RoomRecipes, Seek, Who,
};
use crate::model::{Filling, RoomId};
use crate::random::DiceRoll;
use std::sync::Arc;

pub struct SpecialRecipes {
    /// Each area's own things, and those of each of its special rooms.
    pub areas: Vec<(Recipe, Vec<(RoomId, RoomRecipes)>)>,
    pub outer_maze: Recipe,
    pub most_monsters: i32,
}

impl SpecialLevel {
    pub fn recipes(&self, rules: &LevelRules, can_dig_down: bool) -> SpecialRecipes {
        let has_water = self.cave.is_some_and(|cave| cave.rock.is(WATER));
        let outer_maze = self
            .maze
            .map_or_else(nothing, |share| rules.outer_maze(share, can_dig_down, has_water));
        let classes =
            self.classes.iter().map(|&class| rules.class_draw(class, Asker::SpecialLevel));
        let (classes, has_keepers) =
            (classes.collect(), !self.flags.contains(LevelFlag::Abandoned));
        let mut most_monsters = self.walks.len() as i32 * outer_maze.most_monsters();
        let areas = self.areas.iter().map(|area| {
            let own = self.area(rules, area, &classes);
            let count = *area.count.range().end();
            most_monsters += count * own.most_monsters();
            let halls =
                area.shape.halls().iter().map(|hall| (hall.kind, hall.stocked.len() as i32));
            let room = match area.shape {
                Shape::Room { kind, .. } if rules.data.rooms.all[kind].zoo.is_some() => {
                    Some((kind, LARGEST_ROOM))
                }
                _ => None,
            };
            let halls = halls.chain(room).map(|(kind, squares)| {
                most_monsters += count * (squares + 1);
                (
                    kind,
                    rules.special_room(kind, Premises { has_keeper: has_keepers, is_empty: false }),
                )
            });
            (own, halls.collect())
        });
        SpecialRecipes { areas: areas.collect(), outer_maze, most_monsters }
    }

    fn area(&self, rules: &LevelRules, area: &Area, classes: &Arc<[ClassDraw]>) -> Recipe {
        let ids = &rules.data.ids;
        let priest = |&Priest { faith, is_high, has_amulet }: &Priest, seek| {
            let species = if is_high { ids.high_priest } else { ids.aligned_priest };
            rules.priest(species, faith, has_amulet.then_some(ids.amulet_of_yendor), seek)
        };
        let trap = |kinds: &Vec<_>, seek| match kinds[..] {
            [] => rules.random_trap(seek),
            _ => evenly(kinds.iter().map(|&kind| rules.trap(kind, seek))),
        };
        let is_flooded = self.flags.contains(LevelFlag::Flooded);
        let if_taken = if is_flooded { IfTaken::MovesAsideIfKnown } else { IfTaken::MovesAside };
        let listed_monster = |listed: &ListedMonster, seek| {
            let one = |who| {
                let spec = rules.listed_monster(who, if_taken).at(seek);
                let on_top_row = MonsterSpec { is_on_top_row: true, ..spec.clone() };
                weighted([
                    (listed.top_row.get(), monster(on_top_row)),
                    (1.0 - listed.top_row.get(), monster(spec)),
                ])
            };
            let recipe = match &listed.identity {
                LevelIdentity::Random => one(Who::Random),
                &LevelIdentity::Class(class) => {
                    one(Who::Class(Arc::new(rules.class_draw(class, Asker::SpecialLevel))))
                }
                &LevelIdentity::Shuffled(position) => one(Who::Shuffled(position, classes.clone())),
                LevelIdentity::Species(all) => {
                    evenly(all.iter().map(|&species| one(Who::UnlessExtinct(species))))
                }
            };
            recipe.tempered(listed.attitude)
        };
        let listed_object = |(entry, class, square): &(ListedObject, Option<char>, _)| {
            on(*square, class.map_or_else(|| listed(entry), |class| of_class(rules, entry, class)))
        };
        let heap = |amount: Option<_>| amount.map_or_else(|| rules.gold_heap(), gold);
        all([
            all(area.features.iter().map(|&terrain| feature(terrain, Seek::Any))),
            all(area.boulders.iter().map(|&spot| Recipe::Boulder(Seek::Square(spot)))),
            each(&area.priests, priest),
            each(&area.traps, trap),
            each(&area.monsters, listed_monster),
            all(area.objects.iter().map(listed_object)),
            all(area
                .gold
                .iter()
                .map(|&(amount, count, square)| on(square, times(count, heap(amount))))),
        ])
    }
}

fn each<T>(list: &[Inventoried<T>], make: impl Fn(&T, Seek) -> Recipe) -> Recipe {
    all(list.iter().map(|entry| {
        let one = |seek| chance(entry.chance, make(&entry.what, seek));
        match entry.squares[..] {
            [] => times(entry.count, one(Seek::Any)),
            _ => all(entry.squares.iter().map(|&spot| one(Seek::Square(spot)))),
        }
    }))
}

/// Statues or the like, each of a species that is drawn from a class.
fn of_class(rules: &LevelRules, entry: &ListedObject, class: char) -> Recipe {
    let one = |species: Option<_>| {
        let fillings = species.map(Filling::Species).into_iter().collect();
        listed(&ListedObject { count: DiceRoll::exactly(1), fillings, ..entry.clone() })
    };
    let species = rules.class_draw(class, Asker::SpecialLevel).chances.into_iter();
    times(entry.count, weighted(species.map(|it| (it.1, one(it.0)))))
}

fn on(square: Option<Spot>, recipe: Recipe) -> Recipe {
    match square {
        Some(spot) => at(Seek::Square(spot), recipe),
        None => recipe,
    }
}
