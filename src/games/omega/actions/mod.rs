//! The actions behind `try omega`.

mod attack;
mod give;
mod make;
mod poison;

use crate::model::PlainAction;

pub static ALL: [PlainAction; 5] =
    [attack::ATTACK, poison::POISON, give::GIVE, make::MONSTER, make::ENCOUNTER];
