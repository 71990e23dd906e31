//! The levels and branches that a `layout` gives rows to.

use super::itinerary::Outing;
use super::scope::{branch_named, levels_named};
use super::sweep::{PlayedGame, Sweep};
use crate::error::{Error, Result};
use crate::model::spelling::{excerpt, whole_number};
use crate::model::{BranchId, Catalog, HeroWords, LevelId, Refusal, Trip, Wants};
use crate::question::phrase::Lexicon;

/// Those that the question names, in one game.
pub struct LayoutRows<'s> {
    played: &'s PlayedGame,
    is_all: bool,
    branches: Vec<BranchId>,
    /// Each word's slug, and the levels that it stands for.
    levels: Vec<(String, Vec<LevelId>)>,
}

impl<'s> LayoutRows<'s> {
    /// One for each game. A word that only some of them know is left out of the rest, with a warning.
    pub fn new(sweep: &'s Sweep, words: &[String]) -> Result<(Vec<Self>, Vec<String>)> {
        let none = |played| Self {
            played,
            is_all: words.is_empty(),
            branches: Vec::new(),
            levels: Vec::new(),
        };
        let mut all: Vec<_> = sweep.games.iter().map(|played| none(played)).collect();
        let mut warnings = Vec::new();
        for name in names(sweep, words) {
            let added = all.iter_mut().map(|rows| rows.add(&name)).enumerate();
            let mut lacking: Vec<_> = added.filter_map(|it| Some((it.0, it.1.err()?))).collect();
            if lacking.len() == all.len() {
                let (game, problem) = lacking.swap_remove(0);
                return Err(sweep.blame(game, Error::new(problem)));
            }
            let games = lacking.iter().map(|it| sweep.games[it.0].name());
            warnings.extend(games.map(|game| format!("`{name}` has no row for {game}.")));
        }
        Ok((all, warnings))
    }

    fn add(&mut self, name: &str) -> std::result::Result<(), String> {
        let lexicon = &self.played.lexicon;
        match branch_named(lexicon, name) {
            Some(branch) => self.branches.push(branch),
            None if name.eq_ignore_ascii_case("all") => self.is_all = true,
            None if whole_number(name).is_some() => {
                let name = excerpt(name);
                return Err(format!("`{name}` is a number; name a level or a branch, or none"));
            }
            None => self.levels.push(levels_named(lexicon, name)?),
        }
        Ok(())
    }

    /// What a level's rows are called, if it has any. In a summary, those of one name are pooled.
    pub fn name(&self, id: LevelId, summary: bool) -> Option<String> {
        let level = &self.played.lexicon.catalog.levels[id];
        let named = self.levels.iter().filter(|named| named.1.contains(&id));
        let pool = match self.has_branch(level.branch) {
            true => level.family(),
            false => &named.max_by_key(|named| named.1.len())?.0,
        };
        Some(if summary { pool } else { &level.slug }.to_owned())
    }

    pub fn has_branch(&self, branch: BranchId) -> bool {
        self.is_all || self.branches.contains(&branch)
    }

    /// The role that goes on a trip, or why this hero cannot.
    fn role_on(
        &self,
        trip: Trip,
        hero: &HeroWords,
    ) -> std::result::Result<Option<String>, Refusal> {
        let game = self.played.game.clone();
        let wants = Wants::nothing(game.catalog());
        Ok(game.explore(&trip, hero, &wants)?.hero().and_then(|hero| hero.role))
    }

    /// To each named level that some role's games could lack.
    fn trips(&self) -> impl Iterator<Item = Trip> {
        let ordinary = self.played.lexicon.catalog.ordinary;
        let special = self.levels.iter().filter(move |named| ordinary != Some(named.1[0]));
        special.map(|named| Trip::Level { levels: named.1.clone(), depth: None })
    }

    /// The roles whose games have the named levels, unless the usual role's have them all.
    pub fn roles(&self) -> Vec<String> {
        let role = |trip| self.role_on(trip, &HeroWords::default()).ok().flatten();
        let mut roles: Vec<_> = self.trips().filter_map(role).collect();
        roles.sort();
        roles.dedup();
        let is_usual = roles.len() == 1 && roles.first() == role(Trip::Plan).as_ref();
        if is_usual { Vec::new() } else { roles }
    }

    /// Refuses a level that none of a game's heroes would meet.
    pub fn check(&self, outings: &[&Outing]) -> Result<()> {
        for trip in self.trips() {
            // The rest are refused for reasons of their own.
            let legal = outings.iter().filter(|it| self.role_on(Trip::Plan, &it.hero).is_ok());
            let mut tries = legal.map(|outing| self.role_on(trip.clone(), &outing.hero));
            if let Some(Err(refusal)) = tries.next()
                && tries.all(|it| it.is_err())
            {
                return Err(refusal.into());
            }
        }
        Ok(())
    }
}

/// The names in some words, which may be lists, or one name without its quotes.
fn names(sweep: &Sweep, words: &[String]) -> Vec<String> {
    let whole = words.join(" ");
    let knows = |lexicon: &Lexicon| {
        let Catalog { levels, branches, .. } = &*lexicon.catalog;
        let is_slug = |word: &String| {
            levels.find(|level| level.slug == *word || level.family() == word).is_some()
                || branches.find(|branch| branch == word).is_some()
        };
        !words.iter().all(is_slug)
            && (branch_named(lexicon, &whole).is_some() || levels_named(lexicon, &whole).is_ok())
    };
    if sweep.games.iter().any(|played| knows(&played.lexicon)) {
        return vec![whole];
    }
    words.iter().flat_map(|word| word.split(',')).map(|name| name.trim().to_owned()).collect()
}
