//! A question, written back as the command that asks it.

use super::command_line::join;
use super::grammar::{Flag, flags};
use super::{
    ActionQuestion, Amount, By, CaseFile, Census, Find, Heroes, Question, Reach, SamplingFlags,
    Subject, game_list,
};
use crate::report::Arrangement;

#[derive(Default)]
struct Words(Vec<String>);

impl Question {
    /// The command that gives this answer again.
    pub(crate) fn command(&self) -> String {
        let mut words = Words::default();
        words.extend(["spoil", (&self.subject).into(), &game_list(&self.games)]);
        match &self.subject {
            Subject::Find(find) => words.find(find),
            Subject::Census(census) => words.census(census),
            Subject::Layout(layout) => {
                words.extend(&layout.levels);
                words.extend(layout.summary.then_some(flags::SUMMARY));
                words.heroes(&layout.hero, &layout.cases);
            }
            Subject::Fight(attempt) | Subject::Try(attempt) => words.attempt(attempt),
        }
        words.0.extend(self.what_if.words());
        words.0.extend(self.arrangement.words());
        words.extend(self.all_keys.then_some(flags::ALL_KEYS));
        words.sampling(self.sampling.into());
        join(&words.0)
    }
}

impl SamplingFlags {
    /// These flags as they would be typed.
    pub fn words(self) -> Vec<String> {
        let mut words = Words::default();
        words.sampling(self);
        words.0
    }
}

impl Arrangement {
    /// Its flags as they would be typed.
    pub fn words(&self) -> Vec<String> {
        let (mut words, kinds) = (Words::default(), self.kinds.iter().map(<&str>::from));
        words.flag(
            &flags::KIND,
            Some(kinds.collect::<Vec<_>>().join(",")).filter(|k| !k.is_empty()),
        );
        words.flag(&flags::SORT, self.sort.as_ref());
        words.flag(&flags::TOP, self.top);
        words.0
    }
}

impl Words {
    fn extend(&mut self, words: impl IntoIterator<Item = impl ToString>) {
        self.0.extend(words.into_iter().map(|word| word.to_string()));
    }

    fn flag(&mut self, flag: &Flag, value: Option<impl ToString>) {
        self.0.extend(value.into_iter().flat_map(|value| [flag.to_string(), value.to_string()]));
    }

    fn sampling(&mut self, SamplingFlags { amount, seed }: SamplingFlags) {
        match amount {
            Amount::Default => {}
            Amount::Trials(trials) => self.flag(&flags::TRIALS, Some(trials.0)),
            Amount::Precision(precision) => self.flag(&flags::PRECISION, Some(precision.0)),
        }
        self.flag(&flags::SEED, seed.map(|seed| seed.0));
    }

    fn find(&mut self, find: &Find) {
        self.extend(&find.things);
        self.flag(&flags::EACH, find.each.map(<&str>::from));
        self.flag(&flags::LEVEL, find.level.as_ref());
        self.flag(&flags::ROUTE, find.route.as_ref());
        self.flag(&flags::DEPTH, find.depths.as_ref());
        self.flag(&flags::BEFORE, find.before.as_ref());
        match find.reach.0[..] {
            [Reach::ANY] => {}
            [Reach::PACIFIST] => self.flag(&flags::CONDUCT, Some("pacifist")),
            _ => self.flag(&flags::REACH, Some(String::from(find.reach.clone()))),
        }
        self.flag(&flags::BY, (find.by != By::Depth).then_some(<&str>::from(find.by)));
        self.flag(&flags::GIVEN, find.given.as_ref());
        self.heroes(&find.hero, &find.cases);
    }

    fn census(&mut self, census: &Census) {
        self.flag(&flags::LEVEL, census.level.as_ref());
        self.flag(&flags::DEPTH, census.depths.as_ref());
        self.extend(census.split.then_some(flags::SPLIT));
        self.heroes(&census.hero, &census.cases);
    }

    fn heroes(&mut self, heroes: &Heroes, cases: &Option<CaseFile>) {
        for setting in heroes.settings() {
            self.extend([format!("--{}", setting.key), setting.value]);
        }
        self.flag(&flags::CASES, cases.as_ref().map(|file| &file.name));
    }

    fn attempt(&mut self, attempt: &ActionQuestion) {
        self.extend(&attempt.action);
        self.extend(&attempt.settings);
        self.flag(&flags::CASES, attempt.cases.as_ref().map(|file| &file.name));
        attempt.outcomes.iter().for_each(|outcome| self.flag(&flags::OUTCOME, Some(outcome)));
        self.flag(&flags::FIND, attempt.find.as_ref());
        self.flag(&flags::GIVEN, attempt.given.as_ref());
        self.flag(&flags::BY, attempt.by_count.then_some("count"));
    }
}
