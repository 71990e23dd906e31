//! TOML and CSV as trees of entries.

use super::entry::Node;
use super::{Entry, Read};
use crate::games::data::DataError;
use std::collections::HashSet;
use std::sync::Arc;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

struct Source<'t> {
    path: Arc<str>,
    text: &'t str,
    /// The offset of each line break.
    breaks: Vec<usize>,
}

pub fn file(path: &str, text: &str) -> Read<Entry> {
    let breaks = text.match_indices('\n').map(|found| found.0).collect();
    let source = Source { path: path.into(), text, breaks };
    if path.ends_with(".csv") { source.csv() } else { source.toml() }
}

impl Source<'_> {
    fn line(&self, offset: usize) -> usize {
        1 + self.breaks.partition_point(|&line_break| line_break < offset)
    }

    fn entry(&self, line: usize, contents: Node) -> Entry {
        Entry { contents, path: self.path.clone(), line }
    }

    fn toml(&self) -> Read<Entry> {
        let table = DeTable::parse(self.text).map_err(|error| {
            let line = self.line(error.span().map_or(0, |span| span.start));
            DataError::new(&*self.path, line, error.message())
        })?;
        Ok(self.entry(1, self.toml_table(table.get_ref())))
    }

    fn toml_table(&self, table: &DeTable) -> Node {
        let mut entries: Vec<_> = table.iter().collect();
        entries.sort_by_key(|(key, _)| key.span().start);
        let entry = |(key, value): (&Spanned<std::borrow::Cow<str>>, _)| {
            (Arc::from(&**key.get_ref()), self.toml_value(value))
        };
        Node::Table(entries.into_iter().map(entry).collect())
    }

    fn toml_value(&self, value: &Spanned<DeValue>) -> Entry {
        let contents = match value.get_ref() {
            DeValue::Table(table) => self.toml_table(table),
            DeValue::Array(list) => Node::List(list.iter().map(|v| self.toml_value(v)).collect()),
            DeValue::String(text) => Node::Text((**text).into()),
            _ => Node::Text(self.text[value.span()].into()),
        };
        self.entry(self.line(value.span().start), contents)
    }

    /// A table of rows, each under its first cell. An empty cell is a field that is left out.
    fn csv(&self) -> Read<Entry> {
        let mut options = csv::ReaderBuilder::new();
        options.comment(Some(b'#')).has_headers(false).flexible(true);
        let mut reader = options.from_reader(self.text.as_bytes());
        let (mut record, mut header) = (csv::StringRecord::new(), Vec::<Arc<str>>::new());
        let (mut rows, mut names) = (Vec::new(), HashSet::new());
        loop {
            let more = reader.read_record(&mut record);
            let line = self.line((reader.position().byte() as usize).saturating_sub(1));
            let error =
                |problem: &dyn std::fmt::Display| DataError::new(&*self.path, line, problem);
            if !more.map_err(|problem| error(&problem))? {
                return Ok(self.entry(1, Node::Table(rows)));
            } else if header.is_empty() {
                header = record.iter().map(Arc::from).collect();
                continue;
            } else if record.len() != header.len() {
                let (cells, columns) = (record.len(), header.len());
                return Err(error(&format!(
                    "this row has {cells} cells, and the header {columns}"
                )));
            }
            let name = Arc::<str>::from(&record[0]);
            if !names.insert(name.clone()) {
                return Err(error(&format!("`{name}` has a row already")));
            }
            let cells = header.iter().zip(&record).skip(1).filter(|(_, cell)| !cell.is_empty());
            let cells =
                cells.map(|(key, cell)| (key.clone(), self.entry(line, Node::Text(cell.into()))));
            let mut row = Vec::with_capacity(cells.clone().count());
            row.extend(cells);
            rows.push((name, self.entry(line, Node::Table(row))));
        }
    }
}
