//! `list GAME contents`: what each special level is made with, read from the generator's own recipes.

use super::inventory::{Inventory, Section};
use super::{Area, LevelFlag, Shape, SpecialLevel};
use crate::games::nethack::GameData;
use crate::games::nethack::dungeon::Generated;
use crate::games::nethack::hero::Hero;
use crate::games::nethack::map::{EMPTY_ROGUE_CELL, ROGUE_CELLS};
use crate::games::nethack::rules::{LevelContext, LevelRules};
use crate::model::spelling::{excerpt, squash, suggestion};
use crate::model::{FactSheet, HeroWords, LevelId, Refusal, RoomId, Thing};
use crate::random::Chance;
use std::sync::Arc;
use strum::VariantArray;

const NOTES: &[&str] = &[
    "These are exact, and count what the level is made with: a stack is one, and a fraction is an \
     average. A class, such as `gem`, is a random one of it.",
    "Left out are the stock of shops and zoos, what monsters carry and traps bring, the random \
     contents of boxes, and what lies in the rock.",
];

/// Each name is that of a level, a family of levels or a branch. With none, it is every special level.
pub fn contents(data: &Arc<GameData>, names: &[&str]) -> Result<FactSheet, Refusal> {
    let mut levels = Vec::new();
    for name in names {
        levels.extend(levels_named(data, name)?);
    }
    if names.is_empty() {
        levels.extend(special_levels(data));
    }
    let (hero, mut rows) = (Hero::new(data, &HeroWords::default())?, Vec::new());
    for level in levels {
        let (facts, inventory) = (&data.dungeon.levels[level], inventory(data, hero, level)?);
        let cells = Section::VARIANTS.iter().map(|&section| inventory.cell(section));
        rows.push([facts.slug.clone(), facts.title.clone()].into_iter().chain(cells).collect());
    }
    let sections = Section::VARIANTS.iter().map(<&str>::from);
    Ok(FactSheet {
        title: "what each special level is made with",
        header: ["slug", "level"].into_iter().chain(sections).map(str::to_owned).collect(),
        rows,
        shown: &["slug", "random objects", "other objects", "random traps"],
        notes: NOTES,
    })
}

fn special_levels(data: &GameData) -> impl Iterator<Item = LevelId> {
    data.dungeon.levels.ids().filter(|&id| data.dungeon.levels[id].made != Some(Generated::Rooms))
}

fn levels_named(data: &GameData, name: &str) -> Result<Vec<LevelId>, Refusal> {
    let (all, squashed) = (&data.catalog, squash(name));
    let words = |id: LevelId| {
        let level = &all.levels[id];
        // The two maps of one storey, such as `sokoban/4a` and `sokoban/4b`.
        let storey = level.slug.trim_end_matches(['a', 'b']);
        [&*level.slug, level.family(), &*level.title, storey, &*all.branches[level.branch]]
    };
    let by_each_word = (0..5).map(|word| {
        special_levels(data).filter(|&id| squash(words(id)[word]) == squashed).collect::<Vec<_>>()
    });
    by_each_word.into_iter().find(|levels| !levels.is_empty()).ok_or_else(|| {
        let nearest = suggestion(name, special_levels(data).map(|id| all.levels[id].family()));
        let hint =
            if nearest.is_empty() { "; for any other level, try `census`" } else { &nearest };
        Refusal::new(format!("there is no special level called `{}`{hint}", excerpt(name)))
    })
}

/// At the least depth that it can have.
fn inventory(data: &Arc<GameData>, hero: Hero, id: LevelId) -> Result<Inventory, Refusal> {
    let (facts, special) = (&data.dungeon.levels[id], data.special_levels.get(data, id)?);
    let depth = data.dungeon.depths(id).into_iter().min().unwrap_or(data.dungeon.deepest);
    let no_teleport = special.is_some_and(|level| level.flags.contains(LevelFlag::NoTeleport));
    let context =
        LevelContext { region: facts.region, no_teleport, ..LevelContext::ordinary(depth) };
    let rules = LevelRules::new(data, hero, context);
    Ok(match (special, facts.made) {
        (Some(level), _) => level.inventory(&rules),
        (None, Some(Generated::Rogue)) => {
            let rooms = f64::from(ROGUE_CELLS) * (1.0 - Chance::one_in(EMPTY_ROGUE_CELL).get());
            let rooms = Inventory::of(data, &rules.ordinary_room()).times(rooms, ROGUE_CELLS);
            Inventory::of(data, &rules.rogue_ghost()).and(rooms)
        }
        (None, _) => Inventory::of(data, &rules.maze()),
    })
}

impl SpecialLevel {
    fn inventory(&self, rules: &LevelRules) -> Inventory {
        let (data, recipes) = (&*rules.data, self.recipes(rules, true));
        let mut all = Inventory::default();
        for thing in &self.fixed {
            if let &Thing::Feature(feature, _) = thing {
                all = all.and(Inventory::one(Section::Features, &data.catalog.features[feature]));
            }
        }
        for (area, (recipe, _)) in self.areas.iter().zip(&recipes.areas) {
            let count = area.count.distribution();
            let mean: f64 = count.iter().map(|(count, chance)| f64::from(count) * chance).sum();
            let own = Inventory::of(data, recipe).and(area.halls(data));
            all = all.and(own.times(mean * area.exists.get(), count.most()));
        }
        let (maze, walks) = (Inventory::of(data, &recipes.outer_maze), self.walks.len() as i32);
        all.and(maze.marked("maze").times(walks.into(), walks))
    }
}

impl Area {
    /// Its shops and zoos, each with the squares that are filled if those are fixed.
    fn halls(&self, data: &GameData) -> Inventory {
        let hall = |kind: RoomId, squares: Option<usize>| {
            let (room, name) = (&data.rooms.all[kind], &data.catalog.rooms[kind].name);
            let size = squares.map_or(String::new(), |squares| format!(" ({squares} squares)"));
            let is_filled = room.shop.is_some() || room.zoo.is_some();
            Inventory::one(Section::Halls, &format!("{name}{size}"))
                .times(f64::from(u8::from(is_filled)), 1)
        };
        let halls = self.shape.halls().iter().map(|it| hall(it.kind, Some(it.stocked.len())));
        let halls = halls.fold(Inventory::default(), Inventory::and);
        match self.shape {
            Shape::Room { kind, chance, .. } => hall(kind, None).times(chance.get(), 1),
            Shape::Inner { chance, .. } => halls.times(chance.get(), 1),
            Shape::Fixed { .. } | Shape::Cave => halls,
        }
    }
}
