//! The examples in the manual and in `--help` are real. `TRYCMD=overwrite` renews their output.

use crate::sandbox::{Sandbox, ok, source};

const PAGES: [&str; 14] = [
    "recipes",
    "commands",
    "phrases",
    "output",
    "scenarios",
    "many-machines",
    "what-if",
    "nethack",
    "nethack-actions",
    "nethack-fights",
    "nethack-3.6",
    "slashem",
    "rogue",
    "omega",
];
const QUESTIONS: [&str; 5] = ["find", "census", "layout", "fight", "try"];
const OTHERS: [&str; 8] = ["show", "list", "data", "check", "run", "merge", "completions", "man"];

/// Runs each line that asks a question, or shows or lists something, and counts them.
fn run_examples(text: &str) -> usize {
    let sandbox = Sandbox::new();
    sandbox.write("heroes.csv", "xl,hp\n3,20\n");
    let mut count = 0;
    for line in text.lines().filter_map(|line| line.trim().strip_prefix("spoil ")) {
        let mut words = shlex::split(line).unwrap();
        if QUESTIONS.contains(&&*words[0]) && !line.contains("--help") {
            if let Some(at) =
                words.iter().position(|word| word == "--trials" || word == "--precision")
            {
                words.drain(at..at + 2);
            }
            words.extend(["--trials", "200"].map(String::from));
        } else if !OTHERS[..2].contains(&&*words[0]) {
            continue;
        }
        let answer = sandbox.ok(&shlex::try_join(words.iter().map(|word| &**word)).unwrap());
        let too_wide = answer.lines().find(|line| line.chars().count() > 80);
        assert!(line.contains("--format") || too_wide.is_none(), "{line}: {too_wide:?}");
        count += 1;
    }
    count
}

#[test]
fn the_manual_shows_what_the_program_prints() {
    let cases = trycmd::TestCases::new();
    cases.case("README.md");
    PAGES.iter().for_each(|page| _ = cases.case(format!("docs/{page}.md")));
}

#[test]
fn the_manuals_other_examples_run() {
    let pages = PAGES.map(|page| source(&format!("docs/{page}.md")));
    assert!(run_examples(&pages.concat()) >= 20);
}

#[test]
fn each_help_fits_a_terminal_and_has_examples_that_run() {
    for command in [""].into_iter().chain(QUESTIONS).chain(OTHERS) {
        let help = ok(&format!("{command} --help"));
        assert!(help.lines().all(|line| line.chars().count() <= 80), "{help}");
        let examples = help.split_once("Examples:\n").expect(command).1;
        assert!(examples.contains(&format!("spoil {command}")));
        assert!(run_examples(examples) > 0 || OTHERS.contains(&command));
    }
}

#[test]
fn completions_and_man_pages_know_the_flags() {
    for shell in ["bash", "zsh", "fish", "elvish", "powershell"] {
        assert!(ok(&format!("completions {shell}")).contains("conduct"));
    }
    assert!(ok("completions bash").contains("slashem rogue omega"));
    assert!(ok("--help").contains("Games: nethack (3.4.3), nethack-3.6 (3.6.7), "));
    assert!(ok("man").contains(concat!(".TH spoil 1 \"\" \"spoil ", env!("CARGO_PKG_VERSION"))));
    assert!(ok("man find").contains(r"\-\-conduct"));
}
