//! One thing with all that is said of it: `2 blessed +1 daggers (in quiver)`.
//!
//! ```text
//! term = (count | article | adjective)* [prefix ":"] noun tail*
//! ```
//!
//! At each step a known name is tried first, so `two handed sword` is one sword.

use super::adjectives::Adjectives;
use super::count::{Bound, Numbers};
use super::index::Referent;
use super::noun::{Fit, Noun};
use super::scope::{Expected, Prefix};
use super::target::object_of;
use super::token::{Token, typed, word};
use super::{Lexicon, Parsed, Sort, tails};
use crate::model::spelling::excerpt;
use crate::model::{Basis, Member, Note};
use enumset::EnumSet;

#[derive(Clone, Debug)]
pub struct Term {
    /// Its target has all the details.
    pub noun: Noun,
    pub count: Option<Numbers>,
    /// How many words come before the noun.
    pub lead: usize,
    pub notes: Vec<Note>,
    /// The words that tell what play has done to it, and whether those include rust or the like.
    pub wear: Vec<String>,
    pub is_eroded: bool,
    /// Whether it reads as a line from the pack, which names an object as it happens to be.
    pub is_pack_line: bool,
}

pub(super) struct TermReader<'r> {
    pub lexicon: &'r Lexicon,
    pub text: &'r str,
}

/// `words` are some of those of `text`, and must all be used.
pub fn read(lexicon: &Lexicon, text: &str, words: &[Token], scope: Expected) -> Parsed<Term> {
    TermReader { lexicon, text }.term(words, scope)
}

/// A problem at the first of these words, or at the end of the text if there are none.
pub fn located(text: &str, words: &[Token], problem: &str) -> String {
    let start = words.first().map_or(text.len(), |token| token.start);
    format!("in `{}` at character {}, {problem}", excerpt(text), 1 + text[..start].chars().count())
}

impl TermReader<'_> {
    fn term(&self, all: &[Token], mut scope: Expected) -> Parsed<Term> {
        let (lexicon, mut adjectives) = (self.lexicon, Adjectives::default());
        let here = |words, problem: String| located(self.text, words, &problem);
        let late = tails::late_bound(all).filter(|it| it.0 < all.len());
        let is_signed = |token: &Token| token.word.starts_with(['+', '-']);
        let late = late.filter(|it| !is_signed(&all[all.len() - it.0 - 1]));
        let all = &all[..all.len() - late.map_or(0, |it| it.0)];
        let (mut words, tails) = tails::cut(all, &mut adjectives).map_err(|it| here(all, it))?;
        let length = words.len();
        let outer = if tails.has_remark { scope.sorts & Sort::Object } else { scope.sorts };
        let mut noun = loop {
            if let Some(prefix) = word(words, 0).parse().ok().filter(|_| word(words, 1) == ":") {
                (words, scope.prefix) = (&words[2..], Some(prefix));
            }
            scope.sorts =
                if scope.prefix.is_some() { EnumSet::all() } else { outer } & adjectives.sorts();
            if let Some(noun) = lexicon.known(words, scope)? {
                break noun;
            }
            // `empty tin` is a filling, and `empty chest` only a state.
            // Nor is the first word of `two-headed troll corpse` a count.
            let is_of_species = words.len() > 2
                && !lexicon
                    .best(&words[..words.len() - 1], Expected::naming(Sort::Monster))
                    .is_empty();
            if (word(words, 0) == "empty" || is_of_species)
                && let Some(noun) = lexicon.compound(words, scope)?
            {
                break noun;
            }
            match adjectives.read(words).map_err(|it| here(words, it))? {
                Some(taken) => words = &words[taken..],
                None if words.is_empty() => {
                    return Err(here(&[], "the name of a thing is missing".to_owned()));
                }
                None => match self.named(words, scope)? {
                    Some(noun) => break noun,
                    None => {
                        // `holy` is part of a name as often as not.
                        let at = length - words.len();
                        let is_holy =
                            at > 0 && all[at - 1].word.ends_with("holy") && words.len() == 1;
                        let name = if is_holy { &all[at - 1..length] } else { words };
                        return Err(self.unknown(name, scope, outer, &adjectives));
                    }
                },
            }
        };

        let mut count = adjectives.count.clone();
        if let Some((_, is_upwards)) = late {
            let number = count.as_ref().and_then(Numbers::bare);
            let number = number.ok_or_else(|| here(all, "a count is missing".to_owned()))?;
            let range = if is_upwards { Bound::AtLeast } else { Bound::AtMost }.range(number);
            count = Some(Numbers { ranges: vec![range], is_signed: false, is_bare: false });
        }
        let pairs = &lexicon.catalog.vocabulary.pairs;
        let is_pair =
            |&it: &Member| object_of(it, &lexicon.catalog).is_some_and(|it| pairs.contains(&it));
        if adjectives.in_pairs && !noun.target.members.iter().all(is_pair) {
            count = Some(count.unwrap_or(Numbers::exactly(1)).doubled());
        }
        if count.as_ref().is_some_and(|count| !count.is_sound_count()) {
            return Err(here(all, "a count is from 1 to 4294967295".to_owned()));
        }

        let mut notes = Vec::new();
        if !scope.is_strict && scope.prefix.is_none() {
            let is_counted = count.as_ref().is_some_and(|it| it.bare() != Some(1));
            notes.extend(self.widen(words, &mut noun, adjectives.is_any, is_counted));
        }
        let mut left_out = tails.left_out;
        if !tails.name.is_empty() && !self.name_artifact(&mut noun, tails.name) {
            left_out.push(format!("named {}", typed(tails.name)));
        }
        if !scope.is_strict {
            notes.extend(self.explain(words, &noun));
        }
        adjectives.describe(&mut noun.target, &lexicon.catalog).map_err(|it| here(words, it))?;
        notes.extend(
            left_out
                .iter()
                .map(|it| Note::warning(format!("`{it}` is not modelled, and was left out."))),
        );
        Ok(Term {
            is_pack_line: tails.has_remark || adjectives.details.buc.is_some(),
            lead: length - words.len(),
            wear: adjectives.wear,
            is_eroded: adjectives.is_eroded,
            noun,
            count,
            notes,
        })
    }

    /// A noun, or the object that a player has called something else.
    fn named(&self, words: &[Token], scope: Expected) -> Parsed<Option<Noun>> {
        let called = words.iter().position(|it| it.word == "called");
        match (self.lexicon.noun(words, scope)?, called) {
            (None, Some(at)) => {
                let noun = self.lexicon.known(&words[..at], scope)?;
                Ok(noun
                    .filter(|it| it.target.only().is_some())
                    .map(|it| Noun { fit: Fit::Loose, ..it }))
            }
            (noun, _) => Ok(noun),
        }
    }

    /// `any dagger` is every kind of dagger, and `trolls` every `T`. Other plurals stay as they are,
    /// with a note if they could have been wider.
    fn widen(
        &self,
        words: &[Token],
        noun: &mut Noun,
        is_any: bool,
        is_counted: bool,
    ) -> Option<Note> {
        let is_species = noun.is_plural && noun.target.sort() == Sort::Monster;
        let is_own =
            matches!(noun.referent, Some(Referent::One(Member::Object(_) | Member::Monster(_))));
        if !is_own || noun.fit != Fit::Plain || !(is_any || is_species) {
            return None;
        }
        let (basis, wider) = self.lexicon.wider(words, noun)?;
        if is_any || basis == Basis::MonsterClass && !is_counted {
            *noun = wider;
            return None;
        }
        let (typed, name) = (typed(words), noun.target.listed(&self.lexicon.catalog));
        Some(Note::new(format!(
            "`{typed}` is the species {name} alone; `any {name}` counts its kin too."
        )))
    }

    /// Makes `long sword named Frost Brand` that artifact, if it is one.
    fn name_artifact(&self, noun: &mut Noun, name: &[Token]) -> bool {
        let scope = Expected { prefix: Some(Prefix::Artifact), ..Expected::ANY };
        let artifact = self.lexicon.known(name, scope).ok().flatten();
        let both = artifact.and_then(|it| noun.target.and(&it.target, &self.lexicon.catalog));
        both.map(|target| *noun = Noun::new(target, Fit::Plain)).is_some()
    }
}
