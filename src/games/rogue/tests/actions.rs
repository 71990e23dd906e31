use super::{name_of, player};
use crate::games::rogue::data::RogueData;
use crate::games::rogue::objects::{Class, Curse};
use crate::games::tests::figures::{Count, Frequencies};
use crate::games::tests::player::{Player, Sample};
use crate::model::{Item, Thing};

const TRIALS: usize = 30_000;

/// A measure of random objects, if it is one.
pub fn object_shape(objects: &Sample, measure: &str) -> Option<Frequencies> {
    let data = RogueData::load(&crate::games::rogue::layers()).unwrap();
    let value = |item: Item| {
        let facts = &data.objects[item.object];
        let (is, light) = (|class| facts.class == class, facts.name == "wand of light");
        let bonus = i64::from(item.enchantment);
        match measure {
            "armor enchantment" => is(Class::Armor).then_some(bonus),
            "weapon enchantment" => is(Class::Weapon).then_some(bonus),
            "ring enchantment" => (facts.curse == Some(Curse::Variable)).then_some(bonus),
            "wand charges/other" => (is(Class::Wand) && !light).then_some(item.charges.into()),
            "wand charges/wand of light" => light.then_some(item.charges.into()),
            "missile stack" => facts.stack.is_some().then_some(item.quantity.into()),
            _ => None,
        }
    };
    let values = objects.yielded().iter().filter_map(|entry| match entry.1 {
        Thing::Object(item, _) => value(item),
        _ => None,
    });
    let values: Vec<_> = values.collect();
    (!values.is_empty()).then(|| values.into_iter().collect())
}

pub fn shape(player: &Player, measure: &str) -> Frequencies {
    if measure == "weapon damage bonus" {
        // An item has one enchantment, so this shows in what a weapon named by it does.
        let bonus = |plus| player.value("fight", &[("weapon", plus)], "damage_bonus");
        return ["-3 mace", "+0 dagger", "+3 spear"].map(bonus).into_iter().collect();
    }
    let (action, keys, outcome) = match measure.split_once('/').unwrap() {
        ("duration", potion) => ("quaff", format!("potion={potion}"), "duration"),
        ("strength lost", potion) => ("quaff", format!("potion={potion}"), "strength-lost"),
        ("food per turn", "no ring") => ("hunger", String::new(), "food"),
        ("food per turn", ring) => ("hunger", format!("rings={ring}"), "food"),
        ("found per search", hidden) => ("search", format!("for={hidden}"), "found"),
        ("wakes per shake", monster) => ("wake", format!("monster={monster}"), "woke"),
        ("wakes per shake with stealth", monster) => {
            ("wake", format!("monster={monster}, rings=stealth"), "woke")
        }
        _ => panic!("nothing measures {measure}"),
    };
    player.sample(action, &keys, TRIALS).histogram(outcome)
}

fn exactly(hits: u64, trials: u64) -> Count {
    Count { hits: hits * 1_000_000, trials: trials * 1_000_000 }
}

#[test]
fn extra_healing_adds_two_only_when_it_overshoots_by_more_than_level_and_one() {
    // 1d8 on 10 of 12: 1 and 2 fit, 3 and 4 overshoot by up to 2, and the rest by more.
    let sample = player().sample("quaff", "potion=extra healing, hp=10, max_hp=12", TRIALS);
    let mut expected = Frequencies::default();
    [(0, 2), (1, 2), (2, 4)]
        .into_iter()
        .for_each(|(rise, eighths)| expected.add(rise, eighths << 20));
    assert_eq!(sample.histogram("max-hp-gained").differences(&expected), [""; 0]);
    assert_eq!(sample.numbers("healed").iter().max(), Some(&4));
}

#[test]
fn a_second_haste_makes_him_faint_for_up_to_seven_turns() {
    let sample = player().sample("quaff", "potion=haste self, hasted=yes", TRIALS);
    assert!(sample.count("fainted").agrees_with(exactly(7, 8)));
    assert_eq!((sample.numbers("fainted").iter().max(), sample.mean("duration")), (Some(&7), 0.0));
}

#[test]
fn poison_stops_at_three_strength_and_at_a_ring() {
    let lost = |keys| player().sample("quaff", keys, 100).mean("strength-lost");
    assert_eq!(lost("potion=poison, strength=4"), 1.0);
    assert_eq!(lost("potion=poison, rings=sustain strength"), 0.0);
}

#[test]
fn protection_moves_gold_from_the_leprechaun_to_the_hero() {
    // A pile at depth 10 averages 76.5. A level 6 hero saves on 14, or with +2 on 12.
    for (rings, saves) in [("none", 0.35), ("+2 protection", 0.45)] {
        let sample =
            player().sample("leprechaun", &format!("depth=10, xl=6, rings={rings}"), TRIALS);
        assert!((sample.mean("stolen") - 76.5 * (5.0 - 4.0 * saves)).abs() < 5.0);
        assert!((sample.mean("dropped") - 76.5 * (1.0 + 4.0 * saves)).abs() < 5.0);
    }
    assert_eq!(player().sample("leprechaun", "gold=2", 100).mean("stolen"), 2.0);
}

#[test]
fn a_monster_below_the_amulet_is_stronger() {
    let sample = player().sample("monster", "monster=troll, depth=30", TRIALS);
    assert_eq!(sample.mean("level"), 10.0);
    assert!((sample.mean("hp") - 45.0).abs() < 0.21);
    assert!(sample.count("carries").agrees_with(exactly(1, 2)));
    assert_eq!(sample.numbers("experience")[0], 120 + 40 + sample.numbers("hp")[0] / 6 * 20);
}

#[test]
fn a_second_genocide_becomes_identify() {
    let sample = player().sample("object", "class=scroll, after_genocide=yes", TRIALS);
    let made =
        |name| sample.yielded().iter().filter(|entry| name_of(entry.1) == name).count() as u64;
    assert_eq!(made("scroll of genocide"), 0);
    let identify = Count { hits: made("scroll of identify"), trials: TRIALS as u64 };
    assert!(identify.agrees_with(exactly(28, 100)));
}

#[test]
fn two_rings_of_slow_digestion_can_feed_him() {
    let sample = player().sample("hunger", "rings=slow digestion;slow digestion", TRIALS);
    assert!(sample.count("food-gained").agrees_with(exactly(1, 4)));
}

#[test]
fn a_treasure_rooms_guards_are_mean_unless_held() {
    let woke = |keys| player().sample("wake", keys, TRIALS).count("woke");
    assert!(woke("monster=yeti, treasure_room=yes, shakes=2").agrees_with(exactly(8, 9)));
    assert_eq!(woke("monster=yeti, treasure_room=yes, held=yes").hits, 0);
}

#[test]
fn what_cannot_be_done_is_refused_at_its_key() {
    for (action, keys, key) in [
        ("fight", "rings=stealth;stealth;stealth", "rings"),
        ("fight", "rings=stealth+1", "rings"),
        ("fight", "rings=protektion", "rings"),
        ("fight", "rings=protection+99999999999", "rings"),
        ("fight", "armor=mace", "armor"),
        ("swing", "attacker=bat, defender=orc", "defender"),
        ("swing", "weapon=dart, mode=launched", "mode"),
        ("swing", "mode=launched, held=crossbow", "held"),
        ("quaff", "hp=20, max_hp=10", "max_hp"),
    ] {
        assert_eq!(player().refusal(action, keys).and_then(|it| it.key), Some(key), "{keys}");
    }
}
