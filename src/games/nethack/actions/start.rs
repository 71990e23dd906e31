//! The pack at turn 1.

use super::NetHackAction;
use super::loot::Loot;
use super::scene::Scenes;
use super::{OpeningPack, keys};
use crate::games::nethack::rules::LevelContext;
use crate::model::{Action, Aspect, Depth, Form, Place, Refusal, Trial, outcomes};
use std::sync::Arc;

outcomes! {
    enum Started {
        HolyWater = Amount("holy-water", "blessed potions of water"),
    }
}

pub const START: NetHackAction = Action {
    name: "start",
    summary: "the pack that a new hero starts with",
    example: "role=wizard --find \"magic marker\"",
    outcomes: Started::ALL,
    prepare,
};

fn prepare(game: &Arc<Scenes>, form: &mut Form) -> Result<Box<dyn Trial>, Refusal> {
    let hero = keys::role_and_race(game, form)?;
    let (pack, water) = (OpeningPack::new(game, hero)?, game.action_data()?.ids.water);
    let scene = game.on(hero, LevelContext::ordinary(Depth(1))).with_aspects(Aspect::Particulars);
    Ok(scene.each_trial(move |maker, record| {
        pack.make(maker, Place::Container);
        record.set(Started::HolyWater, Loot::of(&maker.made, maker.data, water).holy_water);
    }))
}
