//! The words before a name: a count, a blessing, an enchantment, and the like.

use super::count::{ENDLESS, Numbers};
use super::target::object_of;
use super::token::{Token, starts, typed, word};
use super::{Parsed, Sort, Target};
use crate::model::{Aspect, Attitude, Buc, Catalog, Details, God, Member, Notation, Quality};
use crate::random::DiceRoll;
use enumset::EnumSet;

const FILLERS: [&str; 9] =
    ["a", "an", "the", "some", "set of", "sets of", "stack of", "pile of", "of"];
const PROOFED: [&str; 9] = [
    "erosionproof",
    "erodeproof",
    "rustproof",
    "fixed",
    "fireproof",
    "corrodeproof",
    "rotproof",
    "proofed",
    "proof",
];
/// What play does to an object. No game makes one so, though a wish can.
const ERODED: [&str; 6] = ["rusty", "rusted", "burnt", "burned", "corroded", "rotted"];
const WORN: [&str; 16] = [
    "wet",
    "moist",
    "homemade",
    "rotten",
    "very",
    "thoroughly",
    "diluted",
    "partly eaten",
    "partly used",
    "lit",
    "burning",
    "unlit",
    "extinguished",
    "historic",
    "empty",
    "broken",
];
/// Words that a flag, and not a phrase, must say.
const ELSEWHERE: [(&[&str], &str); 4] = [
    (&["enchanted"], "say how much, as in `+1 or better`"),
    (&["buried", "carried", "unpaid", "dropped"], "where an object is goes in --reach"),
    (&["tame", "sleeping", "asleep", "awake", "invisible"], "that is not modelled; leave it out"),
    (
        &["several", "many", "few", "multiple", "lots of", "single"],
        "write the number that you mean",
    ),
];

#[derive(Clone, Debug, Default)]
pub struct Adjectives {
    pub count: Option<Numbers>,
    /// `pair of`, which doubles the count of all but boots and the like.
    pub in_pairs: bool,
    /// `any`, which widens `dagger` to every kind of dagger.
    pub is_any: bool,
    pub details: Details,
    attitude: Option<Attitude>,
    gods: EnumSet<God>,
    /// The words that tell what play has done to an object.
    pub wear: Vec<String>,
    pub is_eroded: bool,
}

const REPEATED: &str = "this says again what an earlier word said; keep one";

impl Adjectives {
    /// The sorts of thing that can be so described.
    pub fn sorts(&self) -> EnumSet<Sort> {
        let mut sorts = EnumSet::all();
        if self.details != Details::default() || !self.wear.is_empty() {
            sorts &= Sort::Object;
        }
        if self.attitude.is_some() {
            sorts &= Sort::Monster;
        }
        if !self.gods.is_empty() {
            sorts &= Sort::Feature | Sort::Room;
        }
        sorts
    }

    /// Why a thing of another sort cannot be.
    pub fn objection(&self) -> &'static str {
        match () {
            () if self.attitude.is_some() => "only a monster can be peaceful or hostile",
            () if !self.gods.is_empty() => "only an altar or a temple can be asked for by its god",
            () if self.details.is_particular() || !self.wear.is_empty() => {
                "only an object can be so"
            }
            () => "only an object can be blessed, cursed or enchanted",
        }
    }

    /// Reads the adjective that `words` start with, if they do, and says how many words it took.
    pub fn read(&mut self, words: &[Token]) -> Parsed<Option<usize>> {
        if let Some((numbers, length)) = Numbers::read(words) {
            return self.number(numbers, words, length).map(Some);
        }
        for (run, range) in
            [("positively enchanted", (1, ENDLESS)), ("negatively enchanted", (-ENDLESS, -1))]
        {
            if let Some(length) = starts(words, &[run]) {
                let numbers = Numbers { ranges: vec![range], is_signed: true, is_bare: false };
                return self.number(numbers, words, length).map(Some);
            }
        }
        if let Some(length) = self.status(words)? {
            return Ok(Some(length));
        }
        if let Some(length) =
            starts(words, &ERODED).inspect(|_| self.is_eroded = true).or(starts(words, &WORN))
        {
            self.wear.push(typed(&words[..length]));
            return Ok(Some(length));
        }
        let pairs = starts(words, &["pair of", "pairs of", "pair", "pairs"]);
        let any = starts(words, &["any kind of", "any sort of", "any type of", "any"]);
        self.in_pairs |= pairs.is_some();
        self.is_any |= any.is_some();
        Ok(pairs.or(any).or(starts(words, &FILLERS)))
    }

    /// Advice on a word that is no adjective here, though it is one in the game.
    pub fn advice(words: &[Token]) -> Option<String> {
        let found =
            ELSEWHERE.iter().find_map(|(runs, advice)| Some((starts(words, runs)?, advice)));
        found.map(|(length, advice)| format!("`{}`: {advice}", typed(&words[..length])))
    }

    pub fn number(&mut self, numbers: Numbers, words: &[Token], length: usize) -> Parsed<usize> {
        if !numbers.is_signed {
            if !numbers.is_sound_count() {
                return Err("a count is from 1 to 4294967295; for none, write `no`".to_owned());
            }
            return once(&mut self.count, numbers).map(|()| length);
        }
        once(&mut self.details.enchantment, small(&numbers, "an enchantment")?)?;
        // Rogue's `+1,+2`.
        let second = words.get(length + 1..).and_then(Numbers::read).filter(|it| it.0.is_signed);
        let Some((second, more)) = second.filter(|_| word(words, length) == ",") else {
            return Ok(length);
        };
        self.details.damage_bonus = small(&second, "an enchantment")?.constant().map(|it| it as i8);
        Ok(length + 1 + more)
    }

    /// A word such as `blessed`, `locked` or `lawful`, which `not`, `non` or `un` may deny.
    fn status(&mut self, words: &[Token]) -> Parsed<Option<usize>> {
        let is_apart = matches!(word(words, 0), "not" | "non" | "un");
        let rest = &words[usize::from(is_apart)..];
        // `co-aligned` and `rust-proof` are two words here.
        let joined =
            (1..=rest.len().min(2)).rev().map(|it| (it, super::token::exact_key(&rest[..it])));
        for (length, text) in joined {
            let text = if word(words, 0) == "un" { format!("un{text}") } else { text };
            let is_denied = is_apart && word(words, 0) != "un";
            let denied = || StatusWord::of(text.strip_prefix("non").or(text.strip_prefix("un"))?);
            let status = StatusWord::of(&text)
                .map(|it| (it, is_denied))
                .or_else(|| Some((denied()?, !is_denied)));
            if let Some((status, is_denied)) = status {
                return self.set(status, is_denied).map(|()| Some(usize::from(is_apart) + length));
            }
        }
        Ok(None)
    }

    /// Whether `not` before these words denies an adjective, and not the whole thing.
    pub fn is_status(words: &[Token]) -> bool {
        Self::default().status(words).is_ok_and(|length| length.is_some())
    }

    fn set(&mut self, status: StatusWord, is_denied: bool) -> Parsed<()> {
        let details = &mut self.details;
        match (status, is_denied) {
            (StatusWord::Buc(buc), false) => once(&mut details.buc, buc)?,
            (StatusWord::Buc(buc), true) => details.not_buc |= buc,
            (StatusWord::Quality(quality), false) => details.with |= quality,
            (StatusWord::Quality(quality), true) => details.without |= quality,
            (StatusWord::Attitude(Attitude::Peaceful), false)
            | (StatusWord::Attitude(Attitude::Hostile), true) => {
                once(&mut self.attitude, Attitude::Peaceful)?;
            }
            (StatusWord::Attitude(_), _) => once(&mut self.attitude, Attitude::Hostile)?,
            (StatusWord::God(_), _) if !self.gods.is_empty() => return Err(REPEATED.to_owned()),
            (StatusWord::God(god), false) => self.gods = god.into(),
            (StatusWord::God(god), true) => {
                let relations = God::CoAligned | God::CrossAligned | God::Unaligned;
                let own = !(God::CoAligned | God::CrossAligned);
                self.gods = if own.contains(god) { own } else { relations } - god;
            }
        }
        if details.bucs().is_empty() || !details.with.is_disjoint(details.without) {
            return Err("this denies what an earlier word said; keep one".to_owned());
        }
        Ok(())
    }

    /// Gives a target these details.
    pub fn describe(&self, target: &mut Target, catalog: &Catalog) -> Parsed<()> {
        let (own, asked, vocabulary) = (target.details, self.details, &catalog.vocabulary);
        if own.buc.is_some_and(|buc| !asked.bucs().contains(buc)) {
            return Err("the name already says whether it is blessed".to_owned());
        }
        if !self.gods.is_empty() && !target.gods.is_empty() {
            return Err("the name already says whose it is".to_owned());
        }
        target.details = Details { buc: own.buc.or(asked.buc), filling: own.filling, ..asked };
        target.details.with |= own.with;
        (target.attitude, target.gods) =
            (self.attitude.or(target.attitude), self.gods | target.gods);

        if !vocabulary.aspects.is_superset(target.aspects(catalog) - Aspect::OwnCorpse) {
            return Err(
                "this game has no such detail, or it is not modelled; leave it out".to_owned()
            );
        }
        if asked.damage_bonus.is_some() && vocabulary.notation != Notation::Rogue {
            return Err("in this game an object has one enchantment; keep one".to_owned());
        }
        if !(asked.with | asked.without).is_disjoint(Quality::Locked | Quality::Trapped) {
            let is_box = |it: &Member| {
                object_of(*it, catalog).is_some_and(|it| vocabulary.boxes.contains(&it))
            };
            target.members.retain(is_box);
            if target.members.is_empty() {
                return Err("only a large box or a chest can be locked or trapped".to_owned());
            }
        }
        let is_holy = |member| vocabulary.dedicated.contains(member);
        if !target.gods.is_empty() && !target.members.iter().all(is_holy) {
            return Err(self.objection().to_owned());
        }
        Ok(())
    }
}

#[derive(Clone, Copy)]
enum StatusWord {
    Buc(Buc),
    Quality(Quality),
    Attitude(Attitude),
    God(God),
}

impl StatusWord {
    fn of(word: &str) -> Option<Self> {
        Some(match word {
            "holy" => Self::Buc(Buc::Blessed),
            "unholy" => Self::Buc(Buc::Cursed),
            "uc" => Self::Buc(Buc::Uncursed),
            "lawful" => Self::God(God::Lawful),
            "neutral" => Self::God(God::Neutral),
            "chaotic" => Self::God(God::Chaotic),
            "unaligned" => Self::God(God::Unaligned),
            "coaligned" => Self::God(God::CoAligned),
            "crossaligned" | "xaligned" => Self::God(God::CrossAligned),
            _ if PROOFED.contains(
                &word.strip_suffix("ed").filter(|it| it.ends_with("proof")).unwrap_or(word),
            ) =>
            {
                Self::Quality(Quality::Erodeproof)
            }
            _ => {
                let (buc, quality) = (word.parse().map(Self::Buc), word.parse().map(Self::Quality));
                buc.or(quality).or(word.parse().map(Self::Attitude)).ok()?
            }
        })
    }
}

pub fn once<T>(slot: &mut Option<T>, value: T) -> Parsed<()> {
    slot.replace(value).map_or(Ok(()), |_| Err(REPEATED.to_owned()))
}

/// An enchantment or a number of charges, which games keep in one byte.
pub fn small(numbers: &Numbers, what: &str) -> Parsed<DiceRoll> {
    let end = |number: i64, endless: i8| match number.abs() == ENDLESS {
        true => Some(endless),
        false => i8::try_from(number).ok(),
    };
    let ends = match numbers.ranges[..] {
        [(least, most)] => end(least, i8::MIN).zip(end(most, i8::MAX)),
        [(first, _), (second, _)] if second == first + 1 => end(first, 0).zip(end(second, 0)),
        _ => None,
    };
    let roll =
        ends.filter(|ends| ends.0 <= ends.1).map(|it| DiceRoll::between(it.0.into(), it.1.into()));
    roll.ok_or_else(|| format!("{what} is one number or one rising range, from -128 to +127"))
}
