//! Duels and single blows, against a sample of the real games' that has every kind of attack, every
//! artifact and every key.

use super::{amended, edited};
use crate::games::nethack::Version::{self, NetHack343, NetHack367};
use crate::games::tests::figures::Totals;
use crate::games::tests::player::{Player, Sample, keys_of, number, rows};
use crate::model::{Batch, Game};
use crate::random::{Dice, Seed};

const TRIALS: usize = 10_000;

/// Each version, with its counts of duels and of blows.
const COUNTS: [(Version, &str, &str); 2] = [
    (NetHack343, include_str!("counts/fights.csv"), include_str!("counts/blows.csv")),
    (NetHack367, include_str!("counts/fights-3.6.csv"), include_str!("counts/blows-3.6.csv")),
];

fn totals(sample: &Sample, outcome: &str) -> Totals {
    let numbers = sample.numbers(outcome);
    let mut totals = Totals { trials: numbers.len() as u64, ..Totals::default() };
    numbers.iter().for_each(|&number| totals.add(number.into()));
    totals
}

/// The duels that differ from the game's, worked out only as they are asked for.
fn wrong_duels(player: &Player, counts: &str) -> impl Iterator<Item = String> {
    rows(counts).into_iter().filter_map(|row| {
        let outcomes = player.sample("fight", &keys_of(&row), TRIALS).differences(&row);
        (!outcomes.is_empty()).then(|| format!("{}: {outcomes:?}", row["monster"]))
    })
}

fn wrong_blows(player: &Player, counts: &str) -> Vec<String> {
    let mut wrong = Vec::new();
    for case in rows(counts).chunk_by(|one, other| one["case"] == other["case"]) {
        let keys = case[0]["case"].replace(';', ", ");
        let sample = player.sample(&case[0]["action"], &keys, TRIALS);
        for row in case {
            let [trials, hits, total, squares] =
                ["trials", "hits", "total", "total_sq"].map(|column| number(row, column));
            let theirs = Totals { trials, hits, total, squares };
            if !totals(&sample, &row["outcome"]).agrees_with(theirs) {
                wrong.push(format!("{keys}: {}", row["outcome"]));
            }
        }
    }
    wrong
}

/// About 1,200 figures: true rules fail once in 1,400 seeds.
#[test]
fn duels_and_blows_go_as_in_the_real_games() {
    for (version, duels, blows) in COUNTS {
        let player = Player::new(version.data());
        assert_eq!(wrong_duels(&player, duels).collect::<Vec<_>>(), [""; 0], "{version:?}");
        assert_eq!(wrong_blows(&player, blows), [""; 0], "{version:?}");
    }
}

#[test]
fn a_rule_of_the_other_version_is_caught() {
    let (version, duels, blows) = COUNTS[1];
    for (old, new) in [
        (r#"monster = "rounded""#, r#"monster = "carried""#),
        ("very_fast = [0, 12, 12]", "very_fast = [6, 6, 12]"),
        ("bare_hand_skill_hits = true", "bare_hand_skill_hits = false"),
        (r#"two_weapons = "own-rolls""#, r#"two_weapons = "one-roll""#),
        (r#"cancellation = "3/10""#, r#"cancellation = "49/150""#),
        (r#"time = "digestion""#, r#"time = "armor""#),
    ] {
        let player = Player::new(edited(version, "melee.toml", old, new).0.unwrap());
        let is_caught =
            wrong_duels(&player, duels).next().is_some() || !wrong_blows(&player, blows).is_empty();
        assert!(is_caught, "{new}");
    }
}

/// A gaze that does nothing makes a monster's every round go the long way. There are 50 figures.
#[test]
fn a_round_in_one_draw_agrees_with_the_long_way() {
    let gazing = "name,attacks\n\
        soldier ant,bite 2d4 | sting poison 3d4 | gaze fire\n\
        vampire,claw 1d6 | bite drain-life 1d6 | gaze fire\n\
        ghoul,claw paralysis 1d2 | claw 1d3 | gaze fire\n\
        minotaur,claw 3d10 | claw 3d10 | butt 2d8 | gaze fire\n";
    let quick = Player::new(NetHack343.data());
    let slow = Player::new(amended(NetHack343, &[("attacks.csv", gazing)]).unwrap());
    for keys in [
        "monster=soldier ant, xl=6, ac=-3, mc=1",
        "monster=soldier ant, xl=6, weapon=Magicbane",
        "monster=vampire, xl=9, ac=0",
        "monster=ghoul, xl=5, ac=-2",
        "monster=minotaur, xl=14, ac=-12, resists=half-damage, weapon=Stormbringer",
    ] {
        let [quick, slow] = [&quick, &slow].map(|it| it.sample("fight", keys, 4 * TRIALS));
        assert_ne!(quick.numbers("damage"), slow.numbers("damage"), "{keys} went one way");
        for outcome in ["win", "death", "other", "turns", "damage"] {
            let agree = totals(&quick, outcome).agrees_with(totals(&slow, outcome));
            assert!(agree, "{keys}: {outcome}");
        }
    }
}

#[test]
fn any_species_can_be_swung_at_and_268_fight_back() {
    for (version, ..) in COUNTS {
        let (data, player) = (version.data(), Player::new(version.data()));
        let mut duels = 0;
        for (_, species) in data.catalog.monsters.iter() {
            let keys = format!("monster=monster:{}, xl=10, weapon=Stormbringer", species.name);
            player.sample("swing", &keys, 20);
            if player.refusal("fight", &keys).is_none() {
                let sample = player.sample("fight", &keys, 20);
                let endings = ["win", "death", "other"].map(|it| sample.count(it).hits);
                assert_eq!(endings.iter().sum::<u64>(), 20, "{keys}");
                duels += 1;
            }
        }
        assert_eq!(duels, 268, "{version:?}");
    }
}

#[test]
fn a_duel_allocates_nothing() {
    for (version, ..) in COUNTS {
        let (fight, player) = (version.data().fight().unwrap(), Player::new(version.data()));
        for monster in ["soldier ant", "captain", "Elvenking", "vampire lord", "purple worm"] {
            let keys = format!("monster={monster}, xl=12, weapon=Magicbane, offhand=katana");
            let trial = player.read(&keys, &*fight.prepare).unwrap();
            let allocations = |trials| {
                let mut batch = Batch::default();
                batch.reset(trials, fight.outcomes.len());
                let run = || trial.run(&mut Dice::stream(Seed(1), 0), &mut batch);
                allocation_counter::measure(run).count_total
            };
            let [preparing, many, none] = [1, 500, 0].map(allocations);
            assert!(many == none && preparing > many, "{monster}: {preparing}, {many}, {none}");
        }
    }
}

#[test]
fn players_words_set_the_same_case_as_the_keys() {
    let player = Player::new(NetHack343.data());
    let damage = |keys: &str| {
        let keys = format!("monster=vampire lord, xl=12, {keys}");
        player.sample("fight", &keys, 200).numbers("damage").to_vec()
    };
    for (words, keys) in [
        ("weapon=blessed +5 Excalibur", "weapon=Excalibur, enchantment=5, blessed=yes"),
        ("offhand=+3 silver saber", "offhand=silver saber, offhand_enchantment=3"),
        ("weapon=Bare Hands", "weapon=none"),
        ("resists=drain resistance+MR", "resists=drain"),
        ("resists=half physical damage", "resists=half-damage"),
    ] {
        assert_eq!(damage(words), damage(keys), "{words}");
        assert_ne!(damage(words), damage(""), "{words}");
    }
}

#[test]
fn a_hero_that_the_game_would_not_allow_is_refused_with_the_reason() {
    let player = Player::new(NetHack343.data());
    for (keys, reason) in [
        ("role=wizard, offhand=dagger", "no wizard can fight with two weapons"),
        ("weapon=battle-axe, offhand=dagger", "takes both hands"),
        ("offhand=Sting", "cannot be the second weapon"),
        ("weapon=none, offhand=dagger", "needs a first"),
        ("skill=master", "only for weapon=none"),
        ("weapon=+3 dagger, enchantment=2", "state it once"),
        ("weapon=+8 dagger", "from -3 to +7"),
        ("weapon=boomerang", "not modelled"),
        ("weapon=tin opener", "is not one"),
        ("hp=50, max_hp=40", "at least `hp`"),
        ("str=18/5", "18/01 to 18/99"),
        ("monster_weapon=+2 mace", "plain +0"),
    ] {
        let refusal = player.refusal("fight", keys).expect(keys);
        assert!(refusal.reason.contains(reason), "{keys}: {refusal}");
    }
}

#[test]
fn a_mistake_in_a_file_of_melee_names_its_line() {
    for (file, old, new) in [
        ("attacks.csv", "sting poison 3d4", "sting venom 3d4"),
        ("weapons.csv", "katana,1d10", "katana,1d100000"),
        ("artifact-attacks.csv", "Excalibur,", "Excalibre,"),
        ("melee.toml", r#"giants_prefer = "club""#, r#"giants_prefer = "apple""#),
    ] {
        let (data, line) = edited(NetHack343, file, old, new);
        let error = data.unwrap().melee_data().err().expect(new).to_string();
        assert!(error.contains(&format!("{file}:{line}: ")), "{error}");
    }
}
