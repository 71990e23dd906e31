//! Matching things against many phrases at once, at a cost that does not grow with their number.

use super::numbering::Numbering;
use crate::model::{ArtifactId, Catalog, Place, Thing, Wants};
use crate::question::phrase::{Phrase, Target};
use enumset::EnumSet;
use std::ops::Range;

/// One target of one phrase. Terms are numbered through all the phrases.
struct NumberedTarget {
    phrase: usize,
    target: Target,
}

/// A term that one kind of thing may count for.
#[derive(Clone, Copy)]
struct Listener {
    term: u32,
    /// The artifact that an object must be.
    artifact: Option<ArtifactId>,
    /// Whether every thing of the kind counts.
    takes_all: bool,
}

pub struct Matcher {
    phrases: Vec<(Phrase, Range<usize>)>,
    terms: Vec<NumberedTarget>,
    numbering: Numbering,
    /// Those of each kind of thing.
    listeners: Vec<Vec<Listener>>,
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
                let (term, has_details) = (matcher.terms.len() as u32, target.has_details());
                for example in target.examples(catalog) {
                    let artifact = artifact_of(&example);
                    let takes_all = !has_details && artifact.is_none();
                    matcher.listeners[numbering.of(&example)].push(Listener {
                        term,
                        artifact,
                        takes_all,
                    });
                }
                matcher
                    .terms
                    .push(NumberedTarget { phrase: matcher.phrases.len(), target: target.clone() });
            }
            matcher.phrases.push((phrase, first..matcher.terms.len()));
        }
        matcher
    }

    pub fn wants(&self, catalog: &Catalog) -> Wants {
        let mut wants = Wants::nothing(catalog);
        self.terms.iter().for_each(|term| term.target.want(catalog, self.reach, &mut wants));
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
        for listener in &self.listeners[self.numbering.of(thing)] {
            let amount = match thing {
                Thing::Object(_, place) if !self.reach.contains(*place) => return,
                Thing::Object(item, _) => item.quantity,
                _ => 1,
            };
            if listener.takes_all || self.fits(listener, thing) {
                each(listener.term as usize, amount);
            }
        }
    }

    #[inline]
    fn fits(&self, listener: &Listener, thing: &Thing) -> bool {
        (listener.artifact.is_none() || listener.artifact == artifact_of(thing))
            && self.terms[listener.term as usize].target.fits(thing)
    }

    /// A phrase's number, from the count of every term.
    #[inline(always)]
    pub fn number(&self, phrase: usize, counts: &[u32]) -> u32 {
        let (phrase, terms) = &self.phrases[phrase];
        phrase.number(&counts[terms.clone()])
    }
}

#[inline]
fn artifact_of(thing: &Thing) -> Option<ArtifactId> {
    if let Thing::Object(item, _) = thing { item.artifact } else { None }
}
