//! The actions behind `try rogue`.

mod explore;
mod leprechaun;
mod make;
mod quaff;
mod swing;

use crate::games::rogue::data::RogueData;
use crate::model::ActionOf;

pub static ALL: [ActionOf<RogueData>; 9] = [
    swing::SWING,
    make::OBJECT,
    make::MONSTER,
    make::WANDERER,
    explore::WAKE,
    explore::SEARCH,
    explore::HUNGER,
    quaff::QUAFF,
    leprechaun::LEPRECHAUN,
];
