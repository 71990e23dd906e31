//! Matching a word as a user typed it, and suggesting what was meant.

/// A name without its letter case, spaces or punctuation.
pub fn squash(name: &str) -> String {
    name.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// The option that `text` names, however it is spaced or capitalised.
pub fn named<'n, T>(
    text: &str,
    mut options: impl Iterator<Item = (&'n str, T)> + Clone,
) -> Option<(&'n str, T)> {
    options.clone().find(|option| option.0 == text).or_else(|| {
        let squashed = Some(squash(text)).filter(|squashed| !squashed.is_empty())?;
        options.find(|option| squash(option.0) == squashed)
    })
}

/// ``; did you mean `a` or `b`?`` for the names nearest to `text`, or nothing if none is near.
pub fn suggestion<'n>(text: &str, names: impl IntoIterator<Item = &'n str>) -> String {
    /// Any less alike, and a suggestion is noise.
    const FAINTEST: f64 = 0.6;
    let text: String = squash(text).chars().take(60).collect();
    let likeness = |name: &str| {
        let name = squash(name);
        let is_part =
            text.len() > 3 && name.contains(&text) || text.len() > 2 && name.starts_with(&text);
        strsim::normalized_damerau_levenshtein(&text, &name) + if is_part { 0.3 } else { 0.0 }
    };
    let mut ranked: Vec<_> = names.into_iter().map(|name| (likeness(name), name)).collect();
    ranked.retain(|entry| entry.0 >= FAINTEST);
    ranked.sort_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(b.1)));
    ranked.dedup_by_key(|entry| squash(entry.1));
    let Some(&(best, _)) = ranked.first() else { return String::new() };
    let near = ranked.iter().take(3).filter(|entry| entry.0 >= best - 0.05);
    let near: Vec<_> = near.map(|entry| format!("`{}`", entry.1)).collect();
    format!("; did you mean {}?", near.join(" or "))
}

/// `a long sword`, `an orc`, `speed boots`. [`Catalog::one`](super::Catalog::one) also knows names
/// that take `the` or nothing.
pub fn indefinite(name: &str) -> String {
    const UNCOUNTED: &str = "armor boots food gauntlets gloves lenses mail scales shoes";
    let last = name.split(" of ").next().and_then(|head| head.rsplit(' ').next());
    let lower = name.to_lowercase();
    let starts_with_vowel = lower.starts_with(['a', 'e', 'i', 'o', 'u'])
        && !["eu", "unic"].iter().any(|start| lower.starts_with(start));
    match () {
        () if UNCOUNTED.split(' ').any(|word| Some(word) == last) => name.to_owned(),
        () if starts_with_vowel => format!("an {name}"),
        () => format!("a {name}"),
    }
}

/// A user's text, cut short enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    let mut letters = text.chars().map(|letter| if letter.is_control() { ' ' } else { letter });
    let start: String = letters.by_ref().take(80).collect();
    if letters.next().is_some() { start + "…" } else { start }
}

/// A whole number, also as a spreadsheet saves one: `+2`, `−3`, `5.0`, `5,00`, `1.2E+01`.
pub fn whole_number(text: &str) -> Option<i32> {
    let text = text.trim().replace(['−', '–'], "-");
    if text.contains(['e', 'E']) {
        return text.replace(',', ".").parse::<f64>().ok()?.to_string().parse().ok();
    }
    let (whole, decimals) = text.split_once(['.', ',']).unwrap_or((&text, ""));
    // Three zeros may be a thousand.
    whole.parse().ok().filter(|_| ["", "0", "00"].contains(&decimals))
}

#[test]
fn a_whole_number_may_be_spelled_as_spreadsheets_do() {
    let read = ["+2", "−3", "5.0", "5,00", "1,000", "2.5", ""].map(whole_number);
    assert_eq!(read, [Some(2), Some(-3), Some(5), Some(5), None, None, None]);
    let read = ["1.2E+01", "-2e0", "1.25e1", "1e99", "none"].map(whole_number);
    assert_eq!(read, [Some(12), Some(-2), None, None, None]);
}

#[test]
fn the_nearest_name_is_suggested() {
    assert_eq!(suggestion("orcale", ["castle", "oracle"]), "; did you mean `oracle`?");
    assert_eq!(suggestion("str", ["monster", "strength"]), "; did you mean `strength`?");
    assert_eq!(suggestion("xyzzy", ["castle", "oracle"]), "");
}
