//! The generator, dice and weighted tables.
//!
//! Range sampling is our own, and pinned by test vectors, so that a seed gives the same draws
//! whichever version of the generator's crate is linked.

mod dice;
mod spread;
mod streak;
mod weighted;

pub use dice::{Dice, Handful, Odds, Seed};
pub use spread::Spread;
pub use streak::Streak;
pub use weighted::Weighted;
