//! From an entry of the index to the things that it stands for, and back to words.

use super::index::{Every, IndexedName, Rank, Referent};
use super::noun::Noun;
use super::scope::{Expected, Prefix};
use super::token::tokens;
use super::{Lexicon, Sort, Target, term};
use crate::model::Member;

impl Lexicon {
    /// What to type for this meaning alone.
    pub(super) fn full_name(&self, noun: &Noun) -> String {
        let catalog = &self.catalog;
        let prefix = self.prefix_of(&noun.target);
        match (noun.referent, noun.target.members.first()) {
            (Some(Referent::Alias(at)), _) => catalog.aliases[at].phrase.clone(),
            (Some(Referent::Group(at)), _) => {
                format!("group:{}", catalog.vocabulary.groups[at].name)
            }
            (Some(Referent::Class(id)), _) => format!("class:{}", catalog.classes[id].name),
            (Some(Referent::Family(id)), _) => format!("level:{}", catalog.levels[id].family()),
            (_, Some(&member)) if prefix == Prefix::Object => catalog.name(member).to_owned(),
            (_, Some(&member)) => format!("{prefix}:{}", catalog.name(member)),
            (_, None) => prefix.to_string(),
        }
    }

    fn prefix_of(&self, target: &Target) -> Prefix {
        match (target.sort(), target.only()) {
            (Sort::Object, Some(Member::Object(_))) => Prefix::Object,
            (Sort::Object, Some(_)) => Prefix::Artifact,
            (Sort::Object, None) => Prefix::Class,
            (Sort::Monster, _) => Prefix::Monster,
            (Sort::Trap, _) => Prefix::Trap,
            (Sort::Feature, _) => Prefix::Feature,
            (Sort::Room, _) => Prefix::Room,
            (Sort::Level, _) => Prefix::Level,
            (Sort::Entrance, _) => Prefix::Branch,
        }
    }

    /// What an entry stands for, if that is within the scope.
    pub(super) fn target_in(&self, entry: &IndexedName, scope: Expected) -> Option<Target> {
        let target = match entry.referent {
            Referent::Alias(_) if scope.is_strict => return None,
            referent => self.target_of(referent)?,
        };
        let is_picked = |prefix| match (entry.referent, prefix) {
            (Referent::Group(_), Prefix::Group) => true,
            (Referent::Group(_), Prefix::Property) => entry.rank == Rank::Property,
            (Referent::Group(_), Prefix::Object | Prefix::Class) => target.sort() == Sort::Object,
            (Referent::Class(_) | Referent::Every(Every::Object | Every::Artifact), _) => {
                prefix == Prefix::Class
            }
            (Referent::Alias(at), Prefix::Group | Prefix::Property | Prefix::Class) => {
                self.catalog.aliases[at].phrase.starts_with(&format!("{prefix}:"))
            }
            _ => prefix == self.prefix_of(&target),
        };
        (scope.sorts.contains(target.sort()) && scope.prefix.is_none_or(is_picked))
            .then_some(target)
    }

    /// `None` for an alias of something that this game does not have.
    pub(super) fn target_of(&self, referent: Referent) -> Option<Target> {
        let all = &self.catalog;
        let objects = |test: &dyn Fn(_) -> bool| {
            all.objects
                .iter()
                .filter(|it| test(it.1.class))
                .map(|it| Member::Object(it.0))
                .collect()
        };
        let rooms = |test: &dyn Fn(_) -> bool| {
            all.rooms.ids().filter(|&id| test(id)).map(Member::Room).collect()
        };
        let members: Vec<_> = match referent {
            Referent::One(Member::Room(room)) => {
                rooms(&|id| id == room || all.rooms[id].group == Some(room))
            }
            Referent::One(member) => vec![member],
            Referent::Class(class) => objects(&|own| own == class),
            Referent::Every(Every::Object) => objects(&|class| all.classes[class].in_total),
            Referent::Every(Every::Artifact) => all.artifacts.ids().map(Member::Artifact).collect(),
            Referent::Every(Every::Monster) => all.monsters.ids().map(Member::Monster).collect(),
            Referent::Every(Every::Trap) => all.traps.ids().map(Member::Trap).collect(),
            Referent::Every(Every::Room) => rooms(&|id| all.rooms[id].in_total),
            Referent::Family(first) => {
                let same =
                    all.levels.iter().filter(|it| it.1.family() == all.levels[first].family());
                same.map(|it| Member::Level(it.0)).collect()
            }
            Referent::Group(at) => all.vocabulary.groups[at].members.clone(),
            Referent::Alias(at) => return self.meaning_of_alias(&all.aliases[at].phrase),
        };
        Some(Target::of(members))
    }

    /// An alias stands for one term in the catalog's own names, or for several with ` or ` between.
    fn meaning_of_alias(&self, phrase: &str) -> Option<Target> {
        let strict = Expected { is_strict: true, is_trial: true, ..Expected::ANY };
        let read = |text| Some(term::read(self, text, &tokens(text), strict).ok()?.noun.target);
        read(phrase).or_else(|| {
            phrase.split(" or ").filter_map(read).reduce(|all, one| all.or(&one).unwrap_or(all))
        })
    }
}
