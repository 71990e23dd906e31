//! Reading a kit's text, whose grammar `kits.toml` explains.

use super::super::super::stock::Stock;
use super::{Gift, Kit, Purse, Test, What};
use crate::model::{IdVec, ObjectId};
use crate::random::Weighted;
use std::collections::BTreeMap;
use std::iter::Peekable;
use std::vec;

/// Pieces that use each other more deeply than this must be going round in a circle.
const DEEPEST: usize = 8;

pub struct Compiler<'a> {
    pub stock: &'a Stock,
    pub pieces: BTreeMap<&'a str, &'a str>,
    /// Every object that a kit has named.
    pub given: IdVec<ObjectId, bool>,
    pub depth: usize,
}

type Words<'w> = Peekable<vec::IntoIter<&'w str>>;

impl Compiler<'_> {
    pub fn kit(&mut self, text: &str) -> Result<Kit, String> {
        let spaced = ["(", ")", ",", "|", ".."]
            .into_iter()
            .fold(text.to_owned(), |text, mark| text.replace(mark, &format!(" {mark} ")));
        let mut words = spaced.split_whitespace().collect::<Vec<_>>().into_iter().peekable();
        let kit = self.list(&mut words)?;
        words.next().map_or(Ok(kit), |word| Err(format!("`{word}` is out of place")))
    }

    pub fn piece(&mut self, name: &str) -> Result<Kit, String> {
        let text = *self.pieces.get(name).ok_or_else(|| format!("there is no piece `{name}`"))?;
        if self.depth == DEEPEST {
            return Err(format!("the piece `{name}` uses itself"));
        }
        self.depth += 1;
        let kit = self.kit(text);
        self.depth -= 1;
        kit
    }

    /// Looks up an object that monsters can be given.
    pub fn gift_named(&mut self, name: &str) -> Result<ObjectId, String> {
        self.stock.object_named(name).inspect(|&object| self.given[object] = true)
    }

    fn list(&mut self, words: &mut Words) -> Result<Kit, String> {
        self.joined(words, ",", Self::step, Kit::All)
    }

    fn choice(&mut self, words: &mut Words) -> Result<Kit, String> {
        self.joined(words, "|", Self::atom, Kit::OneOf)
    }

    fn joined(
        &mut self,
        words: &mut Words,
        mark: &str,
        part: fn(&mut Self, &mut Words) -> Result<Kit, String>,
        join: fn(Vec<Kit>) -> Kit,
    ) -> Result<Kit, String> {
        let mut parts = vec![part(self, words)?];
        while eat(words, mark) {
            parts.push(part(self, words)?);
        }
        Ok(if parts.len() == 1 { parts.remove(0) } else { join(parts) })
    }

    fn step(&mut self, words: &mut Words) -> Result<Kit, String> {
        if let Some(test) = take(words, test) {
            let then = Box::new(self.choice(words)?);
            let otherwise = eat(words, "else").then(|| self.step(words)).transpose()?;
            Ok(Kit::If(test, then, otherwise.map(Box::new)))
        } else if let Some((dice, sides)) = take(words, repetition) {
            Ok(Kit::Repeat { dice, sides, kit: Box::new(self.choice(words)?) })
        } else {
            self.choice(words)
        }
    }

    fn atom(&mut self, words: &mut Words) -> Result<Kit, String> {
        if eat(words, "(") {
            let kit = self.list(words)?;
            eat(words, ")").then_some(kit).ok_or_else(|| "a `(` is not closed".to_owned())
        } else if eat(words, "nothing") {
            Ok(Kit::All(Vec::new()))
        } else if eat(words, "by-rank") {
            let Kit::OneOf(choices) = self.atom(words)? else {
                return Err("`by-rank` needs choices".to_owned());
            };
            Ok(Kit::ByRank(choices))
        } else if eat(words, "gold") {
            purse(words).map(Kit::Gold).ok_or_else(|| "`gold` needs an amount".to_owned())
        } else if eat(words, "armor-to") {
            let class = take(words, |word| word.parse().ok());
            class.map(Kit::ArmorTo).ok_or_else(|| "`armor-to` needs a number".to_owned())
        } else if let Some(name) = take(words, |word| word.strip_prefix('@')) {
            self.piece(name)
        } else if let Some(rule) = take(words, |word| word.parse().ok()) {
            Ok(Kit::Rule(rule))
        } else {
            self.gift(words).map(Kit::Give)
        }
    }

    fn gift(&mut self, words: &mut Words) -> Result<Gift, String> {
        let quantity = take(words, |word| word.parse().ok());
        let bare = eat(words, "bare");
        let buc = take(words, |word| word.parse().ok());
        let enchantment = take(words, |word| word.strip_prefix('+')?.parse().ok());
        let weighted = eat(words, "any");
        let first = name(words);
        let artifact = self.stock.artifact_named(&first).ok();
        let base =
            artifact.map(|artifact| &self.stock.objects[self.stock.artifacts[artifact].base]);
        let first = self.gift_named(base.map_or(&first, |base| &base.name))?;
        let what =
            if eat(words, "..") { self.range(first, weighted, words)? } else { What::One(first) };
        Ok(Gift { what, artifact, quantity, bare, buc, enchantment })
    }

    fn range(
        &mut self,
        first: ObjectId,
        weighted: bool,
        words: &mut Words,
    ) -> Result<What, String> {
        let last = self.gift_named(&name(words))?;
        let but = eat(words, "but").then(|| self.stock.object_named(&name(words))).transpose()?;
        let members = self.stock.objects.iter().filter(|(id, _)| (first..=last).contains(id));
        let entries = members.map(|(id, facts)| {
            self.given[id] = true;
            (Some(id).filter(|&id| Some(id) != but), if weighted { facts.probability } else { 1 })
        });
        Weighted::new(entries).map(What::Among).ok_or_else(|| "a range is empty".to_owned())
    }
}

fn eat(words: &mut Words, word: &str) -> bool {
    words.next_if_eq(&word).is_some()
}

/// The next word's meaning, if `read` finds one.
fn take<'w, T>(words: &mut Words<'w>, read: impl Fn(&'w str) -> Option<T>) -> Option<T> {
    read(words.peek()?).inspect(|_| _ = words.next())
}

fn name(words: &mut Words) -> String {
    let ends = |word: &&str| ["(", ")", ",", "|", "..", "else", "but"].contains(word);
    std::iter::from_fn(|| words.next_if(|word| !ends(word))).collect::<Vec<_>>().join(" ")
}

fn test(word: &str) -> Option<Test> {
    match word.split_once('/') {
        None => word.parse().ok(),
        Some(("level", n)) => Some(Test::LevelOutOf(n.parse().ok()?)),
        Some((times, n)) => Some(Test::Chance(times.parse().ok()?, n.parse().ok()?)),
    }
}

fn repetition(word: &str) -> Option<(u8, u8)> {
    let times = word.strip_suffix('x')?;
    let (dice, sides) = times.split_once('d').unwrap_or((times, "1"));
    Some((dice.parse().ok()?, sides.parse().ok()?))
}

fn purse(words: &mut Words) -> Option<Purse> {
    let amount = words.next()?;
    let Some(sides) = amount.strip_prefix('d') else {
        return amount.parse().ok().map(Purse::Between);
    };
    match words.next()? {
        "a-level" => sides.parse().ok().map(Purse::ByLevel),
        "a-depth" => sides.parse().ok().map(Purse::ByDepth),
        _ => None,
    }
}
