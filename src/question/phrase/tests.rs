use super::*;
use crate::games::GameName;
use crate::model::{Buc, Catalog, Item, Place, Thing};
use crate::random::{Dice, Seed};
use strum::VariantArray;

fn lexicon(game: GameName) -> Lexicon {
    Lexicon::new(game.game().catalog())
}

/// Every name of a game, with its prefix and a thing that it must count.
fn names(catalog: &Catalog) -> Vec<(&'static str, String, Thing)> {
    let object = |id| Thing::Object(Item::plain(id), Place::Floor);
    let mut names = Vec::new();
    let mut add = |prefix, name: &str, thing| names.push((prefix, name.to_owned(), thing));
    for (id, kind) in catalog.objects.iter() {
        add("object", &kind.name, object(id));
        add("class", &catalog.classes[kind.class].name, object(id));
    }
    catalog.artifacts.iter().for_each(|(_, one)| add("artifact", &one.name, object(one.base)));
    catalog.monsters.iter().for_each(|(id, one)| add("monster", &one.name, Thing::monster(id)));
    catalog.traps.iter().for_each(|(id, name)| add("trap", name, Thing::Trap(id)));
    catalog.features.iter().for_each(|(id, name)| add("feature", name, Thing::feature(id)));
    catalog.rooms.iter().for_each(|(id, one)| add("room", &one.name, Thing::room(id)));
    catalog.branches.iter().for_each(|(id, name)| add("branch", name, Thing::Entrance(id)));
    for (id, level) in catalog.levels.iter() {
        for name in [&level.slug, &level.title, level.family()] {
            add("level", name, Thing::Level(id));
        }
    }
    names
}

/// English plurals, written apart from the stemming that must undo them.
fn plural(name: &str) -> String {
    if let Some(at) = name.find(" of ").or(name.find(" (")) {
        return plural(&name[..at]) + &name[at..];
    }
    let irregular = [
        ("human", "humans"),
        ("shaman", "shamans"),
        ("man", "men"),
        ("tooth", "teeth"),
        ("knife", "knives"),
        ("staff", "staves"),
        ("lf", "lves"),
        ("rf", "rves"),
        ("eaf", "eaves"),
        ("ief", "ieves"),
        ("vortex", "vortices"),
        ("fungus", "fungi"),
        ("culus", "culi"),
        ("cubus", "cubi"),
        ("mumak", "mumakil"),
        ("ey", "eys"),
        ("ay", "ays"),
        ("y", "ies"),
        ("ch", "ches"),
        ("sh", "shes"),
        ("ss", "sses"),
        ("x", "xes"),
        ("s", "s"),
    ];
    let changed = |(one, many)| Some(format!("{}{many}", name.strip_suffix(one)?));
    irregular.into_iter().find_map(changed).unwrap_or(format!("{name}s"))
}

#[test]
fn every_name_of_every_game_resolves_in_any_case_and_number() {
    let mut failures = Vec::new();
    for &game in GameName::VARIANTS {
        let lexicon = lexicon(game);
        let counts = |text: &str, thing: &Thing| {
            let phrase = lexicon.phrase(text)?;
            let counts = phrase.targets[0].members(&lexicon.catalog).contains(thing);
            counts.then_some(()).ok_or(format!("it is read as {phrase:?}"))
        };
        for (prefix, name, thing) in names(&lexicon.catalog) {
            let mut texts =
                vec![format!("{prefix}:{name}"), format!("{prefix}:{}", name.to_uppercase())];
            if ["object", "class", "monster", "trap", "feature", "room"].contains(&prefix) {
                texts.push(format!("2 {prefix}:{}", plural(&name)));
            }
            if prefix == "object" {
                texts.extend([name.clone(), format!("a {name}"), format!("3 {}", plural(&name))]);
            }
            let wrong = texts.iter().filter_map(|text| Some((text, counts(text, &thing).err()?)));
            failures.extend(wrong.map(|(text, why)| format!("{game}: `{text}`: {why}")));
            // Alone, a name may lose to another reading, but it is never unknown.
            match lexicon.phrase(&name) {
                Err(why) if !why.contains("could be") => failures.push(format!("{game}: {why}")),
                _ => {}
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn every_alias_means_its_phrase() {
    let mut failures = Vec::new();
    for &game in GameName::VARIANTS {
        let lexicon = lexicon(game);
        for alias in &lexicon.catalog.aliases {
            // SLASH'EM shares NetHack's aliases, and an object of its own beats them.
            if lexicon.catalog.object(&alias.short).is_none()
                && lexicon.phrase(&alias.short.to_lowercase()) != lexicon.phrase(&alias.phrase)
            {
                failures.push(format!("{game}: {alias:?}"));
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn players_words_mean_what_players_mean() {
    let lexicon = lexicon(GameName::NetHack);
    for (typed, meant) in [
        ("Holy Water", "blessed potion of water"),
        ("potions of holy water", "blessed potion of water"),
        ("scare monster", "scroll of scare monster"),
        ("blessed +2 GDSM", "+2 blessed gray dragon scale mail"),
        ("a pair of speed boots", "speed boots"),
        ("two handed sword", "1 two-handed sword"),
        ("two two handed swords", "2 two-handed sword"),
        ("at least three BoH", "3 bag of holding"),
        ("3 or more wands", "3 class:wand"),
        ("land mine", "object:land mine"),
        ("rock", "object:rock"),
        ("Big Room", "level:bigroom"),
        ("Minetown", "level:minetown"),
        ("tool shop", "room:hardware store"),
        (
            "quality apparel and accessories and altar",
            "(room:quality apparel and accessories) and altar",
        ),
        ("no altar and sink or throne", "((no altar) and sink) or throne"),
    ] {
        assert_eq!(lexicon.phrase(typed), Ok(lexicon.phrase(meant).unwrap()), "{typed}");
    }
    let Target::Objects(mail) = lexicon.phrase("cursed -1 GDSM").unwrap().targets[0] else {
        panic!()
    };
    assert_eq!((mail.details.buc, mail.details.plus()), (Some(Buc::Cursed), Some(-1)));
}

#[test]
fn a_mistake_says_what_to_write() {
    let lexicon = lexicon(GameName::NetHack);
    let deep = |depth| format!("{}altar{}", "(".repeat(depth), ")".repeat(depth));
    let long = |length| format!("{:length$}", "altar");
    assert!(lexicon.phrase(&deep(32)).is_ok() && lexicon.phrase(&long(1000)).is_ok());
    for (typed, advice) in [
        ("holy watr", "did you mean `holy water`?"),
        ("xyzzyq", "`spoil list` has the names"),
        ("oracle", "`monster:Oracle` or `level:oracle`"),
        ("identify", "`scroll of identify` or `spellbook of identify`"),
        ("blessed altar", "character 9, only an object can be blessed"),
        ("cursed holy water", "already says"),
        ("blessed greased +2 GDSM", "being greased is not modelled"),
        ("altar magic lamp", "join two things with `and` or `or`"),
        ("wand of wishing (0:3)", "`+3 wand`"),
        ("(altar or sink", "a `)` is missing"),
        ("altar)", "character 6, this `)` has no `(`"),
        ("altar and", "the name of a thing is missing"),
        ("0 altar", "write `no`"),
        ("+200 dagger", "-128 to +127"),
        (" ", "is empty"),
        (&deep(33), "limit of 32"),
        (&("no ".repeat(33) + "altar"), "limit of 32"),
        (&long(1001), "limit of 1,000"),
    ] {
        let problem = lexicon.phrase(typed).unwrap_err();
        assert!(problem.contains(advice), "{typed}: {problem}");
    }
}

const NAMES: [&str; 3] = ["altar", "sink", "wand"];

/// A random phrase, and whether it holds of these counts: the grammar's meaning by brute force.
fn random_phrase(dice: &mut Dice, counts: [u32; 3], depth: u32) -> (String, bool) {
    let (choice, at, least) = (dice.below(4), dice.below(3) as usize, dice.die(3) as u32);
    if depth == 0 || choice == 0 {
        return (format!("{least} {}", NAMES[at]), counts[at] >= least);
    }
    let [(a, x), (b, y), (c, z)] = [(); 3].map(|()| random_phrase(dice, counts, depth - 1));
    match choice {
        1 => (format!("(no {a} and {b})"), !x && y),
        2 => (format!("({a} or {b} and {c})"), x || y && z),
        _ => (format!("no ({a} or {b})"), !(x || y)),
    }
}

#[test]
fn the_evaluator_agrees_with_brute_force() {
    let (lexicon, dice) = (lexicon(GameName::NetHack), &mut Dice::stream(Seed(1), 0));
    let targets = NAMES.map(|name| lexicon.phrase(name).unwrap().targets.remove(0));
    for _ in 0..2000 {
        let counts = [(); 3].map(|()| dice.below(4) as u32);
        let (text, holds) = random_phrase(dice, counts, 3);
        let phrase = lexicon.phrase(&text).unwrap();
        let count = |target| counts[targets.iter().position(|known| known == target).unwrap()];
        let counts: Vec<_> = phrase.targets.iter().map(count).collect();
        assert_eq!(phrase.number(&counts) > 0, holds, "{text} with {counts:?}");
    }
}
