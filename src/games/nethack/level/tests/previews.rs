//! Skipping a level after its preview must never lose anything.

use super::{PLAIN, Situation, builder, ordinary};
use crate::games::nethack::{Edition, World};
use crate::model::{Game, Place, Thing, Wants};
use crate::random::{Dice, Seed};
use enumset::EnumSet;

/// Exact: the same dice make the level with and without a preview.
#[test]
fn a_previewed_level_holds_just_what_it_would_have() {
    let names =
        ["potion of water", "magic whistle", "wand of fire", "spellbook of light", "long sword"];
    for (edition, depth, xl) in
        [(Edition::NetHack, 3, 1), (Edition::NetHack, 20, 14), (Edition::SlashEm, 28, 14)]
    {
        for places in [Place::Floor | Place::Container | Place::Shop, Place::ON_LEVEL] {
            let catalog = &World::of(edition).catalog().clone();
            let mut wants = Wants::nothing(catalog);
            for name in names {
                wants.add_object(catalog.object(name).unwrap(), places, EnumSet::all());
            }
            let setting = ordinary(edition, &wants, depth, xl);
            let (mut builder, mut skipped, mut found) = (builder(&setting), 0, 0);
            for trial in 0..10_000 {
                // A level that might hold the portal to Fort Ludios is never skipped.
                let [whole, previewed] = [true, false].map(|offers_ludios| {
                    builder.dice = Dice::stream(Seed(2), trial);
                    builder.begin_game();
                    builder.make(&setting, Situation { offers_ludios, ..PLAIN });
                    let is_wanted = |thing: &&Thing| matches!(**thing, Thing::Object(item, at) if wants.item(item, at));
                    builder.maker.made.iter().filter(is_wanted).copied().collect::<Vec<_>>()
                });
                assert_eq!(previewed, whole, "{edition:?} at depth {depth}, trial {trial}");
                skipped += u32::from(builder.doors == 0);
                found += u32::from(!whole.is_empty());
            }
            assert!(skipped > 3_000 && found > 300, "{skipped} skipped, {found} with a find");
        }
    }
}
