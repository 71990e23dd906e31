//! JSON, with one row on each line. `docs/answer.schema.json` describes it.

use super::records::Records;
use super::{Body, Report, Value};
use serde_json::{Map, json};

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
    let runs = records.write(|rows| {
        let line = |row: Vec<Value>| {
            let row = records.header.iter().cloned().zip(row.iter().map(plain));
            format!("\n    {}", serde_json::Value::Object(row.collect()))
        };
        rows.map(line).collect::<Vec<_>>().join(",")
    });
    format!("{{\n{head}  \"rows\": [{}\n  ]\n}}\n", runs.join(","))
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
