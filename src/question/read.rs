//! From a parsed command line to a question.

use super::cases::Setting;
use super::grammar::{Invocation, Verb, flags};
use super::phrase::Lexicon;
use super::{
    ActionBy, ActionQuestion, By, CaseFile, Census, Conduct, Find, Inputs, Question, Reach,
    SamplingFlags, Subject, action_named, keys_of,
};
use crate::error::{Result, bail};
use crate::games::GameName;
use crate::model::spelling::excerpt;
use crate::model::{HeroWords, Xl};
use std::path::Path;

impl Question {
    /// Takes a question's part of a command line. A file that it names is relative to `folder`.
    pub(crate) fn read(line: &mut Invocation, folder: &Path) -> Result<Self> {
        let subject: fn(&mut Reader) -> Result<Subject> = match line.verb {
            Verb::Find => |reader| find(reader.line).map(Subject::Find),
            Verb::Census => |reader| census(reader.line).map(Subject::Census),
            Verb::Layout => |reader| hero(reader.line).map(|hero| Subject::Layout { hero }),
            Verb::Fight => |reader| reader.action(None).map(Subject::Fight),
            Verb::Try => |reader| {
                let name = reader.line.word()?;
                reader.action(name).map(Subject::Try)
            },
            _ => bail!("this is not a question; start with find, census, layout, fight or try"),
        };
        let mut reader = Reader { game: line.game()?, line, folder, inputs: Inputs::default() };
        let (subject, Reader { game, inputs, .. }) = (subject(&mut reader)?, reader);
        Ok(Self { game, subject, sampling: SamplingFlags::read(line)?.or_defaults(), inputs })
    }
}

fn find(line: &mut Invocation) -> Result<Find> {
    let (things, each) = (line.words()?, line.choice(&flags::EACH)?);
    match (things.is_empty(), each) {
        (true, None) => bail!("`find` needs a thing or --each, as in: spoil find nethack altar"),
        (false, Some(_)) => bail!("--each cannot go with things; leave one out"),
        _ => {}
    }
    let conduct = line.choice(&flags::CONDUCT)?.map(|Conduct::Pacifist| Reach::PACIFIST);
    Ok(Find {
        things,
        each,
        level: line.text(&flags::LEVEL)?,
        route: line.text(&flags::ROUTE)?,
        depths: line.value(&flags::DEPTH, str::parse)?,
        reach: line.value(&flags::REACH, str::parse)?.or(conduct).unwrap_or(Reach::ANY),
        by: line.choice(&flags::BY)?.unwrap_or(By::Depth),
        given: line.text(&flags::GIVEN)?,
        hero: hero(line)?,
    })
}

/// `show` takes these same words.
pub fn census(line: &mut Invocation) -> Result<Census> {
    Ok(Census {
        level: line.text(&flags::LEVEL)?.unwrap_or_else(|| "ordinary".to_owned()),
        depths: line.value(&flags::DEPTH, str::parse)?,
        split: line.switch(&flags::SPLIT),
        hero: hero(line)?,
    })
}

fn hero(line: &mut Invocation) -> Result<HeroWords> {
    let xl = |text: &str| {
        let fixed = text.parse().ok().filter(|level| (1..=30).contains(level)).map(Xl::Fixed);
        let by_depth = text.eq_ignore_ascii_case("depth").then_some(Xl::ByDepth);
        fixed.or(by_depth).ok_or_else(|| "write a level from 1 to 30, or `depth`".to_owned())
    };
    Ok(HeroWords {
        xl: line.value(&flags::XL, xl)?,
        role: line.text(&flags::ROLE)?,
        race: line.text(&flags::RACE)?,
        align: line.text(&flags::ALIGN)?,
        gender: line.text(&flags::GENDER)?,
        turns: line.value(&flags::TURNS, str::parse)?.unwrap_or_default(),
    })
}

struct Reader<'r> {
    game: GameName,
    line: &'r mut Invocation,
    folder: &'r Path,
    inputs: Inputs,
}

impl Reader<'_> {
    /// With no name, it is the game's fight.
    fn action(&mut self, action: Option<String>) -> Result<ActionQuestion> {
        let mut words = self.line.words()?;
        if action.is_none() {
            name_the_monster(&mut words);
        }
        let settings = words.iter().map(|word| setting(word)).collect::<Result<Vec<_>>>()?;
        let (file, mut cases) = (self.line.path(&flags::CASES), None);
        if file.is_some() || settings.iter().any(|setting| setting.as_thousands().is_some()) {
            let game = self.game.game();
            let keys =
                keys_of(&action_named(&game, action.as_deref())?, &Lexicon::new(game.catalog()));
            self.inputs.warnings.extend(settings.iter().filter_map(|setting| setting.doubt(&keys)));
            let read = |file| CaseFile::read(self.folder, file, &keys, &mut self.inputs);
            cases = file.as_deref().map(read).transpose()?;
        }
        Ok(ActionQuestion {
            action,
            settings,
            cases,
            outcomes: self.line.list(&flags::OUTCOME)?,
            find: self.line.text(&flags::FIND)?,
            given: self.line.text(&flags::GIVEN)?,
            by_count: self.line.choice(&flags::ACTION_BY)? == Some(ActionBy::Count),
        })
    }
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
    Ok(Setting { key: key.trim().into(), value: value.trim().into() })
}
