//! Fact-checking: a verdict on each claim of a file.

use super::Finding;
use crate::experiment::Experiment;
use crate::question::claims::Claim;
use crate::question::{Amount, Question, Trials};
use crate::report::{
    Body, Grid, Report, Value, View, chance_for_people, mean_for_people, thousands,
};
use crate::runner::{Runner, Shard, interrupted};
use crate::stats::{Estimate, Figure, Judge, Measure, Sums, Tally, Verdict};
use serde::{Deserialize, Serialize};

/// A close verdict gets four times the trials, up to this many looks in all.
const LOOKS: u32 = 5;
/// The first look takes this part of a question's default trials.
const FIRST_SHARE: u64 = 16;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Audit {
    pub command: String,
    pub claims: Vec<(Claim, Question)>,
}

fn figure(claim: &Claim) -> Figure {
    claim.figure().expect("a claim is checked when it is read")
}

fn estimate(experiment: &dyn Experiment, tallies: &[Tally]) -> Estimate {
    let row = experiment.table(tallies).rows.pop();
    row.map_or(Estimate::new(0, Sums::default()), |row| row.estimate)
}

impl Audit {
    fn judge(&self) -> Judge {
        Judge::new(self.claims.len() * LOOKS as usize)
    }

    /// A shard takes whole claims, since how many trials one needs depends on all that it has had.
    pub fn measure(
        &self,
        experiments: &[Box<dyn Experiment>],
        runner: &Runner,
        shard: Shard,
    ) -> Vec<Tally> {
        let (judge, own) = (self.judge(), shard.slice(0..self.claims.len() as u64));
        let claims = self.claims.iter().zip(experiments).zip(0..);
        let tallies = claims.flat_map(|(((claim, question), experiment), number)| {
            if !own.contains(&number) || interrupted() {
                return vec![Tally::default()];
            }
            runner.progress.begin_part(&format!("claim {}/{} ", number + 1, self.claims.len()));
            if question.sampling.amount != Amount::Default {
                return runner.measure(&**experiment, question.sampling, Shard::WHOLE);
            }
            let (first, mut looks) = (Trials(experiment.default_trials().0 / FIRST_SHARE), 0);
            runner.in_rounds(&**experiment, question.sampling.seed, first, |done, tallies| {
                looks += 1;
                let close = judge.is_close(figure(claim), estimate(&**experiment, tallies));
                (close && looks < LOOKS).then_some(Trials(4 * done.0))
            })
        });
        tallies.collect()
    }

    pub fn conclude(&self, experiments: &[Box<dyn Experiment>], tallies: &[Tally]) -> Finding {
        let judged = self.claims.iter().zip(experiments).zip(tallies.chunks(1));
        let judged = judged.map(|(((claim, _), experiment), tally)| {
            let ours = estimate(&**experiment, tally);
            Judged { claim, ours, verdict: self.judge().verdict(figure(claim), ours) }
        });
        let judged: Vec<_> = judged.collect();
        let count = |verdict| judged.iter().filter(|one| one.verdict == verdict).count();
        let [holds, refuted, open] =
            [Verdict::Holds, Verdict::False, Verdict::TooFewTrials].map(count);
        let grid = Grid::new(Judged::FOR_PEOPLE, judged.iter().map(Judged::for_people));
        let mut view = View::new("Published figures beside ours", vec![grid]);
        let (trials, seed) =
            (tallies.iter().map(|tally| tally.drawn).sum(), self.claims[0].1.sampling.seed);
        view.footer.push(format!(
            "Claims: {holds} upheld, {refuted} false, {open} with too few trials; {} trials in all; seed {}.",
            thousands(trials),
            seed.0
        ));
        let data = Grid::new(Judged::COLUMNS, judged.iter().map(Judged::record));
        let claims: Vec<_> = self.claims.iter().map(|(_, question)| question.command()).collect();
        let question = serde_json::json!({ "verb": "check", "claims": claims });
        let report = Report::new(Body::Facts(data, view), self.command.clone(), question);
        Finding { report, refuted: refuted > 0 }
    }
}

struct Judged<'c> {
    claim: &'c Claim,
    ours: Estimate,
    verdict: Verdict,
}

impl Judged<'_> {
    const FOR_PEOPLE: [&'static str; 4] = ["verdict", "published", "ours", "question"];
    const COLUMNS: [&'static str; 15] = [
        "question",
        "measure",
        "published",
        "published_value",
        "sample",
        "source",
        "verdict",
        "ours",
        "trials",
        "hits",
        "chance",
        "chance_low",
        "chance_high",
        "mean",
        "sd",
    ];

    fn value(&self) -> f64 {
        if self.claim.measure == Measure::Mean { self.ours.mean } else { self.ours.chance() }
    }

    fn for_people(&self) -> Vec<Value> {
        let Claim { question, published, measure, source, .. } = self.claim;
        let ours = match measure {
            Measure::Chance if self.ours.hits == 0 && self.ours.trials > 0 => {
                format!("none in {}", thousands(self.ours.trials))
            }
            Measure::Chance => chance_for_people(self.ours),
            Measure::Mean => mean_for_people(self.ours),
        };
        vec![
            self.verdict.to_string().into(),
            Value::figure(published.clone(), figure(self.claim).value),
            Value::figure(ours, self.value().max(0.0)),
            if source.is_empty() { question.clone() } else { format!("{question} ({source})") }
                .into(),
        ]
    }

    fn record(&self) -> Vec<Value> {
        let Self { claim, ours, verdict } = self;
        let count = |count: u64| Value::Integer(count as i64);
        let mut record = vec![
            claim.question.as_str().into(),
            claim.measure.to_string().into(),
            claim.published.as_str().into(),
            Value::real(figure(claim).value),
            claim.sample.map(|sample| count(sample.0)).into(),
            claim.source.as_str().into(),
            verdict.to_string().into(),
            Value::real(self.value()),
            count(ours.trials),
            count(ours.hits),
        ];
        let interval = ours.interval();
        record.extend(
            [ours.chance(), interval.low, interval.high, ours.mean, ours.sd].map(Value::real),
        );
        record
    }
}
