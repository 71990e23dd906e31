//! Bad input: exit status 2, and a message that says what to do.

use crate::sandbox::Sandbox;

/// Work that would never end, so a refusal must come before it.
const ENDLESS: &str = "--trials 1e12";

#[test]
fn a_bad_question_is_refused_before_any_work() {
    let sandbox = Sandbox::new();
    for (words, advice) in [
        ("find nethak altar", "did you mean `nethack`?"),
        ("find nethack altar 'holy watr'", "did you mean `holy water`?"),
        ("find nethack altar blessed magic lamp", "put \"blessed magic lamp\" in quotes"),
        (
            "find nethack altar --given snk",
            "--given: there is no thing called `snk`; did you mean `sink`?",
        ),
        ("find nethack altar --level orcale", "did you mean `Oracle`?"),
        ("find nethack altar --level oracle --depth 20", "5..9"),
        ("find nethack altar --depth 0", "they start at 1"),
        ("find nethack altar --depth -3", "`-3` is not a depth"),
        ("find nethack altar --depth 99", "99 is too deep"),
        ("find nethack altar --depth 9..2", "write 2..9"),
        ("find nethack altar --route mnies", "did you mean `mines`?"),
        ("find nethack altar --reach flor", "did you mean `floor`?"),
        ("find nethack altar --by buc", "try --by level"),
        ("find nethack altar --by count --depth 5,10", "write --depth 10"),
        ("find nethack altar --role knight --align chaotic", "lawful"),
        ("find nethack altar --threads 0", "from 1 to 1024"),
        ("find nethack altar --shard 3/2", "K from 1 to N"),
        ("find omega altar", "not modelled"),
        ("fight slashem troll", "Rogue and Omega have them"),
        ("fight rogue trool", "did you mean `troll`?"),
        ("fight rogue troll strenth=18", "did you mean `strength`?"),
        ("fight rogue troll --trails 5", "did you mean `--trials`?"),
        ("fight rogue troll --hp", "--hp needs a value, as in --hp 12"),
        ("fight rogue troll ac=2 armor_bonus=1", "leave out its bonus"),
        ("fight omega ac=2", "could be `defense`"),
        ("fight rogue,omega troll", "omega: in `monster`"),
        ("find nethack altar hp=5", "`hp=` is not a flag of `find`"),
        ("find nethack altar level=5", "--depth 5 for the dungeon's level, or --xl 5"),
        ("find nethack altar role=monk --role priest", "given twice"),
        ("find nethack altar --role monk,valkyre", "did you mean `valkyrie`?"),
        ("find nethack altar --role valkyrie --gender male --xl 1,2", "no valkyrie is male"),
        ("find nethack altar --xl 1,31", "--xl is `31`; write a level from 1 to 30"),
        ("find nethack altar --turns all --xl all", "100,000 cases"),
        ("find nethack,rogue altr", "nethack: there is no thing"),
        ("find nethack altar --depth castel", "did you mean `Castle`?"),
        ("find nethack altar --depth ordinary", "name a special level"),
        ("find nethack altar --depth ludios", "may never make the way"),
        ("find nethack altar --route main+minetown/grotto", "only some games have"),
        ("find nethack altar --level oracle --depth castle", "lies at a number"),
        ("find nethack altar --before 1", "nothing comes before"),
        ("find rogue mace --depth castle", "have no names"),
        ("find rogue mace --sort thign", "did you mean `thing`?"),
        ("find rogue mace --top 0", "write a number of rows"),
        ("census nethack --kind monstr", "did you mean `monster`?"),
        ("fight rogue troll xl=1..21", "`xl` is `21`, but must be a whole number from 1 to 20"),
        ("fight rogue xl=1..9999999999", "its ends must be whole numbers from 1 to 20"),
        ("fight rogue xl=9..2", "write 2..9"),
        ("fight rogue troll xl=1 xl=2", "set twice"),
        ("fight rogue troll armor=plate mail", "put a value with spaces in quotes"),
        ("fight rogue troll --outcome wn", "did you mean `win`?"),
        ("fight rogue troll --given wn", "or name an outcome: win, death"),
        ("try nethack wsh", "did you mean `wish`?"),
        ("try nethack kill --find altar", "yields only objects and monsters"),
        ("try slashem dip", "not modelled"),
        ("fight rogue -o missing/a.csv", "cannot write missing/a.csv"),
        ("fight rogue -o .", "cannot write ."),
        ("fight rogue -o a.xls", "end it in .csv"),
        ("fight rogue --plot a.png", "plots are SVG"),
        ("fight rogue -o a.svg --plot a.svg", "give each its own file"),
        ("fight rogue --cases missing.csv", "cannot read missing.csv"),
    ] {
        sandbox.refuses(&format!("{words} {ENDLESS}"), advice);
    }
    sandbox.refuses("fight rogue --trials 0", "from 1 to 1e12");
    sandbox.refuses("fight rogue --precision 1% --shard 1/2", "give --trials instead");
    assert!(sandbox.files(".").is_empty());
}

#[test]
#[cfg(target_os = "linux")]
fn input_past_each_limit_is_refused_in_little_time_and_memory() {
    let sandbox = Sandbox::new();
    sandbox.write("rows.csv", "xl\n".to_owned() + &"1\n".repeat(100_001));
    sandbox.write("some.csv", "xl\n".to_owned() + &"1\n".repeat(1_000));
    sandbox.write(
        "claims.csv",
        "question,published\n".to_owned() + &"fight rogue,1%\n".repeat(10_001),
    );
    sandbox.write("large.toml", "# padding\n".repeat(110_000));
    sandbox.write("deep.toml", "a = ".to_owned() + &"[".repeat(100_000));
    for (words, advice) in [
        (format!("find rogue '{}'", "(".repeat(999)), "limit of 32"),
        (format!("find rogue '{}'", "mace or ".repeat(10_000)), "limit of 1,000 characters"),
        (format!("find rogue {}", "mace ".repeat(1_001)), "1,000 things"),
        ("fight rogue --trials 1e13".into(), "from 1 to 1e12"),
        ("fight rogue --precision 1e-9".into(), "from 0.0001%"),
        ("fight rogue --shard 1/100001".into(), "up to 100000"),
        ("fight rogue hp=-2147483648..2147483647".into(), "100,000 cases"),
        ("fight rogue all xl=all hp=all depth=all".into(), "100,000 cases"),
        ("fight rogue --cases some.csv hp=all".into(), "100,000 cases"),
        ("fight rogue --cases rows.csv".into(), "line 100002: the limit is 100000 rows"),
        ("fight rogue --cases /dev/zero".into(), "limit of 32 MB"),
        ("check claims.csv".into(), "line 10002: the limit is 10000 rows"),
        ("check /dev/zero".into(), "limit of 8 MB"),
        ("run large.toml".into(), "limit of 1 MB"),
        ("run deep.toml".into(), "deep.toml:1:"),
        ("merge /dev/zero".into(), "limit of 256 MB"),
    ] {
        let ran =
            sandbox.shell(&format!("ulimit -v 1000000; timeout 30 $SPOIL {words} --threads 1"));
        let is_brief = ran.err.len() < 1_000;
        assert!(
            ran.status == Some(2) && ran.err.contains(advice) && is_brief,
            "{advice}: {}",
            ran.err
        );
    }
}

#[test]
fn no_message_passes_on_a_control_character() {
    let sandbox = Sandbox::new();
    sandbox.write("a.toml", "[[table]]\nname = 'a'\nask = 'fight \x1b[2J'");
    sandbox.write("b.toml", "\"\\u001b[2J\" = 1");
    sandbox.write("a.csv", "question,published,N\x1b\nfight rogue --outcome win,5%,1");
    for words in [
        "find rogue mace --level '\x1b[2J'",
        "find rogue mace '--\x1b[2J'",
        "find rogue mace -o '\x1b[2J\r/a.csv'",
        "fight rogue --cases '\x1b[2J\x07'",
        "check a.csv --trials 1",
        "run a.toml",
        "run b.toml",
    ] {
        let said = sandbox.run(words).err;
        assert!(!said.is_empty() && !said.replace('\n', "").contains(char::is_control), "{said:?}");
    }
}

#[test]
fn a_role_that_starts_with_a_vowel_does_not_follow_a() {
    let said =
        Sandbox::new().run("census nethack --role archeologist --level quest-wizard/home").err;
    assert!(said.contains(" archeologist") && !said.contains(" a archeologist"), "{said}");
}
