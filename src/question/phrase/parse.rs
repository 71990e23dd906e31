//! The grammar of phrases.
//!
//! ```text
//! any   = all ("or" all)*
//! all   = one ("and" one)*
//! one   = "no" one | "(" any ")" | (count | article | adjective)* [prefix ":"] name
//! ```
//!
//! At each step a known name is tried first, so `two handed sword` is one sword.

use super::lexicon::{Lexicon, Prefix};
use super::token::{Token, tokens};
use super::{Logic, Phrase, Target};
use crate::model::Buc;
use crate::model::spelling::excerpt;
use crate::random::DiceRoll;

const LONGEST: usize = 1_000;
const DEEPEST: usize = 32;
const FILLERS: [&str; 11] =
    ["a", "an", "the", "any", "some", "at", "least", "pair", "pairs", "set", "of"];
const NUMBERS: [&str; 12] = [
    "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
    "twelve",
];
/// What may follow a name.
const ENDS: [&str; 4] = ["", "and", "or", ")"];
/// A wish's words for what no game reports of an object.
const UNTRACKED: [&str; 13] = [
    "greased",
    "fixed",
    "rustproof",
    "fireproof",
    "erodeproof",
    "corrodeproof",
    "rusty",
    "corroded",
    "burnt",
    "rotted",
    "diluted",
    "poisoned",
    "lit",
];
const OBJECT_KINDS: [Prefix; 3] = [Prefix::Object, Prefix::Class, Prefix::Artifact];

type Parsed<T> = Result<T, String>;

pub fn phrase(lexicon: &Lexicon, text: &str) -> Parsed<Phrase> {
    let mut parser = Parser::new(lexicon, text)?;
    let logic = parser.any(0)?;
    parser.finish()?;
    Ok(Phrase { targets: parser.targets, logic })
}

/// One thing of these kinds, with its count if it has one.
pub fn only(lexicon: &Lexicon, text: &str, kinds: &[Prefix]) -> Parsed<(Target, Option<u32>)> {
    let mut parser = Parser::new(lexicon, text)?;
    let term = parser.term(kinds)?;
    parser.finish()?;
    Ok(term)
}

struct Parser<'p> {
    lexicon: &'p Lexicon,
    text: &'p str,
    tokens: Vec<Token<'p>>,
    at: usize,
    /// Where the latest name began, to blame if what follows it makes no sense.
    latest_name: usize,
    latest_kinds: Vec<Prefix>,
    targets: Vec<Target>,
}

/// The words before a name.
#[derive(Default)]
struct Adjectives {
    count: Option<u32>,
    buc: Option<Buc>,
    enchantment: Option<i8>,
    artifact: bool,
}

impl Adjectives {
    fn need_an_object(&self) -> bool {
        self.buc.is_some() || self.enchantment.is_some() || self.artifact
    }
}

impl<'p> Parser<'p> {
    fn new(lexicon: &'p Lexicon, text: &'p str) -> Parsed<Self> {
        if text.chars().count() > LONGEST {
            return Err(format!("`{}` is over the limit of 1,000 characters", excerpt(text)));
        }
        if text.trim().is_empty() {
            return Err("a name is empty; write one, such as those of `spoil list`".to_owned());
        }
        let (tokens, latest_kinds, targets) = (tokens(text), Vec::new(), Vec::new());
        Ok(Self { lexicon, text, tokens, at: 0, latest_name: 0, latest_kinds, targets })
    }

    fn word(&self, at: usize) -> &str {
        self.tokens.get(at).map_or("", |token| &token.word)
    }

    fn take(&mut self, words: &[&str]) -> bool {
        let found = words.contains(&self.word(self.at));
        self.at += usize::from(found);
        found
    }

    fn problem<T>(&self, problem: &str) -> Parsed<T> {
        let start = self.tokens.get(self.at).map_or(self.text.len(), |token| token.start);
        let column = 1 + self.text[..start].chars().count();
        Err(format!("in `{}` at character {column}, {problem}", excerpt(self.text)))
    }

    fn any(&mut self, depth: usize) -> Parsed<Logic> {
        self.joined("or", Logic::Any, |parser| {
            parser.joined("and", Logic::All, |parser| parser.one(depth))
        })
    }

    fn joined(
        &mut self,
        operator: &str,
        join: fn(Vec<Logic>) -> Logic,
        part: impl Fn(&mut Self) -> Parsed<Logic>,
    ) -> Parsed<Logic> {
        let mut parts = vec![part(self)?];
        while self.take(&[operator]) {
            parts.push(part(self)?);
        }
        Ok(if parts.len() == 1 { parts.remove(0) } else { join(parts) })
    }

    fn one(&mut self, depth: usize) -> Parsed<Logic> {
        if depth > DEEPEST {
            return self.problem("the nesting passes the limit of 32");
        }
        if self.take(&["no", "not"]) {
            return Ok(Logic::No(Box::new(self.one(depth + 1)?)));
        }
        if self.take(&["("]) {
            let inner = self.any(depth + 1)?;
            if self.word(self.at).is_empty() {
                return self.problem("a `)` is missing");
            }
            return if self.take(&[")"]) { Ok(inner) } else { self.unknown() };
        }
        let (target, count) = self.term(&[])?;
        self.targets.push(target);
        Ok(Logic::AtLeast(count.unwrap_or(1), self.targets.len() - 1))
    }

    fn finish(&self) -> Parsed<()> {
        match self.word(self.at) {
            "" => Ok(()),
            ")" => self.problem("this `)` has no `(`"),
            "and" | "or" => self.problem("only one thing can be named"),
            "(" => self.problem("`and` or `or` is missing; charges are written as in `+3 wand`"),
            _ if self.latest_kinds.is_empty() && self.names_another() => self.missing_operator(),
            _ => self.unknown(),
        }
    }

    fn term(&mut self, kinds: &[Prefix]) -> Parsed<(Target, Option<u32>)> {
        let mut adjectives = Adjectives::default();
        let mut kinds = kinds.to_vec();
        let mut target = loop {
            let prefix = self.word(self.at).parse::<Prefix>().ok();
            if let Some(kind) = prefix.filter(|_| self.word(self.at + 1) == ":") {
                (self.at, kinds) = (self.at + 2, vec![kind]);
            } else if kinds.is_empty() && adjectives.need_an_object() {
                kinds = OBJECT_KINDS.to_vec();
            }
            (self.latest_name, self.latest_kinds) = (self.at, kinds.clone());
            let describes = self.word(self.at) == "artifact"
                && self.lexicon.longest(&self.tokens[self.at + 1..], &OBJECT_KINDS).is_some();
            if describes {
                (self.at, adjectives.artifact) = (self.at + 1, true);
            } else if let Some(target) = self.name(&kinds)? {
                break target;
            } else if kinds == OBJECT_KINDS && adjectives.need_an_object() && self.names_another() {
                return self.problem("only an object can be blessed, cursed or enchanted");
            } else {
                self.adjective(&mut adjectives)?;
            }
        };
        if let Target::Objects(objects) = &mut target {
            if objects.details.buc.zip(adjectives.buc).is_some_and(|(own, asked)| own != asked) {
                return self.problem("the name already says whether it is blessed");
            }
            objects.details.buc = objects.details.buc.or(adjectives.buc);
            objects.details.enchantment =
                adjectives.enchantment.map(|n| DiceRoll::exactly(n.into()));
            objects.only_artifacts |= adjectives.artifact;
        } else if adjectives.need_an_object() {
            return self.problem("only an object can be blessed, cursed or enchanted");
        }
        Ok((target, adjectives.count))
    }

    /// Whether the rest of this term is a name of any kind.
    fn names_another(&self) -> bool {
        let name = self.lexicon.longest(&self.tokens[self.at..], &[]);
        name.is_some_and(|(length, _)| ENDS.contains(&self.word(self.at + length)))
    }

    fn name(&mut self, kinds: &[Prefix]) -> Parsed<Option<Target>> {
        let Some((length, readings)) = self.lexicon.longest(&self.tokens[self.at..], kinds) else {
            return Ok(self.symbol(kinds).map(Target::MonsterClass));
        };
        if let [reading] = readings[..] {
            self.at += length;
            return Ok(Some(reading.target.clone()));
        }
        let name = self.typed(self.at, self.at + length);
        let readings: Vec<_> = readings.iter().map(|one| format!("`{}`", one.full)).collect();
        Err(format!("`{name}` could be {}; write one of those", readings.join(" or ")))
    }

    /// A class of monsters by its character. Unless a monster is expected, `a` is an article.
    fn symbol(&mut self, kinds: &[Prefix]) -> Option<char> {
        let typed = self.tokens.get(self.at)?.typed.parse::<char>().ok()?;
        let stands_alone = ENDS.contains(&self.word(self.at + 1));
        let expected = kinds == [Prefix::Monster] || kinds.is_empty() && !typed.is_lowercase();
        let monsters = &self.lexicon.catalog.monsters;
        let is_used = |symbol: &char| monsters.find(|kind| kind.symbol == *symbol).is_some();
        let symbol = [typed, typed.to_ascii_uppercase()].into_iter().find(is_used);
        symbol.filter(|_| stands_alone && expected).inspect(|_| self.at += 1)
    }

    fn adjective(&mut self, adjectives: &mut Adjectives) -> Parsed<()> {
        if adjectives.count.is_some()
            && [self.word(self.at), self.word(self.at + 1)] == ["or", "more"]
        {
            self.at += 2;
            return Ok(());
        }
        let word = self.word(self.at);
        let digits = word.trim_start_matches(['+', '-']);
        let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        let spelled = NUMBERS.iter().position(|number| *number == word).map(|at| at as u32 + 1);
        let repeated = if let Ok(buc) = word.parse() {
            adjectives.buc.replace(buc).is_some()
        } else if is_number && digits != word {
            let Ok(enchantment) = word.parse() else {
                return self.problem("an enchantment is from -128 to +127");
            };
            adjectives.enchantment.replace(enchantment).is_some()
        } else if is_number || spelled.is_some() {
            let Some(count) = spelled.or(word.parse().ok()).filter(|&count| count > 0) else {
                return self.problem("a count is from 1 to 4294967295; for none, write `no`");
            };
            adjectives.count.replace(count).is_some()
        } else if ["", "and", "or", "(", ")", ":"].contains(&word) {
            return self.problem("the name of a thing is missing");
        } else if FILLERS.contains(&word) {
            false
        } else if UNTRACKED.contains(&word) {
            return self.problem(&format!("being {word} is not modelled; leave that word out"));
        } else {
            return self.unknown();
        };
        if repeated {
            return self.problem("this says again what an earlier word said; keep one");
        }
        self.at += 1;
        Ok(())
    }

    fn typed(&self, first: usize, end: usize) -> &str {
        &self.text[self.tokens[first].start..self.tokens[end - 1].end()]
    }

    /// Two names in a row may be two things, or one that is misspelled.
    fn missing_operator<T>(&self) -> Parsed<T> {
        self.unknown().map_err(|problem| problem + " (join two things with `and` or `or`)")
    }

    /// Blames all the words from the latest name's start to the next operator.
    fn unknown<T>(&self) -> Parsed<T> {
        let ends_name = |at: &usize| ENDS.contains(&self.word(*at));
        let end = (self.at + 1..).find(ends_name).unwrap_or(self.tokens.len());
        let name = self.typed(self.latest_name, end);
        let noun = match self.latest_kinds[..] {
            [] => "thing".to_owned(),
            [kind, ..] => kind.to_string(),
        };
        let nearest = self.lexicon.suggestion(name, &self.latest_kinds);
        let advice = if nearest.is_empty() { "; `spoil list` has the names" } else { &nearest };
        Err(format!("there is no {noun} called `{}`{advice}", excerpt(name)))
    }
}
