//! What the tests of every game share.

pub mod figures;
pub mod player;
