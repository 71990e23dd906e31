//! Where the terms of a phrase begin and end.

use super::count::{DOWNWARDS, Numbers, UPWARDS};
use super::token::{Token, starts, tokens, word};
use super::{Lexicon, Parsed};
use crate::model::spelling::excerpt;

const LONGEST: usize = 1_000;
/// No name has more words than this.
const LONGEST_NAME: usize = 10;
const JOINTS: [&str; 11] =
    ["and", "or", "nor", "but", "without", "plus", ",", "&", "&&", "|", "||"];

/// The words after any letter of the pack, as in `f - a wand`, and whether there was one.
pub fn words<'t>(lexicon: &Lexicon, text: &'t str) -> Parsed<(Vec<Token<'t>>, bool)> {
    if text.chars().count() > LONGEST {
        return Err(format!("`{}` is over the limit of 1,000 characters", excerpt(text)));
    }
    if text.trim().is_empty() {
        return Err("a name is empty; write one, such as those of `spoil list`".to_owned());
    }
    let rest =
        text.trim_start().strip_prefix(|it: char| it.is_ascii_alphabetic() || "$#".contains(it));
    let rest =
        rest.and_then(|rest| [" - ", " – ", ") "].iter().find_map(|it| rest.strip_prefix(it)));
    let mut words = tokens(text);
    words.retain(|word| word.start >= text.len() - rest.unwrap_or(text).len());
    for at in 0..words.len() {
        let length = literal_length(lexicon, &words[at..]);
        words[at..at + length].iter_mut().for_each(|word| word.is_literal = true);
    }
    Ok((words, rest.is_some()))
}

/// How many of the first words are one name or one number, if those include a joint or a bracket:
/// `quality apparel and accessories`, `2 or 3`, `+1,+2`.
fn literal_length(lexicon: &Lexicon, words: &[Token]) -> usize {
    let is_grammar = |word: &Token| word.is(&JOINTS) || word.is(&["(", "with", "named"]);
    let Some(first) = words.iter().take(LONGEST_NAME).position(is_grammar) else { return 0 };
    if let Some(length) = starts(words, &UPWARDS).or(starts(words, &DOWNWARDS)) {
        // In `2 or more`, and in `2 wands or more`; but not in `altar or more than 2 sinks`.
        return if word(words, length) == "than" { 0 } else { length };
    }
    if let Some((numbers, length)) = Numbers::read(words).filter(|_| first > 0) {
        let is_second =
            |it: &Token| it.start == words[length].end() && it.word.starts_with(['+', '-']);
        let has_second = numbers.is_signed
            && word(words, length) == ","
            && words.get(length + 1).is_some_and(is_second);
        if has_second || length > first {
            return length + usize::from(has_second);
        }
    }
    let is_name = |&length: &usize| {
        lexicon
            .index()
            .find(&words[..length])
            .iter()
            .flatten()
            .any(|entry| entry.words.iter().any(is_grammar))
    };
    (first + 2..=words.len().min(LONGEST_NAME))
        .rev()
        .find(is_name)
        .filter(|_| first > 0)
        .unwrap_or(0)
}

/// A term runs to the next joint or `)` that is not within a remark of its own.
pub fn term_length(words: &[Token]) -> usize {
    let (mut open, after_prefix) = (0, words.iter().position(|it| it.word == ":").map(|at| at + 1));
    let ends_it = |(at, word): (usize, &Token)| {
        // After `monster:`, and by itself, `&` is a class of monsters.
        let is_prefixed = after_prefix == Some(at) && open == 0 && word.word.len() == 1;
        let is_symbol = at == 0 && word.word == "&" || is_prefixed && word.word != ")";
        open += i32::from(word.is(&["(", "[", "{"])) - i32::from(word.is(&[")", "]", "}"]));
        !is_symbol && (open < 0 || open == 0 && word.is(&JOINTS))
    };
    words.iter().enumerate().position(ends_it).unwrap_or(words.len())
}
