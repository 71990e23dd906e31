//! `spoil run`.

use crate::sandbox::{Sandbox, ok};

const FIGHT: &str = "fight rogue orc xl=1..3 --trials 100";

fn table(name: &str, ask: &str, formats: &str) -> String {
    format!("[[table]]\nname = '{name}'\nask = '{ask}'\nformats = [{formats}]\n")
}

#[test]
fn each_result_is_what_its_question_prints_and_the_index_links_to_it() {
    let sandbox = Sandbox::new();
    sandbox.write("s/claims/c.csv", "question,published\nfight rogue orc --outcome win,5%\n");
    sandbox.write("s/a.toml", table("orc", FIGHT, "'csv', 'svg'"));
    sandbox.write("s/b.toml", table("verdicts", "check claims/c.csv", "'md'"));
    sandbox.ok("run s --out out");
    let files = sandbox.files("out");
    assert!(files.keys().eq(["README.md", "a/orc.csv", "a/orc.svg", "b/verdicts.md"]));
    assert_eq!(files["a/orc.csv"], ok(&format!("{FIGHT} --format csv")));
    assert!(files["b/verdicts.md"].contains("| false |"));
    assert!(files.keys().skip(1).all(|name| files["README.md"].contains(&format!("]({name})"))));
    assert_eq!(sandbox.ok("run s/a.toml --out out"), "3 files in out, of which 0 changed.\n");
}

#[test]
fn check_writes_nothing_and_names_what_is_stale() {
    let sandbox = Sandbox::new();
    sandbox.write("a.toml", table("orc", FIGHT, "'csv', 'json', 'wiki'"));
    assert_eq!(sandbox.run("run a.toml --check").status, Some(1));
    assert!(!sandbox.path("results").exists());
    sandbox.ok("run a.toml");
    sandbox.ok("run a.toml --check");
    sandbox.write("results/a/orc.csv", "edited").write("results/a/notes.txt", "mine");
    sandbox.write("a.toml", table("orc", FIGHT, "'csv', 'json'"));
    let (before, ran) = (sandbox.files("results"), sandbox.run("run a.toml --check"));
    let stale = "stale: results/a/orc.csv\nstale: results/README.md\nstale: results/a/orc.wiki\n";
    assert_eq!((ran.status, &*ran.out, sandbox.files("results")), (Some(1), stale, before));
    sandbox.ok("run a.toml");
    assert!(sandbox.files("results/a").keys().eq(["notes.txt", "orc.csv", "orc.json"]));
}

#[test]
fn a_mistake_in_any_scenario_is_shown_on_its_line_before_any_runs() {
    let sandbox = Sandbox::new();
    sandbox.write("s/a.toml", table("endless", "fight rogue --trials 1e12", "'csv'"));
    let twice = table("orc", FIGHT, "'csv'") + &table("ORC", FIGHT, "'csv'");
    for (scenario, advice) in [
        (
            table("a", "fight rogue ork", "'csv'"),
            "b.toml:3: in `monster`, there is no monster called `ork`",
        ),
        (table("a", "fight rogue ork", "'csv'"), "3 | ask = 'fight rogue ork'"),
        (table("a", "fight rogue --trails 5", "'csv'"), "b.toml:3: `--trails` is not a flag"),
        (table("a", "fight rogue -o x.csv", "'csv'"), "b.toml:3: --shard, --format, -o and --plot"),
        (table("a", "run s", "'csv'"), "b.toml:3: this is not a question"),
        (table("a", "check missing.csv", "'csv'"), "b.toml:3: cannot read s/missing.csv"),
        (table("a", FIGHT, "'xls'"), "b.toml:4: the formats are csv"),
        (table("../a", FIGHT, "'csv'"), "b.toml:2: a name becomes a file's name"),
        (table("/a", FIGHT, "'csv'"), "b.toml:2: a name becomes a file's name"),
        (table("a\\b", FIGHT, "'csv'"), "b.toml:2: a name becomes a file's name"),
        (twice, "b.toml:6: an earlier table has this name"),
        ("format = 2\nfuture = true".into(), "b.toml:1: this version of spoil reads format 1"),
        ("format = 1\ntitel = 'a'".into(), "b.toml:2: unknown field `titel`"),
        (String::new(), "there is no table"),
    ] {
        sandbox.write("s/b.toml", scenario).refuses("run s", advice);
    }
    sandbox
        .write("t/A.toml", table("a", FIGHT, "'csv'"))
        .refuses("run s/a.toml t", "would share a folder");
    assert!(!sandbox.path("results").exists());
    sandbox.write("file", "").refuses("run s/a.toml --out file", "cannot make the folder");
}

#[test]
fn a_scenario_from_a_word_processor_reads_the_same() {
    let sandbox = Sandbox::new();
    sandbox.write("a.toml", table("orc", FIGHT, "'csv'")).ok("run a.toml");
    let saved =
        format!("\u{feff}[[Table]]\r\nName = “orc”\r\nAsk = ‘{FIGHT}’\r\nFormats = [“CSV”]\r\n");
    sandbox.write("a.toml", saved).ok("run a.toml --check");
}
