//! Names that were typed without quotes, which the shell has cut into words.

use crate::question::phrase::Lexicon;
use std::ops::Range;

/// With more things than this, nobody has just forgotten a pair of quotes.
const MOST_WORDS: usize = 6;

/// Words that are each a thing, but together are the name of one, as `magic lamp` is.
pub fn split_name(lexicon: &Lexicon, words: &[String]) -> Option<String> {
    let is_bare = |run: &Range<usize>| words[run.clone()].iter().all(|word| !word.contains(' '));
    let is_few = words.len() <= MOST_WORDS;
    is_few.then(|| runs(words, is_bare).find(|name| lexicon.is_name(name))).flatten()
}

/// The phrase that the word `at`, which is not a thing, is a part of.
pub fn whole_phrase(lexicon: &Lexicon, words: &[String], at: usize) -> Option<String> {
    let near = at.saturating_sub(MOST_WORDS - 1)..words.len().min(at + MOST_WORDS);
    let has_it = |run: &Range<usize>| run.contains(&(at - near.start));
    runs(&words[near.clone()], has_it).find(|phrase| lexicon.phrase(phrase).is_ok())
}

/// Each run of two or more neighbours that passes a test, as one text, from the longest down.
fn runs(words: &[String], test: impl Fn(&Range<usize>) -> bool) -> impl Iterator<Item = String> {
    let of_length = |length| (0..=words.len() - length).map(move |start| start..start + length);
    (2..=words.len()).rev().flat_map(of_length).filter(test).map(|run| words[run].join(" "))
}
