//! What the name in a term stands for.

use super::index::{IndexedName, Origin, Rank, Referent};
use super::scope::{Expected, Prefix};
use super::target::listed;
use super::token::{Token, stem_key, tokens, typed};
use super::{Lexicon, Parsed, Sort, Target};
use crate::model::{Basis, Member};

/// How closely the words match what they are taken for, from the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    /// They need no explaining.
    Plain,
    /// An alias, a group or a well-known part of a name.
    Known,
    /// Initials and shortenings that account for the whole name.
    Short,
    /// Some of the name is left out.
    Loose,
}

#[derive(Clone, Debug)]
pub struct Noun {
    pub target: Target,
    pub fit: Fit,
    /// What it was looked up as, unless it was put together from parts.
    pub referent: Option<Referent>,
    /// Whether it is a name in another number than its own.
    pub is_plural: bool,
}

impl Noun {
    pub fn new(target: Target, fit: Fit) -> Self {
        Self { target, fit, referent: None, is_plural: false }
    }
}

/// A name that some words match.
pub struct Reading<'l> {
    pub entry: &'l IndexedName,
    pub target: Target,
    pub is_plural: bool,
}

impl Reading<'_> {
    pub fn into_noun(self) -> Noun {
        // `holy water` and `gold` say what they are.
        let is_clear = self.entry.origin != Origin::Other || self.target.has_details();
        let fit = if is_clear { Fit::Plain } else { Fit::Known };
        let Self { entry, target, is_plural } = self;
        Noun { target, fit, referent: Some(entry.referent), is_plural }
    }
}

impl Lexicon {
    /// The meaning of these words, if they have one. It is an error if they have several.
    pub(super) fn noun(&self, words: &[Token], scope: Expected) -> Parsed<Option<Noun>> {
        if let Some(noun) = self.known(words, scope)? {
            return Ok(Some(noun));
        }
        if scope.is_strict || words.is_empty() {
            return Ok(None);
        }
        self.refuse_uncounted(words)?;
        match self.compound(words, scope)? {
            Some(noun) => Ok(Some(noun)),
            None => self.shorthand(words, scope),
        }
    }

    /// The same, of a name that is in the index or is a symbol.
    pub(super) fn known(&self, words: &[Token], scope: Expected) -> Parsed<Option<Noun>> {
        let best = self.best(words, scope);
        let nouns = best.into_iter().map(Reading::into_noun).collect();
        Ok(self.one_of(words, nouns)?.or_else(|| self.symbol(words, scope)))
    }

    /// Every reading within the scope, by spelling or else by stem.
    pub(super) fn readings(&self, words: &[Token], scope: Expected) -> [Vec<Reading<'_>>; 2] {
        let [spelled, stemmed] = self.index().find(words);
        let read = |entries: Vec<_>, is_plural| {
            let reading =
                |entry| Some(Reading { target: self.target_in(entry, scope)?, entry, is_plural });
            entries.into_iter().filter_map(reading).collect()
        };
        [read(spelled, false), read(stemmed, true)]
    }

    /// The readings of the first rank.
    pub(super) fn best(&self, words: &[Token], scope: Expected) -> Vec<Reading<'_>> {
        let [spelled, stemmed] = self.readings(words, scope);
        let mut all = if spelled.is_empty() { stemmed } else { spelled };
        // No level has a land mine lying about, and no live monster is a mere `orc`.
        let has_trap =
            all.iter().any(|it| it.target.sort() == Sort::Trap && it.entry.origin == Origin::Own);
        let is_counting = !scope.is_naming && scope.prefix.is_none();
        let placeholders = &self.catalog.vocabulary.placeholders;
        let rank = |Reading { entry, .. }: &Reading| match entry.referent {
            Referent::One(Member::Object(_)) if has_trap => Rank::Fallback,
            Referent::One(Member::Monster(id)) if is_counting && placeholders.contains(&id) => {
                Rank::Fallback
            }
            _ if entry.rank == Rank::Property && !is_counting => Rank::Fallback,
            _ => entry.rank,
        };
        let first = all.iter().map(rank).min();
        all.retain(|reading| Some(rank(reading)) == first);
        // A property gives way even to the likes of `levitation boots`.
        if !is_counting && all.iter().any(|it| it.entry.rank != Rank::Property) {
            all.retain(|reading| reading.entry.rank != Rank::Property);
        }
        all
    }

    /// The one meaning that these have, or an error that lists them.
    pub(super) fn one_of(&self, words: &[Token], all: Vec<Noun>) -> Parsed<Option<Noun>> {
        let mut distinct: Vec<Noun> = Vec::new();
        for noun in all {
            if distinct.iter().all(|other| other.target != noun.target) {
                distinct.push(noun);
            }
        }
        if distinct.len() < 2 {
            return Ok(distinct.pop());
        }
        let names = distinct.iter().map(|noun| format!("`{}`", self.full_name(noun))).collect();
        Err(format!("`{}` could be {}; write one of those", typed(words), listed(names)))
    }

    /// A class of monsters or objects by its character. Unless a monster is expected, `a` is an
    /// article.
    fn symbol(&self, words: &[Token], scope: Expected) -> Option<Noun> {
        let [token] = words else { return None };
        let (typed, catalog) = (token.typed.parse::<char>().ok()?, &self.catalog);
        let class = catalog.vocabulary.symbols.iter().find(|it| it.0 == typed);
        let is_for_monsters = scope.prefix == Some(Prefix::Monster) || scope.sorts == Sort::Monster;
        let monsters = |symbol| {
            let members = catalog.monsters.iter().filter(|it| it.1.symbol == symbol);
            Some(Target::of(members.map(|it| Member::Monster(it.0))))
                .filter(|it| !it.members.is_empty())
        };
        let may_be_monster = scope.prefix.is_none() && scope.sorts.contains(Sort::Monster);
        if (is_for_monsters || may_be_monster && !typed.is_lowercase())
            && let Some(target) = monsters(typed).or_else(|| monsters(typed.to_ascii_uppercase()))
        {
            return Some(Noun::new(target, Fit::Known));
        }
        let referent = Referent::Class(class.filter(|_| scope.sorts.contains(Sort::Object))?.1);
        Some(Noun { referent: Some(referent), ..Noun::new(self.target_of(referent)?, Fit::Known) })
    }

    /// The group that shares its name with one object or species, as `dagger` and `troll` do.
    pub(super) fn wider(&self, words: &[Token], noun: &Noun) -> Option<(Basis, Noun)> {
        let member = noun.target.only()?;
        let mut readings =
            self.readings(words, Expected::of(noun.target.sort().into())).into_iter().flatten();
        let group = readings.find_map(|reading| match reading.entry.referent {
            Referent::Group(at)
                if reading.target.members.len() > 1 && reading.target.members.contains(&member) =>
            {
                Some((self.catalog.vocabulary.groups[at].basis, reading.into_noun()))
            }
            _ => None,
        });
        group.or_else(|| {
            let kin = self.ending_with(words, noun.target.sort());
            let is_wider = kin.members.len() > 1 && kin.members.contains(&member);
            is_wider.then(|| (Basis::Family, Noun::new(kin, Fit::Known)))
        })
    }

    fn refuse_uncounted(&self, words: &[Token]) -> Parsed<()> {
        let key = stem_key(words);
        let mut uncounted = self.catalog.vocabulary.uncounted.iter();
        match uncounted.any(|name| stem_key(&tokens(name)) == key) {
            true => Err(format!("`{}` is not modelled, so it cannot be counted", typed(words))),
            false => Ok(()),
        }
    }
}
