//! Carrying out a sampler's steps.

use super::sampler::{Choice, Step};
use super::{Repeated, Sampler};
use crate::games::nethack::data::{Class, Making};
use crate::games::nethack::map::Spot;
use crate::games::nethack::rules::{
    Condition, Ground, IfTaken, Location, Maker, MonsterSpec, NoMap, Squares, Who,
};
use crate::model::{Item, MonsterId, ObjectId, Place};
use crate::random::Weighted;

impl Maker<'_> {
    #[inline(always)]
    pub fn make(&mut self, sampler: &Sampler, location: &Location, ground: &mut impl Ground) {
        if let Some(step) = sampler.roll(&mut self.dice) {
            self.take(step, location, ground);
        }
    }

    /// One of the tries that [`Repeated::next`] has picked.
    #[inline(always)]
    pub fn make_picked(&mut self, tries: &Repeated, location: &Location, ground: &mut impl Ground) {
        match tries.each.step.as_deref() {
            Some(step @ Step::Monster(..)) => self.take_monster(step, location, ground),
            Some(step) => self.take(step, location, ground),
            None => {}
        }
    }

    /// Runs rules for what the map has ruled out, so that dice which are being replayed keep in
    /// step with their preview.
    #[inline]
    pub fn roll_and_discard(&mut self, make: impl FnOnce(&mut Self, &mut NoMap)) {
        if self.is_replaying {
            let before = self.now();
            make(self, &mut NoMap::default());
            self.rewind(before);
        }
    }

    /// Puts a group on each of these squares that is free, with dice that no preview has seen.
    pub fn stand_by(
        &mut self,
        species: &Weighted<MonsterId>,
        squares: &[Spot],
        location: &Location,
        ground: &mut impl Ground,
    ) {
        std::mem::swap(&mut self.dice, &mut self.spare_dice);
        for &spot in squares {
            if !ground.holds(Condition::HasMonster, spot) {
                let species = species.draw(&mut self.dice);
                self.group(species, &MonsterSpec::of(Who::Random), spot, location, ground);
            }
        }
        std::mem::swap(&mut self.dice, &mut self.spare_dice);
    }

    #[cold]
    fn discard(&mut self, step: &Step, location: &Location) {
        self.roll_and_discard(|maker, nowhere| maker.take(step, location, nowhere));
    }

    pub(super) fn take(&mut self, mut step: &Step, location: &Location, ground: &mut impl Ground) {
        loop {
            step = match step {
                Step::All(first, parts) => {
                    // All the rolls come first, so that no branch has to wait for one.
                    let (first, mut made) = (first.draw(&mut self.dice), 0);
                    self.dice.in_registers(|dice| {
                        for (odds, _) in parts.iter().rev() {
                            made = made << 1 | u64::from(dice.happens(*odds));
                        }
                    });
                    made = (made >> first | 1) << first;
                    while made & (made - 1) != 0 {
                        self.take(&parts[made.trailing_zeros() as usize].1, location, ground);
                        made &= made - 1;
                    }
                    &parts[made.trailing_zeros() as usize].1
                }
                Step::Each(parts) => {
                    return parts.iter().for_each(|part| self.take(part, location, ground));
                }
                Step::OneOf(table, steps) => match table.draw(&mut self.dice) {
                    Choice::Step(at) => &steps[usize::from(at)],
                    Choice::Stack(kind, quantity) => {
                        let place = ground.lay(|| self.data.objects[kind].class, location);
                        return self.put_stack(kind, quantity.get().into(), place);
                    }
                },
                Step::Times(..) if self.is_overfull() => return,
                Step::Times(count, each) => {
                    for _ in 1..count.draw(&mut self.dice) {
                        self.take(each, location, ground);
                    }
                    each
                }
                Step::Object(kinds, making, contents) => {
                    let kind = kinds.draw(&mut self.dice);
                    return self.take_object(kind, making, contents, location, ground);
                }
                Step::Gold(amount) => {
                    let amount = self.roll_gold(*amount, location);
                    return self.put_gold(amount, ground.lay(|| Class::Coin, location));
                }
                Step::Monster(..) => return self.take_monster(step, location, ground),
                _ => return self.take_rarer(step, location, ground),
            }
        }
    }

    #[inline(always)]
    pub(super) fn take_object(
        &mut self,
        kind: ObjectId,
        making: &Making,
        contents: &Sampler,
        location: &Location,
        ground: &mut impl Ground,
    ) {
        let place = ground.lay(|| self.data.objects[kind].class, location);
        self.put_new(kind, making, place);
        self.make(contents, &Location::only(place.inside()), &mut NoMap::default());
    }

    #[inline(never)]
    fn take_monster(&mut self, step: &Step, location: &Location, ground: &mut impl Ground) {
        let Step::Monster(spec, among, with) = step else { return };
        let spot = ground.find(spec.seek, location);
        let is_lost =
            |spot| spec.if_taken == IfTaken::Lost && ground.holds(Condition::HasMonster, spot);
        let Some(spot) = spot.filter(|&spot| !is_lost(spot)) else {
            return self.discard(step, location);
        };
        let drawn = among.as_ref().map(|among| among.draw(&mut self.dice));
        let made = match drawn.filter(|&species| !self.is_extinct(species)) {
            Some(species) => {
                self.group(species, spec, spot, location, ground);
                drawn
            }
            None => self.monster(spec, spot, location, ground),
        };
        if let Some((_, sampler)) = with.as_ref().filter(|with| made == Some(with.0)) {
            self.make(sampler, &on(spot, location, ground), ground);
        }
    }

    #[inline(never)]
    fn take_rarer(&mut self, step: &Step, location: &Location, ground: &mut impl Ground) {
        let seek = match step {
            Step::At(seek, _)
            | Step::Boulder(seek)
            | Step::Trap(_, seek, _)
            | Step::Feature(_, seek, _) => *seek,
            _ => return self.take_unplaced(step, location, ground),
        };
        let Some(spot) = ground.find(seek, location) else { return self.discard(step, location) };
        let here = &on(spot, location, ground);
        match step {
            Step::At(_, inner) => self.take(inner, here, ground),
            Step::Trap(trap, _, contents) => {
                ground.put_trap(*trap, spot);
                self.make(contents, here, ground);
            }
            Step::Feature(feature, _, contents) => {
                ground.put_feature(*feature, spot);
                self.make(contents, here, ground);
            }
            _ => {
                ground.put_boulder(spot);
                self.put(Item::plain(self.data.ids.boulder), location.place);
            }
        }
    }

    #[inline(always)]
    fn take_unplaced(&mut self, step: &Step, location: &Location, ground: &mut impl Ground) {
        match step {
            Step::Buried(inner) => {
                self.take(inner, &Location::only(Place::Buried), &mut NoMap::default())
            }
            Step::PackOfStatue { is_petrified } => {
                self.pack_of_statue(*is_petrified, location.place)
            }
            Step::ByRooms(limit, inner) => {
                match ground.has_rooms_at_most(limit.draw(&mut self.dice).into()) {
                    true => self.take(inner, location, ground),
                    false => self.discard(inner, location),
                }
            }
            Step::If(condition, [then, otherwise]) => {
                let holds = match (condition, location.squares) {
                    (Condition::IsBigLikeness, _) => self.is_big_likeness(),
                    (_, Squares::One(spot)) => ground.holds(*condition, spot),
                    (_, _) => false,
                };
                self.make(if holds { then } else { otherwise }, location, ground);
            }
            _ => unreachable!("`take` has carried out every other step"),
        }
    }
}

#[inline(always)]
fn on<'a>(spot: Spot, location: &Location<'a>, ground: &impl Ground) -> Location<'a> {
    let place = ground.place_at(spot, location);
    Location { squares: Squares::One(spot), place, has_shops: false, hall: location.hall }
}
