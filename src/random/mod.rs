//! The generator, dice and weighted tables.
//!
//! Range sampling is our own, and pinned by test vectors, so that a seed gives the same draws
//! whichever version of the generator's crate is linked.

mod binomial;
mod byte_table;
mod chance;
mod dice;
mod dice_roll;
mod distribution;
mod geometric;
mod scatter;
mod weighted;

pub use binomial::Binomial;
pub use byte_table::ByteTable;
pub use chance::Chance;
pub use dice::{Dice, Handful, Odds, Seed};
pub use dice_roll::DiceRoll;
pub use distribution::Distribution;
pub use geometric::Geometric;
pub use scatter::Scatter;
pub use weighted::Weighted;
