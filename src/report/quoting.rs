//! A table's figures quoted in a sentence, as `{holy water; depth=10}`, so that none goes stale.

use super::{Body, Focus, Report, Row, Table, digits};
use crate::model::spelling::squash;

impl Report {
    /// The sentence with each figure filled in, and each pair of braces that names no single row.
    pub fn quote(&self, sentence: &str) -> (String, Vec<String>) {
        let (mut filled, mut unfilled, mut rest) = (String::new(), Vec::new(), sentence);
        while let Some((before, onward)) = rest.split_once('{')
            && let Some((keys, after)) = onward.split_once('}')
        {
            let figure = match &self.body {
                Body::Estimates(table) => figure(table, keys),
                Body::Facts(..) => None,
            };
            let typed = format!("{{{keys}}}");
            filled.extend([before, figure.as_ref().unwrap_or(&typed)]);
            unfilled.extend(figure.is_none().then_some(typed));
            rest = after;
        }
        (filled + rest, unfilled)
    }
}

/// Each part is `key=value`, or a name that any key has. The word `mean` asks for the mean.
fn figure(table: &Table, keys: &str) -> Option<String> {
    let (means, parts): (Vec<_>, Vec<_>) =
        keys.split(';').map(str::trim).filter(|it| !it.is_empty()).partition(|&it| it == "mean");
    let has = |row: Row, part: &str| match part.split_once('=') {
        Some((key, value)) => row.key(key.trim()).is_some_and(|it| it.to_string() == value.trim()),
        None => table
            .keys()
            .filter_map(|key| row.key(key))
            .any(|value| value.as_text().is_some_and(|text| squash(text) == squash(part))),
    };
    let mut rows = table.rows().filter(|&row| parts.iter().all(|part| has(row, part)));
    let row = rows.next().filter(|_| rows.next().is_none())?;
    Some(match means.is_empty() && row.focus() != Focus::Mean {
        true => digits::chance_for_people(row.estimate()),
        false => digits::mean_for_people(row.estimate()),
    })
}
