//! A game's names, and the ways in which questions and keys use them.

use super::index::{NameIndex, Referent};
use super::noun::Fit;
use super::scope::{Expected, Prefix};
use super::target::object_of;
use super::term::Term;
use super::token::tokens;
use super::{Parsed, Phrase, Sort, Target, logic, marks};
use crate::games::GameName;
use crate::model::spelling::excerpt;
use crate::model::{
    BranchId, Catalog, Details, LevelId, Member, MonsterId, NamedObject, Names, Note, Wished,
};
use crate::random::DiceRoll;
use std::sync::{Arc, OnceLock};
use strum::VariantArray;

pub struct Lexicon {
    pub catalog: Arc<Catalog>,
    index: OnceLock<NameIndex>,
    successor: OnceLock<Option<(GameName, Box<Self>)>>,
}

impl Lexicon {
    pub fn new(catalog: &Arc<Catalog>) -> Self {
        Self { catalog: catalog.clone(), index: OnceLock::new(), successor: OnceLock::new() }
    }

    pub(super) fn index(&self) -> &NameIndex {
        self.index.get_or_init(|| NameIndex::new(&self.catalog))
    }

    /// An error is a message for the user.
    pub fn phrase(&self, text: &str) -> Parsed<Phrase> {
        self.or_successor(Expected::ANY, &|lexicon, scope| lexicon.with_marks(text, scope))
    }

    fn with_marks(&self, text: &str, scope: Expected) -> Parsed<Phrase> {
        logic::phrase(self, text, scope).or_else(|problem| {
            let read = |plain: String| {
                let mut phrase = logic::phrase(self, &plain, scope.trying()).ok()?;
                phrase.notes.insert(0, Note::new(format!("`{text}` is read as {plain}.")));
                Some(phrase)
            };
            marks::in_words(text).and_then(read).ok_or(problem)
        })
    }

    /// Whether these words are a name that needs no explaining.
    pub fn is_name(&self, text: &str) -> bool {
        let noun = self.known(&tokens(text), Expected::ANY.trying());
        matches!(noun, Ok(Some(noun)) if noun.fit == Fit::Plain)
    }

    /// One thing of a sort.
    fn one(&self, text: &str, sort: Sort) -> Parsed<Term> {
        self.or_successor(Expected::naming(sort), &|lexicon, scope| {
            logic::only(lexicon, text, scope)
        })
    }

    /// A refusal names the first later version that would have understood.
    fn or_successor<T>(
        &self,
        scope: Expected,
        read: &dyn Fn(&Self, Expected) -> Parsed<T>,
    ) -> Parsed<T> {
        read(self, scope).map_err(|problem| {
            let all = std::iter::successors(self.successor(), |later| later.1.successor());
            // Data can name its successors in a ring.
            let mut all = all.take(GameName::VARIANTS.len());
            match all.find(|later| read(&later.1, scope.trying()).is_ok()) {
                Some((name, _)) => {
                    let reason = problem.split("; ").next().unwrap_or_default();
                    format!("{reason}; the game `{name}` has it")
                }
                None => problem,
            }
        })
    }

    fn successor(&self) -> Option<&(GameName, Box<Self>)> {
        let load = || {
            let name: GameName = self.catalog.vocabulary.successor.as_ref()?.parse().ok()?;
            Some((name, Box::new(Self::new(name.game().catalog()))))
        };
        self.successor.get_or_init(load).as_ref()
    }

    /// The same, where objects and monsters are expected, so that a `land mine` is the tool.
    pub fn yielded(&self, text: &str) -> Parsed<Phrase> {
        logic::phrase(self, text, Expected::of(Sort::Object | Sort::Monster).trying())
            .or_else(|_| self.phrase(text))
    }

    /// One kind of thing, with those that count as it: any kind of shop is a `shop`.
    pub fn target(&self, member: Member) -> Target {
        self.target_of(Referent::One(member)).unwrap_or_default()
    }

    /// The branch that has this name or nickname.
    pub fn branch(&self, text: &str) -> Option<BranchId> {
        let scope = Expected { prefix: Some(Prefix::Branch), ..Expected::ANY.trying() };
        let noun = logic::only(self, text, scope).ok().filter(|it| it.count.is_none())?.noun;
        match noun.target.only()? {
            Member::Entrance(branch) if noun.fit <= Fit::Known && !noun.is_plural => Some(branch),
            _ => None,
        }
    }

    /// The levels that a slug, title or family stands for.
    pub fn levels(&self, text: &str) -> Parsed<Vec<LevelId>> {
        // A slug spares the time that the index takes to build.
        if let Some(level) = self.catalog.levels.find(|level| level.slug == text) {
            return Ok(vec![level]);
        }
        let term = self.one(text, Sort::Level);
        // A branch's name is part of some of its levels' titles, but it does not mean only those.
        if !term.as_ref().is_ok_and(|it| it.noun.fit <= Fit::Known)
            && let Some(branch) = self.branch(text)
        {
            let mut own = self.catalog.levels.iter().filter(|level| level.1.branch == branch);
            let is_meant = |id| {
                term.as_ref().is_ok_and(|it| it.noun.target.members.contains(&Member::Level(id)))
            };
            if let Some((_, level)) = own.find(|level| !is_meant(level.0)) {
                return Err(format!(
                    "`{}` is a branch; name one of its levels, such as `{}`",
                    excerpt(text),
                    level.slug
                ));
            }
        }
        let Term { noun, count, .. } = term?;
        let level = |member| if let Member::Level(id) = member { Some(id) } else { None };
        let levels = noun.target.members.into_iter().map(level).collect::<Option<_>>();
        levels
            .filter(|_| count.is_none())
            .ok_or_else(|| format!("`{}` is not a level", excerpt(text)))
    }

    /// Objects whose details are each one value, as those of a real object are.
    fn definite(&self, text: &str) -> Parsed<(Term, Details)> {
        let term = self.one(text, Sort::Object)?;
        let (target, text) = (&term.noun.target, excerpt(text));
        let details = target.details;
        let count = term.count.as_ref().map(|count| count.bare());
        let is_ranged = [details.enchantment, details.charges]
            .iter()
            .flatten()
            .any(|it| it.constant().is_none());
        if target.sort() != Sort::Object {
            return Err(format!("`{text}` is not an object"));
        } else if is_ranged
            || count == Some(None)
            || !details.not_buc.is_empty()
            || !target.likenesses.is_empty()
        {
            return Err(format!(
                "`{text}` fits several objects; describe one, as in `2 blessed +1 daggers`"
            ));
        }
        let quantity = count.flatten().map(|it| DiceRoll::exactly(it.min(i32::MAX.into()) as i32));
        let artifact = if let Some(Member::Artifact(id)) = target.only() { Some(id) } else { None };
        Ok((term, Details { quantity, artifact, ..details }))
    }
}

impl Names for Lexicon {
    fn catalog(&self) -> &Catalog {
        &self.catalog
    }

    fn object_and_notes(&self, text: &str) -> Parsed<(NamedObject, Vec<Note>)> {
        let (Term { noun, wear, notes, .. }, details) = self.definite(text)?;
        if !wear.is_empty() {
            return Err(format!("being {} is not modelled; leave that out", wear.join(" ")));
        }
        match noun.target.only().and_then(|member| object_of(member, &self.catalog)) {
            Some(object) => Ok((NamedObject { object, details }, notes)),
            None if matches!(noun.referent, Some(Referent::Class(_) | Referent::Every(_))) => {
                Err(format!("`{}` is a class; name one object of it", excerpt(text)))
            }
            None => Err(format!(
                "`{}` could be {}; name one",
                excerpt(text),
                noun.target.listed(&self.catalog)
            )),
        }
    }

    fn wish(&self, text: &str) -> Parsed<(Wished, Vec<Note>)> {
        let (Term { noun, is_eroded, mut notes, wear, .. }, details) = self.definite(text)?;
        if !wear.is_empty() {
            notes.push(Note::new(format!("Being {} plays no part in success.", wear.join(" "))));
        }
        let objects = noun.target.members.iter().filter_map(|&it| object_of(it, &self.catalog));
        let is_plural = noun.is_plural;
        Ok((Wished { objects: objects.collect(), details, is_eroded, is_plural }, notes))
    }

    fn monster(&self, text: &str) -> Parsed<MonsterId> {
        let Term { noun, count, .. } = self.one(text, Sort::Monster)?;
        let (target, text) = (noun.target, excerpt(text));
        match target.only() {
            _ if target.attitude.is_some() => {
                Err(format!("`{text}` is more than a species; name one alone"))
            }
            Some(Member::Monster(monster)) if count.is_none() => Ok(monster),
            None if count.is_none() && !matches!(noun.referent, Some(Referent::Every(_))) => {
                Err(format!("`{text}` could be {}; name one", target.listed(&self.catalog)))
            }
            _ => Err(format!("`{text}` is not one monster; name a species")),
        }
    }
}
