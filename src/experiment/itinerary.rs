//! The cases of `find`, `census` and `layout` as they were asked: who goes where, in which game.

use super::scope;
use super::sweep::{PlayedGame, Sweep};
use crate::error::{Result, bail};
use crate::model::{Depth, HaltKind, HeroWords, KeyHelp, Refusal, Trip};
use crate::question::cases::{Cases, MOST_CASES, Setting};
use crate::question::grammar::{Flag, Verb, flags};
use crate::question::heroes::{hero_of, parsed_for, typed_for};
use crate::question::{By, CaseFile, Depths, Ends, ORDINARY, Reach, keys_of_verb};

/// What a question says of where it looks.
pub struct TripRequest<'q> {
    pub verb: Verb,
    /// Every key that was given, but for those of depth, which make no cases of their own.
    pub settings: Vec<Setting>,
    pub file: &'q Option<CaseFile>,
    pub depths: Option<Ends>,
    pub before: Option<Ends>,
    pub by: By,
}

/// One case.
pub struct Outing {
    /// Its place among the sweep's games, and among that game's [`Cases`].
    pub game: usize,
    pub typed: usize,
    /// Its place among the itinerary's lookouts.
    pub lookout: usize,
    pub hero: HeroWords,
    pub trip: Trip,
    pub ground: Whereabouts,
}

/// A trip as an answer names it.
#[derive(PartialEq)]
pub enum Whereabouts {
    Route(String, End),
    Level(String, Option<Depth>),
    Plan,
}

#[derive(Clone, PartialEq)]
pub enum End {
    Depths(Depths),
    Level { name: String, is_left_out: bool },
}

pub struct Itinerary {
    pub verb: Verb,
    pub outings: Vec<Outing>,
    /// Each game's cases as they were typed.
    pub cases: Vec<Cases>,
    /// Each pair of a game and a reach. Outings that share one look for the same.
    pub lookouts: Vec<(usize, Reach)>,
}

type Trips = std::result::Result<Vec<(Trip, Whereabouts)>, Refusal>;

impl Itinerary {
    pub fn new(sweep: &Sweep, asked: &TripRequest) -> Result<Self> {
        let (outings, cases, lookouts) = Default::default();
        let mut this = Self { verb: asked.verb, outings, cases, lookouts };
        for (number, game) in sweep.games.iter().enumerate() {
            this.add(number, game, asked).map_err(|error| sweep.blame(number, error))?;
        }
        let is_level = |outing: &Outing| matches!(outing.ground, Whereabouts::Level(..));
        if this.outings.iter().any(|outing| is_level(outing) != is_level(&this.outings[0])) {
            bail!("some cases have a `level` and some have not; ask about levels and routes apart");
        }
        Ok(this)
    }

    fn add(&mut self, number: usize, game: &PlayedGame, asked: &TripRequest) -> Result<()> {
        scope::check_depth(&game.game, None)?;
        let settings: Vec<_> = asked.settings.iter().map(|one| without_titles(game, one)).collect();
        // The route `all` is one route.
        let as_typed = |help: &KeyHelp, word: &str| {
            [flags::ROUTE.name, flags::REACH.name]
                .contains(&help.key.0)
                .then(|| vec![word.to_owned()])
        };
        let keys = keys_of_verb(asked.verb, &*game.game);
        let cases = Cases::new(&settings, asked.file.clone(), &keys, &as_typed)?;
        for (flag, ends) in [(flags::DEPTH, &asked.depths), (flags::BEFORE, &asked.before)] {
            if ends.is_some() && cases.is_in_file(flag.name) {
                bail!("`{}` is set both here and in the file of cases; leave one out", flag.name);
            }
        }
        for case in 0..cases.count() {
            self.add_case(number, game, asked, case, &cases.typed(case))
                .map_err(|refusal| cases.blame(case, refusal))?;
            if self.outings.len() > MOST_CASES {
                bail!("there are more than 100,000 cases, the limit; sweep fewer values");
            }
        }
        self.cases.push(cases);
        Ok(())
    }

    fn add_case(
        &mut self,
        number: usize,
        game: &PlayedGame,
        asked: &TripRequest,
        case: usize,
        typed: &[(&str, &str)],
    ) -> std::result::Result<(), Refusal> {
        let (hero, reach) =
            (hero_of(typed)?, parsed_for(typed, &flags::REACH)?.unwrap_or(Reach::ANY));
        let lookout = self.lookouts.iter().position(|&known| known == (number, reach));
        let lookout = lookout.unwrap_or_else(|| {
            self.lookouts.push((number, reach));
            self.lookouts.len() - 1
        });
        let depths = parsed_for(typed, &flags::DEPTH)?.or_else(|| asked.depths.clone());
        let before = parsed_for(typed, &flags::BEFORE)?.or_else(|| asked.before.clone());
        let level = typed_for(typed, "level").or((asked.verb == Verb::Census).then_some(ORDINARY));
        let trips = match (level, typed_for(typed, "route")) {
            _ if asked.verb == Verb::Layout => vec![(Trip::Plan, Whereabouts::Plan)],
            (Some(level), None) if before.is_none() => on_level(game, level, depths, asked.by)?,
            (Some(_), _) => return Err(at(flags::LEVEL, "one level has no route and no `before`")),
            (None, route) => on_route(game, route.unwrap_or("main"), depths, before, asked.by)?,
        };
        for (trip, ground) in trips {
            let hero = hero.clone();
            self.outings.push(Outing { game: number, typed: case, lookout, hero, trip, ground });
        }
        Ok(())
    }
}

fn at(flag: Flag, problem: impl std::fmt::Display) -> Refusal {
    Refusal::of_key(flag.name, format!("{flag}: {problem}"))
}

fn deepest_of(game: &PlayedGame, depths: Option<&Depths>) -> std::result::Result<Depth, Refusal> {
    scope::check_depth(&game.game, depths)
        .map_err(|error| Refusal::of_key("depth", error.to_string()))
}

/// A list of levels with a slug for each title that holds a comma, such as `Vlad's Tower, top`.
fn without_titles(game: &PlayedGame, setting: &Setting) -> Setting {
    let mut parts: Vec<_> = setting.value.split(',').map(str::to_owned).collect();
    for at in (1..parts.len()).rev().filter(|_| setting.key == flags::LEVEL.name) {
        if let Ok(&[only]) = game.lexicon.levels(&parts[at - 1..=at].join(",")).as_deref() {
            let level = &game.lexicon.catalog.levels[only];
            if level.title.contains(',') {
                parts.splice(at - 1..=at, [level.slug.clone()]);
            }
        }
    }
    Setting::new(&setting.key, &parts.join(","))
}

/// `--by level` gives each variant its own trials.
fn on_level(game: &PlayedGame, level: &str, ends: Option<Ends>, by: By) -> Trips {
    let Ends { depths, levels: landmarks } = ends.unwrap_or_default();
    if let Some(landmark) = landmarks.first() {
        let problem = format!("one level lies at a number, not at `{landmark}`; leave one out");
        return Err(at(flags::DEPTH, problem));
    }
    deepest_of(game, depths.as_ref())?;
    let named =
        scope::levels_named(&game.lexicon, level).map_err(|problem| at(flags::LEVEL, problem))?;
    let alone = |&id| (game.lexicon.catalog.levels[id].slug.clone(), vec![id]);
    let pools = if by == By::Level { named.1.iter().map(alone).collect() } else { vec![named] };
    let mut trips = Vec::new();
    for (name, levels) in pools {
        for depth in scope::depths_of(&game.lexicon, &levels, depths.as_ref()) {
            trips.push((
                Trip::Level { levels: levels.clone(), depth },
                Whereabouts::Level(name.clone(), depth),
            ));
        }
    }
    Ok(trips)
}

/// One trip serves every number. Each named level has its own, since it may lie off the route.
fn on_route(
    game: &PlayedGame,
    route: &str,
    to: Option<Ends>,
    before: Option<Ends>,
    by: By,
) -> Trips {
    let usual = || Ends { depths: Some(Depths::usual()), levels: Vec::new() };
    let (to, mut trips) = (to.or_else(|| before.is_none().then(usual)), Vec::new());
    for (flag, kind, ends) in
        [(flags::DEPTH, HaltKind::EndAfter, to), (flags::BEFORE, HaltKind::EndBefore, before)]
    {
        let (Ends { mut depths, levels }, is_left_out) =
            (ends.unwrap_or_default(), kind == HaltKind::EndBefore);
        let mut add = |deepest, halt, end| {
            let trip = scope::journey(&game.lexicon, route, deepest, halt);
            trips.push((
                trip.map_err(|problem| at(flags::ROUTE, problem))?,
                Whereabouts::Route(route.to_owned(), end),
            ));
            Ok::<_, Refusal>(())
        };
        if is_left_out && let Some(asked) = depths {
            depths = Some(asked.above().ok_or_else(|| at(flag, "nothing comes before depth 1"))?);
        }
        let bottom = deepest_of(game, depths.as_ref())?;
        if let Some(depths) = depths {
            let (deepest, count) = (depths.deepest(), depths.all().len());
            if by != By::Depth && ![1, deepest.0.into()].contains(&count) {
                let by: &str = by.into();
                let reason = format!(
                    "--by {by} counts down to one depth, not {depths}; write --depth {deepest}"
                );
                return Err(Refusal::of_key("depth", reason));
            }
            add(
                deepest,
                None,
                End::Depths(if by == By::Depth { depths } else { Depths::only(deepest) }),
            )?;
        }
        for level in levels {
            let halt =
                scope::end(&game.lexicon, &level, kind).map_err(|problem| at(flag, problem))?;
            let end = End::Level { name: halt.name.clone(), is_left_out };
            add(bottom, Some(halt), end)?;
        }
    }
    Ok(trips)
}
