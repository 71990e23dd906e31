//! The flags that describe the hero. Each may list several values.

use super::cases::Setting;
use super::grammar::{Flag, Invocation, flags};
use crate::error::Result;
use crate::model::{HeroWords, Refusal, Turns, Xl};
use serde::ser::{Serialize, SerializeMap, Serializer};
use std::str::FromStr;

pub const FLAGS: [Flag; 6] =
    [flags::XL, flags::ROLE, flags::RACE, flags::ALIGN, flags::GENDER, flags::TURNS];

/// What was typed after each of [`FLAGS`].
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Heroes([Option<String>; FLAGS.len()]);

impl Heroes {
    pub fn read(line: &mut Invocation) -> Result<Self> {
        let mut heroes = Self::default();
        for (typed, flag) in heroes.0.iter_mut().zip(&FLAGS) {
            *typed = line.text(flag)?;
        }
        Ok(heroes)
    }

    pub fn settings(&self) -> Vec<Setting> {
        let typed = FLAGS.iter().zip(&self.0);
        typed.filter_map(|(flag, typed)| Some(Setting::new(flag.name, typed.as_ref()?))).collect()
    }

    /// The hero of a command that takes only one.
    pub fn only(&self) -> std::result::Result<HeroWords, Refusal> {
        let typed = FLAGS.iter().zip(&self.0);
        hero_of(
            &typed
                .filter_map(|(flag, text)| Some((flag.name, text.as_deref()?)))
                .collect::<Vec<_>>(),
        )
    }
}

/// The value that one case gives a key, unless it leaves it empty.
pub fn typed_for<'t>(typed: &[(&str, &'t str)], key: &str) -> Option<&'t str> {
    typed.iter().find(|entry| entry.0 == key).map(|entry| entry.1).filter(|text| !text.is_empty())
}

/// The same, parsed as its flag is.
pub fn parsed_for<T: FromStr<Err = String>>(
    typed: &[(&str, &str)],
    flag: &Flag,
) -> std::result::Result<Option<T>, Refusal> {
    let parse = |text: &str| {
        text.parse().map_err(|problem| Refusal::of_key(flag.name, flag.complaint(text, problem)))
    };
    typed_for(typed, flag.name).map(parse).transpose()
}

/// The hero of one case.
pub fn hero_of(typed: &[(&str, &str)]) -> std::result::Result<HeroWords, Refusal> {
    let word = |flag: Flag| typed_for(typed, flag.name).map(str::to_owned);
    Ok(HeroWords {
        xl: parsed_for(typed, &flags::XL)?,
        role: word(flags::ROLE),
        race: word(flags::RACE),
        align: word(flags::ALIGN),
        gender: word(flags::GENDER),
        turns: parsed_for(typed, &flags::TURNS)?.unwrap_or_default(),
    })
}

/// One level or number of turns is a value of its own type, and a list is text.
impl Serialize for Heroes {
    fn serialize<S: Serializer>(&self, to: S) -> std::result::Result<S::Ok, S::Error> {
        let mut map = to.serialize_map(None)?;
        for (Flag { name, .. }, typed) in FLAGS.iter().zip(&self.0) {
            let text = typed.as_deref().unwrap_or_default();
            match (*name, text.parse::<Xl>(), text.parse::<Turns>()) {
                ("xl", Ok(xl), _) => map.serialize_entry(name, &xl)?,
                ("turns", _, Ok(turns)) => map.serialize_entry(name, &turns)?,
                ("turns", ..) if typed.is_none() => {}
                _ => map.serialize_entry(name, typed)?,
            }
        }
        map.end()
    }
}
