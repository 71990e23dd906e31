use super::{at, games, items, nethack, odds, odds_for};
use crate::games::data::data_file;
use crate::games::nethack::Version;
use crate::games::nethack::dungeon::Region;
use crate::games::nethack::rules::{Asker, Birthplace, LevelContext, Maker, Part};
use crate::games::nethack::shortcuts::Relevance;
use crate::games::tests::figures::Count;
use crate::model::{Place, Wants};
use crate::random::{Dice, Seed};
use enumset::EnumSet;
use std::collections::{BTreeMap, BTreeSet};
use strum::VariantArray;

/// Each object that the fixture's monsters carry more or less often than the real ones.
fn differing_packs(xl: u8, depth: u8) -> Vec<String> {
    const TRIALS: u64 = 30_000;
    let mut real = BTreeMap::<_, BTreeMap<_, _>>::new();
    let read = data_file!("nethack/tests/counts/packs.csv").csv(
        |(version, monster, object, hits): (String, String, String, u64)| {
            real.entry((version, monster)).or_default().insert(object, hits);
            Ok(())
        },
    );
    read.unwrap();
    let mut differing = Vec::new();
    for ((version, monster), theirs) in real {
        let version = if version == "nethack" { Version::NetHack343 } else { Version::SlashEm };
        let odds = odds(&version.data(), at(depth), xl);
        let species = odds.rules.data.species_named(&monster).unwrap();
        let mut ours = odds.rules.data.objects.map(|_| 0);
        let packs = games(&odds, TRIALS, |maker| {
            maker.give_birth(species, None, Birthplace::IN_PLAY);
            items(&maker.made).map(|row| row.0.object).collect::<BTreeSet<_>>()
        });
        packs.flatten().for_each(|object| ours[object] += 1);
        for (id, object) in odds.rules.data.objects.iter() {
            let real = Count { hits: theirs.get(&object.name).copied().unwrap_or(0), trials: 6000 };
            if !real.agrees_with(Count { hits: ours[id], trials: TRIALS }) {
                differing.push(format!("{monster}: {}", object.name));
            }
        }
    }
    differing
}

#[test]
fn monsters_carry_what_the_real_ones_do() {
    assert_eq!(differing_packs(18, 24), [""; 0]);
}

#[test]
fn packs_made_for_too_weak_a_hero_are_caught() {
    assert_ne!(differing_packs(1, 3), [""; 0]);
}

#[test]
fn no_monster_carries_what_its_pack_is_thought_not_to_hold() {
    for data in Version::VARIANTS.iter().map(|version| version.data()) {
        let (odds, mut seen) = (odds(&data, at(40), 30), data.objects.map(|_| BTreeSet::new()));
        for species in data.species.ids() {
            let packs = games(&odds, 300, |maker| {
                maker.give_birth(species, None, Birthplace::IN_PLAY);
                items(&maker.made).map(|row| row.0.object).collect::<Vec<_>>()
            });
            packs.flatten().for_each(|object| _ = seen[object].insert(species));
        }
        for (object, bearers) in seen.iter().filter(|row| !row.1.is_empty()) {
            let mut wants = Wants::nothing(&data.catalog);
            wants.add_object(object, Place::Carried.into(), EnumSet::all());
            let packs = Relevance::new(&data, &wants).packs;
            let unforeseen = bearers.iter().find(|&&species| packs[species].is_empty());
            let unforeseen = unforeseen.map(|&species| &data.species[species].name);
            assert_eq!(unforeseen, None, "{}", data.objects[object].name);
        }
    }
}

#[test]
fn monsters_matter_only_as_far_as_they_can_bring_what_is_wanted() {
    let data = &nethack();
    let parts = |monster, object, places| {
        let mut wants = Wants::nothing(&data.catalog);
        wants.add_object(data.object_named(object).unwrap(), places, EnumSet::all());
        odds_for(data, at(5), 1, &wants).parts(data.species_named(monster).unwrap())
    };
    assert_eq!(parts("cave spider", "magic whistle", Place::Buried.into()), EnumSet::new());
    assert_eq!(parts("cave spider", "magic whistle", Place::ON_LEVEL), Part::ObjectUnder);
    assert_eq!(parts("watchman", "magic whistle", Place::ON_LEVEL), EnumSet::new());
    assert_eq!(parts("watchman", "tin whistle", Place::ON_LEVEL), Part::Pack);
}

#[test]
fn a_species_dies_out_for_a_level_and_a_unique_one_for_a_game() {
    let odds = odds(&nethack(), at(10), 1);
    let mut maker = Maker::new(Dice::stream(Seed(1), 0), &odds);
    let all = ["jackal", "Nazgul", "erinys", "Medusa", "shopkeeper"];
    let all = all.map(|name| odds.rules.data.species_named(name).unwrap());
    let births = all.map(|species| {
        (1..200).find(|_| {
            maker.give_birth(species, None, Birthplace::IN_PLAY);
            maker.is_extinct(species)
        })
    });
    assert_eq!(births, [Some(120), Some(9), Some(3), Some(1), None]);
    assert!((0..5000).all(|_| maker.random_species() != Some(all[0])));
    maker.begin_level(&odds);
    assert_eq!(all.map(|species| maker.is_extinct(species)), [false, false, false, true, false]);
    maker.begin_game();
    assert!(!maker.is_extinct(all[3]));
}

#[test]
fn random_monsters_suit_the_depth_the_hero_and_the_region() {
    let data = nethack();
    let drawn = |level, xl| {
        let odds = odds(&nethack(), level, xl);
        let all: BTreeSet<_> =
            games(&odds, 20_000, |maker| maker.random_species().unwrap()).collect();
        all.into_iter().map(|id| &data.species[id]).collect::<Vec<_>>()
    };
    let difficulties: BTreeSet<_> = drawn(at(18), 6).iter().map(|it| it.difficulty).collect();
    assert_eq!(difficulties, (3..=12).collect());
    assert!(
        drawn(LevelContext { region: Region::Gehennom, ..at(40) }, 14)
            .iter()
            .all(|it| it.alignment <= 0)
    );
    assert!(
        drawn(LevelContext { region: Region::RogueLevel, ..at(16) }, 14)
            .iter()
            .all(|it| it.symbol.is_uppercase())
    );
}

#[test]
fn a_class_with_no_frequency_gives_no_species() {
    let odds = odds(&nethack(), at(20), 1);
    let draw = |symbol| {
        games(&odds, 1, |maker| {
            maker.species_of_class(&odds.rules.class_draw(symbol, Asker::SpecialLevel))
        })
        .next()
    };
    assert_eq!(draw(';'), Some(None));
    assert_eq!(draw('D').flatten().map(|dragon| odds.rules.data.species[dragon].symbol), Some('D'));
}

#[test]
fn groups_are_smaller_for_a_new_hero() {
    let largest = |version: Version, xl| {
        let odds = odds(&version.data(), at(10), xl);
        let bee = odds.rules.data.species_named("killer bee").unwrap();
        games(&odds, 2000, |maker| maker.companions(bee)).max().unwrap()
    };
    assert_eq!([1, 3, 5].map(|xl| largest(Version::NetHack343, xl)), [2, 5, 10]);
    assert_eq!([1, 3, 5].map(|xl| largest(Version::SlashEm, xl)), [5, 5, 10]);
}

#[test]
fn a_unicorn_leaves_its_horn_but_not_on_the_rogue_level() {
    let horns = |region| {
        let odds = odds(&nethack(), LevelContext { region, ..at(16) }, 1);
        let unicorn = odds.rules.data.species_named("white unicorn").unwrap();
        let left = games(&odds, 1, |maker| {
            maker.remains(unicorn, Place::Floor);
            items(&maker.made)
                .map(|row| &*odds.rules.data.objects[row.0.object].name)
                .collect::<Vec<_>>()
                .join(",")
        });
        left.collect::<String>()
    };
    assert_eq!([Region::Doom, Region::RogueLevel].map(horns), ["unicorn horn", ""]);
}
