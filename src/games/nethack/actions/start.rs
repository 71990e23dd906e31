//! The pack at turn 1.

use super::super::make::Site;
use super::loot::Loot;
use super::lore::LORE;
use super::scene::Scene;
use super::{OpeningPack, keys};
use crate::model::PlainAction;
use crate::model::{Action, Depth, Form, Refusal, Trial, outcomes};

outcomes! {
    enum Started {
        HolyWater = Amount("holy-water", "blessed potions of water"),
    }
}

pub const START: PlainAction = Action {
    name: "start",
    summary: "the pack that a new hero starts with",
    example: "role=wizard --find \"magic marker\"",
    outcomes: Started::ALL,
    prepare,
};

fn prepare(form: &mut Form) -> Result<Box<dyn Trial>, Refusal> {
    let hero = keys::role_and_race(form)?;
    let (pack, water) = (OpeningPack::new(LORE.stock, hero)?, LORE.named.water);
    Ok(Scene::new(hero, Site::ordinary(Depth(1))).each_trial(move |maker, record| {
        pack.make(maker);
        record.set(Started::HolyWater, Loot::of(&maker.made, maker.stock, water).holy_water);
    }))
}
