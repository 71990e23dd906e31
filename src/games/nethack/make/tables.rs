//! What is worked out once for a site, a hero and a question.

use super::super::hero::Hero;
use super::super::stock::{Class, ClassTable, Contents, RaceFacts, RoleFacts, Stock};
use super::Site;
use super::draws::Draws;
use super::kit::Kits;
use super::sieve::Sieve;
use super::species::{Population, level_here};
use crate::model::{IdVec, MonsterId, ObjectId, Place, Wants};
use crate::random::Weighted;
use enumset::EnumSet;
use strum::VariantArray;

const PLACES: usize = Place::VARIANTS.len();

pub struct Tables {
    pub stock: &'static Stock,
    pub hero: Hero,
    pub site: Site,
    /// The hero's experience level here.
    pub xl: i32,
    pub(super) role: &'static RoleFacts,
    pub(super) race: &'static RaceFacts,
    pub(super) kits: &'static Kits,
    pub(super) draws: &'static Draws,
    /// Every random object, whether it matters or not.
    pub(super) unsifted: &'static Weighted<ObjectId>,
    pub(super) population: Population,
    /// The level at which each species is made here.
    pub(super) levels: IdVec<MonsterId, u8>,
    pub(super) lists_monsters: bool,
    /// Where each object matters, for itself or for what it may hold.
    objects: IdVec<ObjectId, EnumSet<Place>>,
    classes: [EnumSet<Place>; Class::COUNT],
    places: EnumSet<Place>,
    packs: EnumSet<Place>,
    random: [Sieve; PLACES],
    /// By the place of the contents.
    treasure: [Sieve; PLACES],
}

/// How much of a level's monsters can change the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum MonsterInterest {
    None,
    /// Only the objects under spiders and snakes.
    Hiders,
    Full,
}

impl Tables {
    pub fn new(stock: &'static Stock, hero: Hero, site: Site, wants: &Wants) -> Self {
        let xl = hero.level_at(site.depth).into();
        let (kits, draws) = (Kits::of(stock), Draws::of(stock, site.gem_level));
        let objects = where_objects_matter(stock, kits, wants);
        let (mut classes, mut packs) = ([EnumSet::new(); Class::COUNT], EnumSet::new());
        for (id, facts) in stock.objects.iter() {
            classes[facts.class as usize] |= objects[id];
            if kits.can_give(id) {
                packs |= objects[id];
            }
        }
        let places: EnumSet<_> = classes.into_iter().collect();
        let sieves = |table, passes: &dyn Fn(ObjectId) -> EnumSet<Place>| {
            std::array::from_fn(|index| match Place::VARIANTS[index] {
                place if !places.contains(place) => Sieve::Closed,
                place => Sieve::new(draws, table, |object| passes(object).contains(place)),
            })
        };
        // Inside a container, these may become another of their class.
        let changelings = [stock.known.rock, stock.known.wand_of_cancellation];
        let boxed = |object| match changelings.contains(&object) {
            true => classes[stock.objects[object].class as usize],
            false => objects[object],
        };
        let table = site.region.class_table();
        Self {
            stock,
            hero,
            site,
            xl,
            role: stock.role(hero.role),
            race: stock.race(hero.race),
            kits,
            draws,
            unsifted: draws.of_table(table),
            population: Population::new(stock, site, xl),
            levels: stock.species.map(|species| level_here(species, site.difficulty, xl)),
            lists_monsters: wants.monsters,
            random: sieves(table, &|object| objects[object]),
            treasure: sieves(ClassTable::Container, &boxed),
            objects,
            classes,
            places,
            packs,
        }
    }

    /// Whether any object matters at this place.
    #[inline(always)]
    pub fn objects_matter(&self, place: Place) -> bool {
        self.places.contains(place)
    }

    #[inline(always)]
    pub fn random_objects_matter(&self, place: Place) -> bool {
        !self.random(place).is_closed()
    }

    /// The share of random objects that are worth making at this place.
    pub fn random_share(&self, place: Place) -> f64 {
        self.random(place).passage().map_or(0.0, |passage| passage.0)
    }

    /// The chance of each kind in a draw from one class, or from all of them.
    pub fn object_chances(&self, class: Option<Class>) -> Vec<(ObjectId, f64)> {
        match class {
            Some(class) => self.draws.chances_within(class).collect(),
            None => self.draws.chances(self.site.region.class_table()).collect(),
        }
    }

    /// The weight of each species in a random draw, outside the Quest and the Oracle's level.
    pub fn species_weights(&self) -> Vec<(MonsterId, u32)> {
        self.population.members.clone()
    }

    #[inline(always)]
    pub fn class_matters(&self, class: Class, place: Place) -> bool {
        self.classes[class as usize].contains(place)
    }

    /// Whether this object, or anything that it can be made with inside it, matters at this place.
    #[inline(always)]
    pub fn object_matters(&self, object: ObjectId, place: Place) -> bool {
        self.objects[object].contains(place)
    }

    /// Whether a monster's pack can matter at this place.
    #[inline(always)]
    pub fn packs_matter(&self, place: Place) -> bool {
        self.packs.contains(place)
    }

    /// How much monsters matter, if what lies under them is at `ground`.
    #[inline]
    pub fn monster_interest(&self, ground: Place) -> MonsterInterest {
        if self.lists_monsters
            || self.packs_matter(Place::Carried)
            || self.objects_matter(Place::Drops)
        {
            MonsterInterest::Full
        } else if self.random_objects_matter(ground) {
            MonsterInterest::Hiders
        } else {
            MonsterInterest::None
        }
    }

    #[inline(always)]
    pub(super) fn random(&self, place: Place) -> &Sieve {
        &self.random[place as usize]
    }

    #[inline(always)]
    pub(super) fn treasure(&self, inside: Place) -> &Sieve {
        &self.treasure[inside as usize]
    }
}

fn where_objects_matter(
    stock: &Stock,
    kits: &Kits,
    wants: &Wants,
) -> IdVec<ObjectId, EnumSet<Place>> {
    let mut places: IdVec<_, _> = stock.objects.ids().map(|id| wants.places_of(id)).collect();
    // An artifact is made once, so one that is out of reach still changes the odds within it.
    for (_, artifact) in stock.artifacts.iter().filter(|row| row.1.random) {
        if !places[artifact.base].is_empty() {
            places[artifact.base] |= Place::ON_LEVEL;
        }
    }
    let mut classes = [EnumSet::<Place>::new(); Class::COUNT];
    for (id, facts) in stock.objects.iter() {
        classes[facts.class as usize] |= places[id];
    }
    let boxed = stock.class_odds.iter().filter(|odds| odds.percent(ClassTable::Container) > 0);
    let treasure: EnumSet<_> = boxed.map(|odds| classes[odds.class as usize]).collect();
    for (id, facts) in stock.objects.iter() {
        let Some(holds) = facts.holds else { continue };
        let inside = match holds.contents {
            Contents::Treasure => treasure,
            Contents::Corpses => places[stock.known.corpse],
            Contents::Supplies => kits.supplies.iter().map(|&supply| places[supply]).collect(),
            Contents::Spellbook => classes[Class::Spellbook as usize],
        };
        places[id]
            .extend(EnumSet::<Place>::all().iter().filter(|place| inside.contains(place.inside())));
    }
    places
}
