//! An answer says how it was understood, and no table of it misleads.

use crate::sandbox::{Rows, ok, unwrapped};

fn said(words: &str) -> String {
    unwrapped(&ok(&format!("{words} --trials 1000")))
}

#[test]
fn each_assumption_that_moves_an_answer_is_told_only_where_it_does() {
    for (note, applies, does_not) in [
        (
            "Many of these finds are buried",
            &[
                "luckstone --depth 10",
                "luckstone --depth 5 --by count",
                "luckstone --level ordinary",
            ][..],
            &["luckstone --depth 10 --conduct pacifist", "mace --depth 10", "altar --depth 3"][..],
        ),
        (
            "(mines) counts whole at the depth of its entrance; --depth minetown",
            &["luckstone --route main+mines --depth 4 --reach floor"],
            &[
                "altar --depth 4",
                "altar --route main+minetown --depth 4",
                "altar --route all --depth oracle",
            ],
        ),
        (
            "The hero stays at level 1",
            &["'soldier ant' --role valkyrie --depth 10", "mace --reach drops --depth 3"],
            &["'soldier ant' --xl 1 --depth 3", "altar --depth 3", "monster:Medusa --level medusa"],
        ),
        (
            "one level of several in sokoban",
            &["boulder --level sokoban"],
            &["boulder --level sokoban/4", "altar --level minetown"],
        ),
        (
            "may not have that variant",
            &["altar --by level --depth 9"],
            &["altar --by level --level medusa"],
        ),
    ] {
        for (all, expected) in [(applies, true), (does_not, false)] {
            for words in all {
                assert_eq!(
                    said(&format!("find nethack {words}")).contains(note),
                    expected,
                    "{words}"
                );
            }
        }
    }
}

#[test]
fn the_chance_without_digging_is_that_of_the_same_games() {
    let by_place = Rows::of("find nethack luckstone --depth 10 --by place --trials 1000");
    let places = by_place.texts("place").into_iter().zip(by_place.numbers("hits"));
    let undug: Vec<_> =
        places.filter(|place| place.0 != "buried").map(|place| place.1 / 10.0).collect();
    let answer = said("find nethack luckstone --depth 10");
    let told =
        answer.split("Without digging the chance is ").nth(1).unwrap().split('%').next().unwrap();
    let (told, most) = (told.parse::<f64>().unwrap(), undug.iter().copied().fold(0.0, f64::max));
    assert!(
        (most - 0.5..=undug.iter().sum::<f64>() + 0.5).contains(&told) && told < 12.0,
        "{answer}"
    );
    assert!(
        ok("find nethack luckstone --trials 99 --format json").contains("\"notes\": [\"Many of")
    );
}

#[test]
fn a_footer_tells_the_reach_in_words_and_only_for_objects() {
    assert!(
        said("find nethack mace --depth 1").contains("in shops, buried or carried by monsters;")
    );
    assert!(said("find rogue mace").contains("; objects on the floor or carried by monsters;"));
    assert!(!said("find nethack altar --depth 1").contains("objects"));
}

#[test]
fn gear_that_differs_only_in_its_bonus_is_labelled_in_every_format() {
    let question =
        "fight rogue troll xl=7,8 armor='plate mail,+2 plate mail' --outcome win --trials 99";
    for format in ["table", "markdown", "wiki", "svg", "csv --wide"] {
        assert!(ok(&format!("{question} --format {format}")).contains("+2 plate mail"), "{format}");
    }
    assert_eq!(ok(&format!("{question} --format svg")).matches("<polygon").count(), 2);
    assert_eq!(Rows::of(question).texts("armor_bonus"), ["0", "2", "0", "2"]);
}

#[test]
fn two_cases_never_look_the_same() {
    let sandbox = crate::sandbox::Sandbox::new();
    sandbox.write("a.csv", "monster,armor\norc,ring mail\norc,\n");
    let table = sandbox.ok("fight rogue --cases a.csv --outcome win --trials 9");
    assert!(table.contains("\narmor_bonus "), "{table}");
}

#[test]
fn a_count_that_is_always_zero_is_still_shown() {
    let table = said("find nethack 'Amulet of Yendor' --level oracle --by count");
    assert!(table.contains("count exactly at least Amulet of Yendor 0 100%"), "{table}");
}

/// Perseus's statue holds the shield 3 times in 4 on one map. Five standard errors are 0.05.
#[test]
fn a_variants_chance_is_on_that_variant_with_its_own_trials() {
    let rows =
        Rows::of("find nethack 'shield of reflection' --level medusa --by level --trials 2000");
    assert_eq!(
        (rows.texts("level"), rows.numbers("trials")),
        (vec!["medusa/1", "medusa/2"], vec![2000.0; 2])
    );
    assert!((rows.numbers("chance")[0] - 0.76).abs() < 0.05);
}

#[test]
fn wide_has_a_zero_for_what_never_came_up_and_a_blank_only_where_nothing_was_counted() {
    for question in
        ["try rogue object class=ring,armor", "census rogue --depth 1,20", "layout nethack"]
    {
        let wide = Rows::of(&format!("{question} --wide --trials 300"));
        let cells = || wide.0.iter().flat_map(|row| row.values());
        assert!(
            cells().any(|cell| cell == "0") && cells().all(|cell| !cell.is_empty()),
            "{question}"
        );
    }
    let games = Rows::of("find nethack,rogue altar mace --depth 1 --wide --trials 9");
    assert_eq!(
        games.0.iter().flat_map(|row| row.values()).filter(|cell| cell.is_empty()).count(),
        1
    );
}

#[test]
fn wide_keeps_each_figure_in_its_place_when_a_value_repeats() {
    let ask = |xl| {
        Rows::of(&format!("fight rogue orc,bat,centaur xl={xl} --outcome win --wide --trials 999"))
            .0
    };
    assert_eq!(ask("1,5,1"), ask("1,5"));
}

#[test]
fn a_long_distribution_is_quantiles_and_a_histogram_but_csv_keeps_every_count() {
    let question = "find rogue gold --by count --depth 5 --trials 4000";
    let (table, rows) = (ok(question), Rows::of(question));
    assert!(table.lines().count() < 40 && rows.0.len() > 300, "{table}");
    let at_least = rows.numbers("at_least");
    let median = rows.texts("count")[at_least.iter().rposition(|&share| share > 0.5).unwrap()];
    let cells =
        |line: usize| table.lines().nth(line).unwrap().split_whitespace().collect::<Vec<_>>();
    assert_eq!((cells(2)[5], cells(3)[5]), ("median", median));
    let plot = ok(&format!("{question} --format svg"));
    assert!((10..=50).contains(&plot.matches("<rect").count()) && !plot.contains("<polygon"));
}

#[test]
fn help_after_an_action_gives_its_keys() {
    assert!(ok("try nethack wish --help").contains("\nartifacts "));
    assert_eq!(ok("help try nethack wish"), ok("try nethack wish -h"));
    assert!(ok("fight rogue --help").contains("\narmor_bonus "));
    assert!(ok("try rogue --help").contains("\nleprechaun "));
}

#[test]
fn what_a_player_may_take_to_be_counted_is_told_where_it_is_not() {
    for (note, applies, does_not) in [
        (
            "Only the corpses that a level is made with",
            "'lizard corpse' --depth 3",
            "tin --depth 3",
        ),
        ("--reach any+start", "MR --role wizard --depth 3", "MR --role wizard --reach any+start"),
        ("at the depth of that branch's entrance", "Minetown --depth 4", "Castle --depth 4"),
        ("nothing that comes of play", "Excalibur", "mace --depth 3"),
    ] {
        assert!(said(&format!("find nethack {applies}")).contains(note), "{applies}");
        assert!(!said(&format!("find nethack {does_not}")).contains(note), "{does_not}");
    }
}

#[test]
fn none_at_every_depth_is_one_line_for_people_and_every_depth_in_csv() {
    assert_eq!(said("find nethack Excalibur").matches("Excalibur").count(), 1);
    assert_eq!(Rows::of("find nethack Excalibur --trials 9").0.len(), 20);
}

#[test]
fn an_outcome_that_seldom_comes_up_has_a_row_for_people_only_if_it_did() {
    assert!(!said("fight rogue troll").contains(" other "));
    assert!(said("fight rogue leprechaun").contains(" other "));
    assert!(Rows::of("fight rogue troll --trials 9").texts("outcome").contains(&"other"));
}

#[test]
fn a_hero_who_keeps_his_first_hit_points_is_told_so() {
    assert!(said("fight rogue troll xl=8").contains("keeps the 12 hit points of level 1"));
    assert!(!said("fight rogue troll xl=8 hp=50").contains("keeps the"));
}

#[test]
fn a_fight_counts_the_harm_that_outlasts_it() {
    let figure = |words: &str, outcome: &str| {
        Rows::of(&format!("fight {words} --outcome {outcome} --trials 2000")).sum("mean")
    };
    assert!(figure("rogue 'rust monster' xl=5 hp=40", "rust") > 1.0);
    assert!(figure("rogue 'giant ant' xl=5 hp=40", "strength-lost") > 0.1);
    let [win, after, survive] =
        ["win", "death-after", "survive"].map(|it| figure("omega sandman,\"man o' war\"", it));
    assert!(after > 0.0 && (win - after - survive).abs() < 1e-4, "{win} {after} {survive}");
}

#[test]
fn the_notes_on_rows_that_top_cuts_go_with_them() {
    let find = "find nethack GoP 'lizard corpse' 'wand of poly' shop --depth 8";
    let fight = "fight nethack 'rust monster,bat,black pudding' --outcome win --sort monster";
    let games = "fight nethack,rogue 'kobold' --outcome win";
    for (question, notes) in [
        (find, &["`GoP` means", "Only the corpses", "for the rest"][..]),
        (fight, &["rust his gear", "corrode his gear"]),
    ] {
        let (all, top) = (said(question), said(&format!("{question} --top 1")));
        assert!(notes.iter().all(|note| all.contains(note) && !top.contains(note)), "{top}");
    }
    let kept = said(&format!("{fight} --top 2"));
    assert!(kept.contains("For monster black pudding:") && !kept.contains("rust"), "{kept}");
    assert!(said(&format!("{find} --sort thing --top 1")).contains("`GoP` means"));
    let one = said(&format!("{games} --sort game --top 1"));
    assert!(said(games).contains("In rogue:") && !one.contains("In rogue:"), "{one}");
}

#[test]
fn titles_are_plain_english() {
    for (question, title) in [
        ("census rogue --depth 3", "What an ordinary level holds"),
        ("find nethack altar --level ordinary --depth 3", "Chance on an ordinary level"),
        ("census nethack rogue-level", "What the rogue level holds"),
        ("try nethack sacrifice Uruk-hai", "Sacrificing an Uruk-hai"),
        ("try nethack sacrifice Medusa", "Sacrificing Medusa"),
        ("try nethack sacrifice 'Chromatic Dragon'", "Sacrificing the Chromatic Dragon"),
        ("try nethack price T-shirt", "What a T-shirt may cost"),
        ("try nethack price 'unicorn horn'", "What a unicorn horn may cost"),
        ("try nethack price 'eucalyptus leaf'", "What a eucalyptus leaf may cost"),
        ("try nethack price 'speed boots'", "What speed boots may cost"),
    ] {
        assert!(said(question).starts_with(title), "{}", said(question));
    }
}
