//! Threads, signals, pipes and terminals.

use crate::sandbox::ok;

#[test]
fn one_seed_gives_the_same_bytes_on_any_number_of_threads() {
    for question in [
        "find nethack 'holy water' 'no altar' --given shop --trials 2000",
        "find rogue gold --by count --depth 3 --precision 0.5%",
        "census slashem --level mall --split --trials 2100",
        "layout nethack --trials 5000",
        "fight omega sandman hp=20,40 --trials 70000",
        "try nethack kill monster=troll,dwarf --trials 70000",
    ] {
        let ask = |flags| ok(&format!("{question} --format csv {flags}"));
        let one = ask("--threads 1");
        assert!(one == ask("--threads 2") && one == ask("--threads 7"), "{question}");
        assert!(one != ask("--seed 2"), "{question}");
    }
}

#[cfg(target_os = "linux")]
mod on_linux {
    use crate::sandbox::{Ran, Sandbox};
    use std::process::{Child, Stdio};
    use std::time::Duration;

    /// Starts a command after some words for the shell, and waits until it has so many threads. The
    /// second waits for signals, and the third runs trials.
    fn start(sandbox: &Sandbox, before: &str, words: &str, threads: usize) -> Child {
        let mut command =
            sandbox.script(&format!("{before} exec $SPOIL {words} --trials 1e12 --threads 2"));
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let running = format!("/proc/{}/task", child.id());
        while std::fs::read_dir(&running).unwrap().count() < threads
            && child.try_wait().unwrap().is_none()
        {
            std::thread::sleep(Duration::from_millis(10));
        }
        child
    }

    fn stop(sandbox: &Sandbox, child: Child, signal: &str) -> Ran {
        sandbox.shell(&format!("kill -{signal} {}", child.id()));
        child.wait_with_output().unwrap().into()
    }

    fn interrupt(sandbox: &Sandbox, words: &str, signal: &str) -> Ran {
        stop(sandbox, start(sandbox, "", words, 3), signal)
    }

    #[test]
    fn a_signal_that_was_ignored_at_the_start_stays_ignored() {
        let sandbox = Sandbox::new();
        for (ignored, mask, other) in
            [("HUP", 1, "TERM"), ("HUP INT", 3, "TERM"), ("TERM", 1 << 14, "HUP")]
        {
            let child = start(&sandbox, &format!("trap '' {ignored};"), "fight rogue troll", 3);
            let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
            let ran = stop(&sandbox, child, other);
            let bits = status.lines().find_map(|line| line.strip_prefix("SigIgn:")).unwrap();
            assert_eq!(u64::from_str_radix(bits.trim(), 16).unwrap() & mask, mask, "{ignored}");
            assert!(ran.status == Some(130) && ran.out.contains("(partial"), "{ignored}");
        }
    }

    /// Nothing ever writes to this pipe, so the command never gets past reading its claims.
    #[test]
    fn the_first_interrupt_is_heeded_while_preparing() {
        let sandbox = Sandbox::new();
        sandbox.shell("mkfifo claims.csv");
        let ran = stop(&sandbox, start(&sandbox, "", "check claims.csv", 2), "TERM");
        assert_eq!((ran.status, &*ran.out), (Some(130), ""));
    }

    #[test]
    fn an_interrupt_prints_what_is_finished_marked_partial() {
        let sandbox = Sandbox::new();
        let ran = interrupt(&sandbox, "fight rogue troll", "INT");
        assert!(
            ran.status == Some(130) && ran.out.contains("(partial") && ran.out.contains("death")
        );
        sandbox.write("old.json", "old");
        let ran = interrupt(&sandbox, "find nethack altar -o old.json --plot new.svg", "TERM");
        assert!(ran.status == Some(130) && ran.out.contains("\"partial\": true"));
        let ran = interrupt(&sandbox, "fight rogue --shard 1/2 -o old.json", "INT");
        assert!(ran.status == Some(130) && ran.err.contains("nothing was written"));
        assert_eq!(sandbox.files("."), [("old.json".into(), "old".into())].into());
    }

    #[test]
    fn a_run_that_is_stopped_or_fills_the_disk_leaves_old_results_whole() {
        let sandbox = Sandbox::new();
        sandbox.write("a.toml", "[[table]]\nname = 'all'\nask = 'fight rogue all --trials 10'");
        sandbox.ok("run a.toml");
        let old = sandbox.files("results");
        assert_eq!(interrupt(&sandbox, "run a.toml", "INT").status, Some(130));
        // A limit on file size fails a write midway, as a full disk does.
        let ran = sandbox.shell("trap '' XFSZ; ulimit -f 1; $SPOIL run a.toml --seed 2");
        assert!(ran.status == Some(2) && ran.err.contains("cannot write results/a/all.csv"));
        assert_eq!(sandbox.files("results"), old);
        // Untrapped, it kills the process in the middle of that write.
        assert_eq!(
            sandbox.shell("ulimit -c 0; ulimit -f 1; exec $SPOIL run a.toml --seed 2").status,
            None
        );
        assert!(old.iter().all(|(name, text)| sandbox.read(&format!("results/{name}")) == *text));
    }

    #[test]
    fn a_closed_pipe_ends_quietly_but_a_full_one_does_not() {
        let sandbox = Sandbox::new();
        let question = "$SPOIL fight rogue all xl=all --trials 1 --format csv";
        let ran = sandbox.shell(&format!("({question}; echo $? >&2) | head -c 4"));
        assert_eq!((&*ran.out, &*ran.err), ("case", "0\n"));
        let ran = sandbox.shell(&format!("{question} > /dev/full"));
        assert!(ran.status == Some(2) && ran.err.contains("No space left"));
    }

    /// `script`, of util-linux, lends the program a terminal.
    #[test]
    fn only_a_terminal_gets_progress_and_colour() {
        const CYAN: &str = "\x1b[36m";
        let (sandbox, question) = (Sandbox::new(), "fight rogue orc --trials 100000");
        let on_terminal = |before: &str, after: &str| {
            let line = format!("stty cols 80 rows 24; {before} $SPOIL {question} {after}");
            sandbox.shell(&format!("script -qec '{line}' /dev/null")).out
        };
        let shown = on_terminal("", "");
        assert!(
            shown.contains("trials/s") && shown.contains(" left") && shown.contains(CYAN),
            "{shown}"
        );
        let plain = on_terminal("NO_COLOR=1", "");
        assert!(plain.contains('█') && !plain.contains(CYAN));
        assert!(on_terminal("", "> piped").contains("trials/s"));
        assert!(
            sandbox.read("piped") == sandbox.ok(question)
                && !sandbox.read("piped").contains('\x1b')
        );
    }
}
