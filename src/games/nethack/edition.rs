//! The games that share NetHack's rules.

use strum::VariantArray;

/// SLASH'EM is NetHack with other data, and a few rules that ask for the edition.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
pub enum Edition {
    NetHack,
    SlashEm,
}

impl Edition {
    pub const COUNT: usize = Self::VARIANTS.len();

    pub fn name(self) -> &'static str {
        match self {
            Self::NetHack => "NetHack",
            Self::SlashEm => "SLASH'EM",
        }
    }
}

/// Embeds the file of this name from each edition's `data/`, and picks one edition's.
macro_rules! edition_file {
    ($edition:expr, $name:literal) => {
        match $edition {
            Edition::NetHack => $crate::games::data::data_file!(concat!("nethack/data/", $name)),
            Edition::SlashEm => $crate::games::data::data_file!(concat!("slashem/data/", $name)),
        }
    };
}
pub(crate) use edition_file;
