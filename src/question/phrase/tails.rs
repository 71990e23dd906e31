//! What follows a name in a line from the pack: `(0:3)`, `(being worn)`, `named Sting`.

use super::Parsed;
use super::adjectives::{Adjectives, once, small};
use super::count::{DOWNWARDS, Numbers, UPWARDS};
use super::token::{Token, ends, starts, typed, word};

/// How a remark starts that tells only what the hero is doing with an object, or what it costs.
const ASIDES: [&str; 25] = [
    "being worn",
    "being donned",
    "being doffed",
    "worn",
    "weapon in",
    "tethered weapon",
    "wielded",
    "in quiver",
    "at the ready",
    "alternate weapon",
    "alternate weapon;",
    "secondary weapon",
    "on left",
    "on right",
    "embedded in",
    "in use",
    "attached to",
    "chained to",
    "unpaid",
    "for sale",
    "no charge",
    "price",
    "contents",
    "protection",
    "armor class",
];
/// Those that tell of a state which no game makes an object in.
const STATES: [&str; 3] = ["lit", "laid by you", "no candles"];

/// What is left to the name, or cannot be asked.
#[derive(Debug, Default)]
pub struct Tails<'w, 't> {
    /// The words after `named`.
    pub name: &'w [Token<'t>],
    /// What was said but is not modelled, as it was typed.
    pub left_out: Vec<String>,
    /// Whether it has a remark, as only a line from the pack does.
    pub has_remark: bool,
}

/// Takes the tails off a term, and adds what they say to the adjectives.
pub fn cut<'w, 't>(
    mut words: &'w [Token<'t>],
    adjectives: &mut Adjectives,
) -> Parsed<(&'w [Token<'t>], Tails<'w, 't>)> {
    let mut tails = Tails::default();
    while words.last().is_some_and(|last| last.is(&[")", "]", "}"])) {
        let Some(open) = words.iter().rposition(|it| it.is(&["(", "[", "{"])) else { break };
        let is_attached = open > 0 && words[open - 1].end() == words[open].start;
        remark(&words[open..], is_attached, adjectives, &mut tails)?;
        tails.has_remark |= !Adjectives::is_status(&words[open + 1..]);
        words = &words[..open];
    }
    let from = |words: &[Token], word: &str| {
        words.iter().skip(1).position(|it| it.is(&[word])).map(|it| it + 1)
    };
    if let Some(at) =
        from(words, "containing").filter(|&at| ends(&words[at..], &["item", "items"]).is_some())
    {
        tails.left_out.push(typed(&words[at..]));
        words = &words[..at];
    }
    if let Some(at) = from(words, "named") {
        (words, tails.name) = (&words[..at], &words[at + 1..]);
    }
    if let Some(at) = from(words, "with").filter(|&at| charges(&words[at + 1..]).is_some()) {
        let numbers = charges(&words[at + 1..]).unwrap_or(Numbers::exactly(0));
        once(&mut adjectives.details.charges, small(&numbers, "a number of charges")?)?;
        words = &words[..at];
    }
    // `long sword +2`, `dagger x3`.
    let is_last = |at: &usize| {
        let is_marked = word(words, *at).starts_with(['+', '-', 'x', '×']);
        Numbers::read(&words[*at..]).is_some_and(|it| is_marked && at + it.1 == words.len())
    };
    let is_after_name = |at: &usize| words[at - 1].word.starts_with(char::is_alphabetic);
    if let Some(at) = (1..words.len()).filter(is_after_name).find(is_last) {
        adjectives.read(&words[at..])?;
        words = &words[..at];
    }
    Ok((words, tails))
}

/// How many words at the end say `or more` or the like of the count before the name, and which way.
pub fn late_bound(words: &[Token]) -> Option<(usize, bool)> {
    let upwards = ends(words, &UPWARDS).map(|length| (length, true));
    upwards.or(ends(words, &DOWNWARDS).map(|length| (length, false)))
}

/// `3 charges`, `at least 2 charges`, `no charges`.
fn charges(words: &[Token]) -> Option<Numbers> {
    let words = &words[..words.len() - ends(words, &["charges left", "charges", "charge"])?];
    match Numbers::read(words) {
        Some((numbers, length)) if length == words.len() => Some(numbers),
        _ => (words.len() == 1 && word(words, 0) == "no").then(|| Numbers::exactly(0)),
    }
}

/// One remark, with its brackets.
fn remark(
    whole: &[Token],
    is_attached: bool,
    adjectives: &mut Adjectives,
    tails: &mut Tails,
) -> Parsed<()> {
    let inside = &whole[1..whole.len() - 1];
    let number =
        |words: &[Token]| Numbers::read(words).filter(|it| it.1 == words.len()).map(|it| it.0);
    let (recharged, left) = match inside {
        [times, colon, left @ ..] if colon.word == ":" => {
            (number(std::slice::from_ref(times)), left)
        }
        _ => (None, inside),
    };
    let is_weight = whole[0].word == "{" || ends(inside, &["aum", "zorkmids", "zorkmid"]).is_some();
    if is_weight || starts(inside, &ASIDES).is_some() {
        return Ok(());
    }
    if starts(inside, &STATES).is_some()
        || word(inside, 1).starts_with("candle")
        || word(inside, 1) == "of"
    {
        tails.left_out.push(typed(whole));
        return Ok(());
    }
    // `altar (lawful)`.
    if Adjectives::is_status(inside) && adjectives.read(inside)? == Some(inside.len()) {
        return Ok(());
    }
    match number(left).or_else(|| charges(left)) {
        // Rogue's `ring of protection [+2]`.
        Some(numbers) if numbers.is_signed && recharged.is_none() => {
            once(&mut adjectives.details.enchantment, small(&numbers, "an enchantment")?)
        }
        // Rogue shows armor's class in brackets.
        Some(_) if whole[0].word == "[" && charges(left).is_none() => Ok(()),
        Some(numbers) => {
            if recharged.is_some_and(|times| times.bare() != Some(0)) {
                tails.left_out.push(format!("the {} of {}", inside[0].typed, typed(whole)));
            }
            once(&mut adjectives.details.charges, small(&numbers, "a number of charges")?)
        }
        // Rogue puts what a potion, ring or wand looks like straight after its name.
        None if is_attached && (1..=2).contains(&inside.len()) => {
            tails.left_out.push(typed(whole));
            Ok(())
        }
        None => Err(format!(
            "`{}` is not understood; charges are written as in `(0:3)`, and things are joined with `and` or `or`",
            typed(whole)
        )),
    }
}
