//! A question, written back as the command that asks it.

use super::command_line::join;
use super::grammar::{Flag, flags};
use super::{ActionQuestion, Amount, By, Census, Find, Question, Reach, SamplingFlags, Subject};
use crate::model::HeroWords;

#[derive(Default)]
struct Words(Vec<String>);

impl Question {
    /// The command that gives this answer again.
    pub(crate) fn command(&self) -> String {
        let mut words = Words::default();
        words.extend(["spoil", (&self.subject).into(), self.game.into()]);
        match &self.subject {
            Subject::Find(find) => words.find(find),
            Subject::Census(census) => words.census(census),
            Subject::Layout { hero } => words.hero(hero),
            Subject::Fight(attempt) | Subject::Try(attempt) => words.attempt(attempt),
        }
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
        match find.reach {
            Reach::ANY => {}
            Reach::PACIFIST => self.flag(&flags::CONDUCT, Some("pacifist")),
            reach => self.flag(&flags::REACH, Some(reach)),
        }
        self.flag(&flags::BY, (find.by != By::Depth).then_some(<&str>::from(find.by)));
        self.flag(&flags::GIVEN, find.given.as_ref());
        self.hero(&find.hero);
    }

    fn census(&mut self, census: &Census) {
        self.flag(&flags::LEVEL, Some(&census.level));
        self.flag(&flags::DEPTH, census.depths.as_ref());
        self.extend(census.split.then_some(flags::SPLIT));
        self.hero(&census.hero);
    }

    fn hero(&mut self, hero: &HeroWords) {
        self.flag(&flags::XL, hero.xl);
        self.flag(&flags::ROLE, hero.role.as_ref());
        self.flag(&flags::RACE, hero.race.as_ref());
        self.flag(&flags::ALIGN, hero.align.as_ref());
        self.flag(&flags::GENDER, hero.gender.as_ref());
        self.flag(&flags::TURNS, (!hero.turns.is_zero()).then_some(hero.turns.0));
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
