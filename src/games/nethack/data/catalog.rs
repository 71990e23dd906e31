//! The names that questions can use.

use super::rooms::RoomKinds;
use super::{About, Class, RuleNumbers, Things, VibratingSquare};
use crate::games::layers::{Entry, Read};
use crate::games::nethack::dungeon::Dungeon;
use crate::games::nethack::map::Trap;
use crate::model::{Alias, ArtifactKind, Catalog, ClassKind, MonsterKind, ObjectKind};
use strum::VariantArray;

pub fn of(
    about: &About,
    rules: &RuleNumbers,
    things: &Things,
    rooms: &RoomKinds,
    dungeon: &Dungeon,
    aliases: &Entry,
) -> Read<Catalog> {
    let class =
        |&class: &Class| ClassKind { name: class.to_string(), in_total: class != Class::Coin };
    // It is the last kind, so leaving it out moves no other.
    let is_trap = |trap: &&Trap| match rules.maze.vibrating_square {
        VibratingSquare::Unmarked => **trap != Trap::VibratingSquare,
        VibratingSquare::Trap => true,
    };
    let Things { objects, artifacts, species, .. } = things;
    let mut catalog = Catalog {
        classes: Class::VARIANTS.iter().map(class).collect(),
        objects: objects.map(|it| ObjectKind { name: it.name.clone(), class: it.class.id() }),
        artifacts: artifacts.map(|it| ArtifactKind { name: it.name.clone(), base: it.base }),
        monsters: species.map(|it| MonsterKind { name: it.name.clone(), symbol: it.symbol }),
        traps: Trap::VARIANTS.iter().filter(is_trap).map(Trap::to_string).collect(),
        features: about.features.map(ToString::to_string),
        ..Catalog::default()
    };
    for (phrase, row) in aliases.table()? {
        let shorts = row.read(|row| row.needed("shorts")?.text())?;
        let alias = |short: &str| Alias { short: short.to_owned(), phrase: phrase.to_string() };
        catalog.aliases.extend(shorts.split('|').map(alias));
    }
    dungeon.fill(&mut catalog);
    rooms.fill(&mut catalog);
    Ok(catalog)
}
