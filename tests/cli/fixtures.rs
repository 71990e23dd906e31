//! Files that an earlier release read or wrote must keep opening. Never edit the fixtures: add a
//! folder for a new format. What they must give does not depend on today's random draws.

use crate::sandbox::{Rows, Sandbox, source, unwrapped};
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

/// Each folder under `shards/` holds a run's shards, beside the CSV and the command that the release
/// which wrote them gave on merging them.
#[test]
fn every_kind_of_stored_shard_merges_to_the_figures_that_its_own_release_gave() {
    for (format, kinds) in [(1, 34), (2, 7)] {
        let folder = format!("tests/fixtures/format-{format}/shards");
        let commands = source(&format!("{folder}/commands.tsv"));
        assert_eq!(commands.lines().count(), kinds);
        for (kind, command) in commands.lines().map(|line| line.split_once('\t').unwrap()) {
            let shards = format!("{}/{folder}/{kind}", env!("CARGO_MANIFEST_DIR"));
            let merge =
                |format| spoil::ask(&format!("merge '{shards}' --format {format}")).unwrap();
            assert_eq!(merge("csv"), source(&format!("{folder}/{kind}.csv")), "{kind}");
            let answer: Value = serde_json::from_str(&merge("json")).unwrap();
            assert!(is_an_answer(&answer), "{kind}");
            assert_eq!(answer["question"]["command"], command);
            assert_eq!(answer["spoil"], format!("0.{format}.0"));
        }
    }
}

#[test]
fn a_migrated_shard_keeps_its_assumptions_and_has_no_row_that_it_did_not_count() {
    let merge = |kind| unwrapped(&spoil::ask(&format!("merge '{FOLDER}/shards/{kind}'")).unwrap());
    for (kind, words) in [
        ("find-depth", "neutral female human priest whose level rises with depth; 1,100 games"),
        ("find-depth", "first find: 3 for shop; past 6 for the rest."),
        ("find-on-special-level", "Chance on the level oracle"),
        ("census-nethack", "male human monk"),
        ("fight-cases", "`win` never held in 300 fights"),
    ] {
        assert!(merge(kind).contains(words), "{}", merge(kind));
    }
    let fight = spoil::ask(&format!("merge '{FOLDER}/shards/fight-cases' --format csv")).unwrap();
    let fight = Rows::parse(&fight);
    assert_eq!(fight.texts("outcome"), ["win", "death", "other", "rounds", "damage"].repeat(4));
}

/// A shard as a release with other names would have written it.
fn renamed(shard: &str, old: &str, new: &str) -> String {
    assert!(shard.contains(old));
    let mut shard: Value = serde_json::from_str(&shard.replace(old, new)).unwrap();
    let summed = ["job", "order", "counts", "tallies"].iter().filter_map(|name| shard.get(name));
    let text: String = summed.map(Value::to_string).collect();
    let text = [shard["shard"].as_str().unwrap(), &text.replace(' ', "")].concat();
    shard["checksum"] = crc32fast::hash(text.as_bytes()).into();
    serde_json::to_string_pretty(&shard).unwrap()
}

#[test]
fn a_shard_merges_even_if_no_game_knows_its_names_any_more() {
    let sandbox = Sandbox::new();
    let census = sandbox.ok("census rogue --depth 1 --trials 200 --shard 1/1");
    let (whole, wish) = (
        sandbox.ok("census rogue --depth 1 --trials 200 --format csv"),
        fixture("shards/try-no-classes/1.json"),
    );
    for (shard, answer, old, new) in [
        (renamed(&census, "rogue", "larn"), whole, "mace", "vorpal spoon"),
        (wish, fixture("shards/try-no-classes.csv"), "GDSM", "vorpal spoon"),
    ] {
        sandbox.write("1.json", renamed(&shard, old, new));
        assert_eq!(sandbox.ok("merge 1.json --format csv"), answer.replace(old, new));
    }
}
