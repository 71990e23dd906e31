//! Skipping a level after its preview must never lose anything.

use super::{PLAIN, hero, ordinary};
use crate::games::nethack::Version;
use crate::games::nethack::level::{Builder, PreparedLevels};
use crate::games::nethack::shortcuts::Hopes;
use crate::model::{Place, Wants};
use crate::random::{Dice, Seed};
use enumset::EnumSet;

/// Exact: the same dice make each level with and without a preview.
#[test]
fn a_level_that_would_be_skipped_holds_nothing_that_is_wanted() {
    let names =
        ["potion of water", "magic whistle", "wand of fire", "spellbook of light", "long sword"];
    for (version, depth, xl) in [
        (Version::NetHack343, 3, 1),
        (Version::NetHack343, 20, 14),
        (Version::NetHack367, 2, 1),
        (Version::SlashEm, 28, 14),
    ] {
        // Deeper down a door can be a mimic, whose drop no preview could foresee.
        let widest = if depth < 9 { Place::ON_LEVEL | Place::Drops } else { Place::ON_LEVEL };
        for places in [Place::Floor | Place::Container | Place::Shop, widest] {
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
                let mut play = |is_narrowed: bool| {
                    builder.map.dice = Dice::stream(Seed(2), trial);
                    builder.maker.begin_game();
                    builder.begin_level(level, PLAIN);
                    builder.maker.is_replaying = true;
                    let rolls = builder.pre_rolls(samplers);
                    let hopes =
                        if is_narrowed { builder.preview(samplers, &rolls) } else { Hopes::ALL };
                    builder.stages(samplers, &rolls, hopes)
                };
                let is_skipped = !play(true);
                play(false);
                let has_any = builder.maker.made.iter().any(|thing| wants.includes(thing));
                assert!(!(is_skipped && has_any), "{version:?} at depth {depth}, trial {trial}");
                skipped += u32::from(is_skipped);
                found += u32::from(has_any);
            }
            assert!(skipped > 3_000 && found > 300, "{skipped} skipped, {found} with a find");
        }
    }
}
