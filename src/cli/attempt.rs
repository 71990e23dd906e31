//! `spoil fight` and `spoil try`.

use super::flags::{Common, GameParser};
use crate::error::{Result, bail};
use crate::experiment::{action_named, keys_of};
use crate::games::GameName;
use crate::model::spelling::excerpt;
use crate::question::cases::{CaseFile, Setting};
use crate::question::phrase::Lexicon;
use crate::question::{ActionQuestion, Subject};
use std::path::{Path, PathBuf};

/// How a duel ends (Rogue and Omega)
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  spoil fight rogue hobgoblin
  spoil fight rogue troll xl=5..10 hp=50 armor=\"plate mail,ring mail\"
  spoil fight omega \"man o' war\" immune=poison
  spoil list rogue fight")]
pub struct FightArgs {
    #[arg(value_parser = GameParser)]
    game: GameName,
    /// The monster, then keys. A value may be a list (a,b), a range (1..10) or all
    #[arg(value_name = "MONSTER|KEY=VALUE")]
    words: Vec<String>,
    #[command(flatten)]
    shared: Shared,
}

/// What an action gives: a wish, a kill, a swing and so on
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  spoil try nethack kill monster=troll --find \"holy water\"
  spoil try nethack write item=\"scroll of genocide\" luck=0..13 --outcome success
  spoil try rogue swing weapon=mace,spear
  spoil list nethack actions")]
pub struct TryArgs {
    #[arg(value_parser = GameParser)]
    game: GameName,
    /// `spoil list GAME actions` has them, with their keys
    action: String,
    /// A value may be a list (a,b), a range (1..10) or all
    #[arg(value_name = "KEY=VALUE")]
    words: Vec<String>,
    /// One row for each case: the chance that the action yields this
    #[arg(long, value_name = "THING", conflicts_with = "outcome")]
    find: Option<String>,
    #[command(flatten)]
    shared: Shared,
}

#[derive(clap::Args)]
struct Shared {
    /// A CSV file whose header is keys, with a case on each row
    #[arg(long, value_name = "FILE")]
    cases: Option<PathBuf>,
    /// Only these outcomes' rows
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    outcome: Vec<String>,
    /// Count only the trials with this outcome, or that yield this thing
    #[arg(long, value_name = "THING")]
    given: Option<String>,
    /// Give each number's whole distribution
    #[arg(long, ignore_case = true)]
    by: Option<ByCount>,
    #[command(flatten)]
    common: Common,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum ByCount {
    Count,
}

impl FightArgs {
    pub fn into_parts(mut self, folder: &Path) -> Result<(GameName, Subject, Common)> {
        // The monster's name needs no quotes.
        if let Some(start) = self.words.iter().position(|word| !word.contains('=')) {
            let name = self.words[start..].iter().take_while(|word| !word.contains('='));
            let end = start + if start == 0 { name.count() } else { 1 };
            let monster = format!("monster={}", self.words[start..end].join(" "));
            self.words.splice(start..end, [monster]);
        }
        let attempt = self.shared.attempt(self.game, None, &self.words, folder)?;
        Ok((self.game, Subject::Fight(attempt), self.shared.common))
    }
}

impl TryArgs {
    pub fn into_parts(self, folder: &Path) -> Result<(GameName, Subject, Common)> {
        let attempt = self.shared.attempt(self.game, Some(self.action), &self.words, folder)?;
        let find = self.find.map(|find| find.trim().to_owned());
        Ok((self.game, Subject::Try(ActionQuestion { find, ..attempt }), self.shared.common))
    }
}

impl Shared {
    fn attempt(
        &self,
        game: GameName,
        action: Option<String>,
        words: &[String],
        folder: &Path,
    ) -> Result<ActionQuestion> {
        let setting = |word: &String| match word.split_once('=') {
            Some((key, value)) => {
                Ok(Setting { key: key.trim().into(), value: value.trim().into() })
            }
            None => bail!(
                "`{}` is not key=value; give its key, and put a value with spaces in quotes",
                excerpt(word)
            ),
        };
        let read = |file: &PathBuf| {
            let (game, action) = (game.game(), action.as_deref());
            let keys = keys_of(&action_named(&game, action)?, &Lexicon::new(game.catalog()));
            CaseFile::read(folder, file, &keys)
        };
        Ok(ActionQuestion {
            settings: words.iter().map(setting).collect::<Result<_>>()?,
            cases: self.cases.as_ref().map(read).transpose()?,
            action,
            outcomes: self.outcome.clone(),
            find: None,
            given: self.given.clone(),
            by_count: self.by.is_some(),
        })
    }
}
