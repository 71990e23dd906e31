//! Cutting a phrase into words, in a way that makes different spellings of a name agree.

/// Endings of a word and of its plural, with what both become.
const ENDINGS: [(&str, &str); 11] = [
    ("men", "man"),
    ("teeth", "tooth"),
    ("mumakil", "mumak"),
    ("lic", "lou"),
    ("ium", "ia"),
    ("ff", "v"),
    ("f", "v"),
    ("ex", "ic"),
    ("y", "i"),
    ("u", "i"),
    ("ae", "a"),
];
/// Parts of words that are spelled in two ways.
const SPELLINGS: [(&str, &str); 8] = [
    ("cancelation", "cancellation"),
    ("mould", "mold"),
    ("armour", "armor"),
    ("colour", "color"),
    ("grey", "gray"),
    ("sabre", "saber"),
    ("scepter", "sceptre"),
    ("miter", "mitre"),
];
const SYNONYMS: [(&str, &str); 10] = [
    ("tp", "teleport"),
    ("ft", "fort"),
    ("elfin", "elven"),
    ("elvish", "elven"),
    ("dwarven", "dwarvish"),
    ("vs", "versus"),
    ("store", "shop"),
    ("stores", "shops"),
    ("and/or", "or"),
    ("≥", ">="),
];
const MARKS: &str = "():,[]{}";
/// The symbols of classes of objects, which can start a word, as in `/oW`.
const GLYPHS: &str = "\"[]=/?!%*$+()";

#[derive(Clone, Debug)]
pub struct Token<'t> {
    pub typed: &'t str,
    /// Where it starts in the phrase, in bytes.
    pub start: usize,
    /// In lower case and one spelling, without apostrophes or a full stop.
    pub word: String,
    /// The word cut to what its plural and its possessive share.
    pub stem: String,
    /// Whether it is part of a name or a number, though it looks like a mark or a conjunction.
    pub is_literal: bool,
}

impl<'t> Token<'t> {
    pub fn new(typed: &'t str, start: usize) -> Self {
        let mut word = typed.to_lowercase();
        if !word.is_ascii() {
            word = word.replace(['−', '–'], "-").replace('ö', "o").replace('û', "u");
        }
        if word.chars().nth(1).is_some() {
            let is_number = word.starts_with(|first: char| first.is_ascii_digit());
            word.retain(|letter| {
                !(matches!(letter, '\'' | '‘' | '’') || letter == '.' && !is_number)
            });
        }
        for (other, usual) in SPELLINGS {
            if word.as_bytes().windows(other.len()).any(|part| part == other.as_bytes()) {
                word = word.replace(other, usual);
            }
        }
        if let Some((_, usual)) = SYNONYMS.iter().find(|synonym| synonym.0 == word) {
            word = (*usual).to_owned();
        }
        let is_owner = typed.ends_with("'s") || typed.ends_with("’s");
        let stem = stem(word.strip_suffix('s').filter(|_| is_owner).unwrap_or(&word));
        Self { typed, start, word, stem, is_literal: false }
    }

    pub fn end(&self) -> usize {
        self.start + self.typed.len()
    }

    /// Whether it is one of these marks or words of the grammar.
    pub fn is(&self, any: &[&str]) -> bool {
        !self.is_literal && any.contains(&self.word.as_str())
    }

    /// The symbol that it is, if it stands for a class of objects.
    pub fn glyph(&self) -> Option<char> {
        self.typed.parse().ok().filter(|symbol| GLYPHS.contains(*symbol))
    }
}

/// A word cut to what it shares with its plural.
pub fn stem(word: &str) -> String {
    // A double s belongs to the word: a priestess is not two priests.
    let hissing = Some(word.strip_suffix("es").unwrap_or(word)).filter(|w| w.ends_with("ss"));
    let stem = hissing.or(Some(word.trim_end_matches(['e', 's'])).filter(|s| s.len() > 1));
    let stem = stem.unwrap_or(word.strip_suffix('s').filter(|s| s.len() > 1).unwrap_or(word));
    let ending = ENDINGS.iter().find_map(|(old, new)| Some([stem.strip_suffix(old)?, new]));
    ending.unwrap_or([stem, ""]).concat()
}

/// The words of a name, which can outlive its text.
pub fn name_words(name: &str) -> Vec<Token<'static>> {
    let kept = |Token { start, word, stem, is_literal, .. }| Token {
        typed: "",
        start,
        word,
        stem,
        is_literal,
    };
    tokens(name).into_iter().map(kept).collect()
}

/// Words, marks and glyphs. A hyphen parts words unless it is a sign or lies between two digits.
pub fn tokens(text: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut push = |start: usize, end: usize, is_literal| {
        let token = (start < end).then(|| Token::new(&text[start..end], start));
        let token = token.filter(|token| !token.word.is_empty());
        tokens.extend(token.map(|token| Token { is_literal, ..token }));
    };
    let is_digit = |letter: char| letter.is_ascii_digit();
    let mut start = 0;
    for (at, letter) in text.char_indices().filter(|it| !it.1.is_ascii_alphanumeric()) {
        let (before, next) = (&text[start..at], at + letter.len_utf8());
        let digits_after = text[next..].bytes().take_while(u8::is_ascii_digit).count();
        let is_glyph = before.is_empty() && starts_with_glyph(&text[..at], letter, &text[next..]);
        let is_in_number = match letter {
            '-' => digits_after > 0 && (before.is_empty() || before.ends_with(is_digit)),
            ',' => digits_after == 3 && before.starts_with(is_digit),
            _ => false,
        };
        let is_mark = is_glyph || MARKS.contains(letter);
        let ends_sentence = "?!".contains(letter) && !before.is_empty();
        let is_gap = letter.is_whitespace() || "-_\"“”".contains(letter) || ends_sentence;
        if !is_in_number && (is_mark || is_gap) {
            push(start, at, false);
            if is_mark {
                push(at, next, is_glyph);
            }
            start = next;
        }
    }
    push(start, text.len(), false);
    for at in 1..tokens.len() {
        // The digit of `2-handed sword` is no count.
        let hands = [("1", "one"), ("2", "two")].into_iter().find(|it| it.0 == tokens[at - 1].word);
        if let Some((_, word)) = hands.filter(|_| tokens[at].word.starts_with("hande")) {
            (tokens[at - 1].word, tokens[at - 1].stem) = (word.to_owned(), stem(word));
        }
        // The `oR` of `"oR` is no conjunction.
        let follows_glyph = tokens[at - 1].is_literal && tokens[at - 1].glyph().is_some();
        tokens[at].is_literal |= follows_glyph && tokens[at - 1].end() == tokens[at].start;
    }
    tokens
}

/// A quote or a bracket is a glyph only if nothing closes it, or if `o` and a capital follow.
fn starts_with_glyph(before: &str, letter: char, after: &str) -> bool {
    let is_of = after.strip_prefix('o').is_some_and(|it| it.starts_with(char::is_uppercase));
    let is_unpaired = match letter {
        '"' => !after.contains('"') && !before.contains('"'),
        '[' => !after.contains(']'),
        ']' => !before.contains('['),
        '(' | ')' => false,
        _ => true,
    };
    let is_alone = before.trim().is_empty() && after.trim().is_empty();
    let is_shorthand = after.starts_with(char::is_alphabetic) && (is_unpaired || is_of);
    GLYPHS.contains(letter) && (is_alone || is_shorthand)
}

/// The words run together, so that `pick-axe` and `pickaxe` agree.
pub fn exact_key(tokens: &[Token]) -> String {
    tokens.iter().map(|token| token.word.as_str()).filter(|word| *word != ",").collect()
}

/// The same with each word cut to its stem.
pub fn stem_key(tokens: &[Token]) -> String {
    tokens.iter().filter(|token| token.word != ",").map(|token| token.stem.as_str()).collect()
}

/// The words as they were typed, even if some were borrowed from another part of the phrase.
pub fn typed(tokens: &[Token]) -> String {
    let mut text = String::new();
    for (at, token) in tokens.iter().enumerate() {
        if at > 0 && tokens[at - 1].end() != token.start {
            text.push(' ');
        }
        text.push_str(token.typed);
    }
    text
}

/// The word at a position, or nothing past the end.
pub fn word<'w>(tokens: &'w [Token], at: usize) -> &'w str {
    tokens.get(at).map_or("", |token| &token.word)
}

/// How many tokens the first of these runs of words takes, if `tokens` start with one.
pub fn starts(tokens: &[Token], runs: &[&str]) -> Option<usize> {
    let fits = |run: &&&str| run.split(' ').enumerate().all(|(at, it)| word(tokens, at) == it);
    runs.iter().find(fits).map(|run| run.split(' ').count())
}

/// The same at their end.
pub fn ends(tokens: &[Token], runs: &[&str]) -> Option<usize> {
    runs.iter().find_map(|run| {
        starts(&tokens[tokens.len().checked_sub(run.split(' ').count())?..], &[run])
    })
}
