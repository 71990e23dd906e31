//! Every name that a game's things go by.

use super::token::{Token, exact_key, stem_key, tokens};
use super::{Kinds, Objects, Phrase, Target, parse};
use crate::model::spelling::{excerpt, suggestion};
use crate::model::{Catalog, Details, LevelId, MonsterId, NamedObject, Names};
use crate::random::DiceRoll;
use std::collections::HashMap;
use std::sync::Arc;
use strum::{Display, EnumString};

/// No name has more words than this.
const LONGEST: usize = 10;

/// The prefix that picks a reading, as in `trap:land mine`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Prefix {
    Object,
    Class,
    Artifact,
    Monster,
    Trap,
    Feature,
    Room,
    Level,
    Branch,
}

/// Of two readings of one name, the first rank wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    ObjectName,
    Alias,
    Name,
    Fallback,
}

#[derive(Debug)]
pub struct Reading {
    pub kind: Prefix,
    pub target: Target,
    /// What to type for this reading alone.
    pub full: String,
    name: String,
    rank: Rank,
}

pub struct Lexicon {
    pub catalog: Arc<Catalog>,
    readings: Vec<Reading>,
    by_spelling: HashMap<String, Vec<usize>>,
    by_stem: HashMap<String, Vec<usize>>,
}

impl Lexicon {
    pub fn new(catalog: &Arc<Catalog>) -> Self {
        let (by_spelling, by_stem) = Default::default();
        let mut lexicon =
            Self { catalog: catalog.clone(), readings: Vec::new(), by_spelling, by_stem };
        lexicon.add_objects();
        lexicon.add_dungeon();
        lexicon.add_levels();
        for alias in &catalog.aliases {
            // A variant may have removed what it stands for.
            let Ok(mut phrase) = lexicon.phrase(&alias.phrase) else { continue };
            let target = phrase.targets.remove(0);
            lexicon.add(kind_of(&target), Rank::Alias, &alias.short, &alias.short, target);
        }
        lexicon
    }

    /// An error is a message for the user.
    pub fn phrase(&self, text: &str) -> Result<Phrase, String> {
        parse::phrase(self, text)
    }

    /// The levels that a slug, title or family stands for.
    pub fn levels(&self, text: &str) -> Result<Vec<LevelId>, String> {
        match parse::only(self, text, &[Prefix::Level])? {
            (Target::Levels(levels), None) => Ok(levels),
            _ => Err(format!("`{}` is not a level", excerpt(text))),
        }
    }

    /// The best readings of the longest name that `words` start with, and its number of words.
    pub fn longest(&self, words: &[Token], kinds: &[Prefix]) -> Option<(usize, Vec<&Reading>)> {
        (1..=words.len().min(LONGEST)).rev().find_map(|length| {
            let words = &words[..length];
            let exact = self.best(self.by_spelling.get(&exact_key(words)), kinds);
            Some((length, exact.or_else(|| self.best(self.by_stem.get(&stem_key(words)), kinds))?))
        })
    }

    pub fn suggestion(&self, text: &str, kinds: &[Prefix]) -> String {
        suggestion(text, self.of_kinds(self.readings.iter(), kinds).map(|reading| &*reading.name))
    }

    fn of_kinds<'r>(
        &self,
        readings: impl Iterator<Item = &'r Reading>,
        kinds: &[Prefix],
    ) -> impl Iterator<Item = &'r Reading> {
        readings.filter(|reading| kinds.is_empty() || kinds.contains(&reading.kind))
    }

    fn best(&self, found: Option<&Vec<usize>>, kinds: &[Prefix]) -> Option<Vec<&Reading>> {
        let found = found?.iter().map(|&index| &self.readings[index]);
        let found: Vec<_> = self.of_kinds(found, kinds).collect();
        let first = found.iter().map(|reading| reading.rank).min()?;
        let mut best: Vec<&Reading> = Vec::new();
        for reading in found.into_iter().filter(|reading| reading.rank == first) {
            if best.iter().all(|other| other.target != reading.target) {
                best.push(reading);
            }
        }
        Some(best)
    }

    fn add(&mut self, kind: Prefix, rank: Rank, name: &str, own_name: &str, target: Target) {
        let words = tokens(name);
        self.by_spelling.entry(exact_key(&words)).or_default().push(self.readings.len());
        self.by_stem.entry(stem_key(&words)).or_default().push(self.readings.len());
        let full =
            if kind == Prefix::Object { own_name.into() } else { format!("{kind}:{own_name}") };
        self.readings.push(Reading { kind, target, full, name: name.to_owned(), rank });
        if let Some(rest) = name.strip_prefix("The ").or(name.strip_prefix("the ")) {
            let target = self.readings[self.readings.len() - 1].target.clone();
            self.add(kind, rank, rest, own_name, target);
        }
    }

    fn name(&mut self, kind: Prefix, name: &str, target: Target) {
        self.add(kind, Rank::Name, name, name, target);
    }

    fn add_objects(&mut self) {
        let catalog = self.catalog.clone();
        for (id, object) in catalog.objects.iter() {
            let target = || Target::Objects(Objects::of(Kinds::One(id)));
            self.add(Prefix::Object, Rank::ObjectName, &object.name, &object.name, target());
            if let Some((noun, power)) = object.name.split_once(" of ") {
                let is_class = catalog.classes[object.class].name == noun;
                let rank = if is_class { Rank::Name } else { Rank::Fallback };
                self.add(Prefix::Object, rank, power, &object.name, target());
                self.add(Prefix::Object, rank, &format!("{power} {noun}"), &object.name, target());
            }
        }
        for (id, class) in catalog.classes.iter() {
            self.name(Prefix::Class, &class.name, Target::Objects(Objects::of(Kinds::Class(id))));
        }
        for (id, artifact) in catalog.artifacts.iter() {
            let base = Objects::of(Kinds::One(artifact.base));
            let details = Details { artifact: Some(id), ..Details::default() };
            let target = Target::Objects(Objects { details, ..base });
            self.name(Prefix::Artifact, &artifact.name, target);
        }
        let any = Objects::of(Kinds::Any);
        self.name(Prefix::Class, "object", Target::Objects(any));
        self.name(Prefix::Class, "item", Target::Objects(any));
        let artifacts = Objects { only_artifacts: true, ..any };
        self.name(Prefix::Class, "artifact", Target::Objects(artifacts));
    }

    fn add_dungeon(&mut self) {
        let catalog = self.catalog.clone();
        for (id, monster) in catalog.monsters.iter() {
            self.name(Prefix::Monster, &monster.name, Target::Monster(Some(id)));
        }
        for (id, feature) in catalog.features.iter() {
            self.name(Prefix::Feature, feature, Target::Feature(id));
        }
        for (id, trap) in catalog.traps.iter() {
            self.name(Prefix::Trap, trap, Target::Trap(Some(id)));
            let other = trap.strip_suffix(" trap").map_or(format!("{trap} trap"), str::to_owned);
            self.add(Prefix::Trap, Rank::Fallback, &other, trap, Target::Trap(Some(id)));
        }
        for (id, room) in catalog.rooms.iter() {
            self.name(Prefix::Room, &room.name, Target::Room(Some(id)));
            let longer = format!("{} room", room.name);
            self.add(Prefix::Room, Rank::Fallback, &longer, &room.name, Target::Room(Some(id)));
        }
        self.name(Prefix::Monster, "monster", Target::Monster(None));
        self.name(Prefix::Trap, "trap", Target::Trap(None));
        self.name(Prefix::Room, "room", Target::Room(None));
    }

    fn add_levels(&mut self) {
        let catalog = self.catalog.clone();
        for (id, level) in catalog.levels.iter() {
            self.name(Prefix::Level, &level.slug, Target::Levels(vec![id]));
            self.add(
                Prefix::Level,
                Rank::Name,
                &level.title,
                &level.slug,
                Target::Levels(vec![id]),
            );
            let family = level.family();
            let members = catalog.levels.iter().filter(|other| other.1.family() == family);
            let members: Vec<_> = members.map(|member| member.0).collect();
            if members[0] == id {
                let longer = format!("{family} level");
                self.add(
                    Prefix::Level,
                    Rank::Fallback,
                    &longer,
                    family,
                    Target::Levels(members.clone()),
                );
                self.name(Prefix::Level, family, Target::Levels(members));
            }
        }
        for (id, branch) in catalog.branches.iter() {
            for name in [branch, &format!("entrance/{branch}")] {
                self.add(Prefix::Branch, Rank::Fallback, name, branch, Target::Entrance(id));
            }
        }
    }
}

fn kind_of(target: &Target) -> Prefix {
    match target {
        Target::Objects(Objects { details: Details { artifact: Some(_), .. }, .. }) => {
            Prefix::Artifact
        }
        Target::Objects(Objects { kinds: Kinds::One(_), .. }) => Prefix::Object,
        Target::Objects(_) => Prefix::Class,
        Target::Monster(_) | Target::MonsterClass(_) => Prefix::Monster,
        Target::Trap(_) => Prefix::Trap,
        Target::Feature(_) => Prefix::Feature,
        Target::Room(_) => Prefix::Room,
        Target::Levels(_) => Prefix::Level,
        Target::Entrance(_) => Prefix::Branch,
    }
}

impl Names for Lexicon {
    fn catalog(&self) -> &Catalog {
        &self.catalog
    }

    fn object(&self, text: &str) -> Result<NamedObject, String> {
        match parse::only(self, text, &[Prefix::Object, Prefix::Artifact, Prefix::Class])? {
            (Target::Objects(Objects { kinds: Kinds::One(object), details, .. }), count) => {
                let quantity =
                    count.map(|count| DiceRoll::exactly(count.min(i32::MAX as u32) as i32));
                Ok(NamedObject { object, details: Details { quantity, ..details } })
            }
            _ => Err(format!("`{}` is a class; name one object of it", excerpt(text))),
        }
    }

    fn monster(&self, text: &str) -> Result<MonsterId, String> {
        let monsters = &self.catalog.monsters;
        let with_symbol = |symbol| monsters.iter().filter(move |(_, kind)| kind.symbol == symbol);
        match parse::only(self, text, &[Prefix::Monster])? {
            (Target::Monster(Some(monster)), None) => Ok(monster),
            (Target::MonsterClass(symbol), None) => {
                match *with_symbol(symbol).collect::<Vec<_>>() {
                    [(monster, _)] => Ok(monster),
                    ref several => {
                        let names: Vec<_> = several.iter().map(|(_, kind)| &*kind.name).collect();
                        Err(format!("`{symbol}` could be {}; name one", names.join(", ")))
                    }
                }
            }
            _ => Err(format!("`{}` is not one monster; name a species", excerpt(text))),
        }
    }
}
