//! Large answers in little memory. `.ci/memory` tries the largest, with an optimised build.
#![cfg(target_os = "linux")]

use crate::sandbox::{Ran, Sandbox};

/// The limit is on address space, and so is stricter than one on memory.
fn within_megabytes(sandbox: &Sandbox, megabytes: u32, words: &str) -> Ran {
    sandbox.shell(&format!(
        "ulimit -v {megabytes}000; (timeout 200 $SPOIL {words} --threads 1; echo $? >&2) | wc -l"
    ))
}

/// `--sort` keeps a table for people from summing the distributions up.
#[test]
fn rows_are_written_as_they_are_made() {
    let sandbox = Sandbox::new();
    for format in ["json", "table", "wiki"] {
        let words = format!(
            "try rogue leprechaun depth=all --by count --sort count --trials 4000 --format {format}"
        );
        let ran = within_megabytes(&sandbox, 80, &words);
        assert!(
            ran.err == "0\n" && ran.out.trim().parse::<u32>().unwrap() > 150_000,
            "{} {}",
            ran.out,
            ran.err
        );
    }
}

#[test]
fn a_claim_is_prepared_only_when_its_turn_comes() {
    let sandbox = Sandbox::new();
    let claim = "fight omega sandman --outcome win,50%\n";
    sandbox.write("a.csv", "question,published\n".to_owned() + &claim.repeat(1_000));
    let ran = within_megabytes(&sandbox, 80, "check a.csv --trials 1 --format csv");
    assert_eq!((&*ran.out, &*ran.err), ("1001\n", "0\n"));
}

#[test]
fn an_answer_with_too_many_rows_is_refused_before_the_work() {
    let sandbox = Sandbox::new();
    let question =
        "try rogue leprechaun depth=all xl=all gold=50000..50020 --by count --trials 1e9";
    let ran = within_megabytes(&sandbox, 500, question);
    assert!(ran.err.contains("this would give about") && ran.err.ends_with("\n2\n"), "{}", ran.err);
    // The tables of a run are held together.
    let ask = "ask = 'try rogue leprechaun depth=all xl=all --by count --trials 1e9'";
    let tables = (0..9).map(|name| format!("[[table]]\nname = '{name}'\n{ask}\n"));
    sandbox
        .write("s.toml", tables.collect::<String>())
        .refuses("run s.toml", "the limit is 8,000,000");
}

#[test]
fn a_search_for_precision_gives_up_on_a_condition_that_never_holds() {
    let trials = |flags| {
        let words = format!("fight rogue orc --given other --outcome win {flags}");
        let answer = crate::sandbox::unwrapped(&Sandbox::new().ok(&words));
        let held = answer.split("never held in ").nth(1).unwrap().split(' ').next().unwrap();
        held.replace(',', "").parse::<u64>().unwrap()
    };
    let usual = trials("");
    assert!(
        ["--precision 1%", "--precision 0.0001%"].iter().all(|flags| trials(flags) <= 5 * usual)
    );
}
