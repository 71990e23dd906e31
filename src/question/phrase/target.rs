//! The things that one term of a phrase counts.

use crate::model::{
    Aspect, Attitude, Catalog, Details, Filling, God, Item, Member, MonsterId, ObjectId, Place,
    Thing, Wants,
};
use enumset::{EnumSet, EnumSetType};

/// A list in a note or a message names no more than this.
const NAMES_SHOWN: usize = 10;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Target {
    /// In order, without repeats, and all of one [`Sort`].
    pub members: Vec<Member>,
    pub details: Details,
    /// The species that an object may be of, if several are allowed, as in `dragon corpse`.
    pub likenesses: Vec<MonsterId>,
    pub attitude: Option<Attitude>,
    /// Its god must be one of these, if there are any.
    pub gods: EnumSet<God>,
}

#[derive(Debug, EnumSetType)]
pub enum Sort {
    Object,
    Monster,
    Trap,
    Feature,
    Room,
    Level,
    Entrance,
}

impl Sort {
    pub fn of(member: Member) -> Self {
        match member {
            Member::Object(_) | Member::Artifact(_) => Self::Object,
            Member::Monster(_) => Self::Monster,
            Member::Trap(_) => Self::Trap,
            Member::Feature(_) => Self::Feature,
            Member::Room(_) => Self::Room,
            Member::Level(_) => Self::Level,
            Member::Entrance(_) => Self::Entrance,
        }
    }
}

impl Target {
    pub fn of(members: impl IntoIterator<Item = Member>) -> Self {
        Self::default().with_members(members.into_iter().collect())
    }

    fn with_members(self, mut members: Vec<Member>) -> Self {
        members.sort_unstable();
        members.dedup();
        Self { members, ..self }
    }

    pub fn sort(&self) -> Sort {
        self.members.first().map_or(Sort::Object, |&member| Sort::of(member))
    }

    /// Its member, if it has just one.
    pub fn only(&self) -> Option<Member> {
        self.members.first().copied().filter(|_| self.members.len() == 1)
    }

    /// Whether it says more of its members than their kind.
    pub fn has_details(&self) -> bool {
        !self.is_described_like(&Self::default())
    }

    fn is_described_like(&self, other: &Self) -> bool {
        (self.details, &self.likenesses, self.attitude, self.gods)
            == (other.details, &other.likenesses, other.attitude, other.gods)
    }

    /// The members of both, if they are of one sort and are described alike.
    pub fn or(&self, other: &Self) -> Option<Self> {
        let is_alike = self.sort() == other.sort() && self.is_described_like(other);
        is_alike.then(|| self.clone().with_members([&self.members[..], &other.members].concat()))
    }

    /// Those of its members that are also the other's: `artifact` and `dagger` give the artifact
    /// daggers. It has the details of whichever has any.
    pub fn and(&self, other: &Self, catalog: &Catalog) -> Option<Self> {
        let within = |some: &Self, all: &Self| {
            let has = |member: Member| all.members.binary_search(&member).is_ok();
            let is_in = |&it: &Member| {
                has(it) || object_of(it, catalog).is_some_and(|base| has(Member::Object(base)))
            };
            some.members.iter().copied().filter(is_in).collect::<Vec<_>>()
        };
        let members = [within(self, other), within(other, self)].concat();
        let described = if self.has_details() { self } else { other };
        let is_possible = !(members.is_empty() || self.has_details() && other.has_details());
        is_possible.then(|| described.clone().with_members(members))
    }

    /// Whether a thing of the right kind is otherwise as asked.
    #[inline]
    pub fn fits(&self, thing: &Thing) -> bool {
        match *thing {
            Thing::Object(item, _) => {
                let is_like = |filling| matches!(filling, Filling::Species(it) if self.likenesses.contains(&it));
                self.details.fit(&item)
                    && (self.likenesses.is_empty() || is_like(item.particulars.filling()))
            }
            Thing::Monster(_, attitude) => self.attitude.is_none() || self.attitude == attitude,
            Thing::Feature(_, gods) | Thing::Room(_, gods) => {
                self.gods.is_empty() || !self.gods.is_disjoint(gods)
            }
            Thing::Trap(_) | Thing::Level(_) | Thing::Entrance(_) => true,
        }
    }

    /// One example of each kind of thing that counts. No thing is of two of them.
    pub fn examples(&self, catalog: &Catalog) -> Vec<Thing> {
        let example = |&member: &Member| {
            Some(match member {
                Member::Object(id) => Thing::Object(Item::plain(id), Place::Floor),
                Member::Artifact(id) => {
                    let base = catalog.artifacts[id].base;
                    let item = Item { artifact: Some(id), ..Item::plain(base) };
                    let is_apart = !self.members.contains(&Member::Object(base));
                    return is_apart.then_some(Thing::Object(item, Place::Floor));
                }
                Member::Monster(id) => Thing::monster(id),
                Member::Trap(id) => Thing::Trap(id),
                Member::Feature(id) => Thing::feature(id),
                Member::Room(id) => Thing::room(id),
                Member::Level(id) => Thing::Level(id),
                Member::Entrance(id) => Thing::Entrance(id),
            })
        };
        self.members.iter().filter_map(example).collect()
    }

    /// The details that a game must work out for it.
    pub fn aspects(&self, catalog: &Catalog) -> EnumSet<Aspect> {
        let is_corpse = catalog.vocabulary.corpse.map(Member::Object);
        let asked = [
            (Aspect::Particulars, self.details.is_particular() || !self.likenesses.is_empty()),
            (Aspect::Attitude, self.attitude.is_some()),
            (Aspect::God, !self.gods.is_empty()),
            (Aspect::OwnCorpse, is_corpse.is_some() && self.only() == is_corpse),
        ];
        asked.into_iter().filter(|it| it.1).map(|it| it.0).collect()
    }

    /// Adds what a generator must report for this target to be counted.
    pub fn want(&self, catalog: &Catalog, reach: EnumSet<Place>, wants: &mut Wants) {
        wants.aspects |= self.aspects(catalog);
        for example in self.examples(catalog) {
            match example {
                Thing::Object(item, _) => {
                    wants.add_object(item.object, reach, self.details.bucs());
                    wants.artifacts |= item.artifact.is_some();
                }
                Thing::Monster(id, _) => wants.monsters[id] = true,
                Thing::Trap(id) => wants.traps[id] = true,
                Thing::Feature(id, _) => wants.features[id] = true,
                Thing::Room(id, _) => wants.rooms[id] = true,
                Thing::Level(_) | Thing::Entrance(_) => wants.levels = true,
            }
        }
    }

    /// Its members for people: `a, b or c`.
    pub fn listed(&self, catalog: &Catalog) -> String {
        listed(self.members.iter().map(|&member| catalog.name(member).to_owned()).collect())
    }
}

/// The kind of object that a member is, or that it is a special one of.
pub fn object_of(member: Member, catalog: &Catalog) -> Option<ObjectId> {
    match member {
        Member::Object(id) => Some(id),
        Member::Artifact(id) => Some(catalog.artifacts[id].base),
        _ => None,
    }
}

/// `a, b or c`, cut short if there are many.
pub fn listed(mut names: Vec<String>) -> String {
    if names.len() > NAMES_SHOWN {
        let others = format!("{} others", names.len() - (NAMES_SHOWN - 2));
        names.truncate(NAMES_SHOWN - 2);
        names.push(others);
    }
    match names.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} or {last}", rest.join(", ")),
        _ => names.concat(),
    }
}
