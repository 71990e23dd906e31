//! Files that an earlier release read or wrote must keep opening. Never edit the fixtures: add a
//! folder for a new format. What they must give does not depend on today's random draws.

use crate::sandbox::{Rows, Sandbox, source};
use crate::schema::is_an_answer;
use serde_json::Value;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-1");

fn fixture(name: &str) -> String {
    source(&format!("tests/fixtures/format-1/{name}"))
}

#[test]
fn a_scenario_still_runs_with_its_claims_and_cases() {
    let sandbox = Sandbox::new();
    sandbox.ok(&format!("run '{FOLDER}/scenario.toml'"));
    let rows = |name| Rows::parse(&sandbox.read(&format!("results/scenario/{name}.csv")));
    assert_eq!(rows("verdicts").texts("verdict"), ["holds", "false", "holds"]);
    assert_eq!(rows("heroes").texts("xl"), ["1", "6"]);
    assert!(sandbox.read("results/scenario/heroes.wiki").contains("Two heroes"));
}

#[test]
fn an_answer_still_fits_the_schema_and_its_question_gives_the_same_shape() {
    let old: Value = serde_json::from_str(&fixture("find.json")).unwrap();
    assert!(is_an_answer(&old));
    let command = old["question"]["command"].as_str().unwrap();
    let new: Value =
        serde_json::from_str(&spoil::ask(&format!("{command} --format json")).unwrap()).unwrap();
    let columns = |answer: &Value| -> Vec<_> {
        answer["rows"][0].as_object().unwrap().keys().cloned().collect()
    };
    assert_eq!((&new["question"], columns(&new)), (&old["question"], columns(&old)));
}

#[test]
fn shards_still_merge_into_the_same_answers() {
    let sandbox = Sandbox::new();
    let merge = |name, flags| {
        sandbox.ok(&format!("merge '{FOLDER}/{name}-1.json' '{FOLDER}/{name}-2.json' {flags}"))
    };
    assert_eq!(merge("find", "--format json"), fixture("find.json"));
    assert_eq!(merge("find", "--format csv"), fixture("find.csv"));
    merge("run", "--out results");
    for name in ["heroes.csv", "verdicts.csv"] {
        assert_eq!(
            sandbox.read(&format!("results/scenario/{name}")),
            fixture(&format!("run-{name}"))
        );
    }
}
