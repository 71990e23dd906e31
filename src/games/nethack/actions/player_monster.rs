//! All that a player monster on the Astral Plane carries.

use super::super::hero::{Hero, Role};
use super::super::make::{Plane, Rank, Region, Site};
use super::super::stock::Trait;
use super::keys;
use super::loot::Loot;
use super::lore::LORE;
use super::scene::Scene;
use crate::model::PlainAction;
use crate::model::{Action, Depth, Form, Key, Place, Refusal, Thing, Trial, Xl, outcomes};

outcomes! {
    enum Carries {
        Artifact = Event("artifact", "it has an artifact"),
        HolyWater = Amount("holy-water", "blessed potions of water"),
        Contents = Amount("contents", "objects other than gold inside its containers"),
    }
}

pub const PLAYER_MONSTER: PlainAction = Action {
    name: "player-monster",
    summary: "all that one player monster on the Astral Plane carries",
    example: "monster=wizard,valkyrie --outcome artifact",
    outcomes: Carries::ALL,
    prepare,
};

const HERO_LEVEL: u8 = 14;
const SANCTUM: Depth = Depth(49);

fn prepare(form: &mut Form) -> Result<Box<dyn Trial>, Refusal> {
    let players = LORE.stock.species.iter().filter(|(_, facts)| facts.has(Trait::Player));
    let any = ("any", players.clone().map(|(id, _)| id).collect::<Vec<_>>());
    let options = [any].into_iter().chain(players.map(|(id, facts)| (&*facts.name, vec![id])));
    let species = form.choice(Key("monster", "its role, or any of them evenly"), options, "any")?;
    // A hero who gets this far sees invisible, as a monk always does.
    let hero = Hero { role: Role::Monk, xl: Xl::Fixed(HERO_LEVEL), ..keys::usual_hero() };
    let site = Site {
        difficulty: SANCTUM.get() + i32::from(HERO_LEVEL / 2),
        region: Region::Plane(Plane::Astral),
        no_teleport: true,
        ..Site::ordinary(SANCTUM)
    };
    let water = LORE.named.water;
    Ok(Scene::with_monsters(hero, site).each_trial(move |maker, record| {
        let species = maker.dice.pick(&species);
        maker.player_monster(species, Rank::Astral);
        // Its random objects come before it in the list, where a container's contents cannot be
        // told from the rest. Made again on the floor, they can.
        let random =
            maker.made.iter().take_while(|thing| matches!(thing, Thing::Object(..))).count();
        maker.made.drain(..random);
        let count = maker.dice.below(10) as u32;
        maker.random_objects(count, Place::Floor, false);
        let loot = Loot::of(&maker.made, maker.stock, water);
        record.set(Carries::Artifact, loot.artifacts);
        record.set(Carries::HolyWater, loot.holy_water);
        record.set(Carries::Contents, loot.contents);
    }))
}
