//! What a monster that carries nothing leaves when the hero kills it.

use super::super::make::{Region, Site};
use super::keys::{self, DEEPEST, USUAL_DEPTH};
use super::loot::Loot;
use super::lore::LORE;
use super::scene::Scene;
use crate::model::PlainAction;
use crate::model::{Action, Depth, Form, Key, Place, Refusal, Trial, outcomes};

outcomes! {
    enum Killed {
        Drop = Event("drop", "it left something other than a corpse"),
        Artifact = Event("artifact", "it left an artifact"),
        HolyWater = Amount("holy-water", "blessed potions of water"),
        Contents = Amount("contents", "objects other than gold inside a container that it left"),
    }
}

pub const KILL: PlainAction = Action {
    name: "kill",
    summary: "the death drop of one monster that carries nothing",
    example: "monster=jackal,troll --outcome drop",
    outcomes: Killed::ALL,
    prepare,
};

/// The Castle lies from 25 to 29.
const DEEPEST_CASTLE: Depth = Depth(29);
const HIGHEST_VALLEY: Depth = Depth(26);
const USUAL_GEHENNOM: Depth = Depth(35);

fn prepare(form: &mut Form) -> Result<Box<dyn Trial>, Refusal> {
    let species = form.monster(Key("monster", "the species that is killed"), |_| true, "jackal")?;
    let site = read_site(form)?;
    let water = LORE.named.water;
    Ok(Scene::new(keys::usual_hero(), site).each_trial(move |maker, record| {
        maker.death_drop(species, Place::Floor);
        maker.remains(species, Place::Floor);
        if !maker.made.is_empty() {
            let loot = Loot::of(&maker.made, maker.stock, water);
            record.set(Killed::Drop, true);
            record.set(Killed::Artifact, loot.artifacts);
            record.set(Killed::HolyWater, loot.holy_water);
            record.set(Killed::Contents, loot.contents);
        }
    }))
}

/// Whichever of the branch and the depth is left unset follows from the other.
fn read_site(form: &mut Form) -> Result<Site, Refusal> {
    let branches = [("main", Region::Doom), ("gehennom", Region::Gehennom)];
    let key = Key("branch", "which table of classes applies");
    let mut region = form.choice(key, branches.into_iter(), "main")?;
    let usual = if region == Region::Doom { USUAL_DEPTH } else { USUAL_GEHENNOM };
    let depth = keys::depth(form, DEEPEST, usual)?;
    if depth > DEEPEST_CASTLE && !form.has(key.0) {
        region = Region::Gehennom;
        form.settle(key.0, "gehennom");
    }
    let reason = match region {
        Region::Doom if depth > DEEPEST_CASTLE => {
            format!("the main dungeon ends by depth {DEEPEST_CASTLE}: set branch=gehennom")
        }
        Region::Gehennom if depth < HIGHEST_VALLEY => {
            format!("Gehennom starts at depth {HIGHEST_VALLEY} or below: set a greater depth")
        }
        _ => return Ok(Site { region, ..Site::ordinary(depth) }),
    };
    Err(Refusal::of_key("depth", reason))
}
