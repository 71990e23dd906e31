//! Sorting, cutting and summing up a table, and lists that a spreadsheet can use.

use crate::sandbox::{Rows, Sandbox, ok};

#[test]
fn figures_sort_downwards_and_keys_upwards() {
    let ask = |flags: &str| Rows::of(&format!("census rogue --depth 12,3 --trials 500 {flags}"));
    let plain = ask("");
    for measure in ["chance", "mean"] {
        let mut all = plain.numbers(measure);
        all.sort_by(|a, b| b.total_cmp(a));
        assert_eq!(ask(&format!("--sort {measure}")).numbers(measure), all);
        assert_eq!(ask(&format!("--sort {measure} --top 30")).numbers(measure), all[..30]);
    }
    assert_eq!(ask("--top 9").0, ask("--sort Chance --top 9").0);
    assert!(ask("--sort name").texts("name").iter().map(|name| name.to_lowercase()).is_sorted());
    let kinds =
        |row: &&std::collections::BTreeMap<_, String>| ["monster", "trap"].contains(&&*row["kind"]);
    assert!(ask("--kind monsters,trap").0.iter().eq(plain.0.iter().filter(kinds)));
    assert!(Rows::of("fight rogue xl=10,9,2 --sort xl --trials 1").numbers("xl").is_sorted());
}

#[test]
fn merge_and_scenarios_arrange_rows_too() {
    let (sandbox, census, flags) = (
        Sandbox::new(),
        "census rogue --depth 9 --trials 99",
        "--kind monster --sort mean --top 3",
    );
    let whole = sandbox.ok(&format!("{census} {flags} --format csv"));
    sandbox.ok(&format!("{census} --shard 1/1 -o 1.json"));
    assert_eq!(sandbox.ok(&format!("merge 1.json {flags} --format csv")), whole);
    sandbox
        .write("s.toml", format!("[[table]]\nname = 'a'\nask = '{census} {flags}'"))
        .ok("run s.toml");
    assert_eq!((sandbox.read("results/s/a.csv"), whole.lines().count()), (whole.clone(), 4));
}

#[test]
fn a_summary_has_a_row_for_each_family_with_its_whole_chance_and_span() {
    let (summary, all) = (
        Rows::of("layout slashem --summary --trials 999"),
        Rows::of("layout slashem --trials 999"),
    );
    let malls: Vec<_> = summary.0.iter().filter(|row| row["level"].starts_with("mall")).collect();
    let variants =
        all.0.iter().filter(|row| row["level"].starts_with("mall/") && row["depth"].is_empty());
    let hits: u32 = variants.map(|row| row["hits"].parse::<u32>().unwrap()).sum();
    let [mall] = malls[..] else { panic!() };
    assert_eq!(
        ["hits", "least_depth", "greatest_depth"].map(|key| &*mall[key]),
        [&*hits.to_string(), "5", "6"]
    );
}

#[test]
fn a_census_for_people_opens_with_what_is_always_there() {
    let table = ok("census slashem --level rat-level --trials 300");
    let (always, rest) = table.split_once("The likeliest of the rest").unwrap();
    assert!(
        always.contains("the Rat King")
            && !rest.contains("the Rat King")
            && rest.contains("rabbit")
    );
    assert!(table.lines().count() < 80 && ok("census nethack --trials 99").lines().count() < 400);
    let levels = ok("census nethack --level oracle,medusa --trials 99");
    assert!(
        levels.contains("always there") && levels.contains("Medusa") && levels.lines().count() < 50
    );
    let plot = ok("census slashem --level rat-level --trials 300 --format svg");
    assert!(
        plot.contains("rabbit")
            && plot.contains("Always there: ")
            && plot.matches("\n100%\n").count() <= 1
    );
}

#[test]
fn a_list_takes_a_class_and_gives_plain_numbers_after_its_own_columns() {
    let (all, rings) = (Rows::of("list rogue objects"), Rows::of("list rogue objects ring"));
    assert!(rings.0.iter().eq(all.0.iter().filter(|row| row["class"] == "ring")));
    assert!((rings.sum("share_of_class_fraction") - 1.0).abs() < 1e-9);
    assert!(ok("list rogue objects ring").contains("hunger"));
    assert_eq!(Rows::of("list nethack monsters K").0.len(), 4);
    let troll = &Rows::of("list rogue monsters troll").0[0];
    assert_eq!(
        ["damage", "damage_mean", "hit_points_mean"].map(|key| &*troll[key]),
        ["1d8/1d8/2d6", "16", "27"]
    );
    assert_eq!(Rows::of("list nethack objects arrow").texts("quantity_mean"), ["8.5"]);
    let rarest = Rows::of("list rogue objects ring --sort share_of_class --top 2");
    assert_eq!(rarest.texts("share of class"), ["1%", "4%"]);
}
