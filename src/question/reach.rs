//! `--reach`: the places whose objects count.

use super::phrase::listed;
use crate::model::Place;
use crate::model::spelling::{excerpt, suggestion};
use enumset::{EnumSet, enum_set};
use serde::Serialize;
use std::fmt;
use std::str::FromStr;
use strum::VariantArray;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reach(pub EnumSet<Place>);

impl Reach {
    pub const ANY: Self = Self(Place::ON_LEVEL);
    /// What can be had without killing or digging.
    pub const PACIFIST: Self = Self(enum_set!(Place::Floor | Place::Container | Place::Shop));

    /// Where objects count, in a player's words, in a game whose levels have these places.
    pub fn in_words(self, places: EnumSet<Place>) -> String {
        let counted = self.0 - (Place::ON_LEVEL - places);
        let words =
            if counted.is_empty() { self.0 } else { counted }.iter().map(|place| match place {
                Place::Floor => "on the floor",
                Place::Container => "in containers",
                Place::Shop => "in shops",
                Place::Buried => "buried",
                Place::Carried => "carried by monsters",
                Place::Start => "in the opening pack",
                Place::Drops => "left by kills",
            });
        let list = listed(words.map(str::to_owned).collect());
        let whose = if self == Self::PACIFIST { "a pacifist's objects:" } else { "objects" };
        format!("{whose} {list}")
    }
}

/// One reach, or several side by side.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(into = "String")]
pub struct Reaches(pub Vec<Reach>);

impl FromStr for Reaches {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        text.split(',').map(str::parse).collect::<Result<_, _>>().map(Self)
    }
}

impl From<Reaches> for String {
    fn from(reaches: Reaches) -> Self {
        reaches.0.iter().map(Reach::to_string).collect::<Vec<_>>().join(",")
    }
}

impl FromStr for Reach {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let places = text.split('+').map(str::trim).map(|word| match word.parse::<Place>() {
            Ok(place) => Ok(EnumSet::only(place)),
            Err(_) if word.eq_ignore_ascii_case("any") => Ok(Place::ON_LEVEL),
            Err(_) if word.eq_ignore_ascii_case("pacifist") => Ok(Self::PACIFIST.0),
            Err(_) => {
                let names: Vec<&str> = Place::VARIANTS.iter().map(Into::into).collect();
                let (all, nearest) = (names.join(", "), suggestion(word, names));
                Err(format!("`{}` is not a place, which is any, {all}{nearest}", excerpt(word)))
            }
        });
        places.sum::<Result<_, _>>().map(Self)
    }
}

impl fmt::Display for Reach {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let any = self.0.is_superset(Place::ON_LEVEL);
        let named = if any { self.0 - Place::ON_LEVEL } else { self.0 };
        let names = any.then_some("any").into_iter().chain(named.iter().map(<&str>::from));
        names.collect::<Vec<_>>().join("+").fmt(formatter)
    }
}
