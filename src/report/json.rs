//! JSON, with one row on each line. `docs/answer.schema.json` describes it.

use super::records::{RowRun, write_rows};
use super::{Body, Grid, Report, Value, footer};
use crate::crew::Crew;
use serde_json::json;
use std::fmt::Write as _;
use std::io::{self, Write};

const FORMAT: u32 = 1;

pub fn write(report: &Report, grid: &Grid, crew: Crew, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{{\n  \"format\": {FORMAT},\n  \"spoil\": {},", json!(report.version))?;
    let members = report.asked.question.get().trim_start_matches('{');
    writeln!(out, "  \"question\": {{\"command\":{},{members},", json!(report.command()))?;
    writeln!(out, "  \"partial\": {},", report.partial)?;
    if let Body::Estimates(table) = &report.body
        && let notes @ [_, ..] = &footer::remarks(table)[..]
    {
        writeln!(out, "  \"notes\": {},", json!(notes))?;
    }
    if let Body::Facts(_, view) = &report.body
        && let Some(map) = &view.map
    {
        writeln!(out, "  \"map\": {},", map.lines().collect::<serde_json::Value>())?;
    }
    let names: Vec<_> = grid.header.iter().map(|name| format!("{}:", json!(name))).collect();
    let encode = |mut run: RowRun| {
        let mut lines = String::new();
        while let Some((row, cells)) =
            run.next_row(|cell, value| _ = write!(cell, "{}", plain(value)))
        {
            lines += if row == 0 { "\n    {" } else { ",\n    {" };
            names.iter().zip(cells).for_each(|(name, cell)| lines.extend([name, cell, ","]));
            lines.pop();
            lines.push('}');
        }
        Ok(lines.into_bytes())
    };
    write!(out, "  \"rows\": [")?;
    write_rows(grid, &encode, crew, out)?;
    writeln!(out, "\n  ]\n}}")
}

fn plain(value: &Value) -> serde_json::Value {
    match value {
        Value::Empty => serde_json::Value::Null,
        Value::Integer(number) => (*number).into(),
        Value::Real(number) => (*number).into(),
        Value::Text(text) => (&**text).into(),
        Value::Worded(worded) => worded.value.into(),
    }
}
