//! Turning a recipe into a sampler of only what can change the answer.

use super::sampler::{Choice, Pick, Step};
use super::sifted_odds::SharedKey;
use super::{Sampler, SiftedOdds};
use crate::games::nethack::data::{Making, ObjectSpec};
use crate::games::nethack::map::MOST_ROOMS;
use crate::games::nethack::rules::{
    Condition, Fallback, IfTaken, MonsterSpec, Part, Recipe, Seek, Who,
};
use crate::model::{MonsterId, ObjectId, Place};
use crate::random::Weighted;
use enumset::{EnumSet, EnumSetType};
use std::num::NonZeroU16;
use std::sync::Arc;

/// No level of rooms has fewer.
const FEWEST_ROOMS: u8 = 3;
const MOST_ROOMS_WITH_VAULT: u8 = MOST_ROOMS as u8 + 1;

/// What must be made besides the things that matter, because it can get in their way.
#[derive(Debug, EnumSetType)]
pub enum Need {
    /// Every monster and boulder, since a square holds only one monster and some avoid boulders.
    Monsters,
    /// Every trap, feature and boulder, since one can take another's square.
    Fixtures,
    /// The true shape of a cave or a maze. It is left out if only the objects that monsters and
    /// traps bring are wanted, whose odds it hardly moves.
    Shape,
}

pub struct Sifter<'o> {
    odds: &'o SiftedOdds,
    /// No more monsters than this are made beside these, which tells who could die out.
    most_monsters: i32,
    /// What the recipes so far have been found to need, and what is being kept for that reason.
    needs: EnumSet<Need>,
    keeps: EnumSet<Need>,
    is_crowded: bool,
    /// The parts that matter of any random monster.
    random_parts: Option<EnumSet<Part>>,
    /// Those whose contents are being sifted.
    open_containers: Vec<ObjectId>,
}

impl<'o> Sifter<'o> {
    pub fn new(odds: &'o SiftedOdds, most_monsters: i32) -> Self {
        let (needs, keeps, is_crowded, random_parts, open_containers) = Default::default();
        Self { odds, most_monsters, needs, keeps, is_crowded, random_parts, open_containers }
    }

    /// Sifts recipes that share their squares: once to learn what they need, and again to keep it.
    pub fn together<T>(&mut self, sift: impl Fn(&mut Self) -> T) -> (T, EnumSet<Need>) {
        (self.needs, self.keeps) = Default::default();
        let first = sift(self);
        self.keeps = self.needs;
        (if self.needs.is_empty() { first } else { sift(self) }, self.keeps)
    }

    /// `places` are those that an object of the recipe could have.
    pub fn sift(&mut self, recipe: &Recipe, places: EnumSet<Place>) -> Sampler {
        let (data, relevance) = (&self.odds.rules.data, &self.odds.relevance);
        let is_wanted = |kind| !relevance.of_object(kind).is_disjoint(places);
        match recipe {
            Recipe::All(_) => {
                let mut parts = Vec::new();
                self.flatten_all(recipe, places, &mut parts);
                Sampler::all(parts)
            }
            Recipe::OneOf(_) | Recipe::Object(_, None) => self.one_of(recipe, places),
            Recipe::Times(count, each) => self.sift(each, places).times(count),
            Recipe::ByRooms(chance, inner) => {
                // The chance falls as rooms are added, and what one more takes away is the chance
                // that this many is the limit.
                let chance = |rooms: u8| match rooms {
                    ..=MOST_ROOMS_WITH_VAULT => chance(rooms.into()).get(),
                    _ => 0.0,
                };
                let limits = FEWEST_ROOMS..=MOST_ROOMS_WITH_VAULT;
                let Some(limit) = Pick::new(limits.map(|it| (it, chance(it) - chance(it + 1))))
                else {
                    return Sampler::default();
                };
                let inner = self.sift(inner, places).scaled(chance(FEWEST_ROOMS));
                inner.wrapped(|inner| Step::ByRooms(limit, inner))
            }
            Recipe::If(condition, branches) => {
                let branches = branches.each_ref().map(|branch| self.sift(branch, places));
                let sampler = Sampler::either(*condition, branches);
                if sampler.matters() && *condition == Condition::HasMonster {
                    self.needs |= Need::Monsters;
                }
                sampler
            }
            Recipe::At(seek, inner) => {
                let inner = self.sift(inner, places);
                self.note(inner.matters() && *seek == Seek::Runway, Need::Shape.into());
                inner.wrapped(|inner| Step::At(*seek, inner))
            }
            Recipe::Buried(inner) => self.sift(inner, Place::Buried.into()).wrapped(Step::Buried),
            Recipe::Shared(inner) => self.shared(inner, places),
            Recipe::Object(spec, Some(contents)) => {
                let contents = self.sift(contents, places.iter().map(Place::inside).collect());
                let is_kept = !relevance.of_kinds(&spec.kinds).is_disjoint(places);
                let Some(kinds) = self.pick(&self.chances(spec)) else { return Sampler::default() };
                contents
                    .held_by(is_kept, |contents| Step::Object(kinds, spec.making.clone(), contents))
            }
            Recipe::Gold(amount) => certain_if(is_wanted(data.ids.gold), Step::Gold(*amount)),
            Recipe::Boulder(seek) => {
                let is_kept = self.note(is_wanted(data.ids.boulder), Need::Fixtures | Need::Shape);
                certain_if(is_kept || self.keeps.contains(Need::Monsters), Step::Boulder(*seek))
            }
            Recipe::Monster(spec, with) => {
                let with =
                    with.as_ref().map(|(species, recipe)| (*species, self.sift(recipe, places)));
                self.monster(spec, with.filter(|with| with.1.matters()))
            }
            &Recipe::PackOfStatue { is_petrified } => {
                let matters = |&species: &MonsterId| {
                    !relevance.packs[species].is_disjoint(places)
                        || self.odds.parts(species).contains(Part::ObjectUnder)
                };
                certain_if(
                    self.odds.rules.likenesses().iter().any(matters),
                    Step::PackOfStatue { is_petrified },
                )
            }
            Recipe::Trap(trap, seek, contents) => {
                let is_kept =
                    self.note(relevance.wants.traps[trap.id()], Need::Fixtures | Need::Shape);
                self.sift(contents, places)
                    .held_by(is_kept, |contents| Step::Trap(*trap, *seek, contents))
            }
            Recipe::Feature(terrain, seek, contents) => {
                let is_wanted =
                    data.about.feature(*terrain).is_some_and(|id| relevance.wants.features[id]);
                let is_kept = self.note(is_wanted, Need::Fixtures | Need::Shape);
                self.sift(contents, places)
                    .held_by(is_kept, |contents| Step::Feature(*terrain, *seek, contents))
            }
        }
    }

    /// Notes what a thing needs if it `matters`, and says whether it is to be made.
    fn note(&mut self, matters: bool, needs: EnumSet<Need>) -> bool {
        if matters {
            self.needs |= needs;
        }
        matters || !self.keeps.is_disjoint(needs - Need::Shape)
    }

    fn monster(&mut self, spec: &MonsterSpec, with: Option<(MonsterId, Sampler)>) -> Sampler {
        let SiftedOdds { rules, relevance, .. } = self.odds;
        let parts_of =
            |all: Vec<MonsterId>| all.into_iter().map(|id| self.odds.parts(id)).collect();
        let (own, fallback) = rules.candidates(spec, self.most_monsters);
        let mut parts: EnumSet<Part> = parts_of(own);
        let can_be_random = fallback > Fallback::Never;
        if can_be_random {
            let random =
                *self.random_parts.get_or_insert_with(|| parts_of(rules.population.candidates()));
            parts |= if fallback == Fallback::Seldom { random - Part::ObjectUnder } else { random };
        }
        let carries = spec.post.and_then(|post| post.carries);
        let carries =
            carries.is_some_and(|kind| relevance.of_object(kind).contains(Place::Carried));
        let matters = !parts.is_empty() || carries || with.is_some();
        let only_brings = (Part::ObjectUnder | Part::Pack).is_superset(parts);
        // One that steps aside is never lost. Of those that can be, so few are, outside a crowd, that
        // it does not tell in the objects under them.
        let is_placeless = only_brings
            && !self.is_crowded
            && (spec.seek == Seek::Any || !can_be_random)
            && match spec.if_taken {
                IfTaken::MovesAside => true,
                IfTaken::Lost => !parts.contains(Part::Pack) && !carries,
                IfTaken::MovesAsideIfKnown => false,
            };
        if is_placeless && !self.keeps.contains(Need::Monsters) {
            return match (&spec.who, rules.population.weights()) {
                (Who::Random, Some(all)) if matters => self.among(all, spec, with),
                _ => certain_if(matters, Step::Monster(spec.clone(), None, with)),
            };
        }
        let needs = if only_brings { Need::Monsters.into() } else { Need::Monsters | Need::Shape };
        certain_if(self.note(matters, needs), Step::Monster(spec.clone(), None, with))
    }

    /// A random monster, but only when it is of a species that matters.
    fn among(
        &self,
        all: &[(MonsterId, i32)],
        spec: &MonsterSpec,
        with: Option<(MonsterId, Sampler)>,
    ) -> Sampler {
        let matters =
            |id| !self.odds.parts(id).is_empty() || with.as_ref().is_some_and(|with| with.0 == id);
        let some: Vec<_> = all.iter().copied().filter(|member| matters(member.0)).collect();
        let total =
            |members: &[(MonsterId, i32)]| members.iter().map(|it| f64::from(it.1)).sum::<f64>();
        let chance = total(&some) / total(all).max(1.0);
        Sampler::new(chance, Step::Monster(spec.clone(), Weighted::new(some), with))
    }

    /// The parts of what is made on every square of a room, where a group takes the squares of others.
    ///
    /// If each square gets a random monster, those that matter are drawn with the rest of the
    /// recipe. The second result is the others, one of which takes any square that is still free.
    pub fn sift_crowd(
        &mut self,
        recipe: &Recipe,
        places: EnumSet<Place>,
    ) -> (Vec<Sampler>, Option<Weighted<MonsterId>>) {
        self.is_crowded = true;
        let mut sifted = (self.sift_apart(recipe, places), None);
        if let (Recipe::All(parts), Some(all)) = (recipe, self.odds.rules.population.weights())
            && let [Recipe::Monster(spec, None), rest @ ..] = &parts[..]
            && matches!(
                (&spec.who, spec.if_taken, spec.is_alone),
                (Who::Random, IfTaken::Lost, false)
            )
            && self.keeps.contains(Need::Monsters)
        {
            let mut parts = vec![self.among(all, spec, None)];
            rest.iter().for_each(|part| self.flatten_all(part, places, &mut parts));
            let others = all.iter().copied().filter(|member| self.odds.parts(member.0).is_empty());
            sifted = (parts, Weighted::new(others));
        }
        self.is_crowded = false;
        sifted
    }

    /// The parts of a recipe that matter, in order.
    pub fn sift_apart(&mut self, recipe: &Recipe, places: EnumSet<Place>) -> Vec<Sampler> {
        let mut parts = Vec::new();
        self.flatten_all(recipe, places, &mut parts);
        parts.retain(Sampler::matters);
        parts
    }

    fn flatten_all(&mut self, recipe: &Recipe, places: EnumSet<Place>, parts: &mut Vec<Sampler>) {
        match recipe {
            Recipe::All(inner) => {
                inner.iter().for_each(|part| self.flatten_all(part, places, parts))
            }
            _ => parts.push(self.sift(recipe, places)),
        }
    }

    /// Choices within choices take one draw, and so do all the kinds that are made in one way.
    fn one_of(&mut self, recipe: &Recipe, places: EnumSet<Place>) -> Sampler {
        let SiftedOdds { rules, relevance, .. } = self.odds;
        let within: EnumSet<_> = places.iter().map(Place::inside).collect();
        let (mut open, mut choices, mut stacks) = (vec![(1.0, recipe)], Vec::new(), Vec::new());
        let mut objects: Vec<(&Making, Vec<(ObjectId, f64)>)> = Vec::new();
        while let Some((share, recipe)) = open.pop() {
            match recipe {
                _ if share <= 0.0 => {}
                Recipe::OneOf(inner) => open.extend(inner.iter().map(|it| (share * it.0, &it.1))),
                Recipe::Object(..) if relevance.places.is_empty() => {}
                Recipe::Object(_, None) if relevance.places.is_disjoint(places | within) => {}
                Recipe::Object(spec @ ObjectSpec { making, .. }, None) => {
                    let known = objects.iter().position(|group| group.0 == making);
                    objects.extend(known.is_none().then(|| (making, Vec::new())));
                    let group = known.unwrap_or(objects.len() - 1);
                    let table = rules.level.class_table();
                    for (kind, chance) in rules.objects.chances_among(
                        &rules.data,
                        &spec.kinds,
                        table,
                        &relevance.notable,
                    ) {
                        if rules.data.objects[kind].holds.is_some() && !making.is_bare {
                            choices
                                .push(self.container(kind, making, places).scaled(share * chance));
                        } else if relevance.of_object(kind).is_disjoint(places) {
                        } else if !self.add_stacks((kind, making), share * chance, &mut stacks) {
                            objects[group].1.push((kind, share * chance));
                        }
                    }
                }
                _ => choices.push(self.sift(recipe, places).scaled(share)),
            }
        }
        choices.extend(objects.iter().filter_map(|(making, kinds)| {
            let step = Step::Object(self.pick(kinds)?, (*making).clone(), Sampler::default());
            Some(Sampler::new(kinds.iter().map(|kind| kind.1).sum(), step))
        }));
        Sampler::one_of(choices, stacks)
    }

    /// Lists each quantity of a kind with its chance, if that is all that is asked of it. Returns
    /// whether it has.
    fn add_stacks(
        &self,
        (kind, making): (ObjectId, &Making),
        chance: f64,
        stacks: &mut Vec<(Choice, f64)>,
    ) -> bool {
        let relevance = &self.odds.relevance;
        let quantities = match (relevance.wants.totals_only, making) {
            (true, Making { is_bare: true, details: None, .. }) => &[(NonZeroU16::MIN, 1.0)],
            (true, Making { is_bare: false, details: None, .. }) => relevance.quantities(kind),
            _ => &[],
        };
        stacks.extend(quantities.iter().map(|it| (Choice::Stack(kind, it.0), chance * it.1)));
        !quantities.is_empty()
    }

    fn chances(&self, spec: &ObjectSpec) -> Vec<(ObjectId, f64)> {
        let rules = &self.odds.rules;
        rules.objects.chances(&rules.data, &spec.kinds, rules.level.class_table())
    }

    fn pick(&self, kinds: &[(ObjectId, f64)]) -> Option<Pick<ObjectId>> {
        match kinds {
            [] => None,
            [(only, _)] => Some(Pick::Only(*only)),
            _ => self.odds.relevance.table(kinds).map(Pick::Among),
        }
    }

    /// One that is within its own kind, or within two others, is empty.
    pub(super) fn container(
        &mut self,
        kind: ObjectId,
        making: &Making,
        places: EnumSet<Place>,
    ) -> Sampler {
        let (rules, key) = (&self.odds.rules, (kind, making.clone(), places));
        let Some(holds) = &rules.data.objects[kind].holds else { return Sampler::default() };
        if self.open_containers.contains(&kind) || self.open_containers.len() > 1 {
            let spec = ObjectSpec { making: making.clone(), ..ObjectSpec::named(kind) };
            return self
                .sift(&Recipe::Object(spec, Some(Box::new(Recipe::All(Vec::new())))), places);
        }
        let (is_outermost, all) = (self.open_containers.is_empty(), &self.odds.sifted_containers);
        let all = || all.lock().expect("nothing panics while it is locked");
        if let Some(known) = all().iter().find(|known| is_outermost && known.0 == key) {
            return known.1.clone();
        }
        self.open_containers.push(kind);
        let sampler = self.sift(&rules.container(kind, holds, making), places);
        self.open_containers.pop();
        all().extend(is_outermost.then(|| (key, sampler.clone())));
        sampler
    }

    fn shared(&mut self, recipe: &Arc<Recipe>, places: EnumSet<Place>) -> Sampler {
        let all = &self.odds.sifted_shared;
        let all = || all.lock().expect("nothing panics while it is locked");
        let depth = self.open_containers.len();
        let is_same =
            |it: &SharedKey| Arc::ptr_eq(&it.0, recipe) && (it.1, it.2) == (places, depth);
        if let Some(known) = all().iter().find(|known| is_same(&known.0)) {
            return known.1.clone();
        }
        let sampler = self.sift(recipe, places);
        all().push(((recipe.clone(), places, depth), sampler.clone()));
        sampler
    }
}

fn certain_if(is_kept: bool, step: Step) -> Sampler {
    Sampler::new(f64::from(u8::from(is_kept)), step)
}
