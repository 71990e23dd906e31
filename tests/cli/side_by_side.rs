//! Sweeps over games, heroes, levels, routes and reaches.

use crate::sandbox::{Rows, Sandbox, ok, unwrapped};

#[test]
fn each_case_of_a_sweep_has_the_counts_that_it_has_alone() {
    for (question, flag, values) in [
        ("find {} altar mace --depth 3", "game", "nethack,slashem"),
        ("find {} --each trap --depth 3", "game", "nethack,rogue,slashem"),
        ("find {} mace --by level --depth 6", "game", "slashem,nethack"),
        ("census {} --depth 3", "game", "rogue,nethack"),
        ("layout {} --summary", "game", "nethack,slashem"),
        ("fight {} dragon hp=9", "game", "omega,rogue"),
        ("try {} object", "game", "nethack,rogue"),
        ("find nethack G --route main+mines --depth 4 --role {}", "role", "wizard,archeologist"),
        ("census nethack --level minetown --race {}", "race", "human,gnome"),
        ("find nethack monster --depth 4 --align {}", "align", "neutral,chaotic"),
        ("layout nethack --gender {}", "gender", "male,female"),
        ("find nethack jackal --depth 4 --xl {}", "xl", "1,9,depth"),
        ("find nethack jackal --depth 4 --turns {}", "turns", "0,300"),
        ("find nethack altar --level {}", "level", "oracle,minetown,sokoban/4"),
        ("find nethack gem --depth 4 --route {}", "route", "main,main+minetown,all"),
        ("find nethack gem --depth 4 --by place --reach {}", "reach", "floor,any+drops"),
    ] {
        let ask = |value| Rows::of(&format!("{} --trials 60", question.replace("{}", value)));
        let swept = ask(values);
        for value in values.split(',') {
            let (alone, own) = (ask(value).0, swept.0.iter().filter(|row| row[flag] == value));
            assert_eq!(own.clone().count(), alone.len(), "{question}: {value}");
            for row in &alone {
                let is_same = |other: &_| {
                    row.iter().all(|(key, cell)| key == "case" || cell_is(other, key, cell))
                };
                assert!(own.clone().any(is_same), "{question}: {row:?}");
            }
        }
    }
}

fn cell_is(row: &std::collections::BTreeMap<String, String>, key: &str, cell: &str) -> bool {
    row[key] == cell
}

#[test]
fn only_what_varies_is_a_column_unless_all_keys_are_asked_for() {
    let keys = |words: &str| {
        let csv = ok(&format!("{words} --trials 1 --format csv"));
        csv.split(",trials,").next().unwrap().to_owned()
    };
    assert_eq!(keys("find nethack altar --role monk"), "thing,depth");
    assert_eq!(keys("find nethack altar --role monk,valkyrie"), "thing,role,gender,depth");
    let all = "thing,game,level,route,reach,role,race,align,gender,xl,turns,given,depth,before";
    for words in [
        "nethack altar",
        "rogue mace",
        "nethack altar --level oracle",
        "slashem altar --depth medusa",
    ] {
        assert_eq!(keys(&format!("find {words} --all-keys")), all);
    }
    assert!(keys("fight rogue --all-keys").starts_with("case,game,monster,"));
    assert!(keys("census nethack --all-keys").starts_with("game,role,"));
}

#[test]
fn all_stands_for_every_role_or_level_and_a_title_keeps_its_comma() {
    let roles = Rows::of("find slashem altar --depth 1 --role all --trials 1");
    assert!(roles.0.len() == 18 && roles.texts("role").contains(&"flame mage"));
    let levels = Rows::of("find nethack altar --level all --trials 1");
    let mut levels = levels.texts("level");
    levels.dedup();
    assert_eq!(levels, Rows::of("list nethack levels").texts("slug"));
    let towers =
        Rows::of("find nethack chest --level \"oracle,Vlad's Tower, top,castle\" --trials 1");
    assert_eq!(towers.texts("level"), ["oracle", "vlad/1", "castle"]);
}

#[test]
fn what_a_game_forbids_or_lacks_is_left_out_with_a_warning() {
    for (words, key, kept, warning) in [
        (
            "find nethack altar --depth 1 --role all --race orc",
            "role",
            4,
            "9 cases: no archeologist is orc",
        ),
        ("try nethack start role=all race=dwarf --find gem", "role", 3, "no healer is dwarf"),
        (
            "find nethack,slashem altar --depth 1 --role yeoman",
            "thing",
            1,
            "NetHack has no role `yeoman`",
        ),
        (
            "find nethack altar --level oracle,castle --depth 7",
            "thing",
            1,
            "castle is never at depth 7",
        ),
        ("find nethack,rogue altar mace --depth 1", "game", 3, "`altar` has no row for rogue"),
        (
            "fight rogue,omega dragon --outcome win,survive",
            "game",
            3,
            "rogue does not count `survive`",
        ),
    ] {
        let ran = Sandbox::new().run(&format!("{words} --trials 9 --format csv"));
        assert_eq!(Rows::parse(&ran.out).texts(key).len(), kept, "{words}");
        assert!(ran.err.contains(warning), "{}", ran.err);
        assert!(unwrapped(&ok(&format!("{words} --trials 9"))).contains(warning));
    }
}

#[test]
fn a_key_and_a_flag_are_spelled_either_way() {
    for [plain, other] in [
        [
            "find nethack altar --role monk --xl 1..3 --depth 4",
            "find nethack Role=monk altar xl=1..3 depth=4",
        ],
        [
            "census nethack --level oracle --align chaotic",
            "census nethack level=oracle alignment=chaotic",
        ],
        [
            "fight rogue orc xl=2,3 hit_bonus=-1 --outcome win",
            "fight rogue orc --xl 2,3 --hit-bonus -1 outcome=win",
        ],
        ["try nethack start role=monk", "try nethack start --role=monk"],
        ["fight rogue orc xl=4 strength=18", "fight rogue orc level=4 str=18"],
        ["fight omega xl=4 str=18", "fight omega --level 4 strength=18"],
        ["try rogue monster depth=30", "try rogue monster level=30"],
    ] {
        let ask = |words| Rows::of(&format!("{words} --trials 50")).0;
        assert_eq!(ask(other), ask(plain), "{other}");
    }
    let wins = |gear| Rows::of(&format!("fight rogue centaur {gear} --outcome win --trials 5000"));
    assert_eq!(wins("ac=3").sum("hits"), wins("armor='plate mail'").sum("hits"));
    assert_eq!(wins("ac=3").texts("armor_bonus"), ["4"]);
}

#[test]
fn a_file_of_cases_works_on_find_and_keeps_their_names() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "a.csv",
        "Case;Role;XL;Depth;Route\nrush;monk;;minetown;\ndive;valkyrie;8;10;main+mines\n",
    );
    let rows =
        Rows::parse(&sandbox.ok("find nethack altar --cases a.csv --trials 300 --format csv"));
    assert_eq!(
        [rows.texts("case_name"), rows.texts("depth")],
        [["rush", "dive"], ["minetown", "10"]]
    );
    let alone =
        Rows::of("find nethack altar role=valkyrie xl=8 depth=10 route=main+mines --trials 300");
    assert_eq!(rows.numbers("mean")[1], alone.sum("mean"));
    sandbox.refuses("find nethack altar --cases a.csv --depth 3", "set both here and in");
    sandbox
        .write("a.csv", "role,xl\nmonk,1\nmonk,99")
        .refuses("layout nethack --cases a.csv", "row 2 (line 3), column 2");

    sandbox.write("a.csv", "name,level,hp\nnovice,1,12\nveteran,9,70\n");
    let table = sandbox.ok("fight rogue troll --cases a.csv --outcome win --trials 9");
    assert!(
        table.contains("\nveteran ") && unwrapped(&table).contains("xl (1, 9), hp (12, 70)"),
        "{table}"
    );
    sandbox
        .write("a.csv", "xl,level\n1,2")
        .refuses("fight rogue --cases a.csv", "two columns for `xl`");
}

#[test]
fn a_sweep_merges_from_shards_and_its_command_asks_it_again() {
    let sandbox = Sandbox::new();
    for words in [
        "find nethack,slashem luckstone --depth 3,oracle --before minetown --xl 1,2 --all-keys",
        "find nethack,rogue --each trap --depth 2 --sort chance --top 9",
        "census nethack,rogue --depth 2",
        "layout slashem --summary --role wizard,wizard",
        "fight rogue,omega dragon str=10,18",
    ] {
        for shard in 1..=3 {
            sandbox.ok(&format!("{words} --trials 600 --shard {shard}/3 -o {shard}.json"));
        }
        for format in ["table", "json", "svg"] {
            let whole = spoil::ask(&format!("{words} --trials 600 --format {format}")).unwrap();
            assert_eq!(sandbox.ok(&format!("merge 1.json 2.json 3.json --format {format}")), whole);
        }
        let json = sandbox.ok("merge 1.json 2.json 3.json --format json");
        let answer: serde_json::Value = serde_json::from_str(&json).unwrap();
        assert!(crate::schema::is_an_answer(&answer));
        let command = answer["question"]["command"].as_str().unwrap();
        assert_eq!(spoil::ask(&format!("{command} --format json")).unwrap(), json);
    }
}

#[test]
fn a_stored_claim_still_reads_a_comma_in_a_reach_as_a_plus() {
    let sandbox = Sandbox::new();
    let hits = |reach| {
        sandbox.write(
            "a.csv",
            format!("question,published\n\"find rogue mace --depth 9 --reach {reach}\",22%"),
        );
        Rows::parse(&sandbox.run("check a.csv --trials 999 --format csv").out).sum("hits")
    };
    assert_eq!(hits("floor,carried"), hits("floor+carried"));
    assert!(
        unwrapped(&ok("find rogue mace --reach floor,carried --trials 9"))
            .contains("--reach floor+carried counts")
    );
}
