//! A command line as one string, the way scenarios, claims and captions hold it.

use crate::error::{Error, Result};

/// Undoes a word processor's quotation marks.
pub fn straighten(text: &str) -> String {
    text.replace(['“', '”', '„', '«', '»'], "\"").replace(['‘', '’', '‚'], "'")
}

/// A TOML file with plain line ends. Curly quotes are its text's own if it is well formed, and
/// otherwise its delimiters.
pub fn tidy_toml(text: &str) -> String {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let is_sound = toml::de::DeTable::parse(&text).is_ok();
    if is_sound { text } else { straighten(&text).replace('\u{a0}', " ") }
}

/// Stands for a backslash while a line is split. No line holds one, since it is white space.
const PATH_MARK: char = '\u{2003}';

/// Hides each backslash that could only be part of a path from Windows.
fn hide_path_marks(line: &str) -> String {
    let (mut hidden, mut letters) = (String::new(), line.chars().peekable());
    while let Some(letter) = letters.next() {
        let starts_name = |next: &char| next.is_alphanumeric() || "._-".contains(*next);
        match letter {
            '\\' if letters.peek().is_some_and(starts_name) => hidden.push(PATH_MARK),
            '\\' => hidden.extend([letter].into_iter().chain(letters.next())),
            _ => hidden.push(letter),
        }
    }
    hidden
}

/// Splits a question into words as a shell would, but keeps the backslashes of a path. A leading
/// `spoil` is optional.
pub fn split(line: &str) -> Result<Vec<String>> {
    let line = straighten(line).replace(char::is_whitespace, " ");
    let words = shlex::split(&hide_path_marks(&line)).ok_or_else(|| {
        Error::new(
            "a quotation mark is never closed; put a name like \"man o' war\" in double quotes",
        )
    })?;
    let undo_dash = |word: String| match word.strip_prefix(['–', '—']) {
        Some(flag) if flag.starts_with(char::is_alphabetic) => format!("--{flag}"),
        _ => word,
    };
    let words = words.into_iter().map(|word| undo_dash(word.replace(PATH_MARK, "\\")));
    let mut words: Vec<_> = words.collect();
    if words.first().is_some_and(|word| word.eq_ignore_ascii_case("spoil")) {
        words.remove(0);
    }
    Ok(words)
}

/// Joins words so that a shell splits them again.
pub fn join(words: &[String]) -> String {
    let quote = |word: &String| {
        let plain = |letter: char| letter.is_ascii_alphanumeric() || "-+=_.,/:%".contains(letter);
        if !word.is_empty() && word.chars().all(plain) {
            word.clone()
        } else if word.contains(['"', '$', '`', '\\', '!']) {
            format!("'{}'", word.replace('\'', r"'\''"))
        } else {
            format!("\"{word}\"")
        }
    };
    words.iter().map(quote).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_word_processor_does_not_change_a_question() {
    let typed = split("Spoil Fight omega “man o’ war”\u{a0}—trials 10").unwrap();
    assert_eq!(typed, ["Fight", "omega", "man o' war", "--trials", "10"]);
}

#[test]
fn joined_words_split_into_the_same() {
    let words = ["find", "man o' war", "a \"b\" $c's", "", "xl=1..3"].map(String::from);
    assert_eq!(split(&join(&words)).unwrap(), words);
}

#[test]
fn a_path_keeps_its_backslashes_and_an_escape_does_not() {
    let words = split(r#"check claims\new.csv "..\a b\c" 'a\b' o\'\ war a\\b"#).unwrap();
    assert_eq!(words, ["check", r"claims\new.csv", r"..\a b\c", r"a\b", "o' war", r"a\b"]);
}
