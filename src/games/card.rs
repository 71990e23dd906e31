//! How facts are worded on a [`Card`](crate::model::Card).

use std::fmt::Display;

/// A fact that does not apply is left blank.
pub fn shown(fact: &Option<impl Display>) -> String {
    fact.as_ref().map(ToString::to_string).unwrap_or_default()
}

pub fn yes_no(fact: bool) -> String {
    if fact { "yes" } else { "no" }.to_owned()
}

pub fn listed(facts: impl IntoIterator<Item: Display>) -> String {
    facts.into_iter().map(|fact| fact.to_string()).collect::<Vec<_>>().join(", ")
}
