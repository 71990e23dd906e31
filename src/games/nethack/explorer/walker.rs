//! Walking a game's plan: which levels a trial makes, in which order, and at what depth each counts.

use super::{Course, Explorer, Landmarks, Route};
use crate::games::nethack::level::{Builder, Situation};
use crate::games::nethack::plan::{Floor, Plan, Search};
use crate::model::{BranchId, Depth, Id, LevelId, Sink, Stop, Thing};
use crate::random::Dice;

pub struct Walker<'e> {
    explorer: &'e Explorer,
    pub builder: Builder<'e>,
    plan: Plan,
    sink: &'e mut dyn Sink,
    /// Whether this game has made its portal to Fort Ludios.
    has_ludios: bool,
}

impl<'e> Walker<'e> {
    pub fn new(explorer: &'e Explorer, dice: &mut Dice, sink: &'e mut dyn Sink) -> Self {
        let first = explorer.setting(explorer.landmarks.ordinary, Depth(1), 1);
        let builder = Builder::new(dice, explorer.lore, explorer.interest, first);
        Self { explorer, builder, plan: Plan::default(), sink, has_ludios: false }
    }

    pub fn trial(&mut self) {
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
