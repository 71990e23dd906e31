//! A parsed command line, from which a command takes its values one by one.

use super::{Flag, Operand, Request, Verb, parse};
use crate::error::{Error, Result, bail};
use crate::games::GameName;
use crate::model::spelling::{excerpt, named, suggestion};
use crate::question::split;
use std::ffi::{OsStr, OsString};
use std::path::PathBuf;
use std::str::FromStr;

pub struct Invocation {
    pub verb: Verb,
    arguments: std::vec::IntoIter<OsString>,
    /// How many arguments have been taken.
    position: usize,
    flags: Vec<(&'static Flag, OsString)>,
    /// Flags that the verb does not have, but that its action may have as keys.
    keys: Vec<(String, Option<OsString>)>,
}

impl Invocation {
    pub(super) fn new(
        verb: Verb,
        arguments: Vec<OsString>,
        flags: Vec<(&'static Flag, OsString)>,
        keys: Vec<(String, Option<OsString>)>,
    ) -> Self {
        Self { verb, arguments: arguments.into_iter(), position: 0, flags, keys }
    }

    /// Parses a line as a scenario, a claim or the library holds it.
    pub fn of_line(line: &str) -> Result<Self> {
        match parse(split(line)?.into_iter().map(Into::into).collect())? {
            Request::Do(invocation) => Ok(invocation),
            _ => bail!("this is not a question; write one such as `find nethack altar`"),
        }
    }

    /// The flags that nothing has taken.
    pub fn left(&self) -> impl Iterator<Item = &'static Flag> {
        self.flags.iter().map(|given| given.0)
    }

    /// Refuses any flag that nothing has taken, so that none is ever ignored.
    pub fn finish(self) -> Result<()> {
        self.left().next().map_or(Ok(()), |flag| bail!("{flag} does not belong here; remove it"))
    }

    fn take(&mut self, flag: &Flag) -> Option<(&'static Flag, OsString)> {
        let at = self.flags.iter().position(|given| given.0.name == flag.name)?;
        Some(self.flags.remove(at))
    }

    pub fn switch(&mut self, flag: &Flag) -> bool {
        self.take(flag).is_some()
    }

    pub fn path(&mut self, flag: &Flag) -> Option<PathBuf> {
        self.take(flag).map(|given| given.1.into())
    }

    pub fn text(&mut self, flag: &Flag) -> Result<Option<String>> {
        self.take(flag).map(|given| text(&given.1)).transpose()
    }

    /// Every value of a flag that takes a list.
    pub fn list(&mut self, flag: &Flag) -> Result<Vec<String>> {
        let mut values = Vec::new();
        while let Some(list) = self.text(flag)? {
            values.extend(list.split(',').map(str::to_owned));
        }
        Ok(values)
    }

    pub fn value<T>(
        &mut self,
        flag: &Flag,
        read: fn(&str) -> std::result::Result<T, String>,
    ) -> Result<Option<T>> {
        let Some(text) = self.text(flag)? else { return Ok(None) };
        read(&text).map(Some).map_err(|problem| Error::new(flag.complaint(&text, problem)))
    }

    pub fn choice<T: FromStr>(&mut self, flag: &Flag) -> Result<Option<T>> {
        let Some((flag, word)) = self.take(flag) else { return Ok(None) };
        flag.operand().map(|operand| chosen(&flag.to_string(), operand, &text(&word)?)).transpose()
    }

    /// Every choice of a flag that takes a list.
    pub fn choices<T: FromStr>(&mut self, flag: &Flag) -> Result<Vec<T>> {
        let Some(operand) = flag.operand() else { return Ok(Vec::new()) };
        self.list(flag)?
            .iter()
            .map(|word| chosen(&flag.to_string(), operand, word.trim()))
            .collect()
    }

    fn next(&mut self) -> Option<OsString> {
        self.position += 1;
        self.arguments.next()
    }

    /// The next argument.
    pub fn word(&mut self) -> Result<Option<String>> {
        self.next().map(|word| text(&word)).transpose()
    }

    /// The arguments that are left, which stay so.
    pub fn peek(&self) -> Result<Vec<String>> {
        self.arguments.as_slice().iter().map(|word| text(word)).collect()
    }

    pub fn chosen_word<T: FromStr>(&mut self) -> Result<Option<T>> {
        let operand = self.verb.grammar().arguments[self.position].operand;
        let what = format!("the {}", operand.name().to_lowercase());
        self.word()?.map(|word| chosen(&what, operand, &word)).transpose()
    }

    pub fn game(&mut self) -> Result<GameName> {
        match self.games()?[..] {
            [game] => Ok(game),
            _ => bail!("`{}` takes one game; ask it of each in turn", self.verb),
        }
    }

    /// A list such as `nethack,slashem`, with each game once.
    pub fn games(&mut self) -> Result<Vec<GameName>> {
        let (operand, mut games) =
            (self.verb.grammar().arguments[self.position].operand, Vec::new());
        for word in self.word()?.unwrap_or_default().split(',') {
            let game = chosen("the game", operand, word.trim())?;
            games.extend((!games.contains(&game)).then_some(game));
        }
        Ok(games)
    }

    /// Each flag that may be an action's key, with its value if one followed.
    pub fn keys(&mut self) -> Result<Vec<(String, Option<String>)>> {
        let keys = std::mem::take(&mut self.keys).into_iter();
        keys.map(|(key, value)| Ok((key, value.as_deref().map(text).transpose()?))).collect()
    }

    /// The rest of the arguments.
    pub fn words(&mut self) -> Result<Vec<String>> {
        self.arguments.by_ref().map(|word| text(&word)).collect()
    }

    pub fn paths(&mut self) -> Vec<PathBuf> {
        self.arguments.by_ref().map(PathBuf::from).collect()
    }
}

fn text(word: &OsStr) -> Result<String> {
    let text = word.to_str().map(|text| text.trim().to_owned());
    text.ok_or_else(|| Error::new(format!("`{}` is not UTF-8 text", excerpt_of(word))))
}

pub(super) fn excerpt_of(word: impl AsRef<OsStr>) -> String {
    excerpt(&word.as_ref().to_string_lossy())
}

/// One of an operand's choices, however it is spelled.
pub(super) fn chosen<T: FromStr>(what: &str, operand: Operand, typed: &str) -> Result<T> {
    let respelled = || named(typed, operand.choices().into_iter().map(|name| (name, ())));
    let found = typed.parse().ok().or_else(|| respelled()?.0.parse().ok());
    found.ok_or_else(|| not_among(what, &operand.choices(), typed))
}

fn not_among(what: &str, choices: &[&str], typed: &str) -> Error {
    let (all, nearest) = (choices.join(", "), suggestion(typed, choices.iter().copied()));
    Error::new(format!("{what} is `{}`, but must be one of {all}{nearest}", excerpt(typed)))
}
