//! Names that are put together from two known parts: `silver weapon`, `boots of fumbling`,
//! `/oDeath`, `lizard corpse`, `Sokoban entrance`.

use super::index::Referent;
use super::noun::{Fit, Noun};
use super::scope::{Expected, Prefix};
use super::shorthand::{Coverage, abbreviates};
use super::token::{Token, ends, starts, tokens};
use super::{Lexicon, Parsed, Sort, Target};
use crate::model::{Filling, Member, ObjectId};

const SOURCE: [&str; 3] = ["source of", "sources of", "extrinsic"];
/// `something that gives MR` is one of each of these in turn, though the second may be left out.
const GIVER: [&[&str]; 3] = [
    &["something", "anything", "item", "items", "object", "objects"],
    &["that", "which"],
    &[
        "gives",
        "give",
        "giving",
        "grants",
        "grant",
        "granting",
        "confers",
        "confer",
        "conferring",
        "provides",
        "provide",
        "providing",
        "with",
    ],
];
const WAY_TO: [&str; 7] = [
    "entrance to the",
    "entrance to",
    "entrance of",
    "stairs to the",
    "stairs to",
    "portal to the",
    "portal to",
];
const WAY: [&str; 6] = ["entrance", "entry", "branch", "stairs", "staircase", "portal"];
const ARTICLES: [&str; 4] = ["a", "an", "the", "any"];

/// Where the narrowing words stand.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Order {
    /// `silver weapon`, where they more often name a group.
    Before,
    /// `cloak of MR`, where they more often shorten one name.
    After,
}

impl Lexicon {
    pub(super) fn compound(&self, words: &[Token], scope: Expected) -> Parsed<Option<Noun>> {
        let readers = [Self::source, Self::likeness, Self::after_glyph, Self::narrowed, Self::way];
        for read in readers {
            if let Some(noun) =
                read(self, words, scope)?.filter(|it| scope.sorts.contains(it.target.sort()))
            {
                return Ok(Some(noun));
            }
        }
        Ok(None)
    }

    /// `source of MR`, `reflection source`, `resistance to fire`.
    fn source(&self, words: &[Token], scope: Expected) -> Parsed<Option<Noun>> {
        let scope = Expected { prefix: Some(Prefix::Property), ..scope };
        if let Some(length) = starts(words, &["resistance to", "resistant to", "resist"]) {
            let resistance = Token::new("resistance", words[0].start);
            return self.known(&[&words[length..], &[resistance]].concat(), scope);
        }
        let giver = starts(words, GIVER[0]).and_then(|first| {
            let at = first + starts(&words[first..], GIVER[1]).unwrap_or(0);
            Some(at + starts(&words[at..], GIVER[2])?)
        });
        let property = match (starts(words, &SOURCE).or(giver), ends(words, &["source", "sources"]))
        {
            (Some(length), _) => &words[length..],
            (None, Some(length)) => &words[..words.len() - length],
            (None, None) => return Ok(None),
        };
        self.noun(property, scope)
    }

    /// `lizard corpse`, `tin of newt meat`, `statue of a gnome`, `dead lizard`.
    fn likeness(&self, words: &[Token], _: Expected) -> Parsed<Option<Noun>> {
        let (vocabulary, last) = (&self.catalog.vocabulary, words.len() - 1);
        let likeness = |word: &[Token]| -> Option<ObjectId> {
            let is_it = |&&id: &&ObjectId| {
                self.best(word, Expected::naming(Sort::Object))
                    .iter()
                    .any(|it| it.target.only() == Some(Member::Object(id)))
            };
            vocabulary.likenesses.iter().find(is_it).copied()
        };
        let (object, of) = match words {
            [_, of, rest @ ..] if of.word == "of" && likeness(&words[..1]).is_some() => {
                (likeness(&words[..1]), rest)
            }
            [first, rest @ ..] if first.word == "dead" => (vocabulary.corpse, rest),
            [first, rest @ ..] if first.word == "tinned" => (vocabulary.tin, rest),
            [only] if only.word == "spinach" => (vocabulary.tin, words),
            _ => (likeness(&words[last..]), &words[..last]),
        };
        let Some(object) = object else { return Ok(None) };
        let of = &of[starts(of, &ARTICLES).filter(|_| of.len() > 1).unwrap_or(0)..];
        let is_tin = Some(object) == vocabulary.tin;
        let of = &of[..of.len() - ends(of, &["meat"]).filter(|_| is_tin).unwrap_or(0)];
        let mut target = Target::of([Member::Object(object)]);
        if let ([only], true) = (of, is_tin) {
            let filling = [("spinach", Filling::Spinach), ("empty", Filling::Nothing)];
            if let Some((_, filling)) = filling.into_iter().find(|it| it.0 == only.word) {
                target.details.filling = Some(filling);
                return Ok(Some(Noun::new(target, Fit::Plain)));
            }
        }
        let Some(species) = self.noun(of, Expected::naming(Sort::Monster))? else {
            return Ok(None);
        };
        for member in species.target.members {
            if let Member::Monster(id) = member {
                target.likenesses.push(id);
            }
        }
        if let [only] = target.likenesses[..] {
            (target.details.filling, target.likenesses) =
                (Some(Filling::Species(only)), Vec::new());
        }
        Ok(Some(Noun::new(target, species.fit)))
    }

    /// `/digging`, `"oLS`.
    fn after_glyph(&self, words: &[Token], _: Expected) -> Parsed<Option<Noun>> {
        let [glyph, first, rest @ ..] = words else { return Ok(None) };
        let symbols = &self.catalog.vocabulary.symbols;
        let class = symbols.iter().find(|it| Some(it.0) == glyph.glyph());
        let Some(class) = class.and_then(|it| self.target_of(Referent::Class(it.1))) else {
            return Ok(None);
        };
        // An `o` may be the start of `opening` or stand for `of`, and before a capital it does.
        let after_o = first.typed.strip_prefix('o');
        let mut readings = vec![words[1..].to_vec()];
        match after_o {
            _ if matches!(&*first.word, "o" | "of") && !rest.is_empty() => {
                readings = vec![rest.to_vec()]
            }
            Some(short) => {
                let without = [&[Token::new(short, first.start + 1)], rest].concat();
                readings.insert(usize::from(!short.starts_with(char::is_uppercase)), without);
            }
            None => {}
        }
        for qualifier in readings {
            if let Some(noun) = self.among(words, (&class, &[]), &qualifier, Order::After)? {
                return Ok(Some(noun));
            }
        }
        Ok(None)
    }

    /// A class or a group, and words that pick some of it.
    fn narrowed(&self, words: &[Token], scope: Expected) -> Parsed<Option<Noun>> {
        let of = words.iter().position(|word| matches!(&*word.word, "of" | "called"));
        let after = of.map(|at| (&words[..at], &words[at + 1..], Order::After));
        let before = (1..words.len()).map(|at| (&words[at..], &words[..at], Order::Before));
        for (head, qualifier, order) in after.into_iter().chain(before) {
            // The widest reading, so that a `helmet of brilliance` is among all helms.
            let heads = self.readings(head, Expected::of(scope.sorts));
            let heads = heads.into_iter().flatten().map(|reading| reading.target);
            let Some(all) = heads.max_by_key(|target| target.members.len()) else { continue };
            if let Some(noun) = self.among(words, (&all, head), qualifier, order)? {
                return Ok(Some(noun));
            }
        }
        Ok(None)
    }

    /// Those of `all` that the qualifier picks.
    fn among(
        &self,
        words: &[Token],
        (all, head): (&Target, &[Token]),
        qualifier: &[Token],
        order: Order,
    ) -> Parsed<Option<Noun>> {
        if qualifier.is_empty() {
            return Ok(None);
        }
        let [spelled, stemmed] = self.readings(qualifier, Expected::of(all.sort().into()));
        let (mut named, mut groups) = (Vec::new(), Vec::new());
        for reading in spelled.into_iter().chain(stemmed) {
            let list = if reading.target.members.len() == 1 { &mut named } else { &mut groups };
            list.extend(
                all.and(&reading.target, &self.catalog).map(|it| Noun::new(it, Fit::Short)),
            );
        }
        groups.truncate(1);
        let [whole, start, part] = self.shortened(all, head, qualifier);
        let some = |members: Vec<Member>, fit| Noun::new(Target { members, ..all.clone() }, fit);
        let each =
            |members: Vec<Member>, fit| members.into_iter().map(|it| some(vec![it], fit)).collect();
        // All that start alike are a group: `elven armor`, `baby dragon`.
        let start = match start.len() {
            0 | 1 => each(start, Fit::Short),
            _ => vec![some(start, Fit::Loose)],
        };
        let (whole, part) = (each(whole, Fit::Short), each(part, Fit::Loose));
        let tiers: [Vec<Noun>; 5] = match order {
            Order::Before => [groups, named, whole, start, part],
            Order::After => [named, whole, groups, start, part],
        };
        self.one_of(words, tiers.into_iter().find(|tier| !tier.is_empty()).unwrap_or_default())
    }

    /// The members whose names the qualifier shortens, for each [`Coverage`].
    fn shortened(&self, all: &Target, head: &[Token], qualifier: &[Token]) -> [Vec<Member>; 3] {
        let (mut covered, mut by_initials) = ([(); 3].map(|()| Vec::new()), Vec::new());
        let is_capitals = matches!(qualifier, [only] if !only.typed.contains(char::is_lowercase));
        for &member in &all.members {
            let name = tokens(self.catalog.name(member));
            let telling = telling_part(&name, head);
            let is_start = name.get(qualifier.len()).is_some_and(|next| next.word != "of")
                && name.iter().zip(qualifier).all(|(a, b)| a.word == b.word);
            // `scroll of detect gold`, `wand of turn undead`.
            let is_turned = || match qualifier {
                [verb, noun] if verb.word.len() > 3 && noun.word.len() > 3 => {
                    let turned = [noun.clone(), verb.clone()];
                    abbreviates(&turned, &telling, true) == Some(Coverage::Whole)
                }
                _ => false,
            };
            let coverage = match abbreviates(qualifier, &telling, true) {
                Some(Coverage::Whole) => Coverage::Whole,
                None if is_turned() => Coverage::Whole,
                _ if is_start => Coverage::Start,
                Some(_) => Coverage::Part,
                None => continue,
            };
            covered[coverage as usize].push(member);
            if is_capitals && coverage == Coverage::Whole && telling.len() > 1 {
                by_initials.push(member);
            }
        }
        // `=oPR` is poison resistance, though `pr` also starts protection.
        if !by_initials.is_empty() {
            covered[Coverage::Whole as usize] = by_initials;
        }
        covered
    }

    /// `Sokoban entrance`, `portal to Fort Ludios`, `Castle level`.
    fn way(&self, words: &[Token], scope: Expected) -> Parsed<Option<Noun>> {
        let within = |sorts| Expected { sorts, prefix: None, ..scope };
        let without_end = |ending| Some(&words[..words.len() - ends(words, ending)?]);
        if let Some(level) = without_end(&["level", "lair"]) {
            return self.noun(level, within(Sort::Level.into()));
        }
        let Some(place) = starts(words, &WAY_TO).map(|it| &words[it..]).or(without_end(&WAY))
        else {
            return Ok(None);
        };
        if let Some(branch) = self.noun(place, within(Sort::Entrance.into()))? {
            return Ok(Some(branch));
        }
        // A level's name stands for its branch only if that is a side branch of the same name.
        let (catalog, level) = (&self.catalog, self.noun(place, within(Sort::Level.into()))?);
        let Some(&Member::Level(id)) = level.as_ref().and_then(|it| it.target.members.first())
        else {
            return Ok(None);
        };
        let branch = catalog.branches.find(|name| name == catalog.levels[id].family());
        Ok(branch.map(|it| Noun::new(Target::of([Member::Entrance(it)]), Fit::Known)))
    }
}

/// What tells a name from others of its kind: all after its `of`, or else all but the head's words.
fn telling_part<'t>(name: &[Token<'t>], head: &[Token]) -> Vec<Token<'t>> {
    let rest = match name.iter().position(|word| word.word == "of") {
        Some(at) => &name[at + 1..],
        None => name,
    };
    let is_head = |word: &Token| head.iter().any(|it| it.stem == word.stem);
    rest.iter().filter(|word| rest.len() < name.len() || !is_head(word)).cloned().collect()
}
