//! `spoil check`. In Rogue, 20% of armor is leather, and a wand has 3 to 7 charges.

use crate::sandbox::{Rows, Sandbox};

const LEATHER: &str = "try rogue object class=armor --find 'leather armor'";

/// The exit status, and the rows.
fn check(claims: &str, flags: &str) -> (Option<i32>, Rows) {
    let ran =
        Sandbox::new().write("a.csv", claims).run(&format!("check a.csv --format csv {flags}"));
    assert_eq!(ran.err, "");
    (ran.status, Rows::parse(&ran.out))
}

#[test]
fn a_verdict_allows_for_rounding_and_the_published_sample() {
    let figures = ["20%,", "1/5,", "1 in 5,", "about 21%,", "21.0%,100", "21.0%,", "1/6,"];
    let claims = figures.map(|figure| format!("{LEATHER},{figure}\n")).concat();
    let (status, rows) = check(&format!("question,published,sample\n{claims}"), "");
    assert_eq!(
        rows.texts("verdict"),
        ["holds", "holds", "holds", "holds", "holds", "false", "false"]
    );
    assert_eq!(status, Some(1));
}

#[test]
fn a_close_verdict_gets_more_trials_unless_they_are_fixed() {
    let claims = format!("question,published\n{LEATHER},30.0%\n{LEATHER},20.40%\n");
    let rows = check(&claims, "").1;
    assert_eq!(rows.texts("verdict"), ["false", "false"]);
    assert!(rows.numbers("trials")[1] > rows.numbers("trials")[0]);
    let (status, rows) = check(&claims, "--trials 20");
    assert_eq!((status, rows.texts("verdict")), (Some(0), vec!["too few trials"; 2]));
}

#[test]
fn a_mean_is_tested_where_the_measure_says_so() {
    let question = "try rogue object class=wand --given 'wand of polymorph' --outcome charges";
    let claims = format!("question,published,measure\n{question},5.0,mean\n{question},5.5,Mean\n");
    assert_eq!(check(&claims, "").1.texts("verdict"), ["holds", "false"]);
}

#[test]
fn claims_read_the_same_however_they_were_saved() {
    let clean = check(&format!("question,published,sample\n{LEATHER},20.3%,10000\n"), "").1;
    let saved = "\u{feff}Armor claims;;;\r\n\r\nPage;Question;Published;Sample\r\n\
                 4;Spoil try rogue object class=armor —find “leather armor”;20,3 %;10.000\r\n;;;\r\n";
    let saved = check(saved, "").1;
    for column in ["published_value", "sample", "verdict", "hits"] {
        assert_eq!(saved.texts(column), clean.texts(column));
    }
    assert_eq!((clean.sum("published_value"), clean.sum("sample")), (0.203, 10_000.0));
}

#[test]
fn a_bad_claim_is_refused_by_its_line_before_any_is_run() {
    let sandbox = Sandbox::new();
    for (claim, advice) in [
        ("find rogue mace,5%", "line 3: column `question`: it must give one row"),
        ("find rogue mase --depth 1,5%", "did you mean `mace`?"),
        ("list rogue,5%", "this is not a question"),
        ("find rogue mace --depth 1 -o a.csv,5%", "do not belong"),
        ("find rogue mace --depth 1,often", "line 3: column `published`: `often` is not a figure"),
        ("find rogue mace --depth 1,35", "add %"),
    ] {
        sandbox.write("a.csv", format!("question,published\n{LEATHER} --trials 1e12,20%\n{claim}"));
        sandbox.refuses("check a.csv", advice);
    }
}
