//! Telling the user what a name was taken for, or why it was not.

use super::Sort;
use super::adjectives::Adjectives;
use super::index::{Origin, Referent};
use super::noun::{Fit, Noun};
use super::scope::Expected;
use super::target::listed;
use super::term::{TermReader, located};
use super::token::{Token, stem_key, tokens, typed, word};
use crate::model::spelling::{excerpt, suggestion};
use crate::model::{Basis, Filling, Note};
use enumset::EnumSet;

/// How the nouns start whose appearances are dealt anew in each game.
const SHUFFLED: [&str; 11] = [
    "potion",
    "scroll",
    "wand",
    "ring",
    "amulet",
    "spellbook",
    "boot",
    "glov",
    "helmet",
    "cloak",
    "cap",
];

/// Words that lead from a thing to a place, and how a place is asked for.
const PLACES: [(&[&str], &str); 3] = [
    (&["before"], "for that, use --before LEVEL"),
    (&["by", "until"], "for that, use --depth"),
    (&["in", "on", "at", "inside"], "for a level use --level, and for a shop or a box, --reach"),
];

impl TermReader<'_> {
    /// What the noun was taken for, if that is not plain.
    pub(super) fn explain(&self, words: &[Token], noun: &Noun) -> Option<Note> {
        let (catalog, target, typed) = (&self.lexicon.catalog, &noun.target, typed(words));
        let is_trap_or_tool = target.sort() == Sort::Trap
            && self
                .lexicon
                .best(words, Expected::naming(Sort::Object))
                .iter()
                .any(|it| it.entry.origin == Origin::Own);
        if is_trap_or_tool && noun.fit == Fit::Plain {
            return Some(Note::new(format!(
                "`{typed}` is the trap; `object:{typed}` is the tool."
            )));
        }
        if noun.fit == Fit::Plain {
            return None;
        }
        let mut meaning = target.listed(catalog);
        let species = match target.details.filling {
            Some(Filling::Species(only)) => vec![only],
            _ => target.likenesses.clone(),
        };
        if !species.is_empty() {
            let names = species.iter().map(|&id| catalog.monsters[id].name.clone()).collect();
            meaning = format!("{meaning} of {}", listed(names));
        }
        let referent = match noun.referent {
            Some(Referent::Alias(at)) => catalog.aliases[at].phrase.split_once(':'),
            _ => None,
        };
        // An alias may be no more than another spelling, as `Greyswandir` is.
        let is_same = |name: &str| stem_key(&tokens(name)) == stem_key(words);
        if target.sort() != Sort::Level
            && is_same(referent.map_or(&meaning, |it| it.1))
            && !matches!(referent, Some(("property" | "group", _)))
        {
            return None;
        }
        let is_property = matches!(referent, Some(("property", _)))
            || matches!(noun.referent, Some(Referent::Group(at)) if catalog.vocabulary.groups[at].basis == Basis::Property);
        let meaning = match (referent, noun.referent) {
            (Some(("class", class)), _) => format!("any {class}"),
            (_, Some(Referent::Class(class))) => format!("any {}", catalog.classes[class].name),
            (Some(("room" | "level", name)), _) if !name.contains(':') => {
                format!("the {} {name}", referent?.0)
            }
            _ if target.sort() == Sort::Entrance => format!("the way into the branch {meaning}"),
            _ if is_property => {
                format!("whatever gives it when worn, wielded or carried: {meaning}")
            }
            _ => meaning,
        };
        // `gold` for gold piece goes without saying.
        let is_start = meaning.to_lowercase().starts_with(&format!("{} ", typed.to_lowercase()));
        (!(is_start && target.only().is_some() && noun.fit == Fit::Known))
            .then(|| Note::new(format!("`{typed}` means {meaning}.")))
    }

    /// Why these words are no name.
    pub(super) fn unknown(
        &self,
        words: &[Token],
        scope: Expected,
        outer: EnumSet<Sort>,
        adjectives: &Adjectives,
    ) -> String {
        if scope.is_trial {
            return String::new();
        }
        let (lexicon, name) =
            (self.lexicon, &self.text[words[0].start..words[words.len() - 1].end()]);
        let is_known = |words, sorts| {
            lexicon.known(words, Expected { sorts, ..scope }).map_or(true, |it| it.is_some())
        };
        if adjectives.sorts() != EnumSet::all() && is_known(words, outer) {
            return located(self.text, words, adjectives.objection());
        }
        if let Some(advice) = Adjectives::advice(words).filter(|_| words.len() > 1) {
            return advice;
        }
        for at in (1..words.len()).filter(|_| !scope.is_naming) {
            let place = PLACES.iter().find(|it| words[at].is(it.0));
            if let Some((_, advice)) = place.filter(|_| is_known(&words[..at], outer)) {
                return format!(
                    "a phrase cannot say `{}`; {advice}",
                    excerpt(&typed(&words[at..]))
                );
            }
        }
        let noun = match scope.prefix {
            Some(prefix) => prefix.to_string(),
            _ if scope.sorts == Sort::Object => "object".to_owned(),
            _ if scope.sorts == Sort::Monster => "monster".to_owned(),
            _ if scope.sorts == Sort::Level => "level".to_owned(),
            _ => "thing".to_owned(),
        };
        let entries =
            lexicon.index().entries.iter().filter(|it| lexicon.target_in(it, scope).is_some());
        let nearest = suggestion(name, entries.map(|entry| &*entry.name));
        let mut advice =
            if nearest.is_empty() { "; `spoil list` has the names".to_owned() } else { nearest };
        let is_pair = |at| is_known(&words[..at], outer) && is_known(&words[at..], outer);
        let is_shuffled = |word: &Token| SHUFFLED.iter().any(|noun| word.word.starts_with(noun));
        if words.len() > 1
            && (words.last().is_some_and(is_shuffled) || word(words, 1).starts_with("label"))
        {
            advice += " (if that is what it looks like, each game shuffles those)";
        } else if outer == EnumSet::all() && (1..words.len()).any(is_pair) {
            advice += " (join two things with `and` or `or`)";
        }
        format!("there is no {noun} called `{}`{advice}", excerpt(name))
    }
}
