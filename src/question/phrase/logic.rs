//! The grammar that joins terms.
//!
//! ```text
//! chain = link (("and" | "or" | "nor" | "but" | "without" | ",") link)*
//! link  = ("no" | "neither")* ([count] "(" chain ")" | term)
//! ```
//!
//! `no` binds tightest, then `and`, then `or`. A comma is whatever joins the end of its list.

use super::adjectives::Adjectives;
use super::bounds::{term_length, words};
use super::count::Numbers;
use super::scope::Expected;
use super::term::{self, Term, located};
use super::token::{Token, starts};
use super::{Lexicon, Logic, Parsed, Phrase, Target};
use crate::model::Note;
use crate::model::spelling::excerpt;

const DEEPEST: usize = 32;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Joint {
    And,
    Or,
    /// `nor` and `without`.
    AndNo,
    Comma,
}

/// One part of a chain, and the joint before it.
pub struct JoinedTerm<'t> {
    pub joint: Joint,
    pub noes: usize,
    /// A term's words, or what is within parentheses.
    pub body: Result<Vec<Token<'t>>, (Logic, String)>,
}

pub struct Parser<'p> {
    pub lexicon: &'p Lexicon,
    pub text: &'p str,
    pub scope: Expected,
    tokens: Vec<Token<'p>>,
    at: usize,
    pub targets: Vec<Target>,
    pub notes: Vec<Note>,
    pub is_pack_line: bool,
}

pub fn phrase(lexicon: &Lexicon, text: &str, scope: Expected) -> Parsed<Phrase> {
    let (tokens, is_pack_line) = words(lexicon, text)?;
    let (targets, notes) = Default::default();
    let mut parser = Parser { lexicon, text, scope, tokens, at: 0, targets, notes, is_pack_line };
    let (logic, _) = parser.chain(0)?;
    if parser.at < parser.tokens.len() {
        return parser.problem("this `)` has no `(`");
    }
    Ok(Phrase { targets: parser.targets, logic, notes: parser.notes })
}

/// One thing, as a key names it.
pub fn only(lexicon: &Lexicon, text: &str, scope: Expected) -> Parsed<Term> {
    let (words, _) = words(lexicon, text)?;
    match words.get(term_length(&words)..) {
        Some(rest @ [_, ..]) => Err(located(text, rest, "only one thing can be named")),
        _ => term::read(lexicon, text, &words, scope),
    }
}

impl<'p> Parser<'p> {
    fn rest(&self) -> &[Token<'p>] {
        &self.tokens[self.at..]
    }

    fn take(&mut self, words: &[&str]) -> bool {
        let found = self.rest().first().is_some_and(|it| it.is(words));
        self.at += usize::from(found);
        found
    }

    fn problem<T>(&self, problem: &str) -> Parsed<T> {
        Err(located(self.text, self.rest(), problem))
    }

    /// Its logic, and how it was read, in words.
    fn chain(&mut self, depth: usize) -> Parsed<(Logic, String)> {
        let start = self.at;
        let mut links = vec![self.link(Joint::And, depth)?];
        while let Some(joint) = self.joint() {
            links.push(self.link(joint, depth)?);
        }
        if self.rest().first().is_some_and(|it| !it.is(&[")"])) {
            return self.problem("`and` or `or` is missing");
        }
        let has_commas = links.iter().any(|link| link.joint == Joint::Comma);
        for at in (1..links.len()).rev().filter(|_| has_commas) {
            if links[at].joint == Joint::Comma {
                links[at].joint = links.get(at + 1).map(|next| next.joint).ok_or_else(|| {
                    format!(
                        "the list `{}` needs `and` or `or` before its last thing",
                        excerpt(self.text)
                    )
                })?;
            }
        }
        // `no altar, sink or fountain` is none of them.
        if has_commas
            && links[0].noes == 1
            && links[1..].iter().all(|it| it.joint == Joint::Or && it.noes == 0)
        {
            links[1..].iter_mut().for_each(|link| link.joint = Joint::AndNo);
        }
        let typed = self.text[self.tokens[start].start..self.tokens[self.at - 1].end()].to_owned();
        self.join(links, &typed)
    }

    fn joint(&mut self) -> Option<Joint> {
        let has_comma = self.take(&[","]);
        match () {
            () if self.take(&["or", "|", "||"]) => Some(Joint::Or),
            () if self.take(&["and", "but", "plus", "&", "&&"]) => Some(Joint::And),
            () if self.take(&["nor", "without"]) => Some(Joint::AndNo),
            () => has_comma.then_some(Joint::Comma),
        }
    }

    fn link(&mut self, joint: Joint, depth: usize) -> Parsed<JoinedTerm<'p>> {
        let mut noes = 0;
        loop {
            if depth + noes > DEEPEST {
                return self.problem("the nesting passes the limit of 32");
            }
            // `not cursed` and `no more than 2` belong to the term.
            let is_own = Adjectives::is_status(self.rest()) || Numbers::read(self.rest()).is_some();
            if !is_own && self.take(&["no", "not", "neither", "without"]) {
                noes += 1;
            } else if let Some(length) = starts(self.rest(), &["either", "both", "all of"]) {
                self.at += length;
            } else {
                break;
            }
        }
        let count = Numbers::read(self.rest())
            .filter(|it| !it.0.is_signed && self.rest().get(it.1).is_some_and(|it| it.is(&["("])));
        self.at += count.as_ref().map_or(0, |it| it.1);
        if self.take(&["("]) {
            let first = self.targets.len();
            let (mut logic, mut reading) = self.chain(depth + noes + 1)?;
            if !self.take(&[")"]) {
                return self.problem("a `)` is missing");
            }
            if let Some((count, _)) = count {
                (logic, reading) =
                    (self.across(first, &logic, &count)?, format!("so many of {reading}"));
            }
            return Ok(JoinedTerm { joint, noes, body: Err((logic, format!("({reading})"))) });
        }
        let length = term_length(self.rest());
        if length == 0 {
            return self.problem("the name of a thing is missing");
        }
        let words = self.rest()[..length].to_vec();
        self.at += length;
        Ok(JoinedTerm { joint, noes, body: Ok(words) })
    }

    /// `2 (altar or sink)`, which counts across the targets from `first` on.
    fn across(&mut self, first: usize, logic: &Logic, count: &Numbers) -> Parsed<Logic> {
        let is_plain = |logic: &Logic| matches!(logic, Logic::AtLeast(1, _));
        let is_list =
            is_plain(logic) || matches!(logic, Logic::Any(all) if all.iter().all(is_plain));
        let mut targets = self.targets.split_off(first).into_iter();
        let all = targets.next().and_then(|first| targets.try_fold(first, |all, one| all.or(&one)));
        match all.filter(|_| is_list && count.is_sound_count()) {
            Some(all) => self.targets.push(all),
            None => {
                return self.problem("a count before `(` needs things of one sort, joined by `or`");
            }
        }
        Ok(count.logic(first))
    }
}
