//! Walking a game's plan: which levels a trial makes, in which order, and at what depth each counts.

use super::actions::OpeningPack;
use super::edition::Edition;
use super::hero::Hero;
use super::level::{Builder, Interest, Lore, Setting, Situation};
use super::make::Site;
use super::plan::{Floor, Plan, Scope, Search};
use crate::model::{
    BranchId, Depth, Generator, HeroWords, Id, IdVec, LevelId, Place, Refusal, Sink, Stop, Thing,
    Trip, Wants,
};
use crate::random::Dice;
use std::sync::{Arc, OnceLock};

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

    fn walker<'e>(&'e self, dice: &mut Dice, sink: &'e mut dyn Sink) -> Walker<'e> {
        let first = self.setting(self.landmarks.ordinary, Depth(1), 1);
        let builder = Builder::new(dice, self.lore, self.interest, first);
        Walker { explorer: self, builder, plan: Plan::default(), sink, has_ludios: false }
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
            "a {} never enters the {owner}'s quest: leave --role out, or ask for `quest-{}`",
            hero.role, hero.role
        ))),
        None => Ok(hero),
    }
}

impl Generator for Explorer {
    fn run(&self, dice: &mut Dice, trials: u32, sink: &mut dyn Sink) {
        let mut walker = self.walker(dice, sink);
        (0..trials).for_each(|_| walker.trial());
    }

    fn draw(&self, dice: &mut Dice, sink: &mut dyn Sink) -> Option<String> {
        let mut walker = self.walker(dice, sink);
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
                a_level * (u64::from(deepest.0) + 8 * branches.saturating_sub(2))
            }
        }
    }

    fn hero(&self) -> Option<String> {
        Some(self.hero.to_string())
    }
}

struct Walker<'e> {
    explorer: &'e Explorer,
    builder: Builder<'e>,
    plan: Plan,
    sink: &'e mut dyn Sink,
    /// Whether this game has made its portal to Fort Ludios.
    has_ludios: bool,
}

impl Walker<'_> {
    fn trial(&mut self) {
        self.builder.begin_game();
        self.has_ludios = false;
        match &self.explorer.course {
            Course::Level(search) => self.one_level(search),
            Course::Route(route) => self.journey(route),
        }
        self.sink.end_trial();
    }

    fn one_level(&mut self, search: &Search) {
        let Explorer { wants, landmarks, .. } = self.explorer;
        let floor = search.draw(&mut self.builder.dice, &mut self.plan);
        let mut offers_ludios = (wants.traps || wants.levels) && self.rolls_for_ludios(&floor);
        // The portal is here only if no vault above has taken it.
        for above in 0..if offers_ludios { usize::from(floor.number) - 1 } else { 0 } {
            let above = self.plan.floors(landmarks.doom)[above];
            if offers_ludios && self.rolls_for_ludios(&above) {
                self.make(&above, true);
                offers_ludios = !self.builder.leads_to_ludios();
                self.builder.begin_game();
            }
        }
        self.builder.clear_sketch();
        self.make(&floor, offers_ludios);
        self.add_landmarks(&floor);
        self.add_opening_pack();
        self.report(floor.level, floor.depth);
    }

    fn journey(&mut self, route: &Route) {
        let Landmarks { ordinary, doom, gehennom, planes, .. } = self.explorer.landmarks;
        route.scope.draw(&mut self.builder.dice, &mut self.plan);
        if self.explorer.opening_pack.is_some() {
            self.builder.maker.begin_level(&self.explorer.setting(ordinary, Depth(1), 1).tables);
            self.add_opening_pack();
            self.report(ordinary, Some(Depth(1)));
        }
        self.walk(route, doom, None);
        // The way to the Planes opens only to a hero who has been to the bottom.
        if let Some(bottom) = self.plan.bottom(gehennom).filter(|bottom| *bottom <= route.deepest) {
            self.enter(route, planes, bottom, route.visited[gehennom]);
        }
    }

    /// Goes through a branch. A side branch counts at `entered`, the depth of its entrance.
    fn walk(&mut self, route: &Route, branch: BranchId, entered: Option<Depth>) {
        let Explorer { wants, landmarks, .. } = self.explorer;
        let is_visited = route.visited[branch];
        let needs_ludios = wants.levels || wants.traps || route.visited[landmarks.ludios];
        for index in 0..self.plan.floors(branch).len() {
            let floor = self.plan.floors(branch)[index];
            let depth = entered.or(floor.depth).unwrap_or(route.deepest);
            let offers_ludios = needs_ludios && !self.has_ludios && self.rolls_for_ludios(&floor);
            let is_made = offers_ludios || is_visited && wants.any_contents();
            if is_made {
                self.make(&floor, offers_ludios);
            }
            let leads_to_ludios = is_made && self.builder.leads_to_ludios();
            if !is_made || !is_visited {
                self.builder.maker.made.clear();
            }
            if is_visited && wants.levels {
                self.add_landmarks(&floor);
                self.builder
                    .maker
                    .made
                    .extend(leads_to_ludios.then_some(Thing::Entrance(landmarks.ludios)));
            }
            if !self.builder.maker.made.is_empty() {
                self.report(floor.level, if route.is_survey { floor.depth } else { Some(depth) });
            }
            self.has_ludios |= leads_to_ludios;
            let linked = floor
                .link
                .map(|link| link.branch)
                .filter(|&to| to != branch && to != landmarks.planes);
            if let Some(to) = linked.or(leads_to_ludios.then_some(landmarks.ludios)) {
                self.enter(route, to, depth, is_visited);
            }
        }
    }

    fn enter(&mut self, route: &Route, branch: BranchId, depth: Depth, from_route: bool) {
        let is_main = self.explorer.lore.dungeon.branches[branch].main;
        if self.explorer.wants.levels && from_route && !route.visited[branch] {
            for floor in self.plan.floors(branch) {
                self.sink.level(
                    Stop { level: floor.level, depth: Some(depth) },
                    &[Thing::Level(floor.level)],
                );
            }
        }
        if route.visited[branch] || is_main {
            self.walk(route, branch, (!is_main).then_some(depth));
        }
    }

    fn rolls_for_ludios(&mut self, floor: &Floor) -> bool {
        floor.may_hold_ludios
            && floor.level == self.explorer.landmarks.ordinary
            && self.builder.dice.one_in(3)
    }

    #[inline]
    fn make(&mut self, floor: &Floor, offers_ludios: bool) {
        let gehennom = self.explorer.landmarks.gehennom;
        let sanctum = self.plan.bottom(gehennom).unwrap_or(Depth(1));
        let depth = floor.depth.unwrap_or(sanctum);
        let in_gehennom = self.explorer.lore.dungeon.levels[floor.level].branch == gehennom;
        let mut situation =
            Situation::new(floor, &self.plan, in_gehennom && depth.0 + 1 == sanctum.0);
        situation.offers_ludios = offers_ludios;
        self.builder.make(self.explorer.setting(floor.level, depth, floor.ledger), situation);
    }

    fn add_landmarks(&mut self, floor: &Floor) {
        let own = self.explorer.lore.dungeon.levels[floor.level].branch;
        let entrance = floor.link.map(|link| link.branch).filter(|to| to.index() > own.index());
        let made = &mut self.builder.maker.made;
        made.extend([Thing::Level(floor.level)].into_iter().chain(entrance.map(Thing::Entrance)));
    }

    fn add_opening_pack(&mut self) {
        if let Some(pack) = &self.explorer.opening_pack {
            pack.make(&mut self.builder.maker);
        }
    }

    fn report(&mut self, level: LevelId, depth: Option<Depth>) {
        self.sink.level(Stop { level, depth }, &self.builder.maker.made);
    }
}
