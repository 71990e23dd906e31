//! Skipping a level after its preview must never lose anything.

use super::{PLAIN, hero, ordinary};
use crate::games::nethack::Version;
use crate::games::nethack::level::{Builder, PreparedLevels};
use crate::games::nethack::shortcuts::Prospect;
use crate::model::{Place, Wants};
use crate::random::{Dice, Seed};
use enumset::EnumSet;

/// Exact: each level is previewed, and then made all the same.
#[test]
fn a_level_that_would_be_skipped_holds_nothing_that_is_wanted() {
    let names =
        ["potion of water", "magic whistle", "wand of fire", "spellbook of light", "long sword"];
    for (version, depth, xl) in
        [(Version::NetHack343, 3, 1), (Version::NetHack343, 20, 14), (Version::SlashEm, 28, 14)]
    {
        for places in [Place::Floor | Place::Container | Place::Shop, Place::ON_LEVEL] {
            let data = &version.data();
            let mut wants = Wants::nothing(&data.catalog);
            for name in names {
                wants.add_object(data.object_named(name).unwrap(), places, EnumSet::all());
            }
            let levels = PreparedLevels::new(data, hero(data, xl), &wants);
            let (level, samplers) = ordinary(&levels, depth);
            let mut builder = Builder::new(&mut Dice::stream(Seed(1), 0), level);
            let (mut skipped, mut found) = (0, 0);
            for trial in 0..10_000 {
                builder.maker.begin_game();
                builder.begin_level(level, PLAIN);
                builder.maker.is_replaying = true;
                let (rolls, mut is_skipped) = (builder.pre_rolls(samplers), false);
                builder.stages(samplers, &rolls, |builder, bounds| {
                    is_skipped |= builder.preview(samplers, &rolls, bounds) == Prospect::Nothing;
                    Prospect::Everything
                });
                let has_any = builder.maker.made.iter().any(|thing| wants.includes(thing));
                assert!(!(is_skipped && has_any), "{version:?} at depth {depth}, trial {trial}");
                skipped += u32::from(is_skipped);
                found += u32::from(has_any);
            }
            assert!(skipped > 3_000 && found > 300, "{skipped} skipped, {found} with a find");
        }
    }
}
