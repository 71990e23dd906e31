//! The games: rules by subject, each with its data beside it.

mod card;
mod data;
mod layers;
mod nethack;
mod omega;
mod rogue;
#[cfg(test)]
mod tests;

use crate::model::Game;
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

/// A game as users name it.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum GameName {
    #[strum(to_string = "nethack", serialize = "nethack-3.4", serialize = "nethack-3.4.3")]
    NetHack,
    #[serde(rename = "nethack-3.6")]
    #[strum(to_string = "nethack-3.6", serialize = "nethack-3.6.7")]
    NetHack36,
    SlashEm,
    Rogue,
    Omega,
}

impl GameName {
    /// The game itself. Its data is parsed on first use.
    pub fn game(self) -> Arc<dyn Game> {
        match self {
            Self::NetHack => nethack::Version::NetHack343.data(),
            Self::NetHack36 => nethack::Version::NetHack367.data(),
            Self::SlashEm => nethack::Version::SlashEm.data(),
            Self::Rogue => rogue::game(),
            Self::Omega => omega::game(),
        }
    }
}
