//! The generator of levels, set up for one trip, one hero and one question.

mod walker;

use super::actions::OpeningPack;
use super::edition::Edition;
use super::hero::Hero;
use super::level::{Interest, Lore, Setting};
use super::make::Site;
use super::plan::{Scope, Search};
use crate::model::{
    BranchId, Depth, Generator, HeroWords, IdVec, LevelId, Place, Refusal, Sink, Trip, Wants,
};
use crate::random::Dice;
use std::sync::{Arc, OnceLock};
use walker::Walker;

/// Settings of one level: each depth, with every gem and without.
const SETTINGS: usize = 2 * 128;

type LazySetting = OnceLock<Box<Setting>>;

pub struct Explorer {
    lore: &'static Lore,
    hero: Hero,
    opening_pack: Option<OpeningPack>,
    wants: Arc<Wants>,
    interest: Interest,
    course: Course,
    landmarks: Landmarks,
    /// Each is worked out when a trial first needs it.
    settings: IdVec<LevelId, OnceLock<Box<[LazySetting]>>>,
}

enum Course {
    Route(Route),
    Level(Search),
}

struct Route {
    scope: Scope,
    visited: IdVec<BranchId, bool>,
    deepest: Depth,
    /// Whether levels are listed at their own depths, with nothing on them.
    is_survey: bool,
}

/// The parts of the dungeon that the walk treats specially.
struct Landmarks {
    ordinary: LevelId,
    doom: BranchId,
    gehennom: BranchId,
    ludios: BranchId,
    planes: BranchId,
}

impl Explorer {
    pub fn new(
        lore: &'static Lore,
        trip: &Trip,
        words: &HeroWords,
        wants: &Wants,
    ) -> Result<Self, Refusal> {
        let dungeon = &lore.dungeon;
        let branch = |name| dungeon.branch(name).expect("both editions have this branch");
        let landmarks = Landmarks {
            ordinary: dungeon.level("ordinary").expect("both editions have ordinary levels"),
            doom: branch("doom"),
            gehennom: branch("gehennom"),
            ludios: branch("ludios"),
            planes: branch("planes"),
        };
        let hero = hero_for(lore, trip, words)?;
        if wants.reaches(Place::Start) && lore.stock.edition == Edition::SlashEm {
            return Err(Refusal::new(
                "the opening pack is not modelled for SLASH'EM: leave `start` out of --reach",
            ));
        }
        let opening_pack =
            wants.reaches(Place::Start).then(|| OpeningPack::new(lore.stock, hero)).transpose()?;
        let (role, all) = (hero.role.to_string(), dungeon.branches.ids().collect::<Vec<_>>());
        let route = |visited: &[BranchId], deepest: Option<Depth>| {
            // A level counts as met if its branch's entrance is, so every branch that can be is drawn.
            let drawable = |branch: &&BranchId| {
                visited.contains(branch)
                    || wants.levels && dungeon.scope(&[**branch], None, &role).is_ok()
            };
            let drawn: Vec<_> = all.iter().filter(drawable).copied().collect();
            Ok(Course::Route(Route {
                scope: dungeon.scope(&drawn, deepest, &role)?,
                visited: all.iter().map(|branch| visited.contains(branch)).collect(),
                deepest: deepest.unwrap_or(Depth(u8::MAX)),
                is_survey: deepest.is_none(),
            }))
        };
        let course = match trip {
            Trip::Journey { route: visited, deepest } => route(visited, Some(*deepest))?,
            Trip::Plan => route(&all, None)?,
            Trip::Level { levels, depth } => Course::Level(dungeon.search(levels, *depth)?),
        };
        let (interest, settings) =
            (Interest::new(lore, wants), dungeon.levels.map(|_| OnceLock::new()));
        Ok(Self {
            lore,
            hero,
            opening_pack,
            wants: Arc::new(wants.clone()),
            interest,
            course,
            landmarks,
            settings,
        })
    }

    #[inline]
    fn setting(&self, level: LevelId, depth: Depth, ledger: u8) -> &Setting {
        let gem_level = i32::from(ledger).min(Site::ALL_GEMS);
        let slots =
            self.settings[level].get_or_init(|| (0..SETTINGS).map(|_| OnceLock::new()).collect());
        // Only the main staircase has levels without every gem, and there the ledger is the depth.
        let slot = &slots[2 * usize::from(depth.0) + usize::from(gem_level == Site::ALL_GEMS)];
        slot.get_or_init(|| {
            Box::new(Setting::new(self.lore, self.hero, &self.wants, level, depth, gem_level))
        })
    }
}

/// A quest is its own role's, so asking for one sets the hero's role.
fn hero_for(lore: &Lore, trip: &Trip, words: &HeroWords) -> Result<Hero, Refusal> {
    let level = if let Trip::Level { levels, .. } = trip { levels.first() } else { None };
    let owner = level.and_then(|&level| lore.dungeon.levels[level].role.clone());
    let hero = Hero::new(
        lore.stock,
        &HeroWords { role: words.role.clone().or(owner.clone()), ..words.clone() },
    )?;
    match owner.filter(|owner| *owner != hero.role.to_string()) {
        Some(owner) => Err(Refusal::new(format!(
            "the {} never enters the {owner}'s quest: leave --role out, or ask for `quest-{}`",
            hero.role, hero.role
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
        walker.builder.start_sketch();
        walker.trial();
        walker.builder.finish_sketch()
    }

    fn effort(&self) -> u64 {
        let a_level = if self.interest.map { 6_000 } else { 1_000 };
        match &self.course {
            Course::Level(_) => 3 * a_level,
            Course::Route(route) if route.is_survey => 20_000,
            Course::Route(Route { visited, deepest, .. }) => {
                let branches = visited.iter().filter(|branch| *branch.1).count() as u64;
                a_level.max(2_000) * (u64::from(deepest.0) + 8 * branches.saturating_sub(2))
            }
        }
    }

    fn hero(&self) -> Option<String> {
        Some(self.hero.to_string())
    }
}
