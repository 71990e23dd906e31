//! A descent through the dungeon, level by level (`new_level`).
//!
//! Levels are never made alone: the food counter and the single genocide carry over from each to
//! the next, so a deep level is reached by passing through those above it.

mod floor;
mod map;
mod odds;
mod outline;

use super::data::RogueData;
use super::loot::{Loot, Memory};
use super::objects::Class;
use super::{AMULET_DEPTH, DEEPEST};
use crate::model::{Depth, Generator, LevelId, ObjectId, Place, Refusal, Sink, Stop, Thing};
use crate::model::{HeroWords, Trip, Wants};
use crate::random::Dice;
use floor::{Floor, Interest, Notes};
use map::Sketch;
use odds::DepthOdds;
use std::sync::Arc;

/// Roughly what a level costs when little of it is wanted, and when all is.
const NANOSECONDS: [u64; 2] = [50, 500];
/// No level holds more things than this.
const MOST_THINGS: usize = 100;

/// What a trial reports.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Goal {
    EveryLevel,
    LastLevel,
    Plan,
}

pub struct Descent {
    data: Arc<RogueData>,
    goal: Goal,
    level: LevelId,
    depths: Vec<DepthOdds>,
    loot: Loot,
    gold: ObjectId,
    amulet: ObjectId,
    wanted: Interest,
    nothing: Interest,
}

impl Descent {
    pub fn new(data: &Arc<RogueData>, trip: &Trip, wants: &Wants) -> Result<Self, Refusal> {
        let (goal, deepest) = match *trip {
            Trip::Journey { deepest, .. } => (Goal::EveryLevel, Some(deepest)),
            Trip::Level { depth, .. } => (Goal::LastLevel, depth),
            Trip::Plan => (Goal::Plan, Some(Depth(AMULET_DEPTH as u8))),
        };
        let deepest = deepest.filter(|depth| (Depth(1)..=DEEPEST).contains(depth));
        let refusal = || Refusal::new(format!("give a --depth from 1 to {DEEPEST}"));
        let depths = (1..=deepest.ok_or_else(refusal)?.0).map(Depth);
        let gold = data.of_class(Class::Coin);
        Ok(Self {
            data: data.clone(),
            goal,
            level: data.catalog.ordinary.expect("every level is ordinary"),
            depths: depths.map(|depth| DepthOdds::new(data, depth)).collect(),
            loot: Loot::new(data, None),
            gold,
            amulet: data.of_class(Class::Amulet),
            wanted: Interest::new(wants.clone(), gold),
            nothing: Interest::new(Wants::nothing(&data.catalog), gold),
        })
    }

    fn stop(&self, odds: &DepthOdds) -> Stop {
        Stop { level: self.level, depth: Some(odds.depth) }
    }

    fn journey(&self, dice: &mut Dice, things: &mut Vec<Thing>, sink: &mut dyn Sink) {
        let mut memory = Memory::default();
        for odds in &self.depths {
            Floor { descent: self, odds, interest: &self.wanted }.make(dice, &mut memory, things);
            if !things.is_empty() {
                sink.level(self.stop(odds), things);
                things.clear();
            }
        }
    }

    fn last_level(&self, dice: &mut Dice, interest: &Interest, notes: &mut impl Notes) -> Stop {
        let (last, above) = self.depths.split_last().expect("there is at least one depth");
        let mut memory = Memory::default();
        for odds in above {
            Floor { descent: self, odds, interest: &self.nothing }.make(dice, &mut memory, &mut ());
        }
        Floor { descent: self, odds: last, interest }.make(dice, &mut memory, notes);
        self.stop(last)
    }
}

impl Generator for Descent {
    fn run(&self, dice: &mut Dice, trials: u32, sink: &mut dyn Sink) {
        let mut things = Vec::with_capacity(MOST_THINGS);
        for _ in 0..trials {
            match self.goal {
                Goal::EveryLevel => self.journey(dice, &mut things, sink),
                Goal::LastLevel => {
                    let stop = self.last_level(dice, &self.wanted, &mut things);
                    sink.level(stop, &things);
                    things.clear();
                }
                Goal::Plan => {
                    for odds in &self.depths {
                        sink.level(self.stop(odds), &[Thing::Level(self.level)]);
                    }
                }
            }
            sink.end_trial();
        }
    }

    fn draw(&self, dice: &mut Dice, sink: &mut dyn Sink) -> Option<String> {
        let everything = Wants::contents(&self.data.catalog, Place::ON_LEVEL);
        let mut sketch = Sketch::default();
        let stop = self.last_level(dice, &Interest::new(everything, self.gold), &mut sketch);
        sink.level(stop, &sketch.things());
        sink.end_trial();
        Some(sketch.draw(&self.data, dice))
    }

    fn effort(&self) -> u64 {
        let levels = self.depths.len() as u64;
        let wanted = NANOSECONDS[usize::from(self.wanted.each_room)];
        match self.goal {
            Goal::EveryLevel => levels * wanted,
            Goal::LastLevel => (levels - 1) * NANOSECONDS[0] + wanted,
            Goal::Plan => levels * NANOSECONDS[0],
        }
    }

    fn hero(&self) -> Option<HeroWords> {
        None
    }
}
