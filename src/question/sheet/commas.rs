//! Noticing a cell that a comma has cut in two, as in `10,000` or `0,927` without quotes.

use super::SheetColumns;
use super::lines::SheetLine;
use crate::error::{Result, bail};
use crate::model::spelling::excerpt;

/// How likely it is that two neighbouring cells were meant as one number.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OneNumber {
    No,
    /// They could be, but such cells stand side by side in most files.
    Unlikely,
    Possible,
    Likely,
}

/// Digits that nobody would write as a number of their own.
pub fn is_zero_led(digits: &str) -> bool {
    digits.len() > 1 && digits.starts_with('0') && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// Refuses a line on which a number is surely cut, and warns of one on which it may be.
pub fn check(
    line: &SheetLine,
    header: &[String],
    has_spare_cells: bool,
    columns: &dyn SheetColumns,
) -> Result<Option<String>> {
    let (number, mut warning) = (line.number, None);
    for (at, (pair, column)) in line.cells.windows(2).zip(header).enumerate() {
        let (left, right) = (&pair[0], &pair[1]);
        let digits = right.strip_suffix('%').unwrap_or(right);
        let is_numeric = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        if !is_numeric || !left.ends_with(|c: char| c.is_ascii_digit()) {
            continue;
        }
        let next = header.get(at + 1).map_or("", String::as_str);
        let odds = columns.one_number([column, next], [left, right]);
        if odds == OneNumber::No || !line.text.contains(&format!("{left},{right}")) {
            continue;
        }
        let (left, right, next) = (excerpt(left), excerpt(right), excerpt(next));
        if odds == OneNumber::Likely || has_spare_cells || is_zero_led(digits) {
            bail!(
                "line {number}: the comma in `{left},{right}` cuts it into two cells; put it in \
                 double quotes, or put a space after the comma if it is two"
            );
        } else if odds == OneNumber::Possible {
            warning = Some(format!(
                "line {number}: the comma in `{left},{right}` cuts it into `{column}` {left} and \
                 `{next}` {right}; if it is one number, put it in double quotes"
            ));
        }
    }
    Ok(warning)
}
