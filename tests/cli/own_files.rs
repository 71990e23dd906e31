//! No command loses a file of the user's own.

use crate::sandbox::Sandbox;

const FIGHT: &str = "fight rogue orc --outcome win --trials 100";
const ENDLESS: &str = "--trials 1e12";

fn table(name: &str, ask: &str) -> String {
    format!("[[table]]\nname = '{name}'\nask = '{ask}'\nformats = ['csv', 'md']\n")
}

#[test]
fn a_readme_that_run_did_not_write_is_refused_before_any_work() {
    let sandbox = Sandbox::new();
    sandbox.write("s.toml", table("a", FIGHT)).ok("run s.toml --shard 1/1 -o 1.json");
    sandbox.write("README.md", "# Results\n\nMy own.\n");
    let before = sandbox.files(".");
    for words in [&format!("run s.toml --out . {ENDLESS}"), "merge 1.json --out ."] {
        sandbox.refuses(words, "README.md, which `spoil run` did not write");
    }
    assert!(sandbox.files(".") == before && !sandbox.path("s").exists());
}

#[test]
fn no_output_replaces_an_input_or_another_output() {
    let sandbox = Sandbox::new();
    sandbox.write("k.csv", "xl\n2\n");
    sandbox.write("s/c.csv", format!("question,published\n{FIGHT} --cases ../k.csv,90%\n"));
    sandbox.write("s.toml", table("c", "check s/c.csv"));
    (1..=2).for_each(|k| _ = sandbox.ok(&format!("{FIGHT} --shard {k}/2 -o s/{k}.json")));
    let (before, whole_path) = (sandbox.files("."), sandbox.path("k.csv"));
    for words in [
        "fight rogue --cases k.csv -o k.csv",
        "fight rogue --cases k.csv -o s/../k.csv",
        &format!("fight rogue --cases k.csv -o '{}'", whole_path.display()),
        "fight rogue --cases k.csv --shard 1/2 -o ./k.csv",
        "fight rogue -o ./x.svg --plot x.svg",
        "check s/c.csv -o s/c.csv",
        "check s/c.csv -o k.csv",
        "run s.toml --out .",
        "run s.toml --shard 1/2 -o s.toml",
    ] {
        sandbox.refuses(&format!("{words} {ENDLESS}"), "would replace");
    }
    sandbox.refuses("merge s/1.json s/2.json -o s/1.json", "would replace the input s/1.json");
    sandbox.refuses("merge s -o ./s/2.json", "would replace the input s/2.json");
    assert_eq!(sandbox.files("."), before);
}

#[test]
fn an_old_result_that_is_now_an_input_is_not_removed() {
    let sandbox = Sandbox::new();
    sandbox.write("s.toml", table("old", FIGHT)).ok("run s.toml");
    sandbox.write("results/s/old.csv", "xl\n2\n");
    sandbox.write("s.toml", table("new", &format!("{FIGHT} --cases results/s/old.csv")));
    sandbox.ok("run s.toml");
    assert!(sandbox.files("results/s").keys().eq(["new.csv", "new.md", "old.csv"]));
}

#[test]
fn a_dash_is_standard_output() {
    let sandbox = Sandbox::new();
    for flags in ["", "--format csv", "--shard 1/2"] {
        assert_eq!(
            sandbox.ok(&format!("{FIGHT} {flags} -o -")),
            sandbox.ok(&format!("{FIGHT} {flags}"))
        );
    }
    assert!(sandbox.files(".").is_empty());
}

#[test]
fn results_with_windows_line_endings_are_fresh_and_keep_their_index() {
    let sandbox = Sandbox::new();
    sandbox.write("s/a.toml", table("x", FIGHT)).write("s/b.toml", table("y", FIGHT)).ok("run s");
    let files = sandbox.files("results");
    for (name, text) in &files {
        sandbox.write(&format!("results/{name}"), text.replace('\n', "\r\n"));
    }
    sandbox.ok("run s --check");
    sandbox.write("s/a.toml", table("z", FIGHT)).ok("run s/a.toml");
    let index = sandbox.read("results/README.md");
    assert!(index.contains("(b/y.csv)") && index.contains("(a/z.csv)"), "{index}");
    assert!(!sandbox.path("results/a/x.csv").exists());
}

#[cfg(unix)]
mod on_unix {
    use super::*;
    use std::fs::File;
    use std::os::unix::fs::{PermissionsExt, symlink};

    #[test]
    fn an_input_is_known_through_any_link() {
        let sandbox = Sandbox::new();
        sandbox.write("k.csv", "xl\n2\n").shell("ln -s k.csv soft.csv; ln k.csv hard.csv");
        for name in ["soft.csv", "hard.csv"] {
            sandbox.refuses(&format!("{FIGHT} --cases k.csv -o {name}"), "the input k.csv");
        }
        symlink("x.svg", sandbox.path("y.svg")).unwrap();
        sandbox.refuses(&format!("{FIGHT} -o x.svg --plot y.svg"), "give each its own file");
    }

    #[test]
    fn a_file_that_the_shell_opened_is_added_to() {
        let sandbox = Sandbox::new();
        let answer = sandbox.ok(FIGHT);
        for output in ["/dev/stdout >>log", "/dev/stderr 2>>log", "/dev/fd/3 3>>log"] {
            sandbox.write("log", "old\n").shell(&format!("$SPOIL {FIGHT} -o {output}"));
            assert_eq!(sandbox.read("log"), format!("old\n{answer}"), "{output}");
        }
        sandbox.shell(&format!("(echo a; $SPOIL {FIGHT} -o /dev/stdout; echo b) >log"));
        assert_eq!(sandbox.read("log"), format!("a\n{answer}b\n"));
    }

    #[test]
    fn a_dangling_link_stays_a_link_to_an_ordinary_file() {
        let sandbox = Sandbox::new();
        sandbox.write("to/other", "").shell("ln -s to/a.csv link.csv; ln -s loop.csv loop.csv");
        sandbox.ok(&format!("{FIGHT} -o link.csv"));
        let mode = |name| sandbox.path(name).metadata().unwrap().permissions().mode();
        assert!(
            sandbox.path("link.csv").is_symlink() && sandbox.read("to/a.csv").starts_with("case,")
        );
        assert_eq!(mode("to/a.csv"), mode("to/other"));
        sandbox.refuses(&format!("{FIGHT} -o loop.csv"), "go round in a loop");
    }

    /// The test plays the other run: it holds the folder's lock while it adds a scenario.
    #[test]
    fn a_run_waits_for_another_that_shares_its_folder() {
        let sandbox = Sandbox::new();
        sandbox.write("a.toml", table("x", FIGHT)).write("b.toml", table("y", FIGHT));
        sandbox.write("results/a/x.csv", "").ok("run a.toml --out other");
        let folder = File::open(sandbox.path("results")).unwrap();
        folder.lock().unwrap();
        let mut waiting =
            sandbox.command("run b.toml").stdout(std::process::Stdio::null()).spawn().unwrap();
        // The same work again, twice over, gives it the time to write if it does not wait.
        (0..2).for_each(|_| _ = sandbox.ok("run b.toml --out third"));
        sandbox.write("results/README.md", sandbox.read("other/README.md"));
        folder.unlock().unwrap();
        assert!(waiting.wait().unwrap().success());
        let index = sandbox.read("results/README.md");
        assert!(index.contains("(a/x.csv)") && index.contains("(b/y.csv)"), "{index}");
    }
}
