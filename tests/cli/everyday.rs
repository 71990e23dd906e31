//! NetHack's everyday questions read as answers.

use crate::sandbox::{Rows, Sandbox, ok};

/// The title, and the first word of each line of the table.
fn outline(words: &str) -> (String, Vec<String>) {
    let answer = ok(&format!("try nethack {words} --trials 20000"));
    let mut parts = answer.split("\n\n");
    let title = parts.next().unwrap().to_owned();
    let lines = parts.next().unwrap().lines().skip(1);
    (title, lines.map(|line| line.split("  ").next().unwrap().to_owned()).collect())
}

#[test]
fn an_answer_says_what_was_tried_and_starts_with_what_people_ask() {
    let (title, rows) = outline("pray since=prayer turns=300,500,1000 trouble=major");
    assert_eq!(title, "Praying in major trouble, by turns after a successful prayer");
    assert_eq!(
        rows,
        ["safe", "fixed-major", "angry", "too-soon", "displeased", "drained", "timeout"]
    );

    let (title, rows) =
        outline("fountain method=dip-until-dry item='long sword' align=lawful xl=5");
    assert_eq!(title, "Dipping a long sword in a fountain until it dries up");
    assert_eq!((&*rows[0], rows.len()), ("excalibur", 13));
}

#[test]
fn a_price_gives_only_its_candidates_and_the_likeliest_first() {
    let words = "price class=scroll price=133 charisma=10";
    let (title, rows) = outline(words);
    assert_eq!((&*title, rows.len()), ("What a scroll that costs 133 may be", 8));
    assert!(rows.iter().all(|row| row.contains("scroll of")), "{rows:?}");

    let csv = Rows::of(&format!("try nethack {words} --trials 20000"));
    let rows = csv.texts("outcome").into_iter().zip(csv.numbers("hits"));
    let hits: Vec<_> = rows.filter(|row| row.0.starts_with("object:")).map(|row| row.1).collect();
    assert!(hits.is_sorted_by(|above, below| above >= below), "{hits:?}");
    assert_eq!(hits.iter().sum::<f64>(), 20_000.0);
}

#[test]
fn looks_narrow_the_candidates_for_a_price() {
    let (_, rows) = outline("price boots price=66");
    assert!(rows[..3].contains(&"speed boots".to_owned()), "{rows:?}");
    assert!(rows.iter().all(|row| row.ends_with("boots") || row.ends_with("shoes")), "{rows:?}");
    let sandbox = Sandbox::new();
    sandbox.refuses("try nethack price item=boots price=66", "`looks` in place of `item`");
    sandbox.refuses("try nethack price class=ring looks=lamp", "class");
}

#[test]
fn an_object_gives_each_price_that_it_can_have() {
    let rows = Rows::of("try nethack price item='magic lamp' charisma=10,12 --trials 1000");
    assert_eq!(rows.numbers("zorkmids"), [66.0, 88.0, 50.0, 66.0]);
}

#[test]
fn only_a_sacrifice_has_rows_for_artifacts() {
    let has_row = |words| {
        let rows = Rows::of(&format!("try nethack {words} --trials 100"));
        rows.texts("outcome").contains(&"artifact:Magicbane")
    };
    assert!(has_row("sacrifice method=offer-until-gift role=wizard"));
    assert!(!has_row("wish item=Magicbane"));
}

#[test]
fn other_words_lead_to_the_right_action() {
    let sandbox = Sandbox::new();
    sandbox.refuses("try nethack quaff", "`fountain`");
    sandbox.refuses("try nethack dip item='long sword' into=fountain", "fountain method=dip");
    sandbox.refuses("try slashem pray", "not modelled");
}

#[test]
fn turns_are_stated_checked_and_change_nothing_at_zero() {
    let (sandbox, find) = (Sandbox::new(), "find nethack jackal --depth 2 --trials 500");
    assert_eq!(ok(&format!("{find} --turns 0")), ok(find));
    assert!(
        ok(&format!("{find} --turns 500 --format markdown")).contains("500 turns on each level")
    );
    sandbox.refuses(&format!("{find} --turns 10001"), "from 0 to 10000");
    sandbox.refuses("find rogue mace --turns 500", "not modelled");
}

#[test]
fn the_words_after_an_action_need_no_key() {
    for (bare, keyed) in [
        ("eat floating eye", "eat monster='floating eye'"),
        ("price potion price=200", "price class=potion price=200"),
        ("enchant '+3 speed boots'", "enchant item='+3 speed boots'"),
        ("cast identify", "cast spell=identify"),
    ] {
        assert_eq!(outline(bare), outline(keyed));
    }
    Sandbox::new().refuses("try nethack throne twice", "is not key=value");
}
