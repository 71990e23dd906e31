//! Every name that a game's things go by, and the spellings that follow from those by rule.

use super::token::{Token, exact_key, name_words, stem, stem_key};
use crate::model::{Basis, Catalog, ClassId, LevelId, Member};
use std::collections::HashMap;

/// Of two readings of one name, the first rank wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    ObjectName,
    Alias,
    Property,
    Name,
    Group,
    Fallback,
}

/// What a name stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Referent {
    One(Member),
    Class(ClassId),
    Every(Every),
    /// Every variant of this level.
    Family(LevelId),
    /// These two are positions in the catalog's lists.
    Group(usize),
    Alias(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Every {
    Object,
    Artifact,
    Monster,
    Trap,
    Room,
}

/// How a name was come by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// It is the thing's own, as `spoil list` prints it.
    Own,
    /// The same words in another order, or with one that goes without saying: `death wand`.
    Reworded,
    /// An alias, a group, or a part such as `scare monster`.
    Other,
}

#[derive(Debug)]
pub struct IndexedName {
    pub name: String,
    pub words: Vec<Token<'static>>,
    pub referent: Referent,
    pub rank: Rank,
    pub origin: Origin,
}

impl IndexedName {
    /// Whether it is the likes of `BoH`, which is no word and has no stem.
    pub fn is_initials(&self) -> bool {
        self.words.len() == 1 && self.name.chars().skip(1).any(char::is_uppercase)
    }
}

#[derive(Default)]
pub struct NameIndex {
    pub entries: Vec<IndexedName>,
    by_spelling: HashMap<String, Vec<u32>>,
    by_stem: HashMap<String, Vec<u32>>,
}

impl NameIndex {
    pub fn new(catalog: &Catalog) -> Self {
        let mut index = Self::default();
        index.add_objects(catalog);
        index.add_dungeon(catalog);
        index.add_levels(catalog);
        for (at, group) in catalog.vocabulary.groups.iter().enumerate() {
            let rank = if group.basis == Basis::Property { Rank::Property } else { Rank::Group };
            index.add(&group.name, Referent::Group(at), rank, Origin::Other);
        }
        for (at, alias) in catalog.aliases.iter().enumerate() {
            index.add(&alias.short, Referent::Alias(at), Rank::Alias, Origin::Other);
        }
        index
    }

    /// The entries that are spelled so, and then those that differ only in number.
    pub fn find(&self, words: &[Token]) -> [Vec<&IndexedName>; 2] {
        let entries = |found: Option<&Vec<u32>>| -> Vec<&IndexedName> {
            found.into_iter().flatten().map(|&at| &self.entries[at as usize]).collect()
        };
        let spelling = exact_key(words);
        // `pole-arms` is the plural of `polearm`.
        let stemmed =
            self.by_stem.get(&stem_key(words)).or_else(|| self.by_stem.get(&stem(&spelling)));
        // The plural of initials only adds a small `s`, so `SDS` is not several `SD`.
        let singular = match words {
            [only] if only.typed.ends_with('s') => only.word.strip_suffix('s'),
            _ => None,
        };
        let mut stemmed = entries(stemmed);
        stemmed.retain(|entry| !entry.is_initials() || singular == Some(&entry.words[0].word));
        [entries(self.by_spelling.get(&spelling)), stemmed]
    }

    fn add(&mut self, name: &str, referent: Referent, rank: Rank, origin: Origin) {
        let (words, at) = (name_words(name), self.entries.len() as u32);
        self.by_spelling.entry(exact_key(&words)).or_default().push(at);
        self.by_stem.entry(stem_key(&words)).or_default().push(at);
        self.entries.push(IndexedName { name: name.to_owned(), words, referent, rank, origin });
    }

    fn own(&mut self, name: &str, referent: Referent) {
        self.add(name, referent, Rank::Name, Origin::Own);
        if let Some(rest) = name.strip_prefix("The ").or(name.strip_prefix("the ")) {
            self.own(rest, referent);
        }
    }

    fn fallback(&mut self, name: &str, referent: Referent) {
        self.add(name, referent, Rank::Fallback, Origin::Reworded);
    }

    fn add_objects(&mut self, catalog: &Catalog) {
        for (id, object) in catalog.objects.iter() {
            let referent = Referent::One(Member::Object(id));
            self.add(&object.name, referent, Rank::ObjectName, Origin::Own);
            if let Some((noun, power)) = object.name.split_once(" of ") {
                let is_class = catalog.classes[object.class].name == noun;
                let rank = if is_class { Rank::Name } else { Rank::Fallback };
                self.add(power, referent, rank, Origin::Other);
                self.add(&format!("{power} {noun}"), referent, rank, Origin::Reworded);
            } else if catalog.classes[object.class].name == "gem" && !object.name.ends_with("stone")
            {
                // The pack has `a jade stone`.
                self.fallback(&format!("{} stone", object.name), referent);
            }
        }
        catalog.classes.iter().for_each(|(id, class)| self.own(&class.name, Referent::Class(id)));
        for (id, artifact) in catalog.artifacts.iter() {
            let referent = Referent::One(Member::Artifact(id));
            self.own(&artifact.name, referent);
            // `Vecna's hand`.
            if let Some((noun, of)) = artifact.name.trim_start_matches("The ").split_once(" of ") {
                self.fallback(&format!("{of} {noun}"), referent);
            }
        }
        self.own("object", Referent::Every(Every::Object));
        self.own("item", Referent::Every(Every::Object));
        self.own("artifact", Referent::Every(Every::Artifact));
        self.own("artefact", Referent::Every(Every::Artifact));
    }

    fn add_dungeon(&mut self, catalog: &Catalog) {
        for (id, monster) in catalog.monsters.iter() {
            self.own(&monster.name, Referent::One(Member::Monster(id)));
        }
        for (id, feature) in catalog.features.iter() {
            self.own(feature, Referent::One(Member::Feature(id)));
        }
        for (id, trap) in catalog.traps.iter() {
            let referent = Referent::One(Member::Trap(id));
            self.own(trap, referent);
            match trap.strip_suffix(" trap") {
                Some(short) => self.add(short, referent, Rank::Fallback, Origin::Other),
                None => self.fallback(&format!("{trap} trap"), referent),
            }
        }
        for (id, room) in catalog.rooms.iter() {
            self.own(&room.name, Referent::One(Member::Room(id)));
            self.fallback(&format!("{} room", room.name), Referent::One(Member::Room(id)));
        }
        self.own("monster", Referent::Every(Every::Monster));
        self.own("trap", Referent::Every(Every::Trap));
        self.own("room", Referent::Every(Every::Room));
    }

    fn add_levels(&mut self, catalog: &Catalog) {
        for (id, level) in catalog.levels.iter() {
            self.own(&level.slug, Referent::One(Member::Level(id)));
            self.own(&level.title, Referent::One(Member::Level(id)));
            if let Some((noun, of)) = level.title.split_once(" of ") {
                self.fallback(&format!("{of} {noun}"), Referent::One(Member::Level(id)));
            }
            let family = level.family();
            if catalog.levels.find(|other| other.family() == family) == Some(id) {
                self.own(family, Referent::Family(id));
                self.fallback(&format!("{family} level"), Referent::Family(id));
                // `The Mall 1` is one of the Malls.
                if let Some(title) = level.title.strip_suffix(" 1") {
                    self.fallback(title.trim_start_matches("The "), Referent::Family(id));
                }
            }
        }
        for (id, branch) in catalog.branches.iter() {
            for name in [branch, &format!("entrance/{branch}")] {
                self.fallback(name, Referent::One(Member::Entrance(id)));
            }
        }
    }
}
