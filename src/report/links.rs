//! Text that GitHub or MediaWiki would turn into a link, though it has no markup.

/// Those of MediaWiki's default protocols that need no `//`, among which are GitHub's.
const SCHEMES: [&str; 12] = [
    "bitcoin", "geo", "magnet", "mailto", "matrix", "news", "sip", "sips", "sms", "tel", "urn",
    "xmpp",
];

/// Replaces `mark` wherever all the text before it passes `test`.
pub fn replace_after(text: &str, mark: char, with: &str, test: fn(&str) -> bool) -> String {
    let mut replaced = String::with_capacity(text.len());
    for (at, letter) in text.char_indices() {
        match letter == mark && test(&text[..at]) {
            true => replaced.push_str(with),
            false => replaced.push(letter),
        }
    }
    replaced
}

fn last_word(text: &str) -> &str {
    text.rsplit(|letter: char| !letter.is_ascii_alphabetic()).next().unwrap_or_default()
}

pub fn is_www(before: &str) -> bool {
    last_word(before).eq_ignore_ascii_case("www")
}

pub fn is_scheme(before: &str) -> bool {
    SCHEMES.iter().any(|scheme| last_word(before).eq_ignore_ascii_case(scheme))
}

/// MediaWiki can link the number after one of these.
pub fn is_magic(before: &str) -> bool {
    ["ISBN", "PMID", "RFC"].contains(&last_word(before))
}

pub fn is_mailbox(before: &str) -> bool {
    before.ends_with(|letter: char| letter.is_alphanumeric() || "._+-".contains(letter))
}
