//! The assumptions of a trip that could move its answer a long way.

use super::Dungeon;
use crate::games::nethack::GameData;
use crate::model::{BranchId, HaltKind, HeroWords, LevelId, Note, Place, Trip, Wants};

pub fn of(data: &GameData, trip: &Trip, hero: &HeroWords, wants: &Wants) -> Vec<Note> {
    let dungeon = &data.dungeon;
    let mut notes = Vec::new();
    match trip {
        Trip::Journey { route, halts, .. } => {
            match halts.iter().find(|halt| halt.kind != HaltKind::TurnBack) {
                Some(end) if dungeon.is_certain(end) => {
                    let branch = &dungeon.branches[dungeon.branch_of(end)];
                    notes.extend((!branch.main).then(|| {
                        let (level, branch) = (&end.name, &branch.name);
                        format!(
                            "The way to {level} leaves the main stairs for the branch {branch}."
                        )
                    }));
                }
                Some(end) => notes.push(format!("Only the games that have {} count.", end.name)),
                None => {
                    let is_cut = |&branch: &BranchId| {
                        halts.iter().any(|halt| dungeon.branch_of(halt) == branch)
                    };
                    let whole = route.iter().copied().filter(|branch| !is_cut(branch));
                    notes.extend(whole_branches(dungeon, whole.collect()));
                }
            }
        }
        Trip::Level { levels, .. } => notes.extend(one_of_several(dungeon, levels)),
        Trip::Plan => {}
    }
    if hero.xl.is_none() && follows_the_heros_level(data, wants) {
        let text = "The hero stays at level 1, so harder monsters come late or never; --xl depth \
                    has the level rise as in play.";
        notes.push(text.to_owned());
    }
    notes.into_iter().map(Note::new).collect()
}

fn whole_branches(dungeon: &Dungeon, mut branches: Vec<BranchId>) -> Option<String> {
    branches.retain(|&id| !dungeon.branches[id].main && *dungeon.floors(id).end() > 1);
    let example = &dungeon.layouts[*branches.first()?];
    let names: Vec<_> = branches.iter().map(|&id| dungeon.branches[id].name.as_str()).collect();
    let site = example.sites.first().filter(|_| example.roles.is_empty());
    let level = site.map_or("LEVEL", |site| {
        let slug = &dungeon.levels[site.levels.first].slug;
        let last = &dungeon.levels[site.levels.nth(usize::from(site.levels.count) - 1)].slug;
        let shared = slug.chars().zip(last.chars()).take_while(|(a, b)| a == b);
        slug[..shared.map(|(letter, _)| letter.len_utf8()).sum()].trim_end_matches('/')
    });
    Some(format!(
        "A side branch ({}) counts whole at the depth of its entrance; --depth {level} or --route \
         main+{level} goes only as far as that level.",
        names.join(", ")
    ))
}

/// Levels of which one game has several, unlike the variants of one level.
fn one_of_several(dungeon: &Dungeon, levels: &[LevelId]) -> Option<String> {
    let first = &dungeon.levels[levels[0]];
    let mut sites = dungeon.layouts[first.branch].sites.iter();
    let is_one = sites.any(|site| levels.iter().all(|&level| site.levels.contains(level)));
    (levels.len() > 1 && !is_one).then(|| {
        let (family, branch) = (first.slug.split('/').next(), &dungeon.branches[first.branch]);
        let together = match branch.main {
            true => String::new(),
            false => format!(", and `find --route {}` counts them together", branch.name),
        };
        format!(
            "Each trial draws one level of several in {}; --level {} names one{together}.",
            family.unwrap_or_default(),
            dungeon.levels[levels[levels.len() - 1]].slug
        )
    })
}

/// Whether what is wanted is a random monster, or can only come from one.
fn follows_the_heros_level(data: &GameData, wants: &Wants) -> bool {
    data.species.iter().any(|(id, species)| wants.monsters[id] && species.frequency > 0)
        || wants.reaches(Place::Drops)
        || wants.reaches(Place::Carried) && !wants.reaches(Place::Floor)
}
