//! Other words that players use for a key or a flag.

/// A word, and the keys that it stands for. The first that a command has is meant.
const SYNONYMS: [(&str, &[&str]); 23] = [
    ("level", &["xl", "depth"]),
    ("lvl", &["xl", "depth"]),
    ("xlvl", &["xl"]),
    ("exp", &["xl"]),
    ("dlvl", &["depth"]),
    ("str", &["strength"]),
    ("strength", &["str"]),
    ("dex", &["dexterity"]),
    ("dexterity", &["dex"]),
    ("con", &["constitution"]),
    ("constitution", &["con"]),
    ("cha", &["charisma"]),
    ("charisma", &["cha"]),
    ("armorclass", &["ac"]),
    ("armour", &["armor"]),
    ("def", &["defense"]),
    ("defence", &["defense"]),
    ("arm", &["absorption"]),
    ("hitpoints", &["hp"]),
    ("alignment", &["align"]),
    ("sex", &["gender"]),
    ("ring", &["rings"]),
    ("monster", &["defender"]),
];

/// The word itself, and then whatever else it may stand for.
pub fn spellings(word: &str) -> impl Iterator<Item = &str> {
    let others = SYNONYMS.iter().find(|entry| entry.0 == word).map_or(&[][..], |entry| entry.1);
    [word].into_iter().chain(others.iter().copied())
}
