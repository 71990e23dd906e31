//! Leaving out whatever cannot change a question's answer.
//!
//! Nothing here states a rule, or lists what may be skipped. A [`Sifter`] works that out from a
//! recipe and from what is wanted, and gives a [`Sampler`] with the same joint odds for the rest.

mod batches;
mod kits;
mod niches;
mod preview;
mod relevance;
mod sampler;
mod sifted_odds;
mod sifter;
mod steps;

pub use kits::SettledKit;
pub use niches::NicheSamplers;
pub use preview::{Hopes, PreRolls, Stream};
pub use relevance::Relevance;
pub use sampler::{Repeated, Sampler};
pub use sifted_odds::SiftedOdds;
pub use sifter::{Need, Sifter};
