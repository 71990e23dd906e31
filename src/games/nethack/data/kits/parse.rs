//! Reading a kit's text, whose grammar `kits.toml` explains.

use super::{Asks, GoldRoll, Kit, Test};
use crate::games::layers::{Entry, Read};
use crate::games::nethack::data::{ObjectSpec, Things, unknown};
use crate::random::{Chance, DiceRoll};
use std::collections::HashMap;
use std::iter::repeat_n;
use std::sync::Arc;

/// No kit is nested more deeply than this, its pieces included.
const DEEPEST: usize = 40;
/// Nor does any come to more steps, once its pieces, weights and repeats are written out.
const MOST_STEPS: u64 = 20_000;
const MARKS: [&str; 4] = ["(", ")", ",", "|"];

pub struct KitParser<'a> {
    things: &'a Things,
    texts: &'a [(Arc<str>, Entry)],
    /// `None` for a piece that is being read.
    pieces: HashMap<&'a str, Option<(Arc<Kit>, Bulk)>>,
    depth: usize,
    /// Of the entry so far.
    bulk: Bulk,
}

#[derive(Clone, Copy, Default)]
struct Bulk {
    steps: u64,
    /// The greatest depth that it reaches.
    deepest: usize,
}

/// What is left of one entry's text.
struct KitWords<'w> {
    entry: &'w Entry,
    rest: &'w [&'w str],
}

impl<'a> KitParser<'a> {
    /// Reads every piece, so that a mistake in one is found even if nothing uses it.
    pub fn new(things: &'a Things, pieces: &'a Entry) -> Read<Self> {
        let texts = pieces.table()?;
        let mut parser =
            Self { things, texts, pieces: HashMap::new(), depth: 0, bulk: Bulk::default() };
        texts.iter().try_for_each(|(name, entry)| parser.piece(name, entry).map(drop))?;
        Ok(parser)
    }

    pub fn kit(&mut self, entry: &Entry) -> Read<Arc<Kit>> {
        self.measured(entry).map(|kit| kit.0)
    }

    fn measured(&mut self, entry: &Entry) -> Read<(Arc<Kit>, Bulk)> {
        let outer = std::mem::replace(&mut self.bulk, Bulk { steps: 0, deepest: self.depth });
        let space_out = |text: String, mark| text.replace(mark, &format!(" {mark} "));
        let text = MARKS.into_iter().fold(entry.text()?.to_owned(), space_out);
        let mut words = KitWords { entry, rest: &text.split_whitespace().collect::<Vec<_>>() };
        let kit = self.list(&mut words)?;
        let Bulk { steps, deepest } = std::mem::replace(&mut self.bulk, outer);
        match words.rest.first() {
            Some(word) => Err(entry.error(format!("`{word}` is out of place"))),
            None if steps > MOST_STEPS => {
                Err(entry.error(format!("this takes over {MOST_STEPS} steps")))
            }
            None if deepest > DEEPEST => Err(entry.error("this is nested too deeply")),
            None => Ok((kit, Bulk { steps, deepest: deepest - self.depth })),
        }
    }

    /// The piece of this name, for the entry `user`.
    pub fn piece(&mut self, name: &str, user: &Entry) -> Read<Arc<Kit>> {
        let (kit, Bulk { steps, deepest }) = self.measured_piece(name, user)?;
        self.bulk.steps = self.bulk.steps.saturating_add(steps);
        self.bulk.deepest = self.bulk.deepest.max(self.depth + deepest);
        Ok(kit)
    }

    /// Counts the steps since there were `before` so many times, instead of once.
    fn repeat(&mut self, before: u64, times: u64) {
        self.bulk.steps = (self.bulk.steps - before).saturating_mul(times).saturating_add(before);
    }

    fn measured_piece(&mut self, name: &str, user: &Entry) -> Read<(Arc<Kit>, Bulk)> {
        if let Some(known) = self.pieces.get(name) {
            return user
                .check(known.clone().ok_or_else(|| format!("the piece `{name}` uses itself")));
        }
        let names = self.texts.iter().map(|piece| &*piece.0);
        let found = self.texts.iter().find(|piece| *piece.0 == *name);
        let (name, entry) = user.check(found.ok_or_else(|| unknown("piece", name, names)))?;
        self.pieces.insert(name, None);
        let kit = self.measured(entry)?;
        self.pieces.insert(name, Some(kit.clone()));
        Ok(kit)
    }

    fn list(&mut self, words: &mut KitWords) -> Read<Arc<Kit>> {
        let mut parts = vec![self.step(words)?];
        while words.eat(",") {
            parts.push(self.step(words)?);
        }
        Ok(if parts.len() == 1 { parts.remove(0) } else { Arc::new(Kit::All(parts)) })
    }

    fn step(&mut self, words: &mut KitWords) -> Read<Arc<Kit>> {
        if self.depth == DEEPEST {
            return Err(words.entry.error("this is nested too deeply"));
        }
        self.depth += 1;
        self.bulk.deepest = self.bulk.deepest.max(self.depth);
        let tests: Vec<_> = std::iter::from_fn(|| self.test(words)).collect();
        let kit = if !tests.is_empty() {
            let then = self.choice(words)?;
            let otherwise = words.eat("else").then(|| self.step(words)).transpose()?;
            Arc::new(Kit::If(tests, then, otherwise))
        } else if let Some(times) = words.take(repetition) {
            let (before, each) = (self.bulk.steps, self.choice(words)?);
            // No monster's level is over 50.
            self.repeat(before, times.map_or(25, |times| *times.range().end()).max(1) as u64);
            Arc::new(Kit::Repeat(times, each))
        } else {
            self.choice(words)?
        };
        self.depth -= 1;
        Ok(kit)
    }

    fn choice(&mut self, words: &mut KitWords) -> Read<Arc<Kit>> {
        let mut choices = Vec::new();
        while choices.is_empty() || words.eat("|") {
            let weight =
                words.take(|word| word.strip_suffix(':')?.parse::<u8>().ok().filter(|&n| n > 0));
            let asks = words.take(|word| self.asks(word.strip_suffix(':')?));
            let before = self.bulk.steps;
            self.bulk.steps = before.saturating_add(1);
            let choice = (asks.map(|asks| Test { asks, expects: true }), self.atom(words)?);
            self.repeat(before, weight.unwrap_or(1).into());
            choices.extend(repeat_n(choice, weight.unwrap_or(1).into()));
        }
        match &choices[..] {
            all if all.iter().all(|choice| choice.0.is_some()) => {
                Err(words.entry.error("at least one choice must have no test"))
            }
            [(_, only)] => Ok(only.clone()),
            _ => Ok(Arc::new(Kit::OneOf(choices))),
        }
    }

    fn atom(&mut self, words: &mut KitWords) -> Read<Arc<Kit>> {
        let entry = words.entry;
        if words.eat("(") {
            let kit = self.list(words)?;
            return entry.check(words.eat(")").then_some(kit).ok_or("a `(` is not closed"));
        } else if let Some(name) = words.take(|word| word.strip_prefix('@')) {
            return self.piece(name, entry);
        }
        Ok(Arc::new(if words.eat("nothing") {
            Kit::All(Vec::new())
        } else if words.eat("by-rank") {
            Kit::ByRank(self.plain_choices(words)?)
        } else if words.eat("each-game") {
            Kit::EachGame(self.plain_choices(words)?)
        } else if words.eat("gold") {
            Kit::Gold(entry.check(gold(words).ok_or("`gold` needs an amount"))?)
        } else if words.eat("armor-from") {
            let count = words.take(|word| word.parse().ok());
            Kit::ArmorFrom(entry.check(count.ok_or("`armor-from` needs a number"))?)
        } else if let Some(alteration) = words.take(|word| word.parse().ok()) {
            Kit::Alter(alteration)
        } else {
            let spec = entry.check(ObjectSpec::parse(self.things, &words.name()))?;
            let but = words.eat("but").then(|| self.things.object_named(&words.name()));
            Kit::Give(spec, entry.check(but.transpose())?)
        }))
    }

    fn plain_choices(&mut self, words: &mut KitWords) -> Read<Vec<Arc<Kit>>> {
        let is_grouped = words.rest.first() == Some(&"(");
        match is_grouped.then(|| self.atom(words)).transpose()?.as_deref() {
            Some(Kit::OneOf(choices)) if choices.iter().all(|choice| choice.0.is_none()) => {
                Ok(choices.iter().map(|choice| choice.1.clone()).collect())
            }
            _ => Err(words.entry.error("`by-rank` and `each-game` need choices, as in (a | b)")),
        }
    }

    fn test(&self, words: &mut KitWords) -> Option<Test> {
        let is_negated = words.rest.first() == Some(&"not");
        let asks = self.asks(words.rest.get(usize::from(is_negated))?)?;
        words.rest = &words.rest[1 + usize::from(is_negated)..];
        Some(Test { asks, expects: !is_negated })
    }

    fn asks(&self, word: &str) -> Option<Asks> {
        let after = |prefix| word.strip_prefix(prefix);
        if let Some(what) = after("if-") {
            let class = || self.things.class_named(what).ok().map(Asks::IsOfClass);
            let species = || self.things.species_named(what).ok().map(Asks::IsSpecies);
            return what.parse().ok().map(Asks::Has).or_else(class).or_else(species);
        }
        let chance = || Some(word).filter(|word| word.contains('/'))?.parse::<Chance>().ok();
        let object = |name: &str| self.things.object_named(&name.replace('-', " ")).ok();
        None.or_else(|| after("level/")?.parse().ok().map(Asks::LevelOutOf))
            .or_else(|| after("armor<")?.parse().ok().map(Asks::ArmorBelow))
            .or_else(|| after("difficulty>")?.parse().ok().map(Asks::DifficultyAbove))
            .or_else(|| after("hero-")?.replace('-', " ").parse().ok().map(Asks::HeroIs))
            .or_else(|| object(after("has-")?).map(Asks::Carries))
            .or_else(|| after("in-")?.parse().ok().map(Asks::In))
            .or_else(|| chance().map(|chance| Asks::Chance(chance.odds())))
            .or_else(|| word.parse().ok().map(Asks::Circumstance))
    }
}

impl<'w> KitWords<'w> {
    fn eat(&mut self, expected: &str) -> bool {
        self.take(|word| (word == expected).then_some(())).is_some()
    }

    /// The next word's meaning, if `read` finds one.
    fn take<T>(&mut self, read: impl Fn(&'w str) -> Option<T>) -> Option<T> {
        read(self.rest.first()?).inspect(|_| self.rest = &self.rest[1..])
    }

    /// All the words before the next that is part of the grammar.
    fn name(&mut self) -> String {
        let is_own = |word: &&str| !MARKS.contains(word) && !["else", "but"].contains(word);
        std::iter::from_fn(|| self.take(|word| Some(word).filter(is_own)))
            .collect::<Vec<_>>()
            .join(" ")
    }
}

fn repetition(word: &str) -> Option<Option<DiceRoll>> {
    match word.strip_suffix('x')? {
        "level/2" => Some(None),
        times => times.parse().ok().map(Some),
    }
}

fn gold(words: &mut KitWords) -> Option<GoldRoll> {
    if let Some(purse) = words.take(|word| word.parse().ok()) {
        return Some(GoldRoll::Purse(purse));
    }
    let is_more = words.eat("more");
    let roll = words.take(|word| word.parse().ok())?;
    Some(if is_more {
        GoldRoll::More(roll)
    } else if words.eat("a-level") {
        GoldRoll::ForEachLevel(roll)
    } else if words.eat("a-depth") {
        GoldRoll::ForEachDepth(roll)
    } else {
        GoldRoll::Once(roll)
    })
}
