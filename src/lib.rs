//! Answers roguelike spoiler questions by generating millions of levels and fights.
//!
//! The library speaks the command line's own words. A [`Question`] is parsed from them, a [`Run`]
//! carries it out block by block, and a [`Table`] holds the figures so far:
//!
//! ```
//! use spoil::{Question, Run};
//!
//! let mut run = Run::new(&Question::parse("find nethack altar --depth 5,10 --trials 1000")?)?;
//! while run.step() {
//!     for row in run.table().rows() {
//!         println!("by depth {}: {:.2}", row.key("depth").unwrap(), row.estimate().chance());
//!     }
//! }
//! assert!(run.table().rows().all(|row| row.estimate().trials == 1000));
//! # Ok::<(), spoil::Error>(())
//! ```
//!
//! [`ask`] gives an answer as the text that the program would print:
//!
//! ```
//! let csv = spoil::ask("fight rogue hobgoblin --outcome win --trials 1000 --format csv")?;
//! assert!(csv.lines().nth(1).unwrap().contains(",win,1000,"));
//! # Ok::<(), spoil::Error>(())
//! ```
//!
//! The default feature `cli` adds the program: `main`, its other commands, files, signals and the
//! progress bar. Without it the library starts no thread and opens no file.

// The one exception asks the system which signals are ignored.
#![deny(unsafe_code)]
#![warn(missing_docs)]
// Much of what games and reports can do is asked of them only by the program's other commands.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod ask;
#[cfg(feature = "cli")]
mod cli;
mod crew;
mod error;
mod experiment;
mod games;
mod model;
mod question;
mod random;
mod report;
mod runner;
mod stats;
#[cfg(feature = "cli")]
mod task;
#[cfg(all(test, feature = "cli"))]
mod tests;

/// Runs the examples of the manual's page on the library.
#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct Manual;

pub use ask::ask;
#[cfg(feature = "cli")]
pub use cli::main;
pub use error::Error;
pub use question::Question;
pub use report::{KeyValue, Row, Table};
pub use runner::Run;
pub use stats::{Estimate, Interval};
