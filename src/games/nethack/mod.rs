pub mod actions;
pub mod edition;
pub mod hero;
pub mod make;
pub mod stock;
pub mod plan;

use crate::model::Game;

pub fn game() -> &'static dyn Game {
    unimplemented!("nethack")
}
