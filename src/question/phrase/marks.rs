//! Marks that players type for words: `GDSM/SDSM`, `MR + reflection`, `$1000`, `1000zm`.

/// The text with words for its marks, if it has any. As a mark may also be part of a name, such as
/// `sokoban/4a`, this is for text that could not be read as it stood.
pub fn in_words(text: &str) -> Option<String> {
    let is_sum = |text: &str| text.starts_with(|first: char| first.is_ascii_digit());
    let words = text.split_whitespace().map(|word| {
        let gold = word.strip_prefix('$').or(word.strip_suffix("zm")).filter(|sum| is_sum(sum));
        match (word, gold) {
            (_, Some(sum)) => format!("{sum} gold"),
            ("+", _) => "and".to_owned(),
            ("/", _) => "or".to_owned(),
            // A slash that starts a word is a wand.
            _ if word.split('/').all(|part| part.len() > 1) => word.replace('/', " or "),
            _ => word.to_owned(),
        }
    });
    let plain = words.collect::<Vec<_>>().join(" ");
    (!plain.split(' ').eq(text.split_whitespace())).then_some(plain)
}
