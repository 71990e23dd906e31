//! Duels and other actions: keys in, numbered outcomes out.

use super::{Aspect, Form, Refusal, Thing};
use crate::random::Dice;
use enumset::EnumSet;
use std::sync::{Arc, OnceLock};

/// Something that `fight` or `try` can repeat.
#[derive(Clone, Copy)]
pub struct Action<P = Arc<Prepare>> {
    pub name: &'static str,
    /// One line on what a trial is.
    pub summary: &'static str,
    /// What follows `spoil try GAME NAME` or `spoil fight GAME` in a real question.
    pub example: &'static str,
    /// Always reported, even at zero. Things that a trial yields add `object:NAME`, `class:NAME`
    /// and `monster:NAME` rows.
    pub outcomes: &'static [Outcome],
    /// Reads one case's keys and works out its constants. It reads every key, in one order,
    /// whatever their values: running it on a blank form is how the keys are listed.
    pub prepare: P,
}

type Prepare = dyn Fn(&mut Form) -> Result<Box<dyn Trial>, Refusal> + Send + Sync;

/// An action's rules, which can serve any game whose data is a `D`.
pub type ActionOf<D> = Action<fn(&Arc<D>, &mut Form) -> Result<Box<dyn Trial>, Refusal>>;

impl<D: Send + Sync + 'static> ActionOf<D> {
    /// The action as it is in one game.
    pub fn with(&self, data: &Arc<D>) -> Action {
        let (Self { name, summary, example, outcomes, prepare }, data) = (*self, data.clone());
        let prepare = Arc::new(move |form: &mut Form| prepare(&data, form));
        Action { name, summary, example, outcomes, prepare }
    }
}

/// One number that each trial gives.
#[derive(Clone, Copy, Debug)]
pub struct Outcome {
    pub name: &'static str,
    pub kind: OutcomeKind,
    pub meaning: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OutcomeKind {
    /// People want its chance. It is 0 or 1, unless a trial can have it several times.
    Event,
    /// People want its mean.
    Amount,
}

/// An outcome's position in [`Action::outcomes`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Column(pub usize);

/// Declares an action's outcomes as an enum that converts to [`Column`], with `ALL` describing them.
macro_rules! outcomes {
    ($vis:vis enum $name:ident { $($variant:ident = $kind:ident($text:literal, $meaning:literal),)+ }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        $vis enum $name {
            $($variant,)+
        }

        impl $name {
            $vis const ALL: &[$crate::model::Outcome] = &[$($crate::model::Outcome {
                name: $text,
                kind: $crate::model::OutcomeKind::$kind,
                meaning: $meaning,
            },)+];
        }

        impl From<$name> for $crate::model::Column {
            #[inline(always)]
            fn from(outcome: $name) -> Self {
                Self(outcome as usize)
            }
        }
    };
}
pub(crate) use outcomes;

/// One case of an action, ready to run.
pub trait Trial: Send + Sync {
    /// Fills in each of the batch's trials. They must be independent, and allocate nothing.
    fn run(&self, dice: &mut Dice, batch: &mut Batch);

    fn rows(&self) -> Rows {
        Rows::All
    }

    /// The details that it can give to what it yields, if a batch asks for them.
    fn aspects(&self) -> EnumSet<Aspect> {
        EnumSet::new()
    }
}

/// The rows that yielded objects get. `--find` and `--given` see them all the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rows {
    All,
    /// A trial ends with one object at most, so `class:NAME` would only repeat its row.
    NoClasses,
    /// The keys name the only object that can come, and an outcome counts it.
    NoObjects,
    /// Only artifacts come, and each has a row `artifact:NAME` in place of its kind's.
    Artifacts,
}

/// A case whose trials run one after another.
pub fn each_trial(trial: impl Fn(&mut Dice, Record) + Send + Sync + 'static) -> Box<dyn Trial> {
    struct Each<F>(F);

    impl<F: Fn(&mut Dice, Record) + Send + Sync> Trial for Each<F> {
        fn run(&self, dice: &mut Dice, batch: &mut Batch) {
            dice.in_registers(|dice| {
                for trial in 0..batch.trials() {
                    self.0(dice, batch.record(trial));
                }
            });
        }
    }

    Box::new(Each(trial))
}

/// A case whose constants are worked out when it first runs. Every case of a sweep is read before
/// any runs, so this keeps that pass cheap. It has every row.
pub fn deferred(build: impl Fn() -> Box<dyn Trial> + Send + Sync + 'static) -> Box<dyn Trial> {
    struct Deferred<F>(OnceLock<Box<dyn Trial>>, F);

    impl<F: Fn() -> Box<dyn Trial> + Send + Sync> Trial for Deferred<F> {
        fn run(&self, dice: &mut Dice, batch: &mut Batch) {
            self.0.get_or_init(&self.1).run(dice, batch);
        }
    }

    Box::new(Deferred(OnceLock::new(), build))
}

/// One trial's part of a [`Batch`].
pub struct Record<'b> {
    batch: &'b mut Batch,
    trial: usize,
}

impl Record<'_> {
    #[inline(always)]
    pub fn set(&mut self, outcome: impl Into<Column>, number: impl Into<u32>) {
        self.batch.set(self.trial, outcome, number);
    }

    /// For what can happen several times in a trial.
    #[inline(always)]
    pub fn add(&mut self, outcome: impl Into<Column>, number: u32) {
        self.batch.numbers[outcome.into().0 * self.batch.trials + self.trial] += number;
    }

    #[inline(always)]
    pub fn yields(&mut self, thing: Thing) {
        self.batch.yields(self.trial, thing);
    }
}

/// The results of many trials, outcome by outcome, so that duels can run side by side.
#[derive(Debug, Default)]
pub struct Batch {
    /// The details that are asked of what is yielded.
    pub aspects: EnumSet<Aspect>,
    trials: usize,
    numbers: Vec<u32>,
    yielded: Vec<(u32, Thing)>,
}

impl Batch {
    /// Makes room for `trials` trials, with every outcome at zero.
    pub fn reset(&mut self, trials: usize, outcomes: usize) {
        self.trials = trials;
        self.numbers.clear();
        self.numbers.resize(trials * outcomes, 0);
        self.yielded.clear();
    }

    #[inline(always)]
    pub fn trials(&self) -> usize {
        self.trials
    }

    #[inline(always)]
    pub fn set(&mut self, trial: usize, outcome: impl Into<Column>, number: impl Into<u32>) {
        self.numbers[outcome.into().0 * self.trials + trial] = number.into();
    }

    #[inline(always)]
    pub fn record(&mut self, trial: usize) -> Record<'_> {
        Record { batch: self, trial }
    }

    /// One outcome's number in each trial.
    #[inline(always)]
    pub fn column(&self, outcome: impl Into<Column>) -> &[u32] {
        &self.numbers[outcome.into().0 * self.trials..][..self.trials]
    }

    #[inline(always)]
    pub fn column_mut(&mut self, outcome: impl Into<Column>) -> &mut [u32] {
        &mut self.numbers[outcome.into().0 * self.trials..][..self.trials]
    }

    /// Records an object or monster that a trial gave. Trials must come in order. An object whose
    /// place is [`Container`](super::Place::Container) is inside another, and has no row.
    #[inline(always)]
    pub fn yields(&mut self, trial: usize, thing: Thing) {
        self.yielded.push((trial as u32, thing));
    }

    /// Each thing that was yielded, after the number of its trial.
    pub fn yielded(&self) -> &[(u32, Thing)] {
        &self.yielded
    }
}
