//! The generator, dice and weighted tables.
//!
//! Range sampling is our own, and pinned by test vectors, so that a seed gives the same draws
//! whichever version of the generator's crate is linked.

mod dice;
mod distribution;
mod geometric;
mod weighted;

pub use dice::{Dice, Handful, Odds, Seed};
pub use distribution::Distribution;
pub use geometric::Geometric;
pub use weighted::Weighted;
