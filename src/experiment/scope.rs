//! Which levels a question is about: `--route`, `--level` and `--depth`, looked up in a game.

use crate::error::{Error, Result, bail};
use crate::model::spelling::{excerpt, named, suggestion};
use crate::model::{BranchId, Catalog, Depth, Game, Generator, HeroWords, Trip, Wants};
use crate::question::phrase::Lexicon;
use crate::question::{Depths, Trials};
use std::sync::Arc;

/// One case: a generator, and the depth that it was set to.
pub struct Case {
    pub depth: Option<Depth>,
    pub generator: Box<dyn Generator>,
}

/// Refuses a game whose levels are not modelled, or a depth that it does not have.
pub fn check_depth(game: &Arc<dyn Game>, depths: Option<&Depths>) -> Result<()> {
    let title = game.title();
    let Some(deepest) = game.deepest() else {
        bail!(
            "the levels of {title} are not modelled; ask about its monsters with `fight` or `try`"
        );
    };
    match depths.map(Depths::deepest).filter(|depth| *depth > deepest) {
        Some(depth) => bail!("--depth: {depth} is too deep; {title} has depths 1 to {deepest}"),
        None => Ok(()),
    }
}

/// A case for each depth of a level, and the level's slug or family. A special level with no
/// depths is one case, pooled over where games place it.
pub fn level_cases(
    game: &Arc<dyn Game>,
    lexicon: &Lexicon,
    (level, depths): (&str, Option<&Depths>),
    hero: &HeroWords,
    wants: &Wants,
) -> Result<(String, Vec<Case>)> {
    let catalog = game.catalog();
    let levels = lexicon.levels(level).map_err(|problem| Error::new(problem).within("--level"))?;
    let first = &catalog.levels[levels[0]];
    let name = if levels.len() == 1 { &first.slug } else { first.family() };
    let usual = (catalog.ordinary == Some(levels[0])).then(Depths::usual);
    let depths: Vec<_> = match depths.or(usual.as_ref()) {
        Some(depths) => depths.all().iter().copied().map(Some).collect(),
        None => vec![None],
    };
    let cases = depths.into_iter().map(|depth| {
        let generator =
            game.clone().explore(&Trip::Level { levels: levels.clone(), depth }, hero, wants)?;
        Ok(Case { depth, generator })
    });
    Ok((name.to_owned(), cases.collect::<Result<_>>()?))
}

/// The branches of a route such as `main+mines`.
pub fn route(catalog: &Catalog, text: &str) -> Result<Vec<BranchId>> {
    let single = catalog.branches.iter().map(|(id, name)| (name.as_str(), vec![id]));
    let groups = [("main", catalog.main_route.clone()), ("all", catalog.branches.ids().collect())];
    let options = groups.into_iter().chain(single);
    let mut branches = Vec::new();
    for word in text.split(['+', ',']) {
        let Some((_, more)) = named(word, options.clone()) else {
            let names: Vec<_> = options.map(|option| option.0).collect();
            let (word, all, nearest) = (excerpt(word), names.join(", "), suggestion(word, names));
            bail!("--route: `{word}` is not a branch; join some of {all} with `+`{nearest}");
        };
        branches.extend(more);
    }
    branches.sort();
    branches.dedup();
    Ok(branches)
}

/// What a level is called, if one is named, and the hero that an answer about it assumes.
pub fn level_and_hero(
    game: &Arc<dyn Game>,
    level: Option<&str>,
    hero: &HeroWords,
) -> Result<(Option<String>, Option<String>)> {
    let wants = Wants::nothing(game.catalog());
    let Some(level) = level else {
        return Ok((None, game.clone().explore(&Trip::Plan, hero, &wants)?.hero()));
    };
    let (name, cases) =
        level_cases(game, &Lexicon::new(game.catalog()), (level, None), hero, &wants)?;
    Ok((Some(name), cases[0].generator.hero()))
}

pub fn default_trials(cases: &[Case]) -> Trials {
    Trials::in_a_second(cases.iter().map(|case| case.generator.effort()).sum())
}
