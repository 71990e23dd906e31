//! A distribution with too many numbers to list, as quantiles and a histogram.

use super::digits::thousands;
use super::people::{chance, key, mean, plain_chance};
use super::{Grid, KeySource, Row, Table, Value, View, footer};
use crate::stats::{Estimate, Slot};

/// A distribution with more rows than this is long.
const MOST_ROWS: usize = 40;
const MOST_BINS: u64 = 20;
/// With more distributions than this there are only quantiles.
const MOST_HISTOGRAMS: usize = 8;
const QUANTILES: [(&str, f64); 7] = [
    ("least", 0.0),
    ("10%", 0.1),
    ("25%", 0.25),
    ("median", 0.5),
    ("75%", 0.75),
    ("90%", 0.9),
    ("most", 1.0),
];

/// One series of one case.
#[derive(Clone, Copy)]
pub struct Spread<'t> {
    table: &'t Table,
    /// Its first row, which the others follow.
    first: usize,
    rows: usize,
}

impl<'t> Spread<'t> {
    /// None unless the table holds whole distributions, each in order.
    pub fn all(table: &'t Table) -> Vec<Self> {
        let mut spreads: Vec<Self> = Vec::new();
        if table.is_distribution() && !table.heading().arrangement.reorders() {
            for (first, row) in table.rows().enumerate() {
                let of = |row: Row| (row.number(KeySource::Case), row.slot().series);
                match spreads.last_mut().filter(|spread| of(spread.row()) == of(row)) {
                    Some(spread) => spread.rows += 1,
                    None => spreads.push(Self { table, first, rows: 1 }),
                }
            }
        }
        spreads.retain(|spread| spread.row().trials() > 0);
        spreads
    }

    pub fn row(self) -> Row<'t> {
        self.table.row(self.first)
    }

    /// The least number that came up with at least this share of the trials at or below it.
    fn quantile(self, share: f64) -> u64 {
        let needed = ((share * self.row().trials() as f64).ceil() as u64).max(1);
        let numbers =
            (self.first..self.first + self.rows).map(|row| self.table.row(row).slot().bucket);
        let mut numbers = numbers.map(u64::from);
        numbers
            .find(|number| self.row().trials() - self.at_least(number + 1).hits >= needed)
            .unwrap_or(0)
    }

    fn at_least(self, number: u64) -> Estimate {
        let (row, bucket) = (self.row(), u32::try_from(number).ok());
        let tail = bucket.and_then(|bucket| {
            self.table.row_at(row.number(KeySource::Case), Slot { bucket, ..row.slot() }).at_least()
        });
        tail.unwrap_or(Estimate::of_event(row.trials(), 0))
    }

    /// The trials from `low` to just under `high`.
    pub fn between(self, low: u64, high: u64) -> Estimate {
        Estimate::of_event(self.row().trials(), self.at_least(low).hits - self.at_least(high).hits)
    }
}

/// Equal runs of numbers, of a round width, that hold all but the rarest hundredth.
#[derive(Clone, Copy)]
pub struct Bins {
    pub start: u64,
    pub width: u64,
    pub count: u64,
}

impl Bins {
    pub fn of(spreads: &[Spread], most: u64) -> Self {
        let least = spreads.iter().map(|spread| spread.quantile(0.0)).min().unwrap_or(0);
        let highest =
            |share| spreads.iter().map(|spread| spread.quantile(share)).max().unwrap_or(0);
        let last = if highest(1.0) - least < most { highest(1.0) } else { highest(0.99) };
        let mut widths = (0..).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u64.pow(power)));
        let width = widths.find(|width| last / width - least / width < most).unwrap_or(1);
        Self { start: least / width * width, width, count: last / width - least / width + 1 }
    }

    pub fn lows(self) -> impl Iterator<Item = u64> {
        (0..self.count).map(move |bin| self.start + bin * self.width)
    }

    pub fn end(self) -> u64 {
        self.start + self.count * self.width
    }
}

/// The table for people, if a distribution in it is long.
pub fn view(table: &Table) -> Option<View> {
    let spreads = Spread::all(table);
    spreads.iter().find(|spread| spread.rows > MOST_ROWS)?;
    let (count, keys): (Vec<_>, Vec<_>) = table
        .telling_columns()
        .into_iter()
        .partition(|&column| table.heading().keys[column].source == KeySource::Bucket);
    let name = |&column: &usize| table.heading().keys[column].name.as_str();
    let keys_of =
        |spread: Spread| keys.iter().map(|&at| key(spread.row().key_at(at))).collect::<Vec<_>>();

    let header = keys.iter().map(name).chain(["mean"]).chain(QUANTILES.map(|quantile| quantile.0));
    let rows = spreads.iter().map(|&spread| {
        let numbers = QUANTILES.map(|(_, share)| spread.quantile(share));
        let numbers = numbers.map(|number| Value::figure(thousands(number), number as f64));
        [keys_of(spread), vec![mean(spread.row().estimate())], numbers.into()].concat()
    });
    let mut grids = vec![Grid::new(header, rows)];
    if spreads.len() <= MOST_HISTOGRAMS {
        let header = keys.iter().chain(&count).map(name).chain(["chance", "at least"]);
        let rows = spreads.iter().flat_map(|&spread| {
            histogram(spread).into_iter().map(move |row| [keys_of(spread), row.into()].concat())
        });
        grids.push(Grid::new(header, rows));
    }
    grids.iter_mut().for_each(|grid| grid.repeated = Some(keys.len()));
    let mut view = View::new(&table.title, grids);
    view.footer = [footer::assumptions(table), footer::remarks(table)].concat();
    view.footer.push("--format csv gives every count.".to_owned());
    Some(view)
}

/// Each bin's numbers, its chance, and the chance of at least its first.
fn histogram(spread: Spread) -> Vec<[Value; 3]> {
    let (bins, mut runs) = (Bins::of(&[spread], MOST_BINS), Vec::new());
    for low in bins.lows() {
        let (first, last) = (thousands(low), thousands(low + bins.width - 1));
        let name = if bins.width == 1 { first } else { format!("{first} to {last}") };
        runs.push((name, low, spread.between(low, low + bins.width)));
    }
    let (end, rest) = (bins.end(), spread.at_least(bins.end()));
    runs.extend((rest.hits > 0).then(|| (format!("{} or more", thousands(end)), end, rest)));
    let peak = runs.iter().map(|run| run.2.chance()).fold(0.0, f64::max);
    let row = |(name, low, share)| {
        [Value::figure(name, low as f64), chance(share, peak), plain_chance(spread.at_least(low))]
    };
    runs.into_iter().map(row).collect()
}
