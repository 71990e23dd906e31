//! Sorting a command line's words into its verb, arguments and flags.

use super::invocation::{chosen, excerpt_of};
use super::{Flag, Grammar, Invocation, Operand, PROGRAM, Takes, Verb, flags, names};
use crate::error::{Error, Result, bail};
use crate::model::spelling::suggestion;
use crate::question::synonyms::spellings;
use lexopt::{Arg, Parser};
use std::ffi::{OsStr, OsString};

const COMMAND: Operand = Operand::Choice("COMMAND", names::<Verb>);

pub enum Request {
    Do(Invocation),
    /// Of the whole program, or of one verb, with the words that followed it.
    Help(Option<Verb>, Vec<OsString>),
    Version,
    Nothing,
}

/// Reads the words after the program's name.
pub fn parse(words: Vec<OsString>) -> Result<Request> {
    let mut parser = Parser::from_args(words);
    let (mut verb, mut arguments, mut flags) = (None::<Verb>, Vec::new(), Vec::new());
    let mut keys = Vec::new();
    loop {
        let grammar = verb.map_or(&PROGRAM, Verb::grammar);
        let known = || grammar.listed().chain(grammar.unlisted);
        let flag_named =
            |name: &str| spellings(name).find_map(|name| known().find(|flag| flag.name == name));
        let number = parser.try_raw_args().and_then(|mut words| words.next_if(is_signed));
        let word = match number {
            Some(number) => Some(Arg::Value(number)),
            None => parser.next().map_err(|error| Error::new(error.to_string()))?,
        };
        let flag = match word {
            None => break,
            Some(Arg::Short('h') | Arg::Long("help")) => return Ok(Request::Help(verb, arguments)),
            Some(Arg::Short('V') | Arg::Long("version")) if verb.is_none() => {
                return Ok(Request::Version);
            }
            Some(Arg::Value(word)) if verb.is_some() => {
                let setting = word.to_str().and_then(|word| word.split_once('='));
                let setting =
                    setting.filter(|_| !grammar.takes_paths()).and_then(|(key, value)| {
                        // Only a fact's name has a full stop.
                        if key.contains('.') {
                            return flag_named(flags::SET.name).map(|flag| (flag, word.clone()));
                        }
                        let flag = flag_named(&key.trim().to_lowercase())?;
                        flag.operand().map(|_| (flag, OsString::from(value)))
                    });
                match setting {
                    Some(setting) => {
                        check_company(setting.0, &flags)?;
                        flags.push(setting);
                    }
                    None => arguments.push(word),
                }
                continue;
            }
            Some(Arg::Value(word)) if word == "help" => {
                let topic = parser.value().ok().filter(|word| word != "help");
                let words = parser.try_raw_args().into_iter().flatten().collect();
                return Ok(Request::Help(topic.map(|word| command(&word)).transpose()?, words));
            }
            Some(Arg::Value(word)) => {
                verb = Some(command(&word)?);
                continue;
            }
            Some(Arg::Long(name)) => match flag_named(name) {
                Some(flag) => flag,
                // Only the game knows the keys of its actions.
                None if matches!(verb, Some(Verb::Fight | Verb::Try)) => {
                    keys.push((name.to_owned(), next_value(&mut parser)));
                    continue;
                }
                None => return Err(unknown(&format!("--{name}"), verb, &[])),
            },
            Some(Arg::Short(letter)) => {
                let found = known().find(|flag| flag.short == Some(letter));
                found.ok_or_else(|| unknown(&format!("-{letter}"), verb, &[]))?
            }
        };
        check_company(flag, &flags)?;
        flags.push((flag, operand(flag, &mut parser)?));
    }
    let Some(verb) = verb else { return Ok(Request::Nothing) };
    check_arguments(verb, &arguments)?;
    Ok(Request::Do(Invocation::new(verb, arguments, flags, keys)))
}

/// A thing such as `-1 ring` is not a flag.
fn is_signed(word: &OsStr) -> bool {
    matches!(word.as_encoded_bytes(), [b'-', digit, ..] if digit.is_ascii_digit())
}

fn command(word: &OsStr) -> Result<Verb> {
    chosen("the command", COMMAND, &word.to_string_lossy())
}

/// `keys` are an action's, which may also be written as flags.
pub fn unknown(typed: &str, verb: Option<Verb>, keys: &[&str]) -> Error {
    let Some(verb) = verb else {
        return Error::new(format!(
            "put `{}` after a command; `spoil --help` lists them",
            excerpt_of(typed)
        ));
    };
    let names = verb.grammar().listed().map(|flag| flag.name).chain(keys.iter().copied());
    let all: Vec<_> = names.map(|name| format!("--{name}")).collect();
    let advice = match suggestion(typed, all.iter().map(String::as_str)) {
        nearest if nearest.is_empty() => format!("; `spoil {verb} --help` lists them"),
        nearest => nearest,
    };
    Error::new(format!("`{}` is not a flag of `{verb}`{advice}", excerpt_of(typed)))
}

fn check_company(flag: &Flag, earlier: &[(&Flag, OsString)]) -> Result<()> {
    for (other, _) in earlier {
        if other.name == flag.name && !matches!(flag.takes, Takes::List(_)) {
            bail!("{flag} is given twice; give it once");
        }
        if flag.excludes.contains(&other.name) || other.excludes.contains(&flag.name) {
            bail!("{flag} cannot go with {other}; leave one out");
        }
    }
    Ok(())
}

fn next_value(parser: &mut Parser) -> Option<OsString> {
    let is_value =
        |word: &OsStr| word.len() < 2 || word.as_encoded_bytes()[0] != b'-' || is_signed(word);
    parser.optional_value().or_else(|| parser.try_raw_args()?.next_if(is_value))
}

fn operand(flag: &Flag, parser: &mut Parser) -> Result<OsString> {
    match flag.operand() {
        None if parser.optional_value().is_some() => bail!("{flag} takes no value"),
        None => Ok(OsString::new()),
        Some(operand) => next_value(parser)
            .ok_or_else(|| Error::new(format!("{flag} needs a value: {flag} {}", operand.name()))),
    }
}

fn check_arguments(verb: Verb, words: &[OsString]) -> Result<()> {
    let Grammar { arguments, epilogue, .. } = verb.grammar();
    let start = format!("spoil {verb} ");
    let example = epilogue.lines().map(str::trim).find(|line| line.starts_with(&start));
    let example = example.unwrap_or_default();
    if let Some(missing) = arguments.get(words.len()).filter(|argument| argument.is_required) {
        bail!("`{verb}` needs {}, as in: {example}", missing.operand.name());
    }
    match words.get(arguments.len()).filter(|_| !arguments.iter().any(|last| last.is_repeated)) {
        Some(spare) => {
            bail!("`{}` is a word too many; write it as in: {example}", excerpt_of(spare))
        }
        None => Ok(()),
    }
}
