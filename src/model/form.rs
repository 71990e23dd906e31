//! One case's keys, which an action declares and reads in the same breath.

use super::spelling::{excerpt, named, suggestion, whole_number};
use super::{Catalog, Details, MonsterId, Note, ObjectId, Refusal, Remarks};
use std::ops::RangeInclusive;
use strum::VariantArray;

/// A key's name, and a few words on what it means.
#[derive(Clone, Copy, Debug)]
pub struct Key(pub &'static str, pub &'static str);

/// What a key may be set to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Domain {
    Numbers(RangeInclusive<i32>),
    /// One of these.
    Names(Vec<String>),
    /// Any number of these, joined by `;` or `+`.
    Several(Vec<String>),
    /// Text that the action parses itself.
    Text,
}

/// A key as `list` shows it, and as a sweep expands `all`.
#[derive(Clone, Debug)]
pub struct KeyHelp {
    pub key: Key,
    pub domain: Domain,
    pub default: String,
    pub is_shorthand: bool,
}

/// Reads the phrases that name objects and monsters. An error is a message for the user.
pub trait Names {
    fn catalog(&self) -> &Catalog;

    fn object(&self, phrase: &str) -> Result<NamedObject, String> {
        self.object_and_notes(phrase).map(|read| read.0)
    }

    /// The notes say what the words were taken for, if that is not plain.
    fn object_and_notes(&self, phrase: &str) -> Result<(NamedObject, Vec<Note>), String>;

    fn wish(&self, phrase: &str) -> Result<(Wished, Vec<Note>), String>;

    fn monster(&self, phrase: &str) -> Result<MonsterId, String>;
}

/// The words typed for one case. Reading a key checks it, and notes the value that it took.
pub struct Form<'a> {
    names: &'a dyn Names,
    typed: &'a [(&'a str, &'a str)],
    values: Vec<(&'static str, String)>,
    help: Option<Vec<KeyHelp>>,
    pub remarks: Remarks,
}

impl<'a> Form<'a> {
    /// Keys that are missing or empty take their defaults.
    pub fn new(names: &'a dyn Names, typed: &'a [(&'a str, &'a str)]) -> Self {
        Self { names, typed, values: Vec::new(), help: None, remarks: Remarks::default() }
    }

    /// A form with nothing typed, which collects a description of each key that is read.
    pub fn blank(names: &'a dyn Names) -> Self {
        Self { help: Some(Vec::new()), ..Self::new(names, &[]) }
    }

    pub fn into_help(self) -> Vec<KeyHelp> {
        self.help.unwrap_or_default()
    }

    /// Each key that was read, with the value that it took.
    pub fn into_values(self) -> Vec<(&'static str, String)> {
        self.values
    }

    /// Marks a key as another way to set others. It has a column only where it is used.
    pub fn shorthand(&mut self, name: &str) {
        let help = self.help.iter_mut().flatten();
        help.filter(|help| help.key.0 == name).for_each(|help| help.is_shorthand = true);
    }

    /// Whether the user set this key, for defaults that depend on it.
    pub fn has(&self, name: &str) -> bool {
        self.typed(name).is_some()
    }

    pub fn number(
        &mut self,
        key: Key,
        range: RangeInclusive<i32>,
        default: i32,
    ) -> Result<i32, Refusal> {
        let number = self.optional_number(key, range, &default.to_string())?.unwrap_or(default);
        self.settle(key.0, number);
        Ok(number)
    }

    /// A number whose default is described by `unset`. Typing those same words leaves it unset.
    pub fn optional_number(
        &mut self,
        key: Key,
        range: RangeInclusive<i32>,
        unset: &str,
    ) -> Result<Option<i32>, Refusal> {
        let text = self.read(key, unset, || Domain::Numbers(range.clone()));
        if text.eq_ignore_ascii_case(unset) {
            return Ok(None);
        }
        let number = whole_number(text).filter(|number| range.contains(number));
        let (low, high) = range.into_inner();
        let refuse = || refusal(key, text, &format!("a whole number from {low} to {high}"));
        number.map(Some).ok_or_else(refuse)
    }

    /// Shows the value that a key was worked out to have.
    pub fn settle(&mut self, name: &str, value: impl ToString) {
        if let Some(entry) = self.values.iter_mut().find(|entry| entry.0 == name) {
            entry.1 = value.to_string();
        }
    }

    pub fn yes_no(&mut self, key: Key, default: bool) -> Result<bool, Refusal> {
        let word = |yes| if yes { "yes" } else { "no" };
        let text = self.read(key, word(default), || names(["no", "yes"], Domain::Names));
        let yes = match text.to_ascii_lowercase().as_str() {
            "yes" | "y" | "1" | "true" => true,
            "no" | "n" | "0" | "false" => false,
            _ => return Err(refusal(key, text, "yes or no")),
        };
        self.settle(key.0, word(yes));
        Ok(yes)
    }

    /// One of some named options.
    pub fn choice<'n, T>(
        &mut self,
        key: Key,
        options: impl Iterator<Item = (&'n str, T)> + Clone,
        default: &str,
    ) -> Result<T, Refusal> {
        let all = options.clone().map(|option| option.0);
        let text = self.read(key, default, || names(all, Domain::Names));
        let (name, value) = option(key, options, text)?;
        self.settle(key.0, name);
        Ok(value)
    }

    /// One of an enum's variants.
    pub fn variant<T>(&mut self, key: Key, default: T) -> Result<T, Refusal>
    where
        T: Copy + VariantArray + Into<&'static str>,
    {
        self.choice(key, T::VARIANTS.iter().map(|&value| (value.into(), value)), default.into())
    }

    /// Any number of named options, repeats included. The default is none.
    pub fn several<'n, T>(
        &mut self,
        key: Key,
        options: impl Iterator<Item = (&'n str, T)> + Clone,
    ) -> Result<Vec<T>, Refusal> {
        self.several_or(key, options, &|_| None)
    }

    /// The same, where `alias` knows other words for some.
    pub fn several_or<'n, T>(
        &mut self,
        key: Key,
        options: impl Iterator<Item = (&'n str, T)> + Clone,
        alias: &dyn Fn(&str) -> Option<T>,
    ) -> Result<Vec<T>, Refusal> {
        let all = options.clone().map(|option| option.0);
        let text = self.read(key, "none", || names(all, Domain::Several));
        let words = text.split([';', '+', ',']).map(str::trim);
        let words = words.filter(|word| !word.is_empty() && !word.eq_ignore_ascii_case("none"));
        let listed = |word| Ok(option(key, options.clone(), word)?.1);
        words.map(|word| alias(word).map_or_else(|| listed(word), Ok)).collect()
    }

    /// Text that the action parses itself.
    pub fn text(&mut self, key: Key, default: &str) -> String {
        self.read(key, default, || Domain::Text).to_owned()
    }

    /// Text that the action parses itself, where `all` stands for each of `listed`.
    pub fn text_like<'n>(
        &mut self,
        key: Key,
        listed: impl IntoIterator<Item = &'n str>,
        default: &str,
    ) -> String {
        self.read(key, default, || names(listed, Domain::Names)).to_owned()
    }

    /// Text that the action parses itself, which can be swept as a range of numbers.
    pub fn number_or_text(
        &mut self,
        key: Key,
        range: RangeInclusive<i32>,
        default: &str,
    ) -> String {
        self.read(key, default, || Domain::Numbers(range)).to_owned()
    }

    /// An object, named as in `find`. `listed` picks those that `all` stands for; others can still
    /// be named, so that the action can refuse them with its own reason. A `default` of `none` lets
    /// the key be left out.
    pub fn object(
        &mut self,
        key: Key,
        listed: impl Fn(ObjectId) -> bool,
        default: &str,
    ) -> Result<Option<NamedObject>, Refusal> {
        let all = self.names.catalog().objects.iter().filter(|(id, _)| listed(*id));
        let text = self.read(key, default, || names(all.map(|row| &*row.1.name), Domain::Names));
        self.object_in(key, text)
    }

    /// The object that a key's text names, unless that is `none`.
    pub fn object_in(&mut self, key: Key, text: &str) -> Result<Option<NamedObject>, Refusal> {
        if text.eq_ignore_ascii_case("none") {
            return Ok(None);
        }
        let read = self.names.object_and_notes(text);
        let (named, notes) = read.map_err(|problem| unreadable(key, problem))?;
        self.remarks.notes.extend(notes);
        Ok(Some(named))
    }

    /// The words of a wish, which may name a whole group. `None` is a wish for nothing.
    pub fn wish(&mut self, key: Key, default: &str) -> Result<Option<Wished>, Refusal> {
        let all = self.names.catalog().objects.iter().map(|row| &*row.1.name);
        let text = self.read(key, default, || names(all, Domain::Names));
        if ["nothing", "nil", "none"].iter().any(|word| text.eq_ignore_ascii_case(word)) {
            return Ok(None);
        }
        let (wished, notes) = self.names.wish(text).map_err(|problem| unreadable(key, problem))?;
        self.remarks.notes.extend(notes);
        Ok(Some(wished))
    }

    /// Any number of objects, joined by `+` or `;`. `listed` is as for `object`.
    pub fn objects(
        &mut self,
        key: Key,
        listed: impl Fn(ObjectId) -> bool,
    ) -> Result<Vec<NamedObject>, Refusal> {
        let all = self.names.catalog().objects.iter().filter(|(id, _)| listed(*id));
        let text = self.read(key, "none", || names(all.map(|row| &*row.1.name), Domain::Several));
        // A `+` before a digit is an enchantment's, which is dropped with its digits.
        let is_joint = |letter: char| matches!(letter, ';' | '+' | ',');
        let words =
            text.split(is_joint).map(|word| word.trim_start_matches(char::is_numeric).trim());
        let words = words.filter(|word| !word.is_empty() && !word.eq_ignore_ascii_case("none"));
        words
            .map(|word| self.names.object(word).map_err(|problem| unreadable(key, problem)))
            .collect()
    }

    /// A species, by name, or by its letter where only one has it. `listed` is as for `object`.
    pub fn monster(
        &mut self,
        key: Key,
        listed: impl Fn(MonsterId) -> bool,
        default: &str,
    ) -> Result<MonsterId, Refusal> {
        let all = self.names.catalog().monsters.iter().filter(|(id, _)| listed(*id));
        let text = self.read(key, default, || names(all.map(|row| &*row.1.name), Domain::Names));
        let monster = self.names.monster(text).map_err(|problem| unreadable(key, problem))?;
        self.settle(key.0, &self.names.catalog().monsters[monster].name);
        Ok(monster)
    }

    /// Any species, or `None` for the word `other`, which `all` leaves out.
    pub fn monster_or(
        &mut self,
        key: Key,
        other: &str,
        default: &str,
    ) -> Result<Option<MonsterId>, Refusal> {
        if !self.typed(key.0).unwrap_or(default).eq_ignore_ascii_case(other) {
            return self.monster(key, |_| true, default).map(Some);
        }
        let all = self.names.catalog().monsters.iter().map(|row| &*row.1.name);
        self.text_like(key, all, default);
        self.settle(key.0, other);
        Ok(None)
    }

    /// The words that the user gave a key.
    pub fn typed(&self, name: &str) -> Option<&'a str> {
        let entry = self.typed.iter().find(|entry| entry.0 == name)?;
        Some(entry.1.trim()).filter(|text| !text.is_empty())
    }

    fn read<'t>(&mut self, key: Key, default: &'t str, domain: impl FnOnce() -> Domain) -> &'t str
    where
        'a: 't,
    {
        if let Some(help) = &mut self.help {
            help.push(KeyHelp {
                key,
                domain: domain(),
                default: default.to_owned(),
                is_shorthand: false,
            });
        }
        let text = self.typed(key.0).unwrap_or(default);
        self.values.push((key.0, text.to_owned()));
        text
    }
}

/// An object, with whatever else its phrase said: `holy water` is blessed, `2 +1 darts` are two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NamedObject {
    pub object: ObjectId,
    pub details: Details,
}

/// What a wish asks for.
#[derive(Clone, Debug, Default)]
pub struct Wished {
    /// Several, if it names a class or a group.
    pub objects: Vec<ObjectId>,
    pub details: Details,
    /// Whether it says `rusty` or the like.
    pub is_eroded: bool,
    pub is_plural: bool,
}

fn names<'n>(all: impl IntoIterator<Item = &'n str>, domain: fn(Vec<String>) -> Domain) -> Domain {
    domain(all.into_iter().map(str::to_owned).collect())
}

fn option<'n, T>(
    key: Key,
    options: impl Iterator<Item = (&'n str, T)> + Clone,
    text: &str,
) -> Result<(&'n str, T), Refusal> {
    named(text, options.clone()).ok_or_else(|| {
        let all: Vec<_> = options.map(|option| option.0).collect();
        let nearest = suggestion(text, all.iter().copied());
        refusal(key, text, &format!("one of {}{nearest}", all.join(", ")))
    })
}

fn refusal(key: Key, text: &str, allowed: &str) -> Refusal {
    Refusal::of_key(key.0, format!("`{}` is `{}`, but must be {allowed}", key.0, excerpt(text)))
}

fn unreadable(key: Key, problem: String) -> Refusal {
    Refusal::of_key(key.0, format!("in `{}`, {problem}", key.0))
}
