use super::{at, games, items, nethack, odds, odds_for};
use crate::games::data::data_file;
use crate::games::nethack::Version;
use crate::games::nethack::data::{Class, ObjectFlag};
use crate::games::nethack::rules::Maker;
use crate::games::nethack::shortcuts::SiftedOdds;
use crate::games::tests::figures::Frequencies;
use crate::model::{Buc, Place, Wants};
use std::collections::{BTreeMap, BTreeSet};
use strum::VariantArray;

/// The real game's counts, by measure and container.
fn real_containers() -> BTreeMap<(String, String), Frequencies> {
    let mut real = BTreeMap::<_, Frequencies>::new();
    let read = data_file!("nethack/tests/counts/containers.csv").csv(
        |(measure, container, value, hits): (String, String, u8, u64)| {
            real.entry((measure, container)).or_default().add(value, hits);
            Ok(())
        },
    );
    read.unwrap();
    real
}

/// The stacks in a new container, before or after they merge.
fn stacks_in(container: &str, merged: bool) -> Frequencies {
    let odds = odds(&nethack(), at(14), 1);
    let data = &odds.rules.data;
    let container = data.object_named(container).unwrap();
    // These differ by a species, which is not modelled.
    let tin = data.object_named("tin").unwrap();
    games(&odds, 100_000, |maker| {
        maker.object(container, Place::Floor, false);
        let inside = items(&maker.made).filter(|row| row.1 == Place::Container).enumerate();
        let stacks = inside.map(|(index, (item, _))| {
            let merges =
                merged && data.objects[item.object].is(ObjectFlag::Stacks) && item.object != tin;
            (item.object, item.buc, Some(index).filter(|_| !merges))
        });
        stacks.collect::<BTreeSet<_>>().len()
    })
    .collect()
}

#[test]
fn containers_hold_as_many_stacks_as_the_real_ones() {
    let real = real_containers();
    assert_eq!(real.len(), 11);
    for ((measure, container), theirs) in &real {
        let ours = stacks_in(container, measure == "items");
        assert_eq!(ours.differences(theirs), [""; 0], "{measure} per {container}");
    }
}

#[test]
fn a_chest_whose_stacks_never_merge_is_caught() {
    let real = &real_containers()[&("items".to_owned(), "chest".to_owned())];
    assert_ne!(stacks_in("chest", false).differences(real), [""; 0]);
}

#[test]
fn sifting_out_the_unwanted_keeps_the_joint_odds_of_the_rest() {
    for version in Version::VARIANTS {
        let data = &version.data();
        let wanted = ["potion of water", "loadstone", "wand of fire", "spellbook of knock"];
        let wanted = wanted.map(|name| data.object_named(name).unwrap());
        let mut wants = Wants::nothing(&data.catalog);
        for object in wanted {
            wants.add_object(object, Place::Floor | Place::Container, enumset::EnumSet::all());
        }
        let [chest, statue] = ["chest", "statue"].map(|name| data.object_named(name).unwrap());
        let sample = |odds: &SiftedOdds| -> Frequencies {
            let level = |maker: &mut Maker| {
                (0..6).for_each(|_| maker.random_object(Place::Floor));
                maker.object(chest, Place::Floor, true);
                maker.object(statue, Place::Floor, true);
                let found = items(&maker.made).filter(|row| wanted.contains(&row.0.object));
                format!("{:?}", found.map(|row| (row.0.object, row.1)).collect::<BTreeSet<_>>())
            };
            games(odds, 150_000, level).collect()
        };
        let sifted = sample(&odds_for(data, at(20), 1, &wants));
        assert_eq!(sifted.differences(&sample(&odds(&version.data(), at(20), 1))), [""; 0]);
    }
}

#[test]
fn a_game_makes_an_artifact_once_unless_it_is_unmade() {
    let odds = odds(&nethack(), at(10), 1);
    let saber = odds.rules.data.object_named("silver saber").unwrap();
    let artifacts = |maker: &mut Maker| {
        (0..1000).for_each(|_| maker.object(saber, Place::Floor, true));
        items(&maker.made).filter(|row| row.0.artifact.is_some()).count()
    };
    let twice = games(&odds, 3, |maker| {
        let start = maker.now();
        let first = artifacts(maker);
        maker.rewind(start);
        (first, artifacts(maker))
    });
    assert_eq!(twice.collect::<Vec<_>>(), [(2, 2); 3], "Grayswandir and Werebane");
}

#[test]
fn the_best_gems_appear_only_deep_down() {
    let kinds = |depth| {
        let odds = odds(&nethack(), at(depth), 1);
        let gems = games(&odds, 20_000, |maker| maker.kind_of_class(Class::Gem));
        gems.filter(|&gem| odds.rules.data.objects[gem].gem_from.is_some())
            .collect::<BTreeSet<_>>()
            .len()
    };
    assert_eq!([1, 3, 26, 27].map(kinds), [13, 14, 21, 22]);
}

#[test]
fn a_potion_is_blessed_one_time_in_eight_and_cursed_as_often() {
    let odds = odds(&nethack(), at(1), 1);
    let ours: Frequencies = games(&odds, 100_000, |maker| {
        let kind = maker.kind_of_class(Class::Potion);
        maker.roll(kind, false).buc
    })
    .collect();
    let mut exact = Frequencies::default();
    for (buc, eighths) in [(Buc::Blessed, 1), (Buc::Uncursed, 6), (Buc::Cursed, 1)] {
        exact.add(buc, eighths * 10_000_000);
    }
    assert_eq!(ours.differences(&exact), [""; 0]);
}
