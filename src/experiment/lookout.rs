//! What `find` looks for in one game, within one reach.

use super::find_counter::{FindCounter, Split};
use super::matcher::Matcher;
use super::unquoted::whole_phrase;
use crate::error::{Error, Result, bail};
use crate::model::{Catalog, Member, Place, Sink, Stop, Thing};
use crate::question::phrase::{Lexicon, Phrase, Sort, Target};
use crate::question::{By, Each, Find, Reach};
use crate::stats::{Slot, Tally};

const MOST_THINGS: usize = 1_000;

/// A question's things, as one game reads them.
pub struct Sought {
    /// Each one's name, and its phrase unless the game has no such thing.
    pub all: Vec<(String, Result<Phrase>)>,
    pub given: Option<Phrase>,
}

impl Sought {
    pub fn new(lexicon: &Lexicon, find: &Find) -> Result<Self> {
        let all = phrases(lexicon, find)?;
        for (name, phrase) in &all {
            phrase.iter().try_for_each(|phrase| fits(name, phrase, find.by))?;
        }
        let given = find.given.as_ref().map(|given| lexicon.phrase(given)).transpose();
        Ok(Self { all, given: given.map_err(|problem| Error::new(problem).within("--given"))? })
    }

    pub fn known(&self) -> impl Iterator<Item = &Phrase> {
        self.all.iter().filter_map(|thing| thing.1.as_ref().ok())
    }
}

pub fn has_objects(phrase: &Phrase) -> bool {
    phrase.targets.iter().any(|target| target.sort() == Sort::Object)
}

pub struct Lookout {
    /// The condition, if there is one, is one more phrase after the things.
    pub matcher: Matcher,
    has_condition: bool,
    /// Each thing's series.
    pub series: Vec<u32>,
    /// The same without what is buried, and how much further on its series are.
    undug: Option<(Matcher, u32)>,
}

impl Lookout {
    pub fn new(
        catalog: &Catalog,
        things: &Sought,
        series: Vec<u32>,
        reach: Reach,
        undug: Option<u32>,
    ) -> Self {
        let phrases = || things.known().chain(&things.given).cloned().collect();
        let undug =
            undug.map(|offset| (Matcher::new(catalog, phrases(), reach.0 - Place::Buried), offset));
        let matcher = Matcher::new(catalog, phrases(), reach.0);
        Self { matcher, has_condition: things.given.is_some(), series, undug }
    }

    /// Counts what `run` tells its sink of, in the buckets from `first` on.
    pub fn count(
        &self,
        split: Split,
        first: u32,
        trials: u32,
        run: &mut dyn FnMut(&mut dyn Sink),
    ) -> Tally {
        let counter =
            |matcher| FindCounter::new(matcher, self.series.len(), self.has_condition, split);
        let tally = |counter: FindCounter, offset: u32| {
            counter.into_tally(trials).moved(&|Slot { series, bucket }| {
                Some(Slot { series: self.series[series as usize] + offset, bucket: first + bucket })
            })
        };
        let mut whole = counter(&self.matcher);
        let Some((matcher, offset)) = &self.undug else {
            run(&mut whole);
            return tally(whole, 0);
        };
        let mut undug = counter(matcher);
        run(&mut Both([&mut whole, &mut undug]));
        let mut both = tally(whole, 0);
        both.add_cells(tally(undug, *offset));
        both
    }
}

struct Both<'c, 'm>([&'c mut FindCounter<'m>; 2]);

impl Sink for Both<'_, '_> {
    fn level(&mut self, stop: Stop, things: &[Thing]) {
        self.0.iter_mut().for_each(|counter| counter.level(stop, things));
    }

    fn end_trial(&mut self) {
        self.0.iter_mut().for_each(|counter| counter.end_trial());
    }
}

/// Each thing that gets rows, with its name.
fn phrases(lexicon: &Lexicon, find: &Find) -> Result<Vec<(String, Result<Phrase>)>> {
    if let Some(each) = find.each {
        let members = members(lexicon, each);
        if members.is_empty() {
            bail!("--each: no {} is modelled for this game", <&str>::from(each));
        }
        return Ok(members
            .into_iter()
            .map(|(name, one)| (name.to_owned(), Ok(Phrase::of(one))))
            .collect());
    }
    if find.things.len() > MOST_THINGS {
        bail!("more than 1,000 things is over the limit; use --each for every one of a kind");
    }
    let parse = |(at, thing): (usize, &String)| {
        let phrase = lexicon.phrase(thing).map_err(|problem| {
            Error::new(match whole_phrase(lexicon, &find.things, at) {
                Some(whole) => format!("`{thing}` alone is not a thing; put \"{whole}\" in quotes"),
                None => problem,
            })
        });
        (thing.clone(), phrase)
    };
    Ok(find.things.iter().enumerate().map(parse).collect())
}

fn members(lexicon: &Lexicon, each: Each) -> Vec<(&str, Target)> {
    let catalog = &lexicon.catalog;
    let all: Vec<_> = match each {
        Each::Object => catalog.objects.ids().map(Member::Object).collect(),
        Each::Monster => catalog.monsters.ids().map(Member::Monster).collect(),
        Each::Room => catalog.rooms.ids().map(Member::Room).collect(),
        Each::Trap => catalog.traps.ids().map(Member::Trap).collect(),
        Each::Feature => catalog.features.ids().map(Member::Feature).collect(),
    };
    all.into_iter().map(|member| (catalog.name(member), lexicon.target(member))).collect()
}

/// Refuses a split that has no meaning for a phrase.
fn fits(name: &str, phrase: &Phrase, by: By) -> Result<()> {
    let flag: &str = by.into();
    let all_objects = phrase.targets.iter().all(|target| target.sort() == Sort::Object);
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
