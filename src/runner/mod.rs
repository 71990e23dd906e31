//! Runs an experiment's trials.
//!
//! Trials come in fixed blocks. Each block has its own random stream, numbered by its case and its
//! position, and gives an integer tally. So the sum is the same however blocks are shared out.

mod counting;
mod interrupt;
mod progress;
mod room;
mod shard;
mod threads;

pub use counting::Counting;
pub use interrupt::{INTERRUPTED_STATUS, catch_interrupts};
pub use progress::Progress;
pub use room::Room;
pub use shard::Shard;
pub use threads::Runner;
