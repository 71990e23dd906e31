//! How a command line may be typed, and that help offers just what its command takes.

use crate::sandbox::{Sandbox, ok};

#[test]
fn a_flag_may_be_typed_in_each_usual_way() {
    let sandbox = Sandbox::new();
    let plain = sandbox.ok("find rogue mace '-1 ring' --depth 3 --trials 50 --format csv");
    for words in [
        "--threads 1 find --trials=50 rogue mace '-1 ring' --depth=3 --format CSV",
        "find --depth 3 --trials 50 --format csv -- Rogue mace '-1 ring'",
    ] {
        assert_eq!(sandbox.ok(words), plain);
    }
    for (flag, file) in [("-oa.csv", "a.csv"), ("-o=b.csv", "b.csv"), ("--output=c.csv", "c.csv")] {
        sandbox.ok(&format!("find rogue mace '-1 ring' --depth 3 --trials 50 {flag}"));
        assert_eq!(sandbox.read(file), plain);
    }
    let outcomes = |flags| ok(&format!("fight rogue --trials 50 {flags}"));
    assert_eq!(outcomes("--outcome win,death"), outcomes("--outcome win --outcome death"));
    assert_eq!(ok("help find"), ok("find rogue -h"));
    assert_eq!(ok("-V"), concat!("spoil ", env!("CARGO_PKG_VERSION"), "\n"));
}

#[test]
fn a_malformed_command_line_is_told_what_to_write() {
    let sandbox = Sandbox::new();
    for (words, advice) in [
        ("", "Commands:"),
        ("fnd rogue mace", "did you mean `find`?"),
        ("--trials 5 find rogue mace", "put `--trials` after a command"),
        ("find", "`find` needs GAME, as in: spoil find nethack"),
        ("find rogue", "needs a thing or --each"),
        ("find rogue mace --each object", "--each cannot go with things"),
        ("find rogue mace --dept 3", "did you mean `--depth`?"),
        ("find rogue mace --depth", "--depth needs a value"),
        ("find rogue mace --depth --wide", "--depth needs a value"),
        ("find rogue mace --wide=yes", "--wide takes no value"),
        ("find rogue mace --seed 1 --seed 2", "--seed is given twice"),
        ("find rogue mace --seed -1", "--seed is `-1`; write a whole number"),
        ("find rogue mace --precision 1% --trials 5", "--trials cannot go with --precision"),
        ("find rogue mace --by plac", "did you mean `place`?"),
        ("fight rogue --by place", "must be one of count"),
        ("completions bash zsh", "`zsh` is a word too many"),
        ("census nethack castle oracle", "`castle oracle`"),
        ("list rogue obects", "did you mean `objects`?"),
        ("run a.toml -o a.json", "-o names the file for a --shard"),
    ] {
        sandbox.refuses(words, advice);
    }
}

/// A flag that help offers, but that its command does not take, would be refused as not belonging.
#[test]
fn every_flag_in_a_commands_help_is_taken_by_that_command() {
    let sandbox = Sandbox::new();
    sandbox.write("c.csv", "question,published\nfight rogue --outcome win,50%");
    sandbox.write("s.toml", "[[table]]\nname = 'a'\nask = 'fight rogue --trials 9'");
    sandbox.write("cases.csv", "depth\n2").ok("fight rogue --trials 9 --shard 1/1 -o 1.json");
    let values = "--each trap|--depth 2|--route main|--level ordinary|--reach floor|--by count|\
                  --conduct pacifist|--given mace|--xl 2|--role monk|--race elf|--align lawful|\
                  --gender female|--turns 9|--trials 9|--precision 40%|--seed 2|--shard 1/2|--threads 1|\
                  --format csv|--output a.csv|--wide|--plot a.svg|--split|--cases cases.csv|\
                  --outcome win|--find mace|--out out|--check|--before castle|--turns 9|--summary|\
                  --sort mean|--top 2|--kind trap|--all-keys|--set a.b=1|--data v|--columns all|--help";
    for words in [
        "find omega mace",
        "census omega",
        "layout omega",
        "fight rogue nobody",
        "try rogue object class=none",
        "show omega",
        "list rogue",
        "check c.csv",
        "run s.toml",
        "merge 1.json",
    ] {
        let help = ok(&format!("{words} --help"));
        let offered = help.lines().map(|line| line.get(6..).unwrap_or_default());
        let offered: Vec<_> = offered.filter(|line| line.starts_with("--")).collect();
        assert!(offered.len() >= 3, "{help}");
        for flag in offered.iter().filter_map(|line| line.split(' ').next()) {
            let typed = values.split('|').find(|typed| typed.split(' ').next() == Some(flag));
            let ran = sandbox.run(&format!("{words} {}", typed.expect(flag)));
            let is_unknown = ran.err.contains("not a flag") || ran.err.contains("does not belong");
            assert!(!is_unknown, "{words} {flag}: {}", ran.err);
        }
    }
}

#[test]
fn flags_that_do_nothing_for_a_command_are_still_accepted_but_not_offered() {
    assert_eq!(ok("list rogue traps --wide --threads 2"), ok("list rogue traps"));
    let help = ok("list --help");
    assert!(["--wide", "--plot", "--threads", "svg"].iter().all(|word| !help.contains(word)));
}

#[test]
fn bare_words_mean_what_their_flags_and_keys_do() {
    for (bare, spelled) in [
        ("census nethack mine town", "census nethack --level minetown"),
        ("census nethack sokoban 4", "census nethack --level sokoban/4"),
        ("try nethack price 133 scroll", "try nethack price class=scroll price=133"),
    ] {
        let rows = |words| spoil::ask(&format!("{words} --trials 50 --format csv")).unwrap();
        assert_eq!(rows(bare), rows(spelled));
    }
}
