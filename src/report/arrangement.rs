//! Which rows an answer keeps, and in what order: `--kind`, `--sort` and `--top`.

use super::groups::places;
use super::{Grid, Heading, KeyRole, KeyValue, Row, Table, Value};
use crate::error::{Error, Result, bail};
use crate::model::spelling::{excerpt, named, suggestion};
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

const CHANCE: &str = "chance";
const MEAN: &str = "mean";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Arrangement {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub kinds: Vec<RowKind>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sort: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub top: Option<usize>,
}

/// What a row of a census counts.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    EnumString,
    IntoStaticStr,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[serde(rename_all = "kebab-case")]
#[strum(ascii_case_insensitive)]
pub enum RowKind {
    #[strum(to_string = "object", serialize = "objects")]
    Object,
    #[strum(to_string = "object-class")]
    ObjectClass,
    #[strum(to_string = "monster", serialize = "monsters")]
    Monster,
    #[strum(to_string = "monster-class")]
    MonsterClass,
    #[strum(to_string = "trap", serialize = "traps")]
    Trap,
    #[strum(to_string = "feature", serialize = "features")]
    Feature,
    #[strum(to_string = "room", serialize = "rooms")]
    Room,
    #[strum(to_string = "total", serialize = "totals")]
    Total,
}

impl RowKind {
    pub(super) fn of(row: Row) -> Option<Self> {
        row.key("kind")?.as_text()?.parse().ok()
    }
}

/// The column that `--sort` names.
fn column<'c>(typed: &str, columns: &[&'c str]) -> Result<(&'c str, usize)> {
    named(typed, columns.iter().copied().zip(0..)).ok_or_else(|| {
        let (all, nearest) = (columns.join(", "), suggestion(typed, columns.iter().copied()));
        Error::new(format!("--sort is `{}`, but must be one of {all}{nearest}", excerpt(typed)))
    })
}

/// Numbers in the order of chances or means, from the greatest down, and with no figure last.
pub(super) fn downwards(figure: f64) -> u64 {
    if figure.is_nan() { u64::MAX } else { u64::MAX - 1 - figure.abs().to_bits() }
}

impl Arrangement {
    /// The same with its column as the table spells it, unless the table cannot be so arranged.
    pub fn checked(&self, heading: &Heading) -> Result<Self> {
        if !self.kinds.is_empty() && heading.keys.iter().all(|key| key.name != "kind") {
            bail!("--kind picks among the rows of a census; leave it out");
        }
        let keys = heading.keys.iter().filter(|key| key.role != KeyRole::Label);
        let columns: Vec<_> =
            [CHANCE, MEAN].into_iter().chain(keys.map(|key| &*key.name)).collect();
        let sort = self.sort.as_ref().map(|typed| column(typed, &columns)).transpose()?;
        Ok(Self { sort: sort.map(|sort| sort.0.to_owned()), ..self.clone() })
    }

    pub(super) fn reorders(&self) -> bool {
        self.sort.is_some() || self.top.is_some()
    }

    pub(super) fn is_by_mean(&self) -> bool {
        self.sort.as_deref() == Some(MEAN)
    }

    pub(super) fn apply(&self, mut table: Table) -> Table {
        if !self.kinds.is_empty() {
            table =
                table.keeping(&|row| RowKind::of(row).is_some_and(|it| self.kinds.contains(&it)));
        }
        if !self.reorders() {
            return table;
        }
        let key = table.heading().keys.iter().position(|key| Some(&key.name) == self.sort.as_ref());
        let ranks = key.map(|column| ranks(&table, column));
        let rank = |number: usize, row: Row| match &ranks {
            Some(ranks) => [ranks[number].into(), 0],
            None if self.is_by_mean() => [downwards(row.estimate().mean), 0],
            None => [row.estimate().chance(), row.estimate().mean].map(downwards),
        };
        table.ranked(&rank, self.top.unwrap_or(usize::MAX))
    }

    /// The rows of a list of facts that are kept, in order.
    pub fn order(&self, grid: &Grid, number_in: fn(&str) -> Option<f64>) -> Result<Vec<usize>> {
        let mut rows: Vec<_> = (0..grid.count()).collect();
        if let Some(typed) = &self.sort {
            let header: Vec<_> = grid.header.iter().map(String::as_str).collect();
            let (_, at) = column(typed, &header)?;
            let cells = grid.rows().map(|row| {
                let text = row[at].to_string();
                let number = text.parse().ok().or_else(|| number_in(&text));
                (row[at] == Value::Empty, number.unwrap_or(f64::MAX), text.to_lowercase())
            });
            let cells: Vec<_> = cells.collect();
            rows.sort_by(|&a, &b| cells[a].partial_cmp(&cells[b]).unwrap_or(a.cmp(&b)));
        }
        rows.truncate(self.top.unwrap_or(usize::MAX));
        Ok(rows)
    }
}

/// Each row's place when a key is sorted: numbers, then text, then `any`.
fn ranks(table: &Table, column: usize) -> Vec<u32> {
    let (places, values) = places(table, column);
    let order = |value: &KeyValue| {
        (*value == KeyValue::Any, value.as_text().map(str::to_lowercase), value.as_integer())
    };
    let mut sorted: Vec<_> = values.iter().map(order).zip(0u32..).collect();
    sorted.sort_unstable();
    let mut ranks = vec![0; values.len()];
    sorted.iter().zip(0..).for_each(|((_, place), rank)| ranks[*place as usize] = rank);
    places.into_iter().map(|place| ranks[place as usize]).collect()
}
