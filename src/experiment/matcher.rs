//! Matching things against many phrases at once, at a cost that does not grow with their number.

use super::numbering::Numbering;
use crate::model::{Catalog, Place, Thing, Wants};
use crate::question::phrase::{Objects, Phrase, Target};
use enumset::EnumSet;
use std::ops::Range;

/// One target of one phrase. Terms are numbered through all the phrases.
struct Term {
    phrase: usize,
    objects: Option<Objects>,
}

pub struct Matcher {
    phrases: Vec<(Phrase, Range<usize>)>,
    terms: Vec<Term>,
    numbering: Numbering,
    /// For each kind of thing, the terms that it may count for.
    listeners: Vec<Vec<u32>>,
    reach: EnumSet<Place>,
}

impl Matcher {
    pub fn new(catalog: &Catalog, phrases: Vec<Phrase>, reach: EnumSet<Place>) -> Self {
        let numbering = Numbering::new(catalog);
        let listeners = vec![Vec::new(); numbering.count];
        let mut matcher =
            Self { phrases: Vec::new(), terms: Vec::new(), numbering, listeners, reach };
        for phrase in phrases {
            let first = matcher.terms.len();
            for target in &phrase.targets {
                for member in target.members(catalog) {
                    matcher.listeners[numbering.of(&member)].push(matcher.terms.len() as u32);
                }
                let objects = if let Target::Objects(some) = target { Some(*some) } else { None };
                matcher.terms.push(Term { phrase: matcher.phrases.len(), objects });
            }
            matcher.phrases.push((phrase, first..matcher.terms.len()));
        }
        matcher
    }

    pub fn wants(&self, catalog: &Catalog) -> Wants {
        let mut wants = Wants::nothing(catalog);
        let targets = self.phrases.iter().flat_map(|(phrase, _)| &phrase.targets);
        targets.for_each(|target| target.want(catalog, self.reach, &mut wants));
        wants
    }

    pub fn phrase(&self, phrase: usize) -> &Phrase {
        &self.phrases[phrase].0
    }

    /// A count of zero for each term.
    pub fn no_counts(&self) -> Vec<u32> {
        vec![0; self.terms.len()]
    }

    #[inline(always)]
    pub fn phrase_of(&self, term: usize) -> usize {
        self.terms[term].phrase
    }

    /// Calls `each` with every term that a thing counts for, and how many it counts as.
    #[inline(always)]
    pub fn matches(&self, thing: &Thing, mut each: impl FnMut(usize, u32)) {
        for &term in &self.listeners[self.numbering.of(thing)] {
            match (thing, &self.terms[term as usize].objects) {
                (Thing::Object(item, place), Some(objects)) => {
                    if self.reach.contains(*place) && objects.fits(item) {
                        each(term as usize, item.quantity);
                    }
                }
                _ => each(term as usize, 1),
            }
        }
    }

    /// A phrase's number, from the count of every term.
    #[inline(always)]
    pub fn number(&self, phrase: usize, counts: &[u32]) -> u32 {
        let (phrase, terms) = &self.phrases[phrase];
        phrase.number(&counts[terms.clone()])
    }
}
