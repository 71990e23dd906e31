//! Estimates, each under its keys. A table holds tallies, and works out a row when it is read.

use super::{
    Arrangement, Buckets, Focus, Heading, KeyRole, KeySource, KeyValue, Legend, footer, people,
    span,
};
use crate::random::Seed;
use crate::stats::{Estimate, Slot, Sums, Tally};
use std::fmt;
use std::sync::Arc;

/// An answer: rows of estimates, each under the same keys. They are the rows of the command's CSV.
///
/// It prints as the command's table for people, and is cheap to clone.
///
/// ```
/// use spoil::{KeyValue, Question, Run};
///
/// let question = Question::parse("find rogue mace --depth 5,10 --trials 2000")?;
/// let table = Run::new(&question)?.finish();
/// assert!(table.keys().eq(["thing", "depth"]));
///
/// let deeper = table.rows().find(|row| row.key("depth") == Some(KeyValue::Integer(10))).unwrap();
/// assert_eq!(deeper.estimate().trials, 2000);
/// assert!(table.to_string().contains("2,000 games; seed 1."));
/// # Ok::<(), spoil::Error>(())
/// ```
#[derive(Clone)]
pub struct Table {
    pub(crate) title: String,
    pub(crate) seed: Seed,
    legend: Arc<Legend>,
    /// In a distribution, their tails are summed.
    tallies: Arc<Vec<Tally>>,
    addresses: Arc<Vec<Address>>,
    /// Each key column's source, and its place among that source's keys.
    columns: Arc<[(KeySource, usize)]>,
    /// The columns that are data, and not labels for people.
    data_columns: Arc<[usize]>,
    /// The measure that matters in every row, if their series do not decide it.
    pub(crate) focus: Option<Focus>,
}

#[derive(Clone, Copy)]
struct Address {
    case: u32,
    slot: Slot,
}

/// One row of a [`Table`].
#[derive(Clone, Copy)]
pub struct Row<'t> {
    table: &'t Table,
    address: Address,
}

impl Table {
    /// There is a tally for each case.
    pub(crate) fn new(legend: Arc<Legend>, tallies: Vec<Tally>, seed: Seed) -> Self {
        let table = Self::of_cases(legend.clone(), 0, tallies, seed);
        legend.heading.arrangement.apply(table)
    }

    /// The half-width of one case's widest interval.
    pub(crate) fn widest_half_width(legend: &Arc<Legend>, case: usize, tally: Tally) -> f64 {
        let table = Self::of_cases(legend.clone(), case, vec![tally], Seed(0));
        let estimates = table.rows().flat_map(|row| [Some(row.estimate()), row.at_least()]);
        estimates.flatten().map(|estimate| estimate.interval().half_width()).fold(0.0, f64::max)
    }

    /// The rows of the cases from `first` on. Their keys are right only if that is 0.
    fn of_cases(
        mut legend: Arc<Legend>,
        first: usize,
        mut tallies: Vec<Tally>,
        seed: Seed,
    ) -> Self {
        if legend.heading.buckets == Buckets::Span {
            legend = span::condense(&legend, &mut tallies);
        }
        let Heading { title, keys, buckets, .. } = &legend.heading;
        let mut addresses = Vec::new();
        for (tally, case) in tallies.iter().zip(0..) {
            let rows = legend.rows(first + case as usize, tally);
            addresses.extend(rows.into_iter().map(|slot| Address { case, slot }));
        }
        if keys.first().is_some_and(|key| key.source == KeySource::Series) {
            addresses.sort_by_key(|address| address.slot.series);
        }
        if legend.heading.likeliest_first {
            put_likeliest_first(&mut addresses, &tallies, legend.heading.always);
        }
        if *buckets == Buckets::Counts {
            tallies.iter_mut().for_each(Tally::sum_tails);
        }
        let columns = keys.iter().enumerate().map(|(column, key)| {
            (key.source, keys[..column].iter().filter(|other| other.source == key.source).count())
        });
        Self {
            title: title.clone(),
            seed,
            tallies: tallies.into(),
            addresses: addresses.into(),
            columns: columns.collect(),
            data_columns: (0..keys.len()).filter(|&at| keys[at].role != KeyRole::Label).collect(),
            focus: None,
            legend,
        }
    }

    /// What the table shows, such as `Chance of a find, by depth`.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// The names of the key columns, such as `thing` and `depth`.
    pub fn keys(&self) -> impl ExactSizeIterator<Item = &str> {
        self.data_columns.iter().map(|&column| self.heading().keys[column].name.as_str())
    }

    /// The rows, in the order of the command's CSV. A case that has had no trials yet has none.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = Row<'_>> + DoubleEndedIterator + Clone {
        self.addresses.iter().map(|&address| Row { table: self, address })
    }

    /// The sentences that stand under the table for people. The first gives the assumptions, the
    /// trials and the seed. Show them beside any figure that you take from the rows.
    pub fn notes(&self) -> Vec<String> {
        footer::all(&people::possible(self))
    }

    /// The same table, with a new name for each series that `rename` gives one.
    pub(crate) fn renaming_series(&self, rename: &dyn Fn(&str) -> Option<String>) -> Self {
        let mut legend = Legend { series: Default::default(), ..Legend::clone(&self.legend) };
        for (number, series) in self.legend.series.iter() {
            let mut series = series.clone();
            for key in &mut series.keys {
                key.as_text().and_then(rename).inspect(|name| *key = name.as_str().into());
            }
            legend.series.entry(number, series);
        }
        Self { legend: Arc::new(legend), ..self.clone() }
    }

    /// The same table, which was not arranged before.
    pub(crate) fn arranged(&self, arrangement: Arrangement) -> Self {
        let mut legend = Legend::clone(&self.legend);
        legend.heading.arrangement = arrangement.clone();
        arrangement.apply(Self { legend: legend.into(), ..self.clone() })
    }

    /// The same table with only some rows.
    pub(crate) fn keeping(&self, keep: &dyn Fn(Row) -> bool) -> Self {
        let addresses: Vec<_> = self.rows().filter(|&row| keep(row)).map(|r| r.address).collect();
        Self { addresses: addresses.into(), ..self.clone() }
    }

    /// The `most` rows of the lowest ranks, in that order. Ties keep theirs.
    pub(crate) fn ranked(&self, rank: &dyn Fn(usize, Row) -> [u64; 2], most: usize) -> Self {
        let ranks = self.rows().enumerate().map(|(number, row)| (rank(number, row), number));
        let mut ranks: Vec<_> = ranks.collect();
        ranks.sort_unstable();
        let addresses: Vec<_> =
            ranks.iter().take(most).map(|rank| self.addresses[rank.1]).collect();
        Self { addresses: addresses.into(), ..self.clone() }
    }

    /// The same table, told by its means.
    pub(crate) fn of_means(&self) -> Self {
        Self { focus: Some(Focus::Mean), ..self.clone() }
    }

    /// What any slot of a case holds, whether or not it has a row.
    pub(crate) fn row_at(&self, case: u32, slot: Slot) -> Row<'_> {
        Row { table: self, address: Address { case, slot } }
    }

    pub(crate) fn row(&self, row: usize) -> Row<'_> {
        Row { table: self, address: self.addresses[row] }
    }

    pub(crate) fn legend(&self) -> &Legend {
        &self.legend
    }

    pub(crate) fn heading(&self) -> &Heading {
        &self.legend.heading
    }

    pub(crate) fn tallies(&self) -> &[Tally] {
        &self.tallies
    }

    pub(crate) fn varies(&self, column: usize) -> bool {
        let (mut rows, source) = (self.rows(), self.columns[column].0);
        let Some(mut above) = rows.next() else { return false };
        rows.any(|row| {
            let above = std::mem::replace(&mut above, row);
            above.number(source) != row.number(source) && above.key_at(column) != row.key_at(column)
        })
    }

    /// The key columns that tell rows apart for a reader.
    pub(crate) fn telling_columns(&self) -> Vec<usize> {
        let tells = |column: &usize| match self.heading().keys[*column].role {
            KeyRole::Subject => true,
            // `exactly 100%` must say of which number.
            _ if self.is_distribution() && self.columns[*column].0 == KeySource::Bucket => true,
            KeyRole::Asked | KeyRole::Label => self.varies(*column),
            KeyRole::Implied | KeyRole::Serial | KeyRole::Stated => false,
        };
        (0..self.columns.len()).filter(tells).collect()
    }

    pub(crate) fn is_of_spans(&self) -> bool {
        self.heading().buckets == Buckets::Span
    }

    pub(crate) fn is_distribution(&self) -> bool {
        self.heading().buckets == Buckets::Counts
    }
}

/// Within each case, and the same in all of them. The first `always` series keep their places.
fn put_likeliest_first(addresses: &mut [Address], tallies: &[Tally], always: u32) {
    let mut hits = Vec::new();
    for (slot, sums) in tallies.iter().flat_map(Tally::cells) {
        hits.resize(hits.len().max(slot.series as usize + 1), 0);
        hits[slot.series as usize] += sums.hits;
    }
    addresses.sort_by_key(|&Address { case, slot }| {
        (case, (slot.series >= always).then(|| std::cmp::Reverse(hits[slot.series as usize])))
    });
}

impl Row<'_> {
    /// Its value under the key of this name, or `None` if the table has no such key.
    pub fn key(&self, name: &str) -> Option<KeyValue> {
        let place = self.table.keys().position(|key| key == name)?;
        Some(self.key_at(self.table.data_columns[place]))
    }

    /// Its value under each of the table's [keys](Table::keys).
    pub fn keys(&self) -> impl ExactSizeIterator<Item = KeyValue> {
        self.table.data_columns.iter().map(|&column| self.key_at(column))
    }

    /// What the trials gave. With `--by count`, its hits are the trials with exactly this row's
    /// number, and its mean and deviation are those of the whole distribution.
    pub fn estimate(&self) -> Estimate {
        let (tally, slot) = (self.tally(), self.address.slot);
        let Some(at_least) = self.at_least() else {
            return Estimate::new(tally.counted, tally.get(slot));
        };
        let more = slot.bucket.checked_add(1).map_or(0, |number| self.tail(number).hits);
        let whole = Estimate::new(tally.counted, self.tail(0));
        Estimate { hits: at_least.hits.saturating_sub(more), ..whole }
    }

    /// With `--by count`, the trials with this row's number or more.
    pub fn at_least(&self) -> Option<Estimate> {
        let (trials, number) = (self.tally().counted, self.address.slot.bucket);
        let hits = || if number == 0 { trials } else { self.tail(number).hits };
        self.table.is_distribution().then(|| Estimate::of_event(trials, hits()))
    }

    fn tally(&self) -> &Tally {
        &self.table.tallies[self.address.case as usize]
    }

    fn tail(&self, bucket: u32) -> Sums {
        let mut onward = self.tally().onward(Slot { bucket, ..self.address.slot });
        onward.next().map(|cell| cell.1).unwrap_or_default()
    }

    /// The number of its case, its series or its bucket.
    pub(crate) fn number(&self, source: KeySource) -> u32 {
        match source {
            KeySource::Case => self.address.case,
            KeySource::Series => self.address.slot.series,
            KeySource::Bucket => self.address.slot.bucket,
        }
    }

    pub(crate) fn key_at(&self, column: usize) -> KeyValue {
        let (legend, (source, place)) = (&self.table.legend, self.table.columns[column]);
        let number = self.number(source);
        let keys = match source {
            KeySource::Case => legend.cases.get(number as usize),
            KeySource::Series => legend.series.get(number).map(|series| &series.keys),
            KeySource::Bucket if self.table.is_distribution() => {
                return KeyValue::Integer(number.into());
            }
            KeySource::Bucket => legend.buckets.get(number),
        };
        keys.and_then(|keys| keys.get(place)).cloned().unwrap_or(KeyValue::Any)
    }

    pub(crate) fn slot(&self) -> Slot {
        self.address.slot
    }

    pub(crate) fn class(&self) -> Option<u32> {
        self.table.legend.series.get(self.slot().series)?.class
    }

    pub(crate) fn trials(&self) -> u64 {
        self.tally().counted
    }

    pub(crate) fn focus(&self) -> Focus {
        match self.table.is_distribution() {
            true => Focus::Chance,
            false => {
                self.table.focus.unwrap_or_else(|| self.table.legend.focus(self.slot().series))
            }
        }
    }

    /// The chance, or the mean if that is all that matters.
    pub(crate) fn headline(&self) -> f64 {
        if self.focus() == Focus::Mean { self.estimate().mean } else { self.estimate().chance() }
    }
}

impl fmt::Display for Table {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        people::view(self, false).fmt(formatter)
    }
}

impl fmt::Debug for Table {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut table = formatter.debug_struct("Table");
        table.field("title", &self.title).field("rows", &self.rows().len()).finish_non_exhaustive()
    }
}

impl fmt::Debug for Row<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let keys: Vec<_> = self.keys().collect();
        formatter.debug_tuple("Row").field(&keys).field(&self.estimate()).finish()
    }
}
