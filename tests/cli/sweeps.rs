//! Lists, ranges, files of cases, and the grids that they give.

use crate::sandbox::{Rows, Sandbox, ok, unwrapped};

const CASES: &str =
    "monster,xl,armor,armor_bonus,asleep\ntroll,5,plate mail,1,no\ngiant ant,,,-2,yes\n";
const ASK: &str = "fight rogue --cases a.csv --trials 100";

#[test]
fn every_combination_is_a_case() {
    let rows = Rows::of(
        "fight rogue giant ant xl=1..2,5-6 armor='plate mail,none' --outcome win --trials 1",
    );
    assert_eq!(rows.texts("case"), ["1", "2", "3", "4", "5", "6", "7", "8"]);
    assert_eq!(rows.texts("xl"), ["1", "1", "2", "2", "5", "5", "6", "6"]);
    assert_eq!(rows.texts("armor")[..2], ["plate mail", "none"]);
    assert_eq!(rows.texts("monster")[0], "giant ant");
    let rows = Rows::of("fight rogue all armor_bonus=-2..-1 --outcome win --trials 1");
    assert_eq!((rows.0.len(), &rows.texts("armor_bonus")[..2]), (52, &["-2", "-1"][..]));
}

#[test]
fn a_file_of_cases_reads_the_same_however_it_was_saved() {
    let sandbox = Sandbox::new();
    let ask = |bytes: &[u8]| {
        sandbox.write("a.csv", bytes).ok(&format!("{ASK} --outcome win --format csv"))
    };
    let clean = ask(CASES.as_bytes());
    let rows = Rows::parse(&clean);
    assert_eq!([rows.texts("xl"), rows.texts("armor_bonus")], [["5", "1"], ["1", "-2"]]);
    let utf16 = format!("\u{feff}{}", CASES.replace(',', "\t"));
    for saved in [
        "\u{feff}My fights;;;;\r\n;;;;\r\nMonster;XL;Armor;Armor bonus;Asleep\r\n\
         Troll;5,00;Plate Mail;+1;FALSE\r\n;;;;\r\n Giant ant ;;;−2;TRUE\r\n"
            .into(),
        "case,monster,xl,armor,armor_bonus,asleep,Notes\n1,T,5E+00,plate,1,0,hard\n2,A,,,-2,1,"
            .into(),
        utf16.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>(),
    ] {
        assert_eq!(ask(&saved), clean);
    }
}

#[test]
fn a_bad_cell_is_named_by_row_and_column() {
    let sandbox = Sandbox::new();
    for (cases, advice) in [
        (
            "monster,xl\nbat,1\n\nbat,99",
            "a.csv: row 2 (line 4), column 2 (`xl`): `xl` is `99`, but must be",
        ),
        ("monster,xl\nbat,1\n#N/A,2", "row 2 (line 3), column 1 (`monster`)"),
        (
            "monster,colour\nbat,1",
            "header row, column 2: `colour` is not a key; the keys are monster",
        ),
        ("monster,xl\n", "no cases"),
    ] {
        sandbox.write("a.csv", cases).refuses(ASK, advice);
    }
    sandbox.write("a.csv", b"monster\nb\xe4t").refuses(ASK, "save it with the encoding UTF-8");
    sandbox.write("a.csv", CASES).refuses(&format!("{ASK} xl=2"), "both here and in a.csv");
}

#[test]
fn wide_holds_every_figure_of_the_tidy_table() {
    let question =
        "fight rogue troll xl=5..7 armor='plate mail,ring mail' hp=50 --outcome win --trials 100";
    let (tidy, wide) = (Rows::of(question), Rows::of(&format!("{question} --wide")));
    let pairs = wide.texts("plate mail").into_iter().zip(wide.texts("ring mail"));
    assert_eq!(pairs.flat_map(<[_; 2]>::from).collect::<Vec<_>>(), tidy.texts("chance"));
    assert_eq!(wide.texts("xl"), ["5", "6", "7"]);
    let repeated = "fight rogue orc xl=1,2,3,1 --outcome win,death --trials 1000";
    let wins: Vec<_> = Rows::of(repeated).numbers("chance").into_iter().step_by(2).collect();
    let wide = Rows::of(&format!("{repeated} --wide"));
    assert_eq!(wide.numbers("win"), wins);
}

#[test]
fn unrelated_cases_get_a_line_each() {
    let table = Sandbox::new().write("a.csv", CASES).ok(&format!("{ASK} --format csv --wide"));
    assert!(table.starts_with(
        "monster,xl,armor,armor_bonus,asleep,win,death,other,rounds,damage,rust,strength-lost\n"
    ));
}

#[test]
fn tables_fit_eighty_columns() {
    let sandbox = Sandbox::new();
    let cases = "monster,depth,xl,hp,strength,armor,armor_bonus,weapon,hit_bonus,damage_bonus,rings,asleep\n\
                 invisible stalker,20,9,70,18,studded leather armor,3,two handed sword,2,2,regeneration,yes\n\
                 bat,,,,,,,,,,,";
    let long =
        "'potion of extra healing and no scroll of scare monster or 2 ring of slow digestion'";
    let tables = [
        sandbox.write("a.csv", cases).ok(ASK),
        ok(&format!("find rogue {long} mace --trials 100")),
        ok(&format!("find rogue {long} --depth 3 --trials 100")),
        ok("find nethack --each monster --trials 10"),
        ok("census slashem --level mall --split --trials 100"),
        ok("try nethack kill monster=all --trials 10"),
    ];
    let lists =
        ["nethack", "nethack-3.6", "slashem", "rogue", "omega"].into_iter().flat_map(|game| {
            let topics = Rows::of(&format!("list {game}")).0.into_iter();
            topics.map(move |row| spoil::ask(&format!("list {game} {}", row["topic"])).unwrap())
        });
    for table in tables.into_iter().chain(lists) {
        assert_eq!(table.lines().find(|line| line.chars().count() > 80), None);
    }
}

#[test]
fn like_gear_gives_like_counts_wherever_it_stands_in_a_sweep() {
    let wins = |armor: &str| {
        let question = format!("fight rogue troll xl=6 hp=50 armor='{armor}' --outcome win");
        Rows::of(&format!("{question} --trials 40000")).numbers("hits")
    };
    let [alone] = wins("ring mail")[..] else { panic!() };
    let swept = wins("plate mail,ring mail,studded leather armor");
    assert!(swept[0] > alone && swept[1..] == [alone; 2], "{swept:?}");
}

#[test]
fn a_group_is_a_sweep_of_its_members() {
    let rows = Rows::of("try nethack kill monster=K,jackal --outcome drop --trials 1");
    assert_eq!(rows.texts("monster").len(), 5);
    assert!(rows.texts("monster").contains(&"Kop Sergeant"));
    let weapons = |word| Rows::of(&format!("fight rogue weapon={word} --outcome win --trials 1")).0;
    assert_eq!(weapons("weapon"), weapons("all"));
}

#[test]
fn an_actions_remarks_hold_for_the_cases_that_make_them() {
    let ask = |words: &str| unwrapped(&ok(&format!("{words} --trials 10")));
    let note = "The hero keeps the 12 hit points of level 1; hp= sets them.";
    assert!(ask("fight rogue troll xl=8").ends_with(&format!(". {note}")));
    assert!(ask("fight rogue bat,orc xl=1..3").ends_with(&format!("For xl 2, 3: {note}")));
    assert!(!ask("fight rogue troll xl=8 hp=60").contains("keeps"));
    assert!(ask("fight omega xl=9").contains("keeps the 35 hit points"));

    assert!(!ask("fight rogue troll").contains("rust"));
    for words in ["troll,R", "troll --outcome rust", "troll --format csv"] {
        assert!(ask(&format!("fight rogue {words}")).contains("rust"), "{words}");
    }
    assert!(!ask("try rogue swing attacker=troll").contains("weapon="));
    assert!(ask("try rogue swing attacker=troll weapon=spear").contains("weapon=spear"));
    assert!(ask("try rogue quaff").starts_with("Outcomes of drinking a potion of healing "));
    assert!(!ask("try rogue quaff potion=all").starts_with("Outcomes of drinking a potion of"));
}
