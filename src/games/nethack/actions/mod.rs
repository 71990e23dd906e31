//! The actions behind `try nethack`: every way that an object comes to be, other than with a level.

mod bones;
mod dip;
mod keys;
mod kick;
mod kill;
mod loot;
mod lore;
mod luck;
mod making;
pub mod monster;
pub mod object;
mod outfits;
mod player_monster;
mod polymorph;
mod polypile;
mod quantum_box;
mod scene;
mod start;
#[cfg(test)]
mod tests;
mod wish;
mod write;

pub use outfits::OpeningPack;

use super::edition::Edition;
use crate::model::Action;

pub static ALL: [Action; 13] = [
    object::action(Edition::NetHack),
    monster::action(Edition::NetHack),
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
