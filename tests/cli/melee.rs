//! NetHack's fights, as a player asks them.

use crate::sandbox::{Rows, Sandbox, ok, unwrapped};

#[test]
fn a_fight_says_what_it_assumes() {
    let answer = unwrapped(&ok("fight nethack-3.6 'winter wolf' xl=8 weapon=halberd --trials 100"));
    for note in [
        "A fight with the winter wolf",
        "stands and fights, and neither side uses items",
        "hp=72",
        "fast by role",
        "resists cold by role",
        "Nothing breathes",
        "only 1d2",
    ] {
        assert!(answer.contains(note), "{note}: {answer}");
    }
    let answer = unwrapped(&ok("fight nethack 'floating eye' --trials 10"));
    assert!(answer.contains("No other monster comes while he is paralyzed"), "{answer}");
}

#[test]
fn a_fight_that_is_really_worse_warns_even_a_reader_of_csv() {
    let ran = Sandbox::new().run("fight nethack 'black pudding' --trials 10 --format csv");
    assert_eq!(ran.status, Some(0));
    assert!(ran.err.contains("the monster would divide and corrode his gear"), "{}", ran.err);
}

#[test]
fn an_attack_that_is_not_modelled_refuses_the_duel_but_not_a_swing() {
    let sandbox = Sandbox::new();
    sandbox.refuses("fight nethack 'mind flayer'", "tentacle attack (eat brain) is not modelled");
    sandbox.refuses("try nethack-3.6 attack monster=lich", "spell attack");
    sandbox.refuses("try slashem swing", "`swing` is not modelled for SLASH'EM");
    sandbox.ok("try nethack swing monster='mind flayer' --trials 10");
    let ran = sandbox.run("try nethack swing monster=cockatrice --trials 10 --format csv");
    assert!(ran.err.contains("its passive attack (stoning)"), "{}", ran.err);
}

#[test]
fn all_is_every_covered_species_or_every_weapon() {
    let monsters = Rows::of("fight nethack all --outcome win --trials 1");
    assert_eq!(monsters.texts("monster").len(), 268);
    let weapons = Rows::of("try nethack swing weapon=all --outcome damage --trials 1");
    let weapons = weapons.texts("weapon");
    assert!(["unicorn horn", "Grayswandir"].iter().all(|name| weapons.contains(name)));
    assert!(!weapons.contains(&"boomerang"));
}

#[test]
fn a_card_gives_a_monsters_attacks_and_a_weapons_dice() {
    for (question, fact) in [
        ("nethack monsters 'soldier ant'", "attacks bite 2d4, sting 3d4 (poison) duel yes"),
        ("nethack-3.6 monsters vampire", "duel partly: it would change shape"),
        ("nethack objects battle-axe", "damage to small 1d8+1d4 damage to large 1d6+2d4"),
        ("nethack objects Excalibur", "Excalibur: +1d5 to hit, +1d10 damage"),
    ] {
        let card = unwrapped(&ok(&format!("list {question}")));
        assert!(card.contains(fact), "{card}");
    }
    assert!(!ok("list slashem monsters jackal").contains("attacks"));
}
