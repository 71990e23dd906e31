//! Any game's data can be written out, read back and changed, and no change can break a run.

mod mutation;
mod sturdiness;

use super::DataSet;
use crate::games::GameName;
use strum::VariantArray;

fn all_games() -> impl Iterator<Item = DataSet> {
    GameName::VARIANTS.iter().map(|&game| DataSet::of(game).unwrap())
}

#[test]
fn exported_data_is_read_back_with_no_change() {
    for own in all_games() {
        let variant = own.under("variant", own.export()).unwrap();
        assert_eq!(variant.changes(), [], "{}", own.game);
        assert_eq!(variant.load().unwrap().title(), own.game.game().title());
    }
}

#[test]
fn every_listed_rule_can_be_set_by_its_name_and_is_checked() {
    for own in all_games() {
        let rules = own.rules();
        assert!(rules.len() >= 5 && !rules[0].function.is_empty(), "{}", own.game);
        // One from each group, since loading a game takes a while.
        let mut group = String::new();
        for rule in rules {
            let fact = own.fact(&rule.name, &|_| None).unwrap();
            assert_eq!((&fact.name, fact.value.as_ref()), (&rule.name, Some(&rule.value)));
            if own.game != GameName::NetHack36 && !rule.name.starts_with(&group) || group.is_empty()
            {
                group = rule.name.split('.').next().unwrap().to_owned() + ".";
                let mut changed = own.clone();
                changed.set(&fact, "junk").unwrap();
                let error = changed.load().err().expect(&rule.name).to_string();
                assert!(error.starts_with(&format!("--set {}=junk: ", rule.name)), "{error}");
            }
        }
    }
}

#[test]
fn a_change_is_named_as_set_takes_it() {
    let own = DataSet::of(GameName::NetHack).unwrap();
    for (typed, name, old) in [
        ("Magic Lamp.prob", "magic lamp.probability", Some("15")),
        ("zoo.chance", "chains.zoo.chance", Some("1/7")),
        ("rules.room.altar", "room.altar", Some("1/60")),
        ("details.spinach", "details.spinach", Some("1/6")),
        ("astral.floor", "astral.area.map.floor", Some("479")),
        ("jackal.births", "jackal.births", None),
    ] {
        let (fact, mut variant) = (own.fact(typed, &|_| None).unwrap(), own.clone());
        variant.set(&fact, "1").unwrap();
        let [change] = &variant.changes()[..] else { panic!("{typed}") };
        assert_eq!((&*change.name, change.from.as_deref()), (name, old));
        assert!(own.fact(name, &|_| None).unwrap().is_same(&fact));
    }
}
