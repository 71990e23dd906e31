pub mod plan;

use crate::model::Game;

pub fn game() -> &'static dyn Game {
    unimplemented!("nethack")
}
