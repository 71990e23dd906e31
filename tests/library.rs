//! The library as a program uses it. These pass with and without the feature `cli`.

use spoil::{KeyValue, Question, Row, Run, Table, ask};

fn start(words: &str) -> Run {
    Run::new(&Question::parse(words).unwrap()).unwrap()
}

/// Each row's keys, trials and hits, as the first cells of a line of CSV.
fn line_starts(table: &Table) -> Vec<String> {
    let cell = |key: KeyValue| if key == KeyValue::Any { String::new() } else { key.to_string() };
    let start = |row: Row| {
        let keys: Vec<_> = row.keys().map(cell).collect();
        format!("{},{},{},", keys.join(","), row.estimate().trials, row.estimate().hits)
    };
    table.rows().map(start).collect()
}

/// With `cli`, `ask` is the program itself, on every core.
#[test]
fn a_run_gives_the_figures_of_the_command() {
    for words in [
        "find nethack altar 'no wand' --given sink --depth 2,3 --trials 1100 --seed 7",
        "find rogue gold --by count --depth 1 --trials 600",
        "find rogue mace --level ordinary --depth 1,2 --precision 0.2%",
        "census rogue --depth 1,2 --split --trials 2100",
        "layout slashem --trials 2100",
        "fight omega sandman hp=20,40 --trials 33000",
        "try rogue object class=all --trials 100",
    ] {
        let (table, csv) = (start(words).finish(), ask(&format!("{words} --format csv")).unwrap());
        let (header, lines) = csv.split_once('\n').unwrap();
        assert!(header.starts_with(&table.keys().collect::<Vec<_>>().join(",")), "{words}");
        assert_eq!(lines.lines().count(), table.rows().len(), "{words}");
        for (line, start) in lines.lines().zip(line_starts(&table)) {
            assert!(line.starts_with(&start), "{words}: {line} and {start}");
        }
        assert_eq!(table.to_string(), ask(words).unwrap());
    }
}

#[test]
fn each_step_adds_one_block_and_the_last_finishes_the_run() {
    let mut run = start("fight rogue orc xl=1,2 --outcome win --trials 40000");
    assert_eq!(run.table().rows().len(), 0);
    let mut steps = Vec::new();
    while run.step() {
        let trials: Vec<_> = run.table().rows().map(|row| row.estimate().trials).collect();
        steps.push((trials, run.is_finished()));
    }
    let (block, all) = (steps[0].0[0], 40_000);
    let trials = [vec![block], vec![block, block], vec![all, block], vec![all, all]];
    assert_eq!(steps, Vec::from_iter(trials.into_iter().zip([false, false, false, true])));
    assert!(!run.step());
}

#[test]
fn a_row_has_typed_keys_and_measures() {
    let table =
        start("try rogue object class=wand --outcome charges --by count --trials 500").finish();
    let rows: Vec<_> = table.rows().collect();
    assert_eq!(rows[0].key("class").unwrap().as_text(), Some("wand"));
    assert_eq!(
        (rows[3].key("count").unwrap().as_integer(), rows[3].key("colour")),
        (Some(3), None)
    );
    assert_eq!(rows.iter().map(|row| row.estimate().hits).sum::<u64>(), 500);
    assert_eq!(
        rows[4].at_least().unwrap().hits,
        rows[4..].iter().map(|row| row.estimate().hits).sum::<u64>()
    );
    assert!(table.notes()[0].ends_with("500 trials; seed 1."));
}

#[test]
fn what_is_not_a_question_is_refused() {
    for (words, advice) in [
        ("list nethack", "this is not a question"),
        ("--help", "this is not a question"),
        ("find nethack altar --format csv", "--format does not belong here"),
        ("find nethack altar --shard 1/2", "--shard does not belong here"),
        ("find nethack altar --depth 0", "--depth: `0` is not a depth"),
        ("fight rogue --cases missing.csv", "cannot read missing.csv"),
    ] {
        let problem = Question::parse(words).unwrap_err().to_string();
        assert!(problem.contains(advice), "{words}: {problem}");
    }
    assert_eq!(Question::parse("try rogue leprechaun gold=1,500").unwrap().warnings().len(), 1);
}

#[test]
fn its_types_can_go_between_threads() {
    let mut run = start("fight rogue orc --trials 10");
    let table = std::thread::spawn(move || run.step().then(|| run.table())).join().unwrap();
    assert_eq!(table.unwrap().title(), "Outcomes of a fight");
}
