use super::scope::Expected;
use super::*;
use crate::games::GameName;
use crate::model::spelling::squash;
use crate::model::{Alias, Catalog, Item, Place, Thing};
use crate::random::{Dice, Seed};
use std::collections::BTreeSet;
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
    for (id, one) in catalog.artifacts.iter() {
        let item = Item { artifact: Some(id), ..Item::plain(one.base) };
        add("artifact", &one.name, Thing::Object(item, Place::Floor));
    }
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
            let counts = phrase.targets[0].examples(&lexicon.catalog).contains(thing);
            counts.then_some(()).ok_or(format!("it is read as {phrase:?}"))
        };
        for (prefix, name, thing) in names(&lexicon.catalog) {
            let mut texts =
                vec![format!("{prefix}:{name}"), format!("{prefix}:{}", name.to_uppercase())];
            if ["object", "class", "monster", "trap", "feature", "room"].contains(&prefix) {
                texts.push(format!("2 {prefix}:{}", plural(&name)));
            }
            if prefix == "object" {
                let is_trap =
                    lexicon.catalog.traps.iter().any(|trap| squash(trap.1) == squash(&name));
                let bare = [name.clone(), format!("a {name}"), format!("3 {}", plural(&name))];
                texts.extend(bare.into_iter().filter(|_| !is_trap));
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

/// What a phrase counts, in a form that does not depend on how it was put.
fn meaning(lexicon: &Lexicon, text: &str) -> Result<String, String> {
    fn alternatives(logic: &Logic, targets: &[Target], catalog: &Catalog) -> BTreeSet<String> {
        let each = |logic| alternatives(logic, targets, catalog);
        match logic {
            Logic::AtLeast(1, at) => {
                let described = Target { members: Vec::new(), ..targets[*at].clone() };
                let examples = targets[*at].examples(catalog);
                examples.iter().map(|thing| format!("{thing:?} {described:?}")).collect()
            }
            Logic::AtLeast(least, at) => {
                [format!("{least} {:?}", alternatives(&Logic::AtLeast(1, *at), targets, catalog))]
                    .into()
            }
            Logic::No(inner) => [format!("no {:?}", each(inner))].into(),
            Logic::All(parts) => {
                [format!("{:?}", parts.iter().map(each).collect::<Vec<_>>())].into()
            }
            Logic::Any(parts) => parts.iter().flat_map(each).collect(),
        }
    }
    let Phrase { logic, targets, .. } = lexicon.phrase(text)?;
    Ok(format!("{:?}", alternatives(&logic, &targets, &lexicon.catalog)))
}

/// How a phrase was read, for the message of a test that fails.
fn reading(lexicon: &Lexicon, text: &str) -> String {
    lexicon.phrase(text).map_or_else(
        |problem| problem,
        |phrase| {
            let names: Vec<_> =
                phrase.targets.iter().map(|it| it.listed(&lexicon.catalog)).collect();
            format!("{:?} of {names:?}", phrase.logic)
        },
    )
}

#[test]
fn every_alias_means_its_phrase() {
    let mut failures = Vec::new();
    for &game in GameName::VARIANTS {
        let lexicon = lexicon(game);
        for Alias { short, phrase } in &lexicon.catalog.aliases {
            // A variant inherits aliases of things that it lacks, and an object of its own beats them.
            let meant = meaning(&lexicon, phrase);
            let is_moot =
                meant.is_err() && game != GameName::NetHack && lexicon.catalog.branches.len() > 1;
            let is_own = lexicon.catalog.object(short).is_some();
            if !is_moot
                && !is_own
                && (meant.is_err() || meaning(&lexicon, &short.to_lowercase()) != meant)
            {
                failures.push(format!("{game}: {short}: {}", reading(&lexicon, short)));
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn players_words_mean_what_players_mean() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/phrases.txt");
    let (examples, mut failures) = (std::fs::read_to_string(path).unwrap(), Vec::new());
    let mut lexicons = Vec::new();
    for line in examples.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let Some((all_typed, meant)) = line.split_once(" => ") else {
            let games =
                line.strip_prefix("in ").expect("a line names games or has `=>`").split(' ');
            lexicons = games.map(|game| (game, lexicon(game.parse().unwrap()))).collect();
            continue;
        };
        for (game, lexicon) in &lexicons {
            for typed in all_typed.split(" | ") {
                let is_right = match (meaning(lexicon, typed), meant.strip_prefix("refused:")) {
                    (Err(problem), Some(advice)) => problem.contains(advice.trim()),
                    (read, _) => read.is_ok() && read == meaning(lexicon, meant),
                };
                if !is_right {
                    failures.push(format!("{game}: {typed}: {}", reading(lexicon, typed)));
                }
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn a_name_of_the_later_version_is_not_taken_for_something_else() {
    let [lexicon, later] = [GameName::NetHack, GameName::NetHack36].map(lexicon);
    let known = &lexicon.index().entries;
    let mut names = names(&later.catalog);
    names.retain(|new| known.iter().all(|it| !it.name.eq_ignore_ascii_case(&new.1)));
    assert!(!names.is_empty());
    for (_, name, _) in names {
        let read = logic::phrase(&lexicon, &name, Expected::ANY.trying());
        assert!(read.is_err(), "{name}: {}", reading(&lexicon, &name));
    }
}

#[test]
fn a_mistake_says_what_to_write() {
    let lexicon = lexicon(GameName::NetHack);
    let deep = |depth| format!("{}altar{}", "(".repeat(depth), ")".repeat(depth));
    let long = |length| format!("{:length$}", "altar");
    assert!(lexicon.phrase(&deep(32)).is_ok() && lexicon.phrase(&long(1000)).is_ok());
    for (typed, advice) in [
        ("magic lmap", "did you mean `magic lamp`?"),
        ("xyzzyq", "`spoil list` has the names"),
        ("oracle", "`monster:Oracle` or `level:oracle`"),
        ("identify", "`scroll of identify` or `spellbook of identify`"),
        ("blessed altar", "character 9, only an object can be blessed"),
        ("cursed holy water", "already says"),
        ("rusty long sword", "being rusty is not modelled"),
        ("altar magic lamp", "join two things with `and` or `or`"),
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
