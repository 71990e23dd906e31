//! The games that a question's changes make: one for each combination of the values in `--set`.

use super::{WhatIf, plain};
use crate::crew::{Crew, interrupted};
use crate::error::{Error, Result, bail};
use crate::games::{Change, DataSet, Fact, GameName};
use crate::model::spelling::{excerpt, whole_number};
use crate::model::{Details, Game, Names};
use crate::question::cases::Setting;
use crate::question::phrase::Lexicon;
use crate::question::sheet::is_zero_led;
use std::sync::Arc;

/// Each is a whole game in memory.
const MOST_VARIANTS: usize = 100;
/// A footer tells of no more of a folder's changes.
const MOST_TOLD: usize = 8;

/// One game's data, and the values that its facts are to take.
pub struct Variants {
    data: DataSet,
    sweeps: Vec<(Fact, Vec<String>)>,
}

impl WhatIf {
    /// Looks up each fact that `--set` names.
    pub fn variants(&self, game: GameName) -> Result<Variants> {
        let own = self.data.iter().flat_map(|data| &data.sets).find(|set| set.game == game);
        let data = own.cloned().map_or_else(|| DataSet::of(game), Ok)?;
        let mut variants = Variants { data, sweeps: Vec::new() };
        for setting in &self.set {
            let place = format!("--set {}", excerpt(&setting.to_string()));
            variants.add(setting).map_err(|error| error.within(place))?;
        }
        Ok(variants)
    }

    /// Those of each game.
    pub fn all_variants(&self, games: &[GameName]) -> Result<Vec<Variants>> {
        let all = games.iter().map(|&game| self.variants(game)).collect::<Result<Vec<_>>>()?;
        if all.iter().map(Variants::count).sum::<usize>() > MOST_VARIANTS {
            bail!(
                "in all the games there are more than {MOST_VARIANTS} variants; sweep fewer values"
            );
        }
        Ok(all)
    }

    /// The game of a command that takes only one, with the sentences that tell how it was changed.
    pub fn only(&self, game: GameName) -> Result<(Arc<dyn Game>, Vec<String>)> {
        if self.is_empty() {
            return Ok((game.game(), Vec::new()));
        }
        let variants = self.variants(game)?;
        if variants.count() > 1 {
            bail!("this command takes one value for each --set; ask it of each in turn");
        }
        Ok((variants.load(0)?, self.notes(&variants)))
    }

    /// The game with the first value of each fact, which has the names and keys of them all.
    pub fn first(&self, game: GameName) -> Result<Arc<dyn Game>> {
        if self.is_empty() { Ok(game.game()) } else { self.variants(game)?.load(0) }
    }

    /// What was changed in one game, for a footer.
    pub fn notes(&self, Variants { data, sweeps }: &Variants) -> Vec<String> {
        let (mut notes, mut names) = (Vec::new(), Vec::new());
        if let Some(folder) = &self.data {
            let changes = Vec::from_iter(folder.changes.iter().filter(|it| it.game == data.game));
            let mut told = Vec::from_iter(changes.iter().take(MOST_TOLD).map(|it| told(it)));
            let more = changes.len() - told.len();
            told.extend((more > 0).then(|| format!("and {more} more, which --format json lists")));
            notes.push(match &told[..] {
                [] => format!("The data in {} is the same as the game's.", folder.folder),
                _ => format!("Changed by the data in {}: {}.", folder.folder, told.join("; ")),
            });
            names.extend(changes.iter().map(|change| &*change.name));
        }
        let set = sweeps.iter().map(|(Fact { name, value, .. }, values)| {
            let old = value.as_deref().map_or("nothing".into(), excerpt);
            match &values[..] {
                [new] => format!("{name} from {old} to {}", excerpt(new)),
                _ => format!("{name}, which is {old} in the game"),
            }
        });
        let set = set.collect::<Vec<_>>().join("; ");
        notes.extend((!set.is_empty()).then(|| format!("Changed by --set: {set}.")));
        names.extend(sweeps.iter().map(|sweep| &*sweep.0.name));
        notes.extend(data.caveat(&names));
        notes
    }
}

fn told(Change { name, from, to, .. }: &Change) -> String {
    match (
        from.as_deref().map(excerpt),
        to.as_deref().map(excerpt),
        name.strip_suffix(Change::ORDER),
    ) {
        (.., Some(table)) => format!("the order of {}", table.trim_end_matches('.')),
        (_, None, _) => format!("{name} removed"),
        (None, Some(to), _) if to.starts_with(['{', '[']) => format!("{name} added"),
        (None, Some(to), _) => format!("{name} from nothing to {to}"),
        (Some(from), Some(to), _) if from.len() + to.len() > 80 => format!("{name} rewritten"),
        (Some(from), Some(to), _) => format!("{name} from {from} to {to}"),
    }
}

impl Variants {
    fn add(&mut self, Setting { key, value }: &Setting) -> Result<()> {
        let game = self.data.game;
        let fact = self.data.fact(key, &|name| own_name(game, name)).map_err(Error::new)?;
        if self.sweeps.iter().any(|sweep| sweep.0.is_same(&fact)) {
            bail!("`{}` is set twice; list its values once, as in {0}=a,b", fact.name);
        }
        let mut values = Vec::new();
        for (at, part) in value.split(',').map(str::trim).enumerate() {
            if part.is_empty() {
                bail!("a value is missing; write one, or `-` to leave the field empty");
            } else if at > 0 && is_zero_led(part) {
                bail!("a comma parts the values of a list; write a number without one");
            }
            match self.range(&fact, part) {
                Some(range) => values.extend(range.take(MOST_VARIANTS + 1).map(|n| n.to_string())),
                None => values.push(plain(part)),
            }
            if values.len() * self.count() > MOST_VARIANTS {
                bail!(
                    "that makes more than {MOST_VARIANTS} variants, the limit; sweep fewer values"
                );
            }
        }
        self.sweeps.push((fact, values));
        Ok(())
    }

    /// `5..9` is a sweep, but for a field that takes a roll, where it is that roll.
    fn range(&self, fact: &Fact, text: &str) -> Option<std::ops::RangeInclusive<i32>> {
        let (first, last) = text.split_once("..")?;
        let range = Some(whole_number(first)?..=whole_number(last)?).filter(|it| !it.is_empty())?;
        let mut data = self.data.clone();
        let probe = format!("{first}..{first}");
        let is_roll = data.set(fact, &probe).is_ok() && data.load().is_ok();
        (!is_roll).then_some(range)
    }

    pub fn count(&self) -> usize {
        self.sweeps.iter().map(|sweep| sweep.1.len()).product()
    }

    /// Each fact with its value in one variant. The last changes fastest.
    pub fn values(&self, mut variant: usize) -> Vec<(&Fact, &str)> {
        let values = self.sweeps.iter().rev().map(|(fact, values)| {
            let value = &values[variant % values.len()];
            variant /= values.len();
            (fact, &**value)
        });
        values.collect::<Vec<_>>().into_iter().rev().collect()
    }

    pub fn data(&self, variant: usize) -> Result<DataSet> {
        let mut data = self.data.clone();
        self.values(variant).iter().try_for_each(|(fact, value)| data.set(fact, value))?;
        Ok(data)
    }

    fn load(&self, variant: usize) -> Result<Arc<dyn Game>> {
        self.data(variant)?.load().map_err(|error| match self.values(variant) {
            // A change can break a rule that is stated in quite another place.
            values if !values.is_empty() && !error.is_in("--set ") => {
                let values = values.iter().map(|(fact, value)| format!("{}={value}", fact.name));
                Error::from(error).within(format!("with {}", Vec::from_iter(values).join(", ")))
            }
            _ => error.into(),
        })
    }

    pub fn load_all(&self, crew: Crew) -> Result<Vec<Arc<dyn Game>>> {
        let load =
            |variant| if interrupted() { Err(Error::interrupted()) } else { self.load(variant) };
        crew.map(self.count(), &load)
    }
}

/// The game's name for the one object or species that a player's words stand for.
fn own_name(game: GameName, words: &str) -> Option<String> {
    let game = game.game();
    let (catalog, lexicon) = (game.catalog(), Lexicon::new(game.catalog()));
    let object = lexicon.object(words).ok().filter(|it| it.details == Details::default());
    let object = object.map(|named| &catalog.objects[named.object].name);
    object.or_else(|| Some(&catalog.monsters[lexicon.monster(words).ok()?].name)).cloned()
}
