//! Answers roguelike spoiler questions by generating millions of levels and fights.
//!
//! The library speaks the command line's own words:
//!
//! ```
//! let csv = spoil::ask("fight rogue hobgoblin --outcome win --trials 1000 --format csv")?;
//! assert!(csv.lines().nth(1).unwrap().contains(",win,1000,"));
//! # Ok::<(), spoil::Error>(())
//! ```

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod cli;
mod crew;
mod error;
mod experiment;
mod games;
mod model;
#[cfg(test)]
mod properties;
mod question;
mod random;
mod report;
mod runner;
mod stats;
mod task;

pub use cli::{ask, main};
pub use error::Error;
pub use report::{KeyValue, Row, Table};
pub use stats::{Estimate, Interval};
