//! What a monster that carries nothing leaves when the hero kills it.

use super::NetHackAction;
use super::keys::{self, USUAL_DEPTH};
use super::loot::Loot;
use super::scene::Scenes;
use crate::games::nethack::dungeon::Region;
use crate::games::nethack::rules::LevelContext;
use crate::model::{Action, Aspect, Depth, Form, Key, Place, Refusal, Trial, outcomes};
use std::sync::Arc;

outcomes! {
    enum Killed {
        Drop = Event("drop", "it left something other than a corpse"),
        Artifact = Event("artifact", "it left an artifact"),
        HolyWater = Amount("holy-water", "blessed potions of water"),
        Contents = Amount("contents", "objects other than gold inside a container that it left"),
    }
}

pub const KILL: NetHackAction = Action {
    name: "kill",
    summary: "the death drop of one monster that carries nothing, and its corpse if that is asked for",
    example: "monster=jackal,troll --outcome drop",
    outcomes: Killed::ALL,
    prepare,
};

fn prepare(game: &Arc<Scenes>, form: &mut Form) -> Result<Box<dyn Trial>, Refusal> {
    let species = form.monster(Key("monster", "the species that is killed"), |_| true, "jackal")?;
    let level = read_level(game, form)?;
    let water = game.action_data()?.ids.water;
    let scene = game.on(keys::usual_hero(game)?, level).with_aspects(Aspect::Particulars);
    Ok(scene.each_trial(move |maker, record| {
        maker.death_drop(species, Place::Floor);
        let mut has_corpse = false;
        if maker.aspects.contains(Aspect::OwnCorpse) {
            let before = maker.made.len();
            maker.remains_and_corpse(species, Place::Floor);
            has_corpse = maker.made.len() > before && maker.corpse_of(species).is_some();
        } else {
            maker.remains(species, Place::Floor);
        }
        if maker.made.len() > usize::from(has_corpse) {
            let loot = Loot::of(&maker.made, maker.data, water);
            record.set(Killed::Drop, true);
            record.set(Killed::Artifact, loot.artifacts);
            record.set(Killed::HolyWater, loot.holy_water);
            record.set(Killed::Contents, loot.contents);
        }
    }))
}

/// Whichever of the branch and the depth is left unset follows from the other.
fn read_level(game: &Scenes, form: &mut Form) -> Result<LevelContext, Refusal> {
    let branches = [("main", Region::Doom), ("gehennom", Region::Gehennom)];
    let key = Key("branch", "which table of classes applies");
    let mut region = form.choice(key, branches.into_iter(), "main")?;
    let castle = game.dungeon.floors(game.dungeon.landmarks.doom);
    let (deepest_castle, highest_valley) = (Depth(*castle.end()), Depth(castle.start() + 1));
    let usual =
        if region == Region::Doom { USUAL_DEPTH } else { game.action_data()?.usual_gehennom };
    let depth = keys::depth(form, game.dungeon.deepest.0, usual)?;
    if depth > deepest_castle && !form.has(key.0) {
        region = Region::Gehennom;
        form.settle(key.0, "gehennom");
    }
    let reason = match region {
        Region::Doom if depth > deepest_castle => {
            format!("the main dungeon ends by depth {deepest_castle}: set branch=gehennom")
        }
        Region::Gehennom if depth < highest_valley => {
            format!("Gehennom starts at depth {highest_valley} or below: set a greater depth")
        }
        _ => return Ok(LevelContext { region, ..LevelContext::ordinary(depth) }),
    };
    Err(Refusal::of_key("depth", reason))
}
