//! The actions behind `try omega`.

mod attack;
mod give;
mod make;
mod poison;

use crate::model::Action;

pub static ALL: [Action; 5] =
    [attack::ATTACK, poison::POISON, give::GIVE, make::MONSTER, make::ENCOUNTER];
