//! How many of a thing there must be: `3`, `2+`, `at most 1`, `2 or 3`, `a dozen`.

use super::Logic;
use super::token::{Token, starts, word};

const UNITS: [&str; 21] = [
    "zero",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
    "fourteen",
    "fifteen",
    "sixteen",
    "seventeen",
    "eighteen",
    "nineteen",
    "twenty",
];
const TENS: [&str; 8] =
    ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"];
const MULTIPLES: [(&str, u64); 3] = [("dozen", 12), ("hundred", 100), ("thousand", 1000)];

/// How a number bounds another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    Exactly,
    AtLeast,
    Above,
    AtMost,
    Below,
}

const BEFORE: [(&[&str], Bound); 7] = [
    (&["minimum of", "minimum", "min"], Bound::AtLeast),
    (&["maximum of", "maximum", "max"], Bound::AtMost),
    (&["exactly", "precisely", "just", "only", "=", "=="], Bound::Exactly),
    (
        &["at least", "no fewer than", "no less than", "not fewer than", "not less than", ">="],
        Bound::AtLeast,
    ),
    (&["more than", "better than", "over", "above", ">"], Bound::Above),
    (&["at most", "up to", "no more than", "not more than", "<=", "≤"], Bound::AtMost),
    (&["fewer than", "less than", "worse than", "under", "below", "<"], Bound::Below),
];
pub const UPWARDS: [&str; 6] =
    ["or more", "or better", "or higher", "or above", "or greater", "and up"];
pub const DOWNWARDS: [&str; 5] = ["or fewer", "or less", "or worse", "or lower", "or below"];

/// The numbers that some words allow: one range, or two numbers with `or` between them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Numbers {
    pub ranges: Vec<(i64, i64)>,
    /// Whether they were written with a sign, as an enchantment is.
    pub is_signed: bool,
    /// Whether it is one number and no more, which for a count means at least that many.
    pub is_bare: bool,
}

/// Beyond any count or enchantment.
pub const ENDLESS: i64 = i64::MAX / 4;

impl Numbers {
    /// The numbers that `words` start with, and how many words those take.
    pub fn read(words: &[Token]) -> Option<(Self, usize)> {
        let before = BEFORE.iter().find_map(|(runs, bound)| Some((*bound, starts(words, runs)?)));
        let is_between = matches!(word(words, 0), "between" | "from");
        let mut at = before.map_or(usize::from(is_between), |it| it.1);
        let first = Number::read(&words[at.min(words.len())..])?;
        at += first.words;
        let bound = before.map(|it| it.0).or(first.bound);
        let numbers = |ranges, is_bare| Self { ranges, is_signed: first.is_signed, is_bare };

        let joint = word(words, at);
        let second = words.get(at + 1..).and_then(Number::read);
        let second = second.filter(|it| it.is_signed == first.is_signed && it.bound.is_none());
        let is_range = joint == "to" || is_between && joint == "and";
        if let Some(last) = first.until {
            return Some((numbers(vec![(first.number, last)], false), at));
        } else if let Some(second) =
            second.filter(|_| is_range || joint == "or" && !first.is_signed)
        {
            let (a, b) = (first.number, second.number);
            let ranges = if is_range { vec![(a, b)] } else { vec![(a, a), (b, b)] };
            return Some((numbers(ranges, false), at + 1 + second.words));
        }
        let upwards = starts(&words[at..], &UPWARDS).map(|length| (Bound::AtLeast, length));
        let after = upwards.or(starts(&words[at..], &DOWNWARDS).map(|it| (Bound::AtMost, it)));
        // A bare count is the least that will do, but `zero altars` is none.
        let is_none = word(words, 0) == "zero";
        let bound = bound.or(after.map(|it| it.0)).or(is_none.then_some(Bound::Exactly));
        let range = bound.unwrap_or(Bound::Exactly).range(first.number);
        (!is_between)
            .then(|| (numbers(vec![range], bound.is_none()), at + after.map_or(0, |it| it.1)))
    }

    pub fn exactly(number: i64) -> Self {
        Self { ranges: vec![(number, number)], is_signed: false, is_bare: true }
    }

    /// Its one number, if it is bare.
    pub fn bare(&self) -> Option<i64> {
        Some(self.ranges[0].0).filter(|_| self.is_bare)
    }

    /// The same for things that were counted in pairs.
    pub fn doubled(mut self) -> Self {
        let double = |number: i64| (number * 2).clamp(-ENDLESS, ENDLESS);
        self.ranges.iter_mut().for_each(|range| *range = (double(range.0), double(range.1)));
        self
    }

    /// Whether, as a count, it can be met and can be missed, and is within the limit.
    pub fn is_sound_count(&self) -> bool {
        let is_sound = |&(least, most): &(i64, i64)| {
            let is_endless = most == ENDLESS || self.is_bare;
            least.max(0) <= most
                && least <= u32::MAX.into()
                && if is_endless { least > 0 } else { most < u32::MAX.into() }
        };
        self.ranges.iter().all(is_sound)
    }

    /// That the count of a target is one of these.
    pub fn logic(&self, target: usize) -> Logic {
        let at_least = |number: i64| Logic::AtLeast(number as u32, target);
        let mut each: Vec<_> = (self.ranges.iter())
            .map(|&(least, most)| match (least > 0, most == ENDLESS || self.is_bare) {
                (_, true) => at_least(least),
                (false, false) => at_least(most + 1).no(),
                (true, false) => Logic::All(vec![at_least(least), at_least(most + 1).no()]),
            })
            .collect();
        if each.len() == 1 { each.remove(0) } else { Logic::Any(each) }
    }
}

impl Bound {
    pub fn range(self, number: i64) -> (i64, i64) {
        match self {
            Self::Exactly => (number, number),
            Self::AtLeast => (number, ENDLESS),
            Self::Above => (number + 1, ENDLESS),
            Self::AtMost => (-ENDLESS, number),
            Self::Below => (-ENDLESS, number - 1),
        }
    }
}

/// One number, in digits or in words.
struct Number {
    number: i64,
    words: usize,
    is_signed: bool,
    /// What is written on to it, as in `2+`, `>2` and `2-4`.
    bound: Option<Bound>,
    until: Option<i64>,
}

impl Number {
    fn read(words: &[Token]) -> Option<Self> {
        let (mut figure, first) = (Self::in_digits(word(words, 0)), word(words, 0));
        let plain =
            |number, words| Self { number, words, is_signed: false, bound: None, until: None };
        let position =
            |all: &[&str], word| all.iter().position(|it| *it == word).map(|it| it as i64);
        if let Some(length) = starts(words, &["half a dozen", "half dozen"]) {
            return Some(plain(6, length));
        } else if let Some(length) = starts(words, &["a couple of", "a couple", "couple of"]) {
            return Some(plain(2, length));
        } else if let Some(tens) = position(&TENS, first) {
            let units = position(&UNITS[1..10], word(words, 1)).map(|it| it + 1);
            figure =
                Some(plain(20 + 10 * tens + units.unwrap_or(0), 1 + usize::from(units.is_some())));
        } else if let Some(units) = position(&UNITS, first) {
            figure = Some(plain(units, 1));
        }
        let at = figure.as_ref().map_or(usize::from(first == "a"), |figure| figure.words);
        let Some(&(_, times)) = MULTIPLES.iter().find(|it| it.0 == word(words, at)) else {
            return figure;
        };
        let number = figure.map_or(1, |figure| figure.number).saturating_mul(times as i64);
        Some(plain(number.min(ENDLESS - 1), at + 1))
    }

    fn in_digits(word: &str) -> Option<Self> {
        let digits = word.find(|it: char| it.is_ascii_digit() || "+-".contains(it))?;
        let (sign, rest) = word.split_at(digits);
        let before = BEFORE.iter().find(|it| it.0.contains(&sign)).map(|it| it.1);
        if before.is_none() && !["", "x", "×"].contains(&sign) {
            return None;
        }
        let (rest, bound) =
            rest.strip_suffix('+').map_or((rest, before), |it| (it, Some(Bound::AtLeast)));
        let rest = rest.trim_end_matches(['x', '×']);
        let number = |text: &str| {
            let (text, times) = text.strip_suffix('k').map_or((text, 1), |it| (it, 1000));
            let size = text.strip_prefix(['+', '-']).unwrap_or(text).replace(',', "");
            let is_number = !size.is_empty() && size.bytes().all(|byte| byte.is_ascii_digit());
            let size = size.parse().unwrap_or(ENDLESS).saturating_mul(times).min(ENDLESS - 1);
            is_number.then_some(if text.starts_with('-') { -size } else { size })
        };
        let dash = || rest.split_once('-').filter(|ends| !ends.0.is_empty());
        let (first, until) = match rest.split_once("..").or_else(dash) {
            Some((first, last)) => (first, Some(number(last)?)),
            None => (rest, None),
        };
        Some(Self {
            number: number(first)?,
            words: 1,
            is_signed: first.starts_with(['+', '-']),
            bound,
            until,
        })
    }
}
