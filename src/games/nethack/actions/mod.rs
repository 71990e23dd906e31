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
mod monster;
mod object;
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
use crate::model::PlainAction;

/// SLASH'EM has only the actions that its own makers answer.
pub fn of(edition: Edition) -> &'static [PlainAction] {
    static SLASHEM: [PlainAction; 2] =
        [object::action(Edition::SlashEm), monster::action(Edition::SlashEm)];
    match edition {
        Edition::NetHack => &ALL,
        Edition::SlashEm => &SLASHEM,
    }
}

static ALL: [PlainAction; 13] = [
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
