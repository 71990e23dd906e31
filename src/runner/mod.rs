//! Runs an experiment's trials.
//!
//! Trials come in fixed blocks. Each block has a random stream that follows from its position, and
//! gives an integer tally. So the sum is the same however blocks are shared out. Every case has the
//! same streams, so it gives the same counts alone or anywhere in a sweep.

mod counting;
#[cfg(feature = "cli")]
mod progress;
mod room;
mod run;
mod shard;
#[cfg(feature = "cli")]
mod signals;
#[cfg(feature = "cli")]
mod threads;

pub use counting::Counting;
pub use room::RowLimit;
pub use run::Run;
pub use shard::Shard;
#[cfg(feature = "cli")]
pub use {
    progress::Progress,
    signals::{INTERRUPTED_STATUS, begin_work, catch_interrupts},
    threads::Runner,
};
