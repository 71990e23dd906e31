//! The spoilers' own tables, each from one command, and as results.

use crate::sandbox::{Rows, Sandbox, ok};

#[test]
fn special_levels_have_the_objects_and_traps_that_the_spoiler_counts() {
    let rows = Rows::of("list nethack contents oracle,bigroom/1,medusa,mines-filler,sokoban/1");
    assert_eq!(rows.numbers("random objects"), [6.0, 15.0, 8.0, 6.0, 3.0, 0.0, 0.0]);
    assert_eq!(rows.numbers("random traps"), [3.0, 6.0, 5.0, 4.0, 6.0, 0.0, 0.0]);
    let others = rows.texts("other objects");
    let perseus = "75% shield of reflection, 25% levitation boots, 50% +2 scimitar, 50% sack";
    assert!(others[2].contains(perseus), "{}", others[2]);
    assert_eq!(others[4], "3× gem, tool");

    let town = Rows::of("list nethack contents Frontier Town");
    assert!(town.texts("shops and zoos")[0].starts_with("90% general store (9 squares)"));
    let rats = Rows::of("list slashem contents rat-level");
    assert!(rats.texts("monsters")[0].contains("4× pack rat"));
}

/// A maze's traps never land on one another. Their mean is known to 0.03, so 0.2 is far beyond chance.
#[test]
fn a_level_that_rules_make_is_listed_as_it_is_generated() {
    for level in ["gehennom-maze", "rogue-level"] {
        let listed = Rows::of(&format!("list nethack contents {level}")).numbers("random traps")[0];
        let find = format!("find nethack trap --level {level} --trials 4000");
        let made = Rows::of(&find).numbers("mean")[0];
        assert!((listed - made).abs() < 0.3, "{level}: {listed}, {made}");
    }
}

#[test]
fn the_price_list_has_the_prices_that_a_shop_asks() {
    let rows = Rows::of("list nethack-3.6 prices scrolls");
    let at = rows.texts("base price").iter().position(|&it| it == "scroll 100").unwrap();
    assert_eq!(rows.texts("Cha 8-10")[at], "133 or 178");
    assert_eq!(rows.texts("sells for")[at], "50 or 38");
    assert!(rows.texts("objects")[at].contains("magic mapping"));
    let sucker = Rows::of("list nethack-3.6 prices scroll,sucker");
    assert_eq!(sucker.texts("Cha 11-15")[at], "133 or 178");
}

#[test]
fn strength_has_a_row_for_each_run_of_equal_bonuses() {
    let rows = Rows::of("list rogue strength");
    assert_eq!(rows.texts("strength")[3..6], ["6", "7 to 15", "16"]);
    assert_eq!(rows.numbers("to hit")[3..6], [-1.0, 0.0, 0.0]);
    assert_eq!(rows.numbers("damage")[3..6], [-1.0, 0.0, 1.0]);
}

#[test]
fn columns_are_picked_in_order_and_keep_their_plain_numbers() {
    let list = "list rogue monsters --columns 'Letter,carries an item' --sort letter --top 3";
    assert_eq!(
        ok(&format!("{list} --format csv")),
        "letter,carries an item,carries_an_item_fraction\nA,0%,0\nB,0%,0\nC,15%,0.15\n"
    );
    assert!(ok(&format!("{list} --format markdown")).contains("| C | 15% |\n"));
    assert!(ok("list rogue monsters --columns all --format wiki").contains("!! base experience\n"));
}

#[test]
fn what_a_game_has_no_table_for_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.refuses("list rogue prices", "no table");
    sandbox.refuses("list slashem prices", "not modelled");
    sandbox.refuses("list nethack contents oracel", "did you mean `oracle`");
    sandbox.refuses("list rogue monsters --columns lettre", "did you mean `letter`");
}

const SCENARIO: &str = r#"
[[table]]
name = "rings"
ask = "list rogue objects ring"
formats = ["csv", "wiki", "table"]

[[table]]
name = "wish"
title = "Lamps"
ask = "try nethack rub method=rub-until-djinni buc=all --trials 2000"
formats = ["markdown", "svg"]
finding = "A djinni comes {djinni; buc=cursed} of the time, and <b>{wish}."
"#;

#[test]
fn a_list_is_a_table_of_a_scenario_whole_or_in_shards() {
    let sandbox = Sandbox::new();
    sandbox.write("s.toml", SCENARIO);
    for words in ["", "--shard 1/2 -o 1.json", "--shard 2/2 -o 2.json"] {
        assert_eq!(sandbox.run(&format!("run s.toml {words}")).status, Some(0));
    }
    assert_eq!(sandbox.run("merge 1.json 2.json --out merged").status, Some(0));
    assert_eq!(sandbox.files("merged/s"), sandbox.files("results/s"));
    assert_eq!(sandbox.read("merged/README.md"), sandbox.read("results/README.md"));
    assert_eq!(sandbox.read("results/s/rings.csv"), ok("list rogue objects ring --format csv"));
}

#[test]
fn the_index_opens_with_findings_whose_figures_come_from_their_tables() {
    let sandbox = Sandbox::new();
    sandbox.write("s.toml", SCENARIO);
    sandbox.write("t.toml", "[[table]]\nname = 'a'\nask = 'list rogue strength'");
    assert!(sandbox.run("run s.toml").err.contains("`{wish}` in the finding of `wish`"));
    sandbox.ok("run t.toml");
    let index = sandbox.read("results/README.md");
    let (findings, tables) = index.split_once("# Every table").unwrap();
    let finding = "**[Lamps](s/wish.md).** A djinni comes 100% of the time, and &lt;b&gt;{wish}.";
    assert!(findings.contains(finding) && findings.contains("![Lamps](s/wish.svg)"), "{index}");
    assert!(!findings.contains("try nethack") && tables.contains("try nethack"));
    assert_eq!(sandbox.run("run s.toml t.toml --check").status, Some(0));
}

#[test]
fn a_potions_turns_are_listed_as_its_roll_and_as_a_mean() {
    let rows = Rows::of("list rogue objects 'potion of confusion'");
    assert_eq!(
        (rows.texts("turns"), rows.numbers("turns_mean")),
        (vec!["18..21+0..7"], vec![23.0])
    );
}
