//! JSON, with one row on each line. `docs/answer.schema.json` describes it.

use super::records::{Cells, Records};
use super::{Body, Report, Value};
use serde_json::{Map, json};
use std::fmt::Write;

const FORMAT: u32 = 1;

pub fn render(report: &Report, records: Records) -> String {
    let mut question = Map::from_iter([("command".to_owned(), json!(report.command()))]);
    question.extend(report.question.as_object().cloned().unwrap_or_default());
    let mut head = vec![
        ("format", json!(FORMAT)),
        ("spoil", json!(report.version)),
        ("question", json!(question)),
        ("partial", json!(report.partial)),
    ];
    if let Body::Facts(_, view) = &report.body {
        head.extend(view.map.as_ref().map(|map| ("map", map.lines().collect())));
    }
    let head: String = head.iter().map(|(key, value)| format!("  \"{key}\": {value},\n")).collect();
    let names: Vec<_> = records.header.iter().map(|name| format!("{}:", json!(name))).collect();
    let runs = records.write(|rows| {
        let mut cells = Cells::new(|cell, value| _ = write!(cell, "{}", plain(value)));
        let mut lines = String::new();
        for row in rows {
            lines += "\n    {";
            names
                .iter()
                .zip(cells.of(row))
                .for_each(|(name, cell)| lines.extend([name, cell, ","]));
            lines.pop();
            lines += "},";
        }
        lines
    });
    let mut text = format!("{{\n{head}  \"rows\": [");
    text.extend(runs);
    text.truncate(text.trim_end_matches(',').len());
    text + "\n  ]\n}\n"
}

fn plain(value: &Value) -> serde_json::Value {
    match value {
        Value::Empty => json!(null),
        Value::Integer(number) => json!(number),
        Value::Real(number) => json!(number),
        Value::Text(text) => json!(**text),
        Value::Figure(figure) => json!(figure.value),
    }
}
