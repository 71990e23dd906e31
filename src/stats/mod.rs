//! Integer tallies, and the estimates that follow from them.

mod estimate;
mod interval;
mod tails;
mod tally;
#[cfg(feature = "cli")]
mod verdict;

pub use estimate::Estimate;
pub use interval::Interval;
pub use tally::{Slot, Sums, Tally};
#[cfg(feature = "cli")]
pub use verdict::{Figure, Judge, Measure, Verdict};
