//! The data files of levels.

use super::super::special::Library;
use crate::games::data::DataFile;
use crate::games::nethack::{Edition, World};
use crate::games::sampler::rows;
use strum::VariantArray;

#[test]
fn every_level_has_a_description_or_rules_and_can_be_made() {
    for (&edition, game) in Edition::VARIANTS.iter().zip(["nethack", "slashem"]) {
        let lore = &World::of(edition).lore;
        for (id, level) in lore.dungeon.levels.iter() {
            let described = lore.library.load(lore, id).unwrap_or_else(|error| panic!("{error}"));
            let by_rules =
                ["ordinary", "rogue-level", "doom-maze", "gehennom-maze"].contains(&&*level.slug);
            assert_eq!(described.is_none(), by_rules, "{}", level.slug);
            let census = crate::ask(&format!(
                "census {game} --level {} --xl 30 --trials 30 --format csv",
                level.slug
            ));
            assert!(
                rows(&census.unwrap()).iter().any(|row| row["kind"] == "total"),
                "{}",
                level.slug
            );
        }
    }
}

#[test]
fn a_mistake_names_its_file_and_line() {
    let lore = &World::of(Edition::NetHack).lore;
    let problem = |line: &str| {
        let text = format!("\n[castle]\n[[castle.area]]\nfloor = 3\n{line}\n").leak();
        let library = Library::of([DataFile { path: "castle.toml", text }], &lore.dungeon);
        library.load(lore, lore.dungeon.level("castle").unwrap()).err().unwrap().to_string()
    };
    assert_eq!(
        problem(r#"monsters = [{ name = "soldat" }]"#),
        "castle.toml:5: there is no monster `soldat`"
    );
    assert_eq!(problem(r#"traps = [{ name = "moat" }]"#), "castle.toml:5: there is no trap `moat`");
    assert!(
        problem(r#"traps = [{ count = 4, at = "own" }]"#)
            .starts_with("castle.toml:5: there are too few")
    );
    assert!(
        problem("objects = [{ colour = 1 }]").starts_with("castle.toml:5: unknown field `colour`")
    );
}
