//! Making one part of a recipe on many squares or in many rooms at once.
//!
//! One draw says how many of the tries make anything, and like things are made in one loop, which
//! spares the processor a guess at each. That changes the order of the draws, so it is only for
//! what has no preview to keep in step with.

use super::Repeated;
use super::sampler::{Choice, Step};
use crate::games::nethack::map::{Rect, Spot};
use crate::games::nethack::rules::{
    Condition, GoldAmount, Ground, Location, Maker, NoMap, Squares,
};
use crate::model::Place;

impl Maker<'_> {
    /// Tries it in each of these rooms, which it leaves in another order.
    #[inline(always)]
    pub fn make_in_each(
        &mut self,
        tries: &Repeated,
        floors: &mut [Rect],
        ground: &mut impl Ground,
    ) {
        let rooms = floors.len();
        if tries.is_placeless && !ground.is_shown() {
            return self.make_all(tries, rooms as u32, Place::Floor);
        }
        for nth in 0..tries.count(&mut self.dice, rooms as u32) as usize {
            floors.swap(nth, nth + self.dice.handful().index(rooms - nth));
            self.make_picked(tries, &Location::among(Squares::Room(floors[nth])), ground);
        }
    }

    /// Tries it on each of these squares of a location that has no shops within it.
    pub fn make_on_each(
        &mut self,
        tries: &Repeated,
        squares: &[Spot],
        mut location: Location,
        ground: &mut impl Ground,
    ) {
        if tries.is_placeless && !ground.is_shown() {
            return self.make_all(tries, squares.len() as u32, location.place);
        }
        match tries.certain_step() {
            Some(Step::Monster(spec, None, None)) if let Some(species) = spec.plain_species() => {
                for &spot in squares {
                    if !ground.holds(Condition::HasMonster, spot) {
                        self.stand(species, (None, spec.attitude), spot, &location, ground);
                    }
                }
                return;
            }
            Some(Step::Gold(GoldAmount::Hoard)) if self.totals_only => {
                let door = location.hall.and_then(|hall| hall.door);
                let gold = squares.iter().map(|&spot| self.heap_of_hoard(spot, door)).sum();
                return self.put_gold(gold, location.place);
            }
            _ => {}
        }
        let mut from = 0;
        while let Some(square) = tries.next(&mut self.dice, from, squares.len()) {
            (location.squares, from) = (Squares::One(squares[square]), square + 1);
            self.make_picked(tries, &location, ground);
        }
    }

    /// All that comes of so many tries, where there is no map.
    pub fn make_all(&mut self, tries: &Repeated, squares: u32, place: Place) {
        let Some(mut step) = tries.each.step.as_deref() else { return };
        let mut count @ 1.. = tries.count(&mut self.dice, squares) else { return };
        let location = &Location::only(place);
        while let Step::Times(times, each) = step {
            let all: u64 = (0..count).map(|_| u64::from(times.draw(&mut self.dice))).sum();
            (count, step) = (all.min(self.room_left() as u64) as u32, each);
        }
        match step {
            Step::Gold(GoldAmount::Rolled(roll)) if self.totals_only => {
                let gold = roll.sum(count as i32, &mut self.dice);
                self.put_gold(gold, place);
            }
            Step::Gold(amount) if self.totals_only => {
                let gold = (0..count).map(|_| self.roll_gold(*amount, location)).sum();
                self.put_gold(gold, place);
            }
            Step::OneOf(table, steps) => {
                for _ in 0..count {
                    match table.draw(&mut self.dice) {
                        Choice::Step(at) => {
                            self.take(&steps[usize::from(at)], location, &mut NoMap::default());
                        }
                        Choice::Stack(kind, quantity) => {
                            self.put_stack(kind, quantity.get().into(), place);
                        }
                    }
                }
            }
            Step::Object(kinds, making, contents) => {
                for _ in 0..count {
                    let kind = kinds.draw(&mut self.dice);
                    self.take_object(kind, making, contents, location, &mut NoMap::default());
                }
            }
            _ => (0..count).for_each(|_| self.take(step, location, &mut NoMap::default())),
        }
    }
}
