//! The data files: all that is built in can be read, and a mistake names its file and line.

use super::{Unheard, amended, edited, everything, one_level};
use crate::games::nethack::Version;
use crate::games::nethack::data::{Class, Species};
use crate::games::nethack::map::Terrain;
use crate::games::tests::player::Player;
use crate::model::{Buc, Game, HeroWords, Names, Xl};
use crate::question::phrase::Lexicon;
use crate::random::{Dice, Seed};
use strum::VariantArray;

#[test]
fn every_level_has_a_description_or_rules_and_can_be_made() {
    for data in Version::VARIANTS.iter().map(|version| version.data()) {
        for (id, level) in data.dungeon.levels.iter() {
            let slug = &level.slug;
            let described =
                data.special_levels.get(&data, id).unwrap_or_else(|error| panic!("{error}"));
            assert_eq!(described.is_none(), level.made.is_some(), "{slug}");
            let altar = data.about.feature(Terrain::Altar);
            assert!(described.is_none_or(|it| it.states_its_gods(altar)), "{slug}");
            let hero = HeroWords { xl: Some(Xl::Fixed(30)), ..HeroWords::default() };
            let generator =
                data.clone().explore(&one_level(&data, slug, None), &hero, &everything(&data));
            generator.unwrap().run(&mut Dice::stream(Seed(1), 0), 30, &mut Unheard);
        }
    }
}

/// These are what a question would otherwise pass over in silence, as in `fight all`.
#[test]
fn no_version_has_a_row_too_few_or_a_row_for_nothing() {
    for data in Version::VARIANTS.iter().map(|version| version.data()) {
        let (own, title) = (data.layers.0.last().unwrap(), data.title());
        let rows = |name| own.file(name).unwrap().map_or(Vec::new(), |it| it.fields().to_vec());
        for (name, row) in rows("kinds.csv") {
            let is_known = data.object(&name).is_some() || data.artifact_named(&name).is_ok();
            assert!(is_known || row.field("remove").is_some(), "{title}: kinds.csv: {name}");
        }
        if data.about.models("fight") {
            let melee = data.melee_data().unwrap();
            for (id, Species { name, .. }) in data.species.iter() {
                assert!(melee.combatants[id].is_some(), "{title}: attacks.csv lacks {name}");
            }
            for id in data.objects_of(Class::Weapon) {
                let name = &data.objects[id].name;
                assert!(melee.weapons[id].is_some(), "{title}: weapons.csv lacks {name}");
            }
        }
    }
}

#[test]
fn no_action_panics_at_the_ends_of_its_keys() {
    for version in Version::VARIANTS {
        assert!(Player::new(version.data()).run_extremes() > 50);
    }
}

#[test]
fn players_words_name_things_in_every_version() {
    for catalog in Version::VARIANTS.iter().map(|version| version.data().catalog.clone()) {
        let lexicon = Lexicon::new(&catalog);
        let name = |phrase| &*catalog.objects[lexicon.object(phrase).unwrap().object].name;
        assert_eq!(
            ["GDSM", "boh", "water"].map(name),
            ["gray dragon scale mail", "bag of holding", "potion of water"]
        );
        assert_eq!(lexicon.object("unholy water").unwrap().details.buc, Some(Buc::Cursed));
    }
}

#[test]
fn a_mistake_in_a_level_names_its_file_and_line() {
    for (line, problem) in [
        (r#"monsters = [{ name = "soldat" }]"#, "there is no monster `soldat`"),
        (r#"traps = [{ name = "moat" }]"#, "`moat`"),
        (r#"traps = [{ count = 4, at = "own" }]"#, "there are too few"),
        ("objects = [{ colour = 1 }]", "`colour`"),
    ] {
        let text = format!("\n[castle]\n[castle.area.new]\nfloor = 3\n{line}\n");
        let data = amended(Version::NetHack343, &[("levels/doom.toml", &text)]).unwrap();
        let castle = data.special_levels.get(&data, data.dungeon.level("castle").unwrap());
        let error = castle.err().unwrap().to_string();
        assert!(
            error.starts_with("variant/levels/doom.toml:5: ") && error.contains(problem),
            "{error}"
        );
    }
}

#[test]
fn a_mistake_in_a_table_or_a_rule_names_its_file_and_line() {
    for (file, old, new, problem) in [
        ("rules.toml", r#"altar = "1/60""#, r#"altar = "60/1""#, "60/1"),
        ("rules.toml", r#"kin = "thinned""#, r#"kin = "thin""#, "usurped"),
        ("rooms.toml", r#"room = "zoo""#, r#"room = "zo""#, "zoo"),
        ("objects.csv", "magic lamp,tool", "magic lamp,toy", "toy"),
        ("monsters.csv", "jackal,d,", "jackal,d,,", "cells"),
        ("kits.toml", "elven dagger", "elfin dagger", "elven dagger"),
    ] {
        let (data, line) = edited(Version::NetHack343, file, old, new);
        let error = data.err().unwrap().to_string();
        let place = format!("versions/3.4.3/{file}:{line}: ");
        assert!(error.starts_with(&place) && error.contains(problem), "{error}");
    }
}
