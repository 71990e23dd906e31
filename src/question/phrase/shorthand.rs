//! Initials, shortenings and parts of names: `GoP`, `lev boots`, `Excal`, `Wine Cellar`.

use super::index::{IndexedName, Origin, Referent};
use super::noun::{Fit, Noun, Reading};
use super::scope::Expected;
use super::token::Token;
use super::{Lexicon, Parsed, Sort, Target};
use crate::model::Member;

/// Words of a name that its initials may leave out.
const SMALL_WORDS: [&str; 4] = ["of", "the", "from", ","];
/// No name has more words, so longer runs need no search.
const LONGEST: usize = 10;

/// How much of a name some words account for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coverage {
    Whole,
    Start,
    Part,
}

/// Whether each typed word, in order, is one of the name's, the start of one, or the initials of
/// several. More is allowed if the kind of thing `is_known`, as it is after `wand of`.
pub fn abbreviates(typed: &[Token], name: &[Token], is_known: bool) -> Option<Coverage> {
    let shortest = match typed.len() {
        _ if is_known => 2,
        1 => 4,
        _ => 3,
    };
    let search = |may_skip| ShorthandSearch { shortest, is_known, may_skip }.words(typed, name);
    if typed.len() > LONGEST || typed.is_empty() {
        None
    } else if search(false) {
        Some(Coverage::Whole)
    } else {
        search(true).then_some(Coverage::Part)
    }
}

#[derive(Clone, Copy)]
struct ShorthandSearch {
    /// The fewest letters of a shortened word.
    shortest: usize,
    is_known: bool,
    /// Whether any of the name's words may go unsaid. Then initials are too weak a clue.
    may_skip: bool,
}

impl ShorthandSearch {
    fn words(self, typed: &[Token], name: &[Token]) -> bool {
        let is_small = |word: &Token| self.may_skip || SMALL_WORDS.contains(&&*word.word);
        let Some((first, later)) = typed.split_first() else { return name.iter().all(is_small) };
        let Some((own, rest)) = name.split_first() else { return false };
        let shortest = if self.may_skip { self.shortest.max(3) } else { self.shortest };
        // A stem as short as that of `elf` will do, if it is not merely the word cut off.
        let has_stem = first.stem.len() >= 3 + usize::from(first.word.starts_with(&first.stem));
        let is_start = first.word.len() >= shortest && own.word.starts_with(&first.word)
            || self.is_known && has_stem && own.word.starts_with(&first.stem);
        let has_capitals = first.typed.chars().skip(1).any(char::is_uppercase);
        let may_be_initials = self.is_known || has_capitals || first.word.len() >= 4;
        // The plural of initials ends in a small `s`.
        let letters = first.typed.strip_suffix('s').filter(|it| it.ends_with(char::is_uppercase));
        (is_start || own.stem == first.stem) && self.words(later, rest)
            || !self.may_skip
                && may_be_initials
                && self.initials(letters.unwrap_or(first.typed), later, name)
            || is_small(own) && self.words(typed, rest)
    }

    /// Each piece of `letters` is a word's initial, or begins with a capital and is more of it.
    fn initials(self, letters: &str, later: &[Token], name: &[Token]) -> bool {
        if letters.is_empty() {
            return self.words(later, name);
        }
        let Some((own, rest)) = name.split_first() else { return false };
        let shared = letters.bytes().zip(own.word.bytes());
        let shared =
            shared.take_while(|(a, b)| a.is_ascii() && a.to_ascii_lowercase() == *b).count();
        let is_piece = |length: usize| {
            let (piece, after) = letters.split_at(length);
            let is_cut =
                after.is_empty() || after.starts_with(|it: char| it == 'o' || it.is_uppercase());
            let is_syllable = !piece[1..].contains(char::is_uppercase) && &piece[1..] != "o";
            length == 1
                || piece.starts_with(char::is_uppercase)
                    && is_cut
                    && (is_syllable || length == own.word.len())
                    && (length > 2 || !after.is_empty())
                    && (!after.is_empty() || length >= self.shortest.min(3))
        };
        (1..=shared)
            .any(|length| is_piece(length) && self.initials(&letters[length..], later, rest))
            || SMALL_WORDS.contains(&&*own.word) && self.initials(letters, later, rest)
    }
}

impl Lexicon {
    /// The one name that the words shorten, or all those that end with them.
    pub(super) fn shorthand(&self, words: &[Token], scope: Expected) -> Parsed<Option<Noun>> {
        let is_one_word =
            words.len() == 1 && !words[0].typed.chars().skip(1).any(char::is_uppercase);
        let (mut whole, mut parts) = (Vec::new(), Vec::new());
        let can_be_cut =
            |entry: &&IndexedName| entry.origin != Origin::Reworded && !entry.is_initials();
        for entry in self.index().entries.iter().filter(can_be_cut) {
            let name = &entry.words;
            let list = match abbreviates(words, name, false) {
                Some(Coverage::Whole) if name.len() > 1 || words[0].word.len() > 3 => &mut whole,
                Some(_) if entry.origin == Origin::Own && self.is_telling(words, name, entry) => {
                    &mut parts
                }
                _ => continue,
            };
            // A name keeps its best reading: `regen` is the property, as `regeneration` is.
            let best = self.best(name, scope);
            if best.iter().any(|reading| std::ptr::eq(reading.entry, entry)) {
                list.extend(
                    best.into_iter()
                        .map(Reading::into_noun)
                        .filter(|it| it.referent == Some(entry.referent)),
                );
            }
        }
        let families =
            scope.sorts.iter().filter(|_| scope.prefix.is_none() || scope.sorts.len() > 1);
        let families = families.map(|sort| self.ending_with(words, sort));
        let mut families: Vec<_> = families.filter(|it| !it.members.is_empty()).collect();
        families.retain(|family| self.is_within(family, scope));
        // One plain word is as likely to be a whole word of a name as the start of a longer one.
        let has_rivals = is_one_word && families.len() + parts.len() > 0;
        if !whole.is_empty() && !has_rivals {
            let short = |noun| Noun { fit: Fit::Short, ..noun };
            return self.one_of(words, whole.into_iter().map(short).collect());
        }
        let all = match &families[..] {
            [family] => {
                let is_apart = |noun: &Noun| {
                    family.and(&noun.target, &self.catalog).is_none()
                        && noun.target.sort() != Sort::Object
                };
                parts.retain(is_apart);
                [vec![Noun::new(family.clone(), Fit::Loose)], parts].concat()
            }
            _ => {
                let members = families.iter().flat_map(|family| &family.members);
                let each = members.map(|&it| Noun::new(Target::of([it]), Fit::Loose)).collect();
                [each, whole, parts].concat()
            }
        };
        self.one_of(words, all.into_iter().map(|noun| Noun { fit: Fit::Loose, ..noun }).collect())
    }

    fn is_within(&self, family: &Target, scope: Expected) -> bool {
        let Some(&member) = family.members.first() else { return false };
        let is_own = |entry: &&IndexedName| entry.referent == Referent::One(member);
        self.index()
            .entries
            .iter()
            .find(is_own)
            .is_some_and(|it| self.target_in(it, scope).is_some())
    }

    /// Whether part of a name is enough to know it by: several words that end as it does, or the
    /// start of an object's or a proper name.
    fn is_telling(&self, words: &[Token], name: &[Token], entry: &IndexedName) -> bool {
        let is_same = |a: &Token, b: &Token| a.stem == b.stem;
        let is_start = name.iter().zip(words).all(|(a, b)| is_same(a, b));
        let is_object = matches!(entry.referent, Referent::One(Member::Object(_)));
        let is_proper = entry.name.starts_with(char::is_uppercase);
        let ends_alike = name.last().zip(words.last()).is_some_and(|(a, b)| is_same(a, b));
        is_start && (is_object || is_proper || words.len() > 1) || ends_alike && words.len() > 1
    }

    /// The things of one sort whose names, or whose words before an `of`, end with these.
    pub(super) fn ending_with(&self, words: &[Token], sort: Sort) -> Target {
        let ends = |name: &[Token]| {
            name.len() >= words.len()
                && name.iter().rev().zip(words.iter().rev()).all(|(a, b)| a.stem == b.stem)
        };
        let member = |entry: &IndexedName| {
            let Referent::One(member) = entry.referent else { return None };
            if entry.origin != Origin::Own || Sort::of(member) != sort {
                return None;
            }
            let name = &entry.words;
            let head = name.split(|word| matches!(&*word.word, "of" | "(")).next()?;
            // A proper name is no kind of thing, but its last words may tell it.
            let is_common = !matches!(member, Member::Artifact(_));
            (is_common && ends(head) || sort != Sort::Object && sort != Sort::Monster && ends(name))
                .then_some(member)
        };
        Target::of(self.index().entries.iter().filter_map(member))
    }
}
