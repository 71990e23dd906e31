//! The generator of levels, set up for one trip, one hero and one question.

use super::walker::Walker;
use super::{Floor, FloorSearch, Scope, notes};
use crate::games::nethack::GameData;
use crate::games::nethack::actions::OpeningPack;
use crate::games::nethack::hero::Hero;
use crate::games::nethack::level::{PreparedLevel, PreparedLevels};
use crate::games::nethack::map::Terrain;
use crate::games::nethack::rules::Wanderers;
use crate::model::{
    Aspect, BranchId, Depth, Generator, Halt, HaltKind, HeroWords, IdVec, LevelId, Note, Place,
    Refusal, Sink, Stop, Thing, Trip, Turns, Wants,
};
use crate::random::{Dice, Seed};
use enumset::EnumSet;
use std::sync::{Arc, OnceLock};

pub struct Explorer {
    pub(super) data: Arc<GameData>,
    hero: Hero,
    turns: Turns,
    notes: Vec<Note>,
    pub(super) wanderers: Option<Wanderers>,
    pub(super) opening_pack: Option<OpeningPack>,
    pub(super) course: Course,
    pub(super) levels: PreparedLevels,
    /// The same levels, for when only their shops' novelties are wanted.
    novelty_levels: OnceLock<PreparedLevels>,
}

pub(super) enum Course {
    Route(Route),
    Level(FloorSearch),
}

pub(super) struct Route {
    pub scope: Scope,
    pub visited: IdVec<BranchId, bool>,
    pub deepest: Depth,
    pub halts: Vec<Halt>,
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
        let route = |visited: &[BranchId], mut deepest: Option<Depth>, halts: &[Halt]| {
            halts.iter().try_for_each(|halt| dungeon.check_halt(halt))?;
            let end = halts.iter().find(|halt| halt.kind != HaltKind::TurnBack);
            deepest = end.map(|end| dungeon.deepest_before(end)).or(deepest);
            // A level counts as met if its branch's entrance is, so every branch that can be is drawn.
            let drawable = |branch: &&BranchId| {
                visited.contains(branch)
                    || end.is_some_and(|end| dungeon.branch_of(end) == **branch)
                    || wants.levels && dungeon.scope(&[**branch], None, hero.role).is_ok()
            };
            let drawn: Vec<_> = all.iter().filter(drawable).copied().collect();
            let mut scope = dungeon.scope(&drawn, deepest, hero.role)?;
            end.inspect(|end| dungeon.ensure(end, &mut scope));
            Ok::<_, Refusal>(Course::Route(Route {
                scope,
                visited: all.iter().map(|branch| visited.contains(branch)).collect(),
                deepest: deepest.unwrap_or(Depth(u8::MAX)),
                halts: halts.to_vec(),
                is_survey: deepest.is_none(),
            }))
        };
        let course = match trip {
            Trip::Journey { route: visited, deepest, halts } => {
                route(visited, Some(*deepest), halts)?
            }
            Trip::Plan => route(&all, None, &[])?,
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
        let notes = notes::of(&data, trip, words, wants);
        let novelty_levels = OnceLock::new();
        Ok(Self {
            data,
            hero,
            turns,
            notes,
            wanderers,
            opening_pack,
            course,
            levels,
            novelty_levels,
        })
    }

    #[cold]
    pub(super) fn novelty_levels(&self) -> &PreparedLevels {
        self.novelty_levels.get_or_init(|| {
            let mut wants = Wants::nothing(&self.data.catalog);
            for kind in self.data.rooms.all.iter().filter_map(|it| it.1.shop.as_ref()?.novelty) {
                wants.add_object(kind, Place::Floor | Place::Shop, EnumSet::all());
            }
            PreparedLevels::new(&self.data, self.hero, &wants)
        })
    }

    /// One that trials will need, so that none is prepared in vain.
    pub(super) fn any_level(&self) -> &PreparedLevel {
        match &self.course {
            Course::Level(FloorSearch {
                example: Some(Floor { level, number, depth: Some(depth), is_bottom, .. }),
                ..
            }) => self.levels.get(*level, *number, *depth, !is_bottom),
            Course::Level(_) | Course::Route(_) => self.first_level(),
        }
    }

    /// The top level, on which a game begins.
    pub(super) fn first_level(&self) -> &PreparedLevel {
        self.levels.get(self.data.dungeon.landmarks.ordinary, 1, Depth(1), true)
    }
}

/// A quest is its own role's, so asking for one sets the hero's role.
fn hero_for(data: &GameData, trip: &Trip, words: &HeroWords) -> Result<Hero, Refusal> {
    let owner_of = |levels: &[LevelId]| {
        let mut roles = levels.iter().map(|&level| data.dungeon.levels[level].role);
        roles.next()?.filter(|first| roles.all(|role| role == Some(*first)))
    };
    let owner = match trip {
        Trip::Level { levels, .. } => owner_of(levels),
        Trip::Journey { halts, .. } => halts.iter().find_map(|halt| owner_of(&halt.levels)),
        Trip::Plan => None,
    };
    let role = words.role.clone().or(owner.map(|role| role.to_string()));
    let hero = Hero::new(data, &HeroWords { role, ..words.clone() })?;
    match owner.filter(|owner| *owner != hero.role) {
        Some(owner) => Err(Refusal::new(format!(
            "no {} enters the {owner}'s quest: leave --role out, or ask for `quest-{}`",
            hero.role,
            hero.role.to_string().replace(' ', "-")
        ))
        .clash()),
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
        /// Drawing a plan, and making and counting one thing.
        const NANOSECONDS: (u64, u64) = (500, 40);
        struct HitCounter(u64);
        impl Sink for HitCounter {
            fn level(&mut self, _: Stop, things: &[Thing]) {
                self.0 += things.len() as u64;
            }

            fn end_trial(&mut self) {}
        }
        let mut things = HitCounter(0);
        let mut walker = Walker::new(self, &mut Dice::stream(Seed(0), 0), &mut things);
        (0..TRIALS).for_each(|_| walker.trial());
        NANOSECONDS.0 + (walker.builder.effort + NANOSECONDS.1 * things.0) / TRIALS
    }

    fn hero(&self) -> Option<HeroWords> {
        Some(HeroWords { turns: self.turns, ..self.hero.into() })
    }

    fn notes(&self) -> Vec<Note> {
        self.notes.clone()
    }
}
