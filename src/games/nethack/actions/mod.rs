//! The actions behind `try`: what the hero does, and every way that an object comes to be other
//! than with a level.

mod action_data;
mod bones;
mod dip;
mod everyday;
pub mod keys;
mod kick;
mod kill;
mod loot;
mod luck;
mod monster;
mod object;
mod outfits;
mod player_monster;
mod polymorph;
mod polypile;
mod quantum_box;
mod scene;
mod start;
mod wish;
mod wish_words;
mod write;

pub use action_data::ActionData;
pub use everyday::{EverydayData, is_everyday, price_list};
pub use outfits::{OpeningPack, Outfits};
pub use scene::Scenes;

use super::{GameData, fight};
use crate::model::{Action, ActionOf};
use std::sync::Arc;

type NetHackAction = ActionOf<Scenes>;

const OF_OBJECTS: &[NetHackAction] = &[
    object::OBJECT,
    monster::MONSTER,
    start::START,
    kill::KILL,
    wish::WISH,
    polypile::POLYPILE,
    write::WRITE,
    dip::DIP,
    kick::TREE,
    kick::SINK,
    bones::BONES,
    player_monster::PLAYER_MONSTER,
    quantum_box::QUANTUM_BOX,
];

/// Other words for what the hero does, and the actions that answer them.
pub const SIGNPOSTS: &[(&str, &[&str])] = &[
    ("quaff", &["fountain", "drink-sink", "bottle"]),
    ("drink", &["fountain", "drink-sink", "bottle"]),
    ("excalibur", &["fountain"]),
    ("sit", &["throne"]),
    ("lamp", &["rub"]),
    ("djinni", &["rub", "bottle"]),
    ("prayer", &["pray"]),
    ("offer", &["sacrifice"]),
    ("altar", &["sacrifice", "pray"]),
    ("protection", &["donate"]),
    ("read", &["enchant", "charge"]),
    ("recharge", &["charge"]),
    ("buy", &["price"]),
    ("sell", &["price"]),
    ("shop", &["price"]),
    ("corpse", &["eat"]),
    ("spell", &["cast"]),
    ("elbereth", &["engrave"]),
    ("kick", &["tree", "sink"]),
    ("hit", &["swing", "attack"]),
    ("melee", &["swing", "attack"]),
];

fn all() -> impl Iterator<Item = &'static NetHackAction> {
    OF_OBJECTS.iter().chain(everyday::ALL).chain(&[fight::SWING, fight::ATTACK])
}

/// Those of every version.
pub fn names() -> impl Iterator<Item = &'static str> {
    all().map(|action| action.name)
}

/// Those that one version lists.
pub fn of(data: Arc<GameData>) -> Vec<Action> {
    let scenes = Arc::new(Scenes::new(data));
    let listed = all().filter(|action| scenes.data.about.models(action.name));
    listed.map(|action| action.with(&scenes)).collect()
}

/// The duel, if the version lists it.
pub fn fight(data: Arc<GameData>) -> Option<Action> {
    data.about.models(fight::FIGHT.name).then(|| fight::FIGHT.with(&Arc::new(Scenes::new(data))))
}
