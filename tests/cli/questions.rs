//! What `find`, `fight` and `try` count.

use crate::sandbox::{Rows, Sandbox, ok, unwrapped};

#[test]
fn joint_and_conditional_rows_obey_the_laws_of_chance() {
    let things = "altar sink 'altar and sink' 'altar or sink' 'no altar'";
    let rows = Rows::of(&format!("find nethack {things} --depth 5 --trials 1000"));
    let [altar, sink, both, either, none] = rows.numbers("hits")[..] else { panic!() };
    assert!(0.0 < both && both < altar.min(sink));
    assert_eq!((altar + sink - both, altar + none), (either, 1000.0));
    let given = Rows::of("find nethack altar --given sink --depth 5 --trials 1000");
    assert_eq!((given.sum("trials"), given.sum("hits")), (sink, both));
}

#[test]
fn every_split_adds_up_to_the_whole() {
    for question in
        ["find nethack dagger --route main+mines", "find rogue armor", "find slashem wand"]
    {
        let ask = |by| Rows::of(&format!("{question} --depth 8 --trials 500 --by {by}"));
        let whole = ask("depth");
        for by in ["level", "place", "buc", "enchantment"] {
            assert!((ask(by).sum("mean") - whole.sum("mean")).abs() < 1e-6, "{question} by {by}");
        }
        let counts = ask("count");
        assert_eq!(
            (counts.sum("hits"), counts.numbers("at_least")[1]),
            (500.0, whole.sum("chance"))
        );
    }
}

#[test]
fn each_gives_a_row_for_every_listed_thing() {
    for kind in ["object", "monster", "room", "trap", "feature"] {
        let rows = Rows::of(&format!("find nethack --each {kind} --depth 3 --trials 100"));
        assert_eq!(rows.texts("thing"), Rows::of(&format!("list nethack {kind}s")).texts("name"));
        assert!(rows.sum("hits") > 0.0);
    }
}

#[test]
fn the_footer_gives_the_median_depth_of_the_first_find() {
    let question = "find nethack altar 'wand of wishing' --trials 1000";
    let median = 1 + Rows::of(question).numbers("chance").iter().position(|&p| p >= 0.5).unwrap();
    let footer = format!("first find: {median} for altar; past 20 for the rest.");
    assert!(unwrapped(&ok(question)).contains(&footer));
}

#[test]
fn no_hits_give_a_bound_and_never_zero_percent() {
    let table = ok("find nethack 'Amulet of Yendor' --depth 1 --trials 1000");
    assert!(table.contains("none in 1,000 trials, so below 1 in 260") && !table.contains("0%"));
}

#[test]
fn a_condition_that_never_holds_is_reported() {
    let question = "find nethack altar --given castle --depth 2 --trials 100";
    assert!(ok(question).contains("`castle` never held in 100 games"));
    let ran = Sandbox::new().run(&format!("{question} --format csv"));
    assert!(ran.err.contains("never held") && ran.out.ends_with("altar,2,0,0,,0,1,,\n"));
}

#[test]
fn an_actions_condition_is_an_outcome_or_a_thing() {
    let wins = Rows::of("fight rogue orc --outcome win --trials 1000").sum("hits");
    let given = Rows::of("fight rogue orc --given win --outcome win,death --trials 1000");
    assert_eq!((given.numbers("trials"), given.numbers("hits")), (vec![wins; 2], vec![wins, 0.0]));
    let armor = Rows::of("try rogue object --find armor --trials 1000").sum("hits");
    let given = Rows::of("try rogue object --given armor --find 'plate mail' --trials 1000");
    assert_eq!(given.sum("trials"), armor);
}

#[test]
fn precision_stops_soon_after_every_interval_is_narrow_enough() {
    let rows = Rows::of("find rogue 'plate mail' --precision 1%");
    let ends = rows.numbers("chance_high").into_iter().zip(rows.numbers("chance_low"));
    let widest = ends.map(|(high, low)| (high - low) / 2.0).fold(0.0, f64::max);
    assert!((0.008..=0.01).contains(&widest), "{widest}");
}

/// Sound intervals cover 268 to 298 of 300 seeds in all but about one test in 10,000. Trials that
/// came in identical pairs would cover about 250.
#[test]
fn intervals_cover_a_known_chance_in_nineteen_seeds_of_twenty() {
    for (question, truth) in [
        ("find nethack 'Big Room' --depth 12 --trials 1100", 0.4),
        ("try rogue object class=armor --find 'leather armor' --trials 40000", 0.2),
    ] {
        let runs: Vec<_> =
            (1..=300).map(|seed| Rows::of(&format!("{question} --seed {seed}"))).collect();
        let covering = |chance: f64| {
            let covers =
                |run: &&Rows| (run.sum("chance_low")..=run.sum("chance_high")).contains(&chance);
            runs.iter().filter(covers).count()
        };
        assert!((268..=298).contains(&covering(truth)), "{question}: {}", covering(truth));
        assert!(covering(1.1 * truth) < 268);
    }
}
