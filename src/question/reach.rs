//! `--reach`: the places whose objects count.

use crate::model::Place;
use crate::model::spelling::{excerpt, suggestion};
use enumset::{EnumSet, enum_set};
use serde::Serialize;
use std::fmt;
use std::str::FromStr;
use strum::VariantArray;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(into = "String")]
pub struct Reach(pub EnumSet<Place>);

impl Reach {
    pub const ANY: Self = Self(Place::ON_LEVEL);
    /// What can be had without killing or digging.
    pub const PACIFIST: Self = Self(enum_set!(Place::Floor | Place::Container | Place::Shop));
}

impl FromStr for Reach {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let places =
            text.split(['+', ',']).map(str::trim).map(|word| match word.parse::<Place>() {
                Ok(place) => Ok(EnumSet::only(place)),
                Err(_) if word.eq_ignore_ascii_case("any") => Ok(Place::ON_LEVEL),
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

impl From<Reach> for String {
    fn from(reach: Reach) -> Self {
        reach.to_string()
    }
}
