//! Melee: `fight`, and the single moves `swing` and `attack`.
//!
//! A case's keys are read into a [`Setup`](keys::Setup), from which a [`Matchup`](matchup::Matchup)
//! works out all that no roll can change. Each trial is a [`Duel`](duel::Duel), whose methods are
//! the game's rules. `docs/contributing/game-functions.md` says which file has each of the game's
//! functions.

mod actions;
mod artifacts;
mod blows;
pub mod cards;
mod coverage;
mod data;
mod duel;
mod engulf;
mod fighter;
mod flurry;
mod foe;
mod gear;
mod hands;
mod hits;
mod keys;
mod matchup;
mod notes;
mod passive;
mod round;
mod skill;
mod strength;
mod swing;
mod weapon_keys;

pub use actions::{ATTACK, FIGHT, SWING};
pub use data::MeleeData;
