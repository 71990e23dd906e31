//! Integer tallies, and the estimates that follow from them.

mod estimate;
mod interval;
mod tally;
mod verdict;

pub use estimate::Estimate;
pub use interval::Interval;
pub use tally::{Slot, Sums, Tally};
pub use verdict::{Figure, Judge, Measure, Verdict};
