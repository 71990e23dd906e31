//! Phrases from the keyboard to the answer. The seed is fixed, and each margin is over five
//! standard errors, so a true simulator would miss it less than once in a million seeds.

use crate::sandbox::{Rows, Sandbox, ok, unwrapped};

#[track_caller]
fn chance_is(words: &str, expected: f64, margin: f64) {
    let chances = Rows::of(words).numbers("chance");
    assert!(chances.len() == 1 && (chances[0] - expected).abs() <= margin, "{words}: {chances:?}");
}

fn wish(game: &str, item: &str, rest: &str) -> String {
    format!("try {game} wish item='{item}' {rest} --trials 20000")
}

#[test]
fn phrases_that_were_once_misread_give_the_games_figures() {
    chance_is("find nethack reflection --depth 25 --trials 2000", 0.47, 0.06);
    chance_is("find nethack 'bear trap' --depth 20 --trials 2000", 0.84, 0.05);
    chance_is("find nethack orcs --depth 20 --trials 2000", 0.99, 0.02);
    let things = "'oil or magic lamp' 'oil lamp or magic lamp' 'not cursed speed boots' \
        'blessed speed boots or uncursed speed boots'";
    let hits = Rows::of(&format!("find nethack {things} --depth 10 --trials 2000")).numbers("hits");
    assert!(hits[0] == hits[1] && hits[2] == hits[3] && hits[3] > 0.0, "{hits:?}");
}

#[test]
fn an_answer_says_what_a_phrase_was_taken_for_unless_that_is_plain() {
    let answer =
        unwrapped(&ok("find nethack GoP telepathy 'land mine' altar --depth 2 --trials 10"));
    for note in [
        "`GoP` means gauntlets of power.",
        "`telepathy` means whatever gives it when worn, wielded or carried: helm of telepathy,",
        "`land mine` is the trap; `object:land mine` is the tool.",
    ] {
        assert!(answer.contains(note), "{answer}");
    }
    assert!(!answer.contains("`altar`"), "{answer}");
    let answer = ok("try nethack object class=gem --given 'gray stone' --trials 1000");
    assert!(unwrapped(&answer).contains("`gray stone` means luckstone, loadstone,"), "{answer}");
}

#[test]
fn a_quests_crossaligned_altar_is_lawful_if_either_of_two_rolls_is() {
    let words = "find nethack 'lawful altar' --level quest-wizard/goal --trials 3000";
    chance_is(words, 3.0 / 4.0, 0.04);
}

#[test]
fn a_condition_may_be_a_group() {
    // Their probabilities are 10, 10, 8 and 10.
    let words =
        "try nethack object class=gem --given 'gray stone' --find luckstone --trials 200000";
    chance_is(words, 10.0 / 38.0, 0.03);
}

#[test]
fn groups_are_listed_with_their_members() {
    let rows = Rows::of("list nethack groups").0;
    let is_listed = |it: [&str; 3]| {
        rows.iter().any(|row| ["group", "basis", "member"].map(|name| &*row[name]) == it)
    };
    assert!(is_listed(["reflection", "property", "silver dragon scales"]));
    assert!(is_listed(["gray stone", "appearance", "flint"]));
    assert_eq!(Rows::of("list nethack groups lamp").texts("member"), ["oil lamp", "magic lamp"]);
}

#[test]
fn a_wish_takes_the_words_of_the_prompt() {
    let success = |item, rest| wish("nethack", item, &format!("{rest} --outcome success"));
    chance_is(&success("blessed greased fixed +2 gray dragon scale mail", ""), 0.806, 0.015);
    chance_is(&success("rustproof long sword", ""), 1.0, 0.0);
    chance_is(&success("rustproof long sword", "luck=-1"), 0.0, 0.0);
    chance_is(&success("figurine of an Archon", ""), 1.0, 0.0);
    chance_is(&success("figurine of Medusa", ""), 0.0, 0.0);
    chance_is(&success("nothing", ""), 1.0, 0.0);
    // A plural asks for two, which come if a die shows more.
    chance_is(&wish("nethack", "scrolls of charging", "--find '2 scrolls'"), 4.0 / 6.0, 0.02);
    chance_is(&wish("nethack", "gray stone", "--find luckstone"), 10.0 / 38.0, 0.02);
    chance_is(&wish("nethack", "tin of spinach", "--find 'tin of spinach'"), 1.0, 0.0);
    // The prompt has no one name for these, so each is wished for in turn.
    let polearms = Rows::of(&success("polearm", ""));
    assert_eq!(polearms.texts("item")[..2], ["partisan", "ranseur"]);
    Sandbox::new().refuses(&wish("nethack", "locked chest", ""), "a wish cannot say `locked`");
}

#[test]
fn a_killed_monsters_corpse_is_counted_and_details_that_are_not_modelled_are_refused() {
    chance_is("try nethack kill monster=lizard --find corpse --trials 1000", 1.0, 0.0);
    let words = "try nethack kill monster=jackal --find 'jackal corpse' --trials 20000";
    chance_is(words, 0.5, 0.02);
    Sandbox::new().refuses("try nethack polypile --find 'lizard corpse'", "does not model such");
}

#[test]
fn a_rogue_weapon_has_two_enchantments() {
    let wins = |keys| {
        Rows::of(&format!("fight rogue troll xl=8 hp=60 {keys} --outcome win --trials 5000"))
            .sum("hits")
    };
    let [plain, to_hit, both] =
        ["+0,+0", "+1,+0", "+1,+2"].map(|it| wins(format!("weapon='{it} two-handed sword'")));
    assert!(plain < to_hit && to_hit < both, "{plain} {to_hit} {both}");
}

#[test]
fn a_level_is_shown_in_the_games_own_words() {
    let castle = unwrapped(&ok("show nethack --level castle"));
    assert!(castle.contains("wand of wishing (0:") && castle.contains("locked chest"), "{castle}");
}

#[test]
fn a_name_that_only_the_later_version_has_says_so() {
    Sandbox::new().refuses("find nethack novel", "the game `nethack-3.6` has it");
}

#[test]
fn a_name_without_its_quotes_is_not_taken_for_its_words_in_silence() {
    Sandbox::new().refuses("find nethack magic lamp", "write \"magic lamp\"");
    let answer = unwrapped(&ok("find nethack mace altar --depth 1 --trials 9"));
    assert!(!answer.contains("quotes"), "{answer}");
}

#[test]
fn a_thing_that_only_one_game_has_is_answered_for_that_one() {
    let rows = Rows::of("find nethack,nethack-3.6 novel --depth 1 --trials 9");
    assert_eq!(rows.texts("game"), ["nethack-3.6"]);
}

#[test]
fn what_goes_without_saying_may_be_left_out() {
    for (short, full) in [
        ("census nethack oracle --trials 9", "census nethack --level oracle --trials 9"),
        ("try nethack price scroll 133", "try nethack price class=scroll price=133"),
        ("try nethack price 133", "try nethack price price=133"),
        ("show nethack minetown", "show nethack --level minetown"),
        ("list nethack soldier ant", "list nethack monsters 'soldier ant'"),
        ("list rogue rings", "list rogue objects rings"),
        (
            "find 3.6 altar --depth 2 --role val --race dwa --trials 9",
            "find nethack-3.6 altar --depth 2 --role valkyrie --race dwarf --trials 9",
        ),
    ] {
        assert_eq!(ok(short), ok(full), "{short}");
    }
    Sandbox::new().refuses("census nethack oracle --level castle", "both name a level");
}

#[test]
fn words_that_belong_in_a_flag_or_another_key_are_sent_there() {
    Sandbox::new().refuses("find nethack 'altar in minetown'", "for a level use --level");
    Sandbox::new().refuses("find nethack 'reflection before the Castle'", "use --before");
    Sandbox::new().refuses("fight nethack jackal armor='plate mail'", "as in ac=3");
}

#[test]
fn a_note_on_one_value_of_a_list_names_it_once() {
    let answer = unwrapped(&ok("fight nethack jackal weapon=Excal,mace --trials 9"));
    assert!(answer.contains(". `Excal` means Excalibur."), "{answer}");
}
