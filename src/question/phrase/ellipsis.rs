//! Lists that say their shared words once: `oil or magic lamp`, `wand of fire or lightning`.

use super::noun::Fit;
use super::scope::Expected;
use super::term::{self, Term};
use super::token::{Token, word};
use super::{Lexicon, Parsed, Sort};

/// One term of a list, with the words that it has been lent.
pub struct ListItem<'t> {
    pub words: Vec<Token<'t>>,
    pub term: Parsed<Term>,
    /// Whether `or` is what joins it to the one before.
    pub is_alternative: bool,
    /// Whether it shares words with the one before.
    pub is_linked: bool,
}

pub struct NounList<'l, 't> {
    pub lexicon: &'l Lexicon,
    pub text: &'t str,
    pub scope: Expected,
    pub items: Vec<ListItem<'t>>,
}

impl<'t> NounList<'_, 't> {
    /// Lends each item what its neighbours have said for it.
    pub fn complete(&mut self) {
        (1..self.items.len()).for_each(|at| self.lend_all_but_last(at));
        (1..self.items.len()).for_each(|at| self.lend_start(at));
        (1..self.items.len()).rev().for_each(|at| self.lend_end(at));
        (1..self.items.len()).for_each(|at| self.lend_adjectives(at));
    }

    fn read(&self, words: &[Token<'t>]) -> Parsed<Term> {
        term::read(self.lexicon, self.text, words, self.scope.trying())
    }

    fn own(&self, at: usize) -> Option<&Term> {
        self.items[at].term.as_ref().ok()
    }

    /// Whether it is a whole name already, and so is not the fragment of another.
    fn is_whole(&self, at: usize) -> bool {
        self.own(at).is_some_and(|term| term.noun.fit == Fit::Plain)
    }

    /// `scroll of enchant armor or weapon`, `gnome lord or king`.
    fn lend_all_but_last(&mut self, at: usize) {
        let (Some(before), [last]) = (self.own(at - 1), &self.items[at].words[..]) else { return };
        let name = &self.items[at - 1].words[before.lead..];
        let has_of = matches!(name, [_, of, _, .., _] if of.word == "of");
        if has_of || name.len() == 2 && self.own(at).is_none() {
            let words = [&name[..name.len() - 1], std::slice::from_ref(last)].concat();
            if let Some(term) = self.read(&words).ok().filter(|it| it.noun.fit == Fit::Plain) {
                self.items[at] =
                    ListItem { words, term: Ok(term), is_linked: true, ..self.items[at] };
            }
        }
    }

    /// `wand of fire or lightning`.
    fn lend_start(&mut self, at: usize) {
        let (Some(before), item) = (self.own(at - 1), &self.items[at]) else { return };
        let is_object = self.own(at).is_some_and(|it| it.noun.target.sort() == Sort::Object);
        let has_lead = self.own(at).is_some_and(|it| it.lead > 0);
        if has_lead || self.is_whole(at) && (is_object || !item.is_alternative) {
            return;
        }
        let lender = &self.items[at - 1].words;
        let of =
            lender.iter().skip(before.lead).position(|it| it.word == "of" || it.glyph().is_some());
        let Some(of) = of else { return };
        let words = [&lender[..=before.lead + of], &item.words].concat();
        let fits = |term: &Term| term.noun.fit <= Fit::Short && term.noun.target.only().is_some();
        if let Some(term) = self.read(&words).ok().filter(fits) {
            self.items[at] = ListItem { words, term: Ok(term), is_linked: true, ..self.items[at] };
        }
    }

    /// `oil or magic lamp`, `blessed or uncursed luckstone`.
    fn lend_end(&mut self, at: usize) {
        let (Some(after), lender, item) = (self.own(at), &self.items[at], &self.items[at - 1])
        else {
            return;
        };
        let has_article = ["a", "an", "the"].contains(&word(&lender.words, 0));
        let has_prefix = [item, lender].iter().any(|it| word(&it.words, 1) == ":");
        let stands = item.term.is_ok() && (has_article || after.count.is_some() || has_prefix);
        if stands || item.is_linked || self.is_whole(at - 1) && !lender.is_alternative {
            return;
        }
        // `gnome or gnome lord` names each once. But `cold` is a fragment even of `cold wand`.
        let is_new = |term: &Term| {
            let others = (0..self.items.len()).filter(|&it| it != at - 1 || self.is_whole(it));
            others
                .filter_map(|it| self.own(it))
                .all(|it| it.noun.target != term.noun.target || it.count != term.count)
        };
        let worst = if item.term.is_ok() { Fit::Known } else { Fit::Short };
        let completed = (1..lender.words.len()).find_map(|from| {
            let words = [&item.words, &lender.words[from..]].concat();
            let term = self.read(&words).ok()?;
            let fits = term.noun.fit <= worst || term.lead >= item.words.len();
            let is_akin = term.noun.target.sort() == after.noun.target.sort();
            (fits && is_akin && is_new(&term)).then_some((words, term))
        });
        if let Some((words, term)) = completed {
            (self.items[at - 1].words, self.items[at - 1].term) = (words, Ok(term));
            self.items[at].is_linked = true;
        }
    }

    /// `2 blessed oil or magic lamps`.
    fn lend_adjectives(&mut self, at: usize) {
        let (Some(before), Some(own)) = (self.own(at - 1), self.own(at)) else { return };
        if self.items[at].is_linked && own.lead == 0 && before.lead > 0 {
            let words = [&self.items[at - 1].words[..before.lead], &self.items[at].words].concat();
            if let Ok(term) = self.read(&words) {
                (self.items[at].words, self.items[at].term) = (words, Ok(term));
            }
        }
    }
}
