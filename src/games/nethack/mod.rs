//! NetHack, in each of its versions. `ARCHITECTURE.md` says how the parts fit together.

mod actions;
mod data;
mod dungeon;
mod fight;
mod game;
mod hero;
mod level;
mod map;
mod rules;
mod shortcuts;
mod special;
#[cfg(test)]
mod tests;
mod version;

pub use data::{GameData, OPTIONAL_FILES};
pub use version::Version;
