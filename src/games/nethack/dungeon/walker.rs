//! Walking a game's plan: which levels a trial makes, in which order, and at what depth each counts.

use super::explorer::{Course, Route};
use super::halts::Stretch;
use super::{Dungeon, Explorer, Floor, FloorSearch, Landmarks, Plan};
use crate::games::nethack::level::{Builder, PlanPosition};
use crate::games::nethack::map::Trap;
use crate::games::nethack::rules::Pace;
use crate::model::{BranchId, Depth, Id, LevelId, Place, Sink, Stop, Thing, Wants};
use crate::random::Dice;
use std::mem::replace;

pub struct Walker<'e, 's> {
    explorer: &'e Explorer,
    dungeon: &'e Dungeon,
    wants: &'e Wants,
    wants_contents: bool,
    pub builder: Builder<'e>,
    /// Another, for levels that are made only to look for the novelty.
    scout: Option<Builder<'e>>,
    plan: Plan,
    sink: &'s mut dyn Sink,
    /// Whether this game has made its portal to Fort Ludios.
    has_ludios: bool,
    /// Whether this game has come to the level at which it ends.
    is_over: bool,
}

impl<'e, 's> Walker<'e, 's> {
    pub fn new(explorer: &'e Explorer, dice: &mut Dice, sink: &'s mut dyn Sink) -> Self {
        let wants = explorer.levels.wants();
        Self {
            explorer,
            dungeon: &explorer.data.dungeon,
            wants,
            wants_contents: wants.any_contents(),
            builder: Builder::new(dice, explorer.any_level()),
            scout: None,
            plan: Plan::default(),
            sink,
            has_ludios: false,
            is_over: false,
        }
    }

    pub fn trial(&mut self) {
        self.builder.maker.begin_game();
        (self.has_ludios, self.is_over) = (false, false);
        match &self.explorer.course {
            Course::Level(search) => self.one_level(search),
            Course::Route(route) => self.journey(route),
        }
        self.sink.end_trial();
    }

    fn one_level(&mut self, search: &FloorSearch) {
        let floor = search.draw(&mut self.builder.map.dice, &mut self.plan);
        let mut offers_ludios = self.wants_portal() && self.rolls_for_ludios(&floor);
        // The portal is here only if no vault above has taken it.
        for above in 0..if offers_ludios { usize::from(floor.number) - 1 } else { 0 } {
            let above = self.plan.floors(self.dungeon.landmarks.doom)[above];
            if offers_ludios && self.rolls_for_ludios(&above) {
                self.make(&above, true);
                offers_ludios = !self.builder.leads_to_ludios();
                self.builder.maker.begin_game();
            }
        }
        let Builder { maker, map, .. } = &self.builder;
        let before = (maker.dice.clone(), map.dice.clone());
        self.make(&floor, offers_ludios);
        if self.builder.maker.is_novelty_gone && self.had_novelty_before(search, &floor) {
            self.remake_without_novelty(&floor, offers_ludios, before);
        }
        if self.wants.levels {
            self.add_landmarks(&floor);
        }
        self.add_opening_pack();
        self.report(floor.level, floor.depth);
    }

    /// A level has the game's novelty only if no earlier one had. Those seldom need making, so
    /// they are made afterwards.
    #[cold]
    fn had_novelty_before(&mut self, search: &FloorSearch, floor: &Floor) -> bool {
        let new = || Builder::new(&mut self.builder.map.dice, self.builder.level);
        let scout = self.scout.take().unwrap_or_else(new);
        let own = replace(&mut self.builder, scout);
        self.builder.maker.begin_game();
        self.seek_novelty(search, self.dungeon.landmarks.doom, floor);
        self.scout.insert(replace(&mut self.builder, own)).maker.is_novelty_gone
    }

    /// From the dice that it had `before`.
    #[cold]
    fn remake_without_novelty(&mut self, floor: &Floor, offers_ludios: bool, before: (Dice, Dice)) {
        let Builder { maker, map, .. } = &mut self.builder;
        maker.begin_game();
        maker.is_novelty_gone = true;
        let after = (replace(&mut maker.dice, before.0), replace(&mut map.dice, before.1));
        self.make(floor, offers_ludios);
        self.builder.map.dice = after.1;
        self.builder.maker.dice = after.0;
    }

    /// Goes through a branch, and each other at its entrance. Returns `true` on reaching `end`, or
    /// once the novelty is gone.
    fn seek_novelty(&mut self, search: &FloorSearch, branch: BranchId, end: &Floor) -> bool {
        let data = &*self.explorer.data;
        (0..self.plan.floors(branch).len()).any(|index| {
            let floor = self.plan.floors(branch)[index];
            if floor.ledger == end.ledger {
                return true;
            }
            let special = data.special_levels.get(data, floor.level);
            if special.is_ok_and(|level| level.is_none_or(|it| it.offers_novelty(&data.rooms))) {
                self.make_at(
                    &floor,
                    PlanPosition { is_for_novelty: true, ..self.position(&floor) },
                );
            }
            let linked = floor.link.map(|link| link.branch);
            let linked =
                linked.filter(|&to| to != branch && Some(to) != self.dungeon.landmarks.planes);
            self.builder.maker.is_novelty_gone
                || linked.is_some_and(|to| {
                    search.scope.draw_aside(to, &mut self.builder.map.dice, &mut self.plan);
                    self.seek_novelty(search, to, end)
                })
        })
    }

    fn journey(&mut self, route: &Route) {
        let Landmarks { ordinary, doom, gehennom, planes, .. } = self.dungeon.landmarks;
        route.scope.draw(&mut self.builder.map.dice, &mut self.plan);
        if self.explorer.opening_pack.is_some() {
            self.builder.maker.begin_level(&self.explorer.first_level().odds);
            self.add_opening_pack();
            self.report(ordinary, Some(Depth(1)));
        }
        self.walk(route, doom, None);
        // The way to the Planes opens only to a hero who has been to the bottom.
        let bottom = self.plan.bottom(gehennom).filter(|bottom| *bottom <= route.deepest);
        if let Some((planes, bottom)) = planes.zip(bottom).filter(|_| !self.is_over) {
            self.enter(route, planes, bottom, route.visited[gehennom]);
        }
    }

    /// Goes through a branch. A side branch counts at `entered`, the depth of its entrance.
    fn walk(&mut self, route: &Route, branch: BranchId, entered: Option<Depth>) {
        let Landmarks { ludios, planes, .. } = self.dungeon.landmarks;
        let stretch = Stretch::of(self.plan.floors(branch), &route.halts);
        let count = stretch.last.unwrap_or(self.plan.floors(branch).len());
        let needs_ludios = self.wants_portal() || ludios.is_some_and(|it| route.visited[it]);
        for index in 0..count {
            let floor = self.plan.floors(branch)[index];
            let is_visited = route.visited[branch] && index < stretch.counted;
            let depth = entered.or(floor.depth).unwrap_or(route.deepest);
            let offers_ludios = needs_ludios && !self.has_ludios && self.rolls_for_ludios(&floor);
            let is_made = offers_ludios || is_visited && self.wants_contents;
            if is_made {
                self.make(&floor, offers_ludios);
            }
            let portal_to = ludios.filter(|_| offers_ludios && self.builder.leads_to_ludios());
            if !is_made || !is_visited {
                self.builder.maker.made.clear();
            }
            if is_visited && self.wants.levels {
                self.add_landmarks(&floor);
                self.builder.maker.made.extend(portal_to.map(Thing::Entrance));
            } else if self.wants.levels && entered.is_some() {
                // Those past a halt count as met, as the levels of a branch that is passed by do.
                self.builder.maker.made.push(Thing::Level(floor.level));
            }
            if !self.builder.maker.made.is_empty() {
                self.report(floor.level, if route.is_survey { floor.depth } else { Some(depth) });
            }
            self.has_ludios |= portal_to.is_some();
            // A game that ends in this branch does not go on down the main staircase.
            let is_barred =
                |to: &BranchId| stretch.last.is_some() && self.dungeon.branches[*to].main;
            let linked = floor.link.map(|link| link.branch).filter(|to| !is_barred(to));
            if let Some(to) = linked.filter(|&to| to != branch && Some(to) != planes).or(portal_to)
            {
                self.enter(route, to, depth, is_visited);
                if self.is_over {
                    return;
                }
            }
        }
        self.is_over = stretch.last.is_some();
    }

    fn enter(&mut self, route: &Route, branch: BranchId, depth: Depth, from_route: bool) {
        let is_main = self.dungeon.branches[branch].main;
        if self.wants.levels && from_route && !route.visited[branch] {
            for floor in self.plan.floors(branch) {
                let stop = Stop { level: floor.level, depth: Some(depth) };
                self.sink.level(stop, &[Thing::Level(floor.level)]);
            }
        }
        if route.visited[branch] || is_main {
            self.walk(route, branch, (!is_main).then_some(depth));
        }
    }

    fn wants_portal(&self) -> bool {
        self.wants.levels || self.wants.traps[Trap::MagicPortal.id()]
    }

    /// `mk_knox_portal`.
    fn rolls_for_ludios(&mut self, floor: &Floor) -> bool {
        floor.may_hold_ludios
            && floor.level == self.dungeon.landmarks.ordinary
            && self.builder.map.dice.one_in(3)
    }

    #[inline]
    fn position(&self, floor: &Floor) -> PlanPosition {
        PlanPosition {
            link: floor.link.map(|link| link.way),
            is_above_medusa: floor.depth.is_some_and(|depth| depth < self.plan.medusa()),
            ..PlanPosition::default()
        }
    }

    #[inline]
    fn make(&mut self, floor: &Floor, offers_ludios: bool) {
        self.make_at(floor, PlanPosition { offers_ludios, ..self.position(floor) });
    }

    #[inline]
    fn make_at(&mut self, floor: &Floor, position: PlanPosition) {
        let gehennom = self.dungeon.landmarks.gehennom;
        let sanctum = self.plan.bottom(gehennom).unwrap_or(Depth(1));
        let depth = floor.depth.unwrap_or(sanctum);
        // Nothing falls from the level of the vibrating square into the Sanctum.
        let is_over_sanctum =
            depth.0 + 1 == sanctum.0 && self.dungeon.levels[floor.level].branch == gehennom;
        let has_level_below = !floor.is_bottom && !is_over_sanctum;
        let Explorer { levels, .. } = self.explorer;
        let levels = if position.is_for_novelty { self.explorer.novelty_levels() } else { levels };
        let level = levels.get(floor.level, floor.number, depth, has_level_below);
        self.builder.make(level, position);
        if let Some(wanderers) =
            self.explorer.wanderers.as_ref().filter(|_| !position.is_for_novelty)
        {
            let pace = self.pace(floor);
            wanderers.come(&mut self.builder.maker, pace);
            self.builder.effort += wanderers.effort();
        }
    }

    fn pace(&self, floor: &Floor) -> Pace {
        let Landmarks { doom, gehennom, .. } = self.dungeon.landmarks;
        let is_sanctum = floor.is_bottom && self.dungeon.levels[floor.level].branch == gehennom;
        match floor.depth {
            None => Pace::AfterInvocation,
            Some(_) if is_sanctum => Pace::AfterInvocation,
            depth if depth > self.plan.bottom(doom) => Pace::BelowCastle,
            Some(_) => Pace::Usual,
        }
    }

    fn add_landmarks(&mut self, floor: &Floor) {
        let own = self.dungeon.levels[floor.level].branch;
        let entrance = floor.link.map(|link| link.branch).filter(|to| to.index() > own.index());
        let made = &mut self.builder.maker.made;
        made.extend([Thing::Level(floor.level)].into_iter().chain(entrance.map(Thing::Entrance)));
    }

    fn add_opening_pack(&mut self) {
        if let Some(pack) = &self.explorer.opening_pack {
            pack.make(&mut self.builder.maker, Place::Start);
        }
    }

    fn report(&mut self, level: LevelId, depth: Option<Depth>) {
        self.builder.add_details();
        self.sink.level(Stop { level, depth }, &self.builder.maker.made);
    }
}
