//! Seeded property tests of every parser: nothing panics, and each error names its place.

use crate::games::GameName;
use crate::model::spelling::excerpt;
use crate::question::cases::{Cases, MOST_CASES, Setting};
use crate::question::phrase::Lexicon;
use crate::question::{
    CaseFile, Depths, Inputs, Precision, Published, Question, Reach, Trials, action_named, claims,
    join, keys_of, split,
};
use crate::runner::{Run, Shard};
use crate::task::Sum;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

const SHARDS: [&str; 2] = [
    include_str!("../../tests/fixtures/format-1/find-1.json"),
    include_str!("../../tests/fixtures/format-2/shards/find-depth/1.json"),
];
const NUMBERS: &str =
    "0|1|2|7|20|255|256|99999|2147483647|-2147483648|99999999999999999999|-|+|−|..|,|.| |e|%|/";

fn for_any<S: Strategy>(strategy: S, test: impl Fn(S::Value)) {
    let config = Config { cases: 1000, failure_persistence: None, ..Config::default() };
    let seeded = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    let outcome = TestRunner::new_with_rng(config, seeded).run(&strategy, |value| {
        test(value);
        Ok(())
    });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
}

/// Text made of a grammar's own pieces, which are parted by `|`, and now and then any character.
fn soup(pieces: &str, most: usize) -> impl Strategy<Value = String> + use<> {
    let pieces: Vec<_> = pieces.split('|').map(str::to_owned).collect();
    let piece =
        prop_oneof![15 => prop::sample::select(pieces), 1 => any::<char>().prop_map(String::from)];
    prop::collection::vec(piece, 0..most).prop_map(|pieces| pieces.concat())
}

#[test]
fn a_bad_phrase_is_quoted_in_its_error() {
    let lexicon = Lexicon::new(GameName::Rogue.game().catalog());
    let pieces = "mace |troll |two handed sword |food |and |or |or more |no |(|)|:|class:|monster:|\
                  artifact |cursed |+2 |-|3 |a |T |@ |'|İ| ";
    for_any(soup(pieces, 8), |text| match lexicon.phrase(&text) {
        Ok(phrase) => assert!(phrase.number(&vec![1; phrase.targets.len()]) <= 1),
        Err(problem) if text.trim().is_empty() => assert!(problem.contains("empty")),
        Err(problem) => {
            let quoted = problem.split('`').nth(1).unwrap().trim_end_matches('…');
            assert!(text.replace(char::is_control, " ").contains(quoted), "{problem}");
        }
    });
}

#[test]
fn a_flags_value_is_refused_or_is_within_its_limits() {
    for_any(soup(&format!("{NUMBERS}|M|k|floor|any"), 6), |text| {
        match text.parse::<Depths>() {
            Ok(depths) => assert_eq!(depths.to_string().parse(), Ok(depths)),
            Err(problem) => assert!(problem.starts_with('`'), "{problem}"),
        }
        if let Ok(reach) = text.parse::<Reach>() {
            assert_eq!(reach.to_string().parse(), Ok(reach));
        }
        assert!(text.parse::<Trials>().iter().all(|n| (Trials(1)..=Trials::MOST).contains(n)));
        assert!(text.parse::<Precision>().iter().all(|p| (1e-6..=0.5).contains(&p.0)));
        assert!(text.parse::<Shard>().iter().all(|k| (1..=k.count).contains(&k.number)));
    });
}

#[test]
fn a_published_figure_lies_within_its_rounding() {
    for_any(soup(&format!("{NUMBERS}|about | in |~|inf"), 6), |text| {
        match Published::parse(&text) {
            Ok(Published { value, rounding }) => {
                assert!(
                    value >= 0.0 && (rounding.low..=rounding.high).contains(&value),
                    "{rounding:?}"
                );
            }
            Err(error) => assert!(error.to_string().contains(&excerpt(&text))),
        }
    });
}

#[test]
fn a_command_splits_into_the_words_that_it_was_joined_from() {
    for_any(prop::collection::vec(soup("a|'|\"|\\|$|`|#| |!|=", 5), 0..4), |words| {
        let mut words: Vec<_> =
            words.iter().map(|word| word.replace(|c| !(' '..='~').contains(&c), "")).collect();
        words.insert(0, "find".to_owned());
        assert_eq!(split(&join(&words)).unwrap(), words);
    });
}

#[test]
fn a_question_is_refused_or_prints_as_a_command_that_asks_it_again() {
    let pieces = " mace| -1| xl=2| --depth| --by| count| --role| --outcome| --trials| 5|,|=| -o|-| \
                  --split| --each| trap| --conduct| pacifist| --given|\\|'";
    for verb in ["find", "census", "layout", "fight", "try"] {
        for_any(soup(pieces, 6), |words| {
            // Quotes or `--` let a word look like a flag, but no name does.
            let is_sound =
                |question: &Question| !words.contains("-- ") && Run::new(question).is_ok();
            let question = Question::parse(&format!("{verb} rogue {words}")).ok();
            if let Some(question) = question.filter(is_sound) {
                assert_eq!(
                    Question::parse(&question.to_string()).unwrap().to_string(),
                    question.to_string()
                );
            }
        });
    }
}

#[test]
fn sweeps_and_files_of_cases_name_the_key_or_file_at_fault() {
    let game = GameName::Rogue.game();
    let keys = keys_of(&action_named(&game, None).unwrap(), &Lexicon::new(game.catalog()));
    for_any(soup(&format!("{NUMBERS}|all"), 6), |value| {
        match Cases::new(&[Setting { key: "hp".into(), value }], None, &keys, &|_, _| None) {
            Ok(cases) => {
                assert!(cases.count() <= MOST_CASES && cases.typed(cases.count() - 1).len() == 1)
            }
            Err(error) => assert!(error.to_string().contains("`hp`"), "{error}"),
        }
    });
    for_any(soup("monster|xl|XL|troll|1|,|,|;|\t|\n|\n|\r|\"|#| |\u{feff}", 20), |text| {
        match CaseFile::parse("a.csv".into(), &text, &keys) {
            Ok(file) => {
                let cases = Cases::new(&[], Some(file), &keys, &|_, _| None).unwrap();
                assert!((0..cases.count()).all(|case| !cases.typed(case).is_empty()));
            }
            Err(error) => assert!(error.to_string().starts_with("a.csv: "), "{error}"),
        }
    });
}

#[test]
fn a_bad_claim_names_its_line() {
    for_any(soup("find|1/6|35%|2|mean|,|,|,|;|\n|\"|#| ", 14), |rows| {
        let text = format!("question,published,sample,measure\n{rows}");
        if let Err(error) = claims::parse("a.csv", &text, &mut Inputs::default()) {
            let error = error.to_string();
            assert!(error.starts_with("a.csv: line") || error.contains("no claims"), "{error}");
        }
    });
}

#[test]
fn a_damaged_shard_is_refused_or_holds_the_same_counts() {
    for shard in SHARDS {
        let (whole, length) = (Sum::of_one(shard).unwrap(), shard.trim_end().len());
        for_any((0..length, 1..3usize, soup("0|9|,|\"|]|}|-| ", 3)), |(at, cut, put)| {
            assert!(Sum::of_one(&shard[..at]).unwrap_err().to_string().contains("cut short"));
            let damaged = [&shard[..at], &put, &shard[length.min(at + cut)..]].concat();
            if let Ok((shard, counts)) = Sum::of_one(&damaged) {
                assert_eq!((shard, &counts[0].tallies), (whole.0, &whole.1[0].tallies));
            }
        });
    }
}
