//! Cells in rows, ready for any format.

use super::KeyValue;
use crate::model::Depth;
use std::fmt;
use std::ops::Range;
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Empty,
    Integer(i64),
    Real(f64),
    Text(Arc<str>),
    /// A number in words for people, such as `1 in 300`.
    Worded(Box<Worded>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Worded {
    pub text: String,
    pub value: f64,
    /// The share of a full bar that is drawn beside it.
    pub bar: Option<f64>,
}

impl Value {
    pub fn figure(text: String, value: f64) -> Self {
        Self::Worded(Box::new(Worded { text, value, bar: None }))
    }

    /// Eight significant digits or all the whole ones, or empty for what is not a number.
    pub fn real(value: f64) -> Self {
        // Powers of ten are exact this far, so the quotient is the number nearest to its digits.
        let mut scales = std::iter::successors(Some(1.0), |scale| Some(scale * 10.0)).take(23);
        let scale = scales.find(|scale| value == 0.0 || value.abs() * scale >= 1e7).unwrap_or(1e22);
        if value.is_finite() { Self::Real((value * scale).round() / scale) } else { Self::Empty }
    }

    pub fn is_numeric(&self) -> bool {
        !matches!(self, Self::Text(_))
    }
}

impl fmt::Display for Value {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Empty => Ok(()),
            Self::Integer(number) => number.fmt(formatter),
            Self::Real(number) => number.fmt(formatter),
            Self::Text(text) => text.fmt(formatter),
            Self::Worded(worded) => worded.text.fmt(formatter),
        }
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        if text.is_empty() { Self::Empty } else { Self::Text(text.into()) }
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}

impl From<KeyValue> for Value {
    fn from(key: KeyValue) -> Self {
        match key {
            KeyValue::Any => Self::Empty,
            KeyValue::Integer(number) => Self::Integer(number),
            KeyValue::Text(text) => Self::Text(text),
        }
    }
}

impl From<Depth> for Value {
    fn from(depth: Depth) -> Self {
        Self::Integer(depth.0.into())
    }
}

impl<T: Into<Self>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Empty, Into::into)
    }
}

/// Gives some columns of one row.
type ReadCells = dyn Fn(usize, Range<usize>) -> Vec<Value> + Send + Sync;

/// Its cells are made when they are read, since a sweep can have millions of rows.
#[derive(Clone)]
pub struct Grid {
    /// It heads one of a view's several grids.
    pub caption: Option<String>,
    pub header: Vec<String>,
    count: usize,
    read: Arc<ReadCells>,
    /// If it is too wide for a terminal, it is cut into panels that each repeat so many columns.
    /// Otherwise its cells are wrapped.
    pub repeated: Option<usize>,
}

impl Grid {
    pub fn new(
        header: impl IntoIterator<Item = impl Into<String>>,
        rows: impl IntoIterator<Item = Vec<Value>>,
    ) -> Self {
        Self::held(&mut header.into_iter().map(Into::into), &mut rows.into_iter())
    }

    fn held(
        header: &mut dyn Iterator<Item = String>,
        rows: &mut dyn Iterator<Item = Vec<Value>>,
    ) -> Self {
        let (header, rows): (_, Vec<_>) = (header.collect(), rows.collect());
        Self::lazy(header, rows.len(), move |row, columns| rows[row][columns].to_vec())
    }

    pub fn lazy(
        header: Vec<String>,
        count: usize,
        read: impl Fn(usize, Range<usize>) -> Vec<Value> + Send + Sync + 'static,
    ) -> Self {
        Self { caption: None, header, count, read: Arc::new(read), repeated: None }
    }

    pub fn captioned(self, caption: &str) -> Self {
        Self { caption: Some(caption.to_owned()), ..self }
    }

    /// Only these rows, in this order.
    pub fn picking(&self, rows: &[usize]) -> Self {
        let (rows, read) = (rows.to_vec(), self.read.clone());
        let count = rows.len();
        Self { count, read: Arc::new(move |row, columns| read(rows[row], columns)), ..self.clone() }
    }

    /// How many rows it has.
    pub fn count(&self) -> usize {
        self.count
    }

    pub fn cells(&self, row: usize, columns: Range<usize>) -> Vec<Value> {
        (self.read)(row, columns)
    }

    pub fn row(&self, row: usize) -> Vec<Value> {
        self.cells(row, 0..self.header.len())
    }

    pub fn rows(&self) -> impl Iterator<Item = Vec<Value>> {
        (0..self.count).map(|row| self.row(row))
    }
}

/// An answer as people read it.
#[derive(Clone)]
pub struct View {
    pub title: String,
    pub map: Option<String>,
    pub grids: Vec<Grid>,
    /// Sentences, of which the first gives the assumptions, trials and seed.
    pub footer: Vec<String>,
}

impl View {
    pub fn new(title: impl Into<String>, grids: Vec<Grid>) -> Self {
        Self { title: title.into(), map: None, grids, footer: Vec::new() }
    }
}

/// Text with nothing in it that breaks a line or drives a terminal.
pub fn one_line(text: &str) -> String {
    let breaks = |c: char| matches!(c, '\u{2028}' | '\u{2029}' | '\u{fffe}' | '\u{ffff}');
    text.replace(|c: char| c.is_control() || breaks(c), " ")
}

#[test]
fn reals_keep_eight_digits() {
    let written = [1.0 / 3.0, 2e-12 / 3.0, 0.0, 0.35, 12_345.678_951, 4_294_967_295.0, f64::NAN];
    assert_eq!(
        written.map(|value| Value::real(value).to_string()),
        ["0.33333333", "0.00000000000066666667", "0", "0.35", "12345.679", "4294967295", ""]
    );
}
