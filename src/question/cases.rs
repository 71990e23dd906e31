//! The cases of a fight or action: `key=value` sweeps, crossed with the rows of a file.

use super::case_file::CaseFile;
use super::sheet::is_zero_led;
use super::synonyms::spellings;
use crate::error::{Error, Result, bail};
use crate::model::spelling::{excerpt, named, squash, suggestion, whole_number};
use crate::model::{Domain, KeyHelp, Refusal};
use serde::Serialize;
use std::fmt;

pub const MOST_CASES: usize = 100_000;

/// `key=value`, where the value may be a list, a range or `all`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Setting {
    pub key: String,
    pub value: String,
}

impl fmt::Display for Setting {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}={}", self.key, self.value)
    }
}

impl Setting {
    pub fn new(key: &str, value: &str) -> Self {
        Self { key: key.trim().into(), value: value.trim().into() }
    }

    /// The number that it is, if a list such as `1,500` could be one with a thousands mark.
    pub fn as_thousands(&self) -> Option<i32> {
        let (first, rest) = self.value.split_once(',')?;
        let is_grouped = first.len() <= 2 && rest.split(',').all(|group| group.len() == 3);
        self.value.replace(',', "").parse().ok().filter(|_| is_grouped && !first.starts_with('0'))
    }

    /// A warning, if that number is also one that the key may have.
    pub fn doubt(&self, keys: &[KeyHelp]) -> Option<String> {
        let (number, help) = (self.as_thousands()?, help_for(&self.key, keys).ok()?);
        let is_allowed = matches!(&help.domain, Domain::Numbers(range) if range.contains(&number));
        let (key, cases) = (help.key.0, self.value.replace(',', " and "));
        let warning = format!("{self} is the cases {cases}; for one number, write {key}={number}");
        (is_allowed && !self.value.split(',').any(is_zero_led)).then_some(warning)
    }
}

/// The values that a word such as `dragon` stands for under a key, if it names a group.
pub type GroupReader<'g> = &'g dyn Fn(&KeyHelp, &str) -> Option<Vec<String>>;

/// Every combination of the settings' values, for each row of the file.
pub struct Cases {
    file: Option<CaseFile>,
    sweeps: Vec<(&'static str, Vec<String>)>,
    combinations: usize,
}

impl Cases {
    pub fn new(
        settings: &[Setting],
        file: Option<CaseFile>,
        keys: &[KeyHelp],
        groups: GroupReader,
    ) -> Result<Self> {
        let file = file.map(|file| file.for_keys(keys)).transpose()?;
        let mut cases = Self { file, sweeps: Vec::new(), combinations: 1 };
        for setting in settings {
            let help = help_for(&setting.key, keys)?;
            let key = help.key.0;
            if cases.sweeps.iter().any(|sweep| sweep.0 == key) {
                bail!("`{key}` is set twice; list its values once, as in {key}=a,b");
            }
            if let Some(file) = cases.file.as_ref().filter(|file| file.column(key).is_some()) {
                bail!("`{key}` is set both here and in {}; leave one out", file.name);
            }
            let room = MOST_CASES / cases.count();
            let values = values(help, &setting.value, room, groups)?;
            cases.combinations *= values.len();
            cases.sweeps.push((key, values));
        }
        Ok(cases)
    }

    pub fn has_file(&self) -> bool {
        self.file.is_some()
    }

    /// Whether any key lists several values.
    pub fn is_sweep(&self) -> bool {
        self.combinations > 1
    }

    pub fn is_in_file(&self, key: &str) -> bool {
        self.file.as_ref().is_some_and(|file| file.column(key).is_some())
    }

    /// What the file calls a case, if it names them.
    pub fn name(&self, case: usize) -> Option<&str> {
        let file = self.file.as_ref()?;
        Some(file.sheet.rows[case / self.combinations].cell(file.names?))
    }

    pub fn count(&self) -> usize {
        self.combinations * self.file.as_ref().map_or(1, |file| file.sheet.rows.len())
    }

    /// Whether the user set a key, rather than leaving it to its default.
    pub fn sets(&self, key: &str) -> bool {
        self.is_in_file(key) || self.sweeps.iter().any(|sweep| sweep.0 == key)
    }

    /// What was typed for one case. The last setting changes fastest.
    pub fn typed(&self, case: usize) -> Vec<(&str, &str)> {
        let (mut typed, mut rest) = (Vec::new(), case);
        for (key, values) in self.sweeps.iter().rev() {
            typed.push((*key, values[rest % values.len()].as_str()));
            rest /= values.len();
        }
        if let Some(CaseFile { sheet, keys, .. }) = &self.file {
            typed.extend(keys.iter().map(|&(at, key)| (key, sheet.rows[rest].cell(at))));
        }
        typed
    }

    /// A refusal of one case, with its place in the file if it has one.
    pub fn blame(&self, case: usize, refusal: Refusal) -> Error {
        let Some(file @ CaseFile { name, sheet, .. }) = &self.file else { return refusal.into() };
        let row = case / self.combinations;
        let column = refusal.key.and_then(|key| Some((file.column(key)? + 1, key)));
        let column = column.map_or(String::new(), |(at, key)| format!(", column {at} (`{key}`)"));
        let place = format!("{name}: row {} (line {}){column}", row + 1, sheet.rows[row].line);
        Error::from(refusal).within(place)
    }
}

/// The key that a word names, in any letter case or as players also call it.
pub fn key_named<'k>(word: &str, keys: &'k [KeyHelp]) -> Option<&'k KeyHelp> {
    let keys = keys.iter().map(|help| (help.key.0, help));
    spellings(&squash(word)).find_map(|name| Some(named(name, keys.clone())?.1))
}

pub fn help_for<'k>(key: &str, keys: &'k [KeyHelp]) -> Result<&'k KeyHelp> {
    key_named(key, keys).ok_or_else(|| {
        let names: Vec<_> = keys.iter().map(|help| help.key.0).collect();
        // A game may tell being hard to hit from being hard to hurt.
        let halves = ["defense", "absorption"];
        if squash(key) == "ac" && halves.iter().all(|half| names.contains(half)) {
            return Error::new(
                "`ac` could be `defense`, which turns blows aside, or `absorption`, which softens \
                 them; set one or both",
            );
        }
        if spellings(&squash(key)).any(|it| it == "armor") && names.contains(&"ac") {
            return Error::new(
                "`armor` is not a key; give the armor class that it makes, as in ac=3",
            );
        }
        let (all, nearest) = (names.join(", "), suggestion(key, names));
        Error::new(format!("`{}` is not a key; the keys are {all}{nearest}", excerpt(key)))
    })
}

/// A list cut at its commas, but for the one in a name such as `+1,+2 mace`.
fn parts<'t>(help: &KeyHelp, text: &'t str) -> Vec<&'t str> {
    let (mut parts, mut start) = (Vec::new(), 0);
    for (at, _) in text.match_indices(',') {
        let (part, rest) = (text[start..at].trim(), &text[at + 1..]);
        let ends_in_bonus = part.rsplit(' ').next().is_some_and(|it| it.starts_with(['+', '-']));
        let is_named = rest.split(',').next().is_some_and(|it| it.contains(char::is_alphabetic));
        let is_pair = ends_in_bonus && rest.starts_with(['+', '-']) && is_named;
        if !is_pair || matches!(help.domain, Domain::Numbers(_)) {
            parts.push(part);
            start = at + 1;
        }
    }
    parts.push(text[start..].trim());
    parts
}

/// The values that a setting stands for, of which there may be `room` at most.
fn values(help: &KeyHelp, text: &str, room: usize, groups: GroupReader) -> Result<Vec<String>> {
    let key = help.key.0;
    let is_cut = |part: &str| {
        let digits = part.split("..").next().unwrap_or_default();
        is_zero_led(digits) && (digits.len() == 3 || digits == "00")
    };
    if matches!(help.domain, Domain::Numbers(_)) && text.split(',').skip(1).any(is_cut) {
        bail!(
            "`{key}` is `{}`, but a comma parts the values of a list; write a number without one",
            excerpt(text)
        );
    }
    let mut values = Vec::new();
    for part in parts(help, text) {
        let is_all = part.eq_ignore_ascii_case("all");
        let dashed = || part.split_once('-').filter(|ends| whole_number(ends.0).is_some());
        let ends = part.split_once("..").or_else(dashed);
        let group = groups(help, part);
        let more: Box<dyn Iterator<Item = String>> = match (&help.domain, ends) {
            _ if group.is_some() => Box::new(group.unwrap_or_default().into_iter()),
            (Domain::Numbers(range), _) if is_all => Box::new(range.clone().map(|n| n.to_string())),
            (Domain::Names(all) | Domain::Several(all), _) if is_all && !all.is_empty() => {
                Box::new(all.iter().cloned())
            }
            (Domain::Text, _) if is_all => {
                bail!("`{key}` has no `all`; list its values: {key}=a,b")
            }
            (Domain::Numbers(range), Some((first, last))) => {
                let (part, low, high) = (excerpt(part), range.start(), range.end());
                let Some((first, last)) = whole_number(first).zip(whole_number(last)) else {
                    bail!(
                        "`{key}` is `{part}`, but its ends must be whole numbers from {low} to {high}"
                    );
                };
                if first > last {
                    bail!("`{key}` is `{part}`, but a range runs upwards; write {last}..{first}");
                }
                Box::new((first..=last).map(|number| number.to_string()))
            }
            _ if part.is_empty() && text.contains(',') => {
                bail!("`{key}` has an empty value in its list; remove the spare comma")
            }
            _ => Box::new([part.to_owned()].into_iter()),
        };
        if values.len().saturating_add(more.size_hint().0) > room {
            bail!("with `{key}` there are more than 100,000 cases, the limit; sweep fewer values");
        }
        values.extend(more);
    }
    Ok(values)
}
