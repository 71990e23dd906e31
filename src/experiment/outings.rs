//! An itinerary's cases once the games have accepted them: their generators, and their keys.

use super::itinerary::{Itinerary, Outing, Whereabouts};
use super::sweep::{Sweep, left_out, varies};
use crate::crew::interrupted;
use crate::error::{Error, Result};
use crate::model::{Generator, HeroWords, Note, Refusal, Sink, Turns, Wants, Xl};
use crate::question::grammar::{Verb, flags};
use crate::question::{Reach, Trials};
use crate::random::Dice;
use crate::report::{Concern, KeyRole, KeyValue, Legend, RowNotes};
use std::sync::OnceLock;

/// A generator keeps each level that it has sifted. Cases past this many levels' worth are set up
/// again for each block, which bounds the memory that they take.
const LEVELS_KEPT: usize = 2_000;
/// What a journey may sift.
const LEVELS_A_JOURNEY: usize = 40;
/// The effort of a large sweep is judged from this many of its cases.
const SAMPLED: usize = 24;
/// However long they take.
const FEWEST_TRIALS: Trials = Trials(200);

pub struct Outings {
    pub sweep: Sweep,
    /// Those that the games refused are gone.
    pub itinerary: Itinerary,
    /// One for each lookout.
    wants: Vec<Wants>,
    accepted: Vec<Accepted>,
    left_out: Option<String>,
    effort: OnceLock<u64>,
}

struct Accepted {
    generator: Option<Box<dyn Generator>>,
    /// Empty for a game whose levels are the same for every hero.
    hero: HeroWords,
    notes: Vec<Note>,
}

impl Outings {
    pub fn new(sweep: Sweep, itinerary: Itinerary, wants: Vec<Wants>) -> Result<Self> {
        let (accepted, effort) = Default::default();
        let mut this = Self { sweep, itinerary, wants, accepted, left_out: None, effort };
        let all = &this.itinerary.outings;
        let kept = LEVELS_KEPT
            / if let Whereabouts::Route(..) = all[0].ground { LEVELS_A_JOURNEY } else { 1 };
        let has_levels = varies(&this.levels());
        let verdicts = this.sweep.crew.map(all.len(), &|case| match this.explore(&all[case]) {
            _ if interrupted() => Err(Error::interrupted()),
            Ok(generator) => {
                let (hero, notes) = (generator.hero().unwrap_or_default(), generator.notes());
                Ok(Ok(Accepted { generator: (case < kept).then_some(generator), hero, notes }))
            }
            Err(refusal) if this.may_leave_out(&all[case], &refusal, has_levels) => {
                Ok(Err(refusal))
            }
            Err(refusal) => Err(this.blame(&all[case], refusal)),
        })?;
        if let Some(Err(first)) = verdicts.first().filter(|_| verdicts.iter().all(|it| it.is_err()))
        {
            return Err(this.blame(&all[0], first.clone()));
        }
        let mut refusals = Vec::new();
        for (outing, verdict) in
            std::mem::take(&mut this.itinerary.outings).into_iter().zip(verdicts)
        {
            match verdict {
                Ok(accepted) => {
                    this.itinerary.outings.push(outing);
                    this.accepted.push(accepted);
                }
                Err(refusal) => refusals.push(refusal),
            }
        }
        this.left_out = left_out(&refusals);
        Ok(this)
    }

    pub fn all(&self) -> &[Outing] {
        &self.itinerary.outings
    }

    fn explore(&self, outing: &Outing) -> std::result::Result<Box<dyn Generator>, Refusal> {
        let game = self.sweep.games[outing.game].game.clone();
        game.explore(&outing.trip, &outing.hero, &self.wants[outing.lookout])
    }

    /// A depth that one level never has is a mistake, but among several levels it picks some.
    fn may_leave_out(&self, outing: &Outing, refusal: &Refusal, has_levels: bool) -> bool {
        let is_swept = match refusal.key {
            Some("depth") => has_levels,
            _ => self.itinerary.cases[outing.game].is_sweep(),
        };
        refusal.is_clash && (is_swept || self.sweep.has_several_games())
    }

    fn blame(&self, outing: &Outing, refusal: Refusal) -> Error {
        self.sweep
            .blame(outing.game, self.itinerary.cases[outing.game].blame(outing.typed, refusal))
    }

    fn with_generator(&self, case: usize, work: &mut dyn FnMut(&dyn Generator)) {
        match &self.accepted[case].generator {
            Some(generator) => work(&**generator),
            None => work(&*self.explore(&self.all()[case]).expect("it was accepted once already")),
        }
    }

    pub fn run(&self, case: usize, dice: &mut Dice, trials: u32, sink: &mut dyn Sink) {
        self.with_generator(case, &mut |generator| generator.run(dice, trials, sink));
    }

    pub fn default_trials(&self) -> Trials {
        let trials = Trials::in_a_second(*self.effort.get_or_init(|| {
            let (count, mut effort) = (self.all().len(), 0);
            let sampled = count.min(SAMPLED);
            for case in (0..sampled).map(|draw| draw * count / sampled) {
                self.with_generator(case, &mut |generator| effort += generator.effort());
            }
            effort * count as u64 / sampled as u64
        }));
        trials.max(FEWEST_TRIALS)
    }

    fn values(&self, value: &dyn Fn(&Outing) -> KeyValue) -> Vec<KeyValue> {
        self.all().iter().map(value).collect()
    }

    pub fn levels(&self) -> Vec<KeyValue> {
        self.values(&|outing| match &outing.ground {
            Whereabouts::Level(name, _) => name.as_str().into(),
            _ => KeyValue::Any,
        })
    }

    pub fn depths_of_levels(&self) -> Vec<KeyValue> {
        self.values(&|outing| match outing.ground {
            Whereabouts::Level(_, depth) => KeyValue::of_depth(depth),
            _ => KeyValue::Any,
        })
    }

    pub fn routes(&self) -> Vec<KeyValue> {
        self.values(&|outing| match &outing.ground {
            Whereabouts::Route(name, _) => name.as_str().into(),
            _ => KeyValue::Any,
        })
    }

    pub fn reaches(&self) -> Vec<Reach> {
        self.all().iter().map(|outing| self.itinerary.lookouts[outing.lookout].1).collect()
    }

    /// A key that the user set is shown to people, unless the names of a file's cases stand for it.
    pub fn role_of(&self, key: &str) -> KeyRole {
        let cases = &self.itinerary.cases[0];
        let is_named = cases.name(0).is_some() && cases.is_in_file(key);
        if cases.sets(key) && !is_named { KeyRole::Asked } else { KeyRole::Implied }
    }

    /// A legend with a case for each outing, numbered and named if they come from a file.
    pub fn legend(&self, title: String, trial: &str) -> Legend {
        let (mut legend, cases) = (Legend::new(title, trial), &self.itinerary.cases);
        legend.cases = vec![Vec::new(); self.all().len()];
        if cases[0].has_file() {
            let numbers = self.values(&|outing| KeyValue::Integer(outing.typed as i64 + 1));
            legend.name_cases("case", KeyRole::Serial, numbers);
        }
        if cases[0].name(0).is_some() {
            let name =
                |outing: &Outing| cases[outing.game].name(outing.typed).unwrap_or_default().into();
            legend.name_cases("case_name", KeyRole::Asked, self.values(&name));
        }
        legend
    }

    pub fn name_games(&self, legend: &mut Legend) {
        let games: Vec<_> = self.all().iter().map(|outing| outing.game).collect();
        self.sweep.name_games(legend, &games);
    }

    /// Each part of the hero that varies is a key, and the rest are an assumption.
    pub fn name_heroes(&self, legend: &mut Legend) {
        let heroes = || self.accepted.iter().map(|case| &case.hero);
        let mut fixed = heroes().find(|hero| hero.role.is_some()).cloned();
        let mut add = |name: &str, value: fn(&HeroWords) -> KeyValue, unset: fn(&mut HeroWords)| {
            let own: Vec<_> = heroes().filter(|hero| hero.role.is_some()).map(value).collect();
            fixed.iter_mut().filter(|_| varies(&own)).for_each(unset);
            if varies(&own) || self.sweep.all_keys {
                let role = if varies(&own) { self.role_of(name) } else { KeyRole::Stated };
                legend.name_cases(name, role, heroes().map(value).collect());
            }
        };
        fn word(part: &Option<String>) -> KeyValue {
            part.as_deref().unwrap_or_default().into()
        }
        add(flags::ROLE.name, |hero| word(&hero.role), |hero| hero.role = None);
        add(flags::RACE.name, |hero| word(&hero.race), |hero| hero.race = None);
        add(flags::ALIGN.name, |hero| word(&hero.align), |hero| hero.align = None);
        add(flags::GENDER.name, |hero| word(&hero.gender), |hero| hero.gender = None);
        let xl = |hero: &HeroWords| {
            KeyValue::read(&hero.xl.as_ref().map_or_else(String::new, Xl::to_string))
        };
        add(flags::XL.name, xl, |hero| hero.xl = None);
        if self.itinerary.verb != Verb::Layout {
            let turns = |hero: &HeroWords| KeyValue::Integer(hero.turns.0.into());
            add(flags::TURNS.name, turns, |hero| hero.turns = Turns(0));
        }
        let fixed = fixed.filter(|hero| *hero != HeroWords::default());
        legend.heading.assumptions.extend(fixed.map(|hero| hero.to_string()));
    }

    /// Adds the games' notes, once the legend has all its keys.
    pub fn finish(&self, mut legend: Legend) -> Result<std::sync::Arc<Legend>> {
        let mut notes = RowNotes::default();
        // The ends of one route are rows of one case to a reader, so they share their notes.
        let is_same = |a: &Outing, b: &Outing| {
            (a.game, a.typed) == (b.game, b.typed) && matches!(a.ground, Whereabouts::Route(..))
        };
        let mut first = 0;
        for ends in self.all().chunk_by(is_same) {
            let cases = first..first + ends.len();
            for note in self.accepted[cases.clone()].iter().flat_map(|case| &case.notes) {
                cases.clone().for_each(|case| notes.add(Concern::Cases, case, note.clone()));
            }
            first = cases.end;
        }
        legend.heading.warnings.extend(self.left_out.clone());
        notes.write(&mut legend);
        self.sweep.finish(legend)
    }
}
