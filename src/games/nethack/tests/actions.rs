use super::{edited, explore_as, hero, items, nethack};
use crate::games::data::{DataFile, data_file, embedded};
use crate::games::nethack::actions::OpeningPack;
use crate::games::nethack::data::Class;
use crate::games::nethack::{GameData, Version};
use crate::games::tests::figures::{Count, Totals};
use crate::model::{
    Batch, Catalog, Column, Depth, Form, Game, Place, Refusal, Thing, Trip, Wants, Xl,
};
use crate::question::phrase::Lexicon;
use crate::random::{Dice, Seed};
use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};
use strum::VariantArray;

const COUNTS: DataFile = data_file!("nethack/tests/counts/actions.csv");
const COUNTS_3_6: DataFile = data_file!("nethack/tests/counts/nethack-3.6-actions.csv");
const SLASHEM_COUNTS: DataFile = data_file!("nethack/tests/counts/slashem-actions.csv");
const TRIALS: usize = 20_000;

static CATALOG: LazyLock<Arc<Catalog>> = LazyLock::new(|| nethack().catalog.clone());
static LEXICON: LazyLock<Lexicon> = LazyLock::new(|| Lexicon::new(&CATALOG));

struct Samples(BTreeMap<String, Totals>, u64);

impl Samples {
    fn of(&self, outcome: &str) -> Totals {
        Totals { trials: self.1, ..self.0.get(outcome).copied().unwrap_or_default() }
    }
}

/// Runs a case such as `role=wizard;race=elf`.
fn attempt(name: &str, case: &str, trials: usize) -> Result<Samples, Refusal> {
    attempt_in(&nethack(), &LEXICON, name, case, trials)
}

fn attempt_in(
    data: &Arc<GameData>,
    lexicon: &Lexicon,
    name: &str,
    case: &str,
    trials: usize,
) -> Result<Samples, Refusal> {
    let catalog = &data.catalog;
    let action = data.clone().actions().into_iter().find(|action| action.name == name).unwrap();
    let typed: Vec<_> = case.split(';').filter_map(|pair| pair.split_once('=')).collect();
    let trial = (action.prepare)(&mut Form::new(lexicon, &typed))?;
    let mut batch = Batch::default();
    batch.reset(trials, action.outcomes.len());
    // Cases that shared their dice would share their errors too.
    let stream =
        case.bytes().fold(0, |sum: u64, byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
    trial.run(&mut Dice::stream(Seed(1), stream), &mut batch);

    let mut samples = BTreeMap::<String, Totals>::new();
    for (column, outcome) in action.outcomes.iter().enumerate() {
        let sample = samples.entry(outcome.name.into()).or_default();
        batch.column(Column(column)).iter().for_each(|&number| sample.add(number.into()));
    }
    let mut by_name = BTreeMap::<_, Totals>::new();
    for yielded in batch.yielded().chunk_by(|one, other| one.0 == other.0) {
        let mut numbers = BTreeMap::<_, u64>::new();
        for &(_, thing) in yielded {
            if let Thing::Object(item, place) = thing
                && place != Place::Container
            {
                let kind = &catalog.objects[item.object];
                for row in [("object", &kind.name), ("class", &catalog.classes[kind.class].name)] {
                    *numbers.entry(row).or_default() += u64::from(item.quantity);
                }
            }
        }
        numbers.into_iter().for_each(|(row, number)| by_name.entry(row).or_default().add(number));
    }
    samples.extend(by_name.into_iter().map(|((kind, name), it)| (format!("{kind}:{name}"), it)));
    Ok(Samples(samples, trials as u64))
}

/// The rows of one action that differ from the game's, once `alter` has had its way with each case.
fn differences(
    (version, counts): (Version, DataFile),
    wanted: &str,
    alter: impl Fn(&str) -> String,
) -> Vec<String> {
    let data = &version.data();
    let lexicon = &Lexicon::new(&data.catalog);
    let (mut answers, mut differing) = (BTreeMap::new(), Vec::new());
    embedded(counts.csv(|row: (String, String, String, u64, u64, u64, u64)| {
        let (action, case, outcome, trials, hits, total, squares) = row;
        if action == wanted {
            let run = || attempt_in(data, lexicon, &action, &alter(&case), TRIALS).unwrap();
            let ours = answers.entry(case.clone()).or_insert_with(run).of(&outcome);
            if !ours.agrees_with(Totals { trials, hits, total, squares }) {
                differing.push(format!("{case} {outcome}"));
            }
        }
        Ok(())
    }));
    assert!(!answers.is_empty(), "no counts for {wanted}");
    differing
}

/// About 1,300 figures: true rules fail once in 1,300 seeds.
#[test]
fn each_action_gives_what_the_real_game_does() {
    let all = "start kill wish polypile write dip tree bones player-monster";
    for (game, actions) in [
        ((Version::NetHack343, COUNTS), all),
        ((Version::NetHack367, COUNTS_3_6), all),
        ((Version::SlashEm, SLASHEM_COUNTS), "start kill wish polypile write"),
    ] {
        for action in actions.split(' ') {
            assert_eq!(differences(game, action, str::to_owned), [""; 0], "{:?} {action}", game.0);
        }
    }
}

#[test]
fn one_version_does_not_pass_for_another() {
    for (counts, action) in [(COUNTS_3_6, "kill"), (COUNTS_3_6, "write"), (SLASHEM_COUNTS, "write")]
    {
        assert_ne!(differences((Version::NetHack343, counts), action, str::to_owned), [""; 0]);
    }
}

#[test]
fn a_slightly_different_case_is_caught() {
    for (action, old, new, outcome) in [
        ("tree", "luck=13", "luck=11", "class:food"),
        ("wish", "artifacts=3", "artifacts=4", "nothing"),
        ("polypile", "luck=10", "luck=0", "golem"),
    ] {
        let wrong =
            differences((Version::NetHack343, COUNTS), action, |case| case.replace(old, new));
        assert!(wrong.iter().any(|row| row.ends_with(outcome)), "{action}: {wrong:?}");
    }
}

/// Three chances that follow from the rules, each at five standard errors.
#[test]
fn sinks_and_boxes_give_their_exact_odds() {
    for (action, case, outcome, hits, of) in [
        ("sink", "method=kick-once", "ring", 4, 5 * 27),
        // Each telling kick: pudding 9 in 27, dishwasher 6 and ring 4; after the dishwasher, 3 to 2.
        ("sink", "", "pudding", 9 * 5 + 6 * 3, 19 * 5),
        ("quantum-box", "", "live-cat", 1, 40),
    ] {
        let Totals { hits: seen, trials, .. } = attempt(action, case, TRIALS).unwrap().of(outcome);
        let exact = Count { hits: hits << 30, trials: of << 30 };
        assert!(Count { hits: seen, trials }.agrees_with(exact), "{outcome}: {seen}");
    }
    let unopened = attempt("quantum-box", "opened=no", TRIALS).unwrap();
    assert!(unopened.of("box").hits > 0 && unopened.of("contents").hits == 0);
}

/// The things of each of some games down the main staircase, for the default wizard.
fn journeys(place: Place, deepest: u8, games: u32) -> Vec<Vec<Thing>> {
    let trip = Trip::Journey {
        route: CATALOG.main_route.clone(),
        deepest: Depth(deepest),
        halts: Vec::new(),
    };
    let wants = Wants::contents(&CATALOG, place.into());
    let mut all = Vec::new();
    explore_as(Xl::Fixed(1), &nethack(), &trip, &wants, games, |things| all.push(things.to_vec()));
    all
}

fn quantity(things: &[Thing], wanted: Place, class: Class) -> u64 {
    let data = nethack();
    let matching =
        items(things).filter(|it| it.1 == wanted && data.objects[it.0.object].class == class);
    matching.map(|it| u64::from(it.0.quantity)).sum()
}

#[test]
fn a_route_has_the_pack_of_the_start_action_once() {
    let packs = attempt("start", "role=wizard", TRIALS).unwrap();
    let games = journeys(Place::Start, 3, 5000);
    for &class in Class::VARIANTS {
        let mut on_route = Totals { trials: games.len() as u64, ..Totals::default() };
        games.iter().for_each(|things| on_route.add(quantity(things, Place::Start, class)));
        assert!(on_route.agrees_with(packs.of(&format!("class:{class}"))), "{class}");
    }
}

/// Armor and tools are never inside a container, whose contents a route counts and `kill` does not.
/// Each total is held to five standard errors, which are under 15% of it.
#[test]
fn a_route_drops_what_killing_each_of_its_monsters_does() {
    let things = journeys(Place::Drops, 10, 8000).concat();
    let mut met = CATALOG.monsters.map(|_| 0.0);
    for thing in &things {
        if let Thing::Monster(species, _) = *thing {
            met[species] += 1.0;
        }
    }
    let kills = met.iter().filter(|&(_, &met)| met > 0.0).map(|(species, &met)| {
        let case = format!("monster=monster:{}", CATALOG.monsters[species].name);
        (met, attempt("kill", &case, TRIALS).unwrap())
    });
    let kills: Vec<_> = kills.collect();
    for class in [Class::Armor, Class::Tool] {
        let (mut expected, mut variance) = (0.0, 0.0);
        for (met, kills) in &kills {
            let (sample, share) = (kills.of(&format!("class:{class}")), met / TRIALS as f64);
            expected += share * sample.total as f64;
            variance += share * (1.0 + share) * sample.squares as f64;
        }
        let (seen, limit) = (quantity(&things, Place::Drops, class) as f64, 5.0 * variance.sqrt());
        assert!((seen - expected).abs() <= limit, "{class}: {seen} against {expected}");
        assert!(limit < 0.15 * expected, "{class}: {limit} of {expected}");
    }
}

#[test]
fn every_legal_hero_starts_with_armor_or_a_weapon() {
    for version in Version::VARIANTS {
        let data = &version.data();
        let lexicon = &Lexicon::new(&data.catalog);
        for role in &data.roles {
            for race in role.races {
                let case = format!("role={};race={race}", role.role);
                let pack = attempt_in(data, lexicon, "start", &case, 100).unwrap();
                let surest = pack.of("class:armor").hits.max(pack.of("class:weapon").hits);
                assert_eq!(surest, 100, "{version:?} {case}");
            }
        }
    }
}

#[test]
fn every_object_can_be_wished_for_zapped_and_left_in_bones() {
    for (_, object) in CATALOG.objects.iter() {
        let class = format!("class:{}", CATALOG.classes[object.class].name);
        let case = |rest| format!("item=object:{};{rest}", object.name);
        let wished = attempt("wish", &case("count=10000;enchantment=-127;luck=-13"), 20).unwrap();
        assert_eq!((wished.of(&class).hits, wished.of("success").hits), (20, 0), "{}", object.name);
        let zapped = attempt("polypile", &case("luck=-13"), 20).unwrap();
        assert_eq!(zapped.of(&class).total + zapped.of("shuddered").total, 20, "{}", object.name);
        assert_eq!(attempt("bones", &case(""), 20).unwrap().of(&class).total, 20);
    }
}

/// Nine dips in ten do not explode. A true rule fails each figure once in 1.7 million seeds.
#[test]
fn enlightenment_dipped_in_fruit_juice_makes_booze_only_in_3_6() {
    let case = "item=potion of enlightenment;into=potion of fruit juice";
    for (version, mixes) in [(Version::NetHack343, false), (Version::NetHack367, true)] {
        let data = &version.data();
        let dips = attempt_in(data, &Lexicon::new(&data.catalog), "dip", case, TRIALS).unwrap();
        let Totals { hits, trials, .. } = dips.of("object:potion of booze");
        let exact = Count { hits: 9 << 30, trials: 10 << 30 };
        assert_eq!(Count { hits, trials }.agrees_with(exact), mixes, "{version:?}: {hits}");
    }
}

#[test]
fn a_pile_of_crysknives_is_worm_teeth_and_a_crocodile_makes_boots() {
    let knives = attempt("polypile", "item=crysknife", 1000).unwrap();
    let (resisted, teeth) = (knives.of("resisted").hits, knives.of("object:worm tooth").hits);
    assert!(resisted > 0 && teeth == resisted, "{teeth} of {resisted}");
    assert_eq!(knives.of("object:crysknife").hits, 0);

    let corpses = attempt("polypile", "item=crocodile corpse", 1000).unwrap();
    let changed = 1000 - corpses.of("resisted").hits - corpses.of("shuddered").hits;
    assert_eq!(corpses.of("object:low boots").hits, changed);
    assert_eq!(attempt("polypile", "item=newt corpse", 1000).unwrap().of("class:armor").hits, 0);
}

#[test]
fn a_phrase_can_state_what_the_keys_do() {
    let success = |case| attempt("wish", case, 1000).unwrap().of("success").hits;
    let by_keys = success("item=dart;count=21;buc=blessed;enchantment=2");
    assert_eq!(success("item=21 blessed +2 darts"), by_keys);
    assert!(success("item=20 blessed +2 darts") > by_keys + 700);
    assert_eq!((success("item=Orb of Fate"), success("item=Orb of Fate;role=monk")), (0, 1000));
}

#[test]
fn what_the_game_would_not_allow_is_refused_with_the_reason() {
    for (action, case, reason) in [
        ("write", "item=ring of conflict", "no marker can write"),
        ("write", "item=Book of the Dead", "no marker can write"),
        ("start", "role=knight;race=orc", "no knight is orc"),
        ("kill", "branch=gehennom;depth=3", "Gehennom starts"),
        ("polypile", "item=Excalibur;count=2", "only one"),
        ("polypile", "item=5000 darts", "from 1 to 1000"),
        ("wish", "item=holy water;buc=cursed", "state it once"),
        ("dip", "item=long sword", "only potions"),
        ("bones", "item=Amulet of Yendor;place=sack", "will not go in a sack"),
        ("bones", "event=death;item=dagger", "only with event=item"),
        ("player-monster", "monster=troll", "must be one of any, archeologist"),
    ] {
        let refusal = attempt(action, case, 1).err().unwrap();
        assert!(refusal.reason.contains(reason), "{action} {case}: {refusal}");
    }
}

#[test]
fn a_mistake_in_a_file_names_its_line() {
    let (data, line) = edited(Version::NetHack343, "actions.toml", "see invisible", "fnord");
    let error = data.unwrap().action_data().err().unwrap().to_string();
    assert!(error.contains(&format!("actions.toml:{line}: ")), "{error}");

    let (data, line) =
        edited(Version::NetHack343, "start.toml", "cloak of magic resistance", "fnord");
    let data = data.unwrap();
    let error = OpeningPack::new(&data, hero(&data, 1)).err().unwrap().to_string();
    assert!(error.contains(&format!("start.toml:{line}: ")), "{error}");
}
