//! Cutting a phrase into words, in a way that makes different spellings of a name agree.

/// Endings of a word and of its plural, with what both become.
const ENDINGS: [(&str, &str); 10] = [
    ("men", "man"),
    ("teeth", "tooth"),
    ("mumakil", "mumak"),
    ("armour", "armor"),
    ("grey", "grai"),
    ("ff", "v"),
    ("f", "v"),
    ("ex", "ic"),
    ("y", "i"),
    ("u", "i"),
];

#[derive(Clone, Debug)]
pub struct Token<'t> {
    pub typed: &'t str,
    /// Where it starts in the phrase, in bytes.
    pub start: usize,
    /// In lower case, without apostrophes or a full stop.
    pub word: String,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.start + self.typed.len()
    }
}

/// Words, and the marks `(`, `)` and `:`. A hyphen parts words unless it is a number's sign.
pub fn tokens(text: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut push = |start: usize, end: usize| {
        let typed = &text[start..end];
        let mut word = typed.to_lowercase().replace('−', "-");
        if word.chars().count() > 1 {
            word.retain(|letter| !"'‘’.".contains(letter));
        }
        tokens.extend((!word.is_empty()).then_some(Token { typed, start, word }));
    };
    let mut start = 0;
    for (at, letter) in text.char_indices() {
        let next = at + letter.len_utf8();
        let is_sign = at == start && text[next..].starts_with(|c: char| c.is_ascii_digit());
        let is_mark = "():".contains(letter);
        let is_gap = letter.is_whitespace() || "_\"“”".contains(letter);
        if is_mark || is_gap || (letter == '-' && !is_sign) {
            push(start, at);
            if is_mark {
                push(at, next);
            }
            start = next;
        }
    }
    push(start, text.len());
    tokens
}

/// The words run together, so that `pick-axe` and `pickaxe` agree.
pub fn exact_key(tokens: &[Token]) -> String {
    tokens.iter().map(|token| token.word.as_str()).collect()
}

/// The same with each word cut to a stem that its plural shares.
pub fn stem_key(tokens: &[Token]) -> String {
    let mut key = String::new();
    for Token { word, .. } in tokens {
        // A double s belongs to the word: a priestess is not two priests.
        let hissing = Some(word.strip_suffix("es").unwrap_or(word)).filter(|w| w.ends_with("ss"));
        let stem = hissing.or(Some(word.trim_end_matches(['e', 's'])).filter(|s| s.len() > 1));
        let stem = stem.unwrap_or(word.strip_suffix('s').filter(|s| s.len() > 1).unwrap_or(word));
        let ending = ENDINGS.iter().find_map(|(old, new)| Some([stem.strip_suffix(old)?, new]));
        key.extend(ending.unwrap_or([stem, ""]));
    }
    key
}
