//! `--shard` and `spoil merge`.

use crate::sandbox::Sandbox;

const CLAIMS: &str =
    "question,published\nfight rogue orc --outcome win,93%\ntry rogue swing --outcome hit,35%\n";
const PARTS: &str = "3.json 1.json 2.json";

fn shard(sandbox: &Sandbox, words: &str) {
    for part in 1..=3 {
        sandbox.ok(&format!("{words} --shard {part}/3 -o {part}.json --threads {part}"));
    }
}

#[test]
fn merged_shards_give_the_bytes_of_one_run_in_every_format() {
    let sandbox = Sandbox::new();
    sandbox.write("cases.csv", "xl\n1\n2\n").write("claims.csv", CLAIMS);
    for words in [
        "find nethack altar 'no wand' --given sink --depth 1..3 --trials 2000",
        "find rogue gold --by count --depth 1 --trials 10",
        "census rogue --depth 1,2 --trials 3000",
        "layout nethack --trials 3000",
        "fight rogue orc --cases cases.csv --trials 40000",
        "try nethack kill monster=troll --trials 70000 --seed 9",
        "check claims.csv",
    ] {
        shard(&sandbox, words);
        for format in ["table", "csv", "csv --wide", "json", "markdown", "wiki", "svg"] {
            let [whole, merged] = [words, &format!("merge {PARTS}")]
                .map(|words| sandbox.run(&format!("{words} --format {format}")));
            assert!(!whole.out.is_empty() || (words, format) == ("check claims.csv", "svg"));
            assert_eq!(
                (whole.status, whole.out),
                (merged.status, merged.out),
                "{words} as {format}"
            );
        }
    }
}

#[test]
fn merged_shards_of_scenarios_give_the_same_folder_without_their_files() {
    let sandbox = Sandbox::new();
    let scenario = "[[table]]\nname = 'a'\ntitle = 'Maces'\nask = 'find rogue mace --trials 2000 --wide'\n\
                    formats = ['csv', 'json', 'md', 'wiki', 'svg', 'txt']\n\
                    [[table]]\nname = 'b'\nask = 'check claims.csv'";
    sandbox.write("s/a.toml", scenario).write("s/claims.csv", CLAIMS).ok("run s --out whole");
    shard(&sandbox, "run s");
    std::fs::remove_dir_all(sandbox.path("s")).unwrap();
    sandbox.refuses(&format!("merge {PARTS} -o a.csv"), "give only --out");
    sandbox.ok(&format!("merge {PARTS} --out merged"));
    assert_eq!(sandbox.files("merged"), sandbox.files("whole"));
}

#[test]
fn a_wrong_shard_is_refused_by_name() {
    let (sandbox, question) = (Sandbox::new(), "try rogue object --trials 100000");
    shard(&sandbox, question);
    sandbox.refuses("merge 1.json 3.json", "missing shard 2/3 of the run that made 1.json");
    let third = sandbox.read("3.json");
    let aged = |text: &str| text.replace(concat!('"', env!("CARGO_PKG_VERSION"), '"'), "\"0.0.1\"");
    let other = |flags: &str| sandbox.ok(&format!("{question} {flags}"));
    for (text, advice) in [
        (sandbox.read("2.json"), "x.json repeats shard 2/3 from 2.json"),
        (third[..third.len() / 2].to_owned(), "x.json: it is cut short"),
        (String::new(), "x.json: it is cut short"),
        (third.replace("\"drawn\":", "\"drawn\":1"), "x.json: it was cut short or changed"),
        (third.replace("\"format\": 2", "\"format\": 3"), "x.json: it is in format 3"),
        (aged(&third), "x.json is from another version"),
        (other("--shard 3/3 --seed 2"), "x.json is from another seed"),
        (other("--shard 3/3 depth=2"), "x.json is from another question"),
        (other("--shard 3/4"), "x.json is from another split"),
        (other("--format json"), "x.json: it is not a file that --shard wrote"),
    ] {
        sandbox.write("x.json", text).refuses("merge 1.json 2.json x.json -o out.csv", advice);
    }
    assert!(!sandbox.path("out.csv").exists());
}

#[test]
fn a_folder_stands_for_its_shards_and_all_that_are_missing_are_named_as_slurm_takes_them() {
    let (sandbox, question) = (Sandbox::new(), "find rogue mace --trials 20000");
    let shard = |number: u32| {
        let text = sandbox.ok(&format!("{question} --shard {number}/30"));
        // The two recipes lay a folder out in these two ways.
        let name = if number < 5 { "parts/#.json" } else { "parts/#/stdout" };
        sandbox.write(&name.replace('#', &number.to_string()), text);
    };
    sandbox.write("parts/joblog", "not a shard").write("parts/._1.json", "nor this");
    sandbox.refuses("merge parts", "parts holds no shard");
    [1, 3, 4, 8, 29].into_iter().for_each(shard);
    sandbox.refuses("merge parts", "missing 25 of the 30 shards");
    sandbox.refuses("merge parts", " --array=2,5-7,9-28,30\n");
    [2, 5, 6, 7, 30].into_iter().chain(9..=28).for_each(shard);
    assert_eq!(sandbox.ok("merge parts"), sandbox.ok(question));
}
