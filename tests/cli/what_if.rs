//! `--set`, `--data`, `spoil data` and `list rules`.

use crate::sandbox::{Rows, Sandbox, ok, unwrapped};
use crate::schema::is_an_answer;
use serde_json::{Value, json};

fn fixture(game: &str) -> String {
    format!("--data '{}/tests/fixtures/data-1/{game}'", env!("CARGO_MANIFEST_DIR"))
}

/// Five standard errors: a false alarm once in 1.7 million seeds for each figure.
#[track_caller]
fn assert_chances(rows: &Rows, expected: &[f64]) {
    assert_eq!(rows.0.len(), expected.len());
    for ((chance, trials), p) in
        rows.numbers("chance").iter().zip(rows.numbers("trials")).zip(expected)
    {
        assert!((chance - p).abs() <= 5.0 * (p * (1.0 - p) / trials).sqrt(), "{chance} for {p}");
    }
}

#[test]
fn a_list_of_values_is_a_sweep_whose_usual_value_gives_the_games_own_counts() {
    let question = "find nethack 'magic lamp' --depth 10 --trials 4000";
    let swept = Rows::of(&format!("{question} --set 'magic lamp.probability=15,30,60'"));
    assert_eq!(swept.texts("magic lamp.probability"), ["15", "30", "60"]);
    let hits = swept.numbers("hits");
    assert_eq!(hits[0], Rows::of(question).sum("hits"));
    assert!(hits[1] > 1.4 * hits[0] && hits[2] > 1.4 * hits[1], "{hits:?}");
}

#[test]
fn a_swept_rule_is_plotted_with_a_line_for_each_value() {
    let sandbox = Sandbox::new();
    let answer = sandbox.ok("find nethack-3.6 altar --depth 1..10 --set room.altar=1/60,1/30 --plot altars.svg --trials 500");
    assert!(
        answer.contains("Changed by --set: room.altar, which is 1/60 in the game."),
        "{answer}"
    );
    let plot = sandbox.read("altars.svg");
    assert!(
        ["room.altar 1/60", "room.altar 1/30"].iter().all(|it| plot.replace('=', " ").contains(it))
    );
}

#[test]
fn weights_are_relative() {
    let tool = "try nethack object class=tool --find 'magic lamp' --trials 20000";
    assert_chances(&Rows::of(&format!("{tool} --set 'magic lamp.probability=0,985'")), &[0.0, 0.5]);
    let object = "try rogue object --find 'potion of healing' --trials 20000";
    let changes = "--set 'potion of healing.probability=85' --set potion.probability=27,73";
    assert_chances(&Rows::of(&format!("{object} {changes}")), &[0.135, 0.25]);
}

#[test]
fn a_change_reaches_narrow_questions_and_wide_ones() {
    for (game, change, thing, kind) in [
        ("nethack", "jackal.frequency=0", "jackal", "monster"),
        ("slashem", "room.fountain=0", "fountain", "feature"),
        ("nethack-3.6", "'wand of digging.probability=0'", "wand of digging", "object"),
        ("rogue", "level.treasure_room=0", "treasure", "room"),
    ] {
        let place = "--level ordinary --depth 1 --trials 2000";
        let hits = |flags: &str| {
            let wide = Rows::of(&format!("census {game} {place} --kind {kind} {flags}"));
            let narrow = Rows::of(&format!("find {game} '{thing}' {place} --reach floor {flags}"));
            (wide.texts("name").contains(&thing), narrow.sum("hits") > 0.0)
        };
        assert_eq!(hits(""), (true, true), "{thing}");
        assert_eq!(hits(&format!("--set {change}")), (false, false), "{thing}");
    }
    let corpses = "try omega monster monster=sheep --outcome remains --trials 2000";
    assert_chances(&Rows::of(&format!("{corpses} death.corpse=0,1/4,1")), &[0.0, 0.25, 1.0]);
}

#[test]
fn a_range_is_a_sweep_unless_the_field_takes_a_roll() {
    let levels = Rows::of(
        "try rogue monster monster=troll --outcome level --set troll.level=5..7 --trials 9",
    );
    assert_eq!(levels.numbers("mean"), [5.0, 6.0, 7.0]);
    let card = ok("list nethack objects arrow --set arrow.quantity=2..3");
    assert!(unwrapped(&card).contains("quantity 2-3"), "{card}");
}

#[test]
fn exported_data_gives_the_games_own_counts_and_replaces_no_file() {
    for (game, question) in [
        ("nethack-3.6", "census nethack-3.6 --level astral --trials 20"),
        ("nethack", "find nethack --each room --depth 30 --trials 20"),
        ("slashem", "find slashem --each object --route all --depth 50 --trials 5"),
        ("rogue", "census rogue --depth 12 --trials 300"),
        ("omega", "try omega encounter terrain=all --trials 300"),
    ] {
        let (sandbox, question) = (Sandbox::new(), format!("{question} --format csv"));
        sandbox.ok(&format!("data {game} --out my-variant"));
        assert_eq!(sandbox.ok(&format!("{question} --data my-variant")), sandbox.ok(&question));
        assert!(sandbox.read("my-variant/version.toml").contains("\nformat = 1\n"));
        sandbox.write("mine/rules.toml", "mine");
        sandbox.refuses(&format!("data {game} --out mine"), "is there already");
        assert_eq!(Vec::from_iter(sandbox.files("mine").into_values()), ["mine"]);
    }
}

#[test]
fn folders_of_format_1_are_read() {
    let nethack = |words: &str| Rows::of(&format!("{words} {} --trials 200", fixture("nethack")));
    assert_eq!(nethack("find nethack 'genie lamp' --level treasury").numbers("mean"), [7.0]);
    let finds = nethack("find nethack jackal fountain 'magic lamp' --depth 1").numbers("hits");
    assert_eq!(finds, [0.0; 3]);
    assert!(nethack("find nethack 'lamp emporium' --depth 10").sum("hits") > 0.0);
    let troll =
        Rows::of(&format!("fight rogue troll --outcome death --trials 99 {}", fixture("rogue")));
    assert_eq!(troll.sum("hits"), 0.0);
    assert!(!ok(&format!("list rogue objects {}", fixture("rogue"))).contains("\nscroll of sleep"));
    let river =
        format!("try omega encounter terrain=river --find sheep --trials 99 {}", fixture("omega"));
    assert_eq!(Rows::of(&river).numbers("chance"), [1.0]);
}

#[test]
fn answers_and_shards_record_every_change() {
    let sandbox = Sandbox::new();
    sandbox.write("v/monsters.csv", "name,carries\ntroll,100\n");
    let question = "find rogue wand --depth 20 --data v --set room.gold=0,1 --trials 2000";
    let whole = sandbox.ok(&format!("{question} --format json"));
    let answer: Value = serde_json::from_str(&whole).unwrap();
    assert!(is_an_answer(&answer));
    let change = json!({ "game": "rogue", "file": "monsters.csv", "name": "troll.carries", "from": "50", "to": "100" });
    assert_eq!(answer["question"]["data"], json!({ "folder": "v", "changes": [change] }));
    assert_eq!(answer["question"]["set"], json!([{ "key": "room.gold", "value": "0,1" }]));

    sandbox.ok(&format!("{question} --shard 1/2 -o 1.json"));
    sandbox.ok(&format!("{question} --shard 2/2 -o 2.json"));
    sandbox.write("v/monsters.csv", "name,carries\ntroll,99\n");
    sandbox.ok(&format!("{question} --shard 2/2 -o other.json"));
    sandbox.refuses(&format!("{question} -o v/monsters.csv"), "would replace the input");
    std::fs::remove_dir_all(sandbox.path("v")).unwrap();
    assert_eq!(sandbox.ok("merge 1.json 2.json --format json"), whole);
    let footer = unwrapped(&sandbox.ok("merge 1.json 2.json"));
    assert!(footer.contains("Changed by the data in v: troll.carries from 50 to 100."), "{footer}");
    sandbox.refuses("merge 1.json other.json", "other.json");
}

#[test]
fn a_scenario_finds_its_folder_beside_it() {
    let sandbox = Sandbox::new();
    let ask = "find rogue kobold --depth 3 --data v --set room.monster_without_gold=0 --trials 99";
    sandbox.write("s/v/rules.toml", "room.gold = 0\nlevel.treasure_room = 0\n");
    sandbox.write("s/a.toml", format!("[[table]]\nname = 't'\nask = '{ask}'\nformats = ['csv']"));
    assert_eq!(sandbox.run("run s/a.toml --out results").status, Some(0));
    assert_eq!(Rows::parse(&sandbox.read("results/a/t.csv")).numbers("hits"), [0.0]);
}

#[test]
fn a_table_reads_the_same_however_it_was_saved() {
    let listed = |text: &str| {
        let sandbox = Sandbox::new();
        sandbox.write("v/Monsters.CSV", text).ok("list rogue monsters --data v --format csv")
    };
    let clean = listed("name,level,wanders\ntroll,9,false\n");
    assert!(clean != ok("list rogue monsters --format csv"));
    for saved in [
        "\u{feff}name;level;wanders\r\ntroll;9;FALSE\r\n;;\r\n",
        "My changes\n\nWanders\tName\tLevel\tnotes\nFalse\t Troll \t9.0\ttougher, \"much\"\n",
    ] {
        assert_eq!(listed(saved), clean, "{saved:?}");
    }
}

#[test]
fn a_wrong_setting_is_refused_with_the_nearest_right_one() {
    let sandbox = Sandbox::new();
    for (setting, advice) in [
        ("jakal.frequency=0", "did you mean `jackal`?"),
        ("jackal.frequncy=0", "did you mean `frequency`?"),
        ("altar=1/2", "did you mean `room.altar`?"),
        ("room.altar", "write NAME.FIELD=VALUE"),
        ("room.altar=1/2,2", "--set room.altar=2: `2` is not a chance"),
        ("jackal.size=tinny", "did you mean `tiny`?"),
        ("'magic lamp.cost=1,000'", "a comma parts the values"),
        ("'holy water.probability=5'", "has no object, monster or group"),
        ("jackal.level=1..200", "more than 100 variants"),
        ("room.sink=0 --set rules.room.sink=1", "is set twice"),
        ("oracle.at=3", "with --data"),
        ("'gold piece.probability=0'", "with gold piece.probability=0: "),
    ] {
        sandbox.refuses(&format!("find nethack altar --set {setting}"), advice);
    }
    sandbox.refuses("find rogue food --set food.probability=1", "`classes.food.probability` or");
    sandbox.refuses("layout nethack --set troll.attacks=junk", "--set troll.attacks=junk: ");
    sandbox.refuses("layout slashem --set troll.attacks=junk", "is not a field of `troll`");
    sandbox.refuses("show rogue --set room.gold=0,1", "one value for each --set");
}

#[test]
fn a_wrong_file_is_refused_at_its_line_whatever_the_question() {
    for (file, text, advice) in [
        ("object.csv", "name\n", "did you mean `objects.csv`?"),
        (
            "objects.csv",
            "name;cost\r\n\r\nmagik lamp;5\r\n",
            "v/objects.csv:3: the game has no `magik lamp`",
        ),
        ("objects.csv", "# Mine.\nname,cost\n\ntin,dear\n", "v/objects.csv:4: `dear` is not"),
        ("objects.csv", "name,costs\ntin,5\n", "did you mean `cost`?"),
        ("monsters.csv", "name,symbol\nwoodchuck,d\n", "v/monsters.csv:2: a class's rows stand"),
        ("corpses.csv", "name,conveys\njackal,fyre\n", "did you mean `fire`?"),
        ("rules.toml", "[room]\naltars = 1\n", "v/rules.toml:2: `altars`"),
        ("start.toml", "\nnever = ['tinn']\n", "v/start.toml:2: there is no object"),
        ("levels/doom.toml", "\n[castel]\npools = 1\n", "did you mean `castle`?"),
        ("levels/planes.toml", "[astral.area.map]\nfloor = 0\n", "v/levels/planes.toml:2: "),
        ("kits.toml", "[birth]\nnewt = '999x (999x rock)'\n", "v/kits.toml:2: this takes over"),
        ("dungeon.toml", "branch.sokoban.entrance = { at = [1, 1], after = '-' }", "above depth 1"),
        ("version.toml", "format = 2\nnew = 1", "upgrade"),
        ("version.toml", "game = 'rogue'", "this data is for rogue"),
        ("notes.txt", "", "holds no .csv or .toml file"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write(&format!("v/{file}"), text).refuses("layout nethack --data v", advice);
    }
}

#[test]
fn rules_are_listed_with_their_value_and_the_games_function() {
    let rules = Rows::of("list slashem rules room --set room.sink=1/2");
    let row = |name: &str| rules.0.iter().find(|row| row["rule"] == name).unwrap();
    // The mark keeps a spreadsheet from reading a date.
    let told = |name| (&*row(name)["value"], &*row(name)["function"]);
    assert_eq!(
        [told("room.object"), told("room.sink")],
        [("'1/5", "makelevel"), ("'1/2", "makelevel")]
    );
}

#[test]
fn a_version_can_merge_the_demons_that_come_out_of_sinks() {
    let sandbox = Sandbox::new();
    let tourist = "[\"quest-tourist/goal\".area.map]\nmonsters = []\n";
    sandbox
        .write("v/monsters.csv", "name,remove\nincubus,true\n")
        .write("v/attacks.csv", "name,remove\nincubus,true\n")
        .write("v/words.toml", "families.foocubus = \"-\"\n")
        .write("v/levels/quest-tourist.toml", tourist)
        .write("v/actions.toml", "dishwasher.female = \"succubus\"\n");
    let rows = sandbox.ok("try nethack sink --data v --find succubus --trials 200 --format csv");
    assert!(Rows::parse(&rows).sum("hits") > 0.0);
}

#[test]
fn a_mistake_is_refused_in_any_file_that_a_listed_action_or_a_phrase_would_read() {
    for (actions, file, text, problem) in [
        ("eat", "corpses.csv", "name,meat\njackal,tasty\n", "v/corpses.csv:2"),
        ("swing", "weapons.csv", "name,small\ndagger,sharp\n", "v/weapons.csv:2"),
        ("object", "kinds.csv", "name,gives\namulet of EPS,telepathy\n", "`amulet of ESP`?"),
        ("object", "words.toml", "successor = \"nethack-9\"\n", "there is no game"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("v/version.toml", format!("actions = [\"{actions}\"]\n"));
        sandbox.write(&format!("v/{file}"), text).refuses("list nethack rules --data v", problem);
    }
}
