//! CSV.

use super::grid::one_line;
use super::records::{RowRun, write_rows};
use super::{Grid, Value};
use crate::crew::Crew;
use std::fmt::Write as _;
use std::io::{self, Write};

pub fn write(grid: &Grid, crew: Crew, out: &mut dyn Write) -> io::Result<()> {
    let header =
        Grid::new(&grid.header, [grid.header.iter().map(|name| (&**name).into()).collect()]);
    [&header, grid].into_iter().try_for_each(|grid| write_rows(grid, &encode, crew, out))
}

fn encode(mut run: RowRun) -> io::Result<Vec<u8>> {
    let (mut writer, mut record) = (csv::Writer::from_writer(Vec::new()), csv::ByteRecord::new());
    while let Some((_, cells)) = run.next_row(word) {
        record.clear();
        record.extend(cells);
        writer.write_byte_record(&record)?;
    }
    writer.into_inner().map_err(|error| error.into_error())
}

fn word(cell: &mut String, value: &Value) {
    match value {
        Value::Text(text) => {
            let text = one_line(text);
            cell.extend([if is_formula(&text) || is_date(&text) { "'" } else { "" }, &text]);
        }
        value => _ = write!(cell, "{value}"),
    }
}

/// Whether a spreadsheet would evaluate it. A number or a lone symbol is safe as it is.
fn is_formula(text: &str) -> bool {
    let is_number = || text.parse::<f64>().is_ok() && text.ends_with(|c: char| c.is_ascii_digit());
    text.trim_start().starts_with(['=', '+', '-', '@']) && text.len() > 1 && !is_number()
}

/// Whether a spreadsheet might turn it into a date, as it does `7/10`.
fn is_date(text: &str) -> bool {
    let is_small = |part: &str| part.trim().parse::<u16>().is_ok();
    let is_month =
        |part: &str| part.trim().parse::<u8>().is_ok_and(|month| (1..=12).contains(&month));
    text.split_once('/')
        .is_some_and(|(a, b)| is_small(a) && is_small(b) && (is_month(a) || is_month(b)))
}

#[test]
fn text_is_never_a_formula_but_numbers_and_symbols_stay() {
    let row = ["=1+1", "+2 long sword", "\t@SUM(A1)", "-3", "+2", "@", " ", "a,\"b\""];
    let mut bytes = Vec::new();
    write(&Grid::new(row, []), Crew::ALONE, &mut bytes).unwrap();
    assert_eq!(bytes, b"'=1+1,'+2 long sword,' @SUM(A1),-3,+2,@, ,\"a,\"\"b\"\"\"\n");
}
