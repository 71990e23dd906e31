//! `try wanderer`: one random monster that comes during play, with its group.

use super::super::scene::Scenes;
use super::super::{NetHackAction, keys};
use crate::games::nethack::dungeon::Region;
use crate::games::nethack::hero::Hero;
use crate::games::nethack::rules::LevelContext;
use crate::model::{Action, Depth, Form, Key, Note, Refusal, Rows, Thing, Trial, Xl, outcomes};
use std::iter::repeat_n;
use std::sync::Arc;

outcomes! {
    enum Came {
        Monsters = Amount("monsters", "how many came together"),
        Peaceful = Event("peaceful", "the first was peaceful; those that follow it never are"),
    }
}

pub const WANDERER: NetHackAction = Action {
    name: "wanderer",
    summary: "one random monster that comes during play, with its group and their packs",
    example: "depth=12 xl=10 --find \"soldier ant\"",
    outcomes: Came::ALL,
    prepare,
};

const BRANCH: Key = Key("branch", "where the hero is");
const BRANCHES: [(&str, Region); 3] =
    [("main", Region::Doom), ("mines", Region::Mines), ("gehennom", Region::Gehennom)];

fn prepare(game: &Arc<Scenes>, form: &mut Form) -> Result<Box<dyn Trial>, Refusal> {
    let mut region = form.choice(BRANCH, BRANCHES.into_iter(), "main")?;
    let depth = keys::any_depth(game, form, region == Region::Gehennom)?;
    let xl = keys::hero_level(form)?;
    let hero = Hero { xl: Xl::Fixed(xl), ..keys::whole_hero(game, form, "valkyrie")? };
    if !form.has(BRANCH.0) && depth.0 > *game.dungeon.floors(game.dungeon.landmarks.doom).end() {
        region = Region::Gehennom;
        form.settle(BRANCH.0, "gehennom");
    }
    let level = level(game, region, depth)?;
    form.remarks.title(format!("A wandering monster at depth {depth}, for a hero of level {xl}"));
    form.remarks.title("A wandering monster");
    form.remarks.likeliest_first();
    form.remarks.show_people(Rows::NoObjects);
    form.remarks.note(Note::new("For what they carry, add --find THING or --format csv."));
    Ok(game.on(hero, level).each_trial(move |maker, record| {
        let Some((species, count)) = maker.wanderer() else { return };
        record.set(Came::Monsters, count);
        record.set(Came::Peaceful, maker.is_born_peaceful(species));
        // The only corpse that a new monster has is the cat, inside its box.
        let corpse = maker.data.ids.corpse;
        maker.made.retain(|it| !matches!(it, Thing::Object(item, _) if item.object == corpse));
        maker.made.extend(repeat_n(Thing::Monster(species, None), count as usize));
    }))
}

/// One of a branch's plain levels.
fn level(game: &Scenes, region: Region, depth: Depth) -> Result<LevelContext, Refusal> {
    let dungeon = &game.dungeon;
    let plain = dungeon.levels.find(|level| level.region == region && !level.special);
    let plain =
        &dungeon.levels[plain.ok_or(Refusal::of_key(BRANCH.0, "this game has no such branch"))?];
    let levels = dungeon.levels.iter().filter(|level| level.1.branch == plain.branch);
    let depths: Vec<_> = levels.flat_map(|level| dungeon.depths(level.0)).collect();
    if let (Some(top), Some(bottom)) = (depths.iter().min(), depths.iter().max())
        && !(top..=bottom).contains(&&depth)
    {
        let reason = format!("this branch lies at depths {top} to {bottom}, and never at {depth}");
        return Err(Refusal::of_key("depth", reason));
    }
    // A side branch is numbered after the whole of the main staircase, and so has every gem.
    let ledger = if dungeon.branches[plain.branch].main { depth.0 } else { u8::MAX };
    Ok(LevelContext { region, ledger, bias: plain.bias, ..LevelContext::ordinary(depth) })
}
