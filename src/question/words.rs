//! A question, written back as the command that asks it.

use super::command_line::join;
use super::{ActionQuestion, Amount, By, Census, Find, Question, Reach, Subject};
use crate::model::HeroWords;

#[derive(Default)]
struct Words(Vec<String>);

impl Question {
    /// The command that gives this answer again.
    pub fn command(&self) -> String {
        let mut words = Words::default();
        words.extend(["spoil", (&self.subject).into(), self.game.into()]);
        match &self.subject {
            Subject::Find(find) => words.find(find),
            Subject::Census(census) => words.census(census),
            Subject::Layout { hero } => words.hero(hero),
            Subject::Fight(attempt) | Subject::Try(attempt) => words.attempt(attempt),
        }
        match self.sampling.amount {
            Amount::Default => {}
            Amount::Trials(trials) => words.flag("--trials", Some(trials.0)),
            Amount::Precision(precision) => words.flag("--precision", Some(precision.0)),
        }
        words.flag("--seed", Some(self.sampling.seed.0));
        join(&words.0)
    }
}

impl Words {
    fn extend(&mut self, words: impl IntoIterator<Item = impl ToString>) {
        self.0.extend(words.into_iter().map(|word| word.to_string()));
    }

    fn flag(&mut self, name: &str, value: Option<impl ToString>) {
        if let Some(value) = value {
            self.extend([name, &value.to_string()]);
        }
    }

    fn find(&mut self, find: &Find) {
        self.extend(&find.things);
        self.flag("--each", find.each.map(<&str>::from));
        self.flag("--level", find.level.as_ref());
        self.flag("--route", find.route.as_ref());
        self.flag("--depth", find.depths.as_ref());
        match find.reach {
            Reach::ANY => {}
            Reach::PACIFIST => self.flag("--conduct", Some("pacifist")),
            reach => self.flag("--reach", Some(reach)),
        }
        self.flag("--by", (find.by != By::Depth).then_some(<&str>::from(find.by)));
        self.flag("--given", find.given.as_ref());
        self.hero(&find.hero);
    }

    fn census(&mut self, census: &Census) {
        self.flag("--level", Some(&census.level));
        self.flag("--depth", census.depths.as_ref());
        self.extend(census.split.then_some("--split"));
        self.hero(&census.hero);
    }

    fn hero(&mut self, hero: &HeroWords) {
        self.flag("--xl", hero.xl);
        self.flag("--role", hero.role.as_ref());
        self.flag("--race", hero.race.as_ref());
        self.flag("--align", hero.align.as_ref());
        self.flag("--gender", hero.gender.as_ref());
    }

    fn attempt(&mut self, attempt: &ActionQuestion) {
        self.extend(&attempt.action);
        self.extend(&attempt.settings);
        self.flag("--cases", attempt.cases.as_ref().map(|file| &file.name));
        attempt.outcomes.iter().for_each(|outcome| self.flag("--outcome", Some(outcome)));
        self.flag("--find", attempt.find.as_ref());
        self.flag("--given", attempt.given.as_ref());
        self.flag("--by", attempt.by_count.then_some("count"));
    }
}
