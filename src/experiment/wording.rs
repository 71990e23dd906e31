//! One thing in words, as the game itself would write it.

use crate::model::{Attitude, Buc, Catalog, Filling, God, Item, Notation, Thing};
use crate::question::ORDINARY;

/// `blessed +2 dagger`, `wand of striking (0:6)`, `peaceful dwarf`. What is usual goes unsaid:
/// `uncursed`, `+0` and `hostile`.
pub fn in_words(catalog: &Catalog, thing: &Thing, name: &str) -> String {
    let words = match *thing {
        Thing::Object(item, _) => return object(catalog, item),
        Thing::Monster(_, Some(Attitude::Hostile)) => String::new(),
        _ => details(catalog, thing),
    };
    format!("{words} {name}").trim_start().to_owned()
}

/// A level's slug in a title: `an ordinary level`, `the rat level`, `the level oracle`.
pub fn level_in_words(slug: &str) -> String {
    match slug.strip_suffix("-level") {
        Some(name) => format!("the {name} level"),
        None if slug == ORDINARY => "an ordinary level".to_owned(),
        None => format!("the level {slug}"),
    }
}

/// What is known of a thing besides its kind, status and enchantment, with spaces between.
pub fn details(catalog: &Catalog, thing: &Thing) -> String {
    let words: Vec<_> = match *thing {
        Thing::Object(item, _) => {
            let qualities = item.particulars.qualities().iter().map(|it| it.to_string());
            qualities.chain(filling(catalog, item).map(|it| format!("of {it}"))).collect()
        }
        Thing::Monster(_, attitude) => attitude.iter().map(ToString::to_string).collect(),
        Thing::Feature(_, gods) | Thing::Room(_, gods) => {
            (gods - God::CoAligned - God::CrossAligned).iter().map(|it| it.to_string()).collect()
        }
        Thing::Trap(_) | Thing::Level(_) | Thing::Entrance(_) => Vec::new(),
    };
    words.join(" ")
}

fn filling(catalog: &Catalog, item: Item) -> Option<&str> {
    match item.particulars.filling() {
        Filling::Species(species) => Some(&catalog.monsters[species].name),
        Filling::Spinach => Some("spinach"),
        _ => None,
    }
}

fn object(catalog: &Catalog, item: Item) -> String {
    let (vocabulary, kind) = (&catalog.vocabulary, &catalog.objects[item.object]);
    let is_rogue = vocabulary.notation == Notation::Rogue;
    let mut words: Vec<_> =
        (item.buc != Buc::Uncursed).then(|| item.buc.to_string()).into_iter().collect();
    words.extend(item.particulars.qualities().iter().map(|quality| quality.to_string()));
    if item.enchantment != 0 {
        let has_two = is_rogue && catalog.classes[kind.class].name == "weapon";
        words.push(format!("{:+}{}", item.enchantment, if has_two { ",+0" } else { "" }));
    }
    let name = item.artifact.map_or(&kind.name, |id| &catalog.artifacts[id].name);
    words.push(match (filling(catalog, item), &**name) {
        (None, _) => name.clone(),
        (Some(of @ "spinach"), _) => format!("{name} of {of}"),
        (Some(of), "tin") => format!("tin of {of} meat"),
        (Some(of), "corpse" | "egg") => format!("{of} {name}"),
        (Some(of), _) => format!("{name} of {}", catalog.one(of)),
    });
    match item.charges {
        0 => {}
        charges if is_rogue => words.push(format!("[{charges} charges]")),
        charges => words.push(format!("(0:{charges})")),
    }
    words.join(" ")
}
