//! The values that a data file's text can stand for.

use crate::model::spelling::{excerpt, suggestion};
use crate::model::{Attitude, Buc, Depth, Quality};
use crate::random::{Chance, DiceRoll};
use enumset::{EnumSet, EnumSetType};
use std::ops::RangeInclusive;

pub trait FromText: Sized {
    /// An error says what could have been written.
    fn from_text(text: &str) -> Result<Self, String>;

    /// The error for a word that is none of `words`.
    fn not_among(text: &str, words: &[&str]) -> String {
        let (all, nearest) = (words.join(", "), suggestion(text, words.iter().copied()));
        format!("`{}` is not one of {all}{nearest}", excerpt(text))
    }
}

/// Declares enums whose variants data files spell as words, in kebab case unless told otherwise.
macro_rules! words {
    ($($(#[$meta:meta])* $vis:vis enum $name:ident { $($variants:tt)+ })+) => {$(
        #[derive(Debug, Hash, PartialOrd, Ord, enumset::EnumSetType)]
        #[derive(strum::Display, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
        #[strum(serialize_all = "kebab-case")]
        $(#[$meta])*
        $vis enum $name { $($variants)+ }

        impl $crate::games::layers::FromText for $name {
            fn from_text(text: &str) -> Result<Self, String> {
                let all = <Self as strum::VariantArray>::VARIANTS.iter().map(<&str>::from);
                let word = text.parse().or_else(|_| text.to_lowercase().parse());
                word.map_err(|_| Self::not_among(text, &all.collect::<Vec<_>>()))
            }
        }
    )+};
}
pub(crate) use words;

pub(super) fn whole_number(text: &str, range: RangeInclusive<i32>) -> Result<i32, String> {
    text.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
        format!(
            "`{}` is not a whole number from {} to {}",
            excerpt(text),
            range.start(),
            range.end()
        )
    })
}

macro_rules! whole_numbers {
    ($($type:ty)+) => {$(
        impl FromText for $type {
            fn from_text(text: &str) -> Result<Self, String> {
                whole_number(text, Self::MIN.into()..=Self::MAX.into()).map(|number| number as Self)
            }
        }
    )+};
}
whole_numbers!(u8 i8 u16 i16);

impl FromText for String {
    fn from_text(text: &str) -> Result<Self, String> {
        Ok(text.to_owned())
    }
}

impl FromText for bool {
    fn from_text(text: &str) -> Result<Self, String> {
        text.to_ascii_lowercase().parse().map_err(|_| Self::not_among(text, &["true", "false"]))
    }
}

impl FromText for char {
    fn from_text(text: &str) -> Result<Self, String> {
        // A cell that held only a space would not survive a spreadsheet.
        let symbol = if text == "space" { Some(' ') } else { text.parse().ok() };
        let symbol = symbol.filter(|symbol| (' '..='~').contains(symbol));
        symbol.ok_or_else(|| format!("`{}` is not one ASCII character", excerpt(text)))
    }
}

impl FromText for Buc {
    fn from_text(text: &str) -> Result<Self, String> {
        text.parse().map_err(|_| Self::not_among(text, &["blessed", "uncursed", "cursed"]))
    }
}

impl FromText for Attitude {
    fn from_text(text: &str) -> Result<Self, String> {
        text.parse().map_err(|_| Self::not_among(text, &["peaceful", "hostile"]))
    }
}

impl FromText for Quality {
    fn from_text(text: &str) -> Result<Self, String> {
        let all = ["erodeproof", "greased", "poisoned", "locked", "trapped"];
        text.parse().map_err(|_| Self::not_among(text, &all))
    }
}

impl FromText for Depth {
    fn from_text(text: &str) -> Result<Self, String> {
        u8::from_text(text).map(Self)
    }
}

impl FromText for Chance {
    fn from_text(text: &str) -> Result<Self, String> {
        text.parse()
    }
}

impl FromText for DiceRoll {
    fn from_text(text: &str) -> Result<Self, String> {
        text.parse()
    }
}

/// Words with spaces between them.
impl<T: FromText + EnumSetType> FromText for EnumSet<T> {
    fn from_text(text: &str) -> Result<Self, String> {
        text.split_ascii_whitespace().map(T::from_text).collect()
    }
}
