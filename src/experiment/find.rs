//! `find`: the chance of things on a route or on one level.

use super::find_counter::{FindCounter, Split};
use super::find_legend::{Ground, legend};
use super::matcher::Matcher;
use super::scope::{self, Case};
use super::{Experiment, LEVEL_BLOCK};
use crate::error::{Error, Result, bail};
use crate::model::{Catalog, Game, Trip};
use crate::question::phrase::{Kinds, Lexicon, Objects, Phrase, Target};
use crate::question::{By, Depths, Each, Find, Trials};
use crate::random::Dice;
use crate::report::Legend;
use crate::stats::Tally;
use std::sync::Arc;

const MOST_THINGS: usize = 1_000;

pub struct Search {
    /// A series for each thing. The condition, if there is one, is one more phrase of the matcher.
    legend: Arc<Legend>,
    matcher: Matcher,
    split: Split,
    cases: Vec<Case>,
}

impl Search {
    pub fn new(game: &Arc<dyn Game>, find: &Find) -> Result<Self> {
        scope::check_depth(game, find.depths.as_ref())?;
        let catalog = game.catalog();
        let lexicon = Lexicon::new(catalog);
        let (things, mut phrases): (Vec<_>, Vec<_>) = phrases(&lexicon, find)?.into_iter().unzip();
        things.iter().zip(&phrases).try_for_each(|(name, phrase)| fits(name, phrase, find.by))?;
        let given = find.given.as_ref().map(|given| lexicon.phrase(given)).transpose();
        phrases.extend(given.map_err(|problem| Error::new(problem).within("--given"))?);
        let matcher = Matcher::new(catalog, phrases, find.reach.0);
        let wants = matcher.wants(catalog);
        let (ground, cases) = if let Some(level) = &find.level {
            let at = (level.as_str(), find.depths.as_ref());
            let (name, cases) = scope::level_cases(game, &lexicon, at, &find.hero, &wants)?;
            (Ground::Level(name), cases)
        } else {
            let depths = find.depths.clone().unwrap_or_else(Depths::usual);
            let (route, deepest) = (find.route.as_deref().unwrap_or("main"), depths.deepest());
            if find.by != By::Depth && ![1, deepest.0.into()].contains(&depths.all().len()) {
                let by: &str = find.by.into();
                bail!("--by {by} counts down to one depth, not {depths}; write --depth {deepest}");
            }
            let trip = Trip::Journey { route: scope::route(catalog, route)?, deepest };
            let case =
                Case { depth: None, generator: game.clone().explore(&trip, &find.hero, &wants)? };
            (Ground::Route(route.to_owned(), depths), vec![case])
        };
        let split = match (find.by, &ground) {
            (By::Depth, Ground::Route(_, depths)) => Split::DownTo(depths.deepest()),
            (By::Depth, Ground::Level(_)) => Split::Nothing,
            (By::Level, _) => Split::Level(catalog.levels.len()),
            (By::Place, _) => Split::Place,
            (By::Buc, _) => Split::Buc,
            (By::Enchantment, _) => Split::Enchantment,
            (By::Count, _) => Split::Count,
        };
        let mut legend = legend(game, find, &ground, &things, &cases);
        if let Split::DownTo(_) = split {
            let findable = |thing: &u32| matcher.phrase(*thing as usize).only_grows();
            legend.heading.medians = (0..things.len() as u32).filter(findable).collect();
        }
        Ok(Self { legend: legend.into(), matcher, split, cases })
    }
}

impl Experiment for Search {
    fn legend(&self) -> &Arc<Legend> {
        &self.legend
    }

    fn block(&self) -> u32 {
        LEVEL_BLOCK
    }

    fn default_trials(&self) -> Trials {
        scope::default_trials(&self.cases)
    }

    fn run(&self, case: usize, dice: &mut Dice, trials: u32) -> Tally {
        let (things, given) = (self.legend.series.len(), self.legend.heading.given.is_some());
        let mut counter = FindCounter::new(&self.matcher, things, given, self.split);
        self.cases[case].generator.run(dice, trials, &mut counter);
        counter.into_tally(trials)
    }
}

/// Each thing that gets rows, with its name.
fn phrases(lexicon: &Lexicon, find: &Find) -> Result<Vec<(String, Phrase)>> {
    if let Some(each) = find.each {
        let members = members(&lexicon.catalog, each);
        if members.is_empty() {
            bail!("--each: no {} is modelled for this game", <&str>::from(each));
        }
        return Ok(members
            .into_iter()
            .map(|(name, one)| (name.clone(), Phrase::of(one)))
            .collect());
    }
    if find.things.len() > MOST_THINGS {
        bail!("more than 1,000 things is over the limit; use --each for every one of a kind");
    }
    let parse = |(at, thing): (usize, &String)| match lexicon.phrase(thing) {
        Ok(phrase) => Ok((thing.clone(), phrase)),
        Err(problem) => Err(Error::new(match unquoted(lexicon, &find.things, at) {
            Some(whole) => format!("`{thing}` alone is not a thing; put \"{whole}\" in quotes"),
            None => problem,
        })),
    };
    find.things.iter().enumerate().map(parse).collect()
}

/// The longest phrase that the word `at` is part of, if the shell has cut one into words.
fn unquoted(lexicon: &Lexicon, words: &[String], at: usize) -> Option<String> {
    const NEIGHBOURS: usize = 5;
    let ends = at + 1..=words.len().min(at + 1 + NEIGHBOURS);
    let starts = at.saturating_sub(NEIGHBOURS)..=at;
    let runs = starts.flat_map(|start| ends.clone().map(move |end| words[start..end].join(" ")));
    runs.filter(|run| lexicon.phrase(run).is_ok()).max_by_key(String::len)
}

fn members(catalog: &Catalog, each: Each) -> Vec<(&String, Target)> {
    let Catalog { objects, monsters, rooms, traps, features, .. } = catalog;
    let object = |id| Target::Objects(Objects::of(Kinds::One(id)));
    match each {
        Each::Object => objects.iter().map(|(id, kind)| (&kind.name, object(id))).collect(),
        Each::Monster => {
            monsters.iter().map(|(id, m)| (&m.name, Target::Monster(Some(id)))).collect()
        }
        Each::Room => rooms.iter().map(|(id, kind)| (&kind.name, Target::Room(Some(id)))).collect(),
        Each::Trap => traps.iter().map(|(id, name)| (name, Target::Trap(Some(id)))).collect(),
        Each::Feature => features.iter().map(|(id, name)| (name, Target::Feature(id))).collect(),
    }
}

/// Refuses a split that has no meaning for a phrase.
fn fits(name: &str, phrase: &Phrase, by: By) -> Result<()> {
    let flag: &str = by.into();
    let all_objects = phrase.targets.iter().all(|target| matches!(target, Target::Objects(_)));
    if matches!(by, By::Place | By::Buc | By::Enchantment) && !all_objects {
        bail!("--by {flag} splits objects, and `{name}` is not one; try --by level or --by count");
    }
    if matches!(by, By::Level | By::Enchantment)
        && phrase.number(&vec![0; phrase.targets.len()]) > 0
    {
        bail!(
            "--by {flag} lists where things are, but `{name}` is true where there are none; drop the `no`"
        );
    }
    Ok(())
}
