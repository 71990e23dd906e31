//! All that a player monster on the Astral Plane carries.

use super::NetHackAction;
use super::keys;
use super::loot::Loot;
use super::scene::Scenes;
use crate::games::nethack::data::Trait;
use crate::games::nethack::dungeon::Region;
use crate::games::nethack::hero::{Hero, Role};
use crate::games::nethack::rules::LevelContext;
use crate::model::{
    Action, Aspect, Attitude, Depth, Form, Key, Place, Refusal, Thing, Trial, Xl, outcomes,
};
use std::sync::Arc;

outcomes! {
    enum Carries {
        Artifact = Event("artifact", "it has an artifact"),
        HolyWater = Amount("holy-water", "blessed potions of water"),
        Contents = Amount("contents", "objects other than gold inside its containers"),
    }
}

pub const PLAYER_MONSTER: NetHackAction = Action {
    name: "player-monster",
    summary: "all that one player monster on the Astral Plane carries",
    example: "monster=wizard,valkyrie --outcome artifact",
    outcomes: Carries::ALL,
    prepare,
};

const HERO_LEVEL: u8 = 14;
const SANCTUM: Depth = Depth(49);

fn prepare(game: &Arc<Scenes>, form: &mut Form) -> Result<Box<dyn Trial>, Refusal> {
    let players = game.species.iter().filter(|(_, facts)| facts.has(Trait::Player));
    let any = ("any", players.clone().map(|(id, _)| id).collect::<Vec<_>>());
    let options = [any].into_iter().chain(players.map(|(id, facts)| (&*facts.name, vec![id])));
    let species = form.choice(Key("monster", "its role, or any of them evenly"), options, "any")?;
    if species.is_empty() {
        return Err(Refusal::new("no species has the trait `player`"));
    }
    // A hero who gets this far sees invisible, as a monk always does.
    let hero = Hero { role: Role::Monk, xl: Xl::Fixed(HERO_LEVEL), ..keys::usual_hero(game)? };
    let level = LevelContext {
        difficulty: SANCTUM.get() + i32::from(HERO_LEVEL / 2),
        region: Region::Astral,
        no_teleport: true,
        ..LevelContext::ordinary(SANCTUM)
    };
    let water = game.action_data()?.ids.water;
    let scene = game.on(hero, level).with_aspects(Aspect::Particulars | Aspect::Attitude);
    Ok(scene.each_trial(move |maker, record| {
        let species = maker.dice.pick(&species);
        maker.astral_player(species);
        maker.made.push(Thing::Monster(species, Some(Attitude::Hostile)));
        // Its random objects are made as if on the floor, where a container's contents can be told apart.
        for _ in 0..maker.dice.below(10) {
            let kind = maker.random_kind();
            maker.object(kind, Place::Floor, false);
        }
        let loot = Loot::of(&maker.made, maker.data, water);
        record.set(Carries::Artifact, loot.artifacts);
        record.set(Carries::HolyWater, loot.holy_water);
        record.set(Carries::Contents, loot.contents);
    }))
}
