//! The generator of levels, set up for one trip, one hero and one question.

use super::walker::Walker;
use super::{FloorSearch, Scope};
use crate::games::nethack::GameData;
use crate::games::nethack::actions::OpeningPack;
use crate::games::nethack::hero::Hero;
use crate::games::nethack::level::{PreparedLevel, PreparedLevels};
use crate::games::nethack::map::Terrain;
use crate::games::nethack::rules::Wanderers;
use crate::model::{
    Aspect, BranchId, Depth, Generator, HeroWords, IdVec, Place, Refusal, Sink, Stop, Thing, Trip,
    Turns, Wants,
};
use crate::random::{Dice, Seed};
use std::sync::Arc;

pub struct Explorer {
    pub(super) data: Arc<GameData>,
    hero: Hero,
    turns: Turns,
    pub(super) wanderers: Option<Wanderers>,
    pub(super) opening_pack: Option<OpeningPack>,
    pub(super) course: Course,
    pub(super) levels: PreparedLevels,
}

pub(super) enum Course {
    Route(Route),
    Level(FloorSearch),
}

pub(super) struct Route {
    pub scope: Scope,
    pub visited: IdVec<BranchId, bool>,
    pub deepest: Depth,
    /// Whether levels are listed at their own depths, with nothing on them.
    pub is_survey: bool,
}

impl Explorer {
    pub fn new(
        data: Arc<GameData>,
        trip: &Trip,
        words: &HeroWords,
        wants: &Wants,
    ) -> Result<Self, Refusal> {
        let (dungeon, hero) = (&data.dungeon, hero_for(&data, trip, words)?);
        let opening_pack =
            wants.reaches(Place::Start).then(|| OpeningPack::new(&data, hero)).transpose()?;
        let all: Vec<_> = dungeon.branches.ids().collect();
        let route = |visited: &[BranchId], deepest: Option<Depth>| {
            // A level counts as met if its branch's entrance is, so every branch that can be is drawn.
            let drawable = |branch: &&BranchId| {
                visited.contains(branch)
                    || wants.levels && dungeon.scope(&[**branch], None, hero.role).is_ok()
            };
            let drawn: Vec<_> = all.iter().filter(drawable).copied().collect();
            Ok::<_, Refusal>(Course::Route(Route {
                scope: dungeon.scope(&drawn, deepest, hero.role)?,
                visited: all.iter().map(|branch| visited.contains(branch)).collect(),
                deepest: deepest.unwrap_or(Depth(u8::MAX)),
                is_survey: deepest.is_none(),
            }))
        };
        let course = match trip {
            Trip::Journey { route: visited, deepest } => route(visited, Some(*deepest))?,
            Trip::Plan => route(&all, None)?,
            Trip::Level { levels, depth } => {
                Course::Level(dungeon.search(levels, *depth, hero.role)?)
            }
        };

        // A mistake in a level's description must be found now, and not in the middle of a trial.
        for (id, level) in dungeon.levels.iter() {
            let is_made = match trip {
                Trip::Journey { route, .. } => {
                    route.contains(&level.branch) && wants.any_contents()
                }
                Trip::Level { levels, .. } => levels.contains(&id),
                Trip::Plan => false,
            };
            if is_made && level.role.is_none_or(|role| role == hero.role) {
                let (special, altar) =
                    (data.special_levels.get(&data, id)?, data.about.feature(Terrain::Altar));
                if wants.aspects.contains(Aspect::God)
                    && special.is_some_and(|it| !it.states_its_gods(altar))
                {
                    let (slug, file) = (&level.slug, &level.file);
                    return Err(Refusal::new(format!(
                        "the god of the altar on `{slug}` is not known: give the level its `gods` in {file}"
                    )));
                }
            }
        }
        let levels = PreparedLevels::new(&data, hero, wants);
        let (turns, wanderers) = (words.turns, Wanderers::new(&data, words.turns, wants));
        Ok(Self { data, hero, turns, wanderers, opening_pack, course, levels })
    }

    /// The top level, on which a game begins.
    pub(super) fn first_level(&self) -> &PreparedLevel {
        self.levels.get(self.data.dungeon.landmarks.ordinary, 1, Depth(1), true)
    }
}

/// A quest is its own role's, so asking for one sets the hero's role.
fn hero_for(data: &GameData, trip: &Trip, words: &HeroWords) -> Result<Hero, Refusal> {
    let level = if let Trip::Level { levels, .. } = trip { levels.first() } else { None };
    let owner = level.and_then(|&level| data.dungeon.levels[level].role);
    let role = words.role.clone().or(owner.map(|role| role.to_string()));
    let hero = Hero::new(data, &HeroWords { role, ..words.clone() })?;
    match owner.filter(|owner| *owner != hero.role) {
        Some(owner) => Err(Refusal::new(format!(
            "no {} enters the {owner}'s quest: leave --role out, or ask for `quest-{}`",
            hero.role,
            hero.role.to_string().replace(' ', "-")
        ))),
        None => Ok(hero),
    }
}

impl Generator for Explorer {
    fn run(&self, dice: &mut Dice, trials: u32, sink: &mut dyn Sink) {
        let mut walker = Walker::new(self, dice, sink);
        (0..trials).for_each(|_| walker.trial());
    }

    fn draw(&self, dice: &mut Dice, sink: &mut dyn Sink) -> Option<String> {
        let mut walker = Walker::new(self, dice, sink);
        walker.builder.map.start_sketch();
        walker.trial();
        walker.builder.finish_sketch()
    }

    /// It counts the work of a few trials, which always have the same dice.
    fn effort(&self) -> u64 {
        const TRIALS: u64 = 12;
        /// Drawing a plan, and counting one thing.
        const NANOSECONDS: (u64, u64) = (500, 25);
        struct Counter(u64);
        impl Sink for Counter {
            fn level(&mut self, _: Stop, things: &[Thing]) {
                self.0 += things.len() as u64;
            }

            fn end_trial(&mut self) {}
        }
        let mut things = Counter(0);
        let mut walker = Walker::new(self, &mut Dice::stream(Seed(0), 0), &mut things);
        (0..TRIALS).for_each(|_| walker.trial());
        NANOSECONDS.0 + (walker.builder.effort + NANOSECONDS.1 * things.0) / TRIALS
    }

    fn hero(&self) -> Option<String> {
        Some(match self.turns.0 {
            0 => self.hero.to_string(),
            1 => format!("{}, 1 turn on each level", self.hero),
            turns => format!("{}, {turns} turns on each level", self.hero),
        })
    }
}
