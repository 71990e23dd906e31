//! The actions behind `try omega`.

mod attack;
mod give;
mod make;
mod poison;

use crate::games::omega::data::OmegaData;
use crate::model::ActionOf;

pub static ALL: [ActionOf<OmegaData>; 5] =
    [attack::ATTACK, poison::POISON, give::GIVE, make::MONSTER, make::ENCOUNTER];
