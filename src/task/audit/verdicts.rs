//! The table of verdicts.

use super::{TITLE, estimate, figure, judge};
use crate::question::claims::Claim;
use crate::question::unpadded;
use crate::report::{
    Body, Grid, Report, Value, View, chance_for_people, counted, mean_for_people, thousands,
};
use crate::stats::{Estimate, Figure, Measure, Tally, Verdict};
use crate::task::{Brief, Finding};

pub fn conclude(Brief { asked, seed, claims, .. }: Brief, tallies: &[Tally]) -> Finding {
    let judge = judge(claims.len());
    let judged = claims.iter().zip(tallies).map(|(claim, tally)| {
        let ours = estimate(tally);
        Judged { claim, ours, verdict: judge.verdict(figure(claim), ours) }
    });
    let judged: Vec<_> = judged.collect();
    let count = |verdict| judged.iter().filter(|one| one.verdict == verdict).count();
    let [holds, refuted, open] = [Verdict::Holds, Verdict::False, Verdict::TooFewTrials].map(count);
    let header = ["verdict", "published", "read as", "ours", "question"];
    let header = header.into_iter().filter(|&name| refuted > 0 || name != "read as");
    let grid = Grid::new(header, judged.iter().map(|one| one.for_people(refuted > 0)));
    let mut view = View::new(TITLE, vec![grid]);
    view.footer.push(format!(
        "Claims: {holds} upheld, {refuted} false, {open} with too few trials; {} in all; seed {}.",
        counted(tallies.iter().map(|tally| tally.drawn).sum(), "trial"),
        seed.0
    ));
    let data = Grid::new(Judged::COLUMNS, judged.iter().map(Judged::record));
    let cautions = Vec::from_iter(padding(&judged));
    view.footer.extend(cautions.iter().map(|caution| format!("Note: {caution}.")));
    let mut report = Report::new(Body::Facts(data, view), asked);
    report.cautions = cautions;
    Finding { report, refuted: refuted > 0 }
}

/// A spreadsheet saves `93%` as `93.00%`, which claims a hundred times the precision.
fn padding(judged: &[Judged]) -> Option<String> {
    let mut padded = judged.iter().filter_map(|one| Some((one, one.unpadded()?)));
    let (first, short) = padded.next()?;
    let (published, reading) = (&first.claim.published, first.read_as());
    let others = match padded.count() {
        0 => String::new(),
        more => format!(", and likewise {more} more"),
    };
    Some(format!(
        "{published} is false only as read to its last zero, {reading}{others}; if a spreadsheet \
         added the zeros, write {short}"
    ))
}

struct Judged<'c> {
    claim: &'c Claim,
    ours: Estimate,
    verdict: Verdict,
}

impl Judged<'_> {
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

    /// All the values that the figure was taken to stand for.
    fn read_as(&self) -> String {
        let Figure { measure, rounding, .. } = figure(self.claim);
        let (scale, unit) = if measure == Measure::Chance { (100.0, "%") } else { (1.0, "") };
        let width = scale * (rounding.high - rounding.low);
        // One digit more than it takes to tell the ends apart.
        let places = (0..15).find(|&places| width * 10f64.powi(places) > 2.0).unwrap_or(0) as usize;
        let most = if measure == Measure::Chance { 1.0 } else { f64::MAX };
        let end = |value: f64| format!("{:.places$}{unit}", scale * value.clamp(0.0, most));
        match width > 0.0 {
            true => format!("{} to {}", end(rounding.low), end(rounding.high)),
            false => "exact".to_owned(),
        }
    }

    /// A false figure without its last zeros, if ours would be printed as that.
    fn unpadded(&self) -> Option<String> {
        let short = unpadded(&self.claim.published).filter(|_| self.verdict == Verdict::False)?;
        let loose = Claim { published: short.clone(), ..self.claim.clone() }.figure().ok()?;
        let ours = if loose.measure == Measure::Mean {
            self.ours.mean_interval()
        } else {
            self.ours.interval()
        };
        (ours.low <= loose.rounding.high && loose.rounding.low <= ours.high).then_some(short)
    }

    fn for_people(&self, with_reading: bool) -> Vec<Value> {
        let Claim { question, published, measure, source, .. } = self.claim;
        let ours = match measure {
            Measure::Chance if self.ours.hits == 0 && self.ours.trials > 0 => {
                format!("none in {}", thousands(self.ours.trials))
            }
            Measure::Chance => chance_for_people(self.ours),
            Measure::Mean => mean_for_people(self.ours),
        };
        let mut row = vec![
            self.verdict.to_string().into(),
            Value::figure(published.clone(), figure(self.claim).value),
            Value::figure(ours, self.value().max(0.0)),
            if source.is_empty() { question.clone() } else { format!("{question} ({source})") }
                .into(),
        ];
        if with_reading {
            row.insert(2, (self.verdict == Verdict::False).then(|| self.read_as()).into());
        }
        row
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
