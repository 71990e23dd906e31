//! CSV.

use super::Value;
use super::records::{Cells, Records};
use std::fmt::Write;

pub fn render(records: Records) -> String {
    let header = records.header.iter().map(|name| name.as_str().into()).collect();
    let mut text = lines(&mut [header].into_iter());
    text.extend(records.write(lines));
    text
}

fn lines(rows: &mut dyn Iterator<Item = Vec<Value>>) -> String {
    let (mut writer, mut record) = (csv::Writer::from_writer(Vec::new()), csv::ByteRecord::new());
    let mut cells = Cells::new(|cell, value| match value {
        Value::Text(text) if is_formula(text) => cell.extend(["'", text]),
        value => _ = write!(cell, "{value}"),
    });
    let write = || -> Option<String> {
        for row in rows {
            record.clear();
            record.extend(cells.of(row));
            writer.write_byte_record(&record).ok()?;
        }
        String::from_utf8(writer.into_inner().ok()?).ok()
    };
    write().expect("text can be written to memory")
}

/// Whether a spreadsheet would evaluate it. A number or a lone symbol is safe as it is.
fn is_formula(text: &str) -> bool {
    let starts_one =
        text.trim_start().starts_with(['=', '+', '-', '@']) || text.starts_with(['\t', '\r']);
    let is_number = || text.parse::<f64>().is_ok() && text.ends_with(|c: char| c.is_ascii_digit());
    starts_one && text.len() > 1 && !is_number()
}

#[test]
fn text_is_never_a_formula_but_numbers_and_symbols_stay() {
    let row = ["=1+1", "+2 long sword", " @SUM(A1)", "-3", "+2", "@", " ", "a,b"].map(Value::from);
    let line = lines(&mut [row.to_vec()].into_iter());
    assert_eq!(line, "'=1+1,'+2 long sword,' @SUM(A1),-3,+2,@, ,\"a,b\"\n");
}
