//! `find`: the chance of things on a route or on one level.

use super::find_counter::{FindCounter, Split};
use super::histogram::Histogram;
use super::matcher::Matcher;
use super::scope::{self, Case};
use super::{Experiment, LEVEL_BLOCK};
use crate::error::{Error, Result, bail};
use crate::model::{Buc, Catalog, Depth, Game, Id, LevelId, Place, Trip};
use crate::question::phrase::{Kinds, Lexicon, Objects, Phrase, Target};
use crate::question::{By, Depths, Each, Find, Reach, Trials};
use crate::random::Dice;
use crate::report::{Focus, KeyColumn, Row, Table, Value};
use crate::stats::{Estimate, Slot, Tally};
use std::sync::Arc;
use strum::VariantArray;

const MOST_THINGS: usize = 1_000;
/// With more things than this, the footer leaves out their median depths.
const MOST_MEDIANS: usize = 12;

pub struct Search {
    game: Arc<dyn Game>,
    find: Find,
    /// What each phrase is called. The condition, if there is one, is one more phrase.
    things: Vec<String>,
    matcher: Matcher,
    split: Split,
    ground: Ground,
    cases: Vec<Case>,
}

enum Ground {
    Route(String, Depths),
    Level(String),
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
        Ok(Self { game: game.clone(), find: find.clone(), things, matcher, split, ground, cases })
    }

    /// Whether rows have a depth column besides the one that `--by` names.
    fn has_depth_too(&self) -> bool {
        self.find.by != By::Depth && self.cases.len() > 1
    }

    /// The buckets that get a row, each with its name.
    fn buckets(&self, thing: usize, case: &Case, tally: &Tally) -> Vec<(usize, Value)> {
        let seen = |name: &dyn Fn(usize) -> Value| {
            let seen = tally.series(thing).map(|(at, _)| (at as usize, name(at as usize)));
            Some(seen.collect::<Vec<_>>()).filter(|seen| !seen.is_empty())
        };
        let levels = &self.game.catalog().levels;
        let buckets = match (self.split, &self.ground) {
            (Split::DownTo(_), Ground::Route(_, depths)) => {
                Some(depths.all().iter().map(|&depth| (depth.0.into(), depth.into())).collect())
            }
            (Split::Level(_), _) => seen(&|at| levels[LevelId::at(at)].slug.as_str().into()),
            (Split::Enchantment, _) => seen(&|at| Value::Integer(Split::enchantment_of(at))),
            (Split::Place, _) => {
                let name = |place: Place| (place as usize, <&str>::from(place).into());
                Some(self.find.reach.0.iter().map(name).collect())
            }
            (Split::Buc, _) => {
                let name = |buc: &Buc| (*buc as usize, <&str>::from(buc).into());
                Some(Buc::VARIANTS.iter().map(name).collect())
            }
            _ => Some(vec![(0, case.depth.into())]),
        };
        buckets.unwrap_or_else(|| vec![(0, Value::Empty)])
    }

    fn rows(&self, thing: usize, case: &Case, tally: &Tally) -> Vec<Row> {
        let mut shared = vec![Value::from(self.things[thing].as_str())];
        shared.extend(self.has_depth_too().then(|| case.depth.into()));
        let shared: Arc<[Value]> = shared.into();
        if self.split == Split::Count {
            let steps = Histogram::steps(tally, thing).into_iter();
            return steps.map(|step| Row::of_step(&shared, Vec::new(), step)).collect();
        }
        let rows = self.buckets(thing, case, tally).into_iter().map(|(bucket, name)| {
            let estimate = Estimate::new(tally.counted, tally.get(Slot::new(thing, bucket)));
            Row::new(&shared, vec![name], estimate, Focus::Both)
        });
        rows.collect()
    }

    fn assumptions(&self) -> Vec<String> {
        let mut assumptions = vec![self.game.title().to_owned()];
        assumptions.push(match &self.ground {
            Ground::Route(route, depths) => format!("route {route} to depth {}", depths.deepest()),
            Ground::Level(level) => format!("level {level}"),
        });
        let pacifist = if self.find.reach == Reach::PACIFIST { "a pacifist's " } else { "" };
        assumptions.push(format!("{pacifist}reach {}", self.find.reach));
        assumptions.extend(self.cases[0].generator.hero());
        assumptions
    }

    fn medians(&self, deepest: Depth, tally: &Tally) -> Option<String> {
        let findable = |thing: &usize| self.matcher.phrase(*thing).only_grows();
        let findable: Vec<_> = (0..self.things.len()).filter(findable).collect();
        let medians = findable.iter().filter_map(|&thing| {
            let (depth, _) =
                tally.series(thing).find(|(_, sums)| 2 * sums.hits >= tally.counted)?;
            Some(format!("{depth} for {}", self.things[thing]))
        });
        let mut medians: Vec<_> = medians.collect();
        if medians.is_empty() {
            medians.push(format!("past {deepest}"));
        } else if medians.len() < findable.len() {
            medians.push(format!("past {deepest} for the rest"));
        }
        let worth_saying = (1..=MOST_MEDIANS).contains(&findable.len()) && tally.counted > 0;
        worth_saying.then(|| format!("Median depth of the first find: {}.", medians.join("; ")))
    }
}

impl Experiment for Search {
    fn cases(&self) -> usize {
        self.cases.len()
    }

    fn block(&self) -> u32 {
        LEVEL_BLOCK
    }

    fn default_trials(&self) -> Trials {
        scope::default_trials(&self.cases)
    }

    fn run(&self, case: usize, dice: &mut Dice, trials: u32) -> Tally {
        let given = self.find.given.is_some();
        let mut counter = FindCounter::new(&self.matcher, self.things.len(), given, self.split);
        self.cases[case].generator.run(dice, trials, &mut counter);
        counter.into_tally(trials)
    }

    fn table(&self, tallies: &[Tally]) -> Table {
        let by: &str = self.find.by.into();
        let mut keys = vec![KeyColumn::subject("thing")];
        keys.extend(self.has_depth_too().then(|| KeyColumn::asked("depth")));
        let one_depth = match &self.ground {
            Ground::Route(_, depths) if self.find.by == By::Depth && depths.all().len() == 1 => {
                Some(depths.deepest())
            }
            _ => None,
        };
        keys.push(if one_depth.is_some() { KeyColumn::stated(by) } else { KeyColumn::asked(by) });
        let rows = (0..self.things.len()).flat_map(|thing| {
            let cases = self.cases.iter().zip(tallies).filter(|(_, tally)| tally.drawn > 0);
            cases.flat_map(move |(case, tally)| self.rows(thing, case, tally))
        });
        let (title, trial) = match (&self.ground, self.find.by) {
            (Ground::Level(level), By::Depth) => (format!("Chance on the level {level}"), "levels"),
            (Ground::Level(level), _) => {
                (format!("Chance on the level {level}, by {by}"), "levels")
            }
            (Ground::Route(..), _) => match one_depth {
                Some(depth) => (format!("Chance of a find by depth {depth}"), "games"),
                None => (format!("Chance of a find, by {by}"), "games"),
            },
        };
        let mut table = Table::new(title, trial, keys, rows.collect(), tallies);
        table.assumptions = self.assumptions();
        table.given.clone_from(&self.find.given);
        if let Split::DownTo(deepest) = self.split {
            table.remarks.extend(self.medians(deepest, &tallies[0]));
        }
        table
    }

    fn gives_one_row(&self) -> bool {
        let one_depth = match &self.ground {
            Ground::Route(_, depths) => depths.all().len() == 1,
            Ground::Level(_) => self.cases.len() == 1,
        };
        self.things.len() == 1 && self.find.by == By::Depth && one_depth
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
