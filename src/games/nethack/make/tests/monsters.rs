use super::super::{Birth, ClassDraw, MonsterInterest, Region};
use super::*;
use crate::games::data::data_file;
use crate::games::fidelity::Count;
use std::collections::{BTreeMap, BTreeSet};

/// Each object that the fixture's monsters carry more or less often than the real ones.
fn differing_packs(xl: u8, depth: u8) -> Vec<String> {
    const TRIALS: u64 = 30_000;
    let mut real = BTreeMap::<_, BTreeMap<_, _>>::new();
    let read = data_file!("nethack/make/tests/packs.csv").csv(
        |(edition, monster, object, hits): (String, String, String, u64)| {
            real.entry((edition, monster)).or_default().insert(object, hits);
            Ok(())
        },
    );
    read.unwrap();
    let mut differing = Vec::new();
    for ((edition, monster), theirs) in real {
        let edition = if edition == "nethack" { Edition::NetHack } else { Edition::SlashEm };
        let tables = tables(edition, at(depth), xl);
        let species = tables.stock.species_named(&monster).unwrap();
        let mut ours = tables.stock.objects.map(|_| 0);
        let packs = games(&tables, TRIALS, |maker| {
            maker.spawn(species, Birth::InPlay);
            items(maker).map(|row| row.0.object).collect::<BTreeSet<_>>()
        });
        packs.flatten().for_each(|object| ours[object] += 1);
        for (id, object) in tables.stock.objects.iter() {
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
fn no_monster_carries_what_packs_are_thought_not_to_hold() {
    for edition in [Edition::NetHack, Edition::SlashEm] {
        let tables = tables(edition, at(40), 30);
        for species in tables.stock.species.ids() {
            let unforeseen = games(&tables, 300, |maker| {
                maker.spawn(species, Birth::InPlay);
                items(maker).find(|row| !tables.kits.can_give(row.0.object))
            });
            assert_eq!(unforeseen.flatten().next(), None, "{}", tables.stock.species[species].name);
        }
    }
}

#[test]
fn monsters_matter_only_as_far_as_they_can_bring_what_is_wanted() {
    let interest = |name, places| {
        let catalog = catalog(Edition::NetHack);
        let mut wants = Wants::nothing(&catalog);
        wants.add_object(catalog.object(name).unwrap(), places, enumset::EnumSet::all());
        tables_for(Edition::NetHack, at(5), 1, &wants).monster_interest(Place::Floor)
    };
    assert_eq!(interest("magic whistle", Place::Shop.into()), MonsterInterest::None);
    assert_eq!(interest("magic whistle", Place::ON_LEVEL), MonsterInterest::Hiders);
    assert_eq!(interest("tin whistle", Place::ON_LEVEL), MonsterInterest::Full);
}

#[test]
fn a_species_dies_out_for_a_level_and_a_unique_one_for_a_game() {
    let tables = tables(Edition::NetHack, at(10), 1);
    let mut maker = Maker::new(Dice::stream(Seed(1), 0), &tables);
    let all = ["jackal", "Nazgul", "erinys", "Medusa", "shopkeeper"];
    let all = all.map(|name| tables.stock.species_named(name).unwrap());
    let births = all.map(|species| {
        (1..200).find(|_| {
            maker.spawn(species, Birth::Discarded);
            maker.is_extinct(species)
        })
    });
    assert_eq!(births, [Some(120), Some(9), Some(3), Some(1), None]);
    assert!((0..5000).all(|_| maker.random_species() != Some(all[0])));
    maker.begin_level(&tables);
    assert_eq!(all.map(|species| maker.is_extinct(species)), [false, false, false, true, false]);
    maker.begin_game();
    assert!(!maker.is_extinct(all[3]));
}

#[test]
fn random_monsters_suit_the_depth_the_hero_and_the_region() {
    let drawn = |site, xl| {
        let tables = tables(Edition::NetHack, site, xl);
        let all: BTreeSet<_> =
            games(&tables, 20_000, |maker| maker.random_species().unwrap()).collect();
        all.into_iter().map(|id| &Stock::of(Edition::NetHack).species[id]).collect::<Vec<_>>()
    };
    let difficulties: BTreeSet<_> = drawn(at(18), 6).iter().map(|it| it.difficulty).collect();
    assert_eq!(difficulties, (3..=12).collect());
    assert!(
        drawn(Site { region: Region::Gehennom, ..at(40) }, 14).iter().all(|it| it.alignment <= 0)
    );
    assert!(
        drawn(Site { region: Region::RogueLevel, ..at(16) }, 14)
            .iter()
            .all(|it| it.symbol.is_uppercase())
    );
}

#[test]
fn a_class_with_no_frequency_gives_no_species() {
    let tables = tables(Edition::NetHack, at(20), 1);
    let draw = |symbol| {
        games(&tables, 1, |maker| maker.species_of_class(symbol, ClassDraw::Listed)).next()
    };
    assert_eq!(draw(';'), Some(None));
    assert_eq!(draw('D').flatten().map(|dragon| tables.stock.species[dragon].symbol), Some('D'));
}

#[test]
fn groups_are_smaller_for_a_new_hero() {
    let largest = |edition, xl| {
        let tables = tables(edition, at(10), xl);
        let bee = tables.stock.species_named("killer bee").unwrap();
        games(&tables, 2000, |maker| maker.companions(bee)).max().unwrap()
    };
    assert_eq!([1, 3, 5].map(|xl| largest(Edition::NetHack, xl)), [2, 5, 10]);
    assert_eq!([1, 3, 5].map(|xl| largest(Edition::SlashEm, xl)), [5, 5, 10]);
}

#[test]
fn a_unicorn_leaves_its_horn_but_not_on_the_rogue_level() {
    let horns = |region| {
        let tables = tables(Edition::NetHack, Site { region, ..at(16) }, 1);
        let unicorn = tables.stock.species_named("white unicorn").unwrap();
        let left = games(&tables, 1, |maker| {
            maker.remains(unicorn, Place::Floor);
            items(maker)
                .map(|row| &*tables.stock.objects[row.0.object].name)
                .collect::<Vec<_>>()
                .join(",")
        });
        left.collect::<String>()
    };
    assert_eq!([Region::Doom, Region::RogueLevel].map(horns), ["unicorn horn", ""]);
}
