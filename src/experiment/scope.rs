//! Which levels a question is about: `--route`, `--level` and `--depth`, looked up in a game.

use crate::error::{Error, Result, bail};
use crate::model::spelling::{excerpt, named, squash, suggestion, whole_number};
use crate::model::{
    BranchId, Depth, Game, Generator, Halt, HaltKind, HeroWords, LevelId, Trip, Wants,
};
use crate::question::Depths;
use crate::question::phrase::Lexicon;
use std::sync::Arc;

/// One level at one depth.
pub struct Case {
    pub generator: Box<dyn Generator>,
}

/// Refuses a game whose levels are not modelled, or a depth that it does not have, and gives its
/// greatest.
pub fn check_depth(game: &Arc<dyn Game>, depths: Option<&Depths>) -> Result<Depth> {
    let title = game.title();
    let Some(deepest) = game.deepest() else {
        bail!(
            "the levels of {title} are not modelled; ask about its monsters with `fight` or `try`"
        );
    };
    match depths.map(Depths::deepest).filter(|depth| *depth > deepest) {
        Some(depth) => bail!("--depth: {depth} is too deep; {title} has depths 1 to {deepest}"),
        None => Ok(deepest),
    }
}

/// The levels that a slug, title, family or storey stands for, and the slug of them all.
pub fn levels_named(
    lexicon: &Lexicon,
    text: &str,
) -> std::result::Result<(String, Vec<LevelId>), String> {
    let all = &lexicon.catalog.levels;
    if let Some(number) = whole_number(text) {
        return Err(format!(
            "`{number}` is not a level's name; write --depth {number} for the dungeon's level, or \
             --xl {number} for the hero's"
        ));
    }
    // The maps of one storey are its number and a letter, as in `sokoban/4a`.
    let storey = |id: LevelId| {
        let stem = all[id].slug.strip_suffix(char::is_alphabetic)?;
        stem.ends_with(char::is_numeric).then_some(stem)
    };
    let maps: Vec<_> =
        all.ids().filter(|&id| storey(id).is_some_and(|it| squash(it) == squash(text))).collect();
    let levels = if maps.is_empty() { lexicon.levels(text)? } else { maps };
    let name = match (&levels[..], storey(levels[0])) {
        (&[only], _) => &all[only].slug,
        (_, Some(stem)) if levels.iter().all(|&id| storey(id) == Some(stem)) => stem,
        _ if levels.iter().all(|&id| all[id].family() == all[levels[0]].family()) => {
            all[levels[0]].family()
        }
        _ => text,
    };
    Ok((name.to_owned(), levels))
}

/// The depths at which a level is asked about. A special level with none lies wherever games put it.
pub fn depths_of(
    lexicon: &Lexicon,
    levels: &[LevelId],
    asked: Option<&Depths>,
) -> Vec<Option<Depth>> {
    let usual = (lexicon.catalog.ordinary == Some(levels[0])).then(Depths::usual);
    match asked.or(usual.as_ref()) {
        Some(depths) => depths.all().iter().copied().map(Some).collect(),
        None => vec![None],
    }
}

/// A case for each depth of a level, and the level's slug or family.
pub fn level_cases(
    game: &Arc<dyn Game>,
    lexicon: &Lexicon,
    (level, depths): (&str, Option<&Depths>),
    hero: &HeroWords,
    wants: &Wants,
) -> Result<(String, Vec<Case>)> {
    let (name, levels) =
        levels_named(lexicon, level).map_err(|problem| Error::new(problem).within("--level"))?;
    let cases = depths_of(lexicon, &levels, depths).into_iter().map(|depth| {
        let trip = Trip::Level { levels: levels.clone(), depth };
        Ok(Case { generator: game.clone().explore(&trip, hero, wants)? })
    });
    Ok((name, cases.collect::<Result<_>>()?))
}

pub fn branch_named(lexicon: &Lexicon, text: &str) -> Option<BranchId> {
    let branches = lexicon.catalog.branches.iter().map(|(id, name)| (name.as_str(), id));
    named(text, branches).map(|found| found.1).or_else(|| lexicon.branch(text))
}

/// A level at which a game ends. A branch stands for all its levels.
pub fn end(lexicon: &Lexicon, text: &str, kind: HaltKind) -> std::result::Result<Halt, String> {
    let catalog = &lexicon.catalog;
    if catalog.levels.len() == 1 {
        return Err(format!(
            "`{}` is not a depth, and this game's levels have no names",
            excerpt(text)
        ));
    }
    let (name, levels) = match branch_named(lexicon, text) {
        Some(branch) => {
            let levels = catalog.levels.ids().filter(|&id| catalog.levels[id].branch == branch);
            (catalog.branches[branch].clone(), levels.collect())
        }
        None => levels_named(lexicon, text)?,
    };
    Ok(Halt { name, levels, kind })
}

/// One game along a route such as `main+sokoban+minetown`, down to a depth or to a level.
pub fn journey(
    lexicon: &Lexicon,
    route: &str,
    deepest: Depth,
    end: Option<Halt>,
) -> std::result::Result<Trip, String> {
    let catalog = &lexicon.catalog;
    let groups = [("main", catalog.main_route.clone()), ("all", catalog.branches.ids().collect())];
    let (mut branches, mut halts) = (Vec::new(), Vec::new());
    for word in route.split('+').map(str::trim) {
        let group = named(word, groups.iter().cloned()).map(|group| group.1);
        if let Some(more) = group.or_else(|| branch_named(lexicon, word).map(|one| vec![one])) {
            branches.extend(more);
        } else if let Ok((name, levels)) = levels_named(lexicon, word) {
            halts.push(Halt { name, levels, kind: HaltKind::TurnBack });
        } else {
            let own = catalog.branches.iter().map(|(_, name)| name.as_str());
            let names: Vec<_> = ["main", "all"].into_iter().chain(own).collect();
            let levels = catalog.levels.iter().map(|(_, level)| level.family());
            let nearest = suggestion(word, names.iter().copied().chain(levels));
            let (word, all) = (excerpt(word), names.join(", "));
            return Err(format!(
                "`{word}` is not a branch or a level; join some of {all} with `+`{nearest}"
            ));
        }
    }
    let branch_of = |halt: &Halt| catalog.levels[halt.levels[0]].branch;
    halts.retain(|halt| !branches.contains(&branch_of(halt)));
    branches.extend(halts.iter().map(branch_of));
    if let Some(end) = end {
        // A side branch is entered for its sake, and followed as far as it whatever the route says.
        if !catalog.main_route.contains(&branch_of(&end)) {
            halts.retain(|halt| branch_of(halt) != branch_of(&end));
            branches.push(branch_of(&end));
        }
        halts.push(end);
    }
    branches.sort();
    branches.dedup();
    Ok(Trip::Journey { route: branches, deepest, halts })
}

/// What a level is called, if one is named, and the hero that an answer about it assumes.
pub fn level_and_hero(
    game: &Arc<dyn Game>,
    level: Option<&str>,
    hero: &HeroWords,
) -> Result<(Option<String>, Option<String>)> {
    let wants = Wants::nothing(game.catalog());
    let Some(level) = level else {
        return Ok((
            None,
            game.clone().explore(&Trip::Plan, hero, &wants)?.hero().map(|hero| hero.to_string()),
        ));
    };
    let (name, cases) =
        level_cases(game, &Lexicon::new(game.catalog()), (level, None), hero, &wants)?;
    Ok((Some(name), cases[0].generator.hero().map(|hero| hero.to_string())))
}
