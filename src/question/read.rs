//! From a parsed command line to a question.

use super::cases::{Setting, key_named};
use super::grammar::{Invocation, Verb, flags, unknown};
use super::phrase::Lexicon;
use super::{
    ActionBy, ActionQuestion, By, CaseFile, Census, Conduct, Find, Heroes, Inputs, LayoutQuestion,
    Question, Reach, Reaches, SamplingFlags, Subject, WhatIf, action_named, keys_of, keys_of_verb,
};
use crate::error::{Result, bail};
use crate::games::GameName;
use crate::model::spelling::{excerpt, squash, whole_number};
use crate::model::{Domain, Game, KeyHelp};
use crate::report::Arrangement;
use std::path::Path;
use std::sync::Arc;

/// The level of a census that names none.
pub const ORDINARY: &str = "ordinary";

const NOT_A_QUESTION: &str =
    "this is not a question; start with find, census, layout, fight or try";

impl Question {
    /// Takes a question's part of a command line. A file that it names is relative to `folder`.
    pub(crate) fn read(line: &mut Invocation, folder: &Path) -> Result<Self> {
        if line.verb == Verb::Show {
            bail!("{NOT_A_QUESTION}");
        }
        Self::read_even_show(line, folder)
    }

    /// `show` takes the words of a census.
    pub(crate) fn read_even_show(line: &mut Invocation, folder: &Path) -> Result<Self> {
        let subject: fn(&mut QuestionReader) -> Result<Subject> = match line.verb {
            Verb::Find => |reader| reader.find().map(Subject::Find),
            Verb::Census | Verb::Show => |reader| reader.census().map(Subject::Census),
            Verb::Layout => |reader| reader.layout().map(Subject::Layout),
            Verb::Fight => |reader| reader.action(None).map(Subject::Fight),
            Verb::Try => |reader| {
                let name = reader.line.word()?;
                reader.action(name).map(Subject::Try)
            },
            _ => bail!("{NOT_A_QUESTION}"),
        };
        let (games, mut inputs) = (line.games()?, Inputs::default());
        let what_if = WhatIf::read(line, &games, folder, &mut inputs)?;
        let mut reader = QuestionReader { games, what_if: &what_if, line, folder, inputs };
        let (subject, QuestionReader { games, inputs, .. }) = (subject(&mut reader)?, reader);
        let (sampling, arrangement) =
            (SamplingFlags::read(line)?.or_defaults(), arrangement(line)?);
        let all_keys = line.switch(&flags::ALL_KEYS);
        Ok(Self { games, subject, what_if, sampling, arrangement, all_keys, inputs })
    }
}

/// `--sort`, `--top` and `--kind`.
pub fn arrangement(line: &mut Invocation) -> Result<Arrangement> {
    let top = |text: &str| {
        text.parse()
            .ok()
            .filter(|&rows| rows > 0)
            .ok_or_else(|| "write a number of rows".to_owned())
    };
    Ok(Arrangement {
        sort: line.text(&flags::SORT)?,
        top: line.value(&flags::TOP, top)?,
        kinds: line.choices(&flags::KIND)?,
    })
}

struct QuestionReader<'r> {
    games: Vec<GameName>,
    what_if: &'r WhatIf,
    line: &'r mut Invocation,
    folder: &'r Path,
    inputs: Inputs,
}

impl QuestionReader<'_> {
    fn find(&mut self) -> Result<Find> {
        let ((hero, cases), line) = (self.heroes_and_cases()?, &mut *self.line);
        let (things, each) = (line.words()?, line.choice(&flags::EACH)?);
        match (things.is_empty(), each) {
            (true, None) => {
                bail!("`find` needs a thing or --each, as in: spoil find nethack altar")
            }
            (false, Some(_)) => bail!("--each cannot go with things; leave one out"),
            _ => {}
        }
        let is_key =
            |key: &&str| !key.is_empty() && key.chars().all(|c| c.is_alphabetic() || c == '_');
        if let Some(key) =
            things.iter().filter_map(|thing| Some(thing.split_once('=')?.0)).find(is_key)
        {
            return Err(unknown(&format!("{key}="), Some(Verb::Find), &[]));
        }
        let conduct = line.choice(&flags::CONDUCT)?.map(|Conduct::Pacifist| Reach::PACIFIST);
        let usual = || Reaches(vec![conduct.unwrap_or(Reach::ANY)]);
        Ok(Find {
            things,
            each,
            level: line.text(&flags::LEVEL)?,
            route: line.text(&flags::ROUTE)?,
            depths: line.value(&flags::DEPTH, str::parse)?,
            before: line.value(&flags::BEFORE, str::parse)?,
            reach: line.value(&flags::REACH, str::parse)?.unwrap_or_else(usual),
            by: line.choice(&flags::BY)?.unwrap_or(By::Depth),
            given: line.text(&flags::GIVEN)?,
            hero,
            cases,
        })
    }

    fn census(&mut self) -> Result<Census> {
        let ((hero, cases), line) = (self.heroes_and_cases()?, &mut *self.line);
        let is_in_file = cases.as_ref().is_some_and(|file| file.has_column("level"));
        let words = Some(line.words()?.join(" ")).filter(|words| !words.is_empty());
        let level = match (words, line.text(&flags::LEVEL)?) {
            (Some(word), Some(_)) => {
                bail!("`{}` and --level both name a level; leave one out", excerpt(&word))
            }
            (word, flag) => word.or(flag),
        };
        Ok(Census {
            level: level.or_else(|| (!is_in_file).then(|| ORDINARY.to_owned())),
            depths: line.value(&flags::DEPTH, str::parse)?,
            split: line.switch(&flags::SPLIT),
            hero,
            cases,
        })
    }

    fn layout(&mut self) -> Result<LayoutQuestion> {
        let (hero, cases) = self.heroes_and_cases()?;
        let mut levels = self.line.words()?;
        levels.extend(self.line.text(&flags::LEVEL)?);
        Ok(LayoutQuestion { levels, hero, summary: self.line.switch(&flags::SUMMARY), cases })
    }

    fn heroes_and_cases(&mut self) -> Result<(Heroes, Option<CaseFile>)> {
        let (heroes, verb) = (Heroes::read(self.line)?, self.line.verb);
        let keys = |game: Arc<dyn Game>| Ok(keys_of_verb(verb, &*game));
        self.cases(&heroes.settings(), &keys).map(|cases| (heroes, cases))
    }

    /// Reads the file of cases, if there is one, and warns of a list that may be one number.
    fn cases(&mut self, settings: &[Setting], keys: KeysOf) -> Result<Option<CaseFile>> {
        let file = self.line.path(&flags::CASES);
        if file.is_none() && settings.iter().all(|setting| setting.as_thousands().is_none()) {
            return Ok(None);
        }
        let keys = self.keys(keys)?;
        self.inputs.warnings.extend(settings.iter().filter_map(|setting| setting.doubt(&keys)));
        file.map(|file| CaseFile::read(self.folder, &file, &keys, &mut self.inputs)).transpose()
    }

    /// The keys of all the games.
    fn keys(&self, keys_of: KeysOf) -> Result<Vec<KeyHelp>> {
        let mut all: Vec<KeyHelp> = Vec::new();
        for &game in &self.games {
            let mut keys = keys_of(self.what_if.first(game)?)?;
            keys.retain(|help| all.iter().all(|known| known.key.0 != help.key.0));
            all.extend(keys);
        }
        Ok(all)
    }

    /// With no name, it is the game's fight.
    fn action(&mut self, action: Option<String>) -> Result<ActionQuestion> {
        let mut words = self.line.words()?;
        if action.is_none() {
            name_the_monster(&mut words);
        }
        let keys = |game: Arc<dyn Game>| {
            Ok(keys_of(&action_named(&game, action.as_deref())?, &Lexicon::new(game.catalog())))
        };
        if words.first().is_some_and(|word| !word.contains('=')) {
            let keys = self.keys(&keys)?;
            name_the_number(
                &mut words,
                action.as_deref().and_then(|it| key_named(it, &keys)),
                &keys,
            );
            name_the_subject(&mut words, &keys);
        }
        let mut settings = words.iter().map(|word| setting(word)).collect::<Result<Vec<_>>>()?;
        settings.extend(self.flags_as_settings(&keys)?);
        Ok(ActionQuestion {
            cases: self.cases(&settings, &keys)?,
            action,
            settings,
            outcomes: self.line.list(&flags::OUTCOME)?,
            find: self.line.text(&flags::FIND)?,
            given: self.line.text(&flags::GIVEN)?,
            by_count: self.line.choice(&flags::ACTION_BY)? == Some(ActionBy::Count),
        })
    }

    /// `--xl 5` is `xl=5`.
    fn flags_as_settings(&mut self, keys: KeysOf) -> Result<Vec<Setting>> {
        let flags = self.line.keys()?;
        let keys = if flags.is_empty() { Vec::new() } else { self.keys(keys)? };
        let settings = flags.iter().map(|(flag, value)| match (key_named(flag, &keys), value) {
            (Some(_), Some(value)) => Ok(Setting::new(flag, value)),
            (Some(help), None) => bail!("--{flag} needs a value, as in --{flag} {}", help.default),
            (None, _) => {
                let names: Vec<_> = keys.iter().map(|help| help.key.0).collect();
                Err(unknown(&format!("--{flag}"), Some(self.line.verb), &names))
            }
        });
        settings.collect()
    }
}

type KeysOf<'k> = &'k dyn Fn(Arc<dyn Game>) -> Result<Vec<KeyHelp>>;

/// A number that ends an action's bare words is for the key that the action is named for: `price scroll 133`.
/// So is one that comes before a class or the like, where it cannot be a count: `price 133 scroll`.
fn name_the_number(words: &mut [String], key: Option<&KeyHelp>, keys: &[KeyHelp]) {
    if let [number, value, ..] = words
        && key.and(whole_number(number)).is_some()
        && keys.iter().any(|help| !is_subject(help) && has_value(help, value))
    {
        words.swap(0, 1);
    }
    let last = words.iter_mut().take_while(|word| !word.contains('=')).last();
    if let (Some(help), Some(word)) = (key, last.filter(|word| whole_number(word).is_some())) {
        *word = format!("{}={word}", help.key.0);
    }
}

/// The words that follow an action need no key if they are a value of just one, as in `rub blessed`,
/// or else name its monster or item, as in `eat floating eye`.
fn name_the_subject(words: &mut Vec<String>, keys: &[KeyHelp]) {
    let end = words.iter().take_while(|word| !word.contains('=')).count();
    let value = words[..end].join(" ");
    let (has_it, subject) =
        (|help: &&KeyHelp| has_value(help, &value), |help: &&KeyHelp| is_subject(help));
    let mut having = keys.iter().filter(has_it);
    let key = match (having.next(), having.next()) {
        (Some(only), None) => Some(only),
        (Some(_), Some(_)) => keys.iter().filter(has_it).find(subject),
        (None, _) => keys.iter().find(subject),
    };
    if let Some(help) = key.filter(|_| end > 0) {
        words.splice(..end, [format!("{}={value}", help.key.0)]);
    }
}

fn is_subject(help: &KeyHelp) -> bool {
    ["monster", "item"].contains(&help.key.0)
}

fn has_value(help: &KeyHelp, value: &str) -> bool {
    matches!(&help.domain, Domain::Names(names) if names.iter().any(|it| squash(it) == squash(value)))
}

/// A fight's monster needs no key, and no quotes if it comes first.
fn name_the_monster(words: &mut Vec<String>) {
    if let Some(start) = words.iter().position(|word| !word.contains('=')) {
        let name = words[start..].iter().take_while(|word| !word.contains('='));
        let end = start + if start == 0 { name.count() } else { 1 };
        let monster = format!("monster={}", words[start..end].join(" "));
        words.splice(start..end, [monster]);
    }
}

fn setting(word: &str) -> Result<Setting> {
    let Some((key, value)) = word.split_once('=') else {
        bail!(
            "`{}` is not key=value; give its key, and put a value with spaces in quotes",
            excerpt(word)
        );
    };
    Ok(Setting::new(key, value))
}
