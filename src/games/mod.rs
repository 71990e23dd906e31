//! The games: rules by subject, each with its data beside it.

mod card;
mod data;
mod data_set;
mod layers;
mod nethack;
mod omega;
mod rogue;
mod tables;
#[cfg(test)]
mod tests;

pub use data::DataError;
pub use data_set::{Change, DataSet, Fact, TableShape};

use crate::model::Game;
use layers::{Layers, Read};
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use strum::{Display, EnumMessage, EnumString, IntoStaticStr, VariantArray};

/// A game as users name it. Its `message` is the number that `--help` gives it.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    Display,
    EnumMessage,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum GameName {
    #[strum(
        to_string = "nethack",
        serialize = "nethack-3.4",
        serialize = "nethack-3.4.3",
        serialize = "3.4",
        serialize = "3.4.3",
        message = "3.4.3"
    )]
    NetHack,
    #[serde(rename = "nethack-3.6")]
    #[strum(
        to_string = "nethack-3.6",
        serialize = "nethack-3.6.7",
        serialize = "3.6",
        serialize = "3.6.7",
        message = "3.6.7"
    )]
    NetHack36,
    #[strum(message = "0.0.7E7F3")]
    SlashEm,
    #[strum(message = "5.2")]
    Rogue,
    #[strum(message = "0.90.4")]
    Omega,
}

impl GameName {
    /// The game itself. Its data is parsed on first use.
    pub fn game(self) -> Arc<dyn Game> {
        match self.version() {
            Some(version) => version.data(),
            None if self == Self::Rogue => rogue::game(),
            None => omega::game(),
        }
    }

    /// The files that it is read from.
    fn layers(self) -> Read<Layers> {
        match self.version() {
            Some(version) => version.layers(),
            None if self == Self::Rogue => Ok(rogue::layers()),
            None => Ok(omega::layers()),
        }
    }

    /// Its rules with other data, all of which is checked.
    fn variant(self, layers: Layers) -> Read<Arc<dyn Game>> {
        match self {
            Self::Rogue => rogue::variant(&layers),
            Self::Omega => omega::variant(&layers),
            _ => Ok(Arc::new(nethack::GameData::load(layers)?.read_the_rest()?)),
        }
    }

    fn version(self) -> Option<nethack::Version> {
        match self {
            Self::NetHack => Some(nethack::Version::NetHack343),
            Self::NetHack36 => Some(nethack::Version::NetHack367),
            Self::SlashEm => Some(nethack::Version::SlashEm),
            Self::Rogue | Self::Omega => None,
        }
    }
}
