//! Named levels as depths and in routes.

use crate::sandbox::{Rows, Sandbox, ok, unwrapped};

/// The chance of each thing, which is certain or impossible wherever games put their levels.
#[track_caller]
fn met(game: &str, things: &str, flags: &str) -> Vec<f64> {
    Rows::of(&format!("find {game} {things} {flags} --trials 200")).numbers("chance")
}

#[test]
fn a_game_ends_with_its_level_or_just_before_it() {
    for game in ["nethack", "slashem"] {
        let levels = "level:medusa level:castle level:valley";
        assert_eq!(met(game, levels, "--depth castle"), [1.0, 1.0, 0.0]);
        assert_eq!(met(game, levels, "--before castle"), [1.0, 0.0, 0.0]);
        assert_eq!(met(game, levels, "--before gehennom"), [1.0, 1.0, 0.0]);
        assert_eq!(met(game, "monster:Oracle", "--depth oracle --before oracle"), [1.0, 0.0]);
        assert_eq!(
            met(game, "level:sanctum level:earth", "--route all --depth sanctum"),
            [1.0, 0.0]
        );
        assert_eq!(met(game, "level:fire level:water", "--depth fire"), [1.0, 0.0]);
    }
}

#[test]
fn a_level_in_a_branch_takes_the_route_to_its_entrance_and_then_the_branch() {
    let things = "'watch captain' level:mines-end monster:Oracle";
    assert_eq!(met("nethack", things, "--depth minetown"), [1.0, 0.0, 0.0]);
    assert_eq!(met("nethack", things, "--depth minetown --route all"), [1.0, 0.0, 0.0]);
    assert_eq!(met("nethack", things, "--before minetown"), [0.0, 0.0, 0.0]);
    assert_eq!(met("nethack", things, "--depth mines --route main+minetown"), [1.0, 1.0, 0.0]);
    let prize = "'bag of holding or amulet of reflection' monster:Oracle";
    assert_eq!(met("nethack", prize, "--depth sokoban"), [1.0, 1.0]);
    assert!(met("nethack", prize, "--before sokoban/4")[0] < 0.5);
    assert_eq!(met("nethack", "Norn", "--depth quest-valkyrie/home"), [1.0]);
    assert_eq!(met("nethack", "Norn", "--depth quest --role valkyrie,monk"), [1.0, 0.0]);
}

/// The entrance is at depth 2 to 4, and 2 or 3 levels lie above Minetown, all evenly. Each mean is
/// within five standard errors, which chance exceeds once in a million.
#[test]
fn the_way_to_minetown_has_three_ordinary_levels_and_two_and_a_half_of_the_mines() {
    let rows =
        Rows::of("find nethack level:ordinary level:mines-filler --depth minetown --trials 4000");
    let errors = rows.numbers("sd").into_iter().map(|sd| 5.0 * sd / 4000f64.sqrt());
    for ((mean, expected), error) in rows.numbers("mean").into_iter().zip([3.0, 2.5]).zip(errors) {
        assert!((mean - expected).abs() < error && error < 0.1, "{mean}");
    }
}

#[test]
fn a_route_may_follow_a_branch_only_as_far_as_a_level() {
    let ask = |route| {
        met(
            "nethack",
            "'watch captain' luckstone monster:Oracle",
            &format!("--depth 9 --conduct pacifist --route {route}"),
        )
    };
    let [captain, luckstone, oracle] = ask("main+minetown")[..] else { panic!() };
    assert!(captain == 1.0 && luckstone < 0.5 && oracle == 1.0);
    for route in ["main+minetown+mines-end", "main+minetown+mines", "'main+Gnomish Mines'"] {
        assert_eq!(ask(route), [1.0; 3]);
    }
}

#[test]
fn levels_mix_with_numbers_and_give_the_same_counts_alone() {
    let ask = |depth: &str| Rows::of(&format!("find nethack altar {depth} --trials 600"));
    let mixed = ask("--depth 10,Medusa,oracle --before 'Mine Town'");
    assert_eq!(mixed.texts("depth"), ["10", "medusa", "oracle", "minetown"]);
    assert_eq!(mixed.texts("before"), ["no", "no", "no", "yes"]);
    let alone = ["--depth 10", "--depth medusa", "--depth oracle", "--before minetown"].map(ask);
    assert_eq!(mixed.numbers("hits"), alone.map(|rows| rows.sum("hits")));
    assert_eq!(ask("--before 11").0, ask("--depth 10").0);
    assert!(
        ok("find nethack altar --depth oracle --before oracle --trials 9")
            .contains("  before oracle ")
    );
}

#[test]
fn a_level_that_some_games_lack_counts_only_those_that_have_it_and_says_so() {
    assert_eq!(met("slashem", "level:mall level:oracle", "--depth mall"), [1.0, 0.0]);
    assert_eq!(met("nethack", "minetown/grotto", "--depth minetown/grotto"), [1.0]);
    let note = |depth| unwrapped(&ok(&format!("find nethack altar --depth {depth} --trials 9")));
    assert!(note("5,bigroom").ends_with(". Only the games that have bigroom count."));
    assert!(!note("minetown").contains("Only"));
}

#[test]
fn a_storey_pools_its_maps() {
    let maps = Rows::of("find nethack boulder --level sokoban/4 --by level --trials 9");
    assert_eq!(maps.texts("level"), ["sokoban/4a", "sokoban/4b"]);
    let pooled = met(
        "nethack",
        "'bag of holding' 'bag of holding or amulet of reflection'",
        "--level sokoban/4",
    );
    assert!((0.3..0.7).contains(&pooled[0]) && pooled[1] == 1.0, "{pooled:?}");
    assert_eq!(
        Rows::of("census slashem --level sokoban/2 --trials 9").texts("level")[0],
        "sokoban/2"
    );
}

#[test]
fn a_layout_of_named_levels_has_their_rows_of_the_whole_layout_and_no_others() {
    let layout = |words: &str| Rows::of(&format!("layout {words} --trials 300"));
    let whole = layout("nethack");
    for words in ["minetown", "Mine Town", "--level minetown"] {
        let own = whole.0.iter().filter(|row| row["level"].starts_with("minetown/"));
        assert!(layout(&format!("nethack {words}")).0.iter().eq(own), "{words}");
    }
    for (words, levels) in [
        ("nethack mines", &["mines-filler", "minetown", "mines-end", "entrance/mines"][..]),
        ("nethack castle,oracle sokoban/4", &["oracle", "castle", "sokoban/4"]),
        ("nethack minetown/grotto minetown", &["minetown"]),
        ("rogue ordinary", &["ordinary"]),
        ("nethack quest-valkyrie", &["quest-valkyrie"]),
    ] {
        assert_eq!(layout(&format!("{words} --summary")).texts("level"), levels);
    }
    let sandbox = Sandbox::new();
    sandbox.refuses("layout nethack minetwon castel", "did you mean");
    sandbox.refuses("layout nethack quest-valkyrie --role monk", "no monk enters");
    let both = sandbox.run("layout nethack,slashem mall --trials 100");
    assert!(unwrapped(&(both.out + &both.err)).contains("`mall` has no row for nethack."));
}

#[test]
fn a_branch_is_not_taken_for_one_of_its_levels() {
    let sandbox = Sandbox::new();
    for game in ["nethack", "slashem"] {
        for branch in ["mines", "'gnomish mines'", "gehennom"] {
            sandbox.refuses(&format!("census {game} --level {branch}"), "is a branch; name one");
        }
        for whole in ["sokoban", "\"Vlad's Tower\"", "'Fort Ludios'", "\"Mines' End\""] {
            ok(&format!("census {game} --level {whole} --trials 10"));
        }
        let planes = Rows::of(&format!("census {game} --level planes --trials 10"));
        assert_eq!(planes.texts("level")[0], "planes");
    }
}
